//! The dialog that makes a pack, or changes its title and author.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::editor::{CurrentPack, EditorAction, EditorDialog, EditorState, PerformAction};
use crate::game::input::Gui;
use crate::game::platform::{FileContext, FileRequest, Preferences, file_task};
use crate::game::ui::{
    MAX_SHOWN_AUTHOR_CHARS, MAX_SHOWN_PACK_TITLE_CHARS, Notice, TextField, TextStyleExt, UiLayer,
    form_dialog_ui,
};
use crate::store::{PackId, PackListing, StoreError};

const DIALOG_WIDTH: f32 = 440.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_new_pack)
        .add_observer(|save: On<PackDetails>, mut commands: Commands| commands.queue(file_task(save.clone())))
        .add_observer(finish_saving_details)
        .add_systems(EguiPrimaryContextPass, details_dialog_ui.in_set(UiLayer::Dialogs));
}

/// The fields of the dialog. Spawning this opens the dialog.
///
/// Triggering it writes the details to the pack's index file in the background, and makes the pack if it is
/// new.
#[derive(Component, Event, Clone)]
#[require(EditorDialog)]
pub(super) struct PackDetails {
    /// The pack to change, or `None` to make a new one.
    pack: Option<PackId>,
    title: String,
    author: String,
}

impl PackDetails {
    /// Returns the details that `pack` has now.
    pub fn of(pack: &PackListing) -> Self {
        Self { pack: Some(pack.id.clone()), title: pack.name.clone(), author: pack.author.clone() }
    }
}

/// The output of the file task that writes the [`PackDetails`].
#[derive(Event)]
pub(super) struct PackDetailsSaved {
    result: Result<PackListing, StoreError>,
    is_new_pack: bool,
}

impl FileRequest for PackDetails {
    type Output = PackDetailsSaved;

    fn run(self, context: &FileContext) -> PackDetailsSaved {
        let (store, title, author) = (context.store(), self.title.trim(), self.author.trim());
        let pack = match &self.pack {
            Some(pack) => store.edit_pack(pack).set_title_and_author(title, author).map(|()| pack.clone()),
            None => store.create_pack(title, author),
        };
        let result = pack.map(|pack| PackListing::read(store.files(), &pack));
        PackDetailsSaved { result, is_new_pack: self.pack.is_none() }
    }
}

/// Carries out [`EditorAction::NewPack`] by opening the dialog. It ignores every other action.
fn ask_for_new_pack(perform: On<PerformAction>, preferences: Res<Preferences>, mut commands: Commands) {
    if let EditorAction::NewPack = perform.0 {
        commands.spawn(PackDetails { pack: None, title: String::new(), author: preferences.name.clone() });
    }
}

/// Makes the written pack the open one. A new pack starts with an empty level, unless the open level has no
/// file and is worth keeping.
fn finish_saving_details(
    saved: On<PackDetailsSaved>,
    mut current: ResMut<CurrentPack>,
    mut editor: ResMut<EditorState>,
    mut preferences: ResMut<Preferences>,
    mut commands: Commands,
) {
    let pack = match &saved.result {
        Ok(pack) => pack,
        Err(error) => return commands.trigger(Notice::alert("The pack could not be written", error)),
    };
    current.set(Some(pack.clone()));
    if !saved.is_new_pack {
        return;
    }
    preferences.name = pack.author.clone();
    if editor.file().id.is_some() || editor.draft.is_blank() && !editor.has_unsaved_work() {
        commands.trigger(PerformAction(EditorAction::New));
    } else if editor.blueprint().author.is_empty() {
        // The open level has no file, so it becomes the first level of the pack.
        editor.edit(|draft| draft.blueprint_mut().author = pack.author.clone());
    }
}

fn details_dialog_ui(mut gui: Gui, dialog: Single<(Entity, &mut PackDetails)>) {
    let (entity, mut details) = dialog.into_inner();
    let (heading, accept_label) =
        if details.pack.is_some() { ("About this pack", "Done") } else { ("New pack", "Make it") };
    gui.dialog(|ctx, actions| {
        let result = form_dialog_ui(ctx, heading, DIALOG_WIDTH, accept_label, |ui| {
            let title_field = TextField::new("Title", &mut details.title).default_focus();
            title_field.max_shown_chars(MAX_SHOWN_PACK_TITLE_CHARS).show(ui);
            TextField::new("Author", &mut details.author).max_shown_chars(MAX_SHOWN_AUTHOR_CHARS).show(ui);
            ui.label("New levels are saved into the pack, with this author.".dim());
            !details.title.trim().is_empty()
        });
        if actions.close_if_ended(entity, result) {
            actions.send(details.clone());
        }
    });
}
