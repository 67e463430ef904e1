//! Live tuning: the editor writes the scripts that have changed to a file, and the game that it
//! started reads them. Whole scripts are sent, so every kind of field works, and so does undo.

use crate::{base::NodeHandle, director::SceneState, registry::Registry};
use fyrox::{
    core::{
        uuid::Uuid,
        visitor::{prelude::*, VisitorFlags},
    },
    graph::SceneGraph,
    scene::graph::Graph,
    script::Script,
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fs, io, path::PathBuf};

/// The environment variable through which the game learns the file's path.
pub const VARIABLE: &str = "TETHER_LIVE_FILE";

/// Where the editor leaves an input file for the game that it is about to start. `None` if there is no editor.
pub fn replay_file() -> Option<PathBuf> {
    std::env::var_os(VARIABLE).map(|path| PathBuf::from(path).with_extension("ron"))
}

/// How often the game reads the file, in seconds: soon enough to feel live, without a read in every tick.
const READ_EVERY: f32 = 0.1;

/// Names one script. The game has loaded the file that the editor saved, so their handles agree.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Address {
    index: u32,
    generation: u32,
    /// Its place among the node's scripts.
    script: usize,
    /// Its type, so that an edit never lands on another kind of script in that place.
    kind: Uuid,
}

impl Address {
    fn node(&self) -> NodeHandle {
        NodeHandle::new(self.index, self.generation)
    }

    fn find<'a>(&self, graph: &'a mut Graph) -> Option<&'a mut Script> {
        let node = graph.try_get_node_mut(self.node()).ok()?;
        node.script_mut(self.script).filter(|script| script.id() == self.kind)
    }
}

/// Scripts, each as the text that Fyrox would save.
type ScriptTexts = BTreeMap<Address, String>;

fn text_of(script: &Script) -> Option<String> {
    let mut visitor = Visitor::new();
    // Otherwise fields that do not override their prefab are left out, and an undo would never arrive.
    visitor.flags = VisitorFlags::SERIALIZE_EVERYTHING;
    (*script.clone()).visit("Script", &mut visitor).ok()?;
    Some(visitor.save_ascii_to_string())
}

/// Every script in the scene that the registry knows.
fn script_texts(registry: &Registry, graph: &Graph) -> ScriptTexts {
    let mut texts = ScriptTexts::new();
    for (handle, node) in graph.pair_iter() {
        for place in 0..node.script_count() {
            let Some(script) = node.script(place).filter(|script| registry.kind_of(script).is_some()) else { continue };
            let Some(text) = text_of(script) else { continue };
            let address =
                Address { index: handle.index(), generation: handle.generation(), script: place, kind: script.id() };
            texts.insert(address, text);
        }
    }
    texts
}

/// The editor's end. Dropping it removes the file.
pub struct Sender {
    path: PathBuf,
    /// As of the last `send`.
    known: ScriptTexts,
    /// All that have changed since the game started, so that it loses nothing by missing one version of the file.
    changed: ScriptTexts,
}

impl Sender {
    /// `graph` is as the game will load it.
    pub fn new(path: PathBuf, registry: &Registry, graph: &Graph) -> Self {
        Self { path, known: script_texts(registry, graph), changed: ScriptTexts::new() }
    }

    pub fn send(&mut self, registry: &Registry, graph: &Graph) -> io::Result<()> {
        let now = script_texts(registry, graph);
        if now == self.known {
            return Ok(());
        }
        for (address, text) in &now {
            if self.known.get(address) != Some(text) {
                self.changed.insert(*address, text.clone());
            }
        }
        self.known = now;

        // JSON has only text for keys, so the map goes as a list of pairs.
        let edits: Vec<_> = self.changed.iter().collect();
        // Renaming is atomic, so the game never reads half a file.
        let draft = self.path.with_extension("draft");
        fs::write(&draft, serde_json::to_vec(&edits)?)?;
        fs::rename(draft, &self.path)
    }
}

impl Drop for Sender {
    fn drop(&mut self) {
        fs::remove_file(&self.path).ok();
    }
}

/// The game's end.
pub struct Receiver {
    path: PathBuf,
    /// So that each edit is made once, and the game may change the script afterward.
    applied: ScriptTexts,
    /// In seconds.
    until_next_read: f32,
}

impl Receiver {
    pub fn new(path: PathBuf) -> Self {
        Self { path, applied: ScriptTexts::new(), until_next_read: 0.0 }
    }

    pub(crate) fn from_environment() -> Option<Self> {
        std::env::var_os(VARIABLE).map(|path| Self::new(path.into()))
    }

    pub(crate) fn apply(&mut self, graph: &mut Graph, state: &mut SceneState, dt: f32) {
        self.until_next_read -= dt;
        if self.until_next_read > 0.0 {
            return;
        }
        self.until_next_read = READ_EVERY;
        for (address, text) in self.read_edits().unwrap_or_default() {
            if self.applied.get(&address) == Some(&text) {
                continue;
            }
            let Some(script) = address.find(graph) else { continue };
            if let Ok(mut visitor) = Visitor::load_ascii_from_memory(text.as_bytes()) {
                (**script).visit("Script", &mut visitor).ok();
                state.reindex(address.node());
            }
            self.applied.insert(address, text);
        }
    }

    /// There is no file until the first edit.
    fn read_edits(&self) -> Option<Vec<(Address, String)>> {
        let bytes = fs::read(&self.path).ok()?;
        serde_json::from_slice(&bytes).ok()
    }
}
