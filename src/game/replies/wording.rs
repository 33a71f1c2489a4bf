//! The sentences of the replies screens.
//!
//! The designer reads them, so "your route" is the intended route: the solution that the designer recorded.

use std::collections::BTreeSet;

use crate::format::share::PlayTotals;
use crate::puzzle::{count_paid_moves, total_cost};
use crate::scoreboard::{LevelReplies, Player, RouteEnd, RouteGroup, RouteKind, Scoreboard, ShortcutStatus};
use crate::solver::Distance;
use crate::solver::analysis::{IntendedRouteStatus, RouteComparison};
use crate::text::{count_with_noun, printable, short_name, to_sentence};
use crate::wording::{format_play_totals, format_score};

/// How many players a list of names has before it says how many more there are.
const MAX_LISTED_NAMES: usize = 3;
/// The most characters of each name in such a list.
const MAX_LISTED_NAME_CHARS: usize = 16;
/// The most notes about levels that are not in the pack.
const MAX_MISSING_LEVEL_NOTES: usize = 20;

/// Returns the level's number in its pack, and its name.
pub(super) fn level_title(level: &LevelReplies) -> String {
    format!("{}. {}", level.file_index + 1, short_name(&level.level.blueprint().name))
}

pub(super) fn par(level: &LevelReplies) -> String {
    match level.par {
        Distance::Exactly(par) => format!("Par {par}"),
        Distance::AtLeast(bound) => format!("Par at least {bound}"),
        Distance::NoRoute => "No route wins".to_owned(),
    }
}

pub(super) const fn shortcut_tag(status: ShortcutStatus) -> &'static str {
    match status {
        ShortcutStatus::Open => "Shortcut found",
        ShortcutStatus::Closed => "Shortcut closed",
        ShortcutStatus::ClosedButBeatable => "Another shortcut left",
    }
}

/// Returns the sentences about a level's figures, for the top of its screen.
pub(super) fn level_summary(level: &LevelReplies) -> String {
    let summary = &level.summary;
    let (solved, opened) = (summary.solved_count, summary.opened_count);
    let result = match summary.par_count {
        _ if opened == 0 => return "Nobody who replied has opened this level.".to_owned(),
        _ if summary.is_of_earlier_boards => format!("Before your edit, {solved} of {opened} solved it."),
        Some(at_par) => format!("{solved} of {opened} solved it, and {at_par} made par."),
        None => format!("{solved} of {opened} solved it."),
    };
    match summary.earlier_only_count {
        0 => result,
        count => format!("{result} {count} more played it before your edit."),
    }
}

/// Returns a short list such as "Ann, Bea, Cy and 9 more".
pub(super) fn names<'a>(players: &[Player], indexes: impl IntoIterator<Item = &'a usize>) -> String {
    list_names(players, indexes, MAX_LISTED_NAMES)
}

/// Returns the names of the first `max_count` players of `indexes`, and says how many more there are.
pub(super) fn list_names<'a>(
    players: &[Player],
    indexes: impl IntoIterator<Item = &'a usize>,
    max_count: usize,
) -> String {
    let mut indexes = indexes.into_iter();
    let name = |&index: &usize| printable(&players[index].name, MAX_LISTED_NAME_CHARS);
    let listed = Vec::from_iter(indexes.by_ref().take(max_count).map(name)).join(", ");
    match indexes.count() {
        0 => listed,
        more => format!("{listed} and {more} more"),
    }
}

/// Returns words such as "edition 2" or "editions 1, 2", or `None` if no reply says which edition it is for.
pub(super) fn editions(editions: &BTreeSet<Option<u32>>) -> Option<String> {
    let numbers = Vec::from_iter(editions.iter().flatten().map(u32::to_string));
    match &numbers[..] {
        [] => None,
        [number] => Some(format!("edition {number}")),
        _ => Some(format!("editions {}", numbers.join(", "))),
    }
}

/// Returns how many players took a route, and its score.
pub(super) fn group_heading(level: &LevelReplies, group: &RouteGroup, kind: RouteKind) -> String {
    let players = count_with_noun(group.players.len(), "player");
    let score = |score| format_score(&level.level, score);
    match (kind, group.earlier.and_then(|earlier| earlier.score)) {
        (RouteKind::Unfinished, _) => players,
        _ if group.end == RouteEnd::Wins => format!("{players} · {}", score(group.score())),
        (_, Some(earlier_score)) => format!("{players} · was {}", score(earlier_score)),
        (_, None) => players,
    }
}

