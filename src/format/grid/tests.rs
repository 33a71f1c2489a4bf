use proptest::prelude::*;

use crate::format::tests::assert_refused;
use crate::format::{Document, Legend, Meaning, doubtful_grid, grid, read_with};
use crate::puzzle::{Cell, Piece};
use crate::solver::solve;
use crate::testing::{any_level, seeded};

#[track_caller]
fn document(text: &str, names: &[(&str, Meaning)]) -> Document {
    let mut legend = Legend::default();
    for &(symbol, meaning) in names {
        legend.name(symbol, meaning);
    }
    read_with(text.as_bytes(), "grid", &legend).unwrap_or_else(|error| panic!("{text}\n{error}"))
}

/// As the game would write it, with `/` between the rows.
#[track_caller]
fn written(text: &str, names: &[(&str, Meaning)]) -> String {
    grid::to_grid(&document(text, names).blueprint).trim_end().replace('\n', "/")
}

#[track_caller]
fn assert_all_read(texts: &[&str], expected: &str) {
    let read = |text: &str| {
        crate::format::read(text.as_bytes(), "").map(|document| grid::to_grid(&document.blueprint))
    };
    let expected = Ok(expected.replace('/', "\n") + "\n");
    let wrong: Vec<_> =
        texts.iter().map(|text| (text, read(text))).filter(|(_, found)| *found != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn cells_may_have_any_separator() {
    assert_all_read(
        &[
            "S,#,.\n.,.,G",
            "s;x;.;\n.;.;g;",
            "S, #, .,\n., ., G",
            "S\t#\t.\n.\t.\tG",
            "S,\t#,\t.\n.,\t.,\tG",
            "S # .\n. . G",
            "  S   #   .\n  .   .   G",
            "\"S\",\"#\",\".\"\n\".\",\".\",\"G\"",
            "[S][#][.]\n[.][.][G]",
            "\tS#.\n\t..G",
            "S#.\n    ..G",
            "S#.,\n..G,",
            "S# .\n..G",
            "S\u{A0}#\u{A0}.\n.\u{A0}.\u{A0}G",
            ",,,\n,S,#,.\n,.,.,G\n,,,",
        ],
        "S#./..G",
    );
    assert_all_read(&["S#_,\n__G,", "\tS#_\n\t__G", "S  #  _\n_  _  G"], "S#_/__G");
    assert_all_read(&["[S;#;G]"], "S#G");
    assert_all_read(&["```text\nS#.\n…\n```"], "S#./...");
}

#[test]
fn a_number_is_one_cell_however_it_is_written() {
    assert_all_read(
        &[
            "2,7\n1,3",
            "2.0,7.0\n1.00,3.0",
            "[[2. 7.]\n [1. 3.]]",
            "2,0;7,0\n1,0;3,0",
            "2E+00,7\n1E+00,3",
            "2.000e+00 7.000e+00\n1.000e+00 3.000e+00",
            "[[\"2.0\", \"7.0\"], [\"1.0\", \"3.0\"]]",
        ],
        "27/.3",
    );
    for text in [
        "12,47\n13,58",
        "12 47\n13 58",
        "[[12, 47], [13, 58]]",
        "\"12\",\"47\"\n\"13\",\"58\"",
        "[['12', '47'], ['13', '58']]",
    ] {
        let error = crate::format::read(text.as_bytes(), "").unwrap_err();
        assert!(error.cause().contains("`12`, `47`, `13`, `58` are not tiles"), "{error}");
    }
}

#[test]
fn an_array_is_found_in_any_language() {
    assert_all_read(
        &[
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
        ],
        "S#./..G",
    );
    assert_all_read(
        &[
            "((0, 1, 0), (0, 0, 0))",
            "array([[0, 1, 0],\n       [0, 0, 0]], dtype=int8)",
            "{0,1,0},\n{0,0,0},",
            "[0, 1, 0]\n[0, 0, 0]",
            "int m[] = {\n0, 1, 0,\n0, 0, 0\n};",
            "M = [0 1 0; 0 0 0];",
            "010,\n000,",
            "new int[][] { new int[] {0,1,0}, new int[] {0,0,0} }",
            "start = (0, 0)\nend = (1, 2)\nmaze = [[0, 1, 0],\n#0  1  2\n[0, 0, 0,]]",
            "[\"0 1 0\", \"0 0 0\"]",
            "[[0., 1.,\n  0.],\n [0., 0.,\n  0.]]",
        ],
        ".#./...",
    );
}

#[test]
fn spaces_and_empty_cells_that_stand_for_floor_are_cells() {
    assert_all_read(
        &[
            "S  #\n#  #\n#  G",
            "  S  #  \n  #  #\n  #  G",
            "\tS  # \t\n\t#  # \t\n\t#  G \t",
            "S,,,#\n#,,,#\n#,,,G",
            "S\t\t\t#\n#\t\t\t#\n#\t\t\tG",
            "[\"S  #\", \"#  #\", \"#  G\"]",
        ],
        "S..#/#..#/#..G",
    );
    assert_all_read(
        &[
            "S #\n# #\n# G",
            "[['S', ' ', '#'], ['#', ' ', '#'], ['#', '', 'G']]",
            "[['S' ' ' '#']\n ['#' ' ' '#']\n ['#' ' ' 'G']]",
        ],
        "S.#/#.#/#.G",
    );
    assert_all_read(&["S #\n   \n#G", "S,,#\n,,\n#,G,"], "S.#/.../#G.");
    assert_all_read(&[",,\n,S,\n,#,G", "[\"   \", \" S \", \" #G\"]"], ".../.S./.#G");
    assert_all_read(&["S   #\n#   G"], "S...#/#...G");
    assert_all_read(&["#####\n#   #\n# . #\n#   #\n#####"], "#####/#...#/#...#/#...#/#####");
    assert_all_read(&["# # # #\n# S   #\n#   G #"], "####/#S.#/#.G#");
    assert_all_read(&["2,,\n,3,4", "2,\t,\n,3,4,"], "2../.34");
    assert_all_read(&["2,3\n,\n4,5", "2,3,\n,,\n4,5,\n,,"], "23/../45");
    assert_all_read(&[",,,\n,2,,3"], "..../.2.3");
    assert_eq!(document("2,3\n4,5\n,", &[]).notes[0], "Empty cells round the grid are passed over.");
}

#[test]
fn titles_headers_and_captions_are_passed_over_and_said() {
    for above in [
        "Castle 1 - easy",
        "Ex. 1",
        "No.1",
        "Map",
        "Maze (2 by 3)",
        "迷路",
        "====",
        "# 2x3",
        "// x",
        "2 3",
        "3,2",
        "2x3",
        "2",
    ] {
        for rows in ["S#.\n..G", "S,#,.\n.,.,G", "S # .\n. . G"] {
            let text = format!("{above}\n{rows}\n\nShortest: 2\n2");
            assert_eq!(written(&text, &[]), "S#./..G", "{text}");
            let notes = document(&text, &[]).notes;
            assert!(
                notes.len() == 3 && notes[0].starts_with("Text in line 1 is passed over: "),
                "{text}: {notes:?}"
            );
        }
    }
    assert_all_read(
        &[
            "left,middle,right\nS,#,.\n.,.,G",
            "One\nTwo\nThree\nFour\nS#.\n// mid\n..G // end",
            "My maze,,\nS,#,.\n.,.,G",
        ],
        "S#./..G",
    );
    assert_all_read(&["2\n.#\n..", "2\n01\n00", "2 2\n.#\n.."], ".#/..");
    let notes = document(&format!("{}S.G", "Some words\n".repeat(30)), &[]).notes;
    assert_eq!(notes.last().unwrap(), "Text in 20 more lines, up to line 30, is passed over.");
}

#[test]
fn a_row_that_is_commented_out_is_no_row() {
    for comment in ["# [0, 0, 0],", "#[0, 0, 0],", "## (0, 0, 0)", "#wall at [1,1]", "// [0, 0, 0]"] {
        assert_all_read(&[&format!("m = [\n  [0, 1, 0],\n  {comment}\n  [0, 0, 0],\n]")], ".#./...");
    }
    assert_all_read(&["[\n#'...',\n'S#.', #it's (1)\n#\"...\",\n'..G']"], "S#./..G");
}

#[test]
fn a_judges_numbers_round_a_grid_are_passed_over() {
    assert_all_read(
        &[
            "1\n2 3\nS#.\n..G",
            "2 3 1\nS#.\n..G",
            "2 3\nS#.\n..G\n1 1 2 3",
            "7\nS#.\n..G\n-1",
            "S# \n  G\n5",
            "2 3 9\nS,#,.\n.,.,G\n0,0",
        ],
        "S#./..G",
    );
    assert_all_read(
        &[
            "2 3\n0 1 0\n0 0 0\n0 0\n0 2",
            "2\n3\n0 1 0\n0 0 0",
            "2 3\n010\n000\n0 0 1 2",
            "2 3\n0,1,0,\n0,0,0",
        ],
        ".#./...",
    );
    assert_eq!(document("3 3 1\nS#G\n.#.\n.#.", &[]).notes, ["Text in line 1 is passed over: 3 3 1"]);
    assert_refused("3 3\n0 1 0\n0 0 0\n0 0", (4, 4), "has 2 cells, but others have 3");
    assert_refused("2,7,1\n1,2,3,4\n4,5,6,7", (1, 6), "has 3 cells, but others have 4");
    assert_refused("2,7,1\nS,.,.,.\n.,.,.,G", (1, 6), "has 3 cells, but others have 4");
}

#[test]
fn the_labels_of_rows_and_columns_are_not_cells() {
    assert_all_read(
        &[
            ",0,1,2\n0,S,1,0\n1,0,0,G",
            "   0  1  2\n0  S  #  .\n1  .  .  G",
            "\tA\tB\tC\n1\tS\t#\t\n2\t\t\tG",
            "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",S,1,0\n\"2\",0,0,G",
            "  012\n0 S#.\n1 ..G",
        ],
        "S#./..G",
    );
    assert_eq!(document(",1,2,3\n1,S,.,.\n2,.,.,G", &[]).notes[0], "Text in line 1 is passed over: 1,2,3");
    assert_all_read(&["1,2,3\n1,4,4\n2,4,4"], ".23/.44/244");
    assert_refused("0,1,2\n0,1,0\n0,0,0", (1, 1), "If the first row only labels the columns");
}

#[test]
fn a_blank_line_that_may_part_two_grids_is_said() {
    let notes = document("S#G\n.#.\n\n...", &[]).notes;
    assert!(notes.len() == 1 && notes[0].starts_with("Line 3 is blank"), "{notes:?}");
    assert_eq!(document("S#G\n\n.#.\n\n...\n\n", &[]).notes, [""; 0]);
}

#[test]
fn rows_of_digits_are_not_mistaken_for_headers() {
    assert_all_read(&["131\n151\n421"], ".3./.5./42.");
    assert_all_read(&["3 2\n3 4\n5 6\nS G"], "32/34/56/SG");
    assert_all_read(&["222\n.#.\nS.G"], "222/.#./S.G");
    assert_all_read(&["1\n.\n0 0 0 0"], "S");
}

#[test]
fn a_first_row_with_a_slip_is_an_error_and_not_a_title() {
    assert_refused("S.o.\n...G", (1, 3), "`o` is not a tile");
    assert_refused(".oo.\nS##G", (1, 2), "`o` is not a tile");
    assert_refused("oooo\nS##G", (1, 1), "`o` is not a tile");
    assert_refused("S.oe.#\n.....G", (1, 3), "`o`, `e` are not tiles");
    assert_refused("S.o..\n....\n...G", (1, 3), "`o` is not a tile");
    assert_refused("0,NaN,0\n0,1,0\nS,0,G", (1, 3), "`NaN` is not a tile");
    assert_refused("null,null,1\n1,null,2\n1,1,1", (1, 1), "`null` is not a tile");
    assert_refused("true,false\nfalse,false", (1, 1), "`true`, `false` are not tiles");
    assert_refused("OOOO\nOOOO\nOOOO\nS..G", (1, 1), "`O` is not a tile");
    assert_refused("S..\n....\n...G", (1, 4), "has 3 cells, but others have 4");
}

#[test]
fn an_error_points_at_the_first_thing_that_is_wrong() {
    assert_refused(
        "S.?.\n...G\n..",
        (1, 3),
        "`?` is not a tile; tell `castle solve` or `convert` what it is with --wall, --floor, --start or --goal",
    );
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
    let (wall, floor, start, goal) = (Meaning::WALL, Meaning::FLOOR, Meaning::START, Meaning::GOAL);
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
fn every_guess_is_said_and_nothing_else() {
    assert_eq!(document("s#x.\nX..G", &[]).notes, [""; 0]);
    assert_eq!(
        document("SWW*G", &[("*", Meaning::WALL), ("%", Meaning::WALL)]).notes,
        ["`W` is taken to mean wizard shrine (2 cells).", "`%` is named as a wall, but is not in the grid."]
    );
    assert_eq!(
        document("S 72E", &[]).notes,
        [
            "A blank is taken to mean floor (1 cell).",
            "`E` is taken to mean goal (1 cell).",
            "Digits are taken to mean rough ground (`2`, `7`), and so the piece is a Footman."
        ]
    );
    assert!(
        document("{\"data\": [0, 1, 0, 0]}", &[])
            .notes
            .contains(&"All the cells are taken for one row.".into())
    );
    let is_doubtful = |text: &str| doubtful_grid(text.as_bytes()).is_some();
    assert!(["S*G", "S%G", "SSG", "Title\nS.G", "SGG"].into_iter().all(is_doubtful));
    assert!(!["S#G", "..\n..", "S%G\n.", "1 2\n1 1\n1 2\n..", ""].into_iter().any(is_doubtful));
}

#[test]
fn a_size_that_a_spreadsheet_has_padded_is_a_header() {
    assert_all_read(
        &[
            "2,4,,\nS,,#,G\n,,#,",
            "4;2;;\nS;;#;G\n;;#;",
            "2\t4\t\t\nS\t\t#\tG\n\t\t#\t",
            "My maze,,,\n2,4,,\nS,.,#,G\n.,.,#,.\n,,,",
            "2,4,,\nS,.,#,G\n.,.,#,.\n7,,,",
        ],
        "S.#G/..#.",
    );
    assert_all_read(&["3,,\nS,,#\n,,\n#,,G"], "S.#/.../#.G");
    assert_all_read(&["2,3,\n0,1,0\n0,0,0"], ".#./...");
    assert_all_read(&["3,2\nS,#\n.,.\n#,G", "3 2\nS #\n. .\n# G"], "S#/../#G");
    // These numbers are not the size, so they are rough ground.
    assert_all_read(&["2,5,,\nS,,#,G\n,,#,"], "25../S.#G/..#.");
}

#[test]
fn walls_may_be_digits_where_spaces_are_floor() {
    let walls = [("1", Meaning::WALL), ("2", Meaning::WALL)];
    for text in [
        "1 1111\n1    1\n1111 1",
        "3 6\n1 1111\n1    1\n1111 1",
        "A maze\n  1 1111\n  1    1\n  1111 1\n",
        "1 1111\n1    1\n1111 1\nThe end",
    ] {
        assert_eq!(written(text, &walls), "#.####/#....#/####.#", "{text}");
    }
    assert_eq!(written("11111\n1S 1\n1  G1\n11111", &walls), "#####/#S.#./#..G#/#####");
    assert_eq!(written("11221\n1   2\n1 2 1\n11211", &walls), "#####/#...#/#.#.#/#####");
    assert_all_read(&["2 2\n22\n22"], "22/22");
}

#[test]
fn a_markdown_table_is_read_as_a_spreadsheet_is() {
    assert_all_read(
        &[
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
        ],
        "S#./..G",
    );
    assert_eq!(document("|S|#|\n|-|-|\n|.|G|", &[]).notes, ["Text in line 2 is passed over: |-|-|"]);
    assert_refused("| S | # |\n|---|---|\n| ? | G |", (3, 3), "`?` is not a tile");
}

#[test]
fn marks_that_belong_to_the_text_around_a_grid_are_not_cells() {
    let marked = ["> ", "* ", "- ", "# "].map(|mark| format!("{mark}S#..\n{mark}...G"));
    assert_all_read(&marked.each_ref().map(String::as_str), "S#../...G");
    assert_all_read(&["Maze\n----\nS#..\n...G", "Maze\n====\nS#..\n...G"], "S#../...G");
    assert_all_read(&["Maze\n----\nS#-.\n!..G"], "----/S#-./!..G");
    assert_all_read(&["# S#\n# G#"], "#.S#/#.G#");
}

#[test]
fn a_one_is_the_wall_where_blanks_are_floor() {
    assert_all_read(&["11111\n1S1G1\n1   1\n11111"], "#####/#S#G#/#...#/#####");
    assert_all_read(&["S,1,G\n,1,\n1,,"], "S#G/.#./#..");
}

#[test]
fn a_grid_is_found_among_prose_and_code() {
    let texts = [
        "# Walk\nRun it like this:\n\n```\nmake run\n```\n\nThe maze:\n\n```\nS#.\n..G\n```\n",
        "Maze\n---\n\nS#.\n..G\n\nRules\n-----\n1. Go on.\n2. Stop.\n\n***\n\nBy Ann",
        "It starts at (1, 2) or (3, 4), and ends at (5, 6).\nS#.\n..G",
        "import sys\n\nDIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nMAZE = \"\"\"\nS#.\n..G\n\"\"\"\n\nfor y in m:\n    f(y)\n",
        "DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]\nmaze = [\"S#.\", \"..G\"]",
        "maze = \"\"\"S#.\n..G\"\"\"\nprint(solve(maze))",
        "fn main() {\n    let maze = \"\nS#.\n..G\n\";\n    run(maze);\n}\n",
        "Input\n2 3\nS#.\n..G\nOutput\n12\n15\nThat is all.",
        "(version 2)\nS#.\n..G",
    ];
    assert_all_read(&texts, "S#./..G");
    assert!(
        texts.iter().all(|text| document(text, &[]).notes[0].starts_with("Text in line 1 is passed over: "))
    );
}

#[test]
fn no_part_of_a_grid_is_taken_for_the_whole() {
    assert_refused("First:\nS#.\n..G\nAnd the second:\nS..\n#.G", (5, 1), "a grid begins in line 2");
    assert_refused("S..G\n.##.\nhello there\n....", (4, 1), "a grid begins in line 1");
    assert_refused("S..G\n.##.\n.oe.\n....", (3, 2), "`o`, `e` are not tiles");
    assert!(crate::format::read(b"3 3\n7ab2\nG25\n53S", "").is_err());
    assert_refused("The maze:\n\nfor x in y:\nS#.\n..G.\n...\n}\nThe end", (5, 4), "has 4 cells");
    assert_refused("These are words.\nSo are these, and (so are) these.", (1, 1), "no level found");
}

#[test]
fn of_several_goals_the_cheapest_is_taken_and_said() {
    let goal = |text: &str, piece, start: Option<(u16, u16)>| {
        let mut legend = Legend::default();
        legend.piece = Some(piece);
        legend.start = start.map(Cell::from);
        read_with(text.as_bytes(), "", &legend).unwrap().blueprint.goal.map(<(u16, u16)>::from)
    };
    assert_eq!(goal("S....G\n.G....", Piece::Castle, None), Some((0, 5)));
    assert_eq!(goal("S....G\n.G....", Piece::Footman, None), Some((1, 1)));
    assert_eq!(goal("S....G\n.G....", Piece::Footman, Some((1, 5))), Some((0, 5)));
    assert_eq!(goal("GS..*G", Piece::Footman, None), Some((0, 5)));
    assert_eq!(goal("E..S.E\n......", Piece::Footman, None), Some((0, 5)));
    assert_eq!(
        document("G#S.G", &[]).notes,
        ["The grid has 2 goals. The cheapest to reach, at (0, 4), is used."]
    );
    assert!(document("G#S#G", &[]).notes[0].contains("no route to any of them"));
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn the_goal_that_is_taken_has_the_lowest_par(level in any_level(5, "......###3*~W!+_R"), other in 0..25_usize) {
        let other = level.size().cell(other % level.size().area());
        let plain = grid::to_grid(level.blueprint());
        let at = usize::from(other.row) * (usize::from(level.size().cols()) + 1) + usize::from(other.col);
        prop_assume!(plain.contains('G') && plain[at..].starts_with('.'));
        let both = document(&format!("{}G{}", &plain[..at], &plain[at + 1..]), &[]).into_level().unwrap();
        let par_with = |goal| solve(&both.edited(|plan| plan.goal = Some(goal)).unwrap()).par();
        prop_assert_eq!(solve(&both).par(), [level.goal(), other].into_iter().filter_map(par_with).min());
    }
}

proptest! {
    #![proptest_config(seeded(300))]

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
        let row = |row: &str| row.chars().map(|cell| format!("{quote}{cell}{quote}")).collect::<Vec<_>>().join(separator);
        let text: String = plain.lines().map(|line| format!("{open}{}{close}", row(line))).collect();
        let read = document(&format!("{title}{text}"), &[]).blueprint;
        prop_assert_eq!(grid::to_grid(&read), plain.clone(), "{}", text);
        prop_assert_eq!(read.piece == Piece::Footman, plain.contains('3'));
    }
}
