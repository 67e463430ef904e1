//! The real editor with no window.

mod characters;
mod controls;
mod create;
mod entries;
mod inspector;
#[cfg(unix)]
mod live;
mod orbits;
mod own_modes;
mod panel;
mod playtest;
mod settings;
mod solids;
mod viewport;

use fyrox::{
    core::{futures::executor::block_on, log::Log, pool::Handle},
    engine::ApplicationLoopController,
    graph::SceneGraphNode,
    gui::{
        button::ButtonMessage,
        menu::{MenuItem, MenuItemMessage},
        text::Text,
        widget::WidgetMessage,
        UiNode, UserInterface,
    },
    resource::model::{Model, ModelResourceExtension},
    scene::{graph::Graph, Scene},
    script::ScriptTrait,
};
use fyroxed_base::{
    message::Message,
    plugin::EditorPlugin,
    scene::{commands::ChangeSelectionCommand, GameScene, Selection},
    world::selection::GraphSelection,
    Editor, StartupData,
};
use std::{collections::VecDeque, ops::ControlFlow, path::PathBuf};
use tests::*;

/// The tick of the games that these tests play, in seconds.
const DT: f32 = 1.0 / 60.0;
/// How many frames the editor is given after each action, for the messages that it set off to be handled.
const SETTLING_FRAMES: u32 = 3;
/// In pixels.
const WINDOW: Vec2 = Vec2::new(1600.0, 900.0);

/// The editor plugin's released API. The library's is in the behaviour tests.
const _: fn(&mut Editor, Tether) = fyrox_tether_editor::install;

/// Called again until it breaks.
type Action = Box<dyn FnMut(&mut Editor) -> ControlFlow<()>>;

/// Things to do in turn, with a few frames after each for the editor's messages to settle.
#[derive(Default)]
struct Session {
    actions: VecDeque<Action>,
    frames_waited: u32,
}

impl Session {
    fn then(&mut self, action: impl FnOnce(&mut Editor) + 'static) -> &mut Self {
        let mut action = Some(action);
        self.actions.push_back(Box::new(move |editor| {
            action.take().unwrap()(editor);
            ControlFlow::Break(())
        }));
        self
    }

    /// Waits for what another thread or process does, which takes no fixed number of frames.
    fn until(&mut self, what: &'static str, is_done: impl Fn(&Editor) -> bool + 'static) -> &mut Self {
        let mut patience = None;
        self.actions.push_back(Box::new(move |editor| {
            if is_done(editor) {
                return ControlFlow::Break(());
            }
            patience.get_or_insert_with(Patience::start).check(what);
            ControlFlow::Continue(())
        }));
        self
    }

    fn send(&mut self, message: Message) -> &mut Self {
        self.then(|editor| editor.message_sender.send(message))
    }

    /// Clicks a menu item.
    fn choose(&mut self, item: &str) -> &mut Self {
        let item = item.to_owned();
        self.then(move |editor| {
            let is_menu_item = |&widget: &Handle<UiNode>| ui(editor)[widget].cast::<MenuItem>().is_some();
            let item = widgets(editor, &item).find(is_menu_item).unwrap();
            ui(editor).post(item, MenuItemMessage::Click);
        })
    }

    fn select(&mut self, name: &str) -> &mut Self {
        self.select_all(&[name])
    }

    fn select_all(&mut self, names: &[&str]) -> &mut Self {
        let names: Vec<_> = names.iter().map(|name| name.to_string()).collect();
        self.then(move |editor| {
            let nodes = GraphSelection::from_list(names.iter().map(|name| node(editor, name)).collect());
            editor.message_sender.do_command(ChangeSelectionCommand::new(Selection::new(nodes)));
        })
    }

    /// Puts a point in the middle of the scene view, which looks down at it along +Z.
    fn look_at(&mut self, point: Vec3) -> &mut Self {
        self.then(move |editor| {
            let camera = &mut game_scene_mut(editor).camera_controller;
            camera.set_yaw(0.0);
            camera.set_pitch(45f32.to_radians());
            camera.z_offset = -10.0;
            let pivot = camera.pivot;
            graph_mut(editor)[pivot].set_position(point);
        })
    }

    /// As a drag from the asset browser would.
    fn drop_model(&mut self, path: &'static str, name: &str, position: Vec3) -> &mut Self {
        let name = name.to_owned();
        self.then(move |editor| {
            let model = block_on(editor.engine.resource_manager.request::<Model>(path)).unwrap();
            let (scene, content) = (game_scene(editor).scene, game_scene(editor).scene_content_root);
            let model = model.instantiate(&mut editor.engine.scenes[scene]);
            // `instantiate_at` would not mark the position as an override, and so it would not be saved.
            graph_mut(editor)[model].set_position(position);
            graph_mut(editor)[model].set_name(name);
            graph_mut(editor).link_nodes(model, content);
        })
    }

    /// By the Edit menu.
    fn copy_and_paste(&mut self) -> &mut Self {
        for label in ["Copy", "Paste"] {
            self.then(move |editor| {
                let items = &ui(editor)[editor.menu.edit_menu.menu].items_container.items;
                let is_it =
                    |item: &&Handle<MenuItem>| ui(editor).find(**item, &mut |widget| says(widget, label)).is_some();
                ui(editor).post(*items.iter().find(is_it).unwrap(), MenuItemMessage::Click);
            });
        }
        self
    }

