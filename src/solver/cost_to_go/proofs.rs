//! The answers for a level without a table. Each comes from a guided search, and is remembered.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

use super::MAX_ROUTE_POSITIONS;
use crate::puzzle::{Cost, Level, Position};
use crate::solver::guided::{self, BoundKind, GuidedSearch, RoutePosition, SearchSpace, StopAt};
use crate::solver::{CancelToken, Distance, Effort, SearchLimits, SearchObserver};

/// What has been proved about one position.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Proof {
    distance: Distance,
    /// The next position of a best route, if `distance` is exact and this position is not won.
    next: Option<Position>,
    /// The highest effort with which a search from here has given up, so that it is not repeated.
    failed_effort: Option<Effort>,
    /// Whether every position of every best route from here has its proof. `None` until that has been tried.
    has_all_best_routes: Option<bool>,
}

impl Proof {
    /// Returns whether a search with `effort` or more has given up.
    fn has_failed_with(self, effort: Effort) -> bool {
        self.failed_effort.is_some_and(|failed| failed >= effort)
    }

    /// Adds what `other` says about the same position. A known route is never changed.
    fn add(&mut self, other: Self) {
        match (self.distance, other.distance) {
            (Distance::AtLeast(own), Distance::AtLeast(bound)) => {
                self.distance = Distance::AtLeast(own.max(bound))
            }
            (Distance::AtLeast(_), _) => (self.distance, self.next) = (other.distance, other.next),
            (Distance::Exactly(_) | Distance::NoRoute, _) => {}
        }
        self.failed_effort = self.failed_effort.max(other.failed_effort);
        self.has_all_best_routes = self.has_all_best_routes.max(other.has_all_best_routes);
    }
}

/// A copy of all that has been proved about the positions of one level.
#[derive(Serialize, Deserialize)]
pub struct ProvedCosts(Vec<(Position, Proof)>);

/// The searches of one level, and what they have proved.
pub struct SearchProofs {
    space: Box<dyn SearchSpace>,
    /// It is not locked during a search, so a frame may read it at any time.
    proofs: Mutex<HashMap<Position, Proof>>,
    /// It is locked during each search. That limits the memory to what one search needs, and a second job
    /// with the same question gets the answer of the first.
    search_lock: Mutex<()>,
}

impl SearchProofs {
    pub fn new(level: &Level) -> Self {
        let space = guided::space_for(level, BoundKind::Best);
        Self { space, proofs: Mutex::default(), search_lock: Mutex::default() }
    }

    pub fn proved_costs(&self) -> ProvedCosts {
        ProvedCosts(lock(&self.proofs).iter().map(|(&position, &proof)| (position, proof)).collect())
    }

    pub fn add_proved_costs(&self, proved: ProvedCosts) {
        let mut proofs = lock(&self.proofs);
        for (position, proof) in proved.0 {
            proofs.entry(position).or_insert(proof).add(proof);
        }
    }

    pub fn known(&self, position: Position) -> Distance {
        self.proof(position).distance
    }

    pub fn next_position(&self, position: Position) -> Option<Position> {
        self.proof(position).next
    }

    /// Returns the distance from `from` to a win, and searches for it if needed. That is not needed if it is
    /// known, if it is over `max_cost`, or if a search with this effort has given up.
    pub fn search(
        &self,
        from: Position,
        limits: SearchLimits,
        observer: &mut impl SearchObserver,
    ) -> Distance {
        if self.needs_search(from, limits) {
            let _only_search = lock(&self.search_lock);
            if self.needs_search(from, limits) {
                self.run_search(from, limits, observer);
            }
        }
        self.known(from)
    }

    /// Returns whether a search could tell more about `from`. If one move leads to a known route that costs
    /// no more than the lower bound, this records that route instead.
    fn needs_search(&self, from: Position, limits: SearchLimits) -> bool {
        let proof = self.proof(from);
        let Distance::AtLeast(bound) = proof.distance else { return false };
        if let Some(route) = self.cheapest_known_route(from).filter(|route| route.cost_to_go <= bound) {
            self.record_routes(&[route]);
            return false;
        }
        bound <= limits.max_cost && !proof.has_failed_with(limits.effort)
    }

    /// Searches from `from`, and records what that proves.
    fn run_search(&self, from: Position, limits: SearchLimits, observer: &mut impl SearchObserver) {
        // If one move leads to a known route, it is enough to prove that no route is cheaper. That saves the
        // last round, which is the longest.
        let known_route = self.cheapest_known_route(from);
        let max_cost = known_route.map_or(Cost::MAX, |route| route.cost_to_go.saturating_sub(1));
        let limits = SearchLimits { max_cost: max_cost.min(limits.max_cost), ..limits };
        let search = GuidedSearch::run(&*self.space, from, limits, StopAt::FirstWin, observer);
        match (search.distance, known_route) {
            (Distance::Exactly(_), _) => self.record_routes(&search.best_route()),
            (Distance::AtLeast(bound), Some(route)) if bound >= route.cost_to_go => {
                self.record_routes(&[route])
            }
            (Distance::NoRoute, _) => self.update(from, |proof| proof.distance = Distance::NoRoute),
            (Distance::AtLeast(bound), _) => {
                let has_given_up = bound <= limits.max_cost && !observer.wants_to_stop();
                self.record_bound(from, bound, has_given_up.then_some(limits.effort));
            }
        }
    }

