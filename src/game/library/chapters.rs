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
    Chapter {
        folder: "01-castle",
        land: Land::Meadow,
        map_position: pos2(118.0, 550.0),
        main_path_length: 6,
        side_path_degrees: 45.0,
        emblem: SpriteKind::Piece(Piece::Castle),
        closing_text: "The Castle is on its way. The road leads out between the fences.",
    },
    Chapter {
        folder: "02-pastures",
        land: Land::Meadow,
        map_position: pos2(300.0, 590.0),
        main_path_length: 5,
        side_path_degrees: 80.0,
        emblem: SpriteKind::FenceIcon,
        closing_text: "You can stop wherever you please. Enjoy it: the air is turning cold.",
    },
    Chapter {
        folder: "03-frozen-lake",
        land: Land::Lake,
        map_position: pos2(510.0, 585.0),
        main_path_length: 6,
        side_path_degrees: 75.0,
        emblem: SpriteKind::Snowflake,
        closing_text: "The lake is crossed, and you have met someone who will stand in your way for you.",
    },
    Chapter {
        folder: "04-good-company",
        land: Land::Lake,
        map_position: pos2(735.0, 575.0),
        main_path_length: 6,
        side_path_degrees: 40.0,
        emblem: SpriteKind::Companion(0),
        closing_text: "Two get where one cannot. Ahead, there are lights on the towers.",
    },
    Chapter {
        folder: "05-the-watch",
        land: Land::Marches,
        map_position: pos2(950.0, 545.0),
        main_path_length: 6,
        side_path_degrees: 5.0,
        emblem: SpriteKind::Tile(Tile::Sentry(Sentry::Knight)),
        closing_text: "The watch saw nothing. Now for their gates.",
    },
    Chapter {
        folder: "06-levers",
        land: Land::Marches,
        map_position: pos2(1125.0, 415.0),
        main_path_length: 6,
        side_path_degrees: 60.0,
        emblem: SpriteKind::Tile(Tile::Lever),
        closing_text: "Every gate has swung, and some of them twice. The road goes in among the trees.",
    },
    Chapter {
        folder: "07-under-cover",
        land: Land::Wood,
        map_position: pos2(890.0, 385.0),
        main_path_length: 6,
        side_path_degrees: 55.0,
        emblem: SpriteKind::Tile(Tile::Sentry(Sentry::Bishop)),
        closing_text: "You came through in a friend's shadow. Someone lives in this wood.",
    },
    Chapter {
        folder: "08-wizard",
        land: Land::Wood,
        map_position: pos2(675.0, 385.0),
        main_path_length: 6,
        side_path_degrees: 65.0,
        emblem: SpriteKind::Piece(Piece::Wizard),
        closing_text: "Walls were only ever a suggestion. Higher up, there will be hardly any.",
    },
    Chapter {
        folder: "09-nothing-to-lean-on",
        land: Land::Peaks,
        map_position: pos2(455.0, 335.0),
        main_path_length: 6,
        side_path_degrees: 75.0,
        emblem: SpriteKind::Companion(1),
        closing_text: "With nothing to lean on, you leaned on each other. The way down is muddy.",
    },
    Chapter {
        folder: "10-footman",
        land: Land::Fen,
        map_position: pos2(190.0, 385.0),
        main_path_length: 6,
        side_path_degrees: 135.0,
        emblem: SpriteKind::Piece(Piece::Footman),
        closing_text: "Every step was paid for. Old stones stand at the edge of the fen.",
    },
    Chapter {
        folder: "11-shrines",
        land: Land::Fen,
        map_position: pos2(265.0, 235.0),
        main_path_length: 6,
        side_path_degrees: 182.0,
        emblem: SpriteKind::Tile(Tile::Shrine(Piece::Wizard)),
        closing_text: "You have been all three, and know when to be which. Only the high pass is left.",
    },
    Chapter {
        folder: "12-deep-winter",
        land: Land::Peaks,
        map_position: pos2(600.0, 200.0),
        main_path_length: 6,
        side_path_degrees: 30.0,
        emblem: SpriteKind::Tile(Tile::Gem),
        closing_text: "The pass is behind you. Beyond it lies the widest ice of all.",
    },
    Chapter {
        folder: "13-great-ice",
        land: Land::Lake,
        map_position: pos2(850.0, 200.0),
        main_path_length: 6,
        side_path_degrees: 35.0,
        emblem: SpriteKind::Companion(2),
        closing_text: "The ice is behind you, and all your companions came across. Below you stands the Keep.",
    },
    Chapter {
        folder: "14-siege",
        land: Land::Keep,
        map_position: pos2(1110.0, 205.0),
        main_path_length: 6,
        side_path_degrees: 0.0,
        emblem: SpriteKind::Goal,
        closing_text: "The last gate is open, and your flag is on the tower.",
    },
];

impl Chapter {
    /// Returns the chapter whose levels are in `folder`, or `None` for a built-in pack outside the campaign.
    pub(super) fn in_folder(folder: &str) -> Option<&'static Self> {
        CHAPTERS.iter().find(|chapter| chapter.folder == folder)
    }
}
