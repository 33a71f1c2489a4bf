//! Draws the play screen: the board, and beside it the score, the status card and the buttons.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::checkpoints::ReturnToCheckpoint;
use super::hints::{hint_button, strip_button};
use super::lessons::{lesson_ui, loop_progress};
use super::marks;
use super::phone_panel::phone_panels_ui;
use super::score::{possible_rating_change_ui, score_ui};
use super::state::{PlayState, PlayStateItem};
use super::status_card::status_card_ui;
use crate::game::board::BoardPainter;
use crate::game::input::{Command, Gui, UiActions};
use crate::game::landscape::AmbientClock;
use crate::game::library::LevelSource;
use crate::game::nav::Screen;
use crate::game::round::{LevelHeader, footer_ui};
use crate::game::route_player::{route_strip_ui, split_off_strip};
use crate::game::ui::{Button, UiLayer, column_with_buttons_ui, gap, height, is_phone, panel_frame};
use crate::puzzle::count_paid_moves;

const MAX_COLUMN_WIDTH: f32 = 250.0;
/// How many rows of buttons there are at the bottom of the side column.
const BUTTON_ROWS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    let screen_ui = play_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Play));
    app.add_systems(EguiPrimaryContextPass, screen_ui);
}

fn play_screen_ui(
    mut gui: Gui,
    play: Single<PlayState>,
    mut boards: BoardPainter,
    header: LevelHeader,
    clock: Res<AmbientClock>,
) {
    let round = &play.round;
    gui.screen(|ui, actions| {
        let area = if is_phone(ui.ctx()) {
            phone_panels_ui(ui, actions, &play, &header)
        } else {
            panels_ui(ui, actions, &play, &header)
        };
        let (above_strip, strip) = split_off_strip(ui, area);
        if let Some(player) = play.hints.route_player {
            route_strip_ui(ui, actions, strip, player, strip_button(actions, &play.hints, player));
        }
        let board_area = if play.hints.needs_strip() { above_strip } else { area };
        let Some(overlay) = boards.board_ui(round.entity, ui, board_area) else { return };
        marks::paint_marks(&overlay, &play);
        let pointed_cell = play.aim().or(overlay.hovered_cell);
        let free_cell = pointed_cell.filter(|&cell| round.attempt.position().figure_at(cell).is_none());
        let has_tooltip = free_cell.is_some_and(|cell| overlay.tile_tooltip_ui(ui, cell));
        // A lesson waits while something else is explained, so that the two do not cover each other.
        let is_lesson_hidden = has_tooltip
            || play.arrow_keys().pending_stop().is_some()
            || play.is_placing_ghost
            || play.hints.is_card_shown(round, false);
        if let Some(example) = play.lesson.and_then(|lesson| lesson.0).filter(|_| !is_lesson_hidden) {
            lesson_ui(
                ui,
                &overlay,
                example,
                round.attempt.position(),
                loop_progress(&clock, actions.settings()),
            );
        }
        boards.paint_bursts(round.entity, &overlay);
        // The arrow keys move the figure, so no button may keep the keyboard focus, except in a dialog.
        if ui.memory(|memory| memory.top_modal_layer().is_none()) {
            ui.memory_mut(egui::Memory::stop_text_input);
        }
    });
}

/// Draws the heading, the side column and the footer, and returns the area that is left for the board.
fn panels_ui(ui: &mut Ui, actions: &UiActions, play: &PlayStateItem, header: &LevelHeader) -> egui::Rect {
    let round = &play.round;
    let layout = header.header_ui(ui, round);
    let top_ui = |ui: &mut Ui| {
        panel_frame(ui).show(ui, |ui| score_ui(ui, actions, round));
        possible_rating_change_ui(ui, round, header.storage.progress());
        checkpoint_buttons_ui(ui, actions, play);
        status_card_ui(ui, actions, play, header.is_route_secret(round));
    };
    let column = layout.side_column.with_min_x(layout.side_column.right() - MAX_COLUMN_WIDTH);
    column_with_buttons_ui(ui, column, BUTTON_ROWS, top_ui, |ui| buttons_ui(ui, actions, play));
    footer_ui(ui, actions, layout.footer, round.source, &[Command::Settings, Command::More]);
    layout.board
}

/// Draws a button for each checkpoint (a position that the player has saved). The key of
/// [`Command::ReturnToMark`] is shown on the button of the checkpoint to which it leads.
pub(super) fn checkpoint_buttons_ui(ui: &mut Ui, actions: &UiActions, play: &PlayStateItem) {
    let Some(checkpoints) = play.checkpoints else { return };
    let route = play.round.attempt.route();
    for (index, checkpoint) in checkpoints.0.iter().enumerate() {
        let is_current = checkpoint == route;
        let has_key = checkpoints.next_index_from(route) == Some(index) && !is_current;
        let label = match (is_current, checkpoint.is_empty()) {
            (true, true) => "Bookmarked at the start".to_owned(),
            (true, false) => format!("Bookmarked at move {}", count_paid_moves(checkpoint)),
            (false, true) => "Back to the start".to_owned(),
            (false, false) => format!("Back to move {}", count_paid_moves(checkpoint)),
        };
        let key = if has_key { actions.key_label(Command::ReturnToMark) } else { String::new() };
        let button = Button::new(label).key(key).enabled(!is_current).height(height::LINK);
        button.on_click(|| actions.send(ReturnToCheckpoint(index))).show(ui);
    }
}

/// Draws the buttons at the bottom of the side column.
fn buttons_ui(ui: &mut Ui, actions: &UiActions, play: &PlayStateItem) {
    let attempt = play.round.attempt;
    let checkpoint = play.checkpoints.and_then(|checkpoints| checkpoints.index_of(attempt.route()));
    let mark_label = if checkpoint.is_some() { "Unmark" } else { "Bookmark" };
    ui.spacing_mut().item_spacing.x = gap::MEDIUM;
    ui.columns(2, |columns| {
        actions.button(Command::Undo).enabled(attempt.can_undo()).show(&mut columns[0]);
        actions.button(Command::Redo).enabled(attempt.can_redo()).show(&mut columns[1]);
        actions.button(Command::Restart).enabled(!attempt.route().is_empty()).show(&mut columns[0]);
        actions.button(Command::Mark).label(mark_label).show(&mut columns[1]);
    });
    let ghost_button = actions.button(Command::Ghost).selected(play.is_placing_ghost);
    if *play.round.source == LevelSource::Endless {
        ui.columns(2, |columns| {
            ghost_button.label("Ghost").show(&mut columns[0]);
            actions.button(Command::Skip).label("Skip").show(&mut columns[1]);
        });
    } else {
        ghost_button.label("Place a ghost").show(ui);
    }
    hint_button(actions, play).show(ui);
}
