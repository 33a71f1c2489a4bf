//! The built-in packs, loaded through Bevy's asset system from the copy of `levels/` in the binary.

use std::path::PathBuf;

use bevy::asset::io::memory::{self, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, Reader};
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use bevy::window::RequestRedraw;
use include_dir::{Dir, include_dir};

use super::chapters::Chapter;
use super::entities::{LibraryPack, LibraryRoot, LoadedLevel};
use super::places::PackSource;
use super::playable::PlayableLevel;
use super::source::LevelSource;
use crate::format::{self, pack};
use crate::game::platform::Phase;
use crate::solver::CancelToken;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
const ASSET_SOURCE: &str = "campaign";

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<LevelAsset>()
        .register_asset_loader(LevelLoader)
        .add_systems(Startup, load_chapters)
        .add_systems(PreUpdate, collect_loaded_levels.in_set(Phase::Collect));
}

pub fn register_source(app: &mut App) {
    let root = memory::Dir::default();
    for file in LEVELS.dirs().flat_map(Dir::files) {
        root.insert_asset(file.path(), file.contents());
    }
    app.register_asset_source(
        ASSET_SOURCE,
        AssetSourceBuilder::new(move || Box::new(MemoryAssetReader { root: root.clone() })),
    );
}

/// A broken level is an asset too, so that level select can say what is wrong with it.
#[derive(Asset, TypePath)]
struct LevelAsset(LoadedLevel);

#[derive(Component)]
pub struct LoadingAsset(Handle<LevelAsset>);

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
        let cancel = &CancelToken::default();
        Ok(LevelAsset(LoadedLevel(
            document.and_then(|document| PlayableLevel::from_document(document, cancel)?.with_par(cancel)),
        )))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

fn load_chapters(server: Res<AssetServer>, mut commands: Commands) {
    let bookcase = commands.spawn((Name::new("Bookcase"), LibraryRoot::default())).id();
    let mut chapters: Vec<&Dir> = LEVELS.dirs().collect();
    chapters.sort_by_key(|chapter| chapter.path());
    for chapter in chapters {
        let index = LEVELS
            .get_file(chapter.path().join(pack::INDEX_FILE))
            .map(|file| pack::PackIndex::parse(file.contents()));
        let index = index.and_then(Result::ok).unwrap_or_default();
        let mut files: Vec<PathBuf> = chapter
            .files()
            .map(|file| file.path().to_owned())
            .filter(|path| pack::has_level_extension(path))
            .collect();
        index.sort(&mut files);
        let in_campaign = Chapter::in_folder(&chapter.path().to_string_lossy());
        let pack = LibraryPack {
            name: index.name,
            author: index.author,
            source: PackSource::BuiltIn,
            folder: None,
            chapter: in_campaign,
            error: None,
            notes: Vec::new(),
        };
        let pack = commands.spawn((Name::new("Chapter"), pack, ChildOf(bookcase))).id();
        for path in files {
            let source = LevelSource::Campaign(path.to_string_lossy().replace('\\', "/"));
            let loading = LoadingAsset(server.load(AssetPath::from_path_buf(path).with_source(ASSET_SOURCE)));
            commands.spawn((Name::new("Level"), source, loading, ChildOf(pack)));
        }
    }
}

fn collect_loaded_levels(
    levels: Query<(Entity, &LoadingAsset)>,
    assets: Res<Assets<LevelAsset>>,
    mut redraw: MessageWriter<RequestRedraw>,
    mut commands: Commands,
) {
    for (level, LoadingAsset(handle)) in &levels {
        if let Some(LevelAsset(reading)) = assets.get(handle) {
            commands.entity(level).remove::<LoadingAsset>().insert(reading.clone());
        } else {
            // The asset server does not wake the app when it finishes.
            redraw.write(RequestRedraw);
        }
    }
}
