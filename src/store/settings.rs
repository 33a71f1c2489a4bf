//! The user's preferences.

use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::versioned_file::{VersionedData, deserialize_as_current_version};

const MAX_RECENT_FILES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum AnimationSpeed {
    Slow,
    Normal,
    Fast,
    Off,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    #[serde(deserialize_with = "deserialize_as_current_version::<Settings, _>")]
    version: u32,
    pub fullscreen: bool,
    pub scale_percent: u16,
    pub animation: AnimationSpeed,
    pub high_contrast: bool,
    pub hide_par: bool,
    pub warn_of_dead_ends: bool,
    pub volume_percent: u16,
    pub muted: bool,
    /// The key for each command that was rebound, by their names.
    pub keys: BTreeMap<String, String>,
    /// The editor's files, latest first.
    pub recent: Vec<PathBuf>,
    /// What the user last signed a pack or a reply with. Version 1 has none.
    pub name: String,
}

impl VersionedData for Settings {
    const VERSION: u32 = 2;
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            version: Self::VERSION,
            fullscreen: false,
            scale_percent: 100,
            animation: AnimationSpeed::Normal,
            high_contrast: false,
            hide_par: false,
            warn_of_dead_ends: true,
            volume_percent: 60,
            muted: false,
            keys: BTreeMap::new(),
            recent: Vec::new(),
            name: String::new(),
        }
    }
}

impl Settings {
    pub fn add_recent_file(&mut self, path: PathBuf) {
        // RON cannot hold a path that is not UTF-8.
        if path.to_str().is_some() {
            self.recent.retain(|known| *known != path);
            self.recent.insert(0, path);
            self.recent.truncate(MAX_RECENT_FILES);
        }
    }
}
