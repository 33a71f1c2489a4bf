//! Tests of the commands `solve`, `check`, `convert`, `share` and `generate`.

use std::fs;
use std::io::Read;
use std::process::Stdio;

use serde_json::json;

use crate::{Folder, castle, run};

/// A small bare grid, whose par is 2.
const KEEP: &str = "S.#.\n.##.\n...G\n";

#[test]
fn solve_draws_the_route() {
    let solved = run(&["solve", "-"], KEEP);
    assert_eq!((solved.status, solved.err.as_str()), (0, ""));
    assert!(solved.out.contains("par 2\n\nS.#.\n↓##.\n↓→→G\n"), "{}", solved.out);
}

#[test]
fn solve_lists_the_moves_in_words_with_a_run_of_steps_as_one() {
    let walked = run(&["solve", "-", "--piece", "footman"], "S.3.\n###G").out;
    let list = "\n\n1. Footman walks right 3 steps from (0, 0) to (0, 3); cost 5\n\
                2. Footman walks down 1 step from (0, 3) to (1, 3); cost 1\n";
    assert!(walked.ends_with(list), "{walked}");
    let changed = run(&["solve", "-", "--piece", "castle"], "S**W..#G").out;
    let list = "\n\n\
        1. Castle slides right 3 cells from (0, 0) to (0, 3), picks up 2 gems, becomes a Wizard; cost 1\n\
        2. Wizard walks right 2 steps from (0, 3) to (0, 5); cost 0\n\
        3. Wizard jumps from (0, 5) to (0, 7); cost 1\n";
    assert!(changed.ends_with(list), "{changed}");
    let crossed = run(&["solve", "-"], "*.S.G").out;
    assert!(crossed.contains("*┼S→G\n\n┼ is entered more than once.\n"), "{crossed}");
}

/// The program `script` gives the binary a terminal.
#[cfg(target_os = "linux")]
#[test]
fn solve_has_colour_only_on_a_terminal_that_wants_it() {
    let on_terminal = |settings: &str| {
        let line =
            format!("echo S.G | env -u NO_COLOR -u CLICOLOR -u CI TERM=xterm {settings} \"$CASTLE\" solve -");
        let mut script = std::process::Command::new("script");
        script.args(["-qec", &line, "/dev/null"]).env("CASTLE", env!("CARGO_BIN_EXE_castle"));
        crate::finish(script, "").out
    };
    assert!(on_terminal("").contains("\x1b[36m→"));
    for plain in [on_terminal("NO_COLOR=1"), run(&["solve", "-"], "S.G").out] {
        assert!(plain.contains("S→G") && !plain.contains('\x1b'), "{plain:?}");
    }
}

#[test]
fn solve_prints_json_or_only_the_number() {
    let report = run(&["solve", "-", "--json", "--algorithm", "rook"], KEEP).json();
    assert_eq!((&report["cost"], &report["algorithm"]), (&json!(2), &json!("rook")));
    assert_eq!(report["route"], json!([[0, 0], [2, 0], [2, 3]]));
    assert!(report["expanded"].is_u64() && report["micros"].is_u64());
    assert_eq!(run(&["solve", "-", "--quiet", "--piece", "footman", "--to", "0,3"], KEEP).out, "7\n");
}

#[test]
fn solve_and_check_report_companions() {
    let with_companion = "S.G\n&..\n..R\n";
    let report = run(&["solve", "-", "--json"], with_companion).json();
    assert_eq!(report["route"], json!([[0, 0], [0, 2]]));
    assert_eq!(report["moves"], json!([[[1, 0], [1, 2]], [[0, 0], [0, 2]]]));
    let drawn = run(&["solve", "-"], with_companion).out;
    assert!(drawn.contains("S→G\n&⇒⇒\n"), "{drawn}");
    assert!(drawn.contains("1. Companion slides right 2 cells from (1, 0) to (1, 2)"), "{drawn}");

    let folder = Folder::new();
    let path = folder.path("spare.ron");
    assert_eq!(run(&["convert", "-", &path], "S.G\n&#.\n").status, 0);
    let rows = run(&["check", "--json", &path], "").json();
    assert_eq!((&rows[0]["rivals"], &rows[0]["idle_tiles"]), (&json!(1), &json!(["wall", "companion"])));
}

