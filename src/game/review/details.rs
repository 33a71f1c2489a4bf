//! What the result's panel says of the view on the board.

use bevy_egui::egui::{self, Ui};

use super::controls::{ChooseReviewView, SeekPlayback, why_label};
use super::legend::legend_ui;
use super::marks::{ReviewLineStyles, is_too_long_to_draw};
use super::move_chips::move_chips_ui;
use super::state::{DebriefItem, ReviewFindings, ReviewView, RouteSplit, move_number};
use super::wording::{missed_idea, other_routes, subject, what_it_cost, what_went_wrong};
use crate::game::input::{Command, UiActions};
use crate::game::nav::SPOILER_WARNING;
use crate::game::round::RoundItem;
use crate::game::ui::{Palette, TextStyleExt, gap, height, is_window_short, slider_ui, text};
use crate::puzzle::Cost;
use crate::text::to_sentence;
use crate::wording::{CellReference, cost_without_idea, idea_claim, idea_needs_marks};

const STEP_BUTTON_WIDTH: f32 = 56.0;

pub(super) fn details_ui(
    ui: &mut Ui,
    menu: &UiActions,
    debrief: &DebriefItem,
    round: &RoundItem,
    is_secret: bool,
) {
    let (lines, route) = (legend_line_styles(ui), round.attempt.route());
    ui.spacing_mut().item_spacing.y = if is_window_short(ui) { gap::SNUG } else { gap::WIDE };
    if !debrief.is_revealed {
        let secret = format!("The best route stays hidden until you ask. {SPOILER_WARNING}");
        ui.label(if is_secret { secret } else { "The review shows where par was lost.".to_owned() }.dim());
        return;
    }
    let Some(findings) = debrief.comparison else {
        ui.label("Comparing your route with the best…".dim());
        return;
    };
    match *debrief.view {
        ReviewView::FinalPosition | ReviewView::FirstMistake => {
            final_position_ui(ui, debrief, findings, round)
        }
        ReviewView::Move(index) => {
            fork_ui(ui, debrief, round, index, findings.losses[index]);
            if let Some(clicked) = move_chips_ui(ui, route, &findings.losses, index) {
                menu.send(ChooseReviewView(if clicked == index {
                    ReviewView::FinalPosition
                } else {
                    ReviewView::Move(clicked)
                }));
            }
            if let Some(RouteSplit { player_moves: own, other_moves: other }) = debrief.parting(route) {
                legend_ui(ui, &[(lines.player, "You"), (lines.best, "Best"), (lines.shared, "Both")]);
                if debrief.clock.is_none() && (is_too_long_to_draw(&route[own]) || is_too_long_to_draw(other))
                {
                    ui.label("Only the first moves are drawn.".dim().size(text::SMALL));
                }
            }
            stepper_ui(ui, menu, debrief, "Fork");
        }
        ReviewView::OtherBestRoute(_) => {
            let number =
                debrief.parting(route).map_or(1, |parting| move_number(route, parting.player_moves.start));
            ui.label(format!("This one leaves yours at move {number}.").bold(main_text_size(ui)));
            ui.label(other_routes(findings.best_route_count, round.level()).dim());
            legend_ui(ui, &[(lines.player.thin(), "Yours"), (lines.best, "This one")]);
            stepper_ui(ui, menu, debrief, "Route");
        }
        ReviewView::WhyPar(_) => {
            ui.label(why_label(round).caption());
            why_par_ui(ui, debrief, round);
            stepper_ui(ui, menu, debrief, "Reason");
        }
    }
    if let Some((clock, end)) = debrief.clock.zip(debrief.end(round)) {
        let mut now = clock.score;
        if slider_ui(ui, &mut now, end, 1.0) {
            menu.send(SeekPlayback(now));
        }
    }
}

/// The size of the sentence that matters most.
fn main_text_size(ui: &Ui) -> f32 {
    if is_window_short(ui) { text::BODY } else { text::HEADING }
}

