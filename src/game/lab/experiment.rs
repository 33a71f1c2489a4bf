//! The lab's entities: the level that is studied, and a board for each search of it.

use bevy::prelude::*;

use crate::game::board::{BoardView, Drag, Scene};
use crate::game::nav::{Screen, Study};
use crate::game::platform::{Job, Phase, Urgency};
use crate::puzzle::{Level, Move, Piece};
use crate::solver::{Algorithm, Cancel, NotApplicable, Recording};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open)
        .add_systems(Update, (record_searches.in_set(Phase::Solve), show_level.in_set(Phase::Show)));
}

#[derive(Component)]
pub(super) struct Lab {
    pub level: Level,
    pub home: Screen,
}

#[derive(Component, Clone, Copy)]
pub(super) struct Playback {
    /// The number of expansions that are shown.
    pub clock: f64,
    pub is_playing: bool,
}

impl Playback {
    pub const FROM_THE_START: Self = Self { clock: 0.0, is_playing: true };

    pub const fn paused_at(clock: f64) -> Self {
        Self { clock, is_playing: false }
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Side {
    Left,
    Right,
}

#[derive(Component, Clone, Copy)]
pub(super) struct Method(pub Algorithm);

/// How a side's search went. A side without this is still searching.
#[derive(Component)]
pub(super) struct Run(pub Result<Search, NotApplicable>);

pub(super) struct Search {
    pub recording: Recording,
    pub route: Vec<Move>,
}

/// The expansions of the longer search.
pub(super) fn longest<'a>(runs: impl IntoIterator<Item = &'a Run>) -> f64 {
    let searches = runs.into_iter().filter_map(|run| run.0.as_ref().ok());
    searches.map(|search| search.recording.solution.expanded).max().unwrap_or(0) as f64
}

fn open(study: On<Study>, mut commands: Commands) {
    let Study { level, home } = study.event().clone();
    let methods = match level.pieces() {
        _ if level.has_companions() => [Algorithm::Dijkstra, Algorithm::Auto],
        [Piece::Castle] if level.is_plain() => [Algorithm::Bfs, Algorithm::AStar],
        [Piece::Wizard] => [Algorithm::ZeroOne, Algorithm::Dijkstra],
        _ => [Algorithm::Dijkstra, Algorithm::AStar],
    };
    for (side, method) in [Side::Left, Side::Right].into_iter().zip(methods) {
        let board = (BoardView, Scene::of_plan(level.blueprint()));
        commands.spawn((Name::new("Search"), side, Method(method), board, DespawnOnExit(Screen::Lab)));
    }
    commands.spawn((
        Name::new("Lab"),
        Lab { level, home },
        Playback::FROM_THE_START,
        DespawnOnExit(Screen::Lab),
    ));
    commands.set_state(Screen::Lab);
}

fn record_searches(lab: Single<Ref<Lab>>, sides: Query<(Entity, Ref<Method>)>, mut commands: Commands) {
    for (side, method) in sides.iter().filter(|(_, method)| lab.is_changed() || method.is_changed()) {
        let (level, Method(method)) = (lab.level.clone(), *method);
        let job = Job::new(Urgency::of_search(&level), move |cancel| Run(search(&level, method, cancel)));
        commands.entity(side).remove::<Run>().insert(job);
    }
}

fn search(level: &Level, method: Algorithm, cancel: &Cancel) -> Result<Search, NotApplicable> {
    let recording = Recording::new(level, method, cancel)?;
    let route = recording.solution.route.as_ref().and_then(|route| level.replay_win(&route.stops));
    Ok(Search { route: route.unwrap_or_default(), recording })
}

fn show_level(lab: Single<&Lab, Changed<Lab>>, mut boards: Query<(&mut Scene, &mut Drag), With<Side>>) {
    for (mut scene, mut drag) in &mut boards {
        scene.set_if_neq(Scene::of_plan(lab.level.blueprint()));
        let start = lab.level.start();
        *drag = Drag::Moves(start.companions().chain([start.cell, lab.level.goal()]).collect());
    }
}
