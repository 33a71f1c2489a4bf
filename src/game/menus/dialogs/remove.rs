//! The dialog that asks before a pack or a level is removed from the library.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::input::Gui;
use crate::game::library::{ListedPack, RemoveFromLibrary};
use crate::game::nav::Screen;
use crate::game::ui::{DialogResult, UiLayer, question_dialog_ui};
use crate::store::{FileId, PackSource};
use crate::text::printable;

const MAX_NAME_CHARS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_remove_dialog)
        .add_systems(EguiPrimaryContextPass, remove_dialog_ui.in_set(UiLayer::Dialogs));
}

/// Opens the dialog, which shows `question` and then removes `item`.
#[derive(Event, Clone)]
pub struct AskToRemove {
    item: FileId,
    question: String,
}

#[derive(Component)]
struct RemoveDialog(AskToRemove);

impl AskToRemove {
    /// Creates the question for a pack or a level that was received as a share code.
    pub fn for_received_item(item: FileId, name: &str) -> Self {
        let name = printable(name, MAX_NAME_CHARS);
        Self {
            item,
            question: format!("To play “{name}” again you will need its code or file. Your bests are kept."),
        }
    }

    /// Creates the question for `pack`, or returns `None` if that cannot be removed as a whole.
    pub fn for_pack(pack: &ListedPack) -> Option<Self> {
        match &pack.source {
            PackSource::Received => Some(Self::for_received_item(pack.id.clone().into(), &pack.name)),
            PackSource::LinkedFolder { link } => {
                let question = "The folder that you opened is no longer listed, with every pack in it. \
                    Its files and your bests are kept.";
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

fn open_remove_dialog(ask: On<AskToRemove>, mut commands: Commands) {
    commands.spawn((Name::new("Removal"), RemoveDialog(ask.event().clone()), DespawnOnExit(Screen::Levels)));
}

fn remove_dialog_ui(mut gui: Gui, question: Single<(Entity, &RemoveDialog)>) {
    let (entity, RemoveDialog(AskToRemove { item, question })) = *question;
    gui.dialog(|ctx, actions| {
        let Some(result) = question_dialog_ui(
            ctx,
            "Take it out of the library?",
            question,
            vec![("Remove it", ())],
            "Keep it",
        ) else {
            return;
        };
        actions.close(entity);
        if let DialogResult::Accepted(()) = result {
            actions.send(RemoveFromLibrary(item.clone()));
        }
    });
}
