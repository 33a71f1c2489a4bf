//! The table of scores on the replies screen. It has a row for each level and a column for each player.
//!
//! If the players do not all fit, it shows a range of them, and controls that move the range. All widths are
//! in egui points.

use std::ops::Range;

use bevy_egui::egui::{self, Ui, vec2};

use super::state::{RepliesState, ScoreSelection, ShowPlayersFrom};
use crate::game::input::UiActions;
use crate::game::ui::{Button, Palette, TextStyleExt, focus_margin_ui, gap, height, slider_ui, text};
use crate::puzzle::{Cost, total_cost};
use crate::scoreboard::ScoredRoute;
use crate::solver::Distance;
use crate::solver::analysis::RouteComparison;
use crate::text::printable;

/// The least and the greatest width of the column of level names.
const LEVEL_COLUMN_WIDTHS: [f32; 2] = [110.0, 260.0];
/// The least and the greatest width of a player's column.
const PLAYER_COLUMN_WIDTHS: [f32; 2] = [90.0, 130.0];
/// The width that the column of level names must reach before the players' columns grow.
const PREFERRED_LEVEL_COLUMN_WIDTH: f32 = 200.0;
/// The width of the columns for par and for the cost of the intended route (the designer's own solution).
const NUMBER_COLUMN_WIDTH: f32 = 36.0;
/// The width of the label that says which players are shown.
const RANGE_LABEL_WIDTH: f32 = 170.0;
/// The most characters that are shown of a level's name.
const MAX_LEVEL_NAME_CHARS: usize = 60;
/// The note above the table.
const SYMBOLS_EXPLANATION: &str = "“You” is your intended route. ★ beats it, and ◆ avoids it. ✓ is without \
    help, by the player’s own word. Every score is from replaying the route. Choose one to see that route.";

/// Which players have a column, and how wide the columns are.
struct Columns {
    /// The indices of the players that are shown.
    players: Range<usize>,
    level_width: f32,
    player_width: f32,
}

impl Columns {
    /// Fits as many players as possible, and at least one, into a table of `table_width`.
    fn new(state: &RepliesState, table_width: f32) -> Self {
        let ([min_level, max_level], [min_player, max_player]) = (LEVEL_COLUMN_WIDTHS, PLAYER_COLUMN_WIDTHS);
        // The level names and the players share what the two columns of numbers leave.
        let width = table_width - 2.0 * (NUMBER_COLUMN_WIDTH + gap::SMALL) - gap::SECTION;
        let max_shown = ((width - min_level) / (min_player + gap::SMALL)).max(1.0) as usize;
        let player_count = state.scoreboard.players.len();
        let first = state.first_player.min(player_count.saturating_sub(max_shown));
        let players = first..player_count.min(first + max_shown);
        let shown = players.len().max(1) as f32;
        let player_width =
            ((width - PREFERRED_LEVEL_COLUMN_WIDTH) / shown - gap::SMALL).clamp(min_player, max_player);
        let level_width = (width - shown * (player_width + gap::SMALL)).clamp(min_level, max_level);
        Self { players, level_width, player_width }
    }
}

/// Shows the table.
pub(super) fn table_ui(ui: &mut Ui, actions: &UiActions, state: &RepliesState) {
    let columns = Columns::new(state, ui.available_width());
    let shown_players = &state.scoreboard.players[columns.players.clone()];
    ui.label(SYMBOLS_EXPLANATION.dim().size(text::NOTE));
    ui.spacing_mut().item_spacing = vec2(gap::SMALL, gap::NARROW);
    if shown_players.len() < state.scoreboard.players.len() {
        player_range_ui(ui, actions, &columns.players, state.scoreboard.players.len());
    }
    ui.horizontal(|ui| {
        ui.add_space(gap::SMALL);
        table_cell_ui(ui, columns.level_width, "Level".caption());
        table_cell_ui(ui, NUMBER_COLUMN_WIDTH, "Par".caption());
        table_cell_ui(ui, NUMBER_COLUMN_WIDTH, "You".caption());
        for player in shown_players {
            table_cell_ui(ui, columns.player_width, player.name.as_str().bold(text::DETAIL));
        }
    });
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        focus_margin_ui(ui, |ui| {
            for index in 0..state.scoreboard.rows.len() {
                ui.horizontal(|ui| row_ui(ui, actions, state, index, &columns));
            }
        });
        let left_out_notes = shown_players.iter().flat_map(|player| &player.left_out_notes);
        for note in state.errors.iter().chain(left_out_notes) {
            ui.label(note.as_str().body().size(text::NOTE).color(Palette::of(ui.ctx()).accent));
        }
    });
}

