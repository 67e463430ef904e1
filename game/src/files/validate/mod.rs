//! Judging a file from its outline, for what would make Fyrox hang, panic or load something else than was saved.

mod hierarchy;
mod numbers;
mod references;
mod saved_graph;
mod sizes;

pub(super) use numbers::LARGEST;
pub(super) use references::{Need, Reference};
pub(super) use saved_graph::SavedScript;

use super::{damage::RESTORE, outline::Outline};
use crate::base::Problem;
use saved_graph::SavedGraph;

/// What the rest of opening needs to know of a sound file.
#[derive(Default)]
pub(super) struct Summary {
    pub references: Vec<Reference>,
    pub scripts: Vec<SavedScript>,
    /// Damage that the scene can be played with.
    pub flaws: Vec<Problem>,
}

pub(super) fn scene(bytes: &[u8]) -> Result<Summary, String> {
    let outline = Outline::of(bytes)?;
    let graph = SavedGraph::read(&outline)?;
    sizes::check(outline.root())?;
    check_sound(&graph)?;
    let mut flaws = hierarchy::check(&graph)?;
    flaws.extend(numbers::check(&graph)?);
    Ok(Summary { references: references::of_scene(outline.root()), scripts: graph.scripts(), flaws })
}

/// Fyrox takes it for granted that a scene's sound has a state.
fn check_sound(graph: &SavedGraph) -> Result<(), String> {
    if graph.region.at(&["SoundContext", "Native", "State"]).is_some_and(|state| state.as_some().is_none()) {
        return Err(format!("is damaged: its `SoundContext` has no `State`. {RESTORE}"));
    }
    Ok(())
}

/// For a material, a mesh or the like.
pub(super) fn resource(bytes: &[u8]) -> Result<Summary, String> {
    let outline = Outline::of(bytes)?;
    sizes::check(outline.root())?;
    Ok(Summary { references: references::of_resource(outline.root()), ..Summary::default() })
}

/// The scripts of a scene, however unsound the rest of it is.
pub(super) fn scripts(bytes: &[u8]) -> Option<Vec<SavedScript>> {
    Some(SavedGraph::read(&Outline::of(bytes).ok()?).ok()?.scripts())
}

/// Names the first value that Fyrox cannot parse, which its own error does not.
pub(super) fn unreadable_field(bytes: &[u8]) -> Option<String> {
    let outline = Outline::of(bytes).ok()?;
    let mut node = String::new();
    for region in outline.root().walk() {
        if saved_graph::is_base(region) {
            node = format!(", in or after the node \"{}\"", saved_graph::name_in(region));
        }
        if let Some(field) = region.fields().iter().find(|field| !field.is_readable()) {
            return Some(format!("has a damaged `{}` in `{}`{node}. {RESTORE}", field.name(), region.name()));
        }
    }
    None
}
