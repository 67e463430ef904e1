//! The panel's settings: a choice of the subject's active modes, those modes' fields, and then its own.
//!
//! Each script is shown by one of Fyrox's `Inspector` widgets, and each edit there becomes a command.

mod layout;

use crate::{
    active_scene::{ActiveScene, InspectedScene},
    edits::EditScript,
    widgets::{heading, spaced, text, Slot, CONTROL_HEIGHT},
};
use fyrox::{
    core::{color::Color, pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    script::Script,
};
use fyrox_tether::{
    internal::{fields, FieldTag},
    scripts::ClipChoice,
};
use fyrox_ui::{
    dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
    inspector::{
        Inspector, InspectorBuilder, InspectorContext, InspectorContextArgs, InspectorMessage, PropertyAction,
        PropertyChanged, PropertyFilter,
    },
    message::UiMessage,
    text::{Text, TextMessage},
    utils::make_dropdown_list_option,
    BuildContext, UiNode, UserInterface,
};
use fyroxed_base::{plugins::inspector::EditorEnvironment, Editor};
use layout::{Layout, ModeChoice};
use std::sync::Arc;

/// In pixels. It is wider than the stock inspector's 150, to fit a field's name and its unit.
const NAME_COLUMN_WIDTH: f32 = 200.0;

pub(crate) struct Settings {
    pub slot: Slot,
    layout: Layout,
    /// One for each of the layout's choices.
    dropdowns: Vec<Handle<DropdownList>>,
    /// One for each of the layout's sections.
    inspector_widgets: Vec<Handle<Inspector>>,
}

impl Settings {
    pub fn new(context: &mut BuildContext) -> Self {
        Self {
            slot: Slot::new(context),
            layout: Layout::default(),
            dropdowns: Vec::new(),
            inspector_widgets: Vec::new(),
        }
    }

    pub fn sync(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) {
        let mut layout = Layout::default();
        let mut scripts = Vec::new();
        if let Some(scene) = scene {
            let graph = scene.graph(editor);
            if let Some(subject) = scene.subject(editor) {
                layout = Layout::of(subject, scene.scene_inspector, graph);
            }
            // Copies, because the graph cannot stay borrowed from the editor while its widgets are changed.
            scripts.extend(layout.sections.iter().filter_map(|section| section.address().get(graph).cloned()));
        }
        // Widgets are kept where they can be, so that one that is being typed in is not replaced.
        let can_keep_widgets = layout == self.layout && !scripts.is_empty();
        if can_keep_widgets && self.show_values(&scripts, editor.engine.user_interfaces.first_mut()) {
            return;
        }
        self.layout = layout;
        self.rebuild(&scripts, editor);
    }

    /// Shows the scripts' values in the widgets that are there. Returns whether they could all take them.
    fn show_values(&self, scripts: &[Script], ui: &mut UserInterface) -> bool {
        self.inspector_widgets.iter().zip(scripts).all(|(&widget, script)| {
            let context = ui[widget].context().clone();
            context.sync(script, ui, 0, true, shown_fields(), String::new()).is_ok()
        })
    }

    fn rebuild(&mut self, scripts: &[Script], editor: &mut Editor) {
        let mut rows: Vec<Handle<UiNode>> = Vec::new();
        self.dropdowns.clear();
        for choice in &self.layout.choices {
            let dropdown = build_dropdown(choice, &mut editor.engine.user_interfaces.first_mut().build_ctx());
            rows.push(dropdown.transmute());
            self.dropdowns.push(dropdown);
        }

        let environment = Arc::new(editor_environment(editor));
        self.inspector_widgets.clear();
        for (section, script) in self.layout.sections.iter().zip(scripts) {
            let widget = build_inspector_widget(&section.script.label, script, environment.clone(), editor);
            rows.push(heading(&section.title(), &mut editor.engine.user_interfaces.first_mut().build_ctx()));
            rows.push(widget.transmute());
            self.inspector_widgets.push(widget);
        }

        let ui = editor.engine.user_interfaces.first_mut();
        if rows.is_empty() {
            let hint = "Select an actor, a camera rig or a zone, or make one with Create > Tether.";
            rows.push(text(hint, Color::WHITE, &mut ui.build_ctx()).transmute());
        }
        self.slot.fill(rows, ui);
    }

    pub fn handle_ui_message(&self, message: &UiMessage, editor: &Editor) {
        let edit = if let Some(InspectorMessage::PropertyChanged(change)) = message.data() {
            self.field_edit(message, change, editor)
        } else if let Some(&DropdownListMessage::Selection(Some(option))) = message.data() {
            self.mode_edit(message, option, editor)
        } else {
            None
        };
        if let Some(edit) = edit {
            editor.message_sender.do_command(edit);
        }
    }

    /// The command for a change in one of our inspector widgets.
    fn field_edit(&self, message: &UiMessage, change: &PropertyChanged, editor: &Editor) -> Option<EditScript> {
        let index = self.inspector_widgets.iter().position(|&widget| message.is_from(widget))?;
        let graph = ActiveScene::of(editor)?.graph(editor);
        EditScript::new(graph, self.layout.sections[index].address(), &change.name, |script| {
            PropertyAction::from_field_action(&change.action).apply(&change.path(), script, &mut |_| {});
            // Or a prefab's value would replace it when the scene is next loaded.
            fields::edit(script, &change.name, fields::mark_modified);
        })
    }

    /// The command for a selection in one of our dropdown lists.
    fn mode_edit(&self, message: &UiMessage, option: usize, editor: &Editor) -> Option<EditScript> {
        let index = self.dropdowns.iter().position(|&dropdown| message.is_from(dropdown))?;
        let choice = &self.layout.choices[index];
        if choice.chosen == Some(option) {
            return None;
        }
        let mode = choice.options.get(option)?.mode;
        EditScript::set_handle(ActiveScene::of(editor)?.graph(editor), choice.node, &choice.field, mode)
    }
}

fn build_dropdown(choice: &ModeChoice, context: &mut BuildContext) -> Handle<DropdownList> {
    let items = choice.options.iter().map(|option| make_dropdown_list_option(context, &option.label)).collect();
    let widget = spaced().with_name(&format!("Active {}", choice.field)).with_height(CONTROL_HEIGHT);
    DropdownListBuilder::new(widget)
        .with_items(items)
        .with_opt_selected(choice.chosen)
        .with_close_on_selection(true)
        .build(context)
}

/// What the editors of handle and resource fields need.
fn editor_environment(editor: &Editor) -> EditorEnvironment {
    EditorEnvironment {
        resource_manager: editor.engine.resource_manager.clone(),
        serialization_context: editor.engine.serialization_context.clone(),
        dyn_type_constructors: editor.engine.dyn_type_constructors.clone(),
        available_animations: Vec::new(),
        sender: editor.message_sender.clone(),
        icon_request_sender: editor.asset_browser.preview_sender.clone(),
        style: None,
    }
}

fn build_inspector_widget(
    name: &str,
    script: &Script,
    environment: Arc<EditorEnvironment>,
    editor: &mut Editor,
) -> Handle<Inspector> {
    let ui = editor.engine.user_interfaces.first_mut();
    let context = InspectorContext::from_object(InspectorContextArgs {
        object: script,
        ctx: &mut ui.build_ctx(),
        definition_container: editor.property_editors.clone(),
        environment: Some(environment),
        layer_index: 0,
        generate_property_string_values: true,
        filter: shown_fields(),
        name_column_width: NAME_COLUMN_WIDTH,
        base_path: String::new(),
        has_parent_object: false,
    });
    show_units(script, &context, ui);
    InspectorBuilder::new(spaced().with_name(name)).with_context(context).build(&mut ui.build_ctx())
}

/// An animator's clips have a table of their own.
fn shown_fields() -> PropertyFilter {
    PropertyFilter::new(|value| fields::get::<Vec<ClipChoice>>(value).is_none())
}

/// Adds each field's unit to its label.
fn show_units(script: &Script, context: &InspectorContext, ui: &UserInterface) {
    script.fields_ref(&mut |fields| {
        for field in fields {
            let Some(entry) = context.entries.iter().find(|entry| entry.property_name == field.name) else { continue };
            let Some(unit) = FieldTag::of(field).unit else { continue };
            let mut is_label =
                |node: &UiNode| node.cast::<Text>().is_some_and(|text| text.text() == field.display_name);
            if let Some((label, _)) = ui.find(entry.property_container, &mut is_label) {
                ui.send(label, TextMessage::Text(format!("{} ({unit})", field.display_name)));
            }
        }
    });
}
