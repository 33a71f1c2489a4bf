//! The editor's board. The searches that follow the draft are on it, so they end with the screen.

use bevy::prelude::*;

use super::tools::Tool;
use super::workbench::Workbench;
use crate::game::board::{BoardView, Drag, Lens, Scene};
use crate::game::nav::Screen;
use crate::game::platform::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn_desk)
        .add_systems(Update, (show_draft, remember_view).in_set(Phase::Show));
}

#[derive(Component)]
pub(super) struct Desk;

fn spawn_desk(bench: Res<Workbench>, mut commands: Commands) {
    let board = (BoardView, Scene::of_plan(bench.plan()), bench.view);
    commands.spawn((Name::new("Editor"), Desk, board, DespawnOnExit(Screen::Editor)));
}

fn show_draft(bench: Res<Workbench>, desk: Single<(&mut Scene, &mut Drag), With<Desk>>) {
    let (mut scene, mut drag) = desk.into_inner();
    scene.set_if_neq(Scene::of_plan(bench.plan()));
    drag.set_if_neq(if bench.tool == Tool::Hand { Drag::Pans } else { Drag::Draws });
}

fn remember_view(lens: Single<&Lens, (With<Desk>, Changed<Lens>)>, mut bench: ResMut<Workbench>) {
    bench.view = **lens;
}
