//! Fyrox's own editor for one field, which a form uses for the types that it has no control for.

use super::widgets::LABEL_WIDTH;
use crate::widgets::text;
use fyrox::{
    core::{
        color::Color,
        pool::Handle,
        reflect::{FieldRef, Reflect},
    },
    script::Script,
};
use fyrox_ui::{
    grid::{Column, GridBuilder, Row},
    inspector::{
        editors::{
            PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorDefinitionContainer,
            PropertyEditorInstance, PropertyEditorMessageContext, PropertyEditorTranslationContext,
        },
        InspectorEnvironment, PropertyChanged,
    },
    message::{DeliveryMode, UiMessage},
    utils::make_simple_tooltip,
    widget::WidgetBuilder,
    BuildContext, UiNode, UserInterface,
};
use fyroxed_base::{plugins::inspector::EditorEnvironment, Editor};
use std::sync::Arc;

pub(super) struct StockEditors {
    definitions: Arc<PropertyEditorDefinitionContainer>,
    environment: Arc<dyn InspectorEnvironment>,
}

impl StockEditors {
    pub fn of(editor: &Editor) -> Self {
        let environment = EditorEnvironment {
            resource_manager: editor.engine.resource_manager.clone(),
            serialization_context: editor.engine.serialization_context.clone(),
            dyn_type_constructors: editor.engine.dyn_type_constructors.clone(),
            available_animations: Vec::new(),
            sender: editor.message_sender.clone(),
            icon_request_sender: editor.asset_browser.preview_sender.clone(),
            style: None,
        };
        Self { definitions: editor.property_editors.clone(), environment: Arc::new(environment) }
    }

    /// `None` unless the script has such a field, and Fyrox has an editor for its type.
    fn with_field<R>(
        &self,
        script: &Script,
        name: &str,
        mut work: impl FnMut(&FieldRef, &dyn PropertyEditorDefinition) -> Option<R>,
    ) -> Option<R> {
        let mut result = None;
        script.fields_ref(&mut |fields| {
            let Some(field) = fields.iter().find(|field| field.name == name) else { return };
            let definitions = self.definitions.definitions();
            result = definitions.get(&field.value.type_id()).and_then(|it| work(field, &*it.property_editor));
        });
        result
    }

    /// Returns the whole row, with its label, and the editor in it.
    pub fn build(&self, script: &Script, name: &str, context: &mut BuildContext) -> [Handle<UiNode>; 2] {
        let built = self.with_field(script, name, |field, definition| {
            let instance = definition.create_instance(PropertyEditorBuildContext {
                build_context: context,
                property_info: field,
                environment: Some(self.environment.clone()),
                definition_container: self.definitions.clone(),
                layer_index: 0,
                generate_property_string_values: false,
                filter: Default::default(),
                name_column_width: LABEL_WIDTH,
                base_path: name.into(),
                has_parent_object: false,
            });
            Some(match instance.ok()? {
                PropertyEditorInstance::Custom { container, editor } => [container, editor],
                PropertyEditorInstance::Simple { editor } => [labelled(field, editor, context), editor],
            })
        });
        built.unwrap_or_else(|| {
            let words = format!("`{name}` has no editor. Register one for its type in `register_property_editors`.");
            [text(&words, Color::WHITE, context).transmute(); 2]
        })
    }

    pub fn show(&self, script: &Script, name: &str, editor: Handle<UiNode>, ui: &mut UserInterface) {
        let message = self.with_field(script, name, |field, definition| {
            let context = PropertyEditorMessageContext {
                instance: editor,
                ui,
                property_info: field,
                definition_container: self.definitions.clone(),
                layer_index: 0,
                environment: Some(self.environment.clone()),
                generate_property_string_values: false,
                filter: Default::default(),
                name_column_width: LABEL_WIDTH,
                base_path: name.into(),
                has_parent_object: false,
            };
            definition.create_message(context).ok()?
        });
        if let Some(message) = message {
            ui.send_message(message.with_delivery_mode(DeliveryMode::SyncOnly));
        }
    }

    /// What a message from the field's editor asks for.
    pub fn read(&self, script: &Script, name: &str, message: &UiMessage) -> Option<PropertyChanged> {
        self.with_field(script, name, |_, definition| {
            definition.translate_message(PropertyEditorTranslationContext {
                environment: Some(self.environment.clone()),
                name,
                message,
                definition_container: self.definitions.clone(),
            })
        })
    }
}

fn labelled(field: &FieldRef, editor: Handle<UiNode>, context: &mut BuildContext) -> Handle<UiNode> {
    let label = text(&super::page::label_of(field), Color::WHITE, context);
    let tooltip = make_simple_tooltip(context, field.doc);
    context[label].set_tooltip(Some(tooltip));
    context[editor].set_column(1);
    GridBuilder::new(WidgetBuilder::new().with_child(label).with_child(editor))
        .add_row(Row::auto())
        .add_columns(vec![Column::strict(LABEL_WIDTH), Column::stretch()])
        .build(context)
        .transmute()
}
