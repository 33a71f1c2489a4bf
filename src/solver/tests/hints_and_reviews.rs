//! Tests of hints, reviews, forks and the list of best routes. A [`Fork`] compares a mistake in the player's
//! route with better moves.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;

use super::{cost_of_win, play, table};
use crate::puzzle::Piece::{Castle, Footman, Wizard};
use crate::puzzle::{Attempt, Cell, Move, ReachableCells, Sentry, stops_of, total_cost};
use crate::solver::analysis::{count_best_routes, other_best_routes};
use crate::solver::closest_route::closest_best_route;
use crate::solver::{CancelToken, CostToGo, Distance, Fork, Hint, Mistake, MistakeKind, Purpose, Review};
use crate::testing::{any_level_with_companions, cells_to_click, seeded_config};

fn hint(table: &CostToGo, played: &[Move]) -> Hint {
    Hint::new(table, played, &CancelToken::default())
}

fn closest_route(table: &CostToGo, played: &[Move]) -> Vec<Move> {
    closest_best_route(table, table.level().start(), played, &CancelToken::default())
}

/// Makes one move for each of the random numbers `choices`, picked among the moves that keep the level
/// winnable, and then follows the hints by clicking. Returns the attempt and the first hint.
fn wander_then_follow_hints(table: &CostToGo, choices: &[usize]) -> (Attempt, Hint) {
    let level = table.level();
    let mut attempt = Attempt::new(level.clone());
    for choice in choices {
        let mut moves = level.moves(attempt.position());
        moves.retain(|step| table.cost(step.to).is_some());
        attempt.play(moves.get(choice % moves.len().max(1)).copied().into_iter().collect());
    }
    let first = hint(table, attempt.route());
    for _ in 0..level.position_count() {
        let next = hint(table, attempt.route());
        let Some(&Move { figure, .. }) = next.route.first() else { break };
        for cell in cells_to_click(next.next_moves(level)) {
            attempt.play(ReachableCells::new(level, attempt.position(), figure).moves_to(cell).unwrap());
        }
    }
    (attempt, first)
}

#[test]
fn a_hint_offers_the_last_position_that_had_par_or_at_a_dead_end_the_last_that_could_win() {
    let hint_after = |table: CostToGo, stops| hint(&table, &play(table.level(), stops));
    let hint = hint_after(table(Castle, "S.../..../...G"), &[(0, 3), (1, 3), (1, 2)]);
    assert_eq!((hint.remaining, hint.over_par, hint.rewind_to), (Distance::Exactly(2), Some(3), Some(1)));
    let hint = hint_after(table(Castle, "G.S>.."), &[(0, 1), (0, 4), (0, 5)]);
    assert_eq!((hint.remaining, hint.rewind_to), (Distance::NoRoute, Some(1)));
}

#[test]
fn a_wizards_hint_points_to_the_next_jump() {
    let table = table(Wizard, "S..#..G");
    assert_eq!(cells_to_click(hint(&table, &[]).next_moves(table.level())), [(0, 2), (0, 4)].map(Cell::from));
}

#[test]
fn hints_lead_a_wizard_off_a_lever_and_back_on() {
    let (attempt, _) = wander_then_follow_hints(&table(Wizard, "S!.--G"), &[]);
    assert_eq!((attempt.is_won(), attempt.score()), (true, 0));
}

#[test]
fn the_closest_best_route_differs_only_where_it_mattered() {
    let table = table(Castle, "S.../..../...G");
    for (played, corner) in [([(0, 3), (1, 3), (2, 3)], (0, 3)), ([(2, 0), (2, 1), (2, 3)], (2, 0))] {
        let played = play(table.level(), &played);
        assert_eq!(Review::new(&table, &played, &CancelToken::default(), |_| {}).unwrap().losses, [0, 1, 0]);
        assert_eq!(closest_route(&table, &played), play(table.level(), &[corner, (2, 3)]));
    }
}

#[test]
fn the_closest_best_route_moves_the_figures_in_the_players_order() {
    let table = table(Castle, "S&&G/#..#");
    let (first, second) = ([(0, 1), (1, 1)], [(0, 2), (1, 2)]);
    for order in [[first, second].concat(), [second, first].concat()] {
        let played = play(table.level(), &[&order[..], &[(0, 2), (0, 3)]].concat());
        assert_eq!(closest_route(&table, &played)[..2], played[..2]);
    }
}

#[test]
fn a_walk_in_the_wrong_direction_is_one_mistake() {
    let table = table(Footman, "..SG");
    let played = play(table.level(), &[(0, 1), (0, 0), (0, 1), (0, 2), (0, 3)]);
    let review = Review::new(&table, &played, &CancelToken::default(), |_| {}).unwrap();
    assert_eq!(review.mistakes, [Mistake { index: 0, loss: 4 }]);
}

#[test]
fn a_hint_keeps_to_the_plan_of_an_earlier_hint() {
    let table = table(Castle, "S.../..../...G");
    for corner in [(0, 3), (2, 0)] {
        let plan = play(table.level(), &[corner, (2, 3)]);
        let kept = |plan| hint(&table, &[]).keeping_to(plan, &table, &CancelToken::default()).route;
        assert_eq!(kept(&plan), plan);
        assert_eq!(kept(&plan[1..]), plan, "after an undo");
    }
}

