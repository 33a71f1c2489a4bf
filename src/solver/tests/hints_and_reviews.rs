//! Tests of hints, reviews, forks and the list of best routes. A [`Fork`] compares a mistake in the player's
//! route with better moves.

use std::collections::HashSet;

use proptest::collection::vec;
use proptest::prelude::*;

use super::{cost_of_win, play, table};
use crate::puzzle::Direction::{Down, Right};
use crate::puzzle::Piece::{Castle, Footman, Wizard};
use crate::puzzle::{Attempt, Cell, Move, ReachableCells, stops_of, total_cost};
use crate::solver::analysis::{count_best_routes, other_best_routes};
use crate::solver::{CancelToken, CostToGo, Distance, FigureRole, Fork, Hint, MistakeKind, Review};
use crate::testing::{any_level_with_companions, seeded_config};

fn hint(table: &CostToGo, played: &[Move]) -> Hint {
    Hint::new(table, played, &CancelToken::default())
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
        let Some(figure) = next.figure() else { break };
        for cell in next.cells_to_click() {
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
    assert_eq!(hint(&table(Wizard, "S..#..G"), &[]).cells_to_click(), [(0, 2), (0, 4)].map(Cell::from));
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
        let review =
            Review::new(&table, &play(table.level(), &played), &CancelToken::default(), |_| {}).unwrap();
        assert_eq!(review.losses, [0, 1, 0]);
        assert_eq!(review.closest_best_route, play(table.level(), &[corner, (2, 3)]));
    }
}

#[test]
fn the_closest_best_route_moves_the_figures_in_the_players_order() {
    let table = table(Castle, "S&&G/#..#");
    let (first, second) = ([(0, 1), (1, 1)], [(0, 2), (1, 2)]);
    for order in [[first, second].concat(), [second, first].concat()] {
        let played = play(table.level(), &[&order[..], &[(0, 2), (0, 3)]].concat());
        let review = Review::new(&table, &played, &CancelToken::default(), |_| {}).unwrap();
        assert_eq!(review.closest_best_route[..2], played[..2]);
    }
}

#[test]
fn a_fork_says_what_went_wrong_and_ends_where_the_ways_meet() {
    let wrong_way = MistakeKind::WrongDirection { taken: Down, better: Right };
    for (piece, grid, stops, mistake, player_moves) in [
        (Castle, "S.../##.#/##G#", &[(0, 3), (0, 2), (2, 2)][..], MistakeKind::TooFar(1), 0..2),
        (Castle, "S.../###G", &[(0, 1), (0, 3), (1, 3)], MistakeKind::TooShort(2), 0..2),
        (Castle, "S.G/...", &[(1, 0), (0, 0), (0, 2)], MistakeKind::Loop, 0..2),
        (Castle, "S.G/...", &[(1, 0), (1, 2), (0, 2)], wrong_way, 0..3),
        (Castle, "S.G/&..", &[(1, 0), (1, 1), (0, 2)], MistakeKind::WrongFigure(FigureRole::Hero), 0..2),
        (Castle, "SF.G", &[(0, 1), (0, 2), (0, 3)], MistakeKind::NeedlessShrine(Footman), 0..3),
        (Castle, "S!.G/+###", &[(0, 1), (0, 3)], MistakeKind::NeedlessLever, 0..2),
        (Footman, "S9G/...", &[(0, 1), (0, 2)], MistakeKind::NeedlessMud, 0..2),
        (Wizard, "S..G", &[(0, 2), (0, 3)], MistakeKind::NeedlessJump, 0..1),
    ] {
        let table = table(piece, grid);
        let fork = Fork::new(&table, &play(table.level(), stops), 0, &CancelToken::default());
        assert_eq!((fork.mistake, fork.player_moves), (mistake, player_moves), "{grid}");
    }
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
            let Fork { player_moves, better_moves, .. } = Fork::new(&table, played, index, &cancel);
            let replayed = level.replay_from(played[index].from, &stops_of(&better_moves));
            assert_eq!(replayed.as_ref(), Ok(&better_moves));
            let saved = total_cost(&played[player_moves.clone()]) - total_cost(&better_moves);
            assert_eq!(saved, losses[player_moves].iter().sum::<u32>());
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
        prop_assert_eq!(cost_of_win(&level, &stops_of(&review.closest_best_route)), Some(par));
    }
}
