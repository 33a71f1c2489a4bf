use std::fs;
use std::io::Read;
use std::process::Stdio;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::{castle, run};

const KEEP: &str = "S.#.\n.##.\n...G\n";

#[test]
fn solve_draws_the_route() {
    let solved = run(&["solve", "-"], KEEP);
    assert_eq!((solved.status, solved.err.as_str()), (0, ""));
    assert!(solved.out.contains("par 2\n\nS.#.\n↓##.\n↓→→G\n"), "{}", solved.out);
}

#[test]
fn solve_lists_the_moves_in_words_with_a_run_of_steps_as_one() {
    let list = |piece: &str, grid: &str| {
        let out = run(&["solve", "-", "--piece", piece], grid).out;
        out.rsplit("\n\n").next().unwrap().lines().map(str::to_owned).collect::<Vec<_>>()
    };
    assert_eq!(
        list("footman", "S.3.\n###G"),
        [
            "1. Footman walks right 3 steps from (0, 0) to (0, 3); cost 5",
            "2. Footman walks down 1 step from (0, 3) to (1, 3); cost 1"
        ]
    );
    assert_eq!(
        list("castle", "S**W..#G"),
        [
            "1. Castle slides right 3 cells from (0, 0) to (0, 3), picks up 2 gems, becomes a Wizard; cost 1",
            "2. Wizard walks right 2 steps from (0, 3) to (0, 5); cost 0",
            "3. Wizard jumps from (0, 5) to (0, 7); cost 1"
        ]
    );
    let crossed = run(&["solve", "-"], "*.S.G").out;
    assert!(crossed.contains("*┼S→G\n\n┼ is entered more than once.\n"), "{crossed}");
}

/// `script` gives it a terminal.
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
    let report: Value =
        serde_json::from_str(&run(&["solve", "-", "--json", "--algorithm", "rook"], KEEP).out).unwrap();
    assert_eq!(
        (&report["cost"], &report["route"], &report["algorithm"]),
        (&json!(2), &json!([[0, 0], [2, 0], [2, 3]]), &json!("rook"))
    );
    assert!(report["expanded"].is_u64() && report["micros"].is_u64());
    assert_eq!(run(&["solve", "-", "--quiet", "--piece", "footman", "--to", "0,3"], KEEP).out, "7\n");
}

#[test]
fn solve_and_check_tell_of_companions() {
    let shielded = "S.G\n&..\n..R\n";
    let report: Value = serde_json::from_str(&run(&["solve", "-", "--json"], shielded).out).unwrap();
    assert_eq!(report["route"], json!([[0, 0], [0, 2]]));
    assert_eq!(report["moves"], json!([[[1, 0], [1, 2]], [[0, 0], [0, 2]]]));
    let drawn = run(&["solve", "-"], shielded).out;
    assert!(
        drawn.contains("S→G\n&⇒⇒\n")
            && drawn.contains("1. Companion slides right 2 cells from (1, 0) to (1, 2)"),
        "{drawn}"
    );

    let folder = TempDir::new().unwrap();
    let path = folder.path().join("spare.ron").to_str().unwrap().to_owned();
    assert_eq!(run(&["convert", "-", &path], "S.G\n&#.\n").status, 0);
    let rows: Value = serde_json::from_str(&run(&["check", "--json", &path], "").out).unwrap();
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
        (&["generate", "--seed", "1", "--companions", "4"], "", "at most 3 companions"),
        (&["generate", "--seed", "1", "--companions", "3", "--size", "12x12"], "", "limit of 2^24"),
        (&["solve", "-", "--algorithm", "rook"], "S.G&", "this level has companions"),
    ] {
        let refused = run(arguments, input);
        assert_eq!((refused.status, refused.out.as_str()), (2, ""), "{arguments:?}");
        assert!(refused.err.contains(message), "{}", refused.err);
    }
}

#[test]
fn a_name_is_never_a_terminal_escape() {
    let level = r#"(name: "a\u{1b}[2Jb", start: (row: 0, col: 0), goal: (row: 0, col: 1), map: [".."])"#;
    assert!(run(&["solve", "-"], level).out.starts_with("a\u{FFFD}[2Jb"));
}

#[test]
fn convert_goes_both_ways_and_check_reports_every_level() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    assert_eq!(run(&["convert", "-", &path("a.ron")], KEEP).status, 0);
    assert_eq!(run(&["convert", &path("a.ron"), &path("b.txt")], "").status, 0);
    assert_eq!(fs::read_to_string(path("b.txt")).unwrap(), KEEP);
    assert_eq!(run(&["convert", &path("b.txt"), &path("b.txt")], "").status, 2);
    assert_eq!(run(&["check", &path("")], "").status, 0);

    fs::write(path("c.txt"), "S#G").unwrap();
    fs::write(path("d.ron"), "(map: [").unwrap();
    let checked = run(&["check", "--json", &path("")], "");
    let rows: Vec<Value> = serde_json::from_str(&checked.out).unwrap();
    assert_eq!(
        rows.iter().map(|row| row["par"].as_u64()).collect::<Vec<_>>(),
        [Some(2), Some(2), None, None]
    );
    assert!(
        checked.status == 1
            && checked.err.contains("c.txt:1:3: the level has no route")
            && checked.err.contains("d.ron:1:")
    );
}

