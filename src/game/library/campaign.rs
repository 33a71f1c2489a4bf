//! The built-in packs, loaded through Bevy's asset system from the copy of `levels/` in the binary.

use std::path::PathBuf;

use bevy::asset::io::memory::{self, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, Reader};
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use include_dir::{Dir, include_dir};

use super::catalogue::{Bookcase, Pack, Reading};
use super::chapters::Chapter;
use super::places::Holding;
use super::playable::Playable;
use super::source::Source;
use crate::format::{self, pack};
use crate::game::platform::Phase;
use crate::solver::Cancel;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
const SOURCE: &str = "campaign";

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<LevelAsset>()
        .register_asset_loader(LevelLoader)
        .add_systems(Startup, load_chapters)
        .add_systems(PreUpdate, collect_levels.in_set(Phase::Collect));
}

pub fn register_source(app: &mut App) {
    let root = memory::Dir::default();
    for file in LEVELS.dirs().flat_map(Dir::files) {
        root.insert_asset(file.path(), file.contents());
    }
    app.register_asset_source(
        SOURCE,
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() })),
    );
}

/// A broken level is an asset too, so that level select can say what is wrong with it.
#[derive(Asset, TypePath)]
struct LevelAsset(Reading);

#[derive(Component)]
pub struct Loading(Handle<LevelAsset>);

#[derive(TypePath)]
struct LevelLoader;

impl AssetLoader for LevelLoader {
    type Asset = LevelAsset;
    type Settings = ();
    type Error = std::io::Error;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> std::io::Result<LevelAsset> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let document = format::read(&bytes, &format!("levels/{}", context.path().path().display()));
        // The title counts the campaign's stars, which needs every par.
        let cancel = &Cancel::default();
        Ok(LevelAsset(Reading(
            document.and_then(|document| Playable::read(document, cancel)?.solved(cancel)),
        )))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

fn load_chapters(server: Res<AssetServer>, mut commands: Commands) {
    let bookcase = commands.spawn((Name::new("Bookcase"), Bookcase::default())).id();
    let mut chapters: Vec<&Dir> = LEVELS.dirs().collect();
    chapters.sort_by_key(|chapter| chapter.path());
    for chapter in chapters {
        let index = LEVELS
            .get_file(chapter.path().join(pack::INDEX_FILE))
            .map(|file| pack::Index::parse(file.contents()));
        let index = index.and_then(Result::ok).unwrap_or_default();
        let mut files: Vec<PathBuf> = chapter
            .files()
            .map(|file| file.path().to_owned())
            .filter(|path| pack::is_level_name(path))
            .collect();
        index.sort(&mut files);
        let in_campaign = Chapter::in_folder(&chapter.path().to_string_lossy());
        let pack = Pack {
            name: index.name,
            author: index.author,
            holding: Holding::BuiltIn,
            folder: None,
            chapter: in_campaign,
            fault: None,
            notes: Vec::new(),
        };
        let pack = commands.spawn((Name::new("Chapter"), pack, ChildOf(bookcase))).id();
        for path in files {
            let source = Source::Campaign(path.to_string_lossy().replace('\\', "/"));
            let loading = Loading(server.load(AssetPath::from_path_buf(path).with_source(SOURCE)));
            commands.spawn((Name::new("Level"), source, loading, ChildOf(pack)));
        }
    }
}

fn collect_levels(
    levels: Query<(Entity, &Loading)>,
    assets: Res<Assets<LevelAsset>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (level, Loading(handle)) in &levels {
        if let Some(LevelAsset(reading)) = assets.get(handle) {
            commands.entity(level).remove::<Loading>().insert(reading.clone());
        } else {
            // The asset server does not wake the app when it finishes.
            redraw.write(RequestRedraw);
        }
    }
}
