//! Says which part of a line drawing each character can be.

use crate::puzzle::Direction;

const UP: u8 = Direction::Up.bit();
const RIGHT: u8 = Direction::Right.bit();
const DOWN: u8 = Direction::Down.bit();
const LEFT: u8 = Direction::Left.bit();

/// Returns the [`Direction::bit`] of each direction in which a line leaves the middle of `c`. It is 0 unless
/// `c` is a box-drawing character. Light, heavy, double, dashed and rounded lines are all alike.
fn box_strokes(c: char) -> u8 {
    match c {
        '─' | '━' | '┄' | '┅' | '┈' | '┉' | '╌' | '╍' | '═' | '╼' | '╾' => LEFT | RIGHT,
        '│' | '┃' | '┆' | '┇' | '┊' | '┋' | '╎' | '╏' | '║' | '╽' | '╿' => UP | DOWN,
        '┌'..='┏' | '╒'..='╔' | '╭' => RIGHT | DOWN,
        '┐'..='┓' | '╕'..='╗' | '╮' => LEFT | DOWN,
        '└'..='┗' | '╘'..='╚' | '╰' => RIGHT | UP,
        '┘'..='┛' | '╛'..='╝' | '╯' => LEFT | UP,
        '├'..='┣' | '╞'..='╠' => UP | DOWN | RIGHT,
        '┤'..='┫' | '╡'..='╣' => UP | DOWN | LEFT,
        '┬'..='┳' | '╤'..='╦' => LEFT | RIGHT | DOWN,
        '┴'..='┻' | '╧'..='╩' => LEFT | RIGHT | UP,
        '┼'..='╋' | '╪'..='╬' => LEFT | RIGHT | UP | DOWN,
        '╴' | '╸' => LEFT,
        '╵' | '╹' => UP,
        '╶' | '╺' => RIGHT,
        '╷' | '╻' => DOWN,
        _ => 0,
    }
}

/// Returns whether `c` is a box-drawing character with a line from its middle towards `side`.
pub(super) fn has_stroke(c: char, side: Direction) -> bool {
    box_strokes(c) & side.bit() != 0
}

/// Returns whether `c` is a part of a wall that runs from left to right.
pub(super) fn is_horizontal(c: char) -> bool {
    matches!(c, '-' | '=' | '–' | '—') || box_strokes(c) == LEFT | RIGHT
}

/// Returns whether `c` is a part of a wall that runs from top to bottom.
pub(super) fn is_vertical(c: char) -> bool {
    matches!(c, '|' | '¦') || box_strokes(c) == UP | DOWN
}

/// Returns whether `c` is a box-drawing character at which a line turns, branches or ends.
pub(super) fn is_box_post(c: char) -> bool {
    ![0, LEFT | RIGHT, UP | DOWN].contains(&box_strokes(c))
}

/// Returns whether `c` is one of the characters that show a post.
pub(super) fn is_post(c: char) -> bool {
    matches!(c, '+' | 'o' | 'O' | '.' | '·' | '•') || is_box_post(c)
}

/// Returns whether `c` is a post or a part of a wall.
pub(super) fn is_line_character(c: char) -> bool {
    is_horizontal(c) || is_vertical(c) || is_post(c)
}
