//! The dialog that lists the user's packs, so that one can be opened.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::game::editor::action::EditorAction;
use crate::game::editor::dialogs::EditorDialog;
use crate::game::input::Gui;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest};
use crate::game::ui::{Button, MAX_SHOWN_PACK_TITLE_CHARS, UiLayer, dialog_ui, focus_margin_ui, gap, height};
use crate::store::PackListing;
use crate::text::{count_with_noun, printable};

const DIALOG_WIDTH: f32 = 420.0;
const MAX_LIST_HEIGHT: f32 = 300.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, open_pack_dialog_ui.in_set(UiLayer::Dialogs));
}

/// Marks the open dialog.
#[derive(Component)]
#[require(EditorDialog)]
struct OpenPackDialog;

/// A request for the packs that the editor can open.
struct FindEditablePacks;

/// The output of [`FindEditablePacks`].
#[derive(Component)]
struct EditablePacks(Vec<PackListing>);

impl JobRequest for FindEditablePacks {
    type Output = EditablePacks;

    fn run(self, context: &JobContext) -> EditablePacks {
        let store = context.store();
        // The first pack is "My levels", which is left out because it gathers files from many folders.
        let found = store.find_user_packs(&default(), &default(), &context.cancel).into_iter().skip(1);
        let editable =
            found.filter(|pack| pack.source.is_editable() && store.files().is_folder(&pack.listing.id));
        EditablePacks(editable.map(|pack| pack.listing).collect())
    }
}

/// Opens the dialog, and starts to look for packs.
pub(super) fn open_pack_dialog(mut commands: Commands) {
    commands.spawn((OpenPackDialog, Job::new(JobPriority::Foreground, FindEditablePacks)));
}

fn open_pack_dialog_ui(mut gui: Gui, dialog: Single<(Entity, Option<&EditablePacks>), With<OpenPackDialog>>) {
    let (entity, packs) = *dialog;
    gui.dialog(|ctx, actions| {
        let (mut chosen, mut is_cancelled) = (None, false);
        let is_escaped = dialog_ui(ctx, "Open a pack", DIALOG_WIDTH, |ui| {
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
                                .key(count_with_noun(pack.levels.len(), "level"));
                            button
                                .height(height::COMPACT)
                                .default_focus()
                                .on_click(|| chosen = Some(EditorAction::open(pack.id.clone().into())))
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
        if is_escaped || is_cancelled || chosen.is_some() {
            actions.close(entity);
        }
        if let Some(action) = chosen {
            actions.send(action);
        }
    });
}
