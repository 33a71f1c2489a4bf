//! Opening a daily puzzle.

use bevy::prelude::*;

use crate::game::library::{LevelSource, PlayableLevel};
use crate::game::nav::{OpenDailyPuzzle, StartLevel};
use crate::game::platform::{DateAndSeeds, Storage};
use crate::store::ProgressChange;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_daily_puzzle).add_observer(record_opening_on_its_day);
}

fn open_daily_puzzle(open: On<OpenDailyPuzzle>, mut commands: Commands) {
    if let Some(level) = open.0.puzzle() {
        commands.trigger(StartLevel::new(PlayableLevel::new(level), LevelSource::Daily(open.0)));
    }
}

/// Records that today's puzzle was opened today, so that it counts for the streak whenever it is solved.
fn record_opening_on_its_day(start: On<StartLevel>, dates: Res<DateAndSeeds>, mut storage: ResMut<Storage>) {
    if start.source == LevelSource::Daily(dates.today()) {
        storage.record(ProgressChange::OpenedDaily(dates.today()));
    }
}
