//! The levels that the benchmarks solve.

use std::path::Path;

use castle_grid::{Blueprint, Board, Cell, Level, Piece, Size, Tile, solve};
use oorandom::Rand32;

fn square(side: u16) -> Size {
    Size::new(side.into(), side.into()).unwrap()
}

fn tile(symbol: char) -> Tile {
    Tile::from_symbol(symbol).unwrap()
}

/// Returns the cells of `board` that hold `tile`, in reading order.
fn cells_with(board: &Board, tile: Tile) -> Vec<Cell> {
    let size = board.size();
    let cells = (0..size.rows()).flat_map(|row| (0..size.cols()).map(move |col| Cell::new(row, col)));
    cells.filter(|&cell| board.tile(cell) == tile).collect()
}

fn level(mut board: Board, piece: Piece, start: Cell, goal: Cell) -> Level {
    board.set(start, Tile::Floor);
    board.set(goal, Tile::Floor);
    let mut blueprint = Blueprint::new(board);
    (blueprint.piece, blueprint.start, blueprint.goal) = (piece, Some(start), Some(goal));
    Level::new(blueprint).unwrap()
}

/// Returns a level from corner to corner, on the board of the first seed that has a route.
fn first_solvable(side: u16, piece: Piece, board: impl Fn(&mut Rand32) -> Board) -> Level {
    let seeded =
        |seed| level(board(&mut Rand32::new(seed)), piece, Cell::new(0, 0), Cell::new(side - 1, side - 1));
    (1..1000).map(seeded).find(|level| solve(level).route.is_some()).unwrap()
}

fn random_board(random: &mut Rand32, side: u16, wall_percent: u32, is_rough: bool) -> Board {
    Board::from_fn(square(side), |_| match random.rand_range(0..100) {
        roll if roll < wall_percent => Tile::Wall,
        _ if is_rough => tile(char::from_digit(random.rand_range(1..10), 10).unwrap()),
        _ => Tile::Floor,
    })
}

/// Returns a square level with random walls and, if `is_rough`, a random cost for each cell that is not a
/// wall.
pub fn random(side: u16, piece: Piece, wall_percent: u32, is_rough: bool) -> Level {
    first_solvable(side, piece, |random| random_board(random, side, wall_percent, is_rough))
}

/// Returns a level with 25 % walls (50 % for a Wizard). Each map character of `extras` is put on one random
/// cell, each in a different row.
pub fn with_extra_tiles(side: u16, piece: Piece, extras: &str) -> Level {
    first_solvable(side, piece, |random| {
        let mut board = random_board(random, side, if piece == Piece::Wizard { 50 } else { 25 }, false);
        for (row, symbol) in (1..).zip(extras.chars()) {
            board.set(Cell::new(row, random.rand_range(0..side.into()) as u16), tile(symbol));
        }
        board
    })
}

/// Returns a level with one corridor that winds from a corner to the centre.
pub fn spiral(side: u16, piece: Piece) -> Level {
    let mut board = Board::from_fn(square(side), |_| Tile::Wall);
    let (mut cell, mut down, mut right) = (Cell::new(0, 0), 0, 1);
    let lengths = std::iter::once(side - 1).chain((1..side).rev().step_by(2).flat_map(|length| [length; 2]));
    for length in lengths {
        for _ in 0..length {
            cell = Cell::new(cell.row.wrapping_add_signed(down), cell.col.wrapping_add_signed(right));
            board.set(cell, Tile::Floor);
        }
        (down, right) = (right, -down);
    }
    level(board, piece, Cell::new(0, 0), cell)
}

/// Returns a level from corner to corner in a maze of fences, which a random depth-first search has made.
/// Then `removed_percent` of its fences are removed, which makes loops.
pub fn fence_maze(side: u16, piece: Piece, removed_percent: u32) -> Level {
    let (side, mut random) = (usize::from(side), Rand32::new(1));
    // For each cell, whether a fence is on its right, and whether one is below it.
    let mut fences = vec![[true; 2]; side * side];
    let (mut is_visited, mut path) = (vec![false; side * side], vec![0]);
    while let Some(&cell) = path.last() {
        is_visited[cell] = true;
        let (row, col) = (cell / side, cell % side);
        let sides = [
            (row > 0, cell.wrapping_sub(side)),
            (col > 0, cell.wrapping_sub(1)),
            (row + 1 < side, cell + side),
            (col + 1 < side, cell + 1),
        ];
        let open: Vec<usize> = sides
            .into_iter()
            .filter(|&(is_inside, next)| is_inside && !is_visited[next])
            .map(|(_, next)| next)
            .collect();
        if open.is_empty() {
            path.pop();
            continue;
        }
        let next = open[random.rand_range(0..open.len() as u32) as usize];
        fences[cell.min(next)][usize::from(cell.abs_diff(next) == side)] = false;
        path.push(next);
    }
    let mut symbol = |fences: &[bool; 2]| {
        let [right, below] = fences.map(|is_there| is_there && random.rand_range(0..100) >= removed_percent);
        ['.', '|', '_', 'J'][usize::from(right) + 2 * usize::from(below)]
    };
    let fences: Vec<String> = fences.chunks(side).map(|row| row.iter().map(&mut symbol).collect()).collect();
    level(fenced_board('.', &fences), piece, Cell::new(0, 0), Cell::new(side as u16 - 1, side as u16 - 1))
}

