//! The result of reading a file: a [`Blueprint`] (a level that has not been checked yet), and notes on how it
//! was read.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::ReadError;
use super::error::TextLocation;
use crate::puzzle::Endpoint::{self, Goal, Start};
use crate::puzzle::{Blueprint, Cell, Level, LevelError, LimitError};
use crate::solver::analysis::CellAnalysis;
use crate::solver::{CancelToken, CostToGo};
use crate::wording::no_route_message;

/// A format that a level can be read from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum FileFormat {
    /// The game's own level file.
    Ron,
    /// The input of HackerRank's problem "Castle on the Grid".
    CastleOnTheGrid,
    /// The input of AtCoder's problem "Wizard in Maze".
    WizardInMaze,
    /// A map from the Moving AI Lab's benchmarks.
    MovingAi,
    /// Rows of symbols without a fixed header.
    BareGrid,
    /// A maze whose walls are drawn between its cells.
    LineDrawing,
    /// A level that is encoded as one long word, to be sent in a chat.
    ShareCode,
}

/// What had to be guessed in reading a [`FileFormat::BareGrid`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GuessKind {
    /// Only where its cells are, or which of several goals is used.
    Layout,
    /// What some of its symbols mean, and perhaps its layout too.
    Symbols,
}

/// Where the parts of a level are in its file, so that a later error can point at them.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct FieldLocations {
    pub start: Option<TextLocation>,
    pub goal: Option<TextLocation>,
    pub companions: Option<TextLocation>,
    pub board: Option<TextLocation>,
}

/// The level in a file that was read, with notes on how it was read. The level may be unfinished or invalid.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Document {
    /// What the file says. It may be changed before [`Self::into_level`].
    pub blueprint: Blueprint,
    /// Sentences for the user about what was guessed or skipped in reading the file.
    pub notes: Vec<String>,
    pub(crate) format: FileFormat,
    /// What had to be guessed, if the file is a bare grid that needed a guess.
    pub(crate) guess_kind: Option<GuessKind>,
    /// Whether it is a level file with comments, or with text above the level. Saving the level loses both.
    pub(crate) has_comments: bool,
    /// The sender's route that came with a share code, for the player to beat. It is in the form that
    /// [`Level::replay`] takes, and it is known to win.
    pub(crate) challenge_route: Option<Vec<Cell>>,
    pub(super) locations: FieldLocations,
    /// The name of the file, for errors.
    pub(super) source: String,
}

impl Document {
    /// Creates a document without notes or a file name.
    pub(super) fn new(format: FileFormat, blueprint: Blueprint, locations: FieldLocations) -> Self {
        Self {
            blueprint,
            notes: Vec::new(),
            format,
            guess_kind: None,
            has_comments: false,
            challenge_route: None,
            locations,
            source: String::new(),
        }
    }

    /// Sets the name of the file. A level without a name is named after the file, without its extension.
    pub(crate) fn with_source(mut self, source: &str) -> Self {
        if self.blueprint.name.is_empty() {
            self.blueprint.name =
                Path::new(source).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        self.source = source.to_owned();
        self
    }

    /// Checks the blueprint and returns it as a level. An error points at the line that causes it.
    pub fn into_level(self) -> Result<Level, ReadError> {
        self.to_level()
    }

    /// Does the same as [`Self::into_level`], but keeps the document.
    pub(crate) fn to_level(&self) -> Result<Level, ReadError> {
        let FieldLocations { start, goal, companions, board } = &self.locations;
        Level::new(self.blueprint.clone()).map_err(|error| {
            let location = match error {
                LevelError::OffBoard(Start, ..) | LevelError::NotOnGround(Start, ..) => start,
                LevelError::OffBoard(Goal, ..) | LevelError::NotOnGround(Goal, ..) => goal,
                LevelError::CompanionOffBoard(..)
                | LevelError::CompanionNotOnGround(..)
                | LevelError::SharedCell(_)
                | LevelError::Limit(LimitError::Companions(_)) => companions,
                LevelError::Missing(_) | LevelError::Limit(_) => board,
            };
            ReadError::new(error.explain(&self.blueprint))
                .with_location(location.clone())
                .with_source(&self.source)
        })
    }

    /// Moves the start or the goal to `cell`. An error about it then has no line and column, because the cell
    /// did not come from the file.
    pub(crate) fn override_endpoint(&mut self, endpoint: Endpoint, cell: Cell) {
        self.blueprint.set_endpoint(endpoint, cell);
        match endpoint {
            Start => self.locations.start = None,
            Goal => self.locations.goal = None,
        }
    }

    /// Picks a start or a goal where the file gives none, and adds a note about the choice.
    pub(crate) fn with_endpoints(mut self) -> Self {
        self.notes.extend(self.blueprint.pick_missing_endpoints());
        self
    }

    /// Returns the error for a level that has no route, which says what blocks the way. `table` must have
    /// been computed for this level.
    pub(crate) fn no_route_error(&self, table: &CostToGo, cancel: &CancelToken) -> ReadError {
        let obstruction = CellAnalysis::new(table, cancel).and_then(|cells| cells.unreachable);
        let blames_goal =
            obstruction.as_ref().is_some_and(|found| found.gems.is_empty() && found.goal.is_some());
        let location = self.locations.goal.as_ref().filter(|_| blames_goal).or(self.locations.board.as_ref());
        let cause = no_route_message(obstruction.as_ref());
        ReadError::new(cause).with_location(location.cloned()).with_source(&self.source)
    }
}
