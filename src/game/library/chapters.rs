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
    /// How many of its levels are on the main path, which has to be won to finish the chapter. The others
    /// follow them in the folder, and are the optional *side path*.
    pub main_path_length: usize,
    /// The direction in which the side path leaves the marker: 0 is to the right, and 90 is up.
    pub side_path_degrees: f32,
    /// The picture on its marker.
    pub emblem: SpriteKind,
    /// What the player is told on finishing it.
    pub closing_text: &'static str,
}

const CHAPTERS: [Chapter; 14] = [
    chapter("01-castle", Land::Meadow, [130.0, 555.0], SpriteKind::Piece(Piece::Castle))
        .side_path_after(6, 45.0)
        .ending_with("The Castle is on its way. The road leads out between the fences."),
    chapter("02-pastures", Land::Meadow, [305.0, 590.0], SpriteKind::FenceIcon)
        .side_path_after(5, 80.0)
        .ending_with("You can stop wherever you please. Enjoy it: the air is turning cold."),
    chapter("03-frozen-lake", Land::Lake, [500.0, 585.0], SpriteKind::Snowflake)
        .side_path_after(6, 75.0)
        .ending_with("The lake is crossed, and you have met someone who will stand in your way for you."),
    chapter("04-good-company", Land::Lake, [720.0, 575.0], SpriteKind::Companion(0))
        .side_path_after(6, 60.0)
        .ending_with("Two get where one cannot. Ahead, there are lights on the towers."),
    chapter("05-the-watch", Land::Marches, [950.0, 545.0], SpriteKind::Tile(Tile::Sentry(Sentry::Knight)))
        .side_path_after(6, 130.0)
        .ending_with("The watch saw nothing. Now for their gates."),
    chapter("06-levers", Land::Marches, [1125.0, 415.0], SpriteKind::Tile(Tile::Lever))
        .side_path_after(6, 125.0)
        .ending_with("Every gate has swung, and some of them twice. The road goes in among the trees."),
    chapter("07-under-cover", Land::Wood, [890.0, 385.0], SpriteKind::Tile(Tile::Sentry(Sentry::Bishop)))
        .side_path_after(6, 55.0)
        .ending_with("You came through in a friend's shadow. Someone lives in this wood."),
    chapter("08-wizard", Land::Wood, [675.0, 385.0], SpriteKind::Piece(Piece::Wizard))
        .side_path_after(6, 65.0)
        .ending_with("Walls were only ever a suggestion. Higher up, there will be hardly any."),
    chapter("09-nothing-to-lean-on", Land::Peaks, [455.0, 335.0], SpriteKind::Companion(1))
        .side_path_after(6, 60.0)
        .ending_with("With nothing to lean on, you leaned on each other. The way down is muddy."),
    chapter("10-footman", Land::Fen, [190.0, 385.0], SpriteKind::Piece(Piece::Footman))
        .side_path_after(6, 35.0)
        .ending_with("Every step was paid for. Old stones stand at the edge of the fen."),
    chapter("11-shrines", Land::Fen, [265.0, 235.0], SpriteKind::Tile(Tile::Shrine(Piece::Wizard)))
        .side_path_after(6, 155.0)
        .ending_with("You have been all three, and know when to be which. Only the high pass is left."),
    chapter("12-deep-winter", Land::Peaks, [600.0, 200.0], SpriteKind::Tile(Tile::Gem))
        .side_path_after(6, 30.0)
        .ending_with("The pass is behind you. Beyond it lies the widest ice of all."),
    chapter("13-great-ice", Land::Lake, [850.0, 200.0], SpriteKind::Companion(2))
        .side_path_after(6, 35.0)
        .ending_with(
            "The ice is behind you, and all your companions came across. Below you stands the Keep.",
        ),
    chapter("14-siege", Land::Keep, [1110.0, 205.0], SpriteKind::Goal)
        .side_path_after(6, 0.0)
        .ending_with("The last gate is open, and your flag is on the tower."),
];

/// Creates a chapter that has no side path and no closing text yet. `x` and `y` are its place on the map.
const fn chapter(folder: &'static str, land: Land, [x, y]: [f32; 2], emblem: SpriteKind) -> Chapter {
    let map_position = pos2(x, y);
    Chapter {
        folder,
        land,
        map_position,
        main_path_length: usize::MAX,
        side_path_degrees: 0.0,
        emblem,
        closing_text: "",
    }
}

impl Chapter {
    const fn side_path_after(self, main_path_length: usize, side_path_degrees: f32) -> Self {
        Self { main_path_length, side_path_degrees, ..self }
    }

    const fn ending_with(self, closing_text: &'static str) -> Self {
        Self { closing_text, ..self }
    }

    /// Returns the chapter whose levels are in `folder`, or `None` for a built-in pack outside the campaign.
    pub(super) fn in_folder(folder: &str) -> Option<&'static Self> {
        CHAPTERS.iter().find(|chapter| chapter.folder == folder)
    }
}
