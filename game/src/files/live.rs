//! Live tuning: the editor writes the scripts that have changed to a file, and the game that it
//! started reads them. Whole scripts are sent, so every kind of field works, and so does undo.

use crate::{base::NodeHandle, director::Director, registry::Registry};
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

/// In seconds.
const READ_EVERY: f32 = 0.1;

/// The game has loaded the file that the editor saved, so their handles agree.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
struct Address {
    index: u32,
    generation: u32,
    script: usize,
    kind: Uuid,
}

fn text_of(script: &Script) -> Option<String> {
    let mut visitor = Visitor::new();
    visitor.flags = VisitorFlags::SERIALIZE_EVERYTHING;
    (*script.clone()).visit("Script", &mut visitor).ok()?;
    Some(visitor.save_ascii_to_string())
}

fn scripts(registry: &Registry, graph: &Graph) -> BTreeMap<Address, String> {
    let mut found = BTreeMap::new();
    for (node, it) in graph.pair_iter() {
        for (index, script) in (0..it.script_count()).filter_map(|index| Some((index, it.script(index)?))) {
            let address =
                Address { index: node.index(), generation: node.generation(), script: index, kind: script.id() };
            found.extend(registry.kind_of(script).and_then(|_| Some((address, text_of(script)?))));
        }
    }
    found
}

/// The editor's end. Dropping it removes the file.
pub struct Sender {
    path: PathBuf,
    known: BTreeMap<Address, String>,
    changed: BTreeMap<Address, String>,
}

impl Sender {
    /// `graph` is as the game will load it.
    pub fn new(path: PathBuf, registry: &Registry, graph: &Graph) -> Self {
        Self { path, known: scripts(registry, graph), changed: BTreeMap::new() }
    }

    pub fn send(&mut self, registry: &Registry, graph: &Graph) -> io::Result<()> {
        let now = scripts(registry, graph);
        if now == self.known {
            return Ok(());
        }
        let differs = |(address, text): &(&Address, &String)| self.known.get(address) != Some(text);
        self.changed.extend(now.iter().filter(differs).map(|(address, text)| (*address, text.clone())));
        self.known = now;
        // Renaming is atomic, so the game never reads half a file.
        let draft = self.path.with_extension("draft");
        fs::write(&draft, serde_json::to_vec(&self.changed.iter().collect::<Vec<_>>())?)?;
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
    applied: BTreeMap<Address, String>,
    wait: f32,
}

impl Receiver {
    pub fn new(path: PathBuf) -> Self {
        Self { path, applied: BTreeMap::new(), wait: 0.0 }
    }

    pub(crate) fn from_environment() -> Option<Self> {
        std::env::var_os(VARIABLE).map(|path| Self::new(path.into()))
    }

    pub(crate) fn apply(&mut self, graph: &mut Graph, director: &mut Director, dt: f32) {
        self.wait -= dt;
        if self.wait > 0.0 {
            return;
        }
        self.wait = READ_EVERY;
        let edits =
            fs::read(&self.path).ok().and_then(|bytes| serde_json::from_slice::<Vec<(Address, String)>>(&bytes).ok());
        for (address, text) in edits.unwrap_or_default() {
            let node = NodeHandle::new(address.index, address.generation);
            let script = graph.try_get_node_mut(node).ok().and_then(|node| node.script_mut(address.script));
            let Some(script) = script.filter(|it| it.id() == address.kind && self.applied.get(&address) != Some(&text))
            else {
                continue;
            };
            if let Ok(mut visitor) = Visitor::load_ascii_from_memory(text.as_bytes()) {
                (**script).visit("Script", &mut visitor).ok();
                director.reindex(node);
            }
            self.applied.insert(address, text);
        }
    }
}
