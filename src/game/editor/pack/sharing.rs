//! Sharing the open pack as a file, or as a share code: the whole pack as one line of text.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::levels::{LevelCheck, PackLevelItem, PackLevels};
use crate::format::share::{MAX_CHAT_MESSAGE_CHARS, SharedPack};
use crate::game::editor::action::SharePackAs;
use crate::game::editor::files::saving::{ExportedFile, SaveContent, SaveStep};
use crate::game::editor::{CurrentPack, EditorAction, EditorDialog, PerformAction};
use crate::game::input::job_progress_ui;
use crate::game::platform::{Clipboard, Job, JobContext, JobPriority, JobRequest};
use crate::game::ui::{MAX_SHOWN_NAME_CHARS, Notice, Question, UiLayer};
use crate::store::{PackId, PackListing, ShareError, make_pack_code};
use crate::text::{count_with_noun, printable};

pub(super) fn plugin(app: &mut App) {
    let progress_ui = job_progress_ui::<PackCode>("Checking every level");
    app.add_observer(make_code)
        .add_observer(share_code)
        .add_observer(copy_code)
        .add_systems(EguiPrimaryContextPass, progress_ui.in_set(UiLayer::Dialogs));
}

/// Puts a pack's share code on the clipboard.
#[derive(Event, Clone)]
struct CopyPackCode(String);

/// A request for the share code of a pack, which is made from its saved files.
struct MakePackCode(PackId, SharePackAs);

/// The output of [`MakePackCode`].
#[derive(Component)]
struct PackCode {
    title: String,
    share_as: SharePackAs,
    code: Result<String, ShareError>,
}

impl JobRequest for MakePackCode {
    type Output = PackCode;

    fn run(self, context: &JobContext) -> PackCode {
        let files = context.store().files();
        let pack = PackListing::read(files, &self.0);
        let code = make_pack_code(files, &pack, &context.cancel, |_, _| {});
        PackCode { code, title: pack.name, share_as: self.1 }
    }
}

/// Carries out [`EditorAction::SharePack`] by starting the job. It ignores every other action.
fn make_code(perform: On<PerformAction>, pack: Res<CurrentPack>, mut commands: Commands) {
    if let (&EditorAction::SharePack(share_as), Some(pack)) = (&perform.0, pack.id()) {
        let request = MakePackCode(pack.clone(), share_as);
        commands.spawn((EditorDialog, Job::new(JobPriority::Foreground, request)));
    }
}

/// Copies or saves the finished code, or shows why there is none. It asks before it copies a long code.
fn share_code(add: On<Add, PackCode>, made: Single<&PackCode>, levels: PackLevels, mut commands: Commands) {
    let PackCode { title, share_as, code } = *made;
    commands.entity(add.entity).despawn();
    let code = match code {
        Ok(code) => code.clone(),
        Err(error) => {
            // If a card shows what is wrong, that is easier to understand than the error, which names a file.
            let cause = levels.iter().find_map(|level| describe_problem(&level)).unwrap_or(error.to_string());
            return commands.trigger(Notice::alert("The pack cannot be shared yet", cause));
        }
    };
    let bytes = format!("{code}\n").into_bytes().into();
    let export = ExportedFile { name: title.clone(), kind: "Pack", extension: SharedPack::EXTENSION, bytes };
    let (length, save) = (code.len(), SaveStep::ChooseName(SaveContent::Export(export)));
    match share_as {
        SharePackAs::File => commands.trigger(save),
        SharePackAs::Code if length <= MAX_CHAT_MESSAGE_CHARS => commands.trigger(CopyPackCode(code)),
        SharePackAs::Code => {
            let text = format!(
                "This pack's code has {length} characters, and many chat programs cut a message off after \
                 {MAX_CHAT_MESSAGE_CHARS}. A .castle file arrives whole."
            );
            let question = Question::new("The code is too long for a chat", text, "Cancel")
                .answer("Save it as a .castle file", save)
                .answer("Copy the code anyway", CopyPackCode(code));
            commands.spawn((EditorDialog, question));
        }
    }
}

/// Returns a message that says why `level` cannot be played, or `None` if no such problem is known.
fn describe_problem(level: &PackLevelItem) -> Option<String> {
    let LevelCheck::Unplayable(problem) = level.check? else { return None };
    let name = printable(&level.name(), MAX_SHOWN_NAME_CHARS);
    Some(format!("“{name}”: {problem}\nMend that level, or delete it from the pack."))
}

fn copy_code(copy: On<CopyPackCode>, levels: PackLevels, mut clipboard: Clipboard, mut commands: Commands) {
    clipboard.write(copy.0.clone());
    let (levels, length) = (count_with_noun(levels.iter().count(), "level"), copy.0.len());
    commands.trigger(Notice::toast(format!(
        "Copied {levels} as one code of {length} characters. A friend pastes it on the title screen."
    )));
}
