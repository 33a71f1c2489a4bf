//! What the result's panel says of the view on the board.

use bevy_egui::egui::{self, Ui};

use super::debrief::{DebriefItem, Findings, Parting, View, number_of};
use super::legend::legend;
use super::marks::{Lines, is_cut_short};
use super::strip::strip;
use super::viewing::{ChooseView, Scrub, why_label};
use super::wording::{missed_idea, other_routes, subject, what_it_cost, what_went_wrong};
use crate::game::input::{Command, Menu};
use crate::game::nav::PRICE;
use crate::game::round::RoundItem;
use crate::game::ui::{Palette, Typeset, gap, height, is_low, scrubber, text};
use crate::puzzle::Cost;
use crate::solver::Pointing;
use crate::text::sentence;

const STEP_BUTTON: f32 = 56.0;

pub(super) fn details(ui: &mut Ui, menu: &Menu, debrief: &DebriefItem, round: &RoundItem, is_secret: bool) {
    let (lines, route) = (lines_on_panel(ui), round.attempt.route());
    ui.spacing_mut().item_spacing.y = if is_low(ui) { gap::SNUG } else { gap::WIDE };
    if !debrief.is_revealed {
        let secret = format!("The best route stays hidden until you ask. {PRICE}");
        ui.label(if is_secret { secret } else { "The review shows where par was lost.".to_owned() }.dim());
        return;
    }
    let Some(findings) = debrief.findings else {
        ui.label("Comparing your route with the best…".dim());
        return;
    };
    match *debrief.view {
        View::Ending | View::Comparing => ending(ui, debrief, findings, round),
        View::Move(index) => {
            fork(ui, debrief, round, index, findings.losses[index]);
            if let Some(clicked) = strip(ui, route, &findings.losses, index) {
                menu.send(ChooseView(if clicked == index { View::Ending } else { View::Move(clicked) }));
            }
            if let Some(Parting { own, other }) = debrief.parting(route) {
                legend(ui, &[(lines.own, "You"), (lines.best, "Best"), (lines.shared, "Both")]);
                if debrief.clock.is_none() && (is_cut_short(&route[own]) || is_cut_short(other)) {
                    ui.label("Only the first moves are drawn.".dim().size(text::SMALL));
                }
            }
            stepper(ui, menu, debrief, "Fork");
        }
        View::Other(_) => {
            let number = debrief.parting(route).map_or(1, |parting| number_of(route, parting.own.start));
            ui.label(format!("This one leaves yours at move {number}.").bold(lead(ui)));
            ui.label(other_routes(findings.best_routes, round.level()).dim());
            legend(ui, &[(lines.own.thin(), "Yours"), (lines.best, "This one")]);
            stepper(ui, menu, debrief, "Route");
        }
        View::Why(_) => {
            ui.label(why_label(round).caption());
            why(ui, debrief, round);
            stepper(ui, menu, debrief, "Reason");
        }
    }
    if let Some((clock, end)) = debrief.clock.zip(debrief.end(round)) {
        let mut now = clock.now;
        if scrubber(ui, &mut now, end, 1.0) {
            menu.send(Scrub(now));
        }
    }
}

/// The size of the sentence that matters most.
fn lead(ui: &Ui) -> f32 {
    if is_low(ui) { text::BODY } else { text::HEADING }
}

fn lines_on_panel(ui: &Ui) -> Lines {
    Lines::new(Palette::of(ui.ctx()), Palette::of(ui.ctx()).text)
}

fn idea_label(ui: &mut Ui, opening: &str, claim: String) {
    ui.label(format!("{opening}: {claim}.").body().size(text::DETAIL).color(Palette::of(ui.ctx()).accent));
}

fn ending(ui: &mut Ui, debrief: &DebriefItem, findings: &Findings, round: &RoundItem) {
    if round.is_at_par() {
        // One that is about a cell would need a mark on the board.
        if let Some(idea) =
            debrief.ideas.and_then(|ideas| ideas.iter().find(|idea| !idea.needs_marks(round.level())))
        {
            idea_label(ui, "You found the idea", idea.claim(round.level(), Pointing::ByMark));
        }
        ui.label(other_routes(findings.best_routes, round.level()).dim());
    }
    if round.senders_route.is_some() {
        legend(ui, &[(lines_on_panel(ui).senders, "The sender's route")]);
    }
}

fn fork(ui: &mut Ui, debrief: &DebriefItem, round: &RoundItem, index: usize, loss: Cost) {
    let route = round.attempt.route();
    match debrief.better_way {
        None if loss == 0 => _ = ui.label(format!("{} lost nothing.", subject(route, index)).bold(lead(ui))),
        None => _ = ui.label("Looking for a better way…".dim()),
        Some(fork) => {
            ui.label(what_went_wrong(fork, route).bold(lead(ui)));
            ui.label(what_it_cost(fork, round).dim());
            if let Some(idea) = debrief.ideas.and_then(|ideas| missed_idea(ideas, fork, round)) {
                idea_label(ui, "The idea you missed", idea.claim(round.level(), Pointing::ByMark));
            }
        }
    }
}

fn why(ui: &mut Ui, debrief: &DebriefItem, round: &RoundItem) {
    if let Some((idea, _)) = debrief.idea(round) {
        ui.label(sentence(&idea.claim(round.level(), Pointing::ByMark)).bold(lead(ui)));
        ui.label(format!("{} The board shows the moment in a best route.", idea.price()).dim());
    } else if let Some(clock) = debrief.clock.filter(|_| debrief.within_par.is_some()) {
        let (spent, has_gems) = (clock.now as Cost, !round.level().gems().is_empty());
        ui.label("No single idea stands out, so here is how far each score gets.".bold(lead(ui)));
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
fn stepper(ui: &mut Ui, menu: &Menu, debrief: &DebriefItem, noun: &str) {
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
                let button = menu.button(command).label(arrow).meaning(command.label().to_owned());
                button.width(STEP_BUTTON).height(height::SLIM).show(ui);
            }
        },
    );
}
