//! The ways out of a review: back into the level, on to another, or out with its result.

use bevy::prelude::*;

use super::state::Debrief;
use crate::game::input::{Command, OnwardCommand};
use crate::game::library::{LevelSource, Library, StarCount, format_date};
use crate::game::nav::{GoBack, OpenEditor, OpenLevel, Screen, ShowMilestone, StartLevel};
use crate::game::platform::{Clipboard, DateAndSeeds, Storage};
use crate::game::round::{AidTaken, LevelWon, PreviousBest, ReviewingStoredBest, Round, TakeTurn};
use crate::game::ui::Notice;
use crate::puzzle::{Attempt, Stars};
use crate::store::{HelpUsed, ProgressChange, SavedAttempt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_exit_command)
        .add_observer(retry_level)
        .add_observer(copy_daily_result)
        .add_observer(detect_milestone);
}

/// The command that leads on from a finished level.
pub(super) fn continue_command(source: &LevelSource) -> Command {
    match source {
        LevelSource::Playtest => Command::KeepRoute,
        LevelSource::Daily(_) => Command::CopyResult,
        LevelSource::Campaign(_)
        | LevelSource::File(_)
        | LevelSource::Unstored { .. }
        | LevelSource::Shared
        | LevelSource::Endless => Command::NextLevel,
    }
}

/// What a win has led to. It waits on the level in play until the player leaves that.
#[derive(Component)]
pub(super) struct MilestoneReached(pub ShowMilestone);

/// Plays the level again, with so many moves kept.
#[derive(Event)]
struct RetryLevel(usize);

#[derive(Event)]
struct CopyDailyResult;

/// The ending comes with the last level, and with the win that leaves no level unfinished.
fn detect_milestone(_: On<LevelWon>, round: Single<Round>, library: Library, mut commands: Commands) {
    let Some((pack, _)) = library.find(round.source).filter(|(pack, _)| pack.chapter.is_some()) else {
        return;
    };
    let completes = |tally: StarCount| round.previous_best.is_none() && tally.unfinished == 0;
    let is_ending =
        library.next_level(round.source).is_none() || completes(StarCount::of(library.campaign_levels()));
    if is_ending || completes(StarCount::of(library.levels_of(pack))) {
        commands
            .entity(round.entity)
            .insert(MilestoneReached(ShowMilestone { chapter: pack.index, is_ending }));
    }
}

fn handle_exit_command(
    command: On<OnwardCommand>,
    debrief: Single<Debrief>,
    round: Single<Round>,
    milestone: Option<Single<&MilestoneReached>>,
    library: Library,
    mut commands: Commands,
) {
    let is_offered = |command| continue_command(round.source) == command;
    match *command {
        // Whichever way the player leaves, the end of a chapter is not passed over.
        OnwardCommand::Back | OnwardCommand::NextLevel if let Some(milestone) = &milestone => {
            commands.trigger(milestone.0.clone())
        }
        OnwardCommand::Back => commands.trigger(GoBack),
        OnwardCommand::Retry => commands.trigger(RetryLevel(0)),
        OnwardCommand::RetryFromMove => {
            if let Some(keep) = debrief.chosen_move() {
                commands.trigger(RetryLevel(keep));
            }
        }
        OnwardCommand::NextLevel if is_offered(Command::NextLevel) => {
            if *round.source == LevelSource::Endless {
                commands.trigger(OpenLevel::Endless);
            } else if let Some(next) =
                library.next_level(round.source).and_then(StartLevel::from_library_level)
            {
                commands.trigger(next);
            } else {
                commands.trigger(GoBack);
            }
        }
        OnwardCommand::KeepRoute if is_offered(Command::KeepRoute) => {
            commands.trigger(OpenEditor::KeepRoute(round.attempt.stops()))
        }
        OnwardCommand::CopyResult if is_offered(Command::CopyResult) => commands.trigger(CopyDailyResult),
        OnwardCommand::NextLevel | OnwardCommand::KeepRoute | OnwardCommand::CopyResult => {}
    }
}

fn retry_level(
    retry: On<RetryLevel>,
    debrief: Single<Debrief>,
    round: Single<Round>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (level, keep) = (round.level(), retry.0);
    if round.is_reviewing_stored_best
        && let Some(bookmark) = round.source.bookmark(level, None)
    {
        storage.record(ProgressChange::Bookmark(bookmark));
    }
    // Behind a stored best there may be an attempt under way. It stays one undo away.
    let under_way = storage.progress().attempt(round.fingerprint).filter(|_| round.is_reviewing_stored_best);
    let mut attempt =
        under_way.map_or_else(|| Attempt::new(level.clone()), |saved| saved.resume(level.clone()));
    attempt.rewind_to(0);
    for &step in &round.attempt.route()[..keep] {
        attempt.play(vec![step]);
    }
    let aid_in_kept_moves = if keep > 0 { round.aid() } else { HelpUsed::None };
    let aid = AidTaken(under_way.map_or(HelpUsed::None, SavedAttempt::help_used).max(aid_in_kept_moves));
    let score = round.attempt.score();
    let best = PreviousBest(round.previous_best.map_or(score, |best| score.min(best.0)));
    commands.entity(round.entity).insert((aid, best)).remove::<ReviewingStoredBest>();
    commands.entity(debrief.entity).despawn();
    commands.trigger(TakeTurn::Replace(Box::new(attempt)));
    commands.set_state(Screen::Play);
}

/// The daily's result, to show others. It has no direction or cell in it.
fn copy_daily_result(
    _: On<CopyDailyResult>,
    round: Single<Round>,
    storage: Res<Storage>,
    almanac: Res<DateAndSeeds>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let (&LevelSource::Daily(day), Some(par)) = (round.source, round.par()) else { return };
    let score = round.attempt.score();
    let earned = Stars::earned(score, par).count();
    let stars = "★".repeat(earned) + &"☆".repeat(Stars::Three.count() - earned);
    let standing = if score == par { "par".to_owned() } else { format!("{} over par", score - par) };
    let hints = if round.is_aided() { "with help" } else { "no hints" };
    let streak = almanac.today().streak(&storage.progress().daily);
    clipboard.write(format!(
        "Castle on the Grid, daily {}\n{stars} {standing}, {hints}\nStreak: {streak}",
        format_date(day)
    ));
    commands.trigger(Notice::toast("Result copied. It gives nothing of the route away."));
}
