//! Draws the replies screen: the table of scores on the left, and on the right the selected level with the
//! selected route.
//!
//! A reply is a code that a player sends to a designer, with the player's best route for each level. The
//! intended route is the solution that the designer recorded.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Rect, Ui, UiBuilder};

use super::state::{PlayFromHere, RemovePlayerReplies, RepliesState};
use super::table::table_ui;
use crate::game::board::BoardPainter;
use crate::game::input::{Command, Gui, UiActions};
use crate::game::nav::Screen;
use crate::game::route_player::{RoutePlayer, route_strip_ui, split_off_strip};
use crate::game::ui::{Button, TextStyleExt, UiLayer, gap, height, page_ui, panel_frame, text};
use crate::solver::analysis::RouteComparison;
use crate::text::{count_with_noun, printable};

/// The fraction of the screen's width that the table takes.
const TABLE_WIDTH_FRACTION: f32 = 0.56;
/// The most characters that are shown of the name of the pack or level.
const MAX_TITLE_CHARS: usize = 60;
/// The most characters of a player's name above the board. A longer name would leave no room for the score.
const MAX_CAPTION_NAME_CHARS: usize = 16;
/// The height of the line above the board, in egui points.
const CAPTION_HEIGHT: f32 = 28.0;
/// The text above a table that has no players.
const NO_REPLIES_TEXT: &str =
    "No replies yet. When a friend has played, “Reply” in their library copies a code. Paste it here.";

pub(super) fn plugin(app: &mut App) {
    let system = replies_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Replies));
    app.add_systems(EguiPrimaryContextPass, system);
}

fn replies_screen_ui(
    mut gui: Gui,
    mut boards: BoardPainter,
    board: Single<(Entity, &RepliesState, Option<&RoutePlayer>)>,
) {
    let (board, state, player) = *board;
    let title = format!("Replies to {}", printable(&state.title, MAX_TITLE_CHARS));
    let subtitle = count_with_noun(state.scoreboard.players.len(), "player");
    gui.screen(|ui, actions| {
        page_ui(ui, actions.button(Command::Back), &title, &subtitle, |ui| {
            let (left, right) =
                ui.available_rect_before_wrap().split_left_right_at_fraction(TABLE_WIDTH_FRACTION);
            scores_ui(ui, actions, state, left);
            let Some(player) = player else { return };
            let right = right.with_min_x(right.left() + gap::SECTION);
            let (caption_area, rest) = right.split_top_bottom_at_y(right.top() + CAPTION_HEIGHT);
            let caption = egui::Label::new(route_caption(state).bold(text::BODY)).truncate();
            ui.new_child(UiBuilder::new().id_salt("caption").max_rect(caption_area)).add(caption);
            let (board_area, strip) = split_off_strip(rest);
            let button = player.play_from_here_button(|| actions.send(PlayFromHere));
            route_strip_ui(ui, actions, strip, player, button);
            let Some(overlay) = boards.board_ui(board, ui, board_area) else { return };
            if let Some(departure) = state.selected_route().and_then(|route| route.departure) {
                overlay.paint_cell_border(departure.from, overlay.palette.magic);
            }
            player.paint_arrows(&overlay);
            boards.paint_bursts(board, &overlay);
        });
    });
}

/// Fills `area` with the table and the buttons under it.
fn scores_ui(ui: &mut Ui, actions: &UiActions, state: &RepliesState, area: Rect) {
    let buttons_area = area.with_min_y(area.bottom() - height::COMPACT);
    let table = UiBuilder::new().id_salt("table").max_rect(area.with_max_y(buttons_area.top() - gap::MEDIUM));
    panel_frame(ui).show(&mut ui.new_child(table), |ui| {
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
}

/// Returns the line above the board: whose route it shows, the score, and how the route compares with the
/// intended one.
fn route_caption(state: &RepliesState) -> String {
    use RouteComparison::{Avoids, Beats, Follows};
    let Some((player, route)) = state.selection.player.zip(state.selected_route()) else {
        let has_intended_route = state.selected_row().is_some_and(|row| row.intended_route.is_some());
        return if has_intended_route { "Your intended route" } else { "Choose a score to see its route." }
            .to_owned();
    };
    let (name, score) =
        (printable(&state.scoreboard.players[player].name, MAX_CAPTION_NAME_CHARS), route.score);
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
