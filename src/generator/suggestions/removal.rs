//! The search for the parts of a level that can be removed together without changing par.
//!
//! Two parts that are each unneeded may not be unneeded together. So each part is tested on the level from
//! which the earlier parts are already removed.

use std::collections::HashSet;

use super::edit::{EditSubject, removals};
use super::list::{MAX_SUGGESTIONS, SuggestionList};
use super::solving::SolvedLevel;
use super::tester::LevelTester;
use super::{Edit, NoSuggestions};
use crate::puzzle::{Tile, TileKind};

/// Adds the suggestions to `list`. The first removes as much as it can without adding a best route. The next
/// ones each remove only one kind of thing. The last may add best routes.
pub(super) fn search(tester: &mut LevelTester, list: &mut SuggestionList) -> Result<(), NoSuggestions> {
    let groups = removals_by_subject(tester);
    let max_routes = tester.original.route_count();

    let mut all = Removal::new(tester, max_routes, Vec::new());
    all.remove_all_possible(tester, &groups);
    let removed = all.edits.clone();
    all.offer(tester, list);

    for group in &groups {
        let is_in_group = |edit: &Edit| edit.subject() == group[0].subject();
        let is_part = removed.iter().any(is_in_group) && !removed.iter().all(is_in_group);
        if is_part && list.entries().len() < MAX_SUGGESTIONS - 1 {
            let mut part = Removal::new(tester, max_routes, Vec::new());
            part.remove_all_possible(tester, std::slice::from_ref(group));
            part.offer(tester, list);
        }
    }

    let mut with_more_routes = Removal::new(tester, u64::MAX, removed);
    with_more_routes.remove_all_possible(tester, &groups);
    let has_tested_all = !tester.has_reached(with_more_routes.work_limit);
    with_more_routes.offer(tester, list);
    match list.entries() {
        [] if has_tested_all => Err(NoSuggestions::EverythingIsNeeded),
        [] => Err(NoSuggestions::TooSlow),
        _ => Ok(()),
    }
}

/// Returns the removals that the request allows, in a group for each kind of thing. Companions come first,
/// because without them the other tests are quicker. Walls and fences come last, because the designer gains
/// least by removing them.
fn removals_by_subject(tester: &LevelTester) -> Vec<Vec<Edit>> {
    let (request, level) = (tester.request, &tester.request.level);
    let mut groups: Vec<Vec<Edit>> = Vec::new();
    for edit in removals(level, level.board().default_ground()).filter(|&edit| request.allows(edit)) {
        match groups.iter_mut().find(|group| group[0].subject() == edit.subject()) {
            Some(group) => group.push(edit),
            None => groups.push(vec![edit]),
        }
    }
    groups.sort_by_key(|group| {
        matches!(group[0].subject(), EditSubject::Tiles(TileKind::Wall | TileKind::Fence))
    });
    groups
}

/// A growing set of parts that can be removed together.
struct Removal {
    edits: Vec<Edit>,
    /// The level after `edits`. It is `None` until this has added an edit.
    solved: Option<SolvedLevel>,
    /// The most best routes that the level may have.
    max_routes: u64,
    work_limit: u64,
}

impl Removal {
    fn new(tester: &LevelTester, max_routes: u64, edits: Vec<Edit>) -> Self {
        Self { edits, solved: None, max_routes, work_limit: tester.half_of_remaining_work() }
    }

    /// Removes parts of `groups` until no more can be removed, or the work reaches the limit.
    fn remove_all_possible(&mut self, tester: &mut LevelTester, groups: &[Vec<Edit>]) {
        loop {
            let count_before = self.edits.len();
            for group in groups {
                self.remove_from_group(tester, group);
            }
            // Removing one part can make a part unneeded that was tested before it.
            if self.edits.len() == count_before {
                return;
            }
        }
    }

    fn remove_from_group(&mut self, tester: &mut LevelTester, group: &[Edit]) {
        let removed: HashSet<_> = self.edits.iter().map(|edit| (edit.subject(), edit.cells())).collect();
        let is_left = |edit: &Edit| !removed.contains(&(edit.subject(), edit.cells()));
        let left: Vec<Edit> = group.iter().copied().filter(is_left).collect();
        // Some parts can only go together, such as a lever and its gate.
        if left.len() > 1 && self.try_edits(tester, &left) {
            return;
        }
        for edit in left {
            // On a board of ice, a tile may be needed only as a place to stop. Floor does that too.
            if !self.try_edits(tester, &[edit])
                && let Edit::SetTile { cell, old, new: Tile::Ice } = edit
                && old != Tile::Wall
            {
                self.try_edits(tester, &[Edit::SetTile { cell, old, new: Tile::Floor }]);
            }
        }
    }

    /// Adds `edits` if par stays the same and the best routes stay few enough. Returns whether it did.
    fn try_edits(&mut self, tester: &mut LevelTester, edits: &[Edit]) -> bool {
        if tester.has_reached(self.work_limit) {
            return false;
        }
        let edits = [&self.edits, edits].concat();
        let solved =
            tester.solve_edited(&edits).filter(|solved| solved.measures.route_count() <= self.max_routes);
        let is_accepted = solved.is_some();
        if is_accepted {
            self.edits = edits;
            self.solved = solved;
        }
        is_accepted
    }

    /// Adds this to `list`, unless it has removed nothing or the list has it already.
    fn offer(self, tester: &mut LevelTester, list: &mut SuggestionList) {
        if let Some(solved) = self.solved
            && !list.contains(&self.edits)
            && let Some(suggestion) = tester.suggestion(self.edits, solved)
        {
            list.push(suggestion);
        }
    }
}
