//! What depends on when a frame comes.

use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::*;
use bevy_egui::egui::vec2;

use super::harness::Game;
use crate::game::Screen;

#[test]
fn a_slow_and_unsteady_press_is_a_click() {
    let mut game = Game::new();
    let at = game.rect_of("Levels").center();
    game.queue_pointer(at);
    game.settle();
    game.queue_mouse_button(MouseButton::Left, Pressed);
    game.run_frame_after(Duration::from_secs(3));
    game.queue_pointer(at + vec2(8.0, 3.0));
    game.queue_mouse_button(MouseButton::Left, Released);
    game.run_frame_after(Duration::from_secs(2));
    game.settle();
    assert_eq!(game.screen(), Screen::Levels);
}

#[test]
fn a_toast_that_ends_a_sleep_has_its_full_time() {
    let mut game = Game::new();
    game.queue_chord(crate::game::input::Chord::parse("Ctrl+M").unwrap());
    game.run_frame_after(Duration::from_secs(600));
    game.run_frame_after(Duration::from_secs(2));
    game.expect("Sound off");
    game.run_frame_after(Duration::from_secs(1));
    assert!(!game.sees("Sound off"));
}
