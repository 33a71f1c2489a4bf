//! The scores: a row for each level, and a column for each of as many players as fit side by side.

use std::ops::Range;

use bevy_egui::egui::{self, Color32, Ui, vec2};

use super::sheet::{Choice, Sheet, ShowPlayersFrom};
use crate::game::input::Menu;
use crate::game::ui::{Button, Palette, Typeset, gap, height, scrubber, text, with_room_for_focus};
use crate::puzzle::Cost;
use crate::scoreboard::{Finish, Row};
use crate::solver::analysis::Standing;
use crate::text::printable;

/// The narrowest and the widest that a column is.
const LEVEL: [f32; 2] = [110.0, 260.0];
const PLAYER: [f32; 2] = [90.0, 130.0];
/// The players' columns grow once the levels' has this much.
const ROOMY_LEVEL: f32 = 200.0;
const NUMBER: f32 = 36.0;
const ARROW: f32 = 34.0;
const RANGE_LABEL: f32 = 170.0;
const SHOWN_NAME: usize = 60;

pub(super) fn colour_of(player: usize, palette: &Palette) -> Color32 {
    palette.rivals[player % palette.rivals.len()]
}

/// Shows the table, and returns the indices of the players that it has room for.
pub(super) fn table(ui: &mut Ui, menu: &Menu, sheet: &Sheet) -> Range<usize> {
    let board = &sheet.scoreboard;
    let room = ui.available_width() - 2.0 * (NUMBER + gap::SMALL) - gap::SECTION;
    let fitting = ((room - LEVEL[0]) / (PLAYER[0] + gap::SMALL)).max(1.0) as usize;
    let first = sheet.first_player.min(board.players.len().saturating_sub(fitting));
    let players = first..board.players.len().min(first + fitting);
    let columns = players.len().max(1) as f32;
    let player = ((room - ROOMY_LEVEL) / columns - gap::SMALL).clamp(PLAYER[0], PLAYER[1]);
    let widths = Widths { level: (room - columns * (player + gap::SMALL)).clamp(LEVEL[0], LEVEL[1]), player };

    ui.label(KEY.dim().size(text::NOTE));
    ui.spacing_mut().item_spacing = vec2(gap::SMALL, gap::SNUG);
    if players.len() < board.players.len() {
        player_range_ui(ui, menu, &players, board.players.len());
    }
    ui.horizontal(|ui| {
        ui.add_space(gap::SMALL);
        for (width, heading) in [(widths.level, "Level"), (NUMBER, "Par"), (NUMBER, "You")] {
            cell(ui, width, heading.caption());
        }
        for player in &board.players[players.clone()] {
            cell(ui, widths.player, player.name.as_str().bold(text::DETAIL));
        }
    });
    egui::ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        with_room_for_focus(ui, |ui| {
            for (place, row) in board.rows.iter().enumerate() {
                ui.horizontal(|ui| show_row(ui, menu, sheet.chosen, place, row, widths, players.clone()));
            }
        });
        let left_out = board.players[players.clone()].iter().flat_map(|player| &player.left_out);
        for remark in sheet.faults.iter().chain(left_out) {
            ui.label(remark.as_str().body().size(text::NOTE).color(Palette::of(ui.ctx()).accent));
        }
    });
    players
}

/// Says which of the `count` players are `shown`, with the controls that go to the others.
fn player_range_ui(ui: &mut Ui, menu: &Menu, shown: &Range<usize>, count: usize) {
    let last_start = count - shown.len();
    ui.horizontal(|ui| {
        let label = format!("Players {} to {} of {count}", shown.start + 1, shown.end);
        cell(ui, RANGE_LABEL, label.bold(text::NOTE));
        let earlier = ("←", "Earlier players", shown.start.saturating_sub(shown.len()));
        for (arrow, meaning, start) in [earlier, ("→", "Later players", shown.end.min(last_start))] {
            let button = Button::new(arrow).meaning(meaning.to_owned()).enabled(start != shown.start);
            button.width(ARROW).height(height::LINK).on_click(|| menu.send(ShowPlayersFrom(start))).show(ui);
        }
        let mut start = shown.start as f64;
        if scrubber(ui, &mut start, last_start as f64, shown.len() as f64) {
            menu.send(ShowPlayersFrom(start.round() as usize));
        }
    });
}

#[derive(Clone, Copy)]
struct Widths {
    level: f32,
    player: f32,
}

const KEY: &str = "“You” is your intended route. ★ beats it, and ◆ avoids it. ✓ is without help, by the \
    player’s own word. Every score is from replaying the route. Choose one to see that route alone.";

fn cell(ui: &mut Ui, width: f32, words: egui::RichText) {
    ui.add_sized([width, height::LINK], egui::Label::new(words).truncate());
}

fn show_row(
    ui: &mut Ui,
    menu: &Menu,
    chosen: Choice,
    place: usize,
    row: &Row,
    widths: Widths,
    players: Range<usize>,
) {
    let name = printable(&row.level.blueprint().name, SHOWN_NAME);
    let button = |label: String, player| {
        let choice = Choice { row: place, player };
        Button::new(label)
            .selected(chosen == choice)
            .height(height::COMPACT)
            .on_click(move || menu.send(choice))
    };
    let level = button(format!("{}. {name}", place + 1), None).selected(chosen.row == place).left_aligned();
    if chosen.row == place { level.first() } else { level }.width(widths.level).show(ui);
    let or_dash =
        |cost: Option<Cost>| cost.map_or("–".to_owned(), |cost| cost.to_string()).bold(text::DETAIL);
    cell(ui, NUMBER, or_dash(row.par));
    cell(ui, NUMBER, or_dash(row.intended.as_deref().map(crate::puzzle::total_cost)));
    for (player, finish) in row.finishes.iter().enumerate().take(players.end).skip(players.start) {
        match finish {
            Some(finish) => _ = button(score(finish, row.par), Some(player)).width(widths.player).show(ui),
            None => cell(ui, widths.player, "–".dim()),
        }
    }
}

fn score(finish: &Finish, par: Option<Cost>) -> String {
    let mark = match finish.standing {
        Some(Standing::Beats) => "★ ",
        Some(Standing::Avoids) => "◆ ",
        Some(Standing::Follows) | None => "",
    };
    let over = par
        .filter(|&par| finish.score > par)
        .map_or(String::new(), |par| format!(" (+{})", finish.score - par));
    format!("{mark}{}{over}{}", finish.score, if finish.unaided { " ✓" } else { "" })
}
