//! A number for each position of a level, so that the solver can keep its tables in arrays.
//!
//! A position has three parts: its [`StateBits`], the *group* of cells on which the companions stand, and the
//! hero's [`CellId`]. They are combined like the digits of a number. The hero's cell is the lowest digit, so
//! that a search which moves the hero stays in the same part of memory.
//!
//! The companions are alike, so a group is a set of cells. Groups are numbered by the combinatorial number
//! system: the ids `a < b < c` have the index `C(a, 1) + C(b, 2) + C(c, 3)`, where `C` is the binomial
//! coefficient.
//!
//! The numbers of a *large* level ([`Level::is_large`](super::Level::is_large)) need a `u64`, and it has too
//! many groups to list. Only [`PositionNumbering::number`] and [`PositionNumbering::position_from_number`]
//! convert its positions.

use super::limits::{MAX_COMPANIONS, MAX_LARGE_LEVEL_SIDE, MAX_TABLE_POSITIONS};
use super::{Blueprint, Board, Cell, ItemSet, LimitError, Piece, Position, Size, Tile};

/// The number of a cell, in reading order. In a level with companions, only the cells that a figure could
/// stand on are numbered.
pub(crate) type CellId = u32;

/// Everything in a position except the cells of the hero and the companions, packed into one number. From the
/// lowest bit up, it holds the collected gems, the sentries that the hero has taken (removed), whether the
/// gates are swapped, and the index of the hero's piece among the level's pieces.
pub(crate) type StateBits = u32;

/// The ids of the companions' cells, in rising order. Unused slots hold [`PositionNumbering::cell_id_count`].
pub(crate) type CompanionGroup = [CellId; MAX_COMPANIONS];

/// The things in a level that can change during play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LevelContents {
    /// The pieces that the hero can be, in the order of [`Piece::ALL`].
    pub pieces: Vec<Piece>,
    pub companion_count: usize,
    pub gem_count: usize,
    pub sentry_count: usize,
    pub has_lever: bool,
}

/// Converts between the positions of one level and their numbers.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct PositionNumbering {
    size: Size,
    pub(super) contents: LevelContents,
    cell_id_count: u32,
    /// The cell for each id. This and the next two tables are empty if the level has no companions.
    cells: Vec<Cell>,
    /// The id for each cell of the board, in reading order.
    cell_ids: Vec<u16>,
    /// For each id, what it adds to a group's index at each place in the group.
    group_index_terms: Vec<[u32; MAX_COMPANIONS]>,
    /// Every group, in the order of their indices. A level without companions has one empty group. The
    /// list is empty for a large level.
    groups: Vec<CompanionGroup>,
    group_count: u64,
}

/// Returns the number of ways to put the hero and `companions` identical companions on `cells` cells.
pub(crate) fn count_placements(cells: usize, companions: usize) -> u128 {
    let cells = cells as u128;
    (1..=companions as u128).fold(cells, |count, placed| count * cells.saturating_sub(placed) / placed)
}

/// Returns the number of ways to choose `chosen` of `count` things. `chosen` must be at most 4.
#[inline]
fn binomial(count: u64, chosen: usize) -> u64 {
    let less = |by| count.saturating_sub(by);
    // Each divisor is written out, because dividing by a constant is much faster.
    match chosen {
        0 => 1,
        1 => count,
        2 => count * less(1) / 2,
        3 => count * less(1) * less(2) / 6,
        _ => count * less(1) * less(2) * less(3) / 24,
    }
}

/// Returns the number of cells that a figure could stand on.
pub(super) fn count_figure_cells(board: &Board) -> usize {
    board.tiles().filter(|(_, tile)| tile.can_hold_figure()).count()
}

impl LevelContents {
    /// Returns the contents of `blueprint`, whose board has these distinct `tiles`.
    pub fn new(blueprint: &Blueprint, tiles: &[Tile], gem_count: usize, sentry_count: usize) -> Self {
        let in_play = |piece: &Piece| *piece == blueprint.piece || tiles.contains(&Tile::Shrine(*piece));
        Self {
            pieces: Piece::ALL.into_iter().filter(in_play).collect(),
            companion_count: blueprint.companions.len(),
            gem_count,
            sentry_count,
            has_lever: tiles.contains(&Tile::Lever),
        }
    }

    /// Returns the number of positions, if the figures can stand on this many `cells`.
    pub fn count_positions(&self, cells: usize) -> u128 {
        count_placements(cells, self.companion_count) * self.state_count() as u128
    }

    /// Returns the number of different values of [`StateBits`].
    fn state_count(&self) -> usize {
        self.pieces.len() << self.piece_shift()
    }

    /// Returns the number of bits below the piece in [`StateBits`].
    fn piece_shift(&self) -> usize {
        self.gem_count + self.sentry_count + usize::from(self.has_lever)
    }
}

