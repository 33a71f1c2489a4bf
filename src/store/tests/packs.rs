use std::fs;
use std::path::Path;

use super::{corridor, folder};
use crate::format::pack::{PackIndex, PackListing, file_name, find_packs};
use crate::format::share::{SharedLevel, SharedPack};
use crate::format::{read_file, to_ron};
use crate::store::{InboxItem, PackFolder};

fn pack_of(parent: &Path, files: &[&str]) -> PackFolder {
    let pack = PackFolder::create(parent, "Towers", "Ann").unwrap();
    for (number, file) in files.iter().enumerate() {
        fs::write(pack.0.join(file), format!("// Mine\n{}", to_ron(corridor(number).blueprint()))).unwrap();
    }
    pack
}

fn files(pack: &PackFolder) -> Vec<String> {
    pack.read().files.iter().map(|file| file_name(file)).collect()
}

#[test]
fn the_samples_of_an_index_with_an_author_a_link_and_settings_with_a_name_open_whole() {
    let index = PackIndex::parse(include_bytes!("../../../tests/samples/index-v2.pack")).unwrap();
    assert_eq!((index.name.as_str(), index.author.as_str(), index.order.len()), ("Türme", "Ann", 2));

    let (_keep, data) = folder();
    let link = data.inbox().add_folder(Path::new("/home/ann/towers")).unwrap();
    fs::write(&link, include_str!("../../../tests/samples/folder-v1.link")).unwrap();
    assert_eq!(data.inbox().items(), [InboxItem::Folder { link, folder: Ok("/home/ann/towers".into()) }]);

    let load = |sample: &str| {
        fs::write(data.path().join("settings.ron"), sample).unwrap();
        data.settings_file().load().unwrap().value
    };
    let mut upgraded = load(include_str!("../../../tests/samples/settings-v1.ron"));
    upgraded.name = "Ann".to_owned();
    assert_eq!(upgraded, load(include_str!("../../../tests/samples/settings-v2.ron")));
}

#[test]
fn a_renamed_level_keeps_its_place_and_its_comments_and_replaces_no_other() {
    let (keep, _) = folder();
    let pack = pack_of(keep.path(), &["a.ron", "b.ron", "c.ron"]);
    let renamed = pack.rename(&pack.0.join("a.ron"), "../C").unwrap();
    assert_eq!(files(&pack), ["c-2.ron", "b.ron", "c.ron"]);
    assert_eq!(read_file(&renamed).unwrap().blueprint.name, "../C");
    assert!(fs::read_to_string(renamed).unwrap().starts_with("// Mine\n"));
}

#[test]
fn levels_are_moved_copied_deleted_and_brought_back_to_their_places() {
    let (keep, data) = folder();
    let pack = pack_of(keep.path(), &["a.ron", "b.ron", "c.ron"]);
    pack.move_level(&pack.0.join("c.ron"), 0).unwrap();
    pack.duplicate(&pack.0.join("c.ron"), corridor(2).blueprint()).unwrap();
    assert_eq!(files(&pack), ["c.ron", "test-copy.ron", "a.ron", "b.ron"]);

    let (file, text) = (pack.0.join("a.ron"), fs::read(pack.0.join("a.ron")).unwrap());
    let trashed = pack.delete(&file, &data.trash()).unwrap();
    assert_eq!(fs::read(data.trash().join("a.ron")).unwrap(), text);
    fs::write(&file, "S.G").unwrap();
    assert_eq!(fs::read(pack.restore(&trashed).unwrap()).unwrap(), text);
    assert_eq!(files(&pack), ["c.ron", "test-copy.ron", "a-2.ron", "a.ron", "b.ron"]);
}

#[test]
fn no_name_in_a_pack_chooses_a_path_and_the_same_pack_is_kept_once() {
    let (keep, data) = folder();
    let names = ["../../evil", "/tmp/evil", "index.pack", "CON", "same", "same"];
    let named = |name: &str| {
        SharedLevel::with_intended_route(corridor(1).edited(|plan| plan.name = name.to_owned()).unwrap())
    };
    let pack =
        SharedPack { title: "../\"x\"".to_owned(), author: "/".to_owned(), levels: names.map(named).into() };
    let added = data.inbox().add_pack(&pack).unwrap();
    assert_eq!(data.inbox().add_pack(&pack).unwrap(), added);

    let found: Vec<PackListing> = find_packs(keep.path()).collect();
    assert_eq!((found.len(), &found[0].folder, &found[0].name), (1, &added, &pack.title));
    let read_back: Vec<String> =
        found[0].files.iter().map(|file| read_file(file).unwrap().blueprint.name).collect();
    assert_eq!(read_back, names);

    assert!(data.inbox().remove(keep.path()).is_err());
    data.inbox().remove(&added).unwrap();
    assert_eq!(data.inbox().items(), []);
}

#[test]
fn a_text_without_a_grid_is_left_out_of_a_pack_and_a_faulty_level_is_not() {
    let (keep, _) = folder();
    let pack = pack_of(keep.path(), &["a.ron"]);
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
        fs::write(pack.0.join("README.txt"), text).unwrap();
        assert_eq!(files(&pack), ["a.ron"], "{text}");
        assert_eq!(pack.read().notes, ["README.txt has no grid in it, so it is left out."]);
    }
    for text in levels {
        fs::write(pack.0.join("README.txt"), text).unwrap();
        assert_eq!(files(&pack), ["a.ron", "README.txt"], "{text}");
    }
    fs::write(pack.0.join("a.ron"), "Only words").unwrap();
    assert_eq!(files(&pack), ["a.ron", "README.txt"]);
}

#[test]
fn an_index_that_is_not_utf_8_gets_a_note() {
    let (keep, _) = folder();
    let pack = pack_of(keep.path(), &["a.ron"]);
    fs::write(pack.0.join("index.pack"), b"(name: \"Ch\xE2teaux de l'\xCEle\")").unwrap();
    assert!(pack.read().notes[0].starts_with("index.pack: The file is not valid UTF-8, and was read as "));
}
