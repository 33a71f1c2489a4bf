//! Requests for players, who choose a piece and how hard, not a size and a par.

use oorandom::Rand32;
use serde::{Deserialize, Serialize};

use super::{Dice, GenerateError, Request, generate};
use crate::puzzle::{Level, Piece, Size, TileKind};
use crate::solver::Cancel;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Challenge {
    #[default]
    Easy,
    Medium,
    Hard,
}

impl Challenge {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }

    pub fn request(self, piece: Piece, seed: u64) -> Request {
        let mut dice = Dice(Rand32::new(!seed));
        let step = self as u16;
        let par = match piece {
            Piece::Castle => 5 + 3 * u32::from(step) + dice.below(2),
            Piece::Wizard => 3 + 2 * u32::from(step) + dice.below(2),
            Piece::Footman => 14 + 6 * u32::from(step) + dice.below(4),
        };
        let mut tiles = Vec::from_iter((piece == Piece::Footman).then_some(TileKind::Rough));
        let mut others = vec![TileKind::Gem, TileKind::OneWay, TileKind::Gate];
        others.extend((piece != Piece::Footman).then_some(TileKind::Moat));
        for _ in 0..step {
            tiles.push(others.remove(dice.below(others.len() as u32) as usize));
        }
        Request {
            par,
            tiles,
            size: Size::clamped(7 + step, 9 + step + step / 2),
            ..Request::new(seed, piece)
        }
    }
}

/// Like [`generate`], but goes on to other seeds if one finds nothing: a player wants a level.
pub(crate) fn generate_any(
    mut request: Request,
    cancel: &Cancel,
    mut progress: impl FnMut(f32),
) -> Result<Level, GenerateError> {
    for _ in 0..4 {
        match generate(&request, cancel, &mut progress) {
            Err(GenerateError::NotFound) => request.seed = request.seed.wrapping_add(1 << 32),
            result => return result,
        }
    }
    Err(GenerateError::NotFound)
}
