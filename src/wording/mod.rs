//! The English for what the solver finds. The game and the command line share it.
//!
//! The solver returns only values. The functions here turn those values into whole sentences, and there is a
//! file for each feature. A sentence that is also shown after a colon or a semicolon is returned without its
//! capital and full stop, which [`crate::text::to_sentence`] adds.

mod algorithms;
mod analysis;
mod ideas;
mod play;
mod subgoals;

pub(crate) use algorithms::why_not_applicable;
pub(crate) use analysis::{
    best_routes_in_brief, distance_in_brief, intended_route_warning, no_route_message, par_and_band_in_brief,
    par_is_unknown, why_no_route, why_route_is_broken,
};
pub(crate) use ideas::{CellReference, cost_without_idea, idea_sentence};
pub(crate) use play::{format_duration, format_play_totals, format_score, score_nouns};
pub(crate) use subgoals::{direction_words, figure_name, purpose_clause, subgoal_hint};
