//! Draws the solver lab's screen: two boards, each under its choice of algorithm, and the playback controls
//! below.
//!
//! The playback's time is counted in "expansions": a search expands a position when it looks at the moves
//! from it. A cell is on the "frontier" while a position with the hero on it waits in the search's queue, and
//! is "settled" once such a position has been expanded.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Align2, Rect, TextStyle, Ui, UiBuilder, WidgetText, vec2};

use super::controls::ChangeLab;
use super::state::{LabLevel, LabSide, LabSides, Playback, RecordedSearch, SearchResult, max_expansions};
use super::wording::{describe_algorithm, search_status};
use crate::game::board::{BoardOverlay, BoardPainter, piece_choice_ui};
use crate::game::input::{Command, Gui, UiActions};
use crate::game::nav::Screen;
use crate::game::ui::{OpacityExt, Palette, TextStyleExt, UiLayer, gap, height, radius, text};
use crate::game::ui::{card_ui, choice_ui, page_ui, slider_ui};
use crate::puzzle::Piece;
use crate::solver::{Algorithm, CellSearchState, NotApplicable};
use crate::text::to_sentence;
use crate::wording::why_not_applicable;

const GAP_BETWEEN_SIDES: f32 = 20.0;
const FOOTER_HEIGHT: f32 = 70.0;
const STATUS_LINE_HEIGHT: f32 = 22.0;
const ALGORITHMS_PER_ROW: usize = 4;
const NOT_APPLICABLE_CARD_SIZE: egui::Vec2 = vec2(320.0, 80.0);
const NOT_APPLICABLE_CARD_MARGIN: f32 = 48.0;
const PIECE_CHOICE_WIDTH: f32 = 300.0;
/// The size of a square of colour in the legend.
const SWATCH_SIZE: f32 = 14.0;
const STEP_BUTTON_WIDTH: f32 = 156.0;
const RESET_BUTTON_WIDTH: f32 = 80.0;
const PLAY_BUTTON_WIDTH: f32 = 88.0;
/// How many presses of an arrow key take the slider from one end to the other.
const SLIDER_STEPS: f64 = 50.0;
const FRONTIER_OPACITY: f32 = 0.7;
const FRONTIER_CIRCLE_OPACITY: f32 = 0.5;
const SETTLED_OPACITY: f32 = 0.38;
/// The opacity of the layer that darkens a board whose algorithm does not apply.
const DIMMING_OPACITY: f32 = 0.6;

pub(super) fn plugin(app: &mut App) {
    let screen_ui = lab_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Lab));
    app.add_systems(EguiPrimaryContextPass, screen_ui);
}

fn lab_screen_ui(
    mut gui: Gui,
    mut boards: BoardPainter,
    lab: Single<(&LabLevel, &LabSides, &Playback)>,
    sides: Query<(&LabSide, Option<&SearchResult>)>,
) {
    let (level, &LabSides([left, right]), &playback) = *lab;
    let end = max_expansions(sides.iter().filter_map(|(_, result)| result));
    gui.screen(|ui, actions| {
        let subtitle = "Drag a figure or the flag on either board.";
        page_ui(ui, actions.button(Command::Back), "Solver lab", subtitle, |ui| {
            let page = ui.available_rect_before_wrap();
            let (body, footer) = page.split_top_bottom_at_y(page.bottom() - FOOTER_HEIGHT);
            let mut footer_ui = ui.new_child(UiBuilder::new().id_salt("footer").max_rect(footer));
            playback_controls_ui(&mut footer_ui, actions, playback, end);
            piece_and_legend_ui(&mut footer_ui, actions, level.0.start().piece);

            let side_size = vec2((body.width() - GAP_BETWEEN_SIDES) / 2.0, body.height() - gap::MEDIUM);
            for (side, align) in [(left, Align2::LEFT_TOP), (right, Align2::RIGHT_TOP)] {
                let Ok((algorithm, result)) = sides.get(side) else { continue };
                let side_rect = align.align_size_within_rect(side_size, body);
                let ui = &mut ui.new_child(UiBuilder::new().id_salt(align).max_rect(side_rect));
                let rest = algorithm_choice_ui(ui, actions, side, algorithm.0);
                let (status_rect, board_rect) = rest.split_top_bottom_at_y(rest.top() + STATUS_LINE_HEIGHT);
                let Some(overlay) = boards.board_ui(side, ui, board_rect) else { continue };
                match result.map(|result| &result.0) {
                    None => status_ui(ui, status_rect, "Searching…"),
                    Some(Err(error)) => not_applicable_ui(ui, &overlay, board_rect, error),
                    Some(Ok(search)) => {
                        let expansions = playback.expansions as u64;
                        paint_search(&overlay, search, expansions);
                        status_ui(ui, status_rect, &search_status(&search.recording, expansions));
                    }
                }
            }
        });
    });
}

