//! Runs jobs on threads, as the desktop game does.

use std::sync::mpsc::{Sender, channel};

use bevy::prelude::*;
use bevy::tasks::{AsyncComputeTaskPool, IoTaskPool};

use super::reporter::JobReporter;
use super::requests::{JobRequest, PartialOutput};
use super::{JobPriority, Work};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(JobRunner { background: spawn_queue_thread(), file_tasks: spawn_queue_thread() });
}

/// Hands work to the threads of its priority.
#[derive(Resource, Clone)]
pub(super) struct JobRunner {
    background: Sender<Work>,
    file_tasks: Sender<Work>,
}

impl JobRunner {
    /// Runs `request`, and calls `finish` with its output, or with `None` if it panics.
    pub fn calculate<P: PartialOutput, R: JobRequest<P>>(
        &self,
        priority: JobPriority,
        request: R,
        reporter: JobReporter,
        finish: impl FnOnce(Option<R::Output>) + Send + 'static,
    ) {
        let task = move || {
            if !reporter.cancel.is_cancelled() {
                #[cfg(not(test))]
                finish(reporter.run(request));
                #[cfg(test)]
                finish(run_as_in_a_browser(request, &reporter));
            }
        };
        self.run_at_priority(priority, Box::new(task));
    }

    /// Runs `task` on the threads of its priority.
    pub fn run_at_priority(&self, priority: JobPriority, task: Work) {
        match priority {
            JobPriority::Immediate | JobPriority::Foreground => {
                AsyncComputeTaskPool::get().spawn(async { task() }).detach();
            }
            JobPriority::Files => IoTaskPool::get().spawn(async { task() }).detach(),
            JobPriority::Background => _ = self.background.send(task),
        }
    }

    /// Runs `task` after all the earlier tasks that were passed to this method.
    pub fn run_in_order(&self, task: Work) {
        _ = self.file_tasks.send(task);
    }
}

/// Starts a thread that runs the tasks that are sent to it, one after another.
fn spawn_queue_thread() -> Sender<Work> {
    let (sender, tasks) = channel::<Work>();
    std::thread::spawn(move || tasks.into_iter().for_each(|task| task()));
    sender
}

/// Runs a copy of `request` that has gone through bytes, and returns a copy of its output.
#[cfg(test)]
fn run_as_in_a_browser<P: PartialOutput, R: JobRequest<P>>(
    request: R,
    reporter: &JobReporter,
) -> Option<R::Output> {
    use super::messages::{receive, run_request, to_bytes};
    let output = std::sync::OnceLock::new();
    let on_message = |bytes: &[u8]| {
        if let Some(received) = receive::<P, R::Output>(bytes, reporter, request.shared_costs()) {
            _ = output.set(received);
        }
    };
    let cancel = reporter.cancel.clone();
    super::reporter::catch_panic(|| run_request::<P, R>(&to_bytes(&request), cancel, on_message))?;
    output.into_inner()
}
