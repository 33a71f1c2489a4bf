//! The screens, and the events that open them. This is where the features meet.

mod back_stack;

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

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
use crate::store::Bookmark;
pub(super) use back_stack::{BackStack, GoBack};

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_plugins(back_stack::plugin)
        .add_systems(Update, apply_screen_change.before(Phase::Solve).run_if(state_changed::<Screen>));
}

#[derive(States, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Screen {
    #[default]
    Title,
    Map,
    Levels,
    Endless,
    Calendar,
    /// The end of a chapter, or of the campaign.
    Milestone,
    Play,
    Review,
    Lab,
    Editor,
    /// Players' scores on a designer's pack.
    Replies,
}

impl Screen {
    pub const fn scope(self) -> CommandScope {
        match self {
            Self::Title => CommandScope::Title,
            Self::Map | Self::Levels | Self::Replies => CommandScope::Library,
            Self::Endless | Self::Calendar | Self::Milestone => CommandScope::Page,
            Self::Play => CommandScope::Play,
            Self::Review => CommandScope::Review,
            Self::Lab => CommandScope::Lab,
            Self::Editor => CommandScope::Editor,
        }
    }

    /// `None` if that depends on what the screen shows.
    const fn backdrop(self) -> Option<Backdrop> {
        Some(match self {
            Self::Title => Backdrop::Land(Land::Marches),
            Self::Map => Backdrop::Map,
            Self::Endless => Backdrop::Land(Land::Wood),
            Self::Calendar => Backdrop::Land(Land::Peaks),
            Self::Lab | Self::Editor | Self::Replies => Backdrop::Plain,
            Self::Levels | Self::Milestone | Self::Play | Self::Review => return None,
        })
    }

    /// Returns the screen that Back leads to from a level that came from `source`.
    pub const fn parent_of_level(source: &LevelSource) -> Self {
        match source {
            LevelSource::Campaign(_) | LevelSource::File(_) | LevelSource::Unstored { .. } => Self::Levels,
            LevelSource::Shared => Self::Title,
            LevelSource::Daily(_) => Self::Calendar,
            LevelSource::Endless => Self::Endless,
            LevelSource::Playtest => Self::Editor,
        }
    }
}

fn apply_screen_change(
    screen: Res<State<Screen>>,
    mut scope: ResMut<CommandScope>,
    mut backdrop: ResMut<Backdrop>,
    mut commands: Commands,
) {
    scope.set_if_neq(screen.scope());
    if let Some(own) = screen.backdrop() {
        backdrop.set_if_neq(own);
    }
    commands.trigger(ClearToasts);
}

/// Gets a level that is not at hand, and plays it.
#[derive(Event, Clone)]
pub enum OpenLevel {
    Bookmark(Bookmark),
    /// The puzzle that has been dealt, or else the next.
    Endless,
    Daily(Day),
}

/// Takes something from outside into the library, and shows it: a level is played at once.
#[derive(Event, Clone)]
pub enum OpenExternal {
    /// A file, or a folder as a pack.
    Path(PathBuf),
    /// Share codes, or a level in any format.
    Text(String),
}

/// Asks what the symbols of a grid mean. Unless the user gives up, [`GridImported`] answers it.
#[derive(Event, Clone)]
pub struct ImportGrid {
    pub grid: Arc<SymbolGrid>,
    pub purpose: ImportPurpose,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ImportPurpose {
    /// From this file, or else from the clipboard.
    Play(Option<PathBuf>),
    Edit(PathBuf),
    Paste(PasteTarget),
}

#[derive(Event)]
pub struct GridImported {
    /// It has no notes, as the user has seen them.
    pub document: Document,
    /// What the user chose.
    pub legend: Legend,
    /// Whether that differs from what reading the text again would give.
    pub is_changed: bool,
    pub purpose: ImportPurpose,
}

/// The editor answers it with [`ShowReplies`], as it knows what the designer has in hand.
#[derive(Event)]
pub struct RepliesReceived(pub Vec<Reply>);

/// Opens the table of replies to this pack or else this draft, or to whichever levels those that `arrived` are about.
#[derive(Event, Clone)]
pub struct ShowReplies {
    pub pack: Option<PathBuf>,
    pub draft: Option<Level>,
    pub new_replies: Vec<Reply>,
}

/// Begins to play a level, or goes on with the attempt that was left in it.
#[derive(Event, Clone)]
pub struct StartLevel {
    pub playable: PlayableLevel,
    pub source: LevelSource,
    /// Opens the review of the stored best instead.
    pub is_review: bool,
}

impl StartLevel {
    pub fn new(playable: PlayableLevel, source: LevelSource) -> Self {
        Self { playable, source, is_review: false }
    }

    pub fn from_library_level(entry: LibraryLevel) -> Option<Self> {
        entry.playable().map(|playable| Self::new(playable.clone(), entry.source.clone()))
    }
}

/// Opens the screen that marks the end of a chapter.
#[derive(Event, Clone)]
pub struct ShowMilestone {
    /// The chapter's place among the packs.
    pub chapter: usize,
    /// Whether it is the end of the campaign too.
    pub is_ending: bool,
}

/// Opens the editor. It asks first if that would drop unsaved work.
#[derive(Event, Clone)]
pub enum OpenEditor {
    /// With whatever is in it.
    Resume,
    /// A level, or a folder as a pack.
    File(PathBuf),
    /// A file named on the command line, which may not exist yet.
    FileOrNew(PathBuf),
    Copy(Blueprint),
    /// Back from a playtest, whose route becomes the intended one.
    KeepRoute(Vec<Cell>),
}

/// Opens the lab on a level.
#[derive(Event, Clone)]
pub struct OpenLab(pub Level);

/// Asks for a screen that gives `level` away. The player is warned first, if that matters.
#[derive(Event, Clone)]
pub struct RequestSpoiler {
    pub level: Level,
    /// `None` while it is still being worked out.
    pub par: Option<Cost>,
    pub screen: SpoilerScreen,
}

#[derive(Clone)]
pub enum SpoilerScreen {
    Lab,
    Editor(OpenEditor),
}

/// What it costs to see a route, in the same words wherever one is offered.
pub const SPOILER_WARNING: &str = "Once you have seen it, your later scores on this level count as helped.";

/// Ends the game. The editor does it, once any unsaved work is dealt with.
#[derive(Event)]
pub struct Quit;
