//! Chooses the goal of a grid or a drawing that marks several.

use crate::puzzle::{Blueprint, Cell, Level};
use crate::solver::{CancelToken, cheapest_goal};

/// Sets the goal of `blueprint` to the one of `goals` that is cheapest to reach, or else to the first.
/// Returns a note for the user if there were several. `goals` must be in reading order.
pub(crate) fn choose_goal(blueprint: &mut Blueprint, goals: &[Cell]) -> Option<String> {
    blueprint.goal = goals.first().copied();
    let [first, _, ..] = *goals else { return None };
    let (count, first_is_used) = (goals.len(), format!("The first, at {first}, is used."));
    let Ok(level) = Level::new(blueprint.clone()) else {
        return Some(format!("The grid has {count} goals. {first_is_used}"));
    };
    let cheapest = cheapest_goal(&level, goals, &CancelToken::default());
    blueprint.goal = cheapest.cell.or(Some(first));
    Some(match (cheapest.cell, cheapest.has_given_up) {
        (Some(cell), false) => {
            format!("The grid has {count} goals. The cheapest to reach, at {cell}, is used.")
        }
        (Some(cell), true) => format!(
            "The grid has {count} goals. The one at {cell} is used, but another may be cheaper to reach."
        ),
        (None, false) => {
            format!("The grid has {count} goals, and no route to any of them was found. {first_is_used}")
        }
        (None, true) => {
            format!("The grid has {count} goals, and the cheapest takes too long to find. {first_is_used}")
        }
    })
}
