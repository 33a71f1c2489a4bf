//! Property tests that draw random mazes in every style, and read them back.

use proptest::prelude::*;

use super::{EVERY_STYLE, document, to_drawing};
use crate::format::read;
use crate::puzzle::{Blueprint, Board, Cell, Direction, Fence, Piece, Size, Tile};
use crate::testing::{any_level, seeded_config, with_any_fences};

/// Box-drawing characters, in the order of the sum of their strokes: up 1, right 2, down 4 and left 8.
const BOX_CHARACTERS: [&str; 4] =
    [" ╵╶└╷│┌├╴┘─┴┐┤┬┼", " ╹╺┗╻┃┏┣╸┛━┻┓┫┳╋", " ╵╶╚╷║╔╠╴╝═╩╗╣╦╬", " ╵╶╰╷│╭├╴╯─┴╮┤┬┼"];

/// Generates boards of floor that have a fence on about half of their lines.
fn any_maze() -> impl Strategy<Value = Board> {
    (5..=16_u16, 5..=16_u16, any::<u64>()).prop_map(|(rows, cols, seed)| {
        let (size, mut random) = (Size::clamped(rows, cols), oorandom::Rand32::new(seed));
        let mut board = Board::from_fn(size, |_| Tile::Floor);
        for cell in size.cells() {
            for side in [Direction::Right, Direction::Down] {
                board.set_fence(Fence::new(cell, side), random.rand_range(0..2) == 0);
            }
        }
        board
    })
}

/// Returns whether there is a fence or the outer wall on one `side` of `cell`, which may be off the board.
fn has_wall(board: &Board, cell: Cell, side: Direction) -> bool {
    board.has_fence(cell, side) || board.size().contains(cell) != board.size().contains(cell.step(side))
}

/// Returns the sum of the strokes of the post at the top left of `cell`.
fn strokes(board: &Board, cell: Cell) -> usize {
    let (above, beside) = (cell.step(Direction::Up), cell.step(Direction::Left));
    let walls =
        [(above, Direction::Left), (cell, Direction::Up), (cell, Direction::Left), (beside, Direction::Up)];
    (0..).zip(walls).map(|(bit, (cell, side))| usize::from(has_wall(board, cell, side)) << bit).sum()
}

/// Draws `board` with cells of `width` characters and `height` lines. `characters` has the post for each sum
/// of strokes, and `walls` has the horizontal and the vertical wall.
fn draw_with_posts(board: &Board, characters: &str, walls: [char; 2], width: usize, height: usize) -> String {
    let mut text = String::new();
    for row in 0..=board.size().rows() {
        let (mut posts, mut cells) = (String::new(), String::new());
        for cell in (0..=board.size().cols()).map(|col| Cell::new(row, col)) {
            let wall = |side, character| if has_wall(board, cell, side) { character } else { ' ' };
            posts.extend(characters.chars().nth(strokes(board, cell)));
            posts.extend(vec![wall(Direction::Up, walls[0]); width]);
            cells += &format!("{}{:width$}", wall(Direction::Left, walls[1]), "");
        }
        text += &format!("{posts}\n{}", format!("{cells}\n").repeat(height));
    }
    text
}

/// Draws `board` with `_` and `|`. `joint` stands between two cells that have no wall between them.
fn draw_with_underscores(board: &Board, joint: char, width: usize) -> String {
    let floor = "_".repeat(width);
    let mut text = format!("{joint}{floor}").repeat(board.size().cols().into()) + &format!("{joint}\n");
    for cell in board.size().cells() {
        text.push(if has_wall(board, cell, Direction::Left) { '|' } else { joint });
        text += &if has_wall(board, cell, Direction::Down) { floor.clone() } else { " ".repeat(width) };
        text += if cell.col + 1 == board.size().cols() { "|\n" } else { "" };
    }
    text
}

fn draw_with_digits(board: &Board) -> String {
    let sum = |cell| {
        Direction::ALL.into_iter().filter(|&side| has_wall(board, cell, side)).map(Direction::bit).sum()
    };
    let digits: Vec<u8> = board.size().cells().map(sum).collect();
    let row = |row: &[u8]| row.iter().map(|digit| format!("{digit:X}")).collect::<String>() + "\n";
    digits.chunks(board.size().cols().into()).map(row).collect()
}

fn draw_in_every_style(board: &Board) -> Vec<String> {
    let mut drawings = vec![draw_with_digits(board), draw_with_digits(board).to_lowercase()];
    for (post, width, height) in [("+", 1, 1), ("+", 2, 1), ("+", 7, 3), ("o", 3, 1), (".", 3, 1)] {
        drawings.push(draw_with_posts(board, &post.repeat(16), ['-', '|'], width, height));
    }
    for characters in BOX_CHARACTERS {
        let walls = [10, 5].map(|sum| characters.chars().nth(sum).unwrap());
        for (width, height) in [(0, 0), (1, 0), (2, 0), (3, 0), (1, 1), (2, 1), (3, 1), (5, 2)] {
            drawings.push(draw_with_posts(board, characters, walls, width, height));
        }
    }
    for (joint, width) in [(' ', 1), ('_', 1), ('.', 1), (' ', 2), ('_', 2), (' ', 3)] {
        drawings.push(draw_with_underscores(board, joint, width));
    }
    drawings
}

proptest! {
    #![proptest_config(seeded_config(40))]

    #[test]
    fn a_maze_is_read_back_from_every_style(board in any_maze()) {
        for text in draw_in_every_style(&board) {
            let read = read(text.as_bytes(), "").map(|document| document.blueprint.board);
            prop_assert!(read.as_ref() == Ok(&board), "\n{text}\n{read:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn a_written_drawing_is_read_back_as_the_same_level(level in with_any_fences(any_level(6, "."))) {
        prop_assume!(level.board().has_fences());
        let maze = Blueprint { piece: Piece::Footman, name: "keep".to_owned(), ..level.blueprint().clone() };
        let read = document(to_drawing(&maze).unwrap());
        prop_assert_eq!((read.blueprint, read.notes), (maze, Vec::new()));
    }

    #[test]
    fn a_randomly_edited_drawing_is_read_or_refused_in_a_few_lines(
        text in prop::sample::select(EVERY_STYLE.to_vec()),
        edits in prop::collection::vec((0..200_usize, 0..12_usize, "[-+|_ \n\t.oSG0AD,│─┌╵é]{0,3}"), 1..4),
    ) {
        let mut chars: Vec<char> = text.chars().collect();
        for (at, cut, junk) in edits {
            let at = at % (chars.len() + 1);
            chars.splice(at..(at + cut).min(chars.len()), junk.chars());
        }
        if let Err(error) = read(String::from_iter(chars).as_bytes(), "file") {
            prop_assert!(error.to_string().starts_with("file:") && error.to_string().lines().count() <= 3);
        }
    }
}
