//! The dialog that holds the commands for which a screen has no buttons. Their keys work in it too.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::command::Command;
use super::menu::Gui;
use super::owners::Scope;
use crate::game::ui::{Layer, dialog, gap};

const WIDTH: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close)
        .add_systems(Update, leave_behind.run_if(resource_changed::<Scope>))
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

/// Spawn it to open the dialog.
#[derive(Component)]
#[require(Name::new("More"))]
pub struct More {
    heading: &'static str,
    entries: Vec<(Command, String)>,
}

impl More {
    pub fn new(heading: &'static str, commands: impl IntoIterator<Item = Command>) -> Self {
        Self {
            heading,
            entries: commands.into_iter().map(|command| (command, command.label().to_owned())).collect(),
        }
    }

    /// Gives an entry another label than its usual one.
    pub fn calling(mut self, command: Command, label: &str) -> Self {
        for entry in self.entries.iter_mut().filter(|entry| entry.0 == command) {
            entry.1 = label.to_owned();
        }
        self
    }

    pub(super) fn offers(&self, command: Command) -> bool {
        self.entries.iter().any(|entry| entry.0 == command)
    }
}

fn close(command: On<Command>, dialog: Single<Entity, With<More>>, mut commands: Commands) {
    if *command != Command::More {
        commands.entity(*dialog).despawn();
    }
}

/// A drop can change the screen behind the dialog.
fn leave_behind(dialog: Single<Entity, With<More>>, mut commands: Commands) {
    commands.entity(*dialog).despawn();
}

fn show(mut gui: Gui, more: Single<(Entity, &More)>) {
    let (entity, more) = *more;
    gui.dialog(|ctx, menu| {
        let mut is_closed = false;
        let escaped = dialog(ctx, more.heading, WIDTH, |ui| {
            ui.spacing_mut().item_spacing.y = gap::GROUP;
            for (command, label) in &more.entries {
                menu.button(*command).label(label).first().show(ui);
            }
            is_closed = menu.button(Command::Back).label("Close").on_click(|| {}).show(ui).clicked();
        });
        if is_closed || escaped {
            menu.close(entity);
        }
    });
}
