//! Tests that the desktop entry, which puts the game in the Linux application menu, starts the binary.

use std::fs::{self, Permissions};
use std::os::unix::fs::PermissionsExt;
use std::process::Command;

use tempfile::TempDir;

#[test]
fn the_desktop_entry_starts_a_binary_that_is_not_on_the_path() {
    let home = TempDir::new().unwrap();
    let binary = home.path().join(r#"my "$games" \ `é`/castle"#);
    fs::create_dir(binary.parent().unwrap()).unwrap();
    fs::write(&binary, "#!/bin/sh\necho started\n").unwrap();
    fs::set_permissions(&binary, Permissions::from_mode(0o755)).unwrap();

    let script = concat!(env!("CARGO_MANIFEST_DIR"), "/packaging/add-to-menu");
    let added = Command::new(script).arg(&binary).env("XDG_DATA_HOME", home.path()).output().unwrap();
    assert!(added.status.success(), "{added:?}");
    assert!(home.path().join("icons/hicolor/scalable/apps/castle-grid.svg").is_file());

    let entry = home.path().join("applications/castle-grid.desktop");
    let launched = Command::new("gio").arg("launch").arg(entry).output().expect("scripts/test installs gio");
    assert_eq!(launched.stdout, b"started\n", "{launched:?}");
}
