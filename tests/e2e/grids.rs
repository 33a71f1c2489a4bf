//! Tests on grids in the forms that other people's files have, and of the options that name their symbols.

use std::fs;
use std::path::Path;

use crate::{Folder, run};

/// Solves the files in `folder` as its `expected.tsv` says, and returns how many cases that has. Each gives a
/// file, its options, its par or `refuse`, and something that stderr must mention.
pub fn check_expected_results(folder: &str) -> usize {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    for row in table.lines().skip(1) {
        let [file, options, par, mention] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let path = folder.join(file);
        let mut arguments = vec!["solve", "--quiet", path.to_str().unwrap()];
        arguments.extend(options.split_whitespace());
        let solved = run(&arguments, "");
        let expected = match par {
            "refuse" => (2, ""),
            "-1" => (1, par),
            _ => (0, par),
        };
        assert_eq!((solved.status, solved.out.trim()), expected, "{row}: {}", solved.err);
        assert!(solved.err.contains(mention), "{row}: {}", solved.err);
    }
    table.lines().skip(1).count()
}

#[test]
fn every_grid_gives_its_par_or_says_why_not() {
    assert!(check_expected_results("tests/grids") > 40);
}

#[test]
fn convert_and_generate_take_the_symbols_too() {
    let folder = Folder::new();
    let input = folder.write("in.csv", "7,-1,0,0\n0,0,0,0\n0,0,0,9\n");
    let symbols = ["--wall", "-1", "--start", "7", "--goal", "9"];
    let converted = run(&[&["convert", &input, &folder.path("out.txt")][..], &symbols].concat(), "");
    let help = "help: If a guess is wrong, name the symbol with --wall, --floor, --start or --goal.";
    assert_eq!(converted.err, format!("note: `0` is taken to mean floor (9 cells).\n{help}\n"));
    assert_eq!(folder.read("out.txt"), "S#..\n....\n...G\n");

    let shaped =
        run(&[&["generate", "--seed", "1", "--par", "4", "--shape", &input][..], &symbols].concat(), "");
    assert_eq!(run(&["solve", "-", "--quiet"], &shaped.out).out, "4\n", "{}", shaped.err);
}

#[test]
fn an_impossible_legend_is_refused() {
    run(&["solve", "-", "--wall", "W", "--floor", "W"], "SW.").assert(2, "--wall and --floor both name `W`");
    run(&["solve", "-", "--goal", "E"], "SW.").assert(2, "`E` is named as the goal, but is not in the grid");
    run(&["generate", "--seed", "1", "--wall", "W"], "SW.").assert(2, "--shape");
}

#[test]
fn a_guess_is_reported_even_when_the_level_is_then_refused() {
    for arguments in [&["solve", "-"][..], &["convert", "-", "never.ron"], &["share", "-"]] {
        run(arguments, "S*********G").assert(2, "`*` is taken to mean gem");
    }
}

#[test]
fn the_symbol_options_are_suggested_only_after_a_guessed_symbol() {
    let advises = |text| run(&["solve", "-"], text).err.contains("name the symbol with --wall");
    assert!(advises("SW.G") && advises("S*********G"));
    assert!(!advises("S..G") && !advises("A title\nS..G"));
}

#[test]
fn a_folder_with_only_other_text_names_the_file_that_is_left_out() {
    let folder = Folder::new();
    folder.write("notes.txt", "These are some words about nothing.");
    run(&["check", &folder.path("")], "").assert(2, "notes.txt has no grid in it");
}
