//! A job as bytes: the request that goes to a web worker, and the messages that come back.
//!
//! Tests send every job through these bytes too, so they find a value that does not arrive whole.

use serde::{Deserialize, Serialize};

use super::reporter::JobReporter;
use super::requests::{JobContext, JobRequest, PartialOutput, PlainData, Report};
use crate::solver::{CancelToken, ProvedCosts, SharedCosts};

/// What a worker sends to the page.
#[derive(Serialize, Deserialize)]
enum Message<Output, Partial> {
    Report(Report<Partial>),
    /// The output, and what has been proved in the copy of [`JobRequest::shared_costs`].
    Finished(Output, Option<ProvedCosts>),
}

pub fn to_bytes(value: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(value).expect("plain data can be serialised")
}

fn from_bytes<T: PlainData>(bytes: &[u8]) -> T {
    postcard::from_bytes(bytes).expect("the page and its workers run the same build")
}

/// Runs the request that is in `bytes`, and calls `send` with each message. The last one has the output.
pub fn run_request<P: PartialOutput, R: JobRequest<P>>(
    bytes: &[u8],
    cancel: CancelToken,
    send: impl Fn(&[u8]) + Sync,
) {
    let request: R = from_bytes(bytes);
    let costs = request.shared_costs().cloned();
    let send = |message: Message<R::Output, P>| send(&to_bytes(&message));
    let output = request.run(&JobContext::new(cancel, &|report| send(Message::Report(report))));
    send(Message::Finished(output, costs.and_then(|costs| costs.proved_costs())));
}

/// Acts on one message from [`run_request`], and returns the output if it is the last. `costs` are the
/// [`JobRequest::shared_costs`] of the original request.
pub fn receive<P: PartialOutput, Output: PlainData>(
    bytes: &[u8],
    reporter: &JobReporter,
    costs: Option<&SharedCosts>,
) -> Option<Output> {
    match from_bytes::<Message<Output, P>>(bytes) {
        Message::Report(report) => {
            reporter.report(report);
            None
        }
        Message::Finished(output, proved) => {
            if let (Some(costs), Some(proved)) = (costs, proved) {
                costs.add_proved_costs(proved);
            }
            Some(output)
        }
    }
}
