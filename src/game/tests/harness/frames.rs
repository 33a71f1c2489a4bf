//! Running frames, and waiting for background work.

use std::time::Duration;

use bevy::prelude::*;
use bevy::time::TimeUpdateStrategy;

use super::Game;
use crate::game::input::InputQueue;
use crate::game::platform::{Storage, WorldSender, no_file_task_is_running};

/// How far the game's clock advances in an ordinary frame.
pub const FRAME_DURATION: Duration = Duration::from_millis(50);

/// While this resource exists, the results of background jobs do not reach the game.
#[derive(Resource)]
pub struct ResultsHeld;

impl Game {
    /// Calls [`Self::step`] so many times.
    pub fn run_frames(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.step());
    }

    /// Runs one frame that comes `time` after the previous frame. It does not wait for background jobs.
    pub fn run_frame_after(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME_DURATION));
    }

    /// Runs one frame, and waits until the background jobs have ended, unless results are held.
    ///
    /// The game's clock stands still during the wait, so the speed of the computer changes nothing.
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

    /// Blocks until no background job is running. It runs no frame.
    pub fn wait_for_jobs(&self) {
        while self.get::<WorldSender>().is_in_use() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Runs frames until the game has acted on all input.
    pub fn process_input(&mut self) {
        self.step();
        while !self.get::<InputQueue>().is_idle() {
            self.step();
        }
    }

    /// Runs frames until the game has acted on all input and shows the results of all background jobs.
    pub fn settle(&mut self) {
        (0..5).for_each(|_| self.process_input());
    }

    /// Returns whether the game has stopped asking for frames.
    pub fn is_asleep(&self) -> bool {
        self.get::<Messages<bevy::window::RequestRedraw>>().is_empty()
    }

    /// Runs frames until `has_happened` returns `true`, and panics if that takes too long.
    ///
    /// Use it for something that another thread or the operating system does at an unknown time.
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

    /// Keeps the results of background jobs from the game. Frames then do not wait for jobs.
    pub fn hold_results(&mut self) {
        self.app.insert_resource(ResultsHeld);
    }

    /// Delivers the results that were held back, however much has changed since their jobs began.
    pub fn release_results(&mut self) {
        self.app.world_mut().remove_resource::<ResultsHeld>();
        self.settle();
    }
}
