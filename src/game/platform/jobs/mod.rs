//! Background jobs: work that no frame waits for.
//!
//! A request is plain data that says what to do, and its output is plain data too. A [`JobRequest`] only
//! calculates, and a [`FileRequest`] uses files. There are two ways to run a request:
//!
//! - Put a [`Job`] on the entity that wants the output. When the work ends, the output takes the job's place
//!   on that entity. Removing or replacing the job, or despawning the entity, cancels it. So an output that
//!   is out of date never arrives.
//! - Queue a [`file_task`] for a short file operation that the user asked for. It cannot be cancelled, input
//!   waits until it ends, and its output is triggered as an event.
//!
//! On a desktop the work runs on `threads`, and in a browser in `workers`.

#[cfg_attr(not(target_family = "wasm"), allow(dead_code, reason = "only tests use it on a desktop"))]
mod messages;
mod reporter;
mod requests;
#[cfg(test)]
mod tests;
#[cfg(not(target_family = "wasm"))]
mod threads;
#[cfg(target_family = "wasm")]
pub(super) mod workers;

use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::world::DeferredWorld;
use bevy::prelude::*;

use super::storage::Storage;
use super::wake::{Waker, WorldSender};
use crate::puzzle::Level;
use crate::solver::CancelToken;
use reporter::{JobReporter, catch_panic};
use requests::PartialOutput;
pub use requests::{FileContext, FileRequest, JobContext, JobRequest, PlainData};
use runner::JobRunner;
#[cfg(not(target_family = "wasm"))]
use threads as runner;
#[cfg(target_family = "wasm")]
use workers as runner;

/// The most positions that a search may have to run on the main thread. Such a search takes only a small part
/// of a frame.
const MAX_IMMEDIATE_POSITIONS: usize = 1 << 14;

/// Work of any kind that a [`JobRunner`] runs.
type Work = Box<dyn FnOnce() + Send>;
/// Starts the work of a [`Job`] that is on this entity.
type StartWork = Box<dyn FnOnce(&mut DeferredWorld, Entity, JobReporter) + Send + Sync>;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(runner::plugin).init_resource::<UnfinishedFileTasks>();
}

/// How urgent a [`Job`] is. Each priority has its own threads or workers, so no calculation waits behind one
/// of another priority.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobPriority {
    /// Work so small that it runs at once on the main thread. Its output is there in the same frame.
    Immediate,
    /// Work that the player is waiting for.
    Foreground,
    /// Reading files, of which there may be many.
    Files,
    /// Long work that nobody waits for. One such job runs at a time.
    Background,
}

impl JobPriority {
    /// Returns the priority for a search of `level` that the player is waiting for.
    pub fn for_search(level: &Level) -> Self {
        Self::for_position_count(level.position_count())
    }

    /// Returns the priority for work that the player is waiting for, and that takes as long as a search of
    /// this many positions.
    pub fn for_position_count(positions: usize) -> Self {
        if positions > MAX_IMMEDIATE_POSITIONS { Self::Foreground } else { Self::Immediate }
    }
}

/// A running job whose output is the component `T`. It starts when it is put on an entity.
///
/// If the work panics, the job stays on its entity without an output, so that nothing starts it again.
/// In a browser that holds only for a worker: a panic on the page stops the game.
#[derive(Component)]
#[component(on_insert = start_job::<T>)]
pub struct Job<T: Component> {
    /// It is `None` once the job has started.
    start: Option<StartWork>,
    cancel: CancelToken,
    percent_done: Arc<AtomicU8>,
    has_panicked: bool,
    output_type: std::marker::PhantomData<T>,
}

/// Triggered when a job has panicked and will give no output.
#[derive(Event)]
pub struct JobPanicked;

impl<T: Component> Job<T> {
    /// Creates a job that calculates.
    pub fn new<P: PartialOutput>(priority: JobPriority, request: impl JobRequest<P, Output = T>) -> Self {
        Self::from_start(move |world, entity, reporter| {
            if priority != JobPriority::Immediate {
                let finish = output_sender(entity, reporter.clone());
                return world.resource::<JobRunner>().calculate(priority, request, reporter, finish);
            }
            let output = reporter.run(request);
            world.commands().queue(move |world: &mut World| {
                if !reporter.cancel.is_cancelled() {
                    finish_job(world, entity, output);
                }
            });
        })
    }

    /// Creates a job that uses files. It never runs during a frame, whatever its priority.
    pub fn with_files(priority: JobPriority, request: impl FileRequest<Output = T>) -> Self {
        Self::from_start(move |world, entity, reporter| {
            let task = task_for(request, world, reporter.clone(), output_sender(entity, reporter));
            world.resource::<JobRunner>().run_at_priority(priority, task);
        })
    }

