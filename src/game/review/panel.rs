//! The result screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::debrief::{Debrief, DebriefItem, View, number_of};
use super::details::details;
use super::marks;
use super::onward::{Reached, onward_from};
use super::viewing::why_label;
use crate::game::board::Boards;
use crate::game::input::{Command, Gui, Menu};
use crate::game::library::Source;
use crate::game::nav::{Milestone, Screen};
use crate::game::platform::Almanac;
use crate::game::round::{RatedFrom, Round, RoundItem, Setting, footer};
use crate::game::ui::{Button, Layer, Palette, Typeset, column, gap, is_low, radius, reward, text};
use crate::generator::Day;
use crate::puzzle::{Stars, total_cost};
use crate::store::Progress;
use crate::text::counted;

/// Other views need the room, and have smaller stars.
const STAR_AT_THE_END: f32 = 66.0;
const BUTTON_ROWS: usize = 4;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Review)));
}

fn show(
    mut gui: Gui,
    mut boards: Boards,
    debrief: Single<Debrief>,
    round: Single<(Round, Option<&RatedFrom>, Option<&Reached>)>,
    setting: Setting,
    almanac: Res<Almanac>,
) {
    let ((round, rated, milestone), progress) = (&*round, setting.storage.progress());
    let onward_label = match (round.source, milestone) {
        (Source::Playtest | Source::Daily(_), _) => onward_from(round.source).label(),
        (Source::Endless, _) => "Next puzzle",
        (_, Some(Reached(Milestone { is_ending: true, .. }))) => "Raise the flag",
        (_, Some(_)) => "Finish the chapter",
        _ if setting.library.after(round.source).is_some() => "Next level",
        _ => "Done",
    };
    gui.screen(|ui, menu| {
        let stage = setting.stage(ui, round);
        ui.painter().rect_filled(stage.side, radius::DIALOG, Palette::of(ui.ctx()).panel);
        let top = |ui: &mut Ui| {
            headline(ui, &debrief, round, &remarks(round, *rated, progress, almanac.today()));
            details(ui, menu, &debrief, round, setting.is_route_secret(round));
        };
        let onward = menu.button(onward_from(round.source)).label(onward_label);
        column(ui, stage.side.shrink(gap::COLUMN), BUTTON_ROWS, top, |ui| {
            buttons(ui, menu, &debrief, round, onward)
        });
        footer(ui, menu, stage.footer, round.source, &[]);
        if let Some(overlay) = boards.place(round.entity, ui, stage.board) {
            marks::paint(&overlay, &debrief, round);
            boards.paint_bursts(round.entity, &overlay);
        }
    });
}

fn headline(ui: &mut Ui, debrief: &DebriefItem, round: &RoundItem, remarks: &str) {
    let (score, Some(par)) = (round.attempt.score(), round.par()) else { return };
    let is_ending = *debrief.view == View::Ending;
    ui.vertical_centered(|ui| {
        ui.spacing_mut().item_spacing.y = gap::TIGHT;
        let side = if is_ending { STAR_AT_THE_END } else { Button::usual_height(ui) };
        ui.add_space(if is_ending { side / 2.0 } else { 0.0 });
        reward(ui, side, Stars::earned(score, par).count(), debrief.applause.0);
        ui.label(format!("{}, par {par}", round.amount(score)).title(if is_low(ui) {
            text::HEADLINE
        } else {
            text::LEVEL_NAME
        }));
        if is_ending {
            ui.label(remarks.body());
        }
    });
    ui.add_space(if is_ending { gap::SECTION } else { 0.0 });
}

fn remarks(round: &RoundItem, rated: Option<&RatedFrom>, progress: &Progress, today: Day) -> String {
    let score = round.attempt.score();
    let mut remarks = vec![match score - round.par().unwrap_or(score) {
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
    let is_on_time = matches!(*round.source, Source::Daily(day) if progress.counts_for_streak(day));
    remarks.extend(is_on_time.then(|| format!("Streak: {}.", counted(today.streak(&progress.daily), "day"))));
    remarks.extend(rated.map(|before| format!("\nRating {} → {}.", before.0, progress.ladder.rating)));
    remarks.join(" ")
}

/// Three, of which the first is the likeliest, and More.
fn buttons(ui: &mut Ui, menu: &Menu, debrief: &DebriefItem, round: &RoundItem, onward: Button) {
    let route = round.attempt.route();
    let watch = || {
        menu.button(Command::WatchRoutes).label(if debrief.clock.is_some() {
            "Stop watching"
        } else {
            "Watch both ways"
        })
    };
    let is_why = matches!(debrief.view, View::Why(_));
    let why = || {
        menu.button(Command::WhyPar).label(if is_why {
            "Back to your route".to_owned()
        } else {
            why_label(round)
        })
    };
    let has_fork = debrief.parting(route).is_some();
    let [first, second, third] = if round.is_at_par() {
        let others = match debrief.findings.is_some_and(|findings| !findings.others.is_empty()) {
            _ if has_fork => watch(),
            true if !is_why => menu.button(Command::NextMove).label("Other best routes"),
            _ => menu.button(Command::Retry).label("Play again"),
        };
        [onward, others, why()]
    } else if let Some(index) = debrief.chosen_move() {
        let retry =
            menu.button(Command::RetryFromMove).label(format!("Retry from move {}", number_of(route, index)));
        [retry, if has_fork { watch() } else { why() }, onward]
    } else {
        [menu.button(Command::Retry), menu.button(Command::Reveal), onward]
    };
    for button in [first.primary().first(), second, third, menu.button(Command::More)] {
        button.show(ui);
    }
}
