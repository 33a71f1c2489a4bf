//! The user's settings, as they are stored.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::versioned_file::{VersionedData, as_current};
use super::{FileId, PackId};
use crate::generator::GenerateRequest;
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Cost, Piece, Size, TileKind};
use crate::solver::analysis::DifficultyBand;

const MAX_RECENT_FILES: usize = 10;

/// How fast the hero and the companions move on the screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum AnimationSpeed {
    Slow,
    Normal,
    Fast,
    Off,
}

/// The contents of the settings file. The names of the fields are stored, so they must not change.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Settings {
    #[serde(deserialize_with = "as_current::<Settings, _>")]
    version: u32,
    pub fullscreen: bool,
    /// The size of the interface, as a percentage of its usual size.
    pub scale_percent: u16,
    pub animation: AnimationSpeed,
    pub high_contrast: bool,
    /// Whether par is hidden until a level is finished.
    pub hide_par: bool,
    /// Whether the player is told when the level can no longer be won from the current position.
    pub warn_of_dead_ends: bool,
    pub volume_percent: u16,
    pub muted: bool,
    /// The keys that the user has changed. It maps a command's stored name to the stored name of a key with
    /// its modifiers.
    pub keys: BTreeMap<String, String>,
    /// The files that were last opened or saved in the editor, latest first.
    pub recent: Vec<FileId>,
    /// The name that the user last put on a pack or a reply (a code that tells a pack's author how they
    /// did). It is missing in version 1.
    pub name: String,
    /// What was open in the editor when it was last shown. It is missing before version 3.
    pub last_edited: LastEdited,
    /// What the user last asked the editor's generator for. It is missing before version 3.
    pub generator: Option<GeneratorSettings>,
    /// The address of a web page that has the game, as the user typed it. If there is one, Share copies
    /// links.
    #[serde(skip_serializing_if = "String::is_empty")]
    pub site_address: String,
}

/// The pack and the level file that were open in the editor.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct LastEdited {
    pub pack: Option<PackId>,
    pub level: Option<FileId>,
}

/// The choices in the editor's form for generating a level, apart from the seed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct GeneratorSettings {
    piece: Piece,
    rows: u16,
    cols: u16,
    par: Cost,
    /// The keyword of a [`DifficultyBand`].
    difficulty: Option<String>,
    companions: usize,
    /// The keyword of each [`TileKind`].
    tiles: Vec<String>,
}

impl GeneratorSettings {
    /// Returns the choices that `request` was made from.
    pub fn of(request: &GenerateRequest) -> Self {
        let is_requested = |band: &DifficultyBand| request.difficulty == Some(band.range());
        Self {
            piece: request.piece,
            rows: request.size.rows(),
            cols: request.size.cols(),
            par: request.par,
            difficulty: DifficultyBand::ALL
                .into_iter()
                .find(is_requested)
                .map(|band| band.keyword().to_owned()),
            companions: request.companions,
            tiles: request.tiles.iter().map(|kind| kind.keyword().to_owned()).collect(),
        }
    }

    /// Returns the request for these choices and `seed`.
    pub fn to_request(&self, seed: u64) -> GenerateRequest {
        let is_chosen_band = |band: &DifficultyBand| self.difficulty.as_deref() == Some(band.keyword());
        let is_chosen_kind = |kind: &TileKind| self.tiles.iter().any(|keyword| keyword == kind.keyword());
        GenerateRequest {
            size: Size::clamped(self.rows, self.cols),
            par: self.par,
            difficulty: DifficultyBand::ALL.into_iter().find(is_chosen_band).map(DifficultyBand::range),
            companions: self.companions.min(MAX_COMPANIONS),
            tiles: TileKind::SPECIAL.into_iter().filter(is_chosen_kind).collect(),
            ..GenerateRequest::new(seed, self.piece)
        }
    }
}

impl VersionedData for Settings {
    const VERSION: u32 = 3;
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
            last_edited: LastEdited::default(),
            generator: None,
            site_address: String::new(),
        }
    }
}

impl Settings {
    /// Takes each setting from another device that still has its default here. Those that depend on the
    /// device, such as the volume and the scale, are never taken.
    pub fn merge(&mut self, other: Self) {
        fn take_if_default<T: PartialEq>(own: &mut T, default: T, other: T) {
            if *own == default {
                *own = other;
            }
        }
        let default = Self::default();
        take_if_default(&mut self.animation, default.animation, other.animation);
        take_if_default(&mut self.high_contrast, default.high_contrast, other.high_contrast);
        take_if_default(&mut self.hide_par, default.hide_par, other.hide_par);
        take_if_default(&mut self.warn_of_dead_ends, default.warn_of_dead_ends, other.warn_of_dead_ends);
        take_if_default(&mut self.keys, default.keys, other.keys);
        take_if_default(&mut self.name, default.name, other.name);
        take_if_default(&mut self.site_address, default.site_address, other.site_address);
    }

    /// Takes each setting that differs between `before` and `after`. So two running copies of the game that
    /// change different settings both keep their changes.
    pub(super) fn apply_changes(&mut self, before: &Self, after: &Self) {
        macro_rules! take_if_changed {
            ($($field:ident)*) => {
                // The pattern makes the compiler report a field that is missing from the list.
                let Self { $($field),* } = after;
                $(if *$field != before.$field {
                    self.$field = $field.to_owned();
                })*
            };
        }
        take_if_changed! {
            version fullscreen scale_percent animation high_contrast hide_par warn_of_dead_ends volume_percent
            muted keys recent name last_edited generator site_address
        }
    }

    /// Puts `file` first among the recent files.
    pub fn add_recent_file(&mut self, file: FileId) {
        if file.can_be_stored() {
            self.recent.retain(|other| *other != file);
            self.recent.insert(0, file);
            self.recent.truncate(MAX_RECENT_FILES);
        }
    }
}
