//! Starting the program in a browser, where it runs once in the page and once in each web worker.

use bevy::prelude::*;
use wasm_bindgen::prelude::*;

use crate::cli::LaunchTarget;
use crate::game::app::add_game_plugins;
use crate::game::platform;

#[wasm_bindgen(raw_module = "./jobs.js")]
extern "C" {
    #[wasm_bindgen(js_name = isWorker)]
    fn is_worker() -> bool;
}

/// Starts the game in the page, or makes a worker wait for jobs. It returns at once, and the browser then
/// calls the program for each event.
pub(crate) fn run() {
    if is_worker() {
        return platform::serve_jobs();
    }
    let launch = platform::read_link().map_or(LaunchTarget::Title, LaunchTarget::Link);
    let mut app = App::new();
    add_game_plugins(&mut app, platform::engine_plugins(), platform::user_store(), launch);
    app.add_plugins(platform::devices_plugin).run();
}
