//! The result screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Sense, Ui, vec2};

use super::debrief::{Debrief, DebriefItem, View, move_numbers};
use super::legend::{companions_legend, legend};
use super::marks;
use super::onward::onward_from;
use super::strip::{Bar, strip};
use super::viewing::{ChooseView, Scrub};
use crate::game::board::{Boards, RouteStyle};
use crate::game::input::{Command, Gui, Menu};
use crate::game::library::{Library, Source};
use crate::game::nav::{PRICE, Screen};
use crate::game::platform::{Almanac, Storage};
use crate::game::round::{Round, RoundItem, home_label, show_heading};
use crate::game::ui::{Button, Layer, Palette, Typeset, gap, scrubber, side_panel, stars, stars_width, text};
use crate::puzzle::{Cost, Level, Piece, Stars, total_cost};
use crate::solver::Review;
use crate::solver::analysis::RouteCount;
use crate::text::counted;

/// A star's side, in heights of a button.
const STAR: f32 = 1.3;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Review)));
}

fn show(
    mut gui: Gui,
    mut boards: Boards,
    debrief: Single<Debrief>,
    round: Single<Round>,
    library: Library,
    storage: Res<Storage>,
    almanac: Res<Almanac>,
) {
    gui.screen(|ui, menu| {
        let top = |ui: &mut Ui| {
            headline(ui, &round, almanac.today().streak(&storage.progress().daily));
            details(ui, menu, &debrief, &round, storage.progress().has_seen_route(round.fingerprint));
        };
        let has_next = library.after(round.source).is_some();
        let rows = if *debrief.view == View::Unspoiled { 5 } else { 6 };
        side_panel(ui, rows, top, |ui| {
            buttons(ui, menu, &round, *debrief.view, debrief.chosen_move(), has_next)
        });
        let room = show_heading(ui, &round, &library);
        if let Some(overlay) = boards.place(round.entity, ui, room) {
            marks::paint(&overlay, &debrief, &round);
        }
    });
}

fn headline(ui: &mut Ui, round: &RoundItem, streak: usize) {
    let (score, Some(par)) = (round.attempt.score(), round.par()) else { return };
    let side = Button::usual_height(ui) * STAR;
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width(), side), Sense::hover());
    let earned = Stars::earned(score, par).count();
    response
        .widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Label, true, counted(earned, "star")));
    stars(ui.painter(), row.center_top() - vec2(stars_width(side) / 2.0, 0.0), side, earned);

    let mut remarks = vec![match score - par {
        0 if round.is_playtest() => "Par.".to_owned(),
        0 if round.is_aided() => "Par, with help.".to_owned(),
        0 => "Par, and no hints.".to_owned(),
        1 => "One over. So close.".to_owned(),
        over => format!("{over} over par."),
    }];
    remarks.extend(round.best.filter(|best| score < best.0).map(|_| "A new best!".to_owned()));
    remarks.extend(round.senders_route.map(|theirs| match total_cost(theirs) {
        theirs if score < theirs => format!("You beat their {theirs}."),
        theirs if score == theirs => "You matched the sender.".to_owned(),
        theirs => format!("The sender took {theirs}."),
    }));
    remarks.extend(
        matches!(round.source, Source::Daily(_)).then(|| format!("Streak: {}.", counted(streak, "day"))),
    );
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = gap::TIGHT;
        ui.label(format!("{} · par {par}", round.amount(score)).bold(text::HEADLINE));
        ui.label(remarks.join(" ").dim());
    });
    ui.add_space(gap::SMALL);
}

fn details(ui: &mut Ui, menu: &Menu, debrief: &DebriefItem, round: &RoundItem, is_seen: bool) {
    let (palette, route) = (Palette::of(ui.ctx()), round.attempt.route());
    ui.spacing_mut().item_spacing.y = gap::SNUG;
    if debrief.findings.is_none() && *debrief.view != View::Unspoiled {
        ui.label("Comparing your route with the best…".dim());
        return;
    }
    let Some(review) = debrief.findings.filter(|_| *debrief.view != View::Unspoiled) else {
        legend(ui, RouteStyle::player(palette), "Your route");
        if round.level().has_companions() {
            companions_legend(ui, round.level());
        }
        let price = if is_seen || round.is_playtest() { "" } else { PRICE };
        ui.label(format!("The best route stays hidden until you ask. {price}").dim());
        return;
    };
    if *debrief.view != View::WhyPar {
        legend(ui, RouteStyle::player(palette), "Your route");
        if review.first_mistake().is_some() || *debrief.view == View::Replay {
            legend(
                ui,
                RouteStyle::best(palette),
                if matches!(*debrief.view, View::Move(_)) { "A better way" } else { "Closest best route" },
            );
        }
        if round.level().has_companions() {
            companions_legend(ui, round.level());
        }
        if round.senders_route.is_some() && *debrief.view == View::Routes {
            legend(ui, marks::sender_style(palette), "The sender's route");
        }
    }
    if matches!(*debrief.view, View::Replay | View::WhyPar) {
        let mut now = debrief.clock.now;
        if scrubber(ui, &mut now, debrief.end(round), 1.0) {
            menu.send(Scrub(now));
        }
        ui.label(clock_text(debrief, round).bold(text::DETAIL));
        return;
    }

    let numbers = move_numbers(route);
    let bar = |index: usize| Bar { index, number: numbers[index], loss: review.losses[index] };
    let selected = if let View::Move(index) = *debrief.view { Some(index) } else { None };
    let clicked = strip(ui, debrief.notable_moves(route).into_iter().map(bar).collect(), selected);
    ui.label(verdict(review, round, debrief.chosen_move()).bold(text::DETAIL));
    if selected.is_none() && review.first_mistake().is_some() {
        ui.label("Click a bar to see that position.".dim().size(text::NOTE));
    }
    if let Some(index) = clicked {
        menu.send(ChooseView(if selected == clicked { View::Routes } else { View::Move(index) }));
    }
}

