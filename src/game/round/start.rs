//! Spawns the round (the entity for the level in play) when a level is opened, and restores the player's
//! saved progress in that level.

use bevy::prelude::*;

use super::cost_table::BuildCostTable;
use super::state::{
    AttemptHelp, CurrentAttempt, LevelFingerprint, Par, PreviousBest, ReviewingStoredBest, SendersRoute,
    StoredTurnCount,
};
use super::turns::TakeTurn;
use crate::art::Land;
use crate::game::board::{BoardScene, BoardView};
use crate::game::landscape::Backdrop;
use crate::game::library::{Library, PlayableLevel, ShowPack};
use crate::game::nav::{Screen, StartLevel};
use crate::game::platform::{Job, JobPriority, Phase, Storage};
use crate::game::ui::Notice;
use crate::puzzle::Attempt;
use crate::store::{HelpUsed, ProgressChange};

pub(super) fn plugin(app: &mut App) {
    let is_shown = in_state(Screen::Play).or_else(in_state(Screen::Review));
    app.add_observer(start_level).add_systems(Update, update_backdrop.in_set(Phase::Show).run_if(is_shown));
}

/// Replaces any earlier round with a new one, and opens the play screen or the review.
fn start_level(
    start: On<StartLevel>,
    earlier_rounds: Query<Entity, With<CurrentAttempt>>,
    library: Library,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let StartLevel { playable, source, is_review } = start.event();
    let PlayableLevel { level, fingerprint, .. } = playable;
    for round in &earlier_rounds {
        commands.entity(round).despawn();
    }
    // The list of levels should show this level's pack when the player goes back to it.
    if let Some((pack, _)) = library.find(source) {
        commands.trigger(ShowPack(pack.index));
    } else if source.file().is_some() {
        commands.trigger(ShowPack(library.my_levels_index()));
    }
    if !playable.notes().is_empty() {
        commands.trigger(Notice::toast(playable.notes().join(" ")));
    }

    let mut round = commands.spawn((
        Name::new("Level in play"),
        (LevelFingerprint(fingerprint.clone()), source.clone(), CurrentAttempt(Attempt::new(level.clone()))),
        (AttemptHelp(HelpUsed::None), StoredTurnCount(0)),
        (BoardView, BoardScene::from_position(level, level.start()), library.land_of(source, level)),
        // The round is kept while the solver lab is open, so that the player can come back to it.
        DespawnWhen::new(|to| !matches!(to.entered, Some(Screen::Play | Screen::Review | Screen::Lab))),
    ));
    round.insert(Job::new(JobPriority::for_search(level), BuildCostTable(playable.clone())));
    if let Some(par) = playable.par.or_else(|| library.par_of(fingerprint)) {
        round.insert(Par(par));
    }
    if let Some(route) = playable.shared_route().and_then(|stops| level.replay_win(stops)) {
        round.insert(SendersRoute(route));
    }
    let is_playtest = source.is_playtest();
    let best = storage.progress().best(level, fingerprint).filter(|_| !is_playtest);
    if let Some(best) = best {
        round.insert(PreviousBest(best.score));
    }
    if let Some(best) = best.filter(|_| *is_review) {
        let help = if best.unaided { HelpUsed::None } else { HelpUsed::Helped };
        let mut attempt = Attempt::new(level.clone());
        for step in best.replay(level).unwrap_or_default() {
            attempt.play(vec![step]);
        }
        round.insert((CurrentAttempt(attempt), AttemptHelp(help), ReviewingStoredBest));
        return commands.set_state(Screen::Review);
    }
    if let Some(bookmark) = source.bookmark(level, playable.shared_route()) {
        if let Some(saved) = storage.progress().attempt(fingerprint) {
            let attempt = saved.resume(level.clone());
            // An illegal stored turn is dropped, and then the next save must write all the turns again.
            let stored = if attempt.history().0.len() == saved.turn_count() { saved.turn_count() } else { 0 };
            round.insert((CurrentAttempt(attempt), AttemptHelp(saved.help_used()), StoredTurnCount(stored)));
        }
        storage.record(ProgressChange::Bookmark(bookmark));
    }
    // A level whose start is its goal is won before any move. A turn that changes nothing saves that win.
    if level.is_won(level.start()) {
        commands.trigger(TakeTurn::RewindTo(0));
    }
    commands.set_state(Screen::Play);
}

/// Shows the landscape of the level's [`Land`] (its visual theme) behind the screen.
fn update_backdrop(land: Single<&Land, With<CurrentAttempt>>, mut backdrop: ResMut<Backdrop>) {
    backdrop.set_if_neq(Backdrop::Land(**land));
}
