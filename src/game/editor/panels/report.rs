//! The right panel, which reports what the solver has found out about the draft (the level that is being
//! edited). A value that is still being worked out is shown as "…".

use bevy_egui::egui::{self, Ui};

use super::EditorView;
use crate::game::editor::analysis::results::DraftMeasurements;
use crate::game::editor::analysis::{
    DraftAnalysisItem, IdlePlace, OverlaySettings, ShowIdea, suggestions_ui,
};
use crate::game::input::{Command, UiActions};
use crate::game::ui::{
    Button, Palette, PanelSize, TextStyleExt, card_ui, checkbox_ui, gap, height, large_number_ui,
    side_panel_ui, text,
};
use crate::puzzle::total_cost;
use crate::solver::analysis::IntendedRouteStatus::{self, Broken, Wins};
use crate::solver::analysis::{Difficulty, RouteCount};
use crate::solver::{Distance, MAX_ROUTE_POSITIONS};
use crate::text::{count_with_noun, to_sentence};
use crate::wording::{
    CellReference, cost_without_idea, distance_in_brief, idea_sentence, par_is_unknown, why_no_route,
    why_route_is_broken,
};

/// The size of the panel in a narrow window, and in a wide one.
const PANEL_SIZES: [PanelSize; 2] =
    [PanelSize { width: 228.0, margin: 10.0 }, PanelSize { width: 276.0, margin: 18.0 }];
/// How many rows of buttons are at the bottom of the panel.
const BUTTON_ROWS: usize = 2;

/// The explanations that appear when the pointer is on a row that is marked "(?)".
const ROUTE_COUNT_TOOLTIP: &str = "Two routes differ if their paid moves end in different places. Cells \
    joined by a Wizard's free steps are one place, so free steps never make routes different.";
const RIVALS_TOOLTIP: &str = "The positions that can be reached for less than par. A maze that can be \
    traced by eye has a few dozen. A level that needs an idea has hundreds or thousands.";
const DIFFICULTY_TOOLTIP: &str = "The paid moves of a best route (a straight run is one), plus those that \
    must lead away from the goal or are a companion's, plus surprise: a simulated player who favours heading \
    for the goal makes par once in 2 to that power tries. That sum is multiplied by a tenth of log₂ of the \
    rivals. It is not calibrated on people.";
/// Explains the badges of the "what if" overlay. The text calls a badge a "tab".
const WHAT_IF_NOTE: &str = "A tab is the change in par if that cell were switched between wall and ground. \
    A dark tab means no route.";

/// The sentence in place of an overlay or a list that is not worked out.
const TOO_SLOW: &str = "This would take too long on this level.";

/// Shows the right panel.
pub fn report_ui(ui: &mut Ui, actions: &UiActions, view: EditorView) {
    let top = |ui: &mut Ui| {
        if !view.suggestions.is_empty() {
            suggestions_ui(ui, actions, view.suggestions);
        }
        solver_results_ui(ui, view.analysis);
        ui.add_space(gap::GROUP);
        route_stepper_ui(ui, actions, view.analysis);
        ui.add_space(gap::GROUP);
        overlay_toggles_ui(ui, actions, view);
        ui.add_space(gap::GROUP);
        ideas_ui(ui, actions, view.analysis);
    };
    side_panel_ui(ui, PANEL_SIZES, BUTTON_ROWS, top, |ui| {
        actions.button(Command::Share).show(ui);
        actions.button(Command::Playtest).primary().show(ui);
    });
}

/// Shows the panel with nothing in it, so that the rest of the screen does not move while there is no level.
pub fn empty_report_ui(ui: &mut Ui) {
    side_panel_ui(ui, PANEL_SIZES, BUTTON_ROWS, |_| {}, |_| {});
}

/// Shows a label on the left and its value on the right. Returns the response of the label, for a tooltip.
fn row_ui(ui: &mut Ui, label: &str, value: &str) -> egui::Response {
    egui::Sides::new().show(ui, |ui| ui.label(label.dim()), |ui| ui.label(value.bold(text::DETAIL))).0
}

