//! The middle of the review's panel, which explains the view that is on the board.
//!
//! A "fork" is the part of the player's route that begins with a mistake, with a better way to play it. An
//! "idea" is a tactic that every best route uses.

use bevy_egui::egui::{self, Sense, Ui, vec2};

use super::controls::{SeekPlayback, ShowView};
use super::marks::{LineStyles, is_too_long_to_draw};
use super::move_chips::move_chips_ui;
use super::state::{ReviewStateItem, ReviewView};
use super::wording;
use crate::game::board::RouteStyle;
use crate::game::input::{Command, UiActions};
use crate::game::round::RoundItem;
use crate::game::ui::{Palette, TextStyleExt, gap, height, is_window_short, slider_ui, text};
use crate::puzzle::Cost;
use crate::wording::idea_needs_marks;

const STEP_BUTTON_WIDTH: f32 = 56.0;
/// The size of the short piece of line that stands before each name in the legend.
const LINE_SAMPLE_SIZE: egui::Vec2 = vec2(28.0, 14.0);

/// Draws the explanation of the current view, and its controls. The best route must have been revealed.
pub(super) fn details_ui(ui: &mut Ui, actions: &UiActions, review: &ReviewStateItem, round: &RoundItem) {
    let Some(findings) = review.findings() else {
        ui.label(wording::without_findings(review).dim());
        return;
    };
    let (palette, level, split) = (Palette::of(ui.ctx()), round.level(), review.route_split(round));
    let styles = LineStyles::new(palette, palette.text);
    match *review.view {
        ReviewView::FinalPosition | ReviewView::FirstMistake => {
            if round.is_at_par() {
                // This view paints no idea on the board, so it skips ideas whose text refers to marked cells.
                let mut ideas = review.ideas.into_iter().flat_map(|ideas| ideas.iter());
                if let Some(&idea) = ideas.find(|&&idea| !idea_needs_marks(idea, level)) {
                    idea_ui(ui, wording::found_idea(idea, level));
                }
                ui.label(wording::other_route_count(findings.best_route_count, level).dim());
            }
            if round.senders_route.is_some() {
                legend_ui(ui, [styles.sender], wording::SENDER_LEGEND);
            }
        }
        ReviewView::Move(index) => {
            fork_ui(ui, review, round, index, findings.losses[index]);
            match move_chips_ui(ui, round.attempt.route(), &findings.losses, index) {
                Some(clicked) if clicked == index => actions.send(ShowView(ReviewView::FinalPosition)),
                Some(clicked) => actions.send(ShowView(ReviewView::Move(clicked))),
                None => {}
            }
            if let Some(split) = split {
                legend_ui(ui, [styles.player, styles.best, styles.shared], wording::FORK_LEGEND);
                if review.clock.is_none() && is_too_long_to_draw(&split) {
                    ui.label(wording::FORK_IS_CUT_SHORT.dim().size(text::SMALL));
                }
            }
        }
        ReviewView::OtherBestRoute(_) => {
            main_sentence_ui(ui, &wording::other_route_start(split.map_or(&[], |split| split.before)));
            ui.label(wording::other_route_count(findings.best_route_count, level).dim());
            legend_ui(ui, [styles.player.thin(), styles.best], wording::OTHER_ROUTE_LEGEND);
        }
        ReviewView::WhyPar(_) => why_par_ui(ui, review, round),
    }
    stepper_ui(ui, actions, review);
    let Some((mut clock, end)) = review.clock.copied().zip(review.playback_end(round)) else { return };
    if slider_ui(ui, &mut clock.score, end, 1.0) {
        actions.send(SeekPlayback(clock.score));
    }
}

/// Explains the player's move at `index`, which made the best possible finish worse by `loss`.
fn fork_ui(ui: &mut Ui, review: &ReviewStateItem, round: &RoundItem, index: usize, loss: Cost) {
    match review.fork {
        None if loss == 0 => main_sentence_ui(ui, &wording::lost_nothing(round.attempt.route(), index)),
        None => _ = ui.label(wording::WAITING_FOR_FORK.dim()),
        Some(fork) => {
            main_sentence_ui(ui, &wording::mistake(fork, round.attempt.route()));
            ui.label(wording::cost_of_mistake(fork, round).dim());
            if let Some(idea) = review.missed_idea(round) {
                idea_ui(ui, wording::missed_idea(idea, round.level()));
            }
        }
    }
}

/// Explains par by one of the level's ideas, or else by the cells that each score can reach.
fn why_par_ui(ui: &mut Ui, review: &ReviewStateItem, round: &RoundItem) {
    ui.label(wording::why_par(round).caption());
    if let Some((idea, _)) = review.shown_idea(round) {
        let (claim, explanation) = wording::reason_for_par(idea, round.level());
        main_sentence_ui(ui, &claim);
        ui.label(explanation.dim());
    } else if let Some(clock) = review.reachable_within_par().and(review.clock) {
        main_sentence_ui(ui, wording::NO_IDEA);
        ui.label(wording::reachable_cells(round, clock.score as Cost).dim());
    } else if review.reachable_search.is_some_and(|search| search.0.is_none()) {
        main_sentence_ui(ui, wording::NO_REASON);
    } else {
        ui.label(wording::WAITING_FOR_REASON.dim());
    }
}

/// Draws the most important sentence of a view.
fn main_sentence_ui(ui: &mut Ui, sentence: &str) {
    ui.label(sentence.bold(if is_window_short(ui) { text::BODY } else { text::HEADING }));
}

/// Draws a sentence about an idea that the player found or missed.
fn idea_ui(ui: &mut Ui, sentence: String) {
    ui.label(sentence.body().size(text::DETAIL).color(Palette::of(ui.ctx()).accent));
}

/// Draws a sample of each line that is on the board, followed by its name.
fn legend_ui<const N: usize>(ui: &mut Ui, styles: [RouteStyle; N], names: [&str; N]) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = gap::NARROW;
        for (style, name) in styles.into_iter().zip(names) {
            let (rect, _) = ui.allocate_exact_size(LINE_SAMPLE_SIZE, Sense::hover());
            style.paint_sample(ui.painter(), [rect.left_center(), rect.right_center()]);
            ui.label(name.body().size(text::NOTE));
            ui.add_space(gap::SMALL);
        }
    });
}

/// Draws a counter such as "Fork 1 of 3" with Previous and Next buttons, if the view is one of several.
fn stepper_ui(ui: &mut Ui, actions: &UiActions, review: &ReviewStateItem) {
    let series = review.series();
    let index = series.iter().position(|view| view == review.view);
    let Some(index) = index.filter(|_| series.len() > 1) else { return };
    let counter_ui =
        |ui: &mut Ui| ui.label(wording::view_counter(*review.view, index + 1, series.len()).dim());
    egui::Sides::new().height(height::SLIM).show(ui, counter_ui, |ui| {
        ui.spacing_mut().item_spacing.x = gap::SMALL;
        // This side is laid out from right to left.
        for (command, arrow) in [(Command::NextMove, "→"), (Command::PreviousMove, "←")] {
            let button = actions.button(command).label(arrow).accessible_label(command.label().to_owned());
            button.width(STEP_BUTTON_WIDTH).height(height::SLIM).show(ui);
        }
    });
}
