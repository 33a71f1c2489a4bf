//! Draws the replies screen: the table of scores on the left, and on the right the selected level with the
//! players' routes and a legend.
//!
//! A reply is a code that a player sends to a designer, with the player's best route for each level. The
//! intended route is the solution that the designer recorded.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Rect, Ui, UiBuilder, vec2};

use super::state::{RemovePlayerReplies, RepliesState};
use super::table::table_ui;
use crate::game::board::{BoardOverlay, BoardPainter, RouteStyle};
use crate::game::input::{Command, Gui, UiActions};
use crate::game::nav::Screen;
use crate::game::ui::{Button, Palette, TextStyleExt, UiLayer, gap, height, page_ui, panel_frame, text};
use crate::puzzle::Move;
use crate::scoreboard::{ScoreboardRow, ScoredRoute};
use crate::solver::analysis::RouteComparison;
use crate::text::{count_with_noun, printable};

/// The fraction of the screen's width that the table takes.
const TABLE_WIDTH_FRACTION: f32 = 0.56;
/// The most characters that are shown of the name of the pack or level.
const MAX_TITLE_CHARS: usize = 60;
/// The most characters of a player's name in the legend. A longer name would leave no room for the score.
const MAX_LEGEND_NAME_CHARS: usize = 16;
/// The height of one line of the legend, in egui points.
const LEGEND_LINE_HEIGHT: f32 = 22.0;
/// The most lines that the legend shows at once. It scrolls if it has more.
const MAX_LEGEND_LINES: usize = 6;
/// The length of the sample of a route's line in the legend, in egui points.
const LINE_SAMPLE_WIDTH: f32 = 26.0;
/// The width within which all the routes lie side by side, in cells.
const ROUTE_SPREAD_CELLS: f32 = 0.56;
/// The greatest distance between two neighbouring routes, in cells.
const MAX_ROUTE_SPACING_CELLS: f32 = 0.16;
/// The text above a table that has no players.
const NO_REPLIES_TEXT: &str =
    "No replies yet. When a friend has played, “Reply” in their library copies a code. Paste it here.";

pub(super) fn plugin(app: &mut App) {
    let system = replies_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Replies));
    app.add_systems(EguiPrimaryContextPass, system);
}

fn replies_screen_ui(mut gui: Gui, mut boards: BoardPainter, board: Single<(Entity, &RepliesState)>) {
    let (board, state) = *board;
    let title = format!("Replies to {}", printable(&state.title, MAX_TITLE_CHARS));
    let subtitle = count_with_noun(state.scoreboard.players.len(), "player");
    gui.screen(|ui, actions| {
        page_ui(ui, actions.button(Command::Back), &title, &subtitle, |ui| {
            let (left, right) =
                ui.available_rect_before_wrap().split_left_right_at_fraction(TABLE_WIDTH_FRACTION);
            let shown_players = scores_ui(ui, actions, state, left);
            let Some(row) = state.selected_row() else { return };
            let routes = routes_to_draw(state, row, shown_players, Palette::of(ui.ctx()));
            let right = right.with_min_x(right.left() + gap::SECTION);
            let legend_top = right.bottom() - routes.len().min(MAX_LEGEND_LINES) as f32 * LEGEND_LINE_HEIGHT;
            if let Some(overlay) = boards.board_ui(board, ui, right.with_max_y(legend_top - gap::MEDIUM)) {
                paint_routes(&overlay, &routes, state.selection.player.is_some());
            }
            let legend = UiBuilder::new().id_salt("legend").max_rect(right.with_min_y(legend_top));
            legend_ui(&mut ui.new_child(legend), &routes);
        });
    });
}

/// Fills `area` with the table and the buttons under it. Returns the indices of the players that the table
/// shows.
fn scores_ui(ui: &mut Ui, actions: &UiActions, state: &RepliesState, area: Rect) -> Range<usize> {
    let buttons_area = area.with_min_y(area.bottom() - height::COMPACT);
    let table = UiBuilder::new().id_salt("table").max_rect(area.with_max_y(buttons_area.top() - gap::MEDIUM));
    let shown_players = panel_frame(ui).show(&mut ui.new_child(table), |ui| {
        if state.scoreboard.players.is_empty() {
            ui.label(NO_REPLIES_TEXT.body());
        }
        table_ui(ui, actions, state)
    });
    ui.new_child(UiBuilder::new().id_salt("buttons").max_rect(buttons_area)).columns(2, |columns| {
        let paste_button = actions.button(Command::PlayPasted).label("Paste a reply");
        paste_button.height(height::COMPACT).show(&mut columns[0]);
        let Some(player) = state.selection.player else { return };
        let button = Button::new(format!("Remove {}’s replies", state.scoreboard.players[player].name));
        let button = button.height(height::COMPACT).on_click(|| actions.send(RemovePlayerReplies(player)));
        button.show(&mut columns[1]);
    });
    shown_players.inner
}

