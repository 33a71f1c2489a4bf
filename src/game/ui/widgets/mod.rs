//! The widgets that screens and dialogs are made of. Each works by mouse, keyboard and gamepad.

pub mod button;
pub mod cards;
pub mod controls;
pub mod focus;
pub mod stars;
pub mod text_field;
