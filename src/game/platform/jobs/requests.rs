//! The two kinds of background work, and what each can use while it runs.
//!
//! They are separate because of browsers. There a [`JobRequest`] runs in a web worker, which shares no memory
//! with the page and cannot reach the files. A [`FileRequest`] runs on the page, between two frames.

use std::sync::atomic::{AtomicU8, Ordering};

use bevy::prelude::*;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::reporter::JobReporter;
use crate::solver::{CancelToken, SharedCosts};
use crate::store::Store;

/// A value that can be sent to a web worker and back.
pub trait PlainData: Serialize + DeserializeOwned + Send + Sync + 'static {}

impl<T: Serialize + DeserializeOwned + Send + Sync + 'static> PlainData for T {}

/// An event with a part of a job's output, which can be shown before the rest is known.
pub trait PartialOutput: PlainData + for<'a> Event<Trigger<'a>: Default> {}

impl<T: PlainData + for<'a> Event<Trigger<'a>: Default>> PartialOutput for T {}

/// The [`PartialOutput`] of a job that has none.
#[derive(Event, Serialize, Deserialize)]
pub enum NoPartialOutput {}

/// A description of work that only calculates, such as a search. It may take long.
///
/// `Partial` is the event that the work can send with [`JobContext::send_partial_output`].
pub trait JobRequest<Partial = NoPartialOutput>: PlainData {
    /// What the work gives back.
    type Output: PlainData;

    /// Does the work.
    fn run(self, context: &JobContext<Partial>) -> Self::Output;

    /// Returns the costs in this request, if it has any. A web worker gets a copy of them, and what it proves
    /// in that copy is then added to these.
    fn shared_costs(&self) -> Option<&SharedCosts> {
        None
    }
}

/// A report of progress, or a partial output.
#[derive(Serialize, Deserialize)]
pub(super) enum Report<Partial> {
    PercentDone(u8),
    Partial(Partial),
}

/// What a running [`JobRequest`] can use.
pub struct JobContext<'a, Partial = NoPartialOutput> {
    /// Says when the output is no longer wanted. Long work should check it often.
    pub cancel: CancelToken,
    percent_done: AtomicU8,
    send: &'a (dyn Fn(Report<Partial>) + Sync),
}

impl<'a, Partial> JobContext<'a, Partial> {
    pub(super) fn new(cancel: CancelToken, send: &'a (dyn Fn(Report<Partial>) + Sync)) -> Self {
        Self { cancel, percent_done: default(), send }
    }

    /// Reports how much of the work is done, from 0 to 1. A frame is drawn only if the percentage has
    /// changed.
    pub fn set_progress(&self, fraction: f32) {
        let percent = (fraction * 100.0) as u8;
        if self.percent_done.swap(percent, Ordering::Relaxed) != percent {
            (self.send)(Report::PercentDone(percent));
        }
    }

    /// Triggers `event` in the next frame, unless the job has been cancelled by then.
    pub fn send_partial_output(&self, event: Partial) {
        (self.send)(Report::Partial(event));
    }
}

/// A description of work that reads or writes files. It must not search for long, because a browser draws no
/// frame while it runs.
pub trait FileRequest: Send + Sync + 'static {
    /// What the work gives back.
    type Output: Send + 'static;

    /// Does the work.
    fn run(self, context: &FileContext) -> Self::Output;
}

/// What a running [`FileRequest`] can use.
pub struct FileContext {
    /// Says when the output is no longer wanted.
    pub cancel: CancelToken,
    pub(in crate::game::platform) reporter: JobReporter,
    store: Store,
}

impl FileContext {
    pub(super) fn new(reporter: JobReporter, store: Store) -> Self {
        Self { cancel: reporter.cancel.clone(), reporter, store }
    }

    /// Returns the store, which reads and writes the user's files. Code outside `platform` can reach files
    /// only in this way, so that no frame waits for the disk.
    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Triggers `event` in the next frame, unless the job has been cancelled by then.
    pub fn send_partial_output(&self, event: impl for<'a> Event<Trigger<'a>: Default>) {
        self.reporter.deliver(move |world| world.trigger(event));
    }
}
