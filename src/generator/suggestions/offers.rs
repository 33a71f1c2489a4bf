//! The choice of the search's results that go into the list. The slowest checks are made here, and only for
//! a result that is about to be listed.

use std::cmp::Reverse;

use super::list::{MAX_SUGGESTIONS, SuggestionList, are_similar};
use super::needed_parts::NeededParts;
use super::ranking::{Score, TestedChanges, edits_of};
use super::solving::{Measures, SolvedLevel, WORK_PER_SECOND};
use super::tester::LevelTester;
use super::{Aim, Edit, Suggestion};

/// The most suggestions that only lower the number of best routes, if none leaves exactly one.
const MAX_PARTIAL_SUGGESTIONS: usize = 3;
/// The work after which one such suggestion is offered if the list is still empty, so that the designer does
/// not wait long for the first.
const WORK_BEFORE_PARTIAL_SUGGESTION: u64 = WORK_PER_SECOND * 2 / 3;
/// The most results that are kept for later. More would make each choice slow.
const MAX_WAITING: usize = 400;

/// The results that are better than the original level, and the list in which the best of them are offered.
pub(super) struct Offers<'a, 'list> {
    list: &'a mut SuggestionList<'list>,
    waiting: Vec<TestedChanges>,
    needed_parts: NeededParts,
    has_met_aim: bool,
}

impl<'a, 'list> Offers<'a, 'list> {
    pub fn new(list: &'a mut SuggestionList<'list>) -> Self {
        Self { list, waiting: Vec::new(), needed_parts: NeededParts::default(), has_met_aim: false }
    }

    pub fn listed_count(&self) -> usize {
        self.list.entries().len()
    }

    /// Returns whether an entry of the list meets the aim, and does not only come nearer to it.
    pub fn has_met_aim(&self) -> bool {
        self.has_met_aim
    }

    pub fn add(&mut self, candidate: TestedChanges) {
        self.waiting.push(candidate);
    }

    /// Lists the best results of `round` that meet the aim, until the list has `length` entries.
    pub fn offer(&mut self, tester: &mut LevelTester, round: usize, length: usize) {
        let is_due = |tester: &LevelTester, candidate: &TestedChanges| {
            candidate.round() == round && candidate.score.meets_aim(tester)
        };
        self.list_best(tester, length, is_due);
        if tester.work_done() >= WORK_BEFORE_PARTIAL_SUGGESTION {
            self.list_fewest_routes(tester, 1);
        }
        self.waiting.sort_by_key(|candidate| (candidate.score.distance_from_aim, candidate.round()));
        self.waiting.truncate(MAX_WAITING);
    }

    /// Fills the list with results of any round.
    pub fn finish(&mut self, tester: &mut LevelTester) {
        self.list_best(tester, MAX_SUGGESTIONS, |tester, candidate| candidate.score.meets_aim(tester));
        self.list_fewest_routes(tester, MAX_PARTIAL_SUGGESTIONS);
    }

    /// If one best route is wanted but not reached, lists the results that have the fewest, until the list
    /// has `length` entries.
    fn list_fewest_routes(&mut self, tester: &mut LevelTester, length: usize) {
        if tester.request.aim == Aim::OneBestRoute && !self.has_met_aim {
            let fewest = self.waiting.iter().map(|candidate| candidate.score.distance_from_aim).min();
            self.list_best(tester, length, |_, candidate| Some(candidate.score.distance_from_aim) == fewest);
        }
    }

    /// Returns whether `edits`, which make `solved`, leave everything needed that the aim says must be.
    pub fn keeps_needed_parts(
        &mut self,
        tester: &mut LevelTester,
        edits: &[Edit],
        solved: &SolvedLevel,
    ) -> bool {
        tester.request.aim != Aim::Harder || self.needed_parts.are_kept(tester, edits, solved)
    }

