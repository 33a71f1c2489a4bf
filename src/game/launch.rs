//! Starting the game in a real window, or saying why that cannot be done.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use bevy::prelude::*;

use super::app::add_game_plugins;
use super::platform;
use crate::cli::LaunchTarget;
use crate::game::platform::engine_plugins;
use crate::store::DataFolder;
use crate::text::printable;

const NO_DISPLAY_MESSAGE: &str = "there is no display to open a window on.
Run this from a desktop session, or set DISPLAY or WAYLAND_DISPLAY. On Debian and Ubuntu the window
also needs: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
`castle solve`, `check`, `convert`, `share` and `generate` need no display.";

const NO_ADAPTER_MESSAGE: &str = "no graphics adapter was found.
Install a Vulkan driver for your graphics card, or a software one. On Debian and Ubuntu:
sudo apt install libvulkan1 mesa-vulkan-drivers";

pub(crate) fn run(launch: LaunchTarget) -> Result<(), String> {
    // Bevy reports a missing display or adapter only by panicking, so until the app is up a panic
    // is a message about this computer, not a bug.
    static IS_UP: AtomicBool = AtomicBool::new(false);
    let report_bug = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if IS_UP.load(Ordering::Relaxed) {
            report_bug(info);
        }
    }));
    let outcome = panic::catch_unwind(AssertUnwindSafe(|| {
        let mut app = App::new();
        add_game_plugins(&mut app, engine_plugins(), data_folder(), launch);
        app.add_plugins(platform::desktop_plugin)
            .add_systems(Startup, || IS_UP.store(true, Ordering::Relaxed))
            .run()
    }));
    match outcome {
        Ok(AppExit::Success) => Ok(()),
        Ok(AppExit::Error(_)) => Err("the game stopped because of the error above".to_owned()),
        Err(cause) if IS_UP.load(Ordering::Relaxed) => panic::resume_unwind(cause),
        Err(cause) => {
            let cause =
                cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
            Err(explain_failed_start(cause.unwrap_or_default()))
        }
    }
}

fn explain_failed_start(cause: &str) -> String {
    if ["event loop", "libxkbcommon"].iter().any(|sign| cause.contains(sign)) {
        NO_DISPLAY_MESSAGE.to_owned()
    } else if cause.contains("GPU") {
        NO_ADAPTER_MESSAGE.to_owned()
    } else {
        format!("the window could not be opened: {}", printable(cause, 400))
    }
}

fn data_folder() -> DataFolder {
    let chosen = std::env::var_os("CASTLE_DATA_DIR").filter(|path| !path.is_empty()).map(PathBuf::from);
    let usual =
        || directories::ProjectDirs::from("", "", "castle-grid").map(|dirs| dirs.data_dir().to_owned());
    DataFolder::new(chosen.or_else(usual).unwrap_or_else(|| "castle-grid-data".into()))
}
