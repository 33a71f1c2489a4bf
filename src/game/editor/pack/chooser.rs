//! The dialog that lists the user's packs, to open one.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::format::pack::PackListing;
use crate::game::editor::action::EditorAction;
use crate::game::editor::dialogs::EditorDialog;
use crate::game::input::Gui;
use crate::game::library::PackLocations;
use crate::game::platform::{Job, JobPriority, Storage};
use crate::game::ui::{Button, MAX_SHOWN_PACK_TITLE_CHARS, UiLayer, dialog_ui, focus_margin_ui, gap, height};
use crate::text::{count_with_noun, printable};

const DIALOG_WIDTH: f32 = 420.0;
const MAX_LIST_HEIGHT: f32 = 300.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, open_pack_dialog_ui.in_set(UiLayer::Dialogs));
}

#[derive(Component)]
#[require(EditorDialog)]
struct OpenPackDialog;

#[derive(Component)]
struct EditablePacks(Vec<PackListing>);

pub(super) fn open_pack_dialog(storage: Res<Storage>, mut commands: Commands) {
    let places = PackLocations::of(&storage);
    let job = Job::from_closure(JobPriority::Foreground, move |cancel| {
        // The first is "My levels", which gathers loose files from anywhere.
        let found = places.find_packs(cancel).into_iter().skip(1);
        EditablePacks(
            found
                .filter(|(pack, holding)| holding.is_editable() && pack.folder.is_dir())
                .map(|(pack, _)| pack)
                .collect(),
        )
    });
    commands.spawn((OpenPackDialog, job));
}

fn open_pack_dialog_ui(
    mut gui: Gui,
    chooser: Single<(Entity, Option<&EditablePacks>), With<OpenPackDialog>>,
) {
    let (entity, packs) = *chooser;
    gui.dialog(|ctx, menu| {
        let (mut chosen, mut is_cancelled) = (None, false);
        let escaped = dialog_ui(ctx, "Open a pack", DIALOG_WIDTH, |ui| {
            let Some(EditablePacks(packs)) = packs else {
                ui.label("Looking for packs…");
                return;
            };
            if packs.is_empty() {
                ui.label("You have no packs yet. “New pack” makes one.");
            }
            egui::ScrollArea::vertical()
                .max_height(MAX_LIST_HEIGHT)
                .min_scrolled_height(MAX_LIST_HEIGHT)
                .show(ui, |ui| {
                    focus_margin_ui(ui, |ui| {
                        for pack in packs {
                            let button = Button::new(printable(&pack.name, MAX_SHOWN_PACK_TITLE_CHARS))
                                .key(count_with_noun(pack.files.len(), "level"));
                            button
                                .height(height::COMPACT)
                                .default_focus()
                                .on_click(|| chosen = Some(EditorAction::Open(pack.folder.clone())))
                                .show(ui);
                        }
                    })
                });
            ui.add_space(gap::GROUP);
            ui.columns(2, |columns| {
                Button::new("Another folder…")
                    .default_focus()
                    .on_click(|| chosen = Some(EditorAction::ChooseFolder))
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
