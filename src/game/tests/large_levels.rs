//! Levels with too many positions for a table: play, hints, the review, the editor and the lab.

use super::harness::{Game, TestFiles};
use crate::cli::LaunchTarget;
use crate::game::input::Command;
use crate::game::play::CurrentHint;
use crate::game::round::{LevelCostTable, TakeTurn};
use crate::game::ui::Outbox;
use crate::puzzle::Move;
use crate::solver::CostToGo;
use crate::testing::{LARGE_LEVEL, large_level};

fn launch(target: impl Fn(crate::store::FileId) -> LaunchTarget) -> Game {
    let files = TestFiles::in_memory().with("large.ron", LARGE_LEVEL);
    let target = target(files.id("large.ron"));
    Game::launch(files, target)
}

fn play(game: &mut Game, step: Move) {
    game.app.world_mut().trigger(TakeTurn::Play(vec![step]));
    game.settle();
}

/// Returns a first move after which the best finish is one over par.
fn first_mistake() -> Move {
    let level = large_level();
    let costs = CostToGo::new(&level);
    level.moves(level.start()).into_iter().find(|step| costs.cost(step.to) == Some(8)).unwrap()
}

#[test]
fn hints_lead_from_a_mistake_to_a_win_and_the_review_finds_the_mistake() {
    let mut game = launch(LaunchTarget::Play);
    game.assert_text("Par 8");
    play(&mut game, first_mistake());
    game.press_keys("H");
    game.assert_texts(&["The best finish is 1 over par, with 8 moves to go.", "Rewind to par"]);
    while !game.round().attempt.is_won() {
        game.press_keys("H");
        let step = game.component_of::<LevelCostTable, CurrentHint>().route[0];
        play(&mut game, step);
    }
    game.wait_for_review();
    game.assert_text("9 moves, par 8");
    game.press_keys("H");
    game.assert_texts(&["Your way: 9 moves from here", "A best way: 8 moves from here"]);
}

#[test]
fn a_hint_that_is_not_ready_says_so_and_one_for_an_earlier_position_never_arrives() {
    let mut game = launch(LaunchTarget::Play);
    game.hold_results();
    game.press_keys("H H H H H H");
    game.assert_text("Thinking…");
    assert_eq!(game.round().help.0, crate::store::HelpUsed::Helped);
    game.wait_for_jobs();
    play(&mut game, first_mistake());
    game.press_keys("H");
    game.release_results();
    game.assert_text("Par is out of reach");
    game.press_keys("B");
    assert_eq!(game.round().attempt.score(), 0);
}

#[test]
fn the_editor_reports_on_a_large_level_and_says_which_tabs_are_too_slow() {
    let mut game = launch(|file| LaunchTarget::Edit(Some(file)));
    game.click_label("Details");
    game.assert_texts(&["Par 8", "56570", "stop against"]);
    game.get::<Outbox>().send(Command::ShowIdle);
    game.settle();
    game.assert_no_text("would take too long");
    game.assert_text("You can remove any one thing that has a cross");
    game.get::<Outbox>().send(Command::ShowDeadEnds);
    game.settle();
    game.assert_text("This would take too long on a level of this size.");
}

#[test]
fn the_lab_searches_a_large_level() {
    let mut game = launch(|file| LaunchTarget::Edit(Some(file)));
    game.press_keys("Ctrl+L");
    game.wait_until(|game| game.has_text("par 8"));
}
