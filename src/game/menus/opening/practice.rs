//! Practice, which offers again the levels on which the player missed par.
//!
//! Each is turned or mirrored, so that the player has to find its idea again and cannot just remember the
//! route. A level is offered until the first win of a copy is at par and without help, or until every copy
//! has been played.

use bevy::prelude::*;

use crate::game::library::{LevelSource, Library, PlayableLevel};
use crate::game::nav::{OpenPractice, Screen, StartLevel};
use crate::game::platform::Storage;
use crate::puzzle::{Fingerprint, Level};
use crate::store::{Outcome, Progress, ProgressChange, PuzzleOrigin, PuzzleResult};

/// The orientations (see [`Level::oriented`]) in the order in which they are offered. Those that swap rows
/// and columns look least like the original, so they come first.
const ORIENTATIONS: [u32; 7] = [1, 7, 3, 5, 6, 2, 4];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_practice);
}

/// A level on which the player missed par.
pub enum MissedLevel<'a> {
    /// A level whose result is in the history.
    Recent(&'a PuzzleResult),
    /// A level of the campaign that is not in the history, and whose best score is over par.
    Campaign(&'a PlayableLevel),
}

impl MissedLevel<'_> {
    fn fingerprint(&self) -> &Fingerprint {
        match self {
            Self::Recent(result) => &result.level,
            Self::Campaign(playable) => &playable.fingerprint,
        }
    }

    /// Returns a turned or mirrored copy that the player has not played, if one is left.
    fn unplayed_copy(&self, progress: &Progress) -> Option<Level> {
        let level = match self {
            Self::Recent(result) => result.read_level()?,
            Self::Campaign(playable) => playable.level.clone(),
        };
        // The level's texts may name directions or cells, which are wrong in a copy.
        let level = level.edited(|blueprint| {
            blueprint.teaching.clear();
            blueprint.hint.clear();
        });
        let level = level.ok()?;
        let mut copies = ORIENTATIONS.into_iter().map(|orientation| level.oriented(orientation));
        copies.find(|copy| !progress.has_played(&copy.fingerprint()))
    }
}

/// Returns the levels that need practice, in the order in which they are offered. A level that is missed
/// again goes behind the others.
pub fn levels_to_practise<'a>(progress: &'a Progress, library: &'a Library) -> Vec<MissedLevel<'a>> {
    let history = &progress.history;
    let is_missed = |result: &&PuzzleResult| {
        result.outcome != Outcome::Par && !matches!(result.origin, PuzzleOrigin::Practice(_))
    };
    let recent = history.results().iter().filter(is_missed).map(MissedLevel::Recent);
    let over_par = library
        .campaign_levels()
        .filter(|level| level.best.zip(level.par()).is_some_and(|(best, par)| best.score > par))
        .filter_map(|level| level.playable())
        .filter(|playable| history.result_of(&playable.fingerprint).is_none())
        .map(MissedLevel::Campaign);
    let mut levels: Vec<_> = over_par.chain(recent).collect();
    levels.retain(|level| !history.is_practised(level.fingerprint()));
    levels.sort_by_cached_key(|level| history.practice_count(level.fingerprint()));
    levels
}

fn open_practice(
    _: On<OpenPractice>,
    library: Library,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let progress = storage.progress();
    let Some(missed) = levels_to_practise(progress, &library).into_iter().next() else {
        return commands.set_state(Screen::History);
    };
    let original = missed.fingerprint().clone();
    match missed.unplayed_copy(progress) {
        Some(copy) => {
            commands.trigger(StartLevel::new(PlayableLevel::new(copy), LevelSource::Practice(original)))
        }
        None => {
            storage.record(ProgressChange::Practised(original));
            commands.trigger(OpenPractice);
        }
    }
}
