//! The play screen: the board, and beside it the score, the advice and the buttons.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::hints::has_more_hints;
use super::marks;
use super::presses::free_way_on;
use super::state::{Rung, Steering, SteeringItem};
use super::wording::wording;
use crate::game::board::{Art, Boards};
use crate::game::input::{Command, Gui, Menu};
use crate::game::library::Library;
use crate::game::nav::{PRICE, Screen};
use crate::game::round::{Round, RoundItem, home_label, show_heading};
use crate::game::ui::{Layer, Palette, Typeset, card, figure, gap, height, side_panel, text};
use crate::puzzle::{Figure, Piece, TileKind, total_cost};

const BUTTON_ROWS: usize = 4;
const PIECE_PICTURE: f32 = 44.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Play)));
}

fn show(mut gui: Gui, round: Single<(Round, Steering)>, mut boards: Boards, library: Library) {
    let (round, steering) = &*round;
    gui.screen(|ui, menu| {
        side_panel(
            ui,
            BUTTON_ROWS,
            |ui| status(ui, menu, round, steering),
            |ui| buttons(ui, menu, round, steering),
        );
        let room = show_heading(ui, round, &library);
        let Some(overlay) = boards.place(round.entity, ui, room) else { return };
        marks::paint(&overlay, round, steering);
        boards.paint_bursts(round.entity, &overlay);
        if let Some(cell) = steering
            .aim()
            .or(overlay.hover)
            .filter(|&cell| round.attempt.position().figure_at(cell).is_none())
        {
            overlay.explain_tile(ui, cell);
        }
        // The arrows move the piece, so Tab must not leave the focus on a button.
        if ui.memory(|memory| memory.top_modal_layer().is_none()) {
            ui.memory_mut(egui::Memory::stop_text_input);
        }
    });
}

fn status(ui: &mut Ui, menu: &Menu, round: &RoundItem, steering: &SteeringItem) {
    let (palette, attempt) = (Palette::of(ui.ctx()), round.attempt);
    let (level, position) = (attempt.level(), attempt.position());
    let par = match (round.table, round.par()) {
        _ if menu.settings().hide_par && round.best.is_none() => "?".to_owned(),
        (_, Some(par)) => par.to_string(),
        (None, None) => "…".to_owned(),
        (Some(_), None) => "–".to_owned(),
    };
    ui.columns(2, |columns| {
        figure(&mut columns[0], &format!("{}s", round.unit()), &attempt.score().to_string(), palette.text);
        figure(&mut columns[1], "Par", &par, palette.accent);
        if !level.gems().is_empty() {
            columns[0].label(format!("Gems {} of {}", position.gems.count(), level.gems().len()).dim());
        }
        if !round.is_playtest() {
            columns[1].label(
                round.best.map_or("No best yet".to_owned(), |best| format!("Your best {}", best.0)).dim(),
            );
        }
    });
    if let Some(challenge) = round.senders_route {
        let score = total_cost(challenge);
        let verb = if Some(score) == round.par() && !menu.settings().hide_par { "Match" } else { "Beat" };
        ui.label(format!("{verb} {}", round.amount(score)).bold(text::LEAD).color(palette.accent));
    }

    ui.add_space(gap::MEDIUM);
    let (name, rule) = match steering.figure() {
        Figure::Hero => (position.piece.name(), position.piece.rule()),
        Figure::Companion(_) => ("Companion", Figure::COMPANION_RULE),
    };
    ui.horizontal(|ui| {
        let (square, _) = ui.allocate_exact_size(egui::Vec2::splat(PIECE_PICTURE), egui::Sense::hover());
        Art::of(steering.figure(), position.piece).paint_on_floor(ui.painter(), square);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = gap::LINE;
            ui.label(name.bold(text::LEAD));
            ui.add(egui::Label::new(rule.dim().size(text::NOTE)).wrap());
        });
    });
    ui.add_space(gap::MEDIUM);
    advice(ui, menu, round, steering);
}