#[test]
fn convert_draws_pictures_with_and_without_the_route() {
    let folder = TempDir::new().unwrap();
    let drawn = |name: &str, options: &[&str], grid: &str| {
        let path = folder.path().join(name);
        let status = run(&[&["convert", "-", path.to_str().unwrap()], options].concat(), grid).status;
        (status, fs::read(path).unwrap_or_default())
    };
    let (bare, routed) = (drawn("a.png", &[], KEEP), drawn("b.PNG", &["--route"], KEEP));
    assert!(bare.1.starts_with(b"\x89PNG") && routed.1.starts_with(b"\x89PNG") && bare != routed);
    assert!(drawn("c.svg", &["--route"], KEEP).1.starts_with(b"<svg "));
    assert_eq!((drawn("d.png", &["--route"], "S#G"), drawn("e.png", &[], "S#G").0), ((1, Vec::new()), 0));
}

#[test]
fn a_folder_is_shared_as_one_code_that_check_reads() {
    let folder = TempDir::new().unwrap();
    let path = |name: &str| folder.path().join(name).to_str().unwrap().to_owned();
    fs::write(path("a.txt"), KEEP).unwrap();
    fs::write(path("b.txt"), "S.G").unwrap();
    fs::write(path("index.pack"), r#"(name: "Towers", order: ["b.txt"])"#).unwrap();
    let shared = run(&["share", &path("")], "");
    assert!(shared.status == 0 && shared.out.starts_with("castle-pack1-") && shared.out.lines().count() == 1);

    fs::write(
        path("towers.castle"),
        shared.out + &run(&["share", "-"], "S/G".replace('/', "\n").as_str()).out,
    )
    .unwrap();
    let rows: Vec<Value> =
        serde_json::from_str(&run(&["check", "--json", &path("towers.castle")], "").out).unwrap();
    let levels: Vec<_> =
        rows.iter().map(|row| (row["name"].as_str().unwrap(), row["par"].as_u64().unwrap())).collect();
    assert_eq!(levels, [("b", 1), ("a", 2), ("stdin", 1)]);

    for (text, status, cause) in [("S#G", 1, "c.txt:1:3: the level has no route"), ("S?G", 2, "c.txt:1:2")] {
        fs::write(path("c.txt"), text).unwrap();
        let refused = run(&["share", &path("")], "");
        assert!(
            (refused.status, refused.out.as_str()) == (status, "") && refused.err.contains(cause),
            "{}",
            refused.err
        );
    }
}

#[test]
fn check_warns_of_an_intended_route_that_is_broken_or_over_par() {
    let folder = TempDir::new().unwrap();
    for (name, intended) in [("a.ron", "(0, 1)"), ("b.ron", "(0, 1), (0, 2)"), ("c.ron", "(0, 2)")] {
        let level = format!(
            r#"(start: (row: 0, col: 0), goal: (row: 0, col: 2), map: ["..."], intended: [{intended}])"#
        );
        fs::write(folder.path().join(name), level).unwrap();
    }
    let checked = run(&["check", folder.path().to_str().unwrap()], "");
    let remarks: Vec<&str> =
        checked.out.lines().skip(1).map(|row| row.rsplit("  ").next().unwrap()).collect();
    assert_eq!(
        remarks,
        ["ok; the intended route is broken", "ok; the intended route costs 2, which is over par", "ok"]
    );
}

#[test]
fn a_generated_level_has_the_par_asked_for() {
    let level =
        run(&["generate", "--seed", "5", "--size", "6x8", "--par", "7", "--tiles", "gem,one-way"], "").out;
    assert_eq!(run(&["solve", "-", "--quiet"], &level).out, "7\n");
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("wide.txt");
    fs::write(&path, format!("{}\n", ".".repeat(1000)).repeat(1000)).unwrap();
    let mut command = castle(&["solve", path.to_str().unwrap(), "--from", "0,0", "--to", "9,9"]);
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
    let data = TempDir::new().unwrap();
    let mut command = castle(&[]);
    command.env("CASTLE_DATA_DIR", data.path()).env("RUST_BACKTRACE", "1");
    let refused = crate::finish(command, "");
    let advice = if cfg!(feature = "gui") { "there is no display" } else { "this build has no game window" };
    assert!(
        refused.status == 2 && refused.err.contains(advice) && !refused.err.contains("panicked"),
        "{}",
        refused.err
    );
}

#[test]
fn no_output_carries_a_character_that_a_terminal_acts_on() {
    let (folder, name) = (TempDir::new().unwrap(), "a\u{202E}b\u{9B}c\u{7F}\u{2028}\u{1B}[2J é");
    let path = folder.path().join("level\u{202E}.ron");
    fs::write(
        &path,
        format!("(name: {name:?}, start: (0, 0), goal: (2, 3), map: [\"..#.\", \".##.\", \"....\"])"),
    )
    .unwrap();
    let path = path.to_str().unwrap();
    for arguments in [
        &["check", "--json", path][..],
        &["check", path],
        &["solve", path],
        &["generate", "--seed", "1", "--par", "4", "--shape", path],
    ] {
        let done = run(arguments, "");
        let printed = done.out + &done.err;
        assert!(
            done.status == 0 && !printed.contains(['\u{202E}', '\u{9B}', '\u{7F}', '\u{2028}', '\u{1B}']),
            "{printed:?}"
        );
    }
    let rows: Value = serde_json::from_str(&run(&["check", "--json", path], "").out).unwrap();
    assert_eq!(rows[0]["name"], name);
}

#[test]
fn a_readme_does_not_stop_a_pack_from_being_checked_or_shared() {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("keep.txt"), KEEP).unwrap();
    fs::write(folder.path().join("README.txt"), "My first pack.\nHave fun!").unwrap();
    for command in ["check", "share"] {
        let done = run(&[command, folder.path().to_str().unwrap()], "");
        assert!(done.status == 0 && done.err.contains("README.txt has no grid in it"), "{}", done.err);
    }
}
