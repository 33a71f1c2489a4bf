//! Behaviour that depends on the time between frames, or on the frame in which something happens.

use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::*;
use bevy_egui::EguiManagedTextures;
use bevy_egui::egui::vec2;

use super::harness::Game;
use crate::game::nav::Screen;

#[test]
fn a_slow_and_unsteady_press_is_a_click() {
    let mut game = Game::new();
    let point = game.rect_of("Campaign").center();
    game.queue_pointer(point);
    game.settle();
    game.queue_mouse_button(MouseButton::Left, Pressed);
    game.run_frame_after(Duration::from_secs(3));
    game.queue_pointer(point + vec2(8.0, 3.0));
    game.queue_mouse_button(MouseButton::Left, Released);
    game.run_frame_after(Duration::from_secs(2));
    game.settle();
    assert_eq!(game.screen(), Screen::Map);
}

#[test]
fn a_toast_after_a_long_pause_between_frames_is_shown_for_its_full_time() {
    let mut game = Game::new();
    game.queue_keys("Ctrl+M");
    game.run_frame_after(Duration::from_secs(600));
    game.run_frame_after(Duration::from_secs(2));
    game.assert_text("Sound off");
    game.run_frame_after(Duration::from_secs(1));
    game.assert_no_text("Sound off");
}

#[test]
fn new_letters_reach_the_renderer_in_the_frame_that_draws_them() {
    let font_texture = |game: &Game| {
        let textures = game.get::<EguiManagedTextures>();
        let (_, font) = textures.iter().find(|((_, id), _)| *id == 0).unwrap();
        (font.handle.id(), game.get::<Assets<Image>>().get(&font.handle).unwrap().data.clone())
    };
    let mut game = Game::new();
    let mut cursor = game.get::<Messages<AssetEvent<Image>>>().get_cursor_current();
    let (mut before, mut changes) = (font_texture(&game), 0);
    for key in "V Escape N Escape L Escape F10 Escape F1 Escape E F2".split(' ') {
        game.queue_keys(key);
        for _ in 0..6 {
            game.step();
            let now = font_texture(&game);
            let events = cursor.read(game.get::<Messages<AssetEvent<Image>>>());
            let event_count =
                events.filter(|event| event.is_modified(now.0) || event.is_added(now.0)).count();
            assert!(now == before || event_count > 0, "after {key}");
            changes += usize::from(now != before);
            before = now;
        }
    }
    assert!(changes > 4);
}
