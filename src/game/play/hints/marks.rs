//! Paints the hint on the board.

use super::state::{Advice, HintStateItem};
use crate::game::board::BoardOverlay;
use crate::puzzle::Level;

/// Paints the advice that is shown.
pub(in crate::game::play) fn paint_hint(overlay: &BoardOverlay, hints: &HintStateItem, level: &Level) {
    match hints.shown_advice() {
        Some(Advice::Idea(idea)) => overlay.paint_idea(idea),
        Some(&Advice::Subgoal(shown)) => {
            // The ghost of the subgoal that was given before shows what this one is for.
            if let [.., Advice::Subgoal(later), _] = hints.true_advice()
                && later.cell != shown.cell
            {
                overlay.paint_subgoal_ghost(*later);
            }
            overlay.paint_subgoal(shown);
        }
        Some(Advice::NextMove(..)) if let Some(hint) = hints.current => {
            overlay.paint_bold_arrows(hint.next_moves(level), overlay.palette.best);
        }
        Some(Advice::FromDesigner | Advice::NextMove(..) | Advice::Route(_)) | None => {}
    }
    if let Some(player) = hints.route_player {
        player.paint_arrows(overlay);
    }
}
