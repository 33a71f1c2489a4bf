//! The solver lab's entities, and the jobs that run its searches.
//!
//! One entity holds the level and the playback. Each of the two sides is another entity, which is a board
//! with its own algorithm and search result.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::board::{BoardScene, BoardView, DragMode};
use crate::game::nav::{OpenLab, Screen};
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, Phase};
use crate::puzzle::{Level, Move, Piece};
use crate::solver::{Algorithm, NotApplicable, SearchRecording};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_lab)
        .add_systems(Update, (run_searches.in_set(Phase::Solve), update_lab_boards.in_set(Phase::Show)));
}

/// The level that both sides search. It is a copy, so changing it in the lab changes nothing elsewhere.
#[derive(Component)]
pub(super) struct LabLevel(pub Level);

/// How far the playback of both searches has got.
#[derive(Component, Clone, Copy)]
pub(super) struct Playback {
    /// The number of expansions that are shown. An expansion is one step of a search, in which it looks at
    /// the moves from one position. The number may be past the end of both searches.
    pub expansions: f64,
    pub is_playing: bool,
}

impl Playback {
    /// A playback that has just begun.
    pub const START: Self = Self { expansions: 0.0, is_playing: true };

    /// Returns a playback that is paused after this many expansions.
    pub const fn paused_at(expansions: f64) -> Self {
        Self { expansions, is_playing: false }
    }
}

/// The entities of the left side and of the right side.
#[derive(Component)]
pub(super) struct LabSides(pub [Entity; 2]);

/// One of the two sides of the lab, with the algorithm that it runs.
#[derive(Component, Clone, Copy)]
pub(super) struct LabSide(pub Algorithm);

/// A side's finished search, or the reason why its algorithm cannot search the level. It is missing while the
/// search is running.
#[derive(Component, Serialize, Deserialize)]
pub(super) struct SearchResult(pub Result<RecordedSearch, NotApplicable>);

/// A finished search that can be played back.
#[derive(Serialize, Deserialize)]
pub(super) struct RecordedSearch {
    pub recording: SearchRecording,
    /// The route that the search found. It is empty if there is none.
    pub route: Vec<Move>,
}

/// Returns the number of expansions of the longest search, which is where the playback ends.
pub(super) fn max_expansions<'a>(results: impl IntoIterator<Item = &'a SearchResult>) -> f64 {
    let searches = results.into_iter().filter_map(|result| result.0.as_ref().ok());
    searches.map(|search| search.recording.expanded).max().unwrap_or(0) as f64
}

/// Spawns the lab with two algorithms that suit the level, and opens its screen.
fn open_lab(open: On<OpenLab>, mut commands: Commands) {
    let level = open.0.clone();
    let algorithms = match level.pieces() {
        _ if level.has_companions() => [Algorithm::Dijkstra, Algorithm::Auto],
        [Piece::Castle] if level.is_plain() => [Algorithm::Bfs, Algorithm::AStar],
        [Piece::Wizard] => [Algorithm::ZeroOne, Algorithm::Dijkstra],
        _ => [Algorithm::Dijkstra, Algorithm::AStar],
    };
    let sides = LabSides(algorithms.map(|algorithm| {
        let board = (BoardView, BoardScene::from_blueprint(level.blueprint()), DespawnOnExit(Screen::Lab));
        commands.spawn((Name::new("Lab side"), LabSide(algorithm), board)).id()
    }));
    commands.spawn((Name::new("Lab"), LabLevel(level), sides, Playback::START, DespawnOnExit(Screen::Lab)));
    commands.set_state(Screen::Lab);
}

/// A request to search the level with the algorithm, and to record each step of the search.
#[derive(Serialize, Deserialize)]
struct RecordSearch(Level, Algorithm);

impl JobRequest for RecordSearch {
    type Output = SearchResult;

    fn run(self, context: &JobContext) -> SearchResult {
        let Self(level, algorithm) = self;
        SearchResult(SearchRecording::new(&level, algorithm, &context.cancel).map(|recording| {
            let route = recording.route.as_ref().and_then(|route| level.replay_win(&route.stops));
            RecordedSearch { route: route.unwrap_or_default(), recording }
        }))
    }
}

/// Starts a side's search again whenever the level or that side's algorithm has changed.
fn run_searches(level: Single<Ref<LabLevel>>, sides: Query<(Entity, Ref<LabSide>)>, mut commands: Commands) {
    for (side, algorithm) in sides.iter().filter(|(_, chosen)| level.is_changed() || chosen.is_changed()) {
        let job = Job::new(JobPriority::for_search(&level.0), RecordSearch(level.0.clone(), algorithm.0));
        commands.entity(side).remove::<SearchResult>().insert(job);
    }
}

/// Shows the level on both boards, and tells them from which cells something can be dragged.
fn update_lab_boards(
    level: Single<&LabLevel, Changed<LabLevel>>,
    mut boards: Query<(&mut BoardScene, &mut DragMode), With<LabSide>>,
) {
    let start = level.0.start();
    for (mut scene, mut drag_mode) in &mut boards {
        scene.set_if_neq(BoardScene::from_blueprint(level.0.blueprint()));
        *drag_mode = DragMode::MoveFrom(start.companions().chain([start.cell, level.0.goal()]).collect());
    }
}
