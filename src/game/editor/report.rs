//! The right panel: what the solver says of the draft.

use bevy_egui::egui::{self, Ui};

use super::analysis::Measures;
use super::assist::advice;
use super::live::LiveItem;
use super::overlays::Overlays;
use crate::game::input::{Command, Menu};
use crate::game::ui::{Palette, PanelSize, Typeset, card, figure, gap, height, side_panel, text, toggle};
use crate::generator::Suggestion;
use crate::puzzle::{Cost, total_cost};
use crate::solver::Pointing;
use crate::solver::analysis::{Difficulty, Intended, MAX_ROUTE_POSITIONS, RouteCount};
use crate::text::{counted, sentence};

const PANEL: [PanelSize; 2] =
    [PanelSize { width: 228.0, margin: 10.0 }, PanelSize { width: 276.0, margin: 18.0 }];
const BUTTON_ROWS: usize = 2;
const ARROW_BUTTON: f32 = 34.0;

const ROUTE_COUNTING: &str = "Two routes differ if their paid moves end in different places. Cells joined by a \
    Wizard's free steps are one place, so free steps never make routes different.";
const RIVALS: &str = "The positions that can be reached for less than par. A maze that can be traced by eye has \
    a few dozen. A level that needs an idea has hundreds or thousands.";
const DIFFICULTY: &str = "The paid moves of a best route (a straight run is one), plus those that must lead away \
    from the goal or are a companion's, plus surprise: a simulated player who favours heading for the goal makes par once in 2 to that \
    power tries. That sum is multiplied by a tenth of log₂ of the rivals. It is not calibrated on people.";

pub(super) fn report(
    ui: &mut Ui,
    menu: &Menu,
    live: &LiveItem,
    overlays: Overlays,
    suggestions: &[Suggestion],
) {
    let top = |ui: &mut Ui| {
        if !suggestions.is_empty() {
            advice(ui, menu, suggestions);
        }
        findings(ui, live);
        ui.add_space(gap::GROUP);
        tour(ui, menu, live);
        ui.add_space(gap::GROUP);
        switches(ui, menu, live, overlays);
        ui.add_space(gap::GROUP);
        ideas(ui, live);
    };
    side_panel(ui, PANEL, BUTTON_ROWS, top, |ui| {
        menu.button(Command::Share).show(ui);
        menu.button(Command::Playtest).primary().show(ui);
    });
}

/// Takes the panel's place while there is no level to report on, so that the rest of the screen does not move.
pub(super) fn empty_report(ui: &mut Ui) {
    side_panel(ui, PANEL, BUTTON_ROWS, |_| {}, |_| {});
}

fn row(ui: &mut Ui, label: &str, value: &str) -> egui::Response {
    let (label, _) =
        egui::Sides::new().show(ui, |ui| ui.label(label.dim()), |ui| ui.label(value.bold(text::DETAIL)));
    label
}

fn findings(ui: &mut Ui, live: &LiveItem) {
    let palette = Palette::of(ui.ctx());
    ui.spacing_mut().item_spacing.y = gap::SMALL;
    let or_none = |par: Option<Cost>| par.map_or("none".to_owned(), |par| par.to_string());
    let par = match (&live.checked.level, live.first_par) {
        (Err(_), _) => "–".to_owned(),
        (_, None) => "…".to_owned(),
        (_, Some(first)) => first.0.map_or("–".to_owned(), |par| par.to_string()),
    };
    figure(
        ui,
        &live
            .checked
            .level
            .as_ref()
            .map_or("Par".to_owned(), |level| format!("Par as a {}", level.start().piece)),
        &par,
        palette.accent,
    );
    if let Err(error) = &live.checked.level {
        card(ui, palette.warning, "Not finished", &sentence(&error.to_string()), |_| {});
    }
    let Some(answer) = live.answer else { return };
    for &(piece, par) in &answer.other_pars {
        row(ui, &format!("As a {piece}"), &or_none(par));
    }
    match (answer.table.par(), live.measures) {
        (None, measures) => {
            let why = measures.and_then(|measures| measures.survey.obstruction.as_ref());
            let why = why.map_or(String::new(), |why| {
                format!("{} The blue cells can be.", sentence(&why.to_string()))
            });
            card(ui, palette.warning, "No route", &why, |_| {});
        }
        (Some(_), measures) => show_measures(ui, measures),
    }
    match (&live.checked.intended, live.par()) {
        (Intended::Broken(_, why), _) => card(ui, palette.warning, "Intended route broken", why, |_| {}),
        (Intended::Wins(moves), Some(par)) if total_cost(moves) == par => {
            _ = row(ui, "Intended (solid)", "makes par")
        }
        (Intended::Wins(moves), Some(par)) => {
            let cost = total_cost(moves);
            let text = format!("The intended route costs {cost}, and another is {} cheaper.", cost - par);
            card(ui, palette.warning, "A cheaper route is open", &text, |_| {});
        }
        (Intended::Wins(_), None) | (Intended::None, _) => {}
    }
}

