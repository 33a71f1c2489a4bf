//! The question that is asked before a received edition replaces a pack, unless it is plainly a newer one.

use std::sync::Arc;

use bevy::prelude::*;

use super::replacing::UseEdition;
use super::{EditionDialog, describe_pack};
use crate::format::share::SharedPack;
use crate::game::ui::Question;
use crate::store::{PackId, PackSummary, ReplacementDoubt};

const REPLACE_LABEL: &str = "Replace my copy";
const SEPARATE_LABEL: &str = "Add it as a separate pack";

/// The received edition `pack`, which may or may not replace the pack `stored`.
pub(super) struct EditionInDoubt {
    pub pack: Arc<SharedPack>,
    pub stored: PackId,
    pub stored_summary: PackSummary,
    pub doubt: ReplacementDoubt,
}

impl EditionInDoubt {
    /// Returns the dialog that asks what to do with the edition.
    pub fn question(&self) -> impl Bundle + use<> {
        let (heading, reason) = match self.doubt {
            ReplacementDoubt::NoIdentity => {
                ("Is this an update?", "A pack in your library has the same title and author.")
            }
            ReplacementDoubt::OtherTitleOrAuthor => (
                "Is this the same pack?",
                "This code says that it is an edition of a pack in your library, but its \
                 title or author differs.",
            ),
            ReplacementDoubt::Older => {
                ("This is an older edition", "You already have a newer edition of this pack.")
            }
            ReplacementDoubt::SameNumber => (
                "This differs from your copy",
                "It has the same edition number as your copy, but not the same contents.",
            ),
            ReplacementDoubt::ReplacedBefore => (
                "You have had this edition",
                "It was in your library before, and another one has replaced it.",
            ),
        };
        let text = format!(
            "{reason}\n\nYou have: {}\nThis code: {}\n\n\
             If you replace your copy, you can bring it back later.",
            describe_pack(&self.stored_summary),
            describe_pack(&PackSummary::from(&*self.pack))
        );
        let replace = UseEdition::Replace(self.stored.clone(), self.pack.clone());
        let add = UseEdition::AddSeparately(self.pack.clone());
        let question = Question::new(heading, text, "Do not add it");
        // Enter chooses the first answer, so that replaces a pack only where an update is likely.
        let question = if self.doubt == ReplacementDoubt::NoIdentity {
            question.answer(REPLACE_LABEL, replace).answer(SEPARATE_LABEL, add)
        } else {
            question.answer(SEPARATE_LABEL, add).answer(REPLACE_LABEL, replace)
        };
        (EditionDialog, question)
    }
}
