//! Makes a level of a maze, which means choosing its start and its goal.

use super::Drawing;
use super::marks::Mark;
use super::maze::Maze;
use crate::format::document::{Document, FieldLocations, FileFormat};
use crate::format::error::TextLocation;
use crate::format::grid::choose_goal;
use crate::format::lines::skipped_text_notes;
use crate::format::{Legend, ReadError, SymbolMeaning};
use crate::puzzle::{Blueprint, Cell, Piece, Tile};
use crate::text::{count_with_noun, printable};

/// The piece of every drawing.
pub(super) const PIECE: Piece = Piece::Footman;

/// The start and the goals that have been found so far.
struct Endpoints {
    start: Option<Cell>,
    /// In reading order.
    goals: Vec<Cell>,
}

/// Returns the level of `maze`, which was read from `drawing`.
pub(super) fn to_document(drawing: Drawing, mut maze: Maze) -> Result<Document, ReadError> {
    let (text, legend) = (drawing.text, maze.legend);
    let mut notes = skipped_text_notes(text, drawing.lines_around());
    notes.append(&mut maze.notes);
    let marks = maze.marks.meanings(text, legend, &mut notes)?;

    let mut blueprint = Blueprint { piece: legend.piece.unwrap_or(PIECE), ..Blueprint::new(maze.to_board()) };
    for (mark, meaning) in marks.iter().filter(|(_, meaning)| meaning.tile() != Tile::Floor) {
        mark.cells.iter().for_each(|&cell| blueprint.board.set(cell, meaning.tile()));
    }

    let [listed_start, listed_goal] = maze.listed_endpoints;
    let mut endpoints = Endpoints {
        start: marked_start(text, &marks)?.or(listed_start),
        goals: marked_cells(&marks, SymbolMeaning::GOAL),
    };
    endpoints.goals.extend(listed_goal);
    notes.extend(endpoints.use_gaps(maze.gaps(), legend));
    blueprint.start = legend.start.or(endpoints.start);
    match legend.goal {
        Some(goal) => blueprint.goal = Some(goal),
        None => notes.extend(choose_goal(&mut blueprint, &endpoints.goals)),
    }

    let board = Some(TextLocation::at(text, drawing.span.offset));
    let locations = FieldLocations { board, ..FieldLocations::default() };
    Ok(Document { notes, ..Document::new(FileFormat::LineDrawing, blueprint, locations) })
}

/// Returns the cells whose marks have `meaning`, in reading order.
fn marked_cells(marks: &[(&Mark, SymbolMeaning)], meaning: SymbolMeaning) -> Vec<Cell> {
    let marks = marks.iter().filter(|&&(_, other)| other == meaning);
    let mut cells: Vec<Cell> = marks.flat_map(|(mark, _)| mark.cells.iter().copied()).collect();
    cells.sort();
    cells.dedup();
    cells
}

/// Returns the cell that is marked as the start. A second such cell is an error, which points into `text`.
fn marked_start(text: &str, marks: &[(&Mark, SymbolMeaning)]) -> Result<Option<Cell>, ReadError> {
    let starts = marks.iter().filter(|&&(_, meaning)| meaning == SymbolMeaning::START);
    let mut places = starts.flat_map(|(mark, _)| mark.cells.iter().zip(&mark.offsets));
    let Some((&first, _)) = places.next() else { return Ok(None) };
    match places.find(|&(&cell, _)| cell != first) {
        Some((_, &offset)) => {
            Err(ReadError::at(text, offset, "this is a second start; take one of them away"))
        }
        None => Ok(Some(first)),
    }
}

impl Endpoints {
    /// Takes a missing start or goal from `gaps`, which are the cells behind the gaps in the outer wall.
    /// Returns a note for each gap that is used, and one for the gaps that are not.
    fn use_gaps(&mut self, mut gaps: Vec<Cell>, legend: &Legend) -> Vec<String> {
        // A gap beside a marked cell is that cell's entrance or exit, and needs no note.
        gaps.retain(|gap| self.start != Some(*gap) && self.goals.binary_search(gap).is_err());
        let (start, goal) = match (self.start, &self.goals[..], &gaps[..]) {
            // The user may have asked for the way back.
            (None, [], &[first, second]) if legend.start == Some(second) || legend.goal == Some(first) => {
                (Some(second), Some(first))
            }
            (None, [], &[first, second]) => (Some(first), Some(second)),
            (None, [], &[only]) if legend.start.is_some() && legend.goal.is_none() => (None, Some(only)),
            (None, [], &[only]) if legend.goal.is_some() && legend.start.is_none() => (Some(only), None),
            (Some(_), [], &[only]) => (None, Some(only)),
            (None, [_, ..], &[only]) => (Some(only), None),
            _ => return unused_gaps_note(&gaps).into_iter().collect(),
        };
        self.start = self.start.or(start);
        self.goals.extend(goal);
        let note = |(endpoint, gap, chosen): (&str, Option<Cell>, Option<Cell>)| {
            let cell = gap.filter(|_| chosen.is_none())?;
            Some(format!("The {endpoint} is taken to be {cell}, behind a gap in the outer wall."))
        };
        [("start", start, legend.start), ("goal", goal, legend.goal)].into_iter().filter_map(note).collect()
    }
}

/// Returns a note about gaps that are neither the start nor the goal. They can be a sign of damage, because a
/// line that is cut short looks the same as a line with a gap in the right wall.
fn unused_gaps_note(gaps: &[Cell]) -> Option<String> {
    if gaps.is_empty() {
        return None;
    }
    let cells: Vec<String> = gaps.iter().map(Cell::to_string).collect();
    let (count, cells) = (count_with_noun(gaps.len(), "unused gap"), printable(&cells.join(", "), 60));
    Some(format!("The outer wall has {count}, beside {cells}. Check that no part of the drawing is missing."))
}
