//! Packs that could not be written to the data folder. They can be played until the game ends.

use bevy::prelude::*;

use super::catalogue::{Bookcase, Library, Pack, Reading};
use super::folders::ShowPack;
use super::places::Holding;
use super::playable::Playable;
use super::source::Source;
use crate::format::share::SharedPack;
use crate::game::platform::{Job, Urgency};

const NOTE: &str = "This pack could not be stored. You can play it until you quit the game.";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(add_unstored_pack);
}

/// Lists a pack in the library without storing it, and shows it.
#[derive(Event)]
pub struct AddUnstoredPack(pub SharedPack);

/// What a pack was made from, so that it is listed once however often it is pasted.
#[derive(Component)]
struct Unstored(SharedPack);

fn add_unstored_pack(
    add: On<AddUnstoredPack>,
    library: Library,
    unstored: Query<&Unstored>,
    bookcase: Single<Entity, With<Bookcase>>,
    mut commands: Commands,
) {
    let shared = &add.0;
    let is_same = |entity| unstored.get(entity).is_ok_and(|Unstored(known)| known == shared);
    if let Some(known) = library.packs().find(|pack| is_same(pack.entity)) {
        return commands.trigger(ShowPack(known.place));
    }
    let pack = Pack {
        name: shared.title.clone(),
        author: shared.author.clone(),
        holding: Holding::Unstored,
        folder: None,
        chapter: None,
        fault: None,
        notes: vec![NOTE.to_owned()],
    };
    let entity = commands.spawn((Name::new("Pack"), pack, Unstored(shared.clone()))).id();
    // Packs from folders come last, because they are all replaced whenever the folders are searched.
    let place = library.own_place();
    commands.entity(*bookcase).insert_children(place, &[entity]);
    for (level, shared) in shared.levels.iter().cloned().enumerate() {
        let job = Job::new(Urgency::Files, move |cancel| {
            Reading(Playable::read(shared.document().named(&format!("Level {}", level + 1)), cancel))
        });
        commands.spawn((Name::new("Level"), Source::Unstored { pack: place, level }, job, ChildOf(entity)));
    }
    commands.trigger(ShowPack(place));
}
