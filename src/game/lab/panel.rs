//! The lab's screen.

use bevy::prelude::*;
use bevy_egui::egui::{self, TextStyle, Ui, UiBuilder, vec2};

use super::methods::describe;
use super::{Lab, Run, Side};
use crate::game::board::{Boards, Overlay, RouteStyle, piece_choice};
use crate::game::input::{Command, Gui, Menu};
use crate::game::ui::{Palette, Translucent, Typeset, card, choice, page, scrubber};
use crate::solver::{Algorithm, CellState, NotApplicable};
use crate::text::{counted, sentence};

const GAP: f32 = 20.0;

pub(super) fn show(mut gui: Gui, mut lab: ResMut<Lab>, views: Query<(Entity, &Side)>, mut boards: Boards) {
    gui.screen(|ui, menu| {
        page(
            ui,
            menu.button(Command::Back),
            "Solver lab",
            "Drag the piece or the flag on either board.",
            |ui| {
                let all = ui.available_rect_before_wrap();
                let (sides, foot) = all.split_top_bottom_at_y(all.bottom() - 70.0);
                transport(
                    &mut ui.new_child(UiBuilder::new().id_salt("transport").max_rect(foot)),
                    menu,
                    &mut lab,
                );
                for (board, &Side(side)) in &views {
                    let size = vec2((sides.width() - GAP) / 2.0, sides.height() - 8.0);
                    let half =
                        egui::Rect::from_min_size(sides.min + vec2(side as f32 * (size.x + GAP), 0.0), size);
                    one_side(
                        &mut ui.new_child(UiBuilder::new().id_salt(side).max_rect(half)),
                        &mut lab,
                        side,
                        board,
                        &mut boards,
                    );
                }
            },
        );
    });
}

fn one_side(ui: &mut Ui, lab: &mut Lab, side: usize, board: Entity, boards: &mut Boards) {
    ui.spacing_mut().item_spacing.y = 4.0;
    let mut method = lab.methods[side];
    for row in Algorithm::ALL.map(|method| (method, describe(method).0)).chunks(4) {
        if choice(ui, &mut method, row) {
            lab.choose(side, method);
        }
    }
    // Every description gets the room of the longest, so the boards stay level and keep their size.
    let description = |method| egui::WidgetText::from(describe(method).1.dim().size(13.0));
    let height =
        |method| description(method).into_galley(ui, None, ui.available_width(), TextStyle::Body).size().y;
    let tallest = Algorithm::ALL.into_iter().map(height).fold(0.0, f32::max);
    let rest = ui.available_rect_before_wrap();
    let (status_line, room) =
        rest.with_min_y(rest.top() + tallest + 4.0).split_top_bottom_at_y(rest.top() + tallest + 26.0);
    ui.label(description(method));

    let Some(overlay) = boards.place(board, ui, room) else { return };
    let status = match lab.run(side) {
        None => "Searching…".to_owned(),
        Some(Err(refusal)) => return paint_refusal(ui, &overlay, room, refusal),
        Some(Ok(run)) => paint_search(&overlay, run, lab.clock as u64),
    };
    let mut ui = ui.new_child(UiBuilder::new().max_rect(status_line));
    ui.add(egui::Label::new(status.bold(13.5).color(overlay.palette.accent)).truncate());
}

fn paint_refusal(ui: &mut Ui, overlay: &Overlay, room: egui::Rect, refusal: &NotApplicable) {
    overlay.painter.rect_filled(room, 0, overlay.palette.backdrop.opacity(0.6));
    let place = egui::Rect::from_center_size(room.center(), vec2((room.width() - 48.0).min(320.0), 80.0));
    let mut ui = ui.new_child(UiBuilder::new().max_rect(place));
    card(&mut ui, overlay.palette.card, "Does not apply", &sentence(refusal.reason()), |_| {});
}

/// Paints the search after `time` expansions, and says how it stands.
fn paint_search(overlay: &Overlay, run: &Run, time: u64) -> String {
    let (palette, solution) = (overlay.palette, &run.recording.solution);
    overlay.tint(|cell| match run.recording.state(cell, time)? {
        CellState::Frontier(_) => Some(palette.accent.opacity(0.7)),
        CellState::Settled(_) => Some(palette.best.opacity(0.38)),
    });
    for cell in overlay.labellable_cells() {
        match run.recording.state(cell, time) {
            Some(CellState::Settled(cost)) => overlay.number(cell, &cost.to_string()),
            Some(CellState::Frontier(_)) => overlay.circle(cell, palette.ink.opacity(0.5)),
            None => {}
        }
    }
    let expanded = format!("{} expanded", counted(time.min(solution.expanded), "position"));
    if time < solution.expanded {
        return expanded;
    }
    overlay.route(&run.route, RouteStyle::player(palette));
    format!("{expanded} · {}", solution.par().map_or("no route".to_owned(), |par| format!("par {par}")))
}

fn transport(ui: &mut Ui, menu: &Menu, lab: &mut Lab) {
    let (end, palette) = (lab.end(), Palette::of(ui.ctx()));
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = 5.0;
        let label = if lab.is_playing { "Pause" } else { "Play" };
        menu.button(Command::PlayPause).label(label).primary().first().width(88.0).height(30.0).show(ui);
        for command in [Command::StepBack, Command::StepOn, Command::ToStart] {
            let label = if command == Command::StepBack { "Step back" } else { command.label() };
            menu.button(command)
                .label(label)
                .width(if command == Command::StepBack { 112.0 } else { 80.0 })
                .height(30.0)
                .show(ui);
        }
        ui.add_space(8.0);
        let mut clock = lab.clock.min(end);
        if scrubber(ui, &mut clock, end, (end / 50.0).ceil()) {
            (lab.clock, lab.is_playing) = (clock, false);
        }
    });
    ui.horizontal(|ui| {
        ui.set_height(30.0);
        let mut piece = lab.level.start().piece;
        if ui.allocate_ui(vec2(300.0, 30.0), |ui| piece_choice(ui, &mut piece)).inner {
            lab.edit(|plan| plan.piece = piece);
        }
        for (colour, label) in [
            (palette.accent, "Frontier (circled)"),
            (palette.best, "Settled, with its cost"),
            (palette.player, "Route"),
        ] {
            ui.add_space(6.0);
            let (swatch, _) = ui.allocate_exact_size(vec2(14.0, 14.0), egui::Sense::hover());
            ui.painter().rect_filled(swatch, 3, colour);
            ui.label(label.dim().size(13.0));
        }
    });
}
