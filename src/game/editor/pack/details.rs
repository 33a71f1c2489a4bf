//! The dialog that makes a pack, or changes its title and author.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::binder::Relist;
use super::hand::PackInHand;
use crate::game::editor::dialog::Dialog;
use crate::game::editor::intent::{Intent, Proceed};
use crate::game::editor::workbench::Workbench;
use crate::game::input::Gui;
use crate::game::platform::{Preferences, Storage};
use crate::game::ui::{Field, Layer, Notice, Reply, SHOWN_AUTHOR, SHOWN_PACK_TITLE, Typeset, form};
use crate::store::PackFolder;

const WIDTH: f32 = 440.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(ask_for_new_pack)
        .add_observer(accept)
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

#[derive(Component, Clone)]
#[require(Dialog)]
struct Details {
    /// `None` for a pack that is yet to be made.
    folder: Option<PackFolder>,
    title: String,
    author: String,
}

#[derive(Event)]
struct Accepted(Details);

fn ask_for_new_pack(proceed: On<Proceed>, mut commands: Commands) {
    if let Intent::NewPack = proceed.0 {
        commands.run_system_cached_with(open, None);
    }
}

pub(super) fn open(
    In(folder): In<Option<PackFolder>>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let pack = folder.as_ref().map(PackFolder::read);
    let (title, author) =
        pack.map_or((String::new(), preferences.name.clone()), |pack| (pack.name, pack.author));
    commands.spawn(Details { folder, title, author });
}

fn accept(
    accepted: On<Accepted>,
    mut hand: ResMut<PackInHand>,
    mut bench: ResMut<Workbench>,
    mut preferences: ResMut<Preferences>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let Details { folder, title, author } = &accepted.0;
    let (title, author) = (title.trim(), author.trim());
    let written = match folder {
        Some(folder) => folder.describe(title, author).map(|()| None),
        None => PackFolder::create(&storage.folder.my_levels(), title, author).map(Some),
    };
    match written {
        Err(error) => commands.trigger(Notice::alert("The pack could not be written", error)),
        Ok(None) => commands.trigger(Relist),
        Ok(Some(PackFolder(made))) => {
            hand.hold(Some(made));
            preferences.name = author.to_owned();
            if bench.origin().path.is_some() || bench.draft.is_blank() && !bench.has_unsaved_work() {
                commands.trigger(Proceed(Intent::New));
            } else if bench.plan().author.is_empty() {
                // What is on the board has no file, and is to be the pack's first level.
                bench.edit(|draft| draft.plan_mut().author = author.to_owned());
            }
        }
    }
}

fn show(mut gui: Gui, details: Single<(Entity, &mut Details)>) {
    let (entity, mut details) = details.into_inner();
    let (heading, verb) =
        if details.folder.is_some() { ("About this pack", "Done") } else { ("New pack", "Make it") };
    gui.dialog(|ctx, menu| {
        let reply = form(ctx, heading, WIDTH, verb, |ui| {
            Field::new("Title", &mut details.title).first().shown_up_to(SHOWN_PACK_TITLE).show(ui);
            Field::new("Author", &mut details.author).shown_up_to(SHOWN_AUTHOR).show(ui);
            ui.label("New levels are saved into the pack, with this author.".dim());
            !details.title.trim().is_empty()
        });
        let Some(reply) = reply else { return };
        menu.close(entity);
        if let Reply::Chose(()) = reply {
            menu.send(Accepted(details.clone()));
        }
    });
}
