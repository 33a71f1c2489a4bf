//! What is selected on the screen of one level: a list, and the route that the board shows.

use bevy::prelude::*;

use crate::puzzle::Move;
use crate::scoreboard::{LevelReplies, RouteEnd, RouteGroup, RouteKind};
use crate::solver::analysis::IntendedRouteStatus;

/// The list that is shown beside the board.
#[derive(Clone, Copy, Debug, PartialEq, Hash)]
pub(super) enum LevelTab {
    Routes(RouteKind),
    Comments,
}

/// What the screen of a level shows. Triggering it selects that.
#[derive(Event, Clone, Copy, PartialEq)]
pub(super) struct Selection {
    pub tab: LevelTab,
    /// The index of a group of the tab, or `None` for the designer's intended route.
    pub group: Option<usize>,
    /// After how many moves the route is paused. For `None`, see [`Self::moves_before_pause`].
    pub paused_after: Option<usize>,
}

impl Default for Selection {
    fn default() -> Self {
        Self { tab: LevelTab::Routes(RouteKind::Best), group: None, paused_after: None }
    }
}

impl Selection {
    /// Selects the group that has this index among the routes of `kind`.
    pub fn of_group(kind: RouteKind, index: usize) -> Self {
        Self { tab: LevelTab::Routes(kind), group: Some(index), paused_after: None }
    }

    /// Selects `tab` and its first group, if it has any.
    pub fn of_tab(level: &LevelReplies, tab: LevelTab) -> Self {
        match tab {
            LevelTab::Routes(kind) if !level.groups(kind).is_empty() => Self::of_group(kind, 0),
            _ => Self { tab, ..Self::default() },
        }
    }

    /// Selects what the level's row points out: a shortcut, or else a closed shortcut, or else the most
    /// common mistake. If it has none of those, this selects the most common route.
    pub fn most_important(level: &LevelReplies) -> Self {
        use RouteKind::{Best, First, Unfinished};
        let first_that = |kinds: [RouteKind; 2], is_wanted: fn(&RouteGroup) -> bool| {
            let find = |kind| Some(Self::of_group(kind, level.groups(kind).iter().position(is_wanted)?));
            kinds.into_iter().find_map(find)
        };
        first_that([Best, First], RouteGroup::is_shortcut)
            .or(first_that([Best, First], RouteGroup::is_closed_shortcut))
            .or(level.common_mistake.map(|mistake| Self::of_group(First, mistake.group)))
            .or(first_that([Best, Unfinished], |_| true))
            .unwrap_or_default()
    }

    /// Returns the selected group and the kind of its route, or `None` if the intended route is selected.
    pub fn selected_group(self, level: &LevelReplies) -> Option<(&RouteGroup, RouteKind)> {
        let LevelTab::Routes(kind) = self.tab else { return None };
        Some((level.groups(kind).get(self.group?)?, kind))
    }

    /// Returns the moves of the selected route that are legal on the level as it is now.
    pub fn moves(self, level: &LevelReplies) -> &[Move] {
        match (self.selected_group(level), &level.intended) {
            (Some((group, _)), _) => &group.moves,
            (None, IntendedRouteStatus::Wins(moves) | IntendedRouteStatus::Broken(moves, _)) => moves,
            (None, IntendedRouteStatus::None) => &[],
        }
    }

    /// Returns after how many moves the route is paused. Unless `paused_after` is set, a route that does not
    /// win is paused at its end, and a route that wins is paused before its first mistake, or at its start.
    pub fn moves_before_pause(self, level: &LevelReplies) -> usize {
        self.paused_after.unwrap_or(match self.selected_group(level) {
            Some((group, _)) if group.end != RouteEnd::Wins => group.moves.len(),
            Some((group, _)) => group.first_mistake.unwrap_or(0),
            None => 0,
        })
    }
}
