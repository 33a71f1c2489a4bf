//! Tests of listing, changing and receiving packs. They run on the disk and in memory, which must agree.

use std::sync::Arc;

use super::{corridor, install_sample, temporary_store};
use crate::format::pack::PackIndex;
use crate::format::share::{SharedLevel, SharedPack};
use crate::format::to_ron;
use crate::store::packs::InboxItem;
use crate::store::{FileId, MemoryFileSystem, PackId, PackListing, Store, find_packs_in};

pub(super) fn on_disk_and_in_memory(test: impl Fn(&Store)) {
    let (_folder, store) = temporary_store();
    test(&store);
    test(&Store::new(Arc::new(MemoryFileSystem::default()), "/data"));
}

/// Creates a pack with these level files. Each starts with a comment.
pub(super) fn create_pack(store: &Store, names: &[&str]) -> PackId {
    let pack = store.create_pack("Towers", "Ann").unwrap();
    for (number, name) in names.iter().enumerate() {
        write(store, &file(&pack, name), format!("// Mine\n{}", to_ron(corridor(number).blueprint())));
    }
    pack
}

pub(super) fn file(pack: &PackId, name: &str) -> FileId {
    FileId(pack.0.join(name))
}

pub(super) fn write(store: &Store, file: &FileId, contents: impl AsRef<[u8]>) {
    store.files.write(&file.0, contents.as_ref()).unwrap();
}

pub(super) fn file_names(store: &Store, pack: &PackId) -> Vec<String> {
    PackListing::read(store.files(), pack).levels.iter().map(|level| level.id.name()).collect()
}

#[test]
fn the_samples_of_an_index_with_an_author_a_link_and_settings_with_a_name_open_whole() {
    let index = PackIndex::parse(include_bytes!("../../../tests/samples/index-v2.pack")).unwrap();
    assert_eq!((index.name.as_str(), index.author.as_str(), index.order.len()), ("Türme", "Ann", 2));

    let ((_folder, store), towers) = (temporary_store(), PackId::new("/home/ann/towers"));
    let link = store.inbox().add_folder(&towers).unwrap();
    write(&store, &link, include_str!("../../../tests/samples/folder-v1.link"));
    assert_eq!(store.inbox().items(), [InboxItem::Folder { link, folder: Ok(towers) }]);

    let load = |sample: &str| {
        install_sample(&store, sample, "settings.ron");
        store.settings_file().load().unwrap().value
    };
    let mut upgraded = load("settings-v1.ron");
    upgraded.name = "Ann".to_owned();
    assert_eq!(upgraded, load("settings-v2.ron"));
}

#[test]
fn a_renamed_level_keeps_its_place_and_its_comments_and_replaces_no_other() {
    on_disk_and_in_memory(|store| {
        let pack = create_pack(store, &["a.ron", "b.ron", "c.ron"]);
        let renamed = store.edit_pack(&pack).rename(&file(&pack, "a.ron"), "../C").unwrap();
        assert_eq!(file_names(store, &pack), ["c-2.ron", "b.ron", "c.ron"]);
        assert_eq!(store.files.read_level(&renamed).unwrap().blueprint.name, "../C");
        assert!(store.files.read(renamed).unwrap().starts_with(b"// Mine\n"));
    });
}

#[test]
fn levels_are_moved_copied_deleted_and_brought_back_to_their_places() {
    on_disk_and_in_memory(|store| {
        let pack = create_pack(store, &["a.ron", "b.ron", "c.ron"]);
        let (editor, a, c) = (store.edit_pack(&pack), file(&pack, "a.ron"), file(&pack, "c.ron"));
        editor.move_level(&c, 0).unwrap();
        editor.duplicate(&c, corridor(2).blueprint()).unwrap();
        assert_eq!(file_names(store, &pack), ["c.ron", "test-copy.ron", "a.ron", "b.ron"]);

        let text = store.files.read(&a).unwrap();
        let trashed = editor.delete(&a).unwrap();
        assert_eq!(store.files.read(store.path("trash/a.ron")).unwrap(), text);
        write(store, &a, "S.G");
        assert_eq!(store.files.read(editor.restore(&trashed).unwrap()).unwrap(), text);
        assert_eq!(file_names(store, &pack), ["c.ron", "test-copy.ron", "a-2.ron", "a.ron", "b.ron"]);
    });
}

