//! What the packages declare. Above all, any difference in the features of the engine's dependencies makes cargo
//! build another engine.

use serde_json::Value;
use std::{collections::BTreeSet, fs, path::Path, process::Command};
use tempfile::TempDir;
use tests::Project;

/// The manifests that `fyrox-template init` writes, with Tether added as the manual says.
fn template_project(tether_options: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let checkout = Project::checkout();
    let depend = |name: &str, path: &str| format!("{name} = {{ path = {:?}{tether_options} }}", checkout.join(path));
    let tether = depend("fyrox-tether", "game");
    let tether_editor = depend("fyrox-tether-editor", "editor");
    let game = r#"game = { path = "../game", optional = true }"#;
    let crates = [
        ("game", tether.clone(), r#"default = ["fyrox/default"], dylib-engine = ["fyrox/dylib"]"#),
        ("executor", format!("{game}\n{tether}"), r#"default = ["game"], dylib = ["fyrox/dylib"]"#),
        (
            "editor",
            format!("{game}\n{tether}\n{tether_editor}\nfyroxed_base.workspace = true"),
            r#"default = ["game", "fyroxed_base/default"], dylib = ["fyroxed_base/dylib_engine"]"#,
        ),
        (
            "game_dylib",
            r#"game = { path = "../game", default-features = false }"#.into(),
            r#"default = ["game/default"], dylib-engine = ["game/dylib-engine"]"#,
        ),
    ];
    for (name, dependencies, features) in &crates {
        let source = folder.path().join(name).join("src");
        fs::create_dir_all(&source).unwrap();
        fs::write(source.join("lib.rs"), "").unwrap();
        let manifest = format!(
            "features = {{ {features} }}\n[package]\nname = {name:?}\nedition = \"2021\"\n\
             [dependencies]\nfyrox.workspace = true\n{dependencies}\n"
        );
        fs::write(source.with_file_name("Cargo.toml"), manifest).unwrap();
    }
    let workspace = r#"
        [workspace]
        members = ["editor", "executor", "game", "game_dylib"]
        resolver = "2"
        [workspace.dependencies]
        fyrox = { version = "1.0.1", default-features = false }
        fyroxed_base = { version = "1.0.1", default-features = false }"#;
    fs::write(folder.path().join("Cargo.toml"), workspace).unwrap();
    fs::copy(checkout.join("Cargo.lock"), folder.path().join("Cargo.lock")).unwrap();
    folder
}

/// A line of `cargo tree`.
struct TreeLine {
    depth: usize,
    /// Its name, version and features.
    package: String,
}

fn tree(folder: &Path, build: &str) -> Vec<TreeLine> {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.current_dir(folder).args(["tree", "--prefix", "depth", "--format", " {p} {f}"]).args(build.split(' '));
    let done = cargo.output().unwrap();
    assert!(done.status.success(), "{}", String::from_utf8_lossy(&done.stderr));
    let line = |line: &str| {
        let (depth, package) = line.split_once(' ')?;
        Some(TreeLine { depth: depth.parse().ok()?, package: package.trim_end_matches(" (*)").trim().to_string() })
    };
    String::from_utf8(done.stdout).unwrap().lines().filter_map(line).collect()
}

/// `fyrox-impl` and all that it is built from.
fn engine(folder: &Path, build: &str) -> BTreeSet<String> {
    let tree = tree(folder, build);
    let mut engine: BTreeSet<_> =
        tree.iter().map(|line| line.package.clone()).filter(|package| package.starts_with("fyrox-impl ")).collect();
    // The tree lists a package's dependencies only where it first appears, which may be anywhere.
    let mut known = 0;
    while engine.len() > known {
        known = engine.len();
        for (index, line) in tree.iter().enumerate() {
            if engine.contains(&line.package) {
                let dependencies = tree[index + 1..].iter().take_while(|below| below.depth > line.depth);
                engine.extend(dependencies.map(|below| below.package.clone()));
            }
        }
    }
    assert!(engine.iter().any(|it| it.starts_with("getrandom ")), "{engine:#?}");
    engine
}

#[track_caller]
fn assert_one_engine(folder: &Path, builds: &[&str]) {
    let first = engine(folder, builds[0]);
    for build in &builds[1..] {
        let other = engine(folder, build);
        let differences: Vec<_> = first.symmetric_difference(&other).collect();
        assert!(differences.is_empty(), "`{}` and `{build}` differ: {differences:#?}", builds[0]);
    }
}

#[test]
fn a_template_projects_editor_executor_and_hot_reloading_library_share_an_engine() {
    for options in ["", ", default-features = false"] {
        let project = template_project(options);
        assert_one_engine(project.path(), &["-p editor", "-p executor"]);
        let hot_reloading = [
            "-p editor --no-default-features --features dylib",
            "-p executor --no-default-features --features dylib",
            "-p game_dylib --no-default-features --features dylib-engine",
        ];
        assert_one_engine(project.path(), &hot_reloading);
    }
}

#[test]
fn no_default_features_drops_the_gamepad_library_from_the_editor_too() {
    for (options, has_gamepads) in [("", true), (", default-features = false", false)] {
        let packages = tree(template_project(options).path(), "--workspace");
        assert_eq!(packages.iter().any(|line| line.package.starts_with("gilrs ")), has_gamepads);
    }
}

#[test]
fn this_projects_tests_editor_and_executor_share_an_engine() {
    let builds =
        ["--locked --workspace", "--locked -e no-dev -p executor", "--locked -e no-dev -p fyrox-tether-editor"];
    assert_one_engine(&Project::checkout(), &builds);
}

#[test]
fn each_package_has_the_licence_and_pins_the_others_exactly() {
    let checkout = Project::checkout();
    let mut cargo = Command::new(env!("CARGO"));
    let done = cargo.current_dir(&checkout).args(["metadata", "--no-deps", "--format-version", "1"]).output().unwrap();
    let metadata: Value = serde_json::from_slice(&done.stdout).unwrap();
    let packages = metadata["packages"].as_array().unwrap();
    assert!(packages.iter().any(|package| package["name"] == "fyrox-tether"));

    let licence = fs::read_to_string(checkout.join("LICENSE")).unwrap();
    for package in packages {
        let manifest = Path::new(package["manifest_path"].as_str().unwrap());
        assert_eq!(fs::read_to_string(manifest.with_file_name("LICENSE")).ok(), Some(licence.clone()), "{manifest:?}");

        let is_ours = |dependency: &&Value| dependency["name"].as_str().unwrap().starts_with("fyrox-tether");
        for dependency in package["dependencies"].as_array().unwrap().iter().filter(is_ours) {
            assert_eq!(dependency["req"], concat!("=", env!("CARGO_PKG_VERSION")), "{manifest:?}");
        }
    }
}
