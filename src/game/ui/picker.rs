//! The dialog in which a file or a folder is chosen.

use std::path::{Path, PathBuf};

use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog};

use crate::store::DataFolder;

pub enum Picked {
    NotYet,
    Nothing,
    Path(PathBuf),
}

/// A dialog that starts in `folder`, or else in My levels.
pub fn new(data: &DataFolder, folder: Option<&Path>) -> FileDialog {
    let my_levels = data.my_levels();
    // Where this fails the dialog shows why, and another folder can be chosen.
    _ = std::fs::create_dir_all(&my_levels);
    FileDialog::new()
        .initial_directory(folder.filter(|folder| folder.is_dir()).unwrap_or(&my_levels).to_owned())
        .add_quick_access("Castle on the Grid", |places| places.add_path("My levels", &my_levels))
        .anchor(egui::Align2::CENTER_CENTER, [0.0, 0.0])
        .default_size([700.0, 420.0])
        .resizable(false)
        .load_via_thread(false)
}

pub fn show(ctx: &egui::Context, picker: &mut FileDialog) -> Picked {
    match picker.update(ctx).state().clone() {
        DialogState::Open => {
            // The picker dims the screen, but does not tell egui that the keys are its own too.
            let layer = egui::LayerId::new(egui::Order::Middle, picker.get_window_id());
            ctx.memory_mut(|memory| memory.set_modal_layer(layer));
            Picked::NotYet
        }
        DialogState::Picked(path) => Picked::Path(path),
        _ => Picked::Nothing,
    }
}
