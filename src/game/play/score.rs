//! Shows the score and par during play, and what the attempt can do to the rating.

use bevy_egui::egui::{Align, Label, Layout, Rect, Ui, UiBuilder, text::LayoutJob};

use crate::game::input::UiActions;
use crate::game::round::RoundItem;
use crate::game::ui::{Palette, TextStyleExt, gap, large_number_ui, panel_frame, text};
use crate::puzzle::total_cost;
use crate::solver::Distance;
use crate::store::Progress;

/// The texts that describe the score. One that does not apply is `None`.
struct ScoreTexts {
    par_caption: &'static str,
    par: String,
    gems: Option<String>,
    /// Says that the search for par goes on.
    working: Option<String>,
    best: Option<String>,
    /// The score of the person who shared the level.
    challenge: Option<String>,
}

impl ScoreTexts {
    fn new(actions: &UiActions, round: &RoundItem) -> Self {
        let hide_par = round.is_par_hidden(actions.settings());
        let (par_caption, par) = match round.par_distance() {
            _ if hide_par => ("Par", "?".to_owned()),
            Some(Distance::Exactly(par)) => ("Par", par.to_string()),
            Some(Distance::AtLeast(bound)) => ("Par at least", bound.to_string()),
            Some(Distance::NoRoute) => ("Par", "–".to_owned()),
            None => ("Par", "…".to_owned()),
        };
        let (collected, gems) = (round.attempt.position().collected_gems.count(), round.level().gems().len());
        let is_working =
            round.is_waiting_for_par() && matches!(round.par_distance(), Some(Distance::AtLeast(_)));
        let best = round.previous_best.filter(|_| !round.is_playtest());
        let challenge = round.senders_route.map(|route| total_cost(route)).map(|score| {
            // A score at par cannot be beaten, but saying so would reveal par to a player who has chosen to
            // hide it.
            let verb = if Some(score) == round.par() && !hide_par { "Match" } else { "Beat" };
            format!("{verb} {}", round.format_cost(score))
        });
        Self {
            par_caption,
            par,
            gems: (gems > 0).then(|| format!("Gems {collected} of {gems}")),
            working: is_working.then(|| "Working…".to_owned()),
            best: best.map(|best| format!("Your best {}", best.0)),
            challenge,
        }
    }
}

/// Draws the score and par as large numbers, and the other texts under them.
pub(super) fn score_ui(ui: &mut Ui, actions: &UiActions, round: &RoundItem) {
    let (palette, texts) = (Palette::of(ui.ctx()), ScoreTexts::new(actions, round));
    ui.spacing_mut().item_spacing.y = 0.0;
    ui.columns(2, |columns| {
        large_number_ui(
            &mut columns[0],
            round.score_nouns().1,
            &round.attempt.score().to_string(),
            palette.text,
        );
        large_number_ui(&mut columns[1], texts.par_caption, &texts.par, palette.accent);
        for (column, text) in [(0, texts.gems), (1, texts.working), (1, texts.best)] {
            if let Some(text) = text {
                columns[column].label(text.dim());
            }
        }
    });
    if let Some(challenge) = texts.challenge {
        ui.label(challenge.bold(text::LEAD).color(palette.accent));
    }
}

/// Draws the score and par on one line in `rect`, with the most important of the other texts.
pub(super) fn score_line_ui(ui: &mut Ui, actions: &UiActions, round: &RoundItem, rect: Rect) {
    let (palette, texts) = (Palette::of(ui.ctx()), ScoreTexts::new(actions, round));
    let score = round.format_cost(round.attempt.score()).bold(text::DIALOG_TITLE).color(palette.text);
    let par = format!("   {} {}", texts.par_caption.to_lowercase(), texts.par)
        .bold(text::LEAD)
        .color(palette.accent);
    let other = texts.working.or(texts.gems).or(texts.challenge).or(texts.best);
    let mut line = LayoutJob::default();
    for part in
        [score, par].into_iter().chain(other.map(|other| format!("   {other}").dim().size(text::SMALL)))
    {
        part.append_to(&mut line, ui.style(), Default::default(), Align::Center);
    }
    let builder = UiBuilder::new().id_salt("score").layout(Layout::top_down(Align::Center));
    ui.new_child(builder.max_rect(rect.shrink2([gap::SMALL, 0.0].into()))).add(Label::new(line).truncate());
}

/// Says what the first attempt at an endless puzzle can do to the rating.
pub(super) fn possible_rating_change_ui(ui: &mut Ui, round: &RoundItem, progress: &Progress) {
    if !round.is_rated(progress) {
        return;
    }
    let [gain, loss] = [true, false]
        .map(|is_success| progress.endless_after(is_success).rating.0.abs_diff(progress.endless.rating.0));
    let text = if round.has_had_help() {
        format!("You have had help, so this puzzle lowers your rating by {loss}.")
    } else {
        format!(
            "Par raises your rating by {gain}. Missing par, a hint, a restart or a skip lowers it by {loss}. \
             Undo is free."
        )
    };
    panel_frame(ui).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.label(text.dim().size(text::NOTE));
    });
}
