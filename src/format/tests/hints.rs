//! Tests of the designer's hint in level files and share codes.

use super::*;

#[test]
fn a_level_and_a_share_code_with_a_hint_open_whole() {
    let sample = parse(LEVEL_V3_HINT);
    assert_eq!(sample.teaching, "Each slide is one move.");
    assert_eq!(sample.hint, "Go \"down\" first → then right.");
    assert_eq!(to_ron(&sample), LEVEL_V3_HINT.replace("\r\n", "\n"));

    let shared = document(SHARE_V3_HINT);
    assert_eq!(shared.challenge_route.as_ref(), Some(&sample.intended));
    assert_eq!(shared.blueprint, Blueprint { intended: Vec::new(), ..sample });
}

#[test]
fn a_hint_is_read_in_any_version_and_written_as_version_3_unless_it_is_empty() {
    for (hint, version) in [("Go down.", 3), ("", 1)] {
        let text = KEEP.replace("  map", &format!("  version: 1,\n  hint: {hint:?},\n  map"));
        let level = document(text).into_level().unwrap();
        let (file, code) = (to_ron(level.blueprint()), share::encode_level(&level, None));
        assert!(file.starts_with(&format!("(\n    version: {version},")), "{file}");
        assert!(code.starts_with(&format!("castle{version}-")), "{code}");
        assert_eq!([parse(file).hint, parse(code).hint], [hint; 2]);
    }
}

#[test]
fn a_hint_does_not_change_the_fingerprint() {
    let level = document(LEVEL_V3_HINT).into_level().unwrap();
    assert_eq!(level.edited(|blueprint| blueprint.hint.clear()).unwrap().fingerprint(), level.fingerprint());
}

#[test]
fn a_hint_in_a_code_is_damage_if_it_is_unfinished_or_repeated_or_the_version_is_older() {
    let code = |version, fences: &[u8], hint: &[u8]| {
        let payload = [b"C\x01\0\x02\0\0\0\0\0\0\0\x01\0\0..", fences, b"\xFF\xFF\xFF", hint].concat();
        share::encode_payload(share::ShareCodeKind::Level, version, &payload)
    };
    assert_eq!(parse(code(3, b"..", b"HRight\xFF")).hint, "Right");
    assert_eq!(parse(code(2, b"", b"")).hint, "");
    for damaged in [code(3, b"..", b"HRight"), code(3, b"..", b"Ha\xFFHb\xFF"), code(2, b"", b"HRight\xFF")] {
        assert!(cause(damaged).contains("damaged"));
    }
}
