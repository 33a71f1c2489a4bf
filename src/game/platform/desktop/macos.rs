//! The application menu on macOS.

use objc2::{MainThreadMarker, sel};
use objc2_app_kit::NSApplication;

/// Removes Quit from the application menu. Call this on the main thread.
///
/// That item ends the process without telling the game. Without it, Cmd+Q arrives like any other key, and
/// the editor can ask about unsaved work.
pub(super) fn remove_quit_from_menu() {
    let Some(main_thread) = MainThreadMarker::new() else { return };
    let menu_bar = NSApplication::sharedApplication(main_thread).mainMenu();
    let Some(menu) = menu_bar.and_then(|bar| bar.itemAtIndex(0)?.submenu()) else { return };
    let mut items = (0..menu.numberOfItems()).filter_map(|index| menu.itemAtIndex(index));
    if let Some(quit) = items.find(|item| item.action() == Some(sel!(terminate:))) {
        menu.removeItem(&quit);
    }
}
