//! A level that is ready to be played, together with what was learnt in reading it.

use serde::{Deserialize, Serialize};

use crate::format::{Document, ReadError};
use crate::game::ui::Notice;
use crate::puzzle::{Cell, Cost, Fingerprint, Level};
use crate::solver::{self, CancelToken, CostToGo, Distance, Effort};

/// The most positions that a level may have for its par to be found while it is read. Such a search is too
/// short for a player to notice.
const MAX_QUICK_SEARCH_POSITIONS: usize = 1 << 18;

/// Returns the alert that tells the player why a level cannot be played.
pub fn unplayable_alert(cause: impl ToString) -> Notice {
    Notice::alert("That level cannot be played", cause)
}

/// A checked level, with its par if that is known, and with the document that it was read from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlayableLevel {
    pub level: Level,
    /// The hash that identifies the level by everything that affects play.
    pub fingerprint: Fingerprint,
    /// The par, or `None` if finding it would take long. The level may then still turn out to have no route.
    pub par: Option<Cost>,
    /// The file or share code that the level was read from. A generated level or a playtest has none.
    document: Option<Box<Document>>,
}

impl PlayableLevel {
    /// Wraps a level that was not read from anything. Its par is not known.
    pub fn new(level: Level) -> Self {
        Self { fingerprint: level.fingerprint(), level, par: None, document: None }
    }

    /// Checks the level in `document`, and picks a start and a goal if it has none.
    ///
    /// If the level is small, or is plain (no companions, and only floor, walls and rough ground), this also
    /// finds its par, and returns an error if it has no route.
    pub fn from_document(document: Document, cancel: &CancelToken) -> Result<Self, ReadError> {
        let document = document.with_endpoints();
        let level = document.to_level()?;
        let is_quick = level.is_plain() || level.position_count() <= MAX_QUICK_SEARCH_POSITIONS;
        let playable = Self { document: Some(Box::new(document)), ..Self::new(level) };
        if is_quick { playable.with_par(cancel) } else { Ok(playable) }
    }

    /// Searches for the par, which may take long. Returns an error if the level has no route. The par stays
    /// `None` if the search gives up.
    pub(super) fn with_par(self, cancel: &CancelToken) -> Result<Self, ReadError> {
        let par = self.par.map_or_else(|| solver::par(&self.level, Effort::Full, cancel), Distance::Exactly);
        if par == Distance::NoRoute
            && let Some(error) = self.no_route_error(&CostToGo::cancellable(&self.level, cancel), cancel)
        {
            return Err(error);
        }
        Ok(Self { par: par.exact(), ..self })
    }

    /// Returns the error to report if `table`, the cost to the goal from each position, shows that the level
    /// has no route. Returns `None` for a level that was not read from a document.
    pub fn no_route_error(&self, table: &CostToGo, cancel: &CancelToken) -> Option<ReadError> {
        let document = self.document.as_ref().filter(|_| table.search_par(cancel) == Distance::NoRoute)?;
        Some(document.no_route_error(table, cancel))
    }

    /// Returns a sentence for each guess that was made in reading the level.
    pub fn notes(&self) -> &[String] {
        self.document.as_ref().map_or(&[], |document| &document.notes)
    }

    /// Returns whether the level came from a bare grid (only rows of symbols or numbers) whose meaning had to
    /// be guessed. The user may want to correct the guess.
    pub fn is_guessed(&self) -> bool {
        self.document.as_ref().is_some_and(|document| document.guess_kind.is_some())
    }

    /// Returns the cells on which the sender's route stops, if the level was shared together with a route.
    pub fn shared_route(&self) -> Option<&[Cell]> {
        self.document.as_ref()?.challenge_route.as_deref()
    }
}