    /// Creates a job in two steps: `read` uses files, and returns the request for a calculation.
    pub fn after_reading(
        priority: JobPriority,
        read: impl FileRequest<Output: JobRequest<Output = T>>,
    ) -> Self {
        Self::from_start(move |world, entity, reporter| {
            let (runner, second_reporter) = (world.resource::<JobRunner>().clone(), reporter.clone());
            let finish = output_sender(entity, reporter.clone());
            let task = task_for(read, world, reporter, move |request| match request {
                Some(request) => runner.calculate(priority, request, second_reporter, finish),
                None => finish(None),
            });
            world.resource::<JobRunner>().run_at_priority(priority, task);
        })
    }

    fn from_start(
        start: impl FnOnce(&mut DeferredWorld, Entity, JobReporter) + Send + Sync + 'static,
    ) -> Self {
        let start: Option<StartWork> = Some(Box::new(start));
        Self {
            start,
            cancel: default(),
            percent_done: default(),
            has_panicked: false,
            output_type: default(),
        }
    }

    /// Returns whether the work has ended without an output.
    pub fn has_panicked(&self) -> bool {
        self.has_panicked
    }

    /// Returns how much of the work is done, from 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from(self.percent_done.load(Ordering::Relaxed)) / 100.0
    }
}

impl<T: Component> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// Starts the job that has just been put on `entity`.
fn start_job<T: Component>(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let sender = world.resource::<WorldSender>().clone();
    let Some(mut job) = world.get_mut::<Job<T>>(entity) else { return };
    let Some(start) = job.start.take() else { return };
    let reporter = JobReporter { cancel: job.cancel.clone(), percent_done: job.percent_done.clone(), sender };
    start(&mut world, entity, reporter);
}

/// Returns the task that runs `request`, and then calls `finish` with its output, or with `None` if it
/// panics. The task does nothing if its job has been cancelled.
fn task_for<R: FileRequest>(
    request: R,
    world: &World,
    reporter: JobReporter,
    finish: impl FnOnce(Option<R::Output>) + Send + 'static,
) -> Work {
    let context = FileContext::new(reporter, world.resource::<Storage>().store.clone());
    Box::new(move || {
        if !context.cancel.is_cancelled() {
            finish(catch_panic(|| request.run(&context)));
        }
    })
}

/// Returns the function with which another thread finishes the job on `entity`.
fn output_sender<T: Component>(entity: Entity, reporter: JobReporter) -> impl FnOnce(Option<T>) + Send {
    move |output| reporter.deliver(move |world| finish_job(world, entity, output))
}

/// Replaces the job on `entity` with its output. `output` is `None` if the work panicked.
///
/// The job must not have been cancelled. That guarantees that it is still on its entity.
fn finish_job<T: Component>(world: &mut World, entity: Entity, output: Option<T>) {
    if let Some(output) = output {
        world.entity_mut(entity).remove::<Job<T>>().insert(output);
    } else if let Some(mut job) = world.get_mut::<Job<T>>(entity) {
        job.has_panicked = true;
        world.trigger(JobPanicked);
    }
}

/// How many file tasks have been queued and have not delivered their output yet.
#[derive(Resource, Default)]
pub struct UnfinishedFileTasks(usize);

/// Returns a command that runs `request` in the background, and then triggers its output as an event.
///
/// File tasks run one at a time, in the order in which they were queued. Input waits until they have all
/// ended, so the user cannot change anything between a request and its output.
pub fn file_task<R>(request: R) -> impl FnOnce(&mut World) + Send
where
    R: FileRequest<Output: for<'a> Event<Trigger<'a>: Default>>,
{
    move |world| {
        world.resource_mut::<UnfinishedFileTasks>().0 += 1;
        let sender = world.resource::<WorldSender>().clone();
        let reporter = JobReporter { cancel: default(), percent_done: default(), sender: sender.clone() };
        let finish = move |output| sender.send(move |world| finish_file_task(world, output));
        world.resource::<JobRunner>().run_in_order(task_for(request, world, reporter, finish));
    }
}

fn finish_file_task(world: &mut World, output: Option<impl for<'a> Event<Trigger<'a>: Default>>) {
    world.resource_mut::<UnfinishedFileTasks>().0 -= 1;
    match output {
        Some(event) => world.trigger(event),
        None => world.trigger(JobPanicked),
    }
    // The input that has waited is acted on in the next frame, so there must be one.
    world.resource::<Waker>().wake();
}

/// A run condition that is false from when a [`file_task`] is queued until its output has been triggered.
pub fn no_file_task_is_running(unfinished: Res<UnfinishedFileTasks>) -> bool {
    unfinished.0 == 0
}