/// A route that is drawn on the board and listed in the legend.
struct DrawnRoute<'a> {
    moves: &'a [Move],
    style: RouteStyle,
    /// Its text in the legend.
    label: String,
    /// The player's name and result. It is `None` for the designer's intended route.
    player: Option<(&'a str, &'a ScoredRoute)>,
}

/// Returns the intended route, followed by the route of the selected player or else of all `shown_players`.
fn routes_to_draw<'a>(
    state: &'a RepliesState,
    row: &'a ScoreboardRow,
    shown_players: Range<usize>,
    palette: &Palette,
) -> Vec<DrawnRoute<'a>> {
    let mut routes = Vec::new();
    if let Some(moves) = &row.intended_route {
        let style = RouteStyle::player(palette).coloured(palette.player);
        routes.push(DrawnRoute { moves, style, label: "Your intended route".to_owned(), player: None });
    }
    for index in state.selection.player.map_or(shown_players, |selected| selected..selected + 1) {
        let Some(Some(route)) = row.best_routes.get(index) else { continue };
        let name = &state.scoreboard.players[index].name;
        let colour = palette.reply_routes[index % palette.reply_routes.len()];
        let style = RouteStyle::player(palette).coloured(colour);
        let label = legend_text(&printable(name, MAX_LEGEND_NAME_CHARS), route);
        routes.push(DrawnRoute { moves: &route.moves, style, label, player: Some((name, route)) });
    }
    routes
}

/// Returns a player's line in the legend: the name, the score, and how the route compares with the intended
/// one.
fn legend_text(name: &str, route: &ScoredRoute) -> String {
    use RouteComparison::{Avoids, Beats, Follows};
    let score = route.score;
    match (route.comparison, route.departure.map(|departure| departure.move_number)) {
        (Some(Beats), Some(number)) => format!("{name}: {score} ★ beats yours at move {number}"),
        (Some(Beats), None) => format!("{name}: {score} ★ beats yours"),
        (Some(Avoids), Some(number)) => format!("{name}: {score} ◆ avoids yours at move {number}"),
        (Some(Avoids), None) => format!("{name}: {score} ◆ avoids yours"),
        (Some(Follows), Some(_)) => format!("{name}: {score}, your way with a detour"),
        (Some(Follows), None) => format!("{name}: {score}, your way"),
        (None, _) => format!("{name}: {score}"),
    }
}

/// Draws the routes side by side.
///
/// If one player is selected, that player's moves are numbered, and the cell where they leave the intended
/// route is marked. Otherwise each player's route carries the first letter of the player's name.
fn paint_routes(overlay: &BoardOverlay, routes: &[DrawnRoute], is_player_selected: bool) {
    let count = routes.len() as f32;
    let spacing = (ROUTE_SPREAD_CELLS / count).min(MAX_ROUTE_SPACING_CELLS);
    let style = |index: usize| routes[index].style.shifted((index as f32 - (count - 1.0) / 2.0) * spacing);
    for (index, route) in routes.iter().enumerate() {
        let is_numbered = is_player_selected && route.player.is_some();
        overlay.paint_route(route.moves, style(index).numbered_if(is_numbered));
    }
    // The marks come last, so that no route covers them.
    for (index, route) in routes.iter().enumerate() {
        let Some((name, scored)) = route.player else { continue };
        if !is_player_selected {
            let initial: String = name.chars().take(1).collect();
            // Each letter is further along its route than the one before, to keep them apart.
            let fraction_along = (index + 1) as f32 / (count + 1.0);
            overlay.paint_route_letter(route.moves, style(index), &initial, fraction_along);
        } else if let Some(departure) = scored.departure {
            overlay.paint_cell_border(departure.from, overlay.palette.magic);
        }
    }
}

/// Shows a sample of each route's line, with its label beside it.
fn legend_ui(ui: &mut Ui, routes: &[DrawnRoute]) {
    egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for route in routes {
            ui.horizontal(|ui| {
                let (sample, _) =
                    ui.allocate_exact_size(vec2(LINE_SAMPLE_WIDTH, LEGEND_LINE_HEIGHT), egui::Sense::hover());
                route.style.paint_sample(ui.painter(), [sample.left_center(), sample.right_center()]);
                ui.add(egui::Label::new(route.label.as_str().body().size(text::DETAIL)).truncate());
            });
        }
    });
}
