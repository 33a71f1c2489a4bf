//! What reading a file gives, before it is known to be playable.

use std::path::Path;

use super::ReadError;
use super::error::TextLocation;
use crate::puzzle::{Blueprint, Cell, Endpoint, Level, LevelError, LimitError};
use crate::solver::analysis::CellAnalysis;
use crate::solver::{CancelToken, CostToGo};
use crate::wording::no_route_message;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileFormat {
    Ron,
    CastleOnTheGrid,
    WizardInMaze,
    MovingAi,
    BareGrid,
    ShareCode,
}

/// What had to be guessed in a bare grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum GuessKind {
    /// Only where its cells are, or which of several goals counts.
    Layout,
    Symbols,
}

/// Where a file gives its parts, so that a later objection can point at them.
#[derive(Clone, Debug, Default)]
pub(super) struct FieldLocations {
    pub start: Option<TextLocation>,
    pub goal: Option<TextLocation>,
    pub companions: Option<TextLocation>,
    pub board: Option<TextLocation>,
}

/// A file that was read. Its level may be unfinished.
#[derive(Clone, Debug)]
pub struct Document {
    /// What the file says. It may be changed before [`Self::into_level`].
    pub blueprint: Blueprint,
    /// Guesses made in reading it, which the user should be told.
    pub notes: Vec<String>,
    pub(crate) format: FileFormat,
    pub(crate) guess_kind: Option<GuessKind>,
    pub(crate) has_comments: bool,
    /// The route that came with a share code. It is known to win.
    pub(crate) challenge_route: Option<Vec<Cell>>,
    pub(super) locations: FieldLocations,
    source: String,
}

impl Document {
    pub(super) fn new(format: FileFormat, blueprint: Blueprint, places: FieldLocations) -> Self {
        Self {
            blueprint,
            notes: Vec::new(),
            format,
            guess_kind: None,
            has_comments: false,
            challenge_route: None,
            locations: places,
            source: String::new(),
        }
    }

    pub(crate) fn with_source(mut self, source: &str) -> Self {
        if self.blueprint.name.is_empty() {
            self.blueprint.name =
                Path::new(source).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        self.source = source.to_owned();
        self
    }

    /// Checks the level. An error points at the line that is to blame.
    pub fn into_level(self) -> Result<Level, ReadError> {
        self.to_level()
    }

    pub(crate) fn to_level(&self) -> Result<Level, ReadError> {
        Level::new(self.blueprint.clone()).map_err(|error| {
            let place = match error {
                LevelError::OffBoard(which, ..) | LevelError::NotOnGround(which, ..) => {
                    self.endpoint_location(which)
                }
                LevelError::CompanionOffBoard(..)
                | LevelError::CompanionNotOnGround(..)
                | LevelError::SharedCell(_)
                | LevelError::Limit(LimitError::Companions(_)) => &self.locations.companions,
                LevelError::Missing(_) | LevelError::Limit(_) => &self.locations.board,
            };
            ReadError::new(error).with_location(place.clone()).with_source(&self.source)
        })
    }

    /// Moves the start or goal away from where the file has it.
    pub(crate) fn override_endpoint(&mut self, which: Endpoint, cell: Cell) {
        self.blueprint.set_endpoint(which, cell);
        match which {
            Endpoint::Start => self.locations.start = None,
            Endpoint::Goal => self.locations.goal = None,
        }
    }

    /// Picks a start or a goal where the file gives none, and adds a note about the choice.
    pub(crate) fn with_endpoints(mut self) -> Self {
        self.notes.extend(self.blueprint.pick_missing_endpoints());
        self
    }

    /// Says what stands in the way, given the table of a level that has no route.
    pub(crate) fn no_route_error(&self, table: &CostToGo, cancel: &CancelToken) -> ReadError {
        let obstruction = CellAnalysis::new(table, cancel).unreachable;
        let blames_goal =
            obstruction.as_ref().is_some_and(|found| found.gems.is_empty() && found.goal.is_some());
        let place = self.locations.goal.as_ref().filter(|_| blames_goal).or(self.locations.board.as_ref());
        ReadError::new(no_route_message(obstruction.as_ref()))
            .with_location(place.cloned())
            .with_source(&self.source)
    }

    fn endpoint_location(&self, which: Endpoint) -> &Option<TextLocation> {
        match which {
            Endpoint::Start => &self.locations.start,
            Endpoint::Goal => &self.locations.goal,
        }
    }
}
