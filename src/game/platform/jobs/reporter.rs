//! Sends a job's progress and output to Bevy's world.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicU8, Ordering};

use bevy::prelude::*;

use super::requests::{JobContext, JobRequest, PartialOutput, Report};
use crate::game::platform::wake::WorldSender;
use crate::solver::CancelToken;

/// Passes on what one job reports, until that job is cancelled.
#[derive(Clone)]
pub(in crate::game::platform) struct JobReporter {
    pub cancel: CancelToken,
    pub percent_done: Arc<AtomicU8>,
    pub sender: WorldSender,
}

impl JobReporter {
    /// Makes `change` in the next frame, unless the job has been cancelled by then.
    pub fn deliver(&self, change: impl FnOnce(&mut World) + Send + 'static) {
        let cancel = self.cancel.clone();
        self.sender.send(move |world| {
            if !cancel.is_cancelled() {
                change(world);
            }
        });
    }

    pub(super) fn report(&self, report: Report<impl PartialOutput>) {
        match report {
            Report::PercentDone(percent) => {
                self.percent_done.store(percent, Ordering::Relaxed);
                self.sender.waker.wake();
            }
            Report::Partial(event) => self.deliver(move |world| world.trigger(event)),
        }
    }

    /// Runs `request` on this thread. Returns `None` if it panics.
    pub(super) fn run<P: PartialOutput, R: JobRequest<P>>(&self, request: R) -> Option<R::Output> {
        catch_panic(|| request.run(&JobContext::new(self.cancel.clone(), &|report| self.report(report))))
    }
}

/// Runs `work`, and returns `None` if it panics. The thread can then go on to its next job.
pub(super) fn catch_panic<T>(work: impl FnOnce() -> T) -> Option<T> {
    catch_unwind(AssertUnwindSafe(work)).ok()
}
