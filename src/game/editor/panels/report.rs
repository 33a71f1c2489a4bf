//! The right panel: what the solver says of the draft.

use bevy_egui::egui::{self, Ui};

use crate::game::editor::analysis::DraftAnalysisItem;
use crate::game::editor::analysis::overlays::OverlaySettings;
use crate::game::editor::analysis::results::DraftMeasurements;
use crate::game::editor::analysis::suggestions::suggestions_ui;
use crate::game::input::{Command, UiActions};
use crate::game::ui::{
    Palette, PanelSize, TextStyleExt, card_ui, checkbox_ui, gap, height, large_number_ui, side_panel_ui, text,
};
use crate::generator::HarderEdit;
use crate::puzzle::{Cost, total_cost};
use crate::solver::analysis::{Difficulty, IntendedRouteStatus, MAX_ROUTE_POSITIONS, RouteCount};
use crate::text::{count_with_noun, to_sentence};
use crate::wording::{CellReference, cost_without_idea, idea_claim, why_no_route, why_route_is_broken};

const PANEL_SIZES: [PanelSize; 2] =
    [PanelSize { width: 228.0, margin: 10.0 }, PanelSize { width: 276.0, margin: 18.0 }];
const BUTTON_ROWS: usize = 2;
const ARROW_BUTTON_WIDTH: f32 = 34.0;

const ROUTE_COUNT_TOOLTIP: &str = "Two routes differ if their paid moves end in different places. Cells joined by a \
    Wizard's free steps are one place, so free steps never make routes different.";
const RIVALS_TOOLTIP: &str = "The positions that can be reached for less than par. A maze that can be traced by eye has \
    a few dozen. A level that needs an idea has hundreds or thousands.";
const DIFFICULTY_TOOLTIP: &str = "The paid moves of a best route (a straight run is one), plus those that must lead away \
    from the goal or are a companion's, plus surprise: a simulated player who favours heading for the goal makes par once in 2 to that \
    power tries. That sum is multiplied by a tenth of log₂ of the rivals. It is not calibrated on people.";

pub fn report_ui(
    ui: &mut Ui,
    menu: &UiActions,
    live: &DraftAnalysisItem,
    overlays: OverlaySettings,
    suggestions: &[HarderEdit],
) {
    let top = |ui: &mut Ui| {
        if !suggestions.is_empty() {
            suggestions_ui(ui, menu, suggestions);
        }
        solver_results_ui(ui, live);
        ui.add_space(gap::GROUP);
        route_stepper_ui(ui, menu, live);
        ui.add_space(gap::GROUP);
        overlay_toggles_ui(ui, menu, live, overlays);
        ui.add_space(gap::GROUP);
        ideas_ui(ui, live);
    };
    side_panel_ui(ui, PANEL_SIZES, BUTTON_ROWS, top, |ui| {
        menu.button(Command::Share).show(ui);
        menu.button(Command::Playtest).primary().show(ui);
    });
}

/// Takes the panel's place while there is no level to report on, so that the rest of the screen does not move.
pub fn empty_report_ui(ui: &mut Ui) {
    side_panel_ui(ui, PANEL_SIZES, BUTTON_ROWS, |_| {}, |_| {});
}

fn row_ui(ui: &mut Ui, label: &str, value: &str) -> egui::Response {
    let (label, _) =
        egui::Sides::new().show(ui, |ui| ui.label(label.dim()), |ui| ui.label(value.bold(text::DETAIL)));
    label
}

fn solver_results_ui(ui: &mut Ui, live: &DraftAnalysisItem) {
    let palette = Palette::of(ui.ctx());
    ui.spacing_mut().item_spacing.y = gap::SMALL;
    let or_none = |par: Option<Cost>| par.map_or("none".to_owned(), |par| par.to_string());
    let par = match (&live.checked.level, live.quick_par) {
        (Err(_), _) => "–".to_owned(),
        (_, None) => "…".to_owned(),
        (_, Some(first)) => first.0.map_or("–".to_owned(), |par| par.to_string()),
    };
    large_number_ui(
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
        card_ui(ui, palette.warning, "Not finished", &to_sentence(&error.to_string()), |_| {});
    }
    let Some(answer) = live.solution else { return };
    for &(piece, par) in &answer.other_piece_pars {
        row_ui(ui, &format!("As a {piece}"), &or_none(par));
    }
    match (answer.table.par(), live.measurements) {
        (None, measures) => {
            let why = measures.and_then(|measures| measures.cells.unreachable.as_ref());
            let why = why.map_or(String::new(), |why| {
                format!("{} The blue cells can be.", to_sentence(&why_no_route(why)))
            });
            card_ui(ui, palette.warning, "No route", &why, |_| {});
        }
        (Some(_), measures) => measurements_ui(ui, measures),
    }
    match (&live.checked.intended, live.par()) {
        (IntendedRouteStatus::Broken(_, why), _) => {
            card_ui(ui, palette.warning, "Intended route broken", &why_route_is_broken(why), |_| {})
        }
        (IntendedRouteStatus::Wins(moves), Some(par)) if total_cost(moves) == par => {
            _ = row_ui(ui, "Intended (solid)", "makes par")
        }
        (IntendedRouteStatus::Wins(moves), Some(par)) => {
            let cost = total_cost(moves);
            let text = format!("The intended route costs {cost}, and another is {} cheaper.", cost - par);
            card_ui(ui, palette.warning, "A cheaper route is open", &text, |_| {});
        }
        (IntendedRouteStatus::Wins(_), None) | (IntendedRouteStatus::None, _) => {}
    }
}

