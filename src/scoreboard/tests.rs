//! Tests of what the scoreboard makes of replies.

use proptest::prelude::*;

use super::players::MAX_NAME_CHARS;
use super::{DesignedLevel, DesignedPack, RouteEnd, RouteKind, Scoreboard, ShortcutStatus};
use crate::format::share::{Edition, PackIdentity, PlayTotals, Reply, ReplyLevel, ReplyOutcome, ReplyRoute};
use crate::puzzle::Piece::{Castle, Wizard};
use crate::puzzle::{Cell, Level, Refusal, SlideControl, stops_of, total_cost};
use crate::solver::{CancelToken, CostToGo, Review};
use crate::testing::{any_level_with_companions, level, seeded_config};

type Stops<'a> = &'a [(u16, u16)];

const BY_THE_TOP: Stops = &[(0, 2), (1, 2)];
const BY_THE_BOTTOM: Stops = &[(1, 0), (1, 2)];
const BY_THE_MIDDLE: Stops = &[(0, 1), (1, 1), (1, 2)];

fn cells(stops: Stops) -> Vec<Cell> {
    stops.iter().copied().map(Cell::from).collect()
}

fn named(name: &str, grid: &str) -> Level {
    level(Castle, grid).edited(|blueprint| blueprint.name = name.to_owned()).unwrap()
}

fn with_intended(grid: &str, intended: Stops) -> Level {
    level(Castle, grid).edited(|blueprint| blueprint.intended = cells(intended)).unwrap()
}

/// Returns what a reply of version 1 says about a solved level.
fn only_best(level: &Level, best: Stops) -> ReplyLevel {
    ReplyLevel::from_best_route(level.fingerprint(), level.blueprint().name.clone(), cells(best), true)
}

fn solved(level: &Level, first: Stops, best: Stops) -> ReplyLevel {
    let route = |stops| ReplyRoute::new(&level.replay(&cells(stops)).unwrap());
    let outcome = ReplyOutcome::Solved { best: route(best), is_unaided: true, first: Some(route(first)) };
    let intended_score = level.replay_win(&level.blueprint().intended).map(|moves| total_cost(&moves));
    ReplyLevel { outcome, intended_score, ..only_best(level, &[]) }
}

fn unsolved(level: &Level, stops: Stops) -> ReplyLevel {
    let outcome = ReplyOutcome::Unsolved(ReplyRoute::new(&level.replay(&cells(stops)).unwrap()));
    ReplyLevel { outcome, ..only_best(level, &[]) }
}

fn with_totals(level: ReplyLevel, attempts: u32, seconds: u32, hints: u32) -> ReplyLevel {
    ReplyLevel { totals: Some(PlayTotals { seconds, attempts, hints }), ..level }
}

fn reply(from: &str, levels: impl Into<Vec<ReplyLevel>>) -> Reply {
    Reply {
        player_name: from.to_owned(),
        pack_title: "Towers".to_owned(),
        edition: None,
        levels: levels.into(),
    }
}

fn pack_of(levels: &[&Level]) -> DesignedPack {
    let levels =
        levels.iter().enumerate().map(|(index, &level)| DesignedLevel::new(index, level.clone(), None));
    DesignedPack { title: "Towers".to_owned(), edition: None, levels: levels.collect() }
}

fn scoreboard(pack: &DesignedPack, replies: &[Reply]) -> Scoreboard {
    Scoreboard::new(pack, replies, &CancelToken::default(), |_| {})
}

fn players_of_groups(scoreboard: &Scoreboard, level: usize, kind: RouteKind) -> Vec<Vec<usize>> {
    scoreboard.levels[level].groups(kind).iter().map(|group| group.players.clone()).collect()
}

