//! Works out in the background which ideas the player found, for each result in the history.
//!
//! The search belongs to no screen, so the player need not wait for it. If the game ends first, it runs again
//! at the next start.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, Phase, Storage};
use crate::puzzle::Fingerprint;
use crate::solver::{CancelToken, CostToGo, Idea, find_ideas};
use crate::store::{IdeaResult, Outcome, ProgressChange, PuzzleResult};

pub(super) fn plugin(app: &mut App) {
    let start_search = start_search.run_if(resource_changed::<Storage>);
    app.add_systems(Update, start_search.in_set(Phase::Solve)).add_observer(store_ideas);
}

/// A request to compare this result with the ideas of its level.
#[derive(Serialize, Deserialize)]
struct CompareWithIdeas(PuzzleResult);

/// The output of [`CompareWithIdeas`].
#[derive(Component, Serialize, Deserialize)]
struct IdeasOfResult {
    level: Fingerprint,
    ideas: Vec<IdeaResult>,
}

impl JobRequest for CompareWithIdeas {
    type Output = IdeasOfResult;

    fn run(self, context: &JobContext) -> IdeasOfResult {
        let ideas = compare_with_ideas(&self.0, &context.cancel).unwrap_or_default();
        IdeasOfResult { level: self.0.level, ideas }
    }
}

/// Returns the ideas of the level of `result`, each with whether the player found it. An idea is found if the
/// winning route follows it, unless hints led the player to par.
fn compare_with_ideas(result: &PuzzleResult, cancel: &CancelToken) -> Option<Vec<IdeaResult>> {
    let level = result.read_level()?;
    let ideas = find_ideas(&CostToGo::table_if_quick(&level, cancel), level.start(), cancel)?;
    let route = result.winning_route(&level).filter(|_| result.outcome != Outcome::ParWithHelp);
    let is_found = |idea: &Idea| route.as_ref().is_some_and(|route| idea.is_followed_by(&level, route));
    Some(ideas.iter().map(|idea| IdeaResult { topic: idea.topic, is_found: is_found(idea) }).collect())
}

/// Starts the search for the first result that lacks its ideas, unless a search is running.
fn start_search(running: Query<(), With<Job<IdeasOfResult>>>, storage: Res<Storage>, mut commands: Commands) {
    let waiting = storage.progress().history.results().iter().find(|result| result.ideas.is_none());
    if let Some(result) = waiting.filter(|_| running.is_empty()) {
        let job = Job::new(JobPriority::Background, CompareWithIdeas(result.clone()));
        commands.spawn((Name::new("Ideas of a result"), job));
    }
}

fn store_ideas(
    _: On<Add, IdeasOfResult>,
    found: Single<(Entity, &IdeasOfResult)>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (entity, IdeasOfResult { level, ideas }) = *found;
    storage.record(ProgressChange::Ideas(level.clone(), ideas.clone()));
    commands.entity(entity).despawn();
}
