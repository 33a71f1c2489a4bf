//! The lab's screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, TextStyle, Ui, UiBuilder, vec2};

use super::controls::Adjust;
use super::experiment::{Lab, Method, Playback, Run, Search, Side, longest};
use super::methods::describe;
use crate::game::board::{Boards, Overlay, RouteStyle, piece_choice};
use crate::game::input::{Command, Gui, Menu};
use crate::game::nav::Screen;
use crate::game::ui::{
    Layer, Palette, Translucent, Typeset, card, choice, gap, height, page, radius, scrubber, text,
};
use crate::puzzle::{Figure, Piece};
use crate::solver::{Algorithm, CellState, NotApplicable};
use crate::text::{counted, sentence};

const BETWEEN_SIDES: f32 = 20.0;
const FOOT: f32 = 70.0;
const STATUS_LINE: f32 = 22.0;
const METHODS_IN_A_ROW: usize = 4;
const REFUSAL_CARD: egui::Vec2 = vec2(320.0, 80.0);
const AROUND_REFUSAL: f32 = 48.0;
const PIECE_CHOICE: f32 = 300.0;
const SWATCH: f32 = 14.0;
/// The buttons after Play, with their labels and widths.
const STEPPERS: [(Command, &str, f32); 3] = [
    (Command::StepBack, "Step back", 112.0),
    (Command::StepOn, "Step", 80.0),
    (Command::ToStart, "Reset", 80.0),
];
const PLAY_BUTTON: f32 = 88.0;
/// How many presses of an arrow cross the scrubber.
const NOTCHES: f64 = 50.0;
/// Opacities.
const FRONTIER: f32 = 0.7;
const FRONTIER_CIRCLE: f32 = 0.5;
const SETTLED: f32 = 0.38;
const VEIL: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Lab)));
}

fn show(
    mut gui: Gui,
    mut boards: Boards,
    lab: Single<(&Lab, &Playback)>,
    sides: Query<(Entity, &Side, &Method, Option<&Run>)>,
) {
    let (lab, &playback) = *lab;
    gui.screen(|ui, menu| {
        page(
            ui,
            menu.button(Command::Back),
            "Solver lab",
            "Drag a figure or the flag on either board.",
            |ui| {
                let all = ui.available_rect_before_wrap();
                let (both, foot) = all.split_top_bottom_at_y(all.bottom() - FOOT);
                let mut foot = ui.new_child(UiBuilder::new().id_salt("transport").max_rect(foot));
                transport(&mut foot, menu, playback, longest(sides.iter().filter_map(|(.., run)| run)));
                piece_and_legend(&mut foot, menu, lab.level.start().piece);

                let size = vec2((both.width() - BETWEEN_SIDES) / 2.0, both.height() - gap::MEDIUM);
                for (side, align) in [(Side::Left, Align2::LEFT_TOP), (Side::Right, Align2::RIGHT_TOP)] {
                    let Some((board, _, &Method(method), run)) = sides.iter().find(|found| *found.1 == side)
                    else {
                        continue;
                    };
                    let half = align.align_size_within_rect(size, both);
                    let ui = &mut ui.new_child(UiBuilder::new().id_salt(side).max_rect(half));
                    let (status_line, room) = choose_method(ui, menu, board, method);
                    if let Some(overlay) = boards.place(board, ui, room) {
                        show_run(ui, &overlay, run, playback, [status_line, room]);
                    }
                }
            },
        );
    });
}

/// Gives the room that is left for the status, and for the board.
fn choose_method(ui: &mut Ui, menu: &Menu, side: Entity, mut method: Algorithm) -> (egui::Rect, egui::Rect) {
    ui.spacing_mut().item_spacing.y = gap::SMALL;
    for row in Algorithm::ALL.map(|method| (method, describe(method).0)).chunks(METHODS_IN_A_ROW) {
        if choice(ui, &mut method, row) {
            menu.send(Adjust::Method { side, method });
        }
    }
    // Every description gets the room of the longest, so the boards stay level and keep their size.
    let description = |method| egui::WidgetText::from(describe(method).1.dim().size(text::NOTE));
    let height =
        |method| description(method).into_galley(ui, None, ui.available_width(), TextStyle::Body).size().y;
    let tallest = Algorithm::ALL.into_iter().map(height).fold(0.0, f32::max);
    let rest = ui.available_rect_before_wrap();
    ui.label(description(method));
    let rest = rest.with_min_y(rest.top() + tallest + gap::SMALL);
    rest.split_top_bottom_at_y(rest.top() + STATUS_LINE)
}

