//! Finds a line drawing in a text, which may also have titles and captions.
//!
//! `+`, `-`, `_` and `.` are tiles too, so a text must plainly be a drawing. It must have vertical walls,
//! whose characters are not tiles. A damaged drawing is still recognised, so that its reader can point at the
//! damage.

use super::characters::{is_box_post, is_horizontal, is_line_character, is_post, is_vertical};
use super::line::{MAX_LINES, indented_lines};
use super::{Drawing, Style, hex};
use crate::format::legend::is_standard_symbol;
use crate::format::lines::{Span, non_blank_lines};

/// How many characters of a line are examined to decide what kind of line it is.
const SAMPLE_CHARS: usize = 200;
/// How many letters must follow one another to be a word, and not marks.
const MIN_WORD_LETTERS: usize = 3;

impl<'a> Drawing<'a> {
    /// Returns the drawing in `text`, if there is one.
    pub(in crate::format) fn find(text: &'a str) -> Option<Self> {
        let whole = Span { text, offset: 0 };
        let may_have_walls = text.contains('|') || !text.is_ascii();
        let drawn = may_have_walls.then(|| find_with_posts(whole).or_else(|| find_with_underscores(whole)));
        let (span, style) = drawn.flatten().or_else(|| Some((hex::find(whole)?, Style::Hex)))?;
        Some(Self { text, span, style }).filter(|drawing| !drawing.is_beside_bare_grid())
    }

    /// Returns the lines of the text above and below the drawing.
    pub(super) fn lines_around(self) -> impl Iterator<Item = Span<'a>> {
        let below = Span { text: &self.text[self.span.end()..], offset: self.span.end() };
        non_blank_lines(&self.text[..self.span.offset]).chain(below.lines())
    }

    /// Returns whether the text has two rows of a bare grid outside the drawing. The grid is then the level.
    fn is_beside_bare_grid(self) -> bool {
        let is_row = |line: Span| {
            let has_several_symbols = line.text.chars().any(|c| !line.text.starts_with(c));
            line.text.chars().all(is_standard_symbol) && line.text.contains(['.', '#']) && has_several_symbols
        };
        let mut pairs = self.lines_around().zip(self.lines_around().skip(1));
        pairs.any(|(row, next)| row.text.len() == next.text.len() && is_row(row) && is_row(next))
    }
}

/// Finds a drawing in the style [`Style::Posts`] or [`Style::Boxes`].
fn find_with_posts(whole: Span) -> Option<(Span, Style)> {
    let is_part = |line: Span| is_post_line(line) || is_wall_line(line);
    let span = find_span(whole, |line, _| is_top_post_line(line), is_part)?;
    let mut lines = indented_lines(span);
    let has_boxes = lines.clone().take(2).any(|line| sample(line).any(is_box_post));
    let is_drawing = if has_boxes { lines.nth(1).is_some() } else { lines.any(begins_with_wall) };
    let style = if has_boxes { Style::Boxes } else { Style::Posts };
    (is_drawing && !is_frame(span)).then_some((span, style))
}

/// Finds a drawing in the style [`Style::Underscores`].
fn find_with_underscores(whole: Span) -> Option<(Span, Style)> {
    let is_part = |line: Span| {
        let is_drawn = |c| is_vertical(c) || matches!(c, '_' | '.');
        is_wall_line(line) && sample(line).filter(|&c| is_drawn(c)).count() * 2 >= sample(line).count()
    };
    let is_underscores =
        |line: Span| is_mostly(line, |c| matches!(c, '_' | '.' | ',')) && line.text.contains('_');
    let mut span = find_span(whole, |line, next| is_underscores(line) && is_part(next), is_part)?;
    // A last row with a gap at each end may have no vertical wall. Its width shows that it is not a
    // separator line.
    let top_width = indented_lines(span).next()?.text.len();
    if let Some(next) = indented_lines(whole.subspan(&whole.text[span.end()..])).next()
        && is_underscores(next)
        && next.text.starts_with(char::is_whitespace)
        && next.text.len().abs_diff(top_width) <= 1
    {
        span = whole.subspan(&whole.text[span.offset..next.end()]);
    }
    // A Markdown table has a line of dashes, and may follow a rule of underscores.
    let is_table = indented_lines(span).any(|line| line.text.matches('-').nth(1).is_some());
    (!is_table && indented_lines(span).any(begins_with_wall)).then_some((span, Style::Underscores))
}

