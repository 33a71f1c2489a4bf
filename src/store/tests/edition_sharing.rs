//! Tests of numbering the editions of a designer's pack.

use super::packs::{create_pack, file, on_disk_and_in_memory, write};
use crate::format::share::Edition;
use crate::solver::CancelToken;
use crate::store::{EditionNumbering, PackId, PackListing, PreparedPack, Store};

fn prepare(store: &Store, pack: &PackId) -> PreparedPack {
    let listing = PackListing::read(store.files(), pack);
    PreparedPack::new(store.files(), &listing, |_, document| {
        crate::store::prepare_shared_level(&document, &CancelToken::default())
    })
    .unwrap()
}

fn share(store: &Store, pack: &PackId, numbering: EditionNumbering) -> (Edition, String) {
    prepare(store, pack).share_as_edition(store.files(), numbering).unwrap()
}

#[test]
fn only_a_change_to_what_is_shared_makes_a_new_edition() {
    on_disk_and_in_memory(|store| {
        let pack = create_pack(store, &["a.ron", "b.ron"]);
        let share = || share(store, &pack, EditionNumbering::Continue);
        let first = share();
        let level = file(&pack, "a.ron");
        write(store, &level, [b"// A comment\n", &store.files.read(&level).unwrap()[..]].concat());
        assert_eq!((share(), first.0.number), (first.clone(), 1));

        store.edit_pack(&pack).move_level(&level, 1).unwrap();
        assert_eq!(share().0, Edition { number: 2, ..first.0 });
        store.edit_pack(&pack).set_title_and_author("Towers", "Ann B.").unwrap();
        assert_eq!(share().0.number, 3);
        assert_eq!(PackListing::read(store.files(), &pack).edition, Some(Edition { number: 3, ..first.0 }));
    });
}

#[test]
fn a_copied_folder_is_found_and_never_repeats_a_number() {
    on_disk_and_in_memory(|store| {
        let [original, copy] = [(); 2].map(|()| create_pack(store, &["a.ron"]));
        let (first, _) = share(store, &original, EditionNumbering::Continue);
        write(store, &file(&copy, "index.pack"), store.files.read(file(&original, "index.pack")).unwrap());
        let find_copy = |pack| store.find_copy_of(&prepare(store, pack), &CancelToken::default());
        assert_eq!(find_copy(&copy), None);

        write(store, &file(&original, "b.txt"), "S.G");
        let (second, _) = share(store, &original, EditionNumbering::After(first));
        write(store, &file(&copy, "c.txt"), "S.G");
        assert_eq!((find_copy(&copy), second.number), (Some((original.clone(), second)), 2));

        let (other, _) = share(store, &copy, EditionNumbering::NewIdentity);
        assert!(other.number == 1 && other.pack != first.pack);
        write(store, &file(&copy, "d.txt"), "S.G");
        assert_eq!(find_copy(&copy), None);
    });
}

#[test]
fn an_index_with_half_an_edition_or_the_highest_number_gets_an_error() {
    on_disk_and_in_memory(|store| {
        let pack = create_pack(store, &["a.ron"]);
        for index in ["(version: 3, edition: 2)", "(version: 3, identity: 2)"] {
            write(store, &file(&pack, "index.pack"), index);
            assert!(PackListing::read(store.files(), &pack).error.unwrap().cause().contains("must both be"));
        }
        write(store, &file(&pack, "index.pack"), "(version: 3, identity: 2, edition: 4294967295)");
        let error = prepare(store, &pack).share_as_edition(store.files(), EditionNumbering::Continue);
        assert!(error.unwrap_err().to_string().contains("cannot go any higher"));
    });
}
