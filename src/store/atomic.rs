//! The one way that this program writes a file.

use std::fs::{self, File, Metadata};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::in_use::retry_while_in_use;

/// Starts the name of each temporary file, so that none of the user's is ever taken for one.
const TEMPORARY_PREFIX: &str = ".castle-saving-";
/// No write takes this long, so an older temporary file has lost its writer.
const MAX_WRITE_DURATION: Duration = Duration::from_secs(60);
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

/// Afterwards `path` holds all of `contents`, or what it held before: whatever fails, and whenever the
/// process dies.
pub(crate) fn write_atomically(path: &Path, contents: impl AsRef<[u8]>) -> io::Result<()> {
    let path = follow_links(path)?;
    let existing = path.metadata().ok();
    if let Some(existing) = &existing {
        if !existing.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        } else if existing.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
    }
    let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else {
        return Err(io::Error::other("it is not the name of a file"));
    };
    let prefix = format!("{TEMPORARY_PREFIX}{:08x}-", crc32fast::hash(name.as_encoded_bytes()));
    remove_stale_temporary_files(folder, &prefix);

    // `File::create_new` gives the permissions of any new file, where `tempfile`'s own are private.
    let mut temporary =
        tempfile::Builder::new().prefix(&prefix).make_in(folder, |path| File::create_new(path))?;
    if let Some(existing) = &existing {
        copy_owner_and_permissions(temporary.as_file(), existing);
    }
    temporary.as_file_mut().write_all(contents.as_ref())?;
    temporary.as_file().sync_all()?;
    // `tempfile`'s own `persist` fails on Windows for long paths, which `fs::rename` handles.
    let mut temporary = temporary.into_temp_path();
    retry_while_in_use(|| fs::rename(&temporary, &path))?;
    temporary.disable_cleanup(true);
    // This makes the new name survive a power cut, on the systems that can open a folder.
    _ = File::open(folder).and_then(|folder| folder.sync_all());
    Ok(())
}

/// The file that `path` leads to, which need not exist yet. A link is written through, not replaced.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = std::path::absolute(path)?;
    for _ in 0..MAX_LINKS {
        let Ok(target) = path.read_link() else { return Ok(path) };
        path.pop();
        path.push(target);
    }
    Err(io::Error::other("it is a link that leads in a circle"))
}

/// Removes what killed writes left in `folder`: those of this file, and old ones of any other.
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

/// Some file systems keep no owners or permissions, and that must not stop a save.
fn copy_owner_and_permissions(file: &File, from: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(file, Some(from.uid()), Some(from.gid()));
    }
    _ = file.set_permissions(from.permissions());
}
