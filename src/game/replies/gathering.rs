//! Keeping replies, finding the levels that they are about, and replaying them.

use std::cmp::Reverse;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::sheet::OpenSheet;
use crate::format::{self, pack::Pack};
use crate::game::input::wait_for;
use crate::game::library::Places;
use crate::game::nav::Compare;
use crate::game::platform::{Job, Storage, Urgency};
use crate::game::ui::{Layer, Notice};
use crate::puzzle::Level;
use crate::scoreboard::{Scoreboard, claims_on};
use crate::solver::Cancel;
use crate::store::Inbox;
use crate::text::printable;

const SHOWN_IN_ALERT: usize = 60;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(finish).add_systems(
        EguiPrimaryContextPass,
        wait_for::<Gathered>("Replaying the routes").in_set(Layer::Dialogs),
    );
}

/// It is taken as soon as it is there.
#[derive(Component)]
struct Gathered(Option<Result<OpenSheet, Notice>>);

/// Levels under a title.
struct Subject {
    title: String,
    levels: Vec<Level>,
}

impl Subject {
    fn of_pack(pack: Pack) -> Self {
        let level = |file: &std::path::PathBuf| {
            let mut document = format::read_file(file).ok()?;
            document.pick_missing_endpoints();
            document.into_level().ok()
        };
        Self { levels: pack.files.iter().filter_map(level).collect(), title: pack.name }
    }
}

fn begin(compare: On<Compare>, storage: Res<Storage>, mut commands: Commands) {
    let (compare, places, inbox) = (compare.event().clone(), Places::of(&storage), storage.folder.inbox());
    let job =
        Job::new(Urgency::Awaited, move |cancel| Gathered(Some(gather(compare, &places, &inbox, cancel))));
    commands.spawn((Name::new("Gathering replies"), job));
}

fn gather(compare: Compare, places: &Places, inbox: &Inbox, cancel: &Cancel) -> Result<OpenSheet, Notice> {
    let Subject { title, levels } = subject_of(&compare, places, cancel)?;
    let (mut replies, mut faults) = (Vec::new(), Vec::new());
    for reply in &compare.arrived {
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
    Ok(OpenSheet { scoreboard: Scoreboard::new(&title, levels, replies, cancel), title, faults })
}

/// What is in hand, unless another of the user's packs has more of the levels in the latest reply.
fn subject_of(compare: &Compare, places: &Places, cancel: &Cancel) -> Result<Subject, Notice> {
    let pack = compare.pack.as_ref().map(|folder| Subject::of_pack(Pack::in_folder(folder)));
    let draft = compare
        .draft
        .clone()
        .map(|level| Subject { title: level.blueprint().name.clone(), levels: vec![level] });
    let mut in_hand = pack.into_iter().chain(draft);
    let Some(reply) = compare.arrived.last() else {
        return in_hand
            .next()
            .ok_or_else(|| Notice::toast("Replies are to a pack or to a finished level. Open one first."));
    };
    let others = places.search(cancel).into_iter().filter(|(_, holding)| holding.is_editable());
    let subjects = in_hand.chain(others.map(|(pack, _)| Subject::of_pack(pack)));
    let fit = |subject: &Subject| {
        let is_named = |level: &Level| reply.claims.iter().any(|claim| claim.name == level.blueprint().name);
        let is_titled = subject.title == reply.pack;
        (claims_on(&subject.levels, reply), is_titled && subject.levels.iter().any(is_named))
    };
    subjects.min_by_key(|subject| Reverse(fit(subject))).filter(|subject| fit(subject) > (0, false)).ok_or_else(|| {
        let pack = printable(&reply.pack, SHOWN_IN_ALERT);
        let cause = format!("It is a reply to “{pack}”, and no pack that you made has those boards.\n\
            If you played it, send this code to its designer. If you designed it, open it in the editor and paste the code there.");
        Notice::alert("That reply is to other levels", cause)
    })
}

fn finish(add: On<Add, Gathered>, mut gathered: Query<&mut Gathered>, mut commands: Commands) {
    match gathered.get_mut(add.entity).ok().and_then(|mut gathered| gathered.0.take()) {
        Some(Ok(sheet)) => commands.run_system_cached_with(super::sheet::open, sheet),
        Some(Err(notice)) => commands.trigger(notice),
        None => {}
    }
    commands.entity(add.entity).despawn();
}
