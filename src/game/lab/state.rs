//! The lab's entities: the level that is studied, and a board for each search of it.

use bevy::prelude::*;

use crate::game::board::{BoardScene, BoardView, DragMode};
use crate::game::nav::{OpenLab, Screen};
use crate::game::platform::{Job, JobPriority, Phase};
use crate::puzzle::{Level, Move, Piece};
use crate::solver::{Algorithm, CancelToken, NotApplicable, SearchRecording};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_lab)
        .add_systems(Update, (start_searches.in_set(Phase::Solve), update_lab_boards.in_set(Phase::Show)));
}

#[derive(Component)]
pub(super) struct LabState {
    pub level: Level,
}

#[derive(Component, Clone, Copy)]
pub(super) struct LabPlayback {
    /// The number of expansions that are shown.
    pub expansions: f64,
    pub is_playing: bool,
}

impl LabPlayback {
    pub const FROM_THE_START: Self = Self { expansions: 0.0, is_playing: true };

    pub const fn paused_at(clock: f64) -> Self {
        Self { expansions: clock, is_playing: false }
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum LabSide {
    Left,
    Right,
}

#[derive(Component, Clone, Copy)]
pub(super) struct LabAlgorithm(pub Algorithm);

/// How a side's search went. A side without this is still searching.
#[derive(Component)]
pub(super) struct LabSearchResult(pub Result<RecordedSearch, NotApplicable>);

pub(super) struct RecordedSearch {
    pub recording: SearchRecording,
    pub route: Vec<Move>,
}

/// The expansions of the longer search.
pub(super) fn max_expansions<'a>(runs: impl IntoIterator<Item = &'a LabSearchResult>) -> f64 {
    let searches = runs.into_iter().filter_map(|run| run.0.as_ref().ok());
    searches.map(|search| search.recording.solution.expanded).max().unwrap_or(0) as f64
}

fn open_lab(study: On<OpenLab>, mut commands: Commands) {
    let level = study.0.clone();
    let methods = match level.pieces() {
        _ if level.has_companions() => [Algorithm::Dijkstra, Algorithm::Auto],
        [Piece::Castle] if level.is_plain() => [Algorithm::Bfs, Algorithm::AStar],
        [Piece::Wizard] => [Algorithm::ZeroOne, Algorithm::Dijkstra],
        _ => [Algorithm::Dijkstra, Algorithm::AStar],
    };
    for (side, method) in [LabSide::Left, LabSide::Right].into_iter().zip(methods) {
        let board = (BoardView, BoardScene::from_blueprint(level.blueprint()));
        commands.spawn((Name::new("Search"), side, LabAlgorithm(method), board, DespawnOnExit(Screen::Lab)));
    }
    commands.spawn((
        Name::new("Lab"),
        LabState { level },
        LabPlayback::FROM_THE_START,
        DespawnOnExit(Screen::Lab),
    ));
    commands.set_state(Screen::Lab);
}

fn start_searches(
    lab: Single<Ref<LabState>>,
    sides: Query<(Entity, Ref<LabAlgorithm>)>,
    mut commands: Commands,
) {
    for (side, method) in sides.iter().filter(|(_, method)| lab.is_changed() || method.is_changed()) {
        let (level, LabAlgorithm(method)) = (lab.level.clone(), *method);
        let job = Job::from_closure(JobPriority::for_search(&level), move |cancel| {
            LabSearchResult(record_search(&level, method, cancel))
        });
        commands.entity(side).remove::<LabSearchResult>().insert(job);
    }
}

fn record_search(
    level: &Level,
    method: Algorithm,
    cancel: &CancelToken,
) -> Result<RecordedSearch, NotApplicable> {
    let recording = SearchRecording::new(level, method, cancel)?;
    let route = recording.solution.route.as_ref().and_then(|route| level.replay_win(&route.stops));
    Ok(RecordedSearch { route: route.unwrap_or_default(), recording })
}

fn update_lab_boards(
    lab: Single<&LabState, Changed<LabState>>,
    mut boards: Query<(&mut BoardScene, &mut DragMode), With<LabSide>>,
) {
    for (mut scene, mut drag) in &mut boards {
        scene.set_if_neq(BoardScene::from_blueprint(lab.level.blueprint()));
        let start = lab.level.start();
        *drag = DragMode::MoveFrom(start.companions().chain([start.cell, lab.level.goal()]).collect());
    }
}
