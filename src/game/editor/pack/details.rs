//! The dialog that makes a pack, or changes its title and author.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::current::CurrentPack;
use super::levels::RefreshPack;
use crate::game::editor::action::{EditorAction, PerformAction};
use crate::game::editor::dialogs::EditorDialog;
use crate::game::editor::state::EditorState;
use crate::game::input::Gui;
use crate::game::platform::{Preferences, Storage};
use crate::game::ui::{
    DialogResult, MAX_SHOWN_AUTHOR_CHARS, MAX_SHOWN_PACK_TITLE_CHARS, Notice, TextField, TextStyleExt,
    UiLayer, form_dialog_ui,
};
use crate::store::PackFolder;

const DIALOG_WIDTH: f32 = 440.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_new_pack)
        .add_observer(save_pack_details)
        .add_systems(EguiPrimaryContextPass, details_dialog_ui.in_set(UiLayer::Dialogs));
}

#[derive(Component, Clone)]
#[require(EditorDialog)]
struct PackDetailsDialog {
    /// `None` for a pack that is yet to be made.
    folder: Option<PackFolder>,
    title: String,
    author: String,
}

#[derive(Event)]
struct SavePackDetails(PackDetailsDialog);

fn ask_for_new_pack(proceed: On<PerformAction>, mut commands: Commands) {
    if let EditorAction::NewPack = proceed.0 {
        commands.run_system_cached_with(open_details_dialog, None);
    }
}

pub(super) fn open_details_dialog(
    In(folder): In<Option<PackFolder>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let pack = folder.as_ref().map(PackFolder::read);
    let (title, author) =
        pack.map_or((String::new(), preferences.name.clone()), |pack| (pack.name, pack.author));
    commands.spawn(PackDetailsDialog { folder, title, author });
}

fn save_pack_details(
    accepted: On<SavePackDetails>,
    mut hand: ResMut<CurrentPack>,
    mut bench: ResMut<EditorState>,
    mut preferences: ResMut<Preferences>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let PackDetailsDialog { folder, title, author } = &accepted.0;
    let (title, author) = (title.trim(), author.trim());
    let written = match folder {
        Some(folder) => folder.set_title_and_author(title, author).map(|()| None),
        None => PackFolder::create(&storage.folder.my_levels(), title, author).map(Some),
    };
    match written {
        Err(error) => commands.trigger(Notice::alert("The pack could not be written", error)),
        Ok(None) => commands.trigger(RefreshPack),
        Ok(Some(PackFolder(made))) => {
            hand.set_folder(Some(made));
            preferences.name = author.to_owned();
            if bench.file().path.is_some() || bench.draft.is_blank() && !bench.has_unsaved_work() {
                commands.trigger(PerformAction(EditorAction::New));
            } else if bench.blueprint().author.is_empty() {
                // What is on the board has no file, and is to be the pack's first level.
                bench.edit(|draft| draft.blueprint_mut().author = author.to_owned());
            }
        }
    }
}

fn details_dialog_ui(mut gui: Gui, details: Single<(Entity, &mut PackDetailsDialog)>) {
    let (entity, mut details) = details.into_inner();
    let (heading, verb) =
        if details.folder.is_some() { ("About this pack", "Done") } else { ("New pack", "Make it") };
    gui.dialog(|ctx, menu| {
        let reply = form_dialog_ui(ctx, heading, DIALOG_WIDTH, verb, |ui| {
            TextField::new("Title", &mut details.title)
                .default_focus()
                .max_shown_chars(MAX_SHOWN_PACK_TITLE_CHARS)
                .show(ui);
            TextField::new("Author", &mut details.author).max_shown_chars(MAX_SHOWN_AUTHOR_CHARS).show(ui);
            ui.label("New levels are saved into the pack, with this author.".dim());
            !details.title.trim().is_empty()
        });
        let Some(reply) = reply else { return };
        menu.close(entity);
        if let DialogResult::Accepted(()) = reply {
            menu.send(SavePackDetails(details.clone()));
        }
    });
}