impl PositionNumbering {
    /// Numbers the positions on `board`, or returns an error if there are too many.
    pub(super) fn new(board: &Board, contents: LevelContents) -> Result<Self, LimitError> {
        let (size, companions) = (board.size(), contents.companion_count);
        let count = if companions == 0 { size.area() } else { count_figure_cells(board) };
        let positions = contents.count_positions(count);
        let is_large = positions > MAX_TABLE_POSITIONS as u128;
        if is_large && size.rows().max(size.cols()) > MAX_LARGE_LEVEL_SIDE {
            return Err(LimitError::Positions(positions.try_into().unwrap_or(usize::MAX)));
        }
        let (mut cells, mut cell_ids, mut group_index_terms) = (Vec::new(), Vec::new(), Vec::new());
        if companions > 0 {
            cells = board.tiles().filter(|(_, tile)| tile.can_hold_figure()).map(|(cell, _)| cell).collect();
            cell_ids = vec![0; size.area()];
            for (id, &cell) in cells.iter().enumerate() {
                cell_ids[size.index(cell)] = id as u16;
                // A term can overflow a `u32` only on a board that is too large for so many companions.
                group_index_terms.push(std::array::from_fn(|place| binomial(id as u64, place + 1) as u32));
            }
            // The id that stands for a missing companion adds nothing.
            group_index_terms.push([0; MAX_COMPANIONS]);
        }
        let cell_id_count = count as CellId;
        let groups = if is_large { Vec::new() } else { all_companion_groups(cell_id_count, companions) };
        let group_count = binomial(count as u64, companions);
        Ok(Self { size, contents, cell_id_count, cells, cell_ids, group_index_terms, groups, group_count })
    }

    /// Returns whether there are too many positions for a table.
    #[inline]
    pub fn is_large(&self) -> bool {
        self.groups.is_empty()
    }

    /// Returns the length of a table that every position's number can index. Some lower numbers belong to no
    /// position, because two figures would share a cell. For a large level it may be `usize::MAX` instead.
    pub fn count(&self) -> usize {
        let count = self.contents.state_count() as u64 * self.group_count * u64::from(self.cell_id_count);
        count.try_into().unwrap_or(usize::MAX)
    }

    /// Returns how many cells have an id.
    #[inline]
    pub fn cell_id_count(&self) -> u32 {
        self.cell_id_count
    }

    /// Returns every group, in the order of their indices.
    #[inline]
    pub fn groups(&self) -> &[CompanionGroup] {
        &self.groups
    }

    /// Returns the id of `cell`. The result means nothing for a cell that has no id.
    #[inline]
    pub fn cell_id(&self, cell: Cell) -> CellId {
        let index = self.size.index(cell);
        self.cell_ids.get(index).map_or(index as CellId, |&id| id.into())
    }

    /// Returns the cell that has this id.
    #[inline]
    pub fn cell(&self, id: CellId) -> Cell {
        self.cells.get(id as usize).copied().unwrap_or_else(|| self.size.cell(id as usize))
    }

    /// Returns the index in [`Self::groups`] of the group made of `id` and three other ids, which are in
    /// order.
    #[inline]
    pub fn group_index(&self, id: CellId, [low, middle, high]: [CellId; 3]) -> u32 {
        let term = |id: CellId, index: usize| self.group_index_terms[id as usize][index];
        term(id.min(low), 0)
            + term(id.max(low).min(middle), 1)
            + term(id.max(middle).min(high), 2)
            + term(id.max(high), 3)
    }

    /// Returns the number of the position that has these three parts.
    #[inline]
    pub fn encode(&self, state: StateBits, group: u32, hero: CellId) -> u32 {
        (state * self.groups.len() as u32 + group) * self.cell_id_count + hero
    }

    /// Returns the state, the group index and the hero's cell of a number. It is the inverse of
    /// [`Self::encode`].
    #[inline]
    pub fn decode(&self, number: u32) -> (StateBits, u32, CellId) {
        let (rest, groups) = (number / self.cell_id_count, self.groups.len() as u32);
        (rest / groups, rest % groups, number % self.cell_id_count)
    }

    /// Returns the bits of [`StateBits`] that say that `gems` are collected.
    pub fn gem_bits(&self, gems: ItemSet) -> StateBits {
        gems.0.into()
    }

    /// Returns the bits of [`StateBits`] that say that `sentries` are taken.
    pub fn sentry_bits(&self, sentries: ItemSet) -> StateBits {
        StateBits::from(sentries.0) << self.contents.gem_count
    }

    /// Returns the bit of [`StateBits`] that says that the gates are swapped, or 0 if the level has no lever.
    pub fn swapped_bit(&self) -> StateBits {
        StateBits::from(self.contents.has_lever) << (self.contents.gem_count + self.contents.sentry_count)
    }

    /// Returns `state` with the hero's piece changed to `piece`.
    #[inline]
    pub fn with_piece(&self, state: StateBits, piece: Piece) -> StateBits {
        let index = self.contents.pieces.iter().filter(|&&other| other < piece).count() as StateBits;
        let shift = self.contents.piece_shift();
        (state & ((1 << shift) - 1)) | (index << shift)
    }

