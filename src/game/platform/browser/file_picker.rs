//! Opens files with the browser's own picker, or when they are dropped on the page. Saving needs no dialog,
//! because it downloads the file.

use std::path::Path;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::files::add_device_files;
use crate::game::platform::wake::WorldSender;
use crate::game::platform::{FileDropped, FilePicked, FilePicker, FilePickerMode};
use crate::store::{DEVICE_FOLDER, FileId};

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    /// A file that has been read from the user's device.
    type OpenedFile;
    #[wasm_bindgen(method, getter)]
    fn path(this: &OpenedFile) -> String;
    #[wasm_bindgen(method, getter)]
    fn bytes(this: &OpenedFile) -> Vec<u8>;

    /// Calls `on_files` once, with the files that were chosen. There are none if the user cancels.
    #[wasm_bindgen(js_name = pickFiles)]
    fn pick_files(is_folder: bool, on_files: JsValue);
    #[wasm_bindgen(js_name = onDroppedFile)]
    fn on_dropped_file(on_file: JsValue);
}

pub(super) fn plugin(app: &mut App) {
    let sender = app.world().resource::<WorldSender>().clone();
    let on_file = Closure::<dyn Fn(OpenedFile)>::new(move |opened: OpenedFile| {
        if let Some(file) = keep_in_memory(&[opened]) {
            sender.send(|world| world.trigger(FileDropped(file)));
        }
    });
    on_dropped_file(on_file.into_js_value());
    app.add_observer(open_picker);
}

fn keep_in_memory(files: &[OpenedFile]) -> Option<FileId> {
    add_device_files(&Vec::from_iter(files.iter().map(|file| (file.path(), file.bytes()))))
}

fn open_picker(add: On<Add, FilePicker>, pickers: Query<&FilePicker>, sender: Res<WorldSender>) {
    let (entity, sender) = (add.entity, sender.clone());
    let finish = move |file| sender.send(move |world| close_picker(world, entity, file));
    match pickers.get(entity).map(|picker| &picker.mode) {
        Ok(FilePickerMode::SaveAs { stem, extension, .. }) => {
            finish(Some(FileId::new(Path::new(DEVICE_FOLDER).join(format!("{stem}.{extension}")))));
        }
        Ok(mode @ (FilePickerMode::File | FilePickerMode::Folder)) => {
            let on_files = move |files: Vec<OpenedFile>| finish(keep_in_memory(&files));
            pick_files(matches!(mode, FilePickerMode::Folder), Closure::once_into_js(on_files));
        }
        Err(_) => {}
    }
}

/// Despawns the picker `entity`, and reports the chosen file first if there is one.
fn close_picker(world: &mut World, entity: Entity, chosen: Option<FileId>) {
    if let Some(file) = chosen.filter(|_| world.entities().contains_spawned(entity)) {
        world.trigger(FilePicked { entity, file });
    }
    _ = world.try_despawn(entity);
}
