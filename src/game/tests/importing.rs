//! The dialog that asks what the symbols of a grid mean.

use std::fs;
use std::path::PathBuf;

use bevy_egui::egui::vec2;
use tempfile::TempDir;

use super::harness::Game;
use crate::cli::Launch;
use crate::format::grid::to_grid;
use crate::game::editor::Workbench;
use crate::game::nav::Screen;
use crate::puzzle::Piece;

/// Read as they stand, its walls are shrines.
const WALLED: &str = "S.W.\nWW.G\n....\n";
const FOREIGN: &str = "My maze\n%%%%%\n%P  %\n%% @%\n";

fn launch_on(text: &str, launch: fn(PathBuf) -> Launch) -> Game {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("maze.txt");
    fs::write(&path, text).unwrap();
    Game::launch(folder, launch(path))
}

fn draft(game: &Game) -> String {
    to_grid(game.get::<Workbench>().plan())
}

fn in_editor() -> Game {
    Game::launch(TempDir::new().unwrap(), Launch::Edit(None))
}

#[test]
fn a_guess_is_shown_with_its_par_and_can_be_corrected() {
    let mut game = launch_on("S.W.\n.WWG\n....\n", Launch::Play);
    for seen in ["Import maze.txt", "W: Wizard shrine", "3 cells", "guessed", "Par 1"] {
        game.expect(seen);
    }
    game.press("W: Wall");
    game.expect("Par 3");
    game.press("Footman");
    game.expect("Par 6");
    game.keys("Enter");
    assert_eq!(game.screen(), Screen::Play);

    game.keys("Down");
    let mut game = game.relaunch(Launch::Title);
    game.press("Continue: maze");
    let plan = game.round().level().blueprint().clone();
    assert_eq!((to_grid(&plan).as_str(), plan.piece), ("S.#.\n.##G\n....\n", Piece::Footman));
    assert_eq!(game.standing(), (1, (1, 0)));
}

#[test]
fn unknown_symbols_must_be_settled_and_what_was_passed_over_is_said() {
    let mut game = Game::new();
    game.set_clipboard(FOREIGN);
    game.keys("Ctrl+V");
    game.expect("Text in line 1 is passed over: My maze");
    game.expect("Choose a tile for 3 symbols");
    for choice in ["%: Wall", "@: Start", "P: Start"] {
        game.press(choice);
    }
    game.expect("Choose a tile for 1 symbol");
    game.press("@: Goal");
    game.press("blank: Other");
    game.press("Ice");
    game.expect("Par 2");
    game.keys("Enter");
    assert_eq!(to_grid(game.round().level().blueprint()), "#####\n#S__#\n##_G#\n");
}

#[test]
fn a_grid_without_a_route_cannot_be_played_and_giving_up_keeps_nothing() {
    let mut game = launch_on(WALLED, Launch::Play);
    game.press("W: Wall");
    game.expect("No route");
    game.keys("Escape");
    assert!(game.screen() == Screen::Title && !game.sees("Import"));
    assert!(!game.path("data/received/levels").exists());
}

#[test]
fn one_button_makes_walls_of_the_unknown_and_enter_on_a_choice_then_plays() {
    let mut game = launch_on("┌──┐\n│SG│\n└──┘", Launch::Play);
    game.press("Make all unknown walls");
    game.expect("Par 1");

    let mut game = launch_on("S%G\n...", Launch::Play);
    game.keys("Enter");
    game.expect("Par 3");
    game.keys("Enter");
    assert_eq!(to_grid(game.round().level().blueprint()), "S#G\n...\n");
}

#[test]
fn a_start_that_the_grid_does_not_give_can_be_dragged_and_is_kept() {
    let mut game = launch_on("0 0 0\n1 1 0\n0 0 0", Launch::Play);
    game.expect("from (0, 0) to (2, 0)");
    let picture = game.rect_of("The board").center();
    game.drag_slowly(&[
        picture + vec2(-60.0, -60.0),
        picture + vec2(0.0, -60.0),
        picture + vec2(60.0, -60.0),
    ]);
    game.expect("The level runs from (0, 2) to (2, 0).");
    game.keys("Enter Down");
    let mut game = game.relaunch(Launch::Title);
    game.press("Continue: maze");
    assert_eq!(to_grid(game.round().level().blueprint()), "..S\n##.\nG..\n");
}

