//! Decides whether the user wants a drawing to be read as a bare grid, in which each wall takes up a cell.

use std::collections::BTreeSet;

use super::characters::{is_line_character, is_vertical};
use super::line::indented_lines;
use super::recognise::is_post_line;
use super::{Drawing, Style};
use crate::format::{Legend, ReadError, SymbolMeaning};
use crate::puzzle::Tile;
use crate::text::printable;

impl Drawing<'_> {
    /// Returns whether `legend` names all the characters that the lines are drawn with. It is an error if it
    /// names only some, because the others would be read as tiles, and the level would not be the maze.
    pub(in crate::format) fn legend_names_all_line_characters(
        self,
        legend: &Legend,
    ) -> Result<bool, ReadError> {
        if legend.entries.is_empty() {
            return Ok(false);
        }
        let meaning = |c: char| legend.meaning(c.encode_utf8(&mut [0; 4]));
        if self.style == Style::Hex {
            return Ok(self.span.text.chars().any(|c| c.is_ascii_hexdigit() && meaning(c).is_some()));
        }
        let is_named = |&c: &char| matches!(meaning(c), Some(SymbolMeaning::Tile(_)));
        let (named, unnamed): (Vec<char>, Vec<char>) = self.line_characters().into_iter().partition(is_named);
        // Dots can show a route through the openings in the walls.
        if named.iter().all(|&c| c == '.' && legend.tile(c) == Some(Tile::Floor)) {
            return Ok(false);
        }
        let Some(first) = unnamed.first() else { return Ok(true) };
        let labels: Vec<String> = unnamed.iter().map(|c| format!("`{c}`")).collect();
        let cause = format!(
            "this is a line drawing, and only some of its line characters are named; name none of them to \
             read its walls as fences, or name {} with --wall too to read it as a grid of blocks",
            printable(&labels.join(", "), 200)
        );
        Err(ReadError::at(self.text, self.span.offset + self.span.text.find(*first).unwrap_or(0), cause))
    }

    /// Returns the different characters that the walls and the posts are drawn with.
    fn line_characters(self) -> BTreeSet<char> {
        let mut found = BTreeSet::new();
        for line in indented_lines(self.span) {
            let has_posts = self.style != Style::Underscores && is_post_line(line);
            let is_drawn = |&c: &char| {
                is_vertical(c)
                    || has_posts && is_line_character(c)
                    || self.style == Style::Underscores && c == '_'
            };
            found.extend(line.text.chars().filter(is_drawn));
        }
        found
    }
}
