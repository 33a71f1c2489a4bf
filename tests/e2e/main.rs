//! Tests that run the `castle` binary as users do, and the helpers that they share.

mod cases;
mod commands;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop;
mod drawings;
mod grids;
mod ideas;
#[cfg(target_os = "linux")]
mod packaging;
mod shape;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;

use std::fs;
use std::io::Write;
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

/// The exit status, standard output and standard error of a program that has ended.
struct Outcome {
    status: i32,
    out: String,
    err: String,
}

impl Outcome {
    /// Parses the standard output as JSON.
    fn json(&self) -> Value {
        serde_json::from_str(&self.out).unwrap()
    }

    /// Checks the exit status, and that standard error contains `message`.
    #[track_caller]
    fn assert(&self, status: i32, message: &str) {
        assert!(self.status == status && self.err.contains(message), "status {}: {}", self.status, self.err);
    }
}

/// A temporary folder, which is deleted when the test ends.
struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    /// Returns the path of the file `name` as text for an argument. An empty name gives the folder itself.
    fn path(&self, name: &str) -> String {
        self.0.path().join(name).to_str().unwrap().to_owned()
    }

    /// Writes the file `name` and returns its path.
    fn write(&self, name: &str, text: &str) -> String {
        fs::write(self.path(name), text).unwrap();
        self.path(name)
    }

    /// Returns the text of the file `name`, or an empty text if it cannot be read.
    fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_default()
    }
}

/// Returns a command for the binary that has no display, so that no test opens a window by accident.
fn castle(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_castle"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

/// Runs `command` to its end, with `input` as its standard input.
fn finish(mut command: Command, input: &str) -> Outcome {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // Writing fails if the program refuses its arguments and ends without reading.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

/// Runs the binary with `arguments`, and with `input` as its standard input.
fn run(arguments: &[&str], input: &str) -> Outcome {
    finish(castle(arguments), input)
}
