//! Keeping replies, finding the levels that they are about, and replaying them.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::state::LoadedReplies;
use crate::format::{self, pack::PackListing};
use crate::game::input::job_progress_ui;
use crate::game::library::PackLocations;
use crate::game::nav::ShowReplies;
use crate::game::platform::{Job, JobPriority, Storage};
use crate::game::ui::{Notice, UiLayer};
use crate::puzzle::Level;
use crate::scoreboard::{Scoreboard, count_routes_for_levels};
use crate::solver::CancelToken;
use crate::store::Inbox;
use crate::text::printable;

const MAX_TITLE_CHARS: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_scoreboard_job).add_observer(finish_scoreboard_job).add_systems(
        EguiPrimaryContextPass,
        job_progress_ui::<ScoreboardResult>("Replaying the routes").in_set(UiLayer::Dialogs),
    );
}

/// It is taken as soon as it is there.
#[derive(Component)]
struct ScoreboardResult(Option<Result<LoadedReplies, Notice>>);

/// Levels under a title.
struct RepliedLevels {
    title: String,
    levels: Vec<Level>,
}

impl RepliedLevels {
    fn from_pack(pack: PackListing) -> Self {
        let level = |file: &std::path::PathBuf| {
            let mut document = format::read_file(file).ok()?;
            document.pick_missing_endpoints();
            document.into_level().ok()
        };
        Self { levels: pack.files.iter().filter_map(level).collect(), title: pack.name }
    }
}

fn start_scoreboard_job(compare: On<ShowReplies>, storage: Res<Storage>, mut commands: Commands) {
    let (compare, places, inbox) =
        (compare.event().clone(), PackLocations::of(&storage), storage.folder.inbox());
    let job = Job::from_closure(JobPriority::Foreground, move |cancel| {
        ScoreboardResult(Some(build_scoreboard(compare, &places, &inbox, cancel)))
    });
    commands.spawn((Name::new("Gathering replies"), job));
}

fn build_scoreboard(
    compare: ShowReplies,
    places: &PackLocations,
    inbox: &Inbox,
    cancel: &CancelToken,
) -> Result<LoadedReplies, Notice> {
    let RepliedLevels { title, levels } = find_replied_levels(&compare, places, cancel)?;
    let (mut replies, mut faults) = (Vec::new(), Vec::new());
    for reply in &compare.new_replies {
        if let Err(error) = inbox.add_reply(reply) {
            faults.push(format!("The reply could not be kept: {error}"));
            replies.push((default(), reply.clone()));
        }
    }
    for (file, reply) in inbox.replies() {
        match reply {
            Ok(reply) => replies.push((file, reply)),
            Err(error) => faults.push(error.to_string()),
        }
    }
    Ok(LoadedReplies { scoreboard: Scoreboard::new(&title, levels, replies, cancel), title, errors: faults })
}

/// What is in hand, unless another of the user's packs has more of the levels in the latest reply.
fn find_replied_levels(
    compare: &ShowReplies,
    places: &PackLocations,
    cancel: &CancelToken,
) -> Result<RepliedLevels, Notice> {
    let pack = compare.pack.as_ref().map(|folder| RepliedLevels::from_pack(PackListing::read(folder)));
    let draft = compare
        .draft
        .clone()
        .map(|level| RepliedLevels { title: level.blueprint().name.clone(), levels: vec![level] });
    let mut in_hand = pack.into_iter().chain(draft);
    let Some(reply) = compare.new_replies.last() else {
        return in_hand
            .next()
            .ok_or_else(|| Notice::toast("Replies are to a pack or to a finished level. Open one first."));
    };
    let others = places.find_packs(cancel).into_iter().filter(|(_, holding)| holding.is_editable());
    let subjects = in_hand.chain(others.map(|(pack, _)| RepliedLevels::from_pack(pack)));
    let fit = |subject: &RepliedLevels| {
        let is_named =
            |level: &Level| reply.routes.iter().any(|claim| claim.level_name == level.blueprint().name);
        let is_titled = subject.title == reply.pack_title;
        (count_routes_for_levels(&subject.levels, reply), is_titled && subject.levels.iter().any(is_named))
    };
    subjects.min_by_key(|subject| Reverse(fit(subject))).filter(|subject| fit(subject) > (0, false)).ok_or_else(|| {
        let pack = printable(&reply.pack_title, MAX_TITLE_CHARS);
        let cause = format!("It is a reply to “{pack}”, and no pack that you made has those boards.\n\
            If you played it, send this code to its designer. If you designed it, open it in the editor and paste the code there.");
        Notice::alert("That reply is to other levels", cause)
    })
}

fn finish_scoreboard_job(
    add: On<Add, ScoreboardResult>,
    mut gathered: Query<&mut ScoreboardResult>,
    mut commands: Commands,
) {
    match gathered.get_mut(add.entity).ok().and_then(|mut gathered| gathered.0.take()) {
        Some(Ok(sheet)) => commands.run_system_cached_with(super::state::open_replies_screen, sheet),
        Some(Err(notice)) => commands.trigger(notice),
        None => {}
    }
    commands.entity(add.entity).despawn();
}
