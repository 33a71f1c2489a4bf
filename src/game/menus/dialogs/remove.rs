//! Taking a pack or a level out of the library.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::input::Gui;
use crate::game::library::{ListedPack, PackSource, RemoveFromLibrary};
use crate::game::nav::Screen;
use crate::game::ui::{DialogResult, UiLayer, question_dialog_ui};
use crate::text::printable;

const MAX_NAME_CHARS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_remove_dialog)
        .add_systems(EguiPrimaryContextPass, remove_dialog_ui.in_set(UiLayer::Dialogs));
}

/// Asks whether `item` is to go.
#[derive(Event, Clone)]
pub struct AskToRemove {
    item: PathBuf,
    question: String,
}

#[derive(Component)]
struct RemoveDialog(AskToRemove);

impl AskToRemove {
    pub fn for_received_item(item: PathBuf, name: &str) -> Self {
        let name = printable(name, MAX_NAME_CHARS);
        Self {
            item,
            question: format!("To play “{name}” again you will need its code or file. Your bests are kept."),
        }
    }

    /// `None` for a pack that cannot be removed as a whole.
    pub fn for_pack(pack: &ListedPack) -> Option<Self> {
        match &pack.source {
            PackSource::Received => Some(Self::for_received_item(pack.folder.clone()?, &pack.name)),
            PackSource::LinkedFolder { link } => {
                let question = "The folder that you opened is no longer listed, with every pack in it. Its files and your bests are kept.";
                Some(Self { item: link.clone(), question: question.to_owned() })
            }
            PackSource::BuiltIn
            | PackSource::MyLevels
            | PackSource::SingleLevels
            | PackSource::TemporaryFolder
            | PackSource::Unstored => None,
        }
    }
}

fn open_remove_dialog(removal: On<AskToRemove>, mut commands: Commands) {
    commands.spawn((
        Name::new("Removal"),
        RemoveDialog(removal.event().clone()),
        DespawnOnExit(Screen::Levels),
    ));
}

fn remove_dialog_ui(mut gui: Gui, question: Single<(Entity, &RemoveDialog)>) {
    let (entity, RemoveDialog(AskToRemove { item, question })) = *question;
    gui.dialog(|ctx, menu| {
        let Some(reply) = question_dialog_ui(
            ctx,
            "Take it out of the library?",
            question,
            vec![("Remove it", ())],
            "Keep it",
        ) else {
            return;
        };
        menu.close(entity);
        if let DialogResult::Accepted(()) = reply {
            menu.send(RemoveFromLibrary(item.clone()));
        }
    });
}
