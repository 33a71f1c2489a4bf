//! The lab's screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, TextStyle, Ui, UiBuilder, vec2};

use super::controls::ChangeLab;
use super::state::{
    LabAlgorithm, LabPlayback, LabSearchResult, LabSide, LabState, RecordedSearch, max_expansions,
};
use super::wording::describe_algorithm;
use crate::game::board::{BoardOverlay, BoardPainter, RouteStyle, piece_choice_ui};
use crate::game::input::{Command, Gui, UiActions};
use crate::game::nav::Screen;
use crate::game::ui::{
    OpacityExt, Palette, TextStyleExt, UiLayer, card_ui, choice_ui, gap, height, page_ui, radius, slider_ui,
    text,
};
use crate::puzzle::{Figure, Piece};
use crate::solver::{Algorithm, CellSearchState, NotApplicable};
use crate::text::{count_with_noun, to_sentence};
use crate::wording::why_not_applicable;

const GAP_BETWEEN_SIDES: f32 = 20.0;
const FOOTER_HEIGHT: f32 = 70.0;
const STATUS_LINE_HEIGHT: f32 = 22.0;
const ALGORITHMS_PER_ROW: usize = 4;
const NOT_APPLICABLE_CARD_SIZE: egui::Vec2 = vec2(320.0, 80.0);
const NOT_APPLICABLE_CARD_MARGIN: f32 = 48.0;
const PIECE_CHOICE_WIDTH: f32 = 300.0;
const SWATCH_SIDE: f32 = 14.0;
/// The buttons after Play, with their labels and widths.
const STEP_BUTTONS: [(Command, &str, f32); 3] = [
    (Command::StepBack, "Step back", 112.0),
    (Command::StepOn, "Step", 80.0),
    (Command::ToStart, "Reset", 80.0),
];
const PLAY_BUTTON_WIDTH: f32 = 88.0;
/// How many presses of an arrow cross the scrubber.
const SLIDER_STEPS: f64 = 50.0;
/// Opacities.
const FRONTIER_OPACITY: f32 = 0.7;
const FRONTIER_CIRCLE_OPACITY: f32 = 0.5;
const SETTLED_OPACITY: f32 = 0.38;
const DIMMING_OPACITY: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        lab_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Lab)),
    );
}

fn lab_screen_ui(
    mut gui: Gui,
    mut boards: BoardPainter,
    lab: Single<(&LabState, &LabPlayback)>,
    sides: Query<(Entity, &LabSide, &LabAlgorithm, Option<&LabSearchResult>)>,
) {
    let (lab, &playback) = *lab;
    gui.screen(|ui, menu| {
        page_ui(
            ui,
            menu.button(Command::Back),
            "Solver lab",
            "Drag a figure or the flag on either board.",
            |ui| {
                let all = ui.available_rect_before_wrap();
                let (both, foot) = all.split_top_bottom_at_y(all.bottom() - FOOTER_HEIGHT);
                let mut foot = ui.new_child(UiBuilder::new().id_salt("transport").max_rect(foot));
                playback_controls_ui(
                    &mut foot,
                    menu,
                    playback,
                    max_expansions(sides.iter().filter_map(|(.., run)| run)),
                );
                piece_and_legend_ui(&mut foot, menu, lab.level.start().piece);

                let size = vec2((both.width() - GAP_BETWEEN_SIDES) / 2.0, both.height() - gap::MEDIUM);
                for (side, align) in [(LabSide::Left, Align2::LEFT_TOP), (LabSide::Right, Align2::RIGHT_TOP)]
                {
                    let Some((board, _, &LabAlgorithm(method), run)) =
                        sides.iter().find(|found| *found.1 == side)
                    else {
                        continue;
                    };
                    let half = align.align_size_within_rect(size, both);
                    let ui = &mut ui.new_child(UiBuilder::new().id_salt(side).max_rect(half));
                    let (status_line, room) = algorithm_choice_ui(ui, menu, board, method);
                    if let Some(overlay) = boards.board_ui(board, ui, room) {
                        search_ui(ui, &overlay, run, playback, [status_line, room]);
                    }
                }
            },
        );
    });
}

/// Gives the room that is left for the status, and for the board.
fn algorithm_choice_ui(
    ui: &mut Ui,
    menu: &UiActions,
    side: Entity,
    mut method: Algorithm,
) -> (egui::Rect, egui::Rect) {
    ui.spacing_mut().item_spacing.y = gap::SMALL;
    for row in Algorithm::ALL.map(|method| (method, describe_algorithm(method).0)).chunks(ALGORITHMS_PER_ROW)
    {
        if choice_ui(ui, &mut method, row) {
            menu.send(ChangeLab::Algorithm { side, method });
        }
    }
    // Every description gets the room of the longest, so the boards stay level and keep their size.
    let description = |method| egui::WidgetText::from(describe_algorithm(method).1.dim().size(text::NOTE));
    let height =
        |method| description(method).into_galley(ui, None, ui.available_width(), TextStyle::Body).size().y;
    let tallest = Algorithm::ALL.into_iter().map(height).fold(0.0, f32::max);
    let rest = ui.available_rect_before_wrap();
    ui.label(description(method));
    let rest = rest.with_min_y(rest.top() + tallest + gap::SMALL);
    rest.split_top_bottom_at_y(rest.top() + STATUS_LINE_HEIGHT)
}

