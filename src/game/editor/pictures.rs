//! The level as a picture, in a file or on the clipboard.

use std::io;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use super::dialog::Dialog;
use super::intent::{Export, Output, SaveStep};
use super::live::Live;
use super::workbench::Workbench;
use crate::art::Picture;
use crate::game::input::{Gui, PictureCommand, wait_for};
use crate::game::platform::{Clipboard, Job, Urgency};
use crate::game::ui::{Layer, Notice, Reply, Typeset, choice, form};
use crate::puzzle::Level;
use crate::solver::analysis::Intended;
use crate::text::sentence;

const WIDTH: f32 = 420.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(obey).add_observer(begin).add_observer(finish).add_systems(
        EguiPrimaryContextPass,
        (show_choices, wait_for::<Drawn>("Drawing the picture")).in_set(Layer::Dialogs),
    );
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Shown {
    #[default]
    NoRoute,
    Best,
    Intended,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Medium {
    #[default]
    Png,
    Svg,
    Clipboard,
}

/// It is the same as last time when the dialog opens.
#[derive(Event, Clone, Copy, Default)]
struct Order {
    route: Shown,
    medium: Medium,
}

#[derive(Component)]
#[require(Dialog)]
struct Choosing;

#[derive(Component)]
struct Drawn(io::Result<Drawing>);

enum Drawing {
    File(Export),
    Pixels([u32; 2], Vec<u8>),
}

fn obey(command: On<PictureCommand>, live: Single<Live>, mut commands: Commands) {
    match (*command, &live.checked.level) {
        (PictureCommand::ExportPicture, Ok(_)) => _ = commands.spawn(Choosing),
        (PictureCommand::ExportPicture, Err(error)) => {
            commands.trigger(Notice::alert("The level is not finished", sentence(&error.to_string())))
        }
    }
}

fn begin(order: On<Order>, live: Single<Live>, bench: Res<Workbench>, mut commands: Commands) {
    let Ok(level) = Level::new(bench.plan().clone()) else { return };
    let route = match (order.route, &live.checked.intended) {
        (Shown::Best, _) => live.shown_route().map(|shown| shown.moves.to_vec()).unwrap_or_default(),
        (Shown::Intended, Intended::Wins(moves)) => moves.clone(),
        (Shown::NoRoute | Shown::Intended, _) => Vec::new(),
    };
    let (picture, name, medium) = (Picture::new(&level, route), bench.plan().name.clone(), order.medium);
    let file = move |extension, bytes: Vec<u8>| {
        Drawing::File(Export { name, kind: "Picture", extension, bytes: bytes.into() })
    };
    let job = Job::new(Urgency::Awaited, move |_| {
        Drawn(match medium {
            Medium::Png => picture.to_png().map(|png| file("png", png)),
            Medium::Svg => Ok(file("svg", picture.to_svg().into_bytes())),
            Medium::Clipboard => picture
                .to_pixels()
                .map(|pixels| Drawing::Pixels([pixels.width(), pixels.height()], pixels.take_demultiplied())),
        })
    });
    commands.spawn((Dialog, job));
}

fn finish(
    _: On<Add, Drawn>,
    drawn: Single<(Entity, &Drawn)>,
    mut clipboard: Clipboard,
    mut commands: Commands,
) {
    commands.entity(drawn.0).despawn();
    match &drawn.1.0 {
        Err(error) => commands.trigger(Notice::alert("The picture could not be drawn", error)),
        Ok(Drawing::File(export)) => commands.trigger(SaveStep::ChooseName(Output::Export(export.clone()))),
        Ok(Drawing::Pixels(size, pixels)) => commands.trigger(match clipboard.write_picture(*size, pixels) {
            Ok(()) => Notice::toast(format!("Picture copied, {} × {} pixels.", size[0], size[1])),
            Err(error) => Notice::alert(
                "The picture could not be copied",
                format!("{error}\nSave it as a file instead."),
            ),
        }),
    }
}

fn show_choices(
    mut gui: Gui,
    dialog: Single<Entity, With<Choosing>>,
    live: Single<Live>,
    mut order: Local<Order>,
) {
    let mut routes = vec![(Shown::NoRoute, "None")];
    routes.extend(live.par().map(|_| (Shown::Best, "Best")));
    routes
        .extend(matches!(live.checked.intended, Intended::Wins(_)).then_some((Shown::Intended, "Intended")));
    if !routes.iter().any(|&(route, _)| route == order.route) {
        order.route = Shown::NoRoute;
    }
    let verb = if order.medium == Medium::Clipboard { "Copy" } else { "Save as…" };
    gui.dialog(|ctx, menu| {
        let reply = form(ctx, "A picture of the level", WIDTH, verb, |ui| {
            ui.label("Route".dim());
            choice(ui, &mut order.route, &routes);
            ui.label("Make it".dim());
            choice(
                ui,
                &mut order.medium,
                &[(Medium::Png, "PNG file"), (Medium::Svg, "SVG file"), (Medium::Clipboard, "Copied image")],
            );
            true
        });
        let Some(reply) = reply else { return };
        menu.close(*dialog);
        if let Reply::Chose(()) = reply {
            menu.send(*order);
        }
    });
}
