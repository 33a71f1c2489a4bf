//! The entity that shows the draft (the level that is being edited) as a board.

use bevy::prelude::*;

use super::analysis::results::CheckedDraft;
use super::edited_level::EditedLevelId;
use super::shown_level::ShownLevel;
use super::state::EditorState;
use super::tools::Tool;
use crate::art::Land;
use crate::game::board::{BoardScene, BoardView, BoardViewport, DragMode};
use crate::game::landscape::Backdrop;
use crate::game::nav::Screen;
use crate::game::platform::Phase;
use crate::game::route_player::RoutePlayer;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Editor), spawn_board)
        .add_systems(Update, (show_draft, show_scenery, remember_viewport).in_set(Phase::Show));
}

/// Marks the editor's board.
///
/// The solver's jobs and results for the draft are components of the same entity, so they end when the user
/// leaves the screen.
#[derive(Component)]
pub(super) struct EditorBoard;

/// The level whose zoom and pan the board has.
#[derive(Component)]
struct ViewportOwner(EditedLevelId);

/// Spawns the board with the zoom and pan that it had when the user last left the editor.
fn spawn_board(editor: Res<EditorState>, mut commands: Commands) {
    let board = (BoardView, BoardScene::from_blueprint(editor.blueprint()));
    let viewport = (editor.viewport, ViewportOwner(editor.id));
    commands.spawn((Name::new("Editor board"), EditorBoard, board, viewport, DespawnOnExit(Screen::Editor)));
}

/// Copies the shown level to the board, or the position that the route player has reached. It also tells the
/// board whether a drag draws or pans.
fn show_draft(
    shown: ShownLevel,
    board: Single<(&mut BoardScene, &mut DragMode, Option<&RoutePlayer>), With<EditorBoard>>,
) {
    let (mut scene, mut drag_mode, player) = board.into_inner();
    scene
        .set_if_neq(player.map_or_else(|| BoardScene::from_blueprint(shown.blueprint()), RoutePlayer::scene));
    let is_panning = shown.editor.tool == Tool::Hand || shown.is_preview();
    drag_mode.set_if_neq(if is_panning { DragMode::Pan } else { DragMode::Draw });
}

/// Draws the board and its backdrop in the land in which players will see the draft.
fn show_scenery(
    editor: Res<EditorState>,
    board: Single<(&mut Land, Ref<CheckedDraft>), With<EditorBoard>>,
    mut backdrop: ResMut<Backdrop>,
) {
    let (mut land, checked) = board.into_inner();
    // Choosing a land reads the whole board, so it is done only after a change.
    if editor.is_changed() || checked.is_changed() {
        land.set_if_neq(Land::for_blueprint(editor.blueprint()));
        backdrop.set_if_neq(Backdrop::StillLand(*land));
    }
}

/// Copies the board's zoom and pan to the open level, which outlives the board. If another level has been
/// opened, it copies that level's to the board instead.
fn remember_viewport(
    board: Single<(&mut BoardViewport, &mut ViewportOwner)>,
    mut editor: ResMut<EditorState>,
) {
    let (mut viewport, mut owner) = board.into_inner();
    if owner.0 != editor.id {
        *viewport = editor.viewport;
        owner.0 = editor.id;
    } else if editor.viewport != *viewport {
        editor.viewport = *viewport;
    }
}