    fn press(&mut self, button: &'static str) -> &mut Self {
        self.then(move |editor| ui(editor).post(widget(editor, button), ButtonMessage::Click))
    }

    fn save(&mut self, path: &str) -> &mut Self {
        let path = path.into();
        self.then(|editor| {
            editor.message_sender.send(Message::SaveScene { id: editor.scenes.current_scene_entry_ref().id, path });
        })
    }

    fn close(&mut self) -> &mut Self {
        self.then(|editor| editor.message_sender.send(Message::CloseScene(editor.scenes.current_scene_entry_ref().id)))
    }

    /// The editor's `loading_scenes` is no guide: a scene leaves it before its resources have loaded.
    fn open(&mut self, path: &str) -> &mut Self {
        let path = PathBuf::from(path);
        self.send(Message::LoadScene(path.clone()));
        self.until("the scene to open", move |editor| {
            editor.scenes.current_scene_entry_ref().path.as_ref() == Some(&path)
        })
    }

    fn run(&mut self, project: &Project) {
        self.run_with(Tether::new(), project);
    }

    fn run_with(&mut self, tether: Tether, project: &Project) {
        Log::enable_writing_to_stdout(false);
        let start = StartupData { working_directory: project.path(""), scenes: Vec::new(), named_objects: false };
        let mut editor = Editor::new(Some(start));
        fyrox_tether_editor::install(&mut editor, tether);
        let ui = editor.engine.user_interfaces.first_mut();
        ui.set_screen_size(WINDOW);
        ui.send_many(editor.root_grid, [WidgetMessage::Width(WINDOW.x), WidgetMessage::Height(WINDOW.y)]);
        editor.add_editor_plugin(std::mem::take(self));
        editor.run_headless();
    }
}

impl EditorPlugin for Session {
    fn on_post_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        // That is how the problem list asks for more frames.
        self.frames_waited += u32::from(!editor.is_in_preview_mode());
        if self.frames_waited <= SETTLING_FRAMES {
            return;
        }
        let Some(action) = self.actions.front_mut() else { return controller.exit() };
        if action(editor).is_break() {
            self.actions.pop_front();
            self.frames_waited = 0;
        }
    }
}

fn ui(editor: &Editor) -> &UserInterface {
    editor.engine.user_interfaces.first()
}

fn widgets<'a>(editor: &'a Editor, name: &'a str) -> impl Iterator<Item = Handle<UiNode>> + 'a {
    ui(editor).nodes().pair_iter().filter(move |(_, widget)| widget.name() == name).map(|(handle, _)| handle)
}

/// The last of that name.
#[track_caller]
fn widget(editor: &Editor, name: &str) -> Handle<UiNode> {
    let found: Vec<_> = widgets(editor, name).collect();
    assert!(!found.is_empty(), "there is no widget called {name}");
    found[found.len() - 1]
}

fn says(widget: &UiNode, words: &str) -> bool {
    widget.cast::<Text>().is_some_and(|text| text.text().contains(words))
}

/// Whether any widget has these words, even a hidden one.
fn shows(editor: &Editor, words: &str) -> bool {
    ui(editor).nodes().iter().any(|widget| says(widget, words))
}

fn game_scene(editor: &Editor) -> &GameScene {
    editor.scenes.current_scene_controller_ref().downcast_ref().unwrap()
}

fn game_scene_mut(editor: &mut Editor) -> &mut GameScene {
    editor.scenes.current_scene_controller_mut().downcast_mut().unwrap()
}

fn graph(editor: &Editor) -> &Graph {
    &editor.engine.scenes[game_scene(editor).scene].graph
}

fn graph_mut(editor: &mut Editor) -> &mut Graph {
    let scene = game_scene(editor).scene;
    &mut editor.engine.scenes[scene].graph
}

#[track_caller]
fn node(editor: &Editor, name: &str) -> NodeHandle {
    let (handle, _) = graph(editor).find_by_name(game_scene(editor).scene_content_root, name).unwrap();
    handle
}

#[track_caller]
fn script<'a, T: ScriptTrait>(editor: &'a Editor, name: &str) -> &'a T {
    graph(editor)[node(editor, name)].try_get_script().unwrap()
}

/// A model of two cubes, one beside the other, with no collider.
fn save_crate_model(path: &str) {
    let mut scene = Scene::new();
    let paint = kit::Paint::matte(kit::colors::STEEL);
    let root = scene.graph.get_root();
    paint.solid(&mut scene.graph, root, "Box", kit::Solid::Cube, v(0.0, 0.5, 0.0), v(2.0, 1.0, 1.0));
    paint.solid(&mut scene.graph, root, "Lid", kit::Solid::Cube, v(2.0, 0.1, 0.0), v(1.0, 0.2, 3.0));
    save(&mut scene, path);
}

/// The number of rows in the panel's list of problems.
fn problem_count(editor: &Editor) -> usize {
    widgets(editor, "Problem").count()
}

/// The names of the designer's nodes.
fn content(editor: &Editor) -> Vec<String> {
    let nodes = graph(editor).traverse_iter(game_scene(editor).scene_content_root).skip(1);
    nodes.map(|(_, node)| node.name_owned()).collect()
}

fn selection(editor: &Editor) -> Vec<NodeHandle> {
    editor.scenes.current_scene_entry_ref().selection.as_graph().map_or(Vec::new(), |it| it.nodes().to_vec())
}

fn selected(editor: &Editor) -> Option<&str> {
    Some(graph(editor)[*selection(editor).first()?].name())
}
