//! The topics of ideas. A player's history counts for each topic how many ideas were found and missed.

use serde::{Deserialize, Serialize};

use super::kind::IdeaKind;

/// A group of kinds of idea that feel alike to a player. The names are stored in progress files, so they must
/// never change.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) enum IdeaTopic {
    /// The hero stops against a companion.
    CompanionAsStopper,
    /// A companion stops against the hero or against another companion.
    StopperForCompanion,
    /// A figure waits, makes way, or leaves and comes back.
    Timing,
    Shields,
    /// Which sentries to take, in which order, and which to leave.
    Sentries,
    Gates,
    Shrines,
    /// Where to stop and which way to go, with nothing else involved.
    Route,
}

impl IdeaKind {
    pub(super) fn topic(self) -> IdeaTopic {
        use IdeaKind::*;
        match self {
            SharedStopper | HeroIsStoppedTwice | CompanionIsStopper | StopperForLeverOrShrine => {
                IdeaTopic::CompanionAsStopper
            }
            HeroIsStopperTwice | StopEachOther | StopperForCompanion | HeroIsStopper => {
                IdeaTopic::StopperForCompanion
            }
            Wait | LeaveAndReturn | HeroMakesWay | CompanionMakesWay => IdeaTopic::Timing,
            MovingShield | TwoShields | ShieldThenStopper | Shield => IdeaTopic::Shields,
            ClearTheWay | StopAgainstSentry | OrderOfCaptures | AvoidSentry | Capture => IdeaTopic::Sentries,
            SharedGate | TwoPullers | ShutGateToStop | TwoPulls | StopAgainstGate | Pull => IdeaTopic::Gates,
            TwoShrines | Shrine => IdeaTopic::Shrines,
            StopThereAgain | AvoidShrineOrLever | FirstGem | PassGoal | CompanionStop | EarlyStop => {
                IdeaTopic::Route
            }
            StopOnIce | CrossRoughGround | CrossMoat | AvoidRoughGround | OtherStop | MoveAway => {
                IdeaTopic::Route
            }
        }
    }
}
