//! Every command, with its label and its keys. Buttons, menus, the help page and the key settings are
//! all made from this one table.

use bevy::prelude::Event;
use bevy_egui::egui::Key;

use super::chord::Chord;
use crate::puzzle::Direction;

/// The heading that a command has in the key settings.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CommandGroup {
    Playing,
    Review,
    Title,
    Lab,
    Editor,
    Pack,
    Anywhere,
}

impl CommandGroup {
    pub const ALL: [Self; 7] =
        [Self::Playing, Self::Review, Self::Title, Self::Lab, Self::Editor, Self::Pack, Self::Anywhere];

    pub const fn label(self) -> &'static str {
        match self {
            Self::Playing => "Playing",
            Self::Review => "Review",
            Self::Title => "Title",
            Self::Lab => "Solver lab",
            Self::Editor => "Editor",
            Self::Pack => "Packs in the editor",
            Self::Anywhere => "Anywhere",
        }
    }
}

macro_rules! commands {
    ($($group:ident => { $($name:ident: $label:literal, $main:literal, $fixed:literal;)* })*) => {
        #[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Command { $($($name,)*)* }

        impl Command {
            pub const ALL: &[Self] = &[$($(Self::$name,)*)*];

            /// Settings files hold this, so a command is never renamed. Its label may be.
            pub const fn stored_name(self) -> &'static str {
                match self { $($(Self::$name => stringify!($name),)*)* }
            }

            pub const fn label(self) -> &'static str {
                match self { $($(Self::$name => $label,)*)* }
            }

            pub const fn group(self) -> CommandGroup {
                match self { $($(Self::$name => CommandGroup::$group,)*)* }
            }

            const fn keys(self) -> (&'static str, &'static str) {
                match self { $($(Self::$name => ($main, $fixed),)*)* }
            }
        }
    };
}

// After the label come the keys that rebinding replaces, then those that always work. Buttons show
// the first. Where there is movement that is never Z, Q, O, E or a comma, which French or Dvorak
// keyboards have in the places of W, A, S and D.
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
        Rewind: "Rewind", "B", "";
        Undo: "Undo", "U Z", "Ctrl+Z Backspace";
        Redo: "Redo", "Y", "Ctrl+Y Ctrl+Shift+Z";
        Restart: "Restart", "R", "Ctrl+R";
        Mark: "Bookmark this position", "M", "";
        ReturnToMark: "Back to a bookmark", "G", "";
        Skip: "Skip an endless puzzle", "X", "";
        More: "More…", "T", "";
    }
    Review => {
        Reveal: "Show where I lost it", "H V", "";
        Retry: "Try again", "R", "";
        RetryFromMove: "Retry from this move", "B", "";
        WatchRoutes: "Watch both ways", "P", "";
        WhyPar: "Why is that par?", "I", "";
        PreviousMove: "Previous fork, route or idea", "Comma", "";
        NextMove: "Next fork, route or idea", "Period Semicolon Colon", "";
        CopyResult: "Copy result", "C", "";
        NextLevel: "Next level", "N", "";
        KeepRoute: "Keep as intended route", "K", "";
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
        OpenEditor: "Level editor", "E", "";
        OpenLibrary: "Library", "B", "";
        PlayPasted: "Paste a code", "Ctrl+V", "";
        OpenFile: "Open file…", "O", "Ctrl+O";
        OpenFolder: "Open folder…", "F", "Ctrl+Shift+O";
    }
    Lab => {
        PlayPause: "Play", "P", "Space";
        StepBack: "Back", "Comma", "";
        StepOn: "Step", "Period Semicolon Colon", "";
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
        ShowRoute: "Best route", "1", "";
        ShowWhatIf: "What if I switch this cell?", "2", "";
        ShowCostToGo: "Cost to go", "3", "";
        ShowDeadEnds: "Dead ends", "4", "";
        ShowIdle: "Tiles that do not matter", "5", "";
        NextRoute: "Next best route", "N", "";
        PreviousRoute: "Previous best route", "Shift+N", "";
        Details: "Name, text and piece…", "F2", "";
        Resize: "Resize…", "Ctrl+R", "";
        Generate: "Generate…", "Ctrl+G", "";
        SuggestHarder: "Suggest a harder edit", "Ctrl+H Ctrl+J", "";
        TakeFirstEdit: "Make the first suggested edit", "Ctrl+1", "";
        TakeSecondEdit: "Make the second suggested edit", "Ctrl+2", "";
        TakeThirdEdit: "Make the third suggested edit", "Ctrl+3", "";
        ForgetRoute: "Forget the intended route", "Ctrl+K", "";
        LabFromEditor: "Open in the solver lab", "Ctrl+L", "";
        Playtest: "Playtest", "F5", "";
        Share: "Copy share code", "F6", "Ctrl+Shift+C";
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
        SharePack: "Copy the pack’s code", "F7", "";
        ExportPack: "Export the pack as a file…", "Shift+F7", "";
        ShowReplies: "Replies", "F8", "";
    }
    Anywhere => {
        ZoomIn: "Zoom in", "Equals", "Plus Shift+Plus Ctrl+Equals";
        ZoomOut: "Zoom out", "Minus", "Ctrl+Minus";
        ZoomToFit: "Zoom to fit", "0", "Ctrl+0";
        Back: "Back", "Escape", "";
        Help: "Rules and keys", "F1", "";
        Settings: "Settings", "F10", "";
        Mute: "Mute", "Ctrl+M", "";
        Fullscreen: "Fullscreen", "F11", "";
        Quit: "Quit", "Ctrl+Q", "";
    }
}

