//! Tests of writing to the disk, with a killed process, a full disk, symbolic links and file permissions.

use std::fs::{self, File, Permissions};
use std::io::{BufRead, BufReader};
use std::os::unix::fs::{PermissionsExt, symlink};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, UNIX_EPOCH};

use super::{corridor, store_on_disk, temporary_store};
use crate::format::share::{SharedLevel, SharedPack};
use crate::format::to_ron;
use crate::generator::Day;
use crate::store::ids::file_name;
use crate::store::{DISK, LevelFile, PackListing, Progress, Saver, Store, StoreError, read_file};

fn names_in(folder: &Path) -> Vec<String> {
    let mut names: Vec<String> = DISK.list(folder).unwrap().iter().map(|path| file_name(path)).collect();
    names.sort();
    names
}

fn mode(path: &Path) -> u32 {
    path.metadata().unwrap().permissions().mode() & 0o777
}

#[test]
fn a_dangling_link_is_written_through_to_an_ordinary_file() {
    let (_folder, store) = temporary_store();
    let [link, target, plain] = ["link.ron", "target.ron", "plain.ron"].map(|name| store.path(name));
    symlink("target.ron", &link).unwrap();
    fs::write(&plain, "").unwrap();
    DISK.write(&link, b"S.G").unwrap();
    assert!(link.is_symlink());
    assert_eq!((fs::read_to_string(&target).unwrap().as_str(), mode(&target)), ("S.G", mode(&plain)));
}

#[test]
fn a_link_to_itself_is_refused() {
    let (_folder, store) = temporary_store();
    symlink("link.ron", store.path("link.ron")).unwrap();
    assert!(DISK.write(&store.path("link.ron"), b"S.G").unwrap_err().to_string().contains("circle"));
}

#[test]
fn a_file_keeps_its_permissions() {
    let (_folder, store) = temporary_store();
    let path = store.path("level.ron");
    fs::write(&path, "").unwrap();
    fs::set_permissions(&path, Permissions::from_mode(0o640)).unwrap();
    DISK.write(&path, b"S.G").unwrap();
    assert_eq!(mode(&path), 0o640);
}

#[test]
fn a_save_clears_old_leftovers_and_spares_the_users_files_and_writes_under_way() {
    let (_folder, store) = temporary_store();
    for name in [".castle-saving-old", ".level.ron.backup"] {
        File::create(store.path(name)).unwrap().set_modified(UNIX_EPOCH).unwrap();
    }
    File::create(store.path(".castle-saving-now")).unwrap();
    DISK.write(&store.path("level.ron"), b"S.G").unwrap();
    assert_eq!(names_in(&store.data_folder), [".castle-saving-now", ".level.ron.backup", "level.ron"]);
}

/// The environment variable that gives a child process its data folder.
const CHILD_FOLDER: &str = "CASTLE_TEST_CHILD_FOLDER";

/// Returns a command that runs this test program again, with only `test`. That test finds [`CHILD_FOLDER`]
/// set, and so does the work that its parent process interrupts.
fn child(shell_setup: &str, test: &str, store: &Store) -> Command {
    let mut command = Command::new("sh");
    command.arg("-c").arg(format!("{shell_setup} exec \"$0\" \"$@\"")).arg(std::env::current_exe().unwrap());
    command.args(["--exact", &format!("store::tests::writing::{test}"), "--nocapture"]);
    command.env(CHILD_FOLDER, &store.data_folder).stdout(Stdio::piped());
    command
}

#[test]
fn two_hundred_kills_leave_every_file_whole_and_no_temporary_file() {
    if let Some(store) = std::env::var_os(CHILD_FOLDER).map(store_on_disk) {
        let add_day = |progress: &mut Progress| _ = progress.daily.insert(Day(progress.daily.len() as i32));
        for round in 0..10_000 {
            store.progress_file().update(add_day).unwrap();
            let text = to_ron(corridor(2000 + round % 2).blueprint());
            DISK.write(&store.path("level.ron"), text.as_bytes()).unwrap();
            println!("saved");
        }
        return;
    }
    let (_folder, store) = temporary_store();
    let (mut random, mut days) = (oorandom::Rand32::new(1), 0);
    for _ in 0..200 {
        kill_at_random("two_hundred_kills_leave_every_file_whole_and_no_temporary_file", &store, &mut random);

        let loaded = store.load_progress();
        assert!(loaded.warnings.is_empty() && loaded.value.daily.len() > days);
        days = loaded.value.daily.len();
        let saved = read_file(&store.path("level.ron")).unwrap().into_level().unwrap();
        assert!(saved == corridor(2000) || saved == corridor(2001));
    }

    store.progress_file().update(|_| {}).unwrap();
    DISK.write(&store.path("level.ron"), b"S.G").unwrap();
    assert_eq!(names_in(&store.data_folder), ["level.ron", "progress.bak", "progress.lock", "progress.ron"]);
}

