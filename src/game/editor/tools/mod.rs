//! The ways in which the user changes the draft (the level that is being edited).
//!
//! This file defines the tools (how to draw), the paints (what to draw) and the stroke (one drag of the
//! pointer). `strokes` applies them to the draft, and `fence_stroke` finds the lines between cells that a
//! stroke covers. `edit_commands` and `clipboard` handle the commands that need no pointer, and
//! `floating_paste` moves a paste until the user places it.
//!
//! The draft groups its edits into gestures. A gesture is all that was changed since the last call of
//! `end_gesture`, and it is one undo step.

mod clipboard;
mod edit_commands;
mod fence_stroke;
mod floating_paste;
pub(super) mod strokes;

use std::iter::once;

use bevy::app::App;

use crate::draft::Draft;
use crate::game::input::Command;
use crate::puzzle::{Cell, Endpoint, Fence, Tile};
use fence_stroke::FenceStroke;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((strokes::plugin, edit_commands::plugin, clipboard::plugin, floating_paste::plugin));
}

/// What a drag with the pointer does on the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    /// Paints each cell that the pointer crosses.
    Brush,
    /// Paints a line between the two ends of the drag.
    Line,
    /// Paints a filled rectangle.
    Rectangle,
    /// Paints only the border of a rectangle.
    Outline,
    /// Paints the pressed cell and all connected cells that have the same tile.
    Fill,
    /// Makes what is on the pressed cell the current [`Paint`].
    Eyedropper,
    /// Selects a rectangle of cells, or moves the selected cells.
    Select,
    /// Pans the view and changes nothing.
    Hand,
}

impl Tool {
    /// Every tool with the command that chooses it, in the order of the toolbox.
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

/// What the drawing tools put on the board. The user chooses it in the toolbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Paint {
    Tile(Tile),
    /// Fences, which stand on the lines between cells.
    Fence,
    /// The start or the goal.
    Endpoint(Endpoint),
    Companion,
}

impl Paint {
    /// Returns every paint, in the order of the toolbox.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        let figures = [Self::Endpoint(Endpoint::Start), Self::Endpoint(Endpoint::Goal), Self::Companion];
        let with_fence = |tile| once(Self::Tile(tile)).chain((tile == Tile::Wall).then_some(Self::Fence));
        // The fence comes straight after the wall.
        figures.into_iter().chain(Tile::all().flat_map(with_fence))
    }

    /// Returns the command that chooses this paint. If several paints share a command, each press chooses the
    /// next of them.
    pub const fn command(self) -> Command {
        match self {
            Self::Endpoint(_) | Self::Companion => Command::PaintFigure,
            Self::Tile(Tile::Floor) => Command::PaintFloor,
            Self::Tile(Tile::Wall) => Command::PaintWall,
            Self::Fence => Command::PaintFence,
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

/// A paste that follows the pointer, because the user has not placed it yet.
#[derive(Clone, Copy)]
pub(super) struct FloatingPaste {
    /// The cell on which the pointer was last seen. It is `None` until the pointer has been on the board.
    pub pointer_cell: Option<Cell>,
}

/// What a press of the left button would act on.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PointerTarget {
    /// The cell under the pointer.
    Cell,
    /// This line between two cells.
    Line(Fence),
    Nothing,
}

/// A drag on the board that has not ended yet.
pub(super) struct Stroke {
    pub action: StrokeAction,
    /// The cell on which the button was pressed.
    pub from: Cell,
    /// The exact way that the pointer has taken, which only [`StrokeAction::DrawFences`] follows.
    fence_stroke: FenceStroke,
}

/// What a [`Stroke`] does. It is decided when the button is pressed.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum StrokeAction {
    /// Paints the tile in the shape that the tool makes.
    Draw(Tool, Tile),
    /// Adds fences in the shape that the tool makes, or removes them.
    DrawFences {
        tool: Tool,
        is_erasing: bool,
    },
    MoveEndpoint(Endpoint),
    /// Moves the companion that was on this cell when the stroke began. `None` adds a new companion.
    MoveCompanion(Option<Cell>),
    RemoveCompanion,
    Select,
    MoveSelection,
}

/// Moves the selected cells by the distance from `from` to `to`.
fn drag_selection(draft: &mut Draft, from: Cell, to: Cell) {
    draft.move_selection(i32::from(to.row) - i32::from(from.row), i32::from(to.col) - i32::from(from.col));
}
