//! Explains par, by one of the level's ideas or else by the cells that the hero can reach with each score. An
//! "idea" is something that every best route does.

use bevy_egui::egui::Ui;

use super::controls::ShowView;
use super::state::{ReviewStateItem, ReviewView};
use super::wording;
use crate::game::board::BoardOverlay;
use crate::game::input::UiActions;
use crate::game::round::RoundItem;
use crate::game::ui::{Button, OpacityExt, TextStyleExt, height, text};
use crate::puzzle::Cost;
use crate::wording::{CellReference, cost_without_idea, idea_sentence};

/// The opacity of the tint on a cell that takes exactly the shown score to reach.
const FRONTIER_OPACITY: f32 = 0.65;
/// The opacity of the tint on a cell that is reached for a lower score.
const REACHED_OPACITY: f32 = 0.3;

/// Draws the explanation of par. `score` is the cost of the moves that the board has shown so far.
pub(super) fn why_par_ui(
    ui: &mut Ui,
    actions: &UiActions,
    review: &ReviewStateItem,
    round: &RoundItem,
    score: Cost,
) {
    ui.label(wording::why_par(round).caption());
    if let Some(idea) = review.shown_idea(round) {
        ui.label(idea_sentence(idea, round.level(), CellReference::ByMark).bold(text::BODY));
        ui.label(cost_without_idea(idea).dim());
        show_me_button_ui(ui, actions, *review.view);
    } else if review.reachable_within_par().is_some() {
        ui.label(wording::NO_IDEA.bold(text::BODY));
        ui.label(wording::reachable_cells(round, score).dim());
    } else if review.reachable_search.is_some() {
        ui.label(wording::NO_REASON.bold(text::BODY));
    } else {
        ui.label(wording::WAITING_FOR_REASON.dim());
    }
}

/// Draws the button that opens `view`, which plays the moment of an idea.
pub(super) fn show_me_button_ui(ui: &mut Ui, actions: &UiActions, view: ReviewView) {
    Button::new("Show me").height(height::CHOICE).on_click(|| actions.send(ShowView(view))).show(ui);
}

/// Tints every cell that the hero can reach for `score` or less, and writes on it the cost and the number of
/// gems collected on the way.
pub(super) fn paint_reachable_cells(overlay: &BoardOverlay, review: &ReviewStateItem, score: Cost) {
    let Some(cells) = review.reachable_within_par() else { return };
    let frontier = overlay.palette.accent.opacity(FRONTIER_OPACITY);
    let reached = overlay.palette.best.opacity(REACHED_OPACITY);
    let arrival_on = |cell| cells.best_arrival_within(cell, score);
    overlay.tint_cells(|cell| Some(if arrival_on(cell)?.cost == score { frontier } else { reached }));
    for (cell, arrival) in overlay.labellable_cells().filter_map(|cell| Some((cell, arrival_on(cell)?))) {
        overlay.paint_number(cell, &arrival.cost.to_string());
        overlay.paint_gem_count(cell, arrival.gems);
    }
}
