//! Every idea is held to the naive search, with the same thing forbidden in that search's own terms.

use proptest::prelude::*;

use super::naive::{self, Map, Spot, State, spot};
use crate::puzzle::Level;
use crate::puzzle::Piece::{self, Castle, Footman};
use crate::solver::{Cancel, CostToGo, Feat, Idea, Otherwise, Pointing, Role, ideas};
use crate::testing::{any_company, level, seeded};

fn ideas_of(level: &Level) -> Vec<Idea> {
    ideas(&CostToGo::new(level), level.start(), &Cancel::default())
}

fn does(feat: Feat, goal: Spot, map: &Map, [before, after]: [&State; 2], [from, end]: [Spot; 2]) -> bool {
    let role_at = |at: Spot| match (at == before.at, before.companions.contains(&at)) {
        (true, _) => Some(Role::Hero),
        (_, is_companion) => is_companion.then_some(Role::Companion),
    };
    let (tile, is_hero) = (map.at(end, before), from == before.at);
    let slides = !is_hero || before.piece == 'C';
    let way = ((end.0 - from.0).signum(), (end.1 - from.1).signum());
    let line = |from: Spot| (1..).map(move |n| (from.0 + n * way.0, from.1 + n * way.1));
    let length = if slides { (end.0 - from.0).abs() + (end.1 - from.1).abs() } else { 0 };
    let mut entered = line(from).take(length as usize).chain([end]);
    let takes = |post| end == spot(post) && "RBN".contains(tile);
    let distance = |at: Spot| (at.0 - goal.0).abs() + (at.1 - goal.1).abs();
    match feat {
        Feat::TakeBefore(first, second) => takes(first) && !after.taken.contains(&spot(second)),
        Feat::PullLeverAgain => tile == '!' && before.swapped,
        Feat::CompanionPullsLever => tile == '!' && !is_hero,
        Feat::Shield => map.is_watched(&State { companions: [].into(), ..after.clone() }),
        Feat::Lean(mover, stopper) => {
            let beyond = line(end).find(|&at| map.at(at, before) != '~');
            slides && tile == '_' && role_at(from) == Some(mover) && beyond.and_then(role_at) == Some(stopper)
        }
        Feat::Become(piece) => before.piece != after.piece && piece.name().starts_with(after.piece),
        Feat::PullLever => tile == '!',
        Feat::Take(post) => takes(post),
        Feat::FirstGem(gem) => {
            let has_none = before.taken.iter().all(|&(row, col)| map.0[row as usize][col as usize] != '*');
            is_hero && has_none && entered.find(|&at| map.at(at, before) == '*') == Some(spot(gem))
        }
        Feat::MoveCompanion => !is_hero,
        Feat::StopOn(role, cell) => role_at(from) == Some(role) && end == spot(cell),
        Feat::Wade => is_hero && before.piece == 'F' && tile.is_ascii_digit(),
        Feat::CrossMoat => entered.any(|at| map.at(at, before) == '~'),
        Feat::Retreat => distance(after.at) > distance(before.at),
    }
}

fn check(level: &Level) {
    let par = naive::par(level);
    let without = |feat| {
        naive::par_without(level, |map, states, ends| does(feat, spot(level.goal()), map, states, ends))
    };
    for Idea { feat, otherwise } in ideas_of(level) {
        let expected = without(feat);
        assert_ne!(expected, par, "{feat:?}");
        assert_eq!(otherwise, expected.map_or(Otherwise::NoRoute, Otherwise::Costs), "{feat:?}");
        if let Feat::TakeBefore(_, second) = feat {
            assert_ne!(without(Feat::Take(second)), par);
        }
    }
}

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
        let word = |idea: Idea| format!("{}. {}", idea.claim(&level, Pointing::ByCoordinates), idea.price());
        let said: Vec<String> = ideas_of(&level).into_iter().map(word).collect();
        assert!(said.iter().any(|idea| idea.starts_with(expected)), "{grid}: {said:?}");
        check(&level);
    }
}

#[test]
fn what_is_plain_to_see_or_already_said_is_no_idea() {
    for grid in ["S../.../..G", "S../##./##G", "S~G"] {
        assert_eq!(ideas_of(&level(Castle, grid)), [], "{grid}");
    }
    let feats = ideas_of(&level(Castle, "S+G/!##/&##")).into_iter().map(|idea| idea.feat);
    assert_eq!(feats.collect::<Vec<_>>(), [Feat::CompanionPullsLever]);
}

#[test]
fn an_idea_that_has_been_carried_out_is_not_given_again() {
    let level = level(Castle, "S!+.G");
    let pulled = level.move_to(level.start(), (0, 1).into()).unwrap().to;
    assert_eq!(ideas(&CostToGo::new(&level), pulled, &Cancel::default()), []);
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn every_idea_is_borne_out_by_the_naive_search(level in any_company(5)) {
        check(&level);
    }
}
