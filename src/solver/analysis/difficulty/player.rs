//! Calculating the chance that the simulated player makes par.
//!
//! No games are played. The calculation goes along all best routes together, one cost at a time, and keeps
//! for each of their positions the chance that the player gets there. What the player does after a move that
//! is not best makes no difference, because par is lost by then.

use std::collections::BTreeMap;

use super::Difficulty;
use super::habits::{Guess, ONE_MOVE};
use super::look_ahead::{Choice, LookAhead};
use crate::puzzle::{Cost, Move, Position};
use crate::solver::{CancelToken, CostToGo};

/// The factor by which a choice is less likely, for each twelfth of a move that its guess is worse. A choice
/// that looks one whole move worse is picked a third as often.
const LIKELIHOOD_PER_GUESS: f64 = 0.912_514_755;
/// Beyond one move, each twelfth counts this many times, because such a choice is plainly bad. A step aside
/// on an open field is an example.
const WEIGHT_BEYOND_ONE_MOVE: Guess = 3;
/// Guesses that are worse than the best by more than this count as if they were worse by just this much.
const MAX_GUESS_DIFFERENCE: Guess = 3 * ONE_MOVE;
/// The least chance of choosing a best move, however bad it looks. A player who fails tries other moves.
const MIN_CHANCE_OF_BEST_MOVE: f64 = 1.0 / 32.0;
/// The factor by which the chance of par falls when the difficulty rises by a tenth of a point.
const CHANCE_PER_TENTH: f64 = 0.965_936_329;
/// About the most moves that are looked at for a whole level. A level with very many best routes would need
/// more, and there only the likeliest positions are followed.
const MAX_MOVES_SEEN: u64 = 1 << 19;

/// The chance that the player reaches each of some positions. The key is the position's number.
type Chances = BTreeMap<u64, f64>;

/// The simulated player on one level.
pub struct SimulatedPlayer<'a> {
    table: &'a CostToGo,
    cancel: &'a CancelToken,
    look_ahead: LookAhead<'a>,
    /// The positions of best routes from which the player has still to move, by the cost of reaching them.
    waiting: BTreeMap<Cost, Chances>,
}

impl<'a> SimulatedPlayer<'a> {
    /// Creates the player. `table` must know the costs on all best routes.
    pub fn new(table: &'a CostToGo, cancel: &'a CancelToken) -> Self {
        let level = table.level();
        let at_start = Chances::from([(level.position_number(level.start()), 1.0)]);
        Self { table, cancel, look_ahead: LookAhead::new(level, cancel), waiting: [(0, at_start)].into() }
    }

    /// Returns the number of moves that the player has looked at.
    pub fn moves_seen(&self) -> u64 {
        self.look_ahead.moves_seen
    }

    /// Follows the best routes to their end. Returns `None` if there is no route, or if it is cancelled.
    pub fn measure(&mut self) -> Option<Difficulty> {
        let par = self.table.par().exact()?;
        let mut difficulty = Difficulty::default();
        while let Some((cost, chances)) = self.waiting.pop_first().filter(|&(cost, _)| cost < par) {
            self.move_from_all(&chances, cost, par);
            if self.cancel.is_cancelled() {
                return None;
            }
            difficulty.tenths += self.scale_chances_up();
        }
        Some(difficulty)
    }

    /// Makes one move from each position in `chances`, all of which are reached for `cost`.
    fn move_from_all(&mut self, chances: &Chances, cost: Cost, par: Cost) {
        let (table, level) = (self.table, self.table.level());
        let is_best =
            |step: Move| table.known(step.to).exact().is_some_and(|rest| cost + step.cost + rest == par);
        let mut likeliest_first: Vec<(Position, f64)> =
            chances.iter().map(|(&number, &chance)| (level.position_from_number(number), chance)).collect();
        likeliest_first.sort_by(|a, b| b.1.total_cmp(&a.1));

        let limit = self.moves_seen() + MAX_MOVES_SEEN / u64::from(par);
        let (mut best_moves, mut chance_followed) = (Vec::new(), 0.0);
        for (position, chance) in likeliest_first {
            let choices = self.look_ahead.choices(position, cost, is_best);
            let picked = chances_of_best_moves(&choices, is_best);
            best_moves.extend(picked.into_iter().map(|(step, pick)| (step, chance * pick)));
            chance_followed += chance;
            if self.moves_seen() > limit {
                break;
            }
        }
        self.look_ahead.remember();
        // The positions that the limit has left out are taken to be like those that were followed.
        let scale = chances.values().sum::<f64>() / chance_followed;
        for (step, chance) in best_moves {
            let after = self.waiting.entry(cost + step.cost).or_default();
            *after.entry(level.position_number(step.to)).or_default() += chance * scale;
        }
    }

    /// Multiplies all waiting chances by one factor, so that their sum is about 1 again and they never get
    /// too small for a float. Returns by how many tenths of a point that factor raises the difficulty.
    fn scale_chances_up(&mut self) -> u32 {
        let sum: f64 = self.waiting.values().flat_map(Chances::values).sum();
        let (mut divisor, mut tenths) = (1.0, 0);
        while sum > 0.0 && sum < divisor * CHANCE_PER_TENTH {
            divisor *= CHANCE_PER_TENTH;
            tenths += 1;
        }
        for chance in self.waiting.values_mut().flat_map(Chances::values_mut) {
            *chance /= divisor;
        }
        tenths
    }
}

/// Returns each best move among `choices`, with the chance that the player picks it.
fn chances_of_best_moves(choices: &[Choice], is_best: impl Fn(Move) -> bool) -> Vec<(Move, f64)> {
    let lowest_guess = choices.iter().map(|choice| choice.guess).min().unwrap_or(0);
    let (mut best_moves, mut best_likelihood, mut total_likelihood) = (Vec::new(), 0.0, 0.0);
    for choice in choices {
        let likelihood = likelihood(choice.guess - lowest_guess);
        total_likelihood += likelihood;
        if is_best(choice.step) {
            best_likelihood += likelihood;
            best_moves.push((choice.step, likelihood));
        }
    }
    let divisor = f64::min(total_likelihood, best_likelihood / MIN_CHANCE_OF_BEST_MOVE);
    best_moves.into_iter().map(|(step, likelihood)| (step, likelihood / divisor)).collect()
}

/// Returns how likely a choice is, compared with one whose guess is better by `difference`.
fn likelihood(difference: Guess) -> f64 {
    let beyond_one_move = difference.min(MAX_GUESS_DIFFERENCE).saturating_sub(ONE_MOVE);
    let twelfths = difference.min(ONE_MOVE) + WEIGHT_BEYOND_ONE_MOVE * beyond_one_move;
    (0..twelfths).map(|_| LIKELIHOOD_PER_GUESS).product()
}
