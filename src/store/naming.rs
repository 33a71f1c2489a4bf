//! Choosing and checking the names of the files that the editor writes.

use std::path::{Path, PathBuf};

use super::{FileId, FileSystem};

const PICTURE_EXTENSIONS: [&str; 8] = ["png", "svg", "jpg", "jpeg", "gif", "webp", "bmp", "pdf"];
/// How many characters of a level's name are used for its file's name.
const MAX_STEM_CHARS: usize = 60;

/// Why a file name that the user typed cannot be used.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum FileNameError {
    #[error("A name that starts with a dot makes a hidden file, which no list of levels shows.")]
    Hidden,
    #[error("That is a name for a picture, but this file is to end in .{0}. Change the ending.")]
    PictureExtension(&'static str),
    #[error("Windows keeps that name for a device.")]
    WindowsDevice,
}

/// Returns a safe file name, without an extension, for a level or pack called `name`.
///
/// Only the letters and digits of `name` are used, so a name can never become a path.
pub(crate) fn file_stem(name: &str) -> String {
    let name: String = name.chars().take(MAX_STEM_CHARS).flat_map(char::to_lowercase).collect();
    let words = name.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    match Vec::from_iter(words).join("-") {
        stem if stem.is_empty() => "level".to_owned(),
        stem if is_windows_device_name(&stem) => format!("{stem}-level"),
        stem => stem,
    }
}

/// Returns whether `name` names one visible file on every system, and so cannot be a path or a device.
pub(super) fn is_safe_file_name(name: &str) -> bool {
    let is_forbidden = |c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c);
    !name.is_empty()
        && !name.contains(is_forbidden)
        && !name.starts_with('.')
        && !name.ends_with(['.', ' '])
        && !is_windows_device_name(name)
}

/// Returns a path in `folder` that is not in use, for something called `name`. `ending` includes its dot.
pub(super) fn unused_path(files: &dyn FileSystem, folder: &Path, name: &str, ending: &str) -> PathBuf {
    unused_numbered_path(files, folder, &file_stem(name), ending)
}

/// Returns the path in `folder` with this `stem` and `ending`, with a number between them if that path is in
/// use. Both must be safe parts of a file name.
pub(super) fn unused_numbered_path(
    files: &dyn FileSystem,
    folder: &Path,
    stem: &str,
    ending: &str,
) -> PathBuf {
    let (mut path, mut number) = (folder.join(format!("{stem}{ending}")), 1);
    while files.exists(&path) || files.is_link(&path) {
        number += 1;
        path = folder.join(format!("{stem}-{number}{ending}"));
    }
    path
}

/// Returns a short name for each file: its own name, with just enough of its parent folders to make it unique
/// among `files`.
pub(crate) fn distinct_names(files: &[FileId]) -> Vec<String> {
    let name = |FileId(path): &FileId| {
        let mut endings = (0..path.iter().count()).rev().map(|n| PathBuf::from_iter(path.iter().skip(n)));
        let is_unique = |ending: &PathBuf| files.iter().filter(|file| file.0.ends_with(ending)).count() == 1;
        endings.find(is_unique).unwrap_or(path.clone()).to_string_lossy().into_owned()
    };
    files.iter().map(name).collect()
}

/// Returns whether Windows treats a file of this name as a device, whatever its extension.
fn is_windows_device_name(name: &str) -> bool {
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_lowercase();
    let port = stem.strip_prefix("com").or(stem.strip_prefix("lpt"));
    matches!(stem.as_str(), "con" | "prn" | "aux" | "nul")
        || port.is_some_and(|number| number.parse().is_ok_and(char::is_numeric))
}

/// Returns the file to write for a name that the user typed. `extension` is added if it is missing.
pub(crate) fn complete_file_name(typed: &FileId, extension: &'static str) -> Result<FileId, FileNameError> {
    let has_extension = typed.has_extension(extension);
    if typed.name().starts_with('.') {
        Err(FileNameError::Hidden)
    } else if !has_extension && PICTURE_EXTENSIONS.iter().any(|picture| typed.has_extension(picture)) {
        Err(FileNameError::PictureExtension(extension))
    } else if cfg!(windows) && is_windows_device_name(&typed.name()) {
        Err(FileNameError::WindowsDevice)
    } else if has_extension {
        Ok(typed.clone())
    } else {
        Ok(FileId(typed.0.with_added_extension(extension)))
    }
}

#[test]
fn a_name_never_becomes_a_path() {
    assert_eq!(["../../Île: Δ/2", "C:\\x", "..", ""].map(file_stem), ["île-δ-2", "c-x", "level", "level"]);
}

#[test]
fn a_name_never_becomes_a_device() {
    let stems = ["Con", "NUL!", "lpt1", "COM²", "Com 1", "Conquest"].map(file_stem);
    assert_eq!(stems, ["con-level", "nul-level", "lpt1-level", "com²-level", "com-1", "conquest"]);
}

#[test]
fn a_typed_name_gets_its_extension() {
    let complete = |typed: &str| complete_file_name(&FileId::new(typed), "ron").ok().map(|file| file.name());
    for (typed, name) in [("keep", "keep.ron"), ("keep.RON", "keep.RON"), ("keep v1.2", "keep v1.2.ron")] {
        assert_eq!(complete(typed).as_deref(), Some(name));
    }
    assert_eq!([".keep", "blog.PNG"].map(complete), [None, None]);
}

#[cfg(unix)]
#[test]
fn files_of_one_name_are_told_apart_by_their_folders() {
    let paths = ["/a/x/one.ron", "/b/x/one.ron", "/b/y/one.ron", "/b/y/two.ron"].map(FileId::new);
    assert_eq!(distinct_names(&paths), ["a/x/one.ron", "b/x/one.ron", "y/one.ron", "two.ron"]);
}
