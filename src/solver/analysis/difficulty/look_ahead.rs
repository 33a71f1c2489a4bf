//! What the simulated player sees when it looks ahead from one position.
//!
//! It follows all moves, the cheapest first, for a few moves or until it has seen [`MAX_POSITIONS_SEEN`]
//! positions. So it sees less far where there are many moves. It ignores a move to a position that it knows a
//! cheaper way to, such as a move back.

use std::collections::BTreeMap;

use super::habits::{Guess, Habits};
use crate::puzzle::{Cost, Level, Move, Position, SlideControl};
use crate::solver::CancelToken;
use crate::solver::analysis::position_map::PositionMap;

/// The player stops looking further ahead when it has seen this many positions.
const MAX_POSITIONS_SEEN: usize = 16;

/// A move that the player can choose. It costs something, and a Wizard may take free steps before it.
pub struct Choice {
    pub step: Move,
    /// The lowest guess among the positions that the player sees after the move.
    pub guess: Guess,
}

/// A position that the player sees.
struct Node {
    position: Position,
    /// The lowest cost from the start of the level that has been seen for it.
    cost: Cost,
    /// Whether the moves from it have been followed.
    is_expanded: bool,
    /// The indices of the nodes from which one move reaches it for `cost`.
    parents: Vec<usize>,
}

/// Looks ahead from one position after another, and remembers what it has seen.
pub struct LookAhead<'a> {
    level: &'a Level,
    habits: Habits<'a>,
    cancel: &'a CancelToken,
    /// The number of moves that have been looked at, from all positions together.
    pub moves_seen: u64,
    /// One more than the lowest cost that the player remembers for each position, or 0 if it remembers none.
    remembered: PositionMap<'a, Cost>,
    /// The positions and costs that have been seen since the last call of [`Self::remember`].
    newly_seen: Vec<(Position, Cost)>,
    /// The positions that are seen from the current position, which is the first.
    nodes: Vec<Node>,
    /// One more than the index of each position in `nodes`, or 0 if it is not there.
    node_numbers: PositionMap<'a, u32>,
    /// The indices of the nodes that wait to be expanded, by their cost.
    waiting: BTreeMap<Cost, Vec<usize>>,
}

impl<'a> LookAhead<'a> {
    pub fn new(level: &'a Level, cancel: &'a CancelToken) -> Self {
        Self {
            level,
            habits: Habits::new(level),
            cancel,
            moves_seen: 0,
            remembered: PositionMap::new(level),
            newly_seen: Vec::new(),
            nodes: Vec::new(),
            node_numbers: PositionMap::new(level),
            waiting: BTreeMap::new(),
        }
    }

    /// Returns the choices in the position `from`, which the player has reached for `cost`. A move that is
    /// seen to lead nowhere is left out. `is_best` says whether a move is on a best route.
    pub fn choices(&mut self, from: Position, cost: Cost, is_best: impl Fn(Move) -> bool) -> Vec<Choice> {
        self.reach(from, cost, None);
        let mut steps = self.expand_cheapest();
        // A jump to a cell that free steps reach is no choice, and neither is a second way to one position.
        steps.retain(|&(index, step)| self.nodes[index].cost == cost + step.cost);
        steps.sort_by_key(|&(index, _)| index);
        steps.dedup_by_key(|&mut (index, _)| index);

        let mut choices = Vec::new();
        if let [(_, step)] = steps[..] {
            choices.push(Choice { step, guess: 0 });
        } else {
            let horizon = cost + Habits::max_look_ahead(from.piece);
            while self.nodes.len() < MAX_POSITIONS_SEEN && self.waiting.range(..horizon).next().is_some() {
                self.expand_cheapest();
            }
            let guesses = self.lowest_guesses();
            for (index, step) in steps {
                let is_useful = is_best(step) || self.nodes[index].is_expanded || self.leads_further(index);
                if is_useful && let Some(guess) = guesses[index] {
                    choices.push(Choice { step, guess: guess + Habits::choice_penalty(step) });
                }
            }
        }
        self.waiting.clear();
        for node in self.nodes.drain(..) {
            *self.node_numbers.entry(node.position) = 0;
            self.newly_seen.push((node.position, node.cost));
        }
        choices
    }

