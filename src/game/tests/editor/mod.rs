//! Tests of the level editor.

mod cancelling;
mod drawing;
mod editing;
mod fences;
mod files;
mod layout;
mod packs;
mod remembering;
mod saving;
mod suggestions;
