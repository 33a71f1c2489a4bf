//! The dialog that makes a reply: a share code (a line of text to copy and send) that tells the designer of a
//! pack how the player did on it. The dialog shows all that the code will say about the player.

use std::collections::HashMap;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Label, TextEdit, Ui};

use crate::format::share::{PlayTotals, Reply, ReplyLevel, ReplyOutcome, ReplyRoute};
use crate::game::input::Gui;
use crate::game::library::{Library, LibraryLevel};
use crate::game::nav::Screen;
use crate::game::platform::{Preferences, Storage};
use crate::game::ui::{
    CopyShareCode, MAX_SHOWN_AUTHOR_CHARS, Notice, SharedThing, TextField, TextStyleExt, UiLayer,
    field_padding, form_dialog_ui, gap, is_phone, text,
};
use crate::puzzle::{Fingerprint, Level, total_cost};
use crate::store::Progress;
use crate::text::short_name;
use crate::wording::{format_play_totals, format_score};

/// The width of the dialog, in points.
const WIDTH: f32 = 600.0;
/// The height that the list of levels leaves for the rest of the dialog and its margins, in points.
const HEIGHT_OUTSIDE_LIST: f32 = 310.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<KeptComments>()
        .add_observer(open_dialog)
        .add_observer(keep_comments)
        .add_observer(copy_reply)
        .add_systems(EguiPrimaryContextPass, reply_dialog_ui.in_set(UiLayer::Dialogs));
}

/// Opens the reply dialog for the pack that level select shows.
#[derive(Event)]
pub struct WriteReply;

/// The open dialog, with the reply whose name and comments are being entered.
#[derive(Component)]
struct ReplyDialog {
    reply: Reply,
    /// For each level of the reply, the sentences that say what is sent.
    descriptions: Vec<String>,
}

/// The comments that were typed in this run of the game, so that closing the dialog does not lose them.
#[derive(Resource, Default)]
struct KeptComments(HashMap<Fingerprint, String>);

/// Puts the reply's code on the clipboard, and remembers the player's name for the next reply.
#[derive(Event)]
struct CopyReply(Reply);

fn open_dialog(
    _: On<WriteReply>,
    library: Library,
    storage: Res<Storage>,
    preferences: Res<Preferences>,
    comments: Res<KeptComments>,
    mut commands: Commands,
) {
    let Some(pack) = library.shown_pack() else { return };
    let described_level = |entry: LibraryLevel| {
        let sent = reply_level(entry, storage.progress(), &comments)?;
        let description = describe_level(&sent, &entry.playable()?.level);
        Some((sent, description))
    };
    let (levels, descriptions): (Vec<_>, _) = library.levels_of(pack).filter_map(described_level).unzip();
    if levels.is_empty() {
        return commands.trigger(Notice::toast("A reply says how you did, so play a level here first."));
    }
    let (player_name, pack_title) = (preferences.name.clone(), pack.name.clone());
    let reply = Reply { player_name, pack_title, edition: pack.edition, levels };
    let dialog = ReplyDialog { reply, descriptions };
    commands.spawn((Name::new("Reply dialog"), dialog, DespawnOnExit(Screen::Levels)));
}

/// Returns what a reply says about a level, or `None` if the player has never opened it.
fn reply_level(entry: LibraryLevel, progress: &Progress, comments: &KeptComments) -> Option<ReplyLevel> {
    let playable = entry.playable()?;
    let (level, fingerprint) = (&playable.level, &playable.fingerprint);
    let intended_stops = playable.shared_route().unwrap_or(&level.blueprint().intended);
    Some(ReplyLevel {
        outcome: progress.reply_outcome(level, fingerprint)?,
        fingerprint: fingerprint.clone(),
        name: level.blueprint().name.clone(),
        totals: progress.played.totals(fingerprint),
        intended_score: level.replay_win(intended_stops).map(|moves| total_cost(&moves)),
        comment: comments.0.get(fingerprint).cloned().unwrap_or_default(),
    })
}

