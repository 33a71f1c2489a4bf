//! Background jobs whose results arrive late, or never. A result for a level that has changed is not shown.

use super::harness::{Game, level_ron};
use crate::game::input::Command;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest};
use crate::game::ui::Outbox;
use crate::puzzle::Piece::Castle;
use crate::testing::level;

/// A board with so many positions that it is solved in the background. Its par is 1.
const LARGE: &str = "S........G/........../........../........../........../........../&&........";

#[test]
fn the_editor_shows_no_par_for_a_board_that_has_been_edited_since() {
    assert_eq!(
        JobPriority::for_position_count(level(Castle, LARGE).position_count() / 8),
        JobPriority::Foreground
    );
    let mut game = Game::editing_file(LARGE);
    game.hold_results();
    game.click_cell((3, 3));
    game.wait_for_jobs();
    game.click_cell((0, 4));
    assert!(!game.has_text("Par 1") && !game.has_text("Par 3"));
    game.release_results();
    game.assert_text("Par 3");
}

#[test]
fn a_generated_level_does_not_replace_one_that_was_opened_meanwhile() {
    let mut game = Game::editing_file("S..G");
    game.files.write("other.ron", &level_ron("G~~S"));
    game.hold_results();
    game.press_keys("Ctrl+G Enter");
    game.assert_text("Choose a level");
    game.wait_for_jobs();
    game.drop_file("other.ron");
    game.release_results();
    assert_eq!(game.draft_grid(), "G~~S");
}

#[test]
fn a_level_in_play_never_gets_the_table_of_the_level_before_it() {
    let mut game = Game::editing_file(LARGE);
    game.hold_results();
    game.press_keys("F5");
    game.wait_for_jobs();
    assert!(game.round().table.is_none());
    game.press_keys("F5");
    game.click_cell((0, 4));
    game.press_keys("F5");
    assert_eq!(game.round().par(), None);
    game.release_results();
    assert_eq!(game.round().par(), Some(3));
}

#[test]
fn a_win_before_par_is_known_is_reviewed_when_par_arrives() {
    let mut game = Game::editing_file(LARGE);
    game.hold_results();
    game.press_keys("F5 Shift+Right");
    game.run_frames(30);
    game.assert_text("Working out par…");
    game.release_results();
    game.wait_for_review();
    game.assert_text("Par.");
}

#[test]
fn input_waits_until_a_save_has_ended() {
    let mut game = Game::editing_file("S..G");
    game.click_cell((0, 1));
    game.hold_results();
    game.queue_keys("Ctrl+S Ctrl+N");
    game.run_frames(10);
    assert!(game.draft_grid() == "S#.G" && !game.has_text("Save your work?"));
    game.release_results();
    assert!(game.draft_grid() != "S#.G" && !game.has_text("Save your work?"));
    assert_eq!(game.files.read("keep.ron"), level_ron("S#.G"));
}

#[test]
fn a_click_in_the_frame_in_which_a_button_saves_waits_for_the_save() {
    let mut game = Game::editing_file("S..G");
    game.hold_results();
    game.get::<Outbox>().send(Command::Save);
    game.queue_cell_click((0, 1));
    game.run_frames(10);
    assert_eq!(game.draft_grid(), "S..G");
    game.release_results();
    assert_eq!((game.draft_grid().as_str(), game.files.read("keep.ron")), ("S#.G", level_ron("S..G")));
}

#[test]
fn the_player_is_told_when_a_job_panics() {
    /// A job that always panics.
    #[derive(bevy::prelude::Component, serde::Serialize, serde::Deserialize)]
    struct Panic;

    impl JobRequest for Panic {
        type Output = Self;

        fn run(self, _: &JobContext) -> Self {
            panic!("a bug")
        }
    }

    let mut game = Game::new();
    game.app.world_mut().spawn(Job::new(JobPriority::Background, Panic));
    game.settle();
    game.assert_text("Some work could not be finished");
}
