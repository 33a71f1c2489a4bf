//! What reading a file gives, before it is known to be playable.

use std::path::Path;

use super::ReadError;
use super::error::Place;
use crate::puzzle::{Blueprint, Cell, Endpoint, Level, LevelError, LimitError};
use crate::solver::analysis::Survey;
use crate::solver::{Cancel, CostToGo};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Format {
    Ron,
    CastleOnTheGrid,
    WizardInMaze,
    MovingAi,
    BareGrid,
    ShareCode,
}

/// What had to be guessed in a bare grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guesswork {
    /// Only where its cells are, or which of several goals counts.
    Layout,
    Symbols,
}

/// Where a file gives its parts, so that a later objection can point at them.
#[derive(Clone, Debug, Default)]
pub(super) struct Places {
    pub start: Option<Place>,
    pub goal: Option<Place>,
    pub companions: Option<Place>,
    pub board: Option<Place>,
}

/// A file that was read. Its level may be unfinished.
#[derive(Clone, Debug)]
pub struct Document {
    /// What the file says. It may be changed before [`Self::into_level`].
    pub blueprint: Blueprint,
    /// Guesses made in reading it, which the user should be told.
    pub notes: Vec<String>,
    pub(crate) format: Format,
    pub(crate) guesswork: Option<Guesswork>,
    pub(crate) has_comments: bool,
    /// The route that came with a share code. It is known to win.
    pub(crate) challenge: Option<Vec<Cell>>,
    pub(super) places: Places,
    source: String,
}

impl Document {
    pub(super) fn new(format: Format, blueprint: Blueprint, places: Places) -> Self {
        Self {
            blueprint,
            notes: Vec::new(),
            format,
            guesswork: None,
            has_comments: false,
            challenge: None,
            places,
            source: String::new(),
        }
    }

    pub(crate) fn named(mut self, source: &str) -> Self {
        if self.blueprint.name.is_empty() {
            self.blueprint.name =
                Path::new(source).file_stem().unwrap_or_default().to_string_lossy().into_owned();
        }
        self.source = source.to_owned();
        self
    }

    /// Checks the level. An error points at the line that is to blame.
    pub fn into_level(self) -> Result<Level, ReadError> {
        self.level()
    }

    pub(crate) fn level(&self) -> Result<Level, ReadError> {
        Level::new(self.blueprint.clone()).map_err(|error| {
            let place = match error {
                LevelError::OffBoard(which, ..) | LevelError::NotOnGround(which, ..) => self.place_of(which),
                LevelError::CompanionOffBoard(..)
                | LevelError::CompanionNotOnGround(..)
                | LevelError::SharedCell(_)
                | LevelError::Limit(LimitError::Companions(_)) => &self.places.companions,
                LevelError::Missing(_) | LevelError::Limit(_) => &self.places.board,
            };
            ReadError::new(error).placed(place.clone()).in_source(&self.source)
        })
    }

    /// Moves the start or goal away from where the file has it.
    pub(crate) fn override_endpoint(&mut self, which: Endpoint, cell: Cell) {
        self.blueprint.set_endpoint(which, cell);
        match which {
            Endpoint::Start => self.places.start = None,
            Endpoint::Goal => self.places.goal = None,
        }
    }

    /// Chooses a start or goal where the file gives none, and notes the choice.
    pub(crate) fn pick_missing_endpoints(&mut self) {
        self.notes.extend(self.blueprint.pick_missing_endpoints());
    }

    /// Says what stands in the way, given the table of a level that has no route.
    pub(crate) fn no_route(&self, table: &CostToGo, cancel: &Cancel) -> ReadError {
        let obstruction = Survey::new(table, cancel).obstruction;
        let blames_goal =
            obstruction.as_ref().is_some_and(|found| found.gems.is_empty() && found.goal.is_some());
        let place = self.places.goal.as_ref().filter(|_| blames_goal).or(self.places.board.as_ref());
        let why = obstruction.map(|obstruction| format!(": {obstruction}")).unwrap_or_default();
        ReadError::new(format_args!("the level has no route{why}"))
            .placed(place.cloned())
            .in_source(&self.source)
    }

    fn place_of(&self, which: Endpoint) -> &Option<Place> {
        match which {
            Endpoint::Start => &self.places.start,
            Endpoint::Goal => &self.places.goal,
        }
    }
}
