//! The tabs above the board, and the strip under it. The strip has the route player, or a note that explains
//! what the board shows.

use bevy_egui::egui::{self, Align2, Rect, Ui, UiBuilder, vec2};

use super::EditorView;
use crate::game::editor::analysis::{BoardTab, DraftAnalysisItem, PlaytestFromHere};
use crate::game::input::UiActions;
use crate::game::route_player::route_strip_ui;
use crate::game::ui::{Palette, TextStyleExt, for_window_width, gap, height, radius, text};
use crate::solver::Distance;

/// The greatest width of the row of tabs, in points.
const MAX_TABS_WIDTH: f32 = 540.0;

const TOO_SLOW: &str = "This would take too long on a level of this size.";
const WORKING: &str = "Working it out…";

/// Draws the tabs at the top of `area`, and returns the rest of `area`.
pub fn tabs_ui(ui: &mut Ui, actions: &UiActions, chosen: BoardTab, area: Rect) -> Rect {
    let tab_height = for_window_width(ui, [height::SLIM, height::CHOICE]);
    let size = vec2(area.width().min(MAX_TABS_WIDTH), tab_height + 2.0 * gap::SMALL);
    let row = Align2::CENTER_TOP.align_size_within_rect(size, area);
    ui.painter().rect_filled(row, radius::PANEL, Palette::of(ui.ctx()).panel);
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("tabs").max_rect(row.shrink(gap::SMALL)));
    ui.spacing_mut().item_spacing.x = gap::SMALL;
    ui.columns(BoardTab::COMMANDS.len(), |columns| {
        for (command, ui) in BoardTab::COMMANDS.into_iter().zip(columns) {
            let tab =
                actions.button(command).key("").selected(command == chosen.command()).height(tab_height);
            tab.show(ui).on_hover_text(actions.tooltip(command));
        }
    });
    area.with_min_y(row.bottom() + gap::SMALL)
}

/// Fills `strip` with the route player if the board has one, and otherwise with a note.
pub fn strip_ui(ui: &mut Ui, actions: &UiActions, view: EditorView, strip: Rect) {
    let note = match view.analysis.route_player {
        _ if view.editor.floating_paste.is_some() => "Click to put it down. Esc takes it back.",
        Some(player) => {
            let button = player.play_from_here_button(|| actions.send(PlaytestFromHere));
            // A playtest is always of the draft, and a preview shows another level.
            let button = if view.previewed().is_some() { button.enabled(false) } else { button };
            return route_strip_ui(ui, actions, strip, player, button);
        }
        None => note_for_tab(view.tab, view.analysis),
    };
    ui.painter().rect_filled(strip, radius::PANEL, Palette::of(ui.ctx()).panel);
    let inner = strip.shrink2(vec2(gap::COLUMN, 0.0));
    let layout = egui::Layout::centered_and_justified(egui::Direction::TopDown);
    let builder = UiBuilder::new().id_salt("note").max_rect(inner).layout(layout);
    ui.new_child(builder).label(note.body().size(text::NOTE));
}

/// Returns what the marks of `tab` mean, or why there are none.
fn note_for_tab(tab: BoardTab, analysis: &DraftAnalysisItem) -> &'static str {
    let (Ok(level), par) = (&analysis.checked.level, analysis.solution.map(|solved| solved.table.par()))
    else {
        return "There is nothing to show until the level is finished.";
    };
    let cells = analysis.measurements.map(|measurements| measurements.cells.as_ref());
    match (tab, par, cells) {
        (_, None, _) => WORKING,
        (BoardTab::WhatIf, ..) => match analysis.what_if_finished {
            Some(search) if search.is_too_slow => TOO_SLOW,
            Some(_) if analysis.what_if.is_some_and(|changes| changes.is_empty()) => {
                "No single wall, added or removed, changes par."
            }
            Some(_) if analysis.par().is_none() => {
                "A number on a cell is the par that the level gets if you add or remove a wall there."
            }
            _ => {
                "A number on a cell is the change in par if you add or remove a wall there. × means no route."
            }
        },
        (_, Some(Distance::AtLeast(_)), _) => "There is nothing to show, because par is not known.",
        (BoardTab::BestRoute | BoardTab::IntendedRoute, Some(Distance::NoRoute), Some(Some(_))) => {
            "No route. The hero can reach the green cells, and nothing that has a red border."
        }
        (_, Some(Distance::NoRoute), _) => "There is nothing to show, because the level has no route.",
        (BoardTab::IntendedRoute, ..) if !level.blueprint().intended.is_empty() => {
            "Your route cannot make its first move."
        }
        (BoardTab::BestRoute | BoardTab::IntendedRoute, ..) => "The hero starts on the goal.",
        (BoardTab::NotNeeded, ..) => match (analysis.idle_finished, analysis.idle) {
            (Some(search), _) if search.is_too_slow => TOO_SLOW,
            (_, Some(idle)) if !idle.is_empty() => {
                "You can remove any one thing that has a cross, and par stays the same. Walls are not tested."
            }
            (Some(_), _) => "Everything is needed. Walls are not tested.",
            (None, _) => WORKING,
        },
        (BoardTab::MovesLeft | BoardTab::DeadEnds, _, None) => WORKING,
        (BoardTab::MovesLeft | BoardTab::DeadEnds, _, Some(None)) => TOO_SLOW,
        (BoardTab::MovesLeft, ..) => {
            "A number on a cell is the moves that are left when the hero stops there."
        }
        (BoardTab::DeadEnds, _, Some(Some(cells))) if cells.has_dead_ends() => {
            "The hero can get stuck on a cell with a cross, with no way left to win."
        }
        (BoardTab::DeadEnds, ..) => "No dead ends",
    }
}
