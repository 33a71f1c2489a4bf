//! The scenery round a board: the backdrop (the picture behind a screen), the weather in front of it,
//! confetti, and the clock of everything that moves by itself.

mod ambient_clock;
mod backdrop;
mod backdrop_mesh;
mod confetti;
mod weather;

use bevy::ecs::component::{Mutable, StorageType};
use bevy::prelude::*;

use crate::art::Land;
pub(super) use ambient_clock::AmbientClock;
pub(super) use backdrop::{Backdrop, LandPicture, map_to_screen};
pub(super) use backdrop_mesh::BackdropHole;
pub(super) use confetti::Confetti;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((backdrop_mesh::plugin, ambient_clock::plugin, weather::plugin, confetti::plugin));
}

/// Makes [`Land`], the visual theme, a component that every board has. `Land` cannot derive this, because
/// `art` does not depend on Bevy.
impl Component for Land {
    const STORAGE_TYPE: StorageType = StorageType::Table;
    type Mutability = Mutable;
}
