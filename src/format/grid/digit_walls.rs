//! Recognises mazes whose walls are digits and whose floor is spaces. They need a test of their own, because
//! their rows look like lines of numbers.

use super::titles::has_word;
use crate::format::lines::Span;

/// Returns whether `lines` begin with a maze of digit walls, perhaps under a line that gives its size. Such
/// lines must not be read as the numbers that begin the input of a programming contest (HackerRank, AtCoder).
pub(crate) fn begins_with_digit_walls(lines: &[Span]) -> bool {
    let rows = &lines[..lines.iter().take_while(|line| !has_word(line, &[])).count()];
    has_digit_walls(rows) || rows.split_first().is_some_and(|(_, under_size)| has_digit_walls(under_size))
}

/// Returns whether `rows` are a maze of digit walls, so that `1 1111` is six cells and not two numbers.
pub(super) fn has_digit_walls(rows: &[Span]) -> bool {
    let [first, after_first @ ..] = rows else { return false };
    let bytes = || rows.iter().flat_map(|row| row.text.bytes());
    let has_inner_space = |row: &Span| row.text.trim().contains(' ');
    let has_wall = |row: &Span| row.text.as_bytes().windows(2).any(|two| two.iter().all(u8::is_ascii_digit));
    // The first line does not count for the spaces, because it may give the size, as `2 2` does.
    if !bytes().all(|byte| byte.is_ascii_digit() || b" SGEsge&".contains(&byte))
        || !after_first.iter().any(has_inner_space)
        || !rows.iter().any(has_wall)
    {
        return false;
    }
    let mut digits = bytes().filter(u8::is_ascii_digit);
    let first_digit = digits.next();
    if digits.all(|digit| Some(digit) == first_digit) {
        return true;
    }
    // With several different digits, only the shape can show that this is not a table of numbers.
    let is_rectangle = after_first.iter().all(|row| row.text.len() == first.text.len());
    let has_equal_columns = after_first.iter().all(|row| row.words().count() == first.words().count());
    is_rectangle && !has_equal_columns && has_wall(first) && !bytes().any(|byte| byte == b'0')
}
