//! How far a board is from what was asked, and from being a good puzzle.

use super::Search;
use crate::puzzle::{Cell, Cost, Direction, Level, Move, MoveKind, Tile, TileKind};
use crate::solver::analysis::{count_best_routes, fewest_detours, idle_kinds};
use crate::solver::{CostToGo, solve};

/// For each requirement that is not met. It outweighs any matter of taste.
const UNMET: i64 = 120;
const PER_POINT_OFF_PAR: i64 = 50;
const NO_ROUTE: i64 = 1 << 40;
/// Above every penalty of taste, so that a level that meets the request is never given up.
const NOT_YET: i64 = 1 << 20;

#[derive(Clone, Debug)]
pub(super) struct Appraisal {
    /// Lower is better.
    pub penalty: i64,
    pub meets_request: bool,
    /// The cells on a best route, which is where a change can matter.
    pub trail: Vec<Cell>,
}

impl Search<'_> {
    /// Goes from the cheap tests to the dear ones, and gives up once the penalty is past `bar`.
    pub(super) fn appraise(&mut self, level: &Level, bar: i64) -> Appraisal {
        let rejected = |penalty| Appraisal { penalty, meets_request: false, trail: Vec::new() };
        let (request, positions) = (self.request, level.position_count() as u64);
        let missing = request.tiles.iter().filter(|&&kind| !is_present(level, kind)).count() as i64;
        let looks = self.untidiness(level);
        if looks > bar {
            return rejected(looks);
        }

        let solution = solve(level);
        self.work += solution.expanded;
        let Some(par) = solution.par() else { return rejected(NO_ROUTE) };
        let mut shortfall = PER_POINT_OFF_PAR * i64::from(par.abs_diff(request.par)) + (UNMET + 10) * missing;
        let total = |shortfall: i64| looks + if shortfall > 0 { NOT_YET + shortfall } else { 0 };
        if total(shortfall) > bar {
            return rejected(total(shortfall));
        }

        let table = CostToGo::new(level);
        self.work += positions * (2 + level.kinds().count() as u64 / 2);
        shortfall += UNMET * i64::from(fewest_detours(&table, self.cancel) == Some(0));
        if total(shortfall) <= bar {
            let idle = idle_kinds(level, par, self.cancel);
            shortfall += UNMET
                * idle.iter().filter(|&&kind| kind == TileKind::Wall || is_present(level, kind)).count()
                    as i64;
        }
        if total(shortfall) > bar {
            return rejected(total(shortfall));
        }

        let route: Vec<Move> = table.route(level.start()).collect();
        if request.wants(TileKind::Shrine)
            && level.pieces().iter().any(|&piece| route.iter().all(|step| step.from.piece != piece))
        {
            shortfall += UNMET / 2;
        }
        let dullness = if shortfall == 0 { self.dullness(&table, &route) } else { 0 };
        let trail = route.iter().flat_map(|step| step.path()).collect();
        Appraisal { penalty: total(shortfall) + dullness, meets_request: shortfall == 0, trail }
    }

    /// Many best routes, no early temptation, a route in one corner, and sealed-off cells.
    fn dullness(&mut self, table: &CostToGo, route: &[Move]) -> i64 {
        let level = table.level();
        self.work += level.position_count() as u64;
        let routes =
            i64::from(count_best_routes(table, self.cancel).number().unwrap_or(u64::MAX).max(1).ilog2());
        let paid: Vec<Move> = route.iter().copied().filter(|step| step.cost > 0).collect();
        let lure = paid.iter().position(|&step| has_temptation(table, step)).unwrap_or(paid.len());
        let extent = |axis: fn(Cell) -> u16, side: u16| {
            let stops = || route.iter().flat_map(|step| [axis(step.from.cell), axis(step.to.cell)]);
            i64::from(side - (stops().max().unwrap_or(0) - stops().min().unwrap_or(0)))
        };
        let unused =
            extent(|cell| cell.row, level.size().rows()) + extent(|cell| cell.col, level.size().cols());
        14 * routes + 5 * lure.min(5) as i64 + 3 * unused + 5 * sealed_cells(level)
    }

    /// Speckle, strewn special tiles, lopsidedness and, for a shape, straying from it.
    fn untidiness(&self, level: &Level) -> i64 {
        let (board, size) = (level.board(), level.size());
        let mut penalty = 0;
        for (cell, tile) in board.tiles() {
            let differs =
                |way| size.contains(cell.step(way)) && board.tile(cell.step(way)).kind() != tile.kind();
            let edges = Direction::ALL.into_iter().filter(|&way| differs(way)).count() as i64;
            let shape_tile = self.request.shape.as_ref().map(|shape| shape.board().tile(cell));
            penalty += match (tile, shape_tile) {
                (_, Some(designed)) if designed == tile => 0,
                (_, Some(Tile::Floor | Tile::Wall)) => 8,
                (_, Some(_)) => 14,
                (Tile::Floor, None) => 0,
                (Tile::Wall, None) => {
                    let opposite = Cell::new(size.rows() - 1 - cell.row, size.cols() - 1 - cell.col);
                    i64::from(edges == 4) + i64::from(board.tile(opposite) != Tile::Wall)
                }
                (Tile::Moat | Tile::Rough(_), None) => (edges - 2).max(0),
                (Tile::Gem, None) => 0,
                (_, None) => 2,
            };
        }
        let moved = |shape: &Level| {
            shape.start().cell.distance(level.start().cell) + shape.goal().distance(level.goal())
        };
        penalty + self.request.shape.as_ref().map_or(0, |shape| 6 * i64::from(moved(shape)))
    }
}

/// A lever with no gate, or a gate with no lever, does not bring the idea.
fn is_present(level: &Level, kind: TileKind) -> bool {
    let has_both = || {
        level.gate_states().len() == 2 && level.board().tiles().any(|(_, tile)| matches!(tile, Tile::Gate(_)))
    };
    level.has(kind) && (kind != TileKind::Gate || has_both())
}

/// Whether, in place of `best`, another move heads for the goal and finishes just over par.
fn has_temptation(table: &CostToGo, best: Move) -> bool {
    let level = table.level();
    // A Footman on even ground can only lose two at a time.
    let slight: Cost = if matches!(best.kind, MoveKind::Step(_)) { 2 } else { 1 };
    level.moves(best.from).into_iter().any(|step| {
        (step.kind != best.kind || step.kind == MoveKind::Jump)
            && step.to.cell.distance(level.goal()) < step.from.cell.distance(level.goal())
            && table.loss(step).is_some_and(|loss| (1..=slight).contains(&loss))
    })
}

/// Cells that walls cut off from the start. A Wizard's islands are the point, so it has none.
fn sealed_cells(level: &Level) -> i64 {
    let mut board = level.board().clone();
    let mut stack = vec![level.start().cell];
    if level.pieces().contains(&crate::puzzle::Piece::Wizard) {
        return 0;
    }
    while let Some(cell) = stack.pop() {
        if board.tile(cell) != Tile::Wall {
            board.set(cell, Tile::Wall);
            stack.extend(Direction::ALL.map(|way| cell.step(way)));
        }
    }
    board.tiles().filter(|&(_, tile)| tile != Tile::Wall).count() as i64
}
