//! The shape of the source: which file may use which, and what egui's pass may touch.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};

/// A module may use only those on earlier lines, and so never another on its own line.
const CRATE_LAYERS: &[&[&str]] = &[
    &["text"],
    &["puzzle"],
    &["solver"],
    &["wording"],
    &["format"],
    &["art", "generator", "draft", "scoreboard"],
    &["store"],
    &["cli"],
    &["game"],
];
const GAME_LAYERS: &[&[&str]] = &[
    &["platform"],
    &["ui"],
    &["input"],
    &["landscape"],
    &["board"],
    &["library"],
    &["nav"],
    &["round"],
    &["editor", "import", "lab", "menus", "play", "replies", "review", "sound"],
    &["app"],
    &["launch"],
];

/// The segments of a path from the crate's root.
type ModulePath = Vec<String>;

/// What one file holds, without its tests.
#[derive(Default)]
struct SourceFile {
    /// As they are written, with each `use` flatten_use_tree out.
    paths: Vec<ModulePath>,
    imports: Vec<ModulePath>,
    /// Each function's name, and every word in the types of its parameters.
    functions: Vec<(String, BTreeSet<String>)>,
}

impl Visit<'_> for SourceFile {
    fn visit_item(&mut self, item: &syn::Item) {
        let is_for_tests = |attributes: &[syn::Attribute]| {
            attributes.iter().any(|attribute| match &attribute.meta {
                syn::Meta::List(list) => list.path.is_ident("cfg") && list.tokens.to_string() == "test",
                meta => meta.path().is_ident("test"),
            })
        };
        match item {
            syn::Item::Fn(syn::ItemFn { attrs, .. }) | syn::Item::Mod(syn::ItemMod { attrs, .. })
                if is_for_tests(attrs) => {}
            syn::Item::Use(import) => {
                let names = flatten_use_tree(&import.tree);
                self.paths.extend(names.clone());
                self.imports.extend(names);
            }
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_signature(&mut self, signature: &syn::Signature) {
        let first = self.paths.len();
        visit::visit_signature(self, signature);
        self.functions
            .push((signature.ident.to_string(), self.paths[first..].iter().flatten().cloned().collect()));
    }

    fn visit_path(&mut self, path: &syn::Path) {
        self.paths.push(path.segments.iter().map(|segment| segment.ident.to_string()).collect());
        visit::visit_path(self, path);
    }

    /// `pub(super)` uses nothing.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

fn flatten_use_tree(tree: &syn::UseTree) -> Vec<ModulePath> {
    match tree {
        syn::UseTree::Path(path) => flatten_use_tree(&path.tree)
            .into_iter()
            .map(|rest| [vec![path.ident.to_string()], rest].concat())
            .collect(),
        syn::UseTree::Name(syn::UseName { ident }) | syn::UseTree::Rename(syn::UseRename { ident, .. }) => {
            vec![vec![ident.to_string()]]
        }
        syn::UseTree::Glob(_) => vec![Vec::new()],
        syn::UseTree::Group(group) => group.items.iter().flat_map(flatten_use_tree).collect(),
    }
}

#[derive(Default)]
struct SourceTree(BTreeMap<ModulePath, SourceFile>);

impl SourceTree {
    fn of_this_package() -> Self {
        let mut sources = Self::default();
        sources.read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "");
        sources
    }

    fn read(&mut self, folder: &Path, module: &str) {
        for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
            let stem = path.file_stem().unwrap().to_str().unwrap();
            let name = if stem == "mod" { module.to_owned() } else { format!("{module}/{stem}") };
            if ["tests", "testing"].contains(&stem) || ["/lib", "/main"].contains(&name.as_str()) {
                continue;
            } else if path.is_dir() {
                self.read(&path, &name);
            } else {
                self.add(&name[1..], &std::fs::read_to_string(&path).unwrap());
            }
        }
    }

    fn add(&mut self, module: &str, text: &str) {
        let mut source = SourceFile::default();
        source.visit_file(&syn::parse_file(text).unwrap());
        self.0.insert(module.split('/').map(str::to_owned).collect(), source);
    }

    /// The file that defines what `path` means in `module`, by way of any that pass it on.
    fn defining_module(&self, module: &[String], path: &[String]) -> Option<ModulePath> {
        let (first, rest) = path.split_first()?;
        let child = [module, std::slice::from_ref(first)].concat();
        let inside = |module: &[String]| {
            self.defining_module(module, rest).or(Some(module.to_vec()).filter(|found| !found.is_empty()))
        };
        match first.as_str() {
            "crate" => inside(&[]),
            "self" => inside(module),
            "super" => inside(&module[..module.len() - 1]),
            _ if self.0.contains_key(&child) => inside(&child),
            _ => {
                let import = self
                    .0
                    .get(module)?
                    .imports
                    .iter()
                    .find(|import| import.len() > 1 && import.last() == Some(first))?;
                // A function may have the name of its module, or of its crate.
                let is_ours = ["crate", "super"].contains(&import[0].as_str())
                    || self.0.contains_key(&[module, &import[..1]].concat());
                is_ours.then(|| self.defining_module(module, import)).flatten()
            }
        }
    }

    fn dependencies(&self) -> BTreeSet<(ModulePath, ModulePath)> {
        let uses = self.0.iter().flat_map(|(module, source)| {
            // A name on its own is a variable, or was imported by a longer path.
            let paths = source.paths.iter().filter(|path| path.len() > 1);
            paths.filter_map(|path| Some((module.clone(), self.defining_module(module, path)?)))
        });
        uses.filter(|(user, used)| user != used).collect()
    }

    fn layer_violations(&self) -> Vec<String> {
        let rank = |order: &[&[&str]], module: &str| {
            order
                .iter()
                .position(|line| line.contains(&module))
                .unwrap_or_else(|| panic!("{module} has no place in the order"))
        };
        let is_wrong = |(user, used): &(ModulePath, ModulePath)| match (&user[..], &used[..]) {
            ([user, ..], [used, ..]) if user != used => rank(CRATE_LAYERS, used) >= rank(CRATE_LAYERS, user),
            ([game, user, ..], [_, used, ..]) if game == "game" && user != used => {
                rank(GAME_LAYERS, used) >= rank(GAME_LAYERS, user)
            }
            _ => false,
        };
        self.dependencies()
            .into_iter()
            .filter(is_wrong)
            .map(|(user, used)| format!("{} uses {}", user.join("/"), used.join("/")))
            .collect()
    }

    /// The uses within the game that are left once every file that is on no ring is taken away.
    fn cycles(&self) -> Vec<String> {
        let mut uses = self.dependencies();
        uses.retain(|(user, used)| user[0] == "game" && used[0] == "game");
        loop {
            let (users, used): (BTreeSet<ModulePath>, BTreeSet<ModulePath>) = uses.iter().cloned().unzip();
            let before = uses.len();
            uses.retain(|(from, to)| used.contains(from) && users.contains(to));
            if uses.len() == before {
                return uses
                    .iter()
                    .map(|(user, used)| format!("{} uses {}", user.join("/"), used.join("/")))
                    .collect();
            }
        }
    }
}

