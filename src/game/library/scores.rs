//! Keeping the best score and the par of each level in the library up to date.

use std::collections::HashSet;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::entities::{LevelBest, Library, LoadedLevel, ParSearchResult};
use super::loading::FoundPacks;
use super::playable::PlayableLevel;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, Phase, Storage};
use crate::puzzle::{Cost, Fingerprint};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(refresh_loaded_level).add_observer(update_best).add_observer(update_par);
    app.add_systems(Update, search_for_needed_pars.in_set(Phase::Solve));
}

/// Tells the library that a new best score may have been stored for the level with this [`Fingerprint`],
/// which is the hash that identifies a level.
#[derive(Event)]
pub struct BestStored(pub Fingerprint);

/// Tells the library the par of a level that was solved for play, so that the library need not search for
/// that par.
#[derive(Event)]
pub struct ParFound(pub Fingerprint, pub Cost);

/// A request for the par of a level that is too large to solve while it is read.
#[derive(Serialize, Deserialize)]
struct FindPar(PlayableLevel);

impl JobRequest for FindPar {
    type Output = ParSearchResult;

    fn run(self, context: &JobContext) -> ParSearchResult {
        let fingerprint = self.0.fingerprint.clone();
        ParSearchResult { fingerprint, par: self.0.with_par(&context.cancel).map(|solved| solved.par) }
    }
}

/// Attaches the best score to a level that has just been read, or prints why the level cannot be played.
fn refresh_loaded_level(
    insert: On<Insert, LoadedLevel>,
    levels: Query<&LoadedLevel>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let mut entity = commands.entity(insert.entity);
    // The best score and any running search for par belong to the level that the file held before.
    entity.remove::<(LevelBest, Job<ParSearchResult>)>();
    match levels.get(insert.entity) {
        Ok(LoadedLevel(Ok(playable))) => attach_best(&mut entity, playable, &storage),
        Ok(LoadedLevel(Err(error))) => crate::cli::print_to_stderr(format_args!("warning: {error}")),
        Err(_) => {}
    }
}

fn update_best(stored: On<BestStored>, library: Library, storage: Res<Storage>, mut commands: Commands) {
    for level in library.copies_of(&stored.0) {
        if let Some(playable) = level.playable() {
            attach_best(&mut commands.entity(level.entity), playable, &storage);
        }
    }
}

/// Puts the player's best score on the entity of a level, if there is such a score.
fn attach_best(entity: &mut EntityCommands, playable: &PlayableLevel, storage: &Storage) {
    if let Some(best) = storage.progress().best(&playable.level, &playable.fingerprint) {
        entity.insert(LevelBest(best.clone()));
    }
}

fn update_par(found: On<ParFound>, library: Library, mut commands: Commands) {
    let ParFound(fingerprint, par) = found.event();
    for level in library.copies_of(fingerprint) {
        let result = ParSearchResult { fingerprint: fingerprint.clone(), par: Ok(Some(*par)) };
        commands.entity(level.entity).insert(result);
    }
}

/// Searches for each missing par that is needed now, and cancels all other such searches. Those of the pack
/// that level select shows are needed, and so are those that the campaign's stars depend on.
fn search_for_needed_pars(
    library: Library,
    level_select: Query<(), With<FoundPacks>>,
    being_solved: Query<Entity, With<Job<ParSearchResult>>>,
    mut commands: Commands,
) {
    let shown = library.shown_pack().filter(|_| !level_select.is_empty());
    let shown = shown.into_iter().flat_map(|pack| library.levels_of(pack));
    let won = library.campaign_levels().filter(|level| level.best.is_some());
    let needed = shown.chain(won).filter(|level| level.needs_par_search());
    let needed: Vec<_> = needed.filter_map(|level| Some((level.entity, level.playable()?))).collect();
    let entities: HashSet<Entity> = needed.iter().map(|&(entity, _)| entity).collect();
    for entity in being_solved.iter().filter(|entity| !entities.contains(entity)) {
        commands.entity(entity).remove::<Job<ParSearchResult>>();
    }
    for (entity, playable) in needed.into_iter().filter(|&(entity, _)| !being_solved.contains(entity)) {
        commands.entity(entity).insert(Job::new(JobPriority::Background, FindPar(playable.clone())));
    }
}
