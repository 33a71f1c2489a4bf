//! The English for suggestions, and for the reasons why there are none.

use super::edit::is_empty_ground;
use super::{Aim, Edit, Movable, NoSuggestions, SuggestionRequest};
use crate::puzzle::{Cell, Fence, Tile};
use crate::solver::analysis::IntendedRouteStatus;
use crate::text::{capitalised, join_as_list};

/// If a suggestion has more different actions than this, its special tiles are all called "tiles".
const MAX_NAMED_ACTIONS: usize = 3;

/// The words for one thing, with its article, and for several of them.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Noun {
    one: &'static str,
    many: &'static str,
}

const WALL: Noun = Noun { one: "a wall", many: "walls" };
const FENCE: Noun = Noun { one: "a fence", many: "fences" };
const COMPANION: Noun = Noun { one: "a companion", many: "companions" };
const HERO: Noun = Noun { one: "the hero", many: "heroes" };
const GOAL: Noun = Noun { one: "the goal", many: "goals" };
const TILE: Noun = Noun { one: "a tile", many: "tiles" };

/// One thing that a suggestion does, such as "add", "a wall", "at (2, 3)".
struct Action {
    verb: &'static str,
    noun: Noun,
    place: String,
}

/// Returns a short description of `edits` for an entry of a list, such as "Add a wall at (2, 3)" or "Remove 3
/// fences and a wall". It gives the place only if there is one.
pub(crate) fn edits_in_words(edits: &[Edit]) -> String {
    let mut actions = actions_of(edits);
    let words = if let [Action { verb, noun, place }] = &actions[..] {
        format!("{verb} {} {place}", noun.one)
    } else {
        if count_each(actions.iter().map(|action| (action.verb, action.noun))).len() > MAX_NAMED_ACTIONS {
            let is_tile = |action: &&mut Action| ![WALL, FENCE, COMPANION, HERO, GOAL].contains(&action.noun);
            actions.iter_mut().filter(is_tile).for_each(|action| action.noun = TILE);
        }
        let verbs = count_each(actions.iter().map(|action| action.verb));
        let clauses: Vec<String> = verbs.into_iter().map(|(verb, _)| clause(verb, &actions)).collect();
        let has_inner_list = clauses.iter().any(|clause| clause.contains(" and "));
        if has_inner_list { clauses.join("; ") } else { join_as_list(&clauses, "and") }
    };
    capitalised(&words)
}

/// Returns the words for all the actions that have `verb`, such as "remove 3 fences and a wall".
fn clause(verb: &str, actions: &[Action]) -> String {
    let nouns = count_each(actions.iter().filter(|action| action.verb == verb).map(|action| action.noun));
    let amount = |(noun, count): (Noun, usize)| match count {
        1 => noun.one.to_owned(),
        _ => format!("{count} {}", noun.many),
    };
    format!("{verb} {}", join_as_list(&nouns.into_iter().map(amount).collect::<Vec<_>>(), "and"))
}

/// Returns each different item with its count, in the order in which they first occur.
fn count_each<T: PartialEq>(items: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for item in items {
        match counts.iter_mut().find(|(counted, _)| *counted == item) {
            Some((_, count)) => *count += 1,
            None => counts.push((item, 1)),
        }
    }
    counts
}

/// Returns an action for each edit. A tile that is removed and then added is one action, which moves it.
fn actions_of(mut edits: &[Edit]) -> Vec<Action> {
    let mut actions = Vec::new();
    while let Some((&edit, rest)) = edits.split_first() {
        if let [Edit::SetTile { old: tile, new: left, .. }, Edit::SetTile { cell, old, new }, ..] = *edits
            && new == tile
            && is_empty_ground(left)
            && is_empty_ground(old)
            && !is_empty_ground(tile)
        {
            actions.push(Action { verb: "move", noun: tile_noun(tile), place: format!("to {cell}") });
            edits = &edits[2..];
        } else {
            actions.push(action_of(edit));
            edits = rest;
        }
    }
    actions
}

