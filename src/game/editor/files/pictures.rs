//! The level as a picture, in a file or on the clipboard.

use std::io;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use crate::art::LevelPicture;
use crate::game::editor::action::{ExportedFile, SaveContent, SaveStep};
use crate::game::editor::analysis::DraftAnalysis;
use crate::game::editor::dialogs::EditorDialog;
use crate::game::editor::state::EditorState;
use crate::game::input::{Gui, PictureCommand, job_progress_ui};
use crate::game::platform::{Clipboard, Job, JobPriority};
use crate::game::ui::{DialogResult, Notice, TextStyleExt, UiLayer, choice_ui, form_dialog_ui};
use crate::puzzle::Level;
use crate::solver::analysis::IntendedRouteStatus;
use crate::text::to_sentence;

const DIALOG_WIDTH: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(handle_picture_command)
        .add_observer(start_picture_job)
        .add_observer(finish_picture_job)
        .add_systems(
            EguiPrimaryContextPass,
            (picture_dialog_ui, job_progress_ui::<PictureResult>("Drawing the picture"))
                .in_set(UiLayer::Dialogs),
        );
}

#[derive(Clone, Copy, Default, PartialEq)]
enum PictureRoute {
    #[default]
    NoRoute,
    Best,
    Intended,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum PictureOutput {
    #[default]
    Png,
    Svg,
    Clipboard,
}

/// It is the same as last time when the dialog opens.
#[derive(Event, Clone, Copy, Default)]
struct ExportPicture {
    route: PictureRoute,
    output: PictureOutput,
}

#[derive(Component)]
#[require(EditorDialog)]
struct PictureDialog;

#[derive(Component)]
struct PictureResult(io::Result<RenderedPicture>);

enum RenderedPicture {
    File(ExportedFile),
    Pixels([u32; 2], Vec<u8>),
}

fn handle_picture_command(command: On<PictureCommand>, live: Single<DraftAnalysis>, mut commands: Commands) {
    match (*command, &live.checked.level) {
        (PictureCommand::ExportPicture, Ok(_)) => _ = commands.spawn(PictureDialog),
        (PictureCommand::ExportPicture, Err(error)) => {
            commands.trigger(Notice::alert("The level is not finished", to_sentence(&error.to_string())))
        }
    }
}

fn start_picture_job(
    order: On<ExportPicture>,
    live: Single<DraftAnalysis>,
    bench: Res<EditorState>,
    mut commands: Commands,
) {
    let Ok(level) = Level::new(bench.blueprint().clone()) else { return };
    let route = match (order.route, &live.checked.intended) {
        (PictureRoute::Best, _) => live.shown_route().map(|shown| shown.moves.to_vec()).unwrap_or_default(),
        (PictureRoute::Intended, IntendedRouteStatus::Wins(moves)) => moves.clone(),
        (PictureRoute::NoRoute | PictureRoute::Intended, _) => Vec::new(),
    };
    let (picture, name, medium) =
        (LevelPicture::new(&level, route), bench.blueprint().name.clone(), order.output);
    let file = move |extension, bytes: Vec<u8>| {
        RenderedPicture::File(ExportedFile { name, kind: "Picture", extension, bytes: bytes.into() })
    };
    let job = Job::from_closure(JobPriority::Foreground, move |_| {
        PictureResult(match medium {
            PictureOutput::Png => picture.to_png().map(|png| file("png", png)),
            PictureOutput::Svg => Ok(file("svg", picture.to_svg().into_bytes())),
            PictureOutput::Clipboard => picture.to_pixmap().map(|pixels| {
                RenderedPicture::Pixels([pixels.width(), pixels.height()], pixels.take_demultiplied())
            }),
        })
    });
    commands.spawn((EditorDialog, job));
}

fn finish_picture_job(
    _: On<Add, PictureResult>,
    drawn: Single<(Entity, &PictureResult)>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    commands.entity(drawn.0).despawn();
    match &drawn.1.0 {
        Err(error) => commands.trigger(Notice::alert("The picture could not be drawn", error)),
        Ok(RenderedPicture::File(export)) => {
            commands.trigger(SaveStep::ChooseName(SaveContent::Export(export.clone())))
        }
        Ok(RenderedPicture::Pixels(size, pixels)) => {
            commands.trigger(match clipboard.write_picture(*size, pixels) {
                Ok(()) => Notice::toast(format!("Picture copied, {} × {} pixels.", size[0], size[1])),
                Err(error) => Notice::alert(
                    "The picture could not be copied",
                    format!("{error}\nSave it as a file instead."),
                ),
            })
        }
    }
}

fn picture_dialog_ui(
    mut gui: Gui,
    dialog: Single<Entity, With<PictureDialog>>,
    live: Single<DraftAnalysis>,
    mut order: Local<ExportPicture>,
) {
    let mut routes = vec![(PictureRoute::NoRoute, "None")];
    routes.extend(live.par().map(|_| (PictureRoute::Best, "Best")));
    routes.extend(
        matches!(live.checked.intended, IntendedRouteStatus::Wins(_))
            .then_some((PictureRoute::Intended, "Intended")),
    );
    if !routes.iter().any(|&(route, _)| route == order.route) {
        order.route = PictureRoute::NoRoute;
    }
    let verb = if order.output == PictureOutput::Clipboard { "Copy" } else { "Save as…" };
    gui.dialog(|ctx, menu| {
        let reply = form_dialog_ui(ctx, "A picture of the level", DIALOG_WIDTH, verb, |ui| {
            ui.label("Route".dim());
            choice_ui(ui, &mut order.route, &routes);
            ui.label("Make it".dim());
            choice_ui(
                ui,
                &mut order.output,
                &[
                    (PictureOutput::Png, "PNG file"),
                    (PictureOutput::Svg, "SVG file"),
                    (PictureOutput::Clipboard, "Copied image"),
                ],
            );
            true
        });
        let Some(reply) = reply else { return };
        menu.close(*dialog);
        if let DialogResult::Accepted(()) = reply {
            menu.send(*order);
        }
    });
}