    /// Lists the best waiting results that `is_due` accepts, until the list has `length` entries.
    fn list_best(
        &mut self,
        tester: &mut LevelTester,
        length: usize,
        is_due: impl Fn(&LevelTester, &TestedChanges) -> bool,
    ) {
        let limit = tester.half_of_remaining_work();
        let mut due: Vec<TestedChanges> =
            self.waiting.extract_if(.., |other| is_due(tester, other)).collect();
        // The best is last. Each new entry of the list changes the ranks.
        due.sort_by_cached_key(|candidate| Reverse(self.rank(candidate)));
        while self.listed_count() < length
            && !tester.has_reached(limit)
            && let Some(candidate) = due.pop()
        {
            let meets_aim = candidate.score.meets_aim(tester);
            if let Some(suggestion) = self.checked_suggestion(tester, candidate) {
                self.list.push(suggestion);
                self.has_met_aim |= meets_aim;
                due.sort_by_cached_key(|candidate| Reverse(self.rank(candidate)));
            }
        }
        self.waiting.append(&mut due);
    }

    /// Returns a value that is lower for a result that should be listed sooner: one that has few changes,
    /// suits the level, and changes other kinds of thing than the entries so far.
    fn rank(&self, candidate: &TestedChanges) -> (usize, Score) {
        let repeats = self.list.count_with_same_subjects(&candidate.edits());
        (candidate.changes.len() + candidate.fit() as usize + repeats, candidate.score)
    }

    /// Returns the suggestion for `candidate`, or `None` if it fails a check or adds nothing to the list.
    fn checked_suggestion(
        &mut self,
        tester: &mut LevelTester,
        candidate: TestedChanges,
    ) -> Option<Suggestion> {
        let score = candidate.score;
        if self.has_similar_entry(tester, &candidate.edits(), score) {
            return None;
        }
        let edits = without_needless_changes(tester, candidate);
        if self.has_similar_entry(tester, &edits, score) {
            return None;
        }
        let mut solved = tester.solve_edited(&edits)?;
        if !self.keeps_needed_parts(tester, &edits, &solved) {
            return None;
        }
        tester.measure_difficulty(&mut solved);
        if tester.request.aim == Aim::Harder && !is_harder(solved.measures, tester.original) {
            return None;
        }
        tester.suggestion(edits, solved)
    }

    /// Returns whether the list has an entry like `edits`, which have this `score`. If the aim is one best
    /// route, an entry that leaves more routes does not count.
    fn has_similar_entry(&self, tester: &LevelTester, edits: &[Edit], score: Score) -> bool {
        let leaves_more_routes = |entry: &Suggestion| {
            tester.request.aim == Aim::OneBestRoute
                && entry.best_routes.number().is_none_or(|count| i128::from(count) > score.distance_from_aim)
        };
        self.list.entries().iter().any(|entry| are_similar(edits, &entry.edits) && !leaves_more_routes(entry))
    }
}

/// Returns the edits of `candidate`, without each change that later changes have made needless.
fn without_needless_changes(tester: &mut LevelTester, candidate: TestedChanges) -> Vec<Edit> {
    let TestedChanges { mut changes, score } = candidate;
    // The last change is needed, because the result without it is the parent, whose score is worse.
    for index in (0..changes.len().saturating_sub(1)).rev() {
        let mut others = changes.clone();
        others.remove(index);
        if !tester.must_stop()
            && let Some(mut solved) = tester.solve_edited(&edits_of(&others))
            && Score::measure(tester, &mut solved).distance_from_aim <= score.distance_from_aim
        {
            changes = others;
        }
    }
    edits_of(&changes)
}

/// Returns whether `edited` is harder than `original`. If one is too large to measure, par decides.
fn is_harder(edited: Measures, original: Measures) -> bool {
    match (edited.difficulty, original.difficulty) {
        (Some(edited), Some(original)) => edited > original,
        (None, _) | (_, None) => edited.par > original.par,
    }
}
