//! The table that says on which screens each command works, and which module handles it there.
//!
//! Each row of the table defines an event, such as [`ZoomCommand`], that has a variant for each command in
//! the row. When a [`Command`] is triggered, the dispatcher triggers that event. The handler is the observer
//! of the event: search for `On<ZoomCommand>` to find it. A handler matches on its event without a wildcard,
//! so the compiler reports a command that it does not handle.
//!
//! A new row also needs an export in `mod.rs`, and an observer in the plugin of the module that handles it.

use bevy::prelude::*;

use super::command::Command;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CommandScope>();
    app.world_mut().spawn((Name::new("Command dispatcher"), CommandDispatcher, Observer::new(dispatch)));
}

/// Names the set of commands that work on a screen. Several screens can share a scope. As a resource, it is
/// the scope of the current screen.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CommandScope {
    #[default]
    Title,
    /// The map of the campaign, level select and the replies.
    Library,
    /// A screen that has no command of its own except Back, such as the calendar.
    Page,
    Play,
    Review,
    Lab,
    Editor,
}

impl CommandScope {
    /// Every scope.
    pub const ALL: [Self; 7] =
        [Self::Title, Self::Library, Self::Page, Self::Play, Self::Review, Self::Lab, Self::Editor];
}

/// Marks the observer that passes each command to its handler. A test despawns it so that commands have no
/// effect.
#[derive(Component)]
pub struct CommandDispatcher;

