//! What each tile looks like, and ways to draw a tile or a figure other than as a sprite: as a picture in a
//! panel, or as one flat colour.

use bevy_egui::egui::{Color32, Painter, Rect, Sense, Ui, Vec2};

use crate::art::{SpriteKind, SvgLayer};
use crate::game::ui::{Illustration, Palette};
use crate::puzzle::{Board, Cell, Direction, Gate, Tile};

/// How much of the colour of fences a cell takes for each fence, where cells are too small for lines.
const FENCE_SHADE: f32 = 0.35;

/// What kind of picture a tile has. Tooltips, tints, thumbnails and the sprite textures treat each kind
/// differently.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum TileLook {
    /// Floor or ice. It has no tooltip, because it covers most of a board.
    Bare,
    /// A wall. It needs no tooltip either.
    Wall,
    /// Water or mud, which fills its cell and joins up with its neighbours. A thumbnail shows only its
    /// colour.
    Patch,
    /// An object that stands on the ground.
    Object,
    /// An object that moves by itself (see `AmbientMotion`). Its picture must be filtered, or it looks
    /// jagged.
    MovingObject,
}

impl TileLook {
    pub fn of(tile: Tile) -> Self {
        match tile {
            Tile::Floor | Tile::Ice => Self::Bare,
            Tile::Wall => Self::Wall,
            Tile::Moat | Tile::Rough(_) => Self::Patch,
            Tile::OneWay(_) | Tile::Lever | Tile::Gate(_) | Tile::Shrine(_) | Tile::Sentry(_) => Self::Object,
            Tile::Gem => Self::MovingObject,
        }
    }
}

/// Returns whether pointing at `tile` shows its rule.
pub fn has_tooltip(tile: Tile) -> bool {
    !matches!(TileLook::of(tile), TileLook::Bare | TileLook::Wall)
}

impl SpriteKind {
    /// Paints the picture on top of a floor tile, as a board shows it.
    pub fn paint_on_floor(self, painter: &Painter, square: Rect) {
        Self::Tile(Tile::Floor).paint(painter, square);
        self.paint(painter, square);
    }

    /// Adds the picture to `ui`, on top of a floor tile that is `side` points wide.
    pub fn on_floor_ui(self, ui: &mut Ui, side: f32) {
        let (square, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
        self.paint_on_floor(ui.painter(), square);
    }
}

impl Illustration for SpriteKind {
    fn layers(self) -> Vec<SvgLayer> {
        self.svg_layers()
    }
}

/// Returns the colour that stands for `tile` where cells are too small for its picture.
pub(super) fn flat_colour(tile: Tile, palette: &Palette) -> Color32 {
    match tile {
        Tile::Floor => palette.floor,
        Tile::Wall => palette.wall,
        Tile::Rough(roughness) => palette.floor.lerp_to_gamma(palette.wood, roughness.cost() as f32 / 10.0),
        Tile::Gem => palette.gem,
        Tile::Moat => palette.moat,
        Tile::OneWay(_) | Tile::Gate(Gate::Open) => palette.floor.lerp_to_gamma(palette.wood, 0.5),
        Tile::Lever => palette.error,
        Tile::Gate(Gate::Shut) => palette.wood,
        Tile::Shrine(_) => palette.magic,
        Tile::Ice => palette.ice,
        Tile::Sentry(_) => palette.sentry,
    }
}

/// Returns `colour`, mixed with `fence_colour` for a fence on the right of `cell` and for one below it. This
/// shows fences where cells are too small to have a line between them.
pub(super) fn shade_for_fences(colour: Color32, fence_colour: Color32, board: &Board, cell: Cell) -> Color32 {
    let sides = [Direction::Right, Direction::Down];
    match sides.into_iter().filter(|&side| board.has_fence(cell, side)).count() {
        0 => colour,
        count => colour.lerp_to_gamma(fence_colour, FENCE_SHADE * count as f32),
    }
}

#[test]
fn every_picture_on_a_board_differs_from_the_others_in_greyscale() {
    use crate::puzzle::limits::MAX_COMPANIONS;
    use crate::{art::Land, game::ui::Contrast, puzzle::Piece};
    /// Returns the brightness of an RGBA pixel that is drawn over the floor.
    fn brightness(pixel: &[u8]) -> f32 {
        let [red, green, blue, alpha] = [0, 1, 2, 3].map(|channel| f32::from(pixel[channel]));
        let opacity = alpha / 255.0;
        (0.3 * red + 0.59 * green + 0.11 * blue) * opacity + 226.0 * (1.0 - opacity)
    }
    use SpriteKind::{Companion, FenceIcon, Goal, PulledLever, SelectionFrame, WatchedCell};
    let figures =
        Piece::ALL.map(SpriteKind::Piece).into_iter().chain((0..).map(Companion).take(MAX_COMPANIONS));
    let others = [WatchedCell, SelectionFrame, PulledLever, Goal, FenceIcon];
    let kinds: Vec<SpriteKind> = Tile::all().map(SpriteKind::Tile).chain(others).chain(figures).collect();
    let styles = Land::ALL.map(|land| (land.style_sheet(), Contrast::Normal));
    for (style_sheet, contrast) in styles.into_iter().chain([(String::new(), Contrast::High)]) {
        let pixels = kinds.iter().map(|kind| kind.pixels_in(&style_sheet, 32, contrast));
        let greys: Vec<Vec<f32>> = pixels.map(|pixels| pixels.chunks(4).map(brightness).collect()).collect();
        for a in 0..kinds.len() {
            for b in 0..a {
                let count = greys[a].iter().zip(&greys[b]).filter(|&(x, y)| (x - y).abs() > 40.0).count();
                assert!(count >= 12, "{:?} and {:?} differ in only {count} pixels", kinds[a], kinds[b]);
            }
        }
    }
}
