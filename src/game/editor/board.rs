//! The entity that shows the draft (the level that is being edited) as a board.

use bevy::prelude::*;

use super::state::EditorState;
use super::tools::Tool;
use crate::game::board::{BoardScene, BoardView, BoardViewport, DragMode};
use crate::game::nav::Screen;
use crate::game::platform::Phase;
use crate::game::route_player::RoutePlayer;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn_board)
        .add_systems(Update, (show_draft, remember_viewport).in_set(Phase::Show));
}

/// Marks the editor's board.
///
/// The solver's jobs and results for the draft are components of the same entity, so they end when the user
/// leaves the screen.
#[derive(Component)]
pub(super) struct EditorBoard;

/// Spawns the board with the zoom and pan that it had when the user last left the editor.
fn spawn_board(editor: Res<EditorState>, mut commands: Commands) {
    let board = (BoardView, BoardScene::from_blueprint(editor.blueprint()), editor.viewport);
    commands.spawn((Name::new("Editor board"), EditorBoard, board, DespawnOnExit(Screen::Editor)));
}

/// Copies the draft to the board, or the position that the route player has reached. It also tells the board
/// whether a drag draws or pans.
fn show_draft(
    editor: Res<EditorState>,
    board: Single<(&mut BoardScene, &mut DragMode, Option<&RoutePlayer>), With<EditorBoard>>,
) {
    let (mut scene, mut drag_mode, player) = board.into_inner();
    scene.set_if_neq(
        player.map_or_else(|| BoardScene::from_blueprint(editor.blueprint()), RoutePlayer::scene),
    );
    drag_mode.set_if_neq(if editor.tool == Tool::Hand { DragMode::Pan } else { DragMode::Draw });
}

/// Copies the board's zoom and pan to the editor's state, which outlives the board.
fn remember_viewport(
    viewport: Single<&BoardViewport, (With<EditorBoard>, Changed<BoardViewport>)>,
    mut editor: ResMut<EditorState>,
) {
    editor.viewport = **viewport;
}
