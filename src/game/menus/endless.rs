//! Choosing a piece and a difficulty for generated puzzles.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, vec2};

use crate::game::board::Art;
use crate::game::input::{Command, Gui};
use crate::game::nav::{Open, Screen};
use crate::game::ui::{Button, Layer, Palette, Typeset, gap, page, radius, text};
use crate::generator::Challenge;
use crate::puzzle::Piece;

const CARD_HEIGHT: f32 = 440.0;
const SPARE_ROOM_ABOVE: f32 = 0.35;
const PICTURE: f32 = 128.0;
/// Two lines, so that the cards stay level.
const RULE_HEIGHT: f32 = 38.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Endless)));
}

fn show(mut gui: Gui) {
    gui.screen(|ui, menu| {
        page(
            ui,
            menu.button(Command::Back),
            "Endless",
            "Every puzzle is searched for afresh, with ice, sentries, shrines or companions.",
            |ui| {
                ui.add_space((ui.available_height() - CARD_HEIGHT).max(0.0) * SPARE_ROOM_ABOVE);
                ui.spacing_mut().item_spacing.x = gap::SECTION;
                ui.columns(Piece::ALL.len(), |columns| {
                    for (ui, piece) in columns.iter_mut().zip(Piece::ALL) {
                        if let Some(challenge) = piece_card(ui, piece) {
                            menu.send(Open::Endless(piece, challenge));
                        }
                    }
                });
            },
        );
    });
}

fn piece_card(ui: &mut egui::Ui, piece: Piece) -> Option<Challenge> {
    let mut picked = None;
    egui::Frame::new()
        .fill(Palette::of(ui.ctx()).panel)
        .corner_radius(radius::PANEL)
        .inner_margin(gap::SECTION)
        .show(ui, |ui| {
            ui.vertical_centered(|ui| {
                let (square, _) = ui.allocate_exact_size(vec2(PICTURE, PICTURE), egui::Sense::hover());
                Art::Piece(piece).paint_on_floor(ui.painter(), square);
                ui.label(piece.name().bold(text::HEADLINE));
                let size = vec2(ui.available_width(), RULE_HEIGHT);
                ui.allocate_ui_with_layout(size, egui::Layout::top_down(egui::Align::Center), |ui| {
                    ui.set_min_size(size);
                    ui.label(piece.rule().dim());
                });
            });
            for challenge in Challenge::ALL {
                let button = Button::new(format!("{} {piece}", challenge.name()));
                let is_first = (piece, challenge) == Default::default();
                let button = if is_first { button.first() } else { button };
                if button.show(ui).clicked() {
                    picked = Some(challenge);
                }
            }
        });
    picked
}
