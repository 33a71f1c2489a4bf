//! The play screen: the board, with the score and the buttons in the corners.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::checkpoints::ReturnToCheckpoint;
use super::hints::next_hint_level;
use super::marks;
use super::state::{HintLevel, Steering, SteeringItem};
use super::status_card::status_card_ui;
use crate::game::board::BoardPainter;
use crate::game::input::{Command, Gui, UiActions};
use crate::game::library::LevelSource;
use crate::game::nav::Screen;
use crate::game::round::{LevelHeader, Round, RoundItem, footer_ui};
use crate::game::ui::{
    Button, Palette, TextStyleExt, UiLayer, column_with_buttons_ui, gap, height, large_number_ui,
    panel_frame, text,
};
use crate::puzzle::{count_paid_moves, total_cost};
use crate::store::EndlessProgress;

const MAX_COLUMN_WIDTH: f32 = 250.0;
const BUTTON_ROWS: usize = 3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        play_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Play)),
    );
}

fn play_screen_ui(
    mut gui: Gui,
    round: Single<(Round, Steering)>,
    mut boards: BoardPainter,
    setting: LevelHeader,
) {
    let (round, steering) = &*round;
    gui.screen(|ui, menu| {
        let stage = setting.header_ui(ui, round);
        let top = |ui: &mut Ui| {
            panel_frame(ui).show(ui, |ui| score_ui(ui, menu, round));
            checkpoint_buttons_ui(ui, menu, round, steering);
            status_card_ui(ui, menu, round, steering, setting.is_route_secret(round));
        };
        let side = stage.side_column.with_min_x(stage.side_column.right() - MAX_COLUMN_WIDTH);
        column_with_buttons_ui(ui, side, BUTTON_ROWS, top, |ui| buttons_ui(ui, menu, round, steering));
        footer_ui(ui, menu, stage.footer, round.source, &[Command::Settings, Command::More]);

        let Some(overlay) = boards.board_ui(round.entity, ui, stage.board) else { return };
        marks::paint_marks(&overlay, round, steering);
        boards.paint_bursts(round.entity, &overlay);
        if let Some(cell) = steering
            .aim()
            .or(overlay.hovered_cell)
            .filter(|&cell| round.attempt.position().figure_at(cell).is_none())
        {
            overlay.tile_tooltip_ui(ui, cell);
        }
        // The arrows move the piece, so Tab must not leave the focus on a button.
        if ui.memory(|memory| memory.top_modal_layer().is_none()) {
            ui.memory_mut(egui::Memory::stop_text_input);
        }
    });
}

fn score_ui(ui: &mut Ui, menu: &UiActions, round: &RoundItem) {
    let (palette, attempt, gems) = (Palette::of(ui.ctx()), round.attempt, round.level().gems().len());
    let par = match (round.table, round.par()) {
        _ if menu.settings().hide_par && round.previous_best.is_none() => "?".to_owned(),
        (_, Some(par)) => par.to_string(),
        (None, None) => "…".to_owned(),
        (Some(_), None) => "–".to_owned(),
    };
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.columns(2, |columns| {
        large_number_ui(
            &mut columns[0],
            &format!("{}s", round.unit()),
            &attempt.score().to_string(),
            palette.text,
        );
        large_number_ui(&mut columns[1], "Par", &par, palette.accent);
        if gems > 0 {
            columns[0].label(format!("Gems {} of {gems}", attempt.position().collected_gems.count()).dim());
        }
        if let Some(best) = round.previous_best.filter(|_| !round.is_playtest()) {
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
fn checkpoint_buttons_ui(ui: &mut Ui, menu: &UiActions, round: &RoundItem, steering: &SteeringItem) {
    let Some(marks) = steering.checkpoints else { return };
    let route = round.attempt.route();
    for (place, mark) in marks.0.iter().enumerate() {
        let when =
            if mark.is_empty() { "the start".to_owned() } else { format!("move {}", count_paid_moves(mark)) };
        let is_here = mark == route;
        let key = if marks.next_index_from(route) == Some(place) && !is_here {
            menu.key_label(Command::ReturnToMark)
        } else {
            String::new()
        };
        Button::new(format!("{} {when}", if is_here { "Bookmarked at" } else { "Back to" }))
            .key(key)
            .enabled(!is_here)
            .height(height::LINK)
            .on_click(|| menu.send(ReturnToCheckpoint(place)))
            .show(ui);
    }
}

fn buttons_ui(ui: &mut Ui, menu: &UiActions, round: &RoundItem, steering: &SteeringItem) {
    let (attempt, rung) = (round.attempt, next_hint_level(round, steering));
    let is_marked = steering.checkpoints.is_some_and(|marks| marks.index_of(attempt.route()).is_some());
    ui.spacing_mut().item_spacing.x = gap::MEDIUM;
    ui.columns(2, |columns| {
        menu.button(Command::Undo).enabled(attempt.can_undo()).show(&mut columns[0]);
        menu.button(Command::Redo).enabled(attempt.can_redo()).show(&mut columns[1]);
        menu.button(Command::Restart).enabled(!attempt.route().is_empty()).show(&mut columns[0]);
        menu.button(Command::Mark).label(if is_marked { "Unmark" } else { "Bookmark" }).show(&mut columns[1]);
    });
    let label = match rung {
        None | Some(HintLevel::Status) => "Hint",
        Some(HintLevel::Idea) => "Hint: the idea",
        Some(HintLevel::Figure) => "Hint: which figure?",
        Some(HintLevel::Direction) => "Hint: which way?",
        Some(HintLevel::Cell) => "Hint: which cell?",
        Some(HintLevel::Route) => "Hint: the whole route",
    };
    let hint = menu.button(Command::Hint).enabled(rung.is_some());
    if *round.source == LevelSource::Endless {
        ui.columns(2, |columns| {
            hint.show(&mut columns[0]);
            menu.button(Command::Skip)
                .label(format!("Skip, −{}", EndlessProgress::RATING_LOSS))
                .show(&mut columns[1]);
        });
    } else {
        hint.label(label).show(ui);
    }
}
