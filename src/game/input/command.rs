//! The table of all commands. Buttons, menus, the help page and the key settings are all made from it.
//!
//! To add a command:
//!
//! 1. Add a row to the table in this file. The command is then in the help and in the key settings.
//! 2. The compiler asks you to list it in the table in `handlers.rs`, which says on which screens it works.
//! 3. The compiler points to the `match` of that handler. Write there what the command does.
//! 4. Run the tests. They fail if its keys are missing, misspelt or taken, or if it works in the editor and
//!    is not in the editor's menu bar.
//!
//! `UiActions::button` makes a button for it. For a gamepad, see the table in `gamepad.rs`.

use bevy::prelude::Event;
use bevy_egui::egui::Key;

use super::chord::Chord;
use crate::puzzle::Direction;

/// A heading in the key settings. It does not decide where a command works: `handlers.rs` does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandGroup {
    Playing,
    Review,
    Route,
    Title,
    Lab,
    Editor,
    Pack,
    Anywhere,
}

impl CommandGroup {
    /// Every group, in the order of the key settings.
    pub const ALL: [Self; 8] = [
        Self::Playing,
        Self::Review,
        Self::Route,
        Self::Title,
        Self::Lab,
        Self::Editor,
        Self::Pack,
        Self::Anywhere,
    ];

    /// Returns the text of the heading.
    pub const fn label(self) -> &'static str {
        match self {
            Self::Playing => "Playing",
            Self::Review => "Review",
            Self::Route => "Watching a route",
            Self::Title => "Title",
            Self::Lab => "Solver lab",
            Self::Editor => "Editor",
            Self::Pack => "Packs in the editor",
            Self::Anywhere => "Anywhere",
        }
    }
}

/// Defines [`Command`], and its methods that only read the table.
macro_rules! commands {
    ($($group:ident => { $($name:ident: $label:literal, $default:literal, $fixed:literal;)* })*) => {
        /// Something that the user can ask for with a key, a button or a menu entry.
        ///
        /// Triggering it as an event carries it out, if it works on the current screen.
        #[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($($name,)*)* }

        impl Command {
            /// Every command, in the order of the table.
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            /// Returns the name that is stored in settings files. It is the variant's name, which must not
            /// change.
            pub const fn stored_name(self) -> &'static str {
                match self { $($(Self::$name => stringify!($name),)*)* }
            }

            /// Returns the text that buttons and menus show.
            pub const fn label(self) -> &'static str {
                match self { $($(Self::$name => $label,)*)* }
            }

            /// Returns the heading under which the key settings list the command.
            pub const fn group(self) -> CommandGroup {
                match self { $($(Self::$name => CommandGroup::$group,)*)* }
            }

            /// Returns the default chords and the fixed chords, as they are written in the table.
            pub(super) const fn chord_names(self) -> [&'static str; 2] {
                match self { $($(Self::$name => [$default, $fixed],)*)* }
            }
        }

        $($(const _: () = assert!(
            Command::$name.has_valid_handlers(),
            concat!("list `", stringify!($name), "` in input/handlers.rs, and at most once for each scope")
        );)*)*
    };
}

