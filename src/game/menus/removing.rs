//! Taking a pack or a level out of the library.

use std::path::PathBuf;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::input::Gui;
use crate::game::library::{Holding, Remove, Shelved};
use crate::game::nav::Screen;
use crate::game::ui::{Layer, Reply, ask};
use crate::text::printable;

const SHOWN_IN_QUESTION: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

/// Asks whether `item` is to go.
#[derive(Event, Clone)]
pub(super) struct Removal {
    item: PathBuf,
    question: String,
}

#[derive(Component)]
struct Question(Removal);

impl Removal {
    pub fn of_copy(item: PathBuf, name: &str) -> Self {
        let name = printable(name, SHOWN_IN_QUESTION);
        Self {
            item,
            question: format!("To play “{name}” again you will need its code or file. Your bests are kept."),
        }
    }

    /// `None` for a pack that cannot be removed as a whole.
    pub fn of_pack(pack: &Shelved) -> Option<Self> {
        match &pack.holding {
            Holding::Received => Some(Self::of_copy(pack.folder.clone()?, &pack.name)),
            Holding::Opened { link } => {
                let question = "The folder that you opened is no longer listed, with every pack in it. Its files and your bests are kept.";
                Some(Self { item: link.clone(), question: question.to_owned() })
            }
            Holding::BuiltIn | Holding::Own | Holding::Singles | Holding::Visiting | Holding::Unstored => {
                None
            }
        }
    }
}

fn begin(removal: On<Removal>, mut commands: Commands) {
    commands.spawn((Name::new("Removal"), Question(removal.event().clone()), DespawnOnExit(Screen::Levels)));
}

fn show(mut gui: Gui, question: Single<(Entity, &Question)>) {
    let (entity, Question(Removal { item, question })) = *question;
    gui.dialog(|ctx, menu| {
        let Some(reply) =
            ask(ctx, "Take it out of the library?", question, vec![("Remove it", ())], "Keep it")
        else {
            return;
        };
        menu.close(entity);
        if let Reply::Chose(()) = reply {
            menu.send(Remove(item.clone()));
        }
    });
}
