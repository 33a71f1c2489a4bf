//! What the game records about a player, and the reply that they make from it.

use std::time::Duration;

use crate::format::share::{PlayTotals, Reply, ReplyOutcome, SharedLevel, SharedPack};
use crate::format::{SharedItem, read_all};
use crate::game::platform::Storage;
use crate::game::tests::harness::Game;
use crate::puzzle::Piece::Castle;
use crate::puzzle::{Cell, Level};
use crate::store::{BestScore, ProgressChange};
use crate::testing::level;

const GRID: &str = "S../..G";

fn totals(game: &Game) -> Option<PlayTotals> {
    game.get::<Storage>().progress().played.totals(&level(Castle, GRID).fingerprint())
}

fn named(name: &str, grid: &str) -> Level {
    level(Castle, grid).edited(|blueprint| blueprint.name = name.to_owned()).unwrap()
}

/// Starts the game, and adds a pack with the levels "One", "Two" and "Three".
fn game_with_pack() -> Game {
    let levels = [named("One", GRID), named("Two", "S../.../..G"), named("Three", "S.G")];
    let levels = levels.map(SharedLevel::with_intended_route).into();
    let mut game = Game::new();
    game.paste(
        &SharedPack { title: "Towers".to_owned(), author: String::new(), levels, edition: None }
            .to_code()
            .unwrap(),
    );
    game
}

fn copied_reply(game: &mut Game) -> Reply {
    let Ok(SharedItem::Reply(reply)) = read_all(game.clipboard().as_bytes(), "").remove(0) else { panic!() };
    reply
}

#[test]
fn an_attempt_is_a_start_or_a_restart_in_which_a_move_is_made() {
    let mut game = Game::playing(Castle, GRID);
    for (keys, attempts) in [("R", 0), ("Right Z Down", 1), ("R R", 1), ("Z Right", 1), ("R Down", 2)] {
        game.press_keys(keys);
        assert_eq!(totals(&game).unwrap().attempts, attempts, "after {keys}");
    }
    let mut game = game.relaunch_playing("level.ron");
    game.win_with_keys("Right Right");
    assert_eq!(totals(&game).unwrap().attempts, 2);
    game.press_keys("R Down");
    assert_eq!(totals(&game).unwrap().attempts, 3);
}

#[test]
fn asking_again_after_the_last_hint_is_not_another_hint() {
    let mut game = Game::playing(Castle, GRID);
    game.press_keys("H H H H H H H H");
    let hints = totals(&game).unwrap().hints;
    game.press_keys("H H");
    assert!((2..8).contains(&hints) && totals(&game).unwrap().hints == hints);
}

#[test]
fn time_counts_only_while_somebody_is_playing() {
    let mut game = Game::playing(Castle, GRID);
    let hour = Duration::from_secs(3600);
    let mut counted_seconds = |act: &dyn Fn(&mut Game)| {
        let before = totals(&game).unwrap().seconds;
        act(&mut game);
        totals(&game).unwrap().seconds - before
    };
    let thinking = counted_seconds(&|game| game.run_frame_after(Duration::from_secs(60)));
    assert!((60..=61).contains(&thinking));
    assert!((59..=61).contains(&counted_seconds(&|game| game.run_frame_after(hour))));
    assert_eq!(counted_seconds(&|game| game.run_frame_after(hour)), 0);

    counted_seconds(&|game| game.set_focused(false));
    assert_eq!(counted_seconds(&|game| game.run_frame_after(hour)), 0);
    counted_seconds(&|game| game.set_focused(true));
    counted_seconds(&|game| game.win_with_keys("Down Right Right"));
    assert_eq!(counted_seconds(&|game| game.run_frame_after(hour)), 0);
}

#[test]
fn the_time_is_not_written_in_every_frame_but_is_kept_when_the_window_closes() {
    let mut game = Game::playing(Castle, GRID);
    game.run_frame_after(Duration::from_secs(10));
    assert_eq!(totals(&game), Some(PlayTotals::default()));
    game.request_close();
    assert!((10..=11).contains(&totals(&game.relaunch()).unwrap().seconds));
}

#[test]
fn a_playtest_records_nothing() {
    let mut game = Game::editing_file(GRID);
    game.win_with_keys("F5 H Down Right Right");
    let (level, played) = (level(Castle, GRID), &game.get::<Storage>().progress().played);
    assert_eq!((totals(&game), played.first_route(&level, &level.fingerprint())), (None, None));
}

#[test]
fn a_reply_has_what_its_dialog_shows_and_escape_keeps_the_comments() {
    let mut game = game_with_pack();
    game.click_label("One");
    game.win_with_keys("Right Down Right");
    game.win_with_keys("R Down Right Right");
    game.press_keys("N Right R Escape");
    game.click_label("Reply…");
    game.assert_texts(&[
        "Solved. Your best route: 2 moves, without help. Your first route: 3 moves.\nIn all: 2 attempts",
        "Not solved. Your unfinished route: 1 move.\nIn all: 1 attempt",
    ]);
    game.press_keys("Tab Tab");
    game.type_text("Too hard");
    game.press_keys("Escape");
    game.click_label("Reply…");
    game.type_and_enter("Bea");

    let reply = copied_reply(&mut game);
    let [one, two] = &reply.levels[..] else { panic!("two levels were opened") };
    assert_eq!((one.best_route().unwrap().stops.len(), one.first_route().unwrap().stops.len()), (2, 3));
    assert_eq!((one.totals.unwrap().attempts, two.comment.as_str()), (2, "Too hard"));
    assert!(matches!(&two.outcome, ReplyOutcome::Unsolved(route) if route.stops == [Cell::new(0, 1)]));
}

#[test]
fn a_best_that_was_not_recorded_is_sent_without_figures_even_after_more_play() {
    let (mut game, level) = (game_with_pack(), level(Castle, GRID));
    let moves = level.replay_win(&[(0, 1), (1, 1), (1, 2)].map(Cell::from)).unwrap();
    let win = ProgressChange::Finished(level.fingerprint(), BestScore::new(&moves, true));
    game.app.world_mut().resource_mut::<Storage>().record(win);
    game.click_label("One");
    game.win_with_keys("Down Right Right");
    game.press_keys("Escape");
    game.click_label("Reply…");
    game.assert_no_text("In all");
    game.press_keys("Enter");
    let sent = &copied_reply(&mut game).levels[0];
    assert_eq!(
        (sent.best_route().unwrap().claimed_score, sent.first_route(), sent.totals),
        (Some(2), None, None)
    );
}