fn show_run(
    ui: &mut Ui,
    overlay: &Overlay,
    run: Option<&Run>,
    playback: Playback,
    [status_line, room]: [egui::Rect; 2],
) {
    let status = match run {
        None => "Searching…".to_owned(),
        Some(Run(Err(refusal))) => return paint_refusal(ui, overlay, room, refusal),
        Some(Run(Ok(search))) => paint_search(overlay, search, playback.clock as u64),
    };
    let mut ui = ui.new_child(UiBuilder::new().max_rect(status_line));
    ui.add(egui::Label::new(status.bold(text::STATUS).color(overlay.palette.accent)).truncate());
}

fn paint_refusal(ui: &mut Ui, overlay: &Overlay, room: egui::Rect, refusal: &NotApplicable) {
    overlay.painter.rect_filled(room, 0, overlay.palette.backdrop.opacity(VEIL));
    let place = egui::Rect::from_center_size(
        room.center(),
        vec2((room.width() - AROUND_REFUSAL).min(REFUSAL_CARD.x), REFUSAL_CARD.y),
    );
    let mut ui = ui.new_child(UiBuilder::new().max_rect(place));
    card(&mut ui, overlay.palette.card, "Does not apply", &sentence(refusal.reason()), |_| {});
}

/// Paints the search after `time` expansions, and says how it stands.
fn paint_search(overlay: &Overlay, run: &Search, time: u64) -> String {
    let (palette, solution) = (overlay.palette, &run.recording.solution);
    overlay.tint(|cell| match run.recording.state(cell, time)? {
        CellState::Frontier(_) => Some(palette.accent.opacity(FRONTIER)),
        CellState::Settled(_) => Some(palette.best.opacity(SETTLED)),
    });
    for cell in overlay.labellable_cells() {
        match run.recording.state(cell, time) {
            Some(CellState::Settled(cost)) => overlay.number(cell, &cost.to_string()),
            Some(CellState::Frontier(_)) => overlay.circle(cell, palette.ink.opacity(FRONTIER_CIRCLE)),
            None => {}
        }
    }
    let expanded = format!("{} expanded", counted(time.min(solution.expanded), "position"));
    if time < solution.expanded {
        return expanded;
    }
    overlay.route(
        &run.route,
        RouteStyle::player(palette).numbered_if(run.route.iter().any(|step| step.figure != Figure::Hero)),
    );
    format!("{expanded} · {}", solution.par().map_or("no route".to_owned(), |par| format!("par {par}")))
}

fn transport(ui: &mut Ui, menu: &Menu, playback: Playback, end: f64) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap::SNUG;
        let label = if playback.is_playing { "Pause" } else { "Play" };
        menu.button(Command::PlayPause)
            .label(label)
            .primary()
            .first()
            .width(PLAY_BUTTON)
            .height(height::CHOICE)
            .show(ui);
        for (command, label, width) in STEPPERS {
            menu.button(command).label(label).width(width).height(height::CHOICE).show(ui);
        }
        ui.add_space(gap::MEDIUM);
        let mut clock = playback.clock.min(end);
        if scrubber(ui, &mut clock, end, (end / NOTCHES).ceil()) {
            menu.send(Adjust::Clock(clock));
        }
    });
}

fn piece_and_legend(ui: &mut Ui, menu: &Menu, mut piece: Piece) {
    let palette = Palette::of(ui.ctx());
    ui.horizontal(|ui| {
        ui.set_height(height::CHOICE);
        if ui.allocate_ui(vec2(PIECE_CHOICE, height::CHOICE), |ui| piece_choice(ui, &mut piece)).inner {
            menu.send(Adjust::Piece(piece));
        }
        for (colour, label) in [
            (palette.accent, "Frontier (circled)"),
            (palette.best, "Settled, with its cost"),
            (palette.player, "Route"),
        ] {
            ui.add_space(gap::GROUP);
            let (swatch, _) = ui.allocate_exact_size(vec2(SWATCH, SWATCH), egui::Sense::hover());
            ui.painter().rect_filled(swatch, radius::BAR, colour);
            ui.label(label.dim().size(text::NOTE));
        }
    });
}
