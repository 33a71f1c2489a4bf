//! What the game and the web page around it tell each other. On a desktop there is no page, so these events
//! are never triggered there.

use bevy::prelude::*;

/// Triggered when the user presses the browser's Back button.
#[derive(Event)]
pub struct BackRequested;

/// Triggered when the user opens another link in the game's tab. It has the text after the `#`.
#[derive(Event)]
pub struct LinkOpened(pub String);

/// How many times the user can go back within the game. After that, the browser's Back button leaves the
/// page.
#[derive(Resource, Default, Deref, PartialEq)]
pub struct BackSteps(pub usize);

/// The address of the page, with which links to levels begin. A desktop does not have this resource.
#[derive(Resource)]
pub struct PageAddress(pub String);

/// This resource exists if a touch screen is the main way to point, as on a phone.
#[derive(Resource)]
pub struct TouchScreen;

/// Marks an entity whose work decides what is shown next. The page waits for such work before it ends its
/// loading screen, and before it changes its title or its history.
#[derive(Component)]
pub struct KeepsLoadingScreen;