/// Returns a square board of `ground`. `fences` are the rows of a level file's `fences`.
pub fn fenced_board(ground: char, fences: &[String]) -> Board {
    let map = vec![ground.to_string().repeat(fences.len()); fences.len()];
    let file = format!("(version: 3, map: {map:?}, fences: {fences:?})");
    castle_grid::read(file.as_bytes(), "fences").unwrap().blueprint.board
}

/// Reads a map from the Moving AI pathfinding benchmarks. The goal is its last open cell, and the start is
/// the first that has a route there.
pub fn moving_ai(path: &Path) -> Level {
    let board = castle_grid::read_file(path).unwrap().blueprint.board;
    let open = cells_with(&board, Tile::Floor);
    let level_from = |&start| level(board.clone(), Piece::Footman, start, open[open.len() - 1]);
    open.iter().map(level_from).find(|level| solve(level).route.is_some()).unwrap()
}

/// Returns a level of `ground` and random walls, with each map character of `extras` on a random cell of its
/// own. `extras` must include `S` and `G`, and may include `&` for a companion.
pub fn random_level(
    side: u16,
    piece: Piece,
    ground: char,
    wall_percent: u32,
    extras: &str,
    seed: u64,
) -> Level {
    let mut random = Rand32::new(seed);
    let mut board = random_board(&mut random, side, wall_percent, false);
    let mut free = cells_with(&board, Tile::Floor);
    free.iter().for_each(|&cell| board.set(cell, tile(ground)));
    let mut blueprint = Blueprint::new(board);
    blueprint.piece = piece;
    for symbol in extras.chars() {
        let cell = free.swap_remove(random.rand_range(0..free.len() as u32) as usize);
        match symbol {
            'S' => blueprint.start = Some(cell),
            'G' => blueprint.goal = Some(cell),
            '&' => blueprint.companions.push(cell),
            _ => blueprint.board.set(cell, tile(symbol)),
        }
    }
    Level::new(blueprint).unwrap()
}

/// Returns labelled 8×8 levels with companions. Each is chosen from twenty random levels, as the one on which
/// [`solve`] searches the most positions.
pub fn with_companions() -> Vec<(&'static str, Level)> {
    let hardest = |ground, extras| {
        let levels = (1..=20).map(|seed| random_level(8, Piece::Castle, ground, 5, extras, seed));
        levels.max_by_key(|level| solve(level).expanded).unwrap()
    };
    vec![
        ("ice, two companions", hardest('_', "SG&&")),
        ("floor, two companions", hardest('.', "SG&&")),
        ("ice, three companions", hardest('_', "SG&&&")),
        ("floor, three companions", hardest('.', "SG&&&")),
    ]
}

/// Writes `rows` of map characters over the top left corner of `level`, and moves the goal to the column
/// `goal_col` of the top row. A space leaves a cell as it is.
fn with_corner(level: Level, rows: &[&str], goal_col: u16) -> Level {
    let mut blueprint = level.blueprint().clone();
    blueprint.goal = Some(Cell::new(0, goal_col));
    for (row, symbols) in (0..).zip(rows) {
        for (col, symbol) in (0..).zip(symbols.chars()).filter(|&(_, symbol)| symbol != ' ') {
            blueprint.board.set(Cell::new(row, col), tile(symbol));
        }
    }
    Level::new(blueprint).unwrap()
}

/// Returns labelled levels of about 2^24 positions, which is the most for a table.
pub fn at_the_limit() -> Vec<(&'static str, Level)> {
    use Piece::{Castle, Footman, Wizard};
    let on_floor = |side, piece, percent, extras| random_level(side, piece, '.', percent, extras, 3);
    let crowded = |side| random_level(side, Castle, '.', 0, "SG&&&", 4);
    // The goal is walled in, out of reach of a jump too, so every position has to be searched.
    let walled =
        |side, piece, extras| with_corner(on_floor(side, piece, 10, extras), &[".##", "###", "###"], 0);
    // The goal is in the middle of a corridor of ice, which is too long for three companions to fill.
    let goal_on_ice = with_corner(crowded(10), &["_________", "#########"], 4);
    // A knight watches the goal, and two knights guard each other. So there is no route, and the solver's
    // estimate, which ignores sentries, cannot show that.
    let goal_watched = with_corner(on_floor(45, Castle, 2, "SG&"), &[".", "  N", "", "   N"], 0);
    // The goal is behind a gate, and the only lever is on the goal's side of the gate.
    let goal_behind_gate = with_corner(crowded(9), &[".!+", "##"], 0);
    let gems = "SG********";
    vec![
        ("Castle, 256², 8 gems", on_floor(256, Castle, 25, gems)),
        ("Castle, 256², 8 gems, no route", walled(256, Castle, gems)),
        ("Wizard, 256², 8 gems, no route", walled(256, Wizard, gems)),
        ("Footman, 256², 8 gems, no route", walled(256, Footman, gems)),
        ("Castle, 256², 8 sentries, no route", walled(256, Castle, "SGRRRBBBNN")),
        ("Castle, 2048², gem and lever, no route", walled(2048, Castle, "SG*!++")),
        ("Wizard, 2048², gem and lever, no route", walled(2048, Wizard, "SG*!++")),
        ("three pieces, 2048², no route", walled(2048, Castle, "SGCWF")),
        ("floor, 10², three companions, no route", goal_on_ice),
        ("ice, 10², three companions", random_level(10, Castle, '_', 0, "SG&&&", 3)),
        ("ice, 18², two companions", random_level(18, Castle, '_', 2, "SG&&", 3)),
        ("floor, 45², a companion, 2 knights, no route", goal_watched),
        ("floor, 9², three companions, lever, no route", goal_behind_gate),
    ]
}
