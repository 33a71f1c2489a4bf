//! The commands that change the draft in place.

use bevy::prelude::*;
use bevy_egui::egui;

use super::Tool;
use crate::draft::{BoardTransform, Draft, Region, edit_side_effect};
use crate::game::board::BoardViewport;
use crate::game::editor::action::EditorAction;
use crate::game::editor::analysis::suggestions::SuggestedEdits;
use crate::game::editor::board::EditorBoard;
use crate::game::editor::pack::CurrentPack;
use crate::game::editor::state::EditorState;
use crate::game::input::{EditCommand, LevelCommand};
use crate::game::ui::Notice;
use crate::puzzle::Direction;

/// How far one press of an arrow pans, in points.
const PAN_STEP_POINTS: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_edit_command);
}

fn handle_edit_command(
    command: On<EditCommand>,
    mut bench: ResMut<EditorState>,
    mut lens: Single<&mut BoardViewport, With<EditorBoard>>,
    hand: Res<CurrentPack>,
    suggested: Query<Entity, With<SuggestedEdits>>,
    mut commands: Commands,
) {
    let transform = |transform| move |draft: &mut Draft| draft.transform(transform);
    let before = bench.blueprint().clone();
    match *command {
        EditCommand::Up => move_selection_or_pan(&mut bench, &mut lens, Direction::Up),
        EditCommand::Left => move_selection_or_pan(&mut bench, &mut lens, Direction::Left),
        EditCommand::Down => move_selection_or_pan(&mut bench, &mut lens, Direction::Down),
        EditCommand::Right => move_selection_or_pan(&mut bench, &mut lens, Direction::Right),
        EditCommand::UndoEdit if hand.is_deletion_latest_change(&before) => {
            commands.trigger(LevelCommand::RestoreLevel)
        }
        EditCommand::UndoEdit => return bench.edit(Draft::undo),
        EditCommand::RedoEdit => return bench.edit(Draft::redo),
        EditCommand::Back | EditCommand::Delete if bench.floating_paste.is_some() => {
            return bench.cancel_paste();
        }
        EditCommand::Delete => return bench.edit(Draft::clear_selection),
        EditCommand::Crop => bench.edit(Draft::crop),
        EditCommand::RotateRight => bench.edit_keeping_paste(transform(BoardTransform::RotateRight)),
        EditCommand::RotateLeft => bench.edit_keeping_paste(transform(BoardTransform::RotateLeft)),
        EditCommand::FlipHorizontal => bench.edit_keeping_paste(transform(BoardTransform::FlipHorizontal)),
        EditCommand::FlipVertical => bench.edit_keeping_paste(transform(BoardTransform::FlipVertical)),
        EditCommand::ForgetRoute => bench.set_intended_route(Vec::new()),
        EditCommand::SelectAll => {
            bench.edit(|draft| draft.select(Some(Region::whole(draft.blueprint().board.size()))));
            bench.tool = Tool::Select;
        }
        EditCommand::Back if let Ok(advice) = suggested.single() => commands.entity(advice).despawn(),
        EditCommand::Back if bench.draft.selection().is_some() => bench.edit(|draft| draft.select(None)),
        EditCommand::Back => commands.trigger(EditorAction::Leave),
    }
    if let Some(casualty) =
        edit_side_effect(&before, bench.blueprint()).filter(|_| bench.floating_paste.is_none())
    {
        commands.trigger(Notice::toast(casualty));
    }
}

/// Moves the selection, or without one the view.
fn move_selection_or_pan(bench: &mut EditorState, lens: &mut BoardViewport, direction: Direction) {
    let (rows, cols) = direction.delta();
    match bench.draft.selection() {
        Some(_) => bench.edit_keeping_paste(|draft| draft.move_selection(rows.into(), cols.into())),
        None => lens.pan(egui::vec2(cols.into(), rows.into()) * -PAN_STEP_POINTS),
    }
}
