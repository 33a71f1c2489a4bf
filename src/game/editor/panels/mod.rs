//! The editor's screen: the menus at the top, a panel on each side, and the board with a status bar between
//! them.
//!
//! This file lays the screen out. `menu_bar` draws the menus, `toolbox` the left panel, `report` the right
//! panel, and `board_marks` all that is drawn over the board. They only read the [`EditorView`]: a click
//! sends a command or an event, and another module acts on it.

mod board_marks;
mod menu_bar;
mod report;
#[cfg(test)]
mod tests;
mod toolbox;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::analysis::{DraftAnalysis, DraftAnalysisItem, OverlaySettings, PlaytestFromHere, SuggestedEdits};
use super::current_pack::CurrentPack;
use super::files::recent::MissingFiles;
use super::pack::{PackLevels, no_pack_buttons_ui, pack_panel_ui, unreadable_file_ui};
use super::state::EditorState;
use crate::game::board::BoardPainter;
use crate::game::editor::tools::PointerTarget;
use crate::game::input::{Gui, UiActions};
use crate::game::route_player::{route_strip_ui, split_off_strip};
use crate::game::ui::{TextStyleExt, UiLayer, gap, set_toast_area, text};
use crate::generator::HarderEdit;
use crate::puzzle::{Blueprint, Cell};
use crate::store::FileId;

/// The margin around the board, as a fraction of the width that the panels leave.
const BOARD_MARGIN_FRACTION: f32 = 0.03;
/// The height of the line of text under the board, in egui points.
const STATUS_BAR_HEIGHT: f32 = 34.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, editor_screen_ui.in_set(UiLayer::Screen));
}

/// All that the panels read in order to draw one frame.
#[derive(Clone, Copy)]
struct EditorView<'a, 'w, 's> {
    editor: &'a EditorState,
    current_pack: &'a CurrentPack,
    analysis: &'a DraftAnalysisItem<'w, 's>,
    overlays: &'a OverlaySettings,
    /// The suggested edits that would make the level harder. It is empty until the user asks for them.
    suggestions: &'a [HarderEdit],
    /// The recently opened files that do not exist.
    missing_files: &'a [FileId],
}

/// Draws the whole screen. If the open file cannot be read, the error takes the place of the board.
fn editor_screen_ui(
    mut gui: Gui,
    mut boards: BoardPainter,
    board: Single<(Entity, DraftAnalysis, Option<&MissingFiles>)>,
    editor: Res<EditorState>,
    overlays: Res<OverlaySettings>,
    suggestions: Query<&SuggestedEdits>,
    (pack_levels, current_pack): (PackLevels, Res<CurrentPack>),
) {
    let (board, analysis, missing_files) = &*board;
    let suggestions = suggestions.iter().next().map_or(&[][..], |suggestions| &suggestions.edits);
    let missing_files = missing_files.map_or(&[][..], |files| &files.0);
    let (editor, current_pack, overlays) = (&*editor, &*current_pack, &*overlays);
    let view = EditorView { editor, current_pack, analysis, overlays, suggestions, missing_files };
    gui.screen(|ui, actions| {
        menu_bar::menu_bar_ui(ui, actions, view);
        toolbox::toolbox_ui(ui, actions, editor);
        match editor.read_error() {
            Some(_) => report::empty_report_ui(ui),
            None => report::report_ui(ui, actions, view),
        }
        pack_panel_ui(ui, actions, &pack_levels, current_pack, editor, analysis);

        let free_area = ui.available_rect_before_wrap();
        if let Some(error) = editor.read_error() {
            let area = free_area.shrink(gap::SECTION);
            set_toast_area(ui, area);
            return unreadable_file_ui(ui, actions, area, error);
        }
        let margin = (free_area.width() * BOARD_MARGIN_FRACTION).clamp(gap::MEDIUM, gap::COLUMN);
        let area = free_area.shrink(margin).with_max_y(free_area.bottom());
        let (board_area, status_area) = area.split_top_bottom_at_y(area.bottom() - STATUS_BAR_HEIGHT);
        let board_area = route_player_ui(ui, actions, view, board_area);
        let Some(mut overlay) = boards.board_ui(*board, ui, board_area) else { return };
        let hovered = overlay.hovered_cell.zip(overlay.hovered_point);
        let target = hovered.map(|(cell, point)| editor.pointer_target(cell, point));
        overlay.hovered_cell.take_if(|_| target != Some(PointerTarget::Cell));
        board_marks::paint_marks(&overlay, view);
        if let Some(PointerTarget::Line(line)) = target {
            overlay.paint_fence_outline(line, overlay.palette.accent);
        }

        let status = match editor.floating_paste {
            Some(_) => "Click to put it down. Esc takes it back.".bold(text::NOTE),
            None => status_text(editor.blueprint(), hovered.map(|(cell, _)| cell)).dim().size(text::NOTE),
        };
        let has_pack_buttons = current_pack.id().is_none() && editor.floating_paste.is_none();
        let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("status").max_rect(status_area));
        let sides = egui::Sides::new().height(STATUS_BAR_HEIGHT).shrink_left().truncate();
        sides.show(ui, |ui| ui.label(status), |ui| has_pack_buttons.then(|| no_pack_buttons_ui(ui, actions)));
    });
}

/// Draws the strip of the route player at the bottom of `area`, and returns the rest of `area`.
///
/// The strip keeps its space while the draft has no route, so that the board does not move under the pointer.
fn route_player_ui(ui: &mut egui::Ui, actions: &UiActions, view: EditorView, area: egui::Rect) -> egui::Rect {
    let (above_strip, strip) = split_off_strip(area);
    if let Some(player) = view.analysis.route_player {
        let button = player.play_from_here_button(|| actions.send(PlaytestFromHere));
        route_strip_ui(ui, actions, strip, player, button);
    }
    above_strip
}

/// Returns the text of the status bar: the size of the board, and what is on the cell under the pointer.
fn status_text(blueprint: &Blueprint, hovered_cell: Option<Cell>) -> String {
    let size = blueprint.board.size();
    let Some(cell) = hovered_cell else { return size.to_string() };
    let (row, col, tile) = (cell.row, cell.col, blueprint.board.tile(cell));
    if blueprint.companions.contains(&cell) {
        format!("{size} · row {row}, col {col} · Companion on {tile}")
    } else {
        format!("{size} · row {row}, col {col} · {tile}")
    }
}
