//! Runs jobs in a browser: calculations in web workers, and work with files on the page. `web/game/jobs.js`
//! has the queues, and starts and stops the workers.
//!
//! A worker runs the same WebAssembly module as the page. In WebAssembly a pointer to a function is an index
//! in the module's table of functions, so it means the same in both. The page therefore sends a worker the
//! pointer to [`run_in_worker`] for the type of the request, and no list of all types is needed.

use std::cell::RefCell;

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use super::messages::{receive, run_request, to_bytes};
use super::reporter::JobReporter;
use super::requests::{JobRequest, PartialOutput};
use super::{JobPriority, Work};
use crate::solver::CancelToken;

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    /// A job that waits for a worker, or runs in one.
    type WorkerJob;
    #[wasm_bindgen(constructor)]
    fn new(queue: &str, function: usize, request: &[u8], on_message: &MessageHandler) -> WorkerJob;
    #[wasm_bindgen(method)]
    fn stop(this: &WorkerJob);
    #[wasm_bindgen(method, getter, js_name = hasEnded)]
    fn has_ended(this: &WorkerJob) -> bool;

    #[wasm_bindgen(js_name = runOnPage)]
    fn run_on_page(task: JsValue, is_urgent: bool);

    #[wasm_bindgen(js_name = serveJobs)]
    fn serve_jobs_with(function_table: JsValue);
    #[wasm_bindgen(js_name = takeRequest)]
    fn take_request() -> Vec<u8>;
    #[wasm_bindgen(js_name = sendToPage)]
    fn send_to_page(message: &[u8]);
}

/// Gets each message of a job, or `None` if its worker has failed. Returns whether it was the last.
type MessageHandler = Closure<dyn FnMut(Option<Vec<u8>>) -> bool>;

/// A job that has been handed to `web/game/jobs.js`.
struct StartedJob {
    job: WorkerJob,
    cancel: CancelToken,
    /// It has to be kept for as long as JavaScript may call it.
    _on_message: MessageHandler,
}

thread_local! {
    static STARTED_JOBS: RefCell<Vec<StartedJob>> = RefCell::default();
}

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(JobRunner).add_systems(Last, stop_cancelled_jobs);
}

/// Hands work to the queues of its priority.
#[derive(Resource, Clone)]
pub(super) struct JobRunner;

impl JobRunner {
    /// Runs `request` in a worker, and calls `finish` with its output, or with `None` if the worker fails.
    pub fn calculate<P: PartialOutput, R: JobRequest<P>>(
        &self,
        priority: JobPriority,
        request: R,
        reporter: JobReporter,
        finish: impl FnOnce(Option<R::Output>) + Send + 'static,
    ) {
        let queue = match priority {
            JobPriority::Immediate | JobPriority::Foreground => "foreground",
            JobPriority::Files => "files",
            JobPriority::Background => "background",
        };
        let (cancel, costs) = (reporter.cancel.clone(), request.shared_costs().cloned());
        let mut finish = Some(finish);
        let on_message = MessageHandler::new(move |message: Option<Vec<u8>>| {
            let output = message.as_ref().and_then(|bytes| receive::<P, _>(bytes, &reporter, costs.as_ref()));
            let has_ended = message.is_none() || output.is_some();
            if let Some(finish) = finish.take_if(|_| has_ended) {
                finish(output);
            }
            has_ended
        });
        let function: extern "C" fn() = run_in_worker::<P, R>;
        let job = WorkerJob::new(queue, function as usize, &to_bytes(&request), &on_message);
        STARTED_JOBS.with_borrow_mut(|jobs| jobs.push(StartedJob { job, cancel, _on_message: on_message }));
    }

    /// Runs `task` on the page, where it can reach the files.
    pub fn run_at_priority(&self, priority: JobPriority, task: Work) {
        run_on_page(Closure::once_into_js(task), priority == JobPriority::Foreground);
    }

    /// Runs `task` after all the earlier tasks that were passed to this method.
    pub fn run_in_order(&self, task: Work) {
        self.run_at_priority(JobPriority::Foreground, task);
    }
}

/// Stops the workers of the jobs that have been cancelled, and forgets all jobs that have ended.
fn stop_cancelled_jobs() {
    STARTED_JOBS.with_borrow_mut(|jobs| {
        // The newest go first. Otherwise each worker that is stopped would make room for a cancelled job.
        for started in jobs.iter().rev().filter(|started| started.cancel.is_cancelled()) {
            started.job.stop();
        }
        jobs.retain(|started| !started.job.has_ended());
    });
}

/// Makes this web worker run the jobs that the page sends to it.
pub fn serve_jobs() {
    serve_jobs_with(wasm_bindgen::function_table());
}

/// Runs the request that this worker has just received. Its token is never cancelled, because the page ends
/// the whole worker instead.
extern "C" fn run_in_worker<P: PartialOutput, R: JobRequest<P>>() {
    run_request::<P, R>(&take_request(), CancelToken::default(), send_to_page);
}
