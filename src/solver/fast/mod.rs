//! The searches that [`super::Algorithm::Auto`] runs. Each piece has its own optimised search for *plain*
//! levels, where the hero is alone on floor, walls and rough ground. `general.rs` handles every other level.
//!
//! For speed, these searches have their own copy of some of the rules. Property tests compare each of them
//! with the simple search in `tests/naive.rs`, and replay their routes through the real rules.

mod blocks;
mod castle;
mod footman;
mod general;
mod wizard;

use super::search::manhattan;
use super::{SearchObserver, Solution};
use crate::puzzle::{Cost, Level, Piece, TileKind};

/// Solves `level` with the fastest search for it. It may give up, and return no route, once par is known to
/// be over `budget`.
pub fn search(level: &Level, budget: Cost, observer: &mut impl SearchObserver) -> Solution {
    match level.start().piece {
        _ if !level.is_plain() || level.board().has_fences() => general::search(level, budget, observer),
        Piece::Castle => castle::search(level, observer),
        Piece::Wizard => wizard::search(level, observer),
        Piece::Footman if level.has_tile_kind(TileKind::Rough) => footman::search_rough(level, observer),
        Piece::Footman if level.has_tile_kind(TileKind::Wall) => footman::search_unit_cost(level, observer),
        Piece::Footman => manhattan::search(level),
    }
}
