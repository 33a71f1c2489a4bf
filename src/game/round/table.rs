//! Solving the level in play, once.

use std::sync::Arc;

use bevy::prelude::*;

use super::state::{Par, Round, Table};
use crate::game::library::{ParFound, Playable, unplayable};
use crate::game::nav::Screen;
use crate::game::platform::{Job, Urgency};
use crate::solver::CostToGo;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_in_table);
}

pub(super) fn work_out_table(playable: Playable) -> Job<Table> {
    Job::new(Urgency::of_search(&playable.level), move |cancel| {
        let costs = CostToGo::cancellable(&playable.level, cancel);
        Table { fault: playable.fault(&costs, cancel), costs: Arc::new(costs) }
    })
}

fn take_in_table(_: On<Add, Table>, round: Single<Round>, mut commands: Commands) {
    if let Some(par) = round.table.and_then(|table| table.par()) {
        commands.entity(round.entity).insert(Par(par));
        commands.trigger(ParFound(round.fingerprint.0.clone(), par));
    } else if let Some(fault) = round.table.and_then(|table| table.fault.as_ref()) {
        commands.trigger(unplayable(fault));
        commands.set_state(Screen::home_of(round.source));
    }
}
