//! A player for tests: it presses keys, clicks, and reads the screen.

use std::path::{Path, PathBuf};
use std::time::Duration;

use bevy::ecs::system::RunSystemOnce;
use bevy::input::ButtonState;
use bevy::input::gamepad::{GamepadButtonChangedEvent, GamepadEvent};
use bevy::input::keyboard::{Key, KeyboardInput, NativeKeyCode};
use bevy::input::mouse::MouseButtonInput;
use bevy::prelude::*;
use bevy::render::{RenderPlugin, settings::WgpuSettings};
use bevy::time::TimeUpdateStrategy;
use bevy::window::{PrimaryWindow, WindowEvent};
use bevy_egui::helpers::{bevy_to_egui_key, bevy_to_egui_physical_key};
use bevy_egui::{EguiContext, EguiOutput, EguiRenderOutput, egui};
use tempfile::TempDir;

use super::keyboards::PLACES;
use crate::cli::Launch;
use crate::format::to_ron;
use crate::game::board::BoardView;
use crate::game::clock::Almanac;
use crate::game::input::{Backlog, Chord, Clipboard};
use crate::game::jobs::Workers;
use crate::game::library::Library;
use crate::game::play::Session;
use crate::game::storage::Storage;
use crate::game::{Screen, assemble, desktop};
use crate::generator::Day;
use crate::puzzle::{Cell, Piece};
use crate::store::{DataFolder, Progress};
use crate::testing::level;

/// A Thursday, in every test.
pub const TODAY: Day = Day(20_804);
const NO_PLACE: KeyCode = KeyCode::Unidentified(NativeKeyCode::Unidentified);
const FRAME: Duration = Duration::from_millis(50);

pub struct Game {
    pub app: App,
    pub window: Entity,
    folder: TempDir,
}

impl Game {
    pub fn new() -> Self {
        Self::launch(TempDir::new().unwrap(), Launch::Title)
    }

    /// As `castle play FILE` on a level from a bare grid.
    pub fn playing(piece: Piece, grid: &str) -> Self {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("level.ron");
        std::fs::write(&path, to_ron(level(piece, grid).blueprint())).unwrap();
        Self::launch(folder, Launch::Play(path))
    }

    /// The data folder is `data` in `folder`.
    pub fn launch(folder: TempDir, launch: Launch) -> Self {
        let no_renderer = RenderPlugin {
            render_creation: WgpuSettings { backends: None, ..default() }.into(),
            ..default()
        };
        let engine = desktop::engine()
            .set(no_renderer)
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<bevy::log::LogPlugin>()
            .disable::<bevy::audio::AudioPlugin>()
            .disable::<bevy::gilrs::GilrsPlugin>();
        let mut app = App::new();
        assemble(&mut app, engine, DataFolder::new(folder.path().join("data")), launch);
        app.init_asset::<AudioSource>()
            .insert_resource(Almanac::new(|| TODAY, 2026))
            .insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
        app.finish();
        app.cleanup();
        app.update();
        let window =
            app.world_mut().query_filtered::<Entity, With<PrimaryWindow>>().single(app.world()).unwrap();
        let mut game = Self { app, window, folder };
        game.context().enable_accesskit();
        game.settle();
        game
    }

    /// Stops without any goodbye, as a crash does, and starts again on the same data folder.
    pub fn relaunch(self, launch: Launch) -> Self {
        self.get::<Storage>().flush();
        let Self { app, folder, .. } = self;
        drop(app);
        // The old saver's thread has to end before its draft counts as abandoned.
        std::thread::sleep(Duration::from_millis(200));
        Self::launch(folder, launch)
    }

    pub fn resize(&mut self, width: f32, height: f32) {
        self.app.world_mut().get_mut::<Window>(self.window).unwrap().resolution.set(width, height);
        self.send(bevy::window::WindowResized { window: self.window, width, height });
        self.settle();
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn get<R: Resource>(&self) -> &R {
        self.app.world().resource()
    }

    pub fn screen(&self) -> Screen {
        **self.get::<State<Screen>>()
    }

    pub fn session(&self) -> &Session {
        self.get()
    }

    /// The score, and the piece's row and column.
    pub fn standing(&self) -> (u32, (u16, u16)) {
        (self.session().attempt().score(), self.session().attempt().position().cell.into())
    }

    pub fn stored_progress(&self) -> Progress {
        self.get::<Storage>().flush();
        self.get::<Storage>().folder.progress().load().unwrap().value
    }

    pub fn context(&mut self) -> egui::Context {
        self.app
            .world_mut()
            .query::<&mut EguiContext>()
            .single_mut(self.app.world_mut())
            .unwrap()
            .get_mut()
            .clone()
    }

    pub fn view(&mut self) -> &BoardView {
        self.app.world_mut().query::<&BoardView>().iter(self.app.world()).next().expect("a board")
    }

    pub fn run_frames(&mut self, frames: usize) {
        (0..frames).for_each(|_| self.step());
    }

    /// Runs one frame, which comes `time` after the last.
    pub fn run_frame_after(&mut self, time: Duration) {
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(time)).update();
        self.app.insert_resource(TimeUpdateStrategy::ManualDuration(FRAME));
    }

