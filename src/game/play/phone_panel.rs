//! Draws what is around the board in play on a phone. The commands that have no room are in the More dialog.

use bevy_egui::egui::{Rect, Ui};

use super::hints::hint_button;
use super::panel::checkpoint_buttons_ui;
use super::score::{possible_rating_change_ui, score_line_ui};
use super::state::PlayStateItem;
use super::status_card::status_card_ui;
use crate::game::input::{Command, MoreDialog, UiActions};
use crate::game::library::LevelSource;
use crate::game::round::LevelHeader;
use crate::game::ui::{Button, PhoneHeader, PhoneLayout};

/// The height of the line with the score, in points.
const SCORE_HEIGHT: f32 = 32.0;

/// Draws the header, the notes and the buttons, and returns the area that is left for the board.
pub(super) fn phone_panels_ui(
    ui: &mut Ui,
    actions: &UiActions,
    play: &PlayStateItem,
    header: &LevelHeader,
) -> Rect {
    let (round, attempt, size) = (&play.round, play.round.attempt, play.round.level().size());
    let board_aspect = f32::from(size.rows()) / f32::from(size.cols());
    let layout = PhoneLayout::new(ui, PhoneHeader::HEIGHT + SCORE_HEIGHT, board_aspect);
    let more = Button::new(Command::More.label()).on_click(|| actions.open(more_dialog(play)));
    header.phone_header_ui(ui, actions, round, layout.header, more);
    score_line_ui(ui, actions, round, layout.header.with_min_y(layout.header.bottom() - SCORE_HEIGHT));

    let notes_ui = |ui: &mut Ui| {
        status_card_ui(ui, actions, play, header.is_route_secret(round));
        checkpoint_buttons_ui(ui, actions, play);
        possible_rating_change_ui(ui, round, header.storage.progress());
    };
    let buttons = [
        actions.button(Command::Undo).enabled(attempt.can_undo()),
        actions.button(Command::Restart).enabled(!attempt.route().is_empty()),
        hint_button(actions, play).primary(),
    ];
    layout.notes_and_buttons_ui(ui, notes_ui, buttons);
    layout.board
}

fn more_dialog(play: &PlayStateItem) -> MoreDialog {
    use Command::{Ghost, Help, Mark, Redo, Settings, Share, Skip};
    let redo = play.round.attempt.can_redo().then_some(Redo);
    let skip = (*play.round.source == LevelSource::Endless).then_some(Skip);
    MoreDialog::new("More", redo.into_iter().chain(skip).chain([Mark, Ghost, Share, Help, Settings]))
}
