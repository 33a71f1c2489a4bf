//! What the dialogs with fields hold, and what they do to the draft.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Context, Ui};

use super::EditorDialog;
use crate::draft::edit_side_effect;
use crate::game::board::piece_choice_ui;
use crate::game::editor::state::EditorState;
use crate::game::input::{FormCommand, Gui, UiActions};
use crate::game::ui::{
    Button, DialogResult, MAX_SHOWN_AUTHOR_CHARS, MAX_SHOWN_NAME_CHARS, MAX_SHOWN_TEACHING_CHARS, Palette,
    TextField, TextStyleExt, UiLayer, dialog_ui, form_dialog_ui, gap, is_enter_pressed_in_field, stepper_ui,
};
use crate::puzzle::limits::MAX_SIDE;
use crate::puzzle::{Blueprint, Direction, Piece};

const DETAILS_WIDTH: f32 = 460.0;
const RESIZE_WIDTH: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_form)
        .add_observer(apply_form_edit)
        .add_systems(EguiPrimaryContextPass, draft_form_ui.in_set(UiLayer::Dialogs));
}

/// Holds what is in its fields.
#[derive(Component)]
#[require(EditorDialog)]
pub enum DraftForm {
    Details(DetailsForm),
    Resize(Box<ResizeForm>),
}

#[derive(Clone, PartialEq)]
pub struct DetailsForm {
    pub name: String,
    pub author: String,
    pub teaching: String,
    pub piece: Piece,
}

/// The lines to add at each edge, in the order of `Direction::ALL`.
pub type LinesPerEdge = [i16; 4];

pub struct ResizeForm {
    pub before: Blueprint,
    pub added_lines: LinesPerEdge,
    /// The columns and the rows, as they are in their fields.
    typed_sides: [String; 2],
}

/// The draft changes behind a form as its fields do. All of that is one undo step.
#[derive(Event)]
pub enum FormEdit {
    Details(DetailsForm),
    Resize(LinesPerEdge),
    Confirm,
    Cancel,
}

/// An edge stands for its axis too.
impl ResizeForm {
    fn new(plan: &Blueprint) -> Self {
        let size = plan.board.size();
        Self {
            before: plan.clone(),
            added_lines: LinesPerEdge::default(),
            typed_sides: [size.cols(), size.rows()].map(|side| side.to_string()),
        }
    }

    pub fn typed_side_mut(&mut self, edge: Direction) -> &mut String {
        &mut self.typed_sides[usize::from(edge.is_vertical())]
    }

    pub fn parse_typed_side(&self, edge: Direction) -> Option<i16> {
        self.typed_sides[usize::from(edge.is_vertical())]
            .trim()
            .parse()
            .ok()
            .filter(|side| (1..=MAX_SIDE as i16).contains(side))
    }

    pub fn apply_typed_side(&mut self, edge: Direction) {
        if let Some(side) = self.parse_typed_side(edge) {
            self.added_lines[edge as usize] += side - self.side_length(edge);
        }
    }

    pub fn add_lines(&mut self, edge: Direction, lines: i16) {
        let side = (self.side_length(edge) + lines).clamp(1, MAX_SIDE as i16);
        *self.typed_side_mut(edge) = side.to_string();
        self.apply_typed_side(edge);
    }

    fn side_length(&self, edge: Direction) -> i16 {
        let size = self.before.board.size();
        let was = if edge.is_vertical() { size.rows() } else { size.cols() };
        was as i16 + self.added_lines[edge as usize] + self.added_lines[edge.opposite() as usize]
    }
}

fn open_form(command: On<FormCommand>, mut bench: ResMut<EditorState>, mut commands: Commands) {
    bench.end_gesture();
    let Blueprint { name, author, teaching, piece, .. } = bench.blueprint().clone();
    commands.spawn(match *command {
        FormCommand::Details => DraftForm::Details(DetailsForm { name, author, teaching, piece }),
        FormCommand::Resize => DraftForm::Resize(Box::new(ResizeForm::new(bench.blueprint()))),
    });
}

