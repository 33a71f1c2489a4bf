//! Reading the state of the game: its resources, its entities and what it has stored.

use bevy::ecs::system::RunSystemOnce;
use bevy::prelude::*;
use bevy_egui::{EguiContext, egui};

use super::Game;
use crate::format::grid::to_grid;
use crate::game::board::{BoardViewport, Pose};
use crate::game::editor::EditorState;
use crate::game::input::PointerArea;
use crate::game::library::{Library, PlayableLevel};
use crate::game::nav::Screen;
use crate::game::platform::{Clipboard, Storage};
use crate::game::round::{CurrentAttempt, Round, RoundItem};
use crate::puzzle::Blueprint;
use crate::store::{PackId, PackListing, Progress};

impl Game {
    /// Returns the resource `R`.
    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    /// Returns the screen that is shown.
    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    /// Returns the level in play, and panics if there is none.
    pub fn round(&self) -> RoundItem<'_, 'static> {
        self.find_round().expect("a level in play")
    }

    /// Returns the level in play, if there is one.
    pub fn find_round(&self) -> Option<RoundItem<'_, 'static>> {
        let world = self.app.world();
        let round = world.try_query_filtered::<Entity, With<CurrentAttempt>>()?.single(world).ok()?;
        world.entity(round).get_components::<Round>().ok()
    }

    /// Returns the score of the attempt in play, and the hero's row and column.
    pub fn score_and_cell(&self) -> (u32, (u16, u16)) {
        let attempt = self.round().attempt;
        (attempt.score(), attempt.position().cell.into())
    }

    /// Calls `read` with the library, and returns its result.
    pub fn library<T: 'static>(&mut self, read: impl Fn(&Library) -> T + Send + Sync + 'static) -> T {
        self.app.world_mut().run_system_once(move |library: Library| read(&library)).unwrap()
    }

    /// Makes the game write its progress, and returns what the files then hold.
    pub fn stored_progress(&self) -> Progress {
        self.get::<Storage>().flush();
        self.files.store().journal().load().unwrap().value
    }

    /// Returns egui's context.
    pub fn context(&mut self) -> egui::Context {
        let world = self.app.world_mut();
        world.query::<&mut EguiContext>().single_mut(world).unwrap().get_mut().clone()
    }

    /// Returns the entity and the viewport of the first board that is on the screen.
    fn board(&mut self) -> (Entity, BoardViewport) {
        let mut boards = self.app.world_mut().query::<(Entity, &BoardViewport, &PointerArea)>();
        let shown = boards.iter(self.app.world()).find(|(.., area)| area.rect.is_some());
        shown.map(|(board, &viewport, _)| (board, viewport)).expect("a board")
    }

    /// Returns the viewport of the first board that is on the screen.
    pub fn viewport(&mut self) -> BoardViewport {
        self.board().1
    }

    /// Returns the pose of each figure on the first board that is on the screen.
    pub fn figures(&mut self) -> Vec<Pose> {
        let (board, _) = self.board();
        let mut figures = self.app.world_mut().query::<(&ChildOf, &Pose)>();
        figures
            .iter(self.app.world())
            .filter(|(child, _)| child.parent() == board)
            .map(|(_, &pose)| pose)
            .collect()
    }

    /// Returns how many entities have the component `C`.
    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }

    /// Returns the component `C` of the only entity that has both `C` and `Marker`.
    pub fn component_of<Marker: Component, C: Component>(&mut self) -> &C {
        self.app.world_mut().query_filtered::<&C, With<Marker>>().single(self.app.world()).unwrap()
    }

    /// Returns the only entity that has the component `C`.
    pub fn entity_with<C: Component>(&mut self) -> Entity {
        self.app.world_mut().query_filtered::<Entity, With<C>>().single(self.app.world()).unwrap()
    }

    /// Returns the text on the clipboard.
    pub fn clipboard(&mut self) -> String {
        self.app.world_mut().run_system_once(|mut clipboard: Clipboard| clipboard.read()).unwrap()
    }

    /// Returns the blueprint that is open in the editor.
    pub fn draft(&self) -> &Blueprint {
        self.get::<EditorState>().blueprint()
    }

    /// Returns the editor's board as a grid, with a `/` between its rows.
    pub fn draft_grid(&self) -> String {
        to_grid(self.draft()).trim_end().replace('\n', "/")
    }

    /// Returns whether the editor has unsaved work.
    pub fn has_unsaved_work(&self) -> bool {
        self.get::<EditorState>().has_unsaved_work()
    }

    /// Returns the levels of each chapter of the campaign.
    pub fn chapters(&mut self) -> Vec<Vec<PlayableLevel>> {
        self.library(|library| {
            // The library searches for the par of a large level only when it is needed.
            let with_par = |playable: &PlayableLevel| {
                let mut playable = playable.clone();
                playable.par = playable.par.or_else(|| crate::solve(&playable.level).par());
                playable
            };
            let levels = |pack| library.levels_of(pack).map(|it| with_par(it.playable().unwrap())).collect();
            library.chapters().map(levels).collect()
        })
    }

    /// Returns the names of the level files in `folder`, in the pack's order.
    pub fn level_files_in(&self, folder: &str) -> Vec<String> {
        let pack = PackListing::read(self.files.store().files(), &PackId::new(self.files.path(folder)));
        pack.levels.iter().map(|level| level.id.name()).collect()
    }

    /// Returns the names of the level files in the pack that [`Self::make_pack`] makes, in order.
    pub fn pack_files(&self) -> Vec<String> {
        self.level_files_in("data/levels/towers")
    }
}
