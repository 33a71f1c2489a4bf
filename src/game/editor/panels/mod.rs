//! The editor's screen: the menus above, a panel on each side, and the board between them.

pub(super) mod board_marks;
pub(super) mod menu_bar;
pub(super) mod report;
#[cfg(test)]
mod tests;
pub(super) mod toolbox;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::analysis::DraftAnalysis;
use super::analysis::overlays::OverlaySettings;
use super::analysis::suggestions::SuggestedEdits;
use super::pack::{CurrentPack, PackLevels, no_pack_buttons_ui, pack_panel_ui, unreadable_file_ui};
use super::state::EditorState;
use crate::game::board::BoardPainter;
use crate::game::input::Gui;
use crate::game::ui::{TextStyleExt, UiLayer, gap, set_toast_area, text};
use menu_bar::menu_bar_ui;
use report::{empty_report_ui, report_ui};
use toolbox::toolbox_ui;

/// The margin round the board, as a part of the width that the panels leave.
const BOARD_MARGIN_FRACTION: f32 = 0.03;
const STATUS_BAR_HEIGHT: f32 = 34.0;
const PENDING_PASTE_STATUS: &str = "Click to put it down. Esc takes it back.";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, editor_screen_ui.in_set(UiLayer::Screen));
}

fn editor_screen_ui(
    mut gui: Gui,
    mut boards: BoardPainter,
    desk: Single<(Entity, DraftAnalysis)>,
    bench: Res<EditorState>,
    overlays: Res<OverlaySettings>,
    suggested: Query<&SuggestedEdits>,
    (leaves, hand): (PackLevels, Res<CurrentPack>),
) {
    let (desk, live) = &*desk;
    let suggestions = suggested.iter().next().map_or(&[][..], |suggested| &suggested.edits);
    gui.screen(|ui, menu| {
        menu_bar_ui(ui, menu, &bench, &hand, *overlays);
        toolbox_ui(ui, menu, &bench);
        if let Some(fault) = bench.read_error() {
            empty_report_ui(ui);
            pack_panel_ui(ui, menu, &leaves, &hand, &bench, live);
            let room = ui.available_rect_before_wrap().shrink(gap::SECTION);
            set_toast_area(ui, room);
            return unreadable_file_ui(ui, menu, room, fault);
        }
        report_ui(ui, menu, live, *overlays, suggestions);
        pack_panel_ui(ui, menu, &leaves, &hand, &bench, live);

        let all = ui.available_rect_before_wrap();
        let stage = all
            .shrink((all.width() * BOARD_MARGIN_FRACTION).clamp(gap::MEDIUM, gap::COLUMN))
            .with_max_y(all.bottom());
        let (room, foot) = stage.split_top_bottom_at_y(stage.bottom() - STATUS_BAR_HEIGHT);
        let Some(overlay) = boards.board_ui(*desk, ui, room) else { return };
        board_marks::paint_marks(&overlay, &bench, live, *overlays, suggestions);

        let board = &bench.blueprint().board;
        let place = overlay.hovered_cell.map_or(String::new(), |cell| {
            let figure = if bench.blueprint().companions.contains(&cell) { "Companion on " } else { "" };
            format!(" · row {}, col {} · {figure}{}", cell.row, cell.col, board.tile(cell))
        });
        let status = match bench.floating_paste {
            Some(_) => PENDING_PASTE_STATUS.bold(text::NOTE),
            None => format!("{}{place}", board.size()).dim().size(text::NOTE),
        };
        let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("status").max_rect(foot));
        let sides = egui::Sides::new().height(STATUS_BAR_HEIGHT).shrink_left().truncate();
        let is_free = hand.folder().is_none() && bench.floating_paste.is_none();
        sides.show(ui, |ui| ui.label(status), |ui| is_free.then(|| no_pack_buttons_ui(ui, menu)));
    });
}
