//! The left panel: the tools, and a palette of every tile.

use bevy_egui::egui::{self, StrokeKind, Ui, vec2};

use super::Workbench;
use super::tools::{Paint, Tool};
use crate::game::board::Art;
use crate::game::input::Menu;
use crate::game::ui::{Palette, Typeset, pressable};
use crate::puzzle::{Endpoint, Piece, Tile};

impl Paint {
    fn all() -> impl Iterator<Item = Self> {
        [Endpoint::Start, Endpoint::Goal].map(Self::Endpoint).into_iter().chain(Tile::all().map(Self::Tile))
    }

    /// Its picture, name and rule.
    fn describe(self, piece: Piece) -> (Art, String, &'static str) {
        match self {
            Self::Tile(tile) => (Art::Tile(tile), tile.to_string(), tile.rule()),
            Self::Endpoint(Endpoint::Start) => {
                (Art::Piece(piece), "Start".to_owned(), "Where the piece begins. You can also drag it.")
            }
            Self::Endpoint(Endpoint::Goal) => {
                (Art::Goal, "Goal".to_owned(), "Where the piece must rest. You can also drag it.")
            }
        }
    }
}

pub(super) fn toolbox(ui: &mut Ui, menu: &Menu, bench: &mut Workbench) {
    let is_roomy = ui.ctx().content_rect().width() >= 1050.0 && ui.ctx().content_rect().height() >= 700.0;
    let (width, margin, button) = if is_roomy { (200.0, 14, 32.0) } else { (156.0, 8, 26.0) };
    let frame = egui::Frame::new().fill(Palette::of(ui.ctx()).panel).inner_margin(margin);
    egui::Panel::left("toolbox")
        .exact_size(width)
        .resizable(false)
        .show_separator_line(false)
        .frame(frame)
        .show(ui, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
                ui.label("Tools".caption());
                for (tool, command) in Tool::ALL {
                    menu.button(command).selected(bench.tool == tool).height(button).show(ui);
                }
                ui.add_space(6.0);
                ui.label("Tiles".caption());
                palette(ui, bench);
            });
        });
}

pub(super) fn palette(ui: &mut Ui, bench: &mut Workbench) {
    let side = ((ui.available_width() + 4.0) / 4.0 - 4.0).floor().min(48.0);
    let (paints, mut described) = (Paint::all().collect::<Vec<_>>(), bench.paint);
    for row in paints.chunks(4) {
        ui.horizontal(|ui| {
            for &paint in row {
                let (art, name, _) = paint.describe(bench.plan().piece);
                let response = pressable(ui, vec2(side, side), &name, false);
                art.paint_on_floor(ui.painter(), response.rect);
                if paint == bench.paint {
                    let colours = Palette::of(ui.ctx());
                    ui.painter().rect_stroke(response.rect, 2, (5.0, colours.panel), StrokeKind::Inside);
                    ui.painter().rect_stroke(response.rect, 2, (3.0, colours.accent), StrokeKind::Inside);
                }
                if response.hovered() {
                    described = paint;
                }
                if response.clicked() {
                    bench.paint = paint;
                    if matches!(bench.tool, Tool::Eyedropper | Tool::Select | Tool::Hand) {
                        bench.tool = Tool::Brush;
                    }
                }
            }
        });
    }
    let (_, name, rule) = described.describe(bench.plan().piece);
    ui.add_space(2.0);
    ui.label(name.bold(14.0));
    ui.label(rule.dim().size(12.0));
}
