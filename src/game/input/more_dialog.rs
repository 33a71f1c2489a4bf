//! The dialog that holds the commands for which a screen has no buttons. Their keys work in it too.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::command::Command;
use super::gui::Gui;
use super::handlers::CommandScope;
use crate::game::ui::{UiLayer, dialog_ui, gap};

const WIDTH: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_on_command)
        .add_systems(Update, close_on_scope_change.run_if(resource_changed::<CommandScope>))
        .add_systems(EguiPrimaryContextPass, more_dialog_ui.in_set(UiLayer::Dialogs));
}

/// Spawn it to open the dialog.
#[derive(Component)]
#[require(Name::new("More"))]
pub struct MoreDialog {
    heading: &'static str,
    entries: Vec<(Command, String)>,
}

impl MoreDialog {
    pub fn new(heading: &'static str, commands: impl IntoIterator<Item = Command>) -> Self {
        Self {
            heading,
            entries: commands.into_iter().map(|command| (command, command.label().to_owned())).collect(),
        }
    }

    /// Gives an entry another label than its usual one.
    pub fn with_label(mut self, command: Command, label: &str) -> Self {
        for entry in self.entries.iter_mut().filter(|entry| entry.0 == command) {
            entry.1 = label.to_owned();
        }
        self
    }

    pub(super) fn has_command(&self, command: Command) -> bool {
        self.entries.iter().any(|entry| entry.0 == command)
    }
}

fn close_on_command(command: On<Command>, dialog: Single<Entity, With<MoreDialog>>, mut commands: Commands) {
    if *command != Command::More {
        commands.entity(*dialog).despawn();
    }
}

/// A drop can change the screen behind the dialog.
fn close_on_scope_change(dialog: Single<Entity, With<MoreDialog>>, mut commands: Commands) {
    commands.entity(*dialog).despawn();
}

fn more_dialog_ui(mut gui: Gui, more: Single<(Entity, &MoreDialog)>) {
    let (entity, more) = *more;
    gui.dialog(|ctx, menu| {
        let mut is_closed = false;
        let escaped = dialog_ui(ctx, more.heading, WIDTH, |ui| {
            ui.spacing_mut().item_spacing.y = gap::GROUP;
            for (command, label) in &more.entries {
                menu.button(*command).label(label).default_focus().show(ui);
            }
            is_closed = menu.button(Command::Back).label("Close").on_click(|| {}).show(ui).clicked();
        });
        if is_closed || escaped {
            menu.close(entity);
        }
    });
}
