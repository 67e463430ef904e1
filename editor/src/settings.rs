//! The panel's settings: the subject's modes, a choice of the active ones, and then its own fields.

use crate::{
    active_scene::ActiveScene,
    edits::EditScript,
    widgets::{heading, spaced, text, Slot},
};
use fyrox::{
    core::{color::Color, pool::Handle, reflect::Reflect},
    graph::SceneGraph,
    scene::graph::Graph,
    script::Script,
};
use fyrox_tether::{
    internal::{fields, FieldTag, Modes, PointsAt, Role, SceneInspector, ScriptInfo, TaggedField},
    scripts::Zone,
    NodeHandle,
};
use fyrox_ui::{
    dropdown_list::{DropdownList, DropdownListBuilder, DropdownListMessage},
    inspector::{
        Inspector, InspectorBuilder, InspectorContext, InspectorContextArgs, InspectorMessage, PropertyAction,
        PropertyChanged,
    },
    message::UiMessage,
    text::{Text, TextMessage},
    utils::make_dropdown_list_option,
    BuildContext, UiNode, UserInterface,
};
use fyroxed_base::{plugins::inspector::EditorEnvironment, Editor};
use std::sync::Arc;

/// A handle field that names a mode, and the modes that it could name.
#[derive(Clone, PartialEq)]
struct Choice {
    node: NodeHandle,
    field: String,
    options: Vec<ModeOption>,
    chosen: Option<usize>,
}

#[derive(Clone, PartialEq)]
struct ModeOption {
    mode: NodeHandle,
    label: String,
}

#[derive(Default, PartialEq)]
struct Layout {
    choices: Vec<Choice>,
    scripts: Vec<(ScriptInfo, String)>,
}

pub(crate) struct Settings {
    pub slot: Slot,
    layout: Layout,
    lists: Vec<Handle<DropdownList>>,
    inspectors: Vec<Handle<Inspector>>,
}

impl Choice {
    /// `None` unless the field is tagged as pointing at a mode.
    fn of(subject: NodeHandle, field: TaggedField, inspector: &SceneInspector, graph: &Graph) -> Option<Self> {
        let modes = inspector.modes_of(graph, subject);
        let (role, active) = match field.tag.points_at? {
            PointsAt::Movement => (Role::Movement, modes.movement),
            PointsAt::Camera => (Role::Camera, modes.camera),
            _ => return None,
        };
        let mut options = Vec::new();
        if graph[subject].has_script::<Zone>() {
            options.push(ModeOption { mode: NodeHandle::NONE, label: format!("No change of {}", field.name) });
        }
        let is_mode = |node: &NodeHandle| inspector.scripts(graph, *node).iter().any(|script| script.role == role);
        let under_rig = inspector.rig(graph).into_iter().flat_map(|rig| graph.traverse_handle_iter(rig));
        for mode in graph.traverse_handle_iter(subject).chain(under_rig).chain(active).filter(is_mode) {
            if options.iter().all(|option| option.mode != mode) {
                options.push(ModeOption { mode, label: graph[mode].name_owned() });
            }
        }
        let chosen = options.iter().position(|option| option.mode == active.unwrap_or_default());
        Some(Self { node: subject, field: field.name, options, chosen })
    }
}

impl Layout {
    fn of(subject: NodeHandle, inspector: &SceneInspector, graph: &Graph) -> Self {
        let Modes { movement, camera } = inspector.modes_of(graph, subject);
        let own_scripts = inspector.scripts(graph, subject);
        let choices = own_scripts
            .iter()
            .filter(|script| script.role == Role::Component)
            .filter_map(|script| graph[subject].script(script.index))
            .flat_map(TaggedField::all_of)
            .filter_map(|field| Choice::of(subject, field, inspector, graph))
            .collect();
        let mut nodes: Vec<_> =
            [camera, movement].into_iter().flatten().filter(|&mode| mode != subject).chain([subject]).collect();
        nodes.dedup();
        let scripts = nodes.into_iter().flat_map(|node| inspector.scripts(graph, node));
        Self { choices, scripts: scripts.map(|it| (it.clone(), graph[it.node].name_owned())).collect() }
    }
}

impl Settings {
    pub fn new(context: &mut BuildContext) -> Self {
        Self { slot: Slot::new(context), layout: Layout::default(), lists: Vec::new(), inspectors: Vec::new() }
    }

