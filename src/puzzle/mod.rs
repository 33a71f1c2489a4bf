//! What a level is and which moves are legal. Everything else asks this module.

// A new tile or piece must not fall into a catch-all.
#![warn(clippy::wildcard_enum_match_arm)]

mod attempt;
mod blueprint;
mod board;
mod cell;
mod level;
pub(crate) mod limits;
mod moves;
mod piece;
mod position;
mod reach;
mod refusal;
mod rules;
mod rules_backward;
mod stars;
mod tile;
mod tile_rules;

pub(crate) use attempt::{Attempt, Turn};
pub use blueprint::Blueprint;
pub use board::Board;
pub use cell::{Cell, Direction, Size};
pub(crate) use level::Fingerprint;
pub use level::{Endpoint, Level, LevelError};
pub use limits::LimitError;
pub use moves::{Cost, Move};
pub(crate) use moves::{Effect, MoveKind, total_cost};
pub use piece::Piece;
pub(crate) use position::Gems;
pub use position::Position;
pub(crate) use reach::Reach;
pub use refusal::Refusal;
pub(crate) use rules::Slide;
pub(crate) use stars::Stars;
pub use tile::{Gate, Roughness, Tile, TileKind};