fn apply_form_edit(edit: On<FormEdit>, mut bench: ResMut<EditorState>) {
    match edit.event() {
        FormEdit::Details(about) => {
            let DetailsForm { name, author, teaching, piece } = about.clone();
            let plan = bench.draft.blueprint_mut();
            *plan = Blueprint { name, author, teaching, piece, ..plan.clone() };
        }
        FormEdit::Resize(edges) => {
            bench.draft.revert_gesture();
            // Growing first keeps a cut from running into the smallest size.
            let mut steps: Vec<(Direction, i16)> = Direction::ALL.into_iter().zip(*edges).collect();
            steps.sort_by_key(|&(_, lines)| -lines);
            for (edge, lines) in steps {
                bench.draft.resize(edge, lines);
            }
        }
        FormEdit::Confirm => bench.end_gesture(),
        FormEdit::Cancel => bench.draft.revert_gesture(),
    }
}

fn draft_form_ui(mut gui: Gui, form: Single<(Entity, &mut DraftForm)>, bench: Res<EditorState>) {
    let (entity, mut form) = form.into_inner();
    gui.dialog(|ctx, menu| {
        let reply = match &mut *form {
            DraftForm::Details(about) => details_form_ui(ctx, menu, about),
            DraftForm::Resize(resizing) => resize_form_ui(ctx, menu, resizing, bench.blueprint()),
        };
        let Some(reply) = reply else { return };
        menu.close(entity);
        menu.send(match reply {
            DialogResult::Accepted(()) => FormEdit::Confirm,
            DialogResult::Cancelled => FormEdit::Cancel,
        });
    });
}

/// However it is closed, what was typed is kept.
fn details_form_ui(ctx: &Context, menu: &UiActions, about: &mut DetailsForm) -> Option<DialogResult<()>> {
    let (before, mut is_done) = (about.clone(), is_enter_pressed_in_field(ctx));
    let escaped = dialog_ui(ctx, "About this level", DETAILS_WIDTH, |ui| {
        TextField::new("Name", &mut about.name)
            .default_focus()
            .max_shown_chars(MAX_SHOWN_NAME_CHARS)
            .show(ui);
        TextField::new("Author", &mut about.author).max_shown_chars(MAX_SHOWN_AUTHOR_CHARS).show(ui);
        TextField::new("Teaching text", &mut about.teaching)
            .max_shown_chars(MAX_SHOWN_TEACHING_CHARS)
            .show(ui);
        ui.label("Piece".dim());
        piece_choice_ui(ui, &mut about.piece);
        ui.add_space(gap::GROUP);
        is_done |= Button::new("Done").key("Enter").primary().show(ui).clicked();
    });
    if *about != before {
        menu.send(FormEdit::Details(about.clone()));
    }
    (is_done || escaped).then_some(DialogResult::Accepted(()))
}

fn resize_form_ui(
    ctx: &Context,
    menu: &UiActions,
    resizing: &mut ResizeForm,
    now: &Blueprint,
) -> Option<DialogResult<()>> {
    let before = resizing.added_lines;
    let reply = form_dialog_ui(ctx, "Resize", RESIZE_WIDTH, "Apply", |ui| {
        ui.columns(2, |columns| {
            side_field_ui(&mut columns[0], "Rows", resizing, Direction::Down);
            side_field_ui(&mut columns[1], "Columns", resizing, Direction::Right);
        });
        ui.label("A typed size adds or cuts at the bottom and right. Or choose the edge:".dim());
        for (edge, name) in Direction::ALL.into_iter().zip(["Top", "Right", "Bottom", "Left"]) {
            let lines = match resizing.added_lines[edge as usize] {
                0 => "0".to_owned(),
                lines => format!("{lines:+}").replace('-', "−"),
            };
            let step = stepper_ui(ui, name, &lines);
            if step != 0 {
                resizing.add_lines(edge, step);
            }
        }
        ui.label(
            edit_side_effect(&resizing.before, now).unwrap_or_default().dim().color(Palette::of(ctx).accent),
        );
        [Direction::Down, Direction::Right].into_iter().all(|edge| resizing.parse_typed_side(edge).is_some())
    });
    if resizing.added_lines != before {
        menu.send(FormEdit::Resize(resizing.added_lines));
    }
    reply
}

fn side_field_ui(ui: &mut Ui, label: &str, resizing: &mut ResizeForm, edge: Direction) {
    let range = format!("1 to {MAX_SIDE}");
    let fault = resizing.parse_typed_side(edge).is_none().then_some(range.as_str());
    let field = TextField::new(label, resizing.typed_side_mut(edge)).error(fault);
    if if edge.is_vertical() { field.default_focus() } else { field }.show(ui) {
        resizing.apply_typed_side(edge);
    }
}
