//! A number for each position of a level, for tables and for the fast searches.
//!
//! A position is a [`Stage`], a *group* of companions and the hero's [`Spot`]. The hero changes
//! the number least, so that a search which moves it stays in the same part of memory.

use super::limits::{MAX_COMPANIONS, MAX_POSITIONS};
use super::{Board, Cell, LimitError, Piece, Position, Size, Spoils};

/// A cell's number. With companions, only cells that a figure could stand on have one.
pub(crate) type Spot = u32;

/// All of a position but where the figures stand, as bits: from the lowest, the gems picked up,
/// the sentries taken, whether the gates are swapped, and the hero's place among the pieces in play.
pub(crate) type Stage = u32;

/// The companions' spots in rising order, filled up with [`Numbering::spot_count`].
pub(crate) type Group = [Spot; MAX_COMPANIONS];

/// What a level has that can change in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cast {
    pub pieces: Vec<Piece>,
    pub companions: usize,
    pub gems: usize,
    pub sentries: usize,
    pub has_lever: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Numbering {
    size: Size,
    cast: Cast,
    spot_count: u32,
    /// This and the next two are empty without companions.
    cells: Vec<Cell>,
    spots: Vec<u16>,
    /// What a spot adds to its group's number as the first, second and third of it.
    terms: Vec<[u32; MAX_COMPANIONS]>,
    groups: Vec<Group>,
}

/// The ways to put the hero and so many companions, which are all alike, on so many cells.
pub(crate) fn placements(cells: usize, companions: usize) -> u128 {
    (1..=companions)
        .fold(cells as u128, |ways, placed| ways * cells.saturating_sub(placed) as u128 / placed as u128)
}

impl Cast {
    fn stage_count(&self) -> usize {
        self.pieces.len() << self.piece_shift()
    }

    fn piece_shift(&self) -> usize {
        self.gems + self.sentries + usize::from(self.has_lever)
    }
}

impl Numbering {
    pub(super) fn new(board: &Board, cast: Cast) -> Result<Self, LimitError> {
        let size = board.size();
        let standable = || board.tiles().filter(|(_, tile)| tile.can_ever_hold()).map(|(cell, _)| cell);
        let count = if cast.companions == 0 { size.area() } else { standable().count() };
        let positions = usize::try_from(placements(count, cast.companions) * cast.stage_count() as u128)
            .unwrap_or(usize::MAX);
        if positions > MAX_POSITIONS {
            return Err(LimitError::Positions(positions));
        }
        let (mut cells, mut spots, mut terms) = (Vec::new(), Vec::new(), Vec::new());
        if cast.companions > 0 {
            cells = standable().collect();
            spots = vec![0; size.area()];
            for (spot, &cell) in cells.iter().enumerate() {
                spots[size.index(cell)] = spot as u16;
            }
            let term = |spot: u64| {
                [
                    spot,
                    spot * spot.saturating_sub(1) / 2,
                    spot * spot.saturating_sub(1) * spot.saturating_sub(2) / 6,
                ]
            };
            // A term that does not fit is that of a third companion, on a board too large for one.
            terms.extend((0..count as u64).map(|spot| term(spot).map(|term| term as u32)));
            terms.push([0; MAX_COMPANIONS]);
        }
        let groups = every_group(count as Spot, cast.companions);
        Ok(Self { size, cast, spot_count: count as Spot, cells, spots, terms, groups })
    }

    pub(super) fn cast(&self) -> &Cast {
        &self.cast
    }

    /// Every number is below this. Some are of no position, as two figures would share a cell.
    pub fn count(&self) -> usize {
        self.cast.stage_count() * self.groups.len() * self.spot_count as usize
    }

    #[inline]
    pub fn spot_count(&self) -> u32 {
        self.spot_count
    }

    #[inline]
    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    /// Of a cell that has one.
    #[inline]
    pub fn spot(&self, cell: Cell) -> Spot {
        let index = self.size.index(cell);
        self.spots.get(index).map_or(index as Spot, |&spot| spot.into())
    }

