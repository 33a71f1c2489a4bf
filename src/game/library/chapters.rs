//! The chapters of the campaign: each one's folder, look, place on the map and closing text.

use bevy_egui::egui::{Pos2, pos2};

use crate::art::{Land, SpriteKind};
use crate::puzzle::{Piece, Sentry, Tile};

/// What a chapter has besides its levels, which are an ordinary pack.
pub struct Chapter {
    /// The name of its folder in `levels/`.
    folder: &'static str,
    /// The land in which its levels are played.
    pub land: Land,
    /// Where its marker is, in the coordinates of the map's SVG picture.
    pub map_position: Pos2,
    /// The picture on its marker.
    pub emblem: SpriteKind,
    /// What the player is told on finishing it.
    pub closing_text: &'static str,
}

const CHAPTERS: [Chapter; 12] = [
    Chapter {
        folder: "01-castle",
        land: Land::Meadow,
        map_position: pos2(170.0, 555.0),
        emblem: SpriteKind::Piece(Piece::Castle),
        closing_text: "You can stop wherever you please. Enjoy it: the air is turning cold.",
    },
    Chapter {
        folder: "02-frozen-lake",
        land: Land::Lake,
        map_position: pos2(440.0, 575.0),
        emblem: SpriteKind::Snowflake,
        closing_text: "The lake is crossed, and you have met someone who will stand in your way for you.",
    },
    Chapter {
        folder: "03-good-company",
        land: Land::Lake,
        map_position: pos2(690.0, 570.0),
        emblem: SpriteKind::Companion(0),
        closing_text: "Two get where one cannot. Ahead, there are lights on the towers.",
    },
    Chapter {
        folder: "04-the-watch",
        land: Land::Marches,
        map_position: pos2(950.0, 545.0),
        emblem: SpriteKind::Tile(Tile::Sentry(Sentry::Knight)),
        closing_text: "The watch saw nothing. Now for their gates.",
    },
    Chapter {
        folder: "05-levers",
        land: Land::Marches,
        map_position: pos2(1125.0, 415.0),
        emblem: SpriteKind::Tile(Tile::Lever),
        closing_text: "Every gate has swung, and some of them twice. The road goes in among the trees.",
    },
    Chapter {
        folder: "06-under-cover",
        land: Land::Wood,
        map_position: pos2(890.0, 375.0),
        emblem: SpriteKind::Tile(Tile::Sentry(Sentry::Bishop)),
        closing_text: "You came through in a friend's shadow. Someone lives in this wood.",
    },
    Chapter {
        folder: "07-wizard",
        land: Land::Wood,
        map_position: pos2(675.0, 380.0),
        emblem: SpriteKind::Piece(Piece::Wizard),
        closing_text: "Walls were only ever a suggestion. Higher up, there will be hardly any.",
    },
    Chapter {
        folder: "08-nothing-to-lean-on",
        land: Land::Peaks,
        map_position: pos2(455.0, 325.0),
        emblem: SpriteKind::Companion(1),
        closing_text: "With nothing to lean on, you leaned on each other. The way down is muddy.",
    },
    Chapter {
        folder: "09-footman",
        land: Land::Fen,
        map_position: pos2(190.0, 385.0),
        emblem: SpriteKind::Piece(Piece::Footman),
        closing_text: "Every step was paid for. Old stones stand at the edge of the fen.",
    },
    Chapter {
        folder: "10-shrines",
        land: Land::Fen,
        map_position: pos2(265.0, 235.0),
        emblem: SpriteKind::Tile(Tile::Shrine(Piece::Wizard)),
        closing_text: "You have been all three, and know when to be which. Only the high pass is left.",
    },
    Chapter {
        folder: "11-deep-winter",
        land: Land::Peaks,
        map_position: pos2(680.0, 195.0),
        emblem: SpriteKind::Tile(Tile::Gem),
        closing_text: "The pass is behind you. Below it stands the Keep.",
    },
    Chapter {
        folder: "12-siege",
        land: Land::Keep,
        map_position: pos2(1110.0, 205.0),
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
