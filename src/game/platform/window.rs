//! The window: Bevy's plugins for it, its size, and sleep. The app sleeps, which means that it runs no
//! frames, while nothing happens.

use std::time::Duration;

use bevy::app::{TaskPoolOptions, TaskPoolPlugin};
use bevy::log::{Level, LogPlugin};
use bevy::prelude::*;
use bevy::render::RenderPlugin;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{Monitor, MonitorSelection, PrimaryMonitor, WindowMode, WindowResizeConstraints};
use bevy::winit::{UpdateMode, WinitSettings};

use super::storage::Preferences;

/// How many frames each report of frame times covers. The environment variable `CASTLE_FRAME_STATS` turns the
/// reports on.
const FRAMES_PER_REPORT: usize = 60;
const MIN_WINDOW_SIZE: Vec2 = Vec2::new(800.0, 600.0);
/// The room that a window needs around it, for a title bar and the desktop's panels.
const DESKTOP_MARGIN: Vec2 = Vec2::new(80.0, 100.0);

/// The number of threads for the jobs that the player waits for. It is large so that a short job does not
/// have to wait behind long ones.
const FOREGROUND_THREADS: usize = 6;

/// Returns Bevy's plugins, set up for this game. Tests use them too, without a real window.
pub fn engine_plugins() -> bevy::app::PluginGroupBuilder {
    let window = Window {
        title: "Castle on the Grid".to_owned(),
        name: Some("castle-grid".to_owned()),
        resize_constraints: min_size_constraints(MIN_WINDOW_SIZE),
        ..default()
    };
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = FOREGROUND_THREADS;
    task_pool_options.async_compute.max_threads = FOREGROUND_THREADS;
    DefaultPlugins
        // The editor asks about unsaved work before the window closes.
        .set(WindowPlugin { primary_window: Some(window), close_when_requested: false, ..default() })
        .set(TaskPoolPlugin { task_pool_options })
        .set(LogPlugin { level: Level::ERROR, ..default() })
        // A sleeping app draws no more frames, so each frame has to be complete and shown at once.
        .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
        .disable::<PipelinedRenderingPlugin>()
}

pub(super) fn plugin(app: &mut App) {
    let asleep = UpdateMode::reactive_low_power(Duration::from_secs(3600));
    app.insert_resource(WinitSettings { focused_mode: asleep, unfocused_mode: asleep })
        .add_systems(Startup, fit_to_screen)
        .add_systems(Update, set_fullscreen.run_if(resource_changed::<Preferences>));
    #[cfg(target_os = "macos")]
    app.add_systems(Startup, |_main_thread: bevy::ecs::system::NonSendMarker| {
        super::macos::remove_quit_from_menu()
    });
    if std::env::var_os("CASTLE_FRAME_STATS").is_some() {
        app.insert_resource(WinitSettings::continuous()).add_systems(Last, report_frame_times);
    }
}

fn min_size_constraints(size: Vec2) -> WindowResizeConstraints {
    WindowResizeConstraints { min_width: size.x, min_height: size.y, ..default() }
}

/// Maximises the window if it does not fit the screen. Setting a size would not be enough, because only the
/// desktop knows how much room is free.
fn fit_to_screen(monitors: Query<(&Monitor, Has<PrimaryMonitor>)>, mut window: Single<&mut Window>) {
    let Some((monitor, _)) = monitors.iter().max_by_key(|&(_, is_primary)| is_primary) else { return };
    let screen = monitor.physical_size().as_vec2() / window.scale_factor();
    let room = screen - DESKTOP_MARGIN;
    if room.min_element() > 0.0 && window.size().cmpgt(room).any() {
        let size = window.size().min(screen);
        window.resize_constraints = min_size_constraints(MIN_WINDOW_SIZE.min(room));
        window.resolution.set(size.x, size.y);
        window.set_maximized(true);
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

/// Prints the median frame time and the number of entities, which `docs/performance.md` records.
fn report_frame_times(time: Res<Time<Real>>, entities: Query<()>, mut frames: Local<Vec<Duration>>) {
    frames.push(time.delta());
    if frames.len() == FRAMES_PER_REPORT {
        frames.sort();
        let (median, entity_count) = (frames[FRAMES_PER_REPORT / 2], entities.iter().count());
        crate::cli::print_to_stderr(format_args!("frame {median:.1?}, {entity_count} entities"));
        frames.clear();
    }
}
