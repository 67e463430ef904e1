//! The Playtest button. The test runs on a copy of the scene, in the background, and so never changes the scene.

mod job;
mod list;
mod picture;
mod tiles;

use crate::{
    active_scene::{select, ActiveScene},
    widgets::{button, heading, stack, text, Slot},
};
use fyrox::{
    core::{color::Color, log::Log, pool::Handle},
    graph::SceneGraph,
    scene::{mesh::Mesh, Scene},
};
use fyrox_tether::{
    internal::{live, Report},
    Vec3,
};
use fyrox_ui::{
    button::{Button, ButtonMessage},
    message::UiMessage,
    text::{Text, TextMessage},
    widget::WidgetMessage,
    BuildContext, UiNode,
};
use fyroxed_base::{scene::GameScene, Editor, Message, Mode};
use job::Job;
use list::{Click, List, Row};
use picture::Picture;
use tiles::{add_tiles, Age};

/// A move of the editor's camera takes this many to be seen.
const FRAMES_TO_SHOW: u32 = 4;
const STALE: &str = "Stale: the scene has been edited since. Press Playtest again.";
const STALE_COLOR: Color = Color::opaque(255, 225, 140);

pub(super) struct Playtest {
    pub start: Handle<Button>,
    /// All but that button. It shows only for the scene that was tested.
    pub root: Handle<UiNode>,
    status: Handle<Text>,
    stale_notice: Handle<Text>,
    cancel: Handle<Button>,
    clear: Handle<Button>,
    slot: Slot,
    picture: Picture,
    test: Option<Test>,
    /// An editor that is left alone has no frames.
    frames_wanted: u32,
}

struct Test {
    scene: Handle<Scene>,
    /// As it began. `None` once the scene has been edited.
    last_edit: Option<LastEdit>,
    stage: Stage,
    tiles: Option<(Handle<Mesh>, Age)>,
}

impl Test {
    fn update_tiles(&mut self, editor: &mut Editor) {
        let age = if self.last_edit.is_some() { Age::Fresh } else { Age::Stale };
        if self.tiles.is_some_and(|(_, shown_age)| shown_age != age) {
            self.remove_tiles(editor);
        }
        if let (Stage::Done(report, _), None) = (&self.stage, self.tiles) {
            self.tiles = Some((add_tiles(report, age, &mut editor.engine.scenes[self.scene].graph), age));
        }
    }

    fn remove_tiles(&mut self, editor: &mut Editor) {
        if let Some(((tiles, _), scene)) = self.tiles.take().zip(editor.engine.scenes.try_get_mut(self.scene).ok()) {
            scene.graph.remove_node(tiles);
        }
    }
}

enum Stage {
    Running(Job),
    Failed,
    Done(Box<Report>, List),
}

/// Tells one state of a scene from the next, by the latest undo step that is more than a change of selection.
#[derive(Clone, Copy, PartialEq)]
struct LastEdit(Option<usize>);

impl LastEdit {
    fn of(editor: &Editor) -> Self {
        let stack = &editor.scenes.current_scene_entry_ref().command_stack;
        let done = stack.commands.iter().take(stack.top.map_or(0, |top| top + 1));
        Self(done.rev().find(|step| step.is_significant()).map(|step| std::ptr::from_ref(&*step.0).addr()))
    }
}

impl Playtest {
    pub fn new(editor: &mut Editor) -> Self {
        let picture = Picture::new(editor);
        let context: &mut BuildContext = &mut editor.engine.user_interfaces.first_mut().build_ctx();
        let status = text("", Color::WHITE, context);
        let stale_notice = text(STALE, STALE_COLOR, context);
        context[stale_notice].set_name("Stale Playtest");
        let cancel = button("Cancel Playtest", context);
        let clear = button("Clear Playtest", context);
        let slot = Slot::new(context);
        let parts = [stale_notice.transmute(), status.transmute(), cancel.transmute(), slot.root, clear.transmute()];
        let root = stack([heading("Playtest", context)].into_iter().chain(parts), context);
        context[root].set_visibility(false);
        let start = button("Playtest", context);
        Self { start, root, status, stale_notice, cancel, clear, slot, picture, test: None, frames_wanted: 0 }
    }

    pub fn is_busy(&self) -> bool {
        self.frames_wanted > 0 || matches!(self.test, Some(Test { stage: Stage::Running(_), .. }))
    }

    pub fn sync(&mut self, editor: &mut Editor) {
        let open_scene = ActiveScene::of(editor).map(|active| active.scene);
        self.test.take_if(|test| !editor.engine.scenes.is_valid_handle(test.scene));
        let ui = editor.engine.user_interfaces.first();
        let test = self.test.as_mut().filter(|test| Some(test.scene) == open_scene);
        ui.send(self.root, WidgetMessage::Visibility(test.is_some()));
        let Some(test) = test else { return };
        test.last_edit.take_if(|last_edit| *last_edit != LastEdit::of(editor));
        let is_running = matches!(test.stage, Stage::Running(_));
        ui.send(self.stale_notice, WidgetMessage::Visibility(test.last_edit.is_none()));
        ui.send(self.cancel, WidgetMessage::Visibility(is_running));
        ui.send(self.clear, WidgetMessage::Visibility(!is_running));
        test.update_tiles(editor);
    }

