//! The checks in the right panel: one line for each thing about the level that is right or wrong.

use bevy_egui::egui::{self, Ui};

use super::EditorView;
use crate::game::editor::analysis::{BoardTab, DraftAnalysisItem, IdlePlace};
use crate::game::input::{Command, UiActions};
use crate::game::ui::{Palette, TextStyleExt, gap, link_ui, text};
use crate::puzzle::{Cost, Level, total_cost};
use crate::solver::Distance;
use crate::solver::analysis::{IntendedRouteStatus, RouteDeparture};
use crate::text::{count_with_noun, to_sentence};
use crate::wording::{par_is_unknown, why_no_route, why_route_is_broken};

/// The width of the sign before a check, in points.
const SIGN_WIDTH: f32 = 14.0;

/// One line of the checks.
enum Check {
    Passed(String),
    Failed(String),
    /// Something that has not been checked, or that is neither right nor wrong.
    Note(String),
}

/// Shows the checks. The check of the intended route (the designer's own solution) has a link to that route.
pub fn checks_ui(ui: &mut Ui, actions: &UiActions, EditorView { analysis, tab, .. }: EditorView) {
    ui.label("Checks".caption());
    let level = match &analysis.checked.level {
        Ok(level) => level,
        Err(reason) => return check_ui(ui, &Check::Failed(reason.clone())),
    };
    let Some(solution) = analysis.solution else { return check_ui(ui, &Check::Note("…".into())) };
    let par = solution.table.par();
    for check in
        [par_check(analysis, par), intended_route_check(&analysis.checked.intended, par)].iter().flatten()
    {
        check_ui(ui, check);
    }
    if !matches!(analysis.checked.intended, IntendedRouteStatus::None) {
        let (label, command) = match tab {
            BoardTab::IntendedRoute => ("Show a best route", Command::ShowRoute),
            _ => ("Show my route", Command::ShowIntended),
        };
        after_sign_ui(ui, egui::RichText::default(), |ui| {
            if link_ui(ui, label).clicked() {
                actions.send(command);
            }
        });
    }
    let Distance::Exactly(par) = par else { return };
    let departure = departure_note(analysis, par).filter(|_| tab == BoardTab::BestRoute);
    for check in departure.into_iter().chain(needed_checks(level, analysis)) {
        check_ui(ui, &check);
    }
}

/// Returns why the level has no par, or `None` if it has one.
fn par_check(analysis: &DraftAnalysisItem, par: Distance) -> Option<Check> {
    let reason = match par {
        Distance::Exactly(_) => return None,
        Distance::AtLeast(bound) => par_is_unknown(bound),
        Distance::NoRoute => {
            let cells = analysis.measurements.and_then(|measurements| measurements.cells.as_ref());
            cells.and_then(|cells| cells.unreachable.as_ref()).map_or("no route wins".into(), why_no_route)
        }
    };
    Some(Check::Failed(to_sentence(&reason)))
}

/// Returns the check of the intended route, or `None` if nothing can be said without par.
fn intended_route_check(intended: &IntendedRouteStatus, par: Distance) -> Option<Check> {
    Some(match (intended, par.exact()) {
        (IntendedRouteStatus::Broken(_, reason), _) => {
            Check::Failed(format!("Your route no longer works. {}", why_route_is_broken(reason)))
        }
        (_, None) => return None,
        (IntendedRouteStatus::None, _) => Check::Note("Playtest and win to record your own route".into()),
        (IntendedRouteStatus::Wins(moves), Some(par)) => match total_cost(moves) {
            cost if cost == par => Check::Passed("Your route is a best one".into()),
            cost => Check::Failed(format!("A shortcut beats your route: {par} against {cost}")),
        },
    })
}

/// Says where the best route on the board leaves the intended route. That matters only if it is a shortcut,
/// or if the user is stepping through the best routes.
fn departure_note(analysis: &DraftAnalysisItem, par: Cost) -> Option<Check> {
    let shown = analysis.shown_route()?;
    let is_of_interest = shown.listed_count.is_some() || analysis.checked.intended.warning(par).is_some();
    let RouteDeparture { move_number, from, .. } = shown.departure.filter(|_| is_of_interest)?;
    Some(Check::Note(format!("The route shown leaves yours at move {move_number}, from {from}")))
}

/// Returns the checks that the companions, the fences and the tiles of `level` all make a difference to par.
fn needed_checks(level: &Level, analysis: &DraftAnalysisItem) -> Vec<Check> {
    let idle = match (analysis.idle, analysis.idle_finished) {
        (None, _) => return vec![Check::Note("Choose “Not needed” to check the rest".into())],
        (_, None) => return vec![Check::Note("…".into())],
        (_, Some(search)) if search.is_too_slow => {
            return vec![Check::Note("Too large to check the rest".into())];
        }
        (Some(idle), Some(_)) => idle,
    };
    let companions = &level.blueprint().companions;
    let (mut idle_companions, mut idle_fences, mut idle_tiles) = (0, 0, 0);
    for place in idle.keys() {
        match place {
            IdlePlace::Cell(cell) if companions.contains(cell) => idle_companions += 1,
            IdlePlace::Cell(_) => idle_tiles += 1,
            IdlePlace::Fence(_) => idle_fences += 1,
        }
    }
    let mut checks = Vec::new();
    for (count, noun) in [(idle_companions, "companion"), (idle_fences, "fence"), (idle_tiles, "tile")] {
        let verb = if count == 1 { "is" } else { "are" };
        checks.extend(
            (count > 0).then(|| Check::Failed(format!("{} {verb} not needed", count_with_noun(count, noun)))),
        );
    }
    let passed = match (companions.len(), idle_companions) {
        (1, 0) => "The companion is needed".to_owned(),
        (2, 0) => "Both companions are needed".to_owned(),
        (count @ 3.., 0) => format!("All {count} companions are needed"),
        _ if checks.is_empty() => "No tile or fence is wasted".to_owned(),
        _ => return checks,
    };
    checks.insert(0, Check::Passed(passed));
    checks
}

fn check_ui(ui: &mut Ui, check: &Check) {
    let palette = Palette::of(ui.ctx());
    let (sign, colour, words) = match check {
        Check::Passed(words) => ("✓", palette.success, words.body()),
        Check::Failed(words) => ("!", palette.accent, words.body()),
        Check::Note(words) => ("–", palette.dim_text, words.dim()),
    };
    let words = egui::Label::new(words.size(text::STATUS)).wrap();
    after_sign_ui(ui, sign.bold(text::STATUS).color(colour), |ui| _ = ui.add(words));
}

/// Shows `sign` in a narrow column, and `contents` beside it.
fn after_sign_ui(ui: &mut Ui, sign: egui::RichText, contents: impl FnOnce(&mut Ui)) {
    ui.with_layout(egui::Layout::left_to_right(egui::Align::Min), |ui| {
        ui.spacing_mut().item_spacing.x = gap::SMALL;
        ui.add_sized([SIGN_WIDTH, text::STATUS], egui::Label::new(sign));
        contents(ui);
    });
}