#[test]
fn no_name_in_a_pack_chooses_a_path_and_the_same_pack_is_kept_once() {
    let names = ["../../evil", "/tmp/evil", "index.pack", "CON", "same", "same"];
    let levels = names.map(|name| corridor(1).edited(|blueprint| blueprint.name = name.to_owned()).unwrap());
    let levels = levels.map(SharedLevel::with_intended_route).into();
    let pack = SharedPack { title: "../\"x\"".to_owned(), author: "/".to_owned(), levels, edition: None };
    on_disk_and_in_memory(|store| {
        let added = store.inbox().add_pack(&pack).unwrap();
        assert_eq!(store.inbox().add_pack(&pack).unwrap(), added);

        let data_folder = PackId::new(&store.data_folder);
        let found = Vec::from_iter(find_packs_in(store.files(), &data_folder));
        assert_eq!((found.len(), &found[0].id, &found[0].name), (1, &added, &pack.title));
        let read_back =
            found[0].levels.iter().map(|level| store.files.read_level(&level.id).unwrap().blueprint.name);
        assert_eq!(Vec::from_iter(read_back), names);

        assert!(store.inbox().remove(&data_folder.into()).is_err());
        store.inbox().remove(&added.into()).unwrap();
        assert_eq!(store.inbox().items(), []);
    });
}

#[test]
fn a_text_without_a_grid_is_left_out_of_a_pack_and_a_faulty_level_is_not() {
    let (_folder, store) = temporary_store();
    let pack = create_pack(&store, &["a.ron"]);
    let texts = [
        include_str!("../../../LICENSE-APACHE"),
        include_str!("../../../LICENSE-MIT"),
        "Towers\n======\n\nNotes\n-----\n* Version 1.0 (2026)\n* Made by Ann\n\n---\nHave fun!",
        "Castle 2 - The return of the king\nTen levels for the Castle.",
        "Made by Ann\nHave fun!!!",
        "このパックには十の面があります。\n楽しんでください。",
        "{\n  \"name\": \"towers\",\n  \"keywords\": [\"maze\", \"puzzle\"]\n}",
        "Enjoy",
        "",
    ];
    let levels = [
        "S.G",
        "S..\n.G",
        "Title\nS?.\n..G\nThe end",
        "wwww\nwpoe\nwwww",
        "maze = [[0, 1], [0, 0]]",
        "castle1-abcdefghijklmnopqrstuvwxyz",
        "(name: \"Broken\"",
    ];
    for text in texts {
        write(&store, &file(&pack, "README.txt"), text);
        assert_eq!(file_names(&store, &pack), ["a.ron"], "{text}");
        let notes = PackListing::read(store.files(), &pack).notes;
        assert_eq!(notes, ["README.txt has no grid in it, so it is left out."]);
    }
    for text in levels {
        write(&store, &file(&pack, "README.txt"), text);
        assert_eq!(file_names(&store, &pack), ["a.ron", "README.txt"], "{text}");
    }
    write(&store, &file(&pack, "a.ron"), "Only words");
    assert_eq!(file_names(&store, &pack), ["a.ron", "README.txt"]);
}

#[test]
fn an_index_that_is_not_utf_8_gets_a_note() {
    let (_folder, store) = temporary_store();
    let pack = create_pack(&store, &["a.ron"]);
    write(&store, &file(&pack, "index.pack"), b"(name: \"Ch\xE2teaux de l'\xCEle\")");
    let notes = PackListing::read(store.files(), &pack).notes;
    assert!(notes[0].starts_with("index.pack: The file is not valid UTF-8, and was read as "));
}

#[cfg(unix)]
#[test]
fn a_folder_whose_name_cannot_be_stored_in_a_link_is_listed_all_the_same() {
    let store = Store::new(Arc::new(MemoryFileSystem::default()), "/data");
    let folder = PackId::new(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"/ch\xE2teau"));
    store.files.create_folder(&folder.0).unwrap();
    write(&store, &file(&folder, "a.txt"), "S.G");
    store.add_folder_to_library(&folder);
    let found = store.find_user_packs(&[].into(), &[].into(), &Default::default());
    assert_eq!(found[1].listing.id, folder);
}
