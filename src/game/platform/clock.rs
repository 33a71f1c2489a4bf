//! Time as the world outside has it: the true instant of a frame, the date, and fresh seeds.

use std::time::{Instant, SystemTime, UNIX_EPOCH};

use bevy::prelude::*;
use bevy::time::{TimeSystems, TimeUpdateStrategy};
use oorandom::Rand64;

use crate::generator::Day;

/// For a real window. Tests set the frame time and the [`DateAndSeeds`] themselves.
pub(super) fn plugin(app: &mut App) {
    let seed = SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos();
    app.insert_resource(DateAndSeeds::new(local_date, seed))
        .add_systems(First, set_frame_time.before(TimeSystems));
}

/// Bevy dates a frame from when the last one was drawn, so the first after a sleep would lie
/// before the sleep. To egui, a press in that frame would seem to have lasted all through it.
fn set_frame_time(mut strategy: ResMut<TimeUpdateStrategy>) {
    *strategy = TimeUpdateStrategy::ManualInstant(Instant::now());
}

/// What differs from one run to the next.
#[derive(Resource)]
pub struct DateAndSeeds {
    date: fn() -> Day,
    seeds: Rand64,
}

impl DateAndSeeds {
    pub fn new(date: fn() -> Day, seed: u128) -> Self {
        Self { date, seeds: Rand64::new(seed) }
    }

    /// The date where the player is.
    pub fn today(&self) -> Day {
        (self.date)()
    }

    pub fn next_seed(&mut self) -> u64 {
        self.seeds.rand_u64()
    }
}

/// How far an animation moves this frame. The first frame after a sleep would otherwise skip it.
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
