//! Choosing a level or a pack to play. It does what a drop does, which Wayland does not deliver.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use egui_file_dialog::FileDialog;

use super::open::Open;
use crate::game::input::{Action, Command, Gui};
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage};
use crate::game::ui::{Layer, Picked, picker};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Browser>()
        .add_systems(
            Update,
            (obey.in_set(Phase::Act), close.in_set(Phase::Show).run_if(state_changed::<Screen>)),
        )
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

#[derive(Resource, Default)]
struct Browser {
    picker: Option<FileDialog>,
    /// Where the last choice was made, and the next begins.
    folder: Option<PathBuf>,
}

fn obey(mut actions: MessageReader<Action>, mut browser: ResMut<Browser>, storage: Res<Storage>) {
    for command in actions.read().filter_map(Action::command) {
        let (title, open): (_, fn(&mut FileDialog)) = match command {
            Command::OpenFile => ("Play a level in any format", FileDialog::pick_file),
            Command::OpenFolder => ("Play a folder as a pack", FileDialog::pick_directory),
            _ => continue,
        };
        let picker = picker::new(&storage.folder, browser.folder.as_deref()).title(title);
        open(browser.picker.insert(picker));
    }
}

/// A drop can change the screen behind the dialog.
fn close(mut browser: ResMut<Browser>) {
    browser.picker = None;
}

fn show(mut gui: Gui, mut browser: ResMut<Browser>, mut commands: Commands) {
    let (Some(ctx), Some(picker)) = (gui.context(), &mut browser.picker) else { return };
    match picker::show(&ctx, picker) {
        Picked::NotYet => return,
        Picked::Nothing => {}
        Picked::Path(path) => {
            browser.folder = path.parent().map(Path::to_owned);
            commands.trigger(Open::Path(path));
        }
    }
    browser.picker = None;
    ctx.request_repaint();
}
