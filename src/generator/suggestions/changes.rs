//! The changes that the search may make to a level.

use std::collections::BTreeSet;

use super::edit::is_empty_ground;
use super::{Edit, Movable};
use crate::puzzle::{Cell, Direction, Fence, Gate, Level, Move, Tile, TileKind};

/// The furthest that a figure, the goal or a tile is moved, in rows plus columns. After a longer move the
/// designer would hardly know the level again.
const MAX_MOVE_DISTANCE: i16 = 2;

/// One step of the search: one edit, or the two edits that move a tile.
#[derive(Clone, Debug)]
pub(super) struct Change {
    pub edits: Vec<Edit>,
    pub fit: Fit,
}

/// How well a change suits the way in which a level is drawn, from the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Fit {
    /// It adds or removes the obstacle of which the level has most: a wall or a fence.
    MainObstacle,
    /// It changes something else that the level has.
    Familiar,
    /// It adds the level's first wall or first fence.
    Unfamiliar,
}

/// What a level is drawn with.
pub(super) struct LevelStyle {
    wall_fit: Fit,
    fence_fit: Fit,
    /// The tile that is left where another is removed.
    ground: Tile,
    /// The tiles that may be added, besides walls.
    extra_tiles: Vec<Tile>,
}

impl LevelStyle {
    pub fn new(level: &Level) -> Self {
        let board = level.board();
        let wall_count = board.tiles().filter(|&(_, tile)| tile == Tile::Wall).count();
        let lesser_fit = |count: usize| if count > 0 { Fit::Familiar } else { Fit::Unfamiliar };
        let (wall_fit, fence_fit) = if board.fence_count() > wall_count {
            (lesser_fit(wall_count), Fit::MainObstacle)
        } else {
            (Fit::MainObstacle, lesser_fit(board.fence_count()))
        };
        let can_add = |tile: &Tile| match tile {
            Tile::OneWay(_) => level.has_tile_kind(TileKind::OneWay),
            Tile::Gate(_) => level.has_lever(),
            Tile::Floor | Tile::Ice | Tile::Rough(_) | Tile::Gem | Tile::Moat | Tile::Sentry(_) => {
                level.distinct_tiles().contains(tile)
            }
            // A level is usually built round its levers and shrines, so they are only moved.
            Tile::Wall | Tile::Lever | Tile::Shrine(_) => false,
        };
        let extra_tiles = Tile::all().filter(can_add).collect();
        Self { wall_fit, fence_fit, ground: board.default_ground(), extra_tiles }
    }

    /// Returns the changes of the tiles on `cells` and of the fences round them, and the moves of the figures
    /// and the goal. Those that fit best come first. Some of them may make the level invalid.
    pub fn changes(&self, level: &Level, cells: &BTreeSet<Cell>) -> Vec<Change> {
        let mut changes = figure_and_goal_moves(level);
        for &cell in cells {
            changes.extend(self.tile_changes(level, cell));
            changes.extend(self.tile_moves(level, cell));
        }
        let lines = cells.iter().flat_map(|&cell| Direction::ALL.map(|side| Fence::new(cell, side)));
        for fence in lines.collect::<BTreeSet<_>>() {
            // A fence beside a wall does nothing. A cell off the board counts as a wall.
            if fence.cells().iter().all(|&cell| level.board().tile(cell) != Tile::Wall) {
                let is_present = level.board().contains_fence(fence);
                let edit = if is_present { Edit::RemoveFence(fence) } else { Edit::AddFence(fence) };
                changes.push(Change { edits: vec![edit], fit: self.fence_fit });
            }
        }
        changes.sort_by_key(|change| change.fit);
        changes
    }

    /// Returns the changes that put another tile on `cell`.
    fn tile_changes(&self, level: &Level, cell: Cell) -> Vec<Change> {
        let old = level.board().tile(cell);
        let new_tiles = match old {
            Tile::Floor | Tile::Ice => [&[Tile::Wall], &self.extra_tiles[..]].concat(),
            Tile::Wall => vec![self.ground],
            Tile::Moat | Tile::Rough(_) => vec![self.ground, Tile::Wall],
            Tile::OneWay(_) => Direction::ALL.map(Tile::OneWay).to_vec(),
            Tile::Gate(_) => vec![Tile::Gate(Gate::Shut), Tile::Gate(Gate::Open)],
            Tile::Gem | Tile::Lever | Tile::Shrine(_) | Tile::Sentry(_) => Vec::new(),
        };
        let is_allowed =
            |&new: &Tile| new != old && (is_empty_ground(new) || !level.blueprint().needs_ground(cell));
        let change = |new| {
            let fit = if [old, new].contains(&Tile::Wall) { self.wall_fit } else { Fit::Familiar };
            Change { edits: vec![Edit::SetTile { cell, old, new }], fit }
        };
        new_tiles.into_iter().filter(is_allowed).map(change).collect()
    }

    /// Returns the changes that move the tile on `from` to an empty cell nearby.
    fn tile_moves(&self, level: &Level, from: Cell) -> Vec<Change> {
        let tile = level.board().tile(from);
        match tile {
            Tile::Floor | Tile::Ice | Tile::Wall | Tile::Moat | Tile::Rough(_) => return Vec::new(),
            Tile::Gem | Tile::OneWay(_) | Tile::Lever | Tile::Gate(_) | Tile::Shrine(_) | Tile::Sentry(_) => {
            }
        }
        let change = |to| {
            let removal = Edit::SetTile { cell: from, old: tile, new: self.ground };
            let addition = Edit::SetTile { cell: to, old: level.board().tile(to), new: tile };
            Change { edits: vec![removal, addition], fit: Fit::Familiar }
        };
        empty_cells_near(level, from).map(change).collect()
    }
}

/// Returns the changes that move the hero, the goal or a companion to an empty cell nearby.
fn figure_and_goal_moves(level: &Level) -> Vec<Change> {
    let companions = level.start().companions().map(|cell| (Movable::Companion, cell));
    let movables = companions.chain([(Movable::Hero, level.start().cell), (Movable::Goal, level.goal())]);
    let moves = movables
        .flat_map(|(what, from)| empty_cells_near(level, from).map(move |to| Edit::Move { what, from, to }));
    moves.map(|edit| Change { edits: vec![edit], fit: Fit::Familiar }).collect()
}

/// Returns the cells of floor or ice within [`MAX_MOVE_DISTANCE`] of `centre` that have no figure or goal.
fn empty_cells_near(level: &Level, centre: Cell) -> impl Iterator<Item = Cell> {
    let offsets = (-MAX_MOVE_DISTANCE..=MAX_MOVE_DISTANCE).flat_map(|rows| {
        let max_cols = MAX_MOVE_DISTANCE - rows.abs();
        (-max_cols..=max_cols).map(move |cols| (rows, cols))
    });
    let is_empty =
        |&cell: &Cell| is_empty_ground(level.board().tile(cell)) && !level.blueprint().needs_ground(cell);
    offsets.map(move |offset| centre.offset(offset)).filter(is_empty)
}

/// Returns the cells where a change is likely to affect `route`: those that it enters, those that it stops
/// against, and those of the sentries.
pub(super) fn cells_that_affect(level: &Level, route: &[Move]) -> BTreeSet<Cell> {
    let cells = route.iter().flat_map(|step| step.path().chain([step.origin()]).chain(step.obstacle(level)));
    cells.chain(level.sentries().iter().copied()).filter(|&cell| level.size().contains(cell)).collect()
}
