//! The dialog that asks what the symbols of a grid mean.

use bevy_egui::egui::vec2;

use crate::cli::LaunchTarget;
use crate::format::grid::to_grid;
use crate::game::editor::EditorState;
use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, TestFiles};
use crate::puzzle::Piece;
use crate::store::FileId;

/// Read as they stand, its walls are shrines.
const WALLED: &str = "S.W.\nWW.G\n....\n";
const FOREIGN: &str = "My maze\n%%%%%\n%P  %\n%% @%\n";

fn launch_on(text: &str, launch: fn(FileId) -> LaunchTarget) -> Game {
    let files = TestFiles::on_disk().with("maze.txt", text);
    let launch = launch(files.id("maze.txt"));
    Game::launch(files, launch)
}

fn draft(game: &Game) -> String {
    to_grid(game.get::<EditorState>().blueprint())
}

fn in_editor() -> Game {
    Game::launch(TestFiles::in_memory(), LaunchTarget::Edit(None))
}

#[test]
fn a_guess_is_shown_with_its_par_and_can_be_corrected() {
    let mut game = launch_on("S.W.\n.WWG\n....\n", LaunchTarget::Play);
    for seen in ["Import maze.txt", "W: Wizard shrine", "3 cells", "guessed", "Par 1"] {
        game.assert_text(seen);
    }
    game.click_label("W: Wall");
    game.assert_text("Par 3");
    game.click_label("Footman");
    game.assert_text("Par 6");
    game.press_keys("Enter");
    assert_eq!(game.screen(), Screen::Play);

    game.press_keys("Down");
    let mut game = game.relaunch(LaunchTarget::Title);
    game.click_label("Continue: maze");
    let plan = game.round().level().blueprint().clone();
    assert_eq!((to_grid(&plan).as_str(), plan.piece), ("S.#.\n.##G\n....\n", Piece::Footman));
    assert_eq!(game.score_and_cell(), (1, (1, 0)));
}

#[test]
fn unknown_symbols_must_be_settled_and_what_was_passed_over_is_said() {
    let mut game = Game::new();
    game.set_clipboard(FOREIGN);
    game.press_keys("Ctrl+V");
    game.assert_text("Text in line 1 is passed over: My maze");
    game.assert_text("Choose a tile for 3 symbols");
    for choice in ["%: Wall", "@: Start", "P: Start"] {
        game.click_label(choice);
    }
    game.assert_text("Choose a tile for 1 symbol");
    game.click_label("@: Goal");
    game.click_label("blank: Other");
    game.click_label("Ice");
    game.assert_text("Par 2");
    game.press_keys("Enter");
    assert_eq!(to_grid(game.round().level().blueprint()), "#####\n#S__#\n##_G#\n");
}

#[test]
fn a_grid_without_a_route_cannot_be_played_and_giving_up_keeps_nothing() {
    let mut game = launch_on(WALLED, LaunchTarget::Play);
    game.click_label("W: Wall");
    game.assert_text("No route");
    game.press_keys("Escape");
    assert!(game.screen() == Screen::Title && !game.has_text("Import"));
    assert!(!game.files.exists("data/received/levels"));
}

#[test]
fn one_button_makes_walls_of_the_unknown_and_enter_on_a_choice_then_plays() {
    let mut game = launch_on("┌──┐\n│SG│\n└──┘", LaunchTarget::Play);
    game.click_label("Make all unknown walls");
    game.assert_text("Par 1");

    let mut game = launch_on("S%G\n...", LaunchTarget::Play);
    game.press_keys("Enter");
    game.assert_text("Par 3");
    game.press_keys("Enter");
    assert_eq!(to_grid(game.round().level().blueprint()), "S#G\n...\n");
}

