//! What a screen's system needs in order to draw, and how its buttons become commands.

use std::cell::RefCell;

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;
use bevy_egui::{EguiContexts, egui};

use super::Action;
use super::command::Command;
use super::keymap::{Keyboard, Keymap};
use crate::game::nav::Screen;
use crate::game::platform::Preferences;
use crate::game::ui::{Button, Device};
use crate::store::Settings;

#[derive(SystemParam)]
pub struct Gui<'w, 's> {
    contexts: EguiContexts<'w, 's>,
    actions: MessageWriter<'w, Action>,
    preferences: Res<'w, Preferences>,
    keyboard: Res<'w, Keyboard>,
    screen: Res<'w, State<Screen>>,
}

impl Gui<'_, '_> {
    pub fn context(&mut self) -> Option<egui::Context> {
        self.contexts.ctx_mut().ok().cloned()
    }

    /// For a dialog that names keys but gives no commands.
    pub fn menu(&self, ctx: &egui::Context) -> Menu<'_> {
        Menu::new(&self.preferences, &self.keyboard, Device::of(ctx))
    }

    /// Draws a whole screen. The commands of the buttons that were pressed take effect next frame.
    pub fn screen(&mut self, draw: impl FnOnce(&mut egui::Ui, &Menu)) {
        let Some(ctx) = self.context() else { return };
        let root = egui::UiBuilder::new().layer_id(egui::LayerId::background()).max_rect(ctx.viewport_rect());
        let menu = self.menu(&ctx);
        // egui's arrow keys go to any id that could once take the focus, even behind a dialog or
        // on an earlier screen. New ids for each situation keep them to what can be pressed now.
        let situation = (**self.screen, ctx.memory(|memory| memory.top_modal_layer().is_some()));
        draw(&mut egui::Ui::new(ctx.clone(), egui::Id::new(situation), root), &menu);
        for command in menu.into_chosen() {
            self.actions.write(Action::Command(command));
            ctx.request_repaint();
        }
    }
}

/// Makes buttons and menu entries from commands, so that label, key and effect cannot drift apart.
pub struct Menu<'a> {
    pub settings: &'a Settings,
    keyboard: &'a Keyboard,
    device: Device,
    chosen: RefCell<Vec<Command>>,
}

impl<'a> Menu<'a> {
    pub fn new(settings: &'a Settings, keyboard: &'a Keyboard, device: Device) -> Self {
        Self { settings, keyboard, device, chosen: RefCell::default() }
    }

    pub fn into_chosen(self) -> Vec<Command> {
        self.chosen.into_inner()
    }

    pub fn choose(&self, command: Command) {
        self.chosen.borrow_mut().push(command);
    }

    /// What to press for `command` on the device in use.
    pub fn key(&self, command: Command) -> String {
        Keymap { settings: self.settings, keyboard: self.keyboard }.prompt(command, self.device)
    }

    pub fn button(&self, command: Command) -> Button<'_> {
        Button::new(command.label()).key(self.key(command)).on_click(move || self.choose(command))
    }

    /// A row of small buttons for what is seldom needed, each as wide as its label asks.
    pub fn links(&self, ui: &mut egui::Ui, links: &[(Command, &str)]) {
        const GAP: f32 = 5.0;
        let weight = |&(command, label): &(Command, &str)| (label.len() + self.key(command).len() + 3) as f32;
        let unit =
            (ui.available_width() - GAP * (links.len() - 1) as f32) / links.iter().map(weight).sum::<f32>();
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for link in links {
                self.button(link.0).label(link.1).width((unit * weight(link)).floor()).height(28.0).show(ui);
            }
        });
    }
}
