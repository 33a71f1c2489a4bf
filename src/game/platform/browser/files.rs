//! The user's files in a browser. The data folder is in the browser's storage. What the user opens is in
//! memory, in the [`DEVICE_FOLDER`], and what the game writes to that folder is downloaded.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, LazyLock};

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::game::platform::StoreWarningRaised;
use crate::store::{
    DEVICE_FOLDER, FileId, FileInfo, FileLock, FileSystem, KeyValueFileSystem, KeyValueStorage,
    MemoryFileSystem, Store, StoreWarning,
};

/// The name of the data folder, with which every key in the browser's storage begins. Other sites on the same
/// host share that storage.
const DATA_FOLDER: &str = "castle-grid";

static DEVICE_FILES: LazyLock<MemoryFileSystem> = LazyLock::new(MemoryFileSystem::default);
static CHANGE_COUNT: AtomicU64 = AtomicU64::new(0);

#[wasm_bindgen(raw_module = "./storage.js")]
extern "C" {
    #[wasm_bindgen(js_name = isStorageAllowed)]
    fn is_storage_allowed() -> bool;
    #[wasm_bindgen(js_name = getItem)]
    fn get_item(key: &str) -> Option<String>;
    #[wasm_bindgen(js_name = setItem, catch)]
    fn set_item(key: &str, text: &str) -> Result<(), JsValue>;
    #[wasm_bindgen(js_name = removeItem)]
    fn remove_item(key: &str);
    #[wasm_bindgen(js_name = keysWithPrefix)]
    fn keys_with_prefix(prefix: &str) -> Vec<String>;
    #[wasm_bindgen(js_name = tryLock)]
    fn try_lock(name: &str) -> bool;
    fn unlock(name: &str);
}

#[wasm_bindgen(raw_module = "./files.js")]
extern "C" {
    fn download(name: &str, contents: &[u8]);
}

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, warn_of_forbidden_storage.run_if(|| !is_storage_allowed()));
}

fn warn_of_forbidden_storage(mut commands: Commands) {
    let cause = "This browser does not let the page store anything, so your progress and levels last only until \
        you close it. You can play on. To keep them, choose “Export my data” in the settings.";
    commands
        .trigger(StoreWarningRaised(StoreWarning { heading: "Nothing is being kept", cause: cause.into() }));
}

/// Returns the [`Store`] that keeps the user's progress, settings and levels in the browser.
pub fn user_store() -> Store {
    let store = Store::new(Arc::new(BrowserFiles), DATA_FOLDER);
    // Memory does not fail. If the storage does, the first save reports it.
    _ = DEVICE_FILES.create_folder(DEVICE_FOLDER.as_ref());
    _ = store.files().create_folder(store.my_levels().as_ref());
    // Nobody can look into the trash of a browser, so it would only fill the storage.
    _ = store.files().remove_folder(&store.trash_folder());
    store
}

/// Puts what the user has opened into the [`DEVICE_FOLDER`]: one file, or the files of one folder. Each comes
/// with its path, which begins with the name of that folder. Returns the file or the folder, unless `opened`
/// is empty.
pub(super) fn add_device_files(opened: &[(String, Vec<u8>)]) -> Option<FileId> {
    // Two different files may have the same name, so each gets a folder that is named after its contents.
    let mut checksum = crc32fast::Hasher::new();
    opened.iter().for_each(|(_, contents)| checksum.update(contents));
    let folder = Path::new(DEVICE_FOLDER).join(format!("{:08x}", checksum.finalize()));
    for (path, contents) in opened {
        let file = folder.join(path);
        // Neither call can fail in memory.
        _ = DEVICE_FILES.create_folder(file.parent().unwrap_or(&folder));
        _ = DEVICE_FILES.write(&file, contents);
    }
    CHANGE_COUNT.fetch_add(1, Ordering::Relaxed);
    Some(FileId::new(folder.join(opened.first()?.0.split('/').next()?)))
}

/// Returns how many times this page has changed a file.
pub(super) fn change_count() -> u64 {
    CHANGE_COUNT.load(Ordering::Relaxed)
}

/// The browser's `localStorage`.
struct LocalStorage;

impl KeyValueStorage for LocalStorage {
    fn get(&self, key: &str) -> Option<String> {
        get_item(key)
    }

    fn set(&self, key: &str, text: &str) -> io::Result<()> {
        let cause =
            "the browser's storage is full. Remove a pack, or choose “Export my data” in the settings";
        set_item(key, text).map_err(|_| io::Error::new(ErrorKind::QuotaExceeded, cause))
    }

    fn remove(&self, key: &str) {
        remove_item(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        keys_with_prefix(prefix)
    }

    fn now_millis(&self) -> u64 {
        js_sys::Date::now() as u64
    }
}

/// A lock that other tabs can see, by its name.
struct TabLock(String);

impl Drop for TabLock {
    fn drop(&mut self) {
        unlock(&self.0);
    }
}

/// Passes each call to the file system that contains its path.
struct BrowserFiles;

fn files_of(path: &Path) -> &'static dyn FileSystem {
    if path.starts_with(DEVICE_FOLDER) { &*DEVICE_FILES } else { &KeyValueFileSystem(LocalStorage) }
}

/// Counts a change that has worked, and passes its result on.
fn count_change(result: io::Result<()>) -> io::Result<()> {
    result.inspect(|()| _ = CHANGE_COUNT.fetch_add(1, Ordering::Relaxed))
}

impl FileSystem for BrowserFiles {
    fn info(&self, path: &Path) -> io::Result<FileInfo> {
        files_of(path).info(path)
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn canonical_path(&self, path: &Path) -> PathBuf {
        path.to_owned()
    }

    fn list(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        files_of(folder).list(folder)
    }

    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        files_of(path).open(path)
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        if path.starts_with(DEVICE_FOLDER) {
            download(&FileId::new(path).name(), contents);
        }
        count_change(files_of(path).write(path, contents))
    }

    fn append(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        count_change(files_of(path).append(path, contents))
    }

    fn create_folder(&self, path: &Path) -> io::Result<()> {
        files_of(path).create_folder(path)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        if from.starts_with(DEVICE_FOLDER) != to.starts_with(DEVICE_FOLDER) {
            return Err(ErrorKind::CrossesDevices.into());
        }
        count_change(files_of(from).rename(from, to))
    }

    fn remove_file(&self, path: &Path) -> io::Result<()> {
        count_change(files_of(path).remove_file(path))
    }

    fn remove_folder(&self, path: &Path) -> io::Result<()> {
        count_change(files_of(path).remove_folder(path))
    }

    /// Locks nothing, because a page cannot wait. A change takes only a moment, and the user acts in one tab
    /// at a time.
    fn lock(&self, _: &Path) -> FileLock {
        FileLock::default()
    }

    fn try_lock(&self, path: &Path) -> Option<FileLock> {
        let name = path.to_string_lossy();
        try_lock(&name).then(|| FileLock::new(TabLock(name.into_owned())))
    }
}
