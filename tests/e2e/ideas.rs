//! Tests of the `idea` field of `castle check --json`.

use std::collections::HashMap;

use super::{Folder, run};

#[test]
fn the_idea_is_a_sentence_or_null() {
    let folder = Folder::new();
    let idea = |grid| run(&["check", "--json", &folder.write("a.txt", grid)], "").json()[0]["idea"].take();
    assert_eq!(idea("S!+G"), "The Castle has to pull the lever at (0, 1).");
    assert!(idea("S..G").is_null() && idea("S#G").is_null());
}

#[test]
fn built_in_levels_have_ideas_of_their_own() {
    let report = run(&["check", "--json", concat!(env!("CARGO_MANIFEST_DIR"), "/levels")], "").json();
    let rows = report.as_array().unwrap();
    let idea_of = |name| rows.iter().find(|row| row["name"] == name).unwrap()["idea"].as_str().unwrap();
    assert!(idea_of("The Moving Wall").starts_with("The shield has to move along with the Castle"));
    assert!(idea_of("Slam the Door").ends_with("shut, to give the Castle something to stop against."));

    // `rivals` is null if there are too many to count.
    let hard_levels = rows.iter().filter(|row| row["rivals"].as_u64().is_none_or(|rivals| rivals >= 500));
    let mut uses: HashMap<String, usize> = HashMap::new();
    for row in hard_levels {
        let idea = row["idea"].as_str().unwrap_or_else(|| panic!("{} has no idea", row["name"]));
        *uses.entry(idea.replace(|c: char| c.is_ascii_digit(), "")).or_default() += 1;
    }
    let total: usize = uses.values().sum();
    for (sentence, count) in uses {
        assert!(count * 5 <= total, "{count} of {total} levels have the idea: {sentence}");
    }
}
