//! The card that shows one level in the pack panel.

use bevy_egui::egui::{Align2, FontId, Painter, Rect, StrokeKind, vec2};

use super::levels::{LevelCheck, PackLevelItem};
use crate::game::board::paint_thumbnail;
use crate::game::editor::analysis::DraftAnalysisItem;
use crate::game::editor::current_pack::PackEntry;
use crate::game::editor::{CurrentPack, EditorState};
use crate::game::ui::{Palette, bold_font, gap, paint_text, radius, text};
use crate::puzzle::{Blueprint, Land};
use crate::solver::Distance;
use crate::solver::analysis::{Difficulty, IntendedRouteWarning};
use crate::text::{short_name, to_sentence};
use crate::wording::{distance_in_brief, intended_route_warning, par_and_band_in_brief, par_is_unknown};

/// The radius of the dot that marks unsaved edits. All sizes in this file are in points.
const UNSAVED_DOT_RADIUS: f32 = 3.5;
const LINE_HEIGHT: f32 = 15.0;
const WARNING_RADIUS: f32 = 8.5;

/// What the card of one level shows.
pub(super) struct PackLevelCard<'a> {
    pub entry: &'a PackEntry,
    /// Whether this is the level that is being edited.
    pub is_open: bool,
    name: String,
    blueprint: Option<&'a Blueprint>,
    land: Land,
    is_unsaved: bool,
    findings: Findings,
}

/// What the solver has found out about a level so far.
#[derive(Default)]
struct Findings {
    /// `None` if nothing is known about par, or if the level cannot be played.
    par: Option<Distance>,
    difficulty: Option<Difficulty>,
    /// A sentence about the level's problem, if it has one.
    warning: Option<String>,
}

impl Findings {
    fn from_check(check: &LevelCheck) -> Self {
        let (par, difficulty, warning) = match check {
            LevelCheck::Solved(report) => {
                (Some(Distance::Exactly(report.par)), report.difficulty, report.warning.map(route_warning))
            }
            &LevelCheck::GaveUp(bound) => {
                (Some(Distance::AtLeast(bound)), None, Some(to_sentence(&par_is_unknown(bound))))
            }
            LevelCheck::Unplayable(problem) => (None, None, Some(problem.clone())),
        };
        Self { par, difficulty, warning }
    }

    /// Returns the findings for the open level.
    fn from_analysis(analysis: &DraftAnalysisItem) -> Self {
        let warning = match (&analysis.checked.level, analysis.solution.map(|solution| solution.table.par()))
        {
            (Err(_), _) => Some("Not finished.".to_owned()),
            (Ok(_), Some(Distance::NoRoute)) => Some("It has no route.".to_owned()),
            (Ok(_), Some(Distance::AtLeast(bound))) => Some(to_sentence(&par_is_unknown(bound))),
            (Ok(_), Some(Distance::Exactly(par))) => {
                let warning = analysis.checked.intended.warning(par);
                warning.map(route_warning)
            }
            (Ok(_), None) => None,
        };
        Self {
            par: analysis.par_distance().filter(|&par| par != Distance::NoRoute),
            difficulty: analysis.measurements.and_then(|measurements| measurements.difficulty),
            warning,
        }
    }
}

impl<'a> PackLevelCard<'a> {
    /// Creates the card of `level`, with any edits that are not saved. `analysis` is that of the open level.
    pub fn new(
        level: &PackLevelItem<'a, '_>,
        pack: &CurrentPack,
        editor: &'a EditorState,
        analysis: &DraftAnalysisItem,
    ) -> Self {
        let (entry, is_open) = (level.entry, level.entry.is_edited_as(editor));
        let is_unsaved =
            entry.file().is_none() || pack.unsaved_levels(editor).any(|level| entry.is_edited_as(level));
        let (name, blueprint, findings) = if is_open && is_unsaved {
            // While a suggestion is previewed, the analysis is about another level.
            let is_about_draft = analysis.checked.is_valid_for(editor.blueprint());
            let findings = is_about_draft.then(|| Findings::from_analysis(analysis));
            (editor.blueprint().name.clone(), Some(editor.blueprint()), findings)
        } else {
            (level.name(), level.blueprint(), level.check.map(Findings::from_check))
        };
        Self {
            entry,
            is_open,
            name: short_name(&name),
            blueprint,
            land: if is_open { analysis.land } else { level.land }.copied().unwrap_or_default(),
            is_unsaved,
            findings: findings.unwrap_or_default(),
        }
    }

    /// Returns the card's tooltip: the name, par and difficulty, whether it is unsaved, and the warning.
    pub fn description(&self) -> String {
        let Findings { par, difficulty, warning } = &self.findings;
        let rating = par.map(distance_in_brief).zip(*difficulty);
        let rating = rating.map(|(par, difficulty)| format!("Par {par}, difficulty {difficulty}."));
        let unsaved = self.is_unsaved.then(|| "Not saved.".to_owned());
        let lines = [self.name.clone()].into_iter().chain(rating).chain(unsaved).chain(warning.clone());
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Paints the card in `rect`.
    pub fn paint(&self, painter: &Painter, rect: Rect, is_hovered: bool) {
        let (palette, Findings { par, difficulty, warning }) = (Palette::of(painter.ctx()), &self.findings);
        painter.rect_filled(rect, radius::BUTTON, palette.button_fill(is_hovered));
        if self.is_open {
            painter.rect_stroke(rect, radius::BUTTON, (gap::LINE, palette.accent), StrokeKind::Inside);
        }
        let inner = rect.shrink(gap::GROUP);
        let (picture, words) = inner.split_top_bottom_at_y(inner.bottom() - 2.0 * LINE_HEIGHT);
        if let Some(blueprint) = self.blueprint {
            let picture = picture.with_max_y(picture.bottom() - gap::TIGHT);
            paint_thumbnail(painter, picture, blueprint, self.land);
        }
        let mut name_area = words;
        if self.is_unsaved {
            let dot = words.right_top() + vec2(-UNSAVED_DOT_RADIUS, LINE_HEIGHT / 2.0);
            painter.circle_filled(dot, UNSAVED_DOT_RADIUS, palette.text);
            name_area.max.x = dot.x - 2.0 * UNSAVED_DOT_RADIUS;
        }
        paint_text(painter, self.name.clone(), bold_font(text::SMALL), palette.text, name_area, 1);
        let rating = match par {
            Some(par) => par_and_band_in_brief(*par, *difficulty),
            None if warning.is_none() => "…".to_owned(),
            None => "no par".to_owned(),
        };
        let second_line = words.translate(vec2(0.0, LINE_HEIGHT + gap::THIN_LINE));
        paint_text(painter, rating, FontId::proportional(text::TINY), palette.dim_text, second_line, 1);
        if warning.is_some() {
            let at = rect.right_top() + vec2(-1.0, 1.0) * (WARNING_RADIUS + gap::TIGHT);
            let (fill, ink) = match par {
                Some(_) => (palette.accent, palette.ink),
                None => (palette.error, palette.text_on_mark),
            };
            painter.circle(at, WARNING_RADIUS, fill, (gap::THIN_LINE, palette.ink));
            painter.text(at, Align2::CENTER_CENTER, "!", bold_font(text::NOTE), ink);
        }
    }
}

fn route_warning(warning: IntendedRouteWarning) -> String {
    to_sentence(&intended_route_warning(warning))
}
