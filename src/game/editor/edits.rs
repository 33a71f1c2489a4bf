//! The commands that change the draft in place.

use bevy::prelude::*;
use bevy_egui::egui;

use super::desk::Desk;
use super::intent::Intent;
use super::tools::Tool;
use super::workbench::Workbench;
use crate::draft::{Draft, Region, Transform};
use crate::game::board::Lens;
use crate::game::input::EditCommand;
use crate::puzzle::Direction;

/// How far one press of an arrow pans, in points.
const PAN: f32 = 60.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey);
}

fn obey(
    command: On<EditCommand>,
    mut bench: ResMut<Workbench>,
    mut lens: Single<&mut Lens, With<Desk>>,
    mut commands: Commands,
) {
    let transform = |transform| move |draft: &mut Draft| draft.transform(transform);
    match *command {
        EditCommand::Up => nudge(&mut bench, &mut lens, Direction::Up),
        EditCommand::Left => nudge(&mut bench, &mut lens, Direction::Left),
        EditCommand::Down => nudge(&mut bench, &mut lens, Direction::Down),
        EditCommand::Right => nudge(&mut bench, &mut lens, Direction::Right),
        EditCommand::UndoEdit => bench.edit(Draft::undo),
        EditCommand::RedoEdit => bench.edit(Draft::redo),
        EditCommand::Delete => bench.edit(Draft::clear_selection),
        EditCommand::RotateRight => bench.edit(transform(Transform::RotateRight)),
        EditCommand::RotateLeft => bench.edit(transform(Transform::RotateLeft)),
        EditCommand::FlipHorizontal => bench.edit(transform(Transform::FlipHorizontal)),
        EditCommand::FlipVertical => bench.edit(transform(Transform::FlipVertical)),
        EditCommand::ForgetRoute => bench.keep_route(Vec::new()),
        EditCommand::SelectAll => {
            bench.edit(|draft| draft.select(Some(Region::whole(draft.plan().board.size()))));
            bench.tool = Tool::Select;
        }
        EditCommand::Back if bench.draft.selection().is_some() => bench.edit(|draft| draft.select(None)),
        EditCommand::Back => commands.trigger(Intent::Leave),
    }
}

/// Moves the selection, or without one the view.
fn nudge(bench: &mut Workbench, lens: &mut Lens, direction: Direction) {
    let (rows, cols) = direction.delta();
    match bench.draft.selection() {
        Some(_) => bench.edit(|draft| draft.move_selection(rows.into(), cols.into())),
        None => lens.pan(egui::vec2(cols.into(), rows.into()) * -PAN),
    }
}
