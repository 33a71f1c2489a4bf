//! The question that stands before a screen that shows a level's best route.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::game::editor::Intent;
use crate::game::input::Gui;
use crate::game::lab::Study;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage};
use crate::game::ui::{Button, Layer, dialog};
use crate::puzzle::{Cost, Level};

/// What it costs to see a route, in the same words wherever one is offered.
pub const PRICE: &str = "Once you have seen it, your later scores on this level count as helped.";

pub fn plugin(app: &mut App) {
    app.init_resource::<Question>()
        .add_observer(ask_if_it_matters)
        .add_systems(Update, drop_question.in_set(Phase::Show).run_if(state_changed::<Screen>))
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Dialogs));
}

/// The player asks for a screen that gives `level` away.
#[derive(Event, Clone)]
pub struct Spoil {
    pub level: Level,
    /// `None` while it is still being worked out.
    pub par: Option<Cost>,
    pub by: Spoiler,
}

#[derive(Clone)]
pub enum Spoiler {
    Lab { home: Screen },
    Editor(Intent),
}

#[derive(Resource, Default)]
struct Question(Option<Spoil>);

fn ask_if_it_matters(
    spoil: On<Spoil>,
    mut question: ResMut<Question>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let (progress, fingerprint) = (storage.progress(), spoil.level.fingerprint());
    let best = progress.best(&spoil.level, &fingerprint);
    let has_nothing_to_lose = best.is_some_and(|best| best.unaided && Some(best.score) == spoil.par);
    if has_nothing_to_lose || progress.has_seen_route(&fingerprint) {
        go_ahead(spoil.event().clone(), &mut storage, &mut commands);
    } else {
        question.0 = Some(spoil.event().clone());
    }
}

fn go_ahead(Spoil { level, by, .. }: Spoil, storage: &mut Storage, commands: &mut Commands) {
    match by {
        Spoiler::Lab { home } => {
            storage.note_route_seen(&level.fingerprint());
            commands.trigger(Study { level, home });
        }
        // The editor notes for itself each level that it shows.
        Spoiler::Editor(intent) => commands.trigger(intent),
    }
}

fn drop_question(mut question: ResMut<Question>) {
    question.0 = None;
}

fn show(mut gui: Gui, mut question: ResMut<Question>, mut storage: ResMut<Storage>, mut commands: Commands) {
    let (Some(ctx), Some(spoil)) = (gui.context(), &question.0) else { return };
    let place = match spoil.by {
        Spoiler::Lab { .. } => "lab",
        Spoiler::Editor(_) => "editor",
    };
    let (mut accepted, mut refused) = (false, false);
    refused |= dialog(&ctx, "See the best route?", 420.0, |ui| {
        ui.label(format!("The {place} shows a best route. {PRICE}"));
        ui.add_space(4.0);
        accepted = Button::new(format!("Open the {place}")).primary().first().show(ui).clicked();
        refused = Button::new("Not yet").key("Esc").show(ui).clicked();
    });
    if let Some(spoil) = question.0.take_if(|_| accepted || refused) {
        if accepted {
            go_ahead(spoil, &mut storage, &mut commands);
        }
        ctx.request_repaint();
    }
}
