//! Finding which levels differ between two editions of a pack.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use crate::format::share::SharedLevel;
use crate::puzzle::Level;

/// How a new edition of a pack differs from the one that it has replaced.
#[derive(Debug)]
pub(crate) struct EditionChanges {
    /// The levels that differ, in the order of the new edition. Those that were removed come last.
    pub levels: Vec<LevelChange>,
    /// Whether the levels that are in both editions are in another order.
    pub is_reordered: bool,
}

/// How one level differs. An `index` is the level's place in the new edition.
#[derive(Debug)]
pub(crate) enum LevelChange {
    /// The level plays differently.
    Board {
        index: usize,
        old: Box<Level>,
        new: Box<Level>,
    },
    /// The level plays the same, but something else differs, such as its name or its hint.
    Details {
        index: usize,
        old_name: String,
        name: String,
    },
    Added {
        index: usize,
        name: String,
    },
    Removed {
        name: String,
    },
}

impl EditionChanges {
    /// Compares the levels of two editions. `matches` is what [`match_levels`] returned for them.
    pub(super) fn new(old: &[SharedLevel], new: &[SharedLevel], matches: &[Option<usize>]) -> Self {
        let mut levels = Vec::new();
        for (index, (after, old_index)) in new.iter().zip(matches).enumerate() {
            let name = name_of(after);
            levels.push(match old_index.map(|old_index| &old[old_index]) {
                None => LevelChange::Added { index, name },
                Some(before) if before == after => continue,
                Some(before) if before.level.fingerprint() == after.level.fingerprint() => {
                    LevelChange::Details { index, old_name: name_of(before), name }
                }
                Some(before) => LevelChange::Board {
                    index,
                    old: Box::new(before.level.clone()),
                    new: Box::new(after.level.clone()),
                },
            });
        }
        let matched: HashSet<usize> = matches.iter().flatten().copied().collect();
        let removed = (0..old.len()).filter(|index| !matched.contains(index));
        levels.extend(removed.map(|index| LevelChange::Removed { name: name_of(&old[index]) }));
        Self { levels, is_reordered: !matches.iter().flatten().is_sorted() }
    }
}

/// Returns, for each level of `new`, the index of the level of `old` that it is a version of.
///
/// Levels are matched by their boards, then by their names, and then by their places.
pub(super) fn match_levels(old: &[SharedLevel], new: &[SharedLevel]) -> Vec<Option<usize>> {
    let mut matcher = LevelMatcher { old, new, matches: vec![None; new.len()] };
    // A pack may have one board twice, under two names.
    matcher.match_by(|_, shared| (shared.level.fingerprint(), name_of(shared)));
    matcher.match_by(|_, shared| shared.level.fingerprint());
    matcher.match_by(|_, shared| name_of(shared));
    matcher.match_by(|index, _| index);
    matcher.matches
}

/// The levels of two editions, and the matches between them that have been found so far.
struct LevelMatcher<'a> {
    old: &'a [SharedLevel],
    new: &'a [SharedLevel],
    matches: Vec<Option<usize>>,
}

impl LevelMatcher<'_> {
    /// Matches the levels that have no match yet and have equal keys, in order. `key` gets a level's index
    /// and the level.
    fn match_by<K: Eq + Hash>(&mut self, key: impl Fn(usize, &SharedLevel) -> K) {
        let matched: HashSet<usize> = self.matches.iter().flatten().copied().collect();
        let mut unmatched: HashMap<K, Vec<usize>> = HashMap::new();
        for index in (0..self.old.len()).rev().filter(|index| !matched.contains(index)) {
            unmatched.entry(key(index, &self.old[index])).or_default().push(index);
        }
        for (index, found) in self.matches.iter_mut().enumerate().filter(|(_, found)| found.is_none()) {
            *found = unmatched.get_mut(&key(index, &self.new[index])).and_then(Vec::pop);
        }
    }
}

fn name_of(shared: &SharedLevel) -> String {
    shared.level.blueprint().name.clone()
}
