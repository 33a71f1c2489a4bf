//! Pasting or choosing something to play. Choosing does what a drop does, which Wayland does not deliver.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::input::{BrowseCommand, Gui};
use crate::game::nav::{Receive, Screen};
use crate::game::platform::{Clipboard, Storage};
use crate::game::ui::{Choose, Layer, Picker, Reply};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<LastFolder>()
        .add_observer(obey)
        .add_observer(open)
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

/// Where the last choice was made, and the next begins.
#[derive(Resource, Default)]
struct LastFolder(Option<PathBuf>);

#[derive(Component)]
struct Browser(Picker);

#[derive(Event)]
struct Chosen(PathBuf);

fn obey(
    command: On<BrowseCommand>,
    last: Res<LastFolder>,
    storage: Res<Storage>,
    screen: Res<State<Screen>>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let (title, choice) = match *command {
        BrowseCommand::PlayPasted => return commands.trigger(Receive::Text(clipboard.read())),
        BrowseCommand::OpenFile => ("Open a level, a pack or a reply", Choose::File),
        BrowseCommand::OpenFolder => ("Play a folder as a pack", Choose::Folder),
    };
    let picker = Picker::new(title, choice, &storage.folder, last.0.as_deref());
    // A drop can change the screen behind the dialog.
    commands.spawn((Name::new("File dialog"), Browser(picker), DespawnOnExit(**screen)));
}

fn open(chosen: On<Chosen>, mut last: ResMut<LastFolder>, mut commands: Commands) {
    last.0 = chosen.0.parent().map(Path::to_owned);
    commands.trigger(Receive::Path(chosen.0.clone()));
}

fn show(mut gui: Gui, browser: Single<(Entity, &mut Browser)>) {
    let (entity, mut browser) = browser.into_inner();
    gui.dialog(|ctx, menu| {
        let Some(reply) = browser.0.show(ctx) else { return };
        menu.close(entity);
        if let Reply::Chose(path) = reply {
            menu.send(Chosen(path));
        }
    });
}