    /// Runs one frame, and lets the work that it started end. The game's clock stands still
    /// meanwhile, so the speed of the computer changes nothing.
    pub fn step(&mut self) {
        self.app.update();
        loop {
            while self.get::<Workers>().is_busy() {
                std::thread::sleep(Duration::from_millis(1));
            }
            if !self.get::<Library>().is_loading() {
                return;
            }
            self.run_frame_after(Duration::ZERO);
        }
    }

    /// Runs until all input has been acted on.
    pub fn catch_up(&mut self) {
        self.step();
        while !self.get::<Backlog>().is_empty() {
            self.step();
        }
    }

    /// Runs until all input has been acted on and all background work is on the screen.
    pub fn settle(&mut self) {
        (0..5).for_each(|_| self.catch_up());
    }

    /// Waits out the winning move.
    pub fn await_result(&mut self) {
        self.run_frames(20);
        self.settle();
        assert_eq!(self.screen(), Screen::Review);
    }

    /// Sends a window event both ways that winit's runner does.
    pub fn send<E: Message + Clone + Into<WindowEvent>>(&mut self, event: E) {
        self.app.world_mut().write_message(event.clone().into());
        self.app.world_mut().write_message(event);
    }

    pub fn send_key(&mut self, key_code: KeyCode, logical_key: Key, state: ButtonState) {
        let text = if let Key::Character(text) = &logical_key { Some(text.clone()) } else { None };
        self.send(KeyboardInput { key_code, logical_key, state, text, repeat: false, window: self.window });
    }

    /// Presses and releases the key in `place`, which types `key`, with the modifiers of `chord`.
    pub fn queue_keystroke(&mut self, place: KeyCode, key: Key, chord: Chord) {
        let held = [
            chord.ctrl.then_some((KeyCode::ControlLeft, Key::Control)),
            chord.shift.then_some((KeyCode::ShiftLeft, Key::Shift)),
            Some((place, key)),
        ];
        for state in [ButtonState::Pressed, ButtonState::Released] {
            held.iter().flatten().for_each(|(place, key)| self.send_key(*place, key.clone(), state));
        }
    }

    /// As on a US keyboard.
    pub fn queue_chord(&mut self, chord: Chord) {
        use Key::*;
        let named = [
            ArrowUp, ArrowDown, ArrowLeft, ArrowRight, Enter, Escape, Space, Tab, Backspace, Delete, Home,
            F1, F2, F4, F5, F6, F10, F11,
        ];
        let characters = (' '..='~').map(|c| Character(c.to_ascii_lowercase().to_string().into()));
        let key = named.into_iter().chain(characters).find(|key| bevy_to_egui_key(key) == Some(chord.key));
        let place = PLACES.into_iter().find(|place| bevy_to_egui_physical_key(place) == Some(chord.key));
        self.queue_keystroke(place.unwrap_or(NO_PLACE), key.unwrap(), chord);
    }

    /// Presses keys such as `"Right Right Ctrl+Z"`, all within one frame.
    pub fn keys(&mut self, chords: &str) {
        chords.split_whitespace().for_each(|chord| self.queue_chord(Chord::parse(chord).unwrap()));
        self.settle();
    }

    pub fn type_text(&mut self, text: &str) {
        text.chars().for_each(|c| {
            self.send_key(NO_PLACE, Key::Character(c.to_string().into()), ButtonState::Pressed)
        });
        self.settle();
    }

    pub fn queue_button(&mut self, button: GamepadButton) {
        for (state, value) in [(ButtonState::Pressed, 1.0), (ButtonState::Released, 0.0)] {
            let change = GamepadButtonChangedEvent::new(self.window, button, state, value);
            self.app.world_mut().write_message(GamepadEvent::Button(change));
        }
    }

    pub fn pad(&mut self, buttons: &[GamepadButton]) {
        buttons.iter().for_each(|&button| self.queue_button(button));
        self.settle();
    }

    pub fn queue_pointer(&mut self, at: egui::Pos2) {
        let position = Vec2::new(at.x, at.y) * self.context().zoom_factor();
        self.send(CursorMoved { window: self.window, position, delta: None });
    }