fn measurements_ui(ui: &mut Ui, measures: Option<&DraftMeasurements>) {
    let routes = measures.map_or("…".to_owned(), |measures| match measures.best_routes {
        RouteCount::Few(count) => count.to_string(),
        RouteCount::Many(_) => "over a million".to_owned(),
        RouteCount::Uncounted => "not counted".to_owned(),
    });
    row_ui(ui, "Best routes (?)", &routes).on_hover_text(format!(
        "{ROUTE_COUNT_TOOLTIP} Routes that cover over {MAX_ROUTE_POSITIONS} positions are not counted."
    ));
    let difficulty = measures.and_then(|measures| measures.difficulty);
    row_ui(ui, "Rivals (?)", &difficulty.map_or("…".to_owned(), |found| found.rivals.to_string()))
        .on_hover_text(RIVALS_TOOLTIP);
    row_ui(ui, "Difficulty (?)", &difficulty.map_or("…".to_owned(), |difficulty| difficulty.to_string()))
        .on_hover_text(DIFFICULTY_TOOLTIP);
    let parts = difficulty.map(|found| {
        format!(
            "({} + {} + {} surprise) × {}",
            count_with_noun(found.length, "move"),
            count_with_noun(found.detours, "detour"),
            found.surprise,
            f64::from(found.weight()) / f64::from(Difficulty::UNITS_PER_POINT)
        )
    });
    ui.label(parts.unwrap_or_default().dim().size(text::SMALL));
}

fn route_stepper_ui(ui: &mut Ui, menu: &UiActions, live: &DraftAnalysisItem) {
    let (Some(shown), Some(_)) = (live.shown_route(), live.par()) else { return };
    let count = live.measurements.and_then(|measures| measures.best_routes.number());
    if count != Some(1) {
        let of = match (shown.listed_count, count) {
            (Some(listed), count) if count != Some(listed as u64) => format!(" of the first {listed}"),
            (_, Some(count @ ..=1_000_000)) => format!(" of {count}"),
            _ => String::new(),
        };
        let arrows = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = gap::SMALL;
            for (command, sign) in [(Command::NextRoute, "→"), (Command::PreviousRoute, "←")] {
                let button =
                    menu.button(command).label(sign).key("").accessible_label(command.label().to_owned());
                let hint = format!("{} ({})", command.label(), menu.key_label(command));
                button.width(ARROW_BUTTON_WIDTH).height(height::SLIM).show(ui).on_hover_text(hint);
            }
        };
        let sides = egui::Sides::new().height(height::SLIM).shrink_left().wrap();
        sides.show(ui, |ui| ui.label(format!("Route {}{of}", shown.number).bold(text::NOTE)), arrows);
    }
    let place = match shown.departure {
        Some(departure) => format!(
            "It leaves the intended route at move {}, from the ringed cell, {}.",
            departure.move_number, departure.from
        ),
        None if matches!(live.checked.intended, IntendedRouteStatus::Wins(_)) && count != Some(1) => {
            "This is the intended route.".to_owned()
        }
        None => return,
    };
    ui.label(place.dim().size(text::SMALL));
    ui.add_space(gap::GROUP);
}

fn ideas_ui(ui: &mut Ui, live: &DraftAnalysisItem) {
    let (Ok(level), Some(_)) = (&live.checked.level, live.par()) else { return };
    ui.label("What it is about".caption());
    match live.ideas.map(|ideas| &ideas.0[..]) {
        None => _ = ui.label("…".dim()),
        Some([]) => _ = ui.label("No single idea stands out.".dim().size(text::NOTE)),
        Some(ideas) => {
            for idea in ideas {
                let claim = to_sentence(&idea_claim(*idea, level, CellReference::ByCoordinates));
                ui.label(format!("{claim} {}", cost_without_idea(*idea)).body().size(text::NOTE));
            }
        }
    }
}

fn overlay_toggles_ui(ui: &mut Ui, menu: &UiActions, live: &DraftAnalysisItem, overlays: OverlaySettings) {
    ui.label("Overlays".caption());
    for (command, mut is_on) in overlays.toggles() {
        if checkbox_ui(ui, command.label(), &mut is_on).clicked() {
            menu.send(command);
        }
    }
    if live.is_filling_in() {
        ui.label("Still filling in…".dim().size(text::SMALL));
    } else if overlays.is_what_if_shown {
        ui.label("A tab is the change in par if that cell were switched between wall and ground. A dark tab means no route.".dim().size(text::SMALL));
    }
}
