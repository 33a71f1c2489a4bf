//! Crashes, damaged files, and a data folder that cannot be written.

use super::harness::{Game, TODAY, TestFiles};
use crate::cli::LaunchTarget;
use crate::game::platform::{Preferences, Storage};
use crate::puzzle::Piece::Castle;
use crate::store::{ProgressChange, SaveRequest};

/// Enter, and then the keys that win the first level of the campaign.
const WIN_FIRST_LEVEL: &str = "Enter Right Right Right Right Down Down Left Left Left";

/// Starts the game at the title, with a folder on the disk that holds one file.
fn launch_with_file(name: &str, contents: &str) -> Game {
    Game::launch(TestFiles::on_disk().with(name, contents), LaunchTarget::Title)
}

/// Waits until the game has tried to write all that it wants to store, and has shown any error.
fn wait_for_writes(game: &mut Game) {
    game.get::<Storage>().flush();
    game.settle();
}

#[test]
fn without_a_data_folder_play_continues_and_the_player_is_told_once() {
    let mut game = launch_with_file("data", "a file, where the folder should be");
    game.press_keys("Enter");
    wait_for_writes(&mut game);
    game.assert_text("Progress is not being kept");
    game.press_keys(WIN_FIRST_LEVEL);
    wait_for_writes(&mut game);
    game.wait_for_review();
    assert!(game.has_text("3 stars") && !game.has_text("not being kept"));

    // The progress is written as soon as the data folder can be created.
    game.files.remove("data");
    game.press_keys("N");
    game.relaunch().assert_text("Campaign · ★ 3 of");
}

#[test]
fn progress_from_a_newer_version_is_left_untouched() {
    let mut game = launch_with_file("data/progress.ron", "(version: 7)");
    game.assert_text("from a newer version");
    game.press_keys(&format!("Enter {WIN_FIRST_LEVEL}"));
    wait_for_writes(&mut game);
    assert!(game.round().attempt.is_won());
    assert_eq!(game.files.read("data/progress.ron"), "(version: 7)");
}

#[test]
fn damaged_settings_are_kept_under_another_name() {
    let mut game = launch_with_file("data/settings.ron", "(version: 1, mu");
    game.assert_text("is kept as");
    assert_eq!(game.files.read("data/settings.ron.damaged-1"), "(version: 1, mu");
}

#[test]
fn a_damaged_draft_is_reported_once() {
    let mut game = launch_with_file("data/drafts/draft-1.ron", "(version: 1, fi");
    game.assert_text("draft-1.ron.damaged-1");
    game.relaunch().assert_no_text("Unsaved work");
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
    let mut game = launch_with_file("data", "a file, where the folder should be");
    game.press_keys("Ctrl+M");
    wait_for_writes(&mut game);
    game.assert_text("Settings are not being kept");
    game.files.remove("data");
    assert!(game.relaunch().get::<Preferences>().muted);
}
