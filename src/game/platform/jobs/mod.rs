//! Background jobs: work that runs on another thread, so that no frame waits for it.
//!
//! A [`JobRequest`] is plain data that says what to do, and its output is plain data too. There are two ways
//! to run one:
//!
//! - Put a [`Job`] on the entity that wants the output. When the work ends, the output takes the job's place
//!   on that entity. Removing or replacing the job, or despawning the entity, cancels it. So an output that
//!   is out of date never arrives.
//! - Queue a [`file_task`] for a short file operation that the user asked for. It cannot be cancelled, input
//!   waits until it ends, and its output is triggered as an event.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::{Sender, channel};
use std::sync::{Arc, Mutex, PoisonError};

use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::world::DeferredWorld;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, IoTaskPool};

use super::schedule::Phase;
use super::storage::Storage;
use super::wake::Waker;
use crate::puzzle::Level;
use crate::solver::CancelToken;
use crate::store::Store;

/// The most positions that a search may have to run on the main thread. Such a search takes only a small part
/// of a frame.
const MAX_IMMEDIATE_POSITIONS: usize = 1 << 14;

/// A [`JobRequest`] of any type whose output is a `T`.
type BoxedRequest<T> = Box<dyn FnOnce(&JobContext) -> T + Send + Sync>;
/// What a thread runs.
type Task = Box<dyn FnOnce() + Send>;
/// A change to the world that a thread sends to the main thread. It is applied in [`Phase::Collect`].
type Delivery = Box<dyn FnOnce(&mut World) + Send>;

pub(super) fn plugin(app: &mut App) {
    let queues = JobQueues {
        background_queue: spawn_queue_thread(),
        file_task_queue: spawn_queue_thread(),
        deliveries: default(),
        unfinished_file_tasks: 0,
    };
    app.insert_resource(queues).add_systems(PreUpdate, apply_deliveries.in_set(Phase::Collect));
}

/// A description of some background work.
///
/// Outside the `platform` module, a request and its output hold only data: no closures, channels or entities.
/// All else that the work needs comes from the [`JobContext`].
pub trait JobRequest: Send + Sync + 'static {
    /// What the work gives back.
    type Output: Send + 'static;

    /// Does the work.
    fn run(self, context: &JobContext) -> Self::Output;
}

/// What a running job can use besides its request.
pub struct JobContext {
    /// Says when the output is no longer wanted. Long work should check it often.
    pub cancel: CancelToken,
    percent_done: Arc<AtomicU8>,
    deliveries: Arc<Mutex<Vec<Delivery>>>,
    pub(super) waker: Waker,
    /// The store, or `None` if the job runs during a frame.
    store: Option<Store>,
}

impl JobContext {
    fn new(world: &World, cancel: CancelToken, percent_done: Arc<AtomicU8>) -> Self {
        let deliveries = world.resource::<JobQueues>().deliveries.clone();
        let store = world.get_resource::<Storage>().map(|storage| storage.store.clone());
        Self { cancel, percent_done, deliveries, waker: world.resource::<Waker>().clone(), store }
    }

    /// Returns the store, which reads and writes the user's files. Code outside `platform` can reach files
    /// only in this way, so that no frame waits for the disk.
    ///
    /// # Panics
    ///
    /// Panics in a job of [`JobPriority::Immediate`], because that runs during a frame.
    pub fn store(&self) -> &Store {
        self.store.as_ref().expect("an immediate job must not use files")
    }

    /// Reports how much of the work is done, from 0 to 1. A frame is drawn only if the percentage has
    /// changed.
    pub fn set_progress(&self, fraction: f32) {
        let percent = (fraction * 100.0) as u8;
        if self.percent_done.swap(percent, Ordering::Relaxed) != percent {
            self.waker.wake();
        }
    }

    /// Triggers `event` in the next frame, unless the job has been cancelled by then.
    ///
    /// Use it for a part of the output that can be shown before the rest is known.
    pub fn send_partial_output(&self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.deliver(move |world| world.trigger(event));
    }

    /// Hands `change` to the main thread, which applies it unless the job has been cancelled by then.
    fn deliver(&self, change: impl FnOnce(&mut World) + Send + 'static) {
        let cancel = self.cancel.clone();
        self.deliveries.lock().unwrap_or_else(PoisonError::into_inner).push(Box::new(move |world| {
            if !cancel.is_cancelled() {
                change(world);
            }
        }));
        self.waker.wake();
    }

    /// Runs `request`, and returns `None` if it panics. The thread can then go on to its next job.
    fn run_catching_panic<T>(&self, request: impl FnOnce(&Self) -> T) -> Option<T> {
        catch_unwind(AssertUnwindSafe(|| request(self))).ok()
    }
}

