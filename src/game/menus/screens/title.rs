//! The title screen: the logo, the main menu, and a board for decoration.

use bevy::prelude::*;
use bevy_egui::egui::{self, Sense, Ui, UiBuilder, vec2};

use super::continue_target::ContinueFinder;
use crate::game::board::{BoardPainter, BoardScene, BoardView};
use crate::game::input::{Command, Gui, MoreDialog, TitleCommand, UiActions};
use crate::game::library::{ShowFolder, StarCount};
use crate::game::nav::{OpenBookmark, OpenEditor, OpenEndlessPuzzle, OpenLab, Screen};
use crate::game::platform::{DateAndSeeds, IS_BROWSER};
use crate::game::ui::{
    Button, Illustration, Palette, TextStyleExt, UiImage, button_row_ui, for_window_width, gap, is_phone,
    is_upright, screen_inside_margins, set_toast_area, text,
};
use crate::generator::Day;
use crate::puzzle::{Blueprint, Level, Move, Piece};
use crate::solver::solve;

/// The board on the title screen. It is a real level, and the solver finds the route that is drawn on it.
const TITLE_BOARD: &str = include_str!("../../../../assets/title.ron");

/// The board that the solver lab shows when it is opened from the title screen.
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

/// The width of the logo and the menu under it, in points: in a narrow window, and in a wide one.
const MENU_WIDTH: [f32; 2] = [300.0, 400.0];
/// The height of the menu's buttons, in points: in a narrow window, and in a wide one.
const BUTTON_HEIGHT: [f32; 2] = [40.0, 48.0];
/// The height of the logo and the menu together, divided by their width.
const MENU_HEIGHT_RATIO: f32 = 1.42;
/// The space left of the menu, as a fraction of the screen's width.
const MENU_MARGIN_RATIO: f32 = 0.05;
/// The width of the buttons in the bottom right corner, in points.
const CORNER_BUTTON_WIDTH: f32 = 130.0;
/// The height of the menu on a phone, with the row of buttons under it, in points.
const PHONE_MENU_HEIGHT: f32 = 312.0;
/// The height of the logo and the motto together, divided by their width.
const LOGO_HEIGHT_RATIO: f32 = 0.62;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Screen::Title), spawn_title_board).add_observer(handle_title_command);
    super::add_screen_ui(app, Screen::Title, title_screen_ui);
}

/// Marks the board on the title screen, and holds the best route that is drawn on it.
#[derive(Component)]
struct TitleBoard {
    route: Vec<Move>,
}

/// Reads one of the two boards above as a level for `piece`.
fn read_board(text: &str, piece: Piece) -> Option<Level> {
    let blueprint = crate::format::read(text.as_bytes(), "Practice ground").ok()?.blueprint;
    Level::new(Blueprint { piece, ..blueprint }).ok()
}

fn spawn_title_board(mut commands: Commands) {
    let Some(level) = read_board(TITLE_BOARD, Piece::Castle) else { return };
    let route = solve(&level).route.and_then(|route| level.replay_win(&route.stops)).unwrap_or_default();
    let board = (BoardView, BoardScene::from_blueprint(level.blueprint()), TitleBoard { route });
    commands.spawn((Name::new("Title board"), board, DespawnOnExit(Screen::Title)));
}

fn handle_title_command(command: On<TitleCommand>, finder: ContinueFinder, mut commands: Commands) {
    match *command {
        TitleCommand::Continue => match finder.target().map(|target| target.bookmark) {
            Some(Some(bookmark)) => commands.trigger(OpenBookmark(bookmark)),
            Some(None) => commands.trigger(OpenEndlessPuzzle),
            None => {}
        },
        TitleCommand::ChooseLevel => commands.set_state(Screen::Map),
        TitleCommand::Daily => commands.set_state(Screen::Calendar),
        TitleCommand::OpenEndless => commands.set_state(Screen::Endless),
        TitleCommand::OpenHistory => commands.set_state(Screen::History),
        TitleCommand::OpenEditor => commands.trigger(OpenEditor::Resume),
        TitleCommand::OpenLab => {
            let Some(level) = read_board(LAB_BOARD_GRID, Piece::Footman) else { return };
            commands.trigger(OpenLab(level));
        }
        TitleCommand::OpenLibrary => {
            commands.trigger(ShowFolder(finder.storage.received_folder()));
            commands.set_state(Screen::Levels);
        }
        TitleCommand::More => {
            use Command::{Help, OpenEditor, OpenFile, OpenFolder, OpenLab, PlayPasted};
            let tools = [OpenEditor, OpenLab, PlayPasted, OpenFile, OpenFolder, Help];
            commands.spawn(MoreDialog::new("Tools", tools).with_label(PlayPasted, "Paste a share code"));
        }
        // There is no screen to go back to. The key is still a command here, because otherwise egui would get
        // it and clear the focus.
        TitleCommand::Back => {}
    }
}

