//! A pack on its way from one data folder to another, and the replies on their way back.

use crate::cli::LaunchTarget;
use crate::format::share;
use crate::game::editor::EditorState;
use crate::game::nav::Screen;
use crate::game::tests::editor::editing::{editing, picture};
use crate::game::tests::editor::files::ron;
use crate::game::tests::editor::packs::make_pack;
use crate::game::tests::harness::Game;
use crate::puzzle::Piece::Castle;
use crate::testing::level;

pub fn paste(game: &mut Game, text: &str) {
    game.set_clipboard(text);
    game.press_keys("Ctrl+V");
}

fn keep_route(game: &mut Game, keys: &str) {
    game.press_keys(&format!("F5 {keys}"));
    game.wait_for_review();
    game.press_keys("K");
}

/// Plays the first levels of the pack that is shown, and gives the reply.
fn play_and_reply(game: &mut Game, name: &str, routes: &[&str]) -> String {
    for (number, keys) in (1..).zip(routes) {
        game.click_label(&format!("Level {number}"));
        game.press_keys(keys);
        game.wait_for_review();
        game.press_keys("Escape");
    }
    game.click_label("Reply…");
    game.type_text(name);
    game.press_keys("Enter");
    game.clipboard()
}

#[test]
fn a_pack_is_made_shared_played_answered_and_read() {
    let mut ann = Game::new();
    make_pack(&mut ann, &["S../.#./..G", "S../..G"]);
    keep_route(&mut ann, "Right Down Right");
    ann.press_keys("Ctrl+S PageUp");
    keep_route(&mut ann, "Right Right Down Down");
    ann.press_keys("F7 Enter");
    let code = ann.clipboard();

    let mut bea = Game::new();
    paste(&mut bea, &format!("Here it is:\n{code}\nHave fun!"));
    let mut bea = bea.relaunch(LaunchTarget::Title);
    bea.click_label("Library");
    bea.assert_text("Towers, by Ann");
    let from_bea = play_and_reply(&mut bea, "Bea", &["Down Down Right Right", "Down Right Right"]);

    let cy = Game::new();
    cy.files.write("towers.castle", &code);
    let file = cy.files.id("towers.castle");
    let from_cy =
        play_and_reply(&mut cy.relaunch(LaunchTarget::Play(file)), "Cy", &["Right Right Down Down"]);

    ann.click_cell((2, 0));
    let draft = ann.get::<EditorState>().blueprint().clone();
    paste(&mut ann, &format!("{from_bea} {from_cy}"));
    for words in ["Replies to Towers", "◆ 2 ✓", "★ 2 ✓", "Bea: 2 ◆ avoids yours at move 1", "Cy: 2, your way"]
    {
        ann.assert_text(words);
    }
    ann.click_label("★ 2");
    ann.assert_text("Bea: 2 ★ beats yours");
    ann.click_label("Remove Bea’s replies");
    ann.press_keys("Escape");
    assert_eq!((ann.screen(), ann.get::<EditorState>().blueprint()), (Screen::Editor, &draft));

    // On the title screen a reply finds its pack, and the earlier ones are still there.
    ann.press_keys("Z");
    let mut ann = ann.relaunch(LaunchTarget::Title);
    paste(&mut ann, &from_bea);
    ann.assert_text("2 players");
    paste(&mut bea, &from_cy);
    bea.assert_text("That reply is to other levels");
}

#[test]
fn a_level_that_comes_back_with_a_route_is_a_reply_and_leaves_the_draft_alone() {
    let mut game = editing("S../..G");
    keep_route(&mut game, "Right Down Right");
    let draft = game.get::<EditorState>().blueprint().clone();
    paste(&mut game, &share::encode_level(&level(Castle, "S../..G"), Some(&[(1, 0).into(), (1, 2).into()])));
    game.assert_text("Unsigned 1: 2 ★ beats yours");
    game.press_keys("Escape");
    assert!(game.get::<EditorState>().blueprint() == &draft && !draft.intended.is_empty());
}

#[test]
fn a_pack_that_is_pasted_in_the_editor_goes_to_the_library() {
    let mut game = editing("S#G/...");
    paste(&mut game, include_str!("../../../../tests/samples/pack-v1.castle"));
    game.assert_text("In your library now: “Türme”");
    assert_eq!((game.screen(), picture(&game).as_str()), (Screen::Editor, "S#G/..."));
}

#[test]
fn what_is_pasted_or_opened_stays_in_the_library_until_it_is_removed() {
    let mut game = Game::new();
    let named = |name: &str| {
        share::encode_level(&level(Castle, "S.G").edited(|plan| plan.name = name.to_owned()).unwrap(), None)
    };
    paste(
        &mut game,
        &format!(
            "{} {} {}",
            named("One"),
            &named("Lost")[..30],
            include_str!("../../../../tests/samples/pack-v1.castle")
        ),
    );
    game.assert_text("code 2 of 3: the share code is damaged");
    game.press_keys("Enter");
    paste(&mut game, &named("Two"));
    assert_eq!(game.screen(), Screen::Play);
    for file in ["mail/a.ron", "loose.ron"] {
        game.files.write(file, &ron("S~G"));
    }
    game.drop_file("mail");
    game.drop_file("loose.ron");
    game.files.remove("loose.ron");

    let mut game = game.relaunch(LaunchTarget::Title);
    game.press_keys("B");
    assert!(["One", "Two", "Test", "Türme", "mail"].iter().all(|name| game.has_text(name)));
    for (pack, button) in [("Shared levels", "Remove One"), ("Türme", "Remove…"), ("mail", "Remove…")] {
        for label in [pack, button, "Remove it"] {
            game.click_label(label);
        }
    }
    let mut game = game.relaunch(LaunchTarget::Title);
    game.press_keys("B");
    assert!(game.has_text("Two") && !["One", "Türme", "mail"].iter().any(|name| game.has_text(name)));
    assert!(game.files.exists("mail/a.ron"));
}

#[test]
fn a_pack_and_a_picture_are_exported_as_files() {
    let mut game = Game::new();
    make_pack(&mut game, &["S#G/..."]);
    game.press_keys("F7");
    game.press_keys("Shift+F7");
    game.press_keys("Enter");
    let exported = |game: &Game, name: &str| game.files.read(&format!("data/levels/towers/{name}"));
    assert_eq!(exported(&game, "towers.castle"), format!("{}\n", game.clipboard()));

    game.press_keys("Ctrl+P Enter");
    game.press_keys("Enter Ctrl+P");
    for label in ["Best", "SVG file", "Save as…"] {
        game.click_label(label);
    }
    game.press_keys("Enter Ctrl+P");
    assert!(exported(&game, "level-1.png").starts_with("\u{FFFD}PNG"));
    assert!(exported(&game, "level-1.svg").contains(&crate::art::colour::BEST_ROUTE.to_string()));
    game.click_label("Copied image");
    game.press_keys("Enter");
    game.assert_text("Picture copied, 320 × 240 pixels");
}
