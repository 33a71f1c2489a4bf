//! The layout of the import dialog: the board and its par on the left, and the symbols on the right.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align, Layout, Ui, vec2};

use super::picture::picture_ui;
use super::state::{AcceptImport, ChangeImport, Import, ImportChange, ImportItem};
use super::symbol_list::symbol_list_ui;
use crate::game::board::piece_choice_ui;
use crate::game::input::{Gui, UiActions};
use crate::game::nav::ImportPurpose;
use crate::game::solver_jobs::QuickPar;
use crate::game::ui::{DialogResult, TextStyleExt, UiLayer, form_dialog_ui, gap, text};
use crate::solver::Distance;
use crate::text::printable;
use crate::wording::distance_in_brief;

const MAX_FILE_NAME_CHARS: usize = 40;
const DIALOG_WIDTH: f32 = 880.0;
/// The height of the two columns, unless the window is too short for it.
const MAX_COLUMN_HEIGHT: f32 = 400.0;
/// The height that the columns leave for the dialog's heading, its buttons and its margins.
const HEIGHT_OUTSIDE_COLUMNS: f32 = 190.0;
const SYMBOLS_WIDTH: f32 = 472.0;
/// The height that the left column keeps under the picture, for the choice of piece and the summary.
const HEIGHT_BELOW_PICTURE: f32 = 140.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, import_dialog_ui.in_set(UiLayer::Dialogs));
}

/// Shows one of the open import dialogs. Any others wait until it is closed.
fn import_dialog_ui(mut gui: Gui, imports: Query<Import>) {
    let Some(import) = imports.iter().min_by_key(|import| import.entity) else { return };
    let (accept_label, file) = match &import.request.purpose {
        ImportPurpose::Play(file) => ("Play", file.as_ref()),
        ImportPurpose::Edit(file) => ("Edit", Some(file)),
        ImportPurpose::Paste(_) => ("Paste", None),
    };
    let heading = match file {
        Some(file) => format!("Import {}", printable(&file.name(), MAX_FILE_NAME_CHARS)),
        None => "Import the pasted grid".to_owned(),
    };
    gui.dialog(|ctx, actions| {
        let height = MAX_COLUMN_HEIGHT.min(ctx.content_rect().height() - HEIGHT_OUTSIDE_COLUMNS);
        let result = form_dialog_ui(ctx, &heading, DIALOG_WIDTH, accept_label, |ui| {
            let size = vec2(ui.available_width(), height);
            // The symbols are added first, because the picture needs to know which symbol is under the
            // pointer.
            let layout = Layout::right_to_left(Align::Min);
            ui.allocate_ui_with_layout(size, layout, |ui| columns_ui(ui, actions, &import, height));
            import.can_be_accepted()
        });
        match result {
            Some(DialogResult::Accepted) => actions.send(AcceptImport(import.entity)),
            Some(DialogResult::Cancelled) => actions.close(import.entity),
            None => {}
        }
    });
}

/// Shows the column of symbols, and then the column with the picture, the choice of piece and the summary.
fn columns_ui(ui: &mut Ui, actions: &UiActions, import: &ImportItem, height: f32) {
    let (column, size) = (Layout::top_down(Align::Min), vec2(SYMBOLS_WIDTH, height));
    let highlighted =
        ui.allocate_ui_with_layout(size, column, |ui| symbol_list_ui(ui, actions, import)).inner;
    ui.add_space(gap::GROUP);
    ui.with_layout(column, |ui| {
        if let Some((endpoint, cell)) = picture_ui(ui, height - HEIGHT_BELOW_PICTURE, import, highlighted) {
            actions.send(ChangeImport(import.entity, ImportChange::Endpoint(endpoint, cell)));
        }
        let mut piece = import.preview.blueprint.piece;
        if ui.add_enabled_ui(!import.preview.is_pasted_region, |ui| piece_choice_ui(ui, &mut piece)).inner {
            actions.send(ChangeImport(import.entity, ImportChange::Piece(piece)));
        }
        summary_ui(ui, actions, import);
    });
}

/// Shows the par, or why there is none, with the size of the grid and a line of detail.
fn summary_ui(ui: &mut Ui, actions: &UiActions, import: &ImportItem) {
    let ImportItem { request, preview, par, .. } = *import;
    let is_par_hidden = actions.settings().hide_par && matches!(request.purpose, ImportPurpose::Play(_));
    let note = match (preview.blueprint.start, preview.blueprint.goal) {
        _ if preview.is_pasted_region => "It will follow the mouse until a click puts it down.",
        (Some(start), Some(goal)) if !preview.movable_endpoints.is_empty() => &format!(
            "The level runs from {start} to {goal}.\n\
             The grid does not say so: drag in the picture to change it."
        ),
        _ => &preview.notes,
    };
    let advice = if note.is_empty() { "Are the walls and the floor the right way round?" } else { note };
    let (headline, detail): (&str, &str) = match (&preview.level, par) {
        (Err(_), _) if preview.is_pasted_region && preview.document.is_ok() => ("A part of the level", note),
        (Err(message), _) => ("No par yet", message),
        (Ok(_), None) => ("Solving…", note),
        (Ok(_), Some(QuickPar(Distance::NoRoute))) => ("No route", advice),
        (Ok(_), Some(QuickPar(Distance::Exactly(_)))) if is_par_hidden => ("It has a route", note),
        (Ok(_), Some(_)) if is_par_hidden => ("Par is not known yet", note),
        (Ok(_), Some(QuickPar(par))) => (&format!("Par {}", distance_in_brief(*par)), note),
    };
    let size = request.grid.size().to_string();
    egui::Sides::new().show(ui, |ui| ui.label(headline.bold(text::HEADLINE)), |ui| ui.label(size.dim()));
    ui.label(detail.body().size(text::NOTE));
}
