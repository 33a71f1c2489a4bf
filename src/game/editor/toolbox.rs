//! The left panel: the tools, and a palette of every tile.

use bevy_egui::egui::{self, StrokeKind, Ui, vec2};

use super::strokes::TakePaint;
use super::tools::{Paint, Tool};
use super::workbench::Workbench;
use crate::art::Art;
use crate::draft::Mirror;
use crate::game::input::{Command, Menu};
use crate::game::ui::{Palette, PanelSize, Typeset, gap, height, is_low, is_narrow, pressable, text};
use crate::puzzle::{Endpoint, Piece};

impl Paint {
    /// Its picture, name and rule.
    fn describe(self, piece: Piece) -> (Art, String, &'static str) {
        match self {
            Self::Tile(tile) => (Art::Tile(tile), tile.to_string(), tile.rule()),
            Self::Companion => (
                Art::Companion(0),
                "Companion".to_owned(),
                "Up to three. Drag one to move it; right-click to take it away.",
            ),
            Self::Endpoint(Endpoint::Start) => {
                (Art::Piece(piece), "Start".to_owned(), "Where the piece begins. You can also drag it.")
            }
            Self::Endpoint(Endpoint::Goal) => {
                (Art::Goal, "Goal".to_owned(), "Where the piece must rest. You can also drag it.")
            }
        }
    }
}

const ROOMY: PanelSize = PanelSize { width: 216.0, margin: 14.0 };
const CRAMPED: PanelSize = PanelSize { width: 172.0, margin: 8.0 };
/// In a cramped panel, and in a roomy one.
const SWATCHES_IN_A_ROW: [usize; 2] = [6, 5];
const LARGEST_SWATCH: f32 = 48.0;
/// The chosen swatch has a bright frame, inside a wider dark one.
const CHOSEN_FRAMES: [f32; 2] = [3.0, 5.0];

pub(super) fn toolbox(ui: &mut Ui, menu: &Menu, bench: &Workbench) {
    let is_roomy = !is_narrow(ui) && !is_low(ui);
    let (PanelSize { width, margin }, button) =
        if is_roomy { (ROOMY, height::LINK) } else { (CRAMPED, height::SLIM) };
    let frame = egui::Frame::new().fill(Palette::of(ui.ctx()).panel).inner_margin(margin);
    egui::Panel::left("toolbox")
        .exact_size(width)
        .resizable(false)
        .show_separator_line(false)
        .frame(frame)
        .show(ui, |ui| {
            egui::ScrollArea::vertical().show(ui, |ui| {
                ui.spacing_mut().item_spacing = vec2(gap::SMALL, gap::SMALL);
                ui.label("Tools".caption());
                for (tool, command) in Tool::ALL {
                    menu.button(command).selected(bench.tool == tool).height(button).show(ui);
                }
                let mirror = menu.button(Command::Mirror).label(mirror_label(bench.mirror));
                mirror.selected(bench.mirror != Mirror::Off).height(button).show(ui);
                ui.add_space(gap::GROUP);
                ui.label("Tiles".caption());
                swatches(ui, menu, bench, width - 2.0 * margin, SWATCHES_IN_A_ROW[usize::from(is_roomy)]);
            });
        });
}

pub(super) const fn mirror_label(mirror: Mirror) -> &'static str {
    match mirror {
        Mirror::Off => "Mirror: off",
        Mirror::LeftRight => "Mirror: left, right",
        Mirror::TopBottom => "Mirror: up, down",
        Mirror::FourWays => "Mirror: four ways",
        Mirror::HalfTurn => "Mirror: half turn",
    }
}

/// `width` takes no account of a scroll bar, or one could make itself unnecessary.
fn swatches(ui: &mut Ui, menu: &Menu, bench: &Workbench, width: f32, in_a_row: usize) {
    let side = ((width + gap::SMALL) / in_a_row as f32 - gap::SMALL).floor().min(LARGEST_SWATCH);
    let (paints, mut described) = (Paint::all().collect::<Vec<_>>(), bench.paint);
    for row in paints.chunks(in_a_row) {
        ui.horizontal(|ui| {
            for &paint in row {
                let (art, name, _) = paint.describe(bench.plan().piece);
                let response = pressable(ui, vec2(side, side), &name, false);
                art.paint_on_floor(ui.painter(), response.rect);
                if paint == bench.paint {
                    let colours = Palette::of(ui.ctx());
                    ui.painter().rect_stroke(
                        response.rect,
                        gap::LINE,
                        (CHOSEN_FRAMES[1], colours.panel),
                        StrokeKind::Inside,
                    );
                    ui.painter().rect_stroke(
                        response.rect,
                        gap::LINE,
                        (CHOSEN_FRAMES[0], colours.accent),
                        StrokeKind::Inside,
                    );
                }
                if response.hovered() {
                    described = paint;
                }
                if response.clicked() {
                    menu.send(TakePaint(paint));
                }
            }
        });
    }
    let (_, name, rule) = described.describe(bench.plan().piece);
    ui.add_space(gap::LINE);
    let key = menu.key(described.command());
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| ui.label(name.bold(text::DETAIL)),
        |ui| ui.label(key.dim().size(text::SMALL)),
    );
    ui.label(rule.dim().size(text::SMALL));
}
