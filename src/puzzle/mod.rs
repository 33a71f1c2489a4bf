//! What a level is and which moves are legal. Every other module builds on this module.
//!
//! Start with [`Level`] (a board with a start and a goal), [`Position`] (all that changes in play) and
//! [`Move`]. The rules are in `rules`. A *figure* is the hero or a companion. "Reading order" means row by
//! row from the top, and from left to right.

// A new tile or piece must cause a compiler error in each match, so no match may have a wildcard.
#![warn(clippy::wildcard_enum_match_arm)]

mod attempt;
mod blueprint;
mod board;
mod fence;
mod fingerprint;
mod geometry;
mod land;
mod level;
pub(crate) mod limits;
mod moves;
mod numbering;
mod piece;
mod position;
mod reachable;
mod replay;
mod rules;
mod sentry;
mod stars;
mod tile;
mod too_large;
mod transform;

pub(crate) use attempt::{Attempt, Turn};
pub use blueprint::Blueprint;
pub use board::Board;
pub(crate) use fence::Fence;
pub(crate) use fingerprint::Fingerprint;
pub use geometry::{Cell, Direction, Size};
pub(crate) use land::Land;
pub use level::{Endpoint, Level, LevelError};
pub use limits::LimitError;
pub use moves::{Cost, Move};
pub(crate) use moves::{
    MoveEffect, MoveKind, count_paid_moves, count_shared_moves, effects_of, split_into_legs, total_cost,
};
pub(crate) use numbering::{CellId, CompanionGroup, PositionNumbering, StateBits, count_placements};
pub use piece::Piece;
pub use position::Position;
pub(crate) use position::{Figure, ItemSet};
pub(crate) use reachable::ReachableCells;
pub(crate) use replay::{PartialReplay, stops_of};
pub use rules::refusal::Refusal;
pub(crate) use rules::tiles::{Passability, StopEffect};
pub(crate) use rules::{ALL_JUMP_OFFSETS, JUMP_OFFSETS, SlideControl};
pub use sentry::Sentry;
pub(crate) use sentry::cells_watched_from;
pub(crate) use stars::Stars;
pub use tile::{Gate, Roughness, Tile, TileKind};
pub(crate) use transform::BoardTransform;
