//! The scores: a row for each level, and a column for each player.

use bevy_egui::egui::{self, Color32, Ui, vec2};

use super::sheet::{Choice, Sheet};
use crate::game::input::Menu;
use crate::game::ui::{Button, Palette, Typeset, gap, height, text, with_room_for_focus};
use crate::puzzle::Cost;
use crate::scoreboard::{Finish, Row};
use crate::solver::analysis::Standing;
use crate::text::printable;

const NARROWEST_LEVEL: f32 = 130.0;
const WIDEST_LEVEL: f32 = 260.0;
const NUMBER: f32 = 36.0;
const PLAYER: f32 = 84.0;
const SHOWN_NAME: usize = 60;

pub(super) fn colour_of(player: usize, palette: &Palette) -> Color32 {
    palette.rivals[player % palette.rivals.len()]
}

pub(super) fn table(ui: &mut Ui, menu: &Menu, sheet: &Sheet) {
    let board = &sheet.scoreboard;
    let others = 2.0 * (NUMBER + gap::SMALL) + board.players.len() as f32 * (PLAYER + gap::SMALL);
    let name = (ui.available_width() - others - gap::SECTION).clamp(NARROWEST_LEVEL, WIDEST_LEVEL);
    egui::ScrollArea::both().auto_shrink(false).show(ui, |ui| {
        let width = ui.clip_rect().width() - gap::SECTION;
        with_room_for_focus(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(gap::SMALL, gap::SNUG);
            ui.horizontal(|ui| {
                for (width, heading) in [(name, "Level"), (NUMBER, "Par"), (NUMBER, "You")] {
                    cell(ui, width, heading.caption());
                }
                for player in &board.players {
                    cell(ui, PLAYER, player.name.as_str().bold(text::DETAIL));
                }
            });
            for (place, row) in board.rows.iter().enumerate() {
                ui.horizontal(|ui| show_row(ui, menu, sheet.chosen, place, row, name));
            }
            ui.add_space(gap::GROUP);
            ui.set_max_width(width);
            ui.label(KEY.dim().size(text::NOTE));
            for remark in &board.left_out {
                ui.label(remark.as_str().body().size(text::NOTE).color(Palette::of(ui.ctx()).accent));
            }
        });
    });
}

const KEY: &str = "“You” is your intended route. ★ beats it, and ◆ avoids it. ✓ is without help, by the \
    player’s own word. Every score is from replaying the route.";

fn cell(ui: &mut Ui, width: f32, words: egui::RichText) {
    ui.add_sized([width, height::LINK], egui::Label::new(words).truncate());
}

fn show_row(ui: &mut Ui, menu: &Menu, chosen: Choice, place: usize, row: &Row, name_width: f32) {
    let name = printable(&row.level.blueprint().name, SHOWN_NAME);
    let button = |label: String, player| {
        let choice = Choice { row: place, player };
        Button::new(label)
            .selected(chosen == choice)
            .height(height::COMPACT)
            .on_click(move || menu.send(choice))
    };
    let level = button(format!("{}. {name}", place + 1), None).selected(chosen.row == place).left_aligned();
    if chosen.row == place { level.first() } else { level }.width(name_width).show(ui);
    let or_dash =
        |cost: Option<Cost>| cost.map_or("–".to_owned(), |cost| cost.to_string()).bold(text::DETAIL);
    cell(ui, NUMBER, or_dash(row.par));
    cell(ui, NUMBER, or_dash(row.intended.as_deref().map(crate::puzzle::total_cost)));
    for (player, finish) in row.finishes.iter().enumerate() {
        match finish {
            Some(finish) => _ = button(score(finish, row.par), Some(player)).width(PLAYER).show(ui),
            None => cell(ui, PLAYER, "–".dim()),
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
