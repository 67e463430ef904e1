//! Clips that come in files of their own, as Mixamo's do.

use super::clip_name::ClipName;
use crate::nodes::attach;
use fyrox::{
    asset::{manager::ResourceManager, untyped::ResourceKind, Resource},
    core::{log::Log, uuid::Uuid},
    fxhash::FxHashMap,
    graph::SceneGraph,
    resource::model::{Model, ModelResource},
    scene::{animation::prelude::*, base::BaseBuilder, graph::Graph, node::Node},
};
use fyrox_tether::{NodeHandle, Vec3};
use std::{
    path::{Path, PathBuf},
    time::{Duration, Instant},
};
use walkdir::WalkDir;

/// Beside one model.
const MOST_FILES: usize = 200;
/// For them all. Fyrox's FBX loader never answers for some damaged files.
const PATIENCE: Duration = Duration::from_secs(30);

/// A model file that has loaded.
pub struct ClipFile {
    /// What a clip with no name of its own is called.
    name: String,
    resource: ModelResource,
}

/// The file that a model came from, and the others in its folder and in any folder of animations under that.
pub fn clip_files(resources: &ResourceManager, model: &Node) -> Vec<ClipFile> {
    let Some(own_path) = model.resource().and_then(|own| resources.resource_path(own)) else { return Vec::new() };
    let request = |path: PathBuf| Some((resources.try_request::<Model>(&path)?, path));
    let requests: Vec<_> = paths_beside(&own_path).into_iter().filter_map(request).collect();

    let start = Instant::now();
    while requests.iter().any(|(resource, _)| resource.is_loading()) && start.elapsed() < PATIENCE {
        std::thread::sleep(Duration::from_millis(5));
    }
    let mut files = Vec::new();
    for (resource, path) in requests {
        let stem = path.file_stem().unwrap_or_default().to_string_lossy();
        if resource.is_ok() {
            // Some tools write Hero@Walk.
            files.push(ClipFile { name: stem.rsplit('@').next().unwrap_or_default().into(), resource });
        } else {
            Log::warn(format!("Tether took no clips from {}, which does not load. Export it again.", path.display()));
        }
    }
    files
}

