//! Retries a change to a file that another program has open.
//!
//! Windows refuses to replace, rename or remove such a file. Virus scanners, search indexes and
//! programs that synchronise folders open every new file for a moment, so this happens often.

use std::io::{self, ErrorKind};
use std::time::Duration;

const MAX_TRIES: u32 = 10;
const RETRY_DELAY: Duration = Duration::from_millis(50);

/// Runs `change`, and tries again for about half a second while it fails because a file is in use.
pub(super) fn retry_while_in_use<T>(mut change: impl FnMut() -> io::Result<T>) -> io::Result<T> {
    for _ in 1..MAX_TRIES {
        match change() {
            Err(error) if is_in_use(&error) => std::thread::sleep(RETRY_DELAY),
            outcome => return outcome,
        }
    }
    change().map_err(|error| {
        let cause = format!("another program may have the file open, so close it there ({error})");
        if is_in_use(&error) { io::Error::new(error.kind(), cause) } else { error }
    })
}

fn is_in_use(error: &io::Error) -> bool {
    /// `ERROR_ACCESS_DENIED`, `ERROR_SHARING_VIOLATION` and `ERROR_LOCK_VIOLATION`.
    const WINDOWS_CODES: [i32; 3] = [5, 32, 33];
    error.kind() == ErrorKind::ResourceBusy
        || cfg!(windows) && error.raw_os_error().is_some_and(|code| WINDOWS_CODES.contains(&code))
}

#[test]
fn only_a_file_that_is_in_use_is_tried_again_and_not_for_ever() {
    // Returns the outcome of a change that fails so many times, and how often it was tried.
    let failing = |failures: u32, kind: ErrorKind| {
        let mut attempts = 0;
        let outcome = retry_while_in_use(|| {
            attempts += 1;
            if attempts > failures { Ok(()) } else { Err(kind.into()) }
        });
        (outcome.map_err(|error| error.to_string()), attempts)
    };
    assert_eq!(failing(3, ErrorKind::ResourceBusy), (Ok(()), 4));
    assert_eq!(failing(3, ErrorKind::StorageFull).1, 1);
    let (outcome, attempts) = failing(u32::MAX, ErrorKind::ResourceBusy);
    assert!(outcome.unwrap_err().starts_with("another program may have the file open"));
    assert_eq!(attempts, MAX_TRIES);
}
