//! What a player does: keys, gamepad, mouse and drops.

use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadButtonChangedEvent, GamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::WindowEvent;
use bevy_egui::egui;
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use winit::keyboard::ModifiersState;

use super::Game;
use crate::game::input::{Chord, KeyModifiers};
use crate::puzzle::Cell;

/// The keys that type, row by row.
#[rustfmt::skip]
pub const TYPING_KEYS: [KeyCode; 45] = [
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal,
    KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
    KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
    KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
];
const UNKNOWN_KEY: KeyCode = KeyCode::Unidentified(NativeKeyCode::Unidentified);

impl Game {
    /// Sends a window event both ways that winit's runner does.
    pub fn send<E: Message + Clone + Into<WindowEvent>>(&mut self, event: E) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub fn send_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        if state.is_pressed() {
            self.app.world_mut().resource_mut::<KeyModifiers>().record_press();
        }
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
    }

    /// Presses and releases the key in `place`, which types `key`, with the modifiers of `chord`.
    pub fn queue_keystroke(&mut self, place: KeyCode, key: Key, chord: Chord) {
        let held = [
            chord.ctrl.then_some((KeyCode::ControlLeft, Key::Control)),
            chord.shift.then_some((KeyCode::ShiftLeft, Key::Shift)),
            Some((place, key)),
        ];
        let mut modifiers = ModifiersState::empty();
        modifiers.set(ModifiersState::CONTROL, chord.ctrl);
        modifiers.set(ModifiersState::SHIFT, chord.shift);
        self.set_modifiers(modifiers);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            held.iter().flatten().for_each(|(place, key)| self.send_key(*place, key.clone(), state));
        }
        self.set_modifiers(ModifiersState::empty());
    }

    /// Says which modifiers the system has in force, as winit does apart from the key events.
    pub fn set_modifiers(&mut self, modifiers: ModifiersState) {
        self.app.world_mut().resource_mut::<KeyModifiers>().set(modifiers);
    }

    /// As on a US keyboard.
    pub fn queue_chord(&mut self, chord: Chord) {
        use Key::*;
        let named = [
            ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Escape, Space, Tab, Backspace, Delete, Home,
            PageUp, PageDown, F1, F2, F3, F4, F5, F6, F7, F8, F10, F11,
        ];
        let characters = (' '..='~').map(|c| Character(c.to_ascii_lowercase().to_string().into()));
        let key = named.into_iter().chain(characters).find(|key| bevy_to_egui_key(key) == Some(chord.key));
        let place = TYPING_KEYS.into_iter().find(|place| bevy_to_egui_physical_key(place) == Some(chord.key));
        self.queue_keystroke(place.unwrap_or(UNKNOWN_KEY), key.unwrap(), chord);
    }

    /// Presses keys such as `"Right Right Ctrl+Z"`, all within one frame.
    pub fn press_keys(&mut self, chords: &str) {
        chords.split_whitespace().for_each(|chord| self.queue_chord(Chord::from_stored_name(chord).unwrap()));
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|c| {
            self.send_key(UNKNOWN_KEY, Key::Character(c.to_string().into()), ButtonState::Pressed)
        });
        self.settle();
    }

    pub fn queue_button(&mut self, button: GamepadButton) {
        for (state, value) in [(ButtonState::Pressed, 1.0), (ButtonState::Released, 0.0)] {
            let change = GamepadButtonChangedEvent::new(self.window, button, state, value);
            self.app.world_mut().write_message(GamepadEvent::Button(change));
        }
    }

    pub fn press_gamepad(&mut self, buttons: &[GamepadButton]) {
        buttons.iter().for_each(|&button| self.queue_button(button));
        self.settle();
    }

    pub fn queue_pointer(&mut self, at: egui::Pos2) {
        let position = Vec2::new(at.x, at.y) * self.context().zoom_factor();
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    /// Presses at the first point, moves through the others and lets go.
    pub fn queue_drag(&mut self, button: MouseButton, points: &[egui::Pos2]) {
        self.queue_pointer(points[0]);
        self.queue_mouse_button(button, ButtonState::Pressed);
        points[1..].iter().for_each(|&point| self.queue_pointer(point));
        self.queue_mouse_button(button, ButtonState::Released);
    }

    pub fn queue_mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    pub fn point_of(&mut self, cell: impl Into<Cell>) -> egui::Pos2 {
        self.viewport().cell_rect(cell.into()).center()
    }

    pub fn drag(&mut self, button: MouseButton, cells: &[(u16, u16)]) {
        let points: Vec<egui::Pos2> = cells.iter().map(|&cell| self.point_of(cell)).collect();
        self.queue_drag(button, &points);
        self.settle();
    }

    /// With a frame between the points, as egui needs to see a drag.
    pub fn drag_slowly(&mut self, points: &[egui::Pos2]) {
        for (place, &point) in points.iter().enumerate() {
            self.queue_pointer(point);
            self.run_frames(2);
            if place == 0 {
                self.queue_mouse_button(MouseButton::Left, ButtonState::Pressed);
                self.run_frames(2);
            }
        }
        self.queue_mouse_button(MouseButton::Left, ButtonState::Released);
        self.settle();
    }

    pub fn click_cell(&mut self, cell: (u16, u16)) {
        self.drag(MouseButton::Left, &[cell]);
    }

    pub fn drop_file(&mut self, name: &str) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: self.files.path(name) });
        self.settle();
    }

    /// Clicks a widget as a hand does: it comes to rest, presses, and lets go a little later.
    #[track_caller]
    pub fn click_label(&mut self, text: &str) {
        let at = self.rect_of(text).center();
        self.queue_pointer(at);
        self.step();
        self.queue_mouse_button(MouseButton::Left, ButtonState::Pressed);
        self.run_frames(2);
        self.queue_mouse_button(MouseButton::Left, ButtonState::Released);
        self.settle();
    }
}
