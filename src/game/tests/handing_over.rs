//! A pack on its way from one data folder to another, and the replies on their way back.

use std::fs;

use super::editing::{editing, picture};
use super::editor_files::ron;
use super::harness::Game;
use super::packs::make_pack;
use crate::cli::Launch;
use crate::format::share;
use crate::game::editor::Workbench;
use crate::game::nav::Screen;
use crate::puzzle::Piece::Castle;
use crate::testing::level;

pub fn paste(game: &mut Game, text: &str) {
    game.set_clipboard(text);
    game.keys("Ctrl+V");
}

fn keep_route(game: &mut Game, keys: &str) {
    game.keys(&format!("F5 {keys}"));
    game.await_result();
    game.keys("K");
}

/// Plays the first levels of the pack that is shown, and gives the reply.
fn play_and_reply(game: &mut Game, name: &str, routes: &[&str]) -> String {
    for (number, keys) in (1..).zip(routes) {
        game.press(&format!("Level {number}"));
        game.keys(keys);
        game.await_result();
        game.keys("Escape");
    }
    game.press("Reply…");
    game.type_text(name);
    game.keys("Enter");
    game.clipboard()
}

#[test]
fn a_pack_is_made_shared_played_answered_and_read() {
    let mut ann = Game::new();
    make_pack(&mut ann, &["S../.#./..G", "S../..G"]);
    keep_route(&mut ann, "Right Down Right");
    ann.keys("Ctrl+S PageUp");
    keep_route(&mut ann, "Right Right Down Down");
    ann.keys("F7 Enter");
    let code = ann.clipboard();

    let mut bea = Game::new();
    paste(&mut bea, &format!("Here it is:\n{code}\nHave fun!"));
    let mut bea = bea.relaunch(Launch::Title);
    bea.press("Library");
    bea.expect("Towers, by Ann");
    let from_bea = play_and_reply(&mut bea, "Bea", &["Down Down Right Right", "Down Right Right"]);

    let cy = Game::new();
    let file = cy.path("towers.castle");
    fs::write(&file, &code).unwrap();
    let from_cy = play_and_reply(&mut cy.relaunch(Launch::Play(file)), "Cy", &["Right Right Down Down"]);

    ann.click((2, 0));
    let draft = ann.get::<Workbench>().plan().clone();
    paste(&mut ann, &format!("{from_bea} {from_cy}"));
    for words in ["Replies to Towers", "◆ 2 ✓", "★ 2 ✓", "Bea: 2 ◆ avoids yours at move 1", "Cy: 2, your way"]
    {
        ann.expect(words);
    }
    ann.press("★ 2");
    ann.expect("Bea: 2 ★ beats yours");
    ann.press("Remove Bea’s replies");
    ann.keys("Escape");
    assert_eq!((ann.screen(), ann.get::<Workbench>().plan()), (Screen::Editor, &draft));

    // On the title screen a reply finds its pack, and the earlier ones are still there.
    ann.keys("Z");
    let mut ann = ann.relaunch(Launch::Title);
    paste(&mut ann, &from_bea);
    ann.expect("2 players");
    paste(&mut bea, &from_cy);
    bea.expect("That reply is to other levels");
}

#[test]
fn a_level_that_comes_back_with_a_route_is_a_reply_and_leaves_the_draft_alone() {
    let mut game = editing("S../..G");
    keep_route(&mut game, "Right Down Right");
    let draft = game.get::<Workbench>().plan().clone();
    paste(&mut game, &share::encode(&level(Castle, "S../..G"), Some(&[(1, 0).into(), (1, 2).into()])));
    game.expect("Unsigned 1: 2 ★ beats yours");
    game.keys("Escape");
    assert!(game.get::<Workbench>().plan() == &draft && !draft.intended.is_empty());
}

#[test]
fn a_pack_that_is_pasted_in_the_editor_goes_to_the_library() {
    let mut game = editing("S#G/...");
    paste(&mut game, include_str!("../../../tests/samples/pack-v1.castle"));
    game.expect("In your library now: “Türme”");
    assert_eq!((game.screen(), picture(&game).as_str()), (Screen::Editor, "S#G/..."));
}

#[test]
fn what_is_pasted_or_opened_stays_in_the_library_until_it_is_removed() {
    let mut game = Game::new();
    let named = |name: &str| {
        share::encode(&level(Castle, "S.G").edited(|plan| plan.name = name.to_owned()).unwrap(), None)
    };
    paste(
        &mut game,
        &format!(
            "{} {} {}",
            named("One"),
            &named("Lost")[..30],
            include_str!("../../../tests/samples/pack-v1.castle")
        ),
    );
    game.expect("code 2 of 3: the share code is damaged");
    game.keys("Enter");
    paste(&mut game, &named("Two"));
    assert_eq!(game.screen(), Screen::Play);
    fs::create_dir(game.path("mail")).unwrap();
    for file in ["mail/a.ron", "loose.ron"] {
        fs::write(game.path(file), ron("S~G")).unwrap();
    }
    game.drop_file(&game.path("mail"));
    game.drop_file(&game.path("loose.ron"));
    fs::remove_file(game.path("loose.ron")).unwrap();

    let mut game = game.relaunch(Launch::Title);
    game.keys("B");
    assert!(["One", "Two", "Test", "Türme", "mail"].iter().all(|name| game.sees(name)));
    for (pack, button) in [("Shared levels", "Remove One"), ("Türme", "Remove…"), ("mail", "Remove…")] {
        for label in [pack, button, "Remove it"] {
            game.press(label);
        }
    }
    let mut game = game.relaunch(Launch::Title);
    game.keys("B");
    assert!(game.sees("Two") && !["One", "Türme", "mail"].iter().any(|name| game.sees(name)));
    assert!(game.path("mail/a.ron").exists());
}

#[test]
fn a_pack_and_a_picture_are_exported_as_files() {
    let mut game = Game::new();
    make_pack(&mut game, &["S#G/..."]);
    game.keys("F7");
    game.keys("Shift+F7");
    game.keys("Enter");
    let exported = |game: &Game, name: &str| fs::read(game.path("data/levels/towers").join(name)).unwrap();
    assert_eq!(exported(&game, "towers.castle"), format!("{}\n", game.clipboard()).into_bytes());

    game.keys("Ctrl+P Enter");
    game.keys("Enter Ctrl+P");
    for label in ["Best", "SVG file", "Save as…"] {
        game.press(label);
    }
    game.keys("Enter Ctrl+P");
    assert!(exported(&game, "level-1.png").starts_with(b"\x89PNG"));
    assert!(
        String::from_utf8(exported(&game, "level-1.svg"))
            .unwrap()
            .contains(&crate::art::colour::BEST.to_string())
    );
    game.press("Copied image");
    game.keys("Enter");
    game.expect("Picture copied, 320 × 240 pixels");
}
