//! The job that builds the level's cost table, which play and the review share.
//!
//! The cost table ([`CostToGo`]) answers how far any position is from a win. The job also finds par with it.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::state::{LevelCostTable, Par, Round};
use crate::game::library::{ParFound, PlayableLevel, unplayable_alert};
use crate::game::nav::Screen;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest};
use crate::game::solver_jobs::{LowerBoundProved, search_with_progress, track_lower_bound};
use crate::puzzle::Level;
use crate::solver::{CostToGo, SharedCosts};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(apply_cost_table).add_observer(track_lower_bound::<LevelCostTable>);
}

/// A filter for an entity that has neither `T` nor a job that will produce `T`.
pub(crate) type Needs<T> = (Without<T>, Without<Job<T>>);

/// A request to build the cost table of a level. It is made once, when the level is opened.
#[derive(Serialize, Deserialize)]
pub(super) struct BuildCostTable(pub PlayableLevel);

impl JobRequest<LowerBoundProved<LevelCostTable>> for BuildCostTable {
    type Output = LevelCostTable;

    fn run(self, context: &JobContext<LowerBoundProved<LevelCostTable>>) -> LevelCostTable {
        let costs = CostToGo::table_if_quick(&self.0.level, &context.cancel);
        search_with_progress(&costs, self.0.level.start(), context);
        LevelCostTable {
            load_error: self.0.no_route_error(&costs, &context.cancel),
            costs: SharedCosts::new(costs),
        }
    }
}

/// A request to replace a cost table that has to search with one that knows every position.
#[derive(Serialize, Deserialize)]
struct BuildFullTable(Level);

impl JobRequest for BuildFullTable {
    type Output = LevelCostTable;

    fn run(self, context: &JobContext) -> LevelCostTable {
        LevelCostTable {
            load_error: None,
            costs: SharedCosts::new(CostToGo::cancellable(&self.0, &context.cancel)),
        }
    }
}

/// Announces par when the table is ready. If a level that was loaded from a file has no route, shows the
/// error and leaves the level.
fn apply_cost_table(_: On<Add, LevelCostTable>, round: Single<Round>, mut commands: Commands) {
    let Some(table) = round.table else { return };
    if table.can_get_table() {
        let job = Job::new(JobPriority::Foreground, BuildFullTable(round.level().clone()));
        commands.entity(round.entity).insert(job);
    }
    if let Some(par) = table.par().exact() {
        commands.entity(round.entity).insert(Par(par));
        commands.trigger(ParFound(round.fingerprint.0.clone(), par));
    } else if let Some(error) = &table.load_error {
        commands.trigger(unplayable_alert(error));
        commands.set_state(Screen::parent_of_level(round.source));
    }
}
