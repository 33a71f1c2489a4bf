//! Fingers on a screen: one does what the left button does, and two zoom and pan.

use bevy::input::touch::TouchPhase;
use bevy_egui::egui::{Pos2, Vec2};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Touch {
    Press(Pos2),
    Move(Pos2),
    Lift(Pos2),
    /// The first finger turned out to be no press.
    Cancel,
    Pinch {
        about: Pos2,
        scale: f32,
        shift: Vec2,
    },
}

#[derive(Default)]
pub(super) struct Fingers {
    down: Vec<(u64, Pos2)>,
    /// Lasts until every finger is up, so that the last one to leave draws nothing.
    is_pinching: bool,
}

impl Fingers {
    pub fn follow(&mut self, finger: u64, phase: TouchPhase, at: Pos2) -> Option<Touch> {
        if phase == TouchPhase::Started {
            self.down.retain(|&(other, _)| other != finger);
            self.is_pinching = !self.down.is_empty();
            self.down.push((finger, at));
            return Some(if self.is_pinching { Touch::Cancel } else { Touch::Press(at) });
        }
        let index = self.down.iter().position(|&(other, _)| other == finger)?;
        if phase != TouchPhase::Moved {
            self.down.remove(index);
            let is_press = phase == TouchPhase::Ended && !self.is_pinching;
            return Some(if is_press { Touch::Lift(at) } else { Touch::Cancel });
        }
        let before = self.span();
        self.down[index].1 = at;
        if !self.is_pinching {
            return Some(Touch::Move(at));
        }
        let ((old_middle, old_length), (about, length)) = before.zip(self.span())?;
        Some(Touch::Pinch { about, scale: length / old_length, shift: about - old_middle })
    }

    /// The point between the first two fingers, and how far apart they are.
    fn span(&self) -> Option<(Pos2, f32)> {
        let [(_, first), (_, second), ..] = self.down[..] else { return None };
        Some((first.lerp(second, 0.5), first.distance(second).max(1.0)))
    }
}
