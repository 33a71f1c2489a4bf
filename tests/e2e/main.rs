//! The `castle` binary, run as users run it.

mod cases;
mod commands;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod desktop;
mod grids;
#[cfg(target_os = "linux")]
mod packaging;
mod shape;
#[cfg(all(feature = "gui", target_os = "linux"))]
mod window;

use std::io::Write;
use std::process::{Command, Stdio};

struct Outcome {
    status: i32,
    out: String,
    err: String,
}

fn castle(arguments: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_castle"));
    command.args(arguments).env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY").env_remove("WAYLAND_SOCKET");
    command
}

fn finish(mut command: Command, input: &str) -> Outcome {
    let mut child =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    // It may refuse its arguments without reading.
    _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Outcome { status: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}

fn run(arguments: &[&str], input: &str) -> Outcome {
    finish(castle(arguments), input)
}
