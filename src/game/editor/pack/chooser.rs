//! The dialog that lists the user's packs, so that one can be opened.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::game::editor::{EditorAction, EditorDialog};
use crate::game::input::Gui;
use crate::game::platform::{FileContext, FileRequest, Job, JobPriority};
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

impl FileRequest for FindEditablePacks {
    type Output = EditablePacks;

    fn run(self, context: &FileContext) -> EditablePacks {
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
    commands.spawn((OpenPackDialog, Job::with_files(JobPriority::Foreground, FindEditablePacks)));
}

fn open_pack_dialog_ui(mut gui: Gui, dialog: Single<(Entity, Option<&EditablePacks>), With<OpenPackDialog>>) {
    let (entity, packs) = *dialog;
    gui.dialog(|ctx, actions| {
        let choose = |action: EditorAction| {
            actions.close(entity);
            actions.send(action);
        };
        let is_escaped = dialog_ui(ctx, "Open a pack", DIALOG_WIDTH, |ui| {
            let Some(EditablePacks(packs)) = packs else {
                ui.label("Looking for packs…");
                return;
            };
            if packs.is_empty() {
                ui.label("You have no packs yet. “New pack” makes one.");
            }
            let list_ui = |ui: &mut egui::Ui| {
                for pack in packs {
                    let button = Button::new(printable(&pack.name, MAX_SHOWN_PACK_TITLE_CHARS));
                    let button = button.note(count_with_noun(pack.levels.len(), "level")).default_focus();
                    let open = || choose(EditorAction::open(pack.id.clone().into()));
                    button.height(height::COMPACT).on_click(open).show(ui);
                }
            };
            let list = egui::ScrollArea::vertical().max_height(MAX_LIST_HEIGHT);
            list.min_scrolled_height(MAX_LIST_HEIGHT).show(ui, |ui| focus_margin_ui(ui, list_ui));
            ui.add_space(gap::GROUP);
            ui.columns(2, |columns| {
                let other = Button::new("Another folder…").default_focus();
                other.on_click(|| choose(EditorAction::ChooseFolder)).show(&mut columns[0]);
                Button::new("Cancel").key("Esc").on_click(|| actions.close(entity)).show(&mut columns[1]);
            });
        });
        if is_escaped {
            actions.close(entity);
        }
    });
}
