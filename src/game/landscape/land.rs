//! A board's land is a component of it. The type is the core's, which cannot derive that.

use bevy::ecs::component::{Component, Mutable, StorageType};

use crate::art::Land;

impl Component for Land {
    const STORAGE_TYPE: StorageType = StorageType::Table;
    type Mutability = Mutable;
}
