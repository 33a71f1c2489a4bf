//! The order of drawing in egui's pass, and the way in which that pass changes the game.
//!
//! The pass is one run of all the systems that draw with egui. egui may run it twice in one frame. So the
//! systems in it only read the game's state, and put events in the [`Outbox`] to ask for changes.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiPrimaryContextPass;

use super::DialogResult;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outbox>()
        .configure_sets(EguiPrimaryContextPass, (UiLayer::Screen, UiLayer::Dialogs, UiLayer::Notices).chain())
        .add_systems(Last, request_redraw.run_if(|outbox: Res<Outbox>| !outbox.is_empty()));
}

/// The system sets of egui's pass, in the order in which they draw.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiLayer {
    Screen,
    Dialogs,
    Notices,
}

/// The changes that egui's pass has asked for. They are applied in the next frame, before any newer input.
///
/// The mutex lets any closure that draws a panel send events through a shared reference.
#[derive(Resource, Default)]
pub struct Outbox(Mutex<CommandQueue>);

impl Outbox {
    /// Triggers `event` in the next frame.
    pub fn send<'a>(&self, event: impl Event<Trigger<'a>: Default>) {
        self.queue().push(move |world: &mut World| world.trigger(event));
    }

    /// Despawns `dialog` in the next frame, which also cancels any job on that entity.
    pub fn close(&self, dialog: Entity) {
        self.queue().push(move |world: &mut World| _ = world.try_despawn(dialog));
    }

    /// Closes `dialog` if `result` says that the user has ended it. Returns whether they accepted it.
    pub fn close_if_ended(&self, dialog: Entity, result: Option<DialogResult>) -> bool {
        if result.is_some() {
            self.close(dialog);
        }
        matches!(result, Some(DialogResult::Accepted))
    }

    /// Spawns a dialog in the next frame.
    pub fn open(&self, dialog: impl Bundle) {
        self.queue().push(move |world: &mut World| _ = world.spawn(dialog));
    }

    pub fn is_empty(&self) -> bool {
        self.queue().is_empty()
    }

    /// Removes and returns all the changes that are waiting.
    pub fn take(&self) -> CommandQueue {
        std::mem::take(&mut self.queue())
    }

    fn queue(&self) -> MutexGuard<'_, CommandQueue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Asks for the next frame, so that the app does not go to sleep with changes still in the outbox.
fn request_redraw(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}
