//! The real window, on a private X server, driven by xdotool.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};

use tempfile::TempDir;

use crate::{castle, finish};

/// Only there so that a broken test ends. Nothing is timed.
const PATIENCE: Duration = Duration::from_secs(180);

/// A process that ends with the test.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

struct Desktop {
    display: String,
    data: TempDir,
    _server: Running,
}

impl Desktop {
    /// `None`, with a note, where Xvfb is missing. `scripts/test` installs it, and forbids skipping.
    fn start() -> Option<Self> {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args(["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"]);
        let Ok(mut server) = xvfb.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().map(Running) else {
            assert!(std::env::var_os("CASTLE_REQUIRE_XVFB").is_none(), "Xvfb could not be started");
            eprintln!("skipped: Xvfb is not installed");
            return None;
        };
        let number = BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Some(Self { display: format!(":{number}"), data: TempDir::new().unwrap(), _server: server })
    }

    fn command(&self, arguments: &[&str]) -> Command {
        let mut command = castle(arguments);
        command
            .env("DISPLAY", &self.display)
            .env("CASTLE_DATA_DIR", self.data.path())
            .current_dir(self.data.path());
        command.env("WINIT_X11_SCALE_FACTOR", "1");
        command
    }

    fn xdotool(&self, arguments: &str) -> bool {
        let output =
            Command::new("xdotool").args(arguments.split(' ')).env("DISPLAY", &self.display).output();
        output.expect("xdotool is needed").status.success()
    }

    /// Returns once the game has answered a key, which it shows by storing a setting.
    fn open(&self, arguments: &[&str]) -> Running {
        let game = Running(self.command(arguments).stderr(Stdio::null()).spawn().unwrap());
        wait_for("the window", || self.xdotool("search --onlyvisible --name Castle windowfocus --sync"));
        let before = self.read("settings.ron").contains("muted: true");
        wait_for("an answer", || {
            self.xdotool("key ctrl+m sleep 1") && self.read("settings.ron").contains("muted: true") != before
        });
        game
    }

    fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.data.path().join(name)).unwrap_or_default()
    }

    fn await_text(&self, name: &str, text: &str) {
        wait_for(&format!("{text:?} in {name}"), || self.read(name).contains(text));
    }
}

fn wait_for(what: &str, mut is_there: impl FnMut() -> bool) {
    let began = Instant::now();
    while !is_there() {
        assert!(began.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(100));
    }
}

#[test]
fn a_level_is_played_to_the_end_and_stored() {
    let Some(desktop) = Desktop::start() else { return };
    let _game = desktop.open(&[]);
    desktop.xdotool("key Return Right Right Right Right Down Down Left Left Left");
    desktop.await_text("progress.ron", "(score: 3, unaided: true, route: [(0, 4), (2, 4), (2, 1)])");
}

#[test]
fn a_level_is_drawn_playtested_saved_and_reopened() {
    let Some(desktop) = Desktop::start() else { return };
    let game = desktop.open(&["edit", "mine.ron"]);
    // The top left cell, then a short drag to the right.
    desktop.xdotool("mousemove 270 160 mousedown 1 mousemove 390 160 mouseup 1");
    desktop.await_text("drafts/draft-1.ron", "###.........");
    let route = format!("{}{}", " Right".repeat(11), " Up".repeat(7));
    desktop.xdotool(&format!("key F5{route} space"));
    wait_for("the kept route", || {
        desktop.xdotool("key k") && desktop.read("drafts/draft-1.ron").contains("intended")
    });
    desktop.xdotool("key ctrl+s");
    desktop.await_text("mine.ron", "intended: [(7, 11), (0, 11)]");
    wait_for("the draft to go", || desktop.read("drafts/draft-1.ron").is_empty());
    drop(game);

    let _game = desktop.open(&["edit", "mine.ron"]);
    desktop.xdotool("key x ctrl+s");
    desktop.await_text("mine.ron", "\".........###\"");
}

#[test]
fn without_a_graphics_adapter_the_game_says_what_to_install() {
    let Some(desktop) = Desktop::start() else { return };
    let mut command = desktop.command(&[]);
    command.env("WGPU_BACKEND", "metal").env("RUST_BACKTRACE", "1");
    let refused = finish(command, "");
    assert!(
        refused.status == 2
            && refused.err.contains("mesa-vulkan-drivers")
            && !refused.err.contains("panicked"),
        "{}",
        refused.err
    );
}