fn paths_beside(own: &Path) -> Vec<PathBuf> {
    let is_model = |path: &Path| {
        let extension = path.extension().unwrap_or_default();
        ["fbx", "glb", "gltf"].iter().any(|known| extension.eq_ignore_ascii_case(known))
    };
    let is_searched = |entry: &walkdir::DirEntry| {
        let name = ClipName::new(&entry.file_name().to_string_lossy());
        entry.depth() != 1 || !entry.file_type().is_dir() || name.has_any(&["anim", "clip"])
    };
    let folder = own.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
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

/// The model's own player, if that has all the clips. Otherwise they are copied to a new one under `holder`.
pub(super) fn player_for(graph: &mut Graph, holder: NodeHandle, model: NodeHandle, files: &[ClipFile]) -> NodeHandle {
    let players =
        graph.traverse_iter(model).filter_map(|(handle, node)| Some((handle, node.cast::<AnimationPlayer>()?)));
    let own = players.max_by_key(|(_, player)| player.animations().alive_count());
    let mut clips: Vec<_> = own.into_iter().flat_map(|(_, player)| player.animations().iter().cloned()).collect();
    let own_count = clips.len();
    let (own_file, others): (Vec<_>, Vec<_>) =
        files.iter().partition(|it| graph[model].resource().as_ref() == Some(&it.resource));

    if let ([file], [clip]) = (&own_file[..], &mut clips[..]) {
        file.name_if_nameless(clip);
    }
    let bones = graph.traverse_iter(model).map(|(handle, node)| (bone_name(node), handle)).collect();
    for file in others {
        for clip in file.clips_for(&bones, graph, own_count) {
            if clips.iter().all(|known| known.name() != clip.name()) {
                clips.push(clip);
            }
        }
    }
    if let Some((own, _)) = own.filter(|(_, player)| player.is_enabled() && clips.len() == own_count) {
        return own;
    }
    let mut container = AnimationContainer::new();
    for clip in clips {
        container.add(clip);
    }
    let player = AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(container).build_node();
    attach(graph, holder, "Clips", Vec3::zeros(), player)
}

/// Without its namespace: one download has mixamorig:Hips, and the next mixamorig1:Hips.
fn bone_name(node: &Node) -> &str {
    node.name().rsplit(':').next().unwrap_or_default()
}

type BonesByName<'a> = FxHashMap<&'a str, NodeHandle>;

impl ClipFile {
    fn name_if_nameless(&self, clip: &mut Animation) {
        /// What exporters call a clip that nobody has named.
        const NO_NAMES: &[&str] =
            &["animation", "mixamo", "take", "layer", "action", "armatureaction", "scene", "unreal"];

        if clip.name().is_empty() || ClipName::new(clip.name()).has_any(NO_NAMES) {
            clip.set_name(&self.name);
        }
    }

    /// Its clips that fit a model which has these bones, and `own_count` clips already.
    fn clips_for(&self, bones: &BonesByName, graph: &Graph, own_count: usize) -> Vec<Animation> {
        let state = self.resource.state();
        let Some(source) = state.data_ref().map(|model| &model.get_scene().graph) else { return Vec::new() };
        let players = source.linear_iter().filter_map(|node| node.cast::<AnimationPlayer>());
        let clips: Vec<_> = players.flat_map(|player| player.animations().iter()).collect();
        let is_another_character = clips.len() > 1 && own_count > 1 && source.linear_iter().any(Node::is_mesh);
        if is_another_character {
            return Vec::new();
        }
        let mut fitting: Vec<_> = clips.iter().filter_map(|clip| retarget(clip, source, bones, graph)).collect();
        if let [clip] = &mut fitting[..] {
            self.name_if_nameless(clip);
        }
        fitting
    }
}

/// A copy of a clip that moves the bones of the same names. `None` if it is for some other skeleton.
fn retarget(clip: &Animation, source: &Graph, bones: &BonesByName, graph: &Graph) -> Option<Animation> {
    /// The share of its tracks that must find their bone. Fingers often do not.
    const LEAST_MATCH: f32 = 0.5;

    let mut copy = clip.clone();
    let mut data = clip.tracks_data().state().data_ref()?.clone();
    let mut lengths = Vec::new();
    copy.track_bindings_mut().retain(|_, binding| {
        let Ok(from) = source.try_get_node(binding.target()) else { return false };
        let Some(&to) = bones.get(bone_name(from)) else { return false };
        lengths.push((from.local_transform().position().norm(), graph[to].local_transform().position().norm()));
        binding.set_target(to);
        true
    });
    let matched = copy.track_bindings().len() as f32 / clip.track_bindings().len() as f32;
    if lengths.len() < 2 || matched < LEAST_MATCH {
        return None;
    }

    // A clip that was made on a taller skeleton, or in other units, must not stretch this one.
    let mut ratios: Vec<_> = lengths.iter().map(|(from, to)| to / from).filter(|ratio| ratio.is_normal()).collect();
    ratios.sort_by(f32::total_cmp);
    let ratio = ratios.get(ratios.len() / 2).copied().unwrap_or(1.0);
    data.retain_tracks(|track| copy.track_bindings().contains_key(&track.id()));
    for track in data.tracks_mut().iter_mut().filter(|track| *track.value_binding() == ValueBinding::Position) {
        for key in track.data_container_mut().curves_mut().iter_mut().flat_map(|curve| &mut curve.keys) {
            key.value *= ratio;
        }
    }
    copy.set_tracks_data(Resource::new_ok(Uuid::new_v4(), ResourceKind::Embedded, data));
    Some(copy)
}
