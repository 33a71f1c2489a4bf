//! The game as tests run it, frame by frame, with a player to work it.

mod files;
mod input;
mod screen_text;

use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy::render::{RenderPlugin, settings::WgpuSettings};
use bevy::time::TimeUpdateStrategy;
use bevy::window::PrimaryWindow;
use bevy_egui::{EguiContext, egui};

use crate::cli::LaunchTarget;
use crate::format::to_ron;
use crate::game::app::add_game_plugins;
use crate::game::board::{BoardViewport, Pose};
use crate::game::input::{InputQueue, PointerArea};
use crate::game::library::Library;
use crate::game::nav::Screen;
use crate::game::platform::{
    Clipboard, DateAndSeeds, JobQueues, Phase, Storage, engine_plugins, no_file_task_is_running,
};
use crate::game::round::{CurrentAttempt, Round, RoundItem};
use crate::generator::Day;
use crate::puzzle::Piece;
use crate::store::{Progress, SaveRequest};
use crate::testing::level;
pub use files::TestFiles;
pub use input::TYPING_KEYS;

/// A Thursday, in every test.
pub const TODAY: Day = Day(20_804);
const FRAME_DURATION: Duration = Duration::from_millis(50);

/// While this exists, the results of background jobs are late.
#[derive(Resource)]
struct ResultsHeld;

pub struct Game {
    pub app: App,
    pub window: Entity,
    pub files: TestFiles,
}

impl Game {
    pub fn new() -> Self {
        Self::launch(TestFiles::in_memory(), LaunchTarget::Title)
    }

    /// Starts the game on an empty folder on the disk.
    pub fn on_disk() -> Self {
        Self::launch(TestFiles::on_disk(), LaunchTarget::Title)
    }

    /// As `castle play FILE` on a level from a bare grid.
    pub fn playing(piece: Piece, grid: &str) -> Self {
        let files = TestFiles::in_memory().with("level.ron", &to_ron(level(piece, grid).blueprint()));
        let launch = LaunchTarget::Play(files.id("level.ron"));
        Self::launch(files, launch)
    }

