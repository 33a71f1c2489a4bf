//! The marks in the cells of a drawing, and their meanings.

use super::line::DrawnLine;
use crate::format::grid::ENDPOINT_LETTER_PAIRS;
use crate::format::{Legend, ReadError, SymbolMeaning};
use crate::puzzle::Cell;
use crate::text::{count_with_noun, printable};

/// The most different marks that a drawing may have.
const MAX_MARKS: usize = 32;

/// One of the different symbols in the cells of a drawing.
pub(super) struct Mark {
    pub symbol: String,
    /// The cells that have the symbol.
    pub cells: Vec<Cell>,
    /// The byte offsets of the symbol in the first two of `cells`, for errors.
    pub offsets: Vec<usize>,
}

/// The different marks of a drawing, in the order in which they first occur.
#[derive(Default)]
pub(super) struct Marks(Vec<Mark>);

impl Marks {
    /// Records that `cell` has the character in `column` of `line`.
    pub fn add(&mut self, line: &DrawnLine, column: usize, cell: Cell) -> Result<(), ReadError> {
        let symbol = line.at(column);
        let index = self.0.iter().position(|mark| mark.symbol.starts_with(symbol)).unwrap_or(self.0.len());
        if index == MAX_MARKS {
            return Err(
                line.error(column, format!("there are more than {MAX_MARKS} different marks by here"))
            );
        } else if index == self.0.len() {
            self.0.push(Mark { symbol: symbol.to_string(), cells: Vec::new(), offsets: Vec::new() });
        }
        let mark = &mut self.0[index];
        // A wide cell may be filled with its mark.
        if mark.cells.last() != Some(&cell) {
            mark.cells.push(cell);
            mark.offsets.extend((mark.cells.len() <= 2).then(|| line.offset(column)));
        }
        Ok(())
    }

    /// Returns each mark with its meaning, and adds a note to `notes` for each guess. Fails if a mark has no
    /// meaning, or if the legend names a start or a goal that is not there. `text` is for locating errors.
    pub fn meanings(
        &self,
        text: &str,
        legend: &Legend,
        notes: &mut Vec<String>,
    ) -> Result<Vec<(&Mark, SymbolMeaning)>, ReadError> {
        let letters = self.endpoint_letters(legend);
        let (mut known, mut unknown) = (Vec::new(), Vec::new());
        for mark in &self.0 {
            let mut endpoints = letters.into_iter().zip([SymbolMeaning::START, SymbolMeaning::GOAL]);
            let guess = endpoints.find(|&(letter, meaning)| mark.is(letter) && !legend.names(meaning));
            match (legend.meaning(&mark.symbol), guess) {
                (Some(meaning), _) => known.push((mark, meaning)),
                (None, Some((letter, meaning))) => {
                    let (symbol, noun) = (&mark.symbol, meaning.noun());
                    let cells = count_with_noun(mark.cells.len(), "cell");
                    let note = format!("`{symbol}` is taken to mean {noun} ({cells}).");
                    notes.extend((!["S", "G"].contains(&letter)).then_some(note));
                    known.push((mark, meaning));
                }
                (None, None) => unknown.push(mark),
            }
        }
        if let Some(first) = unknown.first() {
            return Err(ReadError::at(text, first.offsets[0], unknown_marks_cause(&unknown)));
        }
        notes.extend(
            legend.absent_symbol_notes("drawing", |symbol| self.0.iter().any(|mark| mark.is(symbol)))?,
        );
        Ok(known)
    }

    /// Returns the letters that stand for the start and the goal.
    fn endpoint_letters(&self, legend: &Legend) -> [&'static str; 2] {
        let has =
            |letter| self.0.iter().any(|mark| mark.is(letter) && legend.meaning(&mark.symbol).is_none());
        let has_start = |letter| match letter {
            "S" => has("S") || legend.names(SymbolMeaning::START),
            _ => has(letter) && !has("S"),
        };
        let lacks_goal = !has("G") && !legend.names(SymbolMeaning::GOAL);
        let is_used = |&[start, goal]: &[&'static str; 2]| lacks_goal && has_start(start) && has(goal);
        ENDPOINT_LETTER_PAIRS.into_iter().find(is_used).unwrap_or(["S", "G"])
    }
}

impl Mark {
    /// Returns whether this mark is `symbol`, in either letter case.
    fn is(&self, symbol: &str) -> bool {
        self.symbol.eq_ignore_ascii_case(symbol)
    }
}

fn unknown_marks_cause(unknown: &[&Mark]) -> String {
    let labels: Vec<String> = unknown.iter().map(|mark| format!("`{}`", mark.symbol)).collect();
    let labels = printable(&labels.join(", "), 250);
    let advice = "to `castle convert` or `solve` with --start, --goal, --wall or --floor";
    match unknown.len() {
        1 => format!("{labels} is not a mark of a line drawing; take it away, or say what it is {advice}"),
        _ => {
            format!("{labels} are not marks of a line drawing; take them away, or say what they are {advice}")
        }
    }
}
