//! The tools, the paints, and a drag with one of them.

pub(super) mod clipboard;
pub(super) mod edit_commands;
pub(super) mod floating_paste;
pub(super) mod strokes;

use bevy::app::App;

use crate::game::input::Command;
use crate::puzzle::{Cell, Endpoint, Tile};

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((strokes::plugin, edit_commands::plugin, clipboard::plugin, floating_paste::plugin));
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Brush,
    Line,
    Rectangle,
    Outline,
    Fill,
    Eyedropper,
    Select,
    Hand,
}

impl Tool {
    pub const ALL: [(Self, Command); 8] = [
        (Self::Brush, Command::Brush),
        (Self::Line, Command::Line),
        (Self::Rectangle, Command::Rectangle),
        (Self::Outline, Command::Outline),
        (Self::Fill, Command::Fill),
        (Self::Eyedropper, Command::Eyedropper),
        (Self::Select, Command::Select),
        (Self::Hand, Command::Hand),
    ];
}

/// What is chosen in the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    Tile(Tile),
    Endpoint(Endpoint),
    Companion,
}

impl Paint {
    /// In the order of the palette.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        [Self::Endpoint(Endpoint::Start), Self::Endpoint(Endpoint::Goal), Self::Companion]
            .into_iter()
            .chain(Tile::all().map(Self::Tile))
    }

    /// The command that takes it. Where several share one, each press takes the next.
    pub const fn command(self) -> Command {
        match self {
            Self::Endpoint(_) | Self::Companion => Command::PaintFigure,
            Self::Tile(Tile::Floor) => Command::PaintFloor,
            Self::Tile(Tile::Wall) => Command::PaintWall,
            Self::Tile(Tile::Ice) => Command::PaintIce,
            Self::Tile(Tile::Moat) => Command::PaintMoat,
            Self::Tile(Tile::Gem) => Command::PaintGem,
            Self::Tile(Tile::Sentry(_)) => Command::PaintSentry,
            Self::Tile(Tile::OneWay(_)) => Command::PaintOneWay,
            Self::Tile(Tile::Lever | Tile::Gate(_)) => Command::PaintLever,
            Self::Tile(Tile::Shrine(_)) => Command::PaintShrine,
            Self::Tile(Tile::Rough(_)) => Command::PaintRough,
        }
    }
}

/// A paste that has not been put down.
#[derive(Clone, Copy)]
pub(super) struct FloatingPaste {
    pub pointer_cell: Option<Cell>,
}

/// A drag that is under way.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub action: StrokeAction,
    pub from: Cell,
}

#[derive(Clone, Copy)]
pub(super) enum StrokeAction {
    Draw(Tool, Tile),
    MoveEndpoint(Endpoint),
    /// The companion that was on this cell, or else a new one.
    MoveCompanion(Option<Cell>),
    RemoveCompanion,
    Select,
    MoveSelection,
}
