//! Scripts' settings by reflection: their ranges, and setting one from text.

use crate::{
    math::*,
    scripts::{AtEnd, Facing, PlanarView, Pull, Shape, Start, Steering},
    world::{Surroundings, World},
    Easing, NodeHandle,
};
use fyrox::{
    core::reflect::{FieldMetadata, Reflect},
    graph::SceneGraph,
    scene::{collider::BitMask, graph::Graph},
    script::Script,
};
use std::str::FromStr;
use strum::VariantNames;

fn get<T: Reflect + Clone>(value: &dyn Reflect) -> Option<T> {
    let mut found = None;
    value.downcast_ref::<T>(&mut |it| found = it.cloned());
    found
}

pub fn put<T: Reflect>(field: &mut dyn Reflect, value: T) {
    field.set(Box::new(value)).ok();
    mark_modified(field);
}

/// Makes a field override its prefab's.
pub fn mark_modified(field: &mut dyn Reflect) {
    field.as_inheritable_variable_mut(&mut |variable| variable.into_iter().for_each(|it| it.mark_modified()));
}

/// The parts of a number or a vector.
pub fn numbers(value: &dyn Reflect) -> Option<Vec<f32>> {
    (get::<f32>(value).map(|it| vec![it]))
        .or_else(|| get::<i32>(value).map(|it| vec![it as f32]))
        .or_else(|| get::<Vec2>(value).map(|it| it.as_slice().to_vec()))
        .or_else(|| get::<Vec3>(value).map(|it| it.as_slice().to_vec()))
}

/// The reverse of [`numbers`], with no regard to range.
pub fn put_numbers(field: &mut dyn Reflect, parts: &[f32]) {
    match *parts {
        [whole] if get::<i32>(field).is_some() => put(field, whole as i32),
        [number] => put(field, number),
        [x, y] => put(field, Vec2::new(x, y)),
        [x, y, z] => put(field, Vec3::new(x, y, z)),
        _ => {}
    }
}

pub fn put_within_range(script: &mut Script, name: &str, value: f32) {
    script.fields_mut(&mut |fields| {
        for field in fields.iter_mut().filter(|field| field.name == name) {
            let (least, most) = range(field);
            put(field.value.field_value_as_reflect_mut(), between(value, least, most));
        }
    });
}

/// The symbol of the unit that a tooltip names.
pub fn unit(tooltip: &str) -> Option<&'static str> {
    const UNITS: [(&str, &str); 9] = [
        ("in metres a second squared", "m/s²"),
        ("in metres a second", "m/s"),
        ("in degrees a second", "°/s"),
        ("metres", "m"),
        ("degrees", "°"),
        ("in seconds", "s"),
        ("in hertz", "Hz"),
        ("per second", "1/s"),
        ("factor", "×"),
    ];
    UNITS
        .into_iter()
        .find(|(words, _)| tooltip.contains(words) && !tooltip.contains(" parameter"))
        .map(|(_, symbol)| symbol)
}

pub fn range(field: &FieldMetadata) -> (f32, f32) {
    (field.min_value.map_or(f32::MIN, |it| it as f32), field.max_value.map_or(f32::MAX, |it| it as f32))
}

fn fits(parts: &[f32], (least, most): (f32, f32)) -> bool {
    parts.iter().all(|part| (least..=most).contains(part))
}

/// Warns of each field that is out of its range, which in Fyrox binds only the inspector's widget.
/// Returns those fields with the nearest values that are in range.
pub(crate) fn check(script: &Script, node: NodeHandle, world: &World) -> Vec<(String, Vec<f32>)> {
    let mut repairs = Vec::new();
    let Some(kind) = world.registry().kind(script) else { return repairs };
    script.fields_ref(&mut |fields| {
        for field in fields {
            let (name, (least, most)) = (field.name, range(field));
            let Some(parts) = numbers(field.value.field_value_as_reflect()).filter(|it| !fits(it, (least, most)))
            else {
                continue;
            };
            let mut defaults = Vec::new();
            (kind.create)().field(name, &mut |default| defaults = default.and_then(numbers).unwrap_or_default());
            let repaired =
                parts
                    .iter()
                    .zip(defaults)
                    .map(|(part, default)| if part.is_finite() { between(*part, least, most) } else { default });
            repairs.push((name.to_owned(), repaired.collect()));
            let shown = parts.iter().map(f32::to_string).collect::<Vec<_>>().join(", ");
            world.warn(
                node,
                &format!("has `{name}` set to {shown}, which is out of range. Set it between {least} and {most}."),
            );
        }
    });
    repairs
}

