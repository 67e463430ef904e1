//! The Create > Tether submenu. A click on an entry becomes one undo step.

use super::{
    builder::{EntryBuilder, ExistingNodes},
    Entry,
};
use crate::{
    active_scene::{registry, select, ActiveScene},
    edits::Disable,
    widgets::menu_item,
    Tool,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{camera::Camera, graph::Graph},
};
use fyrox_tether::{
    internal::{Role, ScriptKind},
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
        let players = registry.with_role(Role::Movement).cloned().map(Entry::Player);
        let cameras = registry.with_role(Role::Camera).cloned().map(Entry::Camera);
        let (pieces, abilities): (Vec<_>, Vec<_>) =
            registry.with_role(Role::Ability).cloned().partition(ScriptKind::is_level_piece);
        let pieces = pieces.into_iter().map(Entry::Ability).chain([Entry::Surface, Entry::OneWay]);
        let extensions = registry.with_role(Role::Extension).cloned().map(Entry::Extension);
        let others = [
            Entry::FirstPerson,
            Entry::Character,
            Entry::ShoulderAim,
            Entry::When,
            Entry::AiActor,
            Entry::Zone,
            Entry::Trigger,
            Entry::Rail,
            Entry::GravityField,
        ];

        let ui = editor.engine.user_interfaces.first_mut();
        let context = &mut ui.build_ctx();
        let mut menu = Self { items: Vec::new() };
        let mut top_items = menu.add_items(players.chain(others), context);
        let camera_items = menu.add_items(cameras, context);
        top_items.push(menu_item("Camera Mode", camera_items, context));
        let extension_items = menu.add_items(extensions, context);
        top_items.push(menu_item("Camera Extension", extension_items, context));
        let ability_items = menu.add_items(abilities.into_iter().map(Entry::Ability), context);
        top_items.push(menu_item("Ability", ability_items, context));
        let piece_items = menu.add_items(pieces, context);
        top_items.push(menu_item("Level Piece", piece_items, context));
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
    let existing = existing_nodes(active_scene, editor);
    let registry = registry(editor);
    let resources = editor.engine.resource_manager.clone();
    let graph = active_scene.graph_mut(editor);

    let mut builder = EntryBuilder::new(graph, &registry, &resources, active_scene.content);
    let Some(to_select) = builder.build(entry, existing) else { return };

    let mut undo_step = CommandGroup::default().with_custom_name(format!("Create {}", entry.label()));
    let has_made_player = builder.has_made_player;
    builder.move_into(&mut undo_step);
    if has_made_player {
        for camera in plain_cameras(graph, active_scene.content) {
            undo_step.push(Disable(camera));
        }
    }
    undo_step.push(select(to_select));
    editor.message_sender.do_command(undo_step);
}

fn existing_nodes(active_scene: ActiveScene, editor: &Editor) -> ExistingNodes {
    let scene_inspector = active_scene.inspect(editor);
    let graph = active_scene.graph(editor);
    let owner = active_scene.selected.and_then(|node| scene_inspector.owner(graph, node));
    let selected_mover = owner.and_then(|node| scene_inspector.ability_owner(graph, node));
    ExistingNodes {
        selected: active_scene.selected,
        owner,
        ability_owner: selected_mover.or_else(|| scene_inspector.player_actor(graph)),
        player: scene_inspector.player_actor(graph),
        rig: scene_inspector.rig(graph),
        camera_owner: owner.and_then(|node| scene_inspector.extension_owner(graph, node)),
    }
}

/// Those that would draw over a new player's, such as the one that Fyrox's project template comes with.
fn plain_cameras(graph: &Graph, content: NodeHandle) -> impl Iterator<Item = NodeHandle> + '_ {
    let is_plain = |camera: &Camera| {
        let fills_screen = camera.viewport().size == Vec2::repeat(1.0);
        camera.is_enabled() && !camera.has_scripts_assigned() && fills_screen
    };
    graph.traverse_iter(content).filter(move |(_, node)| node.cast().is_some_and(is_plain)).map(|(handle, _)| handle)
}
