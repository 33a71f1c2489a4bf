//! The ways out of a review: back into the level, on to another, or out with its result.

use bevy::prelude::*;

use super::debrief::Debrief;
use crate::game::input::{Command, OnwardCommand};
use crate::game::library::{Library, Source, Tally, date};
use crate::game::nav::{Edit, Milestone, Open, Screen, StartLevel};
use crate::game::platform::{Almanac, Clipboard, Storage};
use crate::game::round::{AidTaken, FromStore, LevelWon, PreviousBest, Round, TakeTurn};
use crate::game::ui::Notice;
use crate::puzzle::{Attempt, Stars};
use crate::store::{Aid, Change, SavedAttempt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(retry).add_observer(copy_result).add_observer(look_for_milestone);
}

/// The command that leads on from a finished level.
pub(super) fn onward_from(source: &Source) -> Command {
    match source {
        Source::Playtest => Command::KeepRoute,
        Source::Daily(_) => Command::CopyResult,
        Source::Campaign(_)
        | Source::File(_)
        | Source::Unstored { .. }
        | Source::Shared
        | Source::Endless => Command::NextLevel,
    }
}

/// What a win has led to. It waits on the level in play until the player leaves that.
#[derive(Component)]
pub(super) struct Reached(pub Milestone);

/// Plays the level again, with so many moves kept.
#[derive(Event)]
struct Retry(usize);

#[derive(Event)]
struct CopyResult;

/// The ending comes with the last level, and with the win that leaves no level unfinished.
fn look_for_milestone(_: On<LevelWon>, round: Single<Round>, library: Library, mut commands: Commands) {
    let Some((pack, _)) = library.find(round.source).filter(|(pack, _)| pack.chapter.is_some()) else {
        return;
    };
    let completes = |tally: Tally| round.best.is_none() && tally.unfinished == 0;
    let is_ending = library.after(round.source).is_none() || completes(Tally::of(library.campaign()));
    if is_ending || completes(Tally::of(library.entries(pack))) {
        commands.entity(round.entity).insert(Reached(Milestone { chapter: pack.place, is_ending }));
    }
}

fn obey(
    command: On<OnwardCommand>,
    debrief: Single<Debrief>,
    round: Single<Round>,
    milestone: Option<Single<&Reached>>,
    library: Library,
    mut commands: Commands,
) {
    let home = Screen::home_of(round.source);
    let is_offered = |command| onward_from(round.source) == command;
    match *command {
        // Whichever way the player leaves, the end of a chapter is not passed over.
        OnwardCommand::Back | OnwardCommand::NextLevel if let Some(milestone) = &milestone => {
            commands.trigger(milestone.0.clone())
        }
        OnwardCommand::Back => commands.set_state(home),
        OnwardCommand::Retry => commands.trigger(Retry(0)),
        OnwardCommand::RetryFromMove => {
            if let Some(keep) = debrief.chosen_move() {
                commands.trigger(Retry(keep));
            }
        }
        OnwardCommand::NextLevel if is_offered(Command::NextLevel) => {
            if *round.source == Source::Endless {
                commands.trigger(Open::Endless);
            } else if let Some(next) = library.after(round.source).and_then(StartLevel::of_entry) {
                commands.trigger(next);
            } else {
                commands.set_state(home);
            }
        }
        OnwardCommand::KeepRoute if is_offered(Command::KeepRoute) => {
            commands.trigger(Edit::KeepRoute(round.attempt.stops()))
        }
        OnwardCommand::CopyResult if is_offered(Command::CopyResult) => commands.trigger(CopyResult),
        OnwardCommand::NextLevel | OnwardCommand::KeepRoute | OnwardCommand::CopyResult => {}
    }
}

fn retry(
    retry: On<Retry>,
    debrief: Single<Debrief>,
    round: Single<Round>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (level, keep) = (round.level(), retry.0);
    if round.is_from_store
        && let Some(bookmark) = round.source.bookmark(level, None)
    {
        storage.record(Change::Bookmark(bookmark));
    }
    // Behind a stored best there may be an attempt under way. It stays one undo away.
    let under_way = storage.progress().attempt(round.fingerprint).filter(|_| round.is_from_store);
    let mut attempt =
        under_way.map_or_else(|| Attempt::new(level.clone()), |saved| saved.resume(level.clone()));
    attempt.rewind_to(0);
    for &step in &round.attempt.route()[..keep] {
        attempt.play(vec![step]);
    }
    let aid_in_kept_moves = if keep > 0 { round.aid() } else { Aid::None };
    let aid = AidTaken(under_way.map_or(Aid::None, SavedAttempt::aid).max(aid_in_kept_moves));
    let score = round.attempt.score();
    let best = PreviousBest(round.best.map_or(score, |best| score.min(best.0)));
    commands.entity(round.entity).insert((aid, best)).remove::<FromStore>();
    commands.entity(debrief.entity).despawn();
    commands.trigger(TakeTurn::Replace(Box::new(attempt)));
    commands.set_state(Screen::Play);
}

/// The daily's result, to show others. It has no direction or cell in it.
fn copy_result(
    _: On<CopyResult>,
    round: Single<Round>,
    storage: Res<Storage>,
    almanac: Res<Almanac>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let (&Source::Daily(day), Some(par)) = (round.source, round.par()) else { return };
    let score = round.attempt.score();
    let earned = Stars::earned(score, par).count();
    let stars = "★".repeat(earned) + &"☆".repeat(Stars::Three.count() - earned);
    let standing = if score == par { "par".to_owned() } else { format!("{} over par", score - par) };
    let hints = if round.is_aided() { "with help" } else { "no hints" };
    let streak = almanac.today().streak(&storage.progress().daily);
    clipboard.write(format!(
        "Castle on the Grid, daily {}\n{stars} {standing}, {hints}\nStreak: {streak}",
        date(day)
    ));
    commands.trigger(Notice::toast("Result copied. It gives nothing of the route away."));
}
