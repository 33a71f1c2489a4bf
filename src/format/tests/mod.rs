//! Tests of level files, the formats with headers, text decoding and the limits, and helpers for all the
//! tests of reading.

mod fences;
mod hints;
mod scenery;
mod share_codes;

use proptest::prelude::*;

use super::version::NEWEST_LEVEL_VERSION;
use super::{Document, Legend, SymbolMeaning, grid, pack, read, read_with_legend, share, to_ron};
use crate::puzzle::{Blueprint, Cell, Level, Piece, Tile};
use crate::solver::solve;
use crate::testing::{any_level_with_companions, level, seeded_config, with_any_fences};

pub(super) const LEVEL_V1: &str = include_str!("../../../tests/samples/level-v1.ron");
pub(super) const LEVEL_V2: &str = include_str!("../../../tests/samples/level-v2.ron");
pub(super) const LEVEL_V3: &str = include_str!("../../../tests/samples/level-v3.ron");
pub(super) const LEVEL_V3_HINT: &str = include_str!("../../../tests/samples/level-v3-hint.ron");
pub(super) const SHARE_V1: &str = include_str!("../../../tests/samples/share-v1.txt");
pub(super) const SHARE_V2: &str = include_str!("../../../tests/samples/share-v2.txt");
pub(super) const SHARE_V3: &str = include_str!("../../../tests/samples/share-v3.txt");
pub(super) const SHARE_V3_HINT: &str = include_str!("../../../tests/samples/share-v3-hint.txt");
/// A small level file.
const KEEP: &str = "(\n  start: (row: 0, col: 0),\n  goal: (row: 1, col: 2),\n  map: [\n    \".#.\",\n    \"...\",\n  ],\n)\n";
/// A small level as a level file, HackerRank's input, AtCoder's input, a Moving AI map and a bare grid.
const EVERY_FORMAT: [&str; 5] = [
    KEEP,
    "3\n.X.\n...\nXX.\n0 0 2 2\n",
    "2 3\n1 1\n2 3\n.#.\n#..\n",
    "type octile\nheight 2\nwidth 3\nmap\n.@G\nST.\n",
    "S#.\n..G\n",
];

/// Reads `text`, which must be readable, as a file named `keep.txt`.
#[track_caller]
pub(super) fn document(text: impl AsRef<[u8]>) -> Document {
    read(text.as_ref(), "keep.txt").map_err(|error| error.to_string()).unwrap()
}

#[track_caller]
fn parse(text: impl AsRef<[u8]>) -> Blueprint {
    document(text).blueprint
}

/// Returns the rows of the board in `text`, joined by `/`.
fn rows(text: &str) -> String {
    parse(text).board.rows().collect::<Vec<_>>().join("/")
}

/// Returns why `text` cannot be read.
#[track_caller]
pub(super) fn cause(text: impl AsRef<[u8]>) -> String {
    read(text.as_ref(), "").unwrap_err().cause().to_owned()
}

/// Checks that `text` gives no level, and that the error is short, has `cause` in it and points at `position`
/// (a line and a column).
#[track_caller]
pub(super) fn assert_refused(text: &str, position: (usize, usize), cause: &str) {
    let error = read(text.as_bytes(), "bad").and_then(|document| document.into_level()).unwrap_err();
    assert!(error.position() == Some(position) && error.cause().contains(cause), "{error}");
    assert!(error.to_string().len() < 500);
}

#[test]
fn a_version_1_level_is_read_whole_and_written_back_exactly() {
    let sample = parse(LEVEL_V1);
    assert_eq!((sample.name.as_str(), sample.piece), ("Île \"Κάστρο\"", Piece::Wizard));
    assert_eq!(to_ron(&sample), LEVEL_V1.replace("\r\n", "\n"));
}

#[test]
fn a_version_1_share_code_opens_with_its_route() {
    let document = document(SHARE_V1);
    assert_eq!(document.blueprint, level(Piece::Castle, "S.#./.##./...G").blueprint().clone());
    assert_eq!(document.challenge_route, Some(vec![Cell::new(2, 0), Cell::new(2, 3)]));
}

