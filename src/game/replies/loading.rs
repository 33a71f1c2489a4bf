//! Storing new replies, finding the levels that they are about, and replaying their routes.
//!
//! A reply is a code that a player sends to a designer, with the player's best route for each level.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::state::{LoadedReplies, open_replies_screen};
use crate::format::Document;
use crate::game::input::job_progress_ui;
use crate::game::nav::ShowReplies;
use crate::game::platform::{Job, JobContext, JobPriority, JobRequest, Storage};
use crate::game::ui::{Notice, UiLayer};
use crate::puzzle::Level;
use crate::scoreboard::{Scoreboard, count_routes_for_levels};
use crate::store::{FileId, LevelFile, PackListing, Store};
use crate::text::short_name;

pub(super) fn plugin(app: &mut App) {
    let progress_ui = job_progress_ui::<RepliesOutput>("Replaying the routes");
    app.add_observer(start_loading)
        .add_observer(finish_loading)
        .add_systems(EguiPrimaryContextPass, progress_ui.in_set(UiLayer::Dialogs));
}

/// A request to build the table that [`ShowReplies`] asks for.
struct LoadReplies {
    show: ShowReplies,
    /// The files that the editor has saved, which count as part of "My levels".
    designed: std::collections::BTreeSet<FileId>,
}

/// The output of [`LoadReplies`]: the table, or a message that says why there is none. It is `None` once it
/// has been moved out.
#[derive(Component)]
struct RepliesOutput(Option<Result<LoadedReplies, Notice>>);

/// The levels that a table of replies can be about: a pack, or the one level that is open in the editor.
struct Candidate {
    title: String,
    levels: Vec<Level>,
}

impl Candidate {
    fn from_pack(store: &Store, pack: PackListing) -> Self {
        let read = |file: &LevelFile| store.files().read_level(&file.id).and_then(Document::into_level);
        Self { levels: pack.levels.iter().flat_map(read).collect(), title: pack.name }
    }
}

impl JobRequest for LoadReplies {
    type Output = RepliesOutput;

    fn run(self, context: &JobContext) -> RepliesOutput {
        let Some(Candidate { title, levels }) = self.choose_levels(context) else {
            return RepliesOutput(Some(Err(self.no_levels_notice())));
        };
        let (inbox, mut replies, mut errors) = (context.store().inbox(), Vec::new(), Vec::new());
        for reply in self.show.new_replies {
            if let Err(error) = inbox.add_reply(&reply) {
                errors.push(format!("The reply could not be kept: {error}"));
                replies.push((None, reply));
            }
        }
        for stored in inbox.replies() {
            match stored {
                Ok((file, reply)) => replies.push((Some(file), reply)),
                Err(error) => errors.push(error.to_string()),
            }
        }
        let (files, replies) = replies.into_iter().unzip();
        let scoreboard = Scoreboard::new(&title, levels, replies, &context.cancel);
        RepliesOutput(Some(Ok(LoadedReplies { title, scoreboard, files, errors })))
    }
}

impl LoadReplies {
    /// Returns the message for when [`Self::choose_levels`] finds no levels.
    fn no_levels_notice(&self) -> Notice {
        let Some(pack) = self.show.new_replies.last().map(|reply| short_name(&reply.pack_title)) else {
            return Notice::toast("Replies are to a pack or to a finished level. Open one first.");
        };
        let cause = format!(
            "It is a reply to “{pack}”, and no pack that you made has those boards.\n\
             If you played it, send this code to its designer. \
             If you designed it, open it in the editor and paste the code there."
        );
        Notice::alert("That reply is to other levels", cause)
    }

    /// Returns the pack or level that is open in the editor, unless another of the user's packs fits the last
    /// new reply better. Returns `None` if nothing fits that reply, or if there is no new reply and nothing
    /// is open.
    fn choose_levels(&self, context: &JobContext) -> Option<Candidate> {
        let (store, ShowReplies { pack, draft, new_replies, .. }) = (context.store(), &self.show);
        let pack = pack.iter().map(|id| Candidate::from_pack(store, PackListing::read(store.files(), id)));
        let alone = |level: Level| Candidate { title: level.blueprint().name.clone(), levels: vec![level] };
        let mut open = pack.chain(draft.clone().map(alone));
        let Some(reply) = new_replies.last() else { return open.next() };

        let packs = store.find_user_packs(&self.designed, &default(), &context.cancel).into_iter();
        let editable = packs.filter(|pack| pack.source.is_editable());
        let others = editable.map(|pack| Candidate::from_pack(store, pack.listing));
        // Candidates are compared by how many routes of the reply are for their levels. Equal names decide a
        // tie, which finds a pack whose levels were edited after it was shared.
        let fit = |candidate: &Candidate| {
            let is_named =
                |level: &Level| reply.routes.iter().any(|route| route.level_name == level.blueprint().name);
            let has_same_names = candidate.title == reply.pack_title && candidate.levels.iter().any(is_named);
            (count_routes_for_levels(&candidate.levels, reply), has_same_names)
        };
        // Of equal candidates, `min_by_key` keeps the first, which is what is open.
        let best = open.chain(others).min_by_key(|candidate| Reverse(fit(candidate)))?;
        (fit(&best) > (0, false)).then_some(best)
    }
}

fn start_loading(show: On<ShowReplies>, storage: Res<Storage>, mut commands: Commands) {
    let request = LoadReplies { show: show.event().clone(), designed: storage.progress().designed.clone() };
    commands.spawn((Name::new("Loading replies"), Job::new(JobPriority::Foreground, request)));
}

fn finish_loading(add: On<Add, RepliesOutput>, mut jobs: Query<&mut RepliesOutput>, mut commands: Commands) {
    let Some(output) = jobs.get_mut(add.entity).ok().and_then(|mut output| output.0.take()) else { return };
    commands.entity(add.entity).despawn();
    match output {
        Ok(table) => commands.run_system_cached_with(open_replies_screen, table),
        Err(notice) => commands.trigger(notice),
    }
}
