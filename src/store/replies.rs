//! Reading what the two ends of a reply need: a player's progress on a level, and a designer's pack.

use super::{FileId, PackListing, Progress, Store};
use crate::format::Document;
use crate::format::share::{ReplyOutcome, ReplyRoute};
use crate::puzzle::{Blueprint, Fingerprint, Level};
use crate::scoreboard::{DesignedLevel, DesignedPack, find_players};

impl Progress {
    /// Returns how the player did on `level`, or `None` if they have never opened it.
    pub fn reply_outcome(&self, level: &Level, fingerprint: &Fingerprint) -> Option<ReplyOutcome> {
        if let Some(best) = self.best(level, fingerprint) {
            let first = self.played.first_route(level, fingerprint).map(|moves| ReplyRoute::new(&moves));
            let route = ReplyRoute { stops: best.stops(), claimed_score: Some(best.score) };
            return Some(ReplyOutcome::Solved { best: route, is_unaided: best.unaided, first });
        }
        let Some(saved) = self.attempt(fingerprint) else {
            return self.played.totals(fingerprint).map(|_| ReplyOutcome::Unsolved(ReplyRoute::new(&[])));
        };
        let mut attempt = saved.resume(level.clone());
        // If the player restarted and then left, the moves before the restart show where they were stuck.
        if attempt.route().is_empty() {
            attempt.undo();
        }
        Some(ReplyOutcome::Unsolved(ReplyRoute::new(attempt.route())))
    }
}

/// Reads the levels of `pack`, and leaves out those that cannot be played. A level in `unsaved`, which has
/// the editor's unsaved edits, takes the place of its file.
pub(crate) fn read_designed_pack(
    store: &Store,
    pack: &PackListing,
    unsaved: &[(FileId, Blueprint)],
) -> DesignedPack {
    let mut levels = Vec::new();
    for (index, file) in pack.levels.iter().enumerate() {
        let saved = store.files().read_level(&file.id).and_then(Document::into_level).ok();
        let edits = unsaved.iter().find(|(id, _)| *id == file.target || *id == file.id);
        match edits.and_then(|(_, blueprint)| Level::new(blueprint.clone()).ok()) {
            Some(edited) => levels.push(DesignedLevel::new(index, edited, saved)),
            None => levels.extend(saved.map(|level| DesignedLevel::new(index, level, None))),
        }
    }
    DesignedPack { title: pack.name.clone(), edition: pack.edition, levels }
}

/// Returns how many players have replied to `pack`. It reads every level and every stored reply, so it
/// belongs in a job.
pub(crate) fn count_players(store: &Store, pack: &PackListing) -> usize {
    let replies = Vec::from_iter(store.inbox().replies().into_iter().flatten().map(|(_, reply)| reply));
    if replies.is_empty() {
        return 0;
    }
    find_players(&read_designed_pack(store, pack, &[]), &replies).len()
}
