//! How a script tells the plugin that it has started, without knowing the plugin.

use super::{AfterScripts, Event, NodeHandle};
use fyrox::{
    core::{pool::Handle, reflect::prelude::*},
    scene::Scene,
    script::ScriptContext,
};

/// The nodes whose scripts have started since the last tick. The graph announces a new node, but
/// not a new script on an old one.
///
/// The plugin has one of these as a field, where a script finds it by reflection.
#[derive(Clone, Debug, Default, Reflect)]
#[reflect(hide_all)]
pub(crate) struct StartedScripts {
    pub nodes: Vec<StartedNode>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct StartedNode {
    pub scene: Handle<Scene>,
    pub node: NodeHandle,
}

impl StartedScripts {
    pub fn announce(context: &mut ScriptContext) {
        // Fyrox warns of every message that has no subscriber, and a game need not want any.
        context.message_dispatcher.subscribe_to::<Event>(NodeHandle::NONE);
        context.message_dispatcher.subscribe_to::<AfterScripts>(context.handle);

        let started = StartedNode { scene: context.scene_handle, node: context.handle };
        for plugin in context.plugins.iter_mut() {
            plugin.fields_mut(&mut |fields| {
                for field in fields {
                    if let Some(inbox) = field.value.field_value_as_any_mut().downcast_mut::<Self>() {
                        inbox.nodes.push(started);
                    }
                }
            });
        }
    }
}
