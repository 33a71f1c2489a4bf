//! What a level is and which moves are legal. Everything else asks this module.

// A new tile or piece must not fall into a catch-all.
#![warn(clippy::wildcard_enum_match_arm)]

mod attempt;
mod blueprint;
mod board;
mod cell;
mod figure;
mod fingerprint;
mod level;
pub(crate) mod limits;
mod moves;
mod numbering;
mod piece;
mod position;
mod reach;
mod refusal;
mod replay;
mod rules;
mod sentry;
mod stars;
mod tile;
mod tile_rules;

pub(crate) use attempt::{Attempt, Turn};
pub use blueprint::Blueprint;
pub use board::Board;
pub use cell::{Cell, Direction, Size};
pub(crate) use figure::{CompanionCells, Figure};
pub(crate) use fingerprint::Fingerprint;
pub use level::{Endpoint, Level, LevelError};
pub use limits::LimitError;
pub use moves::{Cost, Move};
pub(crate) use moves::{MoveEffect, MoveKind, count_paid_moves, total_cost};
pub(crate) use numbering::{CellId, CompanionGroup, PositionNumbering, StateBits, count_placements};
pub use piece::Piece;
pub(crate) use position::ItemSet;
pub use position::Position;
pub(crate) use reach::ReachableCells;
pub use refusal::Refusal;
pub(crate) use replay::{PartialReplay, stops_of};
pub(crate) use rules::{JUMP_OFFSETS, SlideControl};
pub use sentry::Sentry;
pub(crate) use sentry::cells_watched_from;
pub(crate) use stars::Stars;
pub use tile::{Gate, Roughness, Tile, TileKind};
pub(crate) use tile_rules::{Passability, StopEffect};
