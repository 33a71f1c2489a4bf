//! Tests of the files in a key-value storage.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex};

use super::*;
use crate::store::Store;

/// A storage with room for `max_key_bytes` bytes of keys, whose clock stands still.
struct TestStorage {
    texts: Mutex<BTreeMap<String, String>>,
    max_key_bytes: usize,
}

impl KeyValueStorage for TestStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.texts.lock().unwrap().get(key).cloned()
    }

    fn set(&self, key: &str, text: &str) -> io::Result<()> {
        let mut texts = self.texts.lock().unwrap();
        if texts.keys().map(String::len).sum::<usize>() + key.len() > self.max_key_bytes {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        texts.insert(key.to_owned(), text.to_owned());
        Ok(())
    }

    fn remove(&self, key: &str) {
        self.texts.lock().unwrap().remove(key);
    }

    fn keys(&self, prefix: &str) -> Vec<String> {
        self.texts.lock().unwrap().keys().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    fn now_millis(&self) -> u64 {
        5
    }
}

/// Returns files that hold the folder `a/b`, with the files `one` and `two` in it.
fn files_with_room_for(max_key_bytes: usize) -> Box<dyn FileSystem> {
    let files = KeyValueFileSystem(TestStorage { texts: Mutex::default(), max_key_bytes });
    files.create_folder("a/b".as_ref()).unwrap();
    files.write("a/b/one".as_ref(), b"1").unwrap();
    files.write("a/b/two".as_ref(), b"").unwrap();
    Box::new(files)
}

#[test]
fn files_can_be_written_moved_listed_and_removed() {
    let files = files_with_room_for(100);
    let stamp = files.stamp("a/b/one");
    files.write("a/b/one".as_ref(), b"2").unwrap();
    assert_ne!(files.stamp("a/b/one"), stamp);
    files.append("a/b/one".as_ref(), b"\xff").unwrap();
    assert!(files.write("a/missing/one".as_ref(), b"").is_err());

    files.create_folder("a/b2".as_ref()).unwrap();
    files.rename("a/b".as_ref(), "a/c".as_ref()).unwrap();
    assert_eq!(files.list("a".as_ref()).unwrap(), ["a/b2", "a/c"].map(PathBuf::from));
    assert_eq!(["a/c/one", "a/c/two"].map(|file| files.read(file).unwrap()), [&b"2\xff"[..], b""]);

    files.remove_folder("a/c".as_ref()).unwrap();
    assert!(!files.exists("a/c/one") && files.is_folder("a/b2"));
}

#[test]
fn a_move_needs_room_only_for_its_longer_names_and_without_that_changes_nothing() {
    let files = files_with_room_for(20);
    let error = files.rename("a/b".as_ref(), "a/bc".as_ref()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::QuotaExceeded);
    assert!(files.is_folder("a/b") && files.is_file("a/b/one") && files.is_file("a/b/two"));
    assert!(!files.exists("a/bc") && !files.exists("a/bc/one"));
    files.rename("a/b".as_ref(), "a/c".as_ref()).unwrap();
}

#[test]
fn the_sample_of_version_1_opens() {
    let texts =
        serde_json::from_str(include_str!("../../../../tests/samples/browser-storage-v1.json")).unwrap();
    let store = Store::new(Arc::new(KeyValueFileSystem(TestStorage { texts, max_key_bytes: 100 })), "data");
    assert_eq!(store.settings_file().load().unwrap().value.name, "Dee");
    assert_eq!(store.files().read("data/levels/île.txt").unwrap(), b"S.G\n");
}
