//! Share codes in the text that chat programs and word processors make of them.

use super::*;

#[test]
fn a_title_that_begins_like_a_share_code_is_a_title() {
    for title in [
        "Castle 2 - The return of the king",
        "Castle 1 – the long way round to 2030",
        "Castle2-TheReturnOfTheKing",
    ] {
        assert_eq!(rows(&format!("{title}\nS#.\n..G")), ".#./...", "{title}");
    }
    let code = share::encode_level(&level(Piece::Castle, "S#./..G"), None);
    let with_title = format!("Castle 2 - The return of the king\n{code}");
    assert!(read(with_title.as_bytes(), "").unwrap().notes.is_empty());
}

#[test]
fn a_share_code_opens_with_any_dash_or_spaces_and_says_when_its_beginning_is_cut_off() {
    let level = level(Piece::Castle, "S.#./.##./...G");
    let code = share::encode_level(&level, None);
    let spaced: String = code.chars().flat_map(|c| [c, ' ']).collect();
    for changed in ["\u{2013}", "\u{2014}", "\u{2011}", " - "]
        .map(|dash| code.replace('-', dash))
        .into_iter()
        .chain([spaced])
    {
        assert_eq!(&plan(&changed), level.blueprint(), "{changed}");
    }
    for cut in 1..14 {
        let error = read(format!("Try this: {} and tell me", &code[cut..]).as_bytes(), "").unwrap_err();
        assert!(error.cause().contains("its beginning is cut off"), "{cut}: {error}");
    }
}

#[test]
fn a_share_code_survives_chat_and_notices_damage() {
    let level = level(Piece::Castle, "S.#./.##./...G");
    let code = share::encode_level(&level, None);
    let (head, tail) = code.split_at(20);
    assert_eq!(
        &plan(format!("> Try this: {head}\r\n>  {} and tell me", tail.to_uppercase())),
        level.blueprint()
    );
    for at in "castle1-".len()..code.len() {
        let other = if &code[at..=at] == "a" { "b" } else { "a" };
        for damaged in
            [[&code[..at], other, &code[at + 1..]].concat(), [&code[..at], &code[at + 1..]].concat()]
        {
            assert!(read(damaged.as_bytes(), "").unwrap_err().cause().contains("damaged"));
        }
    }
    let newer = code.replace("castle1", &format!("castle{}", NEWEST_LEVEL_VERSION + 1));
    assert!(read(newer.as_bytes(), "").unwrap_err().cause().contains("newer"));
}

#[test]
fn a_share_code_cannot_lie() {
    let boast = share::encode_level(&level(Piece::Castle, "S#G/..."), Some(&[Cell::new(0, 2)]));
    assert_eq!(read(boast.as_bytes(), "").unwrap().challenge_route, None);
    let pacing = [Cell::new(0, 2047), Cell::new(0, 0)].repeat(2100);
    let endless = share::encode_level(&level(Piece::Castle, &format!("{:.<2048}", "SG")), Some(&pacing));
    assert!(read(endless.as_bytes(), "").unwrap_err().cause().contains("route goes past the limit"));
    let huge =
        share::encode_payload(share::ShareCodeKind::Level, 1, &[[b'C'].as_slice(), &[0xFF; 12]].concat());
    assert!(read(huge.as_bytes(), "").unwrap_err().cause().contains("limit is 2048 × 2048"));
}
