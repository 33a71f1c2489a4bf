//! The first level and the small random changes for [`generate`](super::generate), which searches for a good
//! level by changing a level again and again.

use super::{GenerateRequest, Rng, fences};
use crate::puzzle::{
    Blueprint, Board, Cell, Direction, Endpoint, Gate, Level, Piece, Sentry, Tile, TileKind,
};

/// Returns the most gems that the generator may place. Each gem doubles the positions that the solver must
/// visit, so a request for many kinds of tile or for companions gets fewer gems.
fn max_gems(request: &GenerateRequest) -> usize {
    let usual = match request.tiles.len() + 2 * request.companions {
        0..=3 => 3,
        4 => 2,
        _ => 1,
    };
    request.base_level.as_ref().map_or(usual, |base| base.gems().len().max(3))
}

/// Returns the most sentries that the generator may place. Each sentry also doubles the positions.
fn max_sentries(request: &GenerateRequest) -> usize {
    let usual = [5, 4, 2, 1, 1][request.companions];
    request.base_level.as_ref().map_or(usual, |base| base.sentries().len().max(usual))
}

/// Returns the level that the generator starts from: [`GenerateRequest::base_level`], or else a random level.
/// Returns `None` if the random choices give an invalid level, or one that [`is_allowed`] rejects.
pub fn initial_level(request: &GenerateRequest, rng: &mut Rng) -> Option<Level> {
    let mut blueprint = match &request.base_level {
        Some(base) => base.blueprint().clone(),
        None => random_blueprint(request, rng),
    };
    blueprint.companions.truncate(request.companions);
    while blueprint.companions.len() < request.companions {
        blueprint.companions.push(rng.cell(request.size));
    }
    build_level(blueprint, request).filter(|level| request.base_level.is_some() || is_allowed(level, request))
}

/// Makes a level of `blueprint`, after writing into it the rectangle that must not change
/// ([`GenerateRequest::kept_region`]). Returns `None` if the level is invalid, or if the start, the goal or a
/// companion has moved into that rectangle.
fn build_level(mut blueprint: Blueprint, request: &GenerateRequest) -> Option<Level> {
    let Some(kept) = &request.kept_region else { return Level::new(blueprint).ok() };
    kept.restore(&mut blueprint);
    Level::new(blueprint).ok().filter(|level| !kept.has_extra_figure_or_goal(level.blueprint()))
}

/// Returns a blueprint with a random start and goal, short walls or fences, and a few tiles of each requested
/// kind. Each wall is painted twice, the second time rotated by 180° about the board's centre.
fn random_blueprint(request: &GenerateRequest, rng: &mut Rng) -> Blueprint {
    let size = request.size;
    let mut blueprint = Blueprint::new(Board::from_fn(size, |_| request.open_ground()));
    blueprint.piece = request.piece;
    blueprint.start = Some(rng.cell(size));
    blueprint.goal = Some(rng.cell(size));
    let cells_per_wall = if request.piece.can_jump() { 5 } else { 16 };
    if request.prefers_fences() {
        fences::scatter(&mut blueprint.board, request, rng);
    } else {
        for _ in 0..size.area() / cells_per_wall {
            paint_line(&mut blueprint, rng.cell(size), Tile::Wall, true, rng);
        }
    }
    for &kind in request.tiles.iter().filter(|_| !request.must_stay_all_ice()) {
        for _ in 0..1 + rng.below(2) {
            add_tile(&mut blueprint, kind, rng.cell(size), rng);
        }
    }
    blueprint
}

/// Returns `level` with one or two random changes, or `None` if the result is unchanged or not allowed.
/// `route` holds the cells of a best route. A change of tiles picks its cell from `route` half of the time,
/// and otherwise from the whole board.
pub fn mutate(level: &Level, route: &[Cell], request: &GenerateRequest, rng: &mut Rng) -> Option<Level> {
    let mut blueprint = level.blueprint().clone();
    let (size, ground) = (level.size(), request.open_ground());
    for _ in 0..1 + rng.below(2) {
        let cell = if route.is_empty() || rng.one_in(2) { rng.cell(size) } else { rng.pick(route) };
        match rng.below(if request.tiles.is_empty() { 10 } else { 16 }) {
            0..=6
                if request.has_tile_kind(TileKind::Fence) && (request.prefers_fences() || rng.one_in(2)) =>
            {
                fences::change(&mut blueprint.board, cell, rng);
            }
            10.. if request.must_stay_all_ice() => move_figure_or_goal(&mut blueprint, rng.cell(size), rng),
            0..=2 if level.board().tile(cell) == ground => blueprint.paint(cell, Tile::Wall),
            0..=2 => blueprint.paint(cell, ground),
            3 => paint_line(&mut blueprint, cell, Tile::Wall, rng.one_in(2), rng),
            4 => paint_line(&mut blueprint, cell, ground, rng.one_in(2), rng),
            5..=6 => move_tile(&mut blueprint, |tile| tile == Tile::Wall, cell, ground, rng),
            7..=9 => move_figure_or_goal(&mut blueprint, rng.cell(size), rng),
            10..=12 => add_tile(&mut blueprint, rng.pick(&request.tiles), cell, rng),
            _ => move_tile(&mut blueprint, |tile| tile != ground && tile != Tile::Wall, cell, ground, rng),
        }
    }
    build_level(blueprint, request)
        .filter(|changed| is_allowed(changed, request) && changed.blueprint() != level.blueprint())
}