#[test]
fn no_route_is_status_1() {
    let (quiet, json) = (run(&["solve", "-", "--quiet"], "S#G"), run(&["solve", "-", "--json"], "S#G"));
    assert_eq!((quiet.status, quiet.out.as_str(), json.status), (1, "-1\n", 1));
    assert!(json.out.starts_with(r#"{"cost":null,"route":[],"#));
}

#[test]
fn bad_input_and_usage_are_status_2_with_nothing_on_stdout() {
    for (arguments, input, message) in [
        (&["solve", "-"][..], "S.\n?G", "stdin:2:1: "),
        (&["solve", "-"], "..\n..", "--from ROW,COL and --to ROW,COL"),
        (&["solve", "-", "--from", "0,2"], KEEP, "must lie on floor"),
        (&["solve", "-", "--algorithm", "dp"], KEEP, "dp does not apply: it needs a Footman"),
        (&["solve", "-", "--json", "--quiet"], KEEP, "cannot be used with"),
        (&["solve", "no-such-file"], "", "no-such-file: cannot be read"),
        (&["play", "no-such-file"], "", "no-such-file: cannot be read"),
        (&["convert", "-", "out.jpg"], KEEP, "must end in .ron"),
        (&["convert", "-", "out.ron", "--route"], KEEP, "must end in .png or .svg"),
        (&["generate", "--seed", "1", "--tiles", "rough"], "", "no such level can be made"),
        (&["generate", "--seed", "1", "--companions", "5"], "", "at most 4 companions"),
        (&["generate", "--seed", "1", "--companions", "3", "--size", "33x12"], "", "at most 32 × 32"),
        (&["solve", "-", "--algorithm", "rook"], "S.G&", "this level has companions"),
    ] {
        let refused = run(arguments, input);
        assert_eq!((refused.status, refused.out.as_str()), (2, ""), "{arguments:?}");
        refused.assert(2, message);
    }
}

#[test]
fn a_name_is_never_a_terminal_escape() {
    let level = r#"(name: "a\u{1b}[2Jb", start: (row: 0, col: 0), goal: (row: 0, col: 1), map: [".."])"#;
    assert!(run(&["solve", "-"], level).out.starts_with("a\u{FFFD}[2Jb"));
}

#[test]
fn convert_goes_both_ways_and_check_reports_every_level() {
    let folder = Folder::new();

    assert_eq!(run(&["convert", "-", &folder.path("a.ron")], KEEP).status, 0);
    assert_eq!(run(&["convert", &folder.path("a.ron"), &folder.path("b.txt")], "").status, 0);
    assert_eq!(folder.read("b.txt"), KEEP);
    assert_eq!(run(&["convert", &folder.path("b.txt"), &folder.path("b.txt")], "").status, 2);
    assert_eq!(run(&["check", &folder.path("")], "").status, 0);

    folder.write("c.txt", "S#G");
    folder.write("d.ron", "(map: [");
    let checked = run(&["check", "--json", &folder.path("")], "");
    let pars: Vec<_> = checked.json().as_array().unwrap().iter().map(|row| row["par"].as_u64()).collect();
    assert_eq!(pars, [Some(2), Some(2), None, None]);
    checked.assert(1, "c.txt:1:3: the level has no route");
    checked.assert(1, "d.ron:1:");
}

#[test]
fn convert_draws_pictures_with_and_without_the_route() {
    let folder = Folder::new();
    let drawn = |name: &str, options: &[&str], grid: &str| {
        let path = folder.path(name);
        let status = run(&[&["convert", "-", &path], options].concat(), grid).status;
        (status, fs::read(path).unwrap_or_default())
    };
    let (bare, routed) = (drawn("a.png", &[], KEEP), drawn("b.PNG", &["--route"], KEEP));
    assert!(bare.1.starts_with(b"\x89PNG") && routed.1.starts_with(b"\x89PNG") && bare != routed);
    assert!(drawn("c.svg", &["--route"], KEEP).1.starts_with(b"<svg "));
    assert_eq!((drawn("d.png", &["--route"], "S#G"), drawn("e.png", &[], "S#G").0), ((1, Vec::new()), 0));
}

#[test]
fn only_a_folder_with_an_identity_is_shared_as_an_edition() {
    let folder = Folder::new();
    let share = || run(&["share", &folder.path("")], "");
    folder.write("a.txt", "S.G");
    assert!(share().out.starts_with("castle-pack1-") && folder.read("index.pack").is_empty());

    folder.write("index.pack", include_str!("../samples/index-v3.pack"));
    let third = share();
    third.assert(0, "Edition 3 of this pack.");
    assert!(third.out.starts_with("castle-pack3-") && share().out == third.out);
    assert_eq!(run(&["share", "-"], &third.out).out, third.out);

    let index = folder.read("index.pack");
    folder.write("a.txt", "S#G");
    share().assert(1, "no route");
    assert_eq!(folder.read("index.pack"), index);
    folder.write("a.txt", "S..G");
    share().assert(0, "Edition 4 of this pack.");
}

#[test]
fn a_folder_is_shared_as_one_code_that_check_reads() {
    let folder = Folder::new();

    folder.write("a.txt", KEEP);
    folder.write("b.txt", "S.G");
    folder.write("index.pack", r#"(name: "Towers", order: ["b.txt"])"#);
    let shared = run(&["share", &folder.path("")], "");
    assert!(shared.status == 0 && shared.out.starts_with("castle-pack1-") && shared.out.lines().count() == 1);

    let codes = folder.write("towers.castle", &(shared.out + &run(&["share", "-"], "S\nG").out));
    let report = run(&["check", "--json", &codes], "").json();
    let rows = report.as_array().unwrap();
    let levels: Vec<_> =
        rows.iter().map(|row| (row["name"].as_str().unwrap(), row["par"].as_u64().unwrap())).collect();
    assert_eq!(levels, [("b", 1), ("a", 2), ("stdin", 1)]);

    for (text, status, cause) in [("S#G", 1, "c.txt:1:3: the level has no route"), ("S?G", 2, "c.txt:1:2")] {
        folder.write("c.txt", text);
        let refused = run(&["share", &folder.path("")], "");
        refused.assert(status, cause);
        assert_eq!(refused.out, "");
    }
}

#[test]
fn check_warns_of_an_intended_route_that_is_broken_or_over_par() {
    let folder = Folder::new();
    for (name, intended) in [("a.ron", "(0, 1)"), ("b.ron", "(0, 1), (0, 2)"), ("c.ron", "(0, 2)")] {
        let level = format!(r#"(start: (0, 0), goal: (0, 2), map: ["..."], intended: [{intended}])"#);
        folder.write(name, &level);
    }
    let checked = run(&["check", &folder.path("")], "");
    let remarks: Vec<_> = checked.out.lines().skip(1).map(|row| row.rsplit("  ").next().unwrap()).collect();
    let over_par = "ok; the intended route costs 2, which is over par";
    assert_eq!(remarks, ["ok; the intended route is broken", over_par, "ok"]);
}

#[test]
fn a_generated_level_has_the_par_asked_for() {
    let level =
        run(&["generate", "--seed", "5", "--size", "6x8", "--par", "7", "--tiles", "gem,one-way"], "").out;
    assert_eq!(run(&["solve", "-", "--quiet"], &level).out, "7\n");
}

#[test]
fn a_closed_pipe_ends_the_program_without_an_error() {
    let folder = Folder::new();
    let path = folder.write("wide.txt", &format!("{}\n", ".".repeat(1000)).repeat(1000));
    let mut command = castle(&["solve", &path, "--from", "0,0", "--to", "9,9"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn help_has_examples_and_version_works() {
    assert!(run(&["--help"], "").out.contains("Examples:"));
    assert_eq!(run(&["--version"], "").out, format!("castle {}\n", env!("CARGO_PKG_VERSION")));
}

#[cfg(target_os = "linux")]
#[test]
fn without_a_display_the_game_says_what_to_do() {
    let data = Folder::new();
    let mut command = castle(&[]);
    command.env("CASTLE_DATA_DIR", data.path("")).env("RUST_BACKTRACE", "1");
    let refused = crate::finish(command, "");
    let advice = if cfg!(feature = "gui") { "there is no display" } else { "this build has no game window" };
    refused.assert(2, advice);
    assert!(!refused.err.contains("panicked"), "{}", refused.err);
}

#[test]
fn no_output_carries_a_character_that_a_terminal_acts_on() {
    let (folder, name) = (Folder::new(), "a\u{202E}b\u{9B}c\u{7F}\u{2028}\u{1B}[2J é");
    let level = format!("(name: {name:?}, start: (0, 0), goal: (2, 3), map: {:?})", ["..#.", ".##.", "...."]);
    let path: &str = &folder.write("level\u{202E}.ron", &level);
    let generate = ["generate", "--seed", "1", "--par", "4", "--shape", path];
    for arguments in [&["check", "--json", path][..], &["check", path], &["solve", path], &generate] {
        let done = run(arguments, "");
        let printed = done.out + &done.err;
        let has_control = printed.contains(['\u{202E}', '\u{9B}', '\u{7F}', '\u{2028}', '\u{1B}']);
        assert!(done.status == 0 && !has_control, "{printed:?}");
    }
    assert_eq!(run(&["check", "--json", path], "").json()[0]["name"], name);
}

#[test]
fn a_readme_does_not_stop_a_pack_from_being_checked_or_shared() {
    let folder = Folder::new();
    folder.write("keep.txt", KEEP);
    folder.write("README.txt", "My first pack.\nHave fun!");
    for command in ["check", "share"] {
        run(&[command, &folder.path("")], "").assert(0, "README.txt has no grid in it");
    }
}

#[test]
fn a_link_is_accepted_as_an_argument_and_wherever_a_code_is() {
    let link = format!("https://example.org/castle/#{}", run(&["share", "-"], KEEP).out.trim());
    assert_eq!(run(&["solve", &link, "--quiet"], "").out, "2\n");
    assert_eq!(run(&["solve", "-", "--quiet"], &link).out, "2\n");
    assert_eq!(run(&["check", &link, "--json"], "").json()[0]["par"], 2);
    for command in ["solve", "play"] {
        run(&[command, &link[..link.len() - 9]], "").assert(2, "Link: the share code is damaged");
    }
}
