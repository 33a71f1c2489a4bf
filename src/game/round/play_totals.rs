//! Counts the attempts, the time and the hints of each level, so that a reply can tell the level's designer.
//!
//! For these totals, an attempt is a start or a restart in which the player then makes a move. A level that
//! has progress from before the game kept totals gets none, because a part of a total would mislead.

use std::time::Duration;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::saving::HintTaken;
use super::state::{CurrentAttempt, Round};
use super::turns::TakeTurn;
use crate::format::share::PlayTotals;
use crate::game::nav::{Quit, Screen};
use crate::game::platform::{DateAndSeeds, LastInput, Phase, Storage};
use crate::puzzle::Fingerprint;
use crate::store::{ProgressChange, RunId};

/// How long the time still counts after the last input. A player may think for a while without touching
/// anything.
const MAX_THINKING_TIME: Duration = Duration::from_secs(120);
/// The time is saved whenever this much has been counted, so a crash loses little of it.
const MAX_UNSAVED_TIME: Duration = Duration::from_secs(30);

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<PlayTimer>()
        .add_observer(start_counting)
        .add_observer(count_attempt)
        .add_observer(count_hint)
        .add_observer(|_: On<Quit>, mut recorder: TotalsRecorder| recorder.save_time())
        .add_systems(Update, count_time.in_set(Phase::Show));
}

/// Whether the current attempt is in the totals yet. A round has this only if its level is counted.
#[derive(Component, Clone, Copy, PartialEq)]
enum AttemptState {
    /// The next move begins an attempt.
    NotBegun,
    /// The next move begins an attempt, unless the restart is undone first.
    Restarted,
    Counted,
}

/// Measures the time played. It works with the frames that run anyway, and never asks for one.
#[derive(Resource, Default)]
struct PlayTimer {
    /// The level that was being played in the last frame.
    level: Option<Fingerprint>,
    /// The time played on that level that is not saved yet.
    unsaved: Duration,
    /// How much of the time after the last frame still counts if there is no more input.
    thinking_time_left: Duration,
    /// It is chosen when it is first needed.
    run: Option<RunId>,
}

/// The system parameters that are needed to add to a level's totals.
#[derive(SystemParam)]
struct TotalsRecorder<'w> {
    timer: ResMut<'w, PlayTimer>,
    seeds: ResMut<'w, DateAndSeeds>,
    storage: ResMut<'w, Storage>,
}

impl TotalsRecorder<'_> {
    fn add(&mut self, level: &Fingerprint, amount: PlayTotals) {
        let run = *self.timer.run.get_or_insert_with(|| RunId(self.seeds.next_seed() as u32));
        let addition = self.storage.progress().played.next_addition(run, amount);
        self.storage.record(ProgressChange::Played(level.clone(), addition));
    }

    /// Saves the time that has been counted, rounded to whole seconds.
    fn save_time(&mut self) {
        let seconds = std::mem::take(&mut self.timer.unsaved).as_secs_f32().round() as u32;
        if let Some(level) = self.timer.level.clone().filter(|_| seconds > 0) {
            self.add(&level, PlayTotals { seconds, ..default() });
        }
    }
}

/// Decides whether the level of a new round is counted, and records that it has been opened.
fn start_counting(
    add: On<Add, CurrentAttempt>,
    rounds: Query<Round>,
    mut recorder: TotalsRecorder,
    mut commands: Commands,
) {
    let Some(round) = rounds.get(add.entity).ok().filter(|round| round.can_be_in_reply()) else { return };
    let (level, fingerprint, progress) = (round.level(), &round.fingerprint.0, recorder.storage.progress());
    let is_resumed = progress.is_in_progress(level, fingerprint);
    if progress.played.totals(fingerprint).is_none() {
        if progress.best(level, fingerprint).is_some() || progress.attempt(fingerprint).is_some() {
            return;
        }
        recorder.add(fingerprint, PlayTotals::default());
    }
    commands.entity(add.entity).insert(if is_resumed {
        AttemptState::Counted
    } else {
        AttemptState::NotBegun
    });
}

fn count_attempt(
    turn: On<TakeTurn>,
    round: Single<(Round, &mut AttemptState)>,
    mut recorder: TotalsRecorder,
) {
    let (round, mut count) = round.into_inner();
    match (turn.event(), *count) {
        (
            TakeTurn::Play(_) | TakeTurn::Slide { .. } | TakeTurn::GoTo(_),
            AttemptState::NotBegun | AttemptState::Restarted,
        ) => {
            recorder.add(round.fingerprint, PlayTotals { attempts: 1, ..default() });
            *count = AttemptState::Counted;
        }
        (TakeTurn::Restart | TakeTurn::RewindTo(0), AttemptState::Counted) => {
            *count = AttemptState::Restarted
        }
        (TakeTurn::Undo, AttemptState::Restarted) => *count = AttemptState::Counted,
        (TakeTurn::Replace(_), _) => *count = AttemptState::NotBegun,
        _ => {}
    }
}

fn count_hint(hint: On<HintTaken>, round: Single<Round, With<AttemptState>>, mut recorder: TotalsRecorder) {
    if hint.is_new {
        recorder.add(round.fingerprint, PlayTotals { hints: 1, ..default() });
    }
}

/// Counts the time since the last frame, if a level was being played then. It is being played while it is not
/// won, the play screen is open, and the window has the focus.
fn count_time(
    round: Option<Single<Round, With<AttemptState>>>,
    screen: Res<State<Screen>>,
    window: Single<&Window>,
    time: Res<Time<Real>>,
    last_input: Res<LastInput>,
    mut recorder: TotalsRecorder,
) {
    let round = round.filter(|round| *screen == Screen::Play && window.focused && !round.attempt.is_won());
    let level = round.as_ref().map(|round| &round.fingerprint.0);
    let timer = &mut *recorder.timer;
    timer.unsaved += time.delta().min(timer.thinking_time_left);
    timer.thinking_time_left = (last_input.0 + MAX_THINKING_TIME).saturating_sub(time.elapsed());
    if timer.level.as_ref() != level || timer.unsaved >= MAX_UNSAVED_TIME {
        recorder.save_time();
        recorder.timer.level = level.cloned();
    }
}
