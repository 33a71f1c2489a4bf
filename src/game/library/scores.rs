//! The best score and the par of each level in the library.

use bevy::prelude::*;

use super::entities::{LevelBest, Library, LoadedLevel, ParSearchResult};
use super::folders::FoundPacks;
use super::playable::PlayableLevel;
use crate::game::platform::{Job, JobPriority, Phase, Storage};
use crate::puzzle::{Cost, Fingerprint};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(attach_best_to_loaded_level)
        .add_observer(update_best)
        .add_observer(update_par)
        .add_systems(Update, solve_shown_pack.in_set(Phase::Solve));
}

/// The store may have a new best for this level.
#[derive(Event)]
pub struct BestStored(pub Fingerprint);

/// Play has worked out a level's par, so the library need not.
#[derive(Event)]
pub struct ParFound(pub Fingerprint, pub Cost);

fn attach_best_to_loaded_level(
    insert: On<Insert, LoadedLevel>,
    readings: Query<&LoadedLevel>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let mut level = commands.entity(insert.entity);
    level.remove::<LevelBest>();
    match readings.get(insert.entity) {
        Ok(LoadedLevel(Ok(playable))) => attach_best(&mut level, playable, &storage),
        Ok(LoadedLevel(Err(error))) => crate::cli::print_to_stderr(format_args!("warning: {error}")),
        Err(_) => {}
    }
}

fn update_best(best: On<BestStored>, library: Library, storage: Res<Storage>, mut commands: Commands) {
    for (entry, playable) in library.copies_of(&best.0) {
        attach_best(&mut commands.entity(entry.entity), playable, &storage);
    }
}

fn attach_best(level: &mut EntityCommands, playable: &PlayableLevel, storage: &Storage) {
    if let Some(best) = storage.progress().best(&playable.level, &playable.fingerprint) {
        level.insert(LevelBest(best.clone()));
    }
}

fn update_par(found: On<ParFound>, library: Library, mut commands: Commands) {
    for (entry, _) in library.copies_of(&found.0) {
        commands
            .entity(entry.entity)
            .insert(ParSearchResult { fingerprint: found.0.clone(), par: Ok(Some(found.1)) });
    }
}

fn solve_shown_pack(
    library: Library,
    browsing: Query<(), With<FoundPacks>>,
    solving: Query<Entity, With<Job<ParSearchResult>>>,
    mut commands: Commands,
) {
    let pack = library.shown_pack().filter(|_| !browsing.is_empty());
    for level in solving.iter().filter(|level| pack.is_none_or(|pack| !pack.levels.contains(level))) {
        commands.entity(level).remove::<Job<ParSearchResult>>();
    }
    for entry in pack.into_iter().flat_map(|pack| library.levels_of(pack)) {
        if entry.par().is_none()
            && !solving.contains(entry.entity)
            && let Some(playable) = entry.playable().cloned()
        {
            commands.entity(entry.entity).insert(Job::from_closure(JobPriority::Background, |cancel| {
                ParSearchResult {
                    fingerprint: playable.fingerprint.clone(),
                    par: playable.with_par(cancel).map(|solved| solved.par),
                }
            }));
        }
    }
}
