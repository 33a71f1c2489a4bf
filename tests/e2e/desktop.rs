//! A private X server for the tests that need a real window, with a keyboard and mouse that have a person's
//! timing.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use crate::{Folder, castle};

/// How long a test waits before it fails. This only ends a broken test: no test measures speed.
const TIMEOUT: Duration = Duration::from_secs(180);

const MISSING_TOOL: &str = "a program is missing; scripts/test installs what the tests need";

/// A child process that is killed when this value is dropped.
pub struct ChildGuard(Child);

impl Drop for ChildGuard {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// An X server (Xvfb) and a data folder for one test.
pub struct Desktop {
    display: String,
    /// The game's data folder, which is also its working directory.
    pub data: Folder,
    _server: ChildGuard,
}

impl Desktop {
    /// Starts a server whose screen has 1280 × 720 pixels.
    pub fn start() -> Self {
        Self::with_screen(1280, 720)
    }

    /// Starts a server whose screen has this size in pixels.
    pub fn with_screen(width: u32, height: u32) -> Self {
        let mut xvfb = Command::new("Xvfb");
        let screen = format!("{width}x{height}x24");
        xvfb.args(["-displayfd", "1", "-screen", "0", &screen, "-nolisten", "tcp", "-noreset"]);
        xvfb.stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = ChildGuard(xvfb.spawn().expect(MISSING_TOOL));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), data: Folder::new(), _server: server }
    }

    /// Returns a command that runs the game on this display, with this data folder.
    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = castle(arguments);
        command.env("DISPLAY", &self.display).env("WINIT_X11_SCALE_FACTOR", "1");
        command.env("CASTLE_DATA_DIR", self.data.0.path()).current_dir(self.data.0.path());
        command
    }

    /// Runs `program` on this display, and returns its output if it succeeds. Spaces separate the
    /// `arguments`.
    pub fn tool(&self, program: &str, arguments: &str) -> Option<String> {
        let output = Command::new(program).args(arguments.split(' ')).env("DISPLAY", &self.display).output();
        let output = output.expect(MISSING_TOOL);
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    }

    /// Sends input with `xdotool`, which must succeed.
    pub fn xdotool(&self, arguments: &str) {
        assert!(self.tool("xdotool", arguments).is_some(), "xdotool {arguments}");
    }

    /// Presses each of the `keys` in turn. A number is a key code, which names a physical key on any layout.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 160 {keys}"));
    }

    /// Drags the mouse through `points`, in pixels. It first waits on the first point until the game sleeps.
    /// A single point makes a click.
    pub fn drag(&self, points: &[(u32, u32)]) {
        let moves: Vec<String> = points.iter().map(|(x, y)| format!("mousemove {x} {y}")).collect();
        let later_moves: String = moves[1..].iter().map(|step| format!(" {step} sleep 0.1")).collect();
        self.xdotool(&format!("{} sleep 3 mousedown 1 sleep 0.1{later_moves} mouseup 1", moves[0]));
    }

    /// Starts the game, and returns once it reacts to keys. To detect that, this presses the key that mutes
    /// the sound until the stored setting changes.
    pub fn open(&self, arguments: &[&str]) -> ChildGuard {
        let game = ChildGuard(self.command(arguments).stderr(Stdio::null()).spawn().unwrap());
        let focus = "search --onlyvisible --name Castle windowfocus --sync";
        wait_for("the window", || self.tool("xdotool", focus).is_some());
        let before = self.data.read("settings.ron").contains("muted: true");
        wait_for("an answer", || {
            self.keys("ctrl+m sleep 1");
            self.data.read("settings.ron").contains("muted: true") != before
        });
        game
    }

    /// Waits until the file `name` in the data folder contains `text`.
    pub fn wait_for_text(&self, name: &str, text: &str) {
        wait_for(&format!("{text:?} in {name}"), || self.data.read(name).contains(text));
    }
}

/// Waits until `is_done` returns true. `what` names the awaited event in the message of a failure.
pub fn wait_for(what: &str, mut is_done: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_done() {
        assert!(began.elapsed() < TIMEOUT, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}
