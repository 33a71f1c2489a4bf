//! Finding the level of the pack that a part of a reply is about, although the level may have been edited or
//! renamed since it was played.
//!
//! A board is matched in the first of these ways that gives exactly one level:
//!
//! 1. The level has that board.
//! 2. The level has that name, or had it in a reply whose board is matched.
//! 3. The player's best route wins the level.
//!
//! Ways 2 and 3 skip a level if some reply has both this board and a board of that level.

use std::collections::{BTreeSet, HashMap};

use super::DesignedPack;
use crate::format::share::{Reply, ReplyLevel};
use crate::puzzle::Fingerprint;
use crate::solver::CancelToken;

/// A set of levels for each board.
type LevelsOfBoard<'a> = HashMap<&'a Fingerprint, BTreeSet<usize>>;

/// Knows which level each board in the replies belongs to. A level is its index in the pack.
pub(super) struct LevelMatcher<'a> {
    pack: &'a DesignedPack,
    /// A board has several levels only if the pack has copies of it.
    levels_of_board: LevelsOfBoard<'a>,
    /// The levels that have or had each name.
    levels_of_name: HashMap<&'a str, BTreeSet<usize>>,
}

impl<'a> LevelMatcher<'a> {
    pub fn new(pack: &'a DesignedPack, replies: &[&'a Reply], cancel: &CancelToken) -> Self {
        let mut matcher = Self { pack, levels_of_board: HashMap::new(), levels_of_name: HashMap::new() };
        for (index, level) in pack.levels.iter().enumerate() {
            for fingerprint in level.fingerprints() {
                matcher.levels_of_board.entry(fingerprint).or_default().insert(index);
            }
            for name in level.names() {
                matcher.levels_of_name.entry(name).or_default().insert(index);
            }
        }
        for choose in [Self::levels_with_name, Self::levels_with_name, Self::levels_won_by_route] {
            // Names are tried twice, because a board that is matched by one name may have had another too.
            matcher.learn_old_names(replies);
            let played_beside = matcher.levels_beside_unknown_boards(replies);
            for reply in replies.iter().take_while(|_| !cancel.is_cancelled()) {
                matcher.match_boards(reply, choose, &played_beside);
            }
        }
        matcher
    }

    /// Returns the level that `sent` is about, or `None` if that is not in the pack.
    pub fn find(&self, sent: &ReplyLevel) -> Option<usize> {
        let levels = self.levels_of_board.get(&sent.fingerprint)?;
        let has_name = |index: &&usize| self.pack.levels[**index].names().any(|name| name == sent.name);
        levels.iter().find(has_name).or(levels.first()).copied()
    }

    fn learn_old_names(&mut self, replies: &[&'a Reply]) {
        for sent in replies.iter().flat_map(|reply| &reply.levels) {
            if let Some(index) = self.find(sent) {
                self.levels_of_name.entry(&sent.name).or_default().insert(index);
            }
        }
    }

    /// Returns the levels that the known boards of `reply` belong to.
    fn known_levels(&self, reply: &Reply) -> BTreeSet<usize> {
        reply.levels.iter().filter_map(|sent| self.find(sent)).collect()
    }

    /// Returns, for each board that is not matched yet, the levels that are in the same reply as that board.
    fn levels_beside_unknown_boards(&self, replies: &[&'a Reply]) -> LevelsOfBoard<'a> {
        let mut beside = LevelsOfBoard::new();
        for reply in replies {
            let known = self.known_levels(reply);
            for sent in reply.levels.iter().filter(|sent| self.find(sent).is_none()) {
                beside.entry(&sent.fingerprint).or_default().extend(&known);
            }
        }
        beside
    }

    /// Matches each unknown board of `reply` for which `choose` returns exactly one level that is free.
    fn match_boards(
        &mut self,
        reply: &'a Reply,
        choose: fn(&Self, &ReplyLevel) -> BTreeSet<usize>,
        played_beside: &LevelsOfBoard,
    ) {
        let mut taken = self.known_levels(reply);
        for sent in &reply.levels {
            if self.levels_of_board.contains_key(&sent.fingerprint) {
                continue;
            }
            let mut free = &choose(self, sent) - &taken;
            free.retain(|level| {
                played_beside.get(&sent.fingerprint).is_none_or(|beside| !beside.contains(level))
            });
            if free.len() == 1 {
                taken.extend(&free);
                self.levels_of_board.insert(&sent.fingerprint, free);
            }
        }
    }

    fn levels_with_name(&self, sent: &ReplyLevel) -> BTreeSet<usize> {
        self.levels_of_name.get(sent.name.as_str()).cloned().unwrap_or_default()
    }

    fn levels_won_by_route(&self, sent: &ReplyLevel) -> BTreeSet<usize> {
        let Some(route) = sent.best_route() else { return BTreeSet::new() };
        let is_won = |&index: &usize| self.pack.levels[index].level.replay_win(&route.stops).is_some();
        (0..self.pack.levels.len()).filter(is_won).collect()
    }
}
