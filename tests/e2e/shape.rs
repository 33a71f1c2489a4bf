//! Tests of the structure of the source: which module may use which, what may touch the computer, and what
//! egui's pass may change. They parse the files in `src/`, and leave out their tests.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};

/// The top-level modules. A module may use only those on earlier lines, and never another on its own line.
const CRATE_LAYERS: &[&[&str]] = &[
    &["text", "serde_with"],
    &["puzzle"],
    &["solver"],
    &["wording"],
    &["format"],
    &["art", "generator", "draft", "scoreboard"],
    &["store"],
    &["cli"],
    &["game"],
];
/// The modules of `game`, under the same rule.
const GAME_LAYERS: &[&[&str]] = &[
    &["platform"],
    &["solver_jobs"],
    &["ui"],
    &["input"],
    &["landscape"],
    &["board"],
    &["route_player"],
    &["library"],
    &["nav"],
    &["round"],
    &["editor", "import", "lab", "menus", "play", "replies", "review", "sound"],
    &["app"],
    &["launch"],
];

/// The names through which code reaches files, threads, the clock or the clipboard.
const COMPUTER_ACCESS: [&str; 8] =
    ["fs", "File::open", "thread", "Instant", "SystemTime", "chrono::Local", "arboard", "EguiClipboard"];

/// The segments of a Rust path, such as `["game", "ui", "Button"]`.
type ModulePath = Vec<String>;

/// What one file holds, without its tests.
#[derive(Default)]
struct SourceFile {
    /// Every path in the file as it is written, including each that a `use` names.
    paths: Vec<ModulePath>,
    /// The paths that a `use` names.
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

    /// Skips visibilities, because the `super` in `pub(super)` is no dependency.
    fn visit_visibility(&mut self, _: &syn::Visibility) {}
}

/// Returns each path in a `use`: `a::{b, c}` gives `a::b` and `a::c`.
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

/// Every source file, by the path of its module.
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

    /// Returns the module that defines the item that `path` names in `module`. It follows re-exports.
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

    /// Returns each pair of modules of which the first uses the second.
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

    /// Returns the dependencies between sibling folders that are part of a cycle.
    ///
    /// The files inside one folder may use one another freely, and so may a folder and the files beside it.
    fn folder_cycles(&self) -> Vec<String> {
        let mut uses = BTreeSet::new();
        for (user, used) in self.dependencies() {
            let depth = user.iter().zip(&used).take_while(|(a, b)| a == b).count();
            if let (Some(user), Some(used)) = (user.get(..=depth), used.get(..=depth))
                && self.is_folder(user)
                && self.is_folder(used)
            {
                uses.insert((user.join("/"), used.join("/")));
            }
        }
        // A folder that nothing uses, or that uses nothing, is in no cycle. Removing those leaves the cycles.
        loop {
            let (users, used): (BTreeSet<String>, BTreeSet<String>) = uses.iter().cloned().unzip();
            if uses.extract_if(.., |(from, to)| !used.contains(from) || !users.contains(to)).count() == 0 {
                return uses.iter().map(|(user, used)| format!("{user} uses {used}")).collect();
            }
        }
    }

    fn is_folder(&self, module: &[String]) -> bool {
        self.0.keys().any(|other| other.len() > module.len() && other.starts_with(module))
    }

    /// Returns each use of one of `names` in a file for which `is_checked` is true.
    fn uses_of(&self, names: &[&str], is_checked: impl Fn(&str) -> bool) -> Vec<String> {
        let mut uses = Vec::new();
        for (module, source) in self.0.iter().filter(|(module, _)| is_checked(&module.join("/"))) {
            let paths: String = source.paths.iter().map(|path| format!("::{}:: ", path.join("::"))).collect();
            let used = names.iter().filter(|name| paths.contains(&format!("::{name}::")));
            uses.extend(used.map(|name| format!("{} uses {name}", module.join("/"))));
        }
        uses
    }
}

#[test]
fn every_module_uses_only_lower_layers() {
    assert_eq!(SourceTree::of_this_package().layer_violations(), [""; 0]);
}

#[test]
fn no_folders_use_one_another_in_a_cycle() {
    assert_eq!(SourceTree::of_this_package().folder_cycles(), [""; 0]);
}

#[test]
fn only_the_store_and_the_platform_touch_the_computer() {
    let sources = SourceTree::of_this_package();
    let is_outside = |module: &str| !module.starts_with("store") && !module.starts_with("game/platform");
    // `castle solve` reports how long its search took.
    assert_eq!(sources.uses_of(&COMPUTER_ACCESS, is_outside), ["cli/solve uses Instant"]);
    let is_game = |module: &str| module.starts_with("game") && is_outside(module);
    assert_eq!(sources.uses_of(&["std::path", "DISK", "Disk"], is_game), [""; 0]);
}

#[test]
fn a_wrong_import_is_found_however_it_is_written() {
    let mut sources = SourceTree::of_this_package();
    sources.add("game/lab/stray", "use crate::game::{nav::OpenLab, editor::EditorState};");
    sources.add("game/ui/stray", "fn stray() { super::super::input::Command::Back; }");
    assert_eq!(
        sources.layer_violations(),
        ["game/lab/stray uses game/editor/state", "game/ui/stray uses game/input/command"]
    );
    sources.add("game/ui/style/stray", "use crate::game::ui::Button;");
    assert!(sources.folder_cycles().contains(&"game/ui/style uses game/ui/widgets".to_owned()));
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
        let forbidden = ["Commands", "ResMut", "MessageWriter", "World", "Clipboard"]
            .into_iter()
            .find(|&name| words.contains(name));
        assert_eq!(forbidden, None, "{name} in {}", module.join("/"));
    }
}
