//! Going into a folder that was just made in the file dialog.
//!
//! The dialog only selects it, and would save beside it. The one way to open it and keep the name that
//! was typed is the dialog's key for opening, which it obeys after a pass in which no field had the focus.

use std::path::PathBuf;

use bevy_egui::egui::{self, Context, Event, Id, Key, Modifiers};
use egui_file_dialog::{DialogMode, FileDialog};

#[derive(Default)]
pub(super) struct NewFolderOpener {
    /// It has the focus when the dialog opens, and gets it back.
    name_field: Option<Id>,
    /// It stays selected once it is open.
    folder: Option<PathBuf>,
    next_step: NewFolderStep,
}

#[derive(Default)]
enum NewFolderStep {
    #[default]
    Wait,
    Open,
    Refocus,
}

impl NewFolderOpener {
    /// Call it before the dialog in each pass.
    pub fn update(&mut self, dialog: &FileDialog, ctx: &Context) {
        if dialog.mode() != DialogMode::SaveFile {
            return;
        }
        self.name_field = self.name_field.or(ctx.memory(egui::Memory::focused));
        let selected = dialog.selected_entry().map(|entry| entry.to_path_buf());
        let is_empty = |folder: &PathBuf| folder.read_dir().is_ok_and(|mut inside| inside.next().is_none());
        self.next_step = match self.next_step {
            NewFolderStep::Wait if selected != self.folder && selected.as_ref().is_some_and(is_empty) => {
                self.folder = selected;
                ctx.memory_mut(egui::Memory::stop_text_input);
                NewFolderStep::Open
            }
            NewFolderStep::Wait => return,
            NewFolderStep::Open => {
                let (key, modifiers) = (Key::Enter, Modifiers::NONE);
                let press = Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
                ctx.input_mut(|input| input.events.push(press));
                NewFolderStep::Refocus
            }
            NewFolderStep::Refocus => {
                if let Some(field) = self.name_field {
                    ctx.memory_mut(|memory| memory.request_focus(field));
                }
                NewFolderStep::Wait
            }
        };
        ctx.request_repaint();
    }
}
