//! The import dialog: the board and its par on the left, and the symbols on the right.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Layout, Ui, vec2};

use super::picture::picture_ui;
use super::preview::ImportPreview;
use super::state::{AcceptImport, ChangeImport, Dialog, DialogItem, ImportChange, ImportPar};
use super::symbol_list::symbol_list_ui;
use crate::format::pack::file_name;
use crate::game::board::piece_choice_ui;
use crate::game::input::{Gui, UiActions};
use crate::game::nav::ImportPurpose;
use crate::game::ui::{DialogResult, TextStyleExt, UiLayer, form_dialog_ui, gap, text};
use crate::text::printable;

const MAX_FILE_NAME_CHARS: usize = 40;
const DIALOG_WIDTH: f32 = 880.0;
/// Of the two columns, and the most that a window may leave over above and below them.
const MAX_COLUMN_HEIGHT: f32 = 400.0;
const HEIGHT_OUTSIDE_COLUMNS: f32 = 190.0;
const SYMBOLS_WIDTH: f32 = 472.0;
/// What the left column keeps under the picture, for the piece and the verdict.
const HEIGHT_BELOW_PICTURE: f32 = 140.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, import_dialog_ui.in_set(UiLayer::Dialogs));
}

fn import_dialog_ui(mut gui: Gui, dialogs: Query<Dialog>) {
    let Some(dialog) = dialogs.iter().min_by_key(|dialog| dialog.entity) else { return };
    let (verb, file) = match &dialog.import.purpose {
        ImportPurpose::Play(file) => ("Play", file.as_ref()),
        ImportPurpose::Edit(file) => ("Edit", Some(file)),
        ImportPurpose::Paste(_) => ("Paste", None),
    };
    let name =
        file.map_or("the pasted grid".to_owned(), |file| printable(&file_name(file), MAX_FILE_NAME_CHARS));
    gui.dialog(|ctx, menu| {
        let reply = form_dialog_ui(ctx, &format!("Import {name}"), DIALOG_WIDTH, verb, |ui| {
            let height = MAX_COLUMN_HEIGHT.min(ctx.content_rect().height() - HEIGHT_OUTSIDE_COLUMNS);
            let both = vec2(ui.available_width(), height);
            ui.allocate_ui_with_layout(both, Layout::right_to_left(Align::Min), |ui| {
                let down = Layout::top_down(Align::Min);
                let in_view = ui
                    .allocate_ui_with_layout(vec2(SYMBOLS_WIDTH, height), down, |ui| {
                        symbol_list_ui(ui, menu, &dialog)
                    })
                    .inner;
                ui.add_space(gap::GROUP);
                ui.with_layout(down, |ui| {
                    let (grid, preview) = (&dialog.import.grid, dialog.preview);
                    if let Some((which, cell)) =
                        picture_ui(ui, height - HEIGHT_BELOW_PICTURE, grid, preview, in_view)
                    {
                        menu.send(ChangeImport {
                            entity: dialog.entity,
                            change: ImportChange::Endpoint(which, cell),
                        });
                    }
                    let mut piece = preview.blueprint.piece;
                    if ui
                        .add_enabled_ui(!preview.is_pasted_region, |ui| piece_choice_ui(ui, &mut piece))
                        .inner
                    {
                        menu.send(ChangeImport { entity: dialog.entity, change: ImportChange::Piece(piece) });
                    }
                    par_summary_ui(ui, menu, &dialog);
                });
            });
            dialog.can_be_accepted()
        });
        match reply {
            Some(DialogResult::Accepted(())) => menu.send(AcceptImport(dialog.entity)),
            Some(DialogResult::Cancelled) => menu.close(dialog.entity),
            None => {}
        }
    });
}

fn par_summary_ui(ui: &mut Ui, menu: &UiActions, dialog: &DialogItem) {
    let is_hidden = menu.settings().hide_par && matches!(dialog.import.purpose, ImportPurpose::Play(_));
    let remark = preview_note(dialog.preview);
    let (headline, detail) = match (&dialog.preview.level, dialog.par) {
        (Err(_), _) if dialog.preview.is_pasted_region && dialog.preview.document.is_ok() => {
            ("A part of the level".to_owned(), remark.as_str())
        }
        (Err(fault), _) => ("No par yet".to_owned(), fault.as_str()),
        (Ok(_), None) => ("Solving…".to_owned(), remark.as_str()),
        (Ok(_), Some(ImportPar(None))) if remark.is_empty() => {
            ("No route".to_owned(), "Are the walls and the floor the right way round?")
        }
        (Ok(_), Some(ImportPar(None))) => ("No route".to_owned(), remark.as_str()),
        (Ok(_), Some(_)) if is_hidden => ("It has a route".to_owned(), remark.as_str()),
        (Ok(_), Some(ImportPar(Some(par)))) => (format!("Par {par}"), remark.as_str()),
    };
    let size = dialog.import.grid.size().to_string();
    egui::Sides::new().show(ui, |ui| ui.label(headline.bold(text::HEADLINE)), |ui| ui.label(size.dim()));
    ui.label(detail.body().size(text::NOTE));
}

fn preview_note(preview: &ImportPreview) -> String {
    match preview.blueprint.start.zip(preview.blueprint.goal) {
        _ if preview.is_pasted_region => "It will follow the mouse until a click puts it down.".to_owned(),
        Some((start, goal)) if !preview.movable_endpoints.is_empty() => {
            format!(
                "The level runs from {start} to {goal}.\nThe grid does not say so: drag in the picture to change it."
            )
        }
        _ => preview.endpoint_note.clone().unwrap_or_default(),
    }
}
