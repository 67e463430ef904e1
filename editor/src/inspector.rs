//! Tether's part of Fyrox's inspector. The settings of the selected node's Tether scripts are at its very top.

use crate::{
    active_scene::{selected_nodes, InspectedScene},
    edits::ScriptAddress,
    form::{Form, Groups, Section, Shown},
    Tool,
};
use fyrox::graph::SceneGraph;
use fyrox_ui::{
    message::UiMessage,
    scroll_viewer::{ScrollViewer, ScrollViewerMessage},
    widget::WidgetMessage,
};
use fyroxed_base::{plugins::inspector::InspectorPlugin, Editor};

pub(crate) struct InspectorHead {
    form: Form,
}

impl InspectorHead {
    pub fn new(editor: &mut Editor) -> Self {
        let ui = editor.engine.user_interfaces.first_mut();
        let form = Form::new("Inspector Settings", Groups::Open, &mut ui.build_ctx());
        let head = editor.plugins.get::<InspectorPlugin>().head;
        ui.send(form.slot.root, WidgetMessage::LinkWithReverse(head.transmute()));
        Self { form }
    }

    fn scroll_into_view(&self, editor: &Editor) {
        let ui = editor.engine.user_interfaces.first();
        if let Some((scroll_viewer, _)) = ui.find_component_up::<ScrollViewer>(self.form.slot.root) {
            ui.send(scroll_viewer, ScrollViewerMessage::VerticalScroll(0.0));
        }
    }
}

impl Tool for InspectorHead {
    fn sync(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) {
        let scripts = scene.and_then(|it| Some(it.scene_inspector.scripts(it.graph(editor), it.active.selected?)));
        let sections: Vec<_> = (scripts.into_iter().flatten())
            .map(|script| Section { address: ScriptAddress::of(&script), title: script.label, shown: Shown::Always })
            .collect();
        if !sections.is_empty() && sections != self.form.sections() {
            self.scroll_into_view(editor);
        }
        let companions = selected_nodes(editor).into_iter().skip(1).collect();
        self.form.show(sections, companions, editor);
    }

    fn cancel_drag(&mut self, editor: &mut Editor) {
        self.form.cancel_slide(editor);
    }

    fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        self.form.handle_ui_message(message, editor);
    }
}
