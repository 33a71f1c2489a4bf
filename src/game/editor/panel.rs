//! The editor's screen: the menus above, a panel on each side, and the board between them.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::assist::Suggested;
use super::live::Live;
use super::marks;
use super::menus::menu_bar;
use super::overlays::Overlays;
use super::pack::{Leaves, PackInHand, offer_packs, strip, unreadable_file_ui};
use super::report::{empty_report, report};
use super::toolbox::toolbox;
use super::workbench::Workbench;
use crate::game::board::Boards;
use crate::game::input::Gui;
use crate::game::ui::{Layer, Typeset, gap, keep_toasts_in, text};

/// The margin round the board, as a part of the width that the panels leave.
const STAGE_MARGIN: f32 = 0.03;
const STATUS_BAR: f32 = 34.0;
const CARRYING: &str = "Click to put it down. Esc takes it back.";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen));
}

fn show(
    mut gui: Gui,
    mut boards: Boards,
    desk: Single<(Entity, Live)>,
    bench: Res<Workbench>,
    overlays: Res<Overlays>,
    suggested: Query<&Suggested>,
    (leaves, hand): (Leaves, Res<PackInHand>),
) {
    let (desk, live) = &*desk;
    let suggestions = suggested.iter().next().map_or(&[][..], |suggested| &suggested.edits);
    gui.screen(|ui, menu| {
        menu_bar(ui, menu, &bench, &hand, *overlays);
        toolbox(ui, menu, &bench);
        if let Some(fault) = bench.fault() {
            empty_report(ui);
            strip(ui, menu, &leaves, &hand, &bench, live);
            let room = ui.available_rect_before_wrap().shrink(gap::SECTION);
            keep_toasts_in(ui, room);
            return unreadable_file_ui(ui, menu, room, fault);
        }
        report(ui, menu, live, *overlays, suggestions);
        strip(ui, menu, &leaves, &hand, &bench, live);

        let all = ui.available_rect_before_wrap();
        let stage =
            all.shrink((all.width() * STAGE_MARGIN).clamp(gap::MEDIUM, gap::COLUMN)).with_max_y(all.bottom());
        let (room, foot) = stage.split_top_bottom_at_y(stage.bottom() - STATUS_BAR);
        let Some(overlay) = boards.place(*desk, ui, room) else { return };
        marks::paint(&overlay, &bench, live, *overlays, suggestions);

        let board = &bench.plan().board;
        let place = overlay.hover.map_or(String::new(), |cell| {
            let figure = if bench.plan().companions.contains(&cell) { "Companion on " } else { "" };
            format!(" · row {}, col {} · {figure}{}", cell.row, cell.col, board.tile(cell))
        });
        let status = match bench.carrying {
            Some(_) => CARRYING.bold(text::NOTE),
            None => format!("{}{place}", board.size()).dim().size(text::NOTE),
        };
        let ui = &mut ui.new_child(egui::UiBuilder::new().id_salt("status").max_rect(foot));
        let sides = egui::Sides::new().height(STATUS_BAR).shrink_left().truncate();
        let is_free = hand.folder().is_none() && bench.carrying.is_none();
        sides.show(ui, |ui| ui.label(status), |ui| is_free.then(|| offer_packs(ui, menu)));
    });
}
