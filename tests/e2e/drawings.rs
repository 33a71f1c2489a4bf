//! Tests of line drawings on the command line, and of how a board with fences is printed and converted.

use std::path::Path;

use crate::grids::check_expected_results;
use crate::{Folder, run};

const MAZE: &str = "+--+--+\n|S |G |\n+  +  +\n|     |\n+--+--+\n";

#[test]
fn every_drawing_gives_its_par_or_says_why_not() {
    assert!(check_expected_results("tests/drawings") > 10);
}

#[test]
fn solve_shows_the_fences_with_the_route() {
    let board = "\
┏━━━┳━━━┓
┃ S ┃ G ┃
┃   ╹   ┃
┃ ↓   → ┃
┗━━━━━━━┛

The lines between cells are fences.
";
    let solved = run(&["solve", "-"], MAZE);
    assert!(solved.out.contains(board), "{}", solved.out);
}

#[test]
fn convert_writes_a_drawing_only_if_it_holds_the_level() {
    let folder = Folder::new();
    let (level, drawing) = (folder.path("maze.ron"), folder.path("maze.txt"));
    run(&["convert", "-", &level], MAZE).assert(0, "");
    let refused = run(&["convert", &level, &drawing, "--piece", "wizard"], "");
    refused.assert(2, "this level has a Wizard");
    assert!(refused.err.contains(".ron") && !Path::new(&drawing).exists());

    let converted = run(&["convert", &level, &drawing], "");
    assert_eq!((converted.status, converted.err.as_str(), folder.read("maze.txt").as_str()), (0, "", MAZE));
}