impl Command {
    /// The keys that give it until the user chooses another.
    pub fn default_chords(self) -> impl Iterator<Item = Chord> {
        self.keys().0.split(' ').filter_map(Chord::from_stored_name)
    }

    /// The keys that always give it.
    pub fn fixed_chords(self) -> impl Iterator<Item = Chord> {
        self.keys().1.split(' ').filter_map(Chord::from_stored_name)
    }

    /// Where a movement's key is until the user chooses another, by its name on a US keyboard.
    pub(super) fn default_physical_key(self) -> Option<Key> {
        self.direction().map(|direction| match direction {
            Direction::Up => Key::W,
            Direction::Left => Key::A,
            Direction::Down => Key::S,
            Direction::Right => Key::D,
        })
    }

    pub fn direction(self) -> Option<Direction> {
        match self {
            Self::Up => Some(Direction::Up),
            Self::Right => Some(Direction::Right),
            Self::Down => Some(Direction::Down),
            Self::Left => Some(Direction::Left),
            _ => None,
        }
    }

    /// What a direction's key gives with Shift.
    pub(super) fn far_variant(self) -> Option<Self> {
        self.direction().map(|direction| match direction {
            Direction::Up => Self::FarUp,
            Direction::Left => Self::FarLeft,
            Direction::Down => Self::FarDown,
            Direction::Right => Self::FarRight,
        })
    }

    pub(super) fn is_far_move(self) -> bool {
        matches!(self, Self::FarUp | Self::FarLeft | Self::FarDown | Self::FarRight)
    }

    /// Whether it works even in a dialog or a text field.
    pub(super) fn is_allowed_in_dialogs(self) -> bool {
        matches!(self, Self::Help | Self::Fullscreen | Self::Mute | Self::Quit)
    }

    /// Whether it is pressed in quick runs, and never opens a screen or dialog.
    pub(super) fn is_rapid(self) -> bool {
        use Command::*;
        self.direction().is_some()
            || matches!(
                self,
                Confirm
                    | Aim
                    | NextFigure
                    | PreviousFigure
                    | Undo
                    | Redo
                    | Hint
                    | Restart
                    | Rewind
                    | UndoEdit
                    | RedoEdit
            )
            || self.is_far_move()
            || matches!(
                self,
                StepBack | StepOn | PreviousMove | NextMove | PreviousRoute | NextRoute | ZoomIn | ZoomOut
            )
    }
}

#[test]
fn every_name_that_released_settings_can_hold_is_still_a_command() {
    let released = "Up Left Down Right Confirm Aim Hint Rewind Undo Redo Restart Reveal Retry
        RetryFromMove WatchRoutes WhyPar PreviousMove NextMove CopyResult NextLevel
        KeepRoute EditCopy OpenLab Continue ChooseLevel Daily OpenEndless OpenEditor
        PlayPasted OpenFile OpenFolder PlayPause StepBack StepOn ToStart Brush Line
        Rectangle Fill Eyedropper Select Hand New Open Save SaveAs Export UndoEdit RedoEdit
        Cut Copy Paste Delete SelectAll RotateRight RotateLeft FlipHorizontal FlipVertical
        ShowRoute ShowWhatIf ShowCostToGo ShowDeadEnds ShowIdle Details Resize Generate
        SuggestHarder ForgetRoute LabFromEditor Playtest Share ZoomIn ZoomOut ZoomToFit Back
        Help Settings Mute Fullscreen Quit";
    for name in released.split_whitespace() {
        assert!(Command::ALL.iter().any(|command| command.stored_name() == name), "{name}");
    }
}
