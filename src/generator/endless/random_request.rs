//! Choosing what an endless puzzle is made of: its piece, its other mechanics and its size.

use std::collections::BTreeSet;

use super::{Mechanic, Rating};
use crate::generator::{GenerateRequest, Rng};
use crate::puzzle::{Cost, Piece, Size, TileKind};
use crate::solver::analysis::DifficultyRange;

/// The difficulty of a generated puzzle differs from the wanted one by at most this many points.
const MAX_POINTS_OFF: u32 = 2;
/// From this difficulty on, a puzzle has a companion if that is allowed. Few levels are so hard without one.
const POINTS_FOR_COMPANION: u32 = 24;
/// From this difficulty on, a puzzle may have a second companion.
const POINTS_FOR_TWO_COMPANIONS: u32 = 34;
/// The chance of that second companion is the difficulty divided by this.
const POINTS_FOR_CERTAIN_SECOND: u32 = 90;
/// From this difficulty on, one puzzle in three has a full-size board, if its mechanics are allowed.
const POINTS_FOR_FULL_SIZE: u32 = 48;
/// A full-size board has these mechanics and no others, because the solver is fastest for them.
const FULL_SIZE_MECHANICS: [Mechanic; 4] =
    [Mechanic::Castle, Mechanic::Ice, Mechanic::Companions, Mechanic::Fences];
/// Two moves in a row without a choice are acceptable, but more are dull.
const MAX_FORCED_RUN: usize = 2;
/// The limits on the work of one try, in millions, for the easiest and the hardest puzzles. They are low,
/// because after a failure the next try has a different request.
const MIN_WORK_PER_TRY: u32 = 10;
const MAX_WORK_PER_TRY: u32 = 40;

/// Returns a random request for a puzzle of about this many `points` of difficulty, which uses only `allowed`
/// mechanics.
pub fn random_request(points: u32, allowed: &BTreeSet<Mechanic>, seed: u64) -> GenerateRequest {
    let rng = &mut Rng::new(!seed);
    let allows_full_size = FULL_SIZE_MECHANICS.iter().all(|mechanic| allowed.contains(mechanic));
    let request = if allows_full_size && points >= POINTS_FOR_FULL_SIZE && rng.one_in(3) {
        full_size_request(points, rng)
    } else {
        small_request(points, allowed, rng)
    };
    let range = DifficultyRange { min: points.saturating_sub(MAX_POINTS_OFF), max: points + MAX_POINTS_OFF };
    GenerateRequest {
        seed,
        difficulty: Some(range),
        max_par: Some(max_par(request.piece, points)),
        max_forced_run: Some(MAX_FORCED_RUN),
        max_work: u64::from(interpolate(points, MIN_WORK_PER_TRY, MAX_WORK_PER_TRY)) * 1_000_000,
        ..request
    }
}

/// Returns a request for a board of 12×12 to 16×16, with three or four companions.
fn full_size_request(points: u32, rng: &mut Rng) -> GenerateRequest {
    let side = rng.pick(&[12, 12, 14, 16]);
    // Each companion has to be needed, and a fourth rarely is on a short route.
    let has_fourth = rng.below(100) < interpolate(points, 0, 40);
    GenerateRequest {
        size: Size::clamped(side, side),
        tiles: vec![TileKind::Ice, TileKind::Fence],
        companions: 3 + usize::from(has_fourth),
        ..GenerateRequest::new(0, Piece::Castle)
    }
}

/// Returns a request for a board of at most 9×10, with up to two companions.
fn small_request(points: u32, allowed: &BTreeSet<Mechanic>, rng: &mut Rng) -> GenerateRequest {
    let piece = pick_mechanic(allowed, rng, |mechanic| mechanic.piece().is_some());
    let piece = piece.and_then(Mechanic::piece).unwrap_or_default();
    let has_companion = allowed.contains(&Mechanic::Companions) && rng.below(POINTS_FOR_COMPANION) < points;
    let has_second =
        has_companion && points >= POINTS_FOR_TWO_COMPANIONS && rng.below(POINTS_FOR_CERTAIN_SECOND) < points;
    let companions = usize::from(has_companion) + usize::from(has_second);

    // A companion is of use on ice, against sentries or at levers, so one of those is picked first.
    let uses_companion = |mechanic| matches!(mechanic, Mechanic::Ice | Mechanic::Sentries | Mechanic::Levers);
    let mut picked =
        Vec::from_iter(pick_mechanic(allowed, rng, |other| has_companion && uses_companion(other)));
    // The average rises from 1.6 to 3 mechanics. It is counted in tenths, and adding 0 to 9 tenths at random
    // rounds it up or down.
    let count = (interpolate(points, 16, 30) + rng.below(10)) / 10;
    for _ in picked.len() as u32..count {
        let fits = |mechanic: Mechanic| match mechanic {
            Mechanic::Castle | Mechanic::Wizard | Mechanic::Footman | Mechanic::Companions => false,
            Mechanic::Ice => piece.can_slide() || has_companion,
            Mechanic::Mud => piece.pays_for_rough_ground(),
            Mechanic::Sentries | Mechanic::Levers | Mechanic::Gems | Mechanic::Fences => true,
            Mechanic::Shrines | Mechanic::Moats | Mechanic::OneWays => true,
        };
        picked.extend(pick_mechanic(allowed, rng, |other| fits(other) && !picked.contains(&other)));
    }

    // Companions are slow to search on a large board, and a Wizard crosses a small board too quickly.
    let side = match companions {
        0 => interpolate(points, 6, 8),
        1 => interpolate(points, 5, 7),
        _ => 5,
    };
    GenerateRequest {
        size: rng.size(side as u16 + u16::from(piece.can_jump() && companions == 0)),
        tiles: picked.iter().filter_map(|mechanic| mechanic.tile_kind()).collect(),
        companions,
        ..GenerateRequest::new(0, piece)
    }
}

/// Returns the highest par for a puzzle of this difficulty. A puzzle has to be hard because it misleads, and
/// not because it is long.
fn max_par(piece: Piece, points: u32) -> Cost {
    match piece {
        Piece::Castle => interpolate(points, 7, 19),
        Piece::Wizard => interpolate(points, 5, 14),
        Piece::Footman => interpolate(points, 13, 24),
    }
}

/// Maps the difficulties of endless puzzles onto the numbers from `easiest` to `hardest`.
fn interpolate(points: u32, easiest: u32, hardest: u32) -> u32 {
    easiest + (hardest - easiest) * points / Rating::HARDEST.difficulty_points()
}

/// Picks at random, by weight, an `allowed` mechanic for which `fits` is true.
fn pick_mechanic(
    allowed: &BTreeSet<Mechanic>,
    rng: &mut Rng,
    fits: impl Fn(Mechanic) -> bool,
) -> Option<Mechanic> {
    let fitting = allowed.iter().copied().filter(|&mechanic| fits(mechanic));
    let weighted: Vec<_> = fitting.flat_map(|mechanic| vec![mechanic; mechanic.weight()]).collect();
    (!weighted.is_empty()).then(|| rng.pick(&weighted))
}
