//! The title screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::resume::{Offer, Resume};
use crate::game::board::{BoardView, Boards, RouteStyle, Scene};
use crate::game::editor::Intent;
use crate::game::input::{Action, Command, Gui, Menu};
use crate::game::lab::{PRACTICE_GROUND, Study};
use crate::game::library::{Entry, Library, Open};
use crate::game::nav::Screen;
use crate::game::platform::{Almanac, Clipboard, Phase, Storage};
use crate::game::ui::{Button, Layer, Palette, Typeset};
use crate::generator::Day;
use crate::puzzle::{Blueprint, Level, Move, Piece};
use crate::solver::CostToGo;
use crate::store::Progress;

/// A keep behind its moat. It is a real level, and the route drawn on it is the solver's.
const EMBLEM: &str = "
    ....*......
    .#.#...#.#.
    .###...###.
    .#*#.#.#.#.
    .#.#####.#.
    .#...G...#.
    .####+####.
    ~~~~~.~~~~~
    S..#.....!.";

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn_emblem)
        .add_systems(Update, obey.in_set(Phase::Act).run_if(in_state(Screen::Title)))
        .add_systems(EguiPrimaryContextPass, show.in_set(Layer::Screen).run_if(in_state(Screen::Title)));
}

#[derive(Component)]
struct Emblem {
    route: Vec<Move>,
}

fn built_in(grid: &str, piece: Piece) -> Option<Level> {
    let plan = crate::format::read(grid.as_bytes(), "Practice ground").ok()?.blueprint;
    Level::new(Blueprint { piece, ..plan }).ok()
}

fn spawn_emblem(mut commands: Commands) {
    let Some(level) = built_in(EMBLEM, Piece::Castle) else { return };
    let route = CostToGo::new(&level).route(level.start()).collect();
    commands.spawn((
        Name::new("Emblem"),
        BoardView,
        Scene::of_plan(level.blueprint()),
        Emblem { route },
        DespawnOnExit(Screen::Title),
    ));
}

fn obey(
    mut actions: MessageReader<Action>,
    resume: Resume,
    almanac: Res<Almanac>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    for command in actions.read().filter_map(Action::command) {
        match command {
            Command::Continue => {
                if let Some(offer) = resume.offer() {
                    commands.trigger(offer.open);
                }
            }
            Command::ChooseLevel => commands.set_state(Screen::Levels),
            Command::Daily => commands.trigger(Open::Daily(almanac.today())),
            Command::OpenEndless => commands.set_state(Screen::Endless),
            Command::OpenEditor => commands.trigger(Intent::Resume),
            Command::OpenLab => built_in(PRACTICE_GROUND, Piece::Footman)
                .into_iter()
                .for_each(|level| commands.trigger(Study { level, home: Screen::Title })),
            Command::PlayPasted => commands.trigger(Open::Text(clipboard.read())),
            _ => {}
        }
    }
}

fn show(
    mut gui: Gui,
    emblem: Single<(Entity, &Emblem)>,
    mut boards: Boards,
    library: Res<Library>,
    storage: Res<Storage>,
    almanac: Res<Almanac>,
    resume: Resume,
) {
    let (board, emblem) = emblem.into_inner();
    gui.screen(|ui, menu| {
        let palette = Palette::of(ui.ctx());
        let width = (ui.max_rect().width() * 0.36).clamp(330.0, 460.0);
        let frame = egui::Frame::new()
            .fill(palette.panel)
            .inner_margin(egui::Margin::symmetric((width * 0.11) as i8, 0));
        let panel = egui::Panel::left("title").exact_size(width).resizable(false).show_separator_line(false);
        panel.frame(frame).show(ui, |ui| {
            title_menu(ui, menu, &library, storage.progress(), almanac.today(), resume.offer())
        });
        let room = ui.available_rect_before_wrap();
        if let Some(overlay) = boards.place(board, ui, room.shrink(room.width() * 0.06)) {
            overlay.route(&emblem.route, RouteStyle::best(palette));
        }
    });
}

fn title_menu(
    ui: &mut Ui,
    menu: &Menu,
    library: &Library,
    progress: &Progress,
    today: Day,
    offer: Option<Offer>,
) {
    let palette = Palette::of(ui.ctx());
    let needed = 226.0 + 8.0 * (Button::usual_height(ui) + 8.0);
    ui.add_space(((ui.available_height() - needed) / 2.0).max(8.0));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = -6.0;
        ui.label("Castle".bold(60.0).color(palette.accent));
        ui.label("on the Grid".bold(36.0));
    });
    ui.add_space(10.0);
    ui.label("Cross the board in the fewest moves.".dim().size(15.0));
    ui.add_space(18.0);

    if let Some(offer) = &offer {
        menu.button(Command::Continue).label(&offer.label).primary().first().show(ui);
    }
    let stars: usize = library.campaign().map(Entry::stars).sum();
    let levels = if stars > 0 {
        format!("Levels · {stars} of {} ★", 3 * library.campaign().count())
    } else {
        "Levels".to_owned()
    };
    let levels = menu.button(Command::ChooseLevel).label(levels);
    if offer.is_some() { levels } else { levels.primary().first() }.show(ui);
    let daily = match today.streak(&progress.daily) {
        0 => "Daily puzzle".to_owned(),
        streak => format!(
            "Daily puzzle · streak {streak}{}",
            if progress.daily.contains(&today) { " ✓" } else { "" }
        ),
    };
    menu.button(Command::Daily).label(daily).show(ui);
    for command in [Command::OpenEndless, Command::OpenEditor, Command::OpenLab] {
        menu.button(command).show(ui);
    }
    menu.button(Command::PlayPasted).label("Paste a share code").show(ui);
    ui.add_space(4.0);
    menu.links(ui, &[Command::OpenFile, Command::OpenFolder].map(|command| (command, command.label())));
    menu.links(ui, &[(Command::Settings, "Settings"), (Command::Help, "Help"), (Command::Quit, "Quit")]);
}

#[test]
fn the_built_in_boards_have_routes() {
    for grid in [EMBLEM, PRACTICE_GROUND] {
        assert!(crate::solve(&built_in(grid, Piece::Castle).unwrap()).par() > Some(3));
    }
}
