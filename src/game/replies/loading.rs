//! Storing new replies, finding the levels that they are about, and replaying their routes.
//!
//! A reply is a code in which a player tells a designer how they did on a pack.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde::{Deserialize, Serialize};

use super::state::{LoadedReplies, OverviewTab, ReplySources, open_replies_screen};
use crate::game::input::job_progress_ui;
use crate::game::nav::ShowReplies;
use crate::game::platform::{
    FileContext, FileRequest, Job, JobContext, JobPriority, JobRequest, KeepsLoadingScreen, Storage,
};
use crate::game::ui::{Notice, UiLayer};
use crate::scoreboard::{DesignedPack, Scoreboard};
use crate::store::{FileId, PackListing, read_designed_pack};
use crate::text::short_name;

pub(super) fn plugin(app: &mut App) {
    let progress_ui = job_progress_ui::<RepliesOutput>("Replaying the routes");
    app.add_observer(start_loading)
        .add_observer(finish_loading)
        .add_systems(EguiPrimaryContextPass, progress_ui.in_set(UiLayer::Dialogs));
}

/// A request to store and read the replies that [`ShowReplies`] asks for.
struct LoadReplies {
    show: ShowReplies,
    /// The files that the editor has saved, which count as part of "My levels".
    designed: BTreeSet<FileId>,
}

/// A request to build the scoreboard of replies that have been read. The screen then opens on this tab.
#[derive(Serialize, Deserialize)]
pub(super) struct BuildScoreboard(pub Result<ReplySources, NoLevels>, pub OverviewTab);

/// Why there are no levels to show replies for.
#[derive(Serialize, Deserialize)]
pub(super) enum NoLevels {
    NothingIsOpen,
    /// The new reply is to the pack that has this title, which the user has not made.
    OtherPack(String),
}

/// The output of [`BuildScoreboard`]. It is `None` once it has been moved out.
#[derive(Component, Serialize, Deserialize)]
pub(super) struct RepliesOutput(Option<Result<(LoadedReplies, OverviewTab), NoLevels>>);

impl FileRequest for LoadReplies {
    type Output = BuildScoreboard;

    fn run(self, context: &FileContext) -> BuildScoreboard {
        let Some((pack, level_files)) = self.choose_pack(context) else {
            let title = self.show.new_replies.last().map(|reply| reply.pack_title.clone());
            let reason = title.map_or(NoLevels::NothingIsOpen, NoLevels::OtherPack);
            return BuildScoreboard(Err(reason), OverviewTab::Levels);
        };
        let (inbox, mut unstored, mut errors) = (context.store().inbox(), Vec::new(), Vec::new());
        for reply in self.show.new_replies {
            if let Err(error) = inbox.add_reply(&reply) {
                errors.push(format!("The reply could not be kept: {error}"));
                unstored.push((None, reply));
            }
        }
        let mut stored = Vec::new();
        for reply in inbox.replies() {
            match reply {
                Ok((file, reply)) => stored.push((Some(file), reply)),
                Err(error) => errors.push(error.to_string()),
            }
        }
        errors.dedup();
        let (reply_files, replies) = stored.into_iter().chain(unstored).unzip();
        let sources = ReplySources { pack, level_files, replies, reply_files, errors };
        BuildScoreboard(Ok(sources), OverviewTab::Levels)
    }
}

impl JobRequest for BuildScoreboard {
    type Output = RepliesOutput;

    fn run(self, context: &JobContext) -> RepliesOutput {
        let Self(sources, tab) = self;
        let progress = |done| context.set_progress(done);
        RepliesOutput(Some(sources.map(|sources| {
            let scoreboard = Scoreboard::new(&sources.pack, &sources.replies, &context.cancel, progress);
            (LoadedReplies { sources, scoreboard }, tab)
        })))
    }
}

impl NoLevels {
    fn notice(&self) -> Notice {
        let Self::OtherPack(title) = self else {
            return Notice::toast("Replies are to a pack or to a finished level. Open one first.");
        };
        let pack = short_name(title);
        let cause = format!(
            "It is a reply to “{pack}”, and no pack that you made has those boards.\n\
             If you played it, send this code to its designer. \
             If you designed it, open it in the editor and paste the code there."
        );
        Notice::alert("That reply is to other levels", cause)
    }
}

impl LoadReplies {
    /// Returns the pack or level that is open in the editor, with the files of its levels, unless another of
    /// the user's packs fits the new replies better. The last of them that fits any pack decides. Returns
    /// `None` if none fits, or if there is no new reply and nothing is open.
    fn choose_pack(&self, context: &FileContext) -> Option<(DesignedPack, Vec<FileId>)> {
        let (store, ShowReplies { pack, draft, unsaved, new_replies }) = (context.store(), &self.show);
        let read = |listing: PackListing| {
            let pack = read_designed_pack(store, &listing, unsaved);
            (pack, listing.levels.into_iter().map(|file| file.id).collect())
        };
        let pack = pack.iter().map(|id| read(PackListing::read(store.files(), id)));
        let mut open = pack.chain(draft.clone().map(|level| (DesignedPack::from_level(level), Vec::new())));
        if new_replies.is_empty() {
            return open.next();
        }

        let packs = store.find_user_packs(&self.designed, &default(), &context.cancel).into_iter();
        let others = packs.filter(|pack| pack.source.is_editable()).map(|pack| read(pack.listing));
        let mut all = Vec::from_iter(open.chain(others));
        let reply =
            new_replies.iter().rfind(|reply| all.iter().any(|(pack, _)| pack.fit(reply) > default()))?;
        // Of equal packs, `min_by_key` keeps the first, which is what is open.
        let best = (0..all.len()).min_by_key(|&index| Reverse(all[index].0.fit(reply)))?;
        Some(all.swap_remove(best))
    }
}

/// Returns the entity that runs `request`, and then opens the replies screen.
pub(super) fn loading_job(request: BuildScoreboard) -> impl Bundle {
    (Name::new("Loading replies"), Job::new(JobPriority::Foreground, request))
}

fn start_loading(show: On<ShowReplies>, storage: Res<Storage>, mut commands: Commands) {
    let request = LoadReplies { show: show.event().clone(), designed: storage.progress().designed.clone() };
    commands.spawn((
        Name::new("Loading replies"),
        KeepsLoadingScreen,
        Job::after_reading(JobPriority::Foreground, request),
    ));
}

fn finish_loading(add: On<Add, RepliesOutput>, mut jobs: Query<&mut RepliesOutput>, mut commands: Commands) {
    let Some(output) = jobs.get_mut(add.entity).ok().and_then(|mut output| output.0.take()) else { return };
    commands.entity(add.entity).despawn();
    match output {
        Ok(replies) => commands.run_system_cached_with(open_replies_screen, replies),
        Err(reason) => commands.trigger(reason.notice()),
    }
}
