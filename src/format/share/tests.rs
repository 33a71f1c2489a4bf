//! Tests of the share codes of packs and of replies (how a player did on a pack), and of several codes in
//! one text.

use proptest::prelude::*;

use super::{Edition, NormalisedText, PackIdentity, SizeBudget};
use super::{Reply, ReplyLevel, ShareCodeKind, SharedItem, SharedLevel, SharedPack, encode_payload};
use crate::format::pack::PackIndex;
use crate::format::read_all;
use crate::format::tests::{
    LEVEL_V1, LEVEL_V2, LEVEL_V3, LEVEL_V3_HINT, SHARE_V1, SHARE_V2, SHARE_V3, SHARE_V3_HINT, cause, document,
};
use crate::puzzle::{Cell, Piece};
use crate::solver::solve;
use crate::testing::{any_level_with_companions, level, seeded_config, with_any_fences};

const PACK_V1: &str = include_str!("../../../tests/samples/pack-v1.castle");
const PACK_V2: &str = include_str!("../../../tests/samples/pack-v2.castle");
const PACK_V2_HINT: &str = include_str!("../../../tests/samples/pack-v2-hint.castle");
const PACK_V3: &str = include_str!("../../../tests/samples/pack-v3.castle");

fn pack_of(grids: &[&str]) -> SharedPack {
    let levels = grids.iter().map(|grid| SharedLevel::with_intended_route(level(Piece::Castle, grid)));
    SharedPack {
        title: "Towers".to_owned(),
        author: "Ann".to_owned(),
        levels: levels.collect(),
        edition: None,
    }
}

/// Returns the code of a reply that has `routes` equal routes. Each goes `trips` times from column 0 to
/// `col`.
fn reply_code(routes: usize, trips: usize, col: u16) -> String {
    let fingerprint = level(Piece::Castle, "SG").fingerprint();
    let stops = [Cell::new(0, 0), Cell::new(0, col)].repeat(trips);
    let levels = vec![ReplyLevel::from_best_route(fingerprint, String::new(), stops, true); routes];
    Reply { player_name: String::new(), pack_title: String::new(), edition: None, levels }.to_code()
}

/// Returns the kind of each code, or what is wrong with it.
fn outcomes(text: &str) -> Vec<String> {
    let outcome = |item| match item {
        Ok(SharedItem::Level(_)) => "level".to_owned(),
        Ok(SharedItem::Pack(_)) => "pack".to_owned(),
        Ok(SharedItem::Reply(_)) => "reply".to_owned(),
        Err(error) => format!("{error}"),
    };
    read_all(text.as_bytes(), "chat").into_iter().map(outcome).collect()
}

#[test]
fn a_version_1_pack_opens_whole() {
    let Ok(SharedItem::Pack(pack)) = read_all(PACK_V1.as_bytes(), "sample").remove(0) else { panic!() };
    assert_eq!((pack.title.as_str(), pack.author.as_str(), pack.levels.len()), ("Türme", "Ann", 2));
    for (shared, sample) in pack.levels.iter().zip([LEVEL_V1, LEVEL_V2]) {
        let original = document(sample).into_level().unwrap();
        assert_eq!(shared.level, original.edited(|blueprint| blueprint.intended.clear()).unwrap());
        assert_eq!(shared.route, SharedLevel::with_intended_route(original).route);
    }
}

#[test]
fn a_version_2_pack_opens_whole_with_levels_of_every_version() {
    assert!(PACK_V2.starts_with("castle-pack2-"));
    let Ok(SharedItem::Pack(pack)) = read_all(PACK_V2.as_bytes(), "sample").remove(0) else { panic!() };
    assert_eq!((pack.title.as_str(), pack.author.as_str(), pack.levels.len()), ("Zäune", "Ann", 3));
    for (shared, sample) in pack.levels.iter().zip([LEVEL_V1, LEVEL_V2, LEVEL_V3]) {
        let original = document(sample).into_level().unwrap();
        assert_eq!(shared.level, original.edited(|blueprint| blueprint.intended.clear()).unwrap());
        assert_eq!(shared.route, SharedLevel::with_intended_route(original).route);
    }
}

