//! The editor's screen: the menus above, a panel on each side, and the board between them.

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use super::assist::Suggested;
use super::live::Live;
use super::marks;
use super::menus::menu_bar;
use super::overlays::Overlays;
use super::report::report;
use super::toolbox::toolbox;
use super::workbench::Workbench;
use crate::game::board::Boards;
use crate::game::input::Gui;
use crate::game::ui::{Layer, Typeset, gap, text};

/// The margin round the board, as a part of the width that the panels leave.
const STAGE_MARGIN: f32 = 0.03;
const STATUS_BAR: f32 = 22.0;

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
) {
    let (desk, live) = &*desk;
    gui.screen(|ui, menu| {
        menu_bar(ui, menu, &bench, *overlays);
        toolbox(ui, menu, &bench);
        report(ui, menu, live, *overlays);

        let stage =
            ui.available_rect_before_wrap().shrink((ui.available_width() * STAGE_MARGIN).max(gap::MEDIUM));
        let (room, foot) = stage.split_top_bottom_at_y(stage.bottom() - STATUS_BAR);
        let Some(overlay) = boards.place(*desk, ui, room) else { return };
        marks::paint(
            &overlay,
            &bench,
            live,
            *overlays,
            suggested.iter().find_map(|suggested| suggested.edit),
        );

        let board = &bench.plan().board;
        let place = overlay.hover.map_or(String::new(), |cell| {
            let figure = if bench.plan().companions.contains(&cell) { "Companion on " } else { "" };
            format!(" · row {}, col {} · {figure}{}", cell.row, cell.col, board.tile(cell))
        });
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(foot.with_min_y(foot.top() + gap::GROUP)));
        ui.add(egui::Label::new(format!("{}{place}", board.size()).dim().size(text::NOTE)).truncate());
    });
}
