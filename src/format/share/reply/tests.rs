//! Tests of the two versions of the reply code.

use proptest::prelude::*;

use super::{PlayTotals, Reply, ReplyLevel, ReplyOutcome, ReplyRoute, version_2};
use crate::format::read_all;
use crate::format::share::{Edition, PackIdentity, SharedItem};
use crate::format::tests::{LEVEL_V1, LEVEL_V2, LEVEL_V3, document};
use crate::puzzle::{Cell, Fingerprint, total_cost};
use crate::testing::seeded_config;

const REPLY_V1: &str = include_str!("../../../../tests/samples/reply-v1.txt");
const REPLY_V2: &str = include_str!("../../../../tests/samples/reply-v2.txt");

fn read_reply(code: &str) -> Reply {
    let Ok(SharedItem::Reply(reply)) = read_all(code.as_bytes(), "").remove(0) else { panic!("not a reply") };
    reply
}

#[test]
fn a_version_2_reply_opens_whole() {
    let reply = read_reply(REPLY_V2);
    assert_eq!([&reply.player_name, &reply.pack_title], ["Bea", "Zäune"]);
    assert_eq!(reply.edition, Some(Edition { pack: PackIdentity(0x0123_4567_89AB_CDEF), number: 2 }));
    let [improved, unsolved, solved_at_once, only_best] = &reply.levels[..] else { panic!("four levels") };

    let best = ReplyRoute { stops: vec![Cell::new(2, 0), Cell::new(2, 3)], claimed_score: Some(2) };
    let first = ReplyRoute { stops: [(1, 0), (2, 0), (2, 3)].map(Cell::from).into(), claimed_score: Some(3) };
    assert_eq!(improved.outcome, ReplyOutcome::Solved { best, is_unaided: false, first: Some(first) });
    assert_eq!(improved.totals, Some(PlayTotals { seconds: 300, attempts: 4, hints: 1 }));
    assert_eq!((improved.name.as_str(), improved.comment.as_str()), ("Keep", "Schön!"));
    assert_eq!(improved.intended_score, Some(3));

    let unfinished = ReplyRoute { stops: vec![Cell::new(0, 200)], claimed_score: Some(1) };
    assert_eq!(unsolved.outcome, ReplyOutcome::Unsolved(unfinished));
    assert!(solved_at_once.first_route().is_some_and(|first| solved_at_once.best_route() == Some(first)));
    assert_eq!((only_best.first_route(), only_best.totals), (None, None));
    assert_eq!(only_best.fingerprint, Fingerprint::from_bytes([4; 16]));
}

#[test]
fn a_version_1_reply_opens_whole_and_is_written_back_as_the_same_code() {
    let reply = read_reply(REPLY_V1);
    assert_eq!([&reply.player_name, &reply.pack_title], ["Bea", "Türme"]);
    assert_eq!((reply.edition, reply.levels.len()), (None, 2));
    for (played, (sample, is_unaided)) in reply.levels.iter().zip([(LEVEL_V1, true), (LEVEL_V2, false)]) {
        let level = document(sample).into_level().unwrap();
        let (name, stops) = (level.blueprint().name.clone(), played.best_route().unwrap().stops.clone());
        assert!(level.replay_win(&stops).is_some());
        assert_eq!(*played, ReplyLevel::from_best_route(level.fingerprint(), name, stops, is_unaided));
    }
    assert_eq!(reply.to_code(), REPLY_V1.trim());
}

#[test]
fn a_reply_keeps_a_jump_over_a_fence_and_a_move_of_the_fourth_companion() {
    let level = document(LEVEL_V3).into_level().unwrap();
    let stops = level.blueprint().intended.clone();
    let levels = vec![ReplyLevel::from_best_route(level.fingerprint(), String::new(), stops, true)];
    let reply = read_reply(&Reply { levels, ..read_reply(REPLY_V2) }.to_code());
    let moves = level.replay_win(&reply.levels[0].best_route().unwrap().stops).unwrap();
    assert_eq!(total_cost(&moves), 2);
}

#[test]
fn a_payload_with_a_value_that_is_not_allowed_is_damage() {
    let is_read = |ending: &[u8]| {
        let payload = [b"\xFF\xFFL0123456789abcdef\xFF", ending].concat();
        Reply::decode(&payload, 2).is_ok()
    };
    let with_comment = |length| [&b"N\0C"[..], "é".repeat(length).as_bytes(), b"\xFF"].concat();
    assert!(is_read(b"N\0") && is_read(&with_comment(ReplyLevel::MAX_COMMENT_CHARS)));
    assert!(!is_read(&with_comment(ReplyLevel::MAX_COMMENT_CHARS + 1)));
    let unknown_outcome = b"X\0";
    let unknown_field = b"N\0X";
    let missing_stops = b"N\xFF\xFF\xFF\xFF\x0F\0\0";
    let row_over_16_bits = b"N\x01\x80\x80\x04\0";
    let number_over_32_bits = b"N\0I\x80\x80\x80\x80\x10";
    for ending in [&unknown_outcome[..], unknown_field, missing_stops, row_over_16_bits, number_over_32_bits]
    {
        assert!(!is_read(ending), "{ending:?}");
    }
    assert!(Reply::decode(b"\xFF\xFF", 2).is_err());
}

#[test]
fn a_first_route_counts_towards_the_limit_on_routes() {
    let mut reply = read_reply(REPLY_V2);
    let ReplyOutcome::Solved { first: Some(first), .. } = &mut reply.levels[0].outcome else { panic!() };
    first.stops = [Cell::new(0, 0), Cell::new(0, 2047)].repeat(2400);
    let error = Reply::decode(&version_2::encode(&reply).0, 2).unwrap_err();
    assert!(error.cause().contains("the route goes past the limit"));
}

fn any_route() -> impl Strategy<Value = ReplyRoute> {
    let stops = prop::collection::vec((0..2048_u16, 0..2048_u16).prop_map(Cell::from), 0..5);
    (stops, any::<Option<u32>>()).prop_map(|(stops, claimed_score)| ReplyRoute { stops, claimed_score })
}

fn any_reply_level() -> impl Strategy<Value = ReplyLevel> {
    let solved = (any_route(), any::<bool>(), prop::option::of(any_route()))
        .prop_map(|(best, is_unaided, first)| ReplyOutcome::Solved { best, is_unaided, first });
    let outcome = prop_oneof![solved, any_route().prop_map(ReplyOutcome::Unsolved)];
    let totals =
        any::<[u32; 3]>().prop_map(|[seconds, attempts, hints]| PlayTotals { seconds, attempts, hints });
    let fingerprint = any::<[u8; 16]>().prop_map(Fingerprint::from_bytes);
    let fields = (fingerprint, "\\PC*", outcome, prop::option::of(totals), any::<Option<u32>>(), "\\PC{0,3}");
    fields.prop_map(|(fingerprint, name, outcome, totals, intended_score, comment)| ReplyLevel {
        fingerprint,
        name,
        outcome,
        totals,
        intended_score,
        comment,
    })
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn any_reply_comes_back_whole(
        levels in prop::collection::vec(any_reply_level(), 1..4),
        edition in prop::option::of((1_u64.., 1_u32..)),
        words in "\\PC*",
    ) {
        let edition = edition.map(|(pack, number)| Edition { pack: PackIdentity(pack), number });
        let reply = Reply { player_name: words.clone(), pack_title: words, edition, levels };
        prop_assert_eq!(read_reply(&reply.to_code()), reply);
    }
}
