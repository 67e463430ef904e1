//! Setting a script's field from text, for `simulate --set`.

use crate::{
    base::{fields, FieldRange, NodeHandle},
    registry::Registry,
};
use fyrox::{
    core::reflect::Reflect,
    graph::SceneGraph,
    scene::{collider::BitMask, graph::Graph},
};

/// Sets the field of that name on one of a node's scripts. The error says what would have worked.
pub(crate) fn set_field(
    registry: &Registry,
    graph: &mut Graph,
    node: NodeHandle,
    name: &str,
    text: &str,
) -> Result<(), String> {
    let named_node = graph.find_by_name_from_root(text).map(|(node, _)| node);
    let value = TextValue { text: text.trim(), node: named_node.or((text == "none").then_some(NodeHandle::NONE)) };

    let node = graph.try_get_node_mut(node).map_err(|_| "the node is gone")?;
    let mut known_names = Vec::new();
    let mut result = None;
    for script in node.scripts_mut() {
        script.fields_mut(&mut |all_fields| {
            known_names.extend(all_fields.iter().map(|field| field.name.to_owned()));
            if let Some(field) = all_fields.iter_mut().find(|field| field.name == name && result.is_none()) {
                let range = FieldRange::of(field);
                result = Some(value.put_into(field.value.field_value_as_reflect_mut(), range, registry));
            }
        });
    }
    match result {
        Some(result) => result.map_err(|wanted| format!("`{name}` cannot be \"{text}\". Give {wanted}")),
        None if known_names.is_empty() => {
            Err(format!("\"{}\" has no script, and so no `{name}`. Name a node with one", node.name()))
        }
        None => Err(format!("\"{}\" has no field `{name}`. Its fields are {}", node.name(), known_names.join(", "))),
    }
}

/// A value whose type is not known until its field is.
struct TextValue<'a> {
    text: &'a str,
    /// What it means as a handle.
    node: Option<NodeHandle>,
}

impl TextValue<'_> {
    /// The error is what the field would have taken.
    fn put_into(&self, field: &mut dyn Reflect, range: FieldRange, registry: &Registry) -> Result<(), String> {
        let text = self.text;
        if let Some(present) = fields::numbers(field) {
            let is_whole = fields::get::<i32>(field).is_some();
            let fits = |parts: &Vec<f32>| {
                parts.len() == present.len() && range.contains_all(parts) && (!is_whole || parts[0].fract() == 0.0)
            };
            let parts = parse_numbers(text).filter(fits).ok_or_else(|| wanted_numbers(present.len(), range))?;
            fields::put_numbers(field, &parts);
        } else if fields::get::<bool>(field).is_some() {
            fields::put(field, text.parse::<bool>().map_err(|_| "true or false")?);
        } else if fields::get::<String>(field).is_some() {
            fields::put(field, text.to_owned());
        } else if fields::get::<NodeHandle>(field).is_some() {
            fields::put(field, self.node.ok_or("the name of a node, or none")?);
        } else if fields::get::<BitMask>(field).is_some() {
            fields::put(field, BitMask(text.parse().map_err(|_| "the groups' bits as one whole number")?));
        } else if let Some(choice) = registry.choice_of(field) {
            (choice.set)(field, text).map_err(|_| format!("one of {}", choice.variants.join(", ")))?;
        } else {
            return Err("it a value in the editor: it has no text form".into());
        }
        Ok(())
    }
}

fn parse_numbers(text: &str) -> Option<Vec<f32>> {
    text.trim_matches(['(', ')', '[', ']']).split(',').map(|part| part.trim().parse().ok()).collect()
}

fn wanted_numbers(count: usize, FieldRange { least, most }: FieldRange) -> String {
    match count {
        1 => format!("a number from {least} to {most}"),
        _ => format!("{count} numbers with commas between them, each from {least} to {most}"),
    }
}