// Each row is `Name: "label", "default chords", "fixed chords";`. A chord is a key with its modifiers. A
// chord that the user chooses replaces the default chords, but not the fixed ones. Chords are written as in
// `Chord::stored_name`, with spaces between them.
//
// Buttons show the first chord. On a screen with movement it should not be Z, Q, O, E or a comma, because
// French or Dvorak keyboards have those where a US keyboard has W, A, S and D.
commands! {
    Playing => {
        Up: "Up", "", "Up";
        Left: "Left", "", "Left";
        Down: "Down", "", "Down";
        Right: "Right", "", "Right";
        FarUp: "All the way up", "", "Shift+Up";
        FarLeft: "All the way left", "", "Shift+Left";
        FarDown: "All the way down", "", "Shift+Down";
        FarRight: "All the way right", "", "Shift+Right";
        Confirm: "End a slide, or aim and jump", "Space", "Enter";
        Aim: "Aim at any cell", "J", "";
        NextFigure: "Next figure", "", "Tab";
        PreviousFigure: "Previous figure", "", "Shift+Tab";
        Hint: "Hint", "H", "";
        ShowIdea: "Show me the idea", "I", "";
        HideHints: "Hide the hints", "Shift+H", "";
        Rewind: "Rewind", "B", "";
        Undo: "Undo", "U Z", "Ctrl+Z Backspace";
        Redo: "Redo", "Y", "Ctrl+Y Ctrl+Shift+Z";
        Restart: "Restart", "R", "Ctrl+R";
        Mark: "Bookmark this position", "M", "";
        ReturnToMark: "Back to a bookmark", "G", "";
        Ghost: "Place or remove a ghost", "F", "";
        Skip: "Skip an endless puzzle", "X", "";
        More: "More…", "T", "";
    }
    Review => {
        Reveal: "Show where I lost it", "H V", "";
        Retry: "Try again", "R", "";
        RetryFromMove: "Play from here", "B", "";
        WhyPar: "Why is that par?", "I", "";
        PreviousMove: "Previous mistake, route or idea", "PageUp", "";
        NextMove: "Next mistake, route or idea", "PageDown", "";
        CopyResult: "Copy result", "C", "";
        NextLevel: "Next level", "N", "";
        KeepRoute: "Record as my route", "K", "";
    }
    Route => {
        StepBack: "Step back", "Ctrl+Left Comma", "";
        StepOn: "Step on", "Ctrl+Right Period Semicolon Colon", "";
        WatchRoutes: "Play or pause the route", "P", "";
    }
    Playing => {
        EditCopy: "Edit a copy", "F4 E", "";
    }
    Title => {
        OpenLab: "Solver lab", "L", "";
        Continue: "Continue", "C", "";
        ChooseLevel: "Campaign", "V", "";
        Daily: "Daily puzzle", "D", "";
        OpenEndless: "Endless", "N", "";
        OpenHistory: "History and practice", "H", "";
        OpenEditor: "Level editor", "E", "";
        OpenLibrary: "Library", "B", "";
        PlayPasted: "Paste a code", "Ctrl+V", "";
        OpenFile: "Open file…", "O", "Ctrl+O";
        OpenFolder: "Open folder…", "F", "Ctrl+Shift+O";
    }
    Lab => {
        PlayPause: "Play", "P", "Space";
        ToStart: "Reset", "R", "Home";
    }
    Editor => {
        Brush: "Brush", "B", "";
        Line: "Line", "L", "";
        Rectangle: "Rectangle", "R K", "";
        Outline: "Hollow rectangle", "F", "";
        Fill: "Fill", "G", "";
        Eyedropper: "Eyedropper", "I", "";
        Select: "Select", "M", "";
        Hand: "Pan", "H", "";
        Mirror: "Mirror", "V", "";
        PaintFloor: "Floor", "Shift+F", "";
        PaintWall: "Wall", "Shift+B", "";
        PaintFence: "Fence", "Shift+K", "";
        PaintIce: "Ice", "Shift+I", "";
        PaintMoat: "Moat", "Shift+M", "";
        PaintGem: "Gem", "Shift+G", "";
        PaintSentry: "Sentries", "Shift+R", "";
        PaintOneWay: "One-ways", "Shift+V", "";
        PaintLever: "Lever and gates", "Shift+L", "";
        PaintShrine: "Shrines", "Shift+H", "";
        PaintRough: "Rough ground", "Shift+U", "";
        PaintFigure: "Start, goal and companion", "Shift+P", "";
        New: "New level", "Ctrl+N", "";
        Open: "Open…", "Ctrl+O", "";
        Save: "Save", "Ctrl+S", "";
        SaveAll: "Save all levels", "Ctrl+Shift+A", "";
        SaveAs: "Save as…", "Ctrl+Shift+S", "";
        Export: "Export as a bare grid…", "Ctrl+E", "";
        ExportPicture: "Export or copy a picture…", "Ctrl+P", "";
        UndoEdit: "Undo", "Ctrl+Z Z U", "";
        RedoEdit: "Redo", "Ctrl+Shift+Z Y", "Ctrl+Y";
        Cut: "Cut", "Ctrl+X", "";
        Copy: "Copy", "Ctrl+C", "";
        Paste: "Paste", "Ctrl+V", "";
        Delete: "Clear selection", "Delete", "Backspace";
        SelectAll: "Select all", "Ctrl+A", "";
        Crop: "Crop to the selection", "Ctrl+Shift+X", "";
        RotateRight: "Rotate right", "Ctrl+T", "";
        RotateLeft: "Rotate left", "Ctrl+Shift+T", "";
        FlipHorizontal: "Flip left to right", "Shift+X", "";
        FlipVertical: "Flip top to bottom", "Shift+Y", "";
        ShowRoute: "Solution", "1", "";
        ShowIntended: "My route", "6", "";
        ShowWhatIf: "What if", "2", "";
        ShowCostToGo: "Moves left", "3", "";
        ShowDeadEnds: "Dead ends", "4", "";
        ShowIdle: "Not needed", "5", "";
        NextRoute: "Next best route", "N", "";
        PreviousRoute: "Previous best route", "Shift+N", "";
        Details: "Name, texts, piece and scenery…", "F2", "";
        Resize: "Resize…", "Ctrl+R", "";
        Generate: "Generate…", "Ctrl+G", "";
        SuggestHarder: "Make it harder", "Ctrl+1 Ctrl+H Ctrl+J", "";
        SuggestOneRoute: "Leave one best route", "Ctrl+2", "";
        SuggestNoShortcut: "Close the shortcut", "Ctrl+3", "";
        SuggestRemovals: "Remove what is not needed", "Ctrl+4", "";
        KeepMyRoute: "Keep my route", "Ctrl+5", "";
        TakeSuggestion: "Take the suggestion", "T", "";
        ForgetRoute: "Forget my route", "Ctrl+K", "";
        LabFromEditor: "Open in the solver lab", "Ctrl+L", "";
        Playtest: "Playtest", "F5", "";
        Share: "Share the level", "F6", "Ctrl+Shift+C";
    }
    Pack => {
        NewPack: "New pack…", "Ctrl+Shift+N", "";
        OpenPack: "Open a pack…", "Ctrl+Shift+O", "";
        PackDetails: "Title and author…", "Shift+F2", "";
        ClosePack: "Close the pack", "Ctrl+W", "";
        EarlierLevel: "Previous level", "PageUp", "";
        LaterLevel: "Next level", "PageDown", "";
        DuplicateLevel: "Duplicate", "Ctrl+D", "";
        RenameLevel: "Rename…", "F3", "";
        MoveEarlier: "Move earlier", "Ctrl+PageUp", "";
        MoveLater: "Move later", "Ctrl+PageDown", "";
        DeleteLevel: "Delete", "Ctrl+Delete", "";
        RestoreLevel: "Undo delete", "Ctrl+U", "";
        SharePack: "Share pack", "F7", "";
        ExportPack: "Export the pack as a file…", "Shift+F7", "";
        ShowReplies: "Replies", "F8", "";
    }
    Anywhere => {
        ZoomIn: "Zoom in", "Equals", "Plus Shift+Plus Ctrl+Equals";
        ZoomOut: "Zoom out", "Minus", "Ctrl+Minus";
        ZoomToFit: "Zoom to fit", "0", "Ctrl+0";
        Back: "Back", "Escape", "";
        Help: "Rules and controls", "F1", "";
        Settings: "Settings", "F10", "";
        Mute: "Mute", "Ctrl+M", "";
        Fullscreen: "Fullscreen", "F11", "";
        Quit: "Quit", "Ctrl+Q", "";
    }
}

