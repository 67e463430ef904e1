//! Clips that come in files of their own, as Mixamo's do.

use super::{candidate::is_a_move, clip_name::ClipName, retarget::Target};
use crate::nodes::attach;
use fyrox::{
    asset::manager::ResourceManager,
    core::log::Log,
    fxhash::FxHashSet,
    graph::SceneGraph,
    resource::model::{Model, ModelResource},
    scene::{animation::prelude::*, base::BaseBuilder, graph::Graph, node::Node},
};
use fyrox_tether::{NodeHandle, Vec3};
use std::{
    collections::BTreeSet,
    ffi::OsStr,
    path::{Path, PathBuf},
    time::{Duration, Instant},
};
use walkdir::WalkDir;

/// Beside one model.
const MOST_FILES: usize = 200;
/// For them all. Fyrox's FBX loader never answers for some damaged files.
const PATIENCE: Duration = Duration::from_secs(30);

/// Between a character's name and a clip's, in the name of a file.
const SEPARATORS: [char; 2] = ['@', '_'];

/// A model file that has loaded.
pub struct ClipFile {
    /// What a clip with no name of its own is called.
    name: String,
    /// Its name or its folder's says that it is there for its clips, even if it has a body to show them on.
    is_library: bool,
    resource: ModelResource,
}

/// The file that a model came from, and the others in its folder and in any folder of animations under that.
pub fn clip_files(resources: &ResourceManager, model: &Node) -> Vec<ClipFile> {
    let Some(own_path) = model.resource().and_then(|own| resources.resource_path(own)) else { return Vec::new() };
    let request = |path: PathBuf| Some((resources.try_request::<Model>(&path)?, path));
    let folder = own_path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
    let paths = without_other_characters(paths_beside(&own_path, folder), &own_path);
    let requests: Vec<_> = paths.into_iter().filter_map(request).collect();

    let start = Instant::now();
    while requests.iter().any(|(resource, _)| resource.is_loading()) && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(5));
    }
    let mut files = Vec::new();
    for (resource, path) in requests {
        if resource.is_ok() {
            // Some tools write Hero@Walk.
            let name = stem_of(&path).rsplit('@').next().unwrap_or_default().into();
            let is_library = path.strip_prefix(folder).unwrap_or(&path).iter().any(is_named_for_clips);
            files.push(ClipFile { name, is_library, resource });
        } else {
            Log::warn(format!("Tether took no clips from {}, which does not load. Export it again.", path.display()));
        }
    }
    files
}

fn paths_beside(own: &Path, folder: &Path) -> Vec<PathBuf> {
    let is_model = |path: &Path| {
        let extension = path.extension().unwrap_or_default();
        ["fbx", "glb", "gltf"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    let is_searched = |entry: &walkdir::DirEntry| {
        entry.depth() != 1 || !entry.file_type().is_dir() || is_named_for_clips(entry.file_name())
    };
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().filter_entry(is_searched).flatten();
    let others = entries.map(walkdir::DirEntry::into_path).filter(|path| is_model(path) && !path.ends_with(own));
    let mut paths: Vec<_> = std::iter::once(own.into()).chain(others).take(MOST_FILES + 1).collect();
    if paths.len() > MOST_FILES {
        paths.pop();
        Log::warn(format!(
            "Tether looked for clips in only {MOST_FILES} files of {}. Give the character a folder of its own.",
            folder.display()
        ));
    }
    paths
}

/// What comes after a character's name, in the name of a file of its own such as `Knight@Walk` or `Knight_Walk`.
fn after_name<'a>(stem: &'a str, name: &str) -> Option<&'a str> {
    stem.strip_prefix(name).filter(|rest| rest.starts_with(SEPARATORS))
}

/// `Ghoul_Walk` beside the model's own `Knight_Walk` shows that Ghoul is someone else, so its files are left out.
fn without_other_characters(mut paths: Vec<PathBuf>, own: &Path) -> Vec<PathBuf> {
    let stems: Vec<_> = paths.iter().map(|path| stem_of(path)).collect();
    let own_stem = stem_of(own);
    // The model may itself be in a file such as Knight_Idle.
    let is_whole_name = stems.iter().any(|stem| after_name(stem, &own_stem).is_some());
    let own_name = own_stem.rsplit_once(SEPARATORS).filter(|_| !is_whole_name).map_or(&*own_stem, |(name, _)| name);

    let own_endings = stems.iter().filter_map(|stem| after_name(stem, own_name));
    let names = own_endings.flat_map(|ending| stems.iter().filter_map(move |stem| stem.strip_suffix(ending)));
    // Jump_Idle is nobody's.
    let others: BTreeSet<_> = names.filter(|name| !name.starts_with(own_name) && !is_a_move(name)).collect();
    for name in others {
        Log::info(format!("Tether took no clips from the files of {name}, which seems to be another character."));
        paths.retain(|path| path == own || after_name(&stem_of(path), name).is_none());
    }
    paths
}

