//! The screens, and the events that open them. This is where the features meet.

use std::path::PathBuf;
use std::sync::Arc;

use bevy::prelude::*;

use crate::art::Land;
use crate::draft::Host;
use crate::format::grid::Grid;
use crate::format::share::Reply;
use crate::format::{Document, Legend};
use crate::game::input::Scope;
use crate::game::landscape::Backdrop;
use crate::game::library::{Entry, Playable, Source};
use crate::game::platform::Phase;
use crate::game::ui::ClearToasts;
use crate::generator::Day;
use crate::puzzle::{Blueprint, Cell, Cost, Level};
use crate::store::Bookmark;

pub(super) fn plugin(app: &mut App) {
    app.init_state::<Screen>()
        .add_systems(Update, arrive.before(Phase::Solve).run_if(state_changed::<Screen>));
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
    pub const fn scope(self) -> Scope {
        match self {
            Self::Title => Scope::Title,
            Self::Map | Self::Levels | Self::Replies => Scope::Library,
            Self::Endless | Self::Calendar | Self::Milestone => Scope::Page,
            Self::Play => Scope::Play,
            Self::Review => Scope::Review,
            Self::Lab => Scope::Lab,
            Self::Editor => Scope::Editor,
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

    /// Where Back leads from a level.
    pub const fn home_of(source: &Source) -> Self {
        match source {
            Source::Campaign(_) | Source::File(_) | Source::Unstored { .. } => Self::Levels,
            Source::Shared => Self::Title,
            Source::Daily(_) => Self::Calendar,
            Source::Endless => Self::Endless,
            Source::Playtest => Self::Editor,
        }
    }
}

fn arrive(
    screen: Res<State<Screen>>,
    mut scope: ResMut<Scope>,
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
pub enum Open {
    Bookmark(Bookmark),
    /// The puzzle that has been dealt, or else the next.
    Endless,
    Daily(Day),
}

/// Takes something from outside into the library, and shows it: a level is played at once.
#[derive(Event, Clone)]
pub enum Receive {
    /// A file, or a folder as a pack.
    Path(PathBuf),
    /// Share codes, or a level in any format.
    Text(String),
}

/// Asks what the symbols of a grid mean. Unless the user gives up, [`Imported`] answers it.
#[derive(Event, Clone)]
pub struct Import {
    pub grid: Arc<Grid>,
    pub purpose: Purpose,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Purpose {
    /// From this file, or else from the clipboard.
    Play(Option<PathBuf>),
    Edit(PathBuf),
    Paste(Host),
}

#[derive(Event)]
pub struct Imported {
    /// It has no notes, as the user has seen them.
    pub document: Document,
    /// What the user chose.
    pub legend: Legend,
    /// Whether that differs from what reading the text again would give.
    pub is_changed: bool,
    pub purpose: Purpose,
}

/// The editor answers it with [`Compare`], as it knows what the designer has in hand.
#[derive(Event)]
pub struct RepliesCame(pub Vec<Reply>);

/// Opens the table of replies to this pack or else this draft, or to whichever levels those that `arrived` are about.
#[derive(Event, Clone)]
pub struct Compare {
    pub pack: Option<PathBuf>,
    pub draft: Option<Level>,
    pub arrived: Vec<Reply>,
}

/// Begins to play a level, or goes on with the attempt that was left in it.
#[derive(Event, Clone)]
pub struct StartLevel {
    pub playable: Playable,
    pub source: Source,
    /// Opens the review of the stored best instead.
    pub is_review: bool,
}

impl StartLevel {
    pub fn new(playable: Playable, source: Source) -> Self {
        Self { playable, source, is_review: false }
    }

    pub fn of_entry(entry: Entry) -> Option<Self> {
        entry.playable().map(|playable| Self::new(playable.clone(), entry.source.clone()))
    }
}

/// Opens the screen that marks the end of a chapter.
#[derive(Event, Clone)]
pub struct Milestone {
    /// The chapter's place among the packs.
    pub chapter: usize,
    /// Whether it is the end of the campaign too.
    pub is_ending: bool,
}

/// Opens the editor. It asks first if that would drop unsaved work.
#[derive(Event, Clone)]
pub enum Edit {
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

/// Opens the lab on a level. Back leads to `home`.
#[derive(Event, Clone)]
pub struct Study {
    pub level: Level,
    pub home: Screen,
}

/// Asks for a screen that gives `level` away. The player is warned first, if that matters.
#[derive(Event, Clone)]
pub struct Spoil {
    pub level: Level,
    /// `None` while it is still being worked out.
    pub par: Option<Cost>,
    pub by: Spoiler,
}

#[derive(Clone)]
pub enum Spoiler {
    Lab { home: Screen },
    Editor(Edit),
}

/// What it costs to see a route, in the same words wherever one is offered.
pub const PRICE: &str = "Once you have seen it, your later scores on this level count as helped.";

/// Ends the game. The editor does it, once any unsaved work is dealt with.
#[derive(Event)]
pub struct Quit;
