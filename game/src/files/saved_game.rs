//! The file of a saved game: one line of text, and then a scene in Fyrox's binary format.
//!
//! The line is `Tether saved game VERSION CHECKSUM`, with the CRC-32 of all that follows in hexadecimal.
//! Fyrox reads some damage as zeros and aborts on other kinds, so nothing is parsed until that matches.

use super::{loaded, read::LARGEST_RESOURCE, validate, write::write_whole};
use crate::{
    base::{FileError, NodeHandle},
    director::SceneState,
};
use fyrox::{
    core::visitor::{prelude::*, VisitorFlags},
    fxhash::FxHashSet,
    graph::SceneGraph,
    scene::{base::Property, graph::Graph, Scene},
};
use std::{fs::File, io::Read, path::Path};

const OPENING: &str = "Tether saved game ";
const VERSION: u32 = 1;
/// The region beside the scene's that lists the nodes which have come from prefabs.
const PREFAB_NODES: &str = "PrefabNodes";
pub(super) const DAMAGED: &str = "is a saved game that is damaged or cut short. Load another one, or a backup";

/// Whether a file begins as a saved game does.
#[cfg_attr(not(feature = "command-line"), allow(dead_code, reason = "only the command line guards its outputs"))]
pub fn is_saved_game(path: &Path) -> bool {
    let mut first_bytes = [0; OPENING.len()];
    let is_read = path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut first_bytes)).is_ok();
    is_read && first_bytes == OPENING.as_bytes()
}

/// The scene in a saved game, once that is known to be whole. `None` for any other file. An error continues a
/// sentence that begins with the file's name.
pub(super) fn unpack(bytes: &[u8]) -> Option<Result<&[u8], String>> {
    bytes.strip_prefix(OPENING.as_bytes()).map(verify)
}

fn verify(after_opening: &[u8]) -> Result<&[u8], String> {
    let damaged = || DAMAGED.to_string();
    let line_end = after_opening.iter().position(|&byte| byte == b'\n').ok_or_else(damaged)?;
    let line = String::from_utf8_lossy(&after_opening[..line_end]);
    let scene = &after_opening[line_end + 1..];

    let mut words = line.split(' ');
    let version: u32 = words.next().and_then(|word| word.parse().ok()).ok_or_else(damaged)?;
    if version > VERSION {
        return Err(format!(
            "was saved by a newer version of the game (format {version}, where this reads up to {VERSION}). \
             Update the game to load it"
        ));
    }
    let checksum = words.next().and_then(|word| u32::from_str_radix(word, 16).ok());
    (version > 0 && checksum == Some(crc32fast::hash(scene))).then_some(scene).ok_or_else(damaged)
}

fn prefab_nodes(graph: &Graph) -> impl Iterator<Item = NodeHandle> + '_ {
    graph.pair_iter().filter(|(_, node)| node.resource().is_some()).map(|(handle, _)| handle)
}

/// Fyrox gives a loaded prefab back each node that it has lost, such as a coin that was picked up. In a saved game,
/// this removes them again.
pub(super) fn remove_revived_nodes(file: &mut Visitor, graph: &mut Graph) {
    let mut saved = Vec::<NodeHandle>::new();
    if saved.visit(PREFAB_NODES, file).is_err() {
        return;
    }
    let saved: FxHashSet<_> = saved.into_iter().collect();
    let revived: Vec<_> = prefab_nodes(graph).filter(|node| !saved.contains(node)).collect();
    for node in revived {
        // It may have gone with its parent.
        if graph.is_valid_handle(node) {
            graph.remove_node(node);
        }
    }
}

/// Saves a scene and all that Tether remembers of it. No script may be running, because Fyrox takes that one out of
/// its node.
pub(crate) fn write(path: &Path, scene: &mut Scene, state: &SceneState) -> Result<(), FileError> {
    let failure = |error: String| FileError::new(path, format!("was not written: {error}. Check the scripts' `Visit`"));
    let property = state.saved(&scene.graph).map_err(|error| failure(error.to_string()))?;
    let packed = pack(scene, property).map_err(|error| failure(error.to_string()))?;
    let line = format!("{OPENING}{VERSION} {:08x}\n", crc32fast::hash(&packed));
    let bytes = [line.as_bytes(), &packed].concat();

    // The last good save is worth more than one that would be refused.
    let unloadable =
        |cause: &str| FileError::new(path, format!("was not written, as it could not be loaded: it {cause}"));
    if bytes.len() as u64 > LARGEST_RESOURCE {
        return Err(unloadable("is over the size limit. Keep large meshes and images in files of their own"));
    }
    validate::scene(&packed).and_then(|_| loaded::check(&scene.graph)).map_err(|cause| unloadable(&cause))?;
    write_whole(path, &bytes)
}

fn pack(scene: &mut Scene, property: Property) -> Result<Vec<u8>, VisitError> {
    let root = scene.graph.get_root();
    let own_properties = scene.graph[root].properties.clone();
    let is_enabled = scene.enabled.clone();
    let has_physics = scene.graph.physics.enabled.clone();

    scene.graph[root].properties.push(property);
    // A game is saved from its pause menu, and should go on when it is loaded.
    *scene.enabled = true;
    *scene.graph.physics.enabled = true;
    let mut visitor = Visitor::new();
    // A derived scene leaves out what its source has, and only Fyrox's own `load_scene` would put all of that back.
    if scene.graph[root].resource().is_some() {
        visitor.flags = VisitorFlags::SERIALIZE_EVERYTHING;
    }
    let mut from_prefabs: Vec<_> = prefab_nodes(&scene.graph).collect();
    let outcome = scene.save("Scene", &mut visitor).and_then(|()| from_prefabs.visit(PREFAB_NODES, &mut visitor));

    scene.graph[root].properties = own_properties;
    scene.enabled = is_enabled;
    scene.graph.physics.enabled = has_physics;
    outcome.and_then(|()| visitor.save_binary_to_vec())
}
