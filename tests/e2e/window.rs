//! Tests of the game in a real window.

use crate::desktop::{Desktop, wait_for};
use crate::finish;

/// The position in pixels of the button that raises the volume in the settings.
const VOLUME_UP: (u32, u32) = (848, 400);

#[test]
fn a_level_is_played_to_the_end_and_stored() {
    let desktop = Desktop::start();
    let _game = desktop.open(&[]);
    desktop.keys("Return Right Right Right Right Down Down Left Left Left");
    desktop.wait_for_text("progress.ron", "(score: 3, unaided: true, route: [(0, 4), (2, 4), (2, 1)])");
}

#[test]
fn a_held_key_and_shift_slide_all_the_way() {
    let desktop = Desktop::start();
    let _game = desktop.open(&[]);
    desktop.keys("Return");
    desktop.xdotool("keydown Right");
    desktop.wait_for_text("journal.log", "Play([(0,4)])");
    desktop.xdotool("keyup Right");
    desktop.keys("shift+Down shift+a");
    desktop.wait_for_text("progress.ron", "route: [(0, 4), (2, 4), (2, 1)]");
}

#[test]
fn a_level_is_drawn_playtested_saved_and_reopened() {
    let desktop = Desktop::start();
    let game = desktop.open(&["edit", "mine.ron"]);
    // The top left cell, then a short drag to the right.
    desktop.drag(&[(270, 160), (390, 160)]);
    desktop.wait_for_text("drafts/draft-1.ron", "###.........");
    assert!(desktop.data.read("drafts/draft-1.ron").contains("/mine.ron"), "the path is absolute");
    let route = format!("{}{}", " Right".repeat(11), " Up".repeat(7));
    desktop.keys(&format!("F5{route} space"));
    wait_for("the kept route", || {
        desktop.keys("k");
        desktop.data.read("drafts/draft-1.ron").contains("intended")
    });
    desktop.keys("ctrl+s");
    desktop.wait_for_text("mine.ron", "intended: [(7, 11), (0, 11)]");
    wait_for("the draft to go", || desktop.data.read("drafts/draft-1.ron").is_empty());
    drop(game);

    let _game = desktop.open(&["edit", "mine.ron"]);
    desktop.keys("shift+x ctrl+s");
    desktop.wait_for_text("mine.ron", "\".........###\"");
}

#[test]
fn without_a_graphics_adapter_the_game_says_what_to_install() {
    let desktop = Desktop::start();
    let mut command = desktop.command(&[]);
    command.env("WGPU_BACKEND", "metal").env("RUST_BACKTRACE", "1");
    let refused = finish(command, "");
    refused.assert(2, "mesa-vulkan-drivers");
    assert!(!refused.err.contains("panicked"), "{}", refused.err);
}

#[test]
fn a_click_works_while_the_game_sleeps() {
    let desktop = Desktop::start();
    // Without animation, the game goes to sleep whenever the mouse rests.
    desktop.data.write("settings.ron", "(version: 1, animation: Off)");
    let _game = desktop.open(&[]);
    desktop.keys("F10");
    for percent in [70, 80, 90, 100] {
        desktop.drag(&[VOLUME_UP]);
        desktop.wait_for_text("settings.ron", &format!("volume_percent: {percent}"));
    }
}

#[test]
fn the_keys_in_the_places_of_wasd_move_on_every_layout() {
    // X11's key codes for the physical keys W, A, S and D.
    let [up, left, down, right] = ["25", "38", "39", "40"];
    for layout in ["fr", "il", "us -variant dvorak"] {
        let desktop = Desktop::start();
        let _game = desktop.open(&[]);
        desktop.tool("setxkbmap", layout).unwrap();
        desktop.keys("Return sleep 1");
        let keys = [right, right, right, right, down, "space", up, "space", down, down, left, left, left];
        desktop.keys(&keys.join(" "));
        desktop.wait_for_text("progress.ron", "route: [(0, 4), (1, 4), (0, 4), (2, 4), (2, 1)]");
    }
}

#[test]
fn the_window_fits_a_small_screen() {
    let desktop = Desktop::with_screen(800, 600);
    let _game = desktop.open(&[]);
    let geometry = desktop.tool("xdotool", "search --onlyvisible --name Castle getwindowgeometry").unwrap();
    assert!(geometry.contains("Position: 0,0") && geometry.contains("Geometry: 800x600"), "{geometry}");
}

#[test]
fn a_change_on_disk_wakes_the_sleeping_editor() {
    let desktop = Desktop::start();
    let level = |row| format!("(start: (row: 0, col: 0), goal: (row: 0, col: 2), map: [\"{row}\"])");
    desktop.data.write("mine.ron", &level("..."));
    let _game = desktop.open(&["edit", "mine.ron"]);
    // Wait until the toast has gone, so that the game draws no more frames.
    desktop.xdotool("sleep 4");
    desktop.data.write("mine.ron", &level(".~."));
    // The editor writes `SawRoute` to the journal for each level that it shows.
    wait_for("the reload", || desktop.data.read("journal.log").matches("SawRoute").count() == 2);
}
