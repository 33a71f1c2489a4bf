//! The form for a level's details (name, author, texts and scenery) and its piece, and the form that
//! resizes its board.
//!
//! The draft (the level that is being edited) changes while the user fills in a form, so the result can be
//! seen behind the form. All the changes of one form are one undo step.

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
use bevy_egui::egui::{Context, Ui};

use super::EditorDialog;
use super::scenery::scenery_choice_ui;
use crate::draft::edit_side_effect;
use crate::game::board::piece_choice_ui;
use crate::game::editor::state::EditorState;
use crate::game::input::{FormCommand, Gui, UiActions};
use crate::game::ui::{
    Button, DialogResult, MAX_SHOWN_AUTHOR_CHARS, MAX_SHOWN_NAME_CHARS, MAX_SHOWN_TEACHING_CHARS, Palette,
    TextField, TextStyleExt, UiLayer, dialog_ui, form_dialog_ui, gap, is_enter_pressed_in_field, stepper_ui,
};
use crate::puzzle::limits::MAX_SIDE;
use crate::puzzle::{Blueprint, Direction};

/// The width of the details form, in egui points.
const DETAILS_WIDTH: f32 = 540.0;
/// The height of the boxes for the teaching text and the hint, in lines.
const TEXT_LINE_COUNT: usize = 3;
/// The width of the resize form, in egui points.
const RESIZE_WIDTH: f32 = 380.0;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_form)
        .add_observer(apply_form_edit)
        .add_systems(EguiPrimaryContextPass, draft_form_ui.in_set(UiLayer::Dialogs));
}

/// An open form, with the contents of its fields.
#[derive(Component)]
#[require(EditorDialog)]
enum DraftForm {
    /// Holds a copy of the draft, in which the form edits the details.
    Details(Blueprint),
    Resize(ResizeForm),
}

/// How many lines (rows or columns) to add at each edge of the board, in the order of `Direction::ALL`. A
/// negative number cuts lines.
type LinesPerEdge = [i16; 4];

/// The fields of the form that resizes the board.
struct ResizeForm {
    /// The draft as it was when the form opened.
    before: Blueprint,
    added_lines: LinesPerEdge,
    /// The texts in the fields for the number of columns and of rows, in that order.
    typed_sides: [String; 2],
}

/// What an open form asks to be done to the draft.
#[derive(Event)]
enum FormEdit {
    /// Copies the details and the piece from this blueprint.
    Details(Blueprint),
    /// Resizes the board, counting from the size that it had when the form opened.
    Resize(LinesPerEdge),
    /// Keeps the changes, as one undo step.
    Confirm,
    /// Takes back all that the form has changed.
    Cancel,
}

/// In these methods, an edge also names an axis: Up and Down mean rows, and Left and Right mean columns.
impl ResizeForm {
    fn new(before: Blueprint) -> Self {
        let size = before.board.size();
        let typed_sides = [size.cols(), size.rows()].map(|side| side.to_string());
        Self { before, added_lines: LinesPerEdge::default(), typed_sides }
    }

    /// Returns the text in the field for the axis of `edge`.
    fn typed_side_mut(&mut self, edge: Direction) -> &mut String {
        &mut self.typed_sides[usize::from(edge.is_vertical())]
    }

    /// Returns the number in the field for the axis of `edge`, or `None` if it is not an allowed size.
    fn parse_typed_side(&self, edge: Direction) -> Option<i16> {
        let side = self.typed_sides[usize::from(edge.is_vertical())].trim().parse().ok()?;
        (1..=MAX_SIDE as i16).contains(&side).then_some(side)
    }

    /// Adds or cuts lines at `edge` until the board has the size that is typed, if that size is allowed.
    fn apply_typed_side(&mut self, edge: Direction) {
        if let Some(side) = self.parse_typed_side(edge) {
            self.added_lines[edge as usize] += side - self.side_length(edge);
        }
    }

    /// Adds `lines` at `edge`, or cuts them if negative, as far as the size limits allow. Updates the field
    /// too.
    fn add_lines(&mut self, edge: Direction, lines: i16) {
        let side = (self.side_length(edge) + lines).clamp(1, MAX_SIDE as i16);
        *self.typed_side_mut(edge) = side.to_string();
        self.apply_typed_side(edge);
    }

    /// Returns how many rows or columns the resized board has.
    fn side_length(&self, edge: Direction) -> i16 {
        let size = self.before.board.size();
        let old_length = if edge.is_vertical() { size.rows() } else { size.cols() };
        old_length as i16 + self.added_lines[edge as usize] + self.added_lines[edge.opposite() as usize]
    }
}

fn open_form(command: On<FormCommand>, mut editor: ResMut<EditorState>, mut commands: Commands) {
    editor.end_gesture();
    let blueprint = editor.blueprint().clone();
    commands.spawn(match *command {
        FormCommand::Details => DraftForm::Details(blueprint),
        FormCommand::Resize => DraftForm::Resize(ResizeForm::new(blueprint)),
    });
}

