//! The check that an edit leaves no part of a level unneeded that was needed before. A part is *idle*, or
//! unneeded, if par is the same without it.

use std::collections::HashMap;

use super::edit::{EditSubject, removals};
use super::solving::SolvedLevel;
use super::tester::LevelTester;
use super::{Edit, Movable};
use crate::puzzle::{Tile, TileKind};
use crate::solver::analysis::idle_kinds;

/// If a level has more fences than this, as a maze has, they are tested only all together. Walls always are.
const MAX_FENCES_TESTED_ALONE: usize = 100;

/// What has been found out so far about the parts of the original level.
#[derive(Default)]
pub(super) struct NeededParts {
    /// Whether a part is idle, by the edit that removes it.
    is_idle: HashMap<Edit, bool>,
    idle_kinds: Option<Vec<TileKind>>,
}

impl NeededParts {
    /// Returns whether every idle part of `solved`, which `edits` have made, was idle before. A new wall or
    /// fence may be idle, because it can mislead the player without changing par. Returns `false` if the
    /// search must stop.
    pub fn are_kept(&mut self, tester: &mut LevelTester, edits: &[Edit], solved: &SolvedLevel) -> bool {
        let (level, measures) = (solved.table.level(), solved.measures);
        let tests_fences = level.board().fence_count() <= MAX_FENCES_TESTED_ALONE;
        let is_tested = |removal: &Edit| match removal.fence() {
            Some(fence) => tests_fences && !edits.contains(&Edit::AddFence(fence)),
            None => removal.subject() != EditSubject::Tiles(TileKind::Wall),
        };
        for removal in removals(level, Tile::Floor).filter(is_tested) {
            if tester.must_stop() {
                return false;
            }
            let was_idle =
                original_removal(removal, edits).is_some_and(|original| self.was_idle(tester, original));
            if !was_idle && tester.keeps_par(level, measures, removal) {
                return false;
            }
        }

        let (original, cancel) = (&tester.request.level, tester.cancel());
        let were_idle =
            self.idle_kinds.get_or_insert_with(|| idle_kinds(original, tester.original.par, cancel));
        tester.count_par_searches(level.tile_kinds().count(), level, measures);
        let was_needed = |kind: &TileKind| original.has_tile_kind(*kind) && !were_idle.contains(kind);
        !idle_kinds(level, measures.par, cancel).iter().any(was_needed)
    }

    fn was_idle(&mut self, tester: &mut LevelTester, removal: Edit) -> bool {
        let (level, measures) = (&tester.request.level, tester.original);
        *self.is_idle.entry(removal).or_insert_with(|| tester.keeps_par(level, measures, removal))
    }
}

/// Returns the edit that removes the same part as `removal` from the level before `edits`. Returns `None` for
/// a tile that `edits` have placed.
fn original_removal(removal: Edit, edits: &[Edit]) -> Option<Edit> {
    for &edit in edits {
        match (edit, removal) {
            (Edit::Move { what: Movable::Companion, from, to }, Edit::RemoveCompanion(cell))
                if cell == to =>
            {
                return Some(Edit::RemoveCompanion(from));
            }
            (Edit::SetTile { .. }, Edit::SetTile { .. }) if edit.overlaps(removal) => return None,
            _ => {}
        }
    }
    Some(removal)
}
