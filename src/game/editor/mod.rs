//! The level editor.

mod assist;
mod commands;
mod dialogs;
mod files;
mod live;
mod marks;
mod menus;
mod naming;
mod origin;
mod recovery;
mod report;
mod saving;
#[cfg(test)]
mod tests;
mod toolbox;
mod tools;
mod watch;

use bevy::prelude::*;
use bevy_egui::{EguiPrimaryContextPass, egui};

use crate::draft::{DocumentId, Draft};
use crate::game::board::{BoardView, Boards, Drag, Scene};
use crate::game::input::Gui;
use crate::game::nav::Screen;
use crate::game::platform::{Phase, Storage};
use crate::game::ui::{Layer, Typeset};
use crate::puzzle::{Blueprint, Cell, Level, Tile};
pub(super) use files::Intent;
use live::Live;
use origin::Origin;
use tools::{Paint, Stroke, Tool};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Workbench::without_file(Draft::blank_plan()))
        .init_resource::<Overlays>()
        .add_plugins((
            commands::plugin,
            files::plugin,
            watch::plugin,
            recovery::plugin,
            live::plugin,
            assist::plugin,
            dialogs::plugin,
        ))
        .add_systems(OnEnter(Screen::Editor), spawn_board)
        .add_systems(Update, show_draft.in_set(Phase::Show).run_if(in_state(Screen::Editor)))
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Editor)));
}

/// The draft and the tools. It outlives the editor's screen, so a playtest leaves it untouched.
#[derive(Resource)]
pub(super) struct Workbench {
    draft: Draft,
    /// One for each of the draft's documents, so that an undo brings a level back with its file.
    origins: Vec<Origin>,
    tool: Tool,
    paint: Paint,
    stroke: Option<Stroke>,
}

#[derive(Resource, Clone, Copy)]
struct Overlays {
    route: bool,
    what_if: bool,
    cost_to_go: bool,
    dead_ends: bool,
    idle: bool,
}

impl Default for Overlays {
    fn default() -> Self {
        Self { route: true, what_if: false, cost_to_go: false, dead_ends: false, idle: false }
    }
}

impl Workbench {
    fn new(plan: Blueprint, origin: Origin) -> Self {
        Self {
            draft: Draft::new(plan),
            origins: vec![origin],
            tool: Tool::Brush,
            paint: Paint::Tile(Tile::Wall),
            stroke: None,
        }
    }

    fn without_file(plan: Blueprint) -> Self {
        let origin = Origin::untouched(&plan);
        Self::new(plan, origin)
    }

    fn origin(&self) -> &Origin {
        &self.origins[self.draft.document().0]
    }

    fn origin_mut(&mut self) -> &mut Origin {
        &mut self.origins[self.draft.document().0]
    }

    pub fn plan(&self) -> &Blueprint {
        self.draft.plan()
    }

    pub fn has_unsaved_work(&self) -> bool {
        self.origin().saved.as_ref() != Some(self.plan())
    }

    /// The editor shows every draft's best route. That is noted whenever the draft is a level that
    /// exists outside it too: as it comes in, and as it goes out.
    fn note_route_seen(&self, storage: &mut Storage) {
        if let Ok(level) = Level::new(self.plan().clone()) {
            storage.note_route_seen(&level.fingerprint());
        }
    }

    pub fn keep_route(&mut self, stops: Vec<Cell>) {
        self.edit(|draft| draft.plan_mut().intended = stops);
    }

    /// Makes a change that is one whole undo step.
    fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.stroke = None;
        self.draft.end_gesture();
        change(&mut self.draft);
        self.draft.end_gesture();
    }

    /// Puts a different level in the draft's place. It has no file, so saving it spares the old one's.
    fn replace_level(&mut self, plan: Blueprint) {
        let document = DocumentId(self.origins.len());
        self.origins.push(Origin { arrived: Some(plan.clone()), ..default() });
        self.edit(|draft| {
            draft.replace(plan);
            draft.become_document(document);
        });
    }

    fn has_unsaved_edits(&self) -> bool {
        self.has_unsaved_work() && self.origin().arrived.as_ref() != Some(self.plan())
    }

    /// The level was saved to the file of `origin`, so no level that an undo brings back has it still.
    fn take_file(&mut self, origin: Origin) {
        for other in self.origins.iter_mut().filter(|other| other.path == origin.path) {
            *other = Origin::default();
        }
        *self.origin_mut() = origin;
    }
}

fn spawn_board(bench: Res<Workbench>, mut commands: Commands) {
    commands.spawn((BoardView, Scene::of_plan(bench.plan()), DespawnOnExit(Screen::Editor)));
}

fn show_draft(bench: Res<Workbench>, mut view: Single<(&mut Scene, &mut Drag)>) {
    view.0.set_if_neq(Scene::of_plan(bench.plan()));
    *view.1 = if bench.tool == Tool::Hand { Drag::Pans } else { Drag::Draws };
}

fn show(
    mut gui: Gui,
    mut bench: ResMut<Workbench>,
    live: Res<Live>,
    overlays: Res<Overlays>,
    assist: Res<assist::Assist>,
    board: Single<Entity, With<BoardView>>,
    mut boards: Boards,
) {
    gui.screen(|ui, menu| {
        if let Some(recent) = menus::menu_bar(ui, menu, &bench, *overlays) {
            menu.send(Intent::Open(recent));
        }
        toolbox::toolbox(ui, menu, &mut bench);
        report::report(ui, menu, &live, *overlays);

        let stage = ui.available_rect_before_wrap().shrink((ui.available_width() * 0.03).max(8.0));
        let (room, foot) = stage.split_top_bottom_at_y(stage.bottom() - 22.0);
        let Some(overlay) = boards.place(*board, ui, room) else { return };
        marks::paint(&overlay, &bench, &live, *overlays, assist.suggestion(), overlay.hover);
        let place = overlay.hover.map_or(String::new(), |cell| {
            format!(" · row {}, col {} · {}", cell.row, cell.col, bench.plan().board.tile(cell))
        });
        let mut ui = ui.new_child(egui::UiBuilder::new().max_rect(foot.with_min_y(foot.top() + 6.0)));
        ui.add(egui::Label::new(format!("{}{place}", bench.plan().board.size()).dim().size(13.0)).truncate());
    });
}
