//! What the editor knows about the file of the open level.

use crate::format::{Legend, ReadError};
use crate::puzzle::Blueprint;
use crate::store::{FileId, FileState};

/// The file that a draft was opened from or saved to, and what it held then.
#[derive(Clone, Debug, Default)]
pub struct DraftFile {
    /// The file's canonical id, or `None` if the level has no file yet.
    pub id: Option<FileId>,
    /// Whether Save must not overwrite the file, because it is in another format or cannot be read.
    pub is_read_only: bool,
    /// Why the file cannot be read. The draft is then an empty level that only stands for the file.
    pub read_error: Option<ReadError>,
    /// What the user chose in the import dialog. It is used again when the file is reloaded.
    pub legend: Option<Legend>,
    /// The level as it was last saved or opened, or `None` if it has been neither.
    pub saved: Option<Blueprint>,
    /// The level as it was generated or pasted. While it is unchanged, another may replace it without a question.
    pub generated_or_pasted: Option<Blueprint>,
    /// The file's revision when it was last saved or opened, and its stamp when it was last checked.
    ///
    /// Save asks before it overwrites any other revision.
    pub state: FileState,
    /// Whether another program has been seen to change the file.
    pub has_changed_on_disk: bool,
}

impl DraftFile {
    /// Describes a level that has no file, and no changes that could be lost.
    pub fn unmodified(blueprint: &Blueprint) -> Self {
        Self { saved: Some(blueprint.clone()), ..Self::default() }
    }

    /// Returns the file that Save writes to, or `None` if Save has to choose one.
    pub fn save_target(&self) -> Option<&FileId> {
        self.id.as_ref().filter(|_| !self.is_read_only)
    }
}
