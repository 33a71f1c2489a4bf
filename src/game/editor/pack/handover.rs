//! The pack on its way to a friend, and their replies on the way back.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::binder::{LeafItem, Leaves};
use super::hand::PackInHand;
use crate::format::pack::Pack;
use crate::format::share::{LONGEST_IN_CHAT, SharedPack};
use crate::format::{Unshareable, bundle_pack};
use crate::game::editor::dialog::Dialog;
use crate::game::editor::intent::{CopyPackCode, Export, Handover, Output, SaveStep};
use crate::game::editor::questions::Question;
use crate::game::editor::workbench::Workbench;
use crate::game::input::wait_for;
use crate::game::nav::{Compare, RepliesCame};
use crate::game::platform::{Clipboard, Job, Urgency};
use crate::game::ui::{Layer, Notice, SHOWN_NAME};
use crate::puzzle::Level;
use crate::text::{counted, printable};

const REFUSAL: &str = "The pack cannot be shared yet";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(finish).add_observer(copy_code).add_observer(compare).add_systems(
        EguiPrimaryContextPass,
        wait_for::<Bundled>("Checking every level").in_set(Layer::Dialogs),
    );
}

#[derive(Component)]
struct Bundled {
    pack: Pack,
    how: Handover,
    code: Result<String, Unshareable>,
}

fn begin(handover: On<Handover>, hand: Res<PackInHand>, leaves: Leaves, mut commands: Commands) {
    let (how, Some(folder)) = (*handover, hand.folder().cloned()) else { return };
    // The panel says more kindly what is wrong, where it knows already.
    let fault = |leaf: LeafItem| {
        Some(format!("“{}”: {}", printable(&leaf.name(), SHOWN_NAME), leaf.verdict()?.as_ref().err()?))
    };
    if let Some(fault) = leaves.iter().find_map(fault) {
        return commands.trigger(Notice::alert(
            REFUSAL,
            format!("{fault}\nMend that level, or delete it from the pack."),
        ));
    }
    let job = Job::new(Urgency::Awaited, move |cancel| {
        let pack = folder.read();
        Bundled { code: bundle_pack(&pack, cancel, |_, _| {}), pack, how }
    });
    commands.spawn((Dialog, job));
}

fn finish(_: On<Add, Bundled>, bundled: Single<(Entity, &Bundled)>, mut commands: Commands) {
    let (entity, Bundled { pack, how, code }) = *bundled;
    commands.entity(entity).despawn();
    let code = match code {
        Ok(code) => code.clone(),
        Err(error) => return commands.trigger(Notice::alert(REFUSAL, error)),
    };
    let bytes = format!("{code}\n").into_bytes().into();
    let export = Export { name: pack.name.clone(), kind: "Pack", extension: SharedPack::EXTENSION, bytes };
    match how {
        Handover::Code if code.len() > LONGEST_IN_CHAT => {
            _ = commands.spawn(Question::LongCode { code, export })
        }
        Handover::Code => commands.trigger(CopyPackCode(code)),
        Handover::File => commands.trigger(SaveStep::ChooseName(Output::Export(export))),
    }
}

fn copy_code(copy: On<CopyPackCode>, leaves: Leaves, mut clipboard: Clipboard, mut commands: Commands) {
    clipboard.write(copy.0.clone());
    let (levels, length) = (counted(leaves.iter().count(), "level"), copy.0.len());
    commands.trigger(Notice::toast(format!(
        "Copied {levels} as one code of {length} characters. A friend pastes it on the title screen."
    )));
}

/// The draft is only read.
fn compare(came: On<RepliesCame>, hand: Res<PackInHand>, bench: Res<Workbench>, mut commands: Commands) {
    let (pack, draft) = (hand.folder().map(|folder| folder.0.clone()), Level::new(bench.plan().clone()).ok());
    commands.trigger(Compare { pack, draft, arrived: came.0.clone() });
}
