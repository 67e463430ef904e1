//! Numbers that would ruin the physics. Those of scripts are left to the scripts, and Tether's own mend theirs.

use super::saved_graph::{SavedGraph, SavedNode};
use crate::{
    base::{NodeHandle, Problem},
    files::{
        damage::CORRECT,
        outline::{Field, Kind, Region},
    },
};
use fyrox::{
    core::TypeUuidProvider,
    scene::{
        collider::Collider,
        light::{directional::DirectionalLight, point::PointLight, spot::SpotLight},
        mesh::Mesh,
        pivot::Pivot,
        rigidbody::RigidBody,
        sprite::Sprite,
    },
};

/// Of a place, a scale, a size, a mass or a speed. A prop that falls for a week stays within it.
pub const LARGEST: f32 = 1e13;
/// In radians a second. The physics' search for a first impact takes ever longer with the spin.
const FASTEST_SPIN: f32 = 1e6;
/// The solver's settings that must be from zero to [`LARGEST_SETTING`]. Their defaults are 1 at most.
const BOUNDED_SETTINGS: [&str; 5] =
    ["MinCcdDt", "AllowedLinearError", "PredictionDistance", "WarmstartCoefficient", "LengthUnit"];
const LARGEST_SETTING: f32 = 1000.0;
/// Of any of the solver's loops, whose defaults are 4 at most.
const MOST_ITERATIONS: u64 = 1000;

/// Fails for a bad number that the game would reckon with. Returns those that only spoil a piece of scenery.
pub(super) fn check(graph: &SavedGraph) -> Result<Vec<Problem>, String> {
    check_physics_settings(graph)?;
    let is_in_play = nodes_in_play(graph);
    let mut search = Search::default();
    let mut flaws = Vec::new();
    for node in graph.nodes() {
        let is_physical = [RigidBody::type_uuid(), Collider::type_uuid()].contains(&node.type_id);
        let range = if is_physical { Range::Bounded } else { Range::AnyNumber };
        let Some(found) = search.first_in(node.data, range) else { continue };
        let fault = format!("has {found}. {CORRECT}");
        if is_in_play[node.index()] {
            return Err(node.refusal(&fault));
        }
        flaws.push(node.flaw(&fault));
    }
    Ok(flaws)
}

fn check_physics_settings(graph: &SavedGraph) -> Result<(), String> {
    let is_a_loop = |field: &&Field| field.name().ends_with("Iterations") || field.is("MaxCcdSubsteps");
    for world in graph.region.children().filter(|region| region.name().starts_with("PhysicsWorld")) {
        let refusal = |found| Err(format!("is damaged: its `{}` has {found}. {CORRECT}", world.name()));
        if let Some(found) = Search::default().first_in(world, Range::Bounded) {
            return refusal(found);
        }
        let mut floats = Vec::new();
        for field in world.walk().flat_map(Region::fields).filter(|it| BOUNDED_SETTINGS.iter().any(|name| it.is(name)))
        {
            field.read_floats(&mut floats);
            if let Some(value) = floats.iter().find(|value| !(0.0..=LARGEST_SETTING).contains(*value)) {
                return refusal(format!("{value:?} in `{}`, which is not from 0 to {LARGEST_SETTING}", field.name()));
            }
        }
        for field in world.walk().flat_map(Region::fields).filter(is_a_loop) {
            if let Some(count) = field.whole_number().filter(|&count| count > MOST_ITERATIONS) {
                return refusal(format!("{count} in `{}`, which is over the limit of {MOST_ITERATIONS}", field.name()));
            }
        }
    }
    Ok(())
}

/// By index, whether a node is more than scenery: it does something, gives a collider its shape, or carries such a one.
fn nodes_in_play(graph: &SavedGraph) -> Vec<bool> {
    let mut is_in_play = vec![false; graph.slots.len()];
    let mut mark = |mut handle: NodeHandle| {
        while let Some(node) = graph.node(handle).filter(|node| !is_in_play[node.index()]) {
            is_in_play[node.index()] = true;
            handle = node.parent;
        }
    };
    for node in graph.nodes().filter(|node| !is_scenery(node)) {
        mark(node.handle);
        for source in node.data.child("Shape").into_iter().flat_map(Region::walk).filter_map(Region::as_handle) {
            mark(source);
        }
    }
    is_in_play
}

fn is_scenery(node: &SavedNode) -> bool {
    let only_seen = [
        Pivot::type_uuid(),
        Mesh::type_uuid(),
        Sprite::type_uuid(),
        PointLight::type_uuid(),
        SpotLight::type_uuid(),
        DirectionalLight::type_uuid(),
    ];
    only_seen.contains(&node.type_id) && node.script_ids().next().is_none()
}

#[derive(Clone, Copy, PartialEq)]
enum Range {
    /// Fyrox writes "no limit" as an enormous number in places.
    AnyNumber,
    Bounded,
}

#[derive(Default)]
struct Search<'a> {
    /// The regions that lead to the one being searched.
    path: Vec<Region<'a>>,
    /// Kept from field to field, to save allocating.
    floats: Vec<f32>,
}

impl<'a> Search<'a> {
    /// The first bad number and its place, in words.
    fn first_in(&mut self, region: Region<'a>, range: Range) -> Option<String> {
        for field in region.fields() {
            if let Some(fault) = self.fault_of(field, range) {
                let values: Vec<_> = self.floats.iter().map(|value| format!("{value:?}")).collect();
                return Some(format!("{} in `{}`, which is {fault}", values.join(", "), self.name_of(field)));
            }
        }
        for child in region.children().filter(|child| !child.is("Scripts") && !child.is("Properties")) {
            self.path.push(child);
            let found = self.first_in(child, if child.is("Transform") { Range::Bounded } else { range });
            self.path.pop();
            if found.is_some() {
                return found;
            }
        }
        None
    }

    fn fault_of(&mut self, field: &Field, range: Range) -> Option<String> {
        field.read_floats(&mut self.floats);
        if self.floats.iter().any(|value| value.is_nan()) {
            return Some("not a number".into());
        }
        // Fyrox divides a rotation by its length.
        let squared_length = || self.floats.iter().map(|part| part * part).sum::<f32>();
        if field.kind == Kind::Rotation && !self.floats.is_empty() && !squared_length().is_normal() {
            return Some("no rotation".into());
        }
        let is_spin = self.path.last().is_some_and(|region| region.is("AngVel"));
        let limit = if is_spin { FASTEST_SPIN } else { LARGEST };
        let is_too_large = range == Range::Bounded && self.floats.iter().any(|value| value.abs() > limit);
        is_too_large.then(|| format!("beyond the limit of {limit:e}"))
    }

    /// Without the wrappers, which the inspector does not show either.
    fn name_of(&self, field: &Field) -> String {
        const WRAPPERS: [&str; 7] = ["Base", "Common", "BaseLight", "Transform", "Value", "Data", "0"];

        let steps = self.path.iter().map(|region| region.name()).chain([field.name()]);
        steps.filter(|step| !WRAPPERS.contains(&step.as_str())).collect::<Vec<_>>().join(".")
    }
}
