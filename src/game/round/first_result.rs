//! Records a level's first result, which is its first win. In Endless, a restart or a skip is a result too.
//!
//! The result goes into the history, and in Endless it also changes the player's rating. Later wins can
//! improve the best score, but change neither of those.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::Round;
use super::turns::{LevelWon, TakeTurn};
use crate::game::library::LevelSource;
use crate::game::nav::OpenEndlessPuzzle;
use crate::game::platform::{DateAndSeeds, Storage};
use crate::game::ui::Notice;
use crate::store::{Outcome, ProgressChange, PuzzleOrigin, PuzzleResult, RatingChange};

/// A level with more cells than this gets no result, because the history stores each level whole.
const MAX_CELLS: usize = 64 * 64;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(record_win).add_observer(record_restart).add_observer(skip_puzzle);
}

/// The change that the latest win made to the rating. The level in play has it only if that win was rated.
#[derive(Component)]
pub struct RatedWin(pub RatingChange);

/// A request that gives up the current puzzle of Endless, and opens the next puzzle.
#[derive(Event)]
pub struct SkipPuzzle;

fn record_win(_: On<LevelWon>, mut recorder: ResultRecorder, mut commands: Commands) {
    let round = &recorder.round;
    let mut entity = commands.entity(round.entity);
    entity.remove::<RatedWin>();
    let outcome = match round.par().map(|par| round.attempt.score() - par) {
        None => return,
        Some(0) if round.has_had_help() => Outcome::ParWithHelp,
        Some(0) => Outcome::Par,
        Some(over) => Outcome::OverPar(over),
    };
    if let Some(change) = recorder.record(outcome) {
        entity.insert(RatedWin(change));
    }
}

/// Marks the level in play from a restart until the next Undo.
#[derive(Component)]
struct JustRestarted;

/// Ends the first attempt at an endless puzzle when the player makes a move after a restart. Until that move,
/// a restart by mistake can be undone.
fn record_restart(
    turn: On<TakeTurn>,
    restarted: Query<(), With<JustRestarted>>,
    mut recorder: ResultRecorder,
    mut commands: Commands,
) {
    let entity = recorder.round.entity;
    match turn.event() {
        // Without any earlier move there is nothing to begin again.
        TakeTurn::Restart if recorder.round.attempt.can_undo() => {
            _ = commands.entity(entity).insert(JustRestarted)
        }
        TakeTurn::Undo | TakeTurn::Replace(_) => _ = commands.entity(entity).remove::<JustRestarted>(),
        TakeTurn::Play(_) | TakeTurn::Slide { .. } if restarted.contains(entity) && recorder.is_rated() => {
            let Some(RatingChange { before, after, .. }) = recorder.record(Outcome::Restarted) else {
                return;
            };
            let text =
                format!("Your first attempt is over. Rating {before} → {after}. You can still solve it.");
            commands.trigger(Notice::toast(text));
        }
        _ => {}
    }
}

fn skip_puzzle(_: On<SkipPuzzle>, mut recorder: ResultRecorder, mut commands: Commands) {
    if *recorder.round.source != LevelSource::Endless || recorder.round.attempt.is_won() {
        return;
    }
    if recorder.is_rated() {
        recorder.record(Outcome::Skipped);
    }
    recorder.storage.record(ProgressChange::AttemptEnded(recorder.round.fingerprint.0.clone()));
    commands.trigger(OpenEndlessPuzzle);
}

/// The system parameters that are needed to record a result.
#[derive(SystemParam)]
struct ResultRecorder<'w, 's> {
    round: Single<'w, 's, Round>,
    storage: ResMut<'w, Storage>,
    dates: Res<'w, DateAndSeeds>,
}

impl ResultRecorder<'_, '_> {
    /// Returns whether the next result of the level in play will change the rating.
    fn is_rated(&self) -> bool {
        self.round.is_rated(self.storage.progress())
    }

    /// Records `outcome` if it is the level's first. Returns the change to the rating, if there is one.
    fn record(&mut self, outcome: Outcome) -> Option<RatingChange> {
        let (round, progress, day) = (&self.round, self.storage.progress(), self.dates.today());
        let is_first =
            round.previous_best.is_none() && progress.history.result_of(round.fingerprint).is_none();
        let is_kept = is_first && round.level().size().area() <= MAX_CELLS;
        let origin = origin_of(round.source).filter(|_| is_kept || self.is_rated())?;
        let route =
            if round.attempt.is_won() && outcome != Outcome::Restarted { round.attempt.route() } else { &[] };
        let mut result = PuzzleResult::new(&progress.history, round.level(), day, origin, outcome, route);

        if self.is_rated() {
            let endless = progress.endless_after(outcome == Outcome::Par);
            result.rating =
                Some(RatingChange { day, before: progress.endless.rating, after: endless.rating });
            self.storage.record(ProgressChange::Endless(endless));
        }
        if let (PuzzleOrigin::Practice(original), Outcome::Par) = (&result.origin, outcome) {
            self.storage.record(ProgressChange::Practised(original.clone()));
        }
        let rating = result.rating;
        self.storage.record(ProgressChange::Result(result));
        rating
    }
}

/// Returns what the history says about a level from `source`, or `None` if nothing about it is stored.
fn origin_of(source: &LevelSource) -> Option<PuzzleOrigin> {
    use LevelSource::{
        Campaign, Daily, Endless, File, History, Playtest, Practice, Replies, Shared, Unstored,
    };
    Some(match source {
        Campaign(_) => PuzzleOrigin::Campaign,
        Endless => PuzzleOrigin::Endless,
        Daily(_) => PuzzleOrigin::Daily,
        Practice(original) => PuzzleOrigin::Practice(original.clone()),
        File(_) | Shared | Unstored(_) | History => PuzzleOrigin::Other,
        Playtest | Replies => return None,
    })
}
