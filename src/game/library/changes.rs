//! The changes to the library that level select (the screen that lists a pack's levels) offers: removing
//! something, and reordering levels.

use bevy::prelude::*;

use super::entities::Library;
use super::loading::ShowFolder;
use crate::game::platform::{FileContext, FileRequest, file_task};
use crate::game::ui::Notice;
use crate::store::{FileId, PackId, StoreError};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(start_removal).add_observer(report_removal);
    app.add_observer(swap_levels).add_observer(show_new_order);
}

/// Removes a pack or a level that was received from someone else, or the library's link to a folder that the
/// user opened.
#[derive(Event, Clone)]
pub struct RemoveFromLibrary(pub FileId);

/// The output of [`RemoveFromLibrary`].
#[derive(Event)]
pub struct Removed {
    result: Result<(), StoreError>,
    /// The pack to show next.
    next_pack: PackId,
}

impl FileRequest for RemoveFromLibrary {
    type Output = Removed;

    fn run(self, context: &FileContext) -> Removed {
        let inbox = context.store().inbox();
        // Show the pack of the levels that were received singly. That pack has no Remove button, so the
        // second click of a double click cannot remove another pack.
        Removed { result: inbox.remove(&self.0), next_pack: inbox.single_levels_folder() }
    }
}

fn start_removal(remove: On<RemoveFromLibrary>, mut commands: Commands) {
    commands.queue(file_task(remove.event().clone()));
}

fn report_removal(removed: On<Removed>, mut commands: Commands) {
    commands.trigger(match &removed.result {
        Ok(()) => Notice::toast("Removed from your library."),
        Err(error) => Notice::alert("That could not be removed", error),
    });
    commands.trigger(ShowFolder(removed.next_pack.clone()));
}

/// Swaps the levels at these two indexes in the pack that is shown, and saves the new order.
#[derive(Event)]
pub struct SwapLevels(pub [usize; 2]);

/// A request to write the order of a pack's levels to the pack's index file.
struct SaveOrder {
    pack: PackId,
    levels: Vec<FileId>,
}

/// The output of [`SaveOrder`]. It contains the request if the order was saved, and otherwise the error.
#[derive(Event)]
struct OrderSaved(Result<SaveOrder, StoreError>);

impl FileRequest for SaveOrder {
    type Output = OrderSaved;

    fn run(self, context: &FileContext) -> OrderSaved {
        let result = context.store().edit_pack(&self.pack).set_order(&self.levels);
        OrderSaved(result.map(|()| self))
    }
}

fn swap_levels(swap: On<SwapLevels>, library: Library, mut commands: Commands) {
    let [first, second] = swap.0;
    let Some(pack) = library.shown_pack() else { return };
    let mut levels: Vec<FileId> =
        library.levels_of(pack).filter_map(|level| level.source.file().cloned()).collect();
    if first.max(second) < levels.len() {
        levels.swap(first, second);
        commands.queue(file_task(SaveOrder { pack: pack.id.clone(), levels }));
    }
}

/// Puts the level entities in the saved order at once, so that the next swap starts from that order.
fn show_new_order(saved: On<OrderSaved>, library: Library, mut commands: Commands) {
    let order = match &saved.0 {
        Ok(order) => order,
        Err(error) => return commands.trigger(Notice::alert("The order could not be saved", error)),
    };
    let Some(pack) = library.packs().find(|pack| pack.id == order.pack) else { return };
    let mut levels: Vec<_> = library.levels_of(pack).collect();
    levels.sort_by_key(|level| order.levels.iter().position(|file| level.source.file() == Some(file)));
    commands.entity(pack.entity).replace_children(&Vec::from_iter(levels.iter().map(|level| level.entity)));
}