/// Starts `test` as a child, waits until it has printed "saved", and kills it up to 6 ms later.
fn kill_at_random(test: &str, store: &Store, random: &mut oorandom::Rand32) {
    let mut saver = child("", test, store).spawn().unwrap();
    let mut lines = BufReader::new(saver.stdout.take().unwrap()).lines();
    assert!(lines.any(|line| line.unwrap().contains("saved")));
    std::thread::sleep(Duration::from_micros(random.rand_range(0..6000).into()));
    saver.kill().and_then(|()| saver.wait()).unwrap();
}

#[test]
fn a_kill_while_a_level_is_renamed_copied_or_restored_never_changes_the_order() {
    if let Some(store) = std::env::var_os(CHILD_FOLDER).map(store_on_disk) {
        let pack = store.edit_pack(store.my_levels());
        for name in ["Zed", "Abe"].into_iter().cycle().take(10_000) {
            println!("saved");
            let file = pack.rename(&PackListing::read(DISK, store.my_levels()).levels[1].id, name).unwrap();
            let copy = pack.duplicate(&file, corridor(1).blueprint()).unwrap();
            let trashed = pack.delete(&copy).unwrap();
            fs::remove_file(pack.restore(&trashed).unwrap()).unwrap();
        }
        return;
    }
    let mut random = oorandom::Rand32::new(1);
    for _ in 0..100 {
        let (_folder, store) = temporary_store();
        fs::create_dir(store.my_levels()).unwrap();
        for (number, name) in ["k.ron", "l.ron", "m.ron"].into_iter().enumerate() {
            fs::write(store.my_levels.0.join(name), to_ron(corridor(number).blueprint())).unwrap();
        }
        let test = "a_kill_while_a_level_is_renamed_copied_or_restored_never_changes_the_order";
        kill_at_random(test, &store, &mut random);
        let width = |level: &LevelFile| read_file(&level.id.0).unwrap().blueprint.board.size().cols();
        let widths: Vec<u16> = PackListing::read(DISK, store.my_levels()).levels.iter().map(width).collect();
        assert!(widths == [3, 4, 5] || widths == [3, 4, 4, 5], "{widths:?}");
    }
}

#[test]
fn a_kill_while_a_pack_is_stored_leaves_nothing_after_the_next_start() {
    if let Some(store) = std::env::var_os(CHILD_FOLDER).map(store_on_disk) {
        let levels: Vec<SharedLevel> =
            (0..200).map(|number| SharedLevel::with_intended_route(corridor(number))).collect();
        for title in (0..100).map(|number| format!("Pack {number}")) {
            let pack = SharedPack { title, author: String::new(), levels: levels.clone(), edition: None };
            store.inbox().add_pack(&pack).unwrap();
        }
        return;
    }
    let (_folder, store) = temporary_store();
    let packs = store.received.0.join("packs");
    let has_leftover = || packs.exists() && names_in(&packs).iter().any(|name| name.starts_with('.'));
    let test = "a_kill_while_a_pack_is_stored_leaves_nothing_after_the_next_start";
    let mut storer = child("", test, &store).spawn().unwrap();
    while !has_leftover() {
        assert!(storer.try_wait().unwrap().is_none(), "it was never seen at work");
    }
    storer.kill().and_then(|()| storer.wait()).unwrap();
    fs::create_dir_all(packs.join(".tmpAbc123/left-by-an-earlier-version")).unwrap();

    Saver::open(store.clone(), |_| {}).0.clean_up();
    assert!(!has_leftover());
}

/// A limit on file size makes writes fail part way, as a full disk does.
#[test]
fn a_full_disk_leaves_the_old_file() {
    if let Some(store) = std::env::var_os(CHILD_FOLDER).map(store_on_disk) {
        let outgrown = store.progress_file().update(|progress| progress.daily.extend((0..9999).map(Day)));
        return assert!(matches!(outgrown, Err(StoreError::Io(..))));
    }
    let (_folder, store) = temporary_store();
    let before = store.save_win(0).value;
    let output =
        child("trap '' XFSZ; ulimit -f 4;", "a_full_disk_leaves_the_old_file", &store).output().unwrap();
    assert!(String::from_utf8_lossy(&output.stdout).contains("1 passed"));
    assert_eq!(store.load_progress().value, before);
}
