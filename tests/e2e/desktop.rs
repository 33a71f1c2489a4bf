//! A private X server, and a hand on it that rests, presses and lets go as a person's does.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::castle;

/// Only there so that a broken test ends. Nothing is timed.
const PATIENCE: Duration = Duration::from_secs(180);

const MISSING_TOOL: &str = "a program is missing; scripts/test installs what the tests need";

/// A process that ends with the test.
pub struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

pub struct Desktop {
    display: String,
    data: TempDir,
    _server: Running,
}

impl Desktop {
    pub fn start() -> Self {
        Self::with_screen(1280, 720)
    }

    pub fn with_screen(width: u32, height: u32) -> Self {
        let mut xvfb = Command::new("Xvfb");
        let screen = format!("{width}x{height}x24");
        xvfb.args(["-displayfd", "1", "-screen", "0", &screen, "-nolisten", "tcp", "-noreset"]);
        let mut server =
            Running(xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect(MISSING_TOOL));
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), data: TempDir::new().unwrap(), _server: server }
    }

    pub fn command(&self, arguments: &[&str]) -> Command {
        let mut command = castle(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("CASTLE_DATA_DIR", self.data.path())
            .current_dir(self.data.path());
        command.env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    /// The output of a program on this display, if it succeeds.
    pub fn tool(&self, program: &str, arguments: &str) -> Option<String> {
        let mut command = Command::new(program);
        let output =
            command.args(arguments.split(' ')).env("DISPLAY", &self.display).output().expect(MISSING_TOOL);
        output.status.success().then(|| String::from_utf8_lossy(&output.stdout).into_owned())
    }

    pub fn xdotool(&self, arguments: &str) {
        assert!(self.tool("xdotool", arguments).is_some(), "xdotool {arguments}");
    }

    /// Presses each of the keys in turn. A number is a key code, and so a place on the keyboard.
    pub fn keys(&self, keys: &str) {
        self.xdotool(&format!("key --delay 160 {keys}"));
    }

    /// Rests on the first point until the game sleeps, presses, moves through the others and lets go.
    pub fn drag(&self, points: &[(u32, u32)]) {
        let moves: Vec<String> = points.iter().map(|(x, y)| format!("mousemove {x} {y}")).collect();
        let onward: String = moves[1..].iter().map(|step| format!(" {step} sleep 0.1")).collect();
        self.xdotool(&format!("{} sleep 3 mousedown 1 sleep 0.1{onward} mouseup 1", moves[0]));
    }

    pub fn click(&self, point: (u32, u32)) {
        self.drag(&[point]);
    }

    /// Returns once the game has answered a key, which it shows by storing a setting.
    pub fn open(&self, arguments: &[&str]) -> Running {
        let game = Running(self.command(arguments).stderr(Stdio::null()).spawn().unwrap());
        let focus = "search --onlyvisible --name Castle windowfocus --sync";
        wait_for("the window", || self.tool("xdotool", focus).is_some());
        let before = self.read("settings.ron").contains("muted: true");
        wait_for("an answer", || {
            self.keys("ctrl+m sleep 1");
            self.read("settings.ron").contains("muted: true") != before
        });
        game
    }

    pub fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.data.path().join(name)).unwrap_or_default()
    }

    pub fn write(&self, name: &str, text: &str) {
        fs::write(self.data.path().join(name), text).unwrap();
    }

    pub fn await_text(&self, name: &str, text: &str) {
        wait_for(&format!("{text:?} in {name}"), || self.read(name).contains(text));
    }
}

pub fn wait_for(what: &str, mut is_there: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_there() {
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}
