//! The play screen: the board, and beside it the score, the advice and the buttons.

use bevy::prelude::*;
use bevy_egui::egui::{self, Ui};

use super::hints::{Rung, wording};
use super::marks;
use super::session::Session;
use crate::game::board::{Art, BoardView, Boards};
use crate::game::input::{Command, Gui, Menu};
use crate::game::library::{Library, Source};
use crate::game::menus::PRICE;
use crate::game::ui::{Palette, Typeset, board_stage, card, figure, side_panel};
use crate::puzzle::{Piece, total_cost};

pub(super) fn show(
    mut gui: Gui,
    session: Res<Session>,
    board: Single<Entity, With<BoardView>>,
    mut boards: Boards,
    library: Res<Library>,
) {
    gui.screen(|ui, menu| {
        side_panel(ui, 4, |ui| status(ui, menu, &session), |ui| buttons(ui, menu, &session));
        let room = session.show_heading(ui, &library);
        let Some(overlay) = boards.place(*board, ui, room) else { return };
        marks::paint(&overlay, &session, overlay.hover);
        boards.paint_bursts(*board, &overlay);
        if let Some(cell) =
            session.aim.or(overlay.hover).filter(|&cell| cell != session.attempt().position().cell)
        {
            overlay.explain_tile(ui, cell);
        }
        // The arrows move the piece, so Tab must not leave the focus on a button.
        if ui.memory(|memory| memory.top_modal_layer().is_none()) {
            ui.memory_mut(egui::Memory::stop_text_input);
        }
    });
}

impl Session {
    /// Writes the level's name and teaching text, and gives the room that is left for its board.
    pub fn show_heading(&self, ui: &mut Ui, library: &Library) -> egui::Rect {
        let level = self.attempt().level();
        board_stage(
            ui,
            &self.source.caption(library, level),
            &level.blueprint().name,
            &level.blueprint().teaching,
        )
    }
}

fn status(ui: &mut Ui, menu: &Menu, session: &Session) {
    let (palette, attempt) = (Palette::of(ui.ctx()), session.attempt());
    let (level, position) = (attempt.level(), attempt.position());
    let par = match (session.table(), session.par()) {
        _ if menu.settings().hide_par && session.best.is_none() => "?".to_owned(),
        (None, _) => "…".to_owned(),
        (_, par) => par.map_or("–".to_owned(), |par| par.to_string()),
    };
    ui.columns(2, |columns| {
        figure(&mut columns[0], &format!("{}s", session.unit()), &attempt.score().to_string(), palette.text);
        figure(&mut columns[1], "Par", &par, palette.accent);
        if !level.gems().is_empty() {
            columns[0].label(format!("Gems {} of {}", position.gems.count(), level.gems().len()).dim());
        }
        if session.source != Source::Playtest {
            columns[1].label(
                session.best.map_or("No best yet".to_owned(), |best| format!("Your best {best}")).dim(),
            );
        }
    });
    if let Some(challenge) = &session.challenge {
        let score = total_cost(challenge);
        let verb = if Some(score) == session.par() && !menu.settings().hide_par { "Match" } else { "Beat" };
        ui.label(format!("{verb} {}", session.amount(score)).bold(16.0).color(palette.accent));
    }

    ui.add_space(8.0);
    ui.horizontal(|ui| {
        let (square, _) = ui.allocate_exact_size(egui::vec2(44.0, 44.0), egui::Sense::hover());
        Art::Piece(position.piece).paint_on_floor(ui.painter(), square);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(position.piece.name().bold(16.0));
            ui.add(egui::Label::new(position.piece.rule().dim().size(13.0)).wrap());
        });
    });
    ui.add_space(8.0);
    advice(ui, menu, session);
}

fn advice(ui: &mut Ui, menu: &Menu, session: &Session) {
    let palette = Palette::of(ui.ctx());
    let warns = menu.settings().warn_of_dead_ends && session.is_dead_end();
    let confirm = menu.key(Command::Confirm);
    if let Some(refusal) = session.refusal {
        card(ui, palette.warning, "Not there", &refusal.to_string(), |_| {});
    }
    match (session.hint(), session.rung.or(warns.then_some(Rung::Status))) {
        (Some(hint), Some(rung)) => {
            let (heading, text) = wording(session, hint, rung);
            card(
                ui,
                if hint.remaining.is_some() { palette.card } else { palette.warning },
                &heading,
                text.trim(),
                |ui| {
                    if rung == Rung::Cell && hint.remaining.is_some() && session.source != Source::Playtest {
                        ui.label(format!("The next hint shows the whole route. {PRICE}").body().size(12.0));
                    }
                    if hint.rewind_to.is_some() {
                        let label =
                            if hint.remaining.is_some() { "Rewind to par" } else { "Undo the dead end" };
                        menu.button(Command::Rewind).label(label).height(32.0).show(ui);
                    }
                },
            );
        }
        (None, Some(_)) => card(ui, palette.card, "Thinking…", "", |_| {}),
        _ if session.attempt().is_won() || session.refusal.is_some() => {}
        _ if session.aim.is_some() => {
            let text = format!("Move the ring, then press {confirm}. {} cancels.", menu.key(Command::Back));
            card(ui, palette.button, "Aiming", &text, |_| {});
        }
        _ if session.sliding.is_some() => {
            _ = ui.label(format!("Keep going that way: it is all one move. {confirm} ends it here.").dim());
        }
        _ if session.attempt().position().piece == Piece::Wizard => {
            _ = ui.label(
                format!("Click a dot to walk or a diamond to jump. With keys, {confirm} aims a jump.").dim(),
            );
        }
        _ if session.attempt().route().is_empty() => {
            _ = ui.label("Click a dotted cell, or use the arrow keys.".dim())
        }
        _ => {}
    }
}

fn buttons(ui: &mut Ui, menu: &Menu, session: &Session) {
    let attempt = session.attempt();
    let hint = match session.rung {
        None => "Hint",
        Some(Rung::Status) => "Hint: which way?",
        Some(Rung::Direction) => "Hint: which cell?",
        Some(Rung::Cell | Rung::Route) => "Hint: the whole route",
    };
    menu.button(Command::Hint).label(hint).primary().enabled(session.has_more_hints()).show(ui);
    ui.columns(2, |columns| {
        menu.button(Command::Undo).enabled(attempt.can_undo()).show(&mut columns[0]);
        menu.button(Command::Redo).enabled(attempt.can_redo()).show(&mut columns[1]);
        menu.button(Command::Restart).enabled(!attempt.route().is_empty()).show(&mut columns[0]);
        menu.button(Command::Back).label(session.source.home_label()).show(&mut columns[1]);
    });
    menu.links(
        ui,
        &[
            (Command::EditCopy, if session.source == Source::Playtest { "Edit" } else { "Edit a copy" }),
            (Command::OpenLab, "Lab"),
            (Command::Help, "Help"),
        ],
    );
}