#[test]
fn a_level_is_summed_up_without_the_figures_that_are_not_known() {
    let open = level(Castle, "S../..G");
    let replies = [
        reply("Bea", [with_totals(solved(&open, BY_THE_MIDDLE, BY_THE_TOP), 2, 30, 0)]),
        reply("Cy", [with_totals(solved(&open, BY_THE_MIDDLE, BY_THE_MIDDLE), 1, 500, 3)]),
        reply("Dee", [with_totals(unsolved(&open, &[(0, 1)]), 9, 40, 0)]),
        reply("Ed", [only_best(&open, BY_THE_TOP)]),
        reply("Flo", [only_best(&open, &[(1, 2)])]),
    ];
    let scoreboard = scoreboard(&pack_of(&[&open]), &replies);
    let (row, summary) = (&scoreboard.levels[0], &scoreboard.levels[0].summary);
    assert_eq!((summary.opened_count, summary.solved_count, summary.par_count), (4, 3, Some(2)));
    assert_eq!(summary.typical, Some(PlayTotals { seconds: 40, attempts: 2, hints: 0 }));
    assert_eq!((summary.with_totals_count, summary.hinted_count), (3, 1));
    let mistake = row.common_mistake.unwrap();
    assert_eq!((mistake.move_number, mistake.from, mistake.player_count), (1, Cell::new(0, 0), 2));
    assert_eq!(players_of_groups(&scoreboard, 0, RouteKind::Best), [vec![0, 3], vec![1]]);
    assert_eq!(players_of_groups(&scoreboard, 0, RouteKind::Unfinished), [[2]]);
    assert_eq!(row.left_out_players, [4].into());
}

#[test]
fn a_newer_reply_replaces_the_figures_of_an_older_one_in_whichever_order_they_come() {
    let open = level(Castle, "S../..G");
    let older = ReplyLevel { comment: "Hard".to_owned(), ..with_totals(unsolved(&open, &[]), 2, 30, 0) };
    let newer = with_totals(solved(&open, BY_THE_TOP, BY_THE_TOP), 3, 50, 1);
    for levels in [[&older, &newer], [&newer, &older]] {
        let scoreboard = scoreboard(&pack_of(&[&open]), &levels.map(|level| reply("Bea", [level.clone()])));
        let row = &scoreboard.levels[0];
        assert_eq!((row.summary.opened_count, row.summary.solved_count), (1, 1));
        assert_eq!((row.summary.typical, row.comments[0].text.as_str()), (newer.totals, "Hard"));
        assert!(row.groups(RouteKind::Unfinished).is_empty());
    }
}

#[test]
fn only_replies_with_the_same_signature_are_one_player() {
    let level = level(Castle, "S.G");
    let long = |ending: &str| "A".repeat(MAX_NAME_CHARS) + ending;
    let names = ["", "Player 1", "", "Unsigned 2", " Player 1 ", &long("nn"), &long("my")];
    let replies = names.map(|name| reply(name, [only_best(&level, &[(0, 2)])]));
    let players = scoreboard(&pack_of(&[&level]), &replies).players;
    let shown: Vec<_> = players.iter().map(|player| player.name.as_str()).collect();
    assert_eq!(shown, ["Unsigned 1", "Player 1", "Unsigned 3", "Unsigned 2", &long("…"), &long("…")]);
    assert!(players.iter().map(|player| player.reply_indexes.len()).eq([1, 2, 1, 1, 1, 1]));
}

#[test]
fn wizards_who_differ_only_in_free_steps_took_the_same_route() {
    let level = level(Wizard, "S#G/.#.");
    let replies = [
        reply("Bea", [only_best(&level, &[(0, 2)])]),
        reply("Cy", [only_best(&level, &[(1, 0), (1, 2), (0, 2)])]),
    ];
    assert_eq!(players_of_groups(&scoreboard(&pack_of(&[&level]), &replies), 0, RouteKind::Best), [[0, 1]]);
}

