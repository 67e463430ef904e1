//! Dragging a handle.
//!
//! A drag changes the scene at once, so that the gizmo follows the pointer. When it ends, the scene is put back as it
//! was, and the whole drag is done again as one command.

use crate::edits::{Draft, EditScript, Relink, ScriptAddress};
use fyrox::{
    core::{math::ray::Ray, reflect::Reflect},
    scene::graph::Graph,
};
use fyrox_tether::{
    internal::{fields, DragHandle, FieldRange, FieldTag},
    NodeHandle, Vec3,
};
use fyroxed_base::command::CommandGroup;

pub(super) struct Drag {
    /// As it was when it was grabbed.
    pub handle: DragHandle,
    draft: Draft,
    /// For a face of a box: its node and that node's children, as they were.
    places: Vec<Relink>,
}

/// A handle's number, as the script now has it.
pub(super) struct HandleField {
    address: ScriptAddress,
    pub value: f32,
    range: FieldRange,
    /// Such as `Radius: 10.00 m`.
    pub label: String,
}

impl HandleField {
    /// `None` if the handle's node is gone, or has no script with that field.
    pub fn of(handle: &DragHandle, graph: &Graph) -> Option<Self> {
        const SIDES: [&str; 3] = ["width", "height", "depth"];

        let address = ScriptAddress { node: handle.node, index: handle.script };
        let script = address.get(graph)?;
        let value = *fields::numbers_of(script, &handle.field)?.get(part_of(handle))?;
        let mut found = None;
        script.fields_ref(&mut |all_fields| {
            let Some(field) = all_fields.iter().find(|field| field.name == handle.field) else { return };
            let side = handle.face.map(|face| format!(", {}", SIDES[face.axis])).unwrap_or_default();
            let amount = match FieldTag::of(field).unit.as_deref() {
                Some("°") => format!("{value:.0}°"),
                Some(unit) => format!("{value:.2} {unit}"),
                None => format!("{value:.2}"),
            };
            let label = format!("{}{side}: {amount}", field.display_name);
            found = Some(Self { address, value, range: FieldRange::of(field), label });
        });
        found
    }
}

fn part_of(handle: &DragHandle) -> usize {
    handle.face.map_or(0, |face| face.axis)
}

impl Drag {
    pub fn start(handle: &DragHandle, graph: &Graph) -> Option<Self> {
        let draft = Draft::begin(HandleField::of(handle, graph)?.address, graph)?;
        let moves_node = handle.face.is_some_and(|face| face.node_shift != Vec3::zeros());
        let nodes = [handle.node].into_iter().chain(graph[handle.node].children().iter().copied());
        let places = nodes.filter(|_| moves_node).map(|node| Relink::as_it_is(graph, node)).collect();
        Some(Self { handle: handle.clone(), draft, places })
    }

    /// Sets the field to the value that lies under the pointer.
    pub fn move_to(&self, pointer: Ray, graph: &mut Graph) -> Option<()> {
        let handle = &self.handle;
        let field = HandleField::of(handle, graph)?;
        let value = field.range.nearest(handle.value_under(pointer.origin, pointer.dir)?);
        let script = field.address.get_mut(graph)?;
        let mut parts = fields::numbers_of(script, &handle.field)?;
        parts[part_of(handle)] = value;
        fields::edit(script, &handle.field, |field| fields::put_numbers(field, &parts));

        if let Some(face) = handle.face.filter(|_| !self.places.is_empty()) {
            shift_alone(handle.node, face.node_shift * (value - field.value), graph);
        }
        Some(())
    }

    /// Puts the scene back as it was, and returns the command that does the whole drag, if that changed anything.
    pub fn finish(self, graph: &mut Graph) -> Option<CommandGroup> {
        let address = self.draft.address;
        let dragged = self.draft.put_back(graph)?;
        let moves: Vec<_> = self.places.iter().map(|place| place.done(graph)).collect();

        let mut undo_step = CommandGroup::default().with_custom_name(format!("Drag {}", self.handle.field));
        undo_step.push(EditScript::new(graph, address, &self.handle.field, |script| *script = dragged)?);
        for relink in moves {
            undo_step.push(relink);
        }
        Some(undo_step)
    }
}

/// Moves a node, and leaves its children where they are: a zone's camera has been aimed already.
fn shift_alone(node: NodeHandle, shift: Vec3, graph: &mut Graph) {
    let children = graph[node].children().to_vec();
    let moves = [(node, shift)].into_iter().chain(children.into_iter().map(|child| (child, -shift)));
    for (node, shift) in moves {
        let to_local = graph[graph[node].parent()].global_transform().try_inverse().unwrap_or_default();
        graph[node].local_transform_mut().offset(to_local.transform_vector(&shift));
    }
    graph.update_hierarchical_data_for_descendants(node);
}
