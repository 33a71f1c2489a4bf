//! The files of one test. They are in memory, unless the test is about the disk.

use std::path::PathBuf;
use std::sync::Arc;

use tempfile::TempDir;

use crate::store::{Disk, FileId, FileSystem, MemoryFileSystem, Store};

/// A folder that holds all files of one test. The game's data folder is `data` inside it.
///
/// Every method takes a name relative to this folder.
pub struct TestFiles {
    file_system: Arc<dyn FileSystem>,
    root: PathBuf,
    /// The folder on the disk, which is deleted when this is dropped.
    _folder: Option<TempDir>,
}

impl TestFiles {
    /// Creates an empty folder in memory.
    pub fn in_memory() -> Self {
        Self { file_system: Arc::new(MemoryFileSystem::default()), root: "/in-memory".into(), _folder: None }
    }

    /// Creates an empty folder on the disk. Use it to test watching, links, failures and the file dialog.
    pub fn on_disk() -> Self {
        let folder = TempDir::new().unwrap();
        Self { file_system: Arc::new(Disk), root: Disk.canonical_path(folder.path()), _folder: Some(folder) }
    }

    /// Writes a file, and returns the folder.
    pub fn with(self, name: &str, text: &str) -> Self {
        self.write(name, text);
        self
    }

    /// Returns a store on the data folder.
    pub fn store(&self) -> Store {
        Store::new(self.file_system.clone(), self.path("data"))
    }

    /// Returns the full path of a file or folder.
    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name)
    }

    /// Returns the id by which the game knows a file.
    pub fn id(&self, name: &str) -> FileId {
        FileId::new(self.path(name))
    }

    /// Writes a file as another program would, and creates its folder if there is none.
    pub fn write(&self, name: &str, text: &str) {
        let path = self.path(name);
        self.file_system.create_folder(path.parent().unwrap()).unwrap();
        self.file_system.write(&path, text.as_bytes()).unwrap();
    }

    /// Returns the text of a file. Bytes that are not UTF-8 are replaced.
    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&self.file_system.read(self.path(name)).unwrap()).into_owned()
    }

    /// Returns whether there is a file or folder of this name.
    pub fn exists(&self, name: &str) -> bool {
        self.file_system.exists(self.path(name))
    }

    /// Returns the names of all that is in a folder, in alphabetical order.
    pub fn list(&self, folder: &str) -> Vec<String> {
        let paths = self.file_system.list(&self.path(folder)).unwrap();
        let mut names: Vec<String> = paths.into_iter().map(|path| FileId::new(path).name()).collect();
        names.sort();
        names
    }

    /// Deletes a file as another program would.
    pub fn remove(&self, name: &str) {
        self.file_system.remove_file(&self.path(name)).unwrap();
    }
}
