//! The window on a desktop: its size, and the threads of the engine.

use std::time::Duration;

use bevy::app::{PluginGroupBuilder, TaskPoolOptions, TaskPoolPlugin};
use bevy::prelude::*;
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::window::{Monitor, PrimaryMonitor, WindowResizeConstraints};
use bevy::winit::WinitSettings;

/// How many frames each report of frame times covers. The environment variable `CASTLE_FRAME_STATS` turns the
/// reports on.
const FRAMES_PER_REPORT: usize = 60;
/// The window may be as narrow as a phone that is held upright, and as low as one that is held sideways.
const MIN_WINDOW_SIZE: Vec2 = Vec2::splat(360.0);
/// The room that a window needs around it, for a title bar and the desktop's panels.
const DESKTOP_MARGIN: Vec2 = Vec2::new(80.0, 100.0);

/// The number of threads for the jobs that the player waits for. It is large so that a short job does not
/// have to wait behind long ones.
const FOREGROUND_THREADS: usize = 6;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Startup, fit_to_screen);
    #[cfg(target_os = "macos")]
    app.add_systems(Startup, |_main_thread: bevy::ecs::system::NonSendMarker| {
        super::macos::remove_quit_from_menu()
    });
    if std::env::var_os("CASTLE_FRAME_STATS").is_some() {
        app.insert_resource(WinitSettings::continuous()).add_systems(Last, report_frame_times);
    }
}

/// Returns the game's window, without its title.
pub fn window() -> Window {
    let resize_constraints = min_size_constraints(MIN_WINDOW_SIZE);
    Window { name: Some("castle-grid".to_owned()), resize_constraints, ..default() }
}

/// Returns Bevy's plugins, with the threads that the game needs.
pub fn default_plugins() -> PluginGroupBuilder {
    let mut task_pool_options = TaskPoolOptions::default();
    task_pool_options.async_compute.min_threads = FOREGROUND_THREADS;
    task_pool_options.async_compute.max_threads = FOREGROUND_THREADS;
    // A sleeping app draws no more frames, so each frame has to be shown at once.
    DefaultPlugins.set(TaskPoolPlugin { task_pool_options }).disable::<PipelinedRenderingPlugin>()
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
