//! Suggestions for the editor: a few edits that bring a level closer to an [`Aim`].
//!
//! - `rounds.rs` is the search for three of the aims. It tries one change, then two, and so on. `changes.rs`
//!   lists the changes, `ranking.rs` says which results are better, and `offers.rs` chooses among them.
//! - `removal.rs` is the search for [`Aim::RemoveUnneeded`].
//! - `tester.rs` tests the edited levels for both searches. `solving.rs` solves them, and counts the work.
//!
//! Nothing here is random, and the searches are limited by work and not by time. So a request always gets the
//! same suggestions.

mod changes;
mod edit;
mod list;
mod needed_parts;
mod offers;
mod ranking;
mod removal;
mod rounds;
mod solving;
mod tester;
#[cfg(test)]
mod tests;
mod wording;

use serde::{Deserialize, Serialize};

pub(crate) use edit::{Edit, Movable};
use list::SuggestionList;
use tester::LevelTester;
pub(crate) use wording::{edits_in_words, why_no_suggestions};

use crate::puzzle::{Cell, Cost, Level};
use crate::solver::CancelToken;
use crate::solver::analysis::{Difficulty, RouteCount};

/// What the designer wants the suggestions to achieve.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Aim {
    /// The difficulty rises, par does not fall, and nothing that was needed becomes unneeded.
    Harder,
    /// The level has one best route, and par does not fall. If that is not reached, it has fewer best routes.
    OneBestRoute,
    /// The intended route, which costs more than par, becomes a best route.
    CloseShortcut,
    /// Walls, fences, other tiles and companions are removed, and par stays the same.
    RemoveUnneeded,
}

/// What to search for.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct SuggestionRequest {
    pub level: Level,
    pub aim: Aim,
    /// Whether the intended route must still win, and be no further over par than it is now. It has no effect
    /// unless the level has an intended route that wins. [`Aim::CloseShortcut`] always keeps the route.
    pub keeps_route: bool,
    /// The top left and the bottom right cell of the rectangle that may be edited. The fences on its outline
    /// may be edited too. `None` stands for the whole board.
    pub area: Option<[Cell; 2]>,
}

impl SuggestionRequest {
    /// Returns whether `cell` is on the board, and in the area that may be edited.
    fn can_edit_cell(&self, cell: Cell) -> bool {
        let contains_cell = |[first, last]: [Cell; 2]| {
            (first.row..=last.row).contains(&cell.row) && (first.col..=last.col).contains(&cell.col)
        };
        self.level.size().contains(cell) && self.area.is_none_or(contains_cell)
    }

    /// Returns whether `edit` is in the area that may be edited.
    fn allows(&self, edit: Edit) -> bool {
        let mut cells = edit.cells().into_iter();
        if edit.fence().is_some() {
            cells.any(|cell| self.can_edit_cell(cell))
        } else {
            cells.all(|cell| self.can_edit_cell(cell))
        }
    }
}

/// Some edits, and the level that they make.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Suggestion {
    /// They can be applied in any order. A tile that moves is two edits: it is removed, and then added.
    pub edits: Vec<Edit>,
    /// The edited level. It has the old name, texts and intended route, even if that route no longer wins.
    pub level: Level,
    pub par: Cost,
    pub best_routes: RouteCount,
    /// `None` if the level is too large to measure.
    pub difficulty: Option<Difficulty>,
}

/// Why there are no suggestions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum NoSuggestions {
    /// The level cannot be won.
    NoRoute,
    /// The level takes too long to solve many times.
    TooSlow,
    AlreadyOneBestRoute,
    NoIntendedRoute,
    IntendedRouteBroken,
    /// The intended route is already a best one.
    NoShortcut,
    EverythingIsNeeded,
    /// The search ended, or was cancelled, before it found anything.
    NoneFound,
}

/// Searches for suggestions, and calls `found` with the whole list each time that it grows. An entry never
/// changes its place in the list. Returns `Ok` if at least one was found.
pub(crate) fn suggest(
    request: &SuggestionRequest,
    cancel: &CancelToken,
    mut found: impl FnMut(&[Suggestion]),
) -> Result<(), NoSuggestions> {
    let mut list = SuggestionList::new(&mut found);
    let result = LevelTester::new(request, cancel).and_then(|mut tester| match request.aim {
        Aim::Harder | Aim::OneBestRoute | Aim::CloseShortcut => rounds::search(&mut tester, &mut list),
        Aim::RemoveUnneeded => removal::search(&mut tester, &mut list),
    });
    match result {
        _ if !list.entries().is_empty() => Ok(()),
        // What a cancelled search says about the level may be wrong.
        Err(reason) if !cancel.is_cancelled() => Err(reason),
        Ok(()) | Err(_) => Err(NoSuggestions::NoneFound),
    }
}