#[test]
fn a_pack_that_needs_version_2_only_for_a_hint_opens_whole() {
    let Ok(SharedItem::Pack(pack)) = read_all(PACK_V2_HINT.as_bytes(), "sample").remove(0) else { panic!() };
    assert!(pack.to_code().unwrap().starts_with("castle-pack2-"));
    assert_eq!((pack.title.as_str(), pack.author.as_str(), pack.levels.len()), ("Hints", "Ann", 2));
    for (shared, sample) in pack.levels.iter().zip([LEVEL_V3_HINT, LEVEL_V2]) {
        let original = document(sample).into_level().unwrap();
        assert_eq!(shared.level, original.edited(|blueprint| blueprint.intended.clear()).unwrap());
        assert_eq!(shared.route, SharedLevel::with_intended_route(original).route);
    }
}

#[test]
fn a_version_3_pack_opens_whole_and_has_the_hash_that_its_index_records() {
    let Ok(SharedItem::Pack(pack)) = read_all(PACK_V3.as_bytes(), "sample").remove(0) else { panic!() };
    let index = PackIndex::parse(include_bytes!("../../../tests/samples/index-v3.pack")).unwrap();
    assert_eq!(pack.edition, Some(Edition { pack: PackIdentity(0x9e37_79b9_7f4a_7c15), number: 2 }));
    assert_eq!(pack.edition_stamp(), index.edition_stamp());
    assert_eq!([&pack.title, &pack.author, &index.name, &index.author], ["Türme", "Ann", "Türme", "Ann"]);
    assert_eq!((pack.levels.len(), index.order.len()), (2, 2));
    for (shared, sample) in pack.levels.iter().zip([LEVEL_V1, LEVEL_V3]) {
        let original = document(sample).into_level().unwrap();
        assert_eq!(shared.level, original.edited(|blueprint| blueprint.intended.clear()).unwrap());
        assert_eq!(shared.route, SharedLevel::with_intended_route(original).route);
    }
}

#[test]
fn a_version_3_pack_is_refused_for_a_zero_or_for_levels_of_a_later_version() {
    let outcome = |identity: u8, number: u8, level_version: u8| {
        let header = [b'E', identity, 0, 0, 0, 0, 0, 0, 0, number, 0, 0, 0, level_version];
        let rest = b"\xFF\xFF\x12\0\0\0C\x01\0\x02\0\0\0\0\0\0\0\x01\0..\xFF\xFF\xFF";
        outcomes(&encode_payload(ShareCodeKind::Pack, 3, &[&header[..], rest].concat())).remove(0)
    };
    assert_eq!(outcome(1, 1, 1), "pack");
    for damaged in [outcome(0, 1, 1), outcome(1, 0, 1), outcome(1, 1, 0)] {
        assert!(damaged.contains("damaged"), "{damaged}");
    }
    assert!(outcome(1, 1, 200).contains("update the game"));
}

#[test]
fn an_unknown_symbol_for_fences_in_a_code_is_damage() {
    let code_with = |fences: &[u8]| {
        let payload = [b"C\x01\0\x02\0\0\0\0\0\0\0\x01\0\0..", fences, b"\xFF\xFF\xFF"].concat();
        encode_payload(ShareCodeKind::Level, 3, &payload)
    };
    assert!(document(code_with(b"|.")).blueprint.board.has_fences());
    assert!(cause(code_with(b"?.")).contains("damaged") && cause(code_with(b"|")).contains("damaged"));
}

/// The payloads (the decompressed bytes) are compared, because the same payload can be compressed in
/// different ways.
#[test]
fn the_sample_codes_are_written_back_with_the_same_version_and_payload() {
    let decode =
        |code: &str| NormalisedText::new(code).find_codes()[0].decode_payload(&mut SizeBudget::default());
    for sample in [SHARE_V1, SHARE_V2, SHARE_V3, SHARE_V3_HINT, PACK_V1, PACK_V2, PACK_V2_HINT, PACK_V3] {
        let written = crate::internal::reissue_share_codes(sample.as_bytes()).remove(0).unwrap();
        assert_eq!(decode(&written).unwrap(), decode(sample).unwrap());
    }
}

