//! Work that must not stall a frame, and waking the sleeping app when it is done.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;

use super::wake::Waker;
use crate::puzzle::Level;
use crate::solver::Cancel;

/// Searching this many positions takes a small part of a frame.
const QUICK_POSITIONS: usize = 1 << 14;

pub(super) fn plugin(app: &mut App) {
    let waker = app.world().resource::<Waker>().clone();
    app.insert_resource(Workers { wake: Arc::new(move || waker.wake()), running: Arc::new(()) });
}

#[derive(Resource, Clone)]
pub struct Workers {
    wake: Arc<dyn Fn() + Send + Sync>,
    /// Each running job holds a clone.
    running: Arc<()>,
}

/// A result that is on its way. Dropping it cancels the search, so a stale one is never seen.
pub struct Pending<T> {
    result: Arc<OnceLock<T>>,
    progress: Fraction,
    cancel: Cancel,
}

/// How far along a job is, from 0 to 1.
#[derive(Clone, Default)]
pub struct Fraction(Arc<AtomicU32>);

impl Fraction {
    pub fn set(&self, fraction: f32) {
        self.0.store(fraction.to_bits(), Ordering::Relaxed);
    }
}

impl<T> Pending<T> {
    fn pending() -> Self {
        Self { result: Arc::default(), progress: Fraction::default(), cancel: Cancel::default() }
    }

    pub fn get(&self) -> Option<&T> {
        self.result.get()
    }

    pub fn progress(&self) -> f32 {
        f32::from_bits(self.progress.0.load(Ordering::Relaxed))
    }
}

impl<T> Drop for Pending<T> {
    fn drop(&mut self) {
        self.cancel.cancel();
    }
}

impl Workers {
    pub fn spawn<T: Send + Sync + 'static>(
        &self,
        work: impl FnOnce(&Cancel, &Fraction) -> T + Send + 'static,
    ) -> Pending<T> {
        let job = Pending::pending();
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
    ) -> Pending<T> {
        if level.position_count() > QUICK_POSITIONS {
            let level = level.clone();
            return self.spawn(move |cancel, _| work(&level, cancel));
        }
        let job = Pending::pending();
        job.result.get_or_init(|| work(level, &job.cancel));
        job
    }

    /// Makes the app run a frame. It can be called from any thread.
    pub fn waker(&self) -> Arc<dyn Fn() + Send + Sync> {
        self.wake.clone()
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
