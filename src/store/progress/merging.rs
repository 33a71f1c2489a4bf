//! Adding the progress from another device.

use super::Progress;
use crate::puzzle::{Fingerprint, Level};
use crate::store::Bookmark;

impl Progress {
    /// Removes the best score on `level` if its route does not win with that score. Otherwise, importing it
    /// could replace a true one.
    pub fn remove_invalid_best(&mut self, level: &Level, fingerprint: &Fingerprint) {
        if self.best(level, fingerprint).is_none() {
            self.bests.remove(fingerprint);
        }
    }

    /// Returns the levels for which `other` has a better score than this progress.
    pub fn levels_improved_by(&self, other: &Self) -> Vec<Fingerprint> {
        let improved = other.bests.iter().filter(|(level, best)| self.is_improved_by(level, best));
        improved.map(|(level, _)| level.clone()).collect()
    }

    /// Adds all that `other` has achieved. Where only one of the two can be kept, such as an unfinished
    /// attempt at a level, this progress keeps its own.
    pub(in crate::store) fn merge(&mut self, mut other: Self) {
        // An attempt at a level that is already won here is not taken.
        for (level, attempt) in std::mem::take(&mut other.attempts) {
            if !self.attempts.contains_key(&level) && !self.bests.contains_key(&level) {
                self.checkpoints.extend(other.checkpoints.remove_entry(&level));
                self.attempts.insert(level, attempt);
            }
        }
        for level in self.levels_improved_by(&other) {
            self.bests.extend(other.bests.remove_entry(&level));
        }
        // The other device's files are not on this one.
        let bookmark = other.bookmark.filter(|bookmark| !matches!(bookmark, Bookmark::File(_)));
        self.bookmark = self.bookmark.take().or(bookmark);
        self.seen.extend(other.seen);
        self.learnt.extend(other.learnt);
        self.daily.extend(other.daily);
        self.late.extend(other.late);
        self.opened_daily.extend(other.opened_daily);
        self.opened_daily.retain(|day| !self.daily.contains(day));

        let best_streak = self.endless.best_streak.max(other.endless.best_streak);
        if other.endless.result_count > self.endless.result_count {
            self.endless = other.endless;
            (self.mechanics, self.forbids_fences) = (other.mechanics, other.forbids_fences);
        }
        self.endless.best_streak = best_streak;
        self.played.merge(other.played);
        self.history.merge(other.history);
    }
}
