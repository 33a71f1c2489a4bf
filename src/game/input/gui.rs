//! What a screen's system needs in order to draw, and how its buttons become commands.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};

use super::command::Command;
use super::handlers::CommandScope;
use super::keymap::{KeyboardLayout, Keymap};
use crate::game::platform::Preferences;
use crate::game::ui::{Button, InputDevice, Outbox};
use crate::store::Settings;

/// All that a system in egui's pass is given to write to.
#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    outbox: Res<'w, Outbox>,
    preferences: Res<'w, Preferences>,
    keyboard: Res<'w, KeyboardLayout>,
    scope: Res<'w, CommandScope>,
}

impl Gui<'_, '_> {
    /// Draws over the screen.
    pub fn dialog(&mut self, draw: impl FnOnce(&egui::Context, &UiActions)) {
        if let Ok(ctx) = self.contexts.ctx_mut().cloned() {
            let keymap = Keymap { settings: &self.preferences, layout: &self.keyboard };
            draw(&ctx, &UiActions::new(keymap, InputDevice::current(&ctx), &self.outbox));
        }
    }

    pub fn screen(&mut self, draw: impl FnOnce(&mut egui::Ui, &UiActions)) {
        let scope = *self.scope;
        self.dialog(|ctx, menu| {
            let root =
                egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
            // egui's arrow keys go to any id that could once take the focus, even behind a dialog or
            // on an earlier screen. New ids for each situation keep them to what can be pressed now.
            let situation = (scope, ctx.memory(|memory| memory.top_modal_layer().is_some()));
            draw(&mut egui::Ui::new(ctx.clone(), egui::Id::new(situation), root), menu);
        });
    }
}

/// Makes buttons and menu entries from commands, so that label, key and effect cannot drift apart.
/// Other events go to the [`Outbox`] that it derefs to.
#[derive(Deref)]
pub struct UiActions<'a> {
    pub keymap: Keymap<'a>,
    device: InputDevice,
    #[deref]
    outbox: &'a Outbox,
}

impl<'a> UiActions<'a> {
    pub fn new(keymap: Keymap<'a>, device: InputDevice, outbox: &'a Outbox) -> Self {
        Self { keymap, device, outbox }
    }

    pub fn settings(&self) -> &Settings {
        self.keymap.settings
    }

    /// What to press for `command` on the device in use.
    pub fn key_label(&self, command: Command) -> String {
        self.keymap.key_label(command, self.device)
    }

    pub fn button(&self, command: Command) -> Button<'_> {
        Button::new(command.label()).key(self.key_label(command)).on_click(move || self.send(command))
    }
}
