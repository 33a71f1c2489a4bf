//! In play, a direction that is held down repeats.
//!
//! The system's own repeats are not used for it: they may be slow or switched off, and a gamepad has none.

use std::time::Duration;

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::backlog::Backlog;
use super::owners::Scope;
use crate::puzzle::Direction;

const DELAY: Duration = Duration::from_millis(280);
const INTERVAL: Duration = Duration::from_millis(90);

/// The direction is still held.
#[derive(Event)]
pub struct Repeat(pub Direction);

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Finger {
    On(KeyCode),
    OnGamepad,
}

#[derive(Resource, Default)]
pub(super) struct Held {
    down: Option<(Finger, Direction)>,
    /// `None` until the first frame of the press.
    due: Option<Duration>,
}

impl Held {
    /// Any press ends the repeats of the one before.
    pub fn press(&mut self, finger: Finger, direction: Option<Direction>) {
        *self = Self { down: direction.map(|direction| (finger, direction)), due: None };
    }

    pub fn release(&mut self, finger: Finger) {
        self.down.take_if(|(held, _)| *held == finger);
    }
}

pub(super) fn repeat(
    mut held: ResMut<Held>,
    backlog: Res<Backlog>,
    scope: Res<Scope>,
    time: Res<Time<Real>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let Some((_, direction)) = held.down.filter(|_| *scope == Scope::Play) else { return };
    let now = time.elapsed();
    // The release may be among the events that are waiting.
    if now >= *held.due.get_or_insert(now + DELAY) && backlog.is_empty() {
        held.due = Some(now + INTERVAL);
        commands.trigger(Repeat(direction));
    }
    redraw.write(RequestRedraw);
}
