//! Turns touches into gestures. One finger acts like the left mouse button, and can swipe. Two fingers zoom
//! and pan.

use bevy::input::touch::TouchPhase;
use bevy::prelude::Single;
use bevy_egui::EguiContext;
use bevy_egui::egui::{Pos2, Vec2};

use crate::game::ui::InputDevice;
use crate::puzzle::Direction;

/// How far a finger has to move for a swipe, in points.
const MIN_SWIPE_DISTANCE: f32 = 20.0;

/// Makes touch the device in use before any input, so that a phone never shows keys.
pub(super) fn begin_with_touch(mut context: Single<&mut EguiContext>) {
    InputDevice::Touch.make_current(context.get_mut());
}

/// What a touch event means. Positions are in egui's points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TouchGesture {
    /// A single finger touched the screen.
    Press(Pos2),
    /// That finger moved.
    Move(Pos2),
    /// That finger left the screen. It has the direction of the swipe, if it moved far enough for one.
    Release(Pos2, Option<Direction>),
    /// The touch no longer counts as a press, because a second finger joined it or the system cancelled it.
    Cancel,
    /// Two fingers moved. Their distance grew by the factor `scale`, and their `centre` moved by `shift`.
    Pinch { centre: Pos2, scale: f32, shift: Vec2 },
}

/// Follows the fingers that are on the screen.
#[derive(Default)]
pub(super) struct TouchTracker {
    /// The id and the position of each finger, in the order in which they touched.
    fingers: Vec<(u64, Pos2)>,
    /// Whether there has been more than one finger. It stays set until all have left, so that the last finger
    /// of a pinch does not count as a drag.
    is_pinching: bool,
    /// Where the latest finger touched the screen.
    start: Pos2,
}

impl TouchTracker {
    /// Records an event of the finger with the id `finger`, and returns the gesture that it makes, if any.
    pub fn update(&mut self, finger: u64, phase: TouchPhase, at: Pos2) -> Option<TouchGesture> {
        if phase == TouchPhase::Started {
            self.fingers.retain(|&(other, _)| other != finger);
            self.is_pinching = !self.fingers.is_empty();
            self.fingers.push((finger, at));
            self.start = at;
            return Some(if self.is_pinching { TouchGesture::Cancel } else { TouchGesture::Press(at) });
        }
        let index = self.fingers.iter().position(|&(other, _)| other == finger)?;
        if phase != TouchPhase::Moved {
            self.fingers.remove(index);
            let is_press = phase == TouchPhase::Ended && !self.is_pinching;
            let release = TouchGesture::Release(at, swipe_direction(at - self.start));
            return Some(if is_press { release } else { TouchGesture::Cancel });
        }
        let before = self.pinch_centre_and_distance();
        self.fingers[index].1 = at;
        if !self.is_pinching {
            return Some(TouchGesture::Move(at));
        }
        let ((old_centre, old_distance), (centre, distance)) =
            before.zip(self.pinch_centre_and_distance())?;
        Some(TouchGesture::Pinch { centre, scale: distance / old_distance, shift: centre - old_centre })
    }

    /// Returns the point halfway between the first two fingers, and their distance, which is at least 1.
    fn pinch_centre_and_distance(&self) -> Option<(Pos2, f32)> {
        let [(_, first), (_, second), ..] = self.fingers[..] else { return None };
        Some((first.lerp(second, 0.5), first.distance(second).max(1.0)))
    }
}

/// Returns the direction that is nearest to `movement`, unless that is too short for a swipe.
fn swipe_direction(movement: Vec2) -> Option<Direction> {
    let horizontal = if movement.x > 0.0 { Direction::Right } else { Direction::Left };
    let vertical = if movement.y > 0.0 { Direction::Down } else { Direction::Up };
    let direction = if movement.x.abs() > movement.y.abs() { horizontal } else { vertical };
    (movement.length() >= MIN_SWIPE_DISTANCE).then_some(direction)
}
