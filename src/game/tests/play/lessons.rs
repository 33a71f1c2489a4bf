//! The lessons that the board shows to a player who meets something for the first time.

use crate::game::tests::harness::Game;
use crate::puzzle::Piece::Castle;

#[test]
fn each_lesson_is_shown_until_its_thing_is_used_and_never_again() {
    for (grid, sentence, other_keys, using_keys) in [
        ("S.../&.../#..G", "You can move a companion too.", "Right Space", "Tab Right"),
        ("S__#/..../...G", "On ice, a slide goes on", "Down Space Up Space", "Right"),
        ("S.../..../#R#G", "Sentries watch the striped cells", "Down Space", "Right"),
        ("S!../.#+#/##G#", "Stop on a lever", "Right Right Space", "Left Space"),
    ] {
        let mut game = Game::playing(Castle, grid);
        game.press_keys(other_keys);
        game.assert_text(sentence);
        game.press_keys(using_keys);
        game.assert_no_text(sentence);
        let mut game = game.relaunch_playing("level.ron");
        game.press_keys("R");
        game.assert_no_text(sentence);
    }
}