fn show_measures(ui: &mut Ui, measures: Option<&Measures>) {
    let routes = measures.map_or("…".to_owned(), |measures| match measures.best_routes {
        RouteCount::Few(count) => count.to_string(),
        RouteCount::Many(_) => "over a million".to_owned(),
        RouteCount::Uncounted => "not counted".to_owned(),
    });
    row(ui, "Best routes (?)", &routes).on_hover_text(format!(
        "{ROUTE_COUNTING} Routes that cover over {MAX_ROUTE_POSITIONS} positions are not counted."
    ));
    let difficulty = measures.and_then(|measures| measures.difficulty);
    row(ui, "Rivals (?)", &difficulty.map_or("…".to_owned(), |found| found.rivals.to_string()))
        .on_hover_text(RIVALS);
    row(ui, "Difficulty (?)", &difficulty.map_or("…".to_owned(), |difficulty| difficulty.to_string()))
        .on_hover_text(DIFFICULTY);
    let parts = difficulty.map(|found| {
        format!(
            "({} + {} + {} surprise) × {}",
            counted(found.length, "move"),
            counted(found.detours, "detour"),
            found.surprise,
            f64::from(found.weight()) / f64::from(Difficulty::WHOLE_WEIGHT)
        )
    });
    ui.label(parts.unwrap_or_default().dim().size(text::SMALL));
}

fn tour(ui: &mut Ui, menu: &Menu, live: &LiveItem) {
    let (Some(shown), Some(_)) = (live.shown_route(), live.par()) else { return };
    let count = live.measures.and_then(|measures| measures.best_routes.number());
    if count != Some(1) {
        let of = match (shown.listed, count) {
            (Some(listed), count) if count != Some(listed as u64) => format!(" of the first {listed}"),
            (_, Some(count @ ..=1_000_000)) => format!(" of {count}"),
            _ => String::new(),
        };
        let arrows = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = gap::SMALL;
            for (command, sign) in [(Command::NextRoute, "→"), (Command::PreviousRoute, "←")] {
                let button = menu.button(command).label(sign).key("").meaning(command.label().to_owned());
                let hint = format!("{} ({})", command.label(), menu.key(command));
                button.width(ARROW_BUTTON).height(height::SLIM).show(ui).on_hover_text(hint);
            }
        };
        let sides = egui::Sides::new().height(height::SLIM).shrink_left().wrap();
        sides.show(ui, |ui| ui.label(format!("Route {}{of}", shown.number).bold(text::NOTE)), arrows);
    }
    let place = match shown.departure {
        Some(departure) => format!(
            "It leaves the intended route at move {}, from the ringed cell, {}.",
            departure.number, departure.from
        ),
        None if matches!(live.checked.intended, Intended::Wins(_)) && count != Some(1) => {
            "This is the intended route.".to_owned()
        }
        None => return,
    };
    ui.label(place.dim().size(text::SMALL));
    ui.add_space(gap::GROUP);
}

fn ideas(ui: &mut Ui, live: &LiveItem) {
    let (Ok(level), Some(_)) = (&live.checked.level, live.par()) else { return };
    ui.label("What it is about".caption());
    match live.ideas.map(|ideas| &ideas.0[..]) {
        None => _ = ui.label("…".dim()),
        Some([]) => _ = ui.label("No single idea stands out.".dim().size(text::NOTE)),
        Some(ideas) => {
            for idea in ideas {
                let claim = sentence(&idea.claim(level, Pointing::ByCoordinates));
                ui.label(format!("{claim} {}", idea.price()).body().size(text::NOTE));
            }
        }
    }
}

fn switches(ui: &mut Ui, menu: &Menu, live: &LiveItem, overlays: Overlays) {
    ui.label("Overlays".caption());
    for (command, mut is_on) in overlays.switches() {
        if toggle(ui, command.label(), &mut is_on).clicked() {
            menu.send(command);
        }
    }
    if live.is_filling_in() {
        ui.label("Still filling in…".dim().size(text::SMALL));
    } else if overlays.what_if {
        ui.label("A tab is the change in par if that cell were switched between wall and ground. A dark tab means no route.".dim().size(text::SMALL));
    }
}
