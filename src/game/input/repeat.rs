//! In play, a direction that is held down repeats.
//!
//! The system's own repeats are not used for it: they may be slow or switched off, and a gamepad has none.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::handlers::CommandScope;
use super::queue::InputQueue;
use crate::puzzle::Direction;

const REPEAT_DELAY: Duration = Duration::from_millis(280);
const REPEAT_INTERVAL: Duration = Duration::from_millis(90);

/// The direction is still held.
#[derive(Event)]
pub struct DirectionRepeated(pub Direction);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum PressSource {
    Key(KeyCode),
    Gamepad,
}

#[derive(Resource, Default)]
pub(super) struct HeldDirection {
    pressed: Option<(PressSource, Direction)>,
    /// `None` until the first frame of the press.
    next_repeat_at: Option<Duration>,
}

impl HeldDirection {
    /// Any press ends the repeats of the one before.
    pub fn press(&mut self, finger: PressSource, direction: Option<Direction>) {
        *self = Self { pressed: direction.map(|direction| (finger, direction)), next_repeat_at: None };
    }

    pub fn release(&mut self, finger: PressSource) {
        self.pressed.take_if(|(held, _)| *held == finger);
    }
}

pub(super) fn repeat_held_direction(
    mut held: ResMut<HeldDirection>,
    backlog: Res<InputQueue>,
    scope: Res<CommandScope>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let Some((_, direction)) = held.pressed.filter(|_| *scope == CommandScope::Play) else { return };
    let now = time.elapsed();
    // The release may be among the events that are waiting.
    if now >= *held.next_repeat_at.get_or_insert(now + REPEAT_DELAY) && backlog.is_idle() {
        held.next_repeat_at = Some(now + REPEAT_INTERVAL);
        commands.trigger(DirectionRepeated(direction));
    }
    redraw.write(RequestRedraw);
}
