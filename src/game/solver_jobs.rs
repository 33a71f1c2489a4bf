//! The solver's background jobs that more than one feature uses. Each output is defined just before its
//! request.

use std::marker::PhantomData;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::platform::{Job, JobContext, JobRequest};
use crate::puzzle::{Cost, Level, Position};
use crate::solver::{self, CostToGo, Distance, Effort, Idea, SearchObserver, SharedCosts};

/// What a quick search has found out about par. On a large level that is often only a lower bound.
#[derive(Component, PartialEq, Serialize, Deserialize)]
pub(crate) struct QuickPar(pub Distance);

/// A request to find only the par of this level. That is much quicker than building a table of costs.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindQuickPar(pub Level);

impl JobRequest for FindQuickPar {
    type Output = QuickPar;

    fn run(self, context: &JobContext) -> QuickPar {
        QuickPar(solver::par(&self.0, Effort::Tiny, &context.cancel))
    }
}

/// The ideas (tactics that every best route uses), with the most important one first. It may be empty.
#[derive(Component, Deref, Serialize, Deserialize)]
pub(crate) struct FoundIdeas {
    #[deref]
    ideas: Vec<Idea>,
    /// Whether the list is empty because the best routes were too hard to find.
    pub has_given_up: bool,
}

/// A request to find the ideas that every best route from this position uses.
#[derive(Serialize, Deserialize)]
pub(crate) struct FindIdeas(pub SharedCosts, pub Position);

impl JobRequest for FindIdeas {
    type Output = FoundIdeas;

    fn run(self, context: &JobContext) -> FoundIdeas {
        let ideas = solver::find_ideas(&self.0, self.1, &context.cancel);
        FoundIdeas { has_given_up: ideas.is_none(), ideas: ideas.unwrap_or_default() }
    }

    fn shared_costs(&self) -> Option<&SharedCosts> {
        Some(&self.0)
    }
}

/// The progress of the `Job<T>` on the same entity: the cost that it has proved a win to need at least.
///
/// It appears only if the job calls [`search_with_progress`], and [`track_lower_bound`] is registered as
/// a Bevy observer.
#[derive(Component)]
pub(crate) struct LowerBoundSoFar<T: Component>(pub Cost, PhantomData<T>);

/// A new [`LowerBoundSoFar`], on its way from the job to the entity.
#[derive(Event, Serialize, Deserialize)]
pub(crate) struct LowerBoundProved<T: Component>(Cost, PhantomData<T>);

/// Puts each new [`LowerBoundSoFar`] on the entity that has the `Job<T>`.
pub(crate) fn track_lower_bound<T: Component>(
    proved: On<LowerBoundProved<T>>,
    job: Single<Entity, With<Job<T>>>,
    mut commands: Commands,
) {
    commands.entity(*job).insert(LowerBoundSoFar::<T>(proved.0, PhantomData));
}

/// Searches for the distance from `from` to a win, and reports the progress. `T` is the output of the job
/// that `context` belongs to.
pub(crate) fn search_with_progress<T: Component>(
    costs: &CostToGo,
    from: Position,
    context: &JobContext<LowerBoundProved<T>>,
) -> Distance {
    costs.search_observed(from, Effort::Full.into(), &mut ProgressReporter(context))
}

/// Sends each lower bound that a search proves to the main thread.
struct ProgressReporter<'a, T: Component>(&'a JobContext<'a, LowerBoundProved<T>>);

impl<T: Component> SearchObserver for ProgressReporter<'_, T> {
    fn proved_at_least(&mut self, cost: Cost) {
        self.0.send_partial_output(LowerBoundProved::<T>(cost, PhantomData));
    }

    fn wants_to_stop(&self) -> bool {
        self.0.cancel.is_cancelled()
    }
}
