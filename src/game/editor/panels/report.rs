//! The right panel. It reports on the level in order of importance: par, the idea, the checks, the ways to
//! improve it, and the details. While suggestions are open, their list takes the place of most of that.
//!
//! A value that is still being worked out is shown as "…".

use bevy_egui::egui::{self, Ui};

use super::EditorView;
use super::checks::checks_ui;
use super::details::details_ui;
use crate::game::editor::analysis::{BoardTab, DraftAnalysisItem, ShowIdea};
use crate::game::editor::suggestions::{AIMS, keep_route_checkbox_ui, suggestions_ui};
use crate::game::input::{Command, UiActions};
use crate::game::ui::{
    Button, Palette, PanelSize, TextStyleExt, gap, height, is_window_short, link_ui, set_toast_area,
    side_panel_ui, text,
};
use crate::generator::Aim;
use crate::solver::analysis::{IntendedRouteWarning, RouteCount};
use crate::solver::{Distance, Idea};
use crate::text::capitalised;
use crate::wording::{CellReference, best_routes_in_brief, idea_sentence};

/// The size of the panel in a narrow window, and in a wide one. All sizes in this file are in points.
const PANEL_SIZES: [PanelSize; 2] =
    [PanelSize { width: 216.0, margin: 10.0 }, PanelSize { width: 276.0, margin: 16.0 }];
/// The least height of the section with the idea, and of that with the checks. Most texts fit, so that the
/// buttons below do not move each time that the solver answers.
const MIN_SECTION_HEIGHT: f32 = 104.0;
const ARROW_BUTTON_WIDTH: f32 = 26.0;

/// Shows the right panel.
pub fn report_ui(ui: &mut Ui, actions: &UiActions, view: EditorView) {
    let top = |ui: &mut Ui| {
        ui.spacing_mut().item_spacing.y = gap::SMALL;
        par_ui(ui, actions, view);
        if let Some(suggestions) = view.suggestions {
            section_ui(ui, 0.0, |ui| suggestions_ui(ui, actions, view.editor, suggestions));
            section_ui(ui, 0.0, |ui| checks_ui(ui, actions, view));
        } else {
            section_ui(ui, MIN_SECTION_HEIGHT, |ui| first_idea_ui(ui, actions, view.analysis));
            section_ui(ui, MIN_SECTION_HEIGHT, |ui| checks_ui(ui, actions, view));
            // A toast at the bottom of the panel would cover the buttons below.
            set_toast_area(ui, ui.min_rect().intersect(ui.clip_rect()).with_max_x(ui.max_rect().right()));
            section_ui(ui, 0.0, |ui| improve_ui(ui, actions, view));
            section_ui(ui, 0.0, |ui| details_ui(ui, actions, view));
        }
    };
    let button_rows = if is_window_short(ui) { 1 } else { 2 };
    side_panel_ui(ui, PANEL_SIZES, button_rows, top, |ui| main_buttons_ui(ui, actions, view));
}

/// Shows the two buttons at the bottom of the panel. In a short window they are side by side.
fn main_buttons_ui(ui: &mut Ui, actions: &UiActions, view: EditorView) {
    let (other, primary) = match view.suggestions {
        Some(_) => (
            actions.button(Command::Back).label("Cancel"),
            actions.button(Command::TakeSuggestion).label("Take it").enabled(view.previewed().is_some()),
        ),
        None => (actions.button(Command::Share).label("Share level"), actions.button(Command::Playtest)),
    };
    // The two pairs take each other's place, so a double click would press one button of each.
    let buttons = [other, primary.primary()].map(Button::ignore_double_click);
    if is_window_short(ui) {
        ui.columns(buttons.len(), |columns| {
            for (button, column) in buttons.into_iter().zip(columns) {
                button.key("").show(column);
            }
        });
    } else {
        for button in buttons {
            button.show(ui);
        }
    }
}

/// Shows the panel with nothing in it, so that the rest of the screen does not move while there is no level.
pub fn empty_report_ui(ui: &mut Ui) {
    side_panel_ui(ui, PANEL_SIZES, 0, |_| {}, |_| {});
}

/// Shows `contents` after a gap, in a space that is at least `min_height` high.
fn section_ui(ui: &mut Ui, min_height: f32, contents: impl FnOnce(&mut Ui)) {
    ui.add_space(if is_window_short(ui) { gap::LINE } else { gap::WIDE });
    ui.vertical(|ui| {
        ui.set_min_height(min_height);
        contents(ui);
    });
}

