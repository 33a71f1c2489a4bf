//! Writing a file to the disk so that it is never left half written.
//!
//! The contents go to a temporary file in the same folder, which is then renamed over the old file.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::in_use::retry_while_in_use;

/// The start of each temporary file's name. It is unusual, so that no file of the user's is mistaken for one.
const TEMPORARY_PREFIX: &str = ".castle-saving-";
/// Longer than any write takes. An older temporary file was left by a process that was killed.
const MAX_WRITE_DURATION: Duration = Duration::from_secs(60);
/// The longest chain of links that is followed. Linux has the same limit.
const MAX_LINKS: usize = 40;

/// Writes `contents` to `path`. Whatever fails, and whenever the process is killed, the file holds either
/// all of `contents` or what it held before.
pub(super) fn write_atomically(path: &Path, contents: &[u8]) -> io::Result<()> {
    let path = follow_links(path)?;
    let existing = path.metadata().ok();
    if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
        return Err(io::Error::other("it is not an ordinary file"));
    } else if existing.as_ref().is_some_and(|existing| existing.permissions().readonly()) {
        return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
    }
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return Err(io::Error::other("it is not the name of a file"));
    };
    let prefix = format!("{TEMPORARY_PREFIX}{:08x}-", crc32fast::hash(name.as_encoded_bytes()));
    remove_stale_temporary_files(folder, &prefix);

    // `File::create_new` gives the permissions of any new file, but `tempfile` would let only the owner read
    // it.
    let mut temporary =
        tempfile::Builder::new().prefix(&prefix).make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = &existing {
        copy_owner_and_permissions(temporary.as_file(), existing);
    }
    temporary.as_file_mut().write_all(contents)?;
    temporary.as_file().sync_all()?;
    // `tempfile`'s own `persist` fails on Windows for long paths, which `fs::rename` handles.
    let mut temporary = temporary.into_temp_path();
    retry_while_in_use(|| fs::rename(&temporary, &path))?;
    temporary.disable_cleanup(true);
    // This makes the new name survive a power cut, on the systems that can open a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// Returns the file that `path` leads to, which need not exist yet. Writing to it keeps a symbolic link in
/// place.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("it is a link that leads in a circle"))
}

/// Removes the temporary files that interrupted writes left in `folder`: all those of the file that is being
/// written, whose names start with `own_prefix`, and the old ones of other files.
fn remove_stale_temporary_files(folder: &Path, own_prefix: &str) {
    let is_old = |entry: &fs::DirEntry| {
        let modified = entry.metadata().and_then(|metadata| metadata.modified());
        modified.is_ok_and(|modified| modified.elapsed().is_ok_and(|age| age > MAX_WRITE_DURATION))
    };
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with(own_prefix) || name.starts_with(TEMPORARY_PREFIX) && is_old(&entry) {
            _ = fs::remove_file(entry.path());
        }
    }
}

/// Gives `file` the owner and permissions of the file that it replaces. Errors are ignored, because some
/// file systems keep neither, and that must not stop a save.
fn copy_owner_and_permissions(file: &File, from: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(file, Some(from.uid()), Some(from.gid()));
    }
    _ = file.set_permissions(from.permissions());
}
