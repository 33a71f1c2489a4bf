//! Other people's inputs with their published answers, from the folder that `CASTLE_CASES` names.

use std::fs;
use std::path::PathBuf;

use castle_grid::{Algorithm, Cell, read_file, solve, solve_with};

use crate::run;

fn cases() -> PathBuf {
    std::env::var_os("CASTLE_CASES").expect("CASTLE_CASES is not set").into()
}

#[test]
#[cfg_attr(not(public_cases), ignore = "CASTLE_CASES is not set")]
fn the_judges_inputs_give_their_published_answers() {
    let cases = cases();
    let files = ["castle", "wizard"].into_iter().flat_map(|judge| fs::read_dir(cases.join(judge)).unwrap());
    let inputs: Vec<PathBuf> = files
        .map(|file| file.unwrap().path())
        .filter(|path| path.extension().is_some_and(|end| end == "in"))
        .collect();
    assert!(!inputs.is_empty());
    for input in inputs {
        let answer = fs::read_to_string(input.with_extension("out")).unwrap();
        for algorithm in ["auto", "zero-one", "dijkstra", "astar"] {
            let solved = run(&["solve", input.to_str().unwrap(), "--quiet", "--algorithm", algorithm], "");
            assert_eq!(solved.out.trim(), answer.trim(), "{algorithm} on {}", input.display());
        }
    }
}

#[test]
#[cfg_attr(not(public_cases), ignore = "CASTLE_CASES is not set")]
fn every_scenario_of_the_maze_has_its_published_length() {
    let cases = cases();
    let maze = read_file(&cases.join("movingai/maze-128-128-1.map")).unwrap();
    let scenarios = fs::read_to_string(cases.join("movingai/maze-128-128-1-even-1.scen")).unwrap();
    assert!(scenarios.lines().count() > 1);
    for scenario in scenarios.lines().skip(1) {
        let numbers: Vec<f64> = scenario.split('\t').skip(4).map(|field| field.parse().unwrap()).collect();
        let mut document = maze.clone();
        document.blueprint.start = Some(Cell::new(numbers[1] as u16, numbers[0] as u16));
        document.blueprint.goal = Some(Cell::new(numbers[3] as u16, numbers[2] as u16));
        let level = document.into_level().unwrap();
        let pars = [solve(&level).par(), solve_with(&level, Algorithm::AStar).unwrap().par()];
        assert_eq!(pars, [Some(numbers[4] as u32); 2], "{scenario}");
    }
}

#[test]
#[cfg_attr(not(public_cases), ignore = "CASTLE_CASES is not set")]
fn every_map_opens() {
    let cases = cases();
    let checked = run(&["check", cases.join("movingai").to_str().unwrap()], "");
    assert_eq!((checked.status, checked.out.matches("footman").count()), (0, 4), "{}", checked.err);
}

#[test]
#[cfg_attr(not(public_cases), ignore = "CASTLE_CASES is not set")]
fn the_sliding_puzzles_give_their_published_counts() {
    let files = fs::read_dir(cases().join("ice")).unwrap().map(|file| file.unwrap().path());
    let puzzles: Vec<PathBuf> =
        files.filter(|path| path.extension().is_some_and(|end| end == "ron")).collect();
    assert!(!puzzles.is_empty());
    for puzzle in puzzles {
        let published = fs::read_to_string(puzzle.with_extension("out")).unwrap().trim().parse().ok();
        let level = read_file(&puzzle).unwrap().into_level().unwrap();
        let pars = [solve(&level).par(), solve_with(&level, Algorithm::Bfs).unwrap().par()];
        assert_eq!(pars, [published; 2], "{}", puzzle.display());
    }
}
