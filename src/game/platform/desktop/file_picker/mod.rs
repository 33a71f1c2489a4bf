//! The dialog of a [`FilePicker`].
//!
//! The dialog comes from the crate egui-file-dialog. It is set up in a [`file_task`] and it lists folders on
//! a thread of its own, but it looks at single paths during a frame, for example to check the name that is
//! typed.

mod new_folder;

use bevy::prelude::*;
use bevy_egui::{EguiContexts, EguiPrimaryContextPass, egui};
use egui_file_dialog::{DialogState, FileDialog};

use crate::game::platform::{
    FileContext, FilePicked, FilePicker, FilePickerMode, FilePickerUi, FileRequest, Phase, file_task,
};
use crate::store::FileId;
use new_folder::NewFolderOpener;

const DIALOG_SIZE: [f32; 2] = [700.0, 420.0];
/// How much smaller than the window the contents of the dialog are at least.
const WINDOW_MARGIN: egui::Vec2 = egui::vec2(20.0, 60.0);

pub(super) fn plugin(app: &mut App) {
    app.add_observer(prepare_dialog)
        .add_observer(attach_dialog)
        .add_systems(PreUpdate, report_closed_dialogs.before(Phase::Input))
        .add_systems(EguiPrimaryContextPass, file_dialog_ui.in_set(FilePickerUi));
}

/// The dialog of a [`FilePicker`], once it has been set up.
#[derive(Component)]
struct OpenDialog {
    dialog: FileDialog,
    new_folder: NewFolderOpener,
    /// Whether the user has chosen or cancelled.
    is_closed: bool,
}

/// A request to set up the dialog of the [`FilePicker`] on an entity. It is a job because it reads the disk.
struct PrepareDialog(Entity, FilePicker);

/// The output of [`PrepareDialog`]. The dialog is `None` once it has been moved to its entity.
#[derive(Event)]
struct DialogPrepared(Entity, Option<OpenDialog>);

impl FileRequest for PrepareDialog {
    type Output = DialogPrepared;

    fn run(self, context: &FileContext) -> DialogPrepared {
        let Self(entity, FilePicker { title, mode, start_folder }) = self;
        let (files, my_levels) = (context.store().files(), context.store().my_levels());
        // If this fails, the dialog shows why, and another folder can be chosen.
        _ = files.create_folder(my_levels.as_ref());
        let start_folder =
            start_folder.as_ref().filter(|folder| files.is_folder(folder)).unwrap_or(my_levels);
        let new_folder = NewFolderOpener::default();
        let mut dialog = FileDialog::with_file_system(new_folder.file_system.clone())
            .title(title)
            .initial_directory(start_folder.as_ref().to_owned())
            .add_quick_access("Castle on the Grid", |places| places.add_path("My levels", my_levels.as_ref()))
            .anchor(egui::Align2::CENTER_CENTER, egui::Vec2::ZERO)
            .default_size(DIALOG_SIZE)
            .resizable(false)
            // Tests wait for jobs, but could not wait for the dialog's own thread.
            .load_via_thread(!cfg!(test));
        match mode {
            FilePickerMode::File => dialog.pick_file(),
            FilePickerMode::Folder => dialog.pick_directory(),
            FilePickerMode::SaveAs { stem, extension, kind } => {
                dialog = dialog.default_file_name(&format!("{stem}.{extension}"));
                dialog = dialog.add_save_extension(kind, extension).default_save_extension(kind);
                dialog.save_file();
            }
        }
        DialogPrepared(entity, Some(OpenDialog { dialog, new_folder, is_closed: false }))
    }
}

fn prepare_dialog(add: On<Add, FilePicker>, pickers: Query<&FilePicker>, mut commands: Commands) {
    if let Ok(picker) = pickers.get(add.entity) {
        commands.queue(file_task(PrepareDialog(add.entity, picker.clone())));
    }
}

fn attach_dialog(mut prepared: On<DialogPrepared>, mut commands: Commands) {
    if let (Ok(mut picker), Some(dialog)) = (commands.get_entity(prepared.0), prepared.1.take()) {
        picker.try_insert(dialog);
    }
}

fn file_dialog_ui(mut contexts: EguiContexts, mut open: Single<&mut OpenDialog>) {
    let OpenDialog { dialog, new_folder, is_closed } = &mut **open;
    let Some(ctx) = contexts.ctx_mut().ok().filter(|_| !*is_closed) else { return };
    // Without this, the dialog would need one Esc to leave a text field and another to close.
    let is_escaped = ctx.input_mut(|input| input.consume_key(egui::Modifiers::NONE, egui::Key::Escape));
    let room = ctx.content_rect().size() - WINDOW_MARGIN;
    (dialog.config_mut().min_size, dialog.config_mut().max_size) = (room.min(DIALOG_SIZE.into()), Some(room));
    new_folder.update(dialog, ctx);
    *is_closed = *dialog.update(ctx).state() != DialogState::Open || is_escaped;
    if *is_closed {
        ctx.request_repaint();
    } else {
        // The dialog dims the screen, but it does not tell egui that the keys belong to it too.
        let layer = egui::LayerId::new(egui::Order::Middle, dialog.get_window_id());
        ctx.memory_mut(|memory| memory.set_modal_layer(layer));
    }
}

/// Despawns each picker whose dialog has closed. If the user chose something, it triggers [`FilePicked`]
/// first.
fn report_closed_dialogs(dialogs: Query<(Entity, &OpenDialog)>, mut commands: Commands) {
    for (entity, open) in dialogs.iter().filter(|(_, open)| open.is_closed) {
        if let Some(path) = open.dialog.picked() {
            commands.trigger(FilePicked { entity, file: FileId::new(path) });
        }
        commands.entity(entity).try_despawn();
    }
}
