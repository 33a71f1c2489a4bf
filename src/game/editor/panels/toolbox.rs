//! The left panel: the tools, and a palette of every tile.

use bevy_egui::egui::{self, StrokeKind, Ui, vec2};

use crate::art::SpriteKind;
use crate::draft::MirrorMode;
use crate::game::editor::state::EditorState;
use crate::game::editor::tools::strokes::SelectPaint;
use crate::game::editor::tools::{Paint, Tool};
use crate::game::input::{Command, UiActions};
use crate::game::ui::{
    Palette, PanelSize, TextStyleExt, custom_button_ui, gap, height, is_window_narrow, is_window_short, text,
};
use crate::puzzle::{Endpoint, Piece};

impl Paint {
    /// Its picture, name and rule.
    fn describe(self, piece: Piece) -> (SpriteKind, String, &'static str) {
        match self {
            Self::Tile(tile) => (SpriteKind::Tile(tile), tile.to_string(), tile.rule_text()),
            Self::Companion => (
                SpriteKind::Companion(0),
                "Companion".to_owned(),
                "Up to three. Drag one to move it; right-click to take it away.",
            ),
            Self::Endpoint(Endpoint::Start) => (
                SpriteKind::Piece(piece),
                "Start".to_owned(),
                "Where the piece begins. You can also drag it.",
            ),
            Self::Endpoint(Endpoint::Goal) => {
                (SpriteKind::Goal, "Goal".to_owned(), "Where the piece must rest. You can also drag it.")
            }
        }
    }
}

const LARGE_PANEL: PanelSize = PanelSize { width: 216.0, margin: 14.0 };
const SMALL_PANEL: PanelSize = PanelSize { width: 172.0, margin: 8.0 };
/// In a cramped panel, and in a roomy one.
const SWATCHES_PER_ROW: [usize; 2] = [6, 5];
const MAX_SWATCH_SIDE: f32 = 48.0;
/// The chosen swatch has a bright frame, inside a wider dark one.
const SELECTED_FRAME_WIDTHS: [f32; 2] = [3.0, 5.0];

pub fn toolbox_ui(ui: &mut Ui, menu: &UiActions, bench: &EditorState) {
    let is_roomy = !is_window_narrow(ui) && !is_window_short(ui);
    let (PanelSize { width, margin }, button) =
        if is_roomy { (LARGE_PANEL, height::LINK) } else { (SMALL_PANEL, height::SLIM) };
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
                mirror.selected(bench.mirror != MirrorMode::Off).height(button).show(ui);
                ui.add_space(gap::GROUP);
                ui.label("Tiles".caption());
                swatches_ui(ui, menu, bench, width - 2.0 * margin, SWATCHES_PER_ROW[usize::from(is_roomy)]);
            });
        });
}

pub const fn mirror_label(mirror: MirrorMode) -> &'static str {
    match mirror {
        MirrorMode::Off => "Mirror: off",
        MirrorMode::LeftRight => "Mirror: left, right",
        MirrorMode::TopBottom => "Mirror: up, down",
        MirrorMode::FourWays => "Mirror: four ways",
        MirrorMode::HalfTurn => "Mirror: half turn",
    }
}

/// `width` takes no account of a scroll bar, or one could make itself unnecessary.
fn swatches_ui(ui: &mut Ui, menu: &UiActions, bench: &EditorState, width: f32, in_a_row: usize) {
    let side = ((width + gap::SMALL) / in_a_row as f32 - gap::SMALL).floor().min(MAX_SWATCH_SIDE);
    let (paints, mut described) = (Paint::all().collect::<Vec<_>>(), bench.paint);
    for row in paints.chunks(in_a_row) {
        ui.horizontal(|ui| {
            for &paint in row {
                let (art, name, _) = paint.describe(bench.blueprint().piece);
                let response = custom_button_ui(ui, vec2(side, side), &name, false);
                art.paint_on_floor(ui.painter(), response.rect);
                if paint == bench.paint {
                    let colours = Palette::of(ui.ctx());
                    ui.painter().rect_stroke(
                        response.rect,
                        gap::LINE,
                        (SELECTED_FRAME_WIDTHS[1], colours.panel),
                        StrokeKind::Inside,
                    );
                    ui.painter().rect_stroke(
                        response.rect,
                        gap::LINE,
                        (SELECTED_FRAME_WIDTHS[0], colours.accent),
                        StrokeKind::Inside,
                    );
                }
                if response.hovered() {
                    described = paint;
                }
                if response.clicked() {
                    menu.send(SelectPaint(paint));
                }
            }
        });
    }
    let (_, name, rule) = described.describe(bench.blueprint().piece);
    ui.add_space(gap::LINE);
    let key = menu.key_label(described.command());
    egui::Sides::new().shrink_left().truncate().show(
        ui,
        |ui| ui.label(name.bold(text::DETAIL)),
        |ui| ui.label(key.dim().size(text::SMALL)),
    );
    ui.label(rule.dim().size(text::SMALL));
}