/// Draws a button for each algorithm and the description of the chosen one. Returns the space below.
fn algorithm_choice_ui(ui: &mut Ui, actions: &UiActions, side: Entity, mut chosen: Algorithm) -> Rect {
    ui.spacing_mut().item_spacing.y = gap::SMALL;
    let choices = Algorithm::ALL.map(|algorithm| (algorithm, describe_algorithm(algorithm).0));
    for row in choices.chunks(ALGORITHMS_PER_ROW) {
        if choice_ui(ui, &mut chosen, row) {
            actions.send(ChangeLab::Algorithm(side, chosen));
        }
    }
    // Every description gets the height of the tallest, so that the two boards line up and keep their size.
    let description = |algorithm| WidgetText::from(describe_algorithm(algorithm).1.dim().size(text::NOTE));
    let galley = |text: WidgetText| text.into_galley(ui, None, ui.available_width(), TextStyle::Body);
    let tallest = Algorithm::ALL.iter().map(|&each| galley(description(each)).size().y).fold(0.0, f32::max);
    let rest = ui.available_rect_before_wrap();
    ui.label(description(chosen));
    rest.with_min_y(rest.top() + tallest + gap::SMALL)
}

fn status_ui(ui: &mut Ui, rect: Rect, status: &str) {
    let label = egui::Label::new(status.bold(text::STATUS).color(Palette::of(ui.ctx()).accent));
    ui.new_child(UiBuilder::new().max_rect(rect)).add(label.truncate());
}

/// Darkens the board in `rect`, and draws a card over it that says why the algorithm cannot search the level.
fn not_applicable_ui(ui: &mut Ui, overlay: &BoardOverlay, rect: Rect, error: &NotApplicable) {
    overlay.painter.rect_filled(rect, 0, overlay.palette.backdrop.opacity(DIMMING_OPACITY));
    let width = (rect.width() - NOT_APPLICABLE_CARD_MARGIN).min(NOT_APPLICABLE_CARD_SIZE.x);
    let card_rect = Rect::from_center_size(rect.center(), vec2(width, NOT_APPLICABLE_CARD_SIZE.y));
    let ui = &mut ui.new_child(UiBuilder::new().max_rect(card_rect));
    card_ui(ui, overlay.palette.card, "Does not apply", &to_sentence(&why_not_applicable(error)), |_| {});
}

/// Paints the state of `search` after this many `expansions`. If it has ended by then, paints its route.
fn paint_search(overlay: &BoardOverlay, search: &RecordedSearch, expansions: u64) {
    let palette = overlay.palette;
    overlay.tint_cells(|cell| match search.recording.state(cell, expansions)? {
        CellSearchState::Frontier(_) => Some(palette.accent.opacity(FRONTIER_OPACITY)),
        CellSearchState::Settled(_) => Some(palette.best.opacity(SETTLED_OPACITY)),
    });
    let circle_colour = palette.ink.opacity(FRONTIER_CIRCLE_OPACITY);
    for cell in overlay.labellable_cells() {
        match search.recording.state(cell, expansions) {
            Some(CellSearchState::Settled(cost)) => overlay.paint_number(cell, &cost.to_string()),
            Some(CellSearchState::Frontier(_)) => overlay.paint_circle(cell, circle_colour),
            None => {}
        }
    }
    if expansions >= search.recording.expanded {
        overlay.paint_thin_arrows(&search.route, palette.player);
    }
}

/// Draws the buttons and the slider of the playback, which ends after `end` expansions.
fn playback_controls_ui(ui: &mut Ui, actions: &UiActions, playback: Playback, end: f64) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap::NARROW;
        let button =
            |command, label, width| actions.button(command).label(label).width(width).height(height::CHOICE);
        let play_label = if playback.is_playing { "Pause" } else { "Play" };
        button(Command::PlayPause, play_label, PLAY_BUTTON_WIDTH).primary().default_focus().show(ui);
        button(Command::StepBack, "Step back", STEP_BUTTON_WIDTH).show(ui);
        button(Command::StepOn, "Step on", STEP_BUTTON_WIDTH).show(ui);
        button(Command::ToStart, "Reset", RESET_BUTTON_WIDTH).show(ui);
        ui.add_space(gap::MEDIUM);
        let mut expansions = playback.expansions.min(end);
        if slider_ui(ui, &mut expansions, end, (end / SLIDER_STEPS).ceil()) {
            actions.send(ChangeLab::Seek(expansions));
        }
    });
}

/// Draws the choice of the hero's piece, and the legend for the colours on the boards.
fn piece_and_legend_ui(ui: &mut Ui, actions: &UiActions, mut piece: Piece) {
    let palette = Palette::of(ui.ctx());
    ui.horizontal(|ui| {
        ui.set_height(height::CHOICE);
        let choice_size = vec2(PIECE_CHOICE_WIDTH, height::CHOICE);
        if ui.allocate_ui(choice_size, |ui| piece_choice_ui(ui, &mut piece)).inner {
            actions.send(ChangeLab::Piece(piece));
        }
        for (colour, label) in [
            (palette.accent, "Frontier (circled)"),
            (palette.best, "Settled, with its cost"),
            (palette.player, "Route"),
        ] {
            ui.add_space(gap::GROUP);
            let (swatch, _) = ui.allocate_exact_size(vec2(SWATCH_SIZE, SWATCH_SIZE), egui::Sense::hover());
            ui.painter().rect_filled(swatch, radius::BAR, colour);
            ui.label(label.dim().size(text::NOTE));
        }
    });
}
