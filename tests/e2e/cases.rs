//! Tests on other people's inputs with their published answers, from the folder that `CASTLE_CASES` names.

use std::fs;
use std::path::PathBuf;

use castle_grid::{Algorithm, Cell, read_file, solve, solve_with, try_solve};

use crate::run;

/// Returns the path of `name` in the folder of published cases.
fn case_path(name: &str) -> PathBuf {
    PathBuf::from(std::env::var_os("CASTLE_CASES").expect("CASTLE_CASES is not set")).join(name)
}

/// Returns the cases in `folder` that have this `extension`, each with the answer from its `.out` file.
fn cases_with_answers(folder: &str, extension: &str) -> Vec<(PathBuf, String)> {
    let files = fs::read_dir(case_path(folder)).unwrap().map(|file| file.unwrap().path());
    let inputs = files.filter(|path| path.extension().is_some_and(|found| found == extension));
    let answer = |path: &PathBuf| fs::read_to_string(path.with_extension("out")).unwrap().trim().to_owned();
    let cases: Vec<_> = inputs.map(|path| (path.clone(), answer(&path))).collect();
    assert!(!cases.is_empty());
    cases
}

#[test]
#[cfg_attr(not(public_cases), ignore = "CASTLE_CASES is not set")]
fn the_judges_inputs_give_their_published_answers() {
    for (input, answer) in ["castle", "wizard"].map(|judge| cases_with_answers(judge, "in")).concat() {
        for algorithm in ["auto", "zero-one", "dijkstra", "astar"] {
            let solved = run(&["solve", input.to_str().unwrap(), "--quiet", "--algorithm", algorithm], "");
            assert_eq!(solved.out.trim(), answer, "{algorithm} on {}", input.display());
        }
    }
}

#[test]
#[cfg_attr(not(public_cases), ignore = "CASTLE_CASES is not set")]
fn every_scenario_of_the_maze_has_its_published_length() {
    let maze = read_file(&case_path("movingai/maze-128-128-1.map")).unwrap();
    let scenarios = fs::read_to_string(case_path("movingai/maze-128-128-1-even-1.scen")).unwrap();
    assert!(scenarios.lines().count() > 1);
    for scenario in scenarios.lines().skip(1) {
        // After four other fields come the start's column and row, the goal's column and row, and the length.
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
    let checked = run(&["check", case_path("movingai").to_str().unwrap()], "");
    assert_eq!((checked.status, checked.out.matches("footman").count()), (0, 4), "{}", checked.err);
}

#[test]
#[cfg_attr(not(public_cases), ignore = "CASTLE_CASES is not set")]
fn the_sliding_puzzles_give_their_published_counts() {
    for (puzzle, answer) in cases_with_answers("ice", "ron") {
        let level = read_file(&puzzle).unwrap().into_level().unwrap();
        let pars = [solve(&level).par(), solve_with(&level, Algorithm::Bfs).unwrap().par()];
        assert_eq!(pars, [answer.parse().ok(); 2], "{}", puzzle.display());
    }
}

#[test]
#[cfg_attr(not(public_cases), ignore = "CASTLE_CASES is not set")]
fn the_full_size_robot_boards_give_their_proven_counts_with_a_legal_route() {
    for (board, answer) in cases_with_answers("robots", "ron") {
        let level = read_file(&board).unwrap().into_level().unwrap();
        let route = try_solve(&level, Algorithm::Auto).unwrap().route.unwrap();
        let moves = level.replay(&route.stops).unwrap();
        assert!(level.is_won(moves[moves.len() - 1].to), "{}", board.display());
        assert_eq!(
            [route.cost.to_string(), moves.len().to_string()],
            [answer.as_str(); 2],
            "{}",
            board.display()
        );
    }
}
