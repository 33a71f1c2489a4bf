//! The palette: a *swatch* (a small picture to click) for each [`Paint`], in groups. A paint is something
//! that can be put on the board: a tile, a fence, the start, the goal or a companion.
//!
//! Paints that differ only in a direction, a cost or the like are *variants* of one another, and share a
//! swatch. They get small swatches of their own while one of them is chosen.

use bevy_egui::egui::{self, Response, Shape, StrokeKind, Ui, Vec2, vec2};

use crate::art::SpriteKind;
use crate::game::editor::state::EditorState;
use crate::game::editor::tools::Paint;
use crate::game::editor::tools::strokes::SelectPaint;
use crate::game::input::UiActions;
use crate::game::ui::{Palette, TextStyleExt, custom_button_ui, gap, radius, text};
use crate::puzzle::{Endpoint, Piece, Tile};

/// The side of the swatch of a variant. All sizes in this file are in points.
const VARIANT_SIDE: f32 = 30.0;
/// The side of the triangle in the corner of a swatch that has variants.
const CORNER_MARK_SIDE: f32 = 9.0;
/// The chosen swatch has a bright frame that is drawn over a wider dark frame. These are their widths.
const BRIGHT_FRAME_WIDTH: f32 = 3.0;
const DARK_FRAME_WIDTH: f32 = 5.0;

/// A heading in the palette.
#[derive(Clone, Copy, PartialEq)]
enum PaintGroup {
    Figures,
    Ground,
    Things,
    Sentries,
}

impl PaintGroup {
    /// Every group with its heading, from top to bottom.
    const ALL: [(Self, &str); 4] = [
        (Self::Figures, "Figures"),
        (Self::Ground, "Ground"),
        (Self::Things, "Things"),
        (Self::Sentries, "Sentries"),
    ];

    const fn of(paint: Paint) -> Self {
        match paint {
            Paint::Endpoint(_) | Paint::Companion => Self::Figures,
            Paint::Fence
            | Paint::Tile(Tile::Floor | Tile::Wall | Tile::Ice | Tile::Moat | Tile::Rough(_)) => Self::Ground,
            Paint::Tile(Tile::Gem | Tile::OneWay(_) | Tile::Lever | Tile::Gate(_) | Tile::Shrine(_)) => {
                Self::Things
            }
            Paint::Tile(Tile::Sentry(_)) => Self::Sentries,
        }
    }
}

/// Returns the paints that share the swatch of `paint`, including `paint` itself.
fn variants_of(paint: Paint) -> Vec<Paint> {
    let shares_swatch = |other: &Paint| match (paint, *other) {
        (Paint::Tile(Tile::Sentry(_)), _) => paint == *other,
        (Paint::Tile(tile), Paint::Tile(other)) => {
            std::mem::discriminant(&tile) == std::mem::discriminant(&other)
        }
        _ => paint == *other,
    };
    Paint::all().filter(shares_swatch).collect()
}

/// Shows the swatches, each `side` wide. Under them are the variants of the chosen paint, and the name, key
/// and rule of the paint under the pointer, or else of the chosen paint.
pub fn palette_ui(ui: &mut Ui, actions: &UiActions, editor: &EditorState, side: f32) {
    let (chosen, piece) = (editor.paint, editor.blueprint().piece);
    let mut described = chosen;
    let mut act_on = |response: Response, paint: Paint| {
        if response.hovered() {
            described = paint;
        }
        if response.clicked() {
            actions.send(SelectPaint(paint));
        }
    };
    for (group, heading) in PaintGroup::ALL {
        ui.add_space(gap::LINE);
        ui.label(heading.caption().size(text::TINY));
        ui.horizontal_wrapped(|ui| {
            let paints = Paint::all().filter(|&paint| PaintGroup::of(paint) == group);
            for first in paints.filter(|&paint| variants_of(paint)[0] == paint) {
                let variants = variants_of(first);
                let shown = if variants.contains(&chosen) { chosen } else { first };
                let response = swatch_ui(ui, shown, piece, side, shown == chosen);
                if variants.len() > 1 {
                    paint_corner_mark(ui, response.rect);
                }
                act_on(response, shown);
            }
        });
    }
    ui.add_space(gap::GROUP);
    if let variants @ [_, _, ..] = &variants_of(chosen)[..] {
        ui.horizontal_wrapped(|ui| {
            for &variant in variants {
                act_on(swatch_ui(ui, variant, piece, VARIANT_SIDE, variant == chosen), variant);
            }
        });
    }
    let (name, _, rule) = describe(described, piece);
    ui.label(name.bold(text::DETAIL));
    ui.label(format!("{rule} ({})", actions.key_label(described.command())).dim().size(text::SMALL));
}

fn swatch_ui(ui: &mut Ui, paint: Paint, piece: Piece, side: f32, is_chosen: bool) -> Response {
    let (palette, (name, sprite, _)) = (Palette::of(ui.ctx()), describe(paint, piece));
    let response = custom_button_ui(ui, Vec2::splat(side), &name, false);
    let (painter, rect) = (ui.painter(), response.rect);
    sprite.paint_on_floor(painter, rect);
    // A line in the colour of the panel rounds the corners of the picture.
    painter.rect_stroke(rect, radius::FIELD, (gap::TIGHT, palette.panel), StrokeKind::Outside);
    if is_chosen {
        for stroke in [(DARK_FRAME_WIDTH, palette.panel), (BRIGHT_FRAME_WIDTH, palette.accent)] {
            painter.rect_stroke(rect, radius::FIELD, stroke, StrokeKind::Inside);
        }
    }
    response
}

/// Paints the triangle that says that a swatch has variants.
fn paint_corner_mark(ui: &Ui, swatch: egui::Rect) {
    let (palette, corner) = (Palette::of(ui.ctx()), swatch.shrink(gap::TIGHT).right_bottom());
    let points = vec![corner, corner - vec2(CORNER_MARK_SIDE, 0.0), corner - vec2(0.0, CORNER_MARK_SIDE)];
    ui.painter().add(Shape::convex_polygon(points, palette.ink, (gap::THIN_LINE, palette.text_on_mark)));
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
