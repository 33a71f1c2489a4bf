//! The names of the files that the editor writes.

use std::path::{Path, PathBuf};

use crate::format::pack::file_name;

const PICTURE_EXTENSIONS: [&str; 8] = ["png", "svg", "jpg", "jpeg", "gif", "webp", "bmp", "pdf"];

/// A file name to suggest. Only letters and digits of the level's name reach it.
pub(crate) fn file_stem(name: &str) -> String {
    let name: String = name.chars().take(60).flat_map(char::to_lowercase).collect();
    let words: Vec<&str> =
        name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    match words.join("-") {
        stem if stem.is_empty() => "level".to_owned(),
        stem if is_windows_device_name(&stem) => format!("{stem}-level"),
        stem => stem,
    }
}

/// A path in `folder` for something called `name`, at which nothing is yet. `ending` has its dot.
pub(super) fn unused_path(folder: &Path, name: &str, ending: &str) -> PathBuf {
    let stem = file_stem(name);
    let (mut path, mut number) = (folder.join(format!("{stem}{ending}")), 1);
    while path.symlink_metadata().is_ok() {
        number += 1;
        path = folder.join(format!("{stem}-{number}{ending}"));
    }
    path
}

/// Each file's name, after as many of its folders as tell it from the others.
pub(crate) fn distinct_names(paths: &[PathBuf]) -> Vec<String> {
    let tail = |path: &Path, parts: usize| -> PathBuf {
        path.iter().skip(path.iter().count().saturating_sub(parts)).collect()
    };
    let name = |path: &PathBuf| {
        let is_own = |own: &PathBuf| paths.iter().filter(|other| other.ends_with(own)).count() == 1;
        let shortest = (1..=path.iter().count()).map(|parts| tail(path, parts)).find(is_own);
        shortest.unwrap_or(path.clone()).to_string_lossy().into_owned()
    };
    paths.iter().map(name).collect()
}

/// Whether Windows takes a file of this name for a device, whatever its extension.
fn is_windows_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    matches!(stem.as_str(), "con" | "prn" | "aux" | "nul")
        || port.is_some_and(|number| number.parse().is_ok_and(char::is_numeric))
}

/// The file to write for a name that was typed, or why that name will not do.
pub(crate) fn complete_file_name(typed: &Path, extension: &str) -> Result<PathBuf, String> {
    let name = file_name(typed);
    let ends_in = |extension: &str| typed.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    if name.starts_with('.') {
        Err("A name that starts with a dot makes a hidden file, which no list of levels shows.".to_owned())
    } else if PICTURE_EXTENSIONS.into_iter().any(ends_in) && !ends_in(extension) {
        Err(format!(
            "That is a name for a picture, but this file is to end in .{extension}. Change the ending."
        ))
    } else if cfg!(windows) && is_windows_device_name(&name) {
        Err("Windows keeps that name for a device.".to_owned())
    } else if ends_in(extension) {
        Ok(typed.to_owned())
    } else {
        Ok(typed.with_added_extension(extension))
    }
}

#[test]
fn a_name_never_becomes_a_path() {
    assert_eq!(["../../Île: Δ/2", "C:\\x", "..", ""].map(file_stem), ["île-δ-2", "c-x", "level", "level"]);
}

#[test]
fn a_name_never_becomes_a_device() {
    assert_eq!(
        ["Con", "NUL!", "lpt1", "COM²", "Com 1", "Conquest"].map(file_stem),
        ["con-level", "nul-level", "lpt1-level", "com²-level", "com-1", "conquest"]
    );
}

#[test]
fn a_typed_name_gets_its_extension() {
    let complete =
        |typed: &str| complete_file_name(Path::new(typed), "ron").ok().map(|path| file_name(&path));
    for (typed, name) in [("keep", "keep.ron"), ("keep.RON", "keep.RON"), ("keep v1.2", "keep v1.2.ron")] {
        assert_eq!(complete(typed).as_deref(), Some(name));
    }
    assert_eq!([".keep", "blog.PNG"].map(complete), [None, None]);
}

#[cfg(unix)]
#[test]
fn files_of_one_name_are_told_apart_by_their_folders() {
    let paths = ["/a/x/one.ron", "/b/x/one.ron", "/b/y/one.ron", "/b/y/two.ron"].map(PathBuf::from);
    assert_eq!(distinct_names(&paths), ["a/x/one.ron", "b/x/one.ron", "y/one.ron", "two.ron"]);
}
