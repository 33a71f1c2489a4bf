//! The title screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui, UiBuilder, vec2};

use super::resume::{Offer, Resume};
use crate::game::board::{BoardView, Boards, RouteStyle, Scene};
use crate::game::input::{Command, Gui, Menu, More, TitleCommand};
use crate::game::library::{Library, ShowFolder, Tally};
use crate::game::nav::{Edit, Screen, Study};
use crate::game::platform::{Almanac, Storage};
use crate::game::ui::{
    Button, Illustration, Layer, Palette, Symbol, Typeset, for_window, gap, keep_toasts_in,
    screen_inside_margins, text,
};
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

/// The width of the logo and the menu under it, in a narrow window and in a wide one.
const MENU_WIDTH: [f32; 2] = [300.0, 400.0];
const BUTTON_HEIGHT: [f32; 2] = [40.0, 48.0];
/// The height of all of that, as a part of its width.
const MENU_SHAPE: f32 = 1.26;
/// Margins, as parts of the window's width.
const MENU_MARGIN: f32 = 0.05;
const EMBLEM_MARGIN: f32 = 0.05;
const CORNER_BUTTON: f32 = 130.0;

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

fn obey(command: On<TitleCommand>, resume: Resume, storage: Res<Storage>, mut commands: Commands) {
    match *command {
        TitleCommand::Continue => {
            if let Some(offer) = resume.offer() {
                commands.trigger(offer.open);
            }
        }
        TitleCommand::ChooseLevel => commands.set_state(Screen::Map),
        TitleCommand::Daily => commands.set_state(Screen::Calendar),
        TitleCommand::OpenEndless => commands.set_state(Screen::Endless),
        TitleCommand::OpenEditor => commands.trigger(Edit::Resume),
        TitleCommand::OpenLab => {
            if let Some(level) = built_in(PRACTICE_GROUND, Piece::Footman) {
                commands.trigger(Study { level, home: Screen::Title });
            }
        }
        TitleCommand::OpenLibrary => {
            commands.trigger(ShowFolder(storage.folder.inbox().folder().to_owned()));
            commands.set_state(Screen::Levels);
        }
        TitleCommand::More => {
            use Command::{Help, OpenEditor, OpenFile, OpenFolder, OpenLab, PlayPasted};
            let tools = More::new("Tools", [OpenEditor, OpenLab, PlayPasted, OpenFile, OpenFolder, Help]);
            commands.spawn(tools.calling(PlayPasted, "Paste a share code"));
        }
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
        let (all, width) = (screen_inside_margins(ui), for_window(ui, MENU_WIDTH));
        let (above, foot) = all.split_top_bottom_at_y(all.bottom() - Button::usual_height(ui));
        let left = egui::Align2::LEFT_CENTER.align_size_within_rect(vec2(width, width * MENU_SHAPE), above);
        let left = left.translate(vec2(all.width() * MENU_MARGIN, 0.0));
        let choices = &mut ui.new_child(UiBuilder::new().id_salt("choices").max_rect(left));
        title_menu(choices, menu, &library, storage.progress(), almanac.today(), resume.offer());

        let layout = egui::Layout::right_to_left(egui::Align::Center);
        let corner = &mut ui.new_child(UiBuilder::new().id_salt("corner").max_rect(foot).layout(layout));
        menu.button(Command::Quit).width(CORNER_BUTTON).show(corner);
        menu.button(Command::Settings).width(CORNER_BUTTON).show(corner);
        menu.button(Command::More).label("Tools…").width(CORNER_BUTTON).show(corner);
        menu.button(Command::OpenLibrary).width(CORNER_BUTTON).show(corner);
        keep_toasts_in(ui, foot.with_max_x(left.right()));

        let room = above.with_min_x(left.right()).shrink(all.width() * EMBLEM_MARGIN);
        if let Some(overlay) = boards.place(board, ui, room) {
            overlay.route(&emblem.route, RouteStyle::best(overlay.palette));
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
    let (logo, response) =
        ui.allocate_exact_size(vec2(1.0, 0.5) * ui.available_width(), egui::Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Image, true, "Castle on the Grid"));
    Symbol::Logo.paint(ui.painter(), logo);
    let motto =
        "Cross the board in the fewest moves.".body().size(text::BODY).color(Palette::of(ui.ctx()).on_sky);
    ui.vertical_centered(|ui| ui.label(motto));
    ui.add_space(gap::SECTION);

    let tally = Tally::of(library.campaign());
    let campaign = if tally.stars > 0 { format!("Campaign · {tally}") } else { "Campaign".to_owned() };
    let daily = match today.streak(&progress.daily) {
        0 => "Daily puzzle".to_owned(),
        streak => format!(
            "Daily puzzle · streak {streak}{}",
            if progress.daily.contains(&today) { " ✓" } else { "" }
        ),
    };
    let endless = match progress.ladder.rated {
        0 => "Endless".to_owned(),
        _ => format!("Endless · rating {}", progress.ladder.rating),
    };
    let others = [(Command::ChooseLevel, campaign), (Command::Daily, daily), (Command::OpenEndless, endless)];
    let choices = offer.map(|offer| (Command::Continue, offer.label)).into_iter().chain(others);
    for (place, (command, label)) in choices.enumerate() {
        menu.button(command)
            .label(label)
            .selected(place == 0)
            .first()
            .height(for_window(ui, BUTTON_HEIGHT))
            .show(ui);
    }
}

#[test]
fn the_built_in_boards_have_routes() {
    for grid in [EMBLEM, PRACTICE_GROUND] {
        assert!(crate::solve(&built_in(grid, Piece::Castle).unwrap()).par() > Some(3));
    }
}