/// Returns the text from the first line that `is_top`, given the line after it, to the last line that
/// `is_part` of a drawing. Any other line between them is left for the reader to refuse.
fn find_span<'a>(
    whole: Span<'a>,
    is_top: impl Fn(Span, Span) -> bool,
    is_part: impl Fn(Span) -> bool,
) -> Option<Span<'a>> {
    let lines = indented_lines(whole);
    let lines_above = [None].into_iter().chain(lines.clone().map(Some));
    let mut candidates = lines_above.zip(lines.clone().zip(lines.clone().skip(1))).take(MAX_LINES);
    let (above, (top, _)) = candidates.find(|&(above, (line, next))| {
        is_top(line, next) && !above.is_some_and(is_text_in_box) && !is_text_in_box(next)
    })?;
    // If the real top line is missing or damaged, the first row must not be passed over as a title.
    let first = above.filter(|&line| begins_with_wall(line) && !is_text_in_box(line)).unwrap_or(top);
    let last = lines.rev().take_while(|line| line.offset > top.offset).find(|&line| is_part(line))?;
    Some(whole.subspan(&whole.text[first.offset..last.end()]))
}

/// Returns the first characters of `line` that are not white space.
fn sample(line: Span<'_>) -> impl Iterator<Item = char> + Clone {
    line.text.chars().filter(|c| !c.is_whitespace()).take(SAMPLE_CHARS)
}

/// Returns whether at least three quarters of the characters of `line` are `is_wanted`.
pub(super) fn is_mostly(line: Span, is_wanted: fn(char) -> bool) -> bool {
    sample(line).filter(|&c| is_wanted(c)).count() * 4 >= sample(line).count() * 3
}

/// Returns whether `line` is a line of posts and horizontal walls.
pub(super) fn is_post_line(line: Span) -> bool {
    let has_wall = sample(line).any(is_horizontal) && sample(line).any(is_post);
    let has_only_posts = sample(line).all(|c| is_post(c) && c != '.') && sample(line).nth(1).is_some();
    is_mostly(line, is_line_character) && (has_wall || has_only_posts || sample(line).any(is_box_post))
}

/// Returns whether `line` can be the first line of a drawing that has posts.
fn is_top_post_line(line: Span) -> bool {
    let text = line.text.trim_start();
    let is_plain_post = |c| is_post(c) && !is_box_post(c);
    let mut pairs = text.chars().zip(text.chars().skip(1)).take(SAMPLE_CHARS);
    is_post_line(line)
        && (text.starts_with(is_post) || text.ends_with(is_post))
        && !pairs.any(|(first, second)| is_plain_post(first) && is_plain_post(second))
}

/// Returns whether `line` has vertical walls, and no words.
fn is_wall_line(line: Span) -> bool {
    sample(line).any(is_vertical) && !has_word(line)
}

fn begins_with_wall(line: Span) -> bool {
    line.text.trim_start().starts_with(is_vertical)
}

/// Returns whether `line` is words between bars, as in a table or in a title that has a box around it.
fn is_text_in_box(line: Span) -> bool {
    begins_with_wall(line) && has_word(line)
}

fn has_word(line: Span) -> bool {
    let beginning: String = line.text.trim_start().chars().take(SAMPLE_CHARS).collect();
    beginning.split(|c: char| !c.is_alphabetic()).any(|word| word.chars().count() >= MIN_WORD_LETTERS)
}

/// Returns whether `span` is only a frame with symbols in it, such as a bare grid with a border.
fn is_frame(span: Span) -> bool {
    const CORNERS: usize = 4;
    let post_lines = indented_lines(span).filter(|&line| is_post_line(line));
    let posts = post_lines.flat_map(|line| line.text.chars()).filter(|&c| is_post(c));
    let inner_lines = || indented_lines(span).filter(|&line| !is_post_line(line));
    // Two walls and one mark are a maze of a single cell.
    let is_single_cell = inner_lines().flat_map(sample).nth(3).is_none();
    let has_symbols = || inner_lines().any(|line| sample(line).nth(2).is_some());
    posts.take(CORNERS + 1).count() == CORNERS && !is_single_cell && has_symbols()
}
