//! The dialog that lists the user's packs, to open one.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::format::pack::Pack;
use crate::game::editor::dialog::Dialog;
use crate::game::editor::intent::Intent;
use crate::game::input::Gui;
use crate::game::library::Places;
use crate::game::platform::{Job, Storage, Urgency};
use crate::game::ui::{Button, Layer, SHOWN_PACK_TITLE, dialog, gap, height, with_room_for_focus};
use crate::text::{counted, printable};

const WIDTH: f32 = 420.0;
const TALLEST_LIST: f32 = 300.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

#[derive(Component)]
#[require(Dialog)]
struct Chooser;

#[derive(Component)]
struct Packs(Vec<Pack>);

pub(super) fn open(storage: Res<Storage>, mut commands: Commands) {
    let places = Places::of(&storage);
    let job = Job::new(Urgency::Awaited, move |cancel| {
        // The first is "My levels", which gathers loose files from anywhere.
        let found = places.search(cancel).into_iter().skip(1);
        Packs(
            found
                .filter(|(pack, holding)| holding.is_editable() && pack.folder.is_dir())
                .map(|(pack, _)| pack)
                .collect(),
        )
    });
    commands.spawn((Chooser, job));
}

fn show(mut gui: Gui, chooser: Single<(Entity, Option<&Packs>), With<Chooser>>) {
    let (entity, packs) = *chooser;
    gui.dialog(|ctx, menu| {
        let (mut chosen, mut is_cancelled) = (None, false);
        let escaped = dialog(ctx, "Open a pack", WIDTH, |ui| {
            let Some(Packs(packs)) = packs else {
                ui.label("Looking for packs…");
                return;
            };
            if packs.is_empty() {
                ui.label("You have no packs yet. “New pack” makes one.");
            }
            egui::ScrollArea::vertical().max_height(TALLEST_LIST).min_scrolled_height(TALLEST_LIST).show(
                ui,
                |ui| {
                    with_room_for_focus(ui, |ui| {
                        for pack in packs {
                            let button = Button::new(printable(&pack.name, SHOWN_PACK_TITLE))
                                .key(counted(pack.files.len(), "level"));
                            button
                                .height(height::COMPACT)
                                .first()
                                .on_click(|| chosen = Some(Intent::Open(pack.folder.clone())))
                                .show(ui);
                        }
                    })
                },
            );
            ui.add_space(gap::GROUP);
            ui.columns(2, |columns| {
                Button::new("Another folder…")
                    .first()
                    .on_click(|| chosen = Some(Intent::ChooseFolder))
                    .show(&mut columns[0]);
                is_cancelled = Button::new("Cancel").key("Esc").show(&mut columns[1]).clicked();
            });
        });
        if escaped || is_cancelled || chosen.is_some() {
            menu.close(entity);
        }
        if let Some(intent) = chosen {
            menu.send(intent);
        }
    });
}
