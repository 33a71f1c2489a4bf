//! Rotating and flipping a draft, or the selected part of it.

use super::{Clip, Draft};
use crate::puzzle::BoardTransform;

/// Returns `clip` after `transform`.
fn transform_clip(clip: &Clip, transform: BoardTransform) -> Clip {
    let size = clip.blueprint.board.size();
    let map_side = |&(cell, side)| (transform.map_cell(cell, size), transform.map_direction(side));
    let border_fences = clip.border_fences.iter().map(map_side).collect();
    Clip { blueprint: transform.apply(&clip.blueprint), border_fences }
}

impl Draft {
    /// Transforms the selection, or the whole level if nothing is selected.
    pub fn transform(&mut self, transform: BoardTransform) {
        let region = self.selection_or_all();
        if region.size() == self.size() {
            self.replace(transform.apply(self.blueprint()));
        } else {
            self.repaste_selection(|clip| transform_clip(&clip, transform), region.top_left);
        }
    }
}