fn search_ui(
    ui: &mut Ui,
    overlay: &BoardOverlay,
    run: Option<&LabSearchResult>,
    playback: LabPlayback,
    [status_line, room]: [egui::Rect; 2],
) {
    let status = match run {
        None => "Searching…".to_owned(),
        Some(LabSearchResult(Err(refusal))) => return not_applicable_ui(ui, overlay, room, refusal),
        Some(LabSearchResult(Ok(search))) => paint_search(overlay, search, playback.expansions as u64),
    };
    let mut ui = ui.new_child(UiBuilder::new().max_rect(status_line));
    ui.add(egui::Label::new(status.bold(text::STATUS).color(overlay.palette.accent)).truncate());
}

fn not_applicable_ui(ui: &mut Ui, overlay: &BoardOverlay, room: egui::Rect, refusal: &NotApplicable) {
    overlay.painter.rect_filled(room, 0, overlay.palette.backdrop.opacity(DIMMING_OPACITY));
    let place = egui::Rect::from_center_size(
        room.center(),
        vec2(
            (room.width() - NOT_APPLICABLE_CARD_MARGIN).min(NOT_APPLICABLE_CARD_SIZE.x),
            NOT_APPLICABLE_CARD_SIZE.y,
        ),
    );
    let mut ui = ui.new_child(UiBuilder::new().max_rect(place));
    card_ui(
        &mut ui,
        overlay.palette.card,
        "Does not apply",
        &to_sentence(&why_not_applicable(refusal)),
        |_| {},
    );
}

/// Paints the search after `time` expansions, and says how it stands.
fn paint_search(overlay: &BoardOverlay, run: &RecordedSearch, time: u64) -> String {
    let (palette, solution) = (overlay.palette, &run.recording.solution);
    overlay.tint_cells(|cell| match run.recording.state(cell, time)? {
        CellSearchState::Frontier(_) => Some(palette.accent.opacity(FRONTIER_OPACITY)),
        CellSearchState::Settled(_) => Some(palette.best.opacity(SETTLED_OPACITY)),
    });
    for cell in overlay.labellable_cells() {
        match run.recording.state(cell, time) {
            Some(CellSearchState::Settled(cost)) => overlay.paint_number(cell, &cost.to_string()),
            Some(CellSearchState::Frontier(_)) => {
                overlay.paint_circle(cell, palette.ink.opacity(FRONTIER_CIRCLE_OPACITY))
            }
            None => {}
        }
    }
    let expanded = format!("{} expanded", count_with_noun(time.min(solution.expanded), "position"));
    if time < solution.expanded {
        return expanded;
    }
    overlay.paint_route(
        &run.route,
        RouteStyle::player(palette).numbered_if(run.route.iter().any(|step| step.figure != Figure::Hero)),
    );
    format!("{expanded} · {}", solution.par().map_or("no route".to_owned(), |par| format!("par {par}")))
}

fn playback_controls_ui(ui: &mut Ui, menu: &UiActions, playback: LabPlayback, end: f64) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap::SNUG;
        let label = if playback.is_playing { "Pause" } else { "Play" };
        menu.button(Command::PlayPause)
            .label(label)
            .primary()
            .default_focus()
            .width(PLAY_BUTTON_WIDTH)
            .height(height::CHOICE)
            .show(ui);
        for (command, label, width) in STEP_BUTTONS {
            menu.button(command).label(label).width(width).height(height::CHOICE).show(ui);
        }
        ui.add_space(gap::MEDIUM);
        let mut clock = playback.expansions.min(end);
        if slider_ui(ui, &mut clock, end, (end / SLIDER_STEPS).ceil()) {
            menu.send(ChangeLab::Seek(clock));
        }
    });
}

fn piece_and_legend_ui(ui: &mut Ui, menu: &UiActions, mut piece: Piece) {
    let palette = Palette::of(ui.ctx());
    ui.horizontal(|ui| {
        ui.set_height(height::CHOICE);
        if ui
            .allocate_ui(vec2(PIECE_CHOICE_WIDTH, height::CHOICE), |ui| piece_choice_ui(ui, &mut piece))
            .inner
        {
            menu.send(ChangeLab::Piece(piece));
        }
        for (colour, label) in [
            (palette.accent, "Frontier (circled)"),
            (palette.best, "Settled, with its cost"),
            (palette.player, "Route"),
        ] {
            ui.add_space(gap::GROUP);
            let (swatch, _) = ui.allocate_exact_size(vec2(SWATCH_SIDE, SWATCH_SIDE), egui::Sense::hover());
            ui.painter().rect_filled(swatch, radius::BAR, colour);
            ui.label(label.dim().size(text::NOTE));
        }
    });
}
