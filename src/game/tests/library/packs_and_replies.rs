//! Sharing a pack with other players, and reading their replies.

use crate::format::share;
use crate::game::nav::Screen;
use crate::game::tests::harness::{Game, level_ron};
use crate::puzzle::Piece::Castle;
use crate::testing::level;

/// The share code of the pack "Türme".
const SAMPLE_PACK: &str = include_str!("../../../../tests/samples/pack-v1.castle");

/// Wins a playtest with `keys`, and keeps that route as the intended route.
fn keep_route(game: &mut Game, keys: &str) {
    game.win_with_keys(&format!("F5 {keys}"));
    game.press_keys("K");
}

/// Wins the first levels of the pack that is shown, one with each of `routes`.
///
/// Returns the code of a reply that is signed with `name`.
fn play_and_reply(game: &mut Game, name: &str, routes: &[&str]) -> String {
    for (number, keys) in (1..).zip(routes) {
        game.click_label(&format!("Level {number}"));
        game.win_with_keys(keys);
        game.press_keys("Escape");
    }
    game.click_label("Reply…");
    game.type_and_enter(name);
    game.clipboard()
}

#[test]
fn a_pack_is_made_shared_played_answered_and_read() {
    let mut ann = Game::editing_pack(&["S../.#./..G", "S../..G"]);
    keep_route(&mut ann, "Right Down Right");
    ann.press_keys("Ctrl+S PageUp");
    keep_route(&mut ann, "Right Right Down Down");
    ann.press_keys("F7 Enter");
    let code = ann.clipboard();

    let mut bea = Game::new();
    bea.paste(&format!("Here it is:\n{code}\nHave fun!"));
    let mut bea = bea.relaunch();
    bea.click_label("Library");
    bea.assert_text("Towers, by Ann");
    let from_bea = play_and_reply(&mut bea, "Bea", &["Down Down Right Right", "Down Right Right"]);

    let cy = Game::new();
    cy.files.write("towers.castle", &code);
    let from_cy = play_and_reply(&mut cy.relaunch_playing("towers.castle"), "Cy", &["Right Right Down Down"]);

    ann.click_cell((2, 0));
    let draft = ann.draft().clone();
    ann.paste(&format!("{from_bea} {from_cy}"));
    ann.assert_texts(&[
        "Replies to Towers",
        "2 players",
        "2. Level 2. Par 2. Shortcut found. Solved: 1 of 1",
    ]);
    // The first level has an unsaved wall, which is in the way of Bea's route.
    ann.click_label("1. Level 1");
    ann.assert_texts(&[
        "Before your edit, 2 of 2 solved it.",
        "No longer works: move 1 fails. | Edition 1 · Bea",
    ]);
    ann.click_labels(&["1 player · 2 moves", "Next move"]);
    ann.assert_texts(&[
        "Still works: the same as your route. | Edition 1 · Cy",
        "Move 1: the Castle goes right.",
    ]);
    ann.press_keys("Escape Down Enter");
    ann.assert_texts(&[
        "Beats your route. | Edition 1 · Bea",
        "It leaves yours at move 1, from the marked cell.",
    ]);
    ann.press_keys("Escape");
    ann.click_labels(&["Players", "Remove Bea’s replies", "Remove them"]);
    assert!(ann.has_text("1 player") && !ann.has_text("Remove Bea"));
    ann.press_keys("Escape");
    assert_eq!((ann.screen(), ann.draft()), (Screen::Editor, &draft));

    // On the title screen a reply finds its pack, and the earlier ones are still there.
    ann.press_keys("Z");
    let mut ann = ann.relaunch();
    ann.paste(&from_bea);
    ann.assert_text("2 players");
    bea.paste(&from_cy);
    bea.assert_text("That reply is to other levels");
}

