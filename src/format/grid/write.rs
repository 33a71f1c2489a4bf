//! Writing a level as a bare grid, and what that loses.

use crate::format::{Document, read};
use crate::puzzle::{Blueprint, Endpoint, Tile};

/// The board as a bare grid, with `S` and `G` for the start and goal and `&` for a companion.
pub(crate) fn to_grid(blueprint: &Blueprint) -> String {
    let size = blueprint.board.size();
    let mut rows: Vec<String> = blueprint.board.rows().collect();
    let companions = blueprint.companions.iter().map(|&cell| (Some(cell), "&"));
    for (cell, mark) in companions.chain([(blueprint.goal, "G"), (blueprint.start, "S")]) {
        if let Some(cell) = cell.filter(|&cell| size.contains(cell)) {
            let col = usize::from(cell.col);
            rows[usize::from(cell.row)].replace_range(col..=col, mark);
        }
    }
    rows.join("\n") + "\n"
}

/// Whether a bare grid would lose ice or rough ground that lies under the goal or a figure.
pub(crate) fn has_covered_ground(blueprint: &Blueprint) -> bool {
    let mut covered = blueprint.companions.iter().chain(&blueprint.start).chain(&blueprint.goal);
    covered.any(|&cell| blueprint.board.tile(cell) != Tile::Floor)
}

/// What a bare grid cannot hold that changes how the level plays.
pub(crate) fn lost_detail_notes(blueprint: &Blueprint) -> Vec<String> {
    let Ok(Document { blueprint: back, .. }) = read(to_grid(blueprint).as_bytes(), "") else {
        return Vec::new();
    };
    let mut losses = Vec::new();
    if back.piece != blueprint.piece {
        losses.push(format!(
            "A bare grid names no piece: it will open for a {}, not a {}.",
            back.piece, blueprint.piece
        ));
    }
    if back.goal != blueprint.goal {
        losses.push("A bare grid cannot put the goal on the start: it has no goal.".to_owned());
    }
    if back.companions.len() < blueprint.companions.len() {
        losses.push("A bare grid cannot put a companion on the goal: that companion is left out.".to_owned());
    }
    if back.companions.iter().any(|&cell| back.board.tile(cell) != blueprint.board.tile(cell)) {
        losses.push("A bare grid cannot show what lies under a companion: it becomes floor.".to_owned());
    }
    for which in [Endpoint::Start, Endpoint::Goal] {
        if blueprint.endpoint(which).is_some_and(|cell| back.board.tile(cell) != blueprint.board.tile(cell)) {
            losses.push(format!("A bare grid cannot show what lies under the {which}: it becomes floor."));
        }
    }
    losses
}
