//! Updating a received pack to another edition: asking the user where there is doubt, replacing the pack,
//! telling what has changed, and bringing back an edition that was replaced.

mod kept;
mod question;
mod replacing;
mod report;

use std::collections::VecDeque;
use std::sync::Arc;

use bevy::prelude::*;

pub(super) use kept::ListKeptEditions;

use crate::format::share::SharedPack;
use crate::game::platform::{Phase, file_task, no_file_task_is_running};
use crate::game::ui::pack_title_with_author;
use crate::store::PackSummary;
use crate::text::count_with_noun;
use replacing::UseEdition;

pub(super) fn plugin(app: &mut App) {
    let is_free = no_file_task_is_running.and_then(not(any_with_component::<EditionDialog>));
    app.init_resource::<WaitingEditions>()
        .add_plugins((replacing::plugin, report::plugin, kept::plugin))
        .add_systems(PreUpdate, offer_next_edition.run_if(is_free).in_set(Phase::Act));
}

/// The received packs that are other editions of packs in the library.
///
/// They are dealt with one at a time, because what happens to one can depend on the answer about another.
#[derive(Resource, Default, Deref, DerefMut)]
pub(super) struct WaitingEditions(VecDeque<Arc<SharedPack>>);

/// Marks a dialog about an edition. The next of the [`WaitingEditions`] waits until it is closed.
#[derive(Component, Default)]
#[require(Name::new("Edition dialog"))]
struct EditionDialog;

fn offer_next_edition(mut waiting: ResMut<WaitingEditions>, mut commands: Commands) {
    if let Some(pack) = waiting.pop_front() {
        commands.queue(file_task(UseEdition::Offer(pack)));
    }
}

/// Returns a text such as "Towers, by Ann (second edition, 5 levels)".
fn describe_pack(pack: &PackSummary) -> String {
    format!("{} ({})", pack_title_with_author(&pack.title, &pack.author), describe_edition(pack))
}

/// Returns a text such as "second edition, 5 levels".
fn describe_edition(pack: &PackSummary) -> String {
    let edition = pack.edition.map_or("no edition number".to_owned(), |edition| edition.to_string());
    format!("{edition}, {}", count_with_noun(pack.level_count, "level"))
}
