//! The real editor with no window.

mod characters;
mod create;
#[cfg(unix)]
mod live;
mod own_modes;
mod panel;
mod viewport;

use fyrox::{
    core::{log::Log, pool::Handle},
    engine::ApplicationLoopController,
    gui::{
        button::ButtonMessage,
        menu::{MenuItem, MenuItemMessage},
        text::Text,
        UiNode, UserInterface,
    },
    scene::graph::Graph,
};
use fyroxed_base::{message::Message, plugin::EditorPlugin, scene::GameScene, Editor, StartupData};
use std::{collections::VecDeque, ops::ControlFlow, path::PathBuf};
use tests::*;

/// The tick of the games that these tests play, in seconds.
const DT: f32 = 1.0 / 60.0;
/// How many frames the editor is given after each action, for the messages that it set off to be handled.
const SETTLING_FRAMES: u32 = 4;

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

    fn select(&mut self, name: &'static str) -> &mut Self {
        self.then(move |editor| {
            let node = graph(editor).find_by_name(game_scene(editor).scene_content_root, name).unwrap().0;
            editor.message_sender.send(Message::SelectObject { handle: node.into() });
        })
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
        editor.add_editor_plugin(std::mem::take(self));
        editor.run_headless();
    }
}

impl EditorPlugin for Session {
    fn on_post_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        self.frames_waited += 1;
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

fn graph(editor: &Editor) -> &Graph {
    &editor.engine.scenes[game_scene(editor).scene].graph
}

fn graph_mut(editor: &mut Editor) -> &mut Graph {
    let scene = game_scene(editor).scene;
    &mut editor.engine.scenes[scene].graph
}

#[track_caller]
fn node(editor: &Editor, name: &str) -> NodeHandle {
    let (handle, _) = graph(editor).find_by_name_from_root(name).unwrap();
    handle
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

fn selected(editor: &Editor) -> Option<&str> {
    let node = editor.scenes.current_scene_entry_ref().selection.as_graph()?.nodes().first()?;
    Some(graph(editor)[*node].name())
}
