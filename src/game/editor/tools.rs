//! The tools, the paints, and a drag with one of them.

use crate::game::input::Command;
use crate::puzzle::{Cell, Endpoint, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Tool {
    Brush,
    Line,
    Rectangle,
    Fill,
    Eyedropper,
    Select,
    Hand,
}

impl Tool {
    pub const ALL: [(Self, Command); 7] = [
        (Self::Brush, Command::Brush),
        (Self::Line, Command::Line),
        (Self::Rectangle, Command::Rectangle),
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

/// A drag that is under way.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub work: Work,
    pub from: Cell,
}

#[derive(Clone, Copy)]
pub(super) enum Work {
    Draw(Tool, Tile),
    Carry(Endpoint),
    /// The companion that was on this cell, or else a new one.
    CarryCompanion(Option<Cell>),
    Dismiss,
    Mark,
    Shift,
}
