//! The designer's pack as it is now, and whether a reply is about it.

use serde::{Deserialize, Serialize};

use crate::format::share::{Edition, Reply};
use crate::puzzle::{Fingerprint, Level};

/// The levels that replies are compared with: a pack, or one level that is in no pack.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct DesignedPack {
    pub title: String,
    /// The edition that was shared last.
    pub edition: Option<Edition>,
    pub levels: Vec<DesignedLevel>,
}

/// One level of a [`DesignedPack`].
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct DesignedLevel {
    /// Its place among the pack's files, some of which may be missing from the [`DesignedPack`].
    pub file_index: usize,
    /// The present board.
    pub level: Level,
    pub(super) fingerprint: Fingerprint,
    /// The level as it is in its file, with its fingerprint, if `level` has unsaved edits.
    pub(super) saved: Option<(Level, Fingerprint)>,
}

/// How well a reply fits a pack. A greater value is a better fit, and the default is no fit at all. The
/// fields are compared in their order.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct PackFit {
    has_same_identity: bool,
    /// How many of the reply's levels were played on a board that the pack has.
    same_board_count: usize,
    /// Whether the title and the name of some level are the same. This finds a pack without an identity
    /// after all its levels have been edited.
    has_same_names: bool,
}

impl DesignedLevel {
    /// Creates a level. `saved` is the level in its file, if `level` has unsaved edits.
    pub fn new(file_index: usize, level: Level, saved: Option<Level>) -> Self {
        let saved = saved.map(|saved| (saved.clone(), saved.fingerprint()));
        Self { file_index, fingerprint: level.fingerprint(), level, saved }
    }

    /// Returns the fingerprints of the present board and of the saved one.
    pub(super) fn fingerprints(&self) -> impl Iterator<Item = &Fingerprint> {
        std::iter::once(&self.fingerprint).chain(self.saved.as_ref().map(|(_, fingerprint)| fingerprint))
    }

    /// Returns the present name and the saved one.
    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        let versions = std::iter::once(&self.level).chain(self.saved.as_ref().map(|(level, _)| level));
        versions.map(|level| level.blueprint().name.as_str())
    }
}

impl DesignedPack {
    /// Creates a pack that has only `level`, and has its name.
    pub fn from_level(level: Level) -> Self {
        let title = level.blueprint().name.clone();
        Self { title, edition: None, levels: vec![DesignedLevel::new(0, level, None)] }
    }

    /// Returns how well `reply` fits this pack.
    pub fn fit(&self, reply: &Reply) -> PackFit {
        if !self.accepts(reply) {
            return PackFit::default();
        }
        let has_name = |name: &str| self.levels.iter().flat_map(DesignedLevel::names).any(|own| own == name);
        PackFit {
            has_same_identity: self.has_same_identity(reply) == Some(true),
            same_board_count: reply.levels.iter().filter(|sent| self.has_board(&sent.fingerprint)).count(),
            has_same_names: self.title == reply.pack_title
                && reply.levels.iter().any(|sent| has_name(&sent.name)),
        }
    }

    /// Returns whether `reply` is about this pack. Without an identity to compare, the same title or a common
    /// board is enough.
    pub(super) fn accepts(&self, reply: &Reply) -> bool {
        self.has_same_identity(reply).unwrap_or_else(|| {
            self.title == reply.pack_title
                || reply.levels.iter().any(|sent| self.has_board(&sent.fingerprint))
        })
    }

    /// Returns `None` unless both this pack and `reply` have an identity.
    fn has_same_identity(&self, reply: &Reply) -> Option<bool> {
        Some(self.edition?.pack == reply.edition?.pack)
    }

    fn has_board(&self, fingerprint: &Fingerprint) -> bool {
        self.levels.iter().flat_map(DesignedLevel::fingerprints).any(|own| own == fingerprint)
    }
}
