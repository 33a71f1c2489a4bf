//! The play screen: the board, with the score and the buttons in the corners.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::advice::advice;
use super::hints::next_rung;
use super::marks;
use super::state::{Rung, Steering, SteeringItem};
use super::waymarks::ReturnTo;
use crate::game::board::Boards;
use crate::game::input::{Command, Gui, Menu};
use crate::game::library::Source;
use crate::game::nav::Screen;
use crate::game::round::{Round, RoundItem, Setting, footer};
use crate::game::ui::{Button, Layer, Palette, Typeset, column, figure, gap, height, plate, text};
use crate::puzzle::{paid, total_cost};
use crate::store::Ladder;

const WIDEST_COLUMN: f32 = 250.0;
const BUTTON_ROWS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Play)));
}

fn show(mut gui: Gui, round: Single<(Round, Steering)>, mut boards: Boards, setting: Setting) {
    let (round, steering) = &*round;
    gui.screen(|ui, menu| {
        let stage = setting.stage(ui, round);
        let top = |ui: &mut Ui| {
            plate(ui).show(ui, |ui| score(ui, menu, round));
            waymarks(ui, menu, round, steering);
            advice(ui, menu, round, steering, setting.is_route_secret(round));
        };
        let side = stage.side.with_min_x(stage.side.right() - WIDEST_COLUMN);
        column(ui, side, BUTTON_ROWS, top, |ui| buttons(ui, menu, round, steering));
        footer(ui, menu, stage.footer, round.source, &[Command::Settings, Command::More]);

        let Some(overlay) = boards.place(round.entity, ui, stage.board) else { return };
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

fn score(ui: &mut Ui, menu: &Menu, round: &RoundItem) {
    let (palette, attempt, gems) = (Palette::of(ui.ctx()), round.attempt, round.level().gems().len());
    let par = match (round.table, round.par()) {
        _ if menu.settings().hide_par && round.best.is_none() => "?".to_owned(),
        (_, Some(par)) => par.to_string(),
        (None, None) => "…".to_owned(),
        (Some(_), None) => "–".to_owned(),
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.columns(2, |columns| {
        figure(&mut columns[0], &format!("{}s", round.unit()), &attempt.score().to_string(), palette.text);
        figure(&mut columns[1], "Par", &par, palette.accent);
        if gems > 0 {
            columns[0].label(format!("Gems {} of {gems}", attempt.position().gems.count()).dim());
        }
        if let Some(best) = round.best.filter(|_| !round.is_playtest()) {
            columns[1].label(format!("Your best {}", best.0).dim());
        }
    });
    if let Some(challenge) = round.senders_route {
        let score = total_cost(challenge);
        let verb = if Some(score) == round.par() && !menu.settings().hide_par { "Match" } else { "Beat" };
        ui.label(format!("{verb} {}", round.amount(score)).bold(text::LEAD).color(palette.accent));
    }
}

/// A button for each bookmark. The one that the key leads to shows it.
fn waymarks(ui: &mut Ui, menu: &Menu, round: &RoundItem, steering: &SteeringItem) {
    let Some(marks) = steering.marks else { return };
    let route = round.attempt.route();
    for (place, mark) in marks.0.iter().enumerate() {
        let when = if mark.is_empty() { "the start".to_owned() } else { format!("move {}", paid(mark)) };
        let is_here = mark == route;
        let key = if marks.next_from(route) == Some(place) && !is_here {
            menu.key(Command::ReturnToMark)
        } else {
            String::new()
        };
        Button::new(format!("{} {when}", if is_here { "Bookmarked at" } else { "Back to" }))
            .key(key)
            .enabled(!is_here)
            .height(height::LINK)
            .on_click(|| menu.send(ReturnTo(place)))
            .show(ui);
    }
}

fn buttons(ui: &mut Ui, menu: &Menu, round: &RoundItem, steering: &SteeringItem) {
    let (attempt, rung) = (round.attempt, next_rung(round, steering));
    let is_marked = steering.marks.is_some_and(|marks| marks.place_of(attempt.route()).is_some());
    ui.spacing_mut().item_spacing.x = gap::MEDIUM;
    ui.columns(2, |columns| {
        menu.button(Command::Undo).enabled(attempt.can_undo()).show(&mut columns[0]);
        menu.button(Command::Redo).enabled(attempt.can_redo()).show(&mut columns[1]);
        menu.button(Command::Restart).enabled(!attempt.route().is_empty()).show(&mut columns[0]);
        menu.button(Command::Mark).label(if is_marked { "Unmark" } else { "Bookmark" }).show(&mut columns[1]);
    });
    let label = match rung {
        None | Some(Rung::Status) => "Hint",
        Some(Rung::Idea) => "Hint: the idea",
        Some(Rung::Figure) => "Hint: which figure?",
        Some(Rung::Direction) => "Hint: which way?",
        Some(Rung::Cell) => "Hint: which cell?",
        Some(Rung::Route) => "Hint: the whole route",
    };
    let hint = menu.button(Command::Hint).enabled(rung.is_some());
    if *round.source == Source::Endless {
        ui.columns(2, |columns| {
            hint.show(&mut columns[0]);
            menu.button(Command::Skip).label(format!("Skip, −{}", Ladder::FALL)).show(&mut columns[1]);
        });
    } else {
        hint.label(label).show(ui);
    }
}
