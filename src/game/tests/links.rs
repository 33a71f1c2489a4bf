//! Links open what their code holds, and Share copies them.

use bevy::prelude::Window;
use bevy_egui::egui::vec2;

use super::harness::{Game, TestFiles};
use crate::cli::LaunchTarget;
use crate::game::nav::Screen;
use crate::game::platform::PageAddress;
use crate::puzzle::Piece::Castle;

fn open_link(code: &str) -> Game {
    Game::launch(TestFiles::in_memory(), LaunchTarget::Link(code.to_owned()))
}

fn window_title(game: &Game) -> &str {
    &game.app.world().get::<Window>(game.window).unwrap().title
}

#[test]
fn share_copies_a_link_once_the_address_is_set_and_the_link_can_be_pasted() {
    let mut game = Game::playing(Castle, "S../..G");
    game.press_keys("F10");
    game.click_label("Data");
    let field = game.rect_of("Address of").center_bottom() + vec2(0.0, 20.0);
    game.swipe(field, vec2(0.0, 0.0));
    // This address looks like the beginning of a code.
    game.type_text("example.org/castle2-thesecondcastlegame/");
    game.click_label("Close");
    game.press_keys("F6");
    let link = game.clipboard();
    assert!(link.starts_with("https://example.org/castle2-thesecondcastlegame/#castle1-"), "{link}");

    let mut friend = Game::new();
    friend.paste(&format!("Try this: {link}."));
    assert_eq!((friend.screen(), window_title(&friend)), (Screen::Play, "Test · Castle on the Grid"));
}

#[test]
fn in_a_browser_a_link_leads_to_the_page_itself() {
    let mut game = Game::playing(Castle, "S../..G");
    game.app.insert_resource(PageAddress("http://localhost:8000/play/".to_owned()));
    game.press_keys("F6");
    game.assert_text("Link copied");
    let link = game.clipboard();
    assert_eq!(open_link(link.strip_prefix("http://localhost:8000/play/#").unwrap()).screen(), Screen::Play);
}

#[test]
fn the_link_of_a_pack_shows_its_levels() {
    let game = open_link(include_str!("../../../tests/samples/pack-v1.castle"));
    assert_eq!(game.screen(), Screen::Levels);
    assert!(
        window_title(&game).ends_with(" · Castle on the Grid") && !window_title(&game).contains("My levels")
    );
}

#[test]
fn a_damaged_link_gets_a_message_and_then_the_title_screen() {
    let code = include_str!("../../../tests/samples/pack-v1.castle");
    for damaged in [&code[..60], &code[..8], &code[20..], "S..G"] {
        let mut game = open_link(damaged);
        game.assert_text("the share code is damaged");
        game.click_label("OK");
        game.assert_text("Campaign");
    }
}
