//! The "More" dialog, which lists commands that have no button on the screen. The keys of those commands work
//! while it is open.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::{Command, CommandScope, Gui};
use crate::game::ui::{Button, UiLayer, closable_dialog_ui, gap};

const WIDTH: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(close_on_command)
        .add_systems(Update, close_on_scope_change.run_if(resource_changed::<CommandScope>))
        .add_systems(EguiPrimaryContextPass, more_dialog_ui.in_set(UiLayer::Dialogs));
}

/// A dialog with a button for each of some commands. Spawn this component to open it.
#[derive(Component)]
#[require(Name::new("More dialog"))]
pub struct MoreDialog {
    heading: &'static str,
    /// Each command with the label of its button.
    entries: Vec<(Command, String)>,
}

impl MoreDialog {
    /// Creates a dialog that lists `commands` with their usual labels.
    pub fn new(heading: &'static str, commands: impl IntoIterator<Item = Command>) -> Self {
        let entries = commands.into_iter().map(|command| (command, command.label().to_owned())).collect();
        Self { heading, entries }
    }

    /// Replaces the label of `command`, if the dialog lists it.
    pub fn with_label(mut self, command: Command, label: &str) -> Self {
        for (_, entry_label) in self.entries.iter_mut().filter(|(listed, _)| *listed == command) {
            *entry_label = label.to_owned();
        }
        self
    }

    /// Returns whether the dialog lists `command`.
    pub(super) fn has_command(&self, command: Command) -> bool {
        self.entries.iter().any(|(listed, _)| *listed == command)
    }
}

/// Closes the dialog when any command is triggered, except the command that opens it.
fn close_on_command(command: On<Command>, dialog: Single<Entity, With<MoreDialog>>, mut commands: Commands) {
    if *command != Command::More {
        commands.entity(*dialog).despawn();
    }
}

/// Closes the dialog when the screen behind it changes, as it can when a file is dropped on the window.
fn close_on_scope_change(dialog: Single<Entity, With<MoreDialog>>, mut commands: Commands) {
    commands.entity(*dialog).despawn();
}

fn more_dialog_ui(mut gui: Gui, dialog: Single<(Entity, &MoreDialog)>) {
    let (entity, dialog) = *dialog;
    gui.dialog(|ctx, actions| {
        let close = Button::new("Close").key(actions.key_label(Command::Back));
        let is_closed = closable_dialog_ui(ctx, dialog.heading, WIDTH, close, |ui| {
            ui.spacing_mut().item_spacing.y = gap::GROUP;
            for (command, label) in &dialog.entries {
                actions.button(*command).label(label).default_focus().show(ui);
            }
        });
        if is_closed {
            actions.close(entity);
        }
    });
}
