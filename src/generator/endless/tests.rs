//! Tests of the rating, and of the puzzles that Endless generates or takes from its reserve.

use std::collections::BTreeSet;

use super::random_request::random_request;
use super::{EndlessRequest, Mechanic, Rating};
use crate::generator::{EndlessStart, Rng};
use crate::puzzle::{Level, Piece, TileKind};
use crate::solver::CancelToken;
use crate::testing::assert_has_every_variant;

#[test]
fn every_piece_and_special_tile_is_a_listed_mechanic() {
    use Mechanic as M;
    assert_has_every_variant!(
        Mechanic::ALL,
        M::Castle
            | M::Wizard
            | M::Footman
            | M::Ice
            | M::Companions
            | M::Sentries
            | M::Levers
            | M::Gems
            | M::Shrines
            | M::Moats
            | M::OneWays
            | M::Mud
            | M::Fences
    );
    assert!(Piece::ALL.iter().all(|&piece| Mechanic::ALL.map(Mechanic::piece).contains(&Some(piece))));
    let kinds = Mechanic::ALL.map(Mechanic::tile_kind);
    assert!(TileKind::SPECIAL.iter().all(|&kind| kinds.contains(&Some(kind))));
}

#[test]
fn the_rating_moves_in_large_steps_at_first_and_by_how_surprising_the_result_is() {
    let own = Rating(700);
    let rise = |puzzle, earlier_results| own.after(Rating(puzzle), true, earlier_results).0 - own.0;
    assert_eq!([0, 1, 2, 3, 4, 9, 500].map(|earlier| rise(700, earlier)), [250, 220, 180, 140, 100, 25, 25]);
    assert_eq!([300, 1100].map(|puzzle| rise(puzzle, 9)), [5, 45]);
    assert_eq!([300, 700, 1100].map(|puzzle| own.after(Rating(puzzle), false, 9).0), [655, 675, 695]);
    assert_eq!(Rating(150).after(Rating(150), false, 0), Rating::MIN);
}

/// The player of this test makes par exactly on the puzzles that are not above their skill.
#[test]
fn five_puzzles_find_a_players_level_from_any_start() {
    for challenge in EndlessStart::ALL {
        let first = challenge.first_rating();
        for skill in (first.0.saturating_sub(800).max(Rating::MIN.0)..=first.0 + 900).step_by(20) {
            let rating =
                (0..5).fold(first, |rating, earlier| rating.after(rating, rating.0 <= skill, earlier));
            assert!(rating.0.abs_diff(skill) <= 100, "{challenge:?}: {rating} for {skill}");
        }
    }
}

#[test]
fn a_generated_puzzle_suits_the_rating_and_has_only_what_is_allowed() {
    let mechanics = [Mechanic::Castle, Mechanic::Gems, Mechanic::Fences].into();
    let (request, mut progress) = (EndlessRequest { rating: Rating(300), mechanics }, Vec::new());
    let puzzle = request.generate(1, &CancelToken::default(), |done| progress.push(done)).unwrap();
    assert!(progress.len() > 1 && progress.is_sorted());
    assert!(request.is_suited_by(puzzle.rating));
    assert!(Mechanic::ALL.iter().all(|it| request.mechanics.contains(it) || !it.is_in(&puzzle.level)));
}

#[test]
fn every_random_request_is_possible_and_the_hardest_include_full_size_boards() {
    let mut rng = Rng::new(1);
    for seed in 0..2000 {
        let mut allowed = BTreeSet::from_iter(Mechanic::ALL.into_iter().filter(|_| !rng.one_in(3)));
        allowed.insert(rng.pick(&[Mechanic::Castle, Mechanic::Wizard, Mechanic::Footman]));
        let request = random_request(rng.below(Rating::HARDEST.difficulty_points() + 1), &allowed, seed);
        assert_eq!(request.check(), Ok(()), "{request:?}");
    }
    let hardest = |seed| random_request(Rating::HARDEST.difficulty_points(), &Mechanic::ALL.into(), seed);
    assert!((0..20).map(hardest).any(|request| request.size.rows() >= 12 && request.companions >= 3));
}

#[test]
fn the_reserve_has_a_puzzle_for_every_rating_and_never_gives_one_twice() {
    for rating in (Rating::MIN.0..=Rating::HARDEST.0 + 500).step_by(100).map(Rating) {
        let (request, mut played) = (EndlessRequest::new(rating), BTreeSet::new());
        for seed in 0..3 {
            let puzzle = request.take_from_reserve(seed, |level| played.contains(level)).unwrap();
            assert!(request.is_suited_by(puzzle.rating) && played.insert(puzzle.level.fingerprint()));
        }
    }
}

#[test]
fn the_reserve_is_turned_when_it_is_used_up_and_keeps_to_the_allowed_mechanics() {
    let mechanics = [Mechanic::Castle, Mechanic::Ice, Mechanic::Companions, Mechanic::Fences].into();
    let (request, mut played) = (EndlessRequest { rating: Rating(1200), mechanics }, BTreeSet::new());
    let mut names = BTreeSet::new();
    while let Some(puzzle) = request.take_from_reserve(0, |level| played.contains(level)) {
        let is_allowed = |kind| [TileKind::Wall, TileKind::Ice, TileKind::Fence].contains(&kind);
        assert!(puzzle.level.tile_kinds().all(is_allowed) && puzzle.level.start().piece == Piece::Castle);
        names.insert((puzzle.level.blueprint().name.clone(), puzzle.rating));
        played.insert(puzzle.level.fingerprint());
    }
    assert!(!names.is_empty() && played.len() == names.len() * Level::ORIENTATIONS as usize);
}
