//! The dialog that asks the generator for a level, and what becomes of its answer.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::Ui;

use super::dialog::Dialog;
use super::intent::{Intent, Proceed};
use super::workbench::Workbench;
use crate::draft::Draft;
use crate::game::board::piece_choice;
use crate::game::input::{Gui, wait_for};
use crate::game::platform::{Job, Urgency};
use crate::game::ui::{Field, Layer, Notice, Reply, Typeset, choice, form, gap, stepper, toggle};
use crate::generator::{GenerateError, Kept, Request, generate};
use crate::puzzle::limits::MAX_COMPANIONS;
use crate::puzzle::{Blueprint, Level, Size, Tile, TileKind};
use crate::solver::analysis::Band;
use crate::text::sentence;

const WIDTH: f32 = 540.0;
/// The least and most rows or columns that the dialog starts with, and that it can be asked for.
const SUGGESTED_SIDES: (u16, u16) = (5, 24);
const ALLOWED_SIDES: (u16, u16) = (3, 64);
const SUGGESTED_SEEDS: u64 = 1000;
const DIFFICULTIES: [(Option<Band>, &str); 6] = [
    (None, "By par"),
    (Some(Band::Gentle), "Gentle"),
    (Some(Band::Easy), "Easy"),
    (Some(Band::Medium), "Medium"),
    (Some(Band::Hard), "Hard"),
    (Some(Band::Fiendish), "Fiendish"),
];

pub(super) fn plugin(app: &mut App) {
    app.add_observer(begin).add_observer(take_level).add_systems(
        EguiPrimaryContextPass,
        (show_form, wait_for::<Generated>("Searching for a level")).in_set(Layer::Dialogs),
    );
}

#[derive(Component)]
#[require(Dialog)]
pub(super) struct GenerateForm {
    request: Request,
    seed: String,
    /// What was selected, which is kept or not as `request` says.
    selection: Option<Kept>,
}

#[derive(Component)]
struct Generated {
    level: Result<Level, GenerateError>,
    has_kept_a_part: bool,
}

impl GenerateForm {
    pub fn like(draft: &Draft) -> Self {
        let (plan, own) = (draft.plan(), draft.plan().board.size());
        let part = draft.selection().filter(|region| region.size() != own);
        let selection = part.map(|region| Kept { part: draft.copy(), corner: region.top_left });
        let side = |side: u16| side.clamp(SUGGESTED_SIDES.0, SUGGESTED_SIDES.1);
        let size = if part.is_some() { own } else { Size::clamped(side(own.rows()), side(own.cols())) };
        // Another board gives another seed, so generating again gives something new.
        let seed = xxhash_rust::xxh3::xxh3_64(plan.board.symbols()) % SUGGESTED_SEEDS;
        let is_icy = part.is_some() && plan.board.open_ground() == Tile::Ice;
        let request = Request {
            size,
            par: Request::usual_par(plan.piece, size, 0),
            companions: selection.as_ref().map_or(0, |kept| kept.part.companions.len()),
            tiles: Vec::from_iter(is_icy.then_some(TileKind::Ice)),
            kept: selection.clone(),
            ..Request::new(seed, plan.piece)
        };
        Self { request, seed: seed.to_string(), selection }
    }

    /// Returns whether it can be sent.
    fn show(&mut self, ui: &mut Ui) -> bool {
        let (request, seed) = (&mut self.request, self.seed.trim().parse::<u64>().ok());
        ui.spacing_mut().item_spacing.y = gap::GROUP;
        let fault = seed.is_none().then_some("a whole number, of up to 19 digits");
        Field::new("Seed: the same one gives the same level", &mut self.seed).first().fault(fault).show(ui);
        if piece_choice(ui, &mut request.piece) {
            request.par = Request::usual_par(request.piece, request.size, request.tiles.len());
        }
        ui.label("Difficulty".dim());
        choice(ui, &mut request.difficulty, &DIFFICULTIES);
        ui.columns(2, |columns| {
            size_steppers(&mut columns[0], request);
            depth_steppers(&mut columns[1], request);
        });
        kind_toggles(ui, &mut request.tiles);
        let mut is_kept = request.kept.is_some();
        if self.selection.is_some()
            && toggle(ui, "Keep the selection as it is, and search the rest", &mut is_kept).clicked()
        {
            request.kept = self.selection.clone().filter(|_| is_kept);
        }
        let outcome = if is_kept { "It changes this level" } else { "It makes a new level with no file" };
        ui.label(format!("{outcome}; one undo brings yours back.").dim());
        seed.is_some()
    }
}

