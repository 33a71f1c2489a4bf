//! Packs that could not be written to the data folder. They can be played until the game ends.

use bevy::prelude::*;

use super::entities::{Library, LibraryPack, LibraryRoot, LoadedLevel};
use super::folders::ShowPack;
use super::places::PackSource;
use super::playable::PlayableLevel;
use super::source::LevelSource;
use crate::format::share::SharedPack;
use crate::game::platform::{Job, JobPriority};

const UNSTORED_NOTE: &str = "This pack could not be stored. You can play it until you quit the game.";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_unstored_pack);
}

/// Lists a pack in the library without storing it, and shows it.
#[derive(Event)]
pub struct AddUnstoredPack(pub SharedPack);

/// What a pack was made from, so that it is listed once however often it is pasted.
#[derive(Component)]
struct UnstoredPack(SharedPack);

fn add_unstored_pack(
    add: On<AddUnstoredPack>,
    library: Library,
    unstored: Query<&UnstoredPack>,
    bookcase: Single<Entity, With<LibraryRoot>>,
    mut commands: Commands,
) {
    let shared = &add.0;
    let is_same = |entity| unstored.get(entity).is_ok_and(|UnstoredPack(known)| known == shared);
    if let Some(known) = library.packs().find(|pack| is_same(pack.entity)) {
        return commands.trigger(ShowPack(known.index));
    }
    let pack = LibraryPack {
        name: shared.title.clone(),
        author: shared.author.clone(),
        source: PackSource::Unstored,
        folder: None,
        chapter: None,
        error: None,
        notes: vec![UNSTORED_NOTE.to_owned()],
    };
    let entity = commands.spawn((Name::new("Pack"), pack, UnstoredPack(shared.clone()))).id();
    // Packs from folders come last, because they are all replaced whenever the folders are searched.
    let place = library.my_levels_index();
    commands.entity(*bookcase).insert_children(place, &[entity]);
    for (level, shared) in shared.levels.iter().cloned().enumerate() {
        let job = Job::from_closure(JobPriority::Files, move |cancel| {
            LoadedLevel(PlayableLevel::from_document(
                shared.to_document().with_source(&format!("Level {}", level + 1)),
                cancel,
            ))
        });
        commands.spawn((
            Name::new("Level"),
            LevelSource::Unstored { pack: place, level },
            job,
            ChildOf(entity),
        ));
    }
    commands.trigger(ShowPack(place));
}
