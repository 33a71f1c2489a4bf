//! The editor's board. The searches that follow the draft are on it, so they end with the screen.

use bevy::prelude::*;

use super::state::EditorState;
use super::tools::Tool;
use crate::game::board::{BoardScene, BoardView, BoardViewport, DragMode};
use crate::game::nav::Screen;
use crate::game::platform::Phase;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn_board)
        .add_systems(Update, (show_draft, remember_viewport).in_set(Phase::Show));
}

#[derive(Component)]
pub(super) struct EditorBoard;

fn spawn_board(bench: Res<EditorState>, mut commands: Commands) {
    let board = (BoardView, BoardScene::from_blueprint(bench.blueprint()), bench.viewport);
    commands.spawn((Name::new("Editor"), EditorBoard, board, DespawnOnExit(Screen::Editor)));
}

fn show_draft(bench: Res<EditorState>, desk: Single<(&mut BoardScene, &mut DragMode), With<EditorBoard>>) {
    let (mut scene, mut drag) = desk.into_inner();
    scene.set_if_neq(BoardScene::from_blueprint(bench.blueprint()));
    drag.set_if_neq(if bench.tool == Tool::Hand { DragMode::Pan } else { DragMode::Draw });
}

fn remember_viewport(
    lens: Single<&BoardViewport, (With<EditorBoard>, Changed<BoardViewport>)>,
    mut bench: ResMut<EditorState>,
) {
    bench.viewport = **lens;
}
