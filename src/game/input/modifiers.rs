//! Finds out which modifier keys were active for each key press.
//!
//! Following the presses and releases of Ctrl and Shift is not enough. With Sticky Keys a modifier stays
//! active after its key is released, and one can be down before the window gets the focus. winit reports the
//! true state, but Bevy passes that on only among its raw events.

use std::collections::VecDeque;

use bevy::prelude::*;
use bevy::winit::RawWinitWindowEvent;
use bevy_egui::{EguiInput, egui};
use winit::event::WindowEvent;
use winit::keyboard::ModifiersState;

use crate::game::platform::is_mac;

/// The modifiers of the key presses that have arrived and are not in the input queue yet.
#[derive(Resource, Default)]
pub struct KeyModifiers {
    /// The modifiers that are active now.
    current: ModifiersState,
    /// One entry for each key press, oldest first.
    per_press: VecDeque<ModifiersState>,
}

impl KeyModifiers {
    /// Records that these modifiers are now active.
    pub fn set(&mut self, modifiers: ModifiersState) {
        self.current = modifiers;
    }

    /// Records that a key was pressed.
    pub fn record_press(&mut self) {
        self.per_press.push_back(self.current);
    }

    /// Returns the modifiers of the oldest key press, and forgets them.
    pub(super) fn take_oldest(&mut self) -> egui::Modifiers {
        let state = self.per_press.pop_front().unwrap_or(self.current);
        let mac_cmd = state.super_key() && is_mac();
        let (alt, ctrl, shift) = (state.alt_key(), state.control_key(), state.shift_key());
        egui::Modifiers { alt, ctrl, shift, mac_cmd, command: ctrl || mac_cmd }
    }
}

/// Updates [`KeyModifiers`] from winit's events.
pub(super) fn read_modifiers(
    mut events: MessageReader<RawWinitWindowEvent>,
    mut modifiers: ResMut<KeyModifiers>,
) {
    for raw_event in events.read() {
        match &raw_event.event {
            WindowEvent::ModifiersChanged(changed) => modifiers.set(changed.state()),
            // Bevy leaves synthetic key events out of its own events, so they get no entry here.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                modifiers.record_press()
            }
            _ => {}
        }
    }
}

/// Removes from egui's input the reports of modifiers that have not changed.
///
/// bevy_egui reports the modifiers in every frame, and egui answers any event by asking for another frame.
/// Together they would make the app run frames even while nothing happens.
pub(super) fn drop_repeated_modifiers(mut input: Single<&mut EguiInput>, mut last: Local<egui::Modifiers>) {
    input.events.retain(|event| match *event {
        egui::Event::ModifiersChanged(modifiers) => std::mem::replace(&mut *last, modifiers) != modifiers,
        _ => true,
    });
}
