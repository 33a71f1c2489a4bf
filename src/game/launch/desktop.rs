//! Starting the game in a real window, or telling the user why that cannot be done.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

use crate::cli::LaunchTarget;
use crate::game::app::add_game_plugins;
use crate::game::platform;
use crate::text::printable;

const NO_DISPLAY_MESSAGE: &str = "there is no display to open a window on.
Run this from a desktop session, or set DISPLAY or WAYLAND_DISPLAY. On Debian and Ubuntu the window
also needs: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
`castle solve`, `check`, `convert`, `share` and `generate` need no display.";

const NO_ADAPTER_MESSAGE: &str = "no graphics adapter was found.
Install a Vulkan driver for your graphics card, or a software one. On Debian and Ubuntu:
sudo apt install libvulkan1 mesa-vulkan-drivers";

/// Opens the window and runs the game until it ends. The error is a message for the user.
pub(crate) fn run(launch: LaunchTarget) -> Result<(), String> {
    // Bevy reports a missing display or graphics adapter only by panicking, so a panic before the app has
    // started is a problem with this computer, and not a bug.
    static HAS_STARTED: AtomicBool = AtomicBool::new(false);
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if HAS_STARTED.load(Ordering::Relaxed) {
            report_bug(info);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut app = App::new();
        add_game_plugins(&mut app, platform::engine_plugins(), platform::user_store(), launch);
        app.add_plugins(platform::devices_plugin)
            .add_systems(Startup, || HAS_STARTED.store(true, Ordering::Relaxed))
            .run()
    }));
    match outcome {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) => Err("the game stopped because of the error above".to_owned()),
        Err(cause) if HAS_STARTED.load(Ordering::Relaxed) => panic::resume_unwind(cause),
        Err(cause) => {
            let cause =
                cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
            Err(explain_failed_start(cause.unwrap_or_default()))
        }
    }
}

/// Turns the message of a panic during start-up into advice for the user.
fn explain_failed_start(cause: &str) -> String {
    if ["event loop", "libxkbcommon"].iter().any(|words| cause.contains(words)) {
        NO_DISPLAY_MESSAGE.to_owned()
    } else if cause.contains("GPU") {
        NO_ADAPTER_MESSAGE.to_owned()
    } else {
        format!("the window could not be opened: {}", printable(cause, 400))
    }
}
