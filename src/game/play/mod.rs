//! Playing a level.

mod controls;
mod hints;
mod marks;
mod panel;
mod session;

use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiPrimaryContextPass;

use crate::format::share;
use crate::game::board::{BoardView, Burst, GridCell, Scene, Tracking};
use crate::game::editor::Intent;
use crate::game::input::{Action, Command};
use crate::game::lab::Study;
use crate::game::library::{Entry, Library, Playable, Source};
use crate::game::menus::{Spoil, Spoiler};
use crate::game::nav::Screen;
use crate::game::platform::{Clipboard, Phase, Preferences, Storage, Workers, frame_seconds};
use crate::game::sound::Sound;
use crate::game::ui::{Layer, Notices};
use crate::puzzle::{Attempt, Cell, Level};
use crate::store::{Amendment, Best, Change};
pub(super) use session::Session;

/// How long the winning move stays on the board before the result.
const SECONDS_OF_TRIUMPH: f32 = 0.8;

pub(super) fn plugin(app: &mut App) {
    let in_play = || in_state(Screen::Play);
    app.add_observer(start)
        .add_systems(OnEnter(Screen::Play), spawn_board)
        .add_systems(
            Update,
            (
                controls::act.run_if(in_play()),
                go_elsewhere.run_if(in_play().or_else(in_state(Screen::Review))),
            )
                .in_set(Phase::Act),
        )
        .add_systems(Update, follow_position.in_set(Phase::Solve).run_if(resource_exists::<Session>))
        .add_systems(Update, (show_position, finish).in_set(Phase::Show).run_if(in_play()))
        .add_systems(EguiPrimaryContextPass, panel::show.in_set(Layer::Screen).run_if(in_play()));
}

/// Begins to play a level, or goes on with the attempt that was left in it.
#[derive(Event, Clone)]
pub(super) struct Start {
    level: Level,
    source: Source,
    challenge: Option<Vec<Cell>>,
    notes: Vec<String>,
    /// Opens the review of the stored best instead.
    is_review: bool,
}

impl Start {
    pub fn of(playable: &Playable, source: Source) -> Self {
        Self {
            challenge: playable.challenge.clone(),
            notes: playable.notes.clone(),
            source,
            ..Self::playtest(playable.level.clone())
        }
    }

    pub fn of_entry(entry: &Entry) -> Option<Self> {
        entry.playable().map(|playable| Self::of(playable, entry.source.clone()))
    }

    pub fn playtest(level: Level) -> Self {
        Self { level, source: Source::Playtest, challenge: None, notes: Vec::new(), is_review: false }
    }

    pub fn reviewing_best(self) -> Self {
        Self { is_review: true, ..self }
    }
}

fn start(
    event: On<Start>,
    mut storage: ResMut<Storage>,
    workers: Res<Workers>,
    mut library: ResMut<Library>,
    mut notices: ResMut<Notices>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    let Start { level, source, challenge, notes, is_review } = event.event().clone();
    let mut session = Session::new(level.clone(), source.clone(), &workers);
    session.challenge = challenge.as_deref().and_then(|stops| level.replay_win(stops));
    library.shown = library.find(&source).map_or(library.shown, |(pack, _)| pack);
    if !notes.is_empty() {
        notices.toast(notes.join(" "));
    }

    let best =
        storage.progress().best(&level, &session.fingerprint).filter(|_| source != Source::Playtest).cloned();
    session.best = best.as_ref().map(|best| best.score);
    if let Some((best, moves)) =
        best.filter(|_| is_review).and_then(|best| best.replay(&level).map(|moves| (best, moves)))
    {
        let mut attempt = Attempt::new(level);
        moves.into_iter().for_each(|step| attempt.play(vec![step]));
        session.resume(attempt, !best.unaided);
        session.is_from_store = true;
        screen.set(Screen::Review);
    } else {
        if let Some(bookmark) = source.bookmark(&level, challenge.as_deref()) {
            if let Some(saved) = storage.progress().attempt(&session.fingerprint) {
                session.resume(saved.resume(level), saved.aided);
            }
            storage.record(Change::Bookmark(bookmark));
        }
        screen.set(Screen::Play);
    }
    commands.insert_resource(session);
}

