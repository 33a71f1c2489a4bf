//! What the rules say of each spot, with the gates one way.

use super::glide::{Crowd, Glide};
use crate::puzzle::{
    Cell, Cost, Direction, Footing, JUMPS, Level, OnStop, Piece, Spot, Stage, Tile, TileKind,
};

/// The ways into and out of one spot. Each set of directions has a bit for each.
#[derive(Clone, Copy, Default)]
pub struct Ground {
    /// In the low half, the directions in which a slide leaves for the next spot. In the high half,
    /// those in which one arrives from the last.
    ways: u8,
    /// The directions in which the next spot is the next cell, with no moat between, and [`EVENTFUL`].
    marks: u8,
    /// The sentries that see it if no figure or other sentry is in the way, a bit for each.
    pub threats: u8,
    /// Its place in [`Terrain::features`].
    feature: u8,
}

impl Ground {
    #[inline(always)]
    pub fn has_exit(self, direction: Direction) -> bool {
        self.ways & bit(direction) != 0
    }

    #[inline(always)]
    pub fn has_entry(self, direction: Direction) -> bool {
        self.ways & (bit(direction) << 4) != 0
    }

    #[inline(always)]
    pub fn is_adjacent(self, direction: Direction) -> bool {
        self.marks & bit(direction) != 0
    }

    /// Whether the hero's stopping here changes its spot and nothing else, and is always safe.
    #[inline(always)]
    pub fn is_bare(self) -> bool {
        self.marks & EVENTFUL == 0
    }
}

/// The goal is here, or a gem, or a tile that acts, or a sentry may see it.
const EVENTFUL: u8 = 1 << 4;

const fn bit(direction: Direction) -> u8 {
    1 << direction as u8
}

/// What lies on a spot.
#[derive(Clone, Copy, Default)]
pub struct Feature {
    /// The bit of its gem, or 0.
    pub gem: Stage,
    /// The bit of its sentry, or 0.
    pub sentry: Stage,
    pub on_stop: Option<OnStop>,
    pub is_slippery: bool,
    /// The directions in which it may be entered and left.
    passes: u8,
    allows_jumps: bool,
    /// What a step onto it costs each piece.
    costs: [u8; Piece::ALL.len()],
}

impl Feature {
    fn of(tile: Tile, swapped: bool) -> Self {
        let (footing, anywhere) = (tile.footing(swapped), Cell::default());
        let passes = Direction::ALL.into_iter().filter(|&way| footing.pass(anywhere, way).is_ok());
        Self {
            on_stop: tile.on_stop(),
            is_slippery: footing == Footing::Slippery,
            passes: if tile.can_ever_hold() { passes.map(bit).sum() } else { 0 },
            allows_jumps: footing.jump(anywhere).is_ok(),
            costs: Piece::ALL.map(|piece| piece.cost_along(tile) as u8),
            ..Self::default()
        }
    }

    /// Whether a sentry still stands here.
    #[inline(always)]
    pub fn is_guarded(&self, stage: Stage) -> bool {
        self.sentry & !stage != 0
    }

    #[inline(always)]
    pub fn cost(&self, piece: Piece) -> Cost {
        self.costs[piece as usize].into()
    }
}

/// Map characters are ASCII, so the places from here on are free for gems and sentries.
const FIRST_NUMBERED: u8 = 128;

pub struct Terrain {
    grounds: Vec<Ground>,
    /// One for each map character, and then one for each gem and each sentry.
    features: Box<[Feature; 256]>,
    /// For each spot, a bit for each of [`JUMPS`] that the tiles allow. Empty if nothing jumps.
    pub jumps: Vec<u32>,
    /// For each spot and direction. Empty without ice and companions, where it would not repay the making.
    glides: Vec<[Glide; 4]>,
}

impl Terrain {
    pub fn new(level: &Level, neighbours: &[[Spot; 4]], swapped: bool) -> Self {
        let (numbering, symbols) = (level.numbering(), level.board().symbols());
        let bare = |symbol| Ground { feature: symbol, ..Ground::default() };
        let grounds = if level.has_companions() {
            (0..numbering.spot_count())
                .map(|spot| bare(symbols[level.size().index(numbering.cell(spot))]))
                .collect()
        } else {
            symbols.iter().copied().map(bare).collect()
        };
        let mut terrain = Self {
            grounds,
            features: Box::new([Feature::default(); 256]),
            jumps: Vec::new(),
            glides: Vec::new(),
        };
        terrain.learn_features(level, swapped);
        terrain.join_spots(level, neighbours);
        terrain.mark_threats(level, swapped);
        terrain.mark_events(numbering.spot(level.goal()));
        if level.pieces().iter().any(|piece| piece.jumps()) {
            terrain.find_jumps(level);
        }
        if level.has_companions() && level.has(TileKind::Ice) {
            terrain.find_glides(neighbours);
        }
        terrain
    }

    /// How far a slide from `spot` is sure to go on.
    #[inline(always)]
    pub fn glide(&self, spot: Spot, direction: Direction, figures: Crowd) -> Spot {
        self.glides.get(spot as usize).map_or(spot, |glides| glides[direction as usize].skip(spot, figures))
    }

    #[inline(always)]
    pub fn ground(&self, spot: Spot) -> Ground {
        self.grounds[spot as usize]
    }