/// Returns one line that says whether a route works, and how it compares with the intended route.
pub(super) fn group_verdict(level: &LevelReplies, group: &RouteGroup, kind: RouteKind) -> String {
    let next_number = count_paid_moves(&group.moves) + 1;
    let comparison = match (group.comparison, group.departure.map(|departure| departure.move_number)) {
        (Some(RouteComparison::Beats), _) => "beats your route".to_owned(),
        (Some(RouteComparison::Avoids), Some(number)) => format!("leaves your route at move {number}"),
        (Some(RouteComparison::Avoids), None) => "not your route".to_owned(),
        (Some(RouteComparison::Follows), Some(number)) => {
            format!("your route, with a detour at move {number}")
        }
        (Some(RouteComparison::Follows), None) => "the same as your route".to_owned(),
        (None, _) => match level.par.exact().map(|par| group.score().saturating_sub(par)) {
            Some(0) => "at par".to_owned(),
            Some(over) => format!("{over} over par"),
            None => "wins".to_owned(),
        },
    };
    let sentence = match (kind, group.end) {
        (_, RouteEnd::Refused { .. }) => format!("no longer works: move {next_number} fails"),
        (RouteKind::Unfinished, _) if group.moves.is_empty() => "left it at the start".to_owned(),
        (RouteKind::Unfinished, _) => format!("left it after {}", format_score(&level.level, group.score())),
        (_, RouteEnd::DoesNotWin) => "no longer works: it does not win".to_owned(),
        (_, RouteEnd::Wins) if group.earlier.is_some() => format!("still works: {comparison}"),
        (_, RouteEnd::Wins) => comparison,
    };
    to_sentence(&sentence)
}

/// Returns the sentences above the board, which explain its marks and say how the players got on.
pub(super) fn group_details(group: &RouteGroup) -> String {
    let mut sentences = Vec::new();
    if let RouteEnd::Refused { refusal, .. } = group.end {
        sentences.push(refusal.to_string());
    } else if let Some(index) = group.first_mistake {
        let number = count_paid_moves(&group.moves[..index]) + 1;
        sentences.push(format!("The first mistake is move {number}, from the marked cell."));
    } else if let Some(departure) = group.departure {
        sentences.push(format!("It leaves yours at move {}, from the marked cell.", departure.move_number));
    }
    if let Some(PlayTotals { seconds, attempts, hints }) = group.typical_totals() {
        let totals = format_play_totals(attempts, seconds, hints);
        sentences.push(if group.players.len() == 1 {
            format!("In all: {totals}.")
        } else {
            format!("Typical: {totals}.")
        });
    }
    if group.helped_count > 0 {
        sentences.push(format!("{} had help.", count_with_noun(group.helped_count, "player")));
    }
    sentences.join(" ")
}

/// Returns a heading and a sentence about the intended route.
pub(super) fn intended_route(level: &LevelReplies) -> [String; 2] {
    let (heading, sentence) = match &level.intended {
        IntendedRouteStatus::None => {
            ("Your route".to_owned(), "None yet. Win a playtest, and record it.".to_owned())
        }
        IntendedRouteStatus::Broken(..) => {
            ("Your route".to_owned(), "It no longer wins this level.".to_owned())
        }
        IntendedRouteStatus::Wins(moves) => {
            let score = total_cost(moves);
            let sentence = match level.par.exact() {
                Some(par) if par < score => format!("Par is {par}, so it can be beaten."),
                Some(_) => "It is a best route.".to_owned(),
                None => "It wins.".to_owned(),
            };
            (format!("Your route · {}", format_score(&level.level, score)), sentence)
        }
    };
    [heading, sentence]
}

/// Returns a sentence for each part of the replies that is not shown.
pub(super) fn left_out_notes(scoreboard: &Scoreboard) -> Vec<String> {
    let (players, mut notes) = (&scoreboard.players, Vec::new());
    for level in scoreboard.levels.iter().filter(|level| !level.left_out_players.is_empty()) {
        let (title, names) = (level_title(level), names(players, &level.left_out_players));
        notes
            .push(format!("A route from {names} does not win “{title}”, so their result there is left out."));
    }
    for (level_name, indexes) in scoreboard.missing_levels.iter().take(MAX_MISSING_LEVEL_NOTES) {
        let (title, names) = (short_name(level_name), names(players, indexes));
        notes.push(format!("{names} also played “{title}”, which is not in the pack now."));
    }
    if let more @ 1.. = scoreboard.missing_levels.len().saturating_sub(MAX_MISSING_LEVEL_NOTES) {
        notes.push(format!("Not in the pack now either: {}.", count_with_noun(more, "more level")));
    }
    notes
}