/// Shows par for each piece, the measurements, and a card for each problem of the draft.
fn solver_results_ui(ui: &mut Ui, analysis: &DraftAnalysisItem) {
    let palette = Palette::of(ui.ctx());
    ui.spacing_mut().item_spacing.y = gap::SMALL;
    let warning_ui = |ui: &mut Ui, heading, text: &str| card_ui(ui, palette.warning, heading, text, |_| {});
    let level = analysis.checked.level.as_ref();
    let mut heading = level.map_or("Par".to_owned(), |level| format!("Par as a {}", level.start().piece));
    let par = match (level, analysis.par_distance()) {
        (Ok(_), Some(Distance::Exactly(par))) => par.to_string(),
        (Ok(_), Some(Distance::AtLeast(bound))) => {
            heading += ", at least";
            if analysis.solution.is_some() { bound.to_string() } else { format!("{bound}…") }
        }
        (Ok(_), None) => "…".to_owned(),
        _ => "–".to_owned(),
    };
    large_number_ui(ui, &heading, &par, palette.accent);
    if let Err(error) = level {
        warning_ui(ui, "Not finished", &to_sentence(&error.to_string()));
    }
    let Some(solution) = analysis.solution else { return };
    for &(piece, par) in &solution.other_piece_pars {
        row_ui(ui, &format!("As a {piece}"), &distance_in_brief(par));
    }
    if analysis.par().is_some() {
        measurements_ui(ui, analysis.measurements);
    } else if let Distance::AtLeast(bound) = solution.table.par() {
        warning_ui(ui, "Par is not known", &to_sentence(&par_is_unknown(bound)));
    } else {
        let targets =
            analysis.measurements.and_then(|measurements| measurements.cells.as_ref()?.unreachable.as_ref());
        let reason = targets.map_or(String::new(), |targets| {
            format!("{} The blue cells can be.", to_sentence(&why_no_route(targets)))
        });
        warning_ui(ui, "No route", &reason);
    }
    match (&analysis.checked.intended, analysis.par()) {
        (Broken(_, reason), _) => warning_ui(ui, "Intended route broken", &why_route_is_broken(reason)),
        (Wins(moves), Some(par)) if total_cost(moves) == par => _ = row_ui(ui, "Intended route", "makes par"),
        (Wins(moves), Some(par)) => {
            let cost = total_cost(moves);
            let text = format!("The intended route costs {cost}, and another is {} cheaper.", cost - par);
            warning_ui(ui, "A cheaper route is open", &text);
        }
        (Wins(_), None) | (IntendedRouteStatus::None, _) => {}
    }
}

/// Shows the number of best routes, the number of rivals (positions that can be reached for less than par),
/// and the difficulty.
fn measurements_ui(ui: &mut Ui, measurements: Option<&DraftMeasurements>) {
    let routes = measurements.map_or("…".to_owned(), |measurements| match measurements.best_routes {
        RouteCount::Few(count) => count.to_string(),
        RouteCount::Many(_) => "over a million".to_owned(),
        RouteCount::Uncounted => "not counted".to_owned(),
    });
    row_ui(ui, "Best routes (?)", &routes).on_hover_text(format!(
        "{ROUTE_COUNT_TOOLTIP} Routes that cover over {MAX_ROUTE_POSITIONS} positions are not counted."
    ));
    let difficulty = measurements.and_then(|measurements| measurements.difficulty);
    let [no_rivals, no_rating] =
        if measurements.is_some() { ["too many to count", "not measured"] } else { ["…"; 2] };
    let rivals = difficulty.map_or(no_rivals.to_owned(), |difficulty| difficulty.rivals.to_string());
    row_ui(ui, "Rivals (?)", &rivals).on_hover_text(RIVALS_TOOLTIP);
    let rating = difficulty.map_or(no_rating.to_owned(), |difficulty| difficulty.to_string());
    row_ui(ui, "Difficulty (?)", &rating).on_hover_text(DIFFICULTY_TOOLTIP);
    ui.label(difficulty.map(difficulty_formula).unwrap_or_default().dim().size(text::SMALL));
}

/// Returns the calculation that gives the difficulty, such as "(3 moves + 1 detour + 1 surprise) × 0.2".
fn difficulty_formula(difficulty: Difficulty) -> String {
    let moves = count_with_noun(difficulty.length, "move");
    let detours = count_with_noun(difficulty.detours, "detour");
    let weight = f64::from(difficulty.weight()) / f64::from(Difficulty::UNITS_PER_POINT);
    format!("({moves} + {detours} + {} surprise) × {weight}", difficulty.surprise)
}

