//! The Create > Tether submenu. A click on an entry becomes one undo step.

use super::{
    builder::{EntryBuilder, ExistingNodes},
    site::Site,
    Entry,
};
use crate::{
    active_scene::{registry, select_all, selected_nodes, ActiveScene},
    edits::Disable,
    widgets::menu_item,
    Tool,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{camera::Camera, graph::Graph, node::Node},
};
use fyrox_tether::{
    internal::self_and_ancestors,
    scripts::{Actor, CameraRig, Cutscene, When, Zone},
    NodeHandle, Vec2,
};
use fyrox_ui::{
    menu::{MenuItem, MenuItemMessage},
    message::UiMessage,
    BuildContext,
};
use fyroxed_base::{command::CommandGroup, Editor};

pub(crate) struct CreateMenu {
    items: Vec<EntryItem>,
}

struct EntryItem {
    widget: Handle<MenuItem>,
    entry: Entry,
}

impl CreateMenu {
    pub fn new(editor: &mut Editor) -> Self {
        let registry = registry(editor);
        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let mut menu = Self { items: Vec::new() };
        let mut top_items = Vec::new();
        for (name, entries) in Entry::submenus(&registry) {
            let items = menu.add_items(entries.into_iter(), context);
            top_items.push(menu_item(name, items, context));
        }
        top_items.extend(menu.add_items(Entry::FOR_SELECTION.into_iter(), context));
        let tether = menu_item("Tether", top_items, context);
        ui.send(editor.menu.create_entity_menu.menu, MenuItemMessage::AddItem(tether));
        menu
    }

    fn add_items(&mut self, entries: impl Iterator<Item = Entry>, context: &mut BuildContext) -> Vec<Handle<MenuItem>> {
        let mut widgets = Vec::new();
        for entry in entries {
            let widget = menu_item(&entry.label(), Vec::new(), context);
            widgets.push(widget);
            self.items.push(EntryItem { widget, entry });
        }
        widgets
    }
}

impl Tool for CreateMenu {
    fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        let Some(MenuItemMessage::Click) = message.data() else { return };
        if let Some(item) = self.items.iter().find(|item| message.destination() == item.widget) {
            create(&item.entry, editor);
        }
    }
}

fn create(entry: &Entry, editor: &mut Editor) {
    let Some(active_scene) = ActiveScene::of(editor) else { return };
    let Some(site) = Site::of(editor) else { return };
    let existing = existing_nodes(active_scene, editor);
    let registry = registry(editor);
    let resources = editor.engine.resource_manager.clone();
    let graph = active_scene.graph_mut(editor);

    let mut builder = EntryBuilder::new(graph, &registry, &resources, active_scene.content, site);
    let to_select = builder.build(entry, &existing);
    if to_select.is_empty() {
        return;
    }

    let mut undo_step = CommandGroup::default().with_custom_name(format!("Tether: {}", entry.label()));
    let has_made_player = builder.has_made_player;
    builder.move_into(&mut undo_step);
    if has_made_player {
        for camera in plain_cameras(graph, active_scene.content) {
            undo_step.push(Disable(camera));
        }
    }
    undo_step.push(select_all(to_select));
    editor.message_sender.do_command(undo_step);
}

fn existing_nodes(active_scene: ActiveScene, editor: &Editor) -> ExistingNodes {
    let scene_inspector = active_scene.inspect(editor);
    let graph = active_scene.graph(editor);
    let owner = active_scene.selected.and_then(|node| scene_inspector.owner(graph, node));
    let selected_mover = owner.and_then(|node| scene_inspector.ability_owner(graph, node));
    let over_owner = |is_wanted: fn(&Node) -> bool| self_and_ancestors(graph, owner?).find(|&it| is_wanted(&graph[it]));
    ExistingNodes {
        selection: selected_nodes(editor).into_iter().filter(|&node| graph.is_valid_handle(node)).collect(),
        actor: over_owner(|node| node.has_script::<Actor>()),
        mode_user: over_owner(uses_modes),
        ability_owner: selected_mover.or_else(|| scene_inspector.player_actor()),
        player: scene_inspector.player_actor(),
        rig: scene_inspector.rig(),
        camera_owner: owner.and_then(|node| scene_inspector.extension_owner(graph, node)),
    }
}

fn uses_modes(node: &Node) -> bool {
    node.has_script::<Cutscene>()
        || node.has_script::<Zone>()
        || node.has_script::<When>()
        || node.has_script::<Actor>()
        || node.has_script::<CameraRig>()
}

/// Those that would draw over a new player's, such as the one that Fyrox's project template comes with.
fn plain_cameras(graph: &Graph, content: NodeHandle) -> impl Iterator<Item = NodeHandle> + '_ {
    let is_plain = |camera: &Camera| {
        let fills_screen = camera.viewport().size == Vec2::repeat(1.0);
        camera.is_enabled() && !camera.has_scripts_assigned() && fills_screen
    };
    graph.traverse_iter(content).filter(move |(_, node)| node.cast().is_some_and(is_plain)).map(|(handle, _)| handle)
}
