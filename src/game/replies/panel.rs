//! The screen: the table on the left, and on the right the chosen level with its routes.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Rect, Ui, UiBuilder, vec2};

use super::state::{RemovePlayerReplies, RepliesState};
use super::table::{player_colour, table_ui};
use crate::game::board::{BoardOverlay, BoardPainter, RouteStyle};
use crate::game::input::{Command, Gui, UiActions};
use crate::game::nav::Screen;
use crate::game::ui::{Button, Palette, TextStyleExt, UiLayer, gap, height, page_ui, panel_frame, text};
use crate::scoreboard::{ScoreboardRow, ScoredRoute};
use crate::solver::analysis::RouteComparison;
use crate::text::{count_with_noun, printable};

/// The table takes this part of the width.
const TABLE_WIDTH_FRACTION: f32 = 0.56;
const MAX_TITLE_CHARS: usize = 60;
/// A longer name would leave no room for the score.
const MAX_LEGEND_NAME_CHARS: usize = 16;
const LEGEND_LINE_HEIGHT: f32 = 22.0;
/// The legend scrolls if it has more.
const MAX_LEGEND_LINES: usize = 6;
const LINE_SAMPLE_WIDTH: f32 = 26.0;
/// The routes lie side by side within so much of a cell.
const ROUTE_SPREAD_CELLS: f32 = 0.56;
const MAX_ROUTE_SPACING_CELLS: f32 = 0.16;
const NO_REPLIES_TEXT: &str =
    "No replies yet. When a friend has played, “Reply” in their library copies a code. Paste it here.";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        EguiPrimaryContextPass,
        replies_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Replies)),
    );
}

fn replies_screen_ui(mut gui: Gui, mut boards: BoardPainter, sheet: Single<(Entity, &RepliesState)>) {
    let (board, sheet) = *sheet;
    let title = format!("Replies to {}", printable(&sheet.title, MAX_TITLE_CHARS));
    gui.screen(|ui, menu| {
        page_ui(
            ui,
            menu.button(Command::Back),
            &title,
            &count_with_noun(sheet.scoreboard.players.len(), "player"),
            |ui| {
                let all = ui.available_rect_before_wrap();
                let (left, right) = all.split_left_right_at_fraction(TABLE_WIDTH_FRACTION);
                let players = scores_ui(ui, menu, sheet, left);
                let Some(row) = sheet.selected_row() else { return };
                let lines = routes_to_draw(sheet, row, players, Palette::of(ui.ctx()));
                let right = right.with_min_x(right.left() + gap::SECTION);
                let tall = lines.len().min(MAX_LEGEND_LINES) as f32 * LEGEND_LINE_HEIGHT;
                let (room, foot) = right.split_top_bottom_at_y(right.bottom() - tall - gap::MEDIUM);
                if let Some(overlay) = boards.board_ui(board, ui, room) {
                    paint_routes(&overlay, &lines, sheet.selection.player.is_some());
                }
                legend_ui(
                    &mut ui.new_child(
                        UiBuilder::new()
                            .id_salt("legend")
                            .max_rect(foot.with_min_y(foot.top() + gap::MEDIUM)),
                    ),
                    &lines,
                );
            },
        );
    });
}

/// Returns the indices of the players that the table shows.
fn scores_ui(ui: &mut Ui, menu: &UiActions, sheet: &RepliesState, room: Rect) -> Range<usize> {
    let (above, foot) = room.split_top_bottom_at_y(room.bottom() - height::COMPACT);
    let above = above.with_max_y(above.bottom() - gap::MEDIUM);
    let shown =
        panel_frame(ui).show(&mut ui.new_child(UiBuilder::new().id_salt("table").max_rect(above)), |ui| {
            if sheet.scoreboard.players.is_empty() {
                ui.label(NO_REPLIES_TEXT.body());
            }
            table_ui(ui, menu, sheet)
        });
    ui.new_child(UiBuilder::new().id_salt("foot").max_rect(foot)).columns(2, |columns| {
        menu.button(Command::PlayPasted).label("Paste a reply").height(height::COMPACT).show(&mut columns[0]);
        if let Some(player) = sheet.selection.player {
            let label = format!("Remove {}’s replies", sheet.scoreboard.players[player].name);
            Button::new(label)
                .height(height::COMPACT)
                .on_click(|| menu.send(RemovePlayerReplies(player)))
                .show(&mut columns[1]);
        }
    });
    shown.inner
}