/// Shows which of several best routes is drawn, with arrows to the others, and where it leaves the intended
/// route (the solution that the designer recorded).
fn route_stepper_ui(ui: &mut Ui, actions: &UiActions, analysis: &DraftAnalysisItem) {
    let (Some(shown), Some(_)) = (analysis.shown_route(), analysis.par()) else { return };
    let count = analysis.measurements.and_then(|measurements| measurements.best_routes.number());
    if count != Some(1) {
        let number = shown.number;
        let heading = match (shown.listed_count.map(|listed| listed as u64), count) {
            (Some(listed), _) if count != Some(listed) => format!("Route {number} of the first {listed}"),
            (_, Some(count @ ..=1_000_000)) => format!("Route {number} of {count}"),
            _ => format!("Route {number}"),
        };
        let arrows = |ui: &mut Ui| {
            ui.spacing_mut().item_spacing.x = gap::SMALL;
            // This side is laid out from right to left.
            for (command, sign) in [(Command::NextRoute, "→"), (Command::PreviousRoute, "←")] {
                let button =
                    actions.button(command).label(sign).key("").accessible_label(command.label().to_owned());
                let tooltip = format!("{} ({})", command.label(), actions.key_label(command));
                button.width(34.0).height(height::SLIM).show(ui).on_hover_text(tooltip);
            }
        };
        let sides = egui::Sides::new().height(height::SLIM).shrink_left().wrap();
        sides.show(ui, |ui| ui.label(heading.bold(text::NOTE)), arrows);
    }
    let note = match shown.departure {
        Some(departure) => format!(
            "It leaves the intended route at move {}, from the ringed cell, {}.",
            departure.move_number, departure.from
        ),
        None if matches!(analysis.checked.intended, Wins(_)) && count != Some(1) => {
            "This is the intended route.".to_owned()
        }
        None => return,
    };
    ui.label(note.dim().size(text::SMALL));
    ui.add_space(gap::GROUP);
}

/// Lists the ideas of the draft (the things that every best route has to do), if it has a route.
fn ideas_ui(ui: &mut Ui, actions: &UiActions, analysis: &DraftAnalysisItem) {
    let (Ok(level), Some(_)) = (&analysis.checked.level, analysis.par()) else { return };
    ui.label("What it is about".caption());
    match analysis.ideas.map(|ideas| ideas.as_slice()) {
        None => _ = ui.label("…".dim()),
        Some([]) if analysis.ideas.is_some_and(|ideas| ideas.has_given_up) => {
            _ = ui.label(TOO_SLOW.dim().size(text::NOTE))
        }
        Some([]) => _ = ui.label("No single idea stands out.".dim().size(text::NOTE)),
        Some(ideas) => {
            for (index, idea) in ideas.iter().enumerate() {
                let sentence = idea_sentence(idea, level, CellReference::ByCoordinates);
                ui.label(format!("{sentence} {}", cost_without_idea(idea)).body().size(text::NOTE));
                Button::new("Show me")
                    .height(height::SLIM)
                    .on_click(|| actions.send(ShowIdea(index)))
                    .show(ui);
            }
        }
    }
}

/// Shows a checkbox for each overlay.
fn overlay_toggles_ui(ui: &mut Ui, actions: &UiActions, view: EditorView) {
    ui.label("Overlays".caption());
    let has_intended_route = !matches!(view.analysis.checked.intended, IntendedRouteStatus::None);
    for command in OverlaySettings::COMMANDS {
        if command == Command::ShowIntended && !has_intended_route {
            continue;
        }
        if checkbox_ui(ui, command.label(), &mut view.overlays.is_shown(command)).clicked() {
            actions.send(command);
        }
        if view.overlays.is_shown(command) && view.analysis.is_too_slow(command) {
            ui.label(TOO_SLOW.dim().size(text::SMALL));
        }
    }
    if view.analysis.is_filling_in() {
        ui.label("Still filling in…".dim().size(text::SMALL));
    } else if view.overlays.is_shown(Command::ShowWhatIf) && !view.analysis.is_too_slow(Command::ShowWhatIf) {
        ui.label(WHAT_IF_NOTE.dim().size(text::SMALL));
    }
    let is_fence = |place: &&IdlePlace| matches!(place, IdlePlace::Fence(_));
    if let Some(count @ 1..) = view.analysis.idle.map(|idle| idle.keys().filter(is_fence).count()) {
        let fences = count_with_noun(count, "fence");
        ui.label(
            format!("A cross marks {fences}. Removing any one leaves par as it is.").dim().size(text::SMALL),
        );
    }
}
