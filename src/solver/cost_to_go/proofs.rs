//! The answers for a large level. Each comes from a guided search, and is remembered.

use std::collections::HashMap;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::MAX_ROUTE_POSITIONS;
use crate::puzzle::{Cost, Level, Position};
use crate::solver::guided::{self, Guidance, GuidedSearch, RoutePosition, SearchSpace, StopAt};
use crate::solver::{CancelToken, Distance, Effort, SearchLimits, SearchObserver};

/// What has been proved about one position.
#[derive(Clone, Copy)]
struct Proof {
    distance: Distance,
    /// The next position of a best route, if `distance` is exact and this position is not won.
    next: Option<Position>,
    /// The highest effort with which a search from here has given up. It would give up again.
    failed_effort: Option<Effort>,
    /// Whether every position of every best route from here has its proof. `None` until that has been tried.
    has_all_best_routes: Option<bool>,
}

/// The searches of one level, and what they have proved.
pub struct SearchProofs {
    space: Box<dyn SearchSpace>,
    /// It is locked only for a moment at a time, so a frame may read it while a search runs.
    proofs: Mutex<HashMap<Position, Proof>>,
    /// It is locked during each search. That limits the memory to what one search needs, and a second job
    /// with the same question gets the answer of the first.
    search_lock: Mutex<()>,
}

impl SearchProofs {
    pub fn new(level: &Level) -> Self {
        let space = guided::space_for(level, Guidance::Best);
        Self { space, proofs: Mutex::default(), search_lock: Mutex::default() }
    }

    pub fn known(&self, position: Position) -> Distance {
        self.proof(position).distance
    }

    pub fn next_position(&self, position: Position) -> Option<Position> {
        self.proof(position).next
    }

    /// Returns the distance from `from` to a win, and searches for it unless that is of no use.
    pub fn search(
        &self,
        from: Position,
        limits: SearchLimits,
        observer: &mut impl SearchObserver,
    ) -> Distance {
        let is_answered = || {
            let proof = self.proof(from);
            let is_open = matches!(proof.distance, Distance::AtLeast(bound) if bound <= limits.max_cost);
            !is_open || proof.failed_effort >= Some(limits.effort)
        };
        if !is_answered() {
            let _only_search = lock(&self.search_lock);
            if !is_answered() {
                self.run_search(from, limits, observer);
            }
        }
        self.known(from)
    }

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
            (Distance::AtLeast(bound), _) => self.update(from, |proof| {
                if matches!(proof.distance, Distance::AtLeast(known) if known < bound) {
                    proof.distance = search.distance;
                }
                if bound <= limits.max_cost && !observer.wants_to_stop() {
                    proof.failed_effort = Some(limits.effort);
                }
            }),
        }
    }

    /// Proves the cost of every position of every best route from `from`. Returns whether that succeeded.
    pub fn search_best_routes(&self, from: Position, mut cancel: &CancelToken) -> bool {
        let _only_search = lock(&self.search_lock);
        let proof = self.proof(from);
        match (proof.has_all_best_routes, proof.distance) {
            (Some(has_all), _) => return has_all,
            (None, Distance::NoRoute) => return true,
            (None, Distance::AtLeast(_)) if proof.failed_effort >= Some(Effort::Full) => return false,
            (None, Distance::AtLeast(_) | Distance::Exactly(_)) => {}
        }
        let search =
            GuidedSearch::run(&*self.space, from, Effort::Full.into(), StopAt::EndOfRound, &mut cancel);
        if search.distance == Distance::NoRoute {
            self.update(from, |proof| proof.distance = Distance::NoRoute);
            return true;
        }
        let positions = search.route_positions().take_while(|_| !cancel.is_cancelled());
        let positions: Vec<RoutePosition> = positions.take(MAX_ROUTE_POSITIONS + 1).collect();
        if cancel.is_cancelled() {
            return false;
        }
        let has_all = search.has_all_best_routes && positions.len() <= MAX_ROUTE_POSITIONS;
        self.record_routes(&positions);
        for entry in positions.iter().filter(|_| has_all) {
            self.update(entry.position, |proof| proof.has_all_best_routes = Some(true));
        }
        self.update(from, |proof| proof.has_all_best_routes = Some(has_all));
        has_all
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
