//! Finds a grid that has prose or program code around it.
//!
//! The lines of the text are classified as prose (sentences or code) or as possible rows. Possible rows that
//! follow one another without a gap are a *block*, and one of the blocks is the grid.

use std::collections::BTreeSet;

use super::cell_split::CellSplit;
use super::source_code::{is_bracket, is_comment, is_quote};
use super::titles::{SAMPLE_CHARACTERS, SAMPLE_ROWS, has_word, is_capitalised, strip_titles};
use crate::format::ReadError;
use crate::format::legend::is_standard_symbol;
use crate::format::lines::{Span, line_number};

/// How strongly some rows look like a board. A later variant is stronger.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum BoardLikeness {
    /// The rows are prose, or have only numbers and unknown symbols, as a list of answers does.
    Weak,
    HasWallOrFloor,
    HasStartAndGoal,
}

impl BoardLikeness {
    fn of(rows: &[Span]) -> Self {
        let has = |symbols: &[char]| rows.iter().any(|row| row.text.contains(symbols));
        if rows.iter().any(is_prose_or_code) {
            Self::Weak
        } else if has(&['S', 's']) && has(&['G', 'g', 'E']) {
            Self::HasStartAndGoal
        } else if has(&['#', '.', 'X']) {
            Self::HasWallOrFloor
        } else {
            Self::Weak
        }
    }
}

/// The lines of a text, divided into prose and blocks of possible rows.
pub(super) struct ClassifiedLines<'a> {
    text: &'a str,
    pub prose_lines: Vec<Span<'a>>,
    pub blocks: Vec<Vec<Span<'a>>>,
}

impl<'a> ClassifiedLines<'a> {
    /// Classifies `lines`, which are lines of `text` in order.
    pub fn new(text: &'a str, lines: &[Span<'a>]) -> Self {
        let mut classified = Self { text, prose_lines: Vec::new(), blocks: Vec::new() };
        for (index, &line) in lines.iter().enumerate() {
            let above = lines[..index].last().filter(|above| are_adjacent(text, above, &line));
            let below = lines.get(index + 1).filter(|below| are_adjacent(text, &line, below));
            if is_prose_or_code(&line) || is_only_brackets(&line) || is_underline(text, &line, above, below) {
                classified.prose_lines.push(line);
            } else if let Some(block) = classified.blocks.last_mut()
                && above.is_some_and(|above| block[block.len() - 1].offset == above.offset)
            {
                block.push(line);
            } else if !line.is_blank() {
                classified.blocks.push(vec![line]);
            }
        }
        classified
    }

    /// Returns whether some block could be a board.
    pub fn has_board(&self) -> bool {
        self.blocks.iter().any(|block| could_be_board(block))
    }

    /// Returns the block that looks most like a board, if it is a better choice than the rows that were
    /// `found` in the whole text. It is an error if another block looks like a second grid or like more rows.
    pub fn find_better_block(&self, found: &[Span]) -> Result<Option<&[Span<'a>]>, ReadError> {
        let boards = self.blocks.iter().filter(|block| could_be_board(block));
        let best = boards.max_by_key(|block| (BoardLikeness::of(block), block.len()));
        let best = best.filter(|best| !self.prose_lines.is_empty() && self.is_better(best, found));
        // A row with a typing mistake can look like words, and must be reported instead of skipped.
        let best = best.filter(|best| !self.prose_lines.iter().any(|line| self.could_continue(best, line)));
        let Some(best) = best else { return Ok(None) };
        let (likeness, symbols) = (BoardLikeness::of(best), symbols_of(best));
        let widths: BTreeSet<usize> = best.iter().map(|row| row.text.len()).collect();
        let is_like_a_row = |line: &Span| {
            widths.contains(&line.text.len()) && count_known_symbols(&symbols, line) * 2 > line.symbol_count()
        };
        let is_second_grid_or_more_rows = |other: &&Vec<Span>| {
            other[0].offset != best[0].offset
                && (could_be_board(other) && BoardLikeness::of(other) == likeness
                    || other.iter().any(is_like_a_row))
        };
        let Some(other) = self.blocks.iter().find(is_second_grid_or_more_rows) else { return Ok(Some(best)) };
        let (first, second) = (best[0].offset.min(other[0].offset), best[0].offset.max(other[0].offset));
        let cause = format!(
            "a grid begins in line {}, and more rows begin here, after other text; \
             keep only one grid, with nothing between its rows",
            line_number(self.text, first)
        );
        Err(ReadError::at(self.text, second, cause))
    }

    /// Returns whether `block` is more likely to be the grid than the rows that were `found`.
    fn is_better(&self, block: &[Span], found: &[Span]) -> bool {
        let is_prose_line = |row: &Span| {
            let contains_row = |line: &&Span| line.offset <= row.offset && row.end() <= line.end();
            self.prose_lines.iter().filter(contains_row).any(|line| line.text.trim() == row.text.trim())
        };
        let span = block[0].offset..block[block.len() - 1].end();
        let is_elsewhere = !found.iter().any(|row| span.contains(&row.offset));
        found.is_empty()
            || found.iter().any(|row| is_prose_or_code(row) || is_prose_line(row))
            || is_elsewhere && BoardLikeness::of(block) > BoardLikeness::of(found)
    }

    /// Returns whether the prose `line` is directly above or below `block`, and could be one more row of it.
    fn could_continue(&self, block: &[Span], line: &Span) -> bool {
        let (first, last) = (&block[0], &block[block.len() - 1]);
        let with_line = if are_adjacent(self.text, line, first) {
            // A line directly under a possible row or a size is a row, unless it ends in a colon.
            let is_under_row = self.blocks.iter().flatten().any(|above| are_adjacent(self.text, above, line));
            if is_under_row && !line.text.trim_end().ends_with(':') {
                return true;
            }
            [&[*line], block].concat()
        } else if are_adjacent(self.text, last, line) {
            [block, &[*line]].concat()
        } else {
            return false;
        };
        let split = CellSplit::detect(block);
        let is_as_wide = split.cells(*line).len() == split.cells(*first).len();
        let is_not_title = || strip_titles(&with_line).iter().any(|row| row.offset == line.offset);
        let has_its_symbols = count_known_symbols(&symbols_of(block), line) * 3 >= line.symbol_count();
        is_prose_or_code(line)
            && (is_as_wide && is_not_title() || has_its_symbols && !line.text.contains(['=', ':']))
    }
}