fn stem_of(path: &Path) -> String {
    path.file_stem().unwrap_or_default().to_string_lossy().into()
}

fn is_named_for_clips(name: &OsStr) -> bool {
    ClipName::new(&name.to_string_lossy()).has_any(&["anim", "clip"])
}

/// The model's own player, if that has all the clips. Otherwise they are copied to a new one under `holder`.
pub(super) fn player_for(graph: &mut Graph, holder: NodeHandle, model: NodeHandle, files: &[ClipFile]) -> NodeHandle {
    let players =
        graph.traverse_iter(model).filter_map(|(handle, node)| Some((handle, node.cast::<AnimationPlayer>()?)));
    let own = players.max_by_key(|(_, player)| player.animations().alive_count());
    let own_clips: Vec<_> = own.into_iter().flat_map(|(_, player)| player.animations().iter().cloned()).collect();
    let own_count = own_clips.len();
    let is_own = |file: &&ClipFile| graph[model].resource().as_ref() == Some(&file.resource);

    let target = Target::new(graph, model);
    let mut sources = vec![Source { file: files.iter().find(is_own), clips: own_clips }];
    for file in files.iter().filter(|file| !is_own(file)) {
        sources.push(Source { file: Some(file), clips: file.clips_for(&target, own_count) });
    }
    let has_twins = sources[0].clips.iter().map(Animation::name).collect::<FxHashSet<_>>().len() < own_count;
    let clips = with_different_names(sources);
    if let Some((own, _)) = own.filter(|(_, player)| player.is_enabled() && clips.len() == own_count && !has_twins) {
        return own;
    }
    let mut container = AnimationContainer::new();
    for clip in clips {
        container.add(clip);
    }
    let player = AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(container).build_node();
    attach(graph, holder, "Clips", Vec3::zeros(), player)
}

/// The clips that are taken from one file.
struct Source<'a> {
    file: Option<&'a ClipFile>,
    clips: Vec<Animation>,
}

/// A table knows a clip by its name. A lone clip is named after its file if its own name does not set it apart.
fn with_different_names(sources: Vec<Source>) -> Vec<Animation> {
    /// What exporters call a clip that nobody has named.
    const NO_NAMES: &[&str] = &["animation", "mixamo", "take", "layer", "action", "armatureaction", "scene", "unreal"];

    let names: Vec<_> = sources.iter().flat_map(|source| &source.clips).map(|clip| clip.name().to_owned()).collect();
    let is_shared = |name: &str| names.iter().filter(|&other| other == name).count() > 1;
    let is_telling = |name: &str| !(name.is_empty() || ClipName::new(name).has_any(NO_NAMES) || is_shared(name));

    let mut all: Vec<Animation> = Vec::new();
    for Source { file, mut clips } in sources {
        if let (Some(file), [clip]) = (file, &mut clips[..]) {
            if !is_telling(clip.name()) {
                clip.set_name(&file.name);
            }
        }
        for mut clip in clips {
            let numbered = (2..).map(|number| format!("{} {number}", clip.name()));
            let mut choices = std::iter::once(clip.name().to_owned()).chain(numbered);
            let name = choices.find(|name| all.iter().all(|known| known.name() != name)).unwrap_or_default();
            clip.set_name(name);
            all.push(clip);
        }
    }
    all
}

impl ClipFile {
    /// Its clips that fit a model which has `own_count` clips already.
    fn clips_for(&self, target: &Target, own_count: usize) -> Vec<Animation> {
        let state = self.resource.state();
        let Some(source) = state.data_ref().map(|model| &model.get_scene().graph) else { return Vec::new() };
        let players = source.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
        let clips: Vec<_> = players.flat_map(|player| player.animations().iter()).collect();
        let is_another_character = clips.len() > 1 && own_count > 1 && source.linear_iter().any(Node::is_mesh);
        if is_another_character && !self.is_library {
            Log::info(format!("Tether took no clips from {}, which seems to be another character.", self.name));
            return Vec::new();
        }
        clips.iter().filter_map(|clip| target.retarget(clip, source)).collect()
    }
}
