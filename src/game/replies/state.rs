//! The state of the replies screen: the table, and what is selected in it.
//!
//! A reply is a code that a player sends to a designer, with the player's best route for each level.

use bevy::prelude::*;

use crate::art::Land;
use crate::game::board::BoardView;
use crate::game::library::{LevelSource, PlayableLevel};
use crate::game::nav::{Screen, StartLevel};
use crate::game::platform::{JobContext, JobRequest, Phase, Storage, file_task};
use crate::game::round::TakeTurn;
use crate::game::route_player::{RouteOwner, RoutePlayer, show_route_positions};
use crate::game::ui::Notice;
use crate::scoreboard::{Scoreboard, ScoreboardRow, ScoredRoute};
use crate::store::FileId;

pub(super) fn plugin(app: &mut App) {
    let systems = (show_selected_route, show_route_positions).chain();
    app.add_observer(select_score)
        .add_observer(show_players)
        .add_observer(remove_player_replies)
        .add_observer(play_from_here)
        .add_systems(Update, systems.in_set(Phase::Show).run_if(any_with_component::<RepliesState>));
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

/// Which route the board shows. Triggering it selects that route.
#[derive(Event, Clone, Copy, Default, PartialEq)]
pub(super) struct ScoreSelection {
    /// The index of the level's row.
    pub row: usize,
    /// The index of one player, or `None` for the designer's intended route.
    pub player: Option<usize>,
}

/// Makes the table begin with the player who has this index.
#[derive(Event)]
pub(super) struct ShowPlayersFrom(pub usize);

/// Removes the replies of the player who has this index, from the table and from the store.
#[derive(Event)]
pub(super) struct RemovePlayerReplies(pub usize);

/// Plays the selected level from the position that the board shows.
#[derive(Event)]
pub(super) struct PlayFromHere;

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

    /// Returns the selected player's route on the selected level.
    pub fn selected_route(&self) -> Option<&ScoredRoute> {
        self.selected_row()?.best_routes.get(self.selection.player?)?.as_ref()
    }
}

/// Shows `replies`. It selects the first route that beats or avoids the designer's intended route, or else
/// the first route of any kind.
pub(super) fn open_replies_screen(
    In(replies): In<LoadedReplies>,
    earlier: Query<Entity, With<RepliesState>>,
    mut commands: Commands,
) {
    for entity in &earlier {
        commands.entity(entity).despawn();
    }
    let rows = &replies.scoreboard.rows;
    let first_route_that = |is_wanted: fn(&ScoredRoute) -> bool| {
        rows.iter().enumerate().find_map(|(row, routes)| {
            let player = routes.best_routes.iter().position(|route| route.as_ref().is_some_and(is_wanted))?;
            Some(ScoreSelection { row, player: Some(player) })
        })
    };
    let selection =
        first_route_that(ScoredRoute::is_unintended).or(first_route_that(|_| true)).unwrap_or_default();
    let state = RepliesState { replies, selection, first_player: 0 };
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

/// Puts the selected route on the board, and records that the user has seen routes for its level.
fn show_selected_route(
    state: Single<(Entity, &RepliesState), Changed<RepliesState>>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (entity, state) = *state;
    let Some(ScoreboardRow { level, intended_route, .. }) = state.selected_row() else { return };
    storage.record_route_seen(&level.fingerprint());
    let moves = state.selected_route().map(|route| &route.moves).or(intended_route.as_ref());
    let player = RoutePlayer::new(level, level.start(), moves.map_or(&[], Vec::as_slice), RouteOwner::Person);
    commands.entity(entity).insert((BoardView, player.scene(), player, Land::for_level(level)));
}

fn play_from_here(_: On<PlayFromHere>, board: Single<(&RepliesState, &RoutePlayer)>, mut commands: Commands) {
    let (state, player) = *board;
    let Some(row) = state.selected_row() else { return };
    commands.trigger(StartLevel::new(PlayableLevel::new(row.level.clone()), LevelSource::Shared));
    commands.trigger(TakeTurn::GoTo(player.moves_so_far().to_vec()));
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
