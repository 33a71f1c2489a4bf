//! A level that was read, with what came with it.

use std::sync::Arc;

use crate::format::{Document, ReadError};
use crate::game::ui::Notice;
use crate::puzzle::{Cell, Cost, Fingerprint, Level};
use crate::solver;
use crate::solver::{CancelToken, CostToGo};

/// A general search of this many positions takes less time than a player notices.
const MAX_QUICK_SEARCH_POSITIONS: usize = 1 << 18;

/// Tells the player why a level cannot be played.
pub fn unplayable_alert(cause: impl ToString) -> Notice {
    Notice::alert("That level cannot be played", cause)
}

#[derive(Clone, Debug)]
pub struct PlayableLevel {
    pub level: Level,
    pub fingerprint: Fingerprint,
    /// `None` if it would take long to find. Then the level may yet turn out to have no route.
    pub par: Option<Cost>,
    /// `None` for a level that was not read from anything.
    document: Option<Arc<Document>>,
}

impl PlayableLevel {
    pub fn new(level: Level) -> Self {
        Self { fingerprint: level.fingerprint(), level, par: None, document: None }
    }

    /// Refuses a level without a route, if that can be told quickly.
    pub fn from_document(mut document: Document, cancel: &CancelToken) -> Result<Self, ReadError> {
        document.pick_missing_endpoints();
        let level = document.to_level()?;
        let is_quick = level.is_plain() || level.position_count() <= MAX_QUICK_SEARCH_POSITIONS;
        let playable = Self { document: Some(Arc::new(document)), ..Self::new(level) };
        if is_quick { playable.with_par(cancel) } else { Ok(playable) }
    }

    /// The same with its par, however long that takes.
    pub(super) fn with_par(self, cancel: &CancelToken) -> Result<Self, ReadError> {
        let par = self.par.or_else(|| solver::par(&self.level, cancel));
        if par.is_none()
            && let Some(fault) = self.no_route_error(&CostToGo::cancellable(&self.level, cancel), cancel)
        {
            return Err(fault);
        }
        Ok(Self { par, ..self })
    }

    /// What is wrong with its file, if its table shows that it has no route.
    pub fn no_route_error(&self, table: &CostToGo, cancel: &CancelToken) -> Option<ReadError> {
        let document = self.document.as_ref().filter(|_| table.par().is_none())?;
        Some(document.no_route_error(table, cancel))
    }

    /// The guesses that were made in reading it.
    pub fn notes(&self) -> &[String] {
        self.document.as_ref().map_or(&[], |document| &document.notes)
    }

    /// Whether it is a bare grid that was read with a guess, which the user may want to correct.
    pub fn is_guessed(&self) -> bool {
        self.document.as_ref().is_some_and(|document| document.guess_kind.is_some())
    }

    /// The route of whoever shared it.
    pub fn shared_route(&self) -> Option<&[Cell]> {
        self.document.as_ref()?.challenge_route.as_deref()
    }
}
