//! An example of each kind of idea, and tests of what the game shows of an idea.

use super::ideas::{assert_ideas_are_true, ideas_from};
use super::play;
use crate::puzzle::Piece::{self, Castle, Footman, Wizard};
use crate::puzzle::{Cell, Level};
use crate::solver::ideas::IdeaMark;
use crate::solver::{CancelToken, CostToGo, FigureRole, Idea, find_ideas};
use crate::testing::{level, on_ice};
use crate::wording::{CellReference, cost_without_idea, idea_sentence};

/// Levels, each with a part of the sentence of its first idea.
const EXAMPLES: &[(Piece, &str, &str)] = &[
    (Castle, "S.B.../....../...N.#/..R..G/....../..&...", "The shield has to move along"),
    (Castle, "..BB../.&.N#./..B#../..#.G./..S...", "later on (1, 1) to block another sentry"),
    (Castle, "S.F./###./###./###G", "must not become a Footman on the shrine at (0, 2)"),
    (Castle, "S!-G", "The lever at (0, 1) must not be pulled"),
    (Castle, "S!+!-G", "The lever at (0, 1) has to be pulled, and later the lever at (0, 3)"),
    (Castle, "*+S!-G", "The lever at (0, 3) has to be pulled twice"),
    (Castle, "R.G.#./.##S../....../....../.....&/......", "The Castle is in the way"),
    (Castle, "S.G/&../..R", "The companion has to stand on (1, 2), to hide the Castle from the rook"),
    (Castle, "S..G/!..-/...R", "The gate at (1, 3) has to be shut, to hide the Castle from the rook"),
    (Footman, "SC~~W#G", "a Castle on the shrine at (0, 1), and later a Wizard on the shrine at (0, 4)"),
    (Castle, "SW#G", "The Castle has to become a Wizard on the shrine at (0, 1)"),
    (Castle, "SN.B.G", "The Castle has to take the knight before the bishop"),
    (Castle, "S&G/#.#", "The companion is in the way: it has to leave (0, 1) to let the Castle through"),
    (Castle, "G+S.&/##.##/##!##", "The Castle has to leave (0, 2), and come back to it later"),
    (Castle, "S.G/.##/N##", "The Castle has to leave the knight standing"),
    (Castle, "S+G/!##/&##", "The companion has to pull the lever at (1, 0)"),
    (Castle, "SB.G", "The Castle has to take the bishop"),
    (Castle, "*.S.*.G", "The Castle has to pick up the gem at (0, 0) first"),
    (Castle, "____/&#G_/S___", "The companion has to stop on (0, 3)"),
    (Castle, ".S./G&./#..", "The Castle has to stop on (0, 0)"),
    (Castle, "S..../##.##/##G##", "The Castle has to stop on (0, 2)"),
    (Footman, "S2G/.#./...", "It pays for the Footman to cross the mud at (0, 1)"),
    (Castle, "S~G/.#./...", "It pays for the Castle to cross the water at (0, 1)"),
    (Footman, "S9G/...", "It pays for the Footman to go around the mud at (0, 1)"),
    (Castle, "S../##./G..", "The Castle has to move away from the flag"),
];

/// Like [`EXAMPLES`], but all the floor is ice. `2` is then a cell on which a Castle can stop.
const EXAMPLES_ON_ICE: &[(Piece, &str, &str)] = &[
    (Castle, ".N.../&G..S/..B2./..N2./.....", "from the bishop, and later on (0, 1) to stop the Castle"),
    (Wizard, ".&.NN./S#..../###..B/.##.#./RG..#.", "take the knight at (0, 3), to clear the way"),
    (Castle, "B...../S...#N/2...../....G./...N.&", "The knight at (4, 3) is useful where it stands"),
    (Footman, ".....S/&...../..CG../....../..N#..", "at (2, 2), and later stop there again"),
    (
        Castle,
        "...&../...!.-/S.G.../....../......",
        "shut to stop the companion, and later to stop the Castle",
    ),
    (Castle, "...../S..&./..G../!2.+.", "the lever at (3, 0), and later the companion has to pull it again"),
    (
        Castle,
        "S.G-./!....",
        "The gate at (0, 3) has to be shut, to give the Castle something to stop against",
    ),
    (Castle, "..2.S./...G../....&#/..#.../....../......", "it has to wait on (0, 4)"),
    (Castle, "..#../...S./...../&.G../..&..", "A companion is needed twice on (4, 2)"),
    (Wizard, ".&..../S..G../...R../....../..#R..", "The Wizard has to stop the companion twice"),
    (Castle, ".*..../....../....#./.&*.../.S.G../.#..#.", "The companion has to stop the Castle twice"),
    (Castle, "...S/.G../&..#", "to stop the companion, and later the companion on (1, 0) to stop"),
    (Castle, "SG.&/.&..", "to stop another companion, and later one on (0, 2) to stop the Castle"),
    (Castle, "G#..../#...&./..#..S/....#./....W#/......", "and later the Castle has to become"),
    (Castle, "...&/S.G.", "The companion has to stand on (1, 3), so that the Castle can stop against it"),
    (Castle, "S.+/#G#/!##", "The Castle has to stop against the gate at (0, 2) while it is shut"),
    (Castle, "S.G../##.#./##...", "The Castle has to pass over the flag"),
    (Castle, "S../##./##G", "The Castle has to stop on (0, 2)"),
];