#[test]
fn a_version_2_level_and_share_code_open_whole_with_a_companions_moves() {
    let sample = Level::new(parse(LEVEL_V2)).unwrap();
    assert_eq!(sample.blueprint().companions, [Cell::new(1, 0), Cell::new(2, 3)]);
    assert_eq!(sample.replay_win(&sample.blueprint().intended).map(|moves| moves.len()), Some(2));
    assert_eq!(to_ron(sample.blueprint()), LEVEL_V2.replace("\r\n", "\n"));

    let shared = document(SHARE_V2);
    assert_eq!(shared.challenge_route.as_ref(), Some(&sample.blueprint().intended));
    assert_eq!(shared.blueprint, Blueprint { intended: Vec::new(), ..sample.blueprint().clone() });
}

#[test]
fn a_level_is_written_in_the_oldest_version_that_holds_it() {
    for (grid, version) in [("S*~>!+-W3G", 1), ("S_G", 2), ("SnG", 2), ("S.G&&&", 2), ("S.G&&&&", 3)] {
        let level = level(Piece::Castle, grid);
        assert!(to_ron(level.blueprint()).starts_with(&format!("(\n    version: {version},")), "{grid}");
        assert!(share::encode_level(&level, None).starts_with(&format!("castle{version}-")), "{grid}");
    }
}

/// A new tile fails this test if its symbol has another use, such as `S`, `&`, a quote or a comma.
#[test]
fn every_tile_and_piece_is_read_back_from_every_format_that_is_written() {
    for tile in Tile::all() {
        let piece = if let Tile::Shrine(piece) = tile { piece } else { Piece::Castle };
        let level =
            level(piece, "S../..G").edited(|blueprint| blueprint.board.set(Cell::new(0, 1), tile)).unwrap();
        assert_eq!(&parse(to_ron(level.blueprint())), level.blueprint());
        assert_eq!(&parse(share::encode_level(&level, None)), level.blueprint());
        assert_eq!(parse(grid::to_grid(level.blueprint())).board, level.blueprint().board);
    }
}

#[test]
fn the_error_for_an_unknown_symbol_lists_every_tile() {
    let cause = cause(KEEP.replace('#', "é")).replace("2-9", "23456789");
    let (_, listed) = cause.split_once("the tiles are").unwrap();
    for tile in Tile::all() {
        assert!(listed.contains(tile.symbol()), "{tile} is not in `TILE_SYMBOLS`");
    }
}

#[test]
fn a_fingerprint_depends_on_the_cells_of_companions_but_not_their_order() {
    let pair = level(Piece::Castle, "S.G&&");
    let fingerprint = |edit: fn(&mut Blueprint)| pair.edited(edit).unwrap().fingerprint();
    assert_eq!(fingerprint(|blueprint| blueprint.companions.reverse()), pair.fingerprint());
    assert_ne!(fingerprint(|blueprint| blueprint.companions[0].col = 1), pair.fingerprint());
}

#[test]
fn a_misplaced_companion_is_pointed_at() {
    let with = |cells: &str| KEEP.replace("  map", &format!("  companions: [{cells}],\n  map"));
    assert_refused(&with("(row: 0, col: 1)"), (4, 3), "must stand on floor, rough ground or ice");
    assert_refused(&with("(row: 2, col: 0)"), (4, 3), "off the 2 × 3 board");
    assert_refused(&with("(row: 0, col: 0)"), (4, 3), "a cell of its own");
    assert_refused(&with(&"(row: 1, col: 0),".repeat(2)), (4, 3), "a cell of its own");
    assert_refused(&with(&"(row: 1, col: 0),".repeat(5)), (4, 3), "5 companions; the limit is 4");
    assert_refused("S&&&&&G", (1, 6), "limit of 4 companions");
}

#[test]
fn with_companions_only_cells_that_can_hold_a_figure_count_toward_the_limit() {
    // The hero has 101 cells, and 3 companions share the other 100: 101 × C(100, 3) positions, which is just
    // under 2^24.
    let row = |cells: usize| format!("{:.<cells$}{}", "S&&&G", "#~".repeat(500));
    assert!(document(row(101)).into_level().is_ok());
    assert_refused(&row(102), (1, 1), "too large to solve; remove 1 companion, or make");
    let largest = format!("{:.<2048}\n", "S&&&G") + &format!("{:.<2048}\n", "").repeat(2047);
    assert_refused(&largest, (1, 1), "too large to solve; remove 3 companions, or make");
}