#[test]
fn old_routes_are_replayed_on_the_edited_board_and_show_whether_a_shortcut_is_closed() {
    let shared = with_intended("S../..G", BY_THE_MIDDLE);
    let replies = [
        reply("Bea", [solved(&shared, BY_THE_MIDDLE, BY_THE_MIDDLE)]),
        reply("Cy", [solved(&shared, BY_THE_TOP, BY_THE_TOP)]),
    ];
    let after_edit = |grid| scoreboard(&pack_of(&[&with_intended(grid, BY_THE_MIDDLE)]), &replies);
    assert_eq!(after_edit("S../..G").levels[0].shortcut, Some(ShortcutStatus::Open));
    assert_eq!(after_edit("S../#.G").levels[0].shortcut, Some(ShortcutStatus::Open));
    assert_eq!(after_edit("S.#/..G").levels[0].shortcut, Some(ShortcutStatus::ClosedButBeatable));

    let row = &after_edit("S.#/#.G").levels[0];
    assert_eq!(row.shortcut, Some(ShortcutStatus::Closed));
    let [closed, still_works] = row.groups(RouteKind::Best) else { panic!("there are two routes") };
    let wall = Cell::new(0, 2);
    assert_eq!(
        closed.end,
        RouteEnd::Refused { from: Cell::new(0, 0), to: wall, refusal: Refusal::Wall(wall) }
    );
    assert_eq!((still_works.end, still_works.score()), (RouteEnd::Wins, 3));
    assert!(row.summary.is_of_earlier_boards && row.summary.solved_count == 2);
}

#[test]
fn a_route_that_was_intended_is_not_called_a_shortcut_after_the_level_is_made_longer() {
    let shared = with_intended("S../..G", BY_THE_TOP);
    let replies = [reply("Bea", [solved(&shared, BY_THE_TOP, BY_THE_TOP)])];
    let longer = with_intended("S.#/#.G", BY_THE_MIDDLE);
    assert_eq!(scoreboard(&pack_of(&[&longer]), &replies).levels[0].shortcut, None);
}

#[test]
fn the_saved_board_gives_the_score_of_a_reply_that_has_none() {
    let (saved, edited) = (with_intended("S../..G", BY_THE_MIDDLE), named("Renamed", "S.#/#.G"));
    let replies = [reply("Bea", [only_best(&saved, BY_THE_BOTTOM)])];
    let pack = DesignedPack { levels: vec![DesignedLevel::new(0, edited, Some(saved))], ..pack_of(&[]) };
    assert_eq!(scoreboard(&pack, &replies).levels[0].shortcut, Some(ShortcutStatus::Closed));
}

#[test]
fn once_the_present_board_is_played_only_its_players_are_counted() {
    let (earlier, present) = (level(Castle, "S../..G"), level(Castle, "S.#/..G"));
    let replies = [
        reply("Bea", [unsolved(&earlier, &[])]),
        reply("Cy", [only_best(&earlier, BY_THE_TOP)]),
        reply("Bea", [only_best(&present, BY_THE_BOTTOM)]),
    ];
    let row = &scoreboard(&pack_of(&[&present]), &replies).levels[0];
    assert_eq!(
        (row.summary.opened_count, row.summary.par_count, row.summary.earlier_only_count),
        (1, Some(1), 1)
    );
    assert!(row.groups(RouteKind::Unfinished).is_empty());
}

#[test]
fn levels_are_found_after_they_are_renamed_or_edited_or_both() {
    let present = [named("New", "S.#/..G"), named("Same", "S...G"), named("Also new", "S.#/.../..G")];
    let first_edition = [
        only_best(&named("Old", "S../..G"), BY_THE_TOP),
        only_best(&named("Same", "S.G"), &[(0, 2)]),
        only_best(&named("Also old", "S../.../..G"), &[(2, 0), (2, 2)]),
        only_best(&named("Deleted", "G.S"), &[(0, 0)]),
    ];
    // Only this reply shows that "New" was once called "Old".
    let second_edition = [only_best(&named("Old", "S.#/..G"), BY_THE_BOTTOM)];
    let replies = [reply("Bea", first_edition), reply("Cy", second_edition)];
    let scoreboard = scoreboard(&pack_of(&present.each_ref()), &replies);
    let players = [0, 1, 2].map(|level| players_of_groups(&scoreboard, level, RouteKind::Best).concat());
    assert_eq!(players, [vec![1, 0], vec![0], vec![0]]);
    assert_eq!(Vec::from_iter(scoreboard.missing_levels.keys()), ["Deleted"]);
}