/// A route that is drawn.
struct DrawnRoute<'a> {
    moves: &'a [crate::puzzle::Move],
    style: RouteStyle,
    label: String,
    /// The first letter of the player's name.
    initial: String,
    /// `None` for the intended route.
    finish: Option<&'a ScoredRoute>,
}

fn routes_to_draw<'a>(
    sheet: &RepliesState,
    row: &'a ScoreboardRow,
    players: Range<usize>,
    palette: &Palette,
) -> Vec<DrawnRoute<'a>> {
    let intended = row.intended_route.as_deref().map(|moves| DrawnRoute {
        moves,
        style: RouteStyle::player(palette).coloured(palette.player),
        label: "Your intended route".to_owned(),
        initial: String::new(),
        finish: None,
    });
    let is_shown =
        |player: usize| sheet.selection.player.map_or(players.contains(&player), |chosen| chosen == player);
    let played = row.best_routes.iter().enumerate().filter(|&(player, _)| is_shown(player)).filter_map(
        |(player, finish)| {
            let finish = finish.as_ref()?;
            Some(DrawnRoute {
                moves: &finish.route,
                style: RouteStyle::player(palette).coloured(player_colour(player, palette)),
                label: format!(
                    "{}: {}{}",
                    printable(&sheet.scoreboard.players[player].name, MAX_LEGEND_NAME_CHARS),
                    finish.score,
                    comparison_text(finish)
                ),
                initial: sheet.scoreboard.players[player].name.chars().take(1).collect(),
                finish: Some(finish),
            })
        },
    );
    intended.into_iter().chain(played).collect()
}

fn comparison_text(finish: &ScoredRoute) -> String {
    let at =
        finish.departure.map_or(String::new(), |departure| format!(" at move {}", departure.move_number));
    match finish.standing {
        Some(RouteComparison::Beats) => format!(" ★ beats yours{at}"),
        Some(RouteComparison::Avoids) => format!(" ◆ avoids yours{at}"),
        Some(RouteComparison::Follows) if finish.departure.is_some() => ", your way with a detour".to_owned(),
        Some(RouteComparison::Follows) => ", your way".to_owned(),
        None => String::new(),
    }
}

/// One player's route alone has its moves numbered.
fn paint_routes(overlay: &BoardOverlay, lines: &[DrawnRoute], is_alone: bool) {
    let lane = (ROUTE_SPREAD_CELLS / lines.len() as f32).min(MAX_ROUTE_SPACING_CELLS);
    let style =
        |place: usize| lines[place].style.shifted((place as f32 - (lines.len() - 1) as f32 / 2.0) * lane);
    for (place, line) in lines.iter().enumerate() {
        overlay.paint_route(line.moves, style(place).numbered_if(is_alone && line.finish.is_some()));
    }
    for (place, line) in lines.iter().enumerate() {
        match line.finish.map(|finish| finish.departure) {
            Some(Some(departure)) if is_alone => {
                overlay.paint_cell_border(departure.from, overlay.palette.magic)
            }
            Some(_) if !is_alone => overlay.paint_route_letter(
                line.moves,
                style(place),
                &line.initial,
                (place + 1) as f32 / (lines.len() + 1) as f32,
            ),
            Some(_) | None => {}
        }
    }
}

fn legend_ui(ui: &mut Ui, lines: &[DrawnRoute]) {
    egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for line in lines {
            ui.horizontal(|ui| {
                let (sample, _) =
                    ui.allocate_exact_size(vec2(LINE_SAMPLE_WIDTH, LEGEND_LINE_HEIGHT), egui::Sense::hover());
                line.style.paint_sample(ui.painter(), [sample.left_center(), sample.right_center()]);
                ui.add(egui::Label::new(line.label.as_str().body().size(text::DETAIL)).truncate());
            });
        }
    });
}