#[test]
fn a_start_that_the_grid_does_not_give_can_be_dragged_and_is_kept() {
    let mut game = launch_on("0 0 0\n1 1 0\n0 0 0", LaunchTarget::Play);
    game.assert_text("from (0, 0) to (2, 0)");
    let picture = game.rect_of("The board").center();
    game.drag_slowly(&[
        picture + vec2(-60.0, -60.0),
        picture + vec2(0.0, -60.0),
        picture + vec2(60.0, -60.0),
    ]);
    game.assert_text("The level runs from (0, 2) to (2, 0).");
    game.press_keys("Enter Down");
    let mut game = game.relaunch(LaunchTarget::Title);
    game.click_label("Continue: maze");
    assert_eq!(to_grid(game.round().level().blueprint()), "..S\n##.\nG..\n");
}

#[test]
fn a_part_of_a_level_is_not_promised_a_par() {
    let mut game = in_editor();
    game.set_clipboard("W.W\n*_*");
    game.press_keys("Ctrl+V");
    game.assert_text("A part of the level");
    assert!(!game.has_text("the level runs from"));
}

#[test]
fn a_grid_without_a_guess_opens_at_once() {
    assert_eq!(launch_on("S#G\n...\n", LaunchTarget::Play).screen(), Screen::Play);
}

#[test]
fn files_that_are_dropped_together_are_asked_about_in_turn() {
    let mut game = Game::new();
    for name in ["a.txt", "b.txt"] {
        game.files.write(name, WALLED);
        game.drop_file(name);
    }
    for _ in 0..2 {
        game.assert_text("Import ");
        game.press_keys("Escape");
    }
    assert!(!game.has_text("Import "));
}

#[test]
fn a_card_in_the_library_asks_too() {
    let mut game = Game::new();
    game.files.write("mazes/walled.txt", WALLED);
    game.files.write("mazes/foreign.txt", FOREIGN);
    game.drop_file("mazes");
    game.click_label("foreign");
    game.assert_text("Import foreign.txt");
    game.press_keys("Escape");
    game.click_label("walled");
    game.press_keys("Enter");
    assert_eq!(game.round().source.file(), Some(&game.files.id("mazes/walled.txt")));
}

#[test]
fn the_editor_takes_a_level_without_a_route_and_keeps_the_choices_when_the_file_changes() {
    let mut game = launch_on(WALLED, |file| LaunchTarget::Edit(Some(file)));
    game.click_label("W: Wall");
    game.press_keys("Enter");
    assert_eq!((game.screen(), draft(&game).as_str()), (Screen::Editor, "S.#.\n##.G\n....\n"));
    game.files.write("maze.txt", "SW\n.G\n");
    game.wait_until(|game| draft(game) == "S#\n.G\n");
}

#[test]
fn the_editor_asks_about_any_grid_but_the_one_that_it_copied() {
    let mut game = in_editor();
    game.set_clipboard("S*W\n.3G");
    game.press_keys("Ctrl+V");
    game.click_label("Wizard");
    game.press_keys("Enter");
    assert_eq!(
        (draft(&game).as_str(), game.get::<EditorState>().blueprint().piece),
        ("S*W\n.3G\n", Piece::Wizard)
    );

    game.press_keys("Ctrl+C");
    game.press_keys("Ctrl+V");
    assert!(game.clipboard() == "S*W\n.3G\n" && !game.has_text("Import"));
}

#[test]
fn a_file_that_is_named_on_the_command_line_is_remembered() {
    let game = launch_on("S.G", |file| LaunchTarget::Edit(Some(file))).relaunch(LaunchTarget::Title);
    assert_eq!(game.get::<crate::game::platform::Preferences>().recent.len(), 1);
}

#[test]
fn the_dialog_fits_the_smallest_window_with_any_number_of_symbols() {
    let costs: Vec<String> = (1_000_000_000..1_000_000_040_u64).map(|cost| cost.to_string()).collect();
    let mut game = launch_on(&costs.join(","), LaunchTarget::Play);
    game.resize(800.0, 600.0);
    let window = game.context().content_rect();
    for label in ["Import maze.txt", "Footman", "Cancel"] {
        assert!(window.contains_rect(game.rect_of(label)), "{label}");
    }
    assert!(game.rect_of("1000000…: Other").right() <= game.rect_of("Cancel").right());
}
