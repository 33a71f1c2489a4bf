//! The left panel: a button for each tool, and a swatch (a small picture to click) for each [`Paint`]. A
//! paint is something that can be put on the board: a tile, a fence, the start, the goal or a companion.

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

/// The size of the panel in a window that is neither narrow nor short.
const LARGE_PANEL: PanelSize = PanelSize { width: 216.0, margin: 14.0 };
/// The size of the panel in any other window.
const SMALL_PANEL: PanelSize = PanelSize { width: 172.0, margin: 8.0 };
/// The longest that the side of a swatch can be, in egui points.
const MAX_SWATCH_SIDE: f32 = 48.0;
/// The chosen swatch has a bright frame that is drawn over a wider dark frame. These are their widths in
/// points.
const BRIGHT_FRAME_WIDTH: f32 = 3.0;
const DARK_FRAME_WIDTH: f32 = 5.0;

/// Shows the left panel.
pub fn toolbox_ui(ui: &mut Ui, actions: &UiActions, editor: &EditorState) {
    let is_small = is_window_narrow(ui) || is_window_short(ui);
    let (PanelSize { width, margin }, button_height, swatches_per_row) =
        if is_small { (SMALL_PANEL, height::SLIM, 6) } else { (LARGE_PANEL, height::LINK, 5) };
    let frame = egui::Frame::new().fill(Palette::of(ui.ctx()).panel).inner_margin(margin);
    let panel = egui::Panel::left("toolbox").exact_size(width).resizable(false).show_separator_line(false);
    panel.frame(frame).show(ui, |ui| {
        egui::ScrollArea::vertical().show(ui, |ui| {
            ui.spacing_mut().item_spacing = vec2(gap::SMALL, gap::SMALL);
            ui.label("Tools".caption());
            for (tool, command) in Tool::ALL {
                actions.button(command).selected(editor.tool == tool).height(button_height).show(ui);
            }
            let mirror_button = actions.button(Command::Mirror).label(mirror_label(editor.mirror));
            mirror_button.selected(editor.mirror != MirrorMode::Off).height(button_height).show(ui);
            ui.add_space(gap::GROUP);
            ui.label("Tiles".caption());
            swatches_ui(ui, actions, editor, width - 2.0 * margin, swatches_per_row);
        });
    });
}

/// Returns the label of the button and the menu entry that change the mirror mode.
pub const fn mirror_label(mirror: MirrorMode) -> &'static str {
    match mirror {
        MirrorMode::Off => "Mirror: off",
        MirrorMode::LeftRight => "Mirror: left, right",
        MirrorMode::TopBottom => "Mirror: up, down",
        MirrorMode::FourWays => "Mirror: four ways",
        MirrorMode::HalfTurn => "Mirror: half turn",
    }
}

/// Shows the swatches, and under them the name, key and rule of the paint under the pointer, or else of the
/// chosen paint.
///
/// `width` must not depend on whether there is a scroll bar. Otherwise a scroll bar could shrink the swatches
/// until they fit without it, and it would then come and go.
fn swatches_ui(ui: &mut Ui, actions: &UiActions, editor: &EditorState, width: f32, per_row: usize) {
    let side = ((width + gap::SMALL) / per_row as f32 - gap::SMALL).floor().min(MAX_SWATCH_SIDE);
    let (palette, piece) = (Palette::of(ui.ctx()), editor.blueprint().piece);
    let mut described_paint = editor.paint;
    for row in Vec::from_iter(Paint::all()).chunks(per_row) {
        ui.horizontal(|ui| {
            for &paint in row {
                let (name, sprite, _) = describe(paint, piece);
                let response = custom_button_ui(ui, vec2(side, side), &name, false);
                sprite.paint_on_floor(ui.painter(), response.rect);
                if paint == editor.paint {
                    for stroke in [(DARK_FRAME_WIDTH, palette.panel), (BRIGHT_FRAME_WIDTH, palette.accent)] {
                        ui.painter().rect_stroke(response.rect, gap::LINE, stroke, StrokeKind::Inside);
                    }
                }
                if response.hovered() {
                    described_paint = paint;
                }
                if response.clicked() {
                    actions.send(SelectPaint(paint));
                }
            }
        });
    }
    ui.add_space(gap::LINE);
    let (name, _, rule) = describe(described_paint, piece);
    let key = actions.key_label(described_paint.command()).dim().size(text::SMALL);
    let sides = egui::Sides::new().shrink_left().truncate();
    sides.show(ui, |ui| ui.label(name.bold(text::DETAIL)), |ui| ui.label(key));
    ui.label(rule.dim().size(text::SMALL));
}

/// Returns the name of `paint`, the picture on its swatch, and a sentence or two that explain it. The start
/// is shown as the level's `piece`.
fn describe(paint: Paint, piece: Piece) -> (String, SpriteKind, &'static str) {
    const COMPANION_TEXT: &str = "Up to four. Drag one to move it; right-click to take it away.";
    const START_TEXT: &str = "Where the piece begins. You can also drag it.";
    const GOAL_TEXT: &str = "Where the piece must rest. You can also drag it.";
    const FENCE_TEXT: &str = "Drag along the lines between cells. The right button erases.";
    match paint {
        Paint::Fence => ("Fence".into(), SpriteKind::FenceIcon, FENCE_TEXT),
        Paint::Tile(tile) => (tile.to_string(), SpriteKind::Tile(tile), tile.rule_text()),
        Paint::Companion => ("Companion".into(), SpriteKind::Companion(0), COMPANION_TEXT),
        Paint::Endpoint(Endpoint::Start) => ("Start".into(), SpriteKind::Piece(piece), START_TEXT),
        Paint::Endpoint(Endpoint::Goal) => ("Goal".into(), SpriteKind::Goal, GOAL_TEXT),
    }
}
