//! The computer's clock: the time of each frame, today's date, and seeds that differ from run to run.

use bevy::platform::time::Instant;
use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use oorandom::Rand64;

use crate::generator::Day;

/// Adds the real clock. Tests set the frame time and the [`DateAndSeeds`] themselves.
pub(super) fn plugin(app: &mut App) {
    let seed = chrono::Utc::now().timestamp_micros() as u128;
    app.insert_resource(DateAndSeeds::new(local_date, seed))
        .add_systems(First, set_frame_time.before(TimeSystems));
}

/// Gives this frame the present time.
///
/// Bevy would give it the time when the last frame was drawn, which may be long ago if the app has slept (it
/// runs no frames while nothing happens). To egui, a press in this frame would then seem to have lasted for
/// the whole sleep, and would not be a click.
fn set_frame_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// The source of today's date and of random seeds. Tests replace it, so that they always run the same way.
#[derive(Resource)]
pub struct DateAndSeeds {
    date: fn() -> Day,
    seeds: Rand64,
}

impl DateAndSeeds {
    /// Creates a source that calls `date` for the date, and derives all its seeds from `seed`.
    pub fn new(date: fn() -> Day, seed: u128) -> Self {
        Self { date, seeds: Rand64::new(seed) }
    }

    /// Returns today's date in the player's time zone.
    pub fn today(&self) -> Day {
        (self.date)()
    }

    /// Returns a new seed for the level generator.
    pub fn next_seed(&mut self) -> u64 {
        self.seeds.rand_u64()
    }
}

/// Returns by how many seconds animations advance in this frame.
///
/// It has an upper limit, because the first frame after a sleep would otherwise skip a whole animation.
pub fn frame_seconds(time: &Time) -> f32 {
    time.delta_secs().min(0.05)
}

fn local_date() -> Day {
    let since_1970 = chrono::Local::now().date_naive().signed_duration_since(chrono::NaiveDate::default());
    Day(since_1970.num_days() as i32)
}

#[test]
fn the_first_frame_after_a_sleep_is_dated_after_it() {
    let (renderer, receiver) = bevy::time::create_time_channels();
    let mut app = App::new();
    app.add_plugins((bevy::time::TimePlugin, plugin)).insert_resource(receiver);
    app.update();
    renderer.0.send(Instant::now()).unwrap();
    std::thread::sleep(std::time::Duration::from_millis(5));
    let woken = Instant::now();
    app.update();
    assert!(app.world().resource::<Time<Real>>().last_update() >= Some(woken));
}
