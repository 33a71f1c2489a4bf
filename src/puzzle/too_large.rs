//! The advice for a level that has too many positions: what its designer can remove.

use super::limits::{MAX_LARGE_LEVEL_SIDE, MAX_TABLE_POSITIONS};
use super::numbering::{LevelContents, count_figure_cells};
use super::{Blueprint, LevelError, LimitError, Tile};
use crate::text::{count_with_noun, join_as_list};

impl LevelError {
    /// Returns the text of this error, which `blueprint` has caused. If the level is too large to solve, this
    /// says exactly what to remove, which `Display` cannot know.
    pub(crate) fn explain(&self, blueprint: &Blueprint) -> String {
        let Self::Limit(LimitError::Positions(_)) = self else { return self.to_string() };
        let resize = format!("make the board at most {MAX_LARGE_LEVEL_SIDE} × {MAX_LARGE_LEVEL_SIDE}");
        match &possible_removals(blueprint)[..] {
            [] => format!("the level is too large to solve; {resize}"),
            removals => {
                format!("the level is too large to solve; remove {}, or {resize}", removals.join(", or "))
            }
        }
    }
}

/// Returns the words for each removal that alone brings the level within the limit, such as "1 companion".
fn possible_removals(blueprint: &Blueprint) -> Vec<String> {
    let board = &blueprint.board;
    let gem_count = board.tiles().filter(|&(_, tile)| tile == Tile::Gem).count();
    let sentry_count = board.tiles().filter(|(_, tile)| matches!(tile, Tile::Sentry(_))).count();
    let contents = LevelContents::new(blueprint, &board.distinct_tiles(), gem_count, sentry_count);
    let figure_cells = count_figure_cells(board);
    let fits = |contents: LevelContents| {
        let cells = if contents.companion_count == 0 { board.size().area() } else { figure_cells };
        contents.count_positions(cells) <= MAX_TABLE_POSITIONS as u128
    };
    // A gem and a sentry each double the positions, so it does not matter which of them is removed.
    let item_count = gem_count + sentry_count;
    let fits_without = |companions: usize, items: usize| {
        let companion_count = contents.companion_count - companions;
        fits(LevelContents {
            companion_count,
            gem_count: item_count - items,
            sentry_count: 0,
            ..contents.clone()
        })
    };
    let fewest_companions = |items| (1..=contents.companion_count).find(|&count| fits_without(count, items));
    let fewest_items = |companions| (1..=item_count).find(|&count| fits_without(companions, count));
    let companion_words = |count| count_with_noun(count, "companion");
    let item_words = |count| gems_or_sentries(count, gem_count, sentry_count);

    let mut removals = Vec::new();
    removals.extend(fewest_companions(0).map(companion_words));
    removals.extend(fewest_items(0).map(item_words));
    if fits(LevelContents { has_lever: false, ..contents.clone() }) {
        removals.push("every lever".to_owned());
    }
    if fits(LevelContents { pieces: vec![blueprint.piece], ..contents.clone() }) {
        removals.push("every shrine".to_owned());
    }
    if removals.is_empty()
        && let Some(companions) = fewest_companions(item_count)
        && let Some(items) = fewest_items(companions)
    {
        removals.push(join_as_list(&[companion_words(companions), item_words(items)], "and"));
    }
    removals
}

/// Returns the words for `count` of the gems and sentries of a level. They name only what the level has.
fn gems_or_sentries(count: usize, gem_count: usize, sentry_count: usize) -> String {
    let (gems, sentries) = if count == 1 { ("gem", "sentry") } else { ("gems", "sentries") };
    match (gem_count, sentry_count) {
        (_, 0) => format!("{count} {gems}"),
        (0, _) => format!("{count} {sentries}"),
        _ => format!("{count} {gems} or {sentries}"),
    }
}

#[test]
fn the_error_for_too_many_positions_says_what_to_remove() {
    let advice = |side: usize, first_row: &str| {
        let grid = format!("{first_row:.<side$}\n") + &format!("{:.<side$}\n", "").repeat(side - 1);
        let blueprint = crate::format::read(grid.as_bytes(), "Test").unwrap().blueprint;
        let error = super::Level::new(blueprint.clone()).err()?;
        let text = error.explain(&blueprint);
        let removals = text.strip_prefix("the level is too large to solve; remove ").unwrap();
        Some(removals.strip_suffix(", or make the board at most 32 × 32").unwrap().to_owned())
    };
    assert_eq!(advice(40, "SG&***NN").unwrap(), "1 companion, or 3 gems or sentries");
    assert_eq!(advice(40, "SG***NN"), None);
    assert_eq!(advice(40, "SG&*N"), None);
    assert_eq!(advice(40, "SG&NN!").unwrap(), "1 companion, or 1 sentry, or every lever");
    assert_eq!(advice(40, "SG&**W").unwrap(), "1 companion, or 1 gem, or every shrine");
    assert_eq!(advice(40, "SG&&&").unwrap(), "2 companions");
    assert_eq!(advice(300, "SG&********").unwrap(), "1 companion and 1 gem");
}
