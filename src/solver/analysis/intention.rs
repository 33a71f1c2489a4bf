//! The designer's intended route, and how other routes compare with it.

use std::collections::HashMap;

use crate::puzzle::{Cell, Cost, Level, Move, Playback, Position, Refusal, Slide, total_cost};

/// How the intended route fares on the level as it is now.
pub(crate) enum Intended {
    None,
    /// The moves that are still legal, and why the route stops there.
    Broken(Vec<Move>, String),
    Wins(Vec<Move>),
}

impl Intended {
    /// What is wrong with it, if anything.
    pub fn warning(&self, par: Cost) -> Option<String> {
        match self {
            Self::Broken(..) => Some("the intended route is broken".to_owned()),
            Self::Wins(moves) if total_cost(moves) > par => {
                Some(format!("the intended route costs {}, which is over par", total_cost(moves)))
            }
            Self::Wins(_) | Self::None => None,
        }
    }

    pub fn of(level: &Level) -> Self {
        let stops = &level.blueprint().intended;
        let Playback { moves, refused } = level.play_back(level.start(), stops);
        match refused {
            _ if stops.is_empty() => Self::None,
            None if level.is_won(level.position_after(&moves)) => Self::Wins(moves),
            None => Self::Broken(moves, "It no longer ends on the goal with every gem.".to_owned()),
            // The cell may be where a companion stood when the route was kept.
            Some((cell, refusal)) if level.has_companions() || matches!(refusal, Refusal::OutOfReach(_)) => {
                Self::Broken(
                    moves,
                    format!("No companion stands on {cell}, and no move leads there. {refusal}"),
                )
            }
            Some((cell, refusal)) => Self::Broken(moves, format!("On the way to {cell}: {refusal}")),
        }
    }
}

/// A winning route as the places where its paid moves end. Positions that free steps join are one place.
pub(crate) struct Intention {
    cost: Cost,
    places: HashMap<Position, usize>,
    landings: Vec<usize>,
}

/// The first paid move of a route that the intended one does not make.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Departure {
    /// Counted from 1.
    pub number: usize,
    pub from: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Standing {
    /// It rests on each of the intended places in turn, whatever else it does.
    Follows,
    Avoids,
    /// It is cheaper.
    Beats,
}

impl Intention {
    /// `None` unless the level has an intended route that wins.
    pub fn of(level: &Level) -> Option<Self> {
        let Intended::Wins(moves) = Intended::of(level) else { return None };
        let (mut places, mut landings) = (HashMap::new(), Vec::new());
        for (place, step) in moves.iter().filter(|step| step.cost > 0).enumerate() {
            let mut unwalked = vec![step.to];
            while let Some(position) = unwalked.pop() {
                if places.contains_key(&position) {
                    continue;
                }
                places.insert(position, place);
                level.visit_moves(position, |next| {
                    unwalked.extend((next.cost == 0).then_some(next.to));
                    Slide::GoOn
                });
            }
            landings.push(places[&step.to]);
        }
        Some(Self { cost: total_cost(&moves), places, landings })
    }

    /// `None` if `route` keeps to the intended one for as long as it lasts.
    pub fn departure(&self, route: &[Move]) -> Option<Departure> {
        let mut paid = route.iter().filter(|step| step.cost > 0).enumerate();
        let (made, step) =
            paid.find(|&(made, step)| self.landings.get(made).is_none_or(|&place| !self.is_at(step, place)))?;
        Some(Departure { number: made + 1, from: step.origin() })
    }

    pub fn standing(&self, route: &[Move]) -> Standing {
        let mut steps = route.iter();
        if total_cost(route) < self.cost {
            Standing::Beats
        } else if self.landings.iter().all(|&place| steps.any(|step| self.is_at(step, place))) {
            Standing::Follows
        } else {
            Standing::Avoids
        }
    }

    fn is_at(&self, step: &Move, place: usize) -> bool {
        self.places.get(&step.to) == Some(&place)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::puzzle::Piece;

    fn compare(
        piece: Piece,
        grid: &str,
        intended: &[(u16, u16)],
        route: &[(u16, u16)],
    ) -> (Standing, Option<usize>) {
        let cells = |stops: &[(u16, u16)]| stops.iter().copied().map(Cell::from).collect::<Vec<_>>();
        let level =
            crate::testing::level(piece, grid).edited(|plan| plan.intended = cells(intended)).unwrap();
        let (intention, route) = (Intention::of(&level).unwrap(), level.replay_win(&cells(route)).unwrap());
        (intention.standing(&route), intention.departure(&route).map(|departure| departure.number))
    }

    #[test]
    fn a_route_follows_avoids_or_beats_the_intended_one() {
        let against = |route| compare(Piece::Castle, "S../.../..G", &[(0, 1), (2, 1), (2, 2)], route);
        assert_eq!(against(&[(0, 1), (2, 1), (2, 2)]), (Standing::Follows, None));
        assert_eq!(against(&[(0, 1), (1, 1), (2, 1), (2, 2)]), (Standing::Follows, Some(2)));
        assert_eq!(against(&[(1, 0), (1, 2), (2, 2)]), (Standing::Avoids, Some(1)));
        assert_eq!(against(&[(0, 2), (2, 2)]), (Standing::Beats, Some(1)));
    }

    #[test]
    fn a_jump_to_another_cell_of_the_same_island_is_the_same_jump() {
        let compared =
            compare(Piece::Wizard, "S#../.#.G", &[(1, 2), (1, 3)], &[(1, 0), (0, 2), (0, 3), (1, 3)]);
        assert_eq!(compared, (Standing::Follows, None));
    }
}