fn action_of(edit: Edit) -> Action {
    let at = |cell: Cell| format!("at {cell}");
    let beside = |fence: Fence| {
        format!("{} {}", if fence.is_vertical() { "right of" } else { "below" }, fence.cells()[0])
    };
    let (verb, noun, place) = match edit {
        Edit::SetTile { cell, old, new } if old.kind() == new.kind() => ("change", tile_noun(old), at(cell)),
        Edit::SetTile { cell, old, new } if is_empty_ground(new) && old != Tile::Floor => {
            ("remove", tile_noun(old), at(cell))
        }
        Edit::SetTile { cell, new, .. } => ("add", tile_noun(new), at(cell)),
        Edit::AddFence(fence) => ("add", FENCE, beside(fence)),
        Edit::RemoveFence(fence) => ("remove", FENCE, beside(fence)),
        Edit::Move { what: Movable::Hero, to, .. } => ("move", HERO, format!("to {to}")),
        Edit::Move { what: Movable::Goal, to, .. } => ("move", GOAL, format!("to {to}")),
        Edit::Move { what: Movable::Companion, to, .. } => ("move", COMPANION, format!("to {to}")),
        Edit::RemoveCompanion(cell) => ("remove", COMPANION, at(cell)),
    };
    Action { verb, noun, place }
}

fn tile_noun(tile: Tile) -> Noun {
    match tile {
        Tile::Wall => WALL,
        Tile::Floor => Noun { one: "floor", many: "cells of floor" },
        Tile::Ice => Noun { one: "ice", many: "cells of ice" },
        Tile::Rough(_) => Noun { one: "rough ground", many: "cells of rough ground" },
        Tile::Gem => Noun { one: "a gem", many: "gems" },
        Tile::Moat => Noun { one: "a moat", many: "moats" },
        Tile::OneWay(_) => Noun { one: "a one-way", many: "one-ways" },
        Tile::Lever => Noun { one: "a lever", many: "levers" },
        Tile::Gate(_) => Noun { one: "a gate", many: "gates" },
        Tile::Shrine(_) => Noun { one: "a shrine", many: "shrines" },
        Tile::Sentry(_) => Noun { one: "a sentry", many: "sentries" },
    }
}

/// Returns sentences that say why `request` got no suggestions, and what to try.
pub(crate) fn why_no_suggestions(reason: NoSuggestions, request: &SuggestionRequest) -> String {
    let sentences = match reason {
        NoSuggestions::NoRoute => "This level cannot be won. Open a way to the goal first.",
        NoSuggestions::TooSlow => {
            "This level takes too long to solve for suggestions. Try a smaller board, or fewer companions, \
             gems or sentries."
        }
        NoSuggestions::AlreadyOneBestRoute => "This level already has only one best route.",
        NoSuggestions::NoIntendedRoute => "This level has no route of yours yet. Record your route first.",
        NoSuggestions::IntendedRouteBroken => "Your route no longer wins. Record it again first.",
        NoSuggestions::NoShortcut => "There is no shortcut: your route is already a best one.",
        NoSuggestions::EverythingIsNeeded | NoSuggestions::NoneFound => {
            return nothing_found(reason, request);
        }
    };
    sentences.to_owned()
}

/// Returns sentences that say that the search found nothing, and which of its limits the designer can lift.
fn nothing_found(reason: NoSuggestions, request: &SuggestionRequest) -> String {
    let has_route = matches!(IntendedRouteStatus::new(&request.level), IntendedRouteStatus::Wins(_));
    let is_limited_by_route = request.keeps_route && has_route && request.aim != Aim::CloseShortcut;
    let finding = match request.aim {
        Aim::Harder if is_limited_by_route => "No small change makes this level harder and keeps your route.",
        Aim::Harder => "No small change makes this level harder and keeps all its parts needed.",
        Aim::OneBestRoute => "No change was found that leaves fewer best routes.",
        Aim::CloseShortcut => "No way was found to close every shortcut and keep your route.",
        Aim::RemoveUnneeded if reason == NoSuggestions::NoneFound => "Nothing was found to remove.",
        Aim::RemoveUnneeded if request.area.is_some() => "Everything in the selection is needed.",
        Aim::RemoveUnneeded => "Everything on the board is needed.",
    };
    let advice = match (is_limited_by_route, request.area.is_some(), request.aim) {
        (true, true, _) => " Turn off “Keep my route”, or select a larger area.",
        (true, false, _) => " Turn off “Keep my route” to allow more changes.",
        (false, true, _) => " Select a larger area, or clear the selection.",
        (false, false, Aim::Harder) => " Try a larger board, or add a companion or a new kind of tile.",
        (false, false, Aim::OneBestRoute) => " The routes may be the same moves in another order.",
        (false, false, Aim::CloseShortcut) => {
            " If your route crosses itself or makes a needless stop, record it again without that."
        }
        (false, false, Aim::RemoveUnneeded) => "",
    };
    format!("{finding}{advice}")
}