fn size_steppers(ui: &mut Ui, request: &mut Request) {
    let mut side = |label, side: u16| match stepper(ui, label, &side.to_string()) {
        0 => side,
        step => side.saturating_add_signed(step).clamp(ALLOWED_SIDES.0, ALLOWED_SIDES.1),
    };
    request.size = Size::clamped(side("Rows", request.size.rows()), side("Columns", request.size.cols()));
}

fn depth_steppers(ui: &mut Ui, request: &mut Request) {
    let par = if request.difficulty.is_some() { "any".to_owned() } else { request.par.to_string() };
    match stepper(ui, "Par", &par) {
        0 => {}
        _ if request.difficulty.take().is_some() => {}
        step => request.par = request.par.saturating_add_signed(step.into()).max(1),
    }
    let more = stepper(ui, "Companions", &request.companions.to_string());
    request.companions = request.companions.saturating_add_signed(more.into()).min(MAX_COMPANIONS);
    if more > 0 && request.kept.is_none() {
        // A large board would be slow to search, or past the limit.
        request.size =
            std::cmp::min_by_key(request.size, Request::usual_size(request.companions), |size| size.area());
        request.par =
            request.par.max(Request::usual_par(request.piece, request.size, 2 * request.companions));
    }
}

fn kind_toggles(ui: &mut Ui, tiles: &mut Vec<TileKind>) {
    const COLUMNS: usize = 3;
    let before = std::mem::take(tiles);
    ui.columns(COLUMNS, |columns| {
        for (place, kind) in TileKind::SPECIAL.into_iter().enumerate() {
            let mut is_wanted = before.contains(&kind);
            toggle(&mut columns[place % COLUMNS], plural(kind), &mut is_wanted);
            tiles.extend(is_wanted.then_some(kind));
        }
    });
}

const fn plural(kind: TileKind) -> &'static str {
    match kind {
        TileKind::Wall => "Walls",
        TileKind::Gem => "Gems",
        TileKind::Moat => "Moats",
        TileKind::OneWay => "One-ways",
        TileKind::Gate => "Levers and gates",
        TileKind::Shrine => "Shrines",
        TileKind::Rough => "Rough ground",
        TileKind::Ice => "Ice",
        TileKind::Sentry => "Sentries",
    }
}

fn show_form(mut gui: Gui, dialog: Single<(Entity, &mut GenerateForm)>) {
    let (entity, mut fields) = dialog.into_inner();
    gui.dialog(|ctx, menu| {
        let Some(reply) = form(ctx, "Generate a level", WIDTH, "Generate", |ui| fields.show(ui)) else {
            return;
        };
        // The form stays open under any question about unsaved work. The search's own dialog closes it.
        if let (Reply::Chose(()), Ok(seed)) = (reply, fields.seed.trim().parse()) {
            let intent = Intent::Generate(Box::new(Request { seed, ..fields.request.clone() }));
            // Around a selection that is kept, it is an edit like any other, and drops nothing.
            if fields.request.kept.is_some() { menu.send(Proceed(intent)) } else { menu.send(intent) }
        } else {
            menu.close(entity);
        }
    });
}

fn begin(proceed: On<Proceed>, mut commands: Commands) {
    let Intent::Generate(request) = proceed.0.clone() else { return };
    let job = Job::metered(Urgency::Awaited, move |cancel, meter| Generated {
        level: generate(&request, cancel, |done| meter.set(done)),
        has_kept_a_part: request.kept.is_some(),
    });
    commands.spawn((Dialog, job));
}

fn take_level(
    _: On<Add, Generated>,
    generated: Single<(Entity, &Generated)>,
    mut bench: ResMut<Workbench>,
    mut commands: Commands,
) {
    let (entity, generated) = *generated;
    let (Blueprint { name, author, teaching, .. }, selection) =
        (bench.plan().clone(), bench.draft.selection());
    match generated.level.as_ref().map(|level| level.blueprint().clone()) {
        Ok(plan) if generated.has_kept_a_part => bench.edit(|draft| {
            draft.replace(Blueprint { name, author, teaching, ..plan });
            draft.select(selection);
        }),
        Ok(plan) => bench.replace_level(Blueprint { author, ..plan }),
        Err(error) => commands.trigger(Notice::alert("No level was generated", sentence(&error.to_string()))),
    }
    commands.entity(entity).despawn();
}