fn title_screen_ui(
    mut gui: Gui,
    title_board: Single<(Entity, &TitleBoard)>,
    mut boards: BoardPainter,
    dates: Res<DateAndSeeds>,
    finder: ContinueFinder,
) {
    let (board, TitleBoard { route }) = title_board.into_inner();
    gui.screen(|ui, actions| {
        if is_phone(ui.ctx()) {
            return phone_title_ui(ui, actions, &finder, dates.today());
        }
        let (screen, width) = (screen_inside_margins(ui), for_window_width(ui, MENU_WIDTH));
        let (body, footer) = screen.split_top_bottom_at_y(screen.bottom() - Button::default_height(ui));
        let menu_rect = egui::Align2::LEFT_CENTER
            .align_size_within_rect(vec2(width, width * MENU_HEIGHT_RATIO), body)
            .translate(vec2(screen.width() * MENU_MARGIN_RATIO, 0.0));
        let menu_ui = &mut ui.new_child(UiBuilder::new().id_salt("choices").max_rect(menu_rect));
        logo_ui(menu_ui);
        title_menu_ui(menu_ui, actions, &finder, dates.today());

        let layout = egui::Layout::right_to_left(egui::Align::Center);
        let corner = &mut ui.new_child(UiBuilder::new().id_salt("corner").max_rect(footer).layout(layout));
        // A page cannot close its tab.
        let quit = (!IS_BROWSER).then(|| actions.button(Command::Quit));
        for button in quit.into_iter().chain(footer_buttons(actions).into_iter().rev()) {
            button.width(CORNER_BUTTON_WIDTH).show(corner);
        }
        set_toast_area(ui, footer.with_max_x(menu_rect.right()));

        let board_rect = body.with_min_x(menu_rect.right()).shrink(screen.width() * 0.05);
        if let Some(overlay) = boards.board_ui(board, ui, board_rect) {
            overlay.paint_thin_arrows(route, overlay.palette.best);
        }
    });
}

/// Shows the logo above the menu on an upright phone, and otherwise beside it. There is no room for the
/// board.
fn phone_title_ui(ui: &mut Ui, actions: &UiActions, finder: &ContinueFinder, today: Day) {
    let screen = ui.max_rect().shrink(gap::LARGE);
    let (logo_area, menu_area) = if is_upright(ui) {
        screen.split_top_bottom_at_y(screen.bottom() - PHONE_MENU_HEIGHT)
    } else {
        screen.split_left_right_at_fraction(0.5)
    };
    let logo_width = (logo_area.width() - gap::SECTION).min(logo_area.height() / LOGO_HEIGHT_RATIO);
    let logo = egui::Rect::from_center_size(logo_area.center(), vec2(1.0, LOGO_HEIGHT_RATIO) * logo_width);
    logo_ui(&mut ui.new_child(UiBuilder::new().id_salt("logo").max_rect(logo)));
    set_toast_area(ui, logo_area);

    let menu_area = menu_area.shrink2(vec2(0.0, (menu_area.height() - PHONE_MENU_HEIGHT).max(0.0) / 2.0));
    let ui = &mut ui.new_child(UiBuilder::new().id_salt("choices").max_rect(menu_area));
    egui::ScrollArea::vertical().show(ui, |ui| {
        title_menu_ui(ui, actions, finder, today);
        button_row_ui(ui, footer_buttons(actions));
    });
}

fn footer_buttons<'a>(actions: &'a UiActions) -> [Button<'a>; 3] {
    [
        actions.button(Command::OpenLibrary),
        actions.button(Command::More).label("Tools…"),
        actions.button(Command::Settings),
    ]
}

/// Shows the logo, and the motto under it.
fn logo_ui(ui: &mut Ui) {
    let (logo, response) = ui.allocate_exact_size(vec2(1.0, 0.5) * ui.available_width(), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::WidgetType::Image, true, "Castle on the Grid"));
    UiImage::Logo.paint(ui.painter(), logo);
    let motto = "Cross the board in the fewest moves.".body().size(text::BODY);
    ui.vertical_centered(|ui| ui.label(motto.color(Palette::of(ui.ctx()).text_on_landscape)));
    ui.add_space(gap::SECTION);
}

/// Shows the main menu. It starts with Continue if there is a level to continue with.
fn title_menu_ui(ui: &mut Ui, actions: &UiActions, finder: &ContinueFinder, today: Day) {
    let (library, progress, target) = (&finder.library, finder.storage.progress(), finder.target());
    let count = StarCount::of(library.campaign_levels());
    let campaign = if count.stars > 0 { format!("Campaign · {count}") } else { "Campaign".to_owned() };
    let daily = match today.streak(&progress.daily) {
        0 => "Daily puzzle".to_owned(),
        streak if progress.daily.contains(&today) => format!("Daily puzzle · streak {streak} ✓"),
        streak => format!("Daily puzzle · streak {streak}"),
    };
    let endless = match progress.endless.result_count {
        0 => "Endless".to_owned(),
        _ => format!("Endless · rating {}", progress.endless.rating),
    };
    let others = [
        (Command::ChooseLevel, campaign),
        (Command::Daily, daily),
        (Command::OpenEndless, endless),
        (Command::OpenHistory, Command::OpenHistory.label().to_owned()),
    ];
    let choices = target.map(|target| (Command::Continue, target.label)).into_iter().chain(others);
    for (index, (command, label)) in choices.enumerate() {
        let button = actions.button(command).label(label).selected(index == 0).default_focus();
        button.height(for_window_width(ui, BUTTON_HEIGHT)).show(ui);
    }
}

#[test]
fn the_built_in_boards_have_routes() {
    for text in [TITLE_BOARD, LAB_BOARD_GRID] {
        assert!(solve(&read_board(text, Piece::Castle).unwrap()).par() > Some(3));
    }
}