    /// Starts the game on `files`, as the command line would with `launch`.
    pub fn launch(files: TestFiles, launch: LaunchTarget) -> Self {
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
        add_game_plugins(&mut app, engine, files.store(), launch);
        // The renderer would add this, and a camera cannot be despawned without it.
        app.add_plugins(bevy::render::sync_world::SyncWorldPlugin)
            .configure_sets(PreUpdate, Phase::Collect.run_if(not(resource_exists::<ResultsHeld>)))
            .insert_resource(DateAndSeeds::new(|| TODAY, 2026))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME_DURATION));
        app.finish();
        app.cleanup();
        app.update();
        let window =
            app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).unwrap();
        let mut game = Self { app, window, files };
        game.context().enable_accesskit();
        game.settle();
        game
    }

    /// Ends the game in good order, so that everything is written, and starts it again on the same data folder.
    pub fn relaunch(self, launch: LaunchTarget) -> Self {
        let Self { app, files, .. } = self;
        drop(app);
        Self::launch(files, launch)
    }

    /// Stops the game as a crash does, and starts it again on the same data folder.
    ///
    /// Whatever the store has not written yet is lost, and nothing is tidied up. A test that needs
    /// something to survive has to wait for it first, as [`Self::wait_for_file`] does.
    pub fn crash_and_relaunch(self, launch: LaunchTarget) -> Self {
        self.get::<Storage>().save(SaveRequest::Crash);
        self.relaunch(launch)
    }

    /// Runs frames until something has happened that another thread or the system does in its own time.
    #[track_caller]
    pub fn wait_until(&mut self, has_happened: impl Fn(&mut Self) -> bool) {
        for _ in 0..4000 {
            self.settle();
            if has_happened(self) {
                return;
            }
            std::thread::sleep(Duration::from_millis(5));
        }
        panic!("what the test waits for never happened");
    }

    /// Waits until the game, by itself, has written `text` into the file `name`.
    #[track_caller]
    pub fn wait_for_file(&mut self, name: &str, text: &str) {
        self.wait_until(|game| game.files.exists(name) && game.files.read(name).contains(text));
    }

    /// Waits until the game, by itself, has written all of its progress.
    #[track_caller]
    pub fn wait_for_progress(&mut self) {
        self.wait_until(|game| {
            let storage = game.get::<Storage>();
            game.files.store().journal().load().is_ok_and(|stored| stored.value == *storage.progress())
        });
    }

    /// From now on frames do not wait for background jobs, and no result reaches the game.
    pub fn hold_results(&mut self) {
        self.app.insert_resource(ResultsHeld);
    }

    /// Lets every result arrive that was held back, however much has changed since its job began.
    pub fn release_results(&mut self) {
        self.app.world_mut().remove_resource::<ResultsHeld>();
        self.settle();
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(bevy::window::WindowResized { window: self.window, width, height });
        self.settle();
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    /// The level in play.
    pub fn round(&self) -> RoundItem<'_, 'static> {
        self.find_round().expect("a level in play")
    }

    pub fn find_round(&self) -> Option<RoundItem<'_, 'static>> {
        let world = self.app.world();
        let round = world.try_query_filtered::<Entity, With<CurrentAttempt>>()?.single(world).ok()?;
        world.entity(round).get_components::<Round>().ok()
    }

    /// The score, and the piece's row and column.
    pub fn score_and_cell(&self) -> (u32, (u16, u16)) {
        let attempt = self.round().attempt;
        (attempt.score(), attempt.position().cell.into())
    }

    pub fn library<T: 'static>(&mut self, look: impl Fn(&Library) -> T + Send + Sync + 'static) -> T {
        self.app.world_mut().run_system_once(move |library: Library| look(&library)).unwrap()
    }

    pub fn stored_progress(&self) -> Progress {
        self.get::<Storage>().flush();
        self.files.store().journal().load().unwrap().value
    }

    pub fn context(&mut self) -> egui::Context {
        self.app
            .world_mut()
            .query::<&mut EguiContext>()
            .single_mut(self.app.world_mut())
            .unwrap()
            .get_mut()
            .clone()
    }

    /// The first board that is on the screen.
    fn board(&mut self) -> (Entity, BoardViewport) {
        let mut boards = self.app.world_mut().query::<(Entity, &BoardViewport, &PointerArea)>();
        let shown = boards.iter(self.app.world()).find(|(.., surface)| surface.rect.is_some());
        shown.map(|(board, &lens, _)| (board, lens)).expect("a board")
    }

    pub fn viewport(&mut self) -> BoardViewport {
        self.board().1
    }

    pub fn figures(&mut self) -> Vec<Pose> {
        let (board, _) = self.board();
        let mut figures = self.app.world_mut().query::<(&ChildOf, &Pose)>();
        figures.iter(self.app.world()).filter(|(of, _)| of.parent() == board).map(|(_, &pose)| pose).collect()
    }

    pub fn run_frames(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.step());
    }

    /// Runs one frame, which comes `time` after the last.
    pub fn run_frame_after(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME_DURATION));
    }

    /// Runs one frame, and lets the work that it started end, unless results are held. The game's clock
    /// stands still meanwhile, so the speed of the computer changes nothing.
    pub fn step(&mut self) {
        self.app.update();
        while !self.app.world().contains_resource::<ResultsHeld>() {
            self.wait_for_jobs();
            if self.app.world_mut().run_system_cached(no_file_task_is_running).unwrap() {
                return;
            }
            self.run_frame_after(Duration::ZERO);
        }
    }

    pub fn wait_for_jobs(&self) {
        while self.get::<JobQueues>().is_busy() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Runs until all input has been acted on.
    pub fn process_input(&mut self) {
        self.step();
        while !self.get::<InputQueue>().is_idle() {
            self.step();
        }
    }

    /// Runs until all input has been acted on and all background work is on the screen.
    pub fn settle(&mut self) {
        (0..5).for_each(|_| self.process_input());
    }

    /// Whether the last frames asked for no more.
    pub fn is_asleep(&self) -> bool {
        self.get::<Messages<bevy::window::RequestRedraw>>().is_empty()
    }

    /// From the title, by way of the map.
    pub fn open_level(&mut self, chapter: &str, level: &str) {
        for label in ["Campaign", chapter, level] {
            self.click_label(label);
        }
    }

    /// Waits out the winning move.
    pub fn wait_for_review(&mut self) {
        self.run_frames(20);
        self.settle();
        assert_eq!(self.screen(), Screen::Review);
    }

    pub fn clipboard(&mut self) -> String {
        self.app.world_mut().run_system_once(|mut clipboard: Clipboard| clipboard.read()).unwrap()
    }

    pub fn set_clipboard(&mut self, text: &str) {
        let text = text.to_owned();
        self.app
            .world_mut()
            .run_system_once(move |mut clipboard: Clipboard| clipboard.write(text.clone()))
            .unwrap();
    }

    /// Takes whatever the import dialog has guessed, if it opens.
    pub fn paste_grid(&mut self, grid: &str) {
        self.set_clipboard(grid);
        self.press_keys("Ctrl+V");
        if self.has_text("Import the pasted grid") {
            self.press_keys("Enter");
        }
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }
}
