//! The search for a harder level, for one best route, and for closing shortcuts.
//!
//! It is a beam search. Round 1 tests single changes. Each later round takes the most promising results of
//! the round before, its *parents*, and adds one more change to each. A change is worth solving mainly if it
//! *breaks* an unwanted route of the parent, such as a shortcut: that route no longer wins, or costs more.
//! Replaying the route shows that, which is far quicker than solving.

use std::collections::HashSet;

use super::changes::{Change, LevelStyle, cells_that_affect};
use super::list::{MAX_SUGGESTIONS, SuggestionList};
use super::offers::Offers;
use super::ranking::{Score, TestedChanges, edits_of, most_promising};
use super::solving::{SolvedLevel, WORK_PER_SECOND};
use super::tester::LevelTester;
use super::{Aim, Edit, NoSuggestions};
use crate::puzzle::{Cell, Level, Move, stops_of};
use crate::solver::analysis::other_best_routes;

/// The most parents of one round.
const MAX_PARENTS: usize = 40;
/// The length to which the list may grow in the first round that meets the aim. Each later round may add
/// one entry.
const FIRST_LIST_LENGTH: usize = 3;
/// The work after which a long round offers what it has found so far.
const WORK_BETWEEN_OFFERS: u64 = WORK_PER_SECOND / 3;
/// The most cells away from the best route that are tried for a harder level.
const MAX_OTHER_CELLS: usize = 1024;

/// Adds the suggestions for the tester's request to `list`.
pub(super) fn search(tester: &mut LevelTester, list: &mut SuggestionList) -> Result<(), NoSuggestions> {
    // A round starts no new parent after `round_work`. The aims that may need many rounds have short ones.
    // `RemoveUnneeded` never comes here, because `removal.rs` has its search.
    let (round_count, round_work) = match tester.request.aim {
        Aim::Harder | Aim::RemoveUnneeded => (3, WORK_PER_SECOND),
        Aim::OneBestRoute => (8, WORK_PER_SECOND / 12),
        Aim::CloseShortcut => (24, WORK_PER_SECOND / 10),
    };
    let mut parents = vec![TestedChanges { changes: Vec::new(), score: Score::new(tester, tester.original) }];
    let mut search = RoundSearch {
        style: LevelStyle::new(&tester.request.level),
        offers: Offers::new(list),
        tested: HashSet::new(),
        children: Vec::new(),
        round: 1,
        max_list_length: FIRST_LIST_LENGTH,
        next_offer_work: WORK_BETWEEN_OFFERS,
        tester,
    };
    while search.round <= round_count && search.max_list_length <= MAX_SUGGESTIONS && !parents.is_empty() {
        parents = search.run_round(&parents, round_work);
    }
    search.offers.finish(search.tester);
    Ok(())
}

/// The state of one call of [`search`].
struct RoundSearch<'a, 'request, 'list> {
    tester: &'a mut LevelTester<'request>,
    style: LevelStyle,
    offers: Offers<'a, 'list>,
    /// The edits of each level that this round has solved, sorted by their cells.
    tested: HashSet<Vec<Edit>>,
    /// The results of this round to which a further change may be added.
    children: Vec<TestedChanges>,
    round: usize,
    /// The length to which the list may grow in this round.
    max_list_length: usize,
    next_offer_work: u64,
}

