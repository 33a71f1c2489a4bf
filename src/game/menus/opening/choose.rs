//! Pasting or choosing something to play. Choosing does what a drop does, which Wayland does not deliver.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::input::{BrowseCommand, Gui};
use crate::game::nav::{OpenExternal, Screen};
use crate::game::platform::{Clipboard, Storage};
use crate::game::ui::{DialogResult, FilePicker, FilePickerMode, UiLayer};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastFolder>()
        .add_observer(handle_browse_command)
        .add_observer(open_chosen_file)
        .add_systems(EguiPrimaryContextPass, file_dialog_ui.in_set(UiLayer::Dialogs));
}

/// Where the last choice was made, and the next begins.
#[derive(Resource, Default)]
struct LastFolder(Option<PathBuf>);

#[derive(Component)]
struct OpenFileDialog(FilePicker);

#[derive(Event)]
struct FileChosen(PathBuf);

fn handle_browse_command(
    command: On<BrowseCommand>,
    last: Res<LastFolder>,
    storage: Res<Storage>,
    screen: Res<State<Screen>>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let (title, choice) = match *command {
        BrowseCommand::PlayPasted => return commands.trigger(OpenExternal::Text(clipboard.read())),
        BrowseCommand::OpenFile => ("Open a level, a pack or a reply", FilePickerMode::File),
        BrowseCommand::OpenFolder => ("Play a folder as a pack", FilePickerMode::Folder),
    };
    let picker = FilePicker::new(title, choice, &storage.folder, last.0.as_deref());
    // A drop can change the screen behind the dialog.
    commands.spawn((Name::new("File dialog"), OpenFileDialog(picker), DespawnOnExit(**screen)));
}

fn open_chosen_file(chosen: On<FileChosen>, mut last: ResMut<LastFolder>, mut commands: Commands) {
    last.0 = chosen.0.parent().map(Path::to_owned);
    commands.trigger(OpenExternal::Path(chosen.0.clone()));
}

fn file_dialog_ui(mut gui: Gui, browser: Single<(Entity, &mut OpenFileDialog)>) {
    let (entity, mut browser) = browser.into_inner();
    gui.dialog(|ctx, menu| {
        let Some(reply) = browser.0.show(ctx) else { return };
        menu.close(entity);
        if let DialogResult::Accepted(path) = reply {
            menu.send(FileChosen(path));
        }
    });
}
