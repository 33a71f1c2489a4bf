//! Grids in the forms that other people's files take, and the options that name their symbols.

use std::fs;
use std::path::Path;

use tempfile::TempDir;

use crate::run;

/// `expected.tsv` gives a file, its options, its par or `refuse`, and something that stderr must mention.
#[test]
fn every_grid_gives_its_par_or_says_why_not() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/grids");
    let table = fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 40);
    for row in table.lines().skip(1) {
        let [file, options, par, mention] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let path = folder.join(file);
        let arguments =
            ["solve", "--quiet", path.to_str().unwrap()].into_iter().chain(options.split_whitespace());
        let solved = run(&arguments.collect::<Vec<_>>(), "");
        let expected = match par {
            "refuse" => (2, ""),
            "-1" => (1, par),
            _ => (0, par),
        };
        assert_eq!((solved.status, solved.out.trim()), expected, "{row}: {}", solved.err);
        assert!(solved.err.contains(mention), "{row}: {}", solved.err);
    }
}

#[test]
fn convert_and_generate_take_the_symbols_too() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("in.csv"), "7,-1,0,0\n0,0,0,0\n0,0,0,9\n").unwrap();
    let symbols = ["--wall", "-1", "--start", "7", "--goal", "9"];
    let converted = run(&[&["convert", &path("in.csv"), &path("out.txt")][..], &symbols].concat(), "");
    assert_eq!(
        converted.err,
        "note: `0` is taken to mean floor (9 cells).\n\
         help: If a guess is wrong, name the symbol with --wall, --floor, --start or --goal.\n"
    );
    assert_eq!(fs::read_to_string(path("out.txt")).unwrap(), "S#..\n....\n...G\n");

    let shaped = run(
        &[&["generate", "--seed", "1", "--par", "4", "--shape", &path("in.csv")][..], &symbols].concat(),
        "",
    );
    assert_eq!(run(&["solve", "-", "--quiet"], &shaped.out).out, "4\n", "{}", shaped.err);
}

#[test]
fn a_legend_that_cannot_be_meant_is_refused() {
    for (arguments, cause) in [
        (&["solve", "-", "--wall", "W", "--floor", "W"][..], "--wall and --floor both name `W`"),
        (&["solve", "-", "--goal", "E"], "`E` is named as the goal, but is not in the grid"),
        (&["generate", "--seed", "1", "--wall", "W"], "--shape"),
    ] {
        let refused = run(arguments, "SW.");
        assert!(refused.status == 2 && refused.err.contains(cause), "{}", refused.err);
    }
}

#[test]
fn a_guess_is_said_even_when_the_level_is_then_refused() {
    for arguments in [&["solve", "-"][..], &["convert", "-", "never.ron"], &["share", "-"]] {
        let refused = run(arguments, "S*********G");
        assert!(refused.status == 2 && refused.err.contains("`*` is taken to mean gem"), "{}", refused.err);
    }
}

#[test]
fn only_a_guessed_symbol_brings_word_of_the_options() {
    let advises = |text| run(&["solve", "-"], text).err.contains("name the symbol with --wall");
    assert!(advises("SW.G") && advises("S*********G"));
    assert!(!advises("S..G") && !advises("A title\nS..G"));
}

#[test]
fn a_folder_with_only_other_text_names_the_file_that_is_left_out() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("notes.txt"), "These are some words about nothing.").unwrap();
    let checked = run(&["check", folder.path().to_str().unwrap()], "");
    assert!(checked.status == 2 && checked.err.contains("notes.txt has no grid in it"), "{}", checked.err);
}
