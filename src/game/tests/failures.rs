use super::harness::{Game, TODAY, TestFiles};
use crate::cli::LaunchTarget;
use crate::game::platform::{Preferences, Storage};
use crate::puzzle::Piece::Castle;
use crate::store::{ProgressChange, SaveRequest};

const FIRST_LEVEL: &str = "Enter Right Right Right Right Down Down Left Left Left";

fn launched_on(name: &str, contents: &str) -> Game {
    Game::launch(TestFiles::on_disk().with(name, contents), LaunchTarget::Title)
}

fn await_saver(game: &mut Game) {
    game.get::<Storage>().flush();
    game.settle();
}

#[test]
fn without_a_data_folder_play_goes_on_and_that_is_said_once() {
    let mut game = launched_on("data", "a file, where the folder should be");
    game.press_keys("Enter");
    await_saver(&mut game);
    game.assert_text("Progress is not being kept");
    game.press_keys(FIRST_LEVEL);
    await_saver(&mut game);
    game.wait_for_review();
    assert!(game.has_text("3 stars") && !game.has_text("not being kept"));

    // What could not be written is, once it can be.
    game.files.remove("data");
    game.press_keys("N");
    game.relaunch(LaunchTarget::Title).assert_text("Campaign · ★ 3 of");
}

#[test]
fn progress_from_a_newer_version_is_left_untouched() {
    let mut game = launched_on("data/progress.ron", "(version: 7)");
    game.assert_text("from a newer version");
    game.press_keys(&format!("Enter {FIRST_LEVEL}"));
    await_saver(&mut game);
    assert!(game.round().attempt.is_won());
    assert_eq!(game.files.read("data/progress.ron"), "(version: 7)");
}

#[test]
fn damaged_settings_are_set_aside() {
    let mut game = launched_on("data/settings.ron", "(version: 1, mu");
    game.assert_text("is kept as");
    assert_eq!(game.files.read("data/settings.ron.damaged-1"), "(version: 1, mu");
}

#[test]
fn a_damaged_draft_is_reported_once() {
    let mut game = launched_on("data/drafts/draft-1.ron", "(version: 1, fi");
    game.assert_text("draft-1.ron.damaged-1");
    assert!(!game.relaunch(LaunchTarget::Title).has_text("Unsaved work"));
}

#[test]
fn the_last_change_is_written_when_the_system_ends_the_game() {
    let mut game = Game::new();
    game.app.world_mut().resource_mut::<Storage>().record(ProgressChange::SolvedDaily(TODAY));
    game.app.world_mut().clear_all();
    assert!(game.files.store().journal().load().unwrap().value.daily.contains(&TODAY));
}

#[test]
fn a_crash_tidies_nothing_and_loses_only_what_was_not_written_yet() {
    let mut game = Game::playing(Castle, "S.../..../...G");
    game.press_keys("Right Down");
    game.wait_for_progress();
    game.get::<Storage>().save(SaveRequest::Crash);
    game.press_keys("Right");
    let Game { app, files, .. } = game;
    drop(app);
    assert!(files.exists("data/journal.log") && !files.exists("data/progress.ron"));

    let mut game = Game::launch(files, LaunchTarget::Title);
    game.press_keys("Enter");
    assert_eq!(game.score_and_cell(), (2, (1, 1)));
}

#[test]
fn settings_that_could_not_be_written_are_written_once_they_can_be() {
    let mut game = launched_on("data", "a file, where the folder should be");
    game.press_keys("Ctrl+M");
    await_saver(&mut game);
    game.assert_text("Settings are not being kept");
    game.files.remove("data");
    assert!(game.relaunch(LaunchTarget::Title).get::<Preferences>().muted);
}
