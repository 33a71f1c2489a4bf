//! Fingers on a screen: one does what the left button does, and two zoom and pan.

use bevy::input::touch::TouchPhase;
use bevy_egui::egui::{Pos2, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum TouchGesture {
    Press(Pos2),
    Move(Pos2),
    Release(Pos2),
    /// The first finger turned out to be no press.
    Cancel,
    Pinch {
        about: Pos2,
        scale: f32,
        shift: Vec2,
    },
}

#[derive(Default)]
pub(super) struct TouchTracker {
    fingers: Vec<(u64, Pos2)>,
    /// Lasts until every finger is up, so that the last one to leave draws nothing.
    is_pinching: bool,
}

impl TouchTracker {
    pub fn update(&mut self, finger: u64, phase: TouchPhase, at: Pos2) -> Option<TouchGesture> {
        if phase == TouchPhase::Started {
            self.fingers.retain(|&(other, _)| other != finger);
            self.is_pinching = !self.fingers.is_empty();
            self.fingers.push((finger, at));
            return Some(if self.is_pinching { TouchGesture::Cancel } else { TouchGesture::Press(at) });
        }
        let index = self.fingers.iter().position(|&(other, _)| other == finger)?;
        if phase != TouchPhase::Moved {
            self.fingers.remove(index);
            let is_press = phase == TouchPhase::Ended && !self.is_pinching;
            return Some(if is_press { TouchGesture::Release(at) } else { TouchGesture::Cancel });
        }
        let before = self.pinch_centre_and_distance();
        self.fingers[index].1 = at;
        if !self.is_pinching {
            return Some(TouchGesture::Move(at));
        }
        let ((old_middle, old_length), (about, length)) = before.zip(self.pinch_centre_and_distance())?;
        Some(TouchGesture::Pinch { about, scale: length / old_length, shift: about - old_middle })
    }

    /// The point between the first two fingers, and how far apart they are.
    fn pinch_centre_and_distance(&self) -> Option<(Pos2, f32)> {
        let [(_, first), (_, second), ..] = self.fingers[..] else { return None };
        Some((first.lerp(second, 0.5), first.distance(second).max(1.0)))
    }
}