impl Command {
    /// Returns the [`Chord`]s that trigger this command unless the user has chosen a chord for it.
    pub fn default_chords(self) -> impl Iterator<Item = Chord> {
        let [default, _] = self.chord_names();
        default.split_whitespace().filter_map(Chord::from_stored_name)
    }

    /// Returns the chords that trigger this command even if the user has chosen a chord for it.
    pub fn fixed_chords(self) -> impl Iterator<Item = Chord> {
        let [_, fixed] = self.chord_names();
        fixed.split_whitespace().filter_map(Chord::from_stored_name)
    }

    /// Returns the position on the keyboard of a direction command's key: where a US keyboard has W, A, S or
    /// D. That key works until the user binds another.
    pub(super) fn default_physical_key(self) -> Option<Key> {
        self.movement().map(|(_, physical_key, _)| physical_key)
    }

    /// Returns the direction of `Up`, `Right`, `Down` or `Left`, and `None` for every other command.
    pub fn direction(self) -> Option<Direction> {
        self.movement().map(|(direction, ..)| direction)
    }

    /// Returns the command that moves all the way in this command's direction, such as `FarUp` for `Up`. The
    /// same key with Shift triggers it.
    pub(super) fn far_variant(self) -> Option<Self> {
        self.movement().map(|(.., far_variant)| far_variant)
    }

    /// Returns the direction, the physical key and the far variant of a direction command.
    fn movement(self) -> Option<(Direction, Key, Self)> {
        match self {
            Self::Up => Some((Direction::Up, Key::W, Self::FarUp)),
            Self::Left => Some((Direction::Left, Key::A, Self::FarLeft)),
            Self::Down => Some((Direction::Down, Key::S, Self::FarDown)),
            Self::Right => Some((Direction::Right, Key::D, Self::FarRight)),
            _ => None,
        }
    }

    /// Returns whether this command moves all the way in a direction.
    pub(super) fn is_far_move(self) -> bool {
        matches!(self, Self::FarUp | Self::FarLeft | Self::FarDown | Self::FarRight)
    }

    /// Returns whether this command works even while a dialog is open or a text field has the focus.
    pub(super) fn is_allowed_in_dialogs(self) -> bool {
        matches!(self, Self::Help | Self::Fullscreen | Self::Mute | Self::Quit)
    }

    /// Returns whether this command is often pressed many times in a row, and never opens a screen or a
    /// dialog. After such a command, the next input is handled without waiting for egui to draw. Most of
    /// these commands repeat while their key is held.
    pub(super) fn is_rapid(self) -> bool {
        use Command::*;
        self.direction().is_some()
            || self.is_far_move()
            || matches!(self, Confirm | Aim | NextFigure | PreviousFigure | ZoomIn | ZoomOut)
            || matches!(self, Undo | Redo | Restart | Rewind | UndoEdit | RedoEdit)
            || matches!(self, StepBack | StepOn | PreviousMove | NextMove | PreviousRoute | NextRoute)
    }
}
