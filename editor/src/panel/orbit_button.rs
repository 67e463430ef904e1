//! The button that puts the selected body in a circular orbit. It shows only for one that has something to go round.

use crate::{
    active_scene::{registry, ActiveScene, InspectedScene},
    edits::{AddScript, EditScript, ScriptAddress, SetVelocity},
    widgets::button,
};
use fyrox::{
    core::pool::Handle,
    scene::graph::Graph,
    script::{Script, ScriptTrait},
};
use fyrox_tether::{
    internal::{CircularOrbit, Role},
    scripts::Orbiter,
    NodeHandle,
};
use fyrox_ui::{
    button::{Button, ButtonMessage},
    message::UiMessage,
    widget::WidgetMessage,
    BuildContext,
};
use fyroxed_base::{command::CommandGroup, Editor};

const LABEL: &str = "Put in Circular Orbit";

pub(super) struct OrbitButton {
    pub root: Handle<Button>,
}

impl OrbitButton {
    pub fn new(context: &mut BuildContext) -> Self {
        let root = button(LABEL, context);
        context[root].set_visibility(false);
        Self { root }
    }

    pub fn sync(&self, scene: Option<InspectedScene>, editor: &Editor) {
        let orbit = scene.and_then(|it| it.scene_inspector.circular_orbit(it.graph(editor), it.active.selected?));
        editor.engine.user_interfaces.first().send(self.root, WidgetMessage::Visibility(orbit.is_some()));
    }

    pub fn handle_ui_message(&self, message: &UiMessage, editor: &Editor) {
        let is_clicked = matches!(message.data_from(self.root), Some(ButtonMessage::Click));
        if let Some(undo_step) = is_clicked.then(|| put_in_orbit(editor)).flatten() {
            editor.message_sender.do_command(undo_step);
        }
    }
}

fn put_in_orbit(editor: &Editor) -> Option<CommandGroup> {
    let scene = ActiveScene::of(editor)?;
    let graph = scene.graph(editor);
    let mut undo_step = CommandGroup::default().with_custom_name(format!("Tether: {LABEL}"));
    match scene.inspect(editor).circular_orbit(graph, scene.selected?)? {
        CircularOrbit::Coasting { body, velocity, flight } => {
            undo_step.push(SetVelocity::new(body, velocity));
            if let Some((mode, flight)) = flight {
                undo_step.push(replace_script(graph, mode, flight));
            }
        }
        CircularOrbit::Carried { node, orbiter } => {
            if !graph[node].has_script::<Orbiter>() {
                undo_step.push(AddScript::new(node, registry(editor).named(Role::Component, "Orbiter")?));
            }
            undo_step.push(replace_script(graph, node, orbiter));
        }
    }
    Some(undo_step)
}

/// Replaces the node's script of the same type or, with none, the one that is about to be added.
fn replace_script<T: ScriptTrait>(graph: &Graph, node: NodeHandle, script: T) -> EditScript {
    let found = ScriptAddress::find(graph, node, |other| other.cast::<T>().is_some());
    let address = found.unwrap_or(ScriptAddress { node, index: graph[node].script_count() });
    EditScript::replace(address, "orbit", Script::new(script))
}
