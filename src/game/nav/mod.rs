//! The screens, and the events that open them.
//!
//! The features (`play`, `editor`, `menus` and so on) never import one another. When one feature needs
//! another, it triggers an event from this module, and the other feature observes it.

mod back_stack;

use std::sync::Arc;

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::art::Land;
use crate::draft::PasteTarget;
use crate::format::grid::SymbolGrid;
use crate::format::share::Reply;
use crate::format::{Document, Legend};
use crate::game::input::CommandScope;
use crate::game::landscape::Backdrop;
use crate::game::library::{LevelSource, LibraryLevel, PlayableLevel};
use crate::game::platform::Phase;
use crate::game::ui::ClearToasts;
use crate::generator::Day;
use crate::puzzle::{Blueprint, Cell, Cost, Level};
use crate::store::{Bookmark, FileId, PackId};
pub(super) use back_stack::{BackStack, GoBack};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_plugins(back_stack::plugin)
        .add_systems(Update, apply_screen_change.before(Phase::Solve).run_if(state_changed::<Screen>));
}

/// The screen that is shown. It is the game's one Bevy state.
#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    /// The map of the campaign, which is the series of built-in packs that are called chapters.
    Map,
    /// Level select, which shows the levels of one pack.
    Levels,
    /// The start page of the endless puzzles, which are generated one after another.
    Endless,
    /// The calendar of daily puzzles.
    Calendar,
    /// The player's recent puzzles, rating and ideas, with the button that starts practice.
    History,
    /// The screen that congratulates the player at the end of a chapter, or of the campaign.
    Milestone,
    Play,
    /// The screen after a win, which shows the result and compares the player's route with the best.
    Review,
    /// The solver lab, which shows how searches work.
    Lab,
    Editor,
    /// The replies to a pack that the user made, with a row for each level. A [`Reply`] says how one player
    /// did.
    Replies,
    /// The routes and comments that the replies have for one level.
    LevelReplies,
}

impl Screen {
    /// Returns the set of commands that work on this screen.
    pub const fn scope(self) -> CommandScope {
        match self {
            Self::Title => CommandScope::Title,
            Self::Map | Self::Levels | Self::Replies | Self::LevelReplies => CommandScope::Library,
            Self::Endless | Self::Calendar | Self::History | Self::Milestone => CommandScope::Page,
            Self::Play => CommandScope::Play,
            Self::Review => CommandScope::Review,
            Self::Lab => CommandScope::Lab,
            Self::Editor => CommandScope::Editor,
        }
    }

    /// Returns the picture behind this screen, or `None` if the screen chooses that itself.
    const fn backdrop(self) -> Option<Backdrop> {
        Some(match self {
            Self::Title => Backdrop::Land(Land::Marches),
            Self::Endless => Backdrop::Land(Land::Wood),
            Self::Calendar => Backdrop::Land(Land::Peaks),
            Self::History => Backdrop::Land(Land::Fen),
            Self::Lab | Self::Replies => Backdrop::Plain,
            Self::Map
            | Self::Levels
            | Self::Milestone
            | Self::Play
            | Self::Review
            | Self::Editor
            | Self::LevelReplies => return None,
        })
    }

    /// Returns the screen that Back leads to from a level that came from `source`.
    pub const fn parent_of_level(source: &LevelSource) -> Self {
        match source {
            LevelSource::Campaign(_) | LevelSource::File(_) | LevelSource::Unstored(_) => Self::Levels,
            LevelSource::Shared => Self::Title,
            LevelSource::Daily(_) => Self::Calendar,
            LevelSource::Endless => Self::Endless,
            LevelSource::History | LevelSource::Practice(_) => Self::History,
            LevelSource::Playtest => Self::Editor,
            LevelSource::Replies => Self::LevelReplies,
        }
    }
}

/// Sets the commands and the background picture of the new screen, and removes the old screen's toast.
fn apply_screen_change(
    screen: Res<State<Screen>>,
    mut scope: ResMut<CommandScope>,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    scope.set_if_neq(screen.scope());
    if let Some(fixed) = screen.backdrop() {
        backdrop.set_if_neq(fixed);
    }
    commands.trigger(ClearToasts);
}

/// Plays the level that this [`Bookmark`] identifies, after reading it in the background.
#[derive(Event, Clone)]
pub struct OpenBookmark(pub Bookmark);

/// Plays the current endless puzzle, or a new one if there is none.
#[derive(Event, Clone, Copy)]
pub struct OpenEndlessPuzzle;

/// Plays the daily puzzle of this day.
#[derive(Event, Clone, Copy)]
pub struct OpenDailyPuzzle(pub Day);

/// Plays the next level that needs practice. If there is none, it shows the history.
#[derive(Event, Clone, Copy)]
pub struct OpenPractice;

