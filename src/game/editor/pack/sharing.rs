//! The pack on its way to a friend, and their replies on the way back.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::current::CurrentPack;
use super::levels::{PackLevelItem, PackLevels};
use crate::format::pack::PackListing;
use crate::format::share::{MAX_CHAT_MESSAGE_CHARS, SharedPack};
use crate::format::{ShareError, make_pack_code};
use crate::game::editor::action::{CopyPackCode, ExportedFile, SaveContent, SaveStep, SharePackAs};
use crate::game::editor::dialogs::EditorDialog;
use crate::game::editor::dialogs::file_questions::FileQuestion;
use crate::game::editor::state::EditorState;
use crate::game::input::job_progress_ui;
use crate::game::nav::{RepliesReceived, ShowReplies};
use crate::game::platform::{Clipboard, Job, JobPriority};
use crate::game::ui::{MAX_SHOWN_NAME_CHARS, Notice, UiLayer};
use crate::puzzle::Level;
use crate::text::{count_with_noun, printable};

const CANNOT_SHARE_HEADING: &str = "The pack cannot be shared yet";

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_pack_code_job)
        .add_observer(finish_pack_code_job)
        .add_observer(copy_code)
        .add_observer(show_replies)
        .add_systems(
            EguiPrimaryContextPass,
            job_progress_ui::<PackCodeResult>("Checking every level").in_set(UiLayer::Dialogs),
        );
}

#[derive(Component)]
struct PackCodeResult {
    pack: PackListing,
    share_as: SharePackAs,
    code: Result<String, ShareError>,
}

fn start_pack_code_job(
    handover: On<SharePackAs>,
    hand: Res<CurrentPack>,
    leaves: PackLevels,
    mut commands: Commands,
) {
    let (how, Some(folder)) = (*handover, hand.folder().cloned()) else { return };
    // The panel says more kindly what is wrong, where it knows already.
    let fault = |leaf: PackLevelItem| {
        Some(format!(
            "“{}”: {}",
            printable(&leaf.name(), MAX_SHOWN_NAME_CHARS),
            leaf.current_check()?.as_ref().err()?
        ))
    };
    if let Some(fault) = leaves.iter().find_map(fault) {
        return commands.trigger(Notice::alert(
            CANNOT_SHARE_HEADING,
            format!("{fault}\nMend that level, or delete it from the pack."),
        ));
    }
    let job = Job::from_closure(JobPriority::Foreground, move |cancel| {
        let pack = folder.read();
        PackCodeResult { code: make_pack_code(&pack, cancel, |_, _| {}), pack, share_as: how }
    });
    commands.spawn((EditorDialog, job));
}

fn finish_pack_code_job(
    _: On<Add, PackCodeResult>,
    bundled: Single<(Entity, &PackCodeResult)>,
    mut commands: Commands,
) {
    let (entity, PackCodeResult { pack, share_as: how, code }) = *bundled;
    commands.entity(entity).despawn();
    let code = match code {
        Ok(code) => code.clone(),
        Err(error) => return commands.trigger(Notice::alert(CANNOT_SHARE_HEADING, error)),
    };
    let bytes = format!("{code}\n").into_bytes().into();
    let export =
        ExportedFile { name: pack.name.clone(), kind: "Pack", extension: SharedPack::EXTENSION, bytes };
    match how {
        SharePackAs::Code if code.len() > MAX_CHAT_MESSAGE_CHARS => {
            _ = commands.spawn(FileQuestion::LongCode { code, export })
        }
        SharePackAs::Code => commands.trigger(CopyPackCode(code)),
        SharePackAs::File => commands.trigger(SaveStep::ChooseName(SaveContent::Export(export))),
    }
}

fn copy_code(copy: On<CopyPackCode>, leaves: PackLevels, mut clipboard: Clipboard, mut commands: Commands) {
    clipboard.write(copy.0.clone());
    let (levels, length) = (count_with_noun(leaves.iter().count(), "level"), copy.0.len());
    commands.trigger(Notice::toast(format!(
        "Copied {levels} as one code of {length} characters. A friend pastes it on the title screen."
    )));
}

/// The draft is only read.
fn show_replies(
    came: On<RepliesReceived>,
    hand: Res<CurrentPack>,
    bench: Res<EditorState>,
    mut commands: Commands,
) {
    let (pack, draft) =
        (hand.folder().map(|folder| folder.0.clone()), Level::new(bench.blueprint().clone()).ok());
    commands.trigger(ShowReplies { pack, draft, new_replies: came.0.clone() });
}