    /// Makes the player remember the costs that it has seen. This is a separate step, so that the order of
    /// the calls of [`Self::choices`] before it has no effect on their results.
    pub fn remember(&mut self) {
        for (position, cost) in self.newly_seen.drain(..) {
            let remembered = self.remembered.entry(position);
            if *remembered == 0 || cost + 1 < *remembered {
                *remembered = cost + 1;
            }
        }
    }

    /// Follows the moves from all the waiting nodes of the lowest cost, and from the nodes that free steps
    /// add to them. Returns the moves that cost something, each with the index of the node that it reaches.
    fn expand_cheapest(&mut self) -> Vec<(usize, Move)> {
        let (level, mut paid_steps) = (self.level, Vec::new());
        let Some(&cost) = self.waiting.keys().next() else { return paid_steps };
        while let Some(indices) = self.waiting.remove(&cost) {
            for index in indices.into_iter().take_while(|_| !self.cancel.is_cancelled()) {
                let node = &mut self.nodes[index];
                if node.is_expanded || level.is_won(node.position) {
                    continue;
                }
                node.is_expanded = true;
                level.visit_moves(node.position, |step| {
                    let reached = self.reach(step.to, cost + step.cost, Some(index));
                    paid_steps.extend(reached.filter(|_| step.cost > 0).map(|reached| (reached, step)));
                    SlideControl::Continue
                });
            }
        }
        paid_steps
    }

    /// Records that `position` is reached for `cost`, by a move from the node `parent`. Returns the index of
    /// its node, or `None` if a cheaper way to it is known.
    fn reach(&mut self, position: Position, cost: Cost, parent: Option<usize>) -> Option<usize> {
        self.moves_seen += 1;
        if self.known_cost(position).is_some_and(|known| known < cost) {
            return None;
        }
        let number = self.node_numbers.entry(position);
        if *number == 0 {
            self.nodes.push(Node { position, cost: Cost::MAX, is_expanded: false, parents: Vec::new() });
            *number = self.nodes.len() as u32;
        }
        let index = *number as usize - 1;
        let node = &mut self.nodes[index];
        if cost < node.cost {
            node.cost = cost;
            node.parents.clear();
            self.waiting.entry(cost).or_default().push(index);
        }
        node.parents.extend(parent);
        Some(index)
    }

    /// Returns the lowest cost for `position` that the player sees or remembers.
    fn known_cost(&mut self, position: Position) -> Option<Cost> {
        match self.node_numbers.entry(position).checked_sub(1) {
            Some(index) => Some(self.nodes[index as usize].cost),
            None => self.remembered.entry(position).checked_sub(1),
        }
    }

    /// Returns whether the node at `index` is won, or has a move that the player would not ignore. A slide
    /// that stops halfway along a corridor has none.
    fn leads_further(&mut self, index: usize) -> bool {
        let (level, Node { position, cost, .. }) = (self.level, &self.nodes[index]);
        let (position, cost) = (*position, *cost);
        let mut leads_further = level.is_won(position);
        level.visit_moves(position, |step| {
            self.moves_seen += 1;
            leads_further |= self.known_cost(step.to).is_none_or(|known| known >= cost + step.cost);
            // The cells beyond the first could be reached from that cell as well.
            SlideControl::Stop
        });
        leads_further
    }

    /// Returns for each node the lowest guess among the positions at which the player stopped looking after
    /// it. It is `None` if the player has seen that the node leads nowhere.
    fn lowest_guesses(&self) -> Vec<Option<Guess>> {
        let last_seen = self.nodes.iter().enumerate().filter(|(_, node)| !node.is_expanded);
        let mut last_seen: Vec<(Guess, usize)> =
            last_seen.map(|(index, node)| (self.habits.guess(node.position, node.cost), index)).collect();
        last_seen.sort_unstable();
        // The lowest guess is passed back to the parents first, so each node keeps the first guess that it
        // gets.
        let (mut guesses, mut stack) = (vec![None; self.nodes.len()], Vec::new());
        for (guess, index) in last_seen {
            stack.push(index);
            while let Some(index) = stack.pop() {
                if guesses[index].is_none() {
                    guesses[index] = Some(guess);
                    stack.extend(&self.nodes[index].parents);
                }
            }
        }
        guesses
    }
}