    /// Proves the cost of every position of every best route from `from`. Returns `false` if that fails or is
    /// cancelled.
    pub fn search_best_routes(&self, from: Position, mut cancel: &CancelToken) -> bool {
        let _only_search = lock(&self.search_lock);
        let proof = self.proof(from);
        match (proof.has_all_best_routes, proof.distance) {
            (Some(has_all), _) => return has_all,
            (None, Distance::NoRoute) => return true,
            (None, _) if proof.has_failed_with(Effort::Full) => return false,
            (None, Distance::AtLeast(_) | Distance::Exactly(_)) => {}
        }
        let search =
            GuidedSearch::run(&*self.space, from, Effort::Full.into(), StopAt::EndOfRound, &mut cancel);
        match search.distance {
            Distance::Exactly(_) => return self.record_best_routes(&search, from, cancel),
            Distance::NoRoute => self.update(from, |proof| proof.distance = Distance::NoRoute),
            Distance::AtLeast(bound) => {
                self.record_bound(from, bound, (!cancel.is_cancelled()).then_some(Effort::Full))
            }
        }
        search.distance == Distance::NoRoute
    }

    /// Records the best routes that `search` has found from `from`. Returns whether those are all of them.
    fn record_best_routes(&self, search: &GuidedSearch, from: Position, cancel: &CancelToken) -> bool {
        let positions = search.route_positions().take_while(|_| !cancel.is_cancelled());
        let positions: Vec<RoutePosition> = positions.take(MAX_ROUTE_POSITIONS + 1).collect();
        if cancel.is_cancelled() {
            return false;
        }
        let has_all = search.has_all_best_routes && positions.len() <= MAX_ROUTE_POSITIONS;
        // In small groups, so that a frame never waits long for the lock.
        positions.chunks(1024).for_each(|group| self.record_routes(group));
        if has_all {
            for entry in positions {
                self.update(entry.position, |proof| proof.has_all_best_routes = Some(true));
            }
        } else {
            self.update(from, |proof| proof.has_all_best_routes = Some(false));
        }
        has_all
    }

    /// Records that no win from `from` costs less than `bound`, and the effort of the search if it gave up.
    fn record_bound(&self, from: Position, bound: Cost, failed_effort: Option<Effort>) {
        self.update(from, |proof| {
            if let Distance::AtLeast(known) = proof.distance {
                proof.distance = Distance::AtLeast(known.max(bound));
            }
            proof.failed_effort = failed_effort.or(proof.failed_effort);
        });
    }

    /// Returns the cheapest route that makes one move from `from`, and then follows a known best route.
    fn cheapest_known_route(&self, from: Position) -> Option<RoutePosition> {
        let routes = self.space.level().moves(from).into_iter().filter_map(|step| {
            let cost_to_go = step.cost + self.known(step.to).exact()?;
            Some(RoutePosition { position: from, cost_to_go, next: Some(step.to) })
        });
        routes.min_by_key(|route| route.cost_to_go)
    }

    /// Records positions of best routes. The `next` of each must be among them, or be known already.
    fn record_routes(&self, positions: &[RoutePosition]) {
        // One lock for all, so that no other thread sees half of a route.
        let mut proofs = lock(&self.proofs);
        for entry in positions {
            let proof =
                proofs.entry(entry.position).or_insert_with(|| self.proof_without_search(entry.position));
            // A known route is never changed. Otherwise a hint could change while it is shown, and a Wizard's
            // free steps could lead in a circle.
            if proof.distance.exact().is_none() {
                proof.distance = Distance::Exactly(entry.cost_to_go);
                proof.next = entry.next;
            }
        }
    }

    fn proof(&self, position: Position) -> Proof {
        let proof = lock(&self.proofs).get(&position).copied();
        proof.unwrap_or_else(|| self.proof_without_search(position))
    }

    fn update(&self, position: Position, change: impl FnOnce(&mut Proof)) {
        change(lock(&self.proofs).entry(position).or_insert_with(|| self.proof_without_search(position)));
    }

    /// Returns what the lower bound alone says about `position`.
    fn proof_without_search(&self, position: Position) -> Proof {
        let distance = match self.space.lower_bound(position) {
            _ if self.space.level().is_won(position) => Distance::Exactly(0),
            Some(bound) => Distance::AtLeast(bound),
            None => Distance::NoRoute,
        };
        Proof { distance, next: None, failed_effort: None, has_all_best_routes: None }
    }
}

/// Locks `mutex`, even if a job has panicked while it held the lock. Every stored proof is true by itself.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
