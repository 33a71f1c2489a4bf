//! The solver lab: two real searches of one board, replayed side by side.

mod methods;
mod panel;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::board::{BoardView, CellPointer, Drag, Gesture, Scene};
use crate::game::input::{Action, Command};
use crate::game::nav::Screen;
use crate::game::platform::{Pending, Phase, Workers, frame_seconds};
use crate::game::ui::Layer;
use crate::puzzle::{Blueprint, Endpoint, Level, Move, Piece};
use crate::solver::{Algorithm, NotApplicable, Recording};

/// The board that the lab opens on from the title.
pub(super) const PRACTICE_GROUND: &str = "
    ......##......
    .##...##..##..
    .##.......##..
    ....####......
    .S..####..###.
    ....####..#G..
    .##.......###.
    .##...##......
    ......##..##..";

/// The longer search plays in about this many seconds, unless it is very short.
const SECONDS_TO_PLAY: f64 = 9.0;

pub(super) fn plugin(app: &mut App) {
    let in_lab = || in_state(Screen::Lab);
    app.add_observer(open)
        .add_systems(OnEnter(Screen::Lab), spawn_boards)
        .add_systems(OnExit(Screen::Lab), |mut lab: ResMut<Lab>| lab.runs = [None, None])
        .add_systems(Update, obey.in_set(Phase::Act).run_if(in_lab()))
        .add_systems(Update, record_searches.in_set(Phase::Solve).run_if(in_lab()))
        .add_systems(Update, (run_clock, show_level).in_set(Phase::Show).run_if(in_lab()))
        .add_systems(EguiPrimaryContextPass, panel::show.in_set(Layer::Screen).run_if(in_lab()));
}

/// Opens the lab on a level. Back leads to `home`.
#[derive(Event)]
pub(super) struct Study {
    pub level: Level,
    pub home: Screen,
}

struct Run {
    recording: Recording,
    route: Vec<Move>,
}

#[derive(Resource)]
struct Lab {
    level: Level,
    home: Screen,
    methods: [Algorithm; 2],
    /// `None` until it is started for the current level and method.
    runs: [Option<Pending<Result<Run, NotApplicable>>>; 2],
    /// The number of expansions that are shown.
    clock: f64,
    is_playing: bool,
    dragged: Option<Endpoint>,
}

/// The left board is 0 and the right one 1.
#[derive(Component)]
struct Side(usize);

impl Lab {
    fn run(&self, side: usize) -> Option<&Result<Run, NotApplicable>> {
        self.runs[side].as_ref()?.get()
    }

    fn end(&self) -> f64 {
        (0..2)
            .filter_map(|side| self.run(side)?.as_ref().ok())
            .map(|run| run.recording.solution.expanded)
            .max()
            .unwrap_or(0) as f64
    }

    /// A change that would spoil the level, such as a start on a wall, is passed over.
    fn edit(&mut self, edit: impl FnOnce(&mut Blueprint)) {
        if let Some(level) = self.level.edited(edit).ok().filter(|level| *level != self.level) {
            (self.level, self.runs) = (level, [None, None]);
            // Someone who has watched to the end wants to see the new end as they drag.
            self.clock = if self.is_playing { 0.0 } else { f64::INFINITY };
        }
    }

    fn choose(&mut self, side: usize, method: Algorithm) {
        (self.methods[side], self.runs[side], self.clock, self.is_playing) = (method, None, 0.0, true);
    }
}

fn open(study: On<Study>, mut commands: Commands) {
    let methods = match study.level.pieces() {
        [Piece::Castle] if study.level.is_plain() => [Algorithm::Bfs, Algorithm::AStar],
        [Piece::Wizard] => [Algorithm::ZeroOne, Algorithm::Dijkstra],
        _ => [Algorithm::Dijkstra, Algorithm::AStar],
    };
    let (level, home) = (study.level.clone(), study.home);
    commands.insert_resource(Lab {
        level,
        home,
        methods,
        runs: [None, None],
        clock: 0.0,
        is_playing: true,
        dragged: None,
    });
    commands.set_state(Screen::Lab);
}

fn spawn_boards(lab: Res<Lab>, mut commands: Commands) {
    commands.spawn_batch([0, 1].map(|side| {
        (BoardView, Scene::of_plan(lab.level.blueprint()), Side(side), DespawnOnExit(Screen::Lab))
    }));
}

fn obey(mut actions: MessageReader<Action>, mut lab: ResMut<Lab>, mut commands: Commands) {
    for &action in actions.read() {
        let (end, now) = (lab.end(), lab.clock.min(lab.end()).floor());
        match action {
            Action::Command(Command::Back) => commands.set_state(lab.home),
            Action::Command(Command::PlayPause) => {
                (lab.clock, lab.is_playing) = (if now >= end { 0.0 } else { now }, !lab.is_playing)
            }
            Action::Command(Command::StepOn) => (lab.clock, lab.is_playing) = (now + 1.0, false),
            Action::Command(Command::StepBack) => (lab.clock, lab.is_playing) = ((now - 1.0).max(0.0), false),
            Action::Command(Command::ToStart) => (lab.clock, lab.is_playing) = (0.0, false),
            Action::Command(_) => {}
            Action::Pointer(CellPointer { gesture, cell, .. }) => match (gesture, lab.dragged) {
                (Gesture::Press, _) => {
                    lab.dragged = lab.level.blueprint().endpoint_at(cell);
                }
                (Gesture::Drag { .. }, Some(which)) => lab.edit(|plan| plan.set_endpoint(which, cell)),
                (Gesture::Drag { .. }, None) => {}
                (Gesture::Release { .. } | Gesture::Cancel, _) => lab.dragged = None,
            },
        }
    }
}

fn record_searches(mut lab: ResMut<Lab>, workers: Res<Workers>) {
    let Lab { level, methods, runs, .. } = &mut *lab;
    for (run, method) in runs.iter_mut().zip(*methods) {
        run.get_or_insert_with(|| {
            workers.search(level, move |level, cancel| {
                let recording = Recording::new(level, method, cancel)?;
                let route =
                    recording.solution.route.as_ref().and_then(|route| level.replay_win(&route.cells[1..]));
                Ok(Run { route: route.unwrap_or_default(), recording })
            })
        });
    }
}

fn run_clock(mut lab: ResMut<Lab>, time: Res<Time>, mut redraw: MessageWriter<RequestRedraw>) {
    if lab.is_playing && lab.run(0).is_some() && lab.run(1).is_some() {
        let end = lab.end();
        lab.clock = (lab.clock + (end / SECONDS_TO_PLAY).max(6.0) * f64::from(frame_seconds(&time))).min(end);
        lab.is_playing = lab.clock < end;
        redraw.write(RequestRedraw);
    }
}

fn show_level(lab: Res<Lab>, mut views: Query<(&mut Scene, &mut Drag)>) {
    for (mut scene, mut drag) in &mut views {
        scene.set_if_neq(Scene::of_plan(lab.level.blueprint()));
        *drag = Drag::Moves([lab.level.start().cell, lab.level.goal()]);
    }
}
