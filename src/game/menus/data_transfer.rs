//! "Export my data" and "Import", with which progress, settings and levels move to another device.

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy::prelude::*;

use super::dialogs::CloseGlobalDialog;
use super::editions::WaitingEditions;
use crate::game::library::{BestStored, Library};
use crate::game::platform::{
    DocumentsFolder, FileContext, FilePicked, FilePicker, FilePickerMode, FileRequest, Preferences, Storage,
    file_task,
};
use crate::game::ui::Notice;
use crate::store::naming::complete_file_name;
use crate::store::{ExportedData, FileId, ImportReport, Progress, ProgressChange, Settings, StoreError};
use crate::text::count_with_noun;

const FILE_STEM: &str = "castle-on-the-grid";
/// The extension of the file. No pack lists a file with this extension as a level.
const EXTENSION: &str = "castledata";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(choose_file).add_observer(finish_import);
}

/// Asks for a file, and then exports the user's data to it or imports it.
#[derive(Event, Clone, Copy)]
pub(super) enum TransferData {
    Export,
    Import,
}

fn choose_file(transfer: On<TransferData>, documents: Option<Res<DocumentsFolder>>, mut commands: Commands) {
    commands.trigger(CloseGlobalDialog);
    let start_folder = documents.map(|folder| folder.0.clone());
    let mut picker = commands.spawn(Name::new("File dialog"));
    match *transfer {
        TransferData::Export => {
            let mode =
                FilePickerMode::SaveAs { stem: FILE_STEM.into(), extension: EXTENSION, kind: "Game data" };
            picker.observe(start_export).insert(FilePicker { title: "Export my data", mode, start_folder });
        }
        TransferData::Import => {
            let mode = FilePickerMode::File;
            picker.observe(start_import).insert(FilePicker { title: "Import my data", mode, start_folder });
        }
    }
}

/// A request to write the progress, the settings and the levels to the file that the user has named.
struct ExportData(Progress, Settings, FileId);

impl FileRequest for ExportData {
    type Output = Notice;

    fn run(self, context: &FileContext) -> Notice {
        let (Self(progress, settings, typed), heading) = (self, "Your data was not exported");
        let file = match complete_file_name(&typed, EXTENSION) {
            // The file dialog has asked about overwriting only the name that was typed.
            Ok(file) if file != typed && context.store().files().exists(&file) => {
                return Notice::alert(heading, format!("{file} exists already. Choose another name."));
            }
            Ok(file) => file,
            Err(error) => return Notice::alert(heading, error),
        };
        match context.store().export(progress, settings, &file) {
            Ok(errors) if errors.is_empty() => {
                Notice::toast(format!("Exported {}. On the other device, choose “Import”.", file.name()))
            }
            Ok(errors) => Notice::errors("Exported, but without these", &errors),
            Err(error) => Notice::alert(heading, error),
        }
    }
}

fn start_export(
    picked: On<FilePicked>,
    storage: Res<Storage>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    commands.queue(file_task(ExportData(
        storage.progress().clone(),
        preferences.0.clone(),
        picked.file.clone(),
    )));
}

/// A request to read an exported file, and to store its levels. The set has the files that the editor has
/// saved on this device.
struct ImportData(FileId, BTreeSet<FileId>);

/// The output of [`ImportData`]. Its progress and settings have not been merged yet.
#[derive(Event)]
struct DataImported(Result<(ExportedData, ImportReport), StoreError>);

impl FileRequest for ImportData {
    type Output = DataImported;

    fn run(self, context: &FileContext) -> DataImported {
        DataImported(context.store().read_export(&self.0).map(|data| {
            let report = context.store().import_levels(&data, &self.1);
            (data, report)
        }))
    }
}

fn start_import(picked: On<FilePicked>, storage: Res<Storage>, mut commands: Commands) {
    commands.queue(file_task(ImportData(picked.file.clone(), storage.progress().designed.clone())));
}

fn finish_import(
    read: On<DataImported>,
    library: Library,
    mut storage: ResMut<Storage>,
    mut preferences: ResMut<Preferences>,
    mut waiting: ResMut<WaitingEditions>,
    mut commands: Commands,
) {
    let (data, report) = match &read.0 {
        Ok(imported) => imported,
        Err(error) => return commands.trigger(Notice::alert("That cannot be imported", error)),
    };
    let mut progress = data.progress.clone();
    let levels = library.packs().flat_map(|pack| library.levels_of(pack));
    for playable in levels.filter_map(|level| level.playable()) {
        progress.remove_invalid_best(&playable.level, &playable.fingerprint);
    }
    let improved = storage.progress().levels_improved_by(&progress);
    let scores = count_with_noun(improved.len(), "new or better score");
    storage.record(ProgressChange::Imported(Box::new(progress)));
    preferences.merge(data.settings.clone());
    for level in improved {
        commands.trigger(BestStored(level));
    }
    waiting.extend(report.editions.iter().cloned().map(Arc::new));
    commands.trigger(match &report.errors[..] {
        [] => Notice::toast(format!("Imported, with {scores}. The levels and packs are in your library.")),
        errors => Notice::errors("Imported, but without these", errors),
    });
}
