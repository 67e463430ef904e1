//! What the settings show for a subject. There are no widgets here.

use crate::edits::ScriptAddress;
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use fyrox_tether::{
    internal::{Modes, PointsAt, Role, SceneInspector, ScriptInfo, TaggedField},
    scripts::{When, Zone},
    NodeHandle,
};

#[derive(Default, PartialEq)]
pub(super) struct Layout {
    pub choices: Vec<ModeChoice>,
    /// The camera mode's, the movement mode's, and then the subject's own.
    pub sections: Vec<ScriptSection>,
}

/// A handle field that names a mode, and the modes that it could name.
#[derive(PartialEq)]
pub(super) struct ModeChoice {
    pub node: NodeHandle,
    pub field: String,
    pub options: Vec<ModeOption>,
    /// The index of the active option.
    pub chosen: Option<usize>,
}

#[derive(PartialEq)]
pub(super) struct ModeOption {
    pub mode: NodeHandle,
    pub label: String,
}

/// One script's fields, under a heading.
#[derive(PartialEq)]
pub(super) struct ScriptSection {
    pub script: ScriptInfo,
    node_name: String,
}

impl Layout {
    pub fn of(subject: NodeHandle, scene_inspector: &SceneInspector, graph: &Graph) -> Self {
        let Modes { movement, camera } = scene_inspector.modes_of(graph, subject);
        let own_scripts = scene_inspector.scripts(graph, subject);
        let components = own_scripts.iter().filter(|script| script.role == Role::Component);
        let fields = components.filter_map(|script| graph[subject].script(script.index)).flat_map(TaggedField::all_of);
        let choices = fields.filter_map(|field| ModeChoice::of(subject, field, scene_inspector, graph)).collect();

        // Two modes may share a node with each other or with the subject, and each node is shown once.
        let mut nodes: Vec<_> = camera.into_iter().chain(movement).filter(|&mode| mode != subject).collect();
        nodes.push(subject);
        nodes.dedup();
        let scripts = nodes.into_iter().flat_map(|node| scene_inspector.scripts(graph, node));
        let sections = scripts.map(|script| ScriptSection { node_name: graph[script.node].name_owned(), script });
        Self { choices, sections: sections.collect() }
    }
}

impl ModeChoice {
    /// `None` unless the field is tagged as pointing at a mode.
    fn of(subject: NodeHandle, field: TaggedField, scene_inspector: &SceneInspector, graph: &Graph) -> Option<Self> {
        let modes = scene_inspector.modes_of(graph, subject);
        let (role, active) = match field.tag.points_at? {
            PointsAt::Movement => (Role::Movement, modes.movement),
            PointsAt::Camera => (Role::Camera, modes.camera),
            _ => return None,
        };
        let mut options = Vec::new();
        if graph[subject].has_script::<Zone>() || graph[subject].has_script::<When>() {
            options.push(ModeOption { mode: NodeHandle::NONE, label: format!("No change of {}", field.name) });
        }

        let under_subject = graph.traverse_handle_iter(subject);
        let under_rig = scene_inspector.rig(graph).into_iter().flat_map(|rig| graph.traverse_handle_iter(rig));
        let is_mode =
            |&node: &NodeHandle| scene_inspector.scripts(graph, node).iter().any(|script| script.role == role);
        // The active mode is listed wherever it is in the scene.
        for mode in under_subject.chain(under_rig).chain(active).filter(is_mode) {
            if options.iter().all(|option| option.mode != mode) {
                options.push(ModeOption { mode, label: graph[mode].name_owned() });
            }
        }
        let chosen = options.iter().position(|option| option.mode == active.unwrap_or(NodeHandle::NONE));
        Some(Self { node: subject, field: field.name, options, chosen })
    }
}

impl ScriptSection {
    pub fn address(&self) -> ScriptAddress {
        ScriptAddress { node: self.script.node, index: self.script.index }
    }

    pub fn title(&self) -> String {
        if self.node_name == self.script.label {
            self.node_name.clone()
        } else {
            format!("{}: {}", self.node_name, self.script.label)
        }
    }
}
