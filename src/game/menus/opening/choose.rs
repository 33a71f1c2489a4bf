//! The commands for pasting something to play, and for choosing a file or a folder to play.
//!
//! Choosing a file does the same as dropping it on the window. It is needed because dropping does not work on
//! Wayland.

use bevy::prelude::*;

use crate::game::input::BrowseCommand;
use crate::game::nav::{OpenExternal, Screen};
use crate::game::platform::{FilePicked, FilePicker, FilePickerMode, paste};
use crate::store::PackId;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastFolder>().add_observer(handle_browse_command);
}

/// The folder in which the last choice was made. The next file dialog starts there.
#[derive(Resource, Default)]
struct LastFolder(Option<PackId>);

fn handle_browse_command(
    command: On<BrowseCommand>,
    last_folder: Res<LastFolder>,
    screen: Res<State<Screen>>,
    mut commands: Commands,
) {
    let (title, mode) = match *command {
        BrowseCommand::PlayPasted => return commands.queue(paste(OpenExternal::Text)),
        BrowseCommand::OpenFile => ("Open a level, a pack or a reply", FilePickerMode::File),
        BrowseCommand::OpenFolder => ("Play a folder as a pack", FilePickerMode::Folder),
    };
    let picker = FilePicker { title, mode, start_folder: last_folder.0.clone() };
    // A dropped file can change the screen behind the dialog.
    commands.spawn((Name::new("File dialog"), picker, DespawnOnExit(**screen))).observe(open_chosen_file);
}

fn open_chosen_file(picked: On<FilePicked>, mut last_folder: ResMut<LastFolder>, mut commands: Commands) {
    last_folder.0 = picked.file.folder();
    commands.trigger(OpenExternal::File(picked.file.clone()));
}
