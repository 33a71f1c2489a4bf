//! What follows the replacing of a pack: the player's best routes are replayed on the changed levels, and a
//! dialog tells what has changed.

use std::sync::Arc;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Label, Ui};

use super::{EditionDialog, describe_pack};
use crate::game::input::Gui;
use crate::game::library::BestStored;
use crate::game::platform::Storage;
use crate::game::ui::{Button, TextStyleExt, UiLayer, closable_dialog_ui, gap, text};
use crate::puzzle::Level;
use crate::store::{BestScore, EditionChanges, LevelChange, PackId, PackSummary};
use crate::text::short_name;

/// The width of the dialog. All sizes in this file are in points.
const WIDTH: f32 = 600.0;
/// The width of the column of level names.
const NAME_WIDTH: f32 = 200.0;
const ROW_HEIGHT: f32 = 20.0;
/// The greatest height of the list of levels. A longer list scrolls.
const MAX_LIST_HEIGHT: f32 = 210.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, report_ui.in_set(UiLayer::Dialogs));
}

/// A pack in which another edition has just been put.
pub(super) struct ReplacedPack {
    pub id: PackId,
    /// The edition that it holds now.
    pub summary: PackSummary,
    pub changes: EditionChanges,
}

/// The open dialog.
#[derive(Component)]
#[require(EditionDialog)]
struct Report {
    pack: String,
    /// How many levels there are of each kind of change.
    counts: String,
    rows: Vec<Row>,
}

/// The line about one level.
struct Row {
    level: String,
    change: String,
}

/// Carries the player's best routes over to the changed levels, and opens the dialog.
pub(super) fn open_report(
    In(replaced): In<Arc<ReplacedPack>>,
    mut storage: ResMut<Storage>,
    mut commands: Commands,
) {
    let numbered = |index: &usize, name: &str| format!("{}. {}", index + 1, short_name(name));
    let mut rows = Vec::new();
    for change in &replaced.changes.levels {
        let (level, change) = match change {
            LevelChange::Board { index, old, new } => {
                let change = carry_best_over(old, new, &mut storage, &mut commands);
                (numbered(index, &new.blueprint().name), change)
            }
            LevelChange::Details { index, old_name, name } if old_name != name => {
                (numbered(index, name), format!("Same board. It was called “{}”.", short_name(old_name)))
            }
            LevelChange::Details { index, name, .. } => {
                (numbered(index, name), "Same board. Only details have changed.".to_owned())
            }
            LevelChange::Added { index, name } => (numbered(index, name), "New.".to_owned()),
            LevelChange::Removed { name } => (short_name(name), "Removed.".to_owned()),
        };
        rows.push(Row { level, change });
    }
    commands.spawn(Report {
        pack: describe_pack(&replaced.summary),
        counts: describe_counts(&replaced),
        rows,
    });
}

/// Replays the player's best route for `old` on `new`, and records it as a win if it is one. Returns the
/// sentences that say so.
fn carry_best_over(old: &Level, new: &Level, storage: &mut Storage, commands: &mut Commands) -> String {
    let progress = storage.progress();
    let old_best = progress.best(old, &old.fingerprint());
    let replay = |best: &BestScore| Some(BestScore::new(&new.replay_win(&best.stops())?, best.unaided));
    let Some(carried) = old_best.and_then(replay) else {
        // The player may have solved this board in an edition that is now brought back.
        return match (progress.best(new, &new.fingerprint()), old_best) {
            (Some(earlier), _) => format!("Changed. Your earlier best of {} counts again.", earlier.score),
            (None, Some(_)) => "Changed. Your route no longer wins.".to_owned(),
            (None, None) => "Changed. You had not solved it.".to_owned(),
        };
    };
    let sentences = format!("Changed. Your route still wins, and scores {}.", carried.score);
    for change in storage.progress().changes_for_win(new, carried) {
        storage.record(change);
    }
    commands.trigger(BestStored(new.fingerprint()));
    sentences
}

/// Returns sentences such as "Boards: 2 changed, 1 new, 4 unchanged. Your bests on unchanged boards stay."
fn describe_counts(ReplacedPack { summary, changes, .. }: &ReplacedPack) -> String {
    let (mut changed, mut added, mut removed) = (0, 0, 0);
    for change in &changes.levels {
        match change {
            LevelChange::Board { .. } => changed += 1,
            LevelChange::Added { .. } => added += 1,
            LevelChange::Removed { .. } => removed += 1,
            LevelChange::Details { .. } => {}
        }
    }
    let unchanged = summary.level_count - changed - added;
    let counts = [(changed, "changed"), (added, "new"), (removed, "removed"), (unchanged, "unchanged")];
    let counts = counts.iter().filter(|(count, _)| *count > 0).map(|(count, word)| format!("{count} {word}"));
    let mut sentences = format!("Boards: {}.", Vec::from_iter(counts).join(", "));
    if unchanged > 0 {
        sentences += " Your bests on unchanged boards stay.";
    }
    if changes.is_reordered {
        sentences += " The levels are in another order.";
    }
    sentences
}

fn report_ui(mut gui: Gui, dialog: Single<(Entity, &Report)>) {
    let (entity, report) = *dialog;
    gui.dialog(|ctx, actions| {
        let ok = Button::new("OK").primary().default_focus();
        let is_closed = closable_dialog_ui(ctx, "The pack has changed", WIDTH, ok, |ui| {
            ui.label(format!("You now have {}.", report.pack));
            ui.label(&report.counts);
            if !report.rows.is_empty() {
                ui.separator();
                ui.scope(|ui| rows_ui(ui, &report.rows));
                ui.separator();
            }
            ui.label("To go back, choose “Other editions…” on the pack's page in the library.".dim());
            ui.add_space(gap::SMALL);
        });
        if is_closed {
            actions.close(entity);
        }
    });
}

fn rows_ui(ui: &mut Ui, rows: &[Row]) {
    ui.spacing_mut().item_spacing.y = gap::SMALL;
    ui.spacing_mut().interact_size.y = ROW_HEIGHT;
    let list = egui::ScrollArea::vertical().auto_shrink([false, true]).max_height(MAX_LIST_HEIGHT);
    list.min_scrolled_height(MAX_LIST_HEIGHT).show_rows(ui, ROW_HEIGHT, rows.len(), |ui, visible| {
        for Row { level, change } in &rows[visible] {
            ui.horizontal(|ui| {
                ui.scope(|ui| {
                    ui.set_width(NAME_WIDTH);
                    ui.add(Label::new(level.bold(text::DETAIL)).truncate());
                });
                ui.add(Label::new(change.body().size(text::DETAIL)).truncate());
            });
        }
    });
}