    pub fn update(&mut self, editor: &mut Editor) {
        self.frames_wanted = self.frames_wanted.saturating_sub(1);
        self.follow_job(editor);
        let active = ActiveScene::of(editor);
        let shown = self.test.as_ref().zip(active).and_then(|(test, active)| match &test.stage {
            Stage::Done(report, list) if test.scene == active.scene => Some(picture::Shown {
                scene: active,
                report,
                trail: list.chosen.and_then(|row| row.replay(report)).map_or(&[], |replay| &replay.trail),
            }),
            _ => None,
        });
        self.picture.show(shown, editor);
    }

    fn follow_job(&mut self, editor: &mut Editor) {
        let Some(test) = &mut self.test else { return };
        let Stage::Running(job) = &mut test.stage else { return };
        let ui = editor.engine.user_interfaces.first_mut();
        let Some(outcome) = job.outcome() else { return ui.send(self.status, TextMessage::Text(job.progress())) };
        ui.send(self.status, TextMessage::Text(outcome.as_ref().map_or_else(String::clone, Report::summary)));
        test.stage = outcome.map_or(Stage::Failed, |report| {
            let mut list = List::default();
            list.fill(&mut self.slot, &report, ui);
            Stage::Done(Box::new(report), list)
        });
        self.frames_wanted = FRAMES_TO_SHOW;
        self.sync(editor);
    }

    fn end_test(&mut self, editor: &mut Editor) {
        if let Some(mut test) = self.test.take() {
            test.remove_tiles(editor);
        }
        self.slot.fill(Vec::new(), editor.engine.user_interfaces.first_mut());
    }

    /// A job has turned a part of the log off, and the editor would save that among its settings.
    pub fn prepare_for_exit(&mut self) {
        self.test.take_if(|test| matches!(test.stage, Stage::Running(_)));
    }

    pub fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        let Some(ButtonMessage::Click) = message.data() else { return };
        if message.is_from(self.start) {
            self.end_test(editor);
            self.test = ActiveScene::of(editor).zip(Job::start(editor)).map(|(active, job)| Test {
                scene: active.scene,
                last_edit: Some(LastEdit::of(editor)),
                stage: Stage::Running(job),
                tiles: None,
            });
        } else if message.is_from(self.cancel) || message.is_from(self.clear) {
            self.end_test(editor);
        } else if let Some(Test { stage: Stage::Done(report, list), .. }) = &mut self.test {
            match list.take_click(message) {
                Some(Click::Row(row)) => go_to(row, report, editor),
                Some(Click::Replay(row)) => return play(row, report, editor),
                Some(Click::ShowMore) => {}
                None => return,
            }
            list.fill(&mut self.slot, report, editor.engine.user_interfaces.first_mut());
        }
        self.frames_wanted = FRAMES_TO_SHOW;
        self.sync(editor);
    }
}

fn go_to(row: Row, report: &Report, editor: &mut Editor) {
    let (node, point) = row.place(report);
    if ActiveScene::of(editor).is_some_and(|scene| scene.graph(editor).is_valid_handle(node)) {
        editor.message_sender.do_command(select(node));
    }
    look_at(point, editor);
}

fn look_at(point: Vec3, editor: &mut Editor) {
    /// In metres.
    const DISTANCE: f32 = 12.0;
    /// From lower down, the floor of a pit would be hidden. In degrees.
    const LEAST_PITCH: f32 = 50.0;

    let Some(scene) = editor.scenes.current_scene_controller_mut().downcast_mut::<GameScene>() else { return };
    let camera = &mut scene.camera_controller;
    camera.z_offset = -DISTANCE;
    camera.set_pitch(camera.pitch().max(LEAST_PITCH.to_radians()));
    editor.engine.scenes[scene.scene].graph[camera.pivot].set_position(point);
}

/// By the editor's own Play, whose game finds the input file as it starts.
fn play(row: Row, report: &Report, editor: &Editor) {
    let Some((replay, path)) = row.replay(report).zip(live::replay_file()) else { return };
    if !matches!(editor.mode, Mode::Edit) {
        return Log::warn("Tether: stop the game before you play a replay.");
    }
    if editor.scenes.current_scene_entry_ref().path.is_none() {
        return Log::warn("Tether: save the scene before you play a replay.");
    }
    match std::fs::write(&path, &replay.input) {
        Ok(()) => editor.message_sender.send(Message::SwitchToBuildMode { play_after_build: true }),
        Err(error) => {
            Log::err(format!("Tether cannot play the replay: {} cannot be written: {error}.", path.display()));
        }
    }
}
