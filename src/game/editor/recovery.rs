//! Keeping unsaved work in the data folder, and offering it after a crash.

use std::path::{Path, PathBuf};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::dialog::CloseDialogs;
use super::origin::{Origin, Revision, Stamp};
use super::workbench::Workbench;
use crate::game::input::Gui;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage, StoreTrouble};
use crate::game::ui::{Layer, Reply, ask};
use crate::puzzle::Blueprint;
use crate::store::{AbandonedDraft, DraftSlot, Save};
use crate::text::printable;

const SHOWN_IN_OFFER: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(settle_offer)
        .add_systems(Startup, find_abandoned_drafts)
        .add_systems(Update, keep_draft.in_set(Phase::Show).run_if(resource_changed::<Workbench>))
        .add_systems(EguiPrimaryContextPass, show_offer.in_set(Layer::Dialogs));
}

/// The last is on the screen.
#[derive(Component)]
struct Abandoned(Vec<AbandonedDraft>);

#[derive(Event, Clone, Copy)]
enum Fate {
    Recover,
    ThrowAway,
    AskNextTime,
}

fn find_abandoned_drafts(storage: Res<Storage>, mut commands: Commands) {
    let found = DraftSlot::abandoned(&storage.folder);
    for report in found.reports {
        commands.trigger(StoreTrouble(report));
    }
    commands.spawn((Name::new("Abandoned drafts"), Abandoned(found.value)));
}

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

fn show_offer(mut gui: Gui, abandoned: Single<&Abandoned>) {
    let Some(AbandonedDraft { plan, .. }) = abandoned.0.last() else { return };
    let name = printable(&plan.name, SHOWN_IN_OFFER);
    let text = format!("The game stopped while “{name}” had unsaved changes in the editor.");
    let answers = vec![("Recover it", Fate::Recover), ("Throw it away", Fate::ThrowAway)];
    gui.dialog(|ctx, menu| match ask(ctx, "Unsaved work was found", &text, answers, "Ask me next time") {
        Some(Reply::Chose(fate)) => menu.send(fate),
        Some(Reply::Refused) => menu.send(Fate::AskNextTime),
        None => {}
    });
}

fn settle_offer(
    fate: On<Fate>,
    mut abandoned: Single<&mut Abandoned>,
    mut bench: ResMut<Workbench>,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    let Some(AbandonedDraft { plan, file, slot }) = abandoned.0.pop() else { return };
    match *fate {
        Fate::AskNextTime => {}
        Fate::ThrowAway => slot.clear(),
        Fate::Recover => {
            let unchanged = file.as_deref().filter(|file| slot.is_newer_than(file));
            let origin = Origin {
                stamp: unchanged.and_then(Stamp::of),
                revision: unchanged.map(Revision::of).unwrap_or_default(),
                path: file,
                ..default()
            };
            commands.trigger(CloseDialogs);
            *bench = Workbench::new(plan, origin);
            storage.save(Save::UseSlot(slot));
            // There is one workbench, so any other drafts wait for the next start.
            abandoned.0.clear();
            commands.set_state_if_neq(Screen::Editor);
        }
    }
}
