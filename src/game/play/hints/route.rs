//! The route player in play. It shows the whole route as a hint, or the moment of an idea for "Show me".
//!
//! While it shows another position than the player's own, the board is a *preview*, on which no move can be
//! made.

use bevy::prelude::*;

use super::state::{Advice, HintStateItem, ShowingIdea};
use crate::game::board::AnimateMoves;
use crate::game::input::UiActions;
use crate::game::nav::Screen;
use crate::game::platform::Phase;
use crate::game::play::state::{ChosenFigure, EndSlide, PlayState};
use crate::game::round::{HintTaken, TakeTurn, TurnTaken};
use crate::game::route_player::{RouteOwner, RoutePlayer};
use crate::game::ui::Button;
use crate::store::HelpUsed;

pub(super) fn plugin(app: &mut App) {
    let system = show_whole_route.after(Phase::Solve).before(Phase::Show).run_if(in_state(Screen::Play));
    app.add_systems(Update, system).add_observer(toggle_idea_moment).add_observer(end_preview);
    app.add_observer(|turn: On<TurnTaken>, mut commands: Commands| {
        commands.entity(turn.entity).remove::<(RoutePlayer, ShowingIdea)>();
    });
}

/// Plays the moment of the idea that the hint shows, or ends that preview.
#[derive(Event)]
pub(super) struct ToggleIdeaMoment;

/// Makes the board show the player's own position again.
#[derive(Event)]
pub(in crate::game::play) struct EndPreview;

/// Adds the route player when the hint shows the whole route. Whatever changes that route removes the player.
fn show_whole_route(play: Single<PlayState, Without<RoutePlayer>>, mut commands: Commands) {
    let (Some(Advice::Route(_)), Some(hint)) = (play.hints.shown_advice(), play.hints.current) else {
        return;
    };
    let (level, played) = (play.round.level(), &play.round.attempt.route()[..hint.played_len]);
    let so_far =
        RoutePlayer::new(level, level.start(), played, RouteOwner::Solver).paused_after(played.len());
    commands.entity(play.round.entity).insert(so_far.followed_by(&hint.route));
    // A click on the tip of the arrow must move the figure that the arrow is for.
    if let Some(next) = hint.route.first().filter(|next| next.figure != play.figure()) {
        commands.trigger(EndSlide);
        commands.entity(play.round.entity).insert(ChosenFigure(next.figure));
    }
}

fn toggle_idea_moment(_: On<ToggleIdeaMoment>, play: Single<PlayState>, mut commands: Commands) {
    match play.hints.shown_advice() {
        _ if play.hints.is_showing_idea => commands.trigger(EndPreview),
        Some(Advice::Idea(idea)) => {
            let moves = &idea.route[idea.moment.clone()];
            let player = RoutePlayer::new(play.round.level(), moves[0].from, moves, RouteOwner::Solver);
            commands.trigger(EndSlide);
            commands.trigger(HintTaken { help: HelpUsed::Guided, is_route_shown: false, is_new: false });
            commands.entity(play.round.entity).insert((player.playing(0..moves.len()), ShowingIdea));
        }
        _ => {}
    }
}

fn end_preview(_: On<EndPreview>, board: Single<Entity, With<RoutePlayer>>, mut commands: Commands) {
    commands.entity(*board).remove::<(RoutePlayer, ShowingIdea)>();
    commands.trigger(AnimateMoves::nothing(*board));
}

/// Returns the button at the end of the strip of `player`.
pub(in crate::game::play) fn strip_button<'a>(
    actions: &'a UiActions,
    hints: &HintStateItem,
    player: &'a RoutePlayer,
) -> Button<'a> {
    if hints.is_showing_idea {
        return Button::new("Back to my game").primary().on_click(|| actions.send(EndPreview));
    }
    let button =
        player.play_from_here_button(|| actions.send(TakeTurn::GoTo(player.moves_so_far().to_vec())));
    if hints.preview().is_some() { button } else { button.enabled(false) }
}