#[test]
fn a_version_1_index_orders_its_pack() {
    let sample = include_str!("../../../tests/samples/index-v1.pack");
    let index = pack::PackIndex::parse(sample.as_bytes()).unwrap();
    let mut files = ["l10.ron", "first.ron", "L2.ron", "second.ron"];
    files.sort_by_key(|name| index.sort_key(name));
    assert_eq!(files, ["second.ron", "first.ron", "L2.ron", "l10.ron"]);
    assert_eq!(index.to_text(), sample.replace("\r\n", "\n"));
}

#[test]
fn what_a_file_leaves_out_has_its_default() {
    assert_eq!((parse(KEEP).name.as_str(), parse(KEEP).piece), ("keep", Piece::Castle));
    assert_eq!(rows(&KEEP.replace(".#.", "1xV")), ".#v/...");
    let pieces = EVERY_FORMAT.map(|text| parse(text).piece.name());
    assert_eq!(pieces, ["Castle", "Castle", "Wizard", "Footman", "Castle"]);
    assert_eq!(parse(EVERY_FORMAT[2]).goal, Some(Cell::new(1, 2)));
    assert_eq!(parse("S3G").piece, Piece::Footman);
}

#[test]
fn the_way_a_file_was_saved_changes_nothing() {
    for text in EVERY_FORMAT {
        let marked = format!("\u{FEFF}{text}");
        for saved in [
            marked.clone().into_bytes(),
            marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
            marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
            text.replace('\n', "\r\n").into_bytes(),
            text.replace('\n', "\r").into_bytes(),
            text.replace('\n', " \t\n\n").into_bytes(),
            text.trim_end().into(),
            format!("\nMy maze, no. 2\n{text}").into_bytes(),
            format!("```csv\n{text}```\n").into_bytes(),
            format!("# Level 12\n\n{text}").into_bytes(),
        ] {
            assert_eq!(parse(&saved), parse(text), "{}", String::from_utf8_lossy(&saved));
        }
    }
}

#[test]
fn an_error_in_a_file_that_is_not_utf8_names_the_encoding_too() {
    let cause = cause(b"S\xDB.\n..G");
    assert!(cause.contains("is not a tile") && cause.contains("not valid UTF-8"), "{cause}");
}

#[test]
fn a_level_file_that_is_cut_off_says_so() {
    let text = "(\n start: (0, 0),\n goal: (0, 1),\n map: [\n  \"..\",\n  \"..\"\n ],\n)";
    assert!(read(text.as_bytes(), "").is_ok());
    for missing in [")", ",\n)", "],\n)", "\"..\"\n ],\n)"] {
        let cause = cause(text.strip_suffix(missing).unwrap());
        assert!(cause.starts_with("the file ends before the level does"), "{missing}: {cause}");
    }
}