fn spawn_board(session: Res<Session>, mut commands: Commands) {
    commands.spawn((
        BoardView,
        Scene::of_plan(session.attempt().level().blueprint()),
        Tracking::default(),
        DespawnOnExit(Screen::Play),
    ));
}

/// The commands that play and its review share.
fn go_elsewhere(
    mut actions: MessageReader<Action>,
    session: Res<Session>,
    state: Res<State<Screen>>,
    mut screen: ResMut<NextState<Screen>>,
    mut clipboard: Clipboard,
    mut notices: ResMut<Notices>,
    mut commands: Commands,
) {
    let (level, is_playtest) = (session.attempt().level(), session.source == Source::Playtest);
    let spoil = |by| Spoil { level: level.clone(), par: session.par(), by };
    for command in actions.read().filter_map(Action::command) {
        match command {
            Command::Back if *state == Screen::Review => screen.set(session.source.home()),
            Command::Playtest | Command::EditCopy if is_playtest => screen.set(Screen::Editor),
            Command::EditCopy => {
                commands.trigger(spoil(Spoiler::Editor(Intent::EditCopy(level.blueprint().clone()))))
            }
            Command::OpenLab if is_playtest => {
                commands.trigger(Study { level: level.clone(), home: **state })
            }
            Command::OpenLab => commands.trigger(spoil(Spoiler::Lab { home: **state })),
            Command::Share if session.attempt().is_won() => {
                clipboard.write(share::encode(level, Some(&session.attempt().stops())));
                notices.toast(
                    "Share code copied, with your score to beat. Your route stays hidden until they finish.",
                );
            }
            Command::Share => {
                clipboard.write(share::encode(level, None));
                notices.toast("Share code copied. Paste it on the title screen to play.");
            }
            _ => {}
        }
    }
}

/// The solver as a system: after each change it refreshes what can be clicked and what is advised.
/// It also stores the attempt, so that a kill at any moment loses nothing.
fn follow_position(mut session: ResMut<Session>, workers: Res<Workers>, mut storage: ResMut<Storage>) {
    if session.take_unsaved() && session.source != Source::Playtest {
        if session.has_shown_route() {
            storage.note_route_seen(&session.fingerprint);
        }
        session.is_aided |= storage.progress().has_seen_route(&session.fingerprint);
        let (attempt, is_aided) = (session.attempt(), session.is_aided);
        if !attempt.is_won() {
            storage
                .record(Change::Attempt(session.fingerprint.clone(), Amendment::new(attempt, 0, is_aided)));
        } else {
            for change in storage.progress().win(attempt.level(), Best::new(attempt.route(), !is_aided)) {
                storage.record(change);
            }
            storage.record(Change::AttemptEnded(session.fingerprint.clone()));
            if let Source::Daily(day) = session.source {
                storage.record(Change::SolvedDaily(day));
            }
        }
    }
    session.refresh(&workers);
}

fn show_position(session: Res<Session>, mut board: Single<(&mut Scene, &mut Tracking)>) {
    board.0.set_if_neq(Scene::at(session.attempt().level(), session.attempt().position()));
    board.1.cell = session.aim;
}

fn finish(
    mut session: ResMut<Session>,
    preferences: Res<Preferences>,
    time: Res<Time>,
    mut screen: ResMut<NextState<Screen>>,
    mut cues: MessageWriter<Sound>,
    board: Single<Entity, With<BoardView>>,
    mut commands: Commands,
    mut redraw: MessageWriter<RequestRedraw>,
) {
    let Some(par) = session.par().filter(|_| session.attempt().is_won()) else { return };
    if session.seconds_won.is_none() {
        let (sound, burst) = if session.attempt().score() == par {
            (Sound::Par, Burst::Par)
        } else {
            (Sound::Finish, Burst::Finish)
        };
        cues.write(sound);
        commands.spawn((burst, GridCell(session.attempt().level().goal()), ChildOf(*board)));
    }
    let seconds = session.seconds_won.get_or_insert(0.0);
    *seconds += frame_seconds(&time);
    if *seconds >= SECONDS_OF_TRIUMPH * preferences.animation.stretch()
        && matches!(*screen, NextState::Unchanged)
    {
        screen.set(Screen::Review);
    }
    redraw.write(RequestRedraw);
}
