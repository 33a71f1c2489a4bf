//! Tests of how bare grids (rows of symbols without a header) are cut into cells, and of the meanings that
//! their symbols get.

mod goals;
mod surroundings;

use proptest::prelude::*;

use crate::format::tests::{assert_refused, cause, document};
use crate::format::{Document, Legend, SymbolMeaning, ambiguous_grid, grid, read_with_legend};
use crate::puzzle::Piece;
use crate::testing::{any_level, seeded_config};

/// Reads `text` with a [`Legend`] that gives each symbol in `names` its meaning.
#[track_caller]
fn read_with(text: &str, names: &[(&str, SymbolMeaning)]) -> Document {
    let mut legend = Legend::default();
    for &(symbol, meaning) in names {
        legend.set_meaning(symbol, meaning);
    }
    read_with_legend(text.as_bytes(), "grid", &legend).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

/// Reads `text` with a legend, and returns it as the game would write it, with `/` between the rows.
#[track_caller]
fn written(text: &str, names: &[(&str, SymbolMeaning)]) -> String {
    grid::to_grid(&read_with(text, names).blueprint).trim_end().replace('\n', "/")
}

/// Checks that each of `texts` is read as the grid `expected`, which has `/` between its rows.
#[track_caller]
fn assert_all_read(texts: &[&str], expected: &str) {
    for text in texts {
        assert_eq!(written(text, &[]), expected, "{text}");
    }
}

#[test]
fn cells_may_have_any_separator() {
    assert_all_read(&["S,#,.\n.,.,G", "s;x;.;\n.;.;g;", "S, #, .,\n., ., G", "S\t#\t.\n.\t.\tG"], "S#./..G");
    assert_all_read(&["S,\t#,\t.\n.,\t.,\tG", "S # .\n. . G", "  S   #   .\n  .   .   G"], "S#./..G");
    assert_all_read(&["\"S\",\"#\",\".\"\n\".\",\".\",\"G\"", "[S][#][.]\n[.][.][G]"], "S#./..G");
    assert_all_read(&["\tS#.\n\t..G", "S#.\n    ..G", "S#.,\n..G,", "S# .\n..G"], "S#./..G");
    assert_all_read(&["S\u{A0}#\u{A0}.\n.\u{A0}.\u{A0}G", ",,,\n,S,#,.\n,.,.,G\n,,,"], "S#./..G");
    assert_all_read(&["S#_,\n__G,", "\tS#_\n\t__G", "S  #  _\n_  _  G"], "S#_/__G");
    assert_all_read(&["[S;#;G]"], "S#G");
    assert_all_read(&["```text\nS#.\n…\n```"], "S#./...");
}

#[test]
fn a_number_is_one_cell_however_it_is_written() {
    assert_all_read(&["2,7\n1,3", "2.0,7.0\n1.00,3.0", "[[2. 7.]\n [1. 3.]]", "2,0;7,0\n1,0;3,0"], "27/.3");
    assert_all_read(&["2E+00,7\n1E+00,3", "2.000e+00 7.000e+00\n1.000e+00 3.000e+00"], "27/.3");
    assert_all_read(&["[[\"2.0\", \"7.0\"], [\"1.0\", \"3.0\"]]"], "27/.3");
    let lines = ["12,47\n13,58", "12 47\n13 58", "\"12\",\"47\"\n\"13\",\"58\""];
    let arrays = ["[[12, 47], [13, 58]]", "[['12', '47'], ['13', '58']]"];
    for cause in lines.into_iter().chain(arrays).map(cause) {
        assert!(cause.contains("`12`, `47`, `13`, `58` are not tiles"), "{cause}");
    }
}

#[test]
fn an_array_is_found_in_any_language() {
    let texts = [
        "[\"S#.\", \"..G\"]",
        "\"S#.\", \"..G\"",
        "Title\n\"S#.\", \"..G\"",
        "\"S#.\",\n\"..G\",",
        "\"S#.\\n\" +\n\"..G\\n\";",
        "grid = [\n  “S#.”,\n  “..G”,\n]",
        "m = \"\"\"\nS#.\n..G\n\"\"\"",
        "[\nS#.\n..G\n]",
        "[\"S#.\", // the \"top\" row\n\"..G\"]",
        "maze = [  # Bob's (first)\n  'S#.',  # top (0)\n  '..G',\n]\nprint(solve(maze))",
        "[list(\"S#.\"), list(\"..G\")]",
        "[[S, #, .], [., ., G]]",
        "[['S' '#' '.']\n ['.' '.' 'G']]",
        "let grid = vec![vec!['S', '#', '.'], // top\n vec!['.', '.', 'G']];",
        "[\n[\n\"S\",\n\"#\",\n\".\"\n],\n[\n\".\",\n\".\",\n\"G\"\n]\n]",
        "{\"size\": [2, 3], \"rows\": [\"S#.\", \"..G\"], \"name\": \"Yard\"}",
        "char m[2][3] = { /* [0] */ {'S','#','.'},\n{'.','.','G'} };",
        "Input: maze = [[\"S\",\"#\",\".\"],[\".\",\".\",\"G\"]], entrance = [0,0]\nOutput: 2",
    ];
    assert_all_read(&texts, "S#./..G");
    assert_all_read(&["array([[0, 1, 0],\n       [0, 0, 0]], dtype=int8)", "{0,1,0},\n{0,0,0},"], ".#./...");
    assert_all_read(&["[0, 1, 0]\n[0, 0, 0]", "int m[] = {\n0, 1, 0,\n0, 0, 0\n};"], ".#./...");
    assert_all_read(&["((0, 1, 0), (0, 0, 0))", "M = [0 1 0; 0 0 0];", "010,\n000,"], ".#./...");
    assert_all_read(&["new int[][] { new int[] {0,1,0}, new int[] {0,0,0} }"], ".#./...");
    assert_all_read(&["start = (0, 0)\nend = (1, 2)\nmaze = [[0, 1, 0],\n#0  1  2\n[0, 0, 0,]]"], ".#./...");
    assert_all_read(&["[\"0 1 0\", \"0 0 0\"]", "[[0., 1.,\n  0.],\n [0., 0.,\n  0.]]"], ".#./...");
}

#[test]
fn spaces_and_empty_cells_that_stand_for_floor_are_cells() {
    assert_all_read(&["S  #\n#  #\n#  G", "  S  #  \n  #  #\n  #  G"], "S..#/#..#/#..G");
    assert_all_read(&["\tS  # \t\n\t#  # \t\n\t#  G \t", "S,,,#\n#,,,#\n#,,,G"], "S..#/#..#/#..G");
    assert_all_read(&["S\t\t\t#\n#\t\t\t#\n#\t\t\tG", "[\"S  #\", \"#  #\", \"#  G\"]"], "S..#/#..#/#..G");
    assert_all_read(&["S #\n# #\n# G", "[['S', ' ', '#'], ['#', ' ', '#'], ['#', '', 'G']]"], "S.#/#.#/#.G");
    assert_all_read(&["[['S' ' ' '#']\n ['#' ' ' '#']\n ['#' ' ' 'G']]"], "S.#/#.#/#.G");
    assert_all_read(&["S #\n   \n#G", "S,,#\n,,\n#,G,"], "S.#/.../#G.");
    assert_all_read(&[",,\n,S,\n,#,G", "[\"   \", \" S \", \" #G\"]"], ".../.S./.#G");
    assert_all_read(&["S   #\n#   G"], "S...#/#...G");
    assert_all_read(&["#####\n#   #\n# . #\n#   #\n#####"], "#####/#...#/#...#/#...#/#####");
    assert_all_read(&["# # # #\n# S   #\n#   G #"], "####/#S.#/#.G#");
    assert_all_read(&["2,,\n,3,4", "2,\t,\n,3,4,"], "2../.34");
    assert_all_read(&["2,3\n,\n4,5", "2,3,\n,,\n4,5,\n,,"], "23/../45");
    assert_all_read(&[",,,\n,2,,3"], "..../.2.3");
    assert_eq!(document("2,3\n4,5\n,").notes[0], "Empty cells round the grid are passed over.");
}

#[test]
fn an_error_points_at_the_first_thing_that_is_wrong() {
    let unknown = "`?` is not a tile; tell `castle solve` or `convert` what it is with --wall, --floor, \
                   --start or --goal";
    assert_refused("S.?.\n...G\n..", (1, 3), unknown);
    assert_refused("S...\n..\n.?.G", (2, 3), "has 2 cells, but others have 4");
    assert_refused("S..\n....\n..G", (2, 4), "has 4 cells, but others have 3");
    assert_refused("1,2,3\n4,5\n6,7,8", (2, 4), "has 2 cells, but others have 3");
    assert_refused("[[0,1,0],[0,0,0],[0,", (1, 20), "has 1 cell, but others have 3");
    assert_refused("S..\n.s?", (2, 2), "`s` goes past the limit of 1 start");
    assert_refused("S0#G", (1, 2), "`0` is not a tile");
    assert_refused("S 0 1\n0 0 D", (2, 5), "`D` is not a tile");
    assert_refused("0 1 0\n0 0 0\n2 3", (3, 4), "has 2 cells, but others have 3");
    assert_refused("Sabqponm\nabcryxxl\naccszExk", (1, 2), "`a`, `q`, `p`");
    assert_refused("5 7\nS......\n......G", (1, 1), "gives a size, but 2 rows follow");
    assert_refused("Only some words", (1, 1), "no level found");
    let many: Vec<String> = (10..400).map(|cost| cost.to_string()).collect();
    assert_refused(&many.join(","), (1, 1), "A cost is a whole number from 1 to 9");
}

#[test]
fn the_legend_guesses_only_what_is_not_named() {
    let (wall, floor, start, goal) =
        (SymbolMeaning::WALL, SymbolMeaning::FLOOR, SymbolMeaning::START, SymbolMeaning::GOAL);
    assert_all_read(&["S#.E", "S#.T", "A#.B", "S10G", "S10E", "A10B"], "S#.G");
    assert_all_read(&["S.BG"], "S.BG");
    assert_eq!(written("S01G", &[("0", wall)]), "S#.G");
    assert_eq!(written("S01G", &[("1", floor)]), "S#.G");
    assert_eq!(written("2103", &[("2", start), ("3.0", goal)]), "S#.G");
    assert_eq!(written("PwoE\noowO", &[("W", wall), ("O", floor), ("P", start)]), "S#.G/..#.");
    assert_eq!(written("SXxG", &[("X", wall), ("x", floor)]), "S#.G");
    assert_eq!(written("GS.#", &[("G", start), ("S", wall), ("#", goal)]), "S#.G");
    assert_eq!(written("S .G", &[(" ", wall)]), "S#.G");
    assert_eq!(written("🧍‍♀️⬛️⬜G", &[("🧍‍♀️", start), ("⬛", wall), ("⬜️", floor)]), "S#.G");
    assert_refused("S.EG", (1, 3), "`E` is not a tile");
    assert_refused("STT.", (1, 2), "`T` is not a tile");
}

#[test]
fn every_guess_gets_a_note_and_nothing_else_does() {
    assert_eq!(document("s#x.\nX..G").notes, [""; 0]);
    let notes = read_with("SWW*G", &[("*", SymbolMeaning::WALL), ("%", SymbolMeaning::WALL)]).notes;
    assert_eq!(notes[0], "`W` is taken to mean wizard shrine (2 cells).");
    assert_eq!(notes[1..], ["`%` is named as a wall, but is not in the grid."]);
    let (blank, goal) = ("A blank is taken to mean floor (1 cell).", "`E` is taken to mean goal (1 cell).");
    let digits = "Digits are taken to mean rough ground (`2`, `7`), and so the piece is a Footman.";
    assert_eq!(document("S 72E").notes, [blank, goal, digits]);
    let notes = document("{\"data\": [0, 1, 0, 0]}").notes;
    assert!(notes.contains(&"All the cells are taken for one row.".into()));
    let is_ambiguous = |text: &str| ambiguous_grid(text.as_bytes()).is_some();
    assert!(["S*G", "S%G", "SSG", "Title\nS.G", "SGG"].into_iter().all(is_ambiguous));
    assert!(!["S#G", "..\n..", "S%G\n.", "1 2\n1 1\n1 2\n..", ""].into_iter().any(is_ambiguous));
}

#[test]
fn walls_may_be_digits_where_spaces_are_floor() {
    let walls = [("1", SymbolMeaning::WALL), ("2", SymbolMeaning::WALL)];
    let (maze, indented) = ("1 1111\n1    1\n1111 1", "A maze\n  1 1111\n  1    1\n  1111 1\n");
    for text in [maze, &format!("3 6\n{maze}"), indented, &format!("{maze}\nThe end")] {
        assert_eq!(written(text, &walls), "#.####/#....#/####.#", "{text}");
    }
    assert_eq!(written("11111\n1S 1\n1  G1\n11111", &walls), "#####/#S.#./#..G#/#####");
    assert_eq!(written("11221\n1   2\n1 2 1\n11211", &walls), "#####/#...#/#.#.#/#####");
    assert_all_read(&["2 2\n22\n22"], "22/22");
}

#[test]
fn a_markdown_table_is_read_as_a_spreadsheet_is() {
    let texts = [
        "| S | # | . |\n|---|---|---|\n| . | . | G |",
        "S | # | .\n:-: | --- | --:\n. | . | G\n",
        "|S|#| |\n|-|-|-|\n| | |G|",
        "| | | |\n|-|-|-|\n| S | # | . |\n| . | . | G |",
        "| left | middle | right |\n|--|--|--|\n| `S` | `#` | `.` |\n| `.` | `.` | `G` |",
        "|   | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | S | # | . |\n| 1 | . | . | G |",
        "| 1 | 2 | 3 |\n|---|---|---|\n| S | # | . |\n| . | . | G |",
        "| A | B | C |\n|---|---|---|\n| S | # | . |\n| . | . | G |",
        &format!("S|#|.\n-|-|{}\n.|.|G", "-".repeat(70_000)),
        "# A maze\n\nWalk from S to G.\n\n| S | # | . |\n|---|---|---|\n| . | . | G |\n\nIt takes 2 moves.",
    ];
    assert_all_read(&texts, "S#./..G");
    assert_eq!(document("|S|#|\n|-|-|\n|.|G|").notes, ["Text in line 2 is passed over: |-|-|"]);
    assert_refused("| S | # |\n|---|---|\n| ? | G |", (3, 3), "`?` is not a tile");
}

#[test]
fn a_one_is_the_wall_where_blanks_are_floor() {
    assert_all_read(&["11111\n1S1G1\n1   1\n11111"], "#####/#S#G#/#...#/#####");
    assert_all_read(&["S,1,G\n,1,\n1,,"], "S#G/.#./#..");
}

proptest! {
    #![proptest_config(seeded_config(300))]

    #[test]
    fn a_board_is_the_same_in_every_layout(
        level in any_level(6, "....###3*~WB-"),
        separator in prop::sample::select(vec!["", ",", ", ", ";", "\t", " "]),
        quote in prop::sample::select(vec!["", "'", "\""]),
        (open, close) in prop::sample::select(vec![("", "\n"), ("[", "],\n"), ("{", "}, ")]),
        title in prop::sample::select(vec!["", "The old maze by the mill\n"]),
    ) {
        let plain = grid::to_grid(level.blueprint());
        prop_assume!(plain.contains('.') && level.size().rows() > 1 && level.size().cols() > 1);
        let quote = if separator.is_empty() { "" } else { quote };
        let quoted = |cell| format!("{quote}{cell}{quote}");
        let row = |row: &str| row.chars().map(quoted).collect::<Vec<_>>().join(separator);
        let text: String = plain.lines().map(|line| format!("{open}{}{close}", row(line))).collect();
        let read = document(format!("{title}{text}")).blueprint;
        prop_assert_eq!(grid::to_grid(&read), plain.clone(), "{}", text);
        prop_assert_eq!(read.piece == Piece::Footman, plain.contains('3'));
    }
}
