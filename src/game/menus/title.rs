//! The title screen.

use std::ops::RangeInclusive;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui};

use super::resume::{Offer, Resume};
use crate::game::board::{BoardView, Boards, RouteStyle, Scene};
use crate::game::input::{Command, Gui, Menu, TitleCommand};
use crate::game::library::{Entry, Library};
use crate::game::nav::{Edit, Open, Screen, Study};
use crate::game::platform::{Almanac, Clipboard, Storage};
use crate::game::ui::{Button, Layer, Palette, Typeset, gap, text};
use crate::generator::Day;
use crate::puzzle::{Blueprint, Level, Move, Piece, Stars};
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

/// The board that the lab opens on.
const PRACTICE_GROUND: &str = "
    ......##......
    .##...##..##..
    .##.......##..
    ....####......
    .S..####..###.
    ....####..#G..
    .##.......###.
    .##...##......
    ......##..##..";

/// The menu takes this part of the window's width, within these bounds.
const MENU_SHARE: f32 = 0.36;
const MENU_WIDTHS: RangeInclusive<f32> = 330.0..=460.0;
/// Margins, as parts of the width of what they are in.
const MENU_MARGIN: f32 = 0.11;
const EMBLEM_MARGIN: f32 = 0.06;
const BUTTON_ROWS: f32 = 8.0;
/// The height of all in the menu but those rows.
const REST_OF_MENU: f32 = 226.0;
const LOGO: [f32; 2] = [60.0, 36.0];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn_emblem)
        .add_observer(obey)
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
    command: On<TitleCommand>,
    resume: Resume,
    almanac: Res<Almanac>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    match *command {
        TitleCommand::Continue => {
            if let Some(offer) = resume.offer() {
                commands.trigger(offer.open);
            }
        }
        TitleCommand::ChooseLevel => commands.set_state(Screen::Levels),
        TitleCommand::Daily => commands.trigger(Open::Daily(almanac.today())),
        TitleCommand::OpenEndless => commands.set_state(Screen::Endless),
        TitleCommand::OpenEditor => commands.trigger(Edit::Resume),
        TitleCommand::OpenLab => {
            if let Some(level) = built_in(PRACTICE_GROUND, Piece::Footman) {
                commands.trigger(Study { level, home: Screen::Title });
            }
        }
        TitleCommand::PlayPasted => commands.trigger(Open::Text(clipboard.read())),
        // There is nowhere further back, and egui would take the key to drop the focus.
        TitleCommand::Back => {}
    }
}

fn show(
    mut gui: Gui,
    emblem: Single<(Entity, &Emblem)>,
    mut boards: Boards,
    library: Library,
    storage: Res<Storage>,
    almanac: Res<Almanac>,
    resume: Resume,
) {
    let (board, emblem) = emblem.into_inner();
    gui.screen(|ui, menu| {
        let palette = Palette::of(ui.ctx());
        let width = (ui.max_rect().width() * MENU_SHARE).clamp(*MENU_WIDTHS.start(), *MENU_WIDTHS.end());
        let frame = egui::Frame::new()
            .fill(palette.panel)
            .inner_margin(egui::Margin::symmetric((width * MENU_MARGIN) as i8, 0));
        let panel = egui::Panel::left("title").exact_size(width).resizable(false).show_separator_line(false);
        panel.frame(frame).show(ui, |ui| {
            title_menu(ui, menu, &library, storage.progress(), almanac.today(), resume.offer())
        });
        let room = ui.available_rect_before_wrap();
        if let Some(overlay) = boards.place(board, ui, room.shrink(room.width() * EMBLEM_MARGIN)) {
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
    let needed = REST_OF_MENU + BUTTON_ROWS * (Button::usual_height(ui) + gap::MEDIUM);
    ui.add_space(((ui.available_height() - needed) / 2.0).max(gap::MEDIUM));
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = -gap::GROUP;
        ui.label("Castle".bold(LOGO[0]).color(palette.accent));
        ui.label("on the Grid".bold(LOGO[1]));
    });
    ui.add_space(gap::WIDE);
    ui.label("Cross the board in the fewest moves.".dim().size(text::BODY));
    ui.add_space(gap::SECTION);

    if let Some(offer) = &offer {
        menu.button(Command::Continue).label(&offer.label).primary().first().show(ui);
    }
    let stars: usize = library.campaign().map(Entry::stars).sum();
    let levels = if stars > 0 {
        format!("Levels · {stars} of {} ★", Stars::Three.count() * library.campaign().count())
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
    ui.add_space(gap::SMALL);
    menu.links(ui, &[Command::OpenFile, Command::OpenFolder].map(|command| (command, command.label())));
    menu.links(ui, &[(Command::Settings, "Settings"), (Command::Help, "Help"), (Command::Quit, "Quit")]);
}

#[test]
fn the_built_in_boards_have_routes() {
    for grid in [EMBLEM, PRACTICE_GROUND] {
        assert!(crate::solve(&built_in(grid, Piece::Castle).unwrap()).par() > Some(3));
    }
}
