//! Keeping unsaved work in the data folder, and offering it after a crash.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::Workbench;
use super::origin::{Origin, Revision, Stamp};
use crate::game::input::Gui;
use crate::game::nav::Screen;
use crate::game::platform::Storage;
use crate::game::ui::{Button, Layer, Notices, dialog};
use crate::puzzle::Blueprint;
use crate::store::{AbandonedDraft, DraftSlot, Save};
use crate::text::printable;

pub(super) fn plugin(app: &mut App) {
    let abandoned = DraftSlot::abandoned(&app.world().resource::<Storage>().folder);
    for report in abandoned.reports {
        app.world_mut().resource_mut::<Notices>().report(report);
    }
    app.insert_resource(Offers(abandoned.value))
        // After the dialogs, so that saving or discarding on the way out is seen before the exit.
        .add_systems(PostUpdate, keep_draft.after(bevy_egui::EguiPostUpdateSet::EndPass))
        .add_systems(EguiPrimaryContextPass, offer_draft.in_set(Layer::Dialogs));
}

#[derive(Resource)]
struct Offers(Vec<AbandonedDraft>);

fn keep_draft(
    bench: Res<Workbench>,
    storage: Res<Storage>,
    mut kept: Local<Option<(Blueprint, Option<PathBuf>)>>,
) {
    // After a crash nothing would show that the file holds another program's changes.
    let file = bench.origin().own_file().filter(|_| !bench.origin().is_outdated);
    let unsaved = bench.has_unsaved_work().then(|| (bench.plan(), file));
    if kept.as_ref().map(|(plan, file)| (plan, file.as_deref())) != unsaved {
        *kept = unsaved.map(|(plan, file)| (plan.clone(), file.map(Path::to_owned)));
        storage.save(Save::Draft(kept.clone()));
    }
}

fn offer_draft(
    mut gui: Gui,
    mut offers: ResMut<Offers>,
    mut bench: ResMut<Workbench>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let (Some(ctx), Some(AbandonedDraft { plan, .. })) = (gui.context(), offers.0.last()) else { return };
    let (mut recover, mut discard, mut later) = (false, false, false);
    later |= dialog(&ctx, "Unsaved work was found", 420.0, |ui| {
        ui.label(format!(
            "The game stopped while “{}” had unsaved changes in the editor.",
            printable(&plan.name, 60)
        ));
        recover = Button::new("Recover it").primary().first().show(ui).clicked();
        discard = Button::new("Throw it away").show(ui).clicked();
        later = Button::new("Ask me next time").key("Esc").show(ui).clicked();
    });
    let Some(AbandonedDraft { plan, file, slot }) = offers.0.pop_if(|_| recover || discard || later) else {
        return;
    };
    if discard {
        slot.clear();
    } else if recover {
        let unchanged = file.as_deref().filter(|file| slot.is_newer_than(file));
        let origin = Origin {
            stamp: unchanged.and_then(Stamp::of),
            revision: unchanged.map(Revision::of).unwrap_or_default(),
            path: file,
            ..default()
        };
        *bench = Workbench::new(plan, origin);
        storage.save(Save::UseSlot(slot));
        // There is one workbench, so any other drafts wait for the next start.
        offers.0.clear();
        commands.set_state(Screen::Editor);
    }
}
