//! The best score and the par of each level in the library.

use bevy::prelude::*;

use super::catalogue::{Library, Reading, Record, Verdict};
use super::folders::Found;
use super::playable::Playable;
use crate::game::platform::{Job, Phase, Storage, Urgency};
use crate::puzzle::{Cost, Fingerprint};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(look_at_reading)
        .add_observer(note_best)
        .add_observer(note_par)
        .add_systems(Update, solve_shown_pack.in_set(Phase::Solve));
}

/// The store may have a new best for this level.
#[derive(Event)]
pub struct BestStored(pub Fingerprint);

/// Play has worked out a level's par, so the library need not.
#[derive(Event)]
pub struct ParFound(pub Fingerprint, pub Cost);

fn look_at_reading(
    insert: On<Insert, Reading>,
    readings: Query<&Reading>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let mut level = commands.entity(insert.entity);
    level.remove::<Record>();
    match readings.get(insert.entity) {
        Ok(Reading(Ok(playable))) => copy_best(&mut level, playable, &storage),
        Ok(Reading(Err(error))) => crate::cli::tell(format_args!("warning: {error}")),
        Err(_) => {}
    }
}

fn note_best(best: On<BestStored>, library: Library, storage: Res<Storage>, mut commands: Commands) {
    for (entry, playable) in library.copies_of(&best.0) {
        copy_best(&mut commands.entity(entry.entity), playable, &storage);
    }
}

fn copy_best(level: &mut EntityCommands, playable: &Playable, storage: &Storage) {
    if let Some(best) = storage.progress().best(&playable.level, &playable.fingerprint) {
        level.insert(Record(best.clone()));
    }
}

fn note_par(found: On<ParFound>, library: Library, mut commands: Commands) {
    for (entry, _) in library.copies_of(&found.0) {
        commands.entity(entry.entity).insert(Verdict { of: found.0.clone(), par: Ok(Some(found.1)) });
    }
}

fn solve_shown_pack(
    library: Library,
    browsing: Query<(), With<Found>>,
    solving: Query<Entity, With<Job<Verdict>>>,
    mut commands: Commands,
) {
    let pack = library.shown().filter(|_| !browsing.is_empty());
    for level in solving.iter().filter(|level| pack.is_none_or(|pack| !pack.levels.contains(level))) {
        commands.entity(level).remove::<Job<Verdict>>();
    }
    for entry in pack.into_iter().flat_map(|pack| library.entries(pack)) {
        if entry.par().is_none()
            && !solving.contains(entry.entity)
            && let Some(playable) = entry.playable().cloned()
        {
            commands.entity(entry.entity).insert(Job::new(Urgency::Spare, |cancel| Verdict {
                of: playable.fingerprint.clone(),
                par: playable.solved(cancel).map(|solved| solved.par),
            }));
        }
    }
}
