//! Tests of ideas. An [`Idea`] is a [`Tactic`] that every best route uses, so the simple search in `naive.rs`
//! must do worse than par when that tactic is forbidden.

use proptest::prelude::*;

use super::naive::{self, Board, Cell, Move, Position, along, distance, naive_cell};
use crate::puzzle::Level;
use crate::puzzle::Piece::{self, Castle, Footman};
use crate::solver::{CancelToken, CostToGo, CostWithoutTactic, FigureRole, Idea, Tactic, find_ideas};
use crate::testing::{any_level_with_companions, level, seeded_config};
use crate::wording::{CellReference, cost_without_idea, idea_claim, idea_needs_marks};

fn ideas_of(level: &Level) -> Vec<Idea> {
    find_ideas(&CostToGo::new(level), level.start(), &CancelToken::default()).unwrap()
}

/// Returns whether a move uses `tactic`. It restates [`Tactic::is_used_by`] for the naive search.
fn uses(tactic: Tactic, goal: Cell, board: &Board, Move { before, after, from, end }: Move) -> bool {
    let role_at = |at: Cell| match (at == before.hero, before.companions.contains(&at)) {
        (true, _) => Some(FigureRole::Hero),
        (_, is_companion) => is_companion.then_some(FigureRole::Companion),
    };
    let (tile, is_hero) = (board.symbol(end, before), from == before.hero);
    let slides = !is_hero || before.piece == 'C';
    let length = distance(from, end);
    let line = |first: i32| (first..).map(move |steps| along(from, end, steps));
    let mut entered = line(1).take(if slides { length as usize } else { 0 }).chain([end]);
    let takes = |sentry| end == naive_cell(sentry) && "RBN".contains(tile);
    match tactic {
        Tactic::TakeSentryBefore(first, second) => takes(first) && !after.taken.contains(&naive_cell(second)),
        Tactic::PullLeverAgain => tile == '!' && before.has_swapped_gates,
        Tactic::CompanionPullsLever => tile == '!' && !is_hero,
        Tactic::ShieldHero => board.is_watched(&Position { companions: [].into(), ..after.clone() }),
        Tactic::StopAgainst(mover, stopper) => {
            let beyond = line(length + 1).find(|&at| board.symbol(at, before) != '~');
            let beyond = beyond.filter(|&at| slides && !board.is_fenced(end, at));
            slides && tile == '_' && role_at(from) == Some(mover) && beyond.and_then(role_at) == Some(stopper)
        }
        Tactic::BecomePiece(piece) => before.piece != after.piece && piece.name().starts_with(after.piece),
        Tactic::PullLever => tile == '!',
        Tactic::TakeSentry(sentry) => takes(sentry),
        Tactic::CollectGemFirst(gem) => {
            let has_none = before.taken.iter().all(|&(row, col)| board.0[row as usize][col as usize] != '*');
            let first_gem = entered.find(|&at| board.symbol(at, before) == '*');
            is_hero && has_none && first_gem == Some(naive_cell(gem))
        }
        Tactic::MoveCompanion => !is_hero,
        Tactic::StopOn(role, cell) => role_at(from) == Some(role) && end == naive_cell(cell),
        Tactic::CrossMud => is_hero && before.piece == 'F' && tile.is_ascii_digit(),
        Tactic::CrossMoat => entered.any(|at| board.symbol(at, before) == '~'),
        Tactic::MoveAwayFromGoal => distance(after.hero, goal) > distance(before.hero, goal),
    }
}

/// Returns the par that the naive search finds when `tactic` is forbidden.
pub fn cost_without(level: &Level, tactic: Tactic) -> Option<u32> {
    let goal = naive_cell(level.goal());
    Some(naive::search(level, |board, step| uses(tactic, goal, board, step))?.0)
}

/// Asserts that the naive search cannot make par without each idea of `level`, and finds the cost that the
/// idea states.
fn assert_ideas_are_true(level: &Level) {
    let par = naive::par(level);
    let without = |tactic| cost_without(level, tactic);
    for idea @ Idea { tactic, cost_without } in ideas_of(level) {
        let claim = idea_claim(idea, level, CellReference::ByMark);
        assert_eq!(idea_needs_marks(idea, level), claim.contains("marked"), "{claim}");
        let expected = without(tactic);
        assert_ne!(expected, par, "{tactic:?}");
        let expected = expected.map_or(CostWithoutTactic::NoRoute, CostWithoutTactic::Exactly);
        assert_eq!(cost_without, expected, "{tactic:?}");
        if let Tactic::TakeSentryBefore(_, second) = tactic {
            assert_ne!(without(Tactic::TakeSentry(second)), par);
        }
    }
}

/// Levels, each with the start of the description of one of its ideas.
const EXAMPLES: [(Piece, &str, &str); 13] = [
    (Castle, "S!+G/.##./....", "a lever has to be pulled. Without the lever the best is 3"),
    (Castle, "S!+!-G", "the gates have to be swapped, and then swapped back. Without that there is no way"),
    (Castle, "S+G/!##/&##", "a companion has to pull a lever"),
    (Castle, "S.G/&../..R", "the hero has to shelter behind a companion"),
    (Castle, "S____/##G&#", "the hero has to stop against a companion"),
    (Castle, "S&G/#.#", "a companion has to move"),
    (Castle, "SW#G", "the hero has to turn into a Wizard"),
    (Castle, "SB.G", "the bishop must be taken"),
    (Castle, "SN.B.G", "the knight must be taken before the bishop"),
    (Castle, "*.S.*.G", "the gem at (0, 0) has to come first. Without that the best is 3"),
    (Castle, "S..../##.##/##G##", "every best route stops on the cell at (0, 2)"),
    (Footman, "S2G/.#./...", "it pays to wade through the mud. Without that the best is 6"),
    (Castle, "S~G/.#./...", "it pays to slide across the water. Without that the best is 3"),
];

#[test]
fn each_kind_of_idea_is_found_worded_and_true() {
    for (piece, grid, expected) in EXAMPLES {
        let level = level(piece, grid);
        let describe = |idea: Idea| {
            format!("{}. {}", idea_claim(idea, &level, CellReference::ByCoordinates), cost_without_idea(idea))
        };
        let sentences: Vec<String> = ideas_of(&level).into_iter().map(describe).collect();
        assert!(sentences.iter().any(|idea| idea.starts_with(expected)), "{grid}: {sentences:?}");
        assert_ideas_are_true(&level);
    }
}

#[test]
fn obvious_or_redundant_tactics_are_not_ideas() {
    for grid in ["S../.../..G", "S../##./##G", "S~G"] {
        assert_eq!(ideas_of(&level(Castle, grid)), [], "{grid}");
    }
    let tactics = ideas_of(&level(Castle, "S+G/!##/&##")).into_iter().map(|idea| idea.tactic);
    assert_eq!(tactics.collect::<Vec<_>>(), [Tactic::CompanionPullsLever]);
}

#[test]
fn an_idea_that_has_been_carried_out_is_not_given_again() {
    let level = level(Castle, "S!+.G");
    let pulled = level.move_to(level.start(), (0, 1).into()).unwrap().to;
    assert_eq!(find_ideas(&CostToGo::new(&level), pulled, &CancelToken::default()), Some(Vec::new()));
}

proptest! {
    #![proptest_config(seeded_config(600))]

    #[test]
    fn the_naive_search_confirms_every_idea(level in any_level_with_companions(5)) {
        assert_ideas_are_true(&level);
    }
}
