//! The game: all the code that uses Bevy or egui.
//!
//! The modules below are in groups, separated by empty lines. A module imports only from the groups above its
//! own. The modules from `editor` to `sound` are called features. They are one group, so they never import
//! one another. `docs/architecture.md` has a picture of how a frame flows through them.

mod platform;

mod solver_jobs;

mod ui;

mod input;

mod landscape;

mod board;

mod route_player;

mod library;

mod nav;

mod round;

mod editor;
mod import;
mod lab;
mod menus;
mod play;
mod replies;
mod review;
mod sound;

mod app;
mod launch;
#[cfg(test)]
mod tests;

pub(crate) use launch::run;
