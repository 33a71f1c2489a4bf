//! The questions that the level select screen asks before it removes a pack or a level from the library.

use bevy::prelude::*;

use crate::game::library::{ListedPack, RemoveFromLibrary};
use crate::game::nav::Screen;
use crate::game::ui::Question;
use crate::store::{FileId, PackSource};
use crate::text::short_name;

/// Returns the question for a pack or a level called `name` that was received as a share code.
pub fn remove_item_question(item: FileId, name: &str) -> impl Bundle + use<> {
    question(item, received_item_text(name))
}

/// Returns the question for `pack`, or `None` if the pack cannot be removed as a whole.
pub fn remove_pack_question(pack: &ListedPack) -> Option<impl Bundle + use<>> {
    match &pack.source {
        PackSource::Received if pack.has_kept_editions => {
            let text = format!(
                "{}\n\nIts other editions are removed too. To go back to one of them instead, choose \
                 “Other editions…”.",
                received_item_text(&pack.name)
            );
            Some(question(pack.id.clone().into(), text))
        }
        PackSource::Received => Some(question(pack.id.clone().into(), received_item_text(&pack.name))),
        PackSource::LinkedFolder { link } => {
            let text = "The folder that you opened is no longer listed, with every pack in it. \
                Its files and your bests are kept.";
            Some(question(link.clone(), text.to_owned()))
        }
        _ => None,
    }
}

fn received_item_text(name: &str) -> String {
    format!("To play “{}” again you will need its code or file. Your bests are kept.", short_name(name))
}

fn question(item: FileId, text: String) -> impl Bundle {
    let question = Question::new("Take it out of the library?", text, "Keep it");
    let question = question.answer("Remove it", RemoveFromLibrary(item));
    (Name::new("Remove question"), question, DespawnOnExit(Screen::Levels))
}
