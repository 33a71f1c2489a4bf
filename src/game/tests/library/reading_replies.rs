//! The two screens on which a designer reads replies.

use crate::format::share::{Edition, PackIdentity, PlayTotals, Reply, ReplyLevel, ReplyOutcome, ReplyRoute};
use crate::format::to_ron;
use crate::game::nav::Screen;
use crate::game::platform::Storage;
use crate::game::route_player::RoutePlayer;
use crate::game::tests::harness::{Game, level_ron};
use crate::puzzle::Piece::Castle;
use crate::puzzle::{Cell, Level};
use crate::store::{PackId, PackListing, count_players};
use crate::testing::level;

const PACK_FOLDER: &str = "data/levels/towers";
const INTENDED: &[(u16, u16)] = &[(0, 1), (1, 1), (1, 2)];
const SHORTCUT: &[(u16, u16)] = &[(0, 2), (1, 2)];

/// Returns the level that the replies are about.
fn shared_level() -> Level {
    let intended = INTENDED.iter().copied().map(Cell::from).collect();
    level(Castle, "S../..G").edited(|blueprint| blueprint.intended = intended).unwrap()
}

fn game_with_pack() -> Game {
    let game = Game::new();
    game.files.write(&format!("{PACK_FOLDER}/1.ron"), &to_ron(shared_level().blueprint()));
    game
}

/// Returns the reply of one of many players. Every fourth leaves the level unsolved, and every tenth of the
/// others finds the shortcut after taking the intended route.
fn reply_code(number: u32) -> String {
    let level = shared_level();
    let route = |stops: &[(u16, u16)]| {
        ReplyRoute::new(&level.replay(&Vec::from_iter(stops.iter().copied().map(Cell::from))).unwrap())
    };
    let best = route(if number % 10 == 1 { SHORTCUT } else { INTENDED });
    let outcome = match number % 4 {
        0 => ReplyOutcome::Unsolved(route(&INTENDED[..1])),
        _ => ReplyOutcome::Solved { best, is_unaided: true, first: Some(route(INTENDED)) },
    };
    let sent = ReplyLevel {
        fingerprint: level.fingerprint(),
        name: level.blueprint().name.clone(),
        outcome,
        totals: Some(PlayTotals { seconds: number, attempts: 1 + number % 3, hints: number % 2 }),
        intended_score: Some(3),
        comment: if number == 7 { "Lovely".to_owned() } else { String::new() },
    };
    let (player_name, pack_title) = (format!("Friend {number}"), "towers".to_owned());
    let edition = Some(Edition { pack: PackIdentity(7), number: 1 });
    Reply { player_name, pack_title, edition, levels: vec![sent] }.to_code()
}

#[test]
fn two_hundred_players_are_one_row_and_a_few_routes() {
    let mut game = game_with_pack();
    game.resize(800.0, 600.0);
    game.paste(&Vec::from_iter((1..=200).map(reply_code)).join("\n"));
    game.assert_text(
        "1. Test. Par 2 · 1 comment. Shortcut found. Solved: 150 of 200. Made par: 20. Attempts: 2 typical. \
         Time: 1 min 41 s typical. Took hints: 100 players. First mistake: Move 1 150 players",
    );
    let (store, pack) = (game.files.store(), PackId::new(game.files.path(PACK_FOLDER)));
    assert_eq!(count_players(&store, &PackListing::read(store.files(), &pack)), 200);

    game.press_keys("Enter");
    game.assert_texts(&[
        "20 players · 2 moves | Beats your route. | Edition 1 · Friend 1, Friend 11, Friend 21 and 17 more",
        "130 players · 3 moves | The same as your route.",
    ]);
    game.assert_no_overlap(1.0);
    game.click_label("First mistake: move 1");
    game.assert_text("The first mistake is move 1, from the marked cell.");
    game.click_label("Unsolved (50)");
    game.assert_text("50 players | Left it after 1 move. | Edition 1 · Friend 4");
    game.click_label("Comments (1)");
    game.assert_texts(&["Friend 7 · edition 1", "Lovely"]);
}

