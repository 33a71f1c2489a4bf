//! [`Gui`], with which a system draws in egui's pass, and [`UiActions`], with which its buttons trigger
//! commands.
//!
//! It also has the system that shows the progress of a background job.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};

use super::{Command, CommandScope, KeyboardLayout, Keymap};
use crate::game::platform::{Job, Preferences};
use crate::game::ui::{Button, InputDevice, Outbox, progress_dialog_ui};
use crate::store::Settings;

/// The parameter with which a system in egui's pass draws a screen or a dialog.
///
/// Such a system may only read the game's state. It asks for changes through the [`UiActions`] that it gets.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    outbox: Res<'w, Outbox>,
    preferences: Res<'w, Preferences>,
    layout: Res<'w, KeyboardLayout>,
    scope: Res<'w, CommandScope>,
}

impl Gui<'_, '_> {
    /// Calls `draw` with egui's context, for drawing something on top of the screen.
    pub fn dialog(&mut self, draw: impl FnOnce(&egui::Context, &UiActions)) {
        if let Ok(ctx) = self.contexts.ctx_mut().cloned() {
            let keymap = Keymap { settings: &self.preferences, layout: &self.layout };
            draw(&ctx, &UiActions::new(keymap, InputDevice::current(&ctx), &self.outbox));
        }
    }

    /// Calls `draw` with a `Ui` that covers the whole window, for drawing the screen itself.
    pub fn screen(&mut self, draw: impl FnOnce(&mut egui::Ui, &UiActions)) {
        let scope = *self.scope;
        self.dialog(|ctx, actions| {
            // egui's arrow keys can move the focus to any widget id that could take the focus in an earlier
            // frame, even behind a dialog or on an earlier screen. So all ids change with the scope, and when
            // a dialog opens or closes.
            let id = egui::Id::new((scope, ctx.memory(|memory| memory.top_modal_layer().is_some())));
            let builder = egui::UiBuilder::new().layer_id(egui::LayerId::background());
            draw(&mut egui::Ui::new(ctx.clone(), id, builder.max_rect(ctx.viewport_rect())), actions);
        });
    }
}

/// Lets a panel act on the game. It makes the buttons of commands, so that their label, key and effect always
/// agree. It also dereferences to the [`Outbox`], so `actions.send(event)` sends any event.
#[derive(Deref)]
pub struct UiActions<'a> {
    pub keymap: Keymap<'a>,
    device: InputDevice,
    #[deref]
    outbox: &'a Outbox,
}

impl<'a> UiActions<'a> {
    /// Creates the actions for one pass. Systems get theirs from [`Gui`].
    pub fn new(keymap: Keymap<'a>, device: InputDevice, outbox: &'a Outbox) -> Self {
        Self { keymap, device, outbox }
    }

    /// Returns the user's settings.
    pub fn settings(&self) -> &Settings {
        self.keymap.settings
    }

    /// Returns the name of what to press for `command` on the device in use, or an empty string.
    pub fn key_label(&self, command: Command) -> String {
        self.keymap.key_label(command, self.device)
    }

    /// Returns the label and the key of `command`, for a button that has no room to show them.
    pub fn tooltip(&self, command: Command) -> String {
        self.with_key(command.label(), command)
    }

    /// Returns `label` followed by the key of `command`, or alone on a touch screen.
    pub fn with_key(&self, label: &str, command: Command) -> String {
        if self.is_touch() { label.to_owned() } else { format!("{label} ({})", self.key_label(command)) }
    }

    /// Returns whether the device in use is a touch screen, so that texts should not speak of keys or clicks.
    pub fn is_touch(&self) -> bool {
        self.device == InputDevice::Touch
    }

    /// Returns a button that shows the label and the key of `command`, and sends it when pressed.
    pub fn button(&self, command: Command) -> Button<'_> {
        Button::new(command.label()).key(self.key_label(command)).on_click(move || self.send(command))
    }
}

/// Returns a system for egui's pass that shows a progress dialog while there is a `Job<T>`.
///
/// The entity of the job is despawned if the user cancels, or if the job panics.
pub fn job_progress_ui<T: Component>(heading: &'static str) -> impl FnMut(Gui, Query<(Entity, &Job<T>)>) {
    move |mut gui, jobs| {
        let Some((entity, job)) = jobs.iter().next() else { return };
        gui.dialog(|ctx, actions| {
            if job.has_panicked() || progress_dialog_ui(ctx, heading, job.progress()) {
                actions.close(entity);
            }
        });
    }
}
