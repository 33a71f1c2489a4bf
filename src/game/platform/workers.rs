//! Work that must not stall a frame, and waking the sleeping app when it is done.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use bevy::window::RequestRedraw;
use bevy::winit::{EventLoopProxyWrapper, WinitUserEvent};

use crate::puzzle::Level;
use crate::solver::Cancel;

/// Searching this many positions takes a small part of a frame.
const QUICK_POSITIONS: usize = 1 << 14;

pub(super) fn plugin(app: &mut App) {
    let proxy = app.world().get_resource::<EventLoopProxyWrapper>().map(|wrapper| (**wrapper).clone());
    let was_woken = Arc::new(AtomicBool::new(false));
    let flag = was_woken.clone();
    let wake = move || {
        flag.store(true, Ordering::Relaxed);
        _ = proxy.as_ref().map(|proxy| proxy.send_event(WinitUserEvent::WakeUp));
    };
    // News can take more than the one frame of a wake-up to reach the screen.
    let linger = move |mut redraw: MessageWriter<RequestRedraw>| {
        redraw.write_batch(was_woken.swap(false, Ordering::Relaxed).then_some(RequestRedraw));
    };
    app.insert_resource(Workers { wake: Arc::new(wake), running: Arc::new(()) }).add_systems(Last, linger);
}

#[derive(Resource, Clone)]
pub struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Each running job holds a clone.
    running: Arc<()>,
}

/// A result that is on its way. Dropping it cancels the search, so a stale one is never seen.
pub struct Job<T> {
    result: Arc<OnceLock<T>>,
    progress: Progress,
    cancel: Cancel,
}

/// How far along a job is, from 0 to 1.
#[derive(Clone, Default)]
pub struct Progress(Arc<AtomicU32>);

impl Progress {
    pub fn set(&self, fraction: f32) {
        self.0.store(fraction.to_bits(), Ordering::Relaxed);
    }
}

impl<T> Job<T> {
    fn pending() -> Self {
        Self { result: Arc::default(), progress: Progress::default(), cancel: Cancel::default() }
    }

    pub fn get(&self) -> Option<&T> {
        self.result.get()
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.0.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Job<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Workers {
    pub fn spawn<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce(&Cancel, &Progress) -> T + Send + 'static,
    ) -> Job<T> {
        let job = Job::pending();
        let (result, progress, cancel) = (job.result.clone(), job.progress.clone(), job.cancel.clone());
        let (wake, running) = (self.wake.clone(), self.running.clone());
        let task = async move {
            if !cancel.is_cancelled() {
                result.get_or_init(|| work(&cancel, &progress));
                wake();
            }
            drop(running);
        };
        AsyncComputeTaskPool::get().spawn(task).detach();
        job
    }

    /// Runs a search of `level` at once if the level is small, so that its answer is in this frame.
    pub fn search<T: Send + Sync + 'static>(
        &self,
        level: &Level,
        work: impl FnOnce(&Level, &Cancel) -> T + Send + 'static,
    ) -> Job<T> {
        if level.position_count() > QUICK_POSITIONS {
            let level = level.clone();
            return self.spawn(move |cancel, _| work(&level, cancel));
        }
        let job = Job::pending();
        job.result.get_or_init(|| work(level, &job.cancel));
        job
    }

    /// Makes the app run a frame. It can be called from any thread.
    pub fn waker(&self) -> Arc<dyn Fn() + Send + Sync> {
        self.wake.clone()
    }

    pub fn wake_after(&self, delay: Duration) {
        let wake = self.waker();
        std::thread::spawn(move || {
            std::thread::sleep(delay);
            wake();
        });
    }

    #[cfg(test)]
    pub fn for_tests() -> Self {
        AsyncComputeTaskPool::get_or_init(|| bevy::tasks::TaskPoolBuilder::new().num_threads(4).build());
        Self { wake: Arc::new(|| {}), running: Arc::new(()) }
    }

    #[cfg(test)]
    pub fn is_busy(&self) -> bool {
        Arc::strong_count(&self.running) > 1
    }
}
