//! The dialog that lists the kept editions of a received pack, and brings one of them back.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Label, Ui};

use super::replacing::UseEdition;
use super::{EditionDialog, describe_edition, describe_pack};
use crate::format::ReadError;
use crate::game::input::{Gui, job_progress_ui};
use crate::game::nav::Screen;
use crate::game::platform::{FileContext, FileRequest, Job, JobPriority};
use crate::game::ui::{
    Button, TextStyleExt, UiLayer, closable_dialog_ui, focus_margin_ui, gap, height, pack_title_with_author,
    text,
};
use crate::store::{FileId, PackId, PackSummary};

/// The width of the dialog. All sizes in this file are in points.
const WIDTH: f32 = 520.0;
const BUTTON_WIDTH: f32 = 120.0;
const ROW_HEIGHT: f32 = 40.0;
/// The greatest height of the list. A longer list scrolls.
const MAX_LIST_HEIGHT: f32 = 230.0;
const EXPLANATION: &str = "These were replaced, the latest first. If you bring one back, the one that you \
    have is kept here in its place.";

pub(super) fn plugin(app: &mut App) {
    let dialogs = (job_progress_ui::<KeptEditions>("Reading the editions"), kept_editions_ui);
    app.add_observer(start_listing).add_systems(EguiPrimaryContextPass, dialogs.in_set(UiLayer::Dialogs));
}

/// Opens the dialog for this pack.
#[derive(Event, Clone)]
pub struct ListKeptEditions(pub PackId);

/// The output of [`ListKeptEditions`], which is the open dialog.
#[derive(Component)]
pub struct KeptEditions {
    pack: PackId,
    current: PackSummary,
    kept: Vec<Result<(FileId, PackSummary), ReadError>>,
}

impl FileRequest for ListKeptEditions {
    type Output = KeptEditions;

    fn run(self, context: &FileContext) -> KeptEditions {
        let inbox = context.store().inbox_of(&self.0);
        KeptEditions { current: inbox.summary_of(&self.0), kept: inbox.kept_editions(&self.0), pack: self.0 }
    }
}

fn start_listing(list: On<ListKeptEditions>, mut commands: Commands) {
    let job = Job::with_files(JobPriority::Foreground, list.event().clone());
    commands.spawn((EditionDialog, job, DespawnOnExit(Screen::Levels)));
}

fn kept_editions_ui(mut gui: Gui, dialog: Single<(Entity, &KeptEditions)>) {
    let (entity, KeptEditions { pack, current, kept }) = *dialog;
    gui.dialog(|ctx, actions| {
        let mut chosen = None;
        let close = Button::new("Close").key("Esc").default_focus();
        let is_closed = closable_dialog_ui(ctx, "Other editions", WIDTH, close, |ui| {
            ui.label(format!("You have {}.", describe_pack(current)));
            ui.label(EXPLANATION.dim());
            let list = egui::ScrollArea::vertical().auto_shrink([false, true]).max_height(MAX_LIST_HEIGHT);
            list.min_scrolled_height(MAX_LIST_HEIGHT).show(ui, |ui| {
                focus_margin_ui(ui, |ui| {
                    for edition in kept {
                        match edition {
                            Ok((file, summary)) => {
                                chosen = edition_ui(ui, summary).then_some(file).or(chosen)
                            }
                            Err(error) => _ = ui.label(error.to_string().dim()),
                        }
                    }
                });
            });
            ui.add_space(gap::SMALL);
        });
        if is_closed || chosen.is_some() {
            actions.close(entity);
        }
        if let Some(file) = chosen {
            actions.send(UseEdition::BringBack(pack.clone(), file.clone()));
        }
    });
}

/// Shows the row of one edition, and returns whether the user chose to bring it back.
fn edition_ui(ui: &mut Ui, edition: &PackSummary) -> bool {
    let description = |ui: &mut Ui| {
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = gap::LINE;
            let title = pack_title_with_author(&edition.title, &edition.author);
            ui.add(Label::new(title.bold(text::BODY)).truncate());
            ui.label(describe_edition(edition).dim());
        });
    };
    let button = Button::new("Bring back").width(BUTTON_WIDTH).height(height::LINK);
    let button = button.accessible_label(format!("Bring back {}", describe_pack(edition)));
    let sides = egui::Sides::new().height(ROW_HEIGHT).shrink_left();
    let ((), response) = sides.show(ui, description, |ui| button.show(ui));
    // The second click of a double click was meant for the button that opened the dialog.
    response.clicked() && !response.double_clicked()
}
