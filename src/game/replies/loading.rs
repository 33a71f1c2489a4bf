//! Storing new replies, finding the levels that they are about, and replaying their routes.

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
use crate::store::{FileId, PackListing, Store};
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

/// The output of [`LoadReplies`].
#[derive(Component)]
enum RepliesOutput {
    /// The table. It is `None` once it has been moved to the replies screen.
    Table(Option<LoadedReplies>),
    /// There are no new replies, and neither a pack nor a finished level is open.
    NothingOpen,
    /// None of the user's packs has the levels of the reply to the pack with this title.
    OtherLevels(String),
}

/// The levels that a table of replies can be about: a pack, or the editor's draft.
struct Candidate {
    title: String,
    levels: Vec<Level>,
}

impl Candidate {
    fn from_pack(store: &Store, pack: PackListing) -> Self {
        let levels = pack
            .levels
            .iter()
            .flat_map(|file| store.files().read_level(&file.id).and_then(Document::into_level));
        Self { levels: levels.collect(), title: pack.name }
    }
}

impl JobRequest for LoadReplies {
    type Output = RepliesOutput;

    fn run(self, context: &JobContext) -> RepliesOutput {
        let Some(Candidate { title, levels }) = self.choose_levels(context) else {
            return match self.show.new_replies.last() {
                Some(reply) => RepliesOutput::OtherLevels(reply.pack_title.clone()),
                None => RepliesOutput::NothingOpen,
            };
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
        RepliesOutput::Table(Some(LoadedReplies { title, scoreboard, files, errors }))
    }
}

impl LoadReplies {
    /// Returns what is open in the editor, unless another of the user's packs fits the last new reply better.
    fn choose_levels(&self, context: &JobContext) -> Option<Candidate> {
        let store = context.store();
        let pack = self
            .show
            .pack
            .iter()
            .map(|pack| Candidate::from_pack(store, PackListing::read(store.files(), pack)));
        let draft = self
            .show
            .draft
            .iter()
            .map(|level| Candidate { title: level.blueprint().name.clone(), levels: vec![level.clone()] });
        let mut open = pack.chain(draft);
        let Some(reply) = self.show.new_replies.last() else { return open.next() };

        let packs = store.find_user_packs(&self.designed, &default(), &context.cancel).into_iter();
        let others = packs
            .filter(|pack| pack.source.is_editable())
            .map(|pack| Candidate::from_pack(store, pack.listing));
        // The number of matching boards counts first. If the boards have been edited since, names count.
        let fit = |candidate: &Candidate| {
            let is_named =
                |level: &Level| reply.routes.iter().any(|route| route.level_name == level.blueprint().name);
            let has_same_names = candidate.title == reply.pack_title && candidate.levels.iter().any(is_named);
            (count_routes_for_levels(&candidate.levels, reply), has_same_names)
        };
        // Of equal candidates, `min_by_key` keeps the first, which is what is open.
        open.chain(others)
            .min_by_key(|candidate| Reverse(fit(candidate)))
            .filter(|best| fit(best) > (0, false))
    }
}

fn start_loading(show: On<ShowReplies>, storage: Res<Storage>, mut commands: Commands) {
    let request = LoadReplies { show: show.event().clone(), designed: storage.progress().designed.clone() };
    commands.spawn((Name::new("Loading replies"), Job::new(JobPriority::Foreground, request)));
}

fn finish_loading(
    add: On<Add, RepliesOutput>,
    mut outputs: Query<&mut RepliesOutput>,
    mut commands: Commands,
) {
    let Ok(mut output) = outputs.get_mut(add.entity) else { return };
    commands.entity(add.entity).despawn();
    match &mut *output {
        RepliesOutput::Table(table) => {
            if let Some(table) = table.take() {
                commands.run_system_cached_with(open_replies_screen, table);
            }
        }
        RepliesOutput::NothingOpen => {
            commands.trigger(Notice::toast("Replies are to a pack or to a finished level. Open one first."));
        }
        RepliesOutput::OtherLevels(title) => {
            let pack = short_name(title);
            let cause = format!(
                "It is a reply to “{pack}”, and no pack that you made has those boards.\n\
                 If you played it, send this code to its designer. \
                 If you designed it, open it in the editor and paste the code there."
            );
            commands.trigger(Notice::alert("That reply is to other levels", cause));
        }
    }
}