/// Returns whether `below` is the next line after `above`, or only comments are between them.
fn are_adjacent(text: &str, above: &Span, below: &Span) -> bool {
    let gap = text.get(above.end()..below.offset);
    let Some((_, after_above)) = gap.and_then(|gap| gap.split_once('\n')) else { return false };
    after_above.split_inclusive('\n').all(|line| !line.ends_with('\n') || is_comment(line.trim_start()))
}

/// Returns whether `block` has two lines of at least two symbols, or has both a start and a goal.
fn could_be_board(block: &[Span]) -> bool {
    let could_be_cell = |&(_, c): &(usize, char)| is_standard_symbol(c) || !c.is_lowercase();
    let is_row = |line: &&Span| line.symbols().filter(could_be_cell).nth(1).is_some();
    block.iter().filter(is_row).nth(1).is_some() || BoardLikeness::of(block) == BoardLikeness::HasStartAndGoal
}

/// Returns the characters in the first rows of `block`, which are enough to show which symbols it uses.
fn symbols_of(block: &[Span]) -> BTreeSet<char> {
    block.iter().take(SAMPLE_ROWS).flat_map(|row| row.text.chars()).collect()
}

/// Returns how many of the characters of `line`, other than separators, are among `symbols`.
fn count_known_symbols(symbols: &BTreeSet<char>, line: &Span) -> usize {
    line.symbols().filter(|(_, c)| symbols.contains(c)).count()
}

/// Returns whether `line` is prose or code. Short words count too, such as `in` and `if`.
fn is_prose_or_code(line: &Span) -> bool {
    if line.symbols().take(SAMPLE_CHARACTERS).all(|(_, c)| is_standard_symbol(c)) {
        return false;
    }
    let chars = line.text.chars().take(SAMPLE_CHARACTERS);
    let is_word_or_code = |(c, next): (char, char)| {
        let is_two_letters = c != next && c.is_alphabetic() && next.is_lowercase();
        let is_short_word = is_two_letters && !(is_standard_symbol(c) && is_standard_symbol(next));
        is_short_word || c.is_alphabetic() && matches!(next, '(' | '=')
    };
    has_word(line, &[]) || is_capitalised(line) || chars.clone().zip(chars.skip(1)).any(is_word_or_code)
}

/// Returns whether `line` only opens or closes something in a program, as `});` and `"""` do.
fn is_only_brackets(line: &Span) -> bool {
    !line.is_blank() && line.symbols().all(|(_, c)| is_bracket(c) || is_quote(c))
}

/// Returns whether `line` underlines a heading or divides paragraphs. `above` and `below` are the lines
/// directly next to it, if they are not blank.
fn is_underline(text: &str, line: &Span, above: Option<&Span>, below: Option<&Span>) -> bool {
    let (line, rest) = (line.text.trim(), &text[line.end()..]);
    let repeats = |symbols: &str| line.len() >= 3 && symbols.chars().any(|c| line.trim_matches(c).is_empty());
    let has_row_below =
        below.is_some_and(|below| below.text.trim().len() == line.len() && !is_prose_or_code(below));
    // A line as wide as the grid may be its first row, unless it is exactly as long as the title and its
    // symbol does not occur later.
    let fits_only =
        |title: &Span| title.text.trim().chars().count() == line.len() && !rest.contains(&line[..1]);
    match above {
        Some(above) => repeats("-=_~*") && is_prose_or_code(above) && (!has_row_below || fits_only(above)),
        None => repeats("-=*") && below.is_none_or(is_prose_or_code),
    }
}
