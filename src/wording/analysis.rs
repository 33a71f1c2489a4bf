//! The sentences that tell a designer what is wrong with a level. The *intended route* is the solution that
//! the designer recorded with the level.

use crate::puzzle::Cost;
use crate::solver::Distance;
use crate::solver::analysis::{
    BrokenReason, Difficulty, IntendedRouteWarning, RouteCount, UnreachableTargets,
};
use crate::text::count_with_noun;

/// Says which gems or goal cannot be reached, without a capital or a full stop.
pub(crate) fn why_no_route(unreachable: &UnreachableTargets) -> String {
    let gems = unreachable.gems.iter().map(|gem| format!("the gem at {gem}"));
    let names: Vec<String> = gems.chain(unreachable.goal.map(|goal| format!("the goal at {goal}"))).collect();
    if names.is_empty() {
        "each gem and the goal can be reached, but not all in one route".into()
    } else {
        format!("{} cannot be reached", names.join(" and "))
    }
}

/// Returns the error message for a level that cannot be won, with the reason if that is known.
pub(crate) fn no_route_message(unreachable: Option<&UnreachableTargets>) -> String {
    match unreachable {
        Some(unreachable) => format!("the level has no route: {}", why_no_route(unreachable)),
        None => "the level has no route".into(),
    }
}

/// Says that the search for par has given up, without a capital or a full stop.
pub(crate) fn par_is_unknown(at_least: Cost) -> String {
    format!("par is too hard to work out; if there is a route, it costs at least {at_least}")
}

/// Returns a distance as it stands in a table: "13", "at least 13" or "none".
pub(crate) fn distance_in_brief(distance: Distance) -> String {
    match distance {
        Distance::Exactly(cost) => cost.to_string(),
        Distance::AtLeast(cost) => format!("at least {cost}"),
        Distance::NoRoute => "none".into(),
    }
}

/// Returns what a level's card says about it, such as "par 8 · medium".
pub(crate) fn par_and_band_in_brief(par: Distance, difficulty: Option<Difficulty>) -> String {
    let band = difficulty.map_or(String::new(), |difficulty| format!(" · {}", difficulty.band()));
    format!("par {}{band}", distance_in_brief(par))
}

/// Returns the number of best routes with its noun, such as "2 best routes".
pub(crate) fn best_routes_in_brief(count: RouteCount) -> String {
    match count {
        RouteCount::Few(count) => count_with_noun(count, "best route"),
        RouteCount::Many(_) | RouteCount::Uncounted => "very many best routes".into(),
    }
}

/// Says in brief what is wrong with the intended route, without a capital or a full stop.
pub(crate) fn intended_route_warning(warning: IntendedRouteWarning) -> String {
    match warning {
        IntendedRouteWarning::Broken => "the intended route is broken".into(),
        IntendedRouteWarning::OverPar(cost) => format!("the intended route costs {cost}, which is over par"),
    }
}

/// Says why the intended route does not win.
pub(crate) fn why_route_is_broken(reason: &BrokenReason) -> String {
    match reason {
        BrokenReason::DoesNotWin => "It no longer ends on the goal with every gem.".into(),
        BrokenReason::NoCompanionOrMove(cell, refusal) => {
            format!("No companion stands on {cell}, and no move leads there. {refusal}")
        }
        BrokenReason::MoveRefused(cell, refusal) => format!("On the way to {cell}: {refusal}"),
    }
}
