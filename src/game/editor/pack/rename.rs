//! The dialog that asks for a new name for a level.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::level_actions::{ActOnLevel, PackLevelAction};
use crate::game::editor::EditorDialog;
use crate::game::editor::current_pack::PackEntry;
use crate::game::input::Gui;
use crate::game::ui::{MAX_SHOWN_NAME_CHARS, TextField, UiLayer, form_dialog_ui};

const DIALOG_WIDTH: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, rename_dialog_ui.in_set(UiLayer::Dialogs));
}

/// The open dialog, with the level that it is about and the text in its field.
#[derive(Component)]
#[require(EditorDialog)]
pub(super) struct RenameLevelDialog {
    pub entry: PackEntry,
    pub name: String,
}

fn rename_dialog_ui(mut gui: Gui, dialog: Single<(Entity, &mut RenameLevelDialog)>) {
    let (entity, mut dialog) = dialog.into_inner();
    gui.dialog(|ctx, actions| {
        let result = form_dialog_ui(ctx, "Rename the level", DIALOG_WIDTH, "Rename", |ui| {
            let field = TextField::new("Name", &mut dialog.name).default_focus();
            field.max_shown_chars(MAX_SHOWN_NAME_CHARS).show(ui);
            !dialog.name.trim().is_empty()
        });
        if actions.close_if_ended(entity, result) {
            let rename = PackLevelAction::Rename(dialog.name.trim().to_owned());
            actions.send(ActOnLevel(dialog.entry.clone(), rename));
        }
    });
}
