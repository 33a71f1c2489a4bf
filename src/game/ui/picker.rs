//! The dialog in which a file or a folder is chosen.

use std::path::{Path, PathBuf};

use bevy_egui::egui;
use egui_file_dialog::{DialogState, FileDialog};

use super::dialog::DialogResult;
use super::new_folder::NewFolderOpener;
use crate::store::DataFolder;

const DIALOG_SIZE: [f32; 2] = [700.0, 420.0];

pub enum FilePickerMode<'a> {
    File,
    Folder,
    /// A name to save under. `kind` is what such a file is called.
    SaveAs {
        stem: &'a str,
        extension: &'a str,
        kind: &'a str,
    },
}

/// Holds no dialog once it has been answered.
pub struct FilePicker(Option<Box<(FileDialog, NewFolderOpener)>>);

impl FilePicker {
    /// It starts in `folder`, or else in My levels.
    pub fn new(title: &str, choose: FilePickerMode, data: &DataFolder, folder: Option<&Path>) -> Self {
        let my_levels = data.my_levels();
        // Where this fails the dialog shows why, and another folder can be chosen.
        _ = std::fs::create_dir_all(&my_levels);
        let mut dialog = FileDialog::new()
            .title(title)
            .initial_directory(folder.filter(|folder| folder.is_dir()).unwrap_or(&my_levels).to_owned())
            .add_quick_access("Castle on the Grid", |places| places.add_path("My levels", &my_levels))
            .anchor(egui::Align2::CENTER_CENTER, egui::Vec2::ZERO)
            .default_size(DIALOG_SIZE)
            .resizable(false)
            .load_via_thread(false);
        match choose {
            FilePickerMode::File => dialog.pick_file(),
            FilePickerMode::Folder => dialog.pick_directory(),
            FilePickerMode::SaveAs { stem, extension, kind } => {
                let named = dialog.default_file_name(&format!("{stem}.{extension}"));
                dialog = named.add_save_extension(kind, extension).default_save_extension(kind);
                dialog.save_file();
            }
        }
        Self(Some(Box::new((dialog, NewFolderOpener::default()))))
    }

    /// Gives its reply once, however often a pass is repeated.
    pub fn show(&mut self, ctx: &egui::Context) -> Option<DialogResult<PathBuf>> {
        let (dialog, new_folder) = self.0.as_deref_mut()?;
        // Left to itself it takes one Esc to leave a field, and another to close.
        let escaped = ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape));
        new_folder.update(dialog, ctx);
        let reply = match dialog.update(ctx).state().clone() {
            DialogState::Open if !escaped => {
                // It dims the screen, but does not tell egui that the keys are its own too.
                let layer = egui::LayerId::new(egui::Order::Middle, dialog.get_window_id());
                ctx.memory_mut(|memory| memory.set_modal_layer(layer));
                return None;
            }
            DialogState::Picked(path) => DialogResult::Accepted(path),
            _ => DialogResult::Cancelled,
        };
        self.0 = None;
        Some(reply)
    }
}
