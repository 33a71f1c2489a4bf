//! The chapters of the campaign: each one's folder, look, place on the map and closing text.

use bevy_egui::egui::{Pos2, pos2};

use crate::art::{Land, SpriteKind};
use crate::puzzle::{Piece, Sentry, Tile};

/// What a chapter has besides its levels, which are an ordinary pack.
pub struct Chapter {
    /// The name of its folder in `levels/`.
    folder: &'static str,
    /// The visual theme of its boards and of the picture behind them.
    pub land: Land,
    /// Where its marker is on the map of the campaign, in the coordinates of the map's SVG picture.
    pub map_position: Pos2,
    /// The picture on its marker.
    pub emblem: SpriteKind,
    /// What the player is told on finishing it.
    pub closing_text: &'static str,
}

const CHAPTERS: [Chapter; 12] = [
    chapter("01-castle", Land::Meadow, [170.0, 555.0], SpriteKind::Piece(Piece::Castle))
        .ending_with("You can stop wherever you please. Enjoy it: the air is turning cold."),
    chapter("02-frozen-lake", Land::Lake, [440.0, 575.0], SpriteKind::Snowflake)
        .ending_with("The lake is crossed, and you have met someone who will stand in your way for you."),
    chapter("03-good-company", Land::Lake, [690.0, 570.0], SpriteKind::Companion(0))
        .ending_with("Two get where one cannot. Ahead, there are lights on the towers."),
    chapter("04-the-watch", Land::Marches, [950.0, 545.0], SpriteKind::Tile(Tile::Sentry(Sentry::Knight)))
        .ending_with("The watch saw nothing. Now for their gates."),
    chapter("05-levers", Land::Marches, [1125.0, 415.0], SpriteKind::Tile(Tile::Lever))
        .ending_with("Every gate has swung, and some of them twice. The road goes in among the trees."),
    chapter("06-under-cover", Land::Wood, [890.0, 375.0], SpriteKind::Tile(Tile::Sentry(Sentry::Bishop)))
        .ending_with("You came through in a friend's shadow. Someone lives in this wood."),
    chapter("07-wizard", Land::Wood, [675.0, 380.0], SpriteKind::Piece(Piece::Wizard))
        .ending_with("Walls were only ever a suggestion. Higher up, there will be hardly any."),
    chapter("08-nothing-to-lean-on", Land::Peaks, [455.0, 325.0], SpriteKind::Companion(1))
        .ending_with("With nothing to lean on, you leaned on each other. The way down is muddy."),
    chapter("09-footman", Land::Fen, [190.0, 385.0], SpriteKind::Piece(Piece::Footman))
        .ending_with("Every step was paid for. Old stones stand at the edge of the fen."),
    chapter("10-shrines", Land::Fen, [265.0, 235.0], SpriteKind::Tile(Tile::Shrine(Piece::Wizard)))
        .ending_with("You have been all three, and know when to be which. Only the high pass is left."),
    chapter("11-deep-winter", Land::Peaks, [680.0, 195.0], SpriteKind::Tile(Tile::Gem))
        .ending_with("The pass is behind you. Below it stands the Keep."),
    chapter("12-siege", Land::Keep, [1110.0, 205.0], SpriteKind::Goal)
        .ending_with("The last gate is open, and your flag is on the tower."),
];

/// Creates a chapter that has no closing text yet. `x` and `y` are its place on the map.
const fn chapter(folder: &'static str, land: Land, [x, y]: [f32; 2], emblem: SpriteKind) -> Chapter {
    Chapter { folder, land, map_position: pos2(x, y), emblem, closing_text: "" }
}

impl Chapter {
    const fn ending_with(self, closing_text: &'static str) -> Self {
        Self { closing_text, ..self }
    }

    /// Returns the chapter whose levels are in `folder`, or `None` for a built-in pack outside the campaign.
    pub(super) fn in_folder(folder: &str) -> Option<&'static Self> {
        CHAPTERS.iter().find(|chapter| chapter.folder == folder)
    }
}
