//! The player's own ghosts. A *ghost* is a transparent picture of a figure, which the player puts on a cell
//! to plan with. Ghosts have no effect on the rules. They last until the level is won or left.

use bevy::prelude::*;

use super::state::{AimedCell, Ghosts, PlacingGhost, PlayState};
use crate::game::round::LevelWon;
use crate::puzzle::{Cell, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(toggle_ghost);
    app.add_observer(|_: On<LevelWon>, mut ghosts: Single<&mut Ghosts>| ghosts.0.clear());
}

/// Removes the ghost on this cell. If there is none, puts a ghost of the chosen figure there.
#[derive(Event)]
pub(super) struct ToggleGhost(pub Cell);

fn toggle_ghost(toggle: On<ToggleGhost>, play: Single<PlayState>, mut commands: Commands) {
    let (cell, mut ghosts) = (toggle.0, play.ghosts.cloned().unwrap_or_default());
    if ghosts.0.remove(&cell).is_none()
        && !matches!(play.round.level().board().tile(cell), Tile::Wall | Tile::Moat)
    {
        ghosts.0.insert(cell, play.figure());
    }
    commands.entity(play.round.entity).insert(ghosts).remove::<(PlacingGhost, AimedCell)>();
}
