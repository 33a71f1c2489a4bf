//! Chooses the goal of a grid that marks several.

use crate::puzzle::{Blueprint, Cell, Level};
use crate::solver::{CancelToken, cheapest_goal};

/// Makes the cheapest of `goals` the goal of `plan`. Returns a note on the choice if there was one to make.
///
/// `goals` are in reading order.
pub(super) fn choose_goal(plan: &mut Blueprint, goals: &[Cell]) -> Option<String> {
    plan.goal = goals.first().copied();
    let [first, _, ..] = *goals else { return None };
    let count = goals.len();
    let Ok(level) = Level::new(plan.clone()) else {
        return Some(format!("The grid has {count} goals. The first, at {first}, is used."));
    };
    let Some(cheapest) = cheapest_goal(&level, goals, &CancelToken::default()) else {
        return Some(format!(
            "The grid has {count} goals, and no route to any of them was found. The first, at {first}, is used."
        ));
    };
    plan.goal = Some(cheapest);
    Some(format!("The grid has {count} goals. The cheapest to reach, at {cheapest}, is used."))
}
