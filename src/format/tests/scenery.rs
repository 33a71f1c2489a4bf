//! Tests of the scenery in level files and share codes.

use super::*;
use crate::puzzle::Land;

const LEVEL_V3_SCENERY: &str = include_str!("../../../tests/samples/level-v3-scenery.ron");
const SHARE_V3_SCENERY: &str = include_str!("../../../tests/samples/share-v3-scenery.txt");

#[test]
fn a_level_and_a_share_code_with_scenery_open_whole() {
    let sample = parse(LEVEL_V3_SCENERY);
    assert_eq!(sample.scenery, Some(Land::Peaks));
    assert_eq!(to_ron(&sample), LEVEL_V3_SCENERY.replace("\r\n", "\n"));
    assert_eq!(parse(SHARE_V3_SCENERY), Blueprint { intended: Vec::new(), ..sample });
}

#[test]
fn every_land_is_stored_and_none_changes_the_fingerprint() {
    let plain = document(KEEP).into_level().unwrap();
    for land in Land::ALL {
        let level = plain.edited(|blueprint| blueprint.scenery = Some(land)).unwrap();
        let file = to_ron(level.blueprint());
        let lower_case = file.replace(land.stored_name(), &land.stored_name().to_lowercase());
        for text in [file, lower_case, share::encode_level(&level, None)] {
            assert_eq!(Land::for_blueprint(&parse(text)), land);
        }
        assert_eq!(level.fingerprint(), plain.fingerprint());
    }
}

#[test]
fn a_misspelt_scenery_is_an_error_that_suggests_the_nearest() {
    let text = LEVEL_V3_SCENERY.replace("Peaks", "Peeks");
    assert_eq!(cause(text), "unknown scenery `Peeks`; did you mean `Peaks`?");
}
