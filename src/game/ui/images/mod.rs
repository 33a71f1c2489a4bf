//! Pictures for the interface: SVG art in egui panels, textures for sprites, and the icon of the window.

pub mod illustration;
pub mod texture;
pub mod window_icon;
