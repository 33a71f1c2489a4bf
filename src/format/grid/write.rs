//! Writes a level as a bare grid (only rows of symbols), and lists what that format loses.

use crate::format::read;
use crate::puzzle::{Blueprint, Endpoint, Tile};

/// Returns the board as a bare grid, with `S` and `G` for the start and goal and `&` for a companion.
pub(crate) fn to_grid(blueprint: &Blueprint) -> String {
    let size = blueprint.board.size();
    let mut rows: Vec<String> = blueprint.board.rows().collect();
    let companions = blueprint.companions.iter().map(|&cell| (Some(cell), "&"));
    for (cell, symbol) in companions.chain([(blueprint.goal, "G"), (blueprint.start, "S")]) {
        if let Some(cell) = cell.filter(|&cell| size.contains(cell)) {
            let col = usize::from(cell.col);
            rows[usize::from(cell.row)].replace_range(col..=col, symbol);
        }
    }
    rows.join("\n") + "\n"
}

/// Returns whether the start, the goal or a companion is on a tile other than floor, which a bare grid cannot
/// show.
pub(crate) fn has_covered_ground(blueprint: &Blueprint) -> bool {
    let mut covered = blueprint.companions.iter().chain(&blueprint.start).chain(&blueprint.goal);
    covered.any(|&cell| blueprint.board.tile(cell) != Tile::Floor)
}

/// Returns a note for each thing that affects play and is lost when `blueprint` is written as a bare grid. It
/// finds them by writing the grid and reading it back.
pub(crate) fn lost_detail_notes(blueprint: &Blueprint) -> Vec<String> {
    let Ok(document) = read(to_grid(blueprint).as_bytes(), "") else { return Vec::new() };
    let (reread, mut notes) = (document.blueprint, Vec::new());
    let is_changed = |cell| reread.board.tile(cell) != blueprint.board.tile(cell);
    if reread.piece != blueprint.piece {
        let (default, piece) = (reread.piece, blueprint.piece);
        notes.push(format!("A bare grid names no piece: it will open for a {default}, not a {piece}."));
    }
    if blueprint.board.has_fences() {
        notes.push("A bare grid cannot show fences: they are left out.".to_owned());
    }
    if reread.goal != blueprint.goal {
        notes.push("A bare grid cannot put the goal on the start: it has no goal.".to_owned());
    }
    if reread.companions.len() < blueprint.companions.len() {
        notes.push("A bare grid cannot put a companion on the goal: that companion is left out.".to_owned());
    }
    if reread.companions.iter().any(|&cell| is_changed(cell)) {
        notes.push("A bare grid cannot show what lies under a companion: it becomes floor.".to_owned());
    }
    for endpoint in [Endpoint::Start, Endpoint::Goal] {
        if blueprint.endpoint(endpoint).is_some_and(is_changed) {
            notes.push(format!("A bare grid cannot show what lies under the {endpoint}: it becomes floor."));
        }
    }
    notes
}
