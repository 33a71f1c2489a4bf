//! Solving the level in play, once.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::{LevelSolution, Par, Round};
use crate::game::library::{ParFound, PlayableLevel, unplayable_alert};
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobPriority};
use crate::solver::CostToGo;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_cost_table);
}

pub(super) fn cost_table_job(playable: PlayableLevel) -> Job<LevelSolution> {
    Job::from_closure(JobPriority::for_search(&playable.level), move |cancel| {
        let costs = CostToGo::cancellable(&playable.level, cancel);
        LevelSolution { load_error: playable.no_route_error(&costs, cancel), costs: Arc::new(costs) }
    })
}

fn apply_cost_table(_: On<Add, LevelSolution>, round: Single<Round>, mut commands: Commands) {
    if let Some(par) = round.table.and_then(|table| table.par()) {
        commands.entity(round.entity).insert(Par(par));
        commands.trigger(ParFound(round.fingerprint.0.clone(), par));
    } else if let Some(fault) = round.table.and_then(|table| table.load_error.as_ref()) {
        commands.trigger(unplayable_alert(fault));
        commands.set_state(Screen::parent_of_level(round.source));
    }
}
