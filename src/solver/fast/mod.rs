//! The searches that [`super::Algorithm::Auto`] runs. Each piece has its own optimised search for *plain*
//! levels, where the hero is alone on floor, walls and rough ground. Those searches know nothing of fences,
//! so `maze.rs` has others for plain levels with fences. `general.rs` handles every other level.
//!
//! For speed, these searches have their own copy of some of the rules. Property tests compare each of them
//! with the simple search in `tests/naive.rs`, and replay their routes through the real rules.

mod blocks;
mod castle;
mod footman;
mod general;
mod maze;
mod wizard;

use super::search::manhattan;
use super::{SearchLimits, SearchObserver, SearchResult};
use crate::puzzle::{Level, Piece, TileKind};

/// Solves `level` with the fastest search for it.
pub fn search(level: &Level, limits: SearchLimits, observer: &mut impl SearchObserver) -> SearchResult {
    if !level.is_plain() {
        return general::search(level, limits, observer);
    }
    let is_rough = level.has_tile_kind(TileKind::Rough);
    Ok(match (level.start().piece, level.board().has_fences()) {
        (Piece::Castle, true) => maze::search_slides(level, observer),
        (Piece::Footman, true) if !is_rough => maze::search_steps(level, observer),
        (Piece::Footman | Piece::Wizard, true) => return general::search(level, limits, observer),
        (Piece::Castle, false) => castle::search(level, observer),
        (Piece::Wizard, false) => wizard::search(level, observer),
        (Piece::Footman, false) if is_rough => footman::search_rough(level, observer),
        (Piece::Footman, false) if level.has_tile_kind(TileKind::Wall) => {
            footman::search_unit_cost(level, observer)
        }
        (Piece::Footman, false) => manhattan::search(level),
    })
}