/// Says which of the `count` players are `shown`, and shows the arrows and the slider that go to the others.
fn player_range_ui(ui: &mut Ui, actions: &UiActions, shown: &Range<usize>, count: usize) {
    let last_start = count - shown.len();
    ui.horizontal(|ui| {
        let label = format!("Players {} to {} of {count}", shown.start + 1, shown.end);
        table_cell_ui(ui, RANGE_LABEL_WIDTH, label.bold(text::NOTE));
        let earlier = ("←", "Earlier players", shown.start.saturating_sub(shown.len()));
        let later = ("→", "Later players", shown.end.min(last_start));
        for (arrow, name, start) in [earlier, later] {
            let button = Button::new(arrow).accessible_label(name.to_owned()).enabled(start != shown.start);
            let button = button.width(34.0).height(height::LINK);
            button.on_click(|| actions.send(ShowPlayersFrom(start))).show(ui);
        }
        let mut start = shown.start as f64;
        if slider_ui(ui, &mut start, last_start as f64, shown.len() as f64) {
            actions.send(ShowPlayersFrom(start.round() as usize));
        }
    });
}

/// Shows a text in a box of the given width, cut short if it is too long.
fn table_cell_ui(ui: &mut Ui, width: f32, text: egui::RichText) {
    ui.add_sized([width, height::LINK], egui::Label::new(text).truncate());
}

/// Shows the row with this index. The level's name and each score are buttons that select them.
fn row_ui(ui: &mut Ui, actions: &UiActions, state: &RepliesState, index: usize, columns: &Columns) {
    let row = &state.scoreboard.rows[index];
    let button = |label: String, player| {
        let selection = ScoreSelection { row: index, player };
        let button = Button::new(label).selected(state.selection == selection).height(height::COMPACT);
        button.on_click(move || actions.send(selection))
    };
    let name = printable(&row.level.blueprint().name, MAX_LEVEL_NAME_CHARS);
    let mut level_button = button(format!("{}. {name}", index + 1), None).left_aligned();
    if state.selection.row == index {
        level_button = level_button.selected(true).default_focus();
    }
    level_button.width(columns.level_width).show(ui);
    let intended = row.intended_route.as_deref().map(total_cost).map_or(Distance::NoRoute, Distance::Exactly);
    for cost in [row.par, intended] {
        let number = match cost {
            Distance::Exactly(cost) => cost.to_string(),
            Distance::AtLeast(bound) => format!("{bound}+"),
            Distance::NoRoute => "–".to_owned(),
        };
        table_cell_ui(ui, NUMBER_COLUMN_WIDTH, number.bold(text::DETAIL));
    }
    for player in columns.players.clone() {
        if let Some(route) = &row.best_routes[player] {
            button(score_text(route, row.par.exact()), Some(player)).width(columns.player_width).show(ui);
        } else {
            table_cell_ui(ui, columns.player_width, "–".dim());
        }
    }
}

/// Returns a score with its symbols and its distance from par, such as "◆ 7 (+2) ✓". The symbols are
/// explained in [`SYMBOLS_EXPLANATION`].
fn score_text(route: &ScoredRoute, par: Option<Cost>) -> String {
    let symbol = match route.comparison {
        Some(RouteComparison::Beats) => "★ ",
        Some(RouteComparison::Avoids) => "◆ ",
        Some(RouteComparison::Follows) | None => "",
    };
    let tick = if route.is_unaided { " ✓" } else { "" };
    match par {
        Some(par) if route.score > par => format!("{symbol}{} (+{}){tick}", route.score, route.score - par),
        _ => format!("{symbol}{}{tick}", route.score),
    }
}
