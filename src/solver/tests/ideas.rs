//! Tests that ideas are true. Every best route follows an [`Idea`], so the simple search in `naive.rs` must
//! do worse than par when it accepts only the routes that do not.

use proptest::prelude::*;

use super::naive::{self, Board, Cell, Move, Position, along, distance, naive_cell};
use crate::puzzle::{self, Level};
use crate::solver::{
    Blocker, CancelToken, CostToGo, CostWithoutTactic, Event, FigureRole, Idea, Tactic, find_ideas,
};
use crate::testing::{any_level_with_companions, seeded_config};
use crate::wording::{CellReference, idea_sentence};

pub fn ideas_from(level: &Level, start: puzzle::Position) -> Vec<Idea> {
    find_ideas(&CostToGo::new(level), start, &CancelToken::default()).unwrap()
}

fn role_at(position: &Position, at: Cell) -> Option<FigureRole> {
    let companion = position.companions.contains(&at).then_some(FigureRole::Companion);
    (at == position.hero).then_some(FigureRole::Hero).or(companion)
}

fn blocker_at(board: &Board, position: &Position, at: Cell) -> Option<Blocker> {
    match board.symbol(at, position) {
        '#' => Some(Blocker::ShutGate),
        'R' | 'B' | 'N' => Some(Blocker::Sentry),
        _ => role_at(position, at).map(Blocker::Figure),
    }
}

/// Returns whether a move does `event`. It restates `Event::happens_in` for the naive search. `gem_count` is
/// the number of gems that were left at the start of the route.
fn does(event: Event, level: &Level, gem_count: usize, board: &Board, step: &Move) -> bool {
    let (&Move { before, after, from, end }, at) = (step, naive_cell(event.cell()));
    let (tile, role, is_hero) = (board.symbol(end, before), role_at(before, from), from == before.hero);
    let (slides, length) = (!is_hero || before.piece == 'C', distance(from, end));
    let line = |first: i32| (first..).map(move |steps| along(from, end, steps));
    let mut entered = line(1).take(if slides { length as usize } else { 0 }).chain([end]);
    let is_gem = |&cell: &Cell| board.symbol(cell, before) == '*';
    match event {
        Event::StopAgainst { mover, blocker, .. } => {
            (slides && tile == '_' && role == Some(mover))
                && line(length + 1).find(|&cell| board.symbol(cell, before) != '~') == Some(at)
                && !board.is_fenced(end, at)
                && blocker_at(board, before, at) == Some(blocker)
        }
        Event::Shield { sentry, blocker, .. } => {
            blocker_at(board, after, at) == Some(blocker)
                && board.sees_hero(naive_cell(sentry), after, Some(at))
        }
        Event::Take(_) => end == at && "RBN".contains(tile),
        Event::Pull(puller, _) => end == at && tile == '!' && (puller.is_none() || puller == role),
        Event::ChangePiece(_) => end == at && before.piece != after.piece,
        Event::CollectFirst(_) => {
            let gems_left = level.gems().iter().copied().map(naive_cell).filter(is_gem).count();
            is_hero && gems_left == gem_count && entered.find(is_gem) == Some(at)
        }
        Event::StopOn(mover, _) => role == Some(mover) && end == at,
        Event::Enter(mover, _) => role == Some(mover) && entered.any(|cell| cell == at),
        Event::PassGoal(_) => is_hero && entered.any(|cell| cell == at) && !board.is_won(level, after),
        Event::MoveAway(_) => distance(after.hero, at) > distance(before.hero, at),
    }
}

/// Returns the lowest cost that the naive search finds for a route that does not keep to `idea`.
pub fn cost_without(level: &Level, idea: &Idea) -> Option<u32> {
    let (events, gem_count) = (idea.tactic.events(), level.gems_left(idea.start).count());
    // A route's note has the number of events that it has done in order, and whether a figure has left the
    // first event's cell before that event.
    let update = |(done, left_early): (usize, bool), board: &Board, step: &Move| {
        let does_next = events.get(done).is_some_and(|&event| does(event, level, gem_count, board, step));
        let must_stay = matches!(idea.tactic, Tactic::StayUntil(_)) && done == 0;
        (done + usize::from(does_next), left_early || must_stay && step.from == naive_cell(events[0].cell()))
    };
    let breaks_idea = |(done, left_early)| match idea.tactic {
        Tactic::Do(_) | Tactic::InOrder(..) | Tactic::StayUntil(_) => done < events.len() || left_early,
        Tactic::Avoid(_) => done > 0,
    };
    naive::cheapest_accepted_route(level, idea.start, update, breaks_idea)
}

/// Asserts that the naive search needs each idea from `start`, and finds the cost that the idea states. Also
/// checks the idea's route, moment and marks.
pub fn assert_ideas_are_true(level: &Level, start: puzzle::Position) {
    for idea in ideas_from(level, start) {
        let sentence = idea_sentence(&idea, level, CellReference::ByMark);
        let best = naive::cheapest_accepted_route(level, start, |(), _, _| (), |()| true);
        let expected = cost_without(level, &idea);
        assert_ne!(expected, best, "{sentence}");
        let expected = expected.map_or(CostWithoutTactic::NoRoute, CostWithoutTactic::Exactly);
        assert_eq!(idea.cost_without, expected, "{sentence}");

        assert_eq!(Some(puzzle::total_cost(&idea.route)), best);
        assert!(idea.is_followed_by(level, &idea.route) && !idea.is_done_after(level, &[]));
        assert_eq!(idea.is_done_after(level, &idea.route), !matches!(idea.tactic, Tactic::Avoid(_)));
        assert!((1..=8).contains(&idea.route[idea.moment.clone()].len()));
        assert!((1..=2).contains(&idea.marks.len()));
        assert!(idea.marks.len() == 2 || !sentence.contains(['1', '2']), "{sentence}");
    }
}

proptest! {
    #![proptest_config(seeded_config(600))]

    #[test]
    fn the_naive_search_confirms_every_idea(level in any_level_with_companions(5), choice in 0..99_usize) {
        assert_ideas_are_true(&level, level.start());
        let moves = level.moves(level.start());
        if !moves.is_empty() {
            assert_ideas_are_true(&level, moves[choice % moves.len()].to);
        }
    }
}
