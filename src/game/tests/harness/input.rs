//! Input from the keyboard, a gamepad, the mouse, the clipboard and the window.
//!
//! A method whose name starts with `queue_`, `send` or `set_` runs no frame. The other methods that give
//! input also run frames until the game has acted on it.

use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadButtonChangedEvent, GamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::input::touch::TouchPhase;
use bevy::prelude::KeyCode::*;
use bevy::prelude::*;
use bevy::window::{WindowCloseRequested, WindowEvent, WindowResized};
use bevy_egui::egui;
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use winit::keyboard::ModifiersState;

use super::Game;
use crate::game::input::{Chord, KeyModifiers};
use crate::game::platform::Clipboard;
use crate::puzzle::Cell;

/// The physical keys that type a character, row by row.
#[rustfmt::skip]
pub const TYPING_KEYS: [KeyCode; 45] = [
    Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0, Minus, Equal,
    KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
    KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
    KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash,
];
/// The physical key that is sent when it does not matter which one was pressed.
const UNKNOWN_KEY: KeyCode = KeyCode::Unidentified(NativeKeyCode::Unidentified);

impl Game {
    /// Sends an event as winit's runner does: once by itself, and once inside a [`WindowEvent`].
    pub fn send<E: Message + Clone + Into<WindowEvent>>(&mut self, event: E) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    /// Sends the press or the release of one key.
    pub fn send_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        if state.is_pressed() {
            self.app.world_mut().resource_mut::<KeyModifiers>().record_press();
        }
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
    }

    /// Queues a press and a release of the physical key `key_code`, which types `key`.
    ///
    /// Only the modifiers of `chord` are used. They are held during the press.
    pub fn queue_keystroke(&mut self, key_code: KeyCode, key: Key, chord: Chord) {
        let held = [
            chord.ctrl.then_some((KeyCode::ControlLeft, Key::Control)),
            chord.shift.then_some((KeyCode::ShiftLeft, Key::Shift)),
            Some((key_code, key)),
        ];
        let mut modifiers = ModifiersState::empty();
        modifiers.set(ModifiersState::CONTROL, chord.ctrl);
        modifiers.set(ModifiersState::SHIFT, chord.shift);
        self.set_modifiers(modifiers);
        for state in [ButtonState::Pressed, ButtonState::Released] {
            held.iter().flatten().for_each(|(key_code, key)| self.send_key(*key_code, key.clone(), state));
        }
        self.set_modifiers(ModifiersState::empty());
    }

    /// Tells the game which modifiers are active. winit reports this separately from the key events.
    pub fn set_modifiers(&mut self, modifiers: ModifiersState) {
        self.app.world_mut().resource_mut::<KeyModifiers>().set(modifiers);
    }

    /// Queues `chord` as a US keyboard would send it.
    pub fn queue_chord(&mut self, chord: Chord) {
        use Key::*;
        let named = [
            ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Escape, Space, Tab, Backspace, Delete, Home,
            PageUp, PageDown, F1, F2, F3, F4, F5, F6, F7, F8, F10, F11,
        ];
        let characters = (' '..='~').map(|c| Character(c.to_ascii_lowercase().to_string().into()));
        let key = named.into_iter().chain(characters).find(|key| bevy_to_egui_key(key) == Some(chord.key));
        let key_code =
            TYPING_KEYS.into_iter().find(|key_code| bevy_to_egui_physical_key(key_code) == Some(chord.key));
        self.queue_keystroke(key_code.unwrap_or(UNKNOWN_KEY), key.unwrap(), chord);
    }

    /// Presses key chords such as `"Right Right Ctrl+Z"`, all within one frame.
    pub fn press_keys(&mut self, chords: &str) {
        self.queue_keys(chords);
        self.settle();
    }

    /// Queues key chords such as `"Right Right Ctrl+Z"`.
    pub fn queue_keys(&mut self, chords: &str) {
        chords.split_whitespace().for_each(|chord| self.queue_chord(Chord::from_stored_name(chord).unwrap()));
    }

    /// Types `text` into the field that has the focus.
    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|c| {
            self.send_key(UNKNOWN_KEY, Key::Character(c.to_string().into()), ButtonState::Pressed)
        });
        self.settle();
    }

    /// Types `text`, and then presses Enter.
    pub fn type_and_enter(&mut self, text: &str) {
        self.type_text(text);
        self.press_keys("Enter");
    }

    /// Puts `text` on the clipboard.
    pub fn set_clipboard(&mut self, text: &str) {
        let write = |In(text): In<String>, mut clipboard: Clipboard| clipboard.write(text);
        self.app.world_mut().run_system_once_with(write, text.to_owned()).unwrap();
    }

    /// Puts `text` on the clipboard, and presses Ctrl+V.
    pub fn paste(&mut self, text: &str) {
        self.set_clipboard(text);
        self.press_keys("Ctrl+V");
    }

    /// Queues a press and a release of a gamepad button.
    pub fn queue_button(&mut self, button: GamepadButton) {
        for (state, value) in [(ButtonState::Pressed, 1.0), (ButtonState::Released, 0.0)] {
            let change = GamepadButtonChangedEvent::new(self.window, button, state, value);
            self.app.world_mut().write_message(GamepadEvent::Button(change));
        }
    }

    /// Presses gamepad buttons in turn, all within one frame.
    pub fn press_gamepad(&mut self, buttons: &[GamepadButton]) {
        buttons.iter().for_each(|&button| self.queue_button(button));
        self.settle();
    }

    /// Queues a move of the pointer to `point`, which is in egui's points.
    pub fn queue_pointer(&mut self, point: egui::Pos2) {
        let position = Vec2::new(point.x, point.y) * self.context().zoom_factor();
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    /// Queues a press at the first point, a move through the other points, and a release.
    pub fn queue_drag(&mut self, button: MouseButton, points: &[egui::Pos2]) {
        self.queue_pointer(points[0]);
        self.queue_mouse_button(button, ButtonState::Pressed);
        points[1..].iter().for_each(|&point| self.queue_pointer(point));
        self.queue_mouse_button(button, ButtonState::Released);
    }

    /// Queues the press or the release of a mouse button.
    pub fn queue_mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    /// Returns the centre of `cell` on the screen, in egui's points.
    pub fn point_of(&mut self, cell: impl Into<Cell>) -> egui::Pos2 {
        self.viewport().cell_rect(cell.into()).center()
    }

    /// Moves the pointer to the centre of `cell`.
    pub fn point_at(&mut self, cell: (u16, u16)) {
        let point = self.point_of(cell);
        self.queue_pointer(point);
        self.settle();
    }

    /// Queues a left click on the centre of `cell`.
    pub fn queue_cell_click(&mut self, cell: impl Into<Cell>) {
        let point = self.point_of(cell);
        self.queue_drag(MouseButton::Left, &[point]);
    }

    /// Drags the mouse through `cells`, all within one frame.
    pub fn drag(&mut self, button: MouseButton, cells: &[(u16, u16)]) {
        let points: Vec<egui::Pos2> = cells.iter().map(|&cell| self.point_of(cell)).collect();
        self.queue_drag(button, &points);
        self.settle();
    }

    /// Drags with the left button, and runs frames at each point. egui sees no drag without those frames.
    pub fn drag_slowly(&mut self, points: &[egui::Pos2]) {
        for (index, &point) in points.iter().enumerate() {
            self.queue_pointer(point);
            self.run_frames(2);
            if index == 0 {
                self.queue_mouse_button(MouseButton::Left, ButtonState::Pressed);
                self.run_frames(2);
            }
        }
        self.queue_mouse_button(MouseButton::Left, ButtonState::Released);
        self.settle();
    }

    /// Clicks the cell at a row and column with the left button.
    pub fn click_cell(&mut self, cell: (u16, u16)) {
        self.drag(MouseButton::Left, &[cell]);
    }

    /// Drops the file or folder `name` on the window.
    pub fn drop_file(&mut self, name: &str) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: self.files.path(name) });
        self.settle();
    }

    /// Clicks the widget that [`Self::rect_of`] finds for `text`.
    ///
    /// The move of the pointer, the press and the release come in separate frames, as they do for a person.
    #[track_caller]
    pub fn click_label(&mut self, text: &str) {
        let point = self.rect_of(text).center();
        self.queue_pointer(point);
        self.step();
        self.queue_mouse_button(MouseButton::Left, ButtonState::Pressed);
        self.run_frames(2);
        self.queue_mouse_button(MouseButton::Left, ButtonState::Released);
        self.settle();
    }

    /// Sends a touch of the finger `id`, and runs one frame.
    pub fn touch(&mut self, id: u64, phase: TouchPhase, point: egui::Pos2) {
        let position = Vec2::new(point.x, point.y);
        self.send(TouchInput { phase, position, window: self.window, force: None, id });
        self.step();
    }

    /// Puts a finger on `from`, moves it by `movement`, and lifts it. Without a movement, that is a tap.
    pub fn swipe(&mut self, from: egui::Pos2, movement: egui::Vec2) {
        self.touch(0, TouchPhase::Started, from);
        self.touch(0, TouchPhase::Moved, from + movement);
        self.touch(0, TouchPhase::Ended, from + movement);
        self.settle();
    }

    /// Clicks each of `labels` in turn.
    #[track_caller]
    pub fn click_labels(&mut self, labels: &[&str]) {
        for label in labels {
            self.click_label(label);
        }
    }

    /// Gives the window another size, in logical pixels.
    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(WindowResized { window: self.window, width, height });
        self.settle();
    }

    /// Sets whether the window has the focus. It sends no event.
    pub fn set_focused(&mut self, is_focused: bool) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().focused = is_focused;
    }

    /// Clicks the window's close button.
    pub fn request_close(&mut self) {
        self.send(WindowCloseRequested { window: self.window });
        self.settle();
    }
}
