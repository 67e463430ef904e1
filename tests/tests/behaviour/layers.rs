//! The library's folders import one way only. `docs/architecture.md` says what each one holds.

use proc_macro2::{Delimiter, TokenStream, TokenTree};
use std::{fs, path::Path};
use tests::Project;
use walkdir::WalkDir;

/// Lowest first. A folder may import from the rows above its own, and not from its neighbours in a row.
const LAYERS: [&[&str]; 12] = [
    &["math"],
    &["nav"],
    &["base"],
    &["animation", "input", "physics"],
    &["world"],
    &["movement"],
    &["camera"],
    &["brain"],
    &["registry"],
    &["runtime"],
    &["director"],
    &["files", "hud", "inspect"],
];

/// What is beside `lib.rs` and in no layer, which may import from every layer and from each other.
const TOP: [&str; 13] = [
    "builtin",
    "command_line",
    "engine",
    "frame",
    "internal",
    "lib",
    "link",
    "next_scene",
    "playtest",
    "plugin",
    "screen",
    "session",
    "simulation",
];

fn rank(module: &str) -> Option<usize> {
    let row = LAYERS.iter().position(|row| row.contains(&module));
    row.or(TOP.contains(&module).then_some(LAYERS.len()))
}

/// Where a piece of code is.
#[derive(Clone, Copy)]
struct Place<'a> {
    layer: &'a str,
    /// How many steps of `super` lead from it to the crate's root.
    depth: usize,
    /// A file's own unit tests may import all of that file.
    is_unit_test: bool,
}

/// What is wrong with the imports of a file, whose path is relative to `game/src`.
fn faults_in(path: &Path, source: &str) -> Vec<String> {
    let module = path.with_extension("");
    let steps: Vec<_> = module.iter().filter_map(|step| step.to_str()).filter(|&step| step != "mod").collect();
    let place = Place { layer: steps[0], depth: steps.len(), is_unit_test: false };
    if rank(place.layer).is_none() {
        return vec!["is in no layer".into()];
    }
    // Tokens, unlike a syntax tree, also show what is inside macros.
    faults_among(source.parse().unwrap(), place)
}

fn faults_among(stream: TokenStream, place: Place) -> Vec<String> {
    let tokens: Vec<_> = stream.into_iter().collect();
    let mut faults = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let before = |steps: usize| index.checked_sub(steps).map(|index| tokens[index].to_string()).unwrap_or_default();
        match token {
            TokenTree::Group(group) if before(2) == "mod" => {
                let inner = Place { depth: place.depth + 1, is_unit_test: before(1) == "tests", ..place };
                faults.extend(faults_among(group.stream(), inner));
            }
            TokenTree::Group(group) => faults.extend(faults_among(group.stream(), place)),
            TokenTree::Ident(word) if (word == "crate" || word == "super") && before(1) != ":" => {
                faults.extend(paths(&tokens[index..]).iter().filter_map(|path| fault_of(path, place)));
            }
            _ => {}
        }
    }
    faults
}

/// The path that some tokens begin with or, for `a::{b, c}`, each one.
fn paths(tokens: &[TokenTree]) -> Vec<Vec<String>> {
    let is = |token: &TokenTree, text: &str| token.to_string() == text;
    match tokens {
        [] => Vec::new(),
        [TokenTree::Group(list), ..] if list.delimiter() == Delimiter::Brace => {
            let items: Vec<_> = list.stream().into_iter().collect();
            items.split(|token| is(token, ",")).flat_map(paths).collect()
        }
        [first, colon, other_colon, rest @ ..] if is(colon, ":") && is(other_colon, ":") => {
            paths(rest).into_iter().map(|tail| [vec![first.to_string()], tail].concat()).collect()
        }
        [last, ..] => vec![vec![last.to_string()]],
    }
}

fn fault_of(path: &[String], place: Place) -> Option<String> {
    let shown = path.join("::");
    if path.last()? == "*" && !place.is_unit_test {
        return Some(format!("`{shown}` is a glob"));
    }
    let steps_up = path.iter().take_while(|step| *step == "super").count();
    let from_root = match path[0].as_str() {
        "crate" => path.get(1)?,
        _ if steps_up >= place.depth => path.get(steps_up)?,
        _ => return None,
    };
    // The list of built-in scripts has a macro's variable there.
    if from_root == place.layer || (from_root == "$" && place.layer == "builtin") {
        return None;
    }
    match rank(from_root) {
        None => Some(format!("`{shown}` goes through the crate's root")),
        Some(rank_of_import) if Some(rank_of_import) < rank(place.layer) || TOP.contains(&place.layer) => None,
        Some(_) => Some(format!("`{shown}` is not from a lower layer")),
    }
}

#[test]
fn the_library_imports_only_from_lower_layers() {
    let root = Project::checkout().join("game/src");
    let files = WalkDir::new(&root).into_iter().map(|entry| entry.unwrap().into_path());
    let sources: Vec<_> = files.filter(|path| path.extension().is_some_and(|extension| extension == "rs")).collect();
    assert!(sources.len() > LAYERS.len());

    let mut faults = Vec::new();
    for source in &sources {
        let path = source.strip_prefix(&root).unwrap();
        for fault in faults_in(path, &fs::read_to_string(source).unwrap()) {
            faults.push(format!("{}: {fault}", path.display()));
        }
    }
    assert!(faults.is_empty(), "see \"Layers\" in docs/architecture.md:\n{}", faults.join("\n"));
}

#[test]
fn each_way_of_breaking_the_layers_is_found() {
    let cases = [
        ("physics/mass.rs", "use crate::{base::NodeHandle, world::{Body}};", "`crate::world::Body` is not from a"),
        ("physics/mass.rs", "use crate::input::Devices;", "`crate::input::Devices` is not from a"),
        ("world/rail.rs", "fn f() { crate::plugin::announce(); }", "`crate::plugin::announce` is not from a"),
        ("base/macros.rs", "macro_rules! m { () => { $crate::director::Director } }", "is not from a"),
        ("world/rail.rs", "use super::super::camera::Lens;", "is not from a"),
        ("world/mod.rs", "use super::camera::Lens;", "is not from a"),
        ("world/rail.rs", "mod tests { use crate::brain::Pilot; }", "is not from a"),
        ("camera/mode.rs", "use crate::Vec3;", "goes through the crate's root"),
        ("plugin.rs", "use crate::Director;", "goes through the crate's root"),
        ("camera/mode.rs", "use crate::{math::*};", "is a glob"),
        ("camera/mode.rs", "use super::*;", "is a glob"),
        ("tools/mod.rs", "", "is in no layer"),
    ];
    for (file, source, expected) in cases {
        let faults = faults_in(Path::new(file), source);
        assert!(faults.len() == 1 && faults[0].contains(expected), "{file}: {source} gave {faults:?}");
    }
}

#[test]
fn lower_layers_own_folders_and_doc_links_are_allowed() {
    let source = "
        use super::{super::Drive, probe::Ground};
        use crate::{math::Vec3, movement::rate_of, physics};
        /// See [`Tether`](crate::Tether).
        pub(crate) struct Motor;
        pub(super) fn step() {}
        mod tests { use super::*; }";
    assert_eq!(faults_in(Path::new("movement/ground/motor.rs"), source), [""; 0]);
}
