//! The gizmos of a still scene.

use super::{CameraPreview, SceneInspector};
use crate::{
    base::{fields, NodeHandle, TaggedField},
    math::{Pose, Turn},
    world::{Body, Drawing, Sketch},
};
use fyrox::scene::graph::Graph;

impl SceneInspector {
    /// The gizmos of a node's scripts and of the modes that it uses.
    pub fn sketch(&self, graph: &Graph, node: NodeHandle, drawing: &mut Drawing) {
        let world = self.world(graph);
        let modes = self.modes_of(graph, node);
        world.sketch_scripts(node, self.subject(node, &world).body, drawing);
        if let Some(movement) = modes.movement.filter(|&movement| movement != node) {
            world.sketch_scripts(movement, self.subject(movement, &world).body, drawing);
        }
        if let Some(camera) = modes.camera {
            self.sketch_camera(graph, camera, drawing);
        }
    }

    /// A camera mode at rest, with a handle for each field that is tagged `drags`.
    fn sketch_camera(&self, graph: &Graph, mode: NodeHandle, drawing: &mut Drawing) {
        let world = self.world(graph);
        let Some(output) = CameraPreview::new(mode).step(self, graph, Turn::default()) else { return };
        let mut sketch = Sketch::new(mode, self.subject(mode, &world).body, *world, drawing);
        sketch.camera(&output);

        for script in graph[mode].scripts() {
            for field in TaggedField::all_of(script) {
                let Some(part) = field.tag.drags else { continue };
                if let Some(&[value]) = fields::numbers_of(script, &field.name).as_deref() {
                    sketch.camera_handle(&output.pose, part, &field.name, value);
                }
            }
        }
    }

    /// The gizmos that show without being selected: zones, the pieces of the level, rails and gravity fields.
    pub fn sketch_unselected(&self, graph: &Graph, selected: Option<NodeHandle>, drawing: &mut Drawing) {
        let world = self.world(graph);
        let zones = self.state.zones.nodes.keys();
        let has_volume = |node: &&NodeHandle| world.abilities(**node).any(|(_, it)| it.script.volume().is_some());
        let pieces = self.state.abilities.nodes.keys().filter(has_volume);
        let rails = self.state.scene.rails.baked.keys();
        let gravity_fields = self.state.scene.gravity.nodes.keys();

        let handles_before = drawing.handles.len();
        for &node in zones.chain(pieces).chain(rails).chain(gravity_fields).filter(|&&node| Some(node) != selected) {
            world.sketch_scripts(node, Body::at(Pose::default()), drawing);
        }
        // Only what is selected can be dragged.
        drawing.handles.truncate(handles_before);
    }
}
