//! `auto`: a search tuned for each piece on plain tiles, and one for everything else.
//!
//! These restate some of the rules in exchange for speed. Property tests hold each of them
//! to a naive search, and replay their routes through the rules.

mod blocks;
mod castle;
mod footman;
mod general;
mod wizard;

use super::Solution;
use super::observer::SearchObserver;
use super::search::manhattan;
use crate::puzzle::{Cost, Level, Piece, TileKind};

/// May give up, with no route, once par is known to be over `budget`.
pub fn search(level: &Level, budget: Cost, observer: &mut impl SearchObserver) -> Solution {
    match level.start().piece {
        _ if !level.is_plain() => general::search(level, budget, observer),
        Piece::Castle => castle::search(level, observer),
        Piece::Wizard => wizard::search(level, observer),
        Piece::Footman if level.has_tile_kind(TileKind::Rough) => footman::search_rough(level, observer),
        Piece::Footman if level.has_tile_kind(TileKind::Wall) => footman::search_unit_cost(level, observer),
        Piece::Footman => manhattan::search(level),
    }
}
