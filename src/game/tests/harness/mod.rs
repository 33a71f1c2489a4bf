//! [`Game`], which runs the whole game one frame at a time for a test.
//!
//! This file starts and stops the game. The other files add methods to [`Game`].

mod files;
mod frames;
mod input;
mod screen_text;
mod state;
mod steps;

use bevy::prelude::*;
use bevy::render::{RenderPlugin, settings::WgpuSettings};
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;

use crate::cli::LaunchTarget;
use crate::format::to_ron;
use crate::game::app::add_game_plugins;
use crate::game::platform::{DateAndSeeds, Phase, Storage, engine_plugins};
use crate::generator::Day;
use crate::puzzle::Piece;
use crate::store::SaveRequest;
use crate::testing::level;
pub use files::TestFiles;
use frames::{FRAME_DURATION, ResultsHeld};
pub use input::TYPING_KEYS;

/// The date in every test. It is a Thursday.
pub const TODAY: Day = Day(20_804);

/// Returns the text of a level file for a Castle, named "Test". A `/` separates the rows of `grid`.
pub fn level_ron(grid: &str) -> String {
    to_ron(level(Piece::Castle, grid).blueprint())
}

/// A running game that has no real window and no renderer.
pub struct Game {
    pub app: App,
    /// The entity of the window, which input events must name.
    pub window: Entity,
    pub files: TestFiles,
}

impl Game {
    /// Starts the game at the title, with an empty folder in memory.
    pub fn new() -> Self {
        Self::launch(TestFiles::in_memory(), LaunchTarget::Title)
    }

    /// Starts the game at the title, with an empty folder on the disk.
    pub fn on_disk() -> Self {
        Self::launch(TestFiles::on_disk(), LaunchTarget::Title)
    }

    /// Starts the game as `castle play level.ron` does, where that file holds the level `grid` for `piece`.
    pub fn playing(piece: Piece, grid: &str) -> Self {
        let files = TestFiles::in_memory().with("level.ron", &to_ron(level(piece, grid).blueprint()));
        let target = LaunchTarget::Play(files.id("level.ron"));
        Self::launch(files, target)
    }

    /// Starts the editor on `keep.ron`, a file in memory that holds the level `grid`.
    pub fn editing_file(grid: &str) -> Self {
        Self::editing_text(TestFiles::in_memory(), "keep.ron", &level_ron(grid))
    }

    /// Starts the editor on `keep.ron`, a file on the disk that holds the level `grid`.
    pub fn editing_file_on_disk(grid: &str) -> Self {
        Self::editing_text(TestFiles::on_disk(), "keep.ron", &level_ron(grid))
    }

    /// Writes `text` into the file `name`, and starts the editor on that file as `castle edit FILE` does.
    pub fn editing_text(files: TestFiles, name: &str, text: &str) -> Self {
        let target = LaunchTarget::Edit(Some(files.id(name)));
        Self::launch(files.with(name, text), target)
    }

    /// Starts the game on `files`, as the command line would with `target`.
    pub fn launch(files: TestFiles, target: LaunchTarget) -> Self {
        let no_renderer = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let engine = engine_plugins()
            .set(no_renderer)
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::log::LogPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>();
        let mut app = App::new();
        add_game_plugins(&mut app, engine, files.store(), target);
        // The renderer would add this, and a camera cannot be despawned without it.
        app.add_plugins(bevy::render::sync_world::SyncWorldPlugin)
            .configure_sets(PreUpdate, Phase::Collect.run_if(not(resource_exists::<ResultsHeld>)))
            .insert_resource(DateAndSeeds::new(|| TODAY, 2026))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME_DURATION));
        app.finish();
        app.cleanup();
        app.update();
        let mut game = Self { app, window: Entity::PLACEHOLDER, files };
        game.window = game.entity_with::<PrimaryWindow>();
        game.context().enable_accesskit();
        game.settle();
        game
    }

    /// Quits normally, so that everything is written, and starts again at the title with the same files.
    pub fn relaunch(self) -> Self {
        self.relaunch_at(LaunchTarget::Title)
    }

    /// Quits normally, and starts again as `castle play FILE` does for the file `name`.
    pub fn relaunch_playing(self, name: &str) -> Self {
        let target = LaunchTarget::Play(self.files.id(name));
        self.relaunch_at(target)
    }

    /// Quits normally, and starts again at `target` with the same files.
    pub fn relaunch_at(self, target: LaunchTarget) -> Self {
        let Self { app, files, .. } = self;
        drop(app);
        Self::launch(files, target)
    }

    /// Stops the game as a crash does, and starts it again at the title with the same files.
    ///
    /// Whatever the store has not written yet is lost, and nothing is tidied up. A test that needs
    /// something to survive has to wait for it first, as [`Self::wait_for_file`] does.
    pub fn crash_and_relaunch(self) -> Self {
        self.get::<Storage>().save(SaveRequest::Crash);
        self.relaunch()
    }
}
