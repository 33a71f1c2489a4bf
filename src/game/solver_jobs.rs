//! The solver's background jobs that more than one feature uses. Each result is followed by its request.

use std::sync::Arc;

use bevy::prelude::*;

use crate::game::platform::{JobContext, JobRequest};
use crate::puzzle::{Cost, Level, Position};
use crate::solver::{self, CostToGo, Idea};

/// The par of a level, or `None` if it has no route. It is much quicker to find than a whole [`CostToGo`].
#[derive(Component, PartialEq)]
pub(crate) struct QuickPar(pub Option<Cost>);

/// A request to find only the par of this level.
pub(crate) struct FindQuickPar(pub Level);

impl JobRequest for FindQuickPar {
    type Output = QuickPar;

    fn run(self, context: &JobContext) -> QuickPar {
        QuickPar(solver::par(&self.0, &context.cancel))
    }
}

/// The ideas (tactics that every best route uses), with the most important one first. It may be empty.
#[derive(Component, Deref)]
pub(crate) struct FoundIdeas(Vec<Idea>);

/// A request to find the ideas that every best route from this position uses.
pub(crate) struct FindIdeas(pub Arc<CostToGo>, pub Position);

impl JobRequest for FindIdeas {
    type Output = FoundIdeas;

    fn run(self, context: &JobContext) -> FoundIdeas {
        FoundIdeas(solver::find_ideas(&self.0, self.1, &context.cancel))
    }
}
