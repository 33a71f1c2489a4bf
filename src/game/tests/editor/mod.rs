//! Tests of the level editor.

mod cancelling;
mod drawing;
pub mod editing;
pub mod files;
pub mod packs;
mod saving;
