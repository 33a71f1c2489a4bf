//! The campaign, loaded through Bevy's asset system from the copy of `levels/` in the binary.

use std::path::PathBuf;

use bevy::asset::io::memory::{self, MemoryAssetReader};
use bevy::asset::io::{AssetSourceBuilder, Reader};
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use include_dir::{Dir, include_dir};

use super::source::Source;
use super::{Entry, Library, Loaded, Loading, Pack, Playable};
use crate::format::{self, pack};
use crate::solver::Cancel;

static LEVELS: Dir = include_dir!("$CARGO_MANIFEST_DIR/levels");
const SOURCE: &str = "campaign";

pub(super) fn plugin(app: &mut App) {
    app.init_asset::<LevelAsset>().register_asset_loader(LevelLoader).add_systems(Startup, load_chapters);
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
pub(super) struct LevelAsset(pub Loaded);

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
        Ok(LevelAsset(document.and_then(|document| Playable::new(document, &Cancel::default()))))
    }

    fn extensions(&self) -> &[&str] {
        &["ron"]
    }
}

fn load_chapters(mut library: ResMut<Library>, server: Res<AssetServer>) {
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
        let entry = |path: PathBuf| Entry {
            source: Source::Campaign(path.to_string_lossy().replace('\\', "/")),
            loaded: None,
            best: None,
            loading: Loading::Asset(server.load(AssetPath::from_path_buf(path).with_source(SOURCE))),
        };
        library.packs.push(Pack {
            name: index.name,
            folder: None,
            entries: files.into_iter().map(entry).collect(),
            fault: None,
        });
    }
}
