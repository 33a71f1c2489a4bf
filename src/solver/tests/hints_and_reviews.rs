//! Forks, and the list of best routes.

use std::collections::HashSet;

use proptest::prelude::*;

use super::analysis::{play, table, wander_then_follow_hints};
use crate::puzzle::Direction::{Down, Right};
use crate::puzzle::Piece::{Castle, Footman, Wizard};
use crate::puzzle::{stops_of, total_cost};
use crate::solver::analysis::{count_best_routes, other_best_routes};
use crate::solver::{CancelToken, CostToGo, FigureRole, Fork, MistakeKind, Review};
use crate::testing::{any_level_with_companions, seeded_config};

#[test]
fn a_fork_says_what_went_wrong_and_ends_where_the_ways_meet() {
    let wrong_way = MistakeKind::WrongDirection { taken: Down, better_moves: Right };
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
        let fork = Fork::new(&table, &play(&table, stops), 0, &CancelToken::default());
        assert_eq!((fork.mistake, fork.player_moves), (mistake, player_moves), "{grid}");
    }
}

proptest! {
    #![proptest_config(seeded_config(400))]

    #[test]
    fn a_fork_saves_exactly_what_its_moves_lost(level in any_level_with_companions(5), choices in prop::collection::vec(0..99_usize, 0..8)) {
        let (table, cancel) = (CostToGo::new(&level), CancelToken::default());
        let (attempt, _) = wander_then_follow_hints(&table, &choices);
        let (played, losses) = (attempt.route(), Review::new(&table, attempt.route(), &cancel).losses);
        for index in (0..played.len()).filter(|&index| losses[index] > 0) {
            let Fork { player_moves, better_moves, .. } = Fork::new(&table, played, index, &cancel);
            assert_eq!(level.replay_from(played[index].from, &stops_of(&better_moves)).as_ref(), Ok(&better_moves));
            assert_eq!(total_cost(&played[player_moves.clone()]) - total_cost(&better_moves), losses[player_moves].iter().sum::<u32>());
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
            assert_eq!(level.replay_win(&stops_of(&route)).map(|moves| total_cost(&moves)), table.par());
            assert!(seen.insert(stops_of(&route)));
        }
    }
}
