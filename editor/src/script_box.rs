//! The box in Fyrox's inspector that says which script a node has.
//!
//! Fyrox's own lists scripts in the order of their ids, and goes on showing the last one's name. So its editor is
//! wrapped, and its list is hidden behind a button. The fields of Tether's scripts are left out, as they are at the top.

use crate::{
    active_scene::{registry, InspectedScene},
    chooser::{Choice, Chooser, Typing},
    widgets::text,
    Tool,
};
use fyrox::{
    core::{
        color::Color,
        parking_lot::{Mutex, RwLock},
        pool::Handle,
        reflect::FieldRef,
        uuid::Uuid,
    },
    fxhash::FxHashMap,
    graph::SceneGraph,
    script::Script,
};
use fyrox_tether::internal::Role;
use fyrox_ui::{
    button::{ButtonBuilder, ButtonMessage},
    dropdown_list::DropdownList,
    inspector::{
        editors::{
            PropertyEditorBuildContext, PropertyEditorDefinition, PropertyEditorInstance, PropertyEditorMessageContext,
            PropertyEditorTranslationContext,
        },
        InspectorEnvironment, InspectorError, PropertyChanged, PropertyFilter,
    },
    message::UiMessage,
    text::{Text, TextMessage},
    widget::WidgetBuilder,
    UiNode, UserInterface,
};
use fyroxed_base::{
    plugins::inspector::{
        editors::script::{ScriptPropertyEditorDefinition, ScriptPropertyEditorMessage},
        EditorEnvironment,
    },
    Editor,
};
use std::{any::TypeId, sync::Arc};

const NO_SCRIPT: &str = "(no script)";
const STOCK: ScriptPropertyEditorDefinition = ScriptPropertyEditorDefinition {};
/// The list's headings, in order. A game's scripts that Tether does not know come first.
const SECTIONS: [(Option<Role>, &str); 7] = [
    (None, "Your game"),
    (Some(Role::Component), "Tether"),
    (Some(Role::Movement), "Movement modes"),
    (Some(Role::Camera), "Camera modes"),
    (Some(Role::Extension), "Camera extensions"),
    (Some(Role::Ability), "Abilities and level pieces"),
    (Some(Role::Brain), "Brains"),
];

/// Of each script that Tether knows, by its id.
type Roles = Arc<RwLock<FxHashMap<Uuid, Role>>>;

pub(crate) struct ScriptBox {
    roles: Roles,
    chooser: Chooser<Option<Uuid>>,
    /// The stock editor whose list is open.
    asking: Handle<UiNode>,
}

/// The user data of a button.
#[derive(Clone, Copy)]
struct StockEditor(Handle<UiNode>);

/// The user data of a stock editor.
#[derive(Clone, Copy)]
struct NameLabel(Handle<Text>);

impl ScriptBox {
    pub fn new(editor: &mut Editor) -> Self {
        let roles = Roles::default();
        editor.property_editors.insert(Definition { roles: roles.clone() });
        let chooser = Chooser::new(&mut editor.engine.user_interfaces.first_mut().build_ctx());
        Self { roles, chooser, asking: Handle::NONE }
    }

    fn choices(&self, editor: &Editor) -> Vec<Choice<Option<Uuid>>> {
        let roles = self.roles.read();
        let constructors = editor.engine.serialization_context.script_constructors.map();
        let mut scripts: Vec<_> = constructors.iter().collect();
        scripts.sort_by_key(|(_, constructor)| constructor.name.to_lowercase());

        let mut choices = vec![Choice::new("", NO_SCRIPT, None)];
        for (role, section) in SECTIONS {
            let members = scripts.iter().filter(|(id, _)| roles.get(id).copied() == role);
            choices.extend(members.map(|(&id, constructor)| Choice::new(section, &constructor.name, Some(id))));
        }
        choices
    }
}

impl Tool for ScriptBox {
    fn sync(&mut self, _: Option<InspectedScene>, editor: &mut Editor) {
        // A game's code may have been reloaded.
        *self.roles.write() = registry(editor).kinds().map(|kind| (kind.id, kind.role())).collect();
    }

    fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        let ui = editor.engine.user_interfaces.first_mut();
        if let Some(script) = self.chooser.handle_ui_message(message, ui) {
            ui.send(self.asking, ScriptPropertyEditorMessage::Value(script));
        } else if let Some(ButtonMessage::Click) = message.data() {
            let button = message.destination();
            let Some(StockEditor(stock)) = ui.try_get_node(button).ok().and_then(|it| it.user_data_cloned()) else {
                return;
            };
            self.asking = stock;
            let choices = self.choices(editor);
            self.chooser.open(button, choices, Typing::Searches, editor.engine.user_interfaces.first_mut());
        }
    }
}

#[derive(Debug)]
struct Definition {
    roles: Roles,
}

impl Definition {
    fn filter(&self, script: Option<Uuid>, usual: PropertyFilter) -> PropertyFilter {
        let is_tethers = script.is_some_and(|id| self.roles.read().contains_key(&id));
        if is_tethers {
            PropertyFilter::new(|_| false)
        } else {
            usual
        }
    }
}

fn id_in(field: &FieldRef) -> Result<Option<Uuid>, InspectorError> {
    Ok(field.cast_value::<Option<Script>>()?.as_ref().map(|script| script.id()))
}

fn name_of(
    script: Option<Uuid>,
    environment: &Option<Arc<dyn InspectorEnvironment>>,
) -> Result<String, InspectorError> {
    let constructors = EditorEnvironment::try_get_from(environment)?.serialization_context.script_constructors.map();
    Ok(script.and_then(|id| constructors.get(&id)).map_or(NO_SCRIPT.into(), |constructor| constructor.name.clone()))
}

impl PropertyEditorDefinition for Definition {
    fn value_type_id(&self) -> TypeId {
        STOCK.value_type_id()
    }

    fn create_instance(&self, given: PropertyEditorBuildContext) -> Result<PropertyEditorInstance, InspectorError> {
        let script = id_in(given.property_info)?;
        let name = name_of(script, &given.environment)?;
        let context = given.build_context;
        let filter = self.filter(script, given.filter);
        let instance = STOCK.create_instance(PropertyEditorBuildContext { build_context: context, filter, ..given })?;
        let PropertyEditorInstance::Custom { container, editor } = instance else { return Ok(instance) };

        let Some(list) = stock_list(container, editor, context.inner()) else { return Ok(instance) };

        let label = text(&name, Color::WHITE, context);
        let widget =
            WidgetBuilder::new().with_name("Script Box").with_user_data(Arc::new(Mutex::new(StockEditor(editor))));
        let button = ButtonBuilder::new(widget).with_content(label).build(context);
        let row = context[list].parent();
        context.link(button, row);
        context[list].set_visibility(false);
        context[editor].user_data = Some(Arc::new(Mutex::new(NameLabel(label))));
        Ok(instance)
    }

    fn create_message(&self, given: PropertyEditorMessageContext) -> Result<Option<UiMessage>, InspectorError> {
        let script = id_in(given.property_info)?;
        if let Some(NameLabel(label)) = given.ui[given.instance].user_data_cloned() {
            given.ui.send_sync(label, TextMessage::Text(name_of(script, &given.environment)?));
        }
        STOCK.create_message(PropertyEditorMessageContext { filter: self.filter(script, given.filter), ..given })
    }

    fn translate_message(&self, given: PropertyEditorTranslationContext) -> Option<PropertyChanged> {
        STOCK.translate_message(given)
    }
}

/// The list of scripts. It is outside `editor`, where the script's own fields may have lists too.
fn stock_list(container: Handle<UiNode>, editor: Handle<UiNode>, ui: &UserInterface) -> Option<Handle<UiNode>> {
    let is_it =
        |&widget: &Handle<UiNode>| ui[widget].cast::<DropdownList>().is_some() && !ui.is_node_child_of(widget, editor);
    ui.traverse_handle_iter(container).find(is_it)
}
