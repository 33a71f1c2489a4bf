//! Telling a title above a level from the level's own first row. A spoilt row must never pass for
//! a title, or the level would silently lose it.

use super::grid::{belongs_in_grid, is_cell, is_quote};
use super::lines::{Line, non_blank};

/// How many lines of titles are passed over.
pub(super) const MAX_TITLES: usize = 3;

/// Whether `line` reads as words, given the line below it.
pub(super) fn is_title(line: Line, next: Option<&Line>) -> bool {
    let line = Line { text: line.text.split("//").next().unwrap_or_default(), ..line };
    let marks = || line.marks().map(|(_, c)| c).take(5000);
    // Beside a letter that is no tile, those of sentries are letters too, as in "No.1".
    let has_letter = marks().any(|c| c.is_alphabetic() && !is_cell(c));
    let foreign = || marks().filter(|&c| !belongs_in_grid(c) || has_letter && "RBNrbn".contains(c));
    let (width, letters) = (marks().count(), foreign().filter(|c| c.is_alphabetic()).count());
    let is_as_wide = next.is_some_and(|next| next.marks().take(5000).count() == width);

    let cells = |line: &Line| {
        line.words().take(5000).filter(|word| word.text.len() == 1 && word.text.chars().all(is_cell)).count()
    };
    let (own_cells, next_cells, words) =
        (cells(&line), next.map_or(0, cells), line.words().take(5000).count());
    let is_row_with_a_word =
        next_cells >= 2 && own_cells + 1 >= next_cells && own_cells * 2 >= words && words == next_cells;
    let is_row_with_typos = is_as_wide && words == 1 && marks().any(|c| matches!(c, '.' | '#' | '_'));

    let is_all_letters = letters > 0 && marks().all(char::is_alphabetic);
    let reads_as_words =
        foreign().count() * 2 >= width || letters >= 2 || is_all_letters || letters > 0 && words > 1;
    reads_as_words && !is_row_with_a_word && !is_row_with_typos
}

/// The offset of the bracket at which `line` opens a grid in source code, as `grid = [` and
/// `array([[0, 1],` do.
fn code_opening(line: Line) -> Option<usize> {
    let code = line.text.split("//").next()?;
    let value = code.find('=').map_or(0, |equals| equals + 1);
    let start = value + code[value..].find(['[', '{', '('])?;
    let rest = &code[start..];
    let (opened, closed) = (rest.matches(['[', '{', '(']).count(), rest.matches([']', '}', ')']).count());
    let is_code = value > 0 || opened > closed || opened > 1 || rest.contains(is_quote);
    let is_after_cells = start > 0 && value == 0 && code[..start].chars().all(belongs_in_grid);
    let is_grid = rest.split("vec!").flat_map(str::chars).all(belongs_in_grid);
    (is_code && is_grid && !is_after_cells).then_some(line.offset + start)
}

/// Where a bare grid begins.
pub(super) fn grid_start(text: &str) -> usize {
    let head: Vec<Line> = non_blank(text).take(MAX_TITLES + 1).collect();
    let mut start = 0;
    for (number, &line) in head.iter().enumerate() {
        if let Some(opening) = code_opening(line) {
            return opening;
        } else if number == MAX_TITLES || !is_title(line, head.get(number + 1)) {
            break;
        }
        start = line.offset + line.text.len();
    }
    start
}