#[test]
fn a_deleted_level_is_not_taken_for_another_that_some_player_has_played_beside_it() {
    let (deleted, left) = (named("A", "S../#.G"), named("B", "S../..G"));
    let on_deleted = || only_best(&deleted, BY_THE_TOP);
    let replies =
        [reply("Bea", [on_deleted()]), reply("Cy", [on_deleted(), only_best(&left, BY_THE_BOTTOM)])];
    let scoreboard = scoreboard(&pack_of(&[&left]), &replies);
    assert_eq!(players_of_groups(&scoreboard, 0, RouteKind::Best), [[1]]);
    assert_eq!(scoreboard.missing_levels["A"].len(), 2);
}

#[test]
fn a_shortcut_is_not_called_closed_while_another_wins_or_while_nothing_does() {
    let shared = with_intended("S../..G", BY_THE_MIDDLE);
    let replies = [("Bea", BY_THE_TOP), ("Cy", BY_THE_BOTTOM)];
    let replies = replies.map(|(name, stops)| reply(name, [solved(&shared, stops, stops)]));
    for (edited, status) in [("S#./..G", Some(ShortcutStatus::Open)), ("S#./#.G", None)] {
        let scoreboard = scoreboard(&pack_of(&[&with_intended(edited, BY_THE_MIDDLE)]), &replies);
        assert_eq!(scoreboard.levels[0].shortcut, status, "{edited}");
    }
}

#[test]
fn the_identity_of_a_pack_counts_for_more_than_its_title() {
    let edition = |pack, number| Some(Edition { pack: PackIdentity(pack), number });
    let played = [only_best(&level(Castle, "S.G"), &[(0, 2)])];
    let replies = [
        Reply { edition: edition(7, 1), pack_title: "Old title".to_owned(), ..reply("Bea", played.clone()) },
        Reply { edition: edition(8, 1), ..reply("Cy", played) },
    ];
    let pack = DesignedPack { edition: edition(7, 2), ..pack_of(&[&level(Castle, "S..G")]) };
    let [bea] = &scoreboard(&pack, &replies).players[..] else { panic!("there is one player") };
    assert_eq!((bea.name.as_str(), &bea.editions, bea.solved_count), ("Bea", &[Some(1)].into(), 1));
}

proptest! {
    #![proptest_config(seeded_config(150))]

    #[test]
    fn the_first_mistake_is_the_one_that_the_review_finds(
        level in any_level_with_companions(4),
        choices in prop::collection::vec(0..100_usize, 1..5),
    ) {
        let (costs, mut moves) = (CostToGo::new(&level), Vec::new());
        for choice in choices {
            let mut legal = Vec::new();
            level.visit_moves(level.position_after(&moves), |step| {
                legal.push(step);
                SlideControl::Continue
            });
            moves.extend(legal.get(choice % legal.len().max(1)).copied());
        }
        moves.extend(costs.route(level.position_after(&moves)));
        let Some(moves) = level.replay_win(&stops_of(&moves)) else { return Ok(()) };
        let stops = Vec::from_iter(stops_of(&moves).into_iter().map(Cell::into));
        let scoreboard = scoreboard(&pack_of(&[&level]), &[reply("Bea", [solved(&level, &stops, &stops)])]);
        let review = Review::new(&costs, &moves, &CancelToken::default(), |_| {}).unwrap();
        let found = scoreboard.levels[0].groups(RouteKind::First)[0].first_mistake;
        prop_assert_eq!(found, review.mistakes.first().map(|mistake| mistake.index));
    }
}
