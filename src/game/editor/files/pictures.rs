//! Exports the level that is being edited as a picture, to a file or to the clipboard.
//!
//! A dialog asks which route to draw and where the picture goes. A job then draws it.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use serde::{Deserialize, Serialize};

use super::saving::{ExportedFile, SaveContent, SaveStep};
use crate::art::LevelPicture;
use crate::game::editor::analysis::DraftAnalysis;
use crate::game::editor::dialogs::unfinished_level_alert;
use crate::game::editor::{EditorDialog, EditorState};
use crate::game::input::{Gui, PictureCommand, job_progress_ui};
use crate::game::platform::{Clipboard, Job, JobContext, JobPriority, JobRequest};
use crate::game::ui::{Notice, TextStyleExt, UiLayer, choice_ui, form_dialog_ui};
use crate::puzzle::Level;
use crate::solver::analysis::IntendedRouteStatus;

/// The width of the dialog, in egui points.
const DIALOG_WIDTH: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    let progress_ui = job_progress_ui::<PictureResult>("Drawing the picture");
    app.add_observer(open_picture_dialog)
        .add_observer(start_picture_job)
        .add_observer(finish_picture_job)
        .add_systems(EguiPrimaryContextPass, (picture_dialog_ui, progress_ui).in_set(UiLayer::Dialogs));
}

/// Which route is drawn in the picture.
#[derive(Clone, Copy, Default, PartialEq)]
enum PictureRoute {
    #[default]
    NoRoute,
    /// The best route that the editor shows.
    Best,
    /// The solution that the designer recorded.
    Intended,
}

/// Where the picture goes, and in which format.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum PictureOutput {
    #[default]
    Png,
    Svg,
    Clipboard,
}

/// Starts an export with the choices that the user made in the dialog.
#[derive(Event, Clone, Copy, Default)]
struct ExportPicture {
    route: PictureRoute,
    output: PictureOutput,
}

/// Marks the dialog that asks for the choices in [`ExportPicture`].
#[derive(Component)]
#[require(EditorDialog)]
struct PictureDialog;

/// The output of [`DrawPicture`].
#[derive(Component, Serialize, Deserialize)]
struct PictureResult(Result<RenderedPicture, String>);

/// A picture that is ready to be saved or copied.
#[derive(Serialize, Deserialize)]
enum RenderedPicture {
    Png(#[serde(with = "crate::serde_with::number_block")] Vec<u8>),
    Svg(String),
    /// The width and the height in pixels, and four bytes (RGBA) for each pixel.
    Pixels([u32; 2], #[serde(with = "crate::serde_with::number_block")] Vec<u8>),
}

/// A request to draw a picture in the form that `output` needs.
#[derive(Serialize, Deserialize)]
struct DrawPicture {
    picture: LevelPicture,
    output: PictureOutput,
}

impl JobRequest for DrawPicture {
    type Output = PictureResult;

    fn run(self, _: &JobContext) -> PictureResult {
        let Self { picture, output } = self;
        let rendered = match output {
            PictureOutput::Png => picture.to_png().map(RenderedPicture::Png),
            PictureOutput::Svg => Ok(RenderedPicture::Svg(picture.to_svg())),
            PictureOutput::Clipboard => picture.to_pixmap().map(|pixmap| {
                RenderedPicture::Pixels([pixmap.width(), pixmap.height()], pixmap.take_demultiplied())
            }),
        };
        PictureResult(rendered.map_err(|error| error.to_string()))
    }
}

fn open_picture_dialog(command: On<PictureCommand>, analysis: Single<DraftAnalysis>, mut commands: Commands) {
    let PictureCommand::ExportPicture = *command;
    match &analysis.checked.level {
        Ok(_) => _ = commands.spawn(PictureDialog),
        Err(error) => commands.trigger(unfinished_level_alert(error)),
    }
}

fn start_picture_job(
    options: On<ExportPicture>,
    analysis: Single<DraftAnalysis>,
    editor: Res<EditorState>,
    mut commands: Commands,
) {
    // The level in `analysis` may have an old name, and the picture holds the name.
    let Ok(level) = Level::new(editor.blueprint().clone()) else { return };
    let moves = match (options.route, &analysis.checked.intended) {
        (PictureRoute::Best, _) => analysis.shown_route().map_or(Vec::new(), |shown| shown.moves.to_vec()),
        (PictureRoute::Intended, IntendedRouteStatus::Wins(moves)) => moves.clone(),
        (PictureRoute::NoRoute | PictureRoute::Intended, _) => Vec::new(),
    };
    let request = DrawPicture { picture: LevelPicture::new(&level, moves), output: options.output };
    commands.spawn((EditorDialog, Job::new(JobPriority::Foreground, request)));
}

/// Copies the finished picture to the clipboard, or asks for the name of its file.
fn finish_picture_job(
    _: On<Add, PictureResult>,
    job: Single<(Entity, &PictureResult)>,
    editor: Res<EditorState>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    let (entity, PictureResult(result)) = *job;
    commands.entity(entity).despawn();
    let save = |extension, bytes: &[u8]| {
        let name = editor.blueprint().name.clone();
        let file = ExportedFile { name, kind: "Picture", extension, bytes: bytes.into() };
        SaveStep::ChooseName(SaveContent::Export(file))
    };
    match result {
        Err(error) => commands.trigger(Notice::alert("The picture could not be drawn", error)),
        Ok(RenderedPicture::Png(bytes)) => commands.trigger(save("png", bytes)),
        Ok(RenderedPicture::Svg(text)) => commands.trigger(save("svg", text.as_bytes())),
        Ok(RenderedPicture::Pixels([width, height], pixels)) => {
            let copied = clipboard.write_picture([*width, *height], pixels);
            commands.trigger(match copied.map_err(|error| format!("{error}\nSave it as a file instead.")) {
                Ok(()) => Notice::toast(format!("Picture copied, {width} × {height} pixels.")),
                Err(text) => Notice::alert("The picture could not be copied", text),
            })
        }
    }
}

/// Shows the dialog. It offers only the routes that exist, and remembers the choices for the next time.
fn picture_dialog_ui(
    mut gui: Gui,
    dialog: Single<Entity, With<PictureDialog>>,
    analysis: Single<DraftAnalysis>,
    mut options: Local<ExportPicture>,
) {
    let mut routes = vec![(PictureRoute::NoRoute, "None")];
    if analysis.par().is_some() {
        routes.push((PictureRoute::Best, "Best"));
    }
    if matches!(analysis.checked.intended, IntendedRouteStatus::Wins(_)) {
        routes.push((PictureRoute::Intended, "My route"));
    }
    if !routes.iter().any(|&(route, _)| route == options.route) {
        options.route = PictureRoute::NoRoute;
    }
    use PictureOutput::{Clipboard, Png, Svg};
    let outputs = [(Png, "PNG file"), (Svg, "SVG file"), (Clipboard, "Copied image")];
    let verb = if options.output == Clipboard { "Copy" } else { "Save as…" };
    gui.dialog(|ctx, actions| {
        let result = form_dialog_ui(ctx, "A picture of the level", DIALOG_WIDTH, verb, |ui| {
            ui.label("Route".dim());
            choice_ui(ui, &mut options.route, &routes);
            ui.label("Make it".dim());
            choice_ui(ui, &mut options.output, &outputs);
            true
        });
        if actions.close_if_ended(*dialog, result) {
            actions.send(*options);
        }
    });
}