    pub fn sync(&mut self, scene: Option<(ActiveScene, &SceneInspector)>, editor: &mut Editor) {
        let subject = scene.and_then(|(active_scene, inspector)| {
            Some((active_scene, inspector, active_scene.subject(inspector, editor)?))
        });
        let layout = subject
            .map(|(active_scene, inspector, node)| Layout::of(node, inspector, active_scene.graph(editor)))
            .unwrap_or_default();
        let script_of = |(it, _): &(ScriptInfo, String)| subject?.0.graph(editor)[it.node].script(it.index).cloned();
        let scripts: Vec<Script> = layout.scripts.iter().filter_map(script_of).collect();
        let ui = editor.engine.user_interfaces.first_mut();
        let is_current = |(inspector, script): (&Handle<Inspector>, &Script)| {
            ui[*inspector].context().clone().sync(script, ui, 0, true, Default::default(), String::new()).is_ok()
        };
        if layout != self.layout || scripts.is_empty() || !self.inspectors.iter().zip(&scripts).all(is_current) {
            self.layout = layout;
            self.rebuild(&scripts, editor);
        }
    }

    fn rebuild(&mut self, scripts: &[Script], editor: &mut Editor) {
        let environment = Arc::new(EditorEnvironment {
            resource_manager: editor.engine.resource_manager.clone(),
            serialization_context: editor.engine.serialization_context.clone(),
            dyn_type_constructors: editor.engine.dyn_type_constructors.clone(),
            available_animations: Vec::new(),
            sender: editor.message_sender.clone(),
            icon_request_sender: editor.asset_browser.preview_sender.clone(),
            style: None,
        });
        let ui = editor.engine.user_interfaces.first_mut();
        let mut rows: Vec<Handle<UiNode>> = Vec::new();
        (self.lists, self.inspectors) = (Vec::new(), Vec::new());
        for choice in &self.layout.choices {
            let context = &mut ui.build_ctx();
            let items = choice.options.iter().map(|option| make_dropdown_list_option(context, &option.label)).collect();
            let list =
                DropdownListBuilder::new(spaced().with_name(&format!("Active {}", choice.field)).with_height(24.0));
            self.lists.push(
                list.with_items(items).with_opt_selected(choice.chosen).with_close_on_selection(true).build(context),
            );
            rows.extend(self.lists.last().map(|list| list.transmute()));
        }
        for ((info, name), script) in self.layout.scripts.iter().zip(scripts) {
            let context = InspectorContext::from_object(InspectorContextArgs {
                object: script,
                ctx: &mut ui.build_ctx(),
                definition_container: editor.property_editors.clone(),
                environment: Some(environment.clone()),
                layer_index: 0,
                generate_property_string_values: true,
                filter: Default::default(),
                name_column_width: 200.0,
                base_path: String::new(),
                has_parent_object: false,
            });
            show_units(script, &context, ui);
            let inspector =
                InspectorBuilder::new(spaced().with_name(&info.label)).with_context(context).build(&mut ui.build_ctx());
            let title = if *name == info.label { name.clone() } else { format!("{name}: {}", info.label) };
            rows.extend([heading(&title, &mut ui.build_ctx()), inspector.transmute()]);
            self.inspectors.push(inspector);
        }
        if rows.is_empty() {
            let hint = "Select an actor, a camera rig or a zone, or make one with Create > Tether.";
            rows.push(text(hint, Color::WHITE, &mut ui.build_ctx()).transmute());
        }
        self.slot.fill(rows, ui);
    }

    pub fn hear(&self, message: &UiMessage, editor: &Editor) -> Option<()> {
        let edit = if let Some(InspectorMessage::PropertyChanged(change)) = message.data() {
            let index = self.inspectors.iter().position(|&it| message.is_from(it))?;
            let (info, _) = &self.layout.scripts[index];
            edit(ActiveScene::of(editor)?.graph(editor), (info.node, info.index), change)?
        } else {
            let DropdownListMessage::Selection(Some(option)) = message.data()? else { return None };
            let choice = &self.layout.choices[self.lists.iter().position(|&it| message.is_from(it))?];
            let mode = choice.options.get(*option).filter(|_| Some(*option) != choice.chosen)?.mode;
            EditScript::pointing(ActiveScene::of(editor)?.graph(editor), choice.node, &choice.field, mode)?
        };
        editor.message_sender.do_command(edit);
        Some(())
    }
}

fn edit(graph: &Graph, place: (NodeHandle, usize), change: &PropertyChanged) -> Option<EditScript> {
    EditScript::new(graph, place, &change.name, |script| {
        PropertyAction::from_field_action(&change.action).apply(&change.path(), script, &mut |_| {});
        script.field_mut(&change.name, &mut |field| field.into_iter().for_each(fields::mark_modified));
    })
}

/// Adds each field's unit to its label.
fn show_units(script: &Script, context: &InspectorContext, ui: &UserInterface) {
    script.fields_ref(&mut |fields| {
        for (field, entry) in fields.iter().zip(&context.entries) {
            let is_label = |node: &UiNode| node.cast::<Text>().is_some_and(|it| it.text() == field.display_name);
            let label = ui.find(entry.property_container, &mut |node| is_label(node)).map(|(label, _)| label);
            if let Some((label, unit)) = label.zip(FieldTag::of(field).unit) {
                ui.send(label, TextMessage::Text(format!("{} ({unit})", field.display_name)));
            }
        }
    });
}