fn advice(ui: &mut Ui, menu: &Menu, round: &RoundItem, steering: &SteeringItem) {
    let palette = Palette::of(ui.ctx());
    let warns = menu.settings().warn_of_dead_ends && round.is_dead_end();
    let confirm = menu.key(Command::Confirm);
    if let Some(refusal) = steering.refusal() {
        card(ui, palette.warning, "Not there", &refusal.to_string(), |_| {});
    }
    match (steering.advice, steering.rung.copied().or(warns.then_some(Rung::Status))) {
        (Some(hint), Some(rung)) => {
            let (heading, text) = wording(round, hint, rung);
            card(
                ui,
                if hint.remaining.is_some() { palette.card } else { palette.warning },
                &heading,
                text.trim(),
                |ui| {
                    if rung == Rung::Cell && hint.remaining.is_some() && !round.is_playtest() {
                        ui.label(
                            format!("The next hint shows the whole route. {PRICE}").body().size(text::SMALL),
                        );
                    }
                    if hint.rewind_to.is_some() {
                        let label =
                            if hint.remaining.is_some() { "Rewind to par" } else { "Undo the dead end" };
                        menu.button(Command::Rewind).label(label).height(height::COMPACT).show(ui);
                    }
                },
            );
        }
        (None, Some(_)) => card(ui, palette.card, "Thinking…", "", |_| {}),
        _ if round.attempt.is_won() && round.par().is_none() => {
            card(ui, palette.card, "Working out par…", "", |_| {})
        }
        _ if round.attempt.is_won() || steering.refusal().is_some() => {}
        _ if steering.aim().is_some() => {
            let text = format!("Move the ring, then press {confirm}. {} cancels.", menu.key(Command::Back));
            card(ui, palette.button, "Aiming", &text, |_| {});
        }
        _ if free_way_on(round.attempt, steering).is_some() => {
            _ = ui.label(format!("Keep going that way: it is all one move. {confirm} ends it here.").dim());
        }
        _ => _ = ui.label(instructions(menu, round, steering).dim()),
    }
}

/// What to do with the controls, while there is nothing else to say.
fn instructions(menu: &Menu, round: &RoundItem, steering: &SteeringItem) -> String {
    let (level, is_fresh) = (round.level(), round.attempt.route().is_empty());
    let mut lines = Vec::new();
    if steering.reach.is_some_and(|reach| reach.is_empty()) {
        lines.push("This figure has no move. Try one to see why.".to_owned());
    } else if round.attempt.position().piece_of(steering.figure()) == Piece::Wizard {
        let confirm = menu.key(Command::Confirm);
        lines.push(format!("Click a dot to walk or a diamond to jump. With keys, {confirm} aims a jump."));
    } else if is_fresh {
        lines.push("Click a dotted cell, or use the arrow keys.".to_owned());
    }
    if level.has_companions() {
        lines.push(format!("To choose a figure, click it or press {}.", menu.key(Command::NextFigure)));
    }
    if is_fresh && level.has(TileKind::Sentry) {
        lines.push("The hero may not stop on a hatched cell.".to_owned());
    }
    lines.join(" ")
}

fn buttons(ui: &mut Ui, menu: &Menu, round: &RoundItem, steering: &SteeringItem) {
    let attempt = round.attempt;
    let hint = match steering.rung.map(|rung| rung.next(round.level())) {
        None | Some(Rung::Status) => "Hint",
        Some(Rung::Figure) => "Hint: which figure?",
        Some(Rung::Direction) => "Hint: which way?",
        Some(Rung::Cell) => "Hint: which cell?",
        Some(Rung::Route) => "Hint: the whole route",
    };
    menu.button(Command::Hint).label(hint).primary().enabled(has_more_hints(round, steering)).show(ui);
    ui.columns(2, |columns| {
        menu.button(Command::Undo).enabled(attempt.can_undo()).show(&mut columns[0]);
        menu.button(Command::Redo).enabled(attempt.can_redo()).show(&mut columns[1]);
        menu.button(Command::Restart).enabled(!attempt.route().is_empty()).show(&mut columns[0]);
        menu.button(Command::Back).label(home_label(round.source)).show(&mut columns[1]);
    });
    menu.links(
        ui,
        &[
            (Command::EditCopy, if round.is_playtest() { "Edit" } else { "Edit a copy" }),
            (Command::OpenLab, "Lab"),
            (Command::Help, "Help"),
        ],
    );
}