/// Shows par, and under it the difficulty and the number of best routes.
fn par_ui(ui: &mut Ui, actions: &UiActions, view: EditorView) {
    let analysis = view.analysis;
    let par_before = view.suggestions.and_then(|(suggestions, _)| suggestions.before.par);
    let par = view.previewed().map(|previewed| Distance::Exactly(previewed.par)).or(analysis.par_distance());
    let heading = match (&analysis.checked.level, par, par_before) {
        (Err(_), ..) => "Not finished".to_owned(),
        (_, Some(Distance::Exactly(par)), Some(before)) if par != before => format!("Par {before} → {par}"),
        (_, Some(Distance::Exactly(par)), _) => format!("Par {par}"),
        (_, Some(Distance::AtLeast(bound)), _) => format!("Par {bound} or more"),
        (_, Some(Distance::NoRoute), _) => "No route".to_owned(),
        (_, None, _) => "Par …".to_owned(),
    };
    let size =
        if heading.chars().count() <= "Par 10 → 12".chars().count() { text::TITLE } else { text::HEADLINE };
    let heading = heading.bold(size).color(Palette::of(ui.ctx()).accent);
    ui.horizontal(|ui| {
        ui.set_height(height::FULL);
        ui.add(egui::Label::new(heading).truncate());
    });
    ui.add_space(-gap::MEDIUM);

    let summary_ui = |ui: &mut Ui| ui.label(summary(view).dim().size(text::NOTE));
    egui::Sides::new().height(height::SLIM).shrink_left().truncate().show(ui, summary_ui, |ui| {
        let count = analysis.measurements.filter(|_| analysis.par().is_some()).map(|found| found.best_routes);
        if count.is_some_and(|count| count != RouteCount::Few(1)) {
            route_arrows_ui(ui, actions);
        }
    });
}

/// Returns the line under par, such as "Medium · 2 best routes". Once the user has stepped to another best
/// route, it says which that is.
fn summary(EditorView { analysis, tab, .. }: EditorView) -> String {
    let measurements = match (analysis.solution, analysis.par(), analysis.measurements) {
        (_, Some(_), Some(measurements)) => measurements,
        (Some(_), None, _) => return String::new(),
        _ if analysis.checked.level.is_err() => return String::new(),
        _ => return "…".to_owned(),
    };
    let shown = analysis.shown_route().filter(|_| tab == BoardTab::BestRoute);
    let routes = match shown.and_then(|shown| Some((shown.number, shown.listed_count?))) {
        Some((number, listed)) if measurements.best_routes.number() == Some(listed as u64) => {
            format!("route {number} of {listed}")
        }
        Some((number, _)) => format!("route {number}"),
        None => best_routes_in_brief(measurements.best_routes),
    };
    let band =
        measurements.difficulty.map_or(String::new(), |difficulty| format!("{} · ", difficulty.band()));
    capitalised(&(band + &routes))
}

/// Shows the arrows that step through the best routes, from right to left.
fn route_arrows_ui(ui: &mut Ui, actions: &UiActions) {
    ui.spacing_mut().item_spacing.x = gap::LINE;
    for (command, sign) in [(Command::NextRoute, "→"), (Command::PreviousRoute, "←")] {
        let button = actions.button(command).label(sign).key("").accessible_label(command.label().to_owned());
        button
            .width(ARROW_BUTTON_WIDTH)
            .height(height::SLIM)
            .show(ui)
            .on_hover_text(actions.tooltip(command));
    }
}

/// Shows the first idea of the level (a thing that every best route has to do), or says why there is none.
fn first_idea_ui(ui: &mut Ui, actions: &UiActions, analysis: &DraftAnalysisItem) {
    ui.label("The idea".caption());
    let has_no_par =
        analysis.checked.level.is_err() || analysis.solution.is_some() && analysis.par().is_none();
    let note = match analysis.ideas {
        _ if has_no_par => "A level has an idea only once it has a par.",
        None => "…",
        Some(ideas) if let Some(first) = ideas.first() => return idea_ui(ui, actions, analysis, (0, first)),
        Some(ideas) if ideas.has_given_up => "Finding it would take too long on this level.",
        Some(_) => "No single idea stands out.",
    };
    ui.label(note.dim());
}

/// Shows the idea that has this index, with the link that marks it on the board.
pub fn idea_ui(
    ui: &mut Ui,
    actions: &UiActions,
    analysis: &DraftAnalysisItem,
    (index, idea): (usize, &Idea),
) {
    let Ok(level) = &analysis.checked.level else { return };
    ui.label(idea_sentence(idea, level, CellReference::ByCoordinates).body().size(text::STATUS));
    if link_ui(ui, "Show me").clicked() {
        actions.send(ShowIdea(index));
    }
}

/// Shows a button for each aim of the suggestions. One is disabled if its aim is met, or cannot be.
fn improve_ui(ui: &mut Ui, actions: &UiActions, EditorView { editor, analysis, .. }: EditorView) {
    let is_limited = editor.draft.selection().is_some();
    ui.label(if is_limited { "Improve the selection" } else { "Improve" }.caption());
    let may_have_route = analysis.checked.level.is_ok() && analysis.par_distance() != Some(Distance::NoRoute);
    let route_count = analysis.measurements.map(|measurements| measurements.best_routes);
    let warning = analysis.par().and_then(|par| analysis.checked.intended.warning(par));
    let button_height = if is_window_short(ui) { height::SLIM } else { height::CHOICE };
    for (aim, command) in AIMS {
        let refusal = match aim {
            _ if !may_have_route => Some("The level needs a route first."),
            Aim::OneBestRoute if route_count == Some(RouteCount::Few(1)) => {
                Some("There is only one already.")
            }
            Aim::CloseShortcut if !matches!(warning, Some(IntendedRouteWarning::OverPar(_))) => {
                Some("This is for a level on which another route beats yours.")
            }
            Aim::Harder | Aim::OneBestRoute | Aim::CloseShortcut | Aim::RemoveUnneeded => None,
        };
        let button = actions.button(command).key("").enabled(refusal.is_none()).height(button_height);
        button.show(ui).on_hover_text(refusal.map_or(actions.tooltip(command), str::to_owned));
    }
    keep_route_checkbox_ui(ui, actions, editor);
}
