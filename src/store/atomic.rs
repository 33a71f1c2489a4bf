//! The one way that this program writes a file.

use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Afterwards `path` holds all of `text`, or what it held before: whatever fails, and whenever the
/// process dies.
pub(crate) fn write_atomically(path: &Path, text: &str) -> io::Result<()> {
    // Write through a link, rather than replace it with a file.
    let path = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    if let Ok(existing) = path.metadata() {
        if !existing.is_file() {
            return Err(io::Error::other("it is not an ordinary file"));
        } else if existing.permissions().readonly() {
            return Err(io::Error::new(io::ErrorKind::PermissionDenied, "the file is read-only"));
        }
    }
    let mut file = AtomicWriteFile::open(path)?;
    file.write_all(text.as_bytes())?;
    file.commit()
}
