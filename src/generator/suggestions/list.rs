//! The list of suggestions, which only grows, and the comparison of a new suggestion with those in it.

use super::edit::EditSubject;
use super::{Edit, Suggestion};

/// The most suggestions in the list.
pub(super) const MAX_SUGGESTIONS: usize = 5;

/// The suggestions so far, and the function that is told about each new one.
pub(super) struct SuggestionList<'a> {
    entries: Vec<Suggestion>,
    found: &'a mut dyn FnMut(&[Suggestion]),
}

impl<'a> SuggestionList<'a> {
    pub fn new(found: &'a mut dyn FnMut(&[Suggestion])) -> Self {
        Self { entries: Vec::new(), found }
    }

    pub fn entries(&self) -> &[Suggestion] {
        &self.entries
    }

    /// Adds `suggestion` at the end. The list must have fewer than [`MAX_SUGGESTIONS`] entries.
    pub fn push(&mut self, suggestion: Suggestion) {
        self.entries.push(suggestion);
        (self.found)(&self.entries);
    }

    /// Returns whether the list has an entry with the same edits, in any order.
    pub fn contains(&self, edits: &[Edit]) -> bool {
        let has_all = |entry: &Suggestion| edits.iter().all(|edit| entry.edits.contains(edit));
        self.entries.iter().any(|entry| entry.edits.len() == edits.len() && has_all(entry))
    }

    /// Returns how many entries already change every kind of thing that `edits` change.
    pub fn count_with_same_subjects(&self, edits: &[Edit]) -> usize {
        let has_subject = |entry: &Suggestion, subject: EditSubject| {
            entry.edits.iter().any(|listed| listed.subject() == subject)
        };
        self.entries
            .iter()
            .filter(|entry| edits.iter().all(|edit| has_subject(entry, edit.subject())))
            .count()
    }
}

/// Returns whether more than half of the `new` edits each change the same kind of thing as a `listed` edit,
/// on the same cell or on a neighbouring one.
pub(super) fn are_similar(new: &[Edit], listed: &[Edit]) -> bool {
    let is_repeated = |edit: &&Edit| {
        let is_near = |other: &Edit| edit.cells()[0].distance(other.cells()[0]) <= 1;
        listed.iter().any(|other| other.subject() == edit.subject() && is_near(other))
    };
    2 * new.iter().filter(is_repeated).count() > new.len()
}