/// Adds something from outside the game to the library, and shows it. A single level is played at once.
#[derive(Event, Clone)]
pub enum OpenExternal {
    /// A file, or a folder as a pack.
    File(FileId),
    /// Share codes (levels, packs or replies, encoded as text for pasting), or a level in any format.
    Text(String),
    /// The text after the `#` of a link.
    Link(String),
}

/// Opens the import dialog, which asks what the symbols of a grid mean.
///
/// [`GridImported`] is triggered if the user accepts the dialog.
#[derive(Event, Clone, Serialize, Deserialize)]
pub struct ImportGrid {
    #[serde(with = "crate::serde_with::arc")]
    pub grid: Arc<SymbolGrid>,
    pub purpose: ImportPurpose,
}

/// What is to be done with a grid once it has been imported.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum ImportPurpose {
    /// Play it. It comes from this file, or from the clipboard if there is none.
    Play(Option<FileId>),
    /// Open this file in the editor.
    Edit(FileId),
    /// Paste it into the level that is open in the editor.
    Paste(PasteTarget),
}

/// Triggered when the user accepts the import dialog.
#[derive(Event)]
pub struct GridImported {
    /// The imported level. Its notes about what was guessed in reading it are removed, because the dialog has
    /// shown them.
    pub document: Document,
    /// The meanings that the user gave to the symbols.
    pub legend: Legend,
    /// Whether the user changed anything, so that reading the same text again would give another level.
    pub is_changed: bool,
    pub purpose: ImportPurpose,
}

/// Triggered when replies have been pasted or opened.
///
/// The editor observes it and triggers [`ShowReplies`], because only the editor knows what is open in it.
#[derive(Event)]
pub struct RepliesReceived(pub Vec<Reply>);

/// Stores `new_replies`, and opens the replies screen.
///
/// The screen is about `pack`, or about `draft` if there is no pack. But if the last new reply matches
/// another of the user's packs better, it is about that pack.
#[derive(Event, Clone)]
pub struct ShowReplies {
    /// The pack that is open in the editor.
    pub pack: Option<PackId>,
    /// The level that is open in the editor, if it is complete enough to be played.
    pub draft: Option<Level>,
    /// The levels that have unsaved edits in the editor, each with the canonical id of its file.
    pub unsaved: Vec<(FileId, Blueprint)>,
    pub new_replies: Vec<Reply>,
}

/// Starts to play a level. An unfinished attempt at it is resumed.
#[derive(Event, Clone)]
pub struct StartLevel {
    pub playable: PlayableLevel,
    pub source: LevelSource,
    /// Whether to open the review of the player's best score instead.
    pub is_review: bool,
}

impl StartLevel {
    /// Creates the event that plays a level.
    pub fn new(playable: PlayableLevel, source: LevelSource) -> Self {
        Self { playable, source, is_review: false }
    }

    /// Creates the event that plays a level of the library, unless that is still loading or has an error.
    pub fn from_library_level(level: LibraryLevel) -> Option<Self> {
        level.playable().map(|playable| Self::new(playable.clone(), level.source.clone()))
    }
}

/// Opens the screen that marks the end of a chapter.
#[derive(Event, Clone)]
pub struct ShowMilestone {
    /// The chapter's index among the packs.
    pub chapter: usize,
    /// Whether it is the end of the campaign too.
    pub is_ending: bool,
}

/// Opens the editor. It asks first if that would drop unsaved work.
#[derive(Event, Clone)]
pub enum OpenEditor {
    /// Shows the level that is in the editor already.
    Resume,
    /// Opens a level, or a folder as a pack.
    File(FileId),
    /// Opens a file that was named on the command line, or starts a new level if it does not exist.
    FileOrNew(FileId),
    /// Starts a new level that is a copy of this one.
    Copy(Blueprint),
    /// Returns from a test play of the editor's level. The route that stops on these cells becomes the
    /// intended route: the one that the designer wants players to find.
    RecordRoute(Vec<Cell>),
}

/// Opens the solver lab on a level.
#[derive(Event, Clone)]
pub struct OpenLab(pub Level);

/// Opens a screen that shows the best route of `level`.
///
/// The player is warned first, unless seeing the route can no longer affect their score: they have seen it
/// before, or have reached par without help.
#[derive(Event, Clone)]
pub struct RequestSpoiler {
    pub level: Level,
    /// The level's par, or `None` if that is not known yet.
    pub par: Option<Cost>,
    pub screen: SpoilerScreen,
}

/// A screen that shows a level's best route.
#[derive(Clone)]
pub enum SpoilerScreen {
    Lab,
    Editor(OpenEditor),
}

/// The warning that is shown wherever the player is offered the best route.
pub const SPOILER_WARNING: &str = "Once you have seen it, your later scores on this level count as helped.";

/// Ends the game. The editor observes it, so that it can ask about unsaved work first.
#[derive(Event)]
pub struct Quit;
