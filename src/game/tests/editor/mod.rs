//! Tests of the level editor.

mod cancelling;
mod drawing;
mod editing;
mod fences;
mod files;
mod packs;
mod saving;
