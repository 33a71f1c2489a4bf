//! Who handles each command, and where.
//!
//! Each line of the table makes an event with only those commands. Its owner observes it and
//! matches on it without a wildcard, so a command cannot be added and left unhandled.

use bevy::prelude::{App, Commands, Component, Event, Name, Observer, On, Res, Resource};

use super::command::Command;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<CommandScope>();
    app.world_mut().spawn((Name::new("Dispatcher"), CommandDispatcher, Observer::new(hand_over)));
}

/// The set of commands that is in force. Each screen has one.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum CommandScope {
    #[default]
    Title,
    Library,
    /// A screen with nothing but buttons and a way back.
    Page,
    Play,
    Review,
    Lab,
    Editor,
}

impl CommandScope {
    pub const ALL: [Self; 7] =
        [Self::Title, Self::Library, Self::Page, Self::Play, Self::Review, Self::Lab, Self::Editor];
}

/// The observer that hands each command to its owner.
#[derive(Component)]
pub struct CommandDispatcher;

macro_rules! owners {
    ($($owner:ident on $($scope:ident)|+: $($name:ident)+;)*) => {
        $(
            #[derive(Event, Clone, Copy, Debug, PartialEq, Eq)]
            #[allow(clippy::enum_variant_names, reason = "they are the names of the commands")]
            pub enum $owner { $($name,)+ }

            impl From<$owner> for Command {
                fn from(command: $owner) -> Self {
                    match command { $($owner::$name => Self::$name,)+ }
                }
            }
        )*

        fn hand_over(command: On<Command>, scope: Res<CommandScope>, mut commands: Commands) {
            $(if [$(CommandScope::$scope),+].contains(&scope) {
                $(if *command == Command::$name { commands.trigger($owner::$name) })+
            })*
        }

        impl Command {
            fn owners_in(self, scope: CommandScope) -> usize {
                0 $(+ usize::from(matches!(self, $(Self::$name)|+) && [$(CommandScope::$scope),+].contains(&scope)))*
            }
        }
    };
}

owners! {
    GlobalCommand on Title | Library | Page | Play | Review | Lab | Editor: Help Settings Mute Fullscreen Quit;
    ZoomCommand on Play | Review | Lab | Editor: ZoomIn ZoomOut ZoomToFit;
    TitleCommand on Title: Continue ChooseLevel Daily OpenEndless OpenEditor OpenLab OpenLibrary More Back;
    BrowseCommand on Title | Library: PlayPasted OpenFile OpenFolder;
    PageCommand on Library | Page: Back;
    PlayCommand on Play: Up Left Down Right FarUp FarLeft FarDown FarRight Confirm Aim NextFigure
        PreviousFigure Undo Redo Restart Skip More Back;
    MarkCommand on Play: Mark ReturnToMark;
    HintCommand on Play: Hint Rewind;
    RoundCommand on Play | Review: EditCopy OpenLab Playtest Share;
    ReviewCommand on Review: Reveal WatchRoutes WhyPar PreviousMove NextMove More;
    OnwardCommand on Review: Retry RetryFromMove NextLevel KeepRoute CopyResult Back;
    LabCommand on Lab: PlayPause StepBack StepOn ToStart Back;
    ToolCommand on Editor: Brush Line Rectangle Outline Fill Eyedropper Select Hand Mirror;
    PaintCommand on Editor: PaintFloor PaintWall PaintIce PaintMoat PaintGem PaintSentry PaintOneWay PaintLever
        PaintShrine PaintRough PaintFigure;
    TourCommand on Editor: PreviousRoute NextRoute;
    OverlayCommand on Editor: ShowRoute ShowWhatIf ShowCostToGo ShowDeadEnds ShowIdle;
    EditCommand on Editor: Up Left Down Right UndoEdit RedoEdit Delete SelectAll RotateRight RotateLeft
        FlipHorizontal FlipVertical Crop ForgetRoute Back;
    FormCommand on Editor: Details Resize;
    FileCommand on Editor: New Open Save SaveAs Export;
    ExchangeCommand on Editor: Cut Copy Paste Share Playtest LabFromEditor;
    AssistCommand on Editor: Generate SuggestHarder TakeFirstEdit TakeSecondEdit TakeThirdEdit;
    PictureCommand on Editor: ExportPicture;
    PackCommand on Editor: NewPack OpenPack PackDetails ClosePack SharePack ExportPack ShowReplies;
    LevelCommand on Editor: EarlierLevel LaterLevel DuplicateLevel RenameLevel MoveEarlier MoveLater DeleteLevel
        RestoreLevel;
}

impl Command {
    pub fn works_in(self, scope: CommandScope) -> bool {
        self.owners_in(scope) > 0
    }

    pub fn scopes(self) -> impl Iterator<Item = CommandScope> {
        CommandScope::ALL.into_iter().filter(move |&scope| self.works_in(scope))
    }
}

#[test]
fn every_command_has_an_owner_and_never_two_at_once() {
    for &command in Command::ALL {
        let most = CommandScope::ALL.into_iter().map(|scope| command.owners_in(scope)).max();
        assert_eq!(most, Some(1), "{command:?}");
    }
}