#[test]
fn every_import_runs_the_right_way() {
    assert_eq!(SourceTree::of_this_package().layer_violations(), [""; 0]);
}

#[test]
fn no_files_of_the_game_import_one_another_in_a_ring() {
    assert_eq!(SourceTree::of_this_package().cycles(), [""; 0]);
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    let mut sources = SourceTree::of_this_package();
    sources.add("game/lab/stray", "use crate::game::{nav::Study, editor::Workbench};");
    sources.add("game/ui/stray", "fn stray() { super::super::input::Command::Back; }");
    assert_eq!(
        sources.layer_violations(),
        ["game/lab/stray uses game/editor/workbench", "game/ui/stray uses game/input/command"]
    );
    sources.add("game/ui/room", "use crate::game::ui::Button;");
    assert!(sources.cycles().contains(&"game/ui/room uses game/ui/button".to_owned()));
}

#[test]
fn a_panel_gets_no_way_to_change_the_game_but_its_outbox() {
    let sources = SourceTree::of_this_package();
    let functions = sources
        .0
        .iter()
        .flat_map(|(module, source)| source.functions.iter().map(move |function| (module, function)));
    let panels: Vec<_> = functions.filter(|(_, (_, words))| words.contains("Gui")).collect();
    assert!(panels.len() > 10);
    for (module, (name, words)) in panels {
        let means = ["Commands", "ResMut", "MessageWriter", "World", "Clipboard"]
            .into_iter()
            .find(|&means| words.contains(means));
        assert_eq!(means, None, "{name} in {}", module.join("/"));
    }
}
