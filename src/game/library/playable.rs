//! A level that was read, with what came with it.

use std::sync::Arc;

use crate::format::{Document, ReadError};
use crate::game::ui::Notice;
use crate::puzzle::{Cell, Cost, Fingerprint, Level};
use crate::solver;
use crate::solver::{Cancel, CostToGo};

/// A general search of this many positions takes less time than a player notices.
const QUICKLY_SOLVED: usize = 1 << 18;

/// Tells the player why a level cannot be played.
pub fn unplayable(cause: impl ToString) -> Notice {
    Notice::alert("That level cannot be played", cause)
}

#[derive(Clone, Debug)]
pub struct Playable {
    pub level: Level,
    pub fingerprint: Fingerprint,
    /// `None` if it would take long to find. Then the level may yet turn out to have no route.
    pub par: Option<Cost>,
    /// `None` for a level that was not read from anything.
    document: Option<Arc<Document>>,
}

impl Playable {
    pub fn of(level: Level) -> Self {
        Self { fingerprint: level.fingerprint(), level, par: None, document: None }
    }

    /// Refuses a level without a route, if that can be told quickly.
    pub fn read(mut document: Document, cancel: &Cancel) -> Result<Self, ReadError> {
        document.pick_missing_endpoints();
        let level = document.level()?;
        let is_quick = level.is_plain() || level.position_count() <= QUICKLY_SOLVED;
        let playable = Self { document: Some(Arc::new(document)), ..Self::of(level) };
        if is_quick { playable.solved(cancel) } else { Ok(playable) }
    }

    /// The same with its par, however long that takes.
    pub(super) fn solved(self, cancel: &Cancel) -> Result<Self, ReadError> {
        let par = self.par.or_else(|| solver::par(&self.level, cancel));
        if par.is_none()
            && let Some(fault) = self.fault(&CostToGo::cancellable(&self.level, cancel), cancel)
        {
            return Err(fault);
        }
        Ok(Self { par, ..self })
    }

    /// What is wrong with its file, if its table shows that it has no route.
    pub fn fault(&self, table: &CostToGo, cancel: &Cancel) -> Option<ReadError> {
        let document = self.document.as_ref().filter(|_| table.par().is_none())?;
        Some(document.no_route(table, cancel))
    }

    /// The guesses that were made in reading it.
    pub fn notes(&self) -> &[String] {
        self.document.as_ref().map_or(&[], |document| &document.notes)
    }

    /// Whether it is a bare grid that was read with a guess, which the user may want to correct.
    pub fn is_guessed(&self) -> bool {
        self.document.as_ref().is_some_and(|document| document.guesswork.is_some())
    }

    /// The route of whoever shared it.
    pub fn challenge(&self) -> Option<&[Cell]> {
        self.document.as_ref()?.challenge.as_deref()
    }
}
