//! The title screen.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{self, Ui, UiBuilder, vec2};

use super::continue_target::{ContinueFinder, ContinueTarget};
use crate::game::board::{BoardPainter, BoardScene, BoardView, RouteStyle};
use crate::game::input::{Command, Gui, MoreDialog, TitleCommand, UiActions};
use crate::game::library::{Library, ShowFolder, StarCount};
use crate::game::nav::{OpenEditor, OpenLab, Screen};
use crate::game::platform::{DateAndSeeds, Storage};
use crate::game::ui::{
    Button, Illustration, Palette, TextStyleExt, UiImage, UiLayer, for_window_width, gap,
    screen_inside_margins, set_toast_area, text,
};
use crate::generator::Day;
use crate::puzzle::{Blueprint, Level, Move, Piece};
use crate::solver::CostToGo;
use crate::store::Progress;

/// A keep behind its moat. It is a real level, and the route drawn on it is the solver's.
const TITLE_BOARD_GRID: &str = "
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
const LAB_BOARD_GRID: &str = "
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
const MENU_HEIGHT_RATIO: f32 = 1.26;
/// Margins, as parts of the window's width.
const MENU_MARGIN_RATIO: f32 = 0.05;
const BOARD_MARGIN_RATIO: f32 = 0.05;
const CORNER_BUTTON_WIDTH: f32 = 130.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn_title_board)
        .add_observer(handle_title_command)
        .add_systems(
            EguiPrimaryContextPass,
            title_screen_ui.in_set(UiLayer::Screen).run_if(in_state(Screen::Title)),
        );
}

#[derive(Component)]
struct TitleBoard {
    route: Vec<Move>,
}

fn level_from_grid(grid: &str, piece: Piece) -> Option<Level> {
    let plan = crate::format::read(grid.as_bytes(), "Practice ground").ok()?.blueprint;
    Level::new(Blueprint { piece, ..plan }).ok()
}

fn spawn_title_board(mut commands: Commands) {
    let Some(level) = level_from_grid(TITLE_BOARD_GRID, Piece::Castle) else { return };
    let route = CostToGo::new(&level).route(level.start()).collect();
    commands.spawn((
        Name::new("Emblem"),
        BoardView,
        BoardScene::from_blueprint(level.blueprint()),
        TitleBoard { route },
        DespawnOnExit(Screen::Title),
    ));
}

fn handle_title_command(
    command: On<TitleCommand>,
    resume: ContinueFinder,
    storage: Res<Storage>,
    mut commands: Commands,
) {
    match *command {
        TitleCommand::Continue => {
            if let Some(offer) = resume.target() {
                commands.trigger(offer.open);
            }
        }
        TitleCommand::ChooseLevel => commands.set_state(Screen::Map),
        TitleCommand::Daily => commands.set_state(Screen::Calendar),
        TitleCommand::OpenEndless => commands.set_state(Screen::Endless),
        TitleCommand::OpenEditor => commands.trigger(OpenEditor::Resume),
        TitleCommand::OpenLab => {
            if let Some(level) = level_from_grid(LAB_BOARD_GRID, Piece::Footman) {
                commands.trigger(OpenLab(level));
            }
        }
        TitleCommand::OpenLibrary => {
            commands.trigger(ShowFolder(storage.folder.inbox().folder().to_owned()));
            commands.set_state(Screen::Levels);
        }
        TitleCommand::More => {
            use Command::{Help, OpenEditor, OpenFile, OpenFolder, OpenLab, PlayPasted};
            let tools =
                MoreDialog::new("Tools", [OpenEditor, OpenLab, PlayPasted, OpenFile, OpenFolder, Help]);
            commands.spawn(tools.with_label(PlayPasted, "Paste a share code"));
        }
        // There is nowhere further back, and egui would take the key to drop the focus.
        TitleCommand::Back => {}
    }
}

fn title_screen_ui(
    mut gui: Gui,
    emblem: Single<(Entity, &TitleBoard)>,
    mut boards: BoardPainter,
    library: Library,
    storage: Res<Storage>,
    almanac: Res<DateAndSeeds>,
    resume: ContinueFinder,
) {
    let (board, emblem) = emblem.into_inner();
    gui.screen(|ui, menu| {
        let (all, width) = (screen_inside_margins(ui), for_window_width(ui, MENU_WIDTH));
        let (above, foot) = all.split_top_bottom_at_y(all.bottom() - Button::default_height(ui));
        let left =
            egui::Align2::LEFT_CENTER.align_size_within_rect(vec2(width, width * MENU_HEIGHT_RATIO), above);
        let left = left.translate(vec2(all.width() * MENU_MARGIN_RATIO, 0.0));
        let choices = &mut ui.new_child(UiBuilder::new().id_salt("choices").max_rect(left));
        title_menu_ui(choices, menu, &library, storage.progress(), almanac.today(), resume.target());

        let layout = egui::Layout::right_to_left(egui::Align::Center);
        let corner = &mut ui.new_child(UiBuilder::new().id_salt("corner").max_rect(foot).layout(layout));
        menu.button(Command::Quit).width(CORNER_BUTTON_WIDTH).show(corner);
        menu.button(Command::Settings).width(CORNER_BUTTON_WIDTH).show(corner);
        menu.button(Command::More).label("Tools…").width(CORNER_BUTTON_WIDTH).show(corner);
        menu.button(Command::OpenLibrary).width(CORNER_BUTTON_WIDTH).show(corner);
        set_toast_area(ui, foot.with_max_x(left.right()));

        let room = above.with_min_x(left.right()).shrink(all.width() * BOARD_MARGIN_RATIO);
        if let Some(overlay) = boards.board_ui(board, ui, room) {
            overlay.paint_route(&emblem.route, RouteStyle::best(overlay.palette));
        }
    });
}

fn title_menu_ui(
    ui: &mut Ui,
    menu: &UiActions,
    library: &Library,
    progress: &Progress,
    today: Day,
    offer: Option<ContinueTarget>,
) {
    let (logo, response) =
        ui.allocate_exact_size(vec2(1.0, 0.5) * ui.available_width(), egui::Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Image, true, "Castle on the Grid"));
    UiImage::Logo.paint(ui.painter(), logo);
    let motto = "Cross the board in the fewest moves."
        .body()
        .size(text::BODY)
        .color(Palette::of(ui.ctx()).text_on_landscape);
    ui.vertical_centered(|ui| ui.label(motto));
    ui.add_space(gap::SECTION);

    let tally = StarCount::of(library.campaign_levels());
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
            .default_focus()
            .height(for_window_width(ui, BUTTON_HEIGHT))
            .show(ui);
    }
}

#[test]
fn the_built_in_boards_have_routes() {
    for grid in [TITLE_BOARD_GRID, LAB_BOARD_GRID] {
        assert!(crate::solve(&level_from_grid(grid, Piece::Castle).unwrap()).par() > Some(3));
    }
}
