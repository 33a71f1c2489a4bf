//! What depends on when a frame comes.

use std::time::Duration;

use bevy::input::ButtonState::{Pressed, Released};
use bevy::prelude::*;
use bevy_egui::EguiManagedTextures;
use bevy_egui::egui::vec2;

use super::harness::Game;
use crate::game::input::Chord;
use crate::game::nav::Screen;

#[test]
fn a_slow_and_unsteady_press_is_a_click() {
    let mut game = Game::new();
    let at = game.rect_of("Campaign").center();
    game.queue_pointer(at);
    game.settle();
    game.queue_mouse_button(MouseButton::Left, Pressed);
    game.run_frame_after(Duration::from_secs(3));
    game.queue_pointer(at + vec2(8.0, 3.0));
    game.queue_mouse_button(MouseButton::Left, Released);
    game.run_frame_after(Duration::from_secs(2));
    game.settle();
    assert_eq!(game.screen(), Screen::Map);
}

#[test]
fn a_toast_that_ends_a_sleep_has_its_full_time() {
    let mut game = Game::new();
    game.queue_chord(Chord::from_stored_name("Ctrl+M").unwrap());
    game.run_frame_after(Duration::from_secs(600));
    game.run_frame_after(Duration::from_secs(2));
    game.assert_text("Sound off");
    game.run_frame_after(Duration::from_secs(1));
    assert!(!game.has_text("Sound off"));
}

#[test]
fn new_letters_reach_the_renderer_in_the_frame_that_draws_them() {
    let font_texture = |game: &Game| {
        let textures = game.get::<EguiManagedTextures>();
        let (_, font) = textures.iter().find(|((_, id), _)| *id == 0).unwrap();
        (font.handle.id(), game.get::<Assets<Image>>().get(&font.handle).unwrap().data.clone())
    };
    let mut game = Game::new();
    let mut announcements = game.get::<Messages<AssetEvent<Image>>>().get_cursor_current();
    let (mut before, mut changes) = (font_texture(&game), 0);
    for key in "V Escape N Escape L Escape F10 Escape F1 Escape E F2".split(' ') {
        game.queue_chord(Chord::from_stored_name(key).unwrap());
        for _ in 0..6 {
            game.step();
            let now = font_texture(&game);
            let events = announcements.read(game.get::<Messages<AssetEvent<Image>>>());
            let announced = events.filter(|event| event.is_modified(now.0) || event.is_added(now.0)).count();
            assert!(now == before || announced > 0, "after {key}");
            changes += usize::from(now != before);
            before = now;
        }
    }
    assert!(changes > 4);
}
