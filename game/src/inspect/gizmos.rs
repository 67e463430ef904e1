//! The gizmos of a still scene.

use super::{trigger_index::TriggerIndex, CameraPreview, SceneInspector};
use crate::{
    base::{fields, NodeHandle, TaggedField},
    math::{Pose, Turn},
    world::{Body, Drawing, Goal, Ink, Sketch, World},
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

        for index in 0..graph[mode].script_count() {
            let Some(script) = graph[mode].script(index) else { continue };
            sketch.script = index;
            for field in TaggedField::all_of(script) {
                let Some(part) = field.tag.drags else { continue };
                if let Some(&[value]) = fields::numbers_of(script, &field.name).as_deref() {
                    sketch.camera_handle(&output.pose, part, &field.name, value);
                }
            }
        }
    }

    /// The gizmos that show without being selected: those of the level, and the ways that brains will go.
    pub fn sketch_unselected(&self, graph: &Graph, selected: Option<NodeHandle>, drawing: &mut Drawing) {
        let world = self.world(graph);
        let state = &self.state;
        let always_shows = |node: &NodeHandle| {
            state.zones.nodes.contains_key(node)
                || state.triggers.contains_key(node)
                || state.scene.rails.links.contains_key(node)
                || state.scene.gravity.nodes.contains_key(node)
                || state.scene.orbits.nodes.contains_key(node)
                || world.script::<Goal>(*node).is_some()
                || world.brain(*node).is_some()
                || world.abilities(*node).any(|(_, ability)| ability.script.volume().is_some())
        };
        let handles_before = drawing.handles.len();
        for node in self.nodes().filter(|&node| Some(node) != selected).filter(always_shows) {
            world.sketch_scripts(node, Body::at(Pose::default()), drawing);
        }
        // Only what is selected can be dragged.
        drawing.handles.truncate(handles_before);
        self.sketch_signals(&world, drawing);
    }

    /// A link from each trigger that sends a signal to those that listen for it.
    fn sketch_signals(&self, world: &World, drawing: &mut Drawing) {
        /// A signal with more listeners would be a thicket of lines.
        const MOST_LINKS: usize = 8;

        let triggers = TriggerIndex::of(self, world);
        for sender in &triggers.all {
            let mut sketch = Sketch::new(sender.node, Body::at(Pose::default()), *world, drawing);
            for listener in triggers.hearing(sender.trigger).take(MOST_LINKS) {
                let Some(listener) = world.pose(triggers.all[listener].node) else { continue };
                sketch.link(sketch.pose.position, listener.position, Ink::Zone);
            }
        }
    }
}
