//! Climbing the ladder of hints, and rewinding on their advice.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::{Advice, Choose, EndSlide, Refused, Rung, Steering, SteeringItem};
use crate::game::input::HintCommand;
use crate::game::platform::{Phase, Preferences};
use crate::game::round::{HintTaken, Round, RoundItem, TakeTurn};
use crate::solver::Hint;
use crate::store::Aid;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey).add_systems(Update, choose_advised_figure.in_set(Phase::Show));
}

/// `None` if there is nothing more to tell.
pub(super) fn next_rung(round: &RoundItem, steering: &SteeringItem) -> Option<Rung> {
    let may_have_idea = steering.inkling.is_none_or(|inkling| inkling.0.is_some());
    match steering.rung {
        None => Some(Rung::Status),
        Some(_) if round.is_dead_end() => None,
        Some(Rung::Status) if may_have_idea => Some(Rung::Idea),
        Some(Rung::Status | Rung::Idea) if round.level().has_companions() => Some(Rung::Figure),
        Some(Rung::Status | Rung::Idea | Rung::Figure) => Some(Rung::Direction),
        Some(Rung::Direction) => Some(Rung::Cell),
        Some(Rung::Cell) => Some(Rung::Route),
        Some(Rung::Route) => None,
    }
}

fn obey(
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
            let Some(rung) = next_rung(round, steering) else { return };
            // A hint is about the position as it stands, so a slide that was under way ends here.
            commands.trigger(EndSlide);
            commands.entity(round.entity).insert(rung).remove::<Refused>();
            let aid = if rung <= Rung::Idea { Aid::Helped } else { Aid::Guided };
            commands.trigger(HintTaken { aid, shows_route: rung == Rung::Route });
        }
        HintCommand::Rewind => {
            let is_offered = steering.rung.is_some() || preferences.warn_of_dead_ends && round.is_dead_end();
            let table = round.table.filter(|_| is_offered);
            if let Some(keep) = table.and_then(|table| Hint::new(table, round.attempt.route()).rewind_to) {
                commands.trigger(TakeTurn::RewindTo(keep));
            }
        }
    }
}

type Advised = Or<(Changed<Rung>, Added<Advice>)>;

/// Once a hint has named the figure, the keys and the mouse move that one.
fn choose_advised_figure(
    round: Single<(Entity, &Rung, &Advice, Steering), Advised>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    let (entity, &rung, advice, steering) = round.into_inner();
    if let Some(figure) =
        advice.figure().filter(|&figure| rung >= Rung::Figure && figure != steering.figure())
    {
        commands.trigger(Choose { entity, figure });
        redraw.write(RequestRedraw);
    }
}
