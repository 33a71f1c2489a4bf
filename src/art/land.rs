//! The lands of the game, and what boards are made of in each.

use super::colour::Rgb;
use crate::puzzle::{Level, Piece, Tile, TileKind};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Land {
    Meadow,
    Lake,
    /// Its stone is what the art is drawn in, and so what the editor and the lab have.
    #[default]
    Marches,
    Wood,
    Peaks,
    Fen,
    Keep,
}

pub struct LandColours {
    /// Light and dark.
    pub floor: [Rgb; 2],
    /// The top, its rim and the face.
    pub wall: [Rgb; 3],
    /// The group of `wall.svg` that lies on top, and its light and dark colours.
    wall_decoration: (&'static str, [Rgb; 2]),
    /// The bank, the shade under it and the surface.
    pub(super) water: [Rgb; 3],
    /// The top of the frame, and its side.
    pub frame: [Rgb; 2],
}

impl Land {
    #[cfg(test)]
    pub const ALL: [Self; 7] =
        [Self::Meadow, Self::Lake, Self::Marches, Self::Wood, Self::Peaks, Self::Fen, Self::Keep];

    /// For a level that is in no chapter.
    pub fn for_level(level: &Level) -> Self {
        let is_icy = level.has_tile_kind(TileKind::Ice) && level.board().default_ground() == Tile::Ice;
        match level.start().piece {
            _ if is_icy && level.has_tile_kind(TileKind::Sentry) => Self::Peaks,
            _ if is_icy => Self::Lake,
            Piece::Wizard => Self::Wood,
            Piece::Footman => Self::Fen,
            Piece::Castle if level.has_lever() => Self::Keep,
            Piece::Castle if level.has_tile_kind(TileKind::Sentry) => Self::Marches,
            Piece::Castle => Self::Meadow,
        }
    }

    pub fn colours(self) -> LandColours {
        const CLEAR: [u32; 3] = [0xa38a62, 0x2c7ba3, 0x4da2c8];
        const COLD: [u32; 3] = [0xf4f8fc, 0x1f5688, 0x3577b0];
        let (floor, wall, (finish, trim), water, slab) = match self {
            Self::Meadow => (
                [0xefe6c8, 0xe5dab6],
                [0x74ad62, 0x569450, 0x336740],
                ("leaves", [0x8ec378, 0x629d57]),
                CLEAR,
                [0x86b067, 0x6b5140],
            ),
            Self::Lake => (
                [0xe9dfca, 0xded3ba],
                [0xf4f8fc, 0x707da0, 0x464f70],
                ("drifts", [0xffffff, 0xc5d3e8]),
                COLD,
                [0xf2f6fb, 0x7f93b2],
            ),
            Self::Marches => (
                [0xeddcb9, 0xe2cfa7],
                [0x9a92a5, 0x7c748b, 0x524a67],
                ("stones", [0xaea7b7, 0x8a8297]),
                CLEAR,
                [0xa8967f, 0x5f5052],
            ),
            Self::Wood => (
                [0xdfe0d0, 0xd1d4c2],
                [0x44787a, 0x335f68, 0x223c50],
                ("leaves", [0x5c9690, 0x39696e]),
                [0x77738e, 0x33539a, 0x5478c4],
                [0x6d6394, 0x38304f],
            ),
            Self::Peaks => (
                [0xf1e2d6, 0xe7d5c7],
                [0xfff3ef, 0x817aa8, 0x514b7a],
                ("drifts", [0xffffff, 0xe2c8d2]),
                COLD,
                [0x8f8fbd, 0x54557f],
            ),
            Self::Fen => (
                [0xdfe0b8, 0xd2d5a8],
                [0x76826a, 0x586650, 0x374236],
                ("stones", [0x8aa660, 0x66725c]),
                [0x76683f, 0x2f6a6c, 0x63a8a8],
                [0x85754c, 0x463b28],
            ),
            Self::Keep => (
                [0xe4d8cc, 0xd7c9bc],
                [0x6c5f70, 0x514658, 0x322a3c],
                ("bricks", [0x7c6f80, 0x514658]),
                [0x6f6470, 0x27587f, 0x3f7fab],
                [0x8a4a48, 0x47272f],
            ),
        };
        let finish = (finish, trim.map(Rgb));
        LandColours {
            floor: floor.map(Rgb),
            wall: wall.map(Rgb),
            wall_decoration: finish,
            water: water.map(Rgb),
            frame: slab.map(Rgb),
        }
    }

    /// Dresses the art in this land's materials.
    pub fn style_sheet(self) -> String {
        let LandColours { floor, wall, wall_decoration: (finish, trim), water, .. } = self.colours();
        let classes = ["wall-top", "wall-rim", "wall-face", "trim", "trim-dark", "bank", "deep", "moat"];
        let solids = classes.into_iter().zip([&wall[..], &trim, &water].concat());
        let solids = solids.map(|(class, colour)| format!(".{class} {{ fill: {colour}; stroke: {colour} }}"));
        let [light, dark, line] = [floor[0], floor[1], trim[1]];
        let rest = format!(
            ".floor {{ fill: {light} }} .floor-dark {{ fill: {dark} }} .trim-line {{ stroke: {line} }} \
             .finish {{ display: none }} .{finish} {{ display: inline }}"
        );
        solids.chain([rest]).collect()
    }
}
