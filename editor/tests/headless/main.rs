//! The real editor with no window.

mod create;
mod panel;

use fyrox::{
    core::{log::Log, pool::Handle},
    engine::ApplicationLoopController,
    gui::{
        button::ButtonMessage,
        menu::{MenuItem, MenuItemMessage},
        UiNode, UserInterface,
    },
    scene::graph::Graph,
};
use fyroxed_base::{message::Message, plugin::EditorPlugin, scene::GameScene, Editor, StartupData};
use std::collections::VecDeque;
use tests::*;

type Act = Box<dyn FnOnce(&mut Editor)>;

/// Things to do in turn, with a few frames after each for the editor's messages to settle.
#[derive(Default)]
struct Session {
    acts: VecDeque<Act>,
    frames: u32,
}

impl Session {
    fn then(&mut self, act: impl FnOnce(&mut Editor) + 'static) -> &mut Self {
        self.acts.push_back(Box::new(act));
        self
    }

    fn send(&mut self, message: Message) -> &mut Self {
        self.then(|editor| editor.message_sender.send(message))
    }

    fn choose(&mut self, item: &str) -> &mut Self {
        let item = item.to_owned();
        self.then(move |editor| {
            let item = widgets(editor, &item).find(|&it| ui(editor)[it].cast::<MenuItem>().is_some()).unwrap();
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
            editor.message_sender.send(Message::SaveScene { id: editor.scenes.current_scene_entry_ref().id, path })
        })
    }

    fn close(&mut self) -> &mut Self {
        self.then(|editor| editor.message_sender.send(Message::CloseScene(editor.scenes.current_scene_entry_ref().id)))
    }

    fn open(&mut self, path: &str) -> &mut Self {
        self.send(Message::LoadScene(path.into()));
        self.acts.push_back(Box::new(|_| std::thread::sleep(std::time::Duration::from_millis(50))));
        self
    }

    fn run(&mut self, project: &Project) {
        Log::enable_writing_to_stdout(false);
        let start = StartupData { working_directory: project.path(""), scenes: Vec::new(), named_objects: false };
        let mut editor = Editor::new(Some(start));
        fyrox_tether_editor::install(&mut editor, Tether::new());
        editor.add_editor_plugin(std::mem::take(self));
        editor.run_headless();
    }
}

impl EditorPlugin for Session {
    fn on_post_update(&mut self, editor: &mut Editor, controller: ApplicationLoopController) {
        let is_busy =
            !editor.loading_scenes.lock().is_empty() || matches!(editor.mode, fyroxed_base::Mode::Build { .. });
        self.frames = if is_busy { 0 } else { self.frames + 1 };
        if self.frames > 4 {
            self.frames = 0;
            self.acts.pop_front().map_or_else(|| controller.exit(), |act| act(editor));
        }
    }
}

fn ui(editor: &Editor) -> &UserInterface {
    editor.engine.user_interfaces.first()
}

fn widgets<'a>(editor: &'a Editor, name: &'a str) -> impl Iterator<Item = Handle<UiNode>> + 'a {
    ui(editor).nodes().pair_iter().filter(move |(_, it)| it.name() == name).map(|(widget, _)| widget)
}

#[track_caller]
fn widget(editor: &Editor, name: &str) -> Handle<UiNode> {
    let found: Vec<_> = widgets(editor, name).collect();
    assert!(!found.is_empty(), "there is no widget called {name}");
    found[found.len() - 1]
}

fn game_scene(editor: &Editor) -> &GameScene {
    editor.scenes.current_scene_controller_ref().downcast_ref().unwrap()
}

fn graph(editor: &Editor) -> &Graph {
    &editor.engine.scenes[game_scene(editor).scene].graph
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
