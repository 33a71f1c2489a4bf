//! Opening a folder as soon as the user has created it in the save dialog.
//!
//! egui-file-dialog only selects the new folder, and would save beside it. The one way to open the folder and
//! keep the file name that was typed is to send the dialog a press of Enter. The dialog obeys that key only
//! after an egui pass (one run of the drawing code) in which no text field had the focus, so this takes three
//! passes.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy_egui::egui::{self, Context, Event, Id, Key, Modifiers};
use egui_file_dialog::{
    DialogMode, Disks, FileDialog, FileSystem, Metadata, NativeFileSystem, UserDirectories,
};

/// Opens each folder that is created in one dialog.
#[derive(Default)]
pub(super) struct NewFolderOpener {
    /// The file system that the dialog has to be given.
    pub file_system: Arc<WatchedFileSystem>,
    /// The field for the file's name. It has the focus when the dialog opens, and gets it back afterwards.
    name_field: Option<Id>,
    next_step: Step,
}

/// What [`NewFolderOpener::update`] does in the next pass.
#[derive(Default)]
enum Step {
    #[default]
    WaitForNewFolder,
    PressEnter,
    RestoreFocus,
}

impl NewFolderOpener {
    /// Takes the next step. Call it in each pass, before the dialog is drawn.
    pub fn update(&mut self, dialog: &FileDialog, ctx: &Context) {
        if dialog.mode() != DialogMode::SaveFile {
            return;
        }
        self.name_field = self.name_field.or(ctx.memory(egui::Memory::focused));
        self.next_step = match self.next_step {
            Step::WaitForNewFolder if self.file_system.has_created_folder.swap(false, Ordering::Relaxed) => {
                ctx.memory_mut(egui::Memory::stop_text_input);
                Step::PressEnter
            }
            Step::WaitForNewFolder => return,
            Step::PressEnter => {
                let (key, modifiers) = (Key::Enter, Modifiers::NONE);
                let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
                ctx.input_mut(|input| input.events.push(press));
                Step::RestoreFocus
            }
            Step::RestoreFocus => {
                if let Some(field) = self.name_field {
                    ctx.memory_mut(|memory| memory.request_focus(field));
                }
                Step::WaitForNewFolder
            }
        };
        ctx.request_repaint();
    }
}

/// The dialog's usual access to the disk, which also notes when a folder has been created.
#[derive(Default)]
pub(super) struct WatchedFileSystem {
    has_created_folder: AtomicBool,
}

impl FileSystem for WatchedFileSystem {
    fn create_dir(&self, path: &Path) -> io::Result<()> {
        NativeFileSystem.create_dir(path).inspect(|()| self.has_created_folder.store(true, Ordering::Relaxed))
    }

    fn metadata(&self, path: &Path) -> io::Result<Metadata> {
        NativeFileSystem.metadata(path)
    }

    fn is_dir(&self, path: &Path) -> bool {
        NativeFileSystem.is_dir(path)
    }

    fn is_file(&self, path: &Path) -> bool {
        NativeFileSystem.is_file(path)
    }

    fn read_dir(&self, path: &Path) -> io::Result<Vec<PathBuf>> {
        NativeFileSystem.read_dir(path)
    }

    fn get_disks(&self, canonicalize_paths: bool) -> Disks {
        NativeFileSystem.get_disks(canonicalize_paths)
    }

    fn is_path_hidden(&self, path: &Path) -> bool {
        NativeFileSystem.is_path_hidden(path)
    }

    fn user_dirs(&self, canonicalize_paths: bool) -> Option<UserDirectories> {
        NativeFileSystem.user_dirs(canonicalize_paths)
    }

    fn current_dir(&self) -> io::Result<PathBuf> {
        NativeFileSystem.current_dir()
    }
}