fn apply_form_edit(edit: On<FormEdit>, mut editor: ResMut<EditorState>) {
    match edit.event() {
        FormEdit::Details(details) => {
            let blueprint = editor.draft.blueprint_mut();
            *blueprint = Blueprint { piece: details.piece, ..blueprint.clone() }.with_details_of(details);
        }
        FormEdit::Resize(added_lines) => {
            editor.draft.revert_gesture();
            // Add before cutting. A cut that came first could be stopped by the smallest size of a board.
            let mut steps: Vec<(Direction, i16)> = Direction::ALL.into_iter().zip(*added_lines).collect();
            steps.sort_by_key(|&(_, lines)| -lines);
            for (edge, lines) in steps {
                editor.draft.resize(edge, lines);
            }
        }
        FormEdit::Confirm => editor.end_gesture(),
        FormEdit::Cancel => editor.draft.revert_gesture(),
    }
}

fn draft_form_ui(mut gui: Gui, dialog: Single<(Entity, &mut DraftForm)>, editor: Res<EditorState>) {
    let (entity, mut form) = dialog.into_inner();
    gui.dialog(|ctx, actions| {
        let result = match &mut *form {
            DraftForm::Details(details) => details_form_ui(ctx, actions, details),
            DraftForm::Resize(resize) => resize_form_ui(ctx, actions, resize, editor.blueprint()),
        };
        let Some(result) = result else { return };
        actions.close(entity);
        actions.send(match result {
            DialogResult::Accepted => FormEdit::Confirm,
            DialogResult::Cancelled => FormEdit::Cancel,
        });
    });
}

/// Shows the details form, and returns a result once it closes. Even Esc keeps what was typed.
fn details_form_ui(ctx: &Context, actions: &UiActions, form: &mut Blueprint) -> Option<DialogResult> {
    let before = form.clone();
    let mut is_done = is_enter_pressed_in_field(ctx);
    let is_escaped = dialog_ui(ctx, "About this level", DETAILS_WIDTH, |ui| {
        ui.spacing_mut().item_spacing.y = gap::GROUP;
        ui.columns(2, |columns| {
            let name_field = TextField::new("Name", &mut form.name).default_focus();
            name_field.max_shown_chars(MAX_SHOWN_NAME_CHARS).show(&mut columns[0]);
            TextField::new("Author", &mut form.author)
                .max_shown_chars(MAX_SHOWN_AUTHOR_CHARS)
                .show(&mut columns[1]);
        });
        for (label, text) in
            [("Teaching text, always shown", &mut form.teaching), ("Hint, shown on request", &mut form.hint)]
        {
            TextField::new(label, text)
                .lines(TEXT_LINE_COUNT)
                .max_shown_chars(MAX_SHOWN_TEACHING_CHARS)
                .show(ui);
        }
        ui.label("Piece".dim());
        piece_choice_ui(ui, &mut form.piece);
        ui.label("Scenery".dim());
        scenery_choice_ui(ui, form);
        ui.add_space(gap::GROUP);
        is_done |= Button::new("Done").key("Enter").primary().show(ui).clicked();
    });
    if *form != before {
        actions.send(FormEdit::Details(form.clone()));
    }
    (is_done || is_escaped).then_some(DialogResult::Accepted)
}

/// Shows the resize form, and returns a result once it closes. `blueprint` is the draft as resized so far.
fn resize_form_ui(
    ctx: &Context,
    actions: &UiActions,
    form: &mut ResizeForm,
    blueprint: &Blueprint,
) -> Option<DialogResult> {
    let before = form.added_lines;
    let result = form_dialog_ui(ctx, "Resize", RESIZE_WIDTH, "Apply", |ui| {
        ui.columns(2, |columns| {
            side_field_ui(&mut columns[0], "Rows", form, Direction::Down);
            side_field_ui(&mut columns[1], "Columns", form, Direction::Right);
        });
        ui.label("A typed size adds or cuts at the bottom and right. Or choose the edge:".dim());
        for (edge, name) in Direction::ALL.into_iter().zip(["Top", "Right", "Bottom", "Left"]) {
            let lines = match form.added_lines[edge as usize] {
                0 => "0".to_owned(),
                lines => format!("{lines:+}").replace('-', "−"),
            };
            let step = stepper_ui(ui, name, &lines);
            if step != 0 {
                form.add_lines(edge, step);
            }
        }
        let side_effect = edit_side_effect(&form.before, blueprint).unwrap_or_default();
        ui.label(side_effect.dim().color(Palette::of(ctx).accent));
        form.parse_typed_side(Direction::Down).is_some() && form.parse_typed_side(Direction::Right).is_some()
    });
    if form.added_lines != before {
        actions.send(FormEdit::Resize(form.added_lines));
    }
    result
}

/// Shows the field for the number of rows or columns. A typed number adds or cuts lines at `edge`.
fn side_field_ui(ui: &mut Ui, label: &str, form: &mut ResizeForm, edge: Direction) {
    let range = format!("1 to {MAX_SIDE}");
    let error = form.parse_typed_side(edge).is_none().then_some(range.as_str());
    let field = TextField::new(label, form.typed_side_mut(edge)).error(error);
    let field = if edge.is_vertical() { field.default_focus() } else { field };
    if field.show(ui) {
        form.apply_typed_side(edge);
    }
}
