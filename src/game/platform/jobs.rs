//! Work that must not stall a frame.
//!
//! Put a [`Job`] on the entity that wants its result. When the work ends, the result takes the job's
//! place there. Removing or replacing the job, or despawning the entity, cancels it, so no work
//! outlives its owner and no stale answer is ever seen.
//!
//! If the work panics, the job stays on its entity without a result, so that nothing starts it again.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU8, Ordering};
use std::sync::mpsc::{Receiver, Sender, channel};
use std::sync::{Arc, Mutex};

use bevy::ecs::lifecycle::HookContext;
use bevy::ecs::world::DeferredWorld;
use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, IoTaskPool};

use super::schedule::Phase;
use super::wake::Waker;
use crate::puzzle::Level;
use crate::solver::CancelToken;

/// Searching this many positions takes a small part of a frame.
const MAX_IMMEDIATE_POSITIONS: usize = 1 << 14;

type JobFunction<T> = Box<dyn FnOnce(&CancelToken, &ProgressReporter) -> T + Send>;
type Task = Box<dyn FnOnce() + Send>;
type ResultDelivery = Box<dyn FnOnce(&mut World) + Send>;

pub(super) fn plugin(app: &mut App) {
    let (spare_lane, spare_tasks) = channel::<Task>();
    std::thread::spawn(move || {
        for task in spare_tasks {
            task();
        }
    });
    let (outbox, inbox) = channel();
    app.insert_resource(JobQueues {
        background_queue: spare_lane,
        result_sender: outbox,
        result_receiver: Mutex::new(inbox),
        running: default(),
    })
    .add_systems(PreUpdate, deliver_results.in_set(Phase::Collect));
}

/// Each has threads of its own, so none waits behind another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JobPriority {
    /// So small that it runs at once, and its result is in this frame.
    Immediate,
    /// The player is waiting for it.
    Foreground,
    /// Reading from the disk, of which there may be much.
    Files,
    /// Long work that nobody waits for. One runs at a time.
    Background,
}

impl JobPriority {
    /// For a search of `level` that the player is waiting for.
    pub fn for_search(level: &Level) -> Self {
        Self::for_position_count(level.position_count())
    }

    /// For work that the player is waiting for, and that is like searching so many positions.
    pub fn for_position_count(positions: usize) -> Self {
        if positions > MAX_IMMEDIATE_POSITIONS { Self::Foreground } else { Self::Immediate }
    }
}

#[derive(Component)]
#[component(on_insert = start_job::<T>)]
pub struct Job<T: Component> {
    priority: JobPriority,
    /// `None` once it has started.
    work: Mutex<Option<JobFunction<T>>>,
    cancel: CancelToken,
    percent: Arc<AtomicU8>,
    has_panicked: bool,
}

/// A job has panicked, and will give no result.
#[derive(Event)]
pub struct JobPanicked;

impl<T: Component> Job<T> {
    pub fn new(urgency: JobPriority, work: impl FnOnce(&CancelToken) -> T + Send + 'static) -> Self {
        Self::with_progress(urgency, |cancel, _| work(cancel))
    }

    /// For work that tells how it is getting on.
    pub fn with_progress(
        urgency: JobPriority,
        work: impl FnOnce(&CancelToken, &ProgressReporter) -> T + Send + 'static,
    ) -> Self {
        let work: Mutex<Option<JobFunction<T>>> = Mutex::new(Some(Box::new(work)));
        Self { priority: urgency, work, cancel: default(), percent: default(), has_panicked: false }
    }

    /// Whether the work has ended without a result.
    pub fn has_panicked(&self) -> bool {
        self.has_panicked
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        f32::from(self.percent.load(Ordering::Relaxed)) / 100.0
    }
}

impl<T: Component> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

/// How running work gets its news on the screen.
pub struct ProgressReporter {
    percent: Arc<AtomicU8>,
    waker: Waker,
}

impl ProgressReporter {
    /// Costs a frame only if a bar would show the difference.
    pub fn set(&self, fraction: f32) {
        let percent = (fraction * 100.0) as u8;
        if self.percent.swap(percent, Ordering::Relaxed) != percent {
            self.redraw();
        }
    }

    pub fn redraw(&self) {
        self.waker.wake();
    }
}

#[derive(Resource)]
pub struct JobQueues {
    background_queue: Sender<Task>,
    result_sender: Sender<ResultDelivery>,
    result_receiver: Mutex<Receiver<ResultDelivery>>,
    /// Each task holds a clone until it ends.
    running: Arc<()>,
}

impl JobQueues {
    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.running) > 1
    }
}

