//! Tests of line drawings that are written by hand: their marks, their damage, and what is not a drawing.

mod styles;

use super::to_drawing;
use crate::format::tests::{assert_refused, cause, document};
use crate::format::{Document, FileFormat, Legend, ReadError, SymbolMeaning};
use crate::format::{ambiguous_grid, is_text_without_level, read_with_legend, share};
use crate::puzzle::{Blueprint, Cell, Piece, Tile};
use crate::testing::{level, with_fences};

const PLUS: &str = include_str!("../../../../tests/drawings/plus-2.txt");
const GAPS: &str = include_str!("../../../../tests/drawings/plus-gaps.txt");
const MOUSE: &str = include_str!("../../../../tests/drawings/mouse.txt");
const BOXES: &str = include_str!("../../../../tests/drawings/box.txt");
const UNDERSCORES: &str = include_str!("../../../../tests/drawings/underscore.txt");
const HEX: &str = include_str!("../../../../tests/drawings/hex.txt");
const SPACED_BOXES: &str = include_str!("../../../../tests/drawings/box-spaced.txt");
const EVERY_STYLE: [&str; 7] = [PLUS, GAPS, MOUSE, BOXES, SPACED_BOXES, UNDERSCORES, HEX];

fn endpoints(document: &Document) -> [Option<(u16, u16)>; 2] {
    [document.blueprint.start, document.blueprint.goal].map(|cell| cell.map(Cell::into))
}

fn read_with_symbols(text: &str, symbols: &[(&str, SymbolMeaning)]) -> Result<Document, ReadError> {
    let entries = symbols.iter().map(|&(symbol, meaning)| (symbol.to_owned(), meaning)).collect();
    read_with_legend(text.as_bytes(), "", &Legend { entries, ..Legend::default() })
}

/// Returns `text` without the line that has this `number`, counted from 1.
fn without_line(text: &str, number: usize) -> String {
    (1..)
        .zip(text.split_inclusive('\n'))
        .filter(|&(other, _)| other != number)
        .map(|(_, line)| line)
        .collect()
}