fn legend_line_styles(ui: &Ui) -> ReviewLineStyles {
    ReviewLineStyles::new(Palette::of(ui.ctx()), Palette::of(ui.ctx()).text)
}

fn idea_label_ui(ui: &mut Ui, opening: &str, claim: String) {
    ui.label(format!("{opening}: {claim}.").body().size(text::DETAIL).color(Palette::of(ui.ctx()).accent));
}

fn final_position_ui(ui: &mut Ui, debrief: &DebriefItem, findings: &ReviewFindings, round: &RoundItem) {
    if round.is_at_par() {
        // One that is about a cell would need a mark on the board.
        if let Some(idea) =
            debrief.ideas.and_then(|ideas| ideas.iter().find(|&&idea| !idea_needs_marks(idea, round.level())))
        {
            idea_label_ui(ui, "You found the idea", idea_claim(*idea, round.level(), CellReference::ByMark));
        }
        ui.label(other_routes(findings.best_route_count, round.level()).dim());
    }
    if round.senders_route.is_some() {
        legend_ui(ui, &[(legend_line_styles(ui).sender, "The sender's route")]);
    }
}

fn fork_ui(ui: &mut Ui, debrief: &DebriefItem, round: &RoundItem, index: usize, loss: Cost) {
    let route = round.attempt.route();
    match debrief.fork {
        None if loss == 0 => {
            _ = ui.label(format!("{} lost nothing.", subject(route, index)).bold(main_text_size(ui)))
        }
        None => _ = ui.label("Looking for a better way…".dim()),
        Some(fork) => {
            ui.label(what_went_wrong(fork, route).bold(main_text_size(ui)));
            ui.label(what_it_cost(fork, round).dim());
            if let Some(idea) = debrief.ideas.and_then(|ideas| missed_idea(ideas, fork, round)) {
                idea_label_ui(
                    ui,
                    "The idea you missed",
                    idea_claim(idea, round.level(), CellReference::ByMark),
                );
            }
        }
    }
}

fn why_par_ui(ui: &mut Ui, debrief: &DebriefItem, round: &RoundItem) {
    if let Some((idea, _)) = debrief.idea(round) {
        ui.label(
            to_sentence(&idea_claim(idea, round.level(), CellReference::ByMark)).bold(main_text_size(ui)),
        );
        ui.label(format!("{} The board shows the moment in a best route.", cost_without_idea(idea)).dim());
    } else if let Some(clock) = debrief.clock.filter(|_| debrief.reachable_within_par.is_some()) {
        let (spent, has_gems) = (clock.score as Cost, !round.level().gems().is_empty());
        ui.label("No single idea stands out, so here is how far each score gets.".bold(main_text_size(ui)));
        let amount = round.amount(spent.min(round.par().unwrap_or(0)));
        ui.label(match Some(spent) >= round.par() {
            true => format!(
                "It takes {amount} to reach the flag{}.",
                if has_gems { " with every gem" } else { "" }
            )
            .dim(),
            false => format!("This is everywhere that the hero can be after {amount}.").dim(),
        });
    } else {
        ui.label("Working it out…".dim());
    }
}

/// "Fork 1 of 3", and the buttons that go through them.
fn stepper_ui(ui: &mut Ui, menu: &UiActions, debrief: &DebriefItem, noun: &str) {
    let series = debrief.series();
    let Some(place) = series.iter().position(|view| view == debrief.view).filter(|_| series.len() > 1) else {
        return;
    };
    egui::Sides::new().height(height::SLIM).show(
        ui,
        |ui| ui.label(format!("{noun} {} of {}", place + 1, series.len()).dim()),
        |ui| {
            ui.spacing_mut().item_spacing.x = gap::SMALL;
            for (command, arrow) in [(Command::NextMove, "→"), (Command::PreviousMove, "←")] {
                let button = menu.button(command).label(arrow).accessible_label(command.label().to_owned());
                button.width(STEP_BUTTON_WIDTH).height(height::SLIM).show(ui);
            }
        },
    );
}