impl RoundSearch<'_, '_, '_> {
    /// Runs one round, offers its best results, and returns the parents of the next round.
    fn run_round(&mut self, parents: &[TestedChanges], round_work: u64) -> Vec<TestedChanges> {
        let limit_for_new_parents = self.tester.work_done() + round_work;
        let limit = self.tester.half_of_remaining_work();
        for parent in parents {
            if self.tester.has_reached(if self.children.is_empty() {
                limit
            } else {
                limit_for_new_parents.min(limit)
            }) {
                break;
            }
            self.test_children_of(parent, limit);
        }
        self.offers.offer(self.tester, self.round, self.max_list_length);
        self.max_list_length += usize::from(self.offers.has_met_aim());
        self.round += 1;
        self.tested.clear();
        most_promising(std::mem::take(&mut self.children), MAX_PARENTS)
    }

    /// Tests `parent` with each further change that could help, until the work reaches `limit`.
    fn test_children_of(&mut self, parent: &TestedChanges, limit: u64) {
        let parent_edits = parent.edits();
        let Some(solved) = self.tester.solve_edited(&parent_edits) else { return };
        if !parent_edits.is_empty() && !self.offers.keeps_needed_parts(self.tester, &parent_edits, &solved) {
            return;
        }
        let routes = self.unwanted_routes(&solved);
        let route_stops: Vec<Vec<Cell>> = routes.iter().map(|route| stops_of(route)).collect();
        let mut postponed = Vec::new();
        for change in self.possible_changes(solved.table.level(), &routes, &parent_edits) {
            if self.tester.has_reached(limit) {
                return;
            }
            let changes = [&parent.changes[..], &[change]].concat();
            let Some(level) = self.tester.edited_level(&edits_of(&changes)) else { continue };
            let is_broken = |stops: &Vec<Cell>| {
                self.tester.route_cost(&level, stops).is_none_or(|cost| cost > solved.measures.par)
            };
            if route_stops.iter().any(is_broken) {
                self.test(parent, changes, &level);
            } else if self.tries_every_cell() {
                postponed.push(changes);
            }
        }
        for changes in postponed {
            if self.tester.has_reached(limit) {
                return;
            }
            let Some(level) = self.tester.edited_level(&edits_of(&changes)) else { continue };
            self.test(parent, changes, &level);
        }
    }

    /// Returns whether changes that break no route are tested too. They can make a level more misleading,
    /// which is the only way to make it harder if the intended route is kept.
    fn tries_every_cell(&self) -> bool {
        self.tester.request.aim == Aim::Harder && (self.round == 1 || self.tester.keeps_route)
    }

    /// Returns one or two best routes of `solved`, of which the next change should break one.
    fn unwanted_routes(&self, solved: &SolvedLevel) -> Vec<Vec<Move>> {
        let (table, level) = (&solved.table, solved.table.level());
        let best_route: Vec<Move> = table.route(level.start()).collect();
        if self.tester.request.aim != Aim::OneBestRoute {
            return vec![best_route];
        }
        let mut routes = other_best_routes(table, &best_route, 1, self.tester.cancel());
        routes.push(best_route);
        routes
    }

    /// Returns the changes of `level` that could affect `routes`, and that the request allows. None of them
    /// changes a place that `earlier_edits` have changed.
    fn possible_changes(&self, level: &Level, routes: &[Vec<Move>], earlier_edits: &[Edit]) -> Vec<Change> {
        let request = self.tester.request;
        let mut cells = cells_that_affect(level, &routes.concat());
        if self.tester.keeps_route {
            // A gem on the intended route can break the other routes.
            let intended = level.replay_win(&level.blueprint().intended).unwrap_or_default();
            cells.extend(cells_that_affect(level, &intended));
        }
        if self.tries_every_cell() {
            cells.extend(
                level.size().cells().filter(|&cell| request.can_edit_cell(cell)).take(MAX_OTHER_CELLS),
            );
        }
        let is_allowed = |&edit: &Edit| {
            request.allows(edit) && !earlier_edits.iter().any(|earlier| earlier.overlaps(edit))
        };
        let mut changes = self.style.changes(level, &cells);
        changes.retain(|change| change.edits.iter().all(is_allowed));
        changes
    }

    /// Solves `level`, which `changes` make. Keeps the result if it may be offered, or be a parent.
    fn test(&mut self, parent: &TestedChanges, changes: Vec<Change>, level: &Level) {
        let mut edits = edits_of(&changes);
        edits.sort_by_key(|edit| edit.cells());
        if self.tested.insert(edits)
            && let Some(mut solved) = self.tester.solve(level)
        {
            let candidate = TestedChanges { changes, score: Score::measure(self.tester, &mut solved) };
            // A level can always be harder still, but the other aims have an end.
            if self.tester.request.aim == Aim::Harder || !candidate.score.meets_aim(self.tester) {
                self.children.push(candidate.clone());
            }
            if candidate.score.distance_from_aim < parent.score.distance_from_aim
                && candidate.score.is_improvement(self.tester)
            {
                self.offers.add(candidate);
            }
        }
        if self.tester.work_done() >= self.next_offer_work {
            // The last place is left for the best result of the whole round.
            let length = (self.offers.listed_count() + 1).min(self.max_list_length - 1);
            self.offers.offer(self.tester, self.round, length);
            self.next_offer_work = self.tester.work_done() + WORK_BETWEEN_OFFERS;
        }
    }
}