#[test]
fn two_hundred_replies_to_two_hundred_levels_are_kept_and_shown() {
    let (mut game, mut levels) = (Game::new(), Vec::new());
    for number in 1..=200 {
        let grid = format!("S{}G", ".".repeat(number));
        game.files.write(&format!("{PACK_FOLDER}/{number}.ron"), &level_ron(&grid));
        let level = level(Castle, &grid);
        levels.push(ReplyLevel::from_best_route(
            level.fingerprint(),
            String::new(),
            vec![level.goal()],
            true,
        ));
    }
    let reply = Reply { player_name: String::new(), pack_title: "towers".to_owned(), edition: None, levels };
    let code = |number| Reply { player_name: format!("Friend {number}"), ..reply.clone() }.to_code();
    game.paste(&Vec::from_iter((1..=200).map(code)).join("\n"));
    game.assert_texts(&["200 players", "200. Test. Par 1. Solved: 200 of 200. Made par: 200. Attempts: –"]);
    game.click_label("Players");
    game.assert_texts(&["Friend 1", "Solved 200 of 200 opened · edition not known"]);
    assert_eq!(game.files.list("data/received/replies").len(), 200);
}

#[test]
fn an_unsigned_reply_of_version_1_that_was_stored_earlier_is_not_counted_twice() {
    let (mut game, level) = (game_with_pack(), shared_level());
    let stops = level.blueprint().intended.clone();
    let levels = vec![ReplyLevel::from_best_route(level.fingerprint(), String::new(), stops, true)];
    let code =
        Reply { player_name: String::new(), pack_title: String::new(), edition: None, levels }.to_code();
    assert!(code.starts_with("castle-reply1-"));
    let name = format!("data/received/replies/1-{:016x}.txt", xxhash_rust::xxh3::xxh3_64(code.as_bytes()));
    game.files.write(&name, &code);
    game.paste(&code);
    game.assert_texts(&["1 player", "Solved: 1 of 1"]);
}

#[test]
fn an_unsaved_edit_shows_at_once_that_the_shortcut_is_closed() {
    let mut game = game_with_pack();
    game.paste(&format!("{} {}", reply_code(1), reply_code(2)));
    game.click_labels(&["1. Test", "Edit this level"]);
    assert_eq!((game.screen(), game.draft_grid().as_str()), (Screen::Editor, "S../..G"));
    game.click_cell((0, 2));
    game.press_keys("F8");
    game.assert_texts(&["Another shortcut left", "Solved: 2 of 2 before edit"]);
    game.press_keys("Escape");
    game.click_cell((1, 0));
    game.press_keys("F8 Enter");
    game.assert_texts(&[
        "1 player · was 2 moves | No longer works: move 1 fails. | Edition 1 · Friend 1 | Shortcut closed",
        "1 player · 3 moves | Still works: the same as your route. | Edition 1 · Friend 2",
        "A wall is in the way.",
    ]);
    game.press_keys("Escape Escape");
    assert!(game.screen() == Screen::Editor && game.has_unsaved_work());
}

#[test]
fn playing_from_a_route_stores_nothing_and_comes_back_to_the_same_move() {
    let mut game = game_with_pack();
    game.paste(&format!("{} {}", reply_code(1), reply_code(2)));
    game.click_labels(&["1. Test", "1 player · 3 moves", "Next move"]);
    let progress = game.get::<Storage>().progress().clone();
    for finish in ["", "Down Right"] {
        game.click_label("Play from here");
        assert_eq!(game.score_and_cell(), (1, (0, 1)));
        if !finish.is_empty() {
            game.win_with_keys(finish);
        }
        game.press_keys("Escape");
        assert_eq!(game.screen(), Screen::LevelReplies);
        let player = game.component_of::<RoutePlayer, RoutePlayer>();
        assert_eq!((player.moves().len(), player.moves_so_far().len()), (3, 1));
    }
    assert_eq!(*game.get::<Storage>().progress(), progress);
    game.press_keys("Escape Escape");
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn back_from_the_editor_skips_the_replies_and_the_level_that_was_played_from_them() {
    let mut game = game_with_pack();
    game.paste(&reply_code(1));
    game.click_labels(&["1. Test", "Play from here", "More", "Edit a copy"]);
    assert_eq!(game.screen(), Screen::Editor);
    game.press_keys("Escape");
    assert_eq!(game.screen(), Screen::Title);
}

#[test]
fn the_editor_shows_how_many_players_have_replied_to_its_pack() {
    let mut game = game_with_pack();
    game.press_keys("E Ctrl+Shift+O Enter");
    game.paste(&Vec::from_iter((1..=3).map(reply_code)).join("\n"));
    game.press_keys("Escape");
    game.assert_text("Replies 3");
}
