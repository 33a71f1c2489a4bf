//! Climbing the ladder of hints, and rewinding on their advice.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::{ChooseFigure, CurrentHint, EndSlide, HintLevel, LastRefusal, Steering, SteeringItem};
use crate::game::input::HintCommand;
use crate::game::platform::{Phase, Preferences};
use crate::game::round::{HintTaken, Round, RoundItem, TakeTurn};
use crate::solver::Hint;
use crate::store::HelpUsed;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_hint_command).add_systems(Update, choose_hinted_figure.in_set(Phase::Show));
}

/// `None` if there is nothing more to tell.
pub(super) fn next_hint_level(round: &RoundItem, steering: &SteeringItem) -> Option<HintLevel> {
    let may_have_idea = steering.hint_idea.is_none_or(|inkling| inkling.0.is_some());
    match steering.hint_level {
        None => Some(HintLevel::Status),
        Some(_) if round.is_dead_end() => None,
        Some(HintLevel::Status) if may_have_idea => Some(HintLevel::Idea),
        Some(HintLevel::Status | HintLevel::Idea) if round.level().has_companions() => {
            Some(HintLevel::Figure)
        }
        Some(HintLevel::Status | HintLevel::Idea | HintLevel::Figure) => Some(HintLevel::Direction),
        Some(HintLevel::Direction) => Some(HintLevel::Cell),
        Some(HintLevel::Cell) => Some(HintLevel::Route),
        Some(HintLevel::Route) => None,
    }
}

fn handle_hint_command(
    command: On<HintCommand>,
    round: Single<(Round, Steering)>,
    preferences: Res<Preferences>,
    mut commands: Commands,
) {
    let (round, steering) = &*round;
    if round.attempt.is_won() {
        return;
    }
    match *command {
        HintCommand::Hint => {
            let Some(rung) = next_hint_level(round, steering) else { return };
            // A hint is about the position as it stands, so a slide that was under way ends here.
            commands.trigger(EndSlide);
            commands.entity(round.entity).insert(rung).remove::<LastRefusal>();
            let aid = if rung <= HintLevel::Idea { HelpUsed::Helped } else { HelpUsed::Guided };
            commands.trigger(HintTaken { aid, is_route_shown: rung == HintLevel::Route });
        }
        HintCommand::Rewind => {
            let is_offered =
                steering.hint_level.is_some() || preferences.warn_of_dead_ends && round.is_dead_end();
            let table = round.table.filter(|_| is_offered);
            if let Some(keep) = table.and_then(|table| Hint::new(table, round.attempt.route()).rewind_to) {
                commands.trigger(TakeTurn::RewindTo(keep));
            }
        }
    }
}

type HintChanged = Or<(Changed<HintLevel>, Added<CurrentHint>)>;

/// Once a hint has named the figure, the keys and the mouse move that one.
fn choose_hinted_figure(
    round: Single<(Entity, &HintLevel, &CurrentHint, Steering), HintChanged>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let (entity, &rung, advice, steering) = round.into_inner();
    if let Some(figure) =
        advice.figure().filter(|&figure| rung >= HintLevel::Figure && figure != steering.figure())
    {
        commands.trigger(ChooseFigure { entity, figure });
        redraw.write(RequestRedraw);
    }
}
