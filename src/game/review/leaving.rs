//! The commands that act on the result of a win: retrying the level, going back, going to the next level,
//! giving the route of a playtest (a try-out of the editor's level) to the editor, and copying a daily
//! puzzle's result.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

use super::state::ReviewState;
use super::wording;
use crate::game::input::{Command, ResultCommand, UiActions};
use crate::game::library::{LevelSource, Library, StarCount};
use crate::game::nav::{
    GoBack, OpenEditor, OpenEndlessPuzzle, OpenPractice, Screen, ShowMilestone, StartLevel,
};
use crate::game::platform::{Clipboard, DateAndSeeds, Storage};
use crate::game::round::{
    AttemptHelp, LevelWon, PreviousBest, ReviewingStoredBest, Round, RoundItem, TakeTurn,
};
use crate::game::route_player::RoutePlayer;
use crate::game::ui::{Button, Notice};
use crate::puzzle::{Attempt, Move};
use crate::store::{HelpUsed, ProgressChange, SavedAttempt};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_result_command).add_observer(retry_level).add_observer(detect_milestone);
    app.add_observer(play_from_here);
}

/// Returns the command of the button that continues after a win, for a level that came from `source`.
fn continue_command(source: &LevelSource) -> Command {
    match source {
        LevelSource::Playtest => Command::KeepRoute,
        LevelSource::Daily(_) => Command::CopyResult,
        _ => Command::NextLevel,
    }
}

/// The end of a chapter or of the campaign that a win has reached.
///
/// It is a component of the level in play, and its screen opens when the player leaves the review.
#[derive(Component)]
struct MilestoneReached(ShowMilestone);

/// The system parameters that are needed to make the button that goes on after a win.
#[derive(SystemParam)]
pub(super) struct GoOnButton<'w, 's> {
    library: Library<'w, 's>,
    milestones: Query<'w, 's, &'static MilestoneReached>,
}

impl GoOnButton<'_, '_> {
    /// Returns the button that continues after a win.
    pub fn button<'a>(&self, actions: &'a UiActions, round: &RoundItem) -> Button<'a> {
        let command = continue_command(round.source);
        if command != Command::NextLevel {
            return actions.button(command);
        }
        let milestone = self.milestones.iter().next().map(|milestone| &milestone.0);
        let has_next = self.library.next_level(round.source).is_some();
        actions.button(command).label(wording::next_label(round.source, milestone, has_next))
    }
}

/// Plays the level again, beginning with these moves already made.
#[derive(Event)]
struct RetryLevel(Vec<Move>);

/// Plays the level again from the position that this board shows.
#[derive(Event)]
struct PlayFromHere(Entity);

/// Returns the button that plays on from the position of `player`, which is the route player of `board`.
pub(super) fn play_from_here_button<'a>(
    actions: &'a UiActions,
    board: Entity,
    player: &RoutePlayer,
) -> Button<'a> {
    player.play_from_here_button(move || actions.send(PlayFromHere(board)))
}

fn play_from_here(
    request: On<PlayFromHere>,
    review: Single<ReviewState>,
    round: Single<Round>,
    players: Query<&RoutePlayer>,
    mut commands: Commands,
) {
    let Some(player) = players.get(request.0).ok().filter(|player| !player.is_won()) else { return };
    let earlier_moves = review.comparison(&round).map(|comparison| comparison.shared_moves);
    commands.trigger(RetryLevel([earlier_moves.unwrap_or_default(), player.moves_so_far()].concat()));
}

/// Adds [`MilestoneReached`] if a win ends a chapter or the campaign.
///
/// A chapter ends when the last unfinished level of its main path is won. The campaign ends in the same way,
/// and also whenever the last level of its main path is won.
fn detect_milestone(_: On<LevelWon>, round: Single<Round>, library: Library, mut commands: Commands) {
    let found = library.find(round.source);
    let on_main_path =
        found.filter(|(pack, index)| pack.chapter.is_some() && *index < pack.main_path_length());
    let Some((pack, _)) = on_main_path else { return };
    let completes = |stars: StarCount| round.previous_best.is_none() && stars.unfinished == 0;
    let is_last_level = library.next_level(round.source).is_none();
    let is_ending = is_last_level || completes(StarCount::of(library.campaign_main_path()));
    if is_ending || completes(StarCount::of(library.main_path(pack))) {
        let milestone = ShowMilestone { chapter: pack.index, is_ending };
        commands.entity(round.entity).insert(MilestoneReached(milestone));
    }
}