    /// Returns the hero's piece in `state`.
    #[inline]
    pub fn piece(&self, state: StateBits) -> Piece {
        self.contents.pieces[state as usize >> self.contents.piece_shift()]
    }

    /// Returns the number of `position` in a level that is not large.
    #[inline]
    pub fn position_id(&self, position: Position) -> u32 {
        let mut group = 0;
        if self.contents.companion_count > 0 {
            for (index, cell) in position.companions.sorted().iter().enumerate() {
                let terms = self.group_index_terms.get(self.cell_id(cell) as usize);
                group += terms.map_or(0, |terms| terms[index]);
            }
        }
        self.encode(self.state_bits(position), group, self.cell_id(position.cell))
    }

    /// Returns the position that has this number in a level that is not large. Its companions are in reading
    /// order.
    pub fn position(&self, number: u32) -> Position {
        let (state, group, hero) = self.decode(number);
        self.assemble(state, self.groups[group as usize], hero)
    }

    /// Returns the number of `position` in any level. The largest possible level just fits in a `u64`.
    #[inline]
    pub fn number(&self, position: Position) -> u64 {
        if !self.is_large() {
            return self.position_id(position).into();
        }
        let ids = position.companions.sorted().iter().map(|cell| u64::from(self.cell_id(cell)));
        let group: u64 = ids.enumerate().map(|(place, id)| binomial(id, place + 1)).sum();
        let rest = u64::from(self.state_bits(position)) * self.group_count + group;
        rest * u64::from(self.cell_id_count) + u64::from(self.cell_id(position.cell))
    }

    /// Returns the position that has this number in any level. It is the inverse of [`Self::number`].
    pub fn position_from_number(&self, number: u64) -> Position {
        if !self.is_large() {
            return self.position(number as u32);
        }
        let id_count = u64::from(self.cell_id_count);
        let (rest, hero) = (number / id_count, number % id_count);
        let (state, mut index) = (rest / self.group_count, rest % self.group_count);
        let mut group = [self.cell_id_count; MAX_COMPANIONS];
        // From the last place to the first, each id is the highest whose term fits in the rest of the index.
        for place in (0..self.contents.companion_count).rev() {
            let term = |&cell: &Cell| binomial(self.cell_id(cell).into(), place + 1);
            let id = self.cells.partition_point(|cell| term(cell) <= index) - 1;
            index -= term(&self.cells[id]);
            group[place] = id as CellId;
        }
        self.assemble(state as StateBits, group, hero as CellId)
    }

    #[inline]
    fn state_bits(&self, position: Position) -> StateBits {
        let swapped = if position.has_swapped_gates { self.swapped_bit() } else { 0 };
        let items = self.gem_bits(position.collected_gems) | self.sentry_bits(position.taken_sentries);
        self.with_piece(items | swapped, position.piece)
    }

    /// Returns the position that has these three parts.
    #[inline]
    fn assemble(&self, state: StateBits, group: CompanionGroup, hero: CellId) -> Position {
        let LevelContents { companion_count, gem_count, sentry_count, .. } = self.contents;
        let companions = &group[..companion_count];
        Position {
            cell: self.cell(hero),
            piece: self.piece(state),
            companions: companions.iter().map(|&id| self.cell(id)).collect(),
            collected_gems: ItemSet(state as u8 & ItemSet::full(gem_count).0),
            taken_sentries: ItemSet((state >> gem_count) as u8 & ItemSet::full(sentry_count).0),
            has_swapped_gates: state & self.swapped_bit() != 0,
        }
    }
}

/// Returns every group for this number of `companions`, in the order of their indices. It chooses the highest
/// id first, and then each lower id.
fn all_companion_groups(cell_id_count: CellId, companions: usize) -> Vec<CompanionGroup> {
    let mut groups = vec![[cell_id_count; MAX_COMPANIONS]];
    for index in (0..companions).rev() {
        let with_lower_id = |group: CompanionGroup| {
            (0..group.get(index + 1).copied().unwrap_or(cell_id_count)).map(move |id| {
                let mut longer = group;
                longer[index] = id;
                longer
            })
        };
        groups = groups.into_iter().flat_map(with_lower_id).collect();
    }
    groups
}

#[test]
fn the_positions_of_the_largest_level_have_numbers_that_lead_back_to_them() {
    let mut rows = vec![".".repeat(32); 32];
    rows[0] = format!("{:.<32}", "********NNNNNNNN!WF");
    rows[31] = format!("{:.>32}", "GS&&&&");
    let level = crate::testing::level(Piece::Castle, &rows.join("/"));
    let (full, piece) = (ItemSet::full(8), Piece::Footman);
    let last = Position { collected_gems: full, taken_sentries: full, piece, ..level.start() };
    let spread = [(0, 0), (31, 30), (9, 4), (0, 1)].into_iter().map(Cell::from).collect();
    let others = [Position { has_swapped_gates: true, ..last }, Position { companions: spread, ..last }];
    for position in others.into_iter().chain([level.start()]) {
        assert_eq!(level.position_from_number(level.position_number(position)), position);
    }
}