#[test]
fn a_part_of_a_level_is_not_promised_a_par() {
    let mut game = in_editor();
    game.set_clipboard("W.W\n*_*");
    game.keys("Ctrl+V");
    game.expect("A part of the level");
    assert!(!game.sees("the level runs from"));
}

#[test]
fn a_grid_without_a_guess_opens_at_once() {
    assert_eq!(launch_on("S#G\n...\n", Launch::Play).screen(), Screen::Play);
}

#[test]
fn files_that_are_dropped_together_are_asked_about_in_turn() {
    let mut game = Game::new();
    for name in ["a.txt", "b.txt"] {
        fs::write(game.path(name), WALLED).unwrap();
        game.drop_file(&game.path(name));
    }
    for _ in 0..2 {
        game.expect("Import ");
        game.keys("Escape");
    }
    assert!(!game.sees("Import "));
}

#[test]
fn a_card_in_the_library_asks_too() {
    let mut game = Game::new();
    fs::create_dir(game.path("mazes")).unwrap();
    fs::write(game.path("mazes/walled.txt"), WALLED).unwrap();
    fs::write(game.path("mazes/foreign.txt"), FOREIGN).unwrap();
    game.drop_file(&game.path("mazes"));
    game.press("foreign");
    game.expect("Import foreign.txt");
    game.keys("Escape");
    game.press("walled");
    game.keys("Enter");
    assert_eq!(game.round().source.file(), Some(&*game.path("mazes/walled.txt").canonicalize().unwrap()));
}

#[test]
fn the_editor_takes_a_level_without_a_route_and_keeps_the_choices_when_the_file_changes() {
    let mut game = launch_on(WALLED, |path| Launch::Edit(Some(path)));
    game.press("W: Wall");
    game.keys("Enter");
    assert_eq!((game.screen(), draft(&game).as_str()), (Screen::Editor, "S.#.\n##.G\n....\n"));
    fs::write(game.path("maze.txt"), "SW\n.G\n").unwrap();
    game.settle();
    assert_eq!(draft(&game), "S#\n.G\n");
}

#[test]
fn the_editor_asks_about_any_grid_but_the_one_that_it_copied() {
    let mut game = in_editor();
    game.set_clipboard("S*W\n.3G");
    game.keys("Ctrl+V");
    game.press("Wizard");
    game.keys("Enter");
    assert_eq!((draft(&game).as_str(), game.get::<Workbench>().plan().piece), ("S*W\n.3G\n", Piece::Wizard));

    game.keys("Ctrl+C");
    game.keys("Ctrl+V");
    assert!(game.clipboard() == "S*W\n.3G\n" && !game.sees("Import"));
}

#[test]
fn a_file_that_is_named_on_the_command_line_is_remembered() {
    let game = launch_on("S.G", |path| Launch::Edit(Some(path))).relaunch(Launch::Title);
    assert_eq!(game.get::<crate::game::platform::Preferences>().recent.len(), 1);
}

#[test]
fn the_dialog_fits_the_smallest_window_with_any_number_of_symbols() {
    let costs: Vec<String> = (1_000_000_000..1_000_000_040_u64).map(|cost| cost.to_string()).collect();
    let mut game = launch_on(&costs.join(","), Launch::Play);
    game.resize(800.0, 600.0);
    let window = game.context().content_rect();
    for label in ["Import maze.txt", "Footman", "Cancel"] {
        assert!(window.contains_rect(game.rect_of(label)), "{label}");
    }
    assert!(game.rect_of("1000000…: Other").right() <= game.rect_of("Cancel").right());
}
