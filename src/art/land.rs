//! The colours of a board in each of the *lands*, which are the game's visual themes.

use super::colour::Rgb;
use crate::puzzle::Land;

/// The colours of a board in one land.
pub struct LandColours {
    /// The light and the dark cells.
    pub floor: [Rgb; 2],
    /// A wall's top, the edge of its top, and its front side.
    pub wall: [Rgb; 3],
    /// A moat's bank, the shadow under the bank, and the surface of the water.
    pub(super) water: [Rgb; 3],
    /// The top and the side of the frame round the board.
    pub frame: [Rgb; 2],
    /// The dark outline of a fence. Where cells are too small for sprites, the whole fence has this colour.
    pub fence: Rgb,
}

impl Land {
    /// Returns the colours of a board in this land.
    pub fn colours(self) -> LandColours {
        let (floor, wall, frame) = match self {
            Self::Meadow => ([0xefe6c8, 0xe5dab6], [0x74ad62, 0x569450, 0x336740], [0x86b067, 0x6b5140]),
            Self::Lake => ([0xe9dfca, 0xded3ba], [0xf4f8fc, 0x707da0, 0x464f70], [0xf2f6fb, 0x7f93b2]),
            Self::Marches => ([0xeddcb9, 0xe2cfa7], [0x9a92a5, 0x7c748b, 0x524a67], [0xa8967f, 0x5f5052]),
            Self::Wood => ([0xdfe0d0, 0xd1d4c2], [0x44787a, 0x335f68, 0x223c50], [0x6d6394, 0x38304f]),
            Self::Peaks => ([0xf1e2d6, 0xe7d5c7], [0xfff3ef, 0x817aa8, 0x514b7a], [0x8f8fbd, 0x54557f]),
            Self::Fen => ([0xdfe0b8, 0xd2d5a8], [0x76826a, 0x586650, 0x374236], [0x85754c, 0x463b28]),
            Self::Keep => ([0xe4d8cc, 0xd7c9bc], [0x6c5f70, 0x514658, 0x322a3c], [0x8a4a48, 0x47272f]),
        };
        let water = match self {
            Self::Meadow | Self::Marches => [0xa38a62, 0x2c7ba3, 0x4da2c8],
            Self::Lake | Self::Peaks => [0xf4f8fc, 0x1f5688, 0x3577b0],
            Self::Wood => [0x77738e, 0x33539a, 0x5478c4],
            Self::Fen => [0x76683f, 0x2f6a6c, 0x63a8a8],
            Self::Keep => [0x6f6470, 0x27587f, 0x3f7fab],
        };
        let fence = Rgb(match self {
            Self::Meadow | Self::Lake => 0x3b2614,
            Self::Marches | Self::Peaks => 0x2c2740,
            Self::Wood => 0x1f2f3a,
            Self::Fen => 0x33290f,
            Self::Keep => 0x17131f,
        });
        let (floor, frame) = (floor.map(Rgb), frame.map(Rgb));
        LandColours { floor, wall: wall.map(Rgb), water: water.map(Rgb), frame, fence }
    }

    /// Returns the CSS that gives the art this land's colours, and the decoration of its walls and fences.
    pub fn style_sheet(self) -> String {
        let LandColours { floor, wall, water, .. } = self.colours();
        // The class of the group in `wall.svg` that decorates the tops of walls, with its two colours.
        let (decoration, trim) = match self {
            Self::Meadow => ("leaves", [Rgb(0x8ec378), Rgb(0x629d57)]),
            Self::Lake => ("drifts", [Rgb(0xffffff), Rgb(0xc5d3e8)]),
            Self::Marches => ("stones", [Rgb(0xaea7b7), Rgb(0x8a8297)]),
            Self::Wood => ("leaves", [Rgb(0x5c9690), Rgb(0x39696e)]),
            Self::Peaks => ("drifts", [Rgb(0xffffff), Rgb(0xe2c8d2)]),
            Self::Fen => ("stones", [Rgb(0x8aa660), Rgb(0x66725c)]),
            Self::Keep => ("bricks", [Rgb(0x7c6f80), Rgb(0x514658)]),
        };
        let classes = ["wall-top", "wall-rim", "wall-face", "trim", "trim-dark", "bank", "deep", "moat"];
        let solids = classes.into_iter().zip([&wall[..], &trim, &water].concat());
        let solids = solids.map(|(class, colour)| format!(".{class} {{ fill: {colour}; stroke: {colour} }}"));
        let [light, dark, line] = [floor[0], floor[1], trim[1]];
        let rest = format!(
            ".floor {{ fill: {light} }} .floor-dark {{ fill: {dark} }} .trim-line {{ stroke: {line} }} \
             .finish {{ display: none }} .{decoration} {{ display: inline }}"
        );
        solids.chain([rest, self.fence_style_sheet()]).collect()
    }

    /// Returns the CSS that gives fences this land's material: timber, stone, birch, wicker or iron.
    fn fence_style_sheet(self) -> String {
        // The class in `fence.svg` that decorates the rails, if any. The colours are those of a rail, the
        // light stripe on it, a post, and the top of a post.
        let (decoration, colours) = match self {
            Self::Meadow => (None, [0xb98040, 0xd9a665, 0x8a5a2b, 0xe2b877]),
            Self::Lake => (None, [0xb07a3e, 0xf4f8fc, 0x8a5a2b, 0xffffff]),
            Self::Marches => (None, [0xa8723c, 0xcb9a5e, 0x6a6280, 0xc4bdcc]),
            Self::Wood => (Some("bark"), [0x9c9580, 0xdcd7c6, 0x57534a, 0x5c9690]),
            Self::Peaks => (Some("blocks"), [0x756ea0, 0xfff3ef, 0x5a5486, 0xffffff]),
            Self::Fen => (Some("wicker"), [0x7f6428, 0xa98b3e, 0x54411c, 0x8aa05c]),
            Self::Keep => (Some("rivets"), [0x4b4558, 0x756e85, 0x3a3446, 0xd9a944]),
        };
        let ([rail, light, post, top], edge) = (colours.map(Rgb), self.colours().fence);
        let shown = decoration.map(|class| format!(".{class} {{ display: inline }}")).unwrap_or_default();
        format!(
            ".fence-edge {{ stroke: {edge} }} .rail {{ stroke: {rail} }} .rail-light {{ stroke: {light} }} \
             .post {{ fill: {post} }} .post-top {{ fill: {top} }} .rivet {{ stroke: {top} }} {shown}"
        )
    }
}