/// Returns the sentences that say what `sent` holds about `level`.
fn describe_level(sent: &ReplyLevel, level: &Level) -> String {
    let score = |route: &ReplyRoute| format_score(level, route.claimed_score.unwrap_or_default());
    let routes = match &sent.outcome {
        ReplyOutcome::Solved { best, is_unaided, first } => {
            let help = if *is_unaided { "without help" } else { "with help" };
            let first = first.as_ref().map(|first| format!(" Your first route: {}.", score(first)));
            format!("Solved. Your best route: {}, {help}.{}", score(best), first.unwrap_or_default())
        }
        ReplyOutcome::Unsolved(route) if route.stops.is_empty() => "Not solved.".to_owned(),
        ReplyOutcome::Unsolved(route) => format!("Not solved. Your unfinished route: {}.", score(route)),
    };
    match sent.totals {
        Some(PlayTotals { seconds, attempts, hints }) => {
            format!("{routes}\nIn all: {}.", format_play_totals(attempts, seconds, hints))
        }
        None => routes,
    }
}

fn keep_comments(
    _: On<Remove, ReplyDialog>,
    dialog: Single<&ReplyDialog>,
    mut comments: ResMut<KeptComments>,
) {
    let levels = dialog.reply.levels.iter();
    comments.0.extend(levels.map(|level| (level.fingerprint.clone(), level.comment.clone())));
}

fn copy_reply(event: On<CopyReply>, mut preferences: ResMut<Preferences>, mut commands: Commands) {
    preferences.name = event.0.player_name.clone();
    commands.trigger(CopyShareCode(event.0.to_code(), SharedThing::Reply));
}

fn reply_dialog_ui(mut gui: Gui, dialog: Single<(Entity, &mut ReplyDialog)>) {
    let (entity, mut dialog) = dialog.into_inner();
    let ReplyDialog { reply, descriptions } = &mut *dialog;
    gui.dialog(|ctx, actions| {
        let result = form_dialog_ui(ctx, "Reply to the designer", WIDTH, "Copy the reply", |ui| {
            let edition = reply.edition.map(|edition| format!(", {edition}"));
            let pack = format!("“{}”{}", short_name(&reply.pack_title), edition.unwrap_or_default());
            ui.label(format!("A reply to {pack}. It tells the designer only what is shown here.").dim());
            let name_field =
                TextField::new("Your name, so that a later reply replaces this one", &mut reply.player_name);
            name_field.default_focus().max_shown_chars(MAX_SHOWN_AUTHOR_CHARS).show(ui);
            let mut levels_ui = |ui: &mut Ui| {
                for (level, description) in reply.levels.iter_mut().zip(&*descriptions) {
                    level_ui(ui, level, description);
                }
            };
            // On a phone the whole dialog scrolls.
            if is_phone(ctx) {
                levels_ui(ui);
            } else {
                let max_height = ctx.content_rect().height() - HEIGHT_OUTSIDE_LIST;
                let list =
                    egui::ScrollArea::vertical().max_height(max_height).min_scrolled_height(max_height);
                list.auto_shrink([false, true]).show(ui, levels_ui);
            }
            true
        });
        if actions.close_if_ended(entity, result) {
            actions.send(CopyReply(reply.clone()));
        }
    });
}

/// Shows what is sent about one level, and the field for its comment.
fn level_ui(ui: &mut Ui, level: &mut ReplyLevel, description: &str) {
    let row = ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = gap::TIGHT;
        ui.add_space(gap::SMALL);
        let name = ui.add(Label::new(short_name(&level.name).bold(text::BODY)).truncate());
        ui.label(description.dim().size(text::NOTE));
        let hint = format!("A comment, if you like (up to {} characters)", ReplyLevel::MAX_COMMENT_CHARS);
        let field = TextEdit::singleline(&mut level.comment).char_limit(ReplyLevel::MAX_COMMENT_CHARS);
        ui.add(field.hint_text(hint).margin(field_padding(ui)).desired_width(f32::INFINITY))
            .labelled_by(name.id)
    });
    if row.inner.gained_focus() {
        row.response.scroll_to_me_animation(None, egui::style::ScrollAnimation::none());
    }
}
