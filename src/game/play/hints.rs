//! Climbing the ladder of hints, and rewinding on their advice.

use bevy::prelude::*;
use bevy::window::RequestRedraw;

use super::state::{Advice, Choose, Refused, Rung, Sliding, Steering, SteeringItem};
use crate::game::input::HintCommand;
use crate::game::platform::{Phase, Preferences};
use crate::game::round::{Aid, HintTaken, Round, RoundItem, TakeTurn};
use crate::solver::Hint;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey).add_systems(Update, choose_advised_figure.in_set(Phase::Show));
}

pub(super) fn has_more_hints(round: &RoundItem, steering: &SteeringItem) -> bool {
    steering.rung.is_none_or(|&rung| rung < Rung::Route && !round.is_dead_end())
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
        HintCommand::Hint if !has_more_hints(round, steering) => {}
        HintCommand::Hint => {
            let rung = steering.rung.map_or(Rung::Status, |rung| rung.next(round.level()));
            // A hint is about the position as it stands, so a slide that was under way ends here.
            commands.entity(round.entity).insert(rung).remove::<(Sliding, Refused)>();
            let aid = if rung == Rung::Status { Aid::Helped } else { Aid::Guided };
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
