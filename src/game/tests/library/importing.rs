//! The import dialog, which asks what the symbols of a grid mean.

use bevy_egui::egui::vec2;

use crate::cli::LaunchTarget;
use crate::format::grid::to_grid;
use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, TestFiles};
use crate::puzzle::Piece;

/// A grid whose author means `W` as a wall. The game guesses that it is a Wizard shrine.
const WALLED: &str = "S.W.\nWW.G\n....\n";
/// A grid with a line of other text, and with symbols that the game does not know.
const FOREIGN: &str = "My maze\n%%%%%\n%P  %\n%% @%\n";

/// Starts the game as `castle play maze.txt` does, where that file holds `text`.
fn playing_text(text: &str) -> Game {
    let files = TestFiles::in_memory().with("maze.txt", text);
    let target = LaunchTarget::Play(files.id("maze.txt"));
    Game::launch(files, target)
}

/// Starts the game as `castle edit` does without a file.
fn editing_new_level() -> Game {
    Game::launch(TestFiles::in_memory(), LaunchTarget::Edit(None))
}

#[test]
fn a_guess_is_shown_with_its_par_and_can_be_corrected() {
    let mut game = playing_text("S.W.\n.WWG\n....\n");
    game.assert_texts(&["Import maze.txt", "W: Wizard shrine", "3 cells", "guessed", "Par 1"]);
    game.click_label("W: Wall");
    game.assert_text("Par 3");
    game.click_label("Footman");
    game.assert_text("Par 6");
    game.press_keys("Enter");
    assert_eq!(game.screen(), Screen::Play);

    game.press_keys("Down");
    let mut game = game.relaunch();
    game.click_label("Continue: maze");
    let blueprint = game.round().level().blueprint().clone();
    assert_eq!((to_grid(&blueprint).as_str(), blueprint.piece), ("S.#.\n.##G\n....\n", Piece::Footman));
    assert_eq!(game.score_and_cell(), (1, (1, 0)));
}

#[test]
fn unknown_symbols_need_a_tile_and_skipped_text_is_reported() {
    let mut game = Game::new();
    game.paste(FOREIGN);
    game.assert_texts(&["Text in line 1 is passed over: My maze", "Choose a tile for 3 symbols"]);
    game.click_labels(&["%: Wall", "@: Start", "P: Start"]);
    game.assert_text("Choose a tile for 1 symbol");
    game.click_labels(&["@: Goal", "blank: Other", "Ice"]);
    game.assert_text("Par 2");
    game.press_keys("Enter");
    assert_eq!(to_grid(game.round().level().blueprint()), "#####\n#S__#\n##_G#\n");
}

#[test]
fn a_grid_without_a_route_cannot_be_played_and_cancelling_stores_nothing() {
    let mut game = playing_text(WALLED);
    game.click_label("W: Wall");
    game.assert_text("No route");
    game.press_keys("Escape");
    assert!(game.screen() == Screen::Title && !game.has_text("Import"));
    assert!(!game.files.exists("data/received/levels"));
}

#[test]
fn one_button_makes_all_unknown_symbols_walls_and_enter_chooses_a_tile_and_then_plays() {
    let mut game = playing_text("┌──┐\n│SG│\n└──┘");
    game.click_label("Make all unknown walls");
    game.assert_text("Par 1");

    let mut game = playing_text("S%G\n...");
    game.press_keys("Enter");
    game.assert_text("Par 3");
    game.press_keys("Enter");
    assert_eq!(to_grid(game.round().level().blueprint()), "S#G\n...\n");
}

#[test]
fn a_start_that_the_grid_does_not_give_can_be_dragged_and_is_kept() {
    let mut game = playing_text("0 0 0\n1 1 0\n0 0 0");
    game.assert_text("from (0, 0) to (2, 0)");
    let centre = game.rect_of("The board").center();
    game.drag_slowly(&[centre + vec2(-60.0, -60.0), centre + vec2(0.0, -60.0), centre + vec2(60.0, -60.0)]);
    game.assert_text("The level runs from (0, 2) to (2, 0).");
    game.press_keys("Enter Down");
    let mut game = game.relaunch();
    game.click_label("Continue: maze");
    assert_eq!(to_grid(game.round().level().blueprint()), "..S\n##.\nG..\n");
}

#[test]
fn a_pasted_part_of_a_level_is_not_given_a_start_and_goal() {
    let mut game = editing_new_level();
    game.paste("W.W\n*_*");
    game.assert_text("A part of the level");
    game.assert_no_text("the level runs from");
}

#[test]
fn a_grid_that_needs_no_guess_opens_at_once() {
    assert_eq!(playing_text("S#G\n...\n").screen(), Screen::Play);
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
    game.assert_no_text("Import ");
}

#[test]
fn a_card_in_the_library_opens_the_import_dialog() {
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
    let mut game = Game::editing_text(TestFiles::on_disk(), "maze.txt", WALLED);
    game.click_label("W: Wall");
    game.press_keys("Enter");
    assert_eq!((game.screen(), to_grid(game.draft()).as_str()), (Screen::Editor, "S.#.\n##.G\n....\n"));
    game.files.write("maze.txt", "SW\n.G\n");
    game.wait_until(|game| to_grid(game.draft()) == "S#\n.G\n");
}

#[test]
fn the_editor_asks_about_any_grid_but_the_one_that_it_copied() {
    let mut game = editing_new_level();
    game.paste("S*W\n.3G");
    game.click_label("Wizard");
    game.press_keys("Enter");
    assert_eq!((to_grid(game.draft()).as_str(), game.draft().piece), ("S*W\n.3G\n", Piece::Wizard));

    game.press_keys("Ctrl+C");
    game.press_keys("Ctrl+V");
    assert!(game.clipboard() == "S*W\n.3G\n" && !game.has_text("Import"));
}

#[test]
fn a_file_that_is_named_on_the_command_line_is_remembered() {
    let game = Game::editing_text(TestFiles::in_memory(), "maze.txt", "S.G").relaunch();
    assert_eq!(game.get::<crate::game::platform::Preferences>().recent.len(), 1);
}

#[test]
fn the_dialog_fits_the_smallest_window_with_any_number_of_symbols() {
    let costs: Vec<String> = (1_000_000_000..1_000_000_040_u64).map(|cost| cost.to_string()).collect();
    let mut game = playing_text(&costs.join(","));
    game.resize(800.0, 600.0);
    let window = game.context().content_rect();
    for label in ["Import maze.txt", "Footman", "Cancel"] {
        assert!(window.contains_rect(game.rect_of(label)), "{label}");
    }
    assert!(game.rect_of("1000000…: Other").right() <= game.rect_of("Cancel").right());
}