    /// Presses at the first point, moves through the others and lets go.
    pub fn queue_drag(&mut self, button: MouseButton, points: &[egui::Pos2]) {
        self.queue_pointer(points[0]);
        self.queue_mouse_button(button, ButtonState::Pressed);
        points[1..].iter().for_each(|&point| self.queue_pointer(point));
        self.queue_mouse_button(button, ButtonState::Released);
    }

    pub fn queue_mouse_button(&mut self, button: MouseButton, state: ButtonState) {
        self.send(MouseButtonInput { button, state, window: self.window });
    }

    pub fn point_of(&mut self, cell: impl Into<Cell>) -> egui::Pos2 {
        self.view().lens.cell_rect(cell.into()).center()
    }

    pub fn drag(&mut self, button: MouseButton, cells: &[(u16, u16)]) {
        let points: Vec<egui::Pos2> = cells.iter().map(|&cell| self.point_of(cell)).collect();
        self.queue_drag(button, &points);
        self.settle();
    }

    pub fn click(&mut self, cell: (u16, u16)) {
        self.drag(MouseButton::Left, &[cell]);
    }

    pub fn drop_file(&mut self, path: &Path) {
        self.send(FileDragAndDrop::DroppedFile { window: self.window, path_buf: path.to_owned() });
        self.settle();
    }

    /// Every label on the screen, and where it is, as a screen reader would get them.
    pub fn widgets(&mut self) -> Vec<(String, egui::Rect)> {
        let output = self.app.world_mut().query::<&EguiOutput>().single(self.app.world()).unwrap();
        let nodes = output.platform_output.accesskit_update.iter().flat_map(|update| &update.nodes);
        let widget = |node: &egui::accesskit::Node| {
            let bounds = node.bounds().filter(|_| node.role() != egui::accesskit::Role::TextRun)?;
            let rect = egui::Rect::from_x_y_ranges(
                bounds.x0 as f32..=bounds.x1 as f32,
                bounds.y0 as f32..=bounds.y1 as f32,
            );
            Some((node.label().or(node.value())?.to_owned(), rect))
        };
        nodes.filter_map(|(_, node)| widget(node)).collect()
    }

    /// The strongest colour that egui paints at a point.
    pub fn paint_at(&mut self, point: egui::Pos2) -> egui::Color32 {
        let output = self.app.world_mut().query::<&EguiRenderOutput>().single(self.app.world()).unwrap();
        let mut colours = Vec::new();
        for job in &output.paint_jobs {
            let egui::epaint::Primitive::Mesh(mesh) = &job.primitive else { continue };
            for [a, b, c] in mesh.triangles().map(|corners| corners.map(|at| mesh.vertices[at as usize])) {
                let turns = [(a, b), (b, c), (c, a)].map(|(p, q)| (q.pos - p.pos).rot90().dot(point - p.pos));
                if turns.iter().all(|&turn| turn > 0.0) || turns.iter().all(|&turn| turn < 0.0) {
                    colours.push(a.color);
                }
            }
        }
        colours.into_iter().max_by_key(egui::Color32::a).unwrap_or_default()
    }

    pub fn sees(&mut self, text: &str) -> bool {
        self.widgets().iter().any(|(label, _)| label.contains(text))
    }

    #[track_caller]
    pub fn expect(&mut self, text: &str) {
        assert!(
            self.sees(text),
            "no {text:?} in {:#?}",
            self.widgets().iter().map(|widget| &widget.0).collect::<Vec<_>>()
        );
    }

    /// Where the widget is whose label is `text`, or else the shortest that begins with it.
    #[track_caller]
    pub fn rect_of(&mut self, text: &str) -> egui::Rect {
        self.expect(text);
        let widgets = self.widgets().into_iter().filter(|(label, _)| label.starts_with(text));
        widgets.min_by_key(|(label, _)| label.len()).unwrap().1
    }

    /// Clicks a widget as a hand does: it comes to rest, presses, and lets go a little later.
    #[track_caller]
    pub fn press(&mut self, text: &str) {
        let at = self.rect_of(text).center();
        self.queue_pointer(at);
        self.step();
        self.queue_mouse_button(MouseButton::Left, ButtonState::Pressed);
        self.run_frames(2);
        self.queue_mouse_button(MouseButton::Left, ButtonState::Released);
        self.settle();
    }

    pub fn clipboard(&mut self) -> String {
        self.app.world_mut().run_system_once(|mut clipboard: Clipboard| clipboard.read()).unwrap()
    }

    pub fn set_clipboard(&mut self, text: &str) {
        let text = text.to_owned();
        self.app
            .world_mut()
            .run_system_once(move |mut clipboard: Clipboard| clipboard.write(text.clone()))
            .unwrap();
    }

    pub fn count<C: Component>(&mut self) -> usize {
        self.app.world_mut().query::<&C>().iter(self.app.world()).count()
    }
}
