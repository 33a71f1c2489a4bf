//! A number for each position of a level, for tables and for the fast searches.
//!
//! A position is a [`StateBits`], a *group* of companions and the hero's [`CellId`]. The hero changes
//! the number least, so that a search which moves it stays in the same part of memory.

use super::limits::{MAX_COMPANIONS, MAX_POSITIONS};
use super::{Board, Cell, ItemSet, LimitError, Piece, Position, Size};

/// A cell's number. With companions, only cells that a figure could stand on have one.
pub(crate) type CellId = u32;

/// All of a position but where the figures stand, as bits: from the lowest, the gems picked up,
/// the sentries taken, whether the gates are swapped, and the hero's place among the pieces in play.
pub(crate) type StateBits = u32;

/// The companions' spots in rising order, filled up with [`PositionNumbering::cell_id_count`].
pub(crate) type CompanionGroup = [CellId; MAX_COMPANIONS];

/// What a level has that can change in play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LevelContents {
    pub pieces: Vec<Piece>,
    pub companion_count: usize,
    pub gem_count: usize,
    pub sentry_count: usize,
    pub has_lever: bool,
}

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PositionNumbering {
    size: Size,
    contents: LevelContents,
    cell_id_count: u32,
    /// This and the next two are empty without companions.
    cells: Vec<Cell>,
    cell_ids: Vec<u16>,
    /// What a spot adds to its group's number as the first, second and third of it.
    group_index_terms: Vec<[u32; MAX_COMPANIONS]>,
    groups: Vec<CompanionGroup>,
}

/// The ways to put the hero and so many companions, which are all alike, on so many cells.
pub(crate) fn count_placements(cells: usize, companions: usize) -> u128 {
    (1..=companions)
        .fold(cells as u128, |ways, placed| ways * cells.saturating_sub(placed) as u128 / placed as u128)
}

impl LevelContents {
    fn state_count(&self) -> usize {
        self.pieces.len() << self.piece_shift()
    }

    fn piece_shift(&self) -> usize {
        self.gem_count + self.sentry_count + usize::from(self.has_lever)
    }
}

impl PositionNumbering {
    pub(super) fn new(board: &Board, cast: LevelContents) -> Result<Self, LimitError> {
        let size = board.size();
        let standable = || board.tiles().filter(|(_, tile)| tile.can_hold_figure()).map(|(cell, _)| cell);
        let count = if cast.companion_count == 0 { size.area() } else { standable().count() };
        let positions =
            usize::try_from(count_placements(count, cast.companion_count) * cast.state_count() as u128)
                .unwrap_or(usize::MAX);
        if positions > MAX_POSITIONS {
            return Err(LimitError::Positions(positions));
        }
        let (mut cells, mut spots, mut terms) = (Vec::new(), Vec::new(), Vec::new());
        if cast.companion_count > 0 {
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
        let groups = all_companion_groups(count as CellId, cast.companion_count);
        Ok(Self {
            size,
            contents: cast,
            cell_id_count: count as CellId,
            cells,
            cell_ids: spots,
            group_index_terms: terms,
            groups,
        })
    }

    pub(super) fn contents(&self) -> &LevelContents {
        &self.contents
    }

    /// Every number is below this. Some are of no position, as two figures would share a cell.
    pub fn count(&self) -> usize {
        self.contents.state_count() * self.groups.len() * self.cell_id_count as usize
    }

    #[inline]
    pub fn cell_id_count(&self) -> u32 {
        self.cell_id_count
    }

    #[inline]
    pub fn groups(&self) -> &[CompanionGroup] {
        &self.groups
    }

    /// Of a cell that has one.
    #[inline]
    pub fn cell_id(&self, cell: Cell) -> CellId {
        let index = self.size.index(cell);
        self.cell_ids.get(index).map_or(index as CellId, |&spot| spot.into())
    }

    #[inline]
    pub fn cell(&self, spot: CellId) -> Cell {
        self.cells.get(spot as usize).copied().unwrap_or_else(|| self.size.cell(spot as usize))
    }

    /// The place in [`Self::groups`] of `spot` with two others, which are in order.
    #[inline]
    pub fn group_index(&self, spot: CellId, [low, high]: [CellId; 2]) -> u32 {
        let term = |spot: CellId, place: usize| self.group_index_terms[spot as usize][place];
        term(spot.min(low), 0) + term(spot.max(low).min(high), 1) + term(spot.max(high), 2)
    }

    #[inline]
    pub fn encode(&self, stage: StateBits, group: u32, hero: CellId) -> u32 {
        (stage * self.groups.len() as u32 + group) * self.cell_id_count + hero
    }

    /// The inverse of [`Self::encode`].
    #[inline]
    pub fn decode(&self, number: u32) -> (StateBits, u32, CellId) {
        let (rest, groups) = (number / self.cell_id_count, self.groups.len() as u32);
        (rest / groups, rest % groups, number % self.cell_id_count)
    }

    pub fn gem_bits(&self, gems: ItemSet) -> StateBits {
        gems.0.into()
    }

    pub fn sentry_bits(&self, sentries: ItemSet) -> StateBits {
        StateBits::from(sentries.0) << self.contents.gem_count
    }

    /// 0 without a lever.
    pub fn swapped_bit(&self) -> StateBits {
        StateBits::from(self.contents.has_lever) << (self.contents.gem_count + self.contents.sentry_count)
    }

    /// `stage` with the hero as `piece`.
    #[inline]
    pub fn with_piece(&self, stage: StateBits, piece: Piece) -> StateBits {
        let place = self.contents.pieces.iter().filter(|&&other| other < piece).count() as StateBits;
        let shift = self.contents.piece_shift();
        stage & ((1 << shift) - 1) | place << shift
    }

    #[inline]
    pub fn piece(&self, stage: StateBits) -> Piece {
        self.contents.pieces[stage as usize >> self.contents.piece_shift()]
    }

    #[inline]
    pub fn position_id(&self, position: Position) -> u32 {
        let swapped = if position.has_swapped_gates { self.swapped_bit() } else { 0 };
        let stage =
            self.gem_bits(position.collected_gems) | self.sentry_bits(position.taken_sentries) | swapped;
        let mut group = 0;
        if self.contents.companion_count > 0 {
            for (place, cell) in position.companions.sorted().iter().enumerate() {
                group +=
                    self.group_index_terms.get(self.cell_id(cell) as usize).map_or(0, |terms| terms[place]);
            }
        }
        self.encode(self.with_piece(stage, position.piece), group, self.cell_id(position.cell))
    }

    /// The inverse of [`Self::position_id`], with the companions in reading order.
    pub fn position(&self, number: u32) -> Position {
        let (stage, group, hero) = self.decode(number);
        let companions = &self.groups[group as usize][..self.contents.companion_count];
        Position {
            cell: self.cell(hero),
            piece: self.piece(stage),
            companions: companions.iter().map(|&spot| self.cell(spot)).collect(),
            collected_gems: ItemSet(stage as u8 & ItemSet::full(self.contents.gem_count).0),
            taken_sentries: ItemSet(
                (stage >> self.contents.gem_count) as u8 & ItemSet::full(self.contents.sentry_count).0,
            ),
            has_swapped_gates: stage & self.swapped_bit() != 0,
        }
    }
}

/// In the order of their numbers, which is that of the combinatorial number system.
fn all_companion_groups(spots: CellId, companions: usize) -> Vec<CompanionGroup> {
    let mut groups = vec![[spots; MAX_COMPANIONS]];
    for place in (0..companions).rev() {
        let lower = |group: CompanionGroup| {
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
