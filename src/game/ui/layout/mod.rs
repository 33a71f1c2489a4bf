//! The ways in which screens divide the window: pages, panels, and the layout around a board in play.

pub mod panels;
pub mod phone_layout;
pub mod play_layout;