#[test]
fn a_best_that_is_carried_over_to_the_second_edition_is_sent_without_figures() {
    let mut ann = Game::editing_pack(&["S../..G"]);
    ann.press_keys("F7");
    let mut bea = Game::new();
    bea.paste(&ann.clipboard());
    let first_reply = play_and_reply(&mut bea, "Bea", &["Down Right Right"]);

    ann.click_cell((0, 2));
    ann.press_keys("Ctrl+S F7");
    bea.paste(&ann.clipboard());
    bea.press_keys("Enter");
    bea.click_label("Reply…");
    bea.assert_text("“Towers”, second edition");
    bea.press_keys("Enter");

    ann.paste(&format!("{} {first_reply}", bea.clipboard()));
    ann.assert_texts(&["1 player · last shared: second edition", "Solved: 1 of 1. Made par: 1. Attempts: –"]);
    ann.press_keys("Enter");
    ann.assert_texts(&["At par. | Edition 2 · Bea", "Still works: at par. | Edition 1 · Bea"]);
}

#[test]
fn pasting_the_edited_level_with_a_route_shows_a_reply_and_keeps_the_draft() {
    let mut game = Game::editing_copy("S../..G");
    keep_route(&mut game, "Right Down Right");
    let draft = game.draft().clone();
    game.paste(&share::encode_level(&level(Castle, "S../..G"), Some(&[(1, 0).into(), (1, 2).into()])));
    game.press_keys("Enter");
    game.assert_text("Beats your route. | Unsigned 1");
    game.click_label("Edit this level");
    assert_eq!(game.screen(), Screen::Editor);
    assert!(game.draft() == &draft && !draft.intended.is_empty());
}

#[test]
fn a_pack_that_is_pasted_in_the_editor_goes_to_the_library() {
    let mut game = Game::editing_copy("S#G/...");
    game.paste(SAMPLE_PACK);
    game.assert_text("In your library now: “Türme”");
    assert_eq!((game.screen(), game.draft_grid().as_str()), (Screen::Editor, "S#G/..."));
}

#[test]
fn what_is_pasted_or_opened_stays_in_the_library_until_it_is_removed() {
    let mut game = Game::new();
    let code_for = |name: &str| {
        let level = level(Castle, "S.G").edited(|blueprint| blueprint.name = name.to_owned()).unwrap();
        share::encode_level(&level, None)
    };
    game.paste(&format!("{} {} {SAMPLE_PACK}", code_for("One"), &code_for("Lost")[..30]));
    game.assert_text("code 2 of 3: the share code is damaged");
    game.press_keys("Enter");
    game.paste(&code_for("Two"));
    assert_eq!(game.screen(), Screen::Play);
    for file in ["mail/a.ron", "loose.ron"] {
        game.files.write(file, &level_ron("S~G"));
    }
    game.drop_file("mail");
    game.drop_file("loose.ron");
    game.files.remove("loose.ron");

    let mut game = game.relaunch();
    game.press_keys("B");
    game.assert_texts(&["One", "Two", "Test", "Türme", "mail"]);
    for (pack, button) in [("Shared levels", "Remove One"), ("Türme", "Remove…"), ("mail", "Remove…")] {
        game.click_labels(&[pack, button, "Remove it"]);
    }
    let mut game = game.relaunch();
    game.press_keys("B");
    assert!(game.has_text("Two") && !["One", "Türme", "mail"].iter().any(|name| game.has_text(name)));
    assert!(game.files.exists("mail/a.ron"));
}

#[test]
fn a_pack_and_a_picture_are_exported_as_files() {
    let mut game = Game::editing_pack(&["S#G/..."]);
    game.press_keys("F7");
    game.press_keys("Shift+F7");
    game.press_keys("Enter");
    let exported = |game: &Game, name: &str| game.files.read(&format!("data/levels/towers/{name}"));
    assert_eq!(exported(&game, "towers.castle"), format!("{}\n", game.clipboard()));

    game.press_keys("Ctrl+P Enter");
    game.press_keys("Enter Ctrl+P");
    game.click_labels(&["Best", "SVG file", "Save as…"]);
    game.press_keys("Enter Ctrl+P");
    assert!(exported(&game, "level-1.png").starts_with("\u{FFFD}PNG"));
    assert!(exported(&game, "level-1.svg").contains(&crate::art::colour::BEST_ROUTE.to_string()));
    game.click_label("Copied image");
    game.press_keys("Enter");
    game.assert_text("Picture copied, 320 × 240 pixels");
}
