//! Tests of receiving several editions of one pack.

use super::packs::{file, file_names, on_disk_and_in_memory, write};
use crate::format::share::{Edition, PackIdentity, SharedLevel, SharedPack};
use crate::puzzle::Piece;
use crate::store::{Arrival, LevelChange, PackId, PackListing, ReplacementDoubt, Store};
use crate::testing::level;

/// Returns this edition of "Towers", by Ann. The number 0 gives a pack without an identity.
///
/// `levels` has a word for each level: a letter for its name, and a number for its board.
pub(super) fn towers(number: u32, levels: &str) -> SharedPack {
    let shared = |word: &str| {
        let (name, length) = word.split_at(1);
        let corridor = level(Piece::Castle, &format!("S{}G", ".".repeat(length.parse().unwrap())));
        SharedLevel::with_intended_route(
            corridor.edited(|blueprint| blueprint.name = name.to_owned()).unwrap(),
        )
    };
    let edition = (number > 0).then_some(Edition { pack: PackIdentity(7), number });
    let levels = levels.split(' ').map(shared).collect();
    SharedPack { title: "Towers".to_owned(), author: "Ann".to_owned(), levels, edition }
}

/// Returns the pack that is in the folder `stored`.
pub(super) fn contents(store: &Store, stored: &PackId) -> SharedPack {
    let PackListing { name, author, edition, levels, .. } = PackListing::read(store.files(), stored);
    let documents = levels.iter().map(|level| store.files().read_level(&level.id).unwrap());
    let levels = documents.map(|document| SharedLevel::from_document(&document).unwrap()).collect();
    SharedPack { title: name, author, levels, edition }
}

/// Returns the kept editions of `stored`, the latest first.
pub(super) fn kept(store: &Store, stored: &PackId) -> Vec<SharedPack> {
    let inbox = store.inbox();
    let files = inbox.kept_editions(stored).into_iter().map(|kept| kept.unwrap().0);
    files.map(|file| inbox.read_kept_edition(&file).unwrap()).collect()
}

fn other_edition(stored: &PackId, doubt: Option<ReplacementDoubt>) -> Arrival {
    Arrival::OtherEdition { stored: stored.clone(), doubt }
}

#[test]
fn only_a_newer_edition_with_the_same_title_and_author_needs_no_question() {
    on_disk_and_in_memory(|store| {
        let stored = store.inbox().add_pack(&towers(2, "a1")).unwrap();
        assert_eq!(store.receive_pack(&towers(2, "a1")).unwrap(), Arrival::Stored(stored.clone()));
        let [mut retitled, mut resigned] = [(); 2].map(|()| towers(3, "a1"));
        (retitled.title, resigned.author) = ("Keeps".to_owned(), "Eve".to_owned());
        for (pack, doubt) in [
            (towers(3, "a2"), None),
            (towers(1, "a1"), Some(ReplacementDoubt::Older)),
            (towers(2, "a2"), Some(ReplacementDoubt::SameNumber)),
            (retitled, Some(ReplacementDoubt::OtherTitleOrAuthor)),
            (resigned, Some(ReplacementDoubt::OtherTitleOrAuthor)),
        ] {
            assert_eq!(store.receive_pack(&pack).unwrap(), other_edition(&stored, doubt));
        }
        assert_eq!(contents(store, &stored), towers(2, "a1"));

        // Another identity, or none, makes another pack.
        let unrelated = Edition { pack: PackIdentity(8), number: 3 };
        for edition in [Some(unrelated), None] {
            store.receive_pack(&SharedPack { edition, ..towers(3, "a1") }).unwrap();
        }
        assert_eq!(store.inbox().items().len(), 3);
    });
}

