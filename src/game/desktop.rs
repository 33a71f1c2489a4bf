//! The real window: opening it, failing to, and sleeping while nothing happens.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use bevy::app::{TaskPoolOptions, TaskPoolPlugin};
use bevy::ecs::system::NonSendMarker;
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{
    Monitor, MonitorSelection, PrimaryMonitor, WindowCreated, WindowMode, WindowResizeConstraints,
};
use bevy::winit::{UpdateMode, WINIT_WINDOWS, WinitSettings};

use super::input::{SystemClipboard, wake_on_gamepad_input};
use super::storage::Preferences;
use super::theme::{Art, Contrast};
use crate::cli::Launch;
use crate::store::DataFolder;
use crate::text::printable;

const SMALLEST_WINDOW: Vec2 = Vec2::new(800.0, 600.0);
/// Room for a title bar and the desktop's panels.
const DESKTOP_MARGIN: Vec2 = Vec2::new(80.0, 100.0);

const NO_DISPLAY: &str = "there is no display to open a window on.
Run this from a desktop session, or set DISPLAY or WAYLAND_DISPLAY. On Debian and Ubuntu the window
also needs: sudo apt install libxkbcommon-x11-0 libxcursor1 libxi6 libxrandr2
`castle solve`, `check`, `convert` and `generate` need no display.";

const NO_ADAPTER: &str = "no graphics adapter was found.
Install a Vulkan driver for your graphics card, or a software one. On Debian and Ubuntu:
sudo apt install libvulkan1 mesa-vulkan-drivers";

pub(crate) fn run(launch: Launch) -> Result<(), String> {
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
        super::assemble(&mut app, engine(), data_folder(), launch);
        app.add_plugins((plugin, super::clock::plugin))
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
        NO_DISPLAY.to_owned()
    } else if cause.contains("GPU") {
        NO_ADAPTER.to_owned()
    } else {
        format!("the window could not be opened: {}", printable(cause, 400))
    }
}

fn data_folder() -> DataFolder {
    let chosen = std::env::var_os("CASTLE_DATA_DIR").filter(|path| !path.is_empty()).map(PathBuf::from);
    let usual =
        || directories::ProjectDirs::from("", "", "castle-grid").map(|dirs| dirs.data_dir().to_owned());
    let folder = chosen.or_else(usual).unwrap_or_else(|| "castle-grid-data".into());
    DataFolder::new(std::path::absolute(&folder).unwrap_or(folder))
}

/// Bevy's plugins as this game wants them, with or without a real window.
pub(super) fn engine() -> bevy::app::PluginGroupBuilder {
    let window = Window {
        title: "Castle on the Grid".to_owned(),
        name: Some("castle-grid".to_owned()),
        resize_constraints: smallest(SMALLEST_WINDOW),
        ..default()
    };
    let mut task_pool_options = TaskPoolOptions::default();
    // One long analysis must not hold up the short search that the player is waiting for.
    task_pool_options.async_compute.min_threads = 4;
    DefaultPlugins
        // The editor asks about unsaved work before the window closes.
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(TaskPoolPlugin { task_pool_options })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A sleeping app draws no more frames, so each frame has to be complete and shown at once.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>()
}

fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .insert_resource(SystemClipboard)
        .add_systems(Startup, (fit_to_screen, wake_on_gamepad_input))
        .add_systems(Update, (set_icon, set_fullscreen.run_if(resource_changed::<Preferences>)));
    #[cfg(target_os = "macos")]
    app.add_systems(Startup, |_main_thread: NonSendMarker| super::macos::remove_quit_from_menu());
    if std::env::var_os("CASTLE_FRAME_STATS").is_some() {
        app.insert_resource(WinitSettings::continuous()).add_systems(Last, report_frames);
    }
}

fn smallest(size: Vec2) -> WindowResizeConstraints {
    WindowResizeConstraints { min_width: size.x, min_height: size.y, ..default() }
}

/// On a screen with no room to spare the window is maximised, as only the desktop knows what is free.
fn fit_to_screen(monitors: Query<(&Monitor, Has<PrimaryMonitor>)>, mut window: Single<&mut Window>) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else { return };
    let screen = monitor.physical_size().as_vec2() / window.scale_factor();
    let room = screen - DESKTOP_MARGIN;
    if room.min_element() > 0.0 && window.size().cmpgt(room).any() {
        let size = window.size().min(screen);
        window.resize_constraints = smallest(SMALLEST_WINDOW.min(room));
        window.resolution.set(size.x, size.y);
        window.set_maximized(true);
    }
}

fn set_icon(mut created: MessageReader<WindowCreated>, _main_thread: NonSendMarker) {
    const SIDE: u32 = 128;
    for event in created.read() {
        let icon = winit::window::Icon::from_rgba(Art::Icon.pixels(SIDE, Contrast::Normal), SIDE, SIDE);
        WINIT_WINDOWS.with_borrow(|windows| {
            windows.get_window(event.window).map(|window| window.set_window_icon(icon.ok()))
        });
    }
}

fn set_fullscreen(preferences: Res<Preferences>, mut window: Single<&mut Window>) {
    let mode = match preferences.fullscreen {
        true => WindowMode::BorderlessFullscreen(MonitorSelection::Current),
        false => WindowMode::Windowed,
    };
    if window.mode != mode {
        window.mode = mode;
    }
}

/// Prints the figures that `docs/performance.md` records.
fn report_frames(time: Res<Time<Real>>, entities: Query<()>, mut frames: Local<Vec<Duration>>) {
    frames.push(time.delta());
    if frames.len() == 60 {
        frames.sort();
        crate::cli::tell(format_args!("frame {:.1?}, {} entities", frames[30], entities.iter().count()));
        frames.clear();
    }
}
