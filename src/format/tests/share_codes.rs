//! Tests of reading the share code of one level, also after a chat program or word processor has changed it.

use super::*;

#[test]
fn a_title_that_begins_like_a_share_code_is_a_title() {
    let title = "Castle 2 - The return of the king";
    for title in [title, "Castle 1 – the long way round to 2030", "Castle2-TheReturnOfTheKing"] {
        assert_eq!(rows(&format!("{title}\nS#.\n..G")), ".#./...", "{title}");
    }
    let code = share::encode_level(&level(Piece::Castle, "S#./..G"), None);
    assert!(document(format!("{title}\n{code}")).notes.is_empty());
}

#[test]
fn a_share_code_opens_with_any_dash_or_spaces_and_says_when_its_beginning_is_cut_off() {
    let level = level(Piece::Castle, "S.#./.##./...G");
    let code = share::encode_level(&level, None);
    let spaced: String = code.chars().flat_map(|c| [c, ' ']).collect();
    let with_dashes = ["\u{2013}", "\u{2014}", "\u{2011}", " - "].map(|dash| code.replace('-', dash));
    for changed in with_dashes.into_iter().chain([spaced]) {
        assert_eq!(&parse(&changed), level.blueprint(), "{changed}");
    }
    for cut in 1..14 {
        let cause = cause(format!("Try this: {} and tell me", &code[cut..]));
        assert!(cause.contains("its beginning is cut off"), "{cut}: {cause}");
    }
}

#[test]
fn a_share_code_is_read_from_a_chat_and_damage_is_detected() {
    let level = level(Piece::Castle, "S.#./.##./...G");
    let code = share::encode_level(&level, None);
    let (head, tail) = code.split_at(20);
    let quoted = format!("> Try this: {head}\r\n>  {} and tell me", tail.to_uppercase());
    assert_eq!(&parse(quoted), level.blueprint());
    for at in "castle1-".len()..code.len() {
        let other = if &code[at..=at] == "a" { "b" } else { "a" };
        for replacement in [other, ""] {
            assert!(cause([&code[..at], replacement, &code[at + 1..]].concat()).contains("damaged"));
        }
    }
    let newer = code.replace("castle1", &format!("castle{}", NEWEST_LEVEL_VERSION + 1));
    assert!(cause(newer).contains("newer"));
}

#[test]
fn the_route_and_size_in_a_share_code_are_checked() {
    let illegal_route = share::encode_level(&level(Piece::Castle, "S#G/..."), Some(&[Cell::new(0, 2)]));
    assert_eq!(document(illegal_route).challenge_route, None);
    let back_and_forth = [Cell::new(0, 2047), Cell::new(0, 0)].repeat(2100);
    let endless =
        share::encode_level(&level(Piece::Castle, &format!("{:.<2048}", "SG")), Some(&back_and_forth));
    assert!(cause(endless).contains("route goes past the limit"));
    let payload = [[b'C'].as_slice(), &[0xFF; 12]].concat();
    let huge = share::encode_payload(share::ShareCodeKind::Level, 1, &payload);
    assert!(cause(huge).contains("limit is 2048 × 2048"));
}
