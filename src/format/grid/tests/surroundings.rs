//! Tests that titles, sizes, labels, prose and code around a grid are not read as rows.

use super::assert_all_read;
use crate::format::tests::{assert_refused, document};

#[test]
fn titles_headers_and_captions_are_skipped_with_notes() {
    let titles = ["Castle 1 - easy", "Ex. 1", "No.1", "Map", "Maze (2 by 3)", "迷路", "===="];
    let comments_and_sizes = ["# 2x3", "// x", "2 3", "3,2", "2x3", "2"];
    for above in titles.into_iter().chain(comments_and_sizes) {
        for rows in ["S#.\n..G", "S,#,.\n.,.,G", "S # .\n. . G"] {
            let text = format!("{above}\n{rows}\n\nShortest: 2\n2");
            assert_all_read(&[&text], "S#./..G");
            let notes = document(&text).notes;
            assert_eq!(notes.len(), 3, "{text}: {notes:?}");
            assert!(notes[0].starts_with("Text in line 1 is passed over: "), "{text}: {notes:?}");
        }
    }
    assert_all_read(&["left,middle,right\nS,#,.\n.,.,G", "My maze,,\nS,#,.\n.,.,G"], "S#./..G");
    assert_all_read(&["One\nTwo\nThree\nFour\nS#.\n// mid\n..G // end"], "S#./..G");
    assert_all_read(&["2\n.#\n..", "2\n01\n00", "2 2\n.#\n.."], ".#/..");
    let notes = document(format!("{}S.G", "Some words\n".repeat(30))).notes;
    assert_eq!(notes.last().unwrap(), "Text in 20 more lines, up to line 30, is passed over.");
}

#[test]
fn a_row_that_is_commented_out_is_skipped() {
    for comment in ["# [0, 0, 0],", "#[0, 0, 0],", "## (0, 0, 0)", "#wall at [1,1]", "// [0, 0, 0]"] {
        assert_all_read(&[&format!("m = [\n  [0, 1, 0],\n  {comment}\n  [0, 0, 0],\n]")], ".#./...");
    }
    assert_all_read(&["[\n#'...',\n'S#.', #it's (1)\n#\"...\",\n'..G']"], "S#./..G");
}

#[test]
fn a_judges_numbers_around_a_grid_are_skipped() {
    assert_all_read(&["1\n2 3\nS#.\n..G", "2 3 1\nS#.\n..G", "2 3\nS#.\n..G\n1 1 2 3"], "S#./..G");
    assert_all_read(&["7\nS#.\n..G\n-1", "S# \n  G\n5", "2 3 9\nS,#,.\n.,.,G\n0,0"], "S#./..G");
    assert_all_read(&["2 3\n0 1 0\n0 0 0\n0 0\n0 2", "2\n3\n0 1 0\n0 0 0"], ".#./...");
    assert_all_read(&["2 3\n010\n000\n0 0 1 2", "2 3\n0,1,0,\n0,0,0"], ".#./...");
    assert_eq!(document("3 3 1\nS#G\n.#.\n.#.").notes, ["Text in line 1 is passed over: 3 3 1"]);
    assert_refused("3 3\n0 1 0\n0 0 0\n0 0", (4, 4), "has 2 cells, but others have 3");
    assert_refused("2,7,1\n1,2,3,4\n4,5,6,7", (1, 6), "has 3 cells, but others have 4");
    assert_refused("2,7,1\nS,.,.,.\n.,.,.,G", (1, 6), "has 3 cells, but others have 4");
}

#[test]
fn the_labels_of_rows_and_columns_are_not_cells() {
    assert_all_read(&[",0,1,2\n0,S,1,0\n1,0,0,G", "   0  1  2\n0  S  #  .\n1  .  .  G"], "S#./..G");
    assert_all_read(&["\tA\tB\tC\n1\tS\t#\t\n2\t\t\tG", "  012\n0 S#.\n1 ..G"], "S#./..G");
    assert_all_read(&["\"\",\"V1\",\"V2\",\"V3\"\n\"1\",S,1,0\n\"2\",0,0,G"], "S#./..G");
    assert_eq!(document(",1,2,3\n1,S,.,.\n2,.,.,G").notes[0], "Text in line 1 is passed over: 1,2,3");
    assert_all_read(&["1,2,3\n1,4,4\n2,4,4"], ".23/.44/244");
    assert_refused("0,1,2\n0,1,0\n0,0,0", (1, 1), "If the first row only labels the columns");
}

#[test]
fn a_blank_line_that_may_separate_two_grids_gets_a_note() {
    let notes = document("S#G\n.#.\n\n...").notes;
    assert!(notes.len() == 1 && notes[0].starts_with("Line 3 is blank"), "{notes:?}");
    assert_eq!(document("S#G\n\n.#.\n\n...\n\n").notes, [""; 0]);
}

#[test]
fn rows_of_digits_are_not_mistaken_for_headers() {
    assert_all_read(&["131\n151\n421"], ".3./.5./42.");
    assert_all_read(&["3 2\n3 4\n5 6\nS G"], "32/34/56/SG");
    assert_all_read(&["222\n.#.\nS.G"], "222/.#./S.G");
    assert_all_read(&["1\n.\n0 0 0 0"], "S");
}

#[test]
fn a_first_row_with_a_typing_mistake_is_an_error_and_not_a_title() {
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
fn a_size_that_a_spreadsheet_has_padded_is_a_header() {
    assert_all_read(&["2,4,,\nS,,#,G\n,,#,", "4;2;;\nS;;#;G\n;;#;"], "S.#G/..#.");
    assert_all_read(&["2\t4\t\t\nS\t\t#\tG\n\t\t#\t", "2,4,,\nS,.,#,G\n.,.,#,.\n7,,,"], "S.#G/..#.");
    assert_all_read(&["My maze,,,\n2,4,,\nS,.,#,G\n.,.,#,.\n,,,"], "S.#G/..#.");
    assert_all_read(&["3,,\nS,,#\n,,\n#,,G"], "S.#/.../#.G");
    assert_all_read(&["2,3,\n0,1,0\n0,0,0"], ".#./...");
    assert_all_read(&["3,2\nS,#\n.,.\n#,G", "3 2\nS #\n. .\n# G"], "S#/../#G");
    // These numbers are not the size, so they are cells of rough ground, whose digit is their cost.
    assert_all_read(&["2,5,,\nS,,#,G\n,,#,"], "25../S.#G/..#.");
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
    assert!(texts.iter().all(|text| document(text).notes[0].starts_with("Text in line 1 is passed over: ")));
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