/// Defines the event of each row, the `dispatch` observer, and `Command::handler_count`.
macro_rules! handlers {
    ($($(#[$doc:meta])* $event:ident on $($scope:ident)|+: $($name:ident)+;)*) => {
        $(
            $(#[$doc])*
            #[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
            #[allow(clippy::enum_variant_names, reason = "they are the names of the commands")]
            pub enum $event { $($name,)+ }

            impl From<$event> for Command {
                fn from(command: $event) -> Self {
                    match command { $($event::$name => Self::$name,)+ }
                }
            }
        )*

        /// Triggers the event of the row that lists `command` for the current scope, if there is such a row.
        fn dispatch(command: On<Command>, scope: Res<CommandScope>, mut commands: Commands) {
            $(if matches!(*scope, $(CommandScope::$scope)|+) {
                $(if *command == Command::$name { commands.trigger($event::$name) })+
            })*
        }

        impl Command {
            /// Returns how many rows list this command for `scope`.
            const fn handler_count(self, scope: CommandScope) -> usize {
                0 $(+ matches!((self, scope), ($(Self::$name)|+, $(CommandScope::$scope)|+)) as usize)*
            }
        }
    };
}

// Each row is `Event on Scope | Scope: Command Command;`.
handlers! {
    /// A command that works on every screen.
    GlobalCommand on Title | Library | Page | Play | Review | Lab | Editor: Help Settings Mute
        Fullscreen Quit;
    /// A command that zooms the boards on the screen.
    ZoomCommand on Play | Review | Lab | Editor: ZoomIn ZoomOut ZoomToFit;
    /// A command that steps through the routes on the screen, or plays them.
    RoutePlayerCommand on Library | Play | Review | Editor: StepBack StepOn WatchRoutes;
    /// A command of the title screen.
    TitleCommand on Title: Continue ChooseLevel Daily OpenEndless OpenHistory OpenEditor OpenLab OpenLibrary
        More Back;
    /// A command that opens a file, a folder or a pasted share code.
    BrowseCommand on Title | Library: PlayPasted OpenFile OpenFolder;
    /// A command that leaves a screen of the `Library` or the `Page` scope.
    PageCommand on Library | Page: Back;
    /// A command that moves the hero or a companion, or otherwise controls play.
    PlayCommand on Play: Up Left Down Right FarUp FarLeft FarDown FarRight Confirm Aim Ghost NextFigure
        PreviousFigure Undo Redo Restart Skip More Back;
    /// A command that bookmarks the current position in play, or returns to such a position.
    CheckpointCommand on Play: Mark ReturnToMark;
    /// A command that asks for help in play.
    HintCommand on Play: Hint ShowIdea HideHints Rewind;
    /// A command that takes the level in play to the editor, the lab or the clipboard.
    RoundCommand on Play | Review: EditCopy OpenLab Playtest Share;
    /// A command that changes what the review (the screen after a win) shows.
    ReviewCommand on Review: Reveal WhyPar PreviousMove NextMove More;
    /// A command that acts on the result of a finished level: it leaves the review, or copies the result.
    ResultCommand on Review: Retry RetryFromMove NextLevel KeepRoute CopyResult Back;
    /// A command of the solver lab.
    LabCommand on Lab: PlayPause StepBack StepOn ToStart Back;
    /// A command that chooses the editor's tool or its mirror mode.
    ToolCommand on Editor: Brush Line Rectangle Outline Fill Eyedropper Select Hand Mirror;
    /// A command that chooses what the editor paints. Its handler has no `match`. It finds the paints for
    /// which `Paint::command` returns this command, so a new command must be added there.
    PaintCommand on Editor: PaintFloor PaintWall PaintFence PaintIce PaintMoat PaintGem PaintSentry
        PaintOneWay PaintLever PaintShrine PaintRough PaintFigure;
    /// A command that steps through the best routes of the editor's level.
    RouteCommand on Editor: PreviousRoute NextRoute;
    /// A command that chooses what is drawn on the editor's board.
    TabCommand on Editor: ShowRoute ShowIntended ShowWhatIf ShowCostToGo ShowDeadEnds ShowIdle;
    /// A command that changes the draft (the level in the editor) or the selection, pans the board, or leaves
    /// the editor.
    EditCommand on Editor: Up Left Down Right UndoEdit RedoEdit Delete SelectAll RotateRight RotateLeft
        FlipHorizontal FlipVertical Crop ForgetRoute Back;
    /// A command that opens a form about the draft.
    FormCommand on Editor: Details Resize;
    /// A command that creates, opens or saves the editor's file.
    FileCommand on Editor: New Open Save SaveAll SaveAs Export;
    /// A command that uses the clipboard, or takes the draft to play or to the lab.
    ClipboardCommand on Editor: Cut Copy Paste Share Playtest LabFromEditor;
    /// A command that opens the form for generating a level.
    GeneratorCommand on Editor: Generate;
    /// A command that asks for suggested edits, or takes one.
    SuggestionCommand on Editor: SuggestHarder SuggestOneRoute SuggestNoShortcut SuggestRemovals KeepMyRoute
        TakeSuggestion;
    /// A command that exports a picture of the draft.
    PictureCommand on Editor: ExportPicture;
    /// A command about a whole pack in the editor.
    PackCommand on Editor: NewPack OpenPack PackDetails ClosePack SharePack ExportPack ShowReplies;
    /// A command about one level of the pack in the editor.
    LevelCommand on Editor: EarlierLevel LaterLevel DuplicateLevel RenameLevel MoveEarlier MoveLater
        DeleteLevel RestoreLevel;
}

impl Command {
    /// Returns whether this command has a handler in `scope`.
    pub fn works_in(self, scope: CommandScope) -> bool {
        self.handler_count(scope) > 0
    }

    /// Returns the scopes in which this command works.
    pub fn scopes(self) -> impl Iterator<Item = CommandScope> {
        CommandScope::ALL.into_iter().filter(move |&scope| self.works_in(scope))
    }

    /// Returns whether this command has a handler in at least one scope, and at most one handler in each
    /// scope.
    ///
    /// `command.rs` asserts this for every command at compile time, where `for` loops are not available.
    pub(super) const fn has_valid_handlers(self) -> bool {
        let (mut index, mut has_handler) = (0, false);
        while index < CommandScope::ALL.len() {
            match self.handler_count(CommandScope::ALL[index]) {
                0 => {}
                1 => has_handler = true,
                _ => return false,
            }
            index += 1;
        }
        has_handler
    }
}