#[test]
fn a_name_survives_the_code_pages_of_old_windows_programs() {
    use encoding_rs::{Encoding, SHIFT_JIS, WINDOWS_1251, WINDOWS_1252};
    let latin = ["Château de l’Île", "Größe", "Café"].map(|name| (name, WINDOWS_1252));
    let others = [("Замок на холме", WINDOWS_1251), ("おしろのまわり", SHIFT_JIS)];
    for (name, encoding) in latin.into_iter().chain(others) {
        let text = KEEP.replacen('(', &format!("(name: \"{name}\","), 1);
        let document = document(encoding.encode(&text).0);
        assert_eq!(document.blueprint.name, name);
        // Several code pages can give the same letters, so the note may name any of them.
        let [note] = &document.notes[..] else { panic!("{:?}", document.notes) };
        let beginning = note.strip_suffix(". If any letters are wrong, save it as UTF-8.").unwrap();
        let guessed = Encoding::for_label(beginning.rsplit(' ').next().unwrap().as_bytes()).unwrap();
        assert_eq!(guessed.encode(name).0, encoding.encode(name).0);
    }
    let utf_16: Vec<u8> = format!("\u{FEFF}{KEEP}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(document(utf_16).notes, [""; 0]);
}

#[test]
fn any_number_of_title_lines_may_stand_above_any_format() {
    for text in EVERY_FORMAT {
        for title in ["Some words\n".repeat(9), "Some words\n".repeat(500), "Title\n---------\n".to_owned()] {
            assert_eq!(parse(format!("{title}{text}")), parse(text), "{text}");
        }
    }
}

#[test]
fn utf_16_without_a_mark_is_refused_by_name() {
    let bytes: Vec<u8> = KEEP.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(cause(bytes).contains("UTF-16 without a byte order mark"));
}

#[test]
fn a_cell_may_be_written_with_or_without_its_field_names() {
    let long =
        KEEP.replace("  map", "  companions: [(row: 1, col: 0)], intended: [(row: 1, col: 2)],\n  map");
    let short = long.replace("row: ", "").replace("col: ", "");
    assert_eq!(parse(&short), parse(&long));
    assert_eq!(parse(&short).goal, Some(Cell::new(1, 2)));
    assert_eq!(parse(&short).companions, [Cell::new(1, 0)]);
    assert_refused(&KEEP.replace("row: 0", "rwo: 0"), (2, 11), "did you mean `row`?");
    let causes = [("(0)", "a row and a column"), ("5", "such as (2, 3)"), ("(0, 70000)", "off any board")];
    for (cell, cause) in causes.into_iter().chain([("(0, 0, 0)", ""), ("(0, -1)", "")]) {
        let error = read(short.replace("(0, 0)", cell).as_bytes(), "").unwrap_err();
        assert!(error.position().unwrap().0 == 2 && error.cause().contains(cause), "{error}");
    }
}

#[test]
fn text_around_a_judges_input_is_skipped_with_a_note() {
    let notes = document(format!("Sample Input\n{}\nOutput\n3", EVERY_FORMAT[1])).notes;
    let note = |(line, text)| format!("Text in line {line} is passed over: {text}");
    assert_eq!(notes, [(1, "Sample Input"), (8, "Output"), (9, "3")].map(note));
    assert_eq!(document(EVERY_FORMAT[1]).notes, [""; 0]);
    assert!(document(EVERY_FORMAT[2]).notes[0].contains("taken as a Wizard's"));
    assert_refused(&format!("{}...", EVERY_FORMAT[2]), (6, 1), "more here than the header promises");
    assert_refused("2\n..\n..\n0 0 1 1 1", (4, 9), "more here than the header promises");
}

#[test]
fn a_scenario_says_to_open_its_map() {
    assert_refused("version 1\n0\tyard.map\t7\t5\t0\t0\t1\t0\t1.0\n", (2, 3), "open its map, `yard.map`");
}

#[test]
fn the_legend_is_obeyed_or_refused_in_every_format() {
    let with = |text: &str, symbol: &str, meaning| {
        let legend = Legend { entries: vec![(symbol.to_owned(), meaning)], ..Legend::default() };
        read_with_legend(text.as_bytes(), "", &legend)
            .map(|document| document.blueprint.board.rows().collect::<String>())
    };
    assert_eq!(with(KEEP, "#", SymbolMeaning::FLOOR).unwrap(), "......");
    assert_eq!(with(EVERY_FORMAT[1], "x", SymbolMeaning::FLOOR).unwrap(), ".........");
    assert_eq!(with(EVERY_FORMAT[3], "T", SymbolMeaning::FLOOR).unwrap(), ".#....");
    let error = with(EVERY_FORMAT[3], "S", SymbolMeaning::START).unwrap_err();
    assert!(error.cause().contains("use --from and --to"));
    let code = share::encode_level(&level(Piece::Castle, "SG"), None);
    assert!(with(&code, "#", SymbolMeaning::FLOOR).unwrap_err().cause().contains("no symbols"));
}

#[test]
fn errors_give_line_column_and_cause() {
    assert_refused(&KEEP.replace("goal", "gaol"), (3, 3), "unknown field `gaol`; did you mean `goal`?");
    assert_refused(&KEEP.replace("(\n", "(piece: Wizzard,\n"), (1, 9), "did you mean `Wizard`?");
    let next = NEWEST_LEVEL_VERSION + 1;
    let newer = KEEP.replace("(\n", &format!("(portals: [], version: {next},\n"));
    assert_refused(&newer, (1, 24), &format!("version {next} is newer"));
    assert_refused(&KEEP.replace("(\n", "(version: 0,\n"), (1, 11), "version 0 does not exist");
    assert_refused(&KEEP.replace("\"...\"", "\".é.\""), (6, 7), "`é` is not a tile");
    assert_refused(&KEEP.replace("\"...\"", "\"..\""), (6, 8), "has 2 cells, but the first has 3");
    assert_refused(&KEEP.replace("col: 0", "col: 1"), (2, 3), "must lie on floor");
    assert_refused(&KEEP.replace("col: 2", "col: 3"), (3, 3), "off the 2 × 3 board");
    assert_refused("3\n...\n...\n", (3, 4), "ends before row 3");
    assert_refused("2\n..\n..\n0 0 2 1", (4, 5), "row 2 is off the board");
    assert_refused("1 2\n0 1\n1 2\n..", (2, 1), "runs from 1 to 1");
    assert_refused("type octile\nheight 1\nwidth 2\nmap\n..\n..", (6, 1), "more here");
}

#[test]
fn limits_are_named() {
    assert_refused("1000000000\n...\n", (1, 1), "limit is 2048 × 2048");
    assert_refused("1000000000 7\n1 1\n1 1\n...\n", (1, 1), "limit is 2048 × 2048");
    let overflowing = "type octile\nheight 99999999999999999999999\nwidth 2\nmap\n";
    assert_refused(overflowing, (2, 8), "limit is 2048 × 2048");
    assert_refused(&".".repeat(2049), (1, 2049), "limit of 2048 × 2048");
    assert_refused(&".\n".repeat(2049), (2049, 1), "limit of 2048 × 2048");
    assert_refused(&format!("(map: {}", "[".repeat(100_000)), (1, 14), "nested");
    assert_refused("S*********G", (1, 1), "9 gems; the limit is 8");
    assert_refused("SRRRBBBNNNG", (1, 1), "9 sentries; the limit is 8");
    let wide = |row: &str| format!("{row:.<2048}\n");
    assert_refused(
        &(wide("S********G") + &wide("").repeat(32)),
        (1, 1),
        "too large to solve; remove 1 gem, or make",
    );
    assert!(document(wide("S********G") + &wide("").repeat(31)).into_level().is_ok());
    assert!(cause(vec![b' '; (32 << 20) + 1]).contains("32 MiB"));
}

#[test]
fn an_error_never_carries_a_terminal_escape() {
    assert!(!read(b"S.G\n.\x1b.", "\x1b[2J").unwrap_err().to_string().contains('\x1b'));
}

#[test]
fn missing_endpoints_are_far_apart_in_the_largest_region() {
    let document = read(b".#....\n##.##.", "").unwrap().with_endpoints();
    assert_eq!(document.blueprint.start, Some(Cell::new(1, 2)));
    assert_eq!(document.blueprint.goal, Some(Cell::new(1, 5)));
    assert_eq!(document.notes.len(), 1);
}

#[test]
fn a_bare_grid_says_what_it_cannot_hold() {
    assert_eq!(grid::lost_detail_notes(level(Piece::Castle, "S*G").blueprint()), [""; 0]);
    assert!(grid::lost_detail_notes(level(Piece::Wizard, "S*G").blueprint())[0].contains("not a Wizard"));
}

proptest! {
    #![proptest_config(seeded_config(200))]

    #[test]
    fn writing_then_reading_changes_nothing(
        level in with_any_fences(any_level_with_companions(9)),
        name in "(?s).{1,12}", teaching in "(?s).{0,12}", hint in "(?s)|.{1,12}",
    ) {
        let level = level.edited(|copy| (copy.name, copy.teaching, copy.hint) = (name, teaching, hint)).unwrap();
        prop_assert_eq!(&parse(to_ron(level.blueprint())), level.blueprint());

        let route = solve(&level).route.map(|route| route.stops);
        let shared = document(share::encode_level(&level, route.as_deref()));
        prop_assert_eq!((&shared.blueprint, shared.challenge_route), (level.blueprint(), route));

        if grid::lost_detail_notes(level.blueprint()).is_empty() {
            let bare = document(grid::to_grid(level.blueprint())).into_level().unwrap();
            prop_assert_eq!(bare.fingerprint(), level.fingerprint());
        }
    }

    #[test]
    fn a_randomly_edited_file_is_read_or_refused_in_a_few_lines(
        which in 0..5_usize, at in 0..90_usize, cut in 0..4_usize, junk in "[ -~\né“]{0,4}",
    ) {
        let mut text = EVERY_FORMAT[which].to_owned();
        let at = at % text.len();
        text.replace_range(at..(at + cut).min(text.len()), &junk);
        if let Err(error) = read(text.as_bytes(), "file").and_then(|document| document.into_level()) {
            prop_assert!(error.to_string().starts_with("file:") && error.to_string().lines().count() <= 3);
        }
    }
}