#[test]
fn the_way_a_drawing_was_saved_or_pasted_changes_nothing() {
    for text in EVERY_STYLE {
        let indented =
            |margin: &str| text.lines().map(|line| format!("{margin}{line}\n")).collect::<String>();
        for saved in [
            format!("\u{FEFF}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            format!("\u{FEFF}{text}").into_bytes(),
            text.replace('\n', "\r\n").into(),
            text.replace('\n', "    \t\n\n").into(),
            text.replace(' ', "\u{A0}").into(),
            text.trim().into(),
            indented("    ").into(),
            indented("\t").into(),
            indented("    ").trim().into(),
            format!("My maze | no. 2\n-------\n{text}\nCan you solve it?").into(),
            format!("+------+\n| Maze |\n+------+\n\n{text}").into(),
            format!("4\n{text}").into(),
            format!("3 4\n{text}").into(),
            format!("```text\n{text}```\n").into(),
        ] {
            let shown = String::from_utf8_lossy(&saved).into_owned();
            assert_eq!(document(&saved).blueprint, document(text).blueprint, "{shown}");
        }
    }
}

#[test]
fn a_drawing_opens_for_a_footman_without_the_import_dialog() {
    for text in EVERY_STYLE {
        let read = document(format!("A title\n{text}"));
        assert_eq!((read.format, read.blueprint.piece), (FileFormat::LineDrawing, Piece::Footman));
        assert_eq!(read.notes[0], "Text in line 1 is passed over: A title");
        assert!(ambiguous_grid(text.as_bytes()).is_none() && !is_text_without_level(text.as_bytes()));
    }
    assert_eq!(document(PLUS).notes, [""; 0]);
}

#[test]
fn marks_give_the_start_and_the_goal() {
    for [start, goal] in [["s", "g"], ["S", "E"], ["S", "T"], ["A", "B"]] {
        let read = document(PLUS.replace('S', start).replace('G', goal));
        assert_eq!(endpoints(&read), [Some((0, 0)), Some((0, 3))]);
        assert_eq!(read.notes.iter().any(|note| note.contains(&format!("`{goal}` is taken"))), goal != "g");
    }
    let named = [("@", SymbolMeaning::START), ("$", SymbolMeaning::GOAL), ("#", SymbolMeaning::WALL)];
    let read = read_with_symbols(&PLUS.replace("S   ", "@  #").replace('G', "$"), &named).unwrap();
    assert_eq!(endpoints(&read), [Some((0, 0)), Some((0, 3))]);
    assert_eq!(read.blueprint.board.tile(Cell::new(0, 1)), Tile::Wall);
    let absent = read_with_symbols(&PLUS.replace('G', " "), &[("$", SymbolMeaning::GOAL)]).unwrap_err();
    assert!(absent.cause().contains("is not in the drawing"));
}

#[test]
fn of_several_goals_the_cheapest_from_the_chosen_start_is_used() {
    assert_eq!(endpoints(&document(MOUSE))[1], Some((1, 3)));
    let legend = Legend { start: Some(Cell::new(0, 3)), ..Legend::default() };
    assert_eq!(endpoints(&read_with_legend(MOUSE.as_bytes(), "", &legend).unwrap())[1], Some((0, 3)));
}

#[test]
fn gaps_give_what_the_marks_do_not() {
    assert_eq!(endpoints(&document(GAPS)), [Some((0, 0)), Some((1, 3))]);
    let legend = Legend { start: Some(Cell::new(1, 3)), ..Legend::default() };
    assert_eq!(endpoints(&read_with_legend(GAPS.as_bytes(), "", &legend).unwrap())[1], Some((0, 0)));
    assert_eq!(endpoints(&document("+-+-+\n|  S|\n+ +-+")), [Some((0, 1)), Some((0, 0))]);
    assert_eq!(endpoints(&document("+-+G+\nS |  \n+-+-+\n|   |\n+-+-+")), [Some((0, 0)), Some((0, 1))]);
    // The middle row has a gap at each end and no walls.
    assert_eq!(endpoints(&document("+-+-+\n| | |\n+ + +\n\n+-+-+")), [Some((1, 0)), Some((1, 1))]);

    let boxes = "┌─┬─┐\n│ │ │\n╵ ╵ ╵\n\n╶───╴";
    for text in [boxes, " _ _\n| | |\n _ _"] {
        assert_eq!(endpoints(&document(text)), [Some((1, 0)), Some((1, 1))], "{text}");
    }

    let three_gaps = document(GAPS.replacen("+--+", "+  +", 1));
    assert_eq!(endpoints(&three_gaps), [None, None]);
    assert!(three_gaps.notes[0].contains("3 unused gaps"));
    assert!(document(PLUS.replace("|  |     |  |", "|  |")).notes[0].contains("1 unused gap, beside (1, 3)"));
}

#[test]
fn a_mark_that_hides_an_underscore_gets_a_note() {
    let read = document(UNDERSCORES.replace("| |_", "|S|_").replace("_ _|", "_ G|"));
    assert_eq!(read.blueprint.board, document(UNDERSCORES).blueprint.board);
    assert!(read.notes[0].contains("(1, 0), is taken to have no wall below it") && read.notes.len() == 2);
}

#[test]
fn damage_between_posts_is_pointed_at() {
    assert_refused(&PLUS.replace("+--+  +  +  +", "+--+  +"), (3, 8), "shorter than the others");
    assert_refused(&PLUS.replace("+--+  +  +  +", "+- +  +  +  +"), (3, 3), "only partly drawn");
    assert_refused(&PLUS.replace("|  |     |", "| |     |"), (4, 3), "not in line with the other walls");
    assert_refused(&PLUS.replace("|G |", "|G |  |"), (2, 16), "past the right wall");
    assert_refused(&PLUS.replace("|G |", "?G |"), (2, 10), "`?` stands where");
    assert_refused(&PLUS.replace("S    ", "S? * "), (2, 3), "`?`, `*` are not marks");
    assert_refused(&PLUS.replace('G', "S"), (2, 11), "second start");
    assert_refused(&PLUS.replace("S       ", "S\t"), (2, 3), "a tab");
    assert_refused(&without_line(PLUS, 1), (1, 1), "must begin with its top wall");
    assert_refused(&without_line(PLUS, 3), (3, 4), "a line of posts is missing");
    assert_refused(&without_line(PLUS, 4), (4, 1), "a line of cells is missing");
    assert_refused(&without_line(PLUS, 7), (6, 14), "without its bottom wall");
    assert_refused(&format!("{PLUS}\n{PLUS}"), (9, 1), "second drawing");
}

#[test]
fn damage_in_the_other_styles_is_pointed_at() {
    assert_refused(&BOXES.replace("├─┐   │ │", "├─┐   │"), (2, 8), "shorter than the others");
    assert_refused(&BOXES.replace('╵', " "), (3, 7), "does not join up with the character above");
    assert_refused(&BOXES.replace("├─┐  ", "├─┐S "), (2, 4), "in no cell");
    assert_refused(&without_line(BOXES, 4), (3, 1), "may be cut off");
    assert_refused(&without_line(SPACED_BOXES, 4), (4, 5), "`└` stands where");
    assert_refused(&UNDERSCORES.replace("| |_ ", "||_  "), (3, 2), "not in line with the other walls");
    assert_refused(&UNDERSCORES.replace("|_ _ _ _|", "|_ _"), (4, 5), "shorter than the others");
    assert_refused(&UNDERSCORES.replacen('\n', " _\n", 1), (1, 11), "longer than the rows");
    assert_refused("D13B\nBC2A\nC5 4?", (3, 5), "not a hexadecimal digit");
    assert_refused(&HEX.replace("BC2A", "BC6A"), (3, 3), "the digit above it disagree");
    assert_refused(&HEX.replace("BC2A", "BC2"), (2, 4), "has 3 cells, but others have 4");
    assert_refused(&HEX.replace("BC2A", "BC?A"), (2, 3), "not a hexadecimal digit");
    assert_refused(&HEX.replace("3,0", "0,3"), (6, 3), "this row is off the board");
    assert_refused("D13B\nB82A\nC546", (3, 2), "disagree");
}

#[test]
fn a_drawing_past_the_limit_is_refused() {
    let wide = |cols| format!("+{0}\n|{1}\n+{0}\n", "-+".repeat(cols), " |".repeat(cols));
    assert_eq!(document(wide(2048)).blueprint.board.size().cols(), 2048);
    let high = |rows| format!("+-+\n{}", "| |\n+-+\n".repeat(rows));
    assert_eq!(document(high(2048)).blueprint.board.size().rows(), 2048);
    let boxes = format!("┌{0}─┐\n└{1}─┘", "─┬".repeat(2048), "─┴".repeat(2048));
    let underscores = format!(" _\n{}", "|_|\n".repeat(2049));
    let hex = format!("D{}7\n", "5".repeat(2047));
    for text in [wide(2049), high(2049), high(100_000), boxes, underscores, hex.repeat(2)] {
        assert!(cause(&text).contains("limit of 2048 × 2048"), "{}", cause(&text));
    }
}

#[test]
fn naming_all_line_characters_gives_blocks_and_naming_some_is_refused() {
    let walls =
        |symbols: &[&'static str]| symbols.iter().map(|&c| (c, SymbolMeaning::WALL)).collect::<Vec<_>>();
    let blocks = read_with_symbols(PLUS, &walls(&["+", "-", "|"])).unwrap();
    assert_eq!(blocks.blueprint.board.rows().nth(2).unwrap(), "####..#..#..#");
    assert!(blocks.format == FileFormat::BareGrid && !blocks.blueprint.board.has_fences());
    for (text, named, missing) in
        [(PLUS, "|", "`+`, `-`"), (MOUSE, "-", "`o`, `|`"), (UNDERSCORES, "|", "`_`")]
    {
        let error = read_with_symbols(text, &walls(&[named])).unwrap_err();
        assert!(error.cause().contains(&format!("name {missing} with --wall too")), "{error}");
    }
}

#[test]
fn a_bare_grid_of_the_same_characters_is_still_a_bare_grid() {
    for text in [
        "+-+-+\nS...G\n+-+-+",
        "+--+--+\n S   G\n+--+--+",
        "_____\nS___G",
        "____\n| S | _ |\n|---|---|\n| _ | G |",
        "5555\n5555",
        "FF\nFF",
        "93\n46",
        "93\nC6\nSG",
        "3\n0,1\n1,0",
        "A5555\n5555B",
        "S93\n2C6\n22G",
        "S.#\n.#G\nFFF",
        "S.#.\n.#.G\n\nKey:\n+--+--+\n|  |  |\n+--+--+",
    ] {
        let format = crate::format::detect::detect_format(text).map(|(format, _)| format);
        assert_eq!(format, Some(FileFormat::BareGrid), "{text}");
    }
    let framed = read_with_symbols("+---+\n|S.#|\n|..G|\n+---+", &[("|", SymbolMeaning::WALL)]);
    assert_eq!(framed.unwrap().format, FileFormat::BareGrid);
    assert!(is_text_without_level(
        b"These are the levels.\n+-------+------+\n| first | easy |\n+-------+------+\n"
    ));
}

#[test]
fn a_share_code_wins_over_a_drawing_beside_it() {
    let code = share::encode_level(&level(Piece::Castle, "S.G"), None);
    assert_eq!(document(format!("{PLUS}\n{code}")).format, FileFormat::ShareCode);
}

#[test]
fn a_drawing_is_written_only_if_it_holds_the_level() {
    assert_eq!(to_drawing(&document(PLUS).blueprint).unwrap(), PLUS);
    let blueprint = |piece, grid| with_fences(level(piece, grid), "|").blueprint().clone();
    let refusal = |blueprint: Blueprint| to_drawing(&blueprint).unwrap_err().to_string();
    assert_eq!(refusal(blueprint(Piece::Footman, "S&G")), "companions");
    assert_eq!(
        refusal(blueprint(Piece::Wizard, "S#G")),
        "a piece other than the Footman (this level has a Wizard), or tiles other than floor \
         (`#` is at (0, 1))"
    );
}