#[test]
fn a_fork_says_what_went_wrong() {
    let left_useful_cell = MistakeKind::LeftUsefulCell(Purpose::StopHeroOnGoal);
    for (piece, grid, stops, mistake) in [
        (Castle, "S.../##.#/##G#", &[(0, 3), (0, 2), (2, 2)][..], MistakeKind::TooFar(1)),
        (Castle, "S.../###G", &[(0, 1), (0, 3), (1, 3)], MistakeKind::TooShort(2)),
        (Castle, "S.G/...", &[(1, 0), (0, 0), (0, 2)], MistakeKind::Loop(2)),
        (Castle, "S.G/...", &[(1, 0), (1, 2), (0, 2)], MistakeKind::WrongDirection),
        (Castle, "S.G/&..", &[(1, 0), (1, 1), (0, 2)], MistakeKind::WrongFigure),
        (Castle, "SF.G", &[(0, 1), (0, 2), (0, 3)], MistakeKind::NeedlessShrine(Footman)),
        (Castle, "S!.G/+###", &[(0, 1), (0, 3)], MistakeKind::NeedlessLever),
        (Castle, "S..G/N...", &[(1, 0), (1, 3), (0, 3)], MistakeKind::NeedlessCapture(Sentry::Knight)),
        (Footman, "S9G/...", &[(0, 1), (0, 2)], MistakeKind::NeedlessMud),
        (Wizard, "S..G", &[(0, 2), (0, 3)], MistakeKind::NeedlessJump),
    ] {
        let table = table(piece, grid);
        let fork = Fork::new(&table, &play(table.level(), stops), &CancelToken::default()).unwrap();
        assert_eq!(fork.mistake, mistake, "{grid}");
    }
    let level = super::subgoals::on_ice("S_G&_");
    let played = play(&level, &[(0, 3), (0, 4)]);
    let fork = Fork::new(&CostToGo::new(&level), &played, &CancelToken::default()).unwrap();
    assert_eq!(fork.mistake, left_useful_cell);
}

#[test]
fn a_move_that_comes_too_early_is_explained_by_what_it_needs_first() {
    let level = super::subgoals::on_ice("S_G_/###&");
    let fork = Fork::new(&CostToGo::new(&level), &play(&level, &[(0, 3)]), &CancelToken::default()).unwrap();
    assert_eq!((fork.mistake, fork.subgoal.purpose), (MistakeKind::TooEarly, Purpose::StopHeroOnGoal));
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn a_fork_saves_what_it_lost(level in any_level_with_companions(5), choices in vec(0..99_usize, 0..8)) {
        let (table, cancel) = (CostToGo::new(&level), CancelToken::default());
        let (attempt, _) = wander_then_follow_hints(&table, &choices);
        let played = attempt.route();
        let Some(Review { losses, .. }) = Review::new(&table, played, &cancel, |_| {}) else { return Ok(()) };
        for index in (0..played.len()).filter(|&index| losses[index] > 0) {
            let Fork { best_moves, .. } = Fork::new(&table, &played[index..], &cancel).unwrap();
            let replayed = level.replay_from(played[index].from, &stops_of(&best_moves));
            assert_eq!(replayed.as_ref(), Ok(&best_moves));
            let saved = total_cost(&played[index..]) - total_cost(&best_moves);
            assert_eq!(saved, losses[index..].iter().sum::<u32>());
        }
    }

    #[test]
    fn the_other_best_routes_are_all_that_are_counted(level in any_level_with_companions(5)) {
        let (table, cancel) = (CostToGo::new(&level), CancelToken::default());
        let known: Vec<_> = table.route(level.start()).collect();
        let others = other_best_routes(&table, &known, 99, &cancel);
        let count = count_best_routes(&table, &cancel).number().unwrap();
        assert_eq!(others.len() as u64, count.saturating_sub(1).min(99));
        let mut seen = HashSet::from([stops_of(&known)]);
        for route in others {
            assert_eq!(cost_of_win(&level, &stops_of(&route)), table.par().exact());
            assert!(seen.insert(stops_of(&route)));
        }
    }

    #[test]
    fn hints_win_as_promised(level in any_level_with_companions(6), choices in vec(0..99_usize, 0..5)) {
        let table = CostToGo::new(&level);
        let Some(par) = table.par().exact() else { return Ok(()) };
        let (attempt, hint) = wander_then_follow_hints(&table, &choices);
        prop_assert!(attempt.is_won());
        prop_assert_eq!(attempt.score() - hint.over_par.unwrap(), par);

        let review = Review::new(&table, attempt.route(), &CancelToken::default(), |_| {}).unwrap();
        prop_assert_eq!(Some(review.losses.iter().sum::<u32>()), hint.over_par);
        prop_assert_eq!(cost_of_win(&level, &stops_of(&closest_route(&table, attempt.route()))), Some(par));
    }
}