/// Brings the running copy of a node's scripts into range.
pub(crate) fn repair(node: NodeHandle, around: &Surroundings, graph: &mut Graph) {
    for index in 0..graph[node].script_count() {
        let repairs = graph[node].script(index).map(|script| check(script, node, &around.world(graph)));
        for (name, parts) in repairs.unwrap_or_default() {
            if let Some(script) = graph[node].script_mut(index) {
                script.field_mut(&name, &mut |field| field.into_iter().for_each(|field| put_numbers(field, &parts)));
            }
        }
    }
}

/// Sets the field of that name on one of a node's scripts. The error says what would have worked.
pub fn set(graph: &mut Graph, node: NodeHandle, name: &str, text: &str) -> Result<(), String> {
    let named_node =
        graph.find_by_name_from_root(text).map(|(node, _)| node).or((text == "none").then_some(NodeHandle::NONE));
    let (mut names, mut result) = (Vec::new(), None);
    let node = graph.try_get_node_mut(node).map_err(|_| "the node is gone")?;
    for script in node.scripts_mut() {
        script.fields_mut(&mut |fields| {
            names.extend(fields.iter().map(|field| field.name.to_owned()));
            if let Some(field) = fields.iter_mut().find(|field| field.name == name && result.is_none()) {
                let range = range(field);
                result = Some(parse_into(field.value.field_value_as_reflect_mut(), text.trim(), range, named_node));
            }
        });
    }
    match result {
        Some(result) => result.map_err(|wanted| format!("`{name}` cannot be \"{text}\". Give {wanted}")),
        None if names.is_empty() => {
            Err(format!("\"{}\" has no script, and so no `{name}`. Name a node with one", node.name()))
        }
        None => Err(format!("\"{}\" has no field `{name}`. Its fields are {}", node.name(), names.join(", "))),
    }
}

fn parse_into(
    field: &mut dyn Reflect,
    text: &str,
    range: (f32, f32),
    named_node: Option<NodeHandle>,
) -> Result<(), String> {
    if let Some(present) = numbers(field) {
        let parts: Result<Vec<f32>, _> =
            text.trim_matches(['(', ')', '[', ']']).split(',').map(|part| part.trim().parse()).collect();
        let is_whole = |parts: &[f32]| get::<i32>(field).is_none() || parts[0].fract() == 0.0;
        let parts = parts.ok().filter(|parts| parts.len() == present.len() && fits(parts, range) && is_whole(parts));
        let what = if present.len() == 1 {
            "a number".into()
        } else {
            format!("{} numbers with commas between them, each", present.len())
        };
        put_numbers(field, &parts.ok_or_else(|| format!("{what} from {} to {}", range.0, range.1))?);
    } else if get::<bool>(field).is_some() {
        put(field, text.parse::<bool>().map_err(|_| "true or false")?);
    } else if get::<String>(field).is_some() {
        put(field, text.to_owned());
    } else if get::<NodeHandle>(field).is_some() {
        put(field, named_node.ok_or("the name of a node, or none")?);
    } else if get::<BitMask>(field).is_some() {
        put(field, BitMask(text.parse().map_err(|_| "the groups' bits as one whole number")?));
    } else {
        let choices = [
            choose::<Facing>,
            choose::<Steering>,
            choose::<PlanarView>,
            choose::<Easing>,
            choose::<Shape>,
            choose::<Pull>,
            choose::<AtEnd>,
            choose::<Start>,
        ];
        return choices
            .iter()
            .find_map(|choose| choose(field, text))
            .unwrap_or_else(|| Err("it a value in the editor: it has no text form".into()));
    }
    Ok(())
}

fn choose<T: Reflect + Clone + FromStr + VariantNames>(
    field: &mut dyn Reflect,
    text: &str,
) -> Option<Result<(), String>> {
    get::<T>(field)?;
    Some(text.parse::<T>().map(|value| put(field, value)).map_err(|_| format!("one of {}", T::VARIANTS.join(", "))))
}
