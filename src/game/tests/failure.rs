use std::fs;

use tempfile::TempDir;

use super::harness::{Game, TODAY};
use crate::cli::Launch;
use crate::game::platform::{Preferences, Storage};
use crate::puzzle::Piece::Castle;
use crate::store::{Change, Save};

const FIRST_LEVEL: &str = "Enter Right Right Right Right Down Down Left Left Left";

fn launched_on(name: &str, contents: &str) -> Game {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join(name);
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, contents).unwrap();
    Game::launch(folder, Launch::Title)
}

fn await_saver(game: &mut Game) {
    game.get::<Storage>().flush();
    game.settle();
}

#[test]
fn without_a_data_folder_play_goes_on_and_that_is_said_once() {
    let mut game = launched_on("data", "a file, where the folder should be");
    game.keys("Enter");
    await_saver(&mut game);
    game.expect("Progress is not being kept");
    game.keys(FIRST_LEVEL);
    await_saver(&mut game);
    game.await_result();
    assert!(game.sees("3 stars") && !game.sees("not being kept"));

    // What could not be written is, once it can be.
    fs::remove_file(game.path("data")).unwrap();
    game.keys("N");
    game.relaunch(Launch::Title).expect("Campaign · ★ 3 of");
}

#[test]
fn progress_from_a_newer_version_is_left_untouched() {
    let mut game = launched_on("data/progress.ron", "(version: 7)");
    game.expect("from a newer version");
    game.keys(&format!("Enter {FIRST_LEVEL}"));
    await_saver(&mut game);
    assert!(game.round().attempt.is_won());
    assert_eq!(fs::read_to_string(game.path("data/progress.ron")).unwrap(), "(version: 7)");
}

#[test]
fn damaged_settings_are_set_aside() {
    let mut game = launched_on("data/settings.ron", "(version: 1, mu");
    game.expect("is kept as");
    assert_eq!(fs::read_to_string(game.path("data/settings.ron.damaged-1")).unwrap(), "(version: 1, mu");
}

#[test]
fn a_damaged_draft_is_reported_once() {
    let mut game = launched_on("data/drafts/draft-1.ron", "(version: 1, fi");
    game.expect("draft-1.ron.damaged-1");
    assert!(!game.relaunch(Launch::Title).sees("Unsaved work"));
}

#[test]
fn the_last_change_is_written_when_the_system_ends_the_game() {
    let mut game = Game::new();
    let folder = game.get::<Storage>().folder.clone();
    game.app.world_mut().resource_mut::<Storage>().record(Change::SolvedDaily(TODAY));
    game.app.world_mut().clear_all();
    assert!(folder.journal().load().unwrap().value.daily.contains(&TODAY));
}

#[test]
fn a_crash_tidies_nothing_and_loses_only_what_was_not_written_yet() {
    let mut game = Game::playing(Castle, "S.../..../...G");
    game.keys("Right Down");
    game.wait_for_progress();
    game.get::<Storage>().save(Save::Crash);
    game.keys("Right");
    let Game { app, folder, .. } = game;
    drop(app);
    assert!(
        folder.path().join("data/journal.log").exists() && !folder.path().join("data/progress.ron").exists()
    );

    let mut game = Game::launch(folder, Launch::Title);
    game.keys("Enter");
    assert_eq!(game.standing(), (2, (1, 1)));
}

#[test]
fn settings_that_could_not_be_written_are_written_once_they_can_be() {
    let mut game = launched_on("data", "a file, where the folder should be");
    game.keys("Ctrl+M");
    await_saver(&mut game);
    game.expect("Settings are not being kept");
    fs::remove_file(game.path("data")).unwrap();
    assert!(game.relaunch(Launch::Title).get::<Preferences>().muted);
}