    #[inline(always)]
    pub fn feature(&self, spot: Spot) -> &Feature {
        &self.features[usize::from(self.ground(spot).feature)]
    }

    fn learn_features(&mut self, level: &Level, swapped: bool) {
        let numbering = level.numbering();
        for &tile in level.palette() {
            self.features[tile.symbol() as usize] = Feature::of(tile, swapped);
        }
        for (place, &cell) in (FIRST_NUMBERED..).zip(level.gems().iter().chain(level.sentries())) {
            self.grounds[numbering.spot(cell) as usize].feature = place;
            self.features[usize::from(place)] = Feature {
                gem: numbering.gem_bits(level.gem_at(cell)),
                sentry: numbering.sentry_bits(level.sentry_at(cell)),
                ..Feature::of(level.board().tile(cell), swapped)
            };
        }
    }

    fn join_spots(&mut self, level: &Level, neighbours: &[[Spot; 4]]) {
        let (numbering, size) = (level.numbering(), level.size());
        let mut join = |first: Spot, second: Spot, way: Direction, is_adjacent: bool| {
            let passes = self.feature(first).passes & self.feature(second).passes;
            for (spot, way) in [(first, way), (second, way.opposite())] {
                let ground = &mut self.grounds[spot as usize];
                ground.ways |= passes & bit(way) | (passes & bit(way.opposite())) << 4;
                ground.marks |= u8::from(is_adjacent) * bit(way);
            }
        };
        for way in [Direction::Right, Direction::Down] {
            if neighbours.is_empty() {
                for cell in size.cells().filter(|cell| size.contains(cell.step(way))) {
                    join(size.index(cell) as Spot, size.index(cell.step(way)) as Spot, way, true);
                }
            }
            for (spot, next) in (0..).zip(neighbours).map(|(spot, next)| (spot, next[way as usize])) {
                if next != spot {
                    join(spot, next, way, numbering.cell(spot).step(way) == numbering.cell(next));
                }
            }
        }
    }

    fn mark_threats(&mut self, level: &Level, swapped: bool) {
        let board = level.board();
        // Another sentry may be taken, so here it does not end a line.
        let blocks = |cell| board.tile(cell).blocks_sight(swapped) && !level.sentries().contains(&cell);
        for (number, &post) in level.sentries().iter().enumerate() {
            let Tile::Sentry(sentry) = board.tile(post) else { continue };
            for cell in sentry.sight(post, blocks).filter(|&cell| board.tile(cell).can_ever_hold()) {
                self.grounds[level.numbering().spot(cell) as usize].threats |= 1 << number;
            }
        }
    }

    fn mark_events(&mut self, goal: Spot) {
        for ground in &mut self.grounds {
            let feature = &self.features[usize::from(ground.feature)];
            ground.marks |=
                EVENTFUL * u8::from(ground.threats != 0 || feature.gem != 0 || feature.on_stop.is_some());
        }
        self.grounds[goal as usize].marks |= EVENTFUL;
    }

    fn find_glides(&mut self, neighbours: &[[Spot; 4]]) {
        let glide = |from, way: Direction| {
            let onward =
                |spot| self.ground(spot).has_exit(way).then(|| neighbours[spot as usize][way as usize]);
            let is_clear = |spot| {
                self.feature(spot).is_slippery
                    && onward(spot).is_some_and(|next| self.feature(next).sentry == 0)
            };
            Glide::new(from, onward, is_clear)
        };
        self.glides =
            (0..neighbours.len() as Spot).map(|spot| Direction::ALL.map(|way| glide(spot, way))).collect();
    }

    fn find_jumps(&mut self, level: &Level) {
        let (numbering, size) = (level.numbering(), level.size());
        let symbols = level.board().symbols();
        let allows =
            |cell| size.contains(cell) && self.features[usize::from(symbols[size.index(cell)])].allows_jumps;
        let jumps_from = |cell: Cell| {
            let jumps = JUMPS.iter().rev().map(|&offset| u32::from(allows(cell.offset(offset))));
            if allows(cell) { jumps.fold(0, |bits, is_allowed| bits << 1 | is_allowed) } else { 0 }
        };
        self.jumps = (0..numbering.spot_count()).map(|spot| jumps_from(numbering.cell(spot))).collect();
    }
}

/// For each spot, the next in each direction beyond any moat, or else itself. Empty where spots are
/// cells and there is no moat, as sums then do as well.
pub fn neighbours(level: &Level) -> Vec<[Spot; 4]> {
    if !level.has_companions() && !level.has(TileKind::Moat) {
        return Vec::new();
    }
    let (numbering, board) = (level.numbering(), level.board());
    let beyond = |spot: Spot, way: Direction| {
        let line = std::iter::successors(Some(numbering.cell(spot)), |cell| Some(cell.step(way)));
        let next = line.skip(1).find(|&cell| board.tile(cell).footing(false) != Footing::Water);
        next.filter(|&cell| board.tile(cell).can_ever_hold()).map_or(spot, |cell| numbering.spot(cell))
    };
    let of_spot = |spot| match board.tile(numbering.cell(spot)).can_ever_hold() {
        true => Direction::ALL.map(|way| beyond(spot, way)),
        false => [spot; 4],
    };
    (0..numbering.spot_count()).map(of_spot).collect()
}
