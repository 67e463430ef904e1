//! The panel's list of problems. A click on one selects its node.
//!
//! An edit only asks for the scene to be checked again. The checks then take a little of each frame, and the old list
//! stays until they are done.

use crate::{
    active_scene::{select, ActiveScene, InspectedScene},
    widgets::{button, heading, spaced, text, Slot},
};
use fyrox::{
    core::{color::Color, log::Log, pool::Handle},
    graph::SceneGraph,
    scene::Scene,
};
use fyrox_tether::{
    internal::{scene_file, ProblemSearch, SceneInspector},
    Problem, Severity,
};
use fyrox_ui::{
    button::{Button, ButtonBuilder, ButtonMessage},
    message::UiMessage,
    BuildContext, UserInterface,
};
use fyroxed_base::Editor;
use std::{
    collections::HashMap,
    path::Path,
    time::{Duration, Instant},
};

const TIME_PER_FRAME: Duration = Duration::from_millis(6);
/// More would push the settings out of sight.
const FIRST_ROWS: usize = 3;
const MORE_ROWS: usize = 25;
const ERROR_COLOR: Color = Color::opaque(255, 140, 140);
const WARNING_COLOR: Color = Color::opaque(255, 225, 140);

pub(crate) struct Problems {
    pub slot: Slot,
    /// The scene that they are of.
    scene: Handle<Scene>,
    problems: Vec<Problem>,
    /// One for each of the first problems.
    rows: Vec<Handle<Button>>,
    most_rows: usize,
    show_more: Handle<Button>,
    check: Check,
    /// The scripts that each open scene lost as it loaded.
    dropped_scripts: HashMap<Handle<Scene>, Vec<Problem>>,
}

enum Check {
    Done,
    /// It has only just ended.
    Found,
    Wanted,
    Underway {
        scene_inspector: Box<SceneInspector>,
        search: ProblemSearch,
    },
}

impl Problems {
    pub fn new(context: &mut BuildContext) -> Self {
        Self {
            slot: Slot::new(context),
            scene: Handle::NONE,
            problems: Vec::new(),
            rows: Vec::new(),
            most_rows: FIRST_ROWS,
            show_more: Handle::NONE,
            check: Check::Done,
            dropped_scripts: HashMap::new(),
        }
    }

    /// Returns whether a scene has just turned out to have lost scripts, which must not go unseen.
    pub fn restart(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) -> bool {
        let handle = scene.map(|scene| scene.active.scene).unwrap_or_default();
        if std::mem::replace(&mut self.scene, handle) != handle {
            self.most_rows = FIRST_ROWS;
            self.show(Vec::new(), editor.engine.user_interfaces.first_mut());
        }
        self.check = if scene.is_some() { Check::Wanted } else { Check::Done };

        // Only when the scene is first seen: after an edit or a save, the file no longer shows what was lost.
        let Some(scene) = scene.filter(|_| !self.dropped_scripts.contains_key(&handle)) else { return false };
        let dropped = self.dropped_scripts.entry(handle).or_insert(report_dropped_scripts(scene.active, editor));
        !dropped.is_empty()
    }

    pub fn is_checking(&self) -> bool {
        !matches!(self.check, Check::Done)
    }

    /// Does one frame's share of the checks.
    pub fn work(&mut self, editor: &mut Editor) {
        let Some(active_scene) = ActiveScene::of(editor).filter(|active| active.scene == self.scene) else { return };
        let graph = active_scene.graph(editor);
        let start = Instant::now();
        let found = loop {
            match &mut self.check {
                Check::Done | Check::Found => return self.check = Check::Done,
                _ if start.elapsed() > TIME_PER_FRAME => return,
                Check::Wanted => {
                    let scene_inspector = Box::new(active_scene.inspect(editor));
                    self.check =
                        Check::Underway { search: ProblemSearch::new(&scene_inspector, graph), scene_inspector };
                }
                Check::Underway { scene_inspector, search } => {
                    if let Some(found) = search.step(scene_inspector, graph) {
                        break found;
                    }
                }
            }
        };
        self.check = Check::Done;
        let mut problems = self.dropped_scripts.get(&self.scene).cloned().unwrap_or_default();
        problems.extend(found);
        problems.sort_by_key(|problem| problem.severity != Severity::Error);
        if problems != self.problems {
            self.show(problems, editor.engine.user_interfaces.first_mut());
            // The list is drawn in the next frame, which an idle editor would not have.
            self.check = Check::Found;
        }
    }

    fn show(&mut self, problems: Vec<Problem>, ui: &mut UserInterface) {
        let context = &mut ui.build_ctx();
        self.rows = problems.iter().take(self.most_rows).map(|problem| build_row(problem, context)).collect();
        let mut widgets = Vec::new();
        if !problems.is_empty() {
            widgets.push(heading(&format!("Problems ({})", problems.len()), context));
        }
        widgets.extend(self.rows.iter().map(|row| row.transmute()));
        if problems.len() > self.rows.len() {
            self.show_more = button("Show more problems", context);
            widgets.push(self.show_more.transmute());
        }
        self.problems = problems;
        self.slot.fill(widgets, ui);
    }

    pub fn handle_ui_message(&mut self, message: &UiMessage, editor: &mut Editor) {
        let Some(ButtonMessage::Click) = message.data() else { return };
        if message.is_from(self.show_more) {
            self.most_rows += MORE_ROWS;
            return self.show(self.problems.clone(), editor.engine.user_interfaces.first_mut());
        }
        let Some(index) = self.rows.iter().position(|&row| message.is_from(row)) else { return };
        let node = self.problems[index].node;
        if ActiveScene::of(editor).is_some_and(|scene| scene.graph(editor).is_valid_handle(node)) {
            editor.message_sender.do_command(select(node));
        }
    }
}

fn build_row(problem: &Problem, context: &mut BuildContext) -> Handle<Button> {
    let color = if problem.severity == Severity::Error { ERROR_COLOR } else { WARNING_COLOR };
    let words = text(&problem.to_string(), color, context);
    ButtonBuilder::new(spaced().with_name("Problem")).with_content(words).build(context)
}

/// Finds the scripts that are in the scene's file but did not load, and logs them.
fn report_dropped_scripts(active_scene: ActiveScene, editor: &Editor) -> Vec<Problem> {
    let Some(path) = editor.scenes.current_scene_entry_ref().path.as_deref() else { return Vec::new() };
    let mut dropped = scene_file::dropped_scripts(path, active_scene.graph(editor));
    if !dropped.is_empty() {
        back_up(path, &mut dropped);
    }
    for problem in &dropped {
        Log::err(format!("Tether: {problem}"));
    }
    dropped
}

/// Play saves without asking, so a scene that has lost scripts is copied before that can happen.
fn back_up(path: &Path, dropped: &mut [Problem]) {
    let backup = path.with_extension("rgs.backup");
    if std::fs::copy(path, &backup).is_ok() {
        for problem in dropped {
            problem.message += &format!(" The scene as it was is in {}.", backup.display());
        }
    }
}