fn first_idea(level: &Level) -> Idea {
    ideas_from(level, level.start()).remove(0)
}

#[test]
fn each_kind_of_idea_is_found_worded_and_true() {
    let on_floor = EXAMPLES.iter().map(|&(piece, grid, words)| (level(piece, grid), words));
    let icy = EXAMPLES_ON_ICE.iter().map(|&(piece, grid, words)| (on_ice(level(piece, grid)), words));
    for (level, words) in on_floor.chain(icy) {
        let sentence = idea_sentence(&first_idea(&level), &level, CellReference::ByCoordinates);
        assert!(sentence.contains(words), "{sentence} lacks: {words}");
        assert_ideas_are_true(&level, level.start());
    }
}

#[test]
fn an_idea_has_numbered_marks_and_a_moment() {
    let level = on_ice(level(Castle, "...S/.G../&..#"));
    let idea = first_idea(&level);
    assert_eq!(
        idea_sentence(&idea, &level, CellReference::ByMark),
        "The Castle has to stand on cell 1 to stop the companion, and later the companion on cell 2 to stop \
         the Castle."
    );
    let mark = |row, role| IdeaMark { cell: Cell::new(row, 0), figure: Some(role) };
    assert_eq!(idea.marks, [mark(0, FigureRole::Hero), mark(1, FigureRole::Companion)]);
    assert_eq!(idea.moment, 0..5);
    assert!(!idea.is_done_after(&level, &idea.route[..4]));
}

#[test]
fn a_route_that_misses_the_idea_costs_more() {
    let level = level(Castle, "S!+G/.##./....");
    let idea = first_idea(&level);
    assert_eq!(
        idea_sentence(&idea, &level, CellReference::ByMark),
        "The Castle has to pull the marked lever."
    );
    assert_eq!(cost_without_idea(&idea), "Otherwise the best is 3.");
    assert!(!idea.is_followed_by(&level, &play(&level, &[(2, 0), (2, 3), (0, 3)])));
}

#[test]
fn a_route_that_does_what_must_be_avoided_misses_the_idea() {
    let level = level(Castle, "S.F./###./###./###G");
    let on_foot = play(&level, &[(0, 2), (0, 3), (1, 3), (2, 3), (3, 3)]);
    assert!(!first_idea(&level).is_followed_by(&level, &on_foot));
}

#[test]
fn obvious_or_repeated_tactics_are_not_ideas() {
    for (grid, count) in [("S../.../..G", 0), ("S../##./##G", 0), ("S~G", 0), ("S+G/!##/&##", 1)] {
        let level = level(Castle, grid);
        assert_eq!(ideas_from(&level, level.start()).len(), count, "{grid}");
    }
}

#[test]
fn an_idea_that_has_been_carried_out_is_not_given_again() {
    let level = level(Castle, "S!+.G");
    assert_eq!(ideas_from(&level, play(&level, &[(0, 1)])[0].to), []);
}

#[test]
fn a_cancelled_search_tests_no_tactic() {
    let (level, cancel) = (level(Castle, "S!+.G"), CancelToken::default());
    cancel.cancel();
    assert_eq!(find_ideas(&CostToGo::new(&level), level.start(), &cancel), Some(Vec::new()));
}