#[test]
fn levels_are_matched_by_board_then_by_name_then_by_place_and_keep_their_files() {
    on_disk_and_in_memory(|store| {
        let stored = store.inbox().add_pack(&towers(1, "a1 b2 c3 d4 e5 f6 g6")).unwrap();
        let second = towers(2, "c13 a2 x1 y14 g6 z15");
        let changes = store.inbox().replace_pack(&stored, &second).unwrap();
        let describe = |change: &LevelChange| match change {
            LevelChange::Board { index, old, .. } => format!("{index} changed {}", old.blueprint().name),
            LevelChange::Details { index, old_name, .. } => format!("{index} renamed {old_name}"),
            LevelChange::Added { index, .. } => format!("{index} new"),
            LevelChange::Removed { name } => format!("removed {name}"),
        };
        let expected =
            ["0 changed c", "1 renamed b", "2 renamed a", "3 changed d", "5 changed f", "removed e"];
        assert_eq!(Vec::from_iter(changes.levels.iter().map(describe)), expected);
        assert!(changes.is_reordered);
        assert_eq!(
            file_names(store, &stored),
            [3, 2, 1, 4, 7, 6].map(|number| format!("level-{number}.txt"))
        );
        assert_eq!(contents(store, &stored), second);

        // A new level does not get the file of a level that is removed with the same edition.
        let changes = store.inbox().replace_pack(&stored, &towers(3, "n20 c13")).unwrap();
        assert_eq!(describe(&changes.levels[0]), "0 new");
        assert_eq!(file_names(store, &stored), ["level-5.txt", "level-3.txt"]);
    });
}

#[test]
fn no_series_of_false_editions_destroys_the_real_one() {
    on_disk_and_in_memory(|store| {
        let (inbox, real) = (store.inbox(), towers(1, "a1 b2"));
        let stored = inbox.add_pack(&real).unwrap();
        let [first, second] = [towers(u32::MAX - 1, "x8"), towers(u32::MAX, "x9")];
        for pack in [&first, &second, &real] {
            inbox.replace_pack(&stored, pack).unwrap();
        }
        assert_eq!(contents(store, &stored), real);
        assert_eq!(kept(store, &stored), [second.clone(), first]);
        let doubt = Some(ReplacementDoubt::ReplacedBefore);
        assert_eq!(store.receive_pack(&second).unwrap(), other_edition(&stored, doubt));
        assert_eq!(store.receive_pack(&towers(2, "a1")).unwrap(), other_edition(&stored, None));

        inbox.remove(&stored.into()).unwrap();
        assert!(store.files.list(&store.received.0.join("editions")).unwrap().is_empty());
    });
}

#[test]
fn a_pack_from_a_code_without_an_identity_is_updated_only_after_a_question() {
    on_disk_and_in_memory(|store| {
        let (old, first) = (towers(0, "a1"), towers(1, "a2"));
        let stored = store.inbox().add_pack(&old).unwrap();
        let arrival = |pack: &SharedPack| store.receive_pack(pack).unwrap();
        assert_eq!(arrival(&first), other_edition(&stored, Some(ReplacementDoubt::NoIdentity)));
        store.inbox().replace_pack(&stored, &first).unwrap();
        assert_eq!(arrival(&old), other_edition(&stored, Some(ReplacementDoubt::Older)));
        store.inbox().replace_pack(&stored, &old).unwrap();
        assert_eq!(arrival(&old), Arrival::Stored(stored.clone()));
        assert_eq!(arrival(&towers(2, "a3")), other_edition(&stored, None));
    });
}

#[test]
fn of_two_packs_with_one_identity_the_one_with_more_of_the_boards_is_updated() {
    on_disk_and_in_memory(|store| {
        let packs =
            [towers(2, "a1 b2"), towers(2, "c3 d4")].map(|pack| store.inbox().add_pack(&pack).unwrap());
        for (stored, levels) in packs.iter().zip(["a1 b9", "c3 d9"]) {
            assert_eq!(store.receive_pack(&towers(3, levels)).unwrap(), other_edition(stored, None));
        }
    });
}

#[test]
fn a_pack_that_cannot_be_read_whole_is_not_replaced() {
    on_disk_and_in_memory(|store| {
        let stored = store.inbox().add_pack(&towers(1, "a1 b2")).unwrap();
        write(store, &file(&stored, "level-2.txt"), "castle1-abcdefghijklmnopqrstuvwxyz");
        let error = store.inbox().replace_pack(&stored, &towers(2, "a3")).unwrap_err();
        assert!(error.to_string().contains("level-2.txt"), "{error}");
        assert_eq!(file_names(store, &stored).len(), 2);
    });
}
