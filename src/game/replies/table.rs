//! The scores: a row for each level, and a column for each of as many players as fit side by side.

use std::ops::Range;

use bevy_egui::egui::{self, Color32, Ui, vec2};

use super::state::{RepliesState, ScoreSelection, ShowPlayersFrom};
use crate::game::input::UiActions;
use crate::game::ui::{Button, Palette, TextStyleExt, focus_margin_ui, gap, height, slider_ui, text};
use crate::puzzle::Cost;
use crate::scoreboard::{ScoreboardRow, ScoredRoute};
use crate::solver::analysis::RouteComparison;
use crate::text::printable;

/// The narrowest and the widest that a column is.
const LEVEL_COLUMN_WIDTHS: [f32; 2] = [110.0, 260.0];
const PLAYER_COLUMN_WIDTHS: [f32; 2] = [90.0, 130.0];
/// The players' columns grow once the levels' has this much.
const PREFERRED_LEVEL_COLUMN_WIDTH: f32 = 200.0;
const NUMBER_COLUMN_WIDTH: f32 = 36.0;
const ARROW_BUTTON_WIDTH: f32 = 34.0;
const RANGE_LABEL_WIDTH: f32 = 170.0;
const MAX_LEVEL_NAME_CHARS: usize = 60;

pub(super) fn player_colour(player: usize, palette: &Palette) -> Color32 {
    palette.reply_routes[player % palette.reply_routes.len()]
}

/// Shows the table, and returns the indices of the players that it has room for.
pub(super) fn table_ui(ui: &mut Ui, menu: &UiActions, sheet: &RepliesState) -> Range<usize> {
    let board = &sheet.scoreboard;
    let room = ui.available_width() - 2.0 * (NUMBER_COLUMN_WIDTH + gap::SMALL) - gap::SECTION;
    let fitting =
        ((room - LEVEL_COLUMN_WIDTHS[0]) / (PLAYER_COLUMN_WIDTHS[0] + gap::SMALL)).max(1.0) as usize;
    let first = sheet.first_player.min(board.players.len().saturating_sub(fitting));
    let players = first..board.players.len().min(first + fitting);
    let columns = players.len().max(1) as f32;
    let player = ((room - PREFERRED_LEVEL_COLUMN_WIDTH) / columns - gap::SMALL)
        .clamp(PLAYER_COLUMN_WIDTHS[0], PLAYER_COLUMN_WIDTHS[1]);
    let widths = ColumnWidths {
        level: (room - columns * (player + gap::SMALL)).clamp(LEVEL_COLUMN_WIDTHS[0], LEVEL_COLUMN_WIDTHS[1]),
        player,
    };

    ui.label(SYMBOLS_EXPLANATION.dim().size(text::NOTE));
    ui.spacing_mut().item_spacing = vec2(gap::SMALL, gap::SNUG);
    if players.len() < board.players.len() {
        player_range_ui(ui, menu, &players, board.players.len());
    }
    ui.horizontal(|ui| {
        ui.add_space(gap::SMALL);
        for (width, heading) in
            [(widths.level, "Level"), (NUMBER_COLUMN_WIDTH, "Par"), (NUMBER_COLUMN_WIDTH, "You")]
        {
            table_cell_ui(ui, width, heading.caption());
        }
        for player in &board.players[players.clone()] {
            table_cell_ui(ui, widths.player, player.name.as_str().bold(text::DETAIL));
        }
    });
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        focus_margin_ui(ui, |ui| {
            for (place, row) in board.rows.iter().enumerate() {
                ui.horizontal(|ui| row_ui(ui, menu, sheet.selection, place, row, widths, players.clone()));
            }
        });
        let left_out = board.players[players.clone()].iter().flat_map(|player| &player.left_out_notes);
        for remark in sheet.errors.iter().chain(left_out) {
            ui.label(remark.as_str().body().size(text::NOTE).color(Palette::of(ui.ctx()).accent));
        }
    });
    players
}

/// Says which of the `count` players are `shown`, with the controls that go to the others.
fn player_range_ui(ui: &mut Ui, menu: &UiActions, shown: &Range<usize>, count: usize) {
    let last_start = count - shown.len();
    ui.horizontal(|ui| {
        let label = format!("Players {} to {} of {count}", shown.start + 1, shown.end);
        table_cell_ui(ui, RANGE_LABEL_WIDTH, label.bold(text::NOTE));
        let earlier = ("←", "Earlier players", shown.start.saturating_sub(shown.len()));
        for (arrow, meaning, start) in [earlier, ("→", "Later players", shown.end.min(last_start))] {
            let button =
                Button::new(arrow).accessible_label(meaning.to_owned()).enabled(start != shown.start);
            button
                .width(ARROW_BUTTON_WIDTH)
                .height(height::LINK)
                .on_click(|| menu.send(ShowPlayersFrom(start)))
                .show(ui);
        }
        let mut start = shown.start as f64;
        if slider_ui(ui, &mut start, last_start as f64, shown.len() as f64) {
            menu.send(ShowPlayersFrom(start.round() as usize));
        }
    });
}

#[derive(Clone, Copy)]
struct ColumnWidths {
    level: f32,
    player: f32,
}

const SYMBOLS_EXPLANATION: &str = "“You” is your intended route. ★ beats it, and ◆ avoids it. ✓ is without help, by the \
    player’s own word. Every score is from replaying the route. Choose one to see that route alone.";

fn table_cell_ui(ui: &mut Ui, width: f32, words: egui::RichText) {
    ui.add_sized([width, height::LINK], egui::Label::new(words).truncate());
}

fn row_ui(
    ui: &mut Ui,
    menu: &UiActions,
    chosen: ScoreSelection,
    place: usize,
    row: &ScoreboardRow,
    widths: ColumnWidths,
    players: Range<usize>,
) {
    let name = printable(&row.level.blueprint().name, MAX_LEVEL_NAME_CHARS);
    let button = |label: String, player| {
        let choice = ScoreSelection { row: place, player };
        Button::new(label)
            .selected(chosen == choice)
            .height(height::COMPACT)
            .on_click(move || menu.send(choice))
    };
    let level = button(format!("{}. {name}", place + 1), None).selected(chosen.row == place).left_aligned();
    if chosen.row == place { level.default_focus() } else { level }.width(widths.level).show(ui);
    let or_dash =
        |cost: Option<Cost>| cost.map_or("–".to_owned(), |cost| cost.to_string()).bold(text::DETAIL);
    table_cell_ui(ui, NUMBER_COLUMN_WIDTH, or_dash(row.par));
    table_cell_ui(
        ui,
        NUMBER_COLUMN_WIDTH,
        or_dash(row.intended_route.as_deref().map(crate::puzzle::total_cost)),
    );
    for (player, finish) in row.best_routes.iter().enumerate().take(players.end).skip(players.start) {
        match finish {
            Some(finish) => {
                _ = button(score_text(finish, row.par), Some(player)).width(widths.player).show(ui)
            }
            None => table_cell_ui(ui, widths.player, "–".dim()),
        }
    }
}

fn score_text(finish: &ScoredRoute, par: Option<Cost>) -> String {
    let mark = match finish.standing {
        Some(RouteComparison::Beats) => "★ ",
        Some(RouteComparison::Avoids) => "◆ ",
        Some(RouteComparison::Follows) | None => "",
    };
    let over = par
        .filter(|&par| finish.score > par)
        .map_or(String::new(), |par| format!(" (+{})", finish.score - par));
    format!("{mark}{}{over}{}", finish.score, if finish.is_unaided { " ✓" } else { "" })
}