fn verdict(review: &Review, round: &RoundItem, chosen: Option<usize>) -> String {
    let route = round.attempt.route();
    let Some(index) = chosen.filter(|&index| index < route.len()) else {
        return other_routes(review.best_routes, round.level());
    };
    let number = move_numbers(route)[index];
    let subject = if route[index].cost == 0 {
        format!("A free step before move {number}")
    } else {
        format!("Move {number}")
    };
    match review.losses[index] {
        0 => format!("{subject} lost nothing."),
        1 => format!("{subject} cost you one extra."),
        loss => format!("{subject} cost you {loss} extra."),
    }
}

/// Routes are counted by the areas that they pass through, within which a Wizard walks for free.
fn other_routes(count: RouteCount, level: &Level) -> String {
    let others = match count {
        RouteCount::Uncounted => return "The best routes cover too much ground to be counted.".to_owned(),
        RouteCount::Many(_) => "are over a million other best routes".to_owned(),
        RouteCount::Few(2) => "is one other best route".to_owned(),
        RouteCount::Few(count) => format!("are {} other best routes", count.saturating_sub(1)),
    };
    match (count.number() > Some(1), level.pieces().contains(&Piece::Wizard)) {
        (false, false) => "This is the only best route.".to_owned(),
        (true, false) => format!("There {others}."),
        (false, true) => {
            "Every best route goes through the same areas, though the cells within them may differ."
                .to_owned()
        }
        (true, true) => format!("There {others}, counting only those through different areas."),
    }
}

fn clock_text(debrief: &DebriefItem, round: &RoundItem) -> String {
    let (spent, gems) = (round.amount(debrief.clock.now as Cost), !round.level().gems().is_empty());
    match (*debrief.view, debrief.is_over(round)) {
        (View::WhyPar, true) => {
            format!("It takes {spent} to reach the flag{}.", if gems { " with every gem" } else { "" })
        }
        (View::WhyPar, false) => format!(
            "Everywhere {} can be after {spent}{}.",
            if round.level().has_companions() { "the hero" } else { "you" },
            if gems { ", and with how many gems" } else { "" }
        ),
        _ => format!("After {spent}"),
    }
}

fn buttons(ui: &mut Ui, menu: &Menu, round: &RoundItem, view: View, chosen: Option<usize>, has_next: bool) {
    let (route, is_par) = (round.attempt.route(), round.is_at_par());
    let onward = menu.button(onward_from(round.source));
    let onward = match *round.source {
        Source::Endless(..) => onward.label("Next puzzle"),
        Source::Campaign(_) | Source::File(_) | Source::Shared if !has_next => onward.label("Done"),
        _ => onward,
    };
    if view == View::Unspoiled {
        menu.button(Command::Retry).primary().first().show(ui);
        menu.button(Command::Reveal).show(ui);
    } else {
        let number = chosen.filter(|&index| index < route.len()).map(|index| move_numbers(route)[index]);
        let retry =
            menu.button(Command::RetryFromMove).label(format!("Retry from move {}", number.unwrap_or(1)));
        match number {
            None => menu.button(Command::Retry).label("Play again"),
            Some(_) if is_par => retry,
            Some(_) => retry.primary().first(),
        }
        .show(ui);
        let watch = if view == View::Replay { "Back to the routes" } else { Command::WatchRoutes.label() };
        menu.button(Command::WatchRoutes).label(watch).show(ui);
        let why = if view == View::WhyPar {
            "Back to the routes".to_owned()
        } else {
            format!("Why is par {}?", round.par().unwrap_or(0))
        };
        menu.button(Command::WhyPar).label(why).show(ui);
    }
    if is_par { onward.primary().first() } else { onward }.show(ui);
    let has_retry_above = view == View::Unspoiled || chosen.is_none();
    ui.columns(2, |columns| {
        let left = if has_retry_above {
            menu.button(Command::Share).label("Share")
        } else {
            menu.button(Command::Retry).label("Retry")
        };
        left.show(&mut columns[0]);
        menu.button(Command::Back).label(home_label(round.source)).show(&mut columns[1]);
    });
    let last = if has_retry_above { (Command::Help, "Help") } else { (Command::Share, "Share") };
    menu.links(ui, &[(Command::EditCopy, "Edit"), (Command::OpenLab, "Lab"), last]);
}