/// Returns whether `level` keeps to the generator's own limits, which are stricter than the rules.
fn is_allowed(level: &Level, request: &GenerateRequest) -> bool {
    let placed = |cells: &[Cell]| cells.iter().filter(|&&cell| !request.is_kept(cell)).count();
    // The hero or a companion on the goal would hide the goal's flag, and the flag would hide the cost that
    // is drawn on rough ground.
    let goal_is_clear = level.start().figure_at(level.goal()).is_none()
        && level.board().tile(level.goal()).kind() != Some(TileKind::Rough);
    placed(level.gems()) <= max_gems(request)
        && placed(level.sentries()) <= max_sentries(request)
        && (goal_is_clear || request.is_kept(level.goal()))
        // The rules let the hero start on a cell that a sentry attacks, but it looks like a mistake.
        && (level.check_unwatched(level.start()).is_ok() || request.is_kept(level.start().cell))
}

/// Moves the start, the goal or a companion.
fn move_figure_or_goal(blueprint: &mut Blueprint, to: Cell, rng: &mut Rng) {
    let choice = rng.below(blueprint.companions.len() as u32 + 2) as usize;
    match blueprint.companions.get_mut(choice) {
        Some(companion) => *companion = to,
        None => blueprint.set_endpoint(rng.pick(&Endpoint::BOTH), to),
    }
}

/// Paints a line of one to three cells from `cell`. If `is_symmetric`, it also paints the line rotated by
/// 180° about the board's centre.
fn paint_line(blueprint: &mut Blueprint, mut cell: Cell, tile: Tile, is_symmetric: bool, rng: &mut Rng) {
    let (size, direction) = (blueprint.board.size(), rng.pick(&Direction::ALL));
    for _ in 0..1 + rng.below(3) {
        if size.contains(cell) {
            blueprint.paint(cell, tile);
            if is_symmetric {
                blueprint.paint(size.opposite_cell(cell), tile);
            }
        }
        cell = cell.step(direction);
    }
}

/// Paints a random tile of `kind` on `cell`.
fn add_tile(blueprint: &mut Blueprint, kind: TileKind, cell: Cell, rng: &mut Rng) {
    let tile = match kind {
        TileKind::Wall => Tile::Wall,
        TileKind::Gem => Tile::Gem,
        TileKind::Moat => Tile::Moat,
        TileKind::Rough => Tile::rough(rng.pick(&[2, 3, 3, 4, 5])),
        TileKind::OneWay => Tile::OneWay(rng.pick(&Direction::ALL)),
        TileKind::Gate => {
            rng.pick(&[Tile::Lever, Tile::Gate(Gate::Shut), Tile::Gate(Gate::Shut), Tile::Gate(Gate::Open)])
        }
        TileKind::Shrine => Tile::Shrine(rng.pick(&Piece::ALL)),
        TileKind::Sentry => Tile::Sentry(rng.pick(&Sentry::ALL)),
        // On a board of ice, it is a cell of floor that makes a difference.
        TileKind::Ice if blueprint.board.tile(cell) == Tile::Ice => Tile::Floor,
        TileKind::Ice => Tile::Ice,
        TileKind::Fence => {
            return fences::add_pair(&mut blueprint.board, cell, rng);
        }
    };
    blueprint.paint(cell, tile);
    // Moats and rough ground look more natural in 2×2 blocks than in single cells.
    if matches!(kind, TileKind::Moat | TileKind::Rough) && !rng.one_in(3) {
        for offset in [(0, 1), (1, 0), (1, 1)] {
            blueprint.paint(cell.offset(offset), tile);
        }
    }
}

/// Moves a random tile for which `fits` is true to `to`, and leaves `ground` behind. One time in four it
/// only removes the tile.
fn move_tile(blueprint: &mut Blueprint, fits: impl Fn(Tile) -> bool, to: Cell, ground: Tile, rng: &mut Rng) {
    let tiles: Vec<(Cell, Tile)> = blueprint.board.tiles().filter(|&(_, tile)| fits(tile)).collect();
    if !tiles.is_empty() {
        let (from, tile) = rng.pick(&tiles);
        blueprint.paint(from, ground);
        if !rng.one_in(4) {
            blueprint.paint(to, tile);
        }
    }
}
