//! Recognises the format of a text by its content.

use std::cell::LazyCell;

use super::drawing::Drawing;
use super::legend::is_standard_symbol;
use super::lines::{self, Span};
use super::{FileFormat, grid, judge, level_file, moving_ai, share};

/// How many lines of title may come before a header, which is the fixed beginning of a format. It is also the
/// limit on the lines of a bare grid (rows of symbols without a header).
const MAX_TITLE_LINES: usize = grid::MAX_LINES;
/// How many lines it takes to recognise any header.
const HEADER_LINES: usize = 4;

/// Returns whether `text` is in `format`.
pub(super) fn is_format(text: &str, format: FileFormat) -> bool {
    detect_format(text).is_some_and(|(found, _)| found == format)
}

/// Returns the format of `text` and the byte offset where it begins, or `None` if the text is blank.
///
/// Each line is tried as the start of a header, so that titles above a header are skipped. The search ends at
/// a line that could be a row. A text without a header is share codes, a line drawing or else a bare grid,
/// with the offset 0.
pub(super) fn detect_format(text: &str) -> Option<(FileFormat, usize)> {
    let lines: Vec<Span> = lines::non_blank_lines(text).take(MAX_TITLE_LINES + HEADER_LINES).collect();
    lines.first()?;
    let has_drawing = LazyCell::new(|| Drawing::find(text).is_some());
    for (index, line) in lines.iter().enumerate().take(MAX_TITLE_LINES + 1) {
        let head = &lines[index..lines.len().min(index + HEADER_LINES)];
        // Only the first line is tested with all the text after it. Doing that for every line would take
        // quadratic time.
        let end = if index == 0 { text.len() } else { head[head.len() - 1].end() };
        if level_file::is_ron(&text[line.offset..end]) {
            return Some((FileFormat::Ron, line.offset));
        } else if moving_ai::is_moving_ai(head) {
            return Some((FileFormat::MovingAi, line.offset));
        } else if grid::begins_with_digit_walls(head) {
            // These lines are rows, although they look like the header of a programming contest's input.
            break;
        } else if judge::is_wizard_in_maze(head) && !*has_drawing {
            return Some((FileFormat::WizardInMaze, line.offset));
        } else if judge::is_castle_on_the_grid(head, text) && !*has_drawing {
            return Some((FileFormat::CastleOnTheGrid, line.offset));
        } else if could_be_first_row(line, index > 0) {
            break;
        }
    }
    let format = if share::has_share_codes(text, || *has_drawing || grid::has_rows_of_tiles(text)) {
        FileFormat::ShareCode
    } else if *has_drawing {
        FileFormat::LineDrawing
    } else {
        FileFormat::BareGrid
    };
    Some((format, 0))
}

/// Returns whether `line` could be the first row of a bare grid, so that no header can follow it. A dash is
/// the symbol of an open gate, but a line of dashes that `is_under_title` counts as an underline.
fn could_be_first_row(line: &Span, is_under_title: bool) -> bool {
    let is_underline = is_under_title && line.text.trim_matches('-').is_empty();
    line.symbols().all(|(_, c)| is_standard_symbol(c)) && !grid::is_comment(line.text) && !is_underline
}
