//! `auto`: searches tuned for one piece on plain tiles.
//!
//! These restate a corner of the rules in exchange for speed. Property tests hold each of them
//! to the general search, and replay their routes through the rules.

mod blocks;
mod castle;
mod footman;
mod wizard;

use super::Solution;
use super::search::{dial, manhattan};
use super::watcher::Watcher;
use crate::puzzle::{Level, Piece, TileKind};

pub fn search(level: &Level, watcher: &mut impl Watcher) -> Solution {
    match level.start().piece {
        _ if !level.is_plain() => dial::search(level, watcher),
        Piece::Castle => castle::search(level, watcher),
        Piece::Wizard => wizard::search(level, watcher),
        Piece::Footman if level.has(TileKind::Rough) => footman::search_rough(level, watcher),
        Piece::Footman if level.has(TileKind::Wall) => footman::search_even(level, watcher),
        Piece::Footman => manhattan::search(level),
    }
}