fn start_job<T: Component>(mut world: DeferredWorld, HookContext { entity, .. }: HookContext) {
    let Some(job) = world.get::<Job<T>>(entity) else { return };
    let Some(work) = job.work.lock().ok().and_then(|mut work| work.take()) else { return };
    let (urgency, cancel) = (job.priority, job.cancel.clone());
    let meter = ProgressReporter { percent: job.percent.clone(), waker: world.resource::<Waker>().clone() };
    let lanes = world.resource::<JobQueues>();
    let (outbox, running) = (lanes.result_sender.clone(), lanes.running.clone());
    if urgency == JobPriority::Immediate {
        let result = run_catching_panic(work, &cancel, &meter);
        return world.commands().queue(result_delivery(entity, result, cancel));
    }
    let task = move || {
        if !cancel.is_cancelled() {
            let result = run_catching_panic(work, &cancel, &meter);
            _ = outbox.send(result_delivery(entity, result, cancel));
            meter.redraw();
        }
        drop(running);
    };
    match urgency {
        JobPriority::Immediate | JobPriority::Foreground => {
            AsyncComputeTaskPool::get().spawn(async { task() }).detach()
        }
        JobPriority::Files => IoTaskPool::get().spawn(async { task() }).detach(),
        JobPriority::Background => _ = lanes.background_queue.send(Box::new(task)),
    }
}

/// Returns `None` if the work panics. The thread goes on to its next job.
fn run_catching_panic<T>(work: JobFunction<T>, cancel: &CancelToken, meter: &ProgressReporter) -> Option<T> {
    catch_unwind(AssertUnwindSafe(|| work(cancel, meter))).ok()
}

fn result_delivery<T: Component>(entity: Entity, result: Option<T>, cancel: CancelToken) -> ResultDelivery {
    Box::new(move |world| {
        // A job that has not been dropped is still on its entity.
        if cancel.is_cancelled() {
            return;
        }
        if let Some(result) = result {
            world.entity_mut(entity).remove::<Job<T>>().insert(result);
        } else if let Some(mut job) = world.get_mut::<Job<T>>(entity) {
            job.has_panicked = true;
            world.trigger(JobPanicked);
        }
    })
}

fn deliver_results(lanes: Res<JobQueues>, mut commands: Commands) {
    for delivery in lanes.result_receiver.lock().iter().flat_map(|inbox| inbox.try_iter()) {
        commands.queue(delivery);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[derive(Component, Debug, PartialEq)]
    struct Outcome(&'static str);

    fn app() -> App {
        let mut app = App::new();
        app.add_plugins((TaskPoolPlugin::default(), crate::game::platform::wake::plugin, plugin));
        app.add_message::<bevy::window::RequestRedraw>();
        app
    }

    /// It runs until it is cancelled. The receiver hears when it has begun.
    fn endless(urgency: JobPriority) -> (Job<Outcome>, Receiver<()>) {
        let (begun, has_begun) = channel();
        let job = Job::new(urgency, move |cancel| {
            _ = begun.send(());
            while !cancel.is_cancelled() {
                std::thread::sleep(Duration::from_millis(1));
            }
            Outcome("stale")
        });
        (job, has_begun)
    }

    fn finish_jobs(app: &mut App) {
        while app.world().resource::<JobQueues>().is_busy() {
            std::thread::yield_now();
        }
        app.update();
    }

    #[test]
    fn a_job_ends_with_its_entity_and_one_that_is_replaced_delivers_nothing() {
        let mut app = app();
        let [despawned, replaced] = [JobPriority::Foreground, JobPriority::Background].map(|urgency| {
            let (job, has_begun) = endless(urgency);
            let entity = app.world_mut().spawn(job).id();
            has_begun.recv().unwrap();
            entity
        });
        app.world_mut().despawn(despawned);
        app.world_mut().entity_mut(replaced).insert(Job::new(JobPriority::Immediate, |_| Outcome("fresh")));
        finish_jobs(&mut app);
        assert_eq!(app.world().get::<Outcome>(replaced), Some(&Outcome("fresh")));
        assert!(app.world().get::<Job<Outcome>>(replaced).is_none());
    }

    #[test]
    fn later_jobs_still_run_after_one_has_panicked() {
        for urgency in
            [JobPriority::Immediate, JobPriority::Foreground, JobPriority::Files, JobPriority::Background]
        {
            let mut app = app();
            let faulty = app.world_mut().spawn(Job::<Outcome>::new(urgency, |_| panic!("a bug"))).id();
            let later = app.world_mut().spawn(Job::new(urgency, |_| Outcome("later"))).id();
            finish_jobs(&mut app);
            assert_eq!(app.world().get::<Outcome>(later), Some(&Outcome("later")), "{urgency:?}");
            assert!(app.world().get::<Job<Outcome>>(faulty).unwrap().has_panicked());
        }
    }

    #[test]
    fn what_is_awaited_passes_any_amount_of_spare_work() {
        let mut app = app();
        let spare: Vec<Entity> =
            (0..20).map(|_| app.world_mut().spawn(endless(JobPriority::Background).0).id()).collect();
        let awaited = app.world_mut().spawn(Job::new(JobPriority::Foreground, |_| Outcome("first"))).id();
        while app.world().get::<Outcome>(awaited).is_none() {
            app.update();
        }
        assert!(spare.iter().all(|&entity| app.world().get::<Job<Outcome>>(entity).is_some()));
    }
}
