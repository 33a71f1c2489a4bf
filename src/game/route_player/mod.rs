//! The route player, which shows a route one slide, jump or straight walk at a time. Play, the review, the
//! editor and the replies all use it.
//!
//! A feature puts a [`RoutePlayer`] on a board, and copies [`RoutePlayer::scene`] into that board's scene,
//! or runs [`show_route_positions`] to do so. Its panel calls [`route_strip_ui`] for the row of moves and
//! buttons under the board, and [`RoutePlayer::paint_arrows`] for the arrows on the board.
//!
//! Every command acts on all the route players that exist, so two boards that are side by side step together.

mod controls;
mod state;
mod strip;

pub(super) use controls::plugin;
pub(super) use state::{RouteOwner, RoutePlayer, show_route_positions};
pub(super) use strip::{route_strip_ui, split_off_strip};
