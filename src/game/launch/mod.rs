//! Starting the game, on a desktop or in a browser.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;

#[cfg(target_family = "wasm")]
pub(crate) use browser::run;
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::run;
