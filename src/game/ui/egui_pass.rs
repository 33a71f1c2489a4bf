//! egui's pass. It may run twice a frame, so it only reads the game's state and sends events.

use std::sync::{Mutex, MutexGuard, PoisonError};

use bevy::ecs::world::CommandQueue;
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use bevy_egui::EguiPrimaryContextPass;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Outbox>()
        .configure_sets(EguiPrimaryContextPass, (UiLayer::Screen, UiLayer::Dialogs, UiLayer::Notices).chain())
        .add_systems(Last, request_redraw.run_if(|outbox: Res<Outbox>| !outbox.is_empty()));
}

/// What is drawn, from the bottom up.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum UiLayer {
    Screen,
    Dialogs,
    Notices,
}

/// What the panels ask for. It is acted on with the next frame's input.
#[derive(Resource, Default)]
pub struct Outbox(Mutex<CommandQueue>);

impl Outbox {
    pub fn send<'a>(&self, event: impl Event<Trigger<'a>: Default>) {
        self.queue().push(move |world: &mut World| world.trigger(event));
    }

    /// Despawns a dialog, and so cancels any job on it.
    pub fn close(&self, dialog: Entity) {
        self.queue().push(move |world: &mut World| _ = world.try_despawn(dialog));
    }

    pub fn is_empty(&self) -> bool {
        self.queue().is_empty()
    }

    pub fn take(&self) -> CommandQueue {
        std::mem::take(&mut self.queue())
    }

    fn queue(&self) -> MutexGuard<'_, CommandQueue> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn request_redraw(mut redraw: MessageWriter<RequestRedraw>) {
    redraw.write(RequestRedraw);
}