    #[inline]
    pub fn cell(&self, spot: Spot) -> Cell {
        self.cells.get(spot as usize).copied().unwrap_or_else(|| self.size.cell(spot as usize))
    }

    /// The place in [`Self::groups`] of `spot` with two others, which are in order.
    #[inline]
    pub fn group_of(&self, spot: Spot, [low, high]: [Spot; 2]) -> u32 {
        let term = |spot: Spot, place: usize| self.terms[spot as usize][place];
        term(spot.min(low), 0) + term(spot.max(low).min(high), 1) + term(spot.max(high), 2)
    }

    #[inline]
    pub fn join(&self, stage: Stage, group: u32, hero: Spot) -> u32 {
        (stage * self.groups.len() as u32 + group) * self.spot_count + hero
    }

    /// The inverse of [`Self::join`].
    #[inline]
    pub fn split(&self, number: u32) -> (Stage, u32, Spot) {
        let (rest, groups) = (number / self.spot_count, self.groups.len() as u32);
        (rest / groups, rest % groups, number % self.spot_count)
    }

    pub fn gem_bits(&self, gems: Spoils) -> Stage {
        gems.0.into()
    }

    pub fn sentry_bits(&self, sentries: Spoils) -> Stage {
        Stage::from(sentries.0) << self.cast.gems
    }

    /// 0 without a lever.
    pub fn swapped_bit(&self) -> Stage {
        Stage::from(self.cast.has_lever) << (self.cast.gems + self.cast.sentries)
    }

    /// `stage` with the hero as `piece`.
    #[inline]
    pub fn with_piece(&self, stage: Stage, piece: Piece) -> Stage {
        let place = self.cast.pieces.iter().filter(|&&other| other < piece).count() as Stage;
        let shift = self.cast.piece_shift();
        stage & ((1 << shift) - 1) | place << shift
    }

    #[inline]
    pub fn piece(&self, stage: Stage) -> Piece {
        self.cast.pieces[stage as usize >> self.cast.piece_shift()]
    }

    #[inline]
    pub fn number(&self, position: Position) -> u32 {
        let swapped = if position.swapped { self.swapped_bit() } else { 0 };
        let stage = self.gem_bits(position.gems) | self.sentry_bits(position.taken) | swapped;
        let mut group = 0;
        if self.cast.companions > 0 {
            for (place, cell) in position.companions.sorted().iter().enumerate() {
                group += self.terms.get(self.spot(cell) as usize).map_or(0, |terms| terms[place]);
            }
        }
        self.join(self.with_piece(stage, position.piece), group, self.spot(position.cell))
    }

    /// The inverse of [`Self::number`], with the companions in reading order.
    pub fn position(&self, number: u32) -> Position {
        let (stage, group, hero) = self.split(number);
        let companions = &self.groups[group as usize][..self.cast.companions];
        Position {
            cell: self.cell(hero),
            piece: self.piece(stage),
            companions: companions.iter().map(|&spot| self.cell(spot)).collect(),
            gems: Spoils(stage as u8 & Spoils::first(self.cast.gems).0),
            taken: Spoils((stage >> self.cast.gems) as u8 & Spoils::first(self.cast.sentries).0),
            swapped: stage & self.swapped_bit() != 0,
        }
    }
}

/// In the order of their numbers, which is that of the combinatorial number system.
fn every_group(spots: Spot, companions: usize) -> Vec<Group> {
    let mut groups = vec![[spots; MAX_COMPANIONS]];
    for place in (0..companions).rev() {
        let lower = |group: Group| {
            (0..group.get(place + 1).copied().unwrap_or(spots)).map(move |spot| {
                let mut longer = group;
                longer[place] = spot;
                longer
            })
        };
        groups = groups.into_iter().flat_map(lower).collect();
    }
    groups
}
