//! Tests of the whole game, without a window or a graphics card.
//!
//! A test sends real input events, and then checks the labels on the screen, the entities and the files.
//! [`harness::Game`] has the methods for both.

mod accessibility;
mod appearance;
mod boards;
mod data_transfer;
mod editor;
mod failures;
mod harness;
mod job_limits;
mod keyboards;
mod large_levels;
mod late_results;
mod library;
mod links;
mod phones;
mod play;
mod random_input;
mod timing;
