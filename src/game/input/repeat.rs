//! Repeats a direction that is held down in play.
//!
//! The system's own key repeats are not used for this. They may be slow or switched off, and a gamepad has
//! none.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::{CommandScope, InputQueue};
use crate::puzzle::Direction;

/// The time from a press to its first repeat.
const REPEAT_DELAY: Duration = Duration::from_millis(280);
/// The time between later repeats.
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

/// Triggered again and again while a direction is held down in play.
#[derive(Event)]
pub struct DirectionRepeated(pub Direction);

/// What was pressed or released. All the buttons and sticks of all gamepads count as one source.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum PressSource {
    Key(KeyCode),
    Gamepad,
}

/// The direction that is being held down, if any.
#[derive(Resource, Default)]
pub(super) struct HeldDirection {
    pressed: Option<(PressSource, Direction)>,
    /// When the next repeat is due, as time since the app started. `None` until the first frame of the press.
    next_repeat_at: Option<Duration>,
}

impl HeldDirection {
    /// Records a press, whether or not it is a direction. Any press ends the repeats of the press before it.
    pub fn press(&mut self, source: PressSource, direction: Option<Direction>) {
        *self = Self { pressed: direction.map(|direction| (source, direction)), next_repeat_at: None };
    }

    /// Ends the repeats, if `source` is what started them.
    pub fn release(&mut self, source: PressSource) {
        self.pressed.take_if(|(held, _)| *held == source);
    }
}

/// Triggers [`DirectionRepeated`] when a repeat is due, and keeps asking for frames while a direction is
/// held.
pub(super) fn repeat_held_direction(
    mut held: ResMut<HeldDirection>,
    queue: Res<InputQueue>,
    scope: Res<CommandScope>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let Some((_, direction)) = held.pressed.filter(|_| *scope == CommandScope::Play) else { return };
    let now = time.elapsed();
    // Do not repeat while events are queued, because the release may be among them.
    if now >= *held.next_repeat_at.get_or_insert(now + REPEAT_DELAY) && queue.is_idle() {
        held.next_repeat_at = Some(now + REPEAT_INTERVAL);
        commands.trigger(DirectionRepeated(direction));
    }
    redraw.write(RequestRedraw);
}
