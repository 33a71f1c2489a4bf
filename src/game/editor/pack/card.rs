//! The card that shows one level in the pack panel.

use bevy_egui::egui::{self, Align2, Color32, FontId, Painter, Rect, StrokeKind, vec2};

use super::levels::{LevelCheck, PackLevelItem};
use crate::art::Land;
use crate::game::board::paint_thumbnail;
use crate::game::editor::EditorState;
use crate::game::editor::analysis::DraftAnalysisItem;
use crate::game::ui::{Palette, bold_font, gap, radius, text};
use crate::puzzle::Blueprint;
use crate::solver::Distance;
use crate::solver::analysis::{Difficulty, LevelReport};
use crate::store::FileId;
use crate::text::{short_name, to_sentence};
use crate::wording::{distance_in_brief, idle_warning, intended_route_warning, par_is_unknown};

const LINE_HEIGHT: f32 = 15.0;
const WARNING_RADIUS: f32 = 8.5;

/// What the card of one level shows.
pub(super) struct PackLevelCard<'a> {
    /// The level's file, or `None` for a new level that is not saved yet.
    pub file: Option<&'a FileId>,
    pub name: String,
    /// Whether this is the level that is being edited.
    pub is_open: bool,
    pub difficulty: Option<Difficulty>,
    /// `None` if nothing is known about par, or if the level cannot be played.
    par: Option<Distance>,
    blueprint: Option<&'a Blueprint>,
    is_unsaved: bool,
    /// A sentence for each problem of the level.
    warnings: Vec<String>,
}

impl<'a> PackLevelCard<'a> {
    /// Creates the card of a saved level. If the level is open and has unsaved edits, the card shows them.
    pub fn from_pack_level(
        level: &PackLevelItem<'a, '_>,
        editor: &'a EditorState,
        analysis: &DraftAnalysisItem,
    ) -> Self {
        let (file, is_open) = (Some(&level.file.id), editor.file().id.as_ref() == Some(&level.file.target));
        if is_open && editor.has_unsaved_work() {
            return Self { file, ..Self::from_draft(editor, analysis) };
        }
        let (par, difficulty, warnings) = match level.check {
            None => (None, None, Vec::new()),
            Some(LevelCheck::Solved(report)) => {
                (Some(Distance::Exactly(report.par)), report.difficulty, warnings_of(report))
            }
            Some(&LevelCheck::GaveUp(bound)) => {
                (Some(Distance::AtLeast(bound)), None, vec![to_sentence(&par_is_unknown(bound))])
            }
            Some(LevelCheck::Unplayable(problem)) => (None, None, vec![problem.clone()]),
        };
        Self {
            file,
            name: short_name(&level.name()),
            is_open,
            difficulty,
            par,
            blueprint: level.blueprint(),
            is_unsaved: false,
            warnings,
        }
    }

    /// Creates the card of the open level as it is in the editor. It has no warning about idle tiles (tiles
    /// that make no difference to par).
    pub fn from_draft(editor: &'a EditorState, analysis: &DraftAnalysisItem) -> Self {
        let warning = match (&analysis.checked.level, analysis.solution.map(|solution| solution.table.par()))
        {
            (Err(_), _) => Some("Not finished.".to_owned()),
            (Ok(_), Some(Distance::NoRoute)) => Some("It has no route.".to_owned()),
            (Ok(_), Some(Distance::AtLeast(bound))) => Some(to_sentence(&par_is_unknown(bound))),
            (Ok(_), Some(Distance::Exactly(par))) => {
                let warning = analysis.checked.intended.warning(par);
                warning.map(|warning| to_sentence(&intended_route_warning(warning)))
            }
            (Ok(_), None) => None,
        };
        Self {
            file: None,
            name: short_name(&editor.blueprint().name),
            is_open: true,
            difficulty: analysis.measurements.and_then(|measurements| measurements.difficulty),
            par: analysis.par_distance().filter(|&par| par != Distance::NoRoute),
            blueprint: Some(editor.blueprint()),
            is_unsaved: true,
            warnings: Vec::from_iter(warning),
        }
    }

    /// Returns the card's tooltip: the name, par and difficulty, whether it is unsaved, and the warnings.
    pub fn description(&self) -> String {
        let rating = self.par.map(distance_in_brief).zip(self.difficulty);
        let rating = rating.map(|(par, difficulty)| format!("Par {par}, difficulty {difficulty}."));
        let unsaved = self.is_unsaved.then(|| "Not saved.".to_owned());
        let lines = [self.name.clone()].into_iter().chain(rating).chain(unsaved).chain(self.warnings.clone());
        lines.collect::<Vec<_>>().join("\n")
    }

    /// Paints the card in `rect`. `number` is its place in the pack, counted from 1.
    pub fn paint(&self, painter: &Painter, rect: Rect, number: usize, is_hovered: bool) {
        let palette = Palette::of(painter.ctx());
        painter.rect_filled(rect, radius::BUTTON, if is_hovered { palette.hovered } else { palette.button });
        if self.is_open {
            painter.rect_stroke(rect, radius::BUTTON, (gap::LINE, palette.accent), StrokeKind::Inside);
        }
        let inner = rect.shrink(gap::GROUP);
        let (picture, words) = inner.split_top_bottom_at_y(inner.bottom() - 2.0 * LINE_HEIGHT);
        if let Some(blueprint) = self.blueprint {
            let picture = picture.with_max_y(picture.bottom() - gap::TIGHT);
            paint_thumbnail(painter, picture, blueprint, Land::default());
        }
        let name = format!("{}{number}. {}", if self.is_unsaved { "• " } else { "" }, self.name);
        paint_text_line(painter, name, bold_font(text::SMALL), palette.text, words);
        let rating = match (self.par.map(distance_in_brief), self.difficulty) {
            (Some(par), Some(difficulty)) => format!("par {par} · {}", difficulty.band()),
            (Some(par), None) => format!("par {par}"),
            (None, _) if self.warnings.is_empty() && !self.is_unsaved => "…".to_owned(),
            (None, _) => "no par".to_owned(),
        };
        let second_line = words.translate(vec2(0.0, LINE_HEIGHT + gap::THIN_LINE));
        paint_text_line(painter, rating, FontId::proportional(text::TINY), palette.dim_text, second_line);
        if !self.warnings.is_empty() {
            let at = rect.right_top() + vec2(-1.0, 1.0) * (WARNING_RADIUS + gap::TIGHT);
            let (fill, ink) = match self.par {
                Some(_) => (palette.accent, palette.ink),
                None => (palette.error, palette.text_on_mark),
            };
            painter.circle(at, WARNING_RADIUS, fill, (gap::THIN_LINE, palette.ink));
            painter.text(at, Align2::CENTER_CENTER, "!", bold_font(text::NOTE), ink);
        }
    }
}

fn warnings_of(report: &LevelReport) -> Vec<String> {
    let warning = report.warning.map(|warning| to_sentence(&intended_route_warning(warning)));
    warning.into_iter().chain(idle_warning(&report.idle)).collect()
}

/// Paints one line of text, cut short if it is wider than `area`.
fn paint_text_line(painter: &Painter, words: String, font: FontId, colour: Color32, area: Rect) {
    let mut job = egui::text::LayoutJob::simple_singleline(words, font, colour);
    job.wrap = egui::text::TextWrapping::truncate_at_width(area.width());
    painter.galley(area.min, painter.layout_job(job), colour);
}