#[test]
fn every_code_in_a_chat_is_read_even_beside_a_damaged_one() {
    let (pack, single) = (pack_of(&["S.G", "S/G"]).to_code().unwrap(), pack_of(&["G.S"]).levels[0].to_code());
    let upper_case = pack.to_uppercase();
    let lines: Vec<_> = upper_case.as_bytes().chunks(20).map(String::from_utf8_lossy).collect();
    let wrapped = lines.join("\r\n> ");
    let chat = format!("Try these!\n> {wrapped}\nand {}\nthen {single} (10 moves)", &single[..30]);
    let cut_off = "chat: code 2 of 3: the share code is damaged: its end is cut off. Ask for it again";
    assert_eq!(outcomes(&chat), ["pack", cut_off, "level"]);
}

#[test]
fn a_code_without_its_beginning_is_reported_among_whole_ones() {
    let code = pack_of(&["S.G", "S/G"]).to_code().unwrap();
    let outcomes = outcomes(&format!("{code}\n{}", &code[3..]));
    assert!(outcomes.len() == 2 && outcomes[0] == "pack" && outcomes[1].contains("beginning is cut off"));
}

#[test]
fn hundreds_of_long_replies_are_read_at_once_and_the_limit_says_what_was_left() {
    assert_eq!(outcomes(&reply_code(200, 10, 20).repeat(200)), ["reply"; 200]);
    let too_many = outcomes(&reply_code(1, 10, 20).repeat(1005));
    assert!(too_many[1000].contains("only the first 1000 of the 1005 codes were read"));
}

#[test]
fn every_changed_letter_of_a_pack_is_detected() {
    let code = pack_of(&["S.G", "S/G"]).to_code().unwrap();
    for index in "castle-pack1-".len()..code.len() {
        let mut changed = code.clone();
        changed.replace_range(index..=index, if code[index..].starts_with('a') { "b" } else { "a" });
        assert!(outcomes(&changed)[0].contains("damaged"), "{index}");
    }
    let next = ShareCodeKind::Pack.newest_version() + 1;
    assert!(outcomes(&code.replace("pack1", &format!("pack{next}")))[0].contains("newer version"));
}

#[test]
fn where_one_level_is_needed_a_pack_says_what_it_is() {
    assert!(cause(pack_of(&["S.G"]).to_code().unwrap()).starts_with("this is a whole pack"));
}

#[test]
fn the_codes_of_one_text_share_the_limits() {
    let large = encode_payload(ShareCodeKind::Pack, 1, &vec![b'a'; 20 << 20]);
    let outcomes_of_three = outcomes(&large.repeat(3));
    assert!(outcomes_of_three.len() == 2 && outcomes_of_three[1].ends_with("limit of 32 MiB"));

    let many = pack_of(&["S.G"; 600]).to_code().unwrap();
    assert!(outcomes(&many.repeat(2))[1].ends_with("limit of 1000 levels at once"));
    assert!(pack_of(&["S.G"; 1001]).to_code().is_err());

    assert!(outcomes(&reply_code(2, 1200, 2047))[0].contains("the route goes past the limit"));
}

proptest! {
    #![proptest_config(seeded_config(60))]

    #[test]
    fn any_pack_and_reply_come_back_whole(
        levels in prop::collection::vec(with_any_fences(any_level_with_companions(5)), 1..4),
        words in "\\PC*",
        edition in prop::option::of((1_u64.., 1_u32..)),
    ) {
        let shared = |level| SharedLevel { route: solve(&level).route.map(|route| route.stops), level };
        let levels = levels.into_iter().map(shared).collect();
        let edition = edition.map(|(identity, number)| Edition { pack: PackIdentity(identity), number });
        let pack = SharedPack { title: words.clone(), author: words.clone(), levels, edition };
        let reply_level = |shared: &SharedLevel| {
            let stops = shared.route.clone().unwrap_or_default();
            let is_unaided = shared.level.has_companions();
            ReplyLevel::from_best_route(shared.level.fingerprint(), words.clone(), stops, is_unaided)
        };
        let levels = pack.levels.iter().map(reply_level).collect();
        let reply = Reply { player_name: words.clone(), pack_title: words.clone(), edition: None, levels };
        let both = read_all(format!("{}\n{}", pack.to_code().unwrap(), reply.to_code()).as_bytes(), "");
        let [Ok(SharedItem::Pack(first)), Ok(SharedItem::Reply(second))] = &both[..] else { panic!() };
        prop_assert_eq!((first, second), (&pack, &reply));
    }
}
