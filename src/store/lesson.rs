//! The lessons that the game shows to a new player.

use serde::{Deserialize, Serialize};

/// Something that the board explains when the player first meets it. The names are stored in progress files,
/// so they must never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum Lesson {
    Companion,
    Ice,
    Sentry,
    Lever,
    Fence,
}

impl Lesson {
    /// Every lesson. If a level has several that are new, they are shown in this order.
    pub const ALL: [Self; 5] = [Self::Companion, Self::Ice, Self::Sentry, Self::Lever, Self::Fence];
}

#[test]
fn the_stored_sample_has_every_lesson() {
    let sample = include_str!("../../tests/samples/progress-v4-lessons.ron");
    assert_eq!(ron::from_str::<super::Progress>(sample).unwrap().learnt, Lesson::ALL.into());
}
