//! The list beside the board of one level: a card for each route that players took, or their comments.

use bevy_egui::egui::{Id, Label, Response, ScrollArea, Sense, Ui, vec2};

use super::card::{
    LINE_HEIGHT, LineStyle, card_button_ui, paint_line, paint_selection, paint_shortcut_tag,
    shortcut_tag_width,
};
use super::selection::{LevelTab, Selection};
use super::wording;
use crate::game::input::UiActions;
use crate::game::ui::{TextStyleExt, focus_margin_ui, gap, scroll_to_new_selection, text};
use crate::scoreboard::{LevelReplies, Player, RouteGroup, RouteKind, ShortcutStatus};
use crate::text::capitalised;

/// The most names in the tooltip of a card.
const MAX_TOOLTIP_NAMES: usize = 60;

/// The list of one level, and what is selected in it.
pub(super) struct RouteList<'a> {
    pub level: &'a LevelReplies,
    pub players: &'a [Player],
    pub selection: Selection,
}

impl RouteList<'_> {
    /// Fills the rest of `ui` with the list.
    pub fn show(&self, ui: &mut Ui, actions: &UiActions) {
        ui.spacing_mut().item_spacing.y = gap::NARROW;
        // Each level and each tab has its own place to which it is scrolled.
        let id = (self.level.file_index, self.selection.tab);
        ScrollArea::vertical().id_salt(id).auto_shrink(false).show(ui, |ui| {
            ui.push_id(id, |ui| {
                focus_margin_ui(ui, |ui| match self.selection.tab {
                    LevelTab::Routes(kind) => self.routes_ui(ui, actions, kind),
                    LevelTab::Comments => self.comments_ui(ui),
                });
            });
        });
    }

    fn routes_ui(&self, ui: &mut Ui, actions: &UiActions, kind: RouteKind) {
        let intended = Selection { group: None, paused_after: None, ..self.selection };
        if self.card_ui(ui, &wording::intended_route(self.level), None, None).clicked() {
            actions.send(intended);
        }
        let groups = self.level.groups(kind);
        for (index, group) in groups.iter().enumerate() {
            let card = self.card_ui(ui, &self.group_lines(group, kind), shortcut_status(group), Some(index));
            let names = || wording::list_names(self.players, &group.players, MAX_TOOLTIP_NAMES);
            if card.on_hover_ui(|ui| _ = ui.label(names())).clicked() {
                actions.send(Selection::of_group(kind, index));
            }
        }
        if groups.is_empty() {
            ui.label(self.why_no_routes(kind).dim());
        }
    }

    const fn why_no_routes(&self, kind: RouteKind) -> &'static str {
        match kind {
            RouteKind::Unfinished => "Nobody left it unsolved.",
            RouteKind::First if self.level.summary.solved_count > 0 => "No reply has a first route.",
            RouteKind::Best | RouteKind::First => "Nobody has solved it yet.",
        }
    }

    fn group_lines(&self, group: &RouteGroup, kind: RouteKind) -> [String; 3] {
        let names = wording::names(self.players, &group.players);
        let players = match wording::editions(&group.editions) {
            Some(editions) => format!("{} · {names}", capitalised(&editions)),
            None => names,
        };
        [
            wording::group_heading(self.level, group, kind),
            wording::group_verdict(self.level, group, kind),
            players,
        ]
    }

    /// Shows the card of the group with this index, or of the intended route.
    fn card_ui(
        &self,
        ui: &mut Ui,
        lines: &[String],
        tag: Option<ShortcutStatus>,
        group: Option<usize>,
    ) -> Response {
        let is_selected = group == self.selection.group;
        let height = lines.len() as f32 * LINE_HEIGHT + 2.0 * gap::GROUP;
        let label = Vec::from_iter(lines.iter().map(String::as_str).chain(tag.map(wording::shortcut_tag)));
        let response = card_button_ui(ui, height, &label.join(" | "), is_selected);
        if is_selected {
            paint_selection(ui.painter(), response.rect);
            scroll_to_new_selection(ui, Id::new(group), response.rect);
        }
        if !ui.is_rect_visible(response.rect) {
            return response;
        }
        let (painter, inner) = (ui.painter(), response.rect.shrink2(vec2(gap::WIDE, gap::GROUP)));
        let mut left_centre = inner.left_top() + vec2(0.0, LINE_HEIGHT / 2.0);
        let mut width = inner.width();
        if let Some(status) = tag {
            width -= shortcut_tag_width(painter, status);
            paint_shortcut_tag(painter, left_centre + vec2(width + gap::SMALL, 0.0), status);
        }
        for (line, style) in lines.iter().zip([LineStyle::Heading, LineStyle::Plain, LineStyle::Faint]) {
            paint_line(painter, left_centre, width, line, style);
            left_centre.y += LINE_HEIGHT;
            width = inner.width();
        }
        response
    }

    fn comments_ui(&self, ui: &mut Ui) {
        for comment in &self.level.comments {
            let name = &self.players[comment.player].name;
            let edition = comment.edition.map(|number| format!(" · edition {number}")).unwrap_or_default();
            // The name can take the focus, so that the keyboard can scroll through the comments.
            let heading = Label::new(format!("{name}{edition}").bold(text::NOTE).weak()).truncate();
            let heading = ui.add(heading.sense(Sense::focusable_noninteractive()));
            let body = ui.label(comment.text.as_str().body().size(text::DETAIL));
            if heading.gained_focus() {
                ui.scroll_to_rect(heading.rect.union(body.rect), None);
            }
            ui.add_space(gap::SMALL);
        }
        if self.level.comments.is_empty() {
            ui.label("Nobody has written a comment.".dim());
        }
    }
}

/// Returns the tag of a group that took a shortcut.
fn shortcut_status(group: &RouteGroup) -> Option<ShortcutStatus> {
    if group.is_shortcut() {
        Some(ShortcutStatus::Open)
    } else {
        group.is_closed_shortcut().then_some(ShortcutStatus::Closed)
    }
}
