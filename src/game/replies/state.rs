//! The state of the replies screen: the table, and what is selected in it.
//!
//! A reply is a code that a player sends to a designer, with the player's best route for each level.

use bevy::prelude::*;

use crate::art::Land;
use crate::game::board::{BoardScene, BoardView};
use crate::game::nav::Screen;
use crate::game::platform::{JobContext, JobRequest, Phase, Storage, file_task};
use crate::game::ui::Notice;
use crate::scoreboard::{Scoreboard, ScoreboardRow};
use crate::store::FileId;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(select_score)
        .add_observer(show_players)
        .add_observer(remove_player_replies)
        .add_systems(Update, show_selected_level.in_set(Phase::Show));
}

/// The replies to one pack or level, replayed and ready to be shown.
pub(super) struct LoadedReplies {
    pub title: String,
    pub scoreboard: Scoreboard,
    /// The file of each reply that the scoreboard was given, or `None` if the reply could not be stored.
    pub files: Vec<Option<FileId>>,
    /// A message for each reply that could not be stored or read.
    pub errors: Vec<String>,
}

/// The state of the replies screen. Its entity is also the board that shows the selected level.
#[derive(Component, Deref)]
pub(super) struct RepliesState {
    #[deref]
    replies: LoadedReplies,
    pub selection: ScoreSelection,
    /// The index of the first player who has a column in the table, when not all players fit.
    pub first_player: usize,
}

/// Which routes the board shows. Triggering it selects them.
#[derive(Event, Clone, Copy, Default, PartialEq)]
pub(super) struct ScoreSelection {
    /// The index of the level's row.
    pub row: usize,
    /// The index of one player, or `None` for all the players that the table shows.
    pub player: Option<usize>,
}

/// Makes the table begin with the player who has this index.
#[derive(Event)]
pub(super) struct ShowPlayersFrom(pub usize);

/// Removes the replies of the player who has this index, from the table and from the store.
#[derive(Event)]
pub(super) struct RemovePlayerReplies(pub usize);

/// A request to remove the files of one player's replies. Its output tells the user how that went.
struct RemoveReplyFiles {
    player_name: String,
    files: Vec<FileId>,
}

impl JobRequest for RemoveReplyFiles {
    type Output = Notice;

    fn run(self, context: &JobContext) -> Notice {
        let name = self.player_name;
        match self.files.iter().try_for_each(|file| context.store().inbox().remove(file)) {
            Ok(()) => Notice::toast(format!("{name}’s replies are removed. Pasting one brings it back.")),
            Err(error) => Notice::alert("The reply could not be removed", error),
        }
    }
}

impl RepliesState {
    /// Returns the row of the selected level, unless the table has no rows.
    pub fn selected_row(&self) -> Option<&ScoreboardRow> {
        self.scoreboard.rows.get(self.selection.row)
    }
}

/// Shows `replies`. It selects the first level on which a player's route beats or avoids the designer's
/// intended route, or else the first level with any route.
pub(super) fn open_replies_screen(
    In(replies): In<LoadedReplies>,
    earlier: Query<Entity, With<RepliesState>>,
    mut commands: Commands,
) {
    for entity in &earlier {
        commands.entity(entity).despawn();
    }
    let rows = &replies.scoreboard.rows;
    let first_played = rows.iter().position(|row| row.best_routes.iter().any(Option::is_some));
    let row = rows.iter().position(ScoreboardRow::has_unintended_route).or(first_played).unwrap_or(0);
    let state = RepliesState { replies, selection: ScoreSelection { row, player: None }, first_player: 0 };
    commands.spawn((Name::new("Replies"), state, DespawnOnExit(Screen::Replies)));
    commands.set_state_if_neq(Screen::Replies);
}

fn select_score(selection: On<ScoreSelection>, mut state: Single<&mut RepliesState>) {
    state.selection = *selection;
}

fn show_players(show: On<ShowPlayersFrom>, mut state: Single<&mut RepliesState>) {
    state.first_player = show.0;
    state.selection.player = None;
}

/// Puts the selected level on the board, and records that the user has seen routes for it.
fn show_selected_level(
    state: Single<(Entity, &RepliesState), Changed<RepliesState>>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (entity, state) = *state;
    if let Some(ScoreboardRow { level, .. }) = state.selected_row() {
        storage.record_route_seen(&level.fingerprint());
        let scene = BoardScene::from_blueprint(level.blueprint());
        commands.entity(entity).insert((BoardView, scene, Land::for_level(level)));
    }
}

fn remove_player_replies(
    remove: On<RemovePlayerReplies>,
    mut state: Single<&mut RepliesState>,
    mut commands: Commands,
) {
    let Some(player) = state.replies.scoreboard.remove_player(remove.0) else { return };
    state.selection.player = None;
    let files = player.reply_indexes.iter().filter_map(|&index| state.files[index].clone()).collect();
    commands.queue(file_task(RemoveReplyFiles { player_name: player.name, files }));
}