/// Which threads run a [`Job`]. Each priority has its own, so no job waits behind one of another priority.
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
#[derive(Component)]
#[component(on_insert = start_job::<T>)]
pub struct Job<T: Component> {
    priority: JobPriority,
    /// The request, until the job has started.
    request: Option<BoxedRequest<T>>,
    cancel: CancelToken,
    percent_done: Arc<AtomicU8>,
    has_panicked: bool,
}

/// Triggered when a job has panicked and will give no output.
#[derive(Event)]
pub struct JobPanicked;

impl<T: Component> Job<T> {
    /// Creates a job that runs `request`.
    pub fn new(priority: JobPriority, request: impl JobRequest<Output = T>) -> Self {
        let request: Option<BoxedRequest<T>> = Some(Box::new(|context| request.run(context)));
        Self { priority, request, cancel: default(), percent_done: default(), has_panicked: false }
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

/// Returns a command that runs `request` in the background, and then triggers its output as an event.
///
/// File tasks run one at a time, in the order in which they were queued. Input waits until they have all
/// ended, so the user cannot change anything between a request and its output.
pub fn file_task<R>(request: R) -> impl FnOnce(&mut World) + Send
where
    R: JobRequest<Output: for<'a> Event<Trigger<'a>: Default>>,
{
    move |world| {
        let context = JobContext::new(world, default(), default());
        let mut queues = world.resource_mut::<JobQueues>();
        queues.unfinished_file_tasks += 1;
        let task: Task = Box::new(move || {
            let output = context.run_catching_panic(|context| request.run(context));
            context.deliver(move |world| {
                world.resource_mut::<JobQueues>().unfinished_file_tasks -= 1;
                match output {
                    Some(event) => world.trigger(event),
                    None => world.trigger(JobPanicked),
                }
                // The input that has waited is acted on in the next frame, so there must be one.
                world.resource::<Waker>().wake();
            });
        });
        _ = queues.file_task_queue.send(task);
    }
}

/// A run condition that is false from when a [`file_task`] is queued until its output has been triggered.
pub fn no_file_task_is_running(queues: Res<JobQueues>) -> bool {
    queues.unfinished_file_tasks == 0
}

/// The queues that carry tasks to other threads, and their outputs back.
#[derive(Resource)]
pub struct JobQueues {
    background_queue: Sender<Task>,
    file_task_queue: Sender<Task>,
    /// What the threads have handed back, oldest first. Each [`JobContext`] has a clone of this `Arc`.
    deliveries: Arc<Mutex<Vec<Delivery>>>,
    /// How many file tasks have been queued and have not delivered their output yet.
    unfinished_file_tasks: usize,
}

#[cfg(test)]
impl JobQueues {
    /// Returns whether any thread still has work to do.
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.deliveries) > 1
    }
}

/// Starts a thread that runs the tasks that are sent to it, one after another.
fn spawn_queue_thread() -> Sender<Task> {
    let (sender, tasks) = channel::<Task>();
    std::thread::spawn(move || tasks.into_iter().for_each(|task| task()));
    sender
}

/// Starts the job that has just been put on `entity`, on the threads of its priority.
fn start_job<T: Component>(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let Some(mut job) = world.get_mut::<Job<T>>(entity) else { return };
    let Some(request) = job.request.take() else { return };
    let (priority, cancel, percent_done) = (job.priority, job.cancel.clone(), job.percent_done.clone());
    let context = JobContext::new(&world, cancel, percent_done);
    if priority == JobPriority::Immediate {
        let context = JobContext { store: None, ..context };
        let output = context.run_catching_panic(request);
        return world.commands().queue(move |world: &mut World| {
            if !context.cancel.is_cancelled() {
                finish_job(world, entity, output);
            }
        });
    }
    let task: Task = Box::new(move || {
        if !context.cancel.is_cancelled() {
            let output = context.run_catching_panic(request);
            context.deliver(move |world| finish_job(world, entity, output));
        }
    });
    match priority {
        JobPriority::Immediate | JobPriority::Foreground => {
            AsyncComputeTaskPool::get().spawn(async { task() }).detach();
        }
        JobPriority::Files => IoTaskPool::get().spawn(async { task() }).detach(),
        JobPriority::Background => _ = world.resource::<JobQueues>().background_queue.send(task),
    }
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

fn apply_deliveries(queues: Res<JobQueues>, mut commands: Commands) {
    for delivery in queues.deliveries.lock().unwrap_or_else(PoisonError::into_inner).drain(..) {
        commands.queue(delivery);
    }
}

#[cfg(test)]
mod tests;
