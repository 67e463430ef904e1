//! Keeping settings within their ranges, which in Fyrox bind only the inspector's widgets.

use super::{Registry, ScriptWorld};
use crate::{
    base::{fields, FieldRange, NodeHandle},
    world::SceneContext,
};
use fyrox::{scene::graph::Graph, script::Script};

/// A field that is out of its range, with the nearest value that is not.
pub(crate) struct Repair {
    field: String,
    parts: Vec<f32>,
}

/// Warns of each field of a script that is out of its range, and says how to mend it.
pub(crate) fn check_ranges(script: &Script, node: NodeHandle, world: &ScriptWorld) -> Vec<Repair> {
    let mut repairs = Vec::new();
    let Some(kind) = world.registry.kind_of(script) else { return repairs };
    script.fields_ref(&mut |all_fields| {
        for field in all_fields {
            let range = FieldRange::of(field);
            let Some(parts) = fields::numbers(field.value.field_value_as_reflect()) else { continue };
            if range.contains_all(&parts) {
                continue;
            }
            world.warn(node, &out_of_range(field.name, &parts, range));

            let defaults = fields::numbers_of(&(kind.create)(), field.name).unwrap_or_default();
            let mend = |(&part, default): (&f32, f32)| if part.is_finite() { range.nearest(part) } else { default };
            repairs.push(Repair { field: field.name.into(), parts: parts.iter().zip(defaults).map(mend).collect() });
        }
    });
    repairs
}

/// Brings the running copy of a node's scripts into range.
pub(crate) fn repair_ranges(node: NodeHandle, registry: &Registry, scene: &SceneContext, graph: &mut Graph) {
    for index in 0..graph[node].script_count() {
        let Some(script) = graph[node].script(index) else { continue };
        for repair in check_ranges(script, node, &registry.world(scene, graph)) {
            if let Some(script) = graph[node].script_mut(index) {
                fields::edit(script, &repair.field, |field| fields::put_numbers(field, &repair.parts));
            }
        }
    }
}

fn out_of_range(name: &str, parts: &[f32], FieldRange { least, most }: FieldRange) -> String {
    let shown = parts.iter().map(f32::to_string).collect::<Vec<_>>().join(", ");
    format!("has `{name}` set to {shown}, which is out of range. Set it between {least} and {most}.")
}