fn handle_result_command(
    command: On<ResultCommand>,
    round: Single<Round>,
    milestone: Option<Single<&MilestoneReached>>,
    library: Library,
    mut commands: Commands,
) {
    use ResultCommand::{Back, CopyResult, KeepRoute, NextLevel, Retry, RetryFromMove};
    let next_level = || library.next_level(round.source).and_then(StartLevel::from_library_level);
    let is_offered = continue_command(round.source) == Command::from(*command);
    match *command {
        // The milestone is shown whether the player goes back or goes on.
        Back | NextLevel if let Some(milestone) = &milestone => commands.trigger(milestone.0.clone()),
        NextLevel | KeepRoute | CopyResult if !is_offered => {}
        NextLevel if *round.source == LevelSource::Endless => commands.trigger(OpenEndlessPuzzle),
        NextLevel if matches!(round.source, LevelSource::Practice(_)) => commands.trigger(OpenPractice),
        NextLevel if let Some(start) = next_level() => commands.trigger(start),
        Back | NextLevel => commands.trigger(GoBack),
        KeepRoute => commands.trigger(OpenEditor::RecordRoute(round.attempt.stops())),
        CopyResult => commands.run_system_cached(copy_daily_result),
        Retry => commands.trigger(RetryLevel(Vec::new())),
        RetryFromMove => commands.trigger(PlayFromHere(round.entity)),
    }
}

/// Replaces the finished attempt with a new one, and returns to the play screen.
fn retry_level(
    retry: On<RetryLevel>,
    review: Single<ReviewState>,
    round: Single<Round>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (level, kept_moves) = (round.level(), &retry.0);
    // Only looking at a stored best route does not make this the level that the Continue button opens, but
    // playing does.
    if let Some(bookmark) = round.source.bookmark(level, None).filter(|_| round.is_reviewing_stored_best) {
        storage.record(ProgressChange::Bookmark(bookmark));
    }
    // The store may have an unfinished attempt besides the best route. The new attempt begins as a restart of
    // that attempt, so that Undo can bring it back.
    let saved = storage.progress().attempt(round.fingerprint).filter(|_| round.is_reviewing_stored_best);
    let mut attempt = saved.map_or_else(|| Attempt::new(level.clone()), |saved| saved.resume(level.clone()));
    attempt.rewind_to(0);
    attempt.go_to(kept_moves);
    let help_in_kept_moves = if kept_moves.is_empty() { HelpUsed::None } else { round.help.0 };
    let help = AttemptHelp(saved.map_or(HelpUsed::None, SavedAttempt::help_used).max(help_in_kept_moves));
    let score = round.attempt.score();
    let best = PreviousBest(round.previous_best.map_or(score, |best| score.min(best.0)));
    commands.entity(round.entity).insert((help, best)).remove::<(ReviewingStoredBest, RoutePlayer)>();
    commands.entity(review.entity).despawn();
    commands.trigger(TakeTurn::Replace(Box::new(attempt)));
    commands.set_state(Screen::Play);
}

/// Copies the result of a daily puzzle to the clipboard.
fn copy_daily_result(
    round: Single<Round>,
    storage: Res<Storage>,
    dates: Res<DateAndSeeds>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let (&LevelSource::Daily(day), Some(par)) = (round.source, round.par()) else { return };
    let streak = dates.today().streak(&storage.progress().daily);
    clipboard.write(wording::daily_result(&round, day, par, streak));
    commands.trigger(Notice::toast(wording::RESULT_COPIED));
}
