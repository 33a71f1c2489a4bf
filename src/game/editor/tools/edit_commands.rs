//! The commands that change the draft (the level that is being edited) directly, such as undo, crop and
//! rotate. The arrow keys and Back are handled here too.

use bevy::prelude::*;
use bevy_egui::egui;

use super::Tool;
use crate::draft::{Draft, Region, edit_side_effect};
use crate::game::board::BoardViewport;
use crate::game::editor::action::EditorAction;
use crate::game::editor::board::EditorBoard;
use crate::game::editor::current_pack::CurrentPack;
use crate::game::editor::state::EditorState;
use crate::game::editor::suggestions::Suggestions;
use crate::game::input::{EditCommand, LevelCommand};
use crate::game::ui::Notice;
use crate::puzzle::BoardTransform;
use crate::puzzle::Direction;

/// How far one press of an arrow key pans the view, in egui points.
const PAN_STEP_POINTS: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_edit_command);
}

fn handle_edit_command(
    command: On<EditCommand>,
    mut editor: ResMut<EditorState>,
    mut viewport: Single<&mut BoardViewport, With<EditorBoard>>,
    current_pack: Res<CurrentPack>,
    mut suggestions: Query<(Entity, &mut Suggestions)>,
    mut commands: Commands,
) {
    let before = editor.blueprint().clone();
    // A transform applies to the selection, or to the whole board if nothing is selected.
    let transform = |editor: &mut EditorState, how| editor.edit_keeping_paste(|draft| draft.transform(how));
    // The arms that return early need no warning about side effects.
    match *command {
        EditCommand::Up if let Ok((_, mut open)) = suggestions.single_mut() => open.choose_next(-1),
        EditCommand::Down if let Ok((_, mut open)) = suggestions.single_mut() => open.choose_next(1),
        EditCommand::Up => move_selection_or_pan(&mut editor, &mut viewport, Direction::Up),
        EditCommand::Left => move_selection_or_pan(&mut editor, &mut viewport, Direction::Left),
        EditCommand::Down => move_selection_or_pan(&mut editor, &mut viewport, Direction::Down),
        EditCommand::Right => move_selection_or_pan(&mut editor, &mut viewport, Direction::Right),
        EditCommand::UndoEdit if current_pack.is_deletion_latest_change(&before) => {
            commands.trigger(LevelCommand::RestoreLevel)
        }
        EditCommand::UndoEdit => return editor.edit(Draft::undo),
        EditCommand::RedoEdit => return editor.edit(Draft::redo),
        EditCommand::Back | EditCommand::Delete if editor.floating_paste.is_some() => {
            return editor.cancel_paste();
        }
        EditCommand::Delete => return editor.edit(Draft::clear_selection),
        EditCommand::Crop => editor.edit(Draft::crop),
        EditCommand::RotateRight => transform(&mut editor, BoardTransform::RotateRight),
        EditCommand::RotateLeft => transform(&mut editor, BoardTransform::RotateLeft),
        EditCommand::FlipHorizontal => transform(&mut editor, BoardTransform::FlipHorizontal),
        EditCommand::FlipVertical => transform(&mut editor, BoardTransform::FlipVertical),
        EditCommand::ForgetRoute => editor.edit(|draft| draft.blueprint_mut().intended.clear()),
        EditCommand::SelectAll => {
            editor.edit(|draft| draft.select(Some(Region::whole(draft.blueprint().board.size()))));
            editor.tool = Tool::Select;
        }
        EditCommand::Back if let Ok((entity, _)) = suggestions.single() => commands.entity(entity).despawn(),
        EditCommand::Back if editor.draft.selection().is_some() => editor.edit(|draft| draft.select(None)),
        EditCommand::Back => commands.trigger(EditorAction::Leave),
    }
    // A floating paste may still be moved, so its side effects are reported when it is placed.
    let is_placed = editor.floating_paste.is_none();
    if is_placed && let Some(side_effect) = edit_side_effect(&before, editor.blueprint()) {
        commands.trigger(Notice::toast(side_effect));
    }
}

/// Moves the selection by one cell, or pans the view if nothing is selected.
fn move_selection_or_pan(editor: &mut EditorState, viewport: &mut BoardViewport, direction: Direction) {
    let (rows, cols) = direction.delta();
    match editor.draft.selection() {
        Some(_) => editor.edit_keeping_paste(|draft| draft.move_selection(rows.into(), cols.into())),
        None => viewport.pan(egui::vec2(cols.into(), rows.into()) * -PAN_STEP_POINTS),
    }
}
