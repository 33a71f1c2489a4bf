//! The commands that change the draft in place.

use bevy::prelude::*;
use bevy_egui::egui;

use super::assist::Suggested;
use super::desk::Desk;
use super::intent::Intent;
use super::pack::PackInHand;
use super::tools::Tool;
use super::workbench::Workbench;
use crate::draft::{Draft, Region, Transform, casualty};
use crate::game::board::Lens;
use crate::game::input::{EditCommand, LevelCommand};
use crate::game::ui::Notice;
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
    hand: Res<PackInHand>,
    suggested: Query<Entity, With<Suggested>>,
    mut commands: Commands,
) {
    let transform = |transform| move |draft: &mut Draft| draft.transform(transform);
    let before = bench.plan().clone();
    match *command {
        EditCommand::Up => nudge(&mut bench, &mut lens, Direction::Up),
        EditCommand::Left => nudge(&mut bench, &mut lens, Direction::Left),
        EditCommand::Down => nudge(&mut bench, &mut lens, Direction::Down),
        EditCommand::Right => nudge(&mut bench, &mut lens, Direction::Right),
        EditCommand::UndoEdit if hand.was_deleting_last(&before) => {
            commands.trigger(LevelCommand::RestoreLevel)
        }
        EditCommand::UndoEdit => return bench.edit(Draft::undo),
        EditCommand::RedoEdit => return bench.edit(Draft::redo),
        EditCommand::Back | EditCommand::Delete if bench.carrying.is_some() => {
            return bench.take_back_paste();
        }
        EditCommand::Delete => return bench.edit(Draft::clear_selection),
        EditCommand::Crop => bench.edit(Draft::crop),
        EditCommand::RotateRight => bench.adjust(transform(Transform::RotateRight)),
        EditCommand::RotateLeft => bench.adjust(transform(Transform::RotateLeft)),
        EditCommand::FlipHorizontal => bench.adjust(transform(Transform::FlipHorizontal)),
        EditCommand::FlipVertical => bench.adjust(transform(Transform::FlipVertical)),
        EditCommand::ForgetRoute => bench.keep_route(Vec::new()),
        EditCommand::SelectAll => {
            bench.edit(|draft| draft.select(Some(Region::whole(draft.plan().board.size()))));
            bench.tool = Tool::Select;
        }
        EditCommand::Back if let Ok(advice) = suggested.single() => commands.entity(advice).despawn(),
        EditCommand::Back if bench.draft.selection().is_some() => bench.edit(|draft| draft.select(None)),
        EditCommand::Back => commands.trigger(Intent::Leave),
    }
    if let Some(casualty) = casualty(&before, bench.plan()).filter(|_| bench.carrying.is_none()) {
        commands.trigger(Notice::toast(casualty));
    }
}

/// Moves the selection, or without one the view.
fn nudge(bench: &mut Workbench, lens: &mut Lens, direction: Direction) {
    let (rows, cols) = direction.delta();
    match bench.draft.selection() {
        Some(_) => bench.adjust(|draft| draft.move_selection(rows.into(), cols.into())),
        None => lens.pan(egui::vec2(cols.into(), rows.into()) * -PAN),
    }
}
