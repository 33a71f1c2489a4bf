//! The screen: the table on the left, and on the right the chosen level with its routes.

use std::ops::Range;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Rect, Ui, UiBuilder, vec2};

use super::sheet::{Forget, Sheet};
use super::table::{colour_of, table};
use crate::game::board::{Boards, Overlay, RouteStyle};
use crate::game::input::{Command, Gui, Menu};
use crate::game::nav::Screen;
use crate::game::ui::{Button, Layer, Palette, Typeset, gap, height, page, plate, text};
use crate::scoreboard::{Finish, Row};
use crate::solver::analysis::Standing;
use crate::text::{counted, printable};

/// The table takes this part of the width.
const TABLE_SHARE: f32 = 0.56;
const SHOWN_TITLE: usize = 60;
/// A longer name would leave no room for the score.
const NAME_IN_LEGEND: usize = 16;
const LEGEND_LINE: f32 = 22.0;
/// The legend scrolls if it has more.
const MOST_LEGEND_LINES: usize = 6;
const SAMPLE: f32 = 26.0;
/// The routes lie side by side within so much of a cell.
const SPREAD: f32 = 0.56;
const WIDEST_LANE: f32 = 0.16;
const NOBODY: &str =
    "No replies yet. When a friend has played, “Reply” in their library copies a code. Paste it here.";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Replies)));
}

fn show(mut gui: Gui, mut boards: Boards, sheet: Single<(Entity, &Sheet)>) {
    let (board, sheet) = *sheet;
    let title = format!("Replies to {}", printable(&sheet.title, SHOWN_TITLE));
    gui.screen(|ui, menu| {
        page(
            ui,
            menu.button(Command::Back),
            &title,
            &counted(sheet.scoreboard.players.len(), "player"),
            |ui| {
                let all = ui.available_rect_before_wrap();
                let (left, right) = all.split_left_right_at_fraction(TABLE_SHARE);
                let players = scores(ui, menu, sheet, left);
                let Some(row) = sheet.row() else { return };
                let lines = lines(sheet, row, players, Palette::of(ui.ctx()));
                let right = right.with_min_x(right.left() + gap::SECTION);
                let tall = lines.len().min(MOST_LEGEND_LINES) as f32 * LEGEND_LINE;
                let (room, foot) = right.split_top_bottom_at_y(right.bottom() - tall - gap::MEDIUM);
                if let Some(overlay) = boards.place(board, ui, room) {
                    paint_routes(&overlay, &lines, sheet.chosen.player.is_some());
                }
                legend(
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
fn scores(ui: &mut Ui, menu: &Menu, sheet: &Sheet, room: Rect) -> Range<usize> {
    let (above, foot) = room.split_top_bottom_at_y(room.bottom() - height::COMPACT);
    let above = above.with_max_y(above.bottom() - gap::MEDIUM);
    let shown = plate(ui).show(&mut ui.new_child(UiBuilder::new().id_salt("table").max_rect(above)), |ui| {
        if sheet.scoreboard.players.is_empty() {
            ui.label(NOBODY.body());
        }
        table(ui, menu, sheet)
    });
    ui.new_child(UiBuilder::new().id_salt("foot").max_rect(foot)).columns(2, |columns| {
        menu.button(Command::PlayPasted).label("Paste a reply").height(height::COMPACT).show(&mut columns[0]);
        if let Some(player) = sheet.chosen.player {
            let label = format!("Remove {}’s replies", sheet.scoreboard.players[player].name);
            Button::new(label)
                .height(height::COMPACT)
                .on_click(|| menu.send(Forget(player)))
                .show(&mut columns[1]);
        }
    });
    shown.inner
}

/// A route that is drawn.
struct Line<'a> {
    moves: &'a [crate::puzzle::Move],
    style: RouteStyle,
    words: String,
    /// The first letter of the player's name.
    initial: String,
    /// `None` for the intended route.
    finish: Option<&'a Finish>,
}

fn lines<'a>(sheet: &Sheet, row: &'a Row, players: Range<usize>, palette: &Palette) -> Vec<Line<'a>> {
    let intended = row.intended.as_deref().map(|moves| Line {
        moves,
        style: RouteStyle::player(palette).coloured(palette.player),
        words: "Your intended route".to_owned(),
        initial: String::new(),
        finish: None,
    });
    let is_shown =
        |player: usize| sheet.chosen.player.map_or(players.contains(&player), |chosen| chosen == player);
    let played = row.finishes.iter().enumerate().filter(|&(player, _)| is_shown(player)).filter_map(
        |(player, finish)| {
            let finish = finish.as_ref()?;
            Some(Line {
                moves: &finish.route,
                style: RouteStyle::player(palette).coloured(colour_of(player, palette)),
                words: format!(
                    "{}: {}{}",
                    printable(&sheet.scoreboard.players[player].name, NAME_IN_LEGEND),
                    finish.score,
                    verdict(finish)
                ),
                initial: sheet.scoreboard.players[player].name.chars().take(1).collect(),
                finish: Some(finish),
            })
        },
    );
    intended.into_iter().chain(played).collect()
}

fn verdict(finish: &Finish) -> String {
    let at = finish.departure.map_or(String::new(), |departure| format!(" at move {}", departure.number));
    match finish.standing {
        Some(Standing::Beats) => format!(" ★ beats yours{at}"),
        Some(Standing::Avoids) => format!(" ◆ avoids yours{at}"),
        Some(Standing::Follows) if finish.departure.is_some() => ", your way with a detour".to_owned(),
        Some(Standing::Follows) => ", your way".to_owned(),
        None => String::new(),
    }
}

/// One player's route alone has its moves numbered.
fn paint_routes(overlay: &Overlay, lines: &[Line], is_alone: bool) {
    let lane = (SPREAD / lines.len() as f32).min(WIDEST_LANE);
    let style =
        |place: usize| lines[place].style.shifted((place as f32 - (lines.len() - 1) as f32 / 2.0) * lane);
    for (place, line) in lines.iter().enumerate() {
        overlay.route(line.moves, style(place).numbered_if(is_alone && line.finish.is_some()));
    }
    for (place, line) in lines.iter().enumerate() {
        match line.finish.map(|finish| finish.departure) {
            Some(Some(departure)) if is_alone => overlay.ring(departure.from, overlay.palette.magic),
            Some(_) if !is_alone => overlay.tag_route(
                line.moves,
                style(place),
                &line.initial,
                (place + 1) as f32 / (lines.len() + 1) as f32,
            ),
            Some(_) | None => {}
        }
    }
}

fn legend(ui: &mut Ui, lines: &[Line]) {
    egui::ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        for line in lines {
            ui.horizontal(|ui| {
                let (sample, _) = ui.allocate_exact_size(vec2(SAMPLE, LEGEND_LINE), egui::Sense::hover());
                line.style.sample(ui.painter(), [sample.left_center(), sample.right_center()]);
                ui.add(egui::Label::new(line.words.as_str().body().size(text::DETAIL)).truncate());
            });
        }
    });
}
