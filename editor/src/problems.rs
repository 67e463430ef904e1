//! The panel's list of problems. A click on one selects its node.

use crate::{
    active_scene::{select, ActiveScene, InspectedScene},
    widgets::{heading, spaced, text, Slot},
};
use fyrox::{
    core::{color::Color, log::Log, pool::Handle},
    graph::SceneGraph,
    scene::Scene,
};
use fyrox_tether::{internal::scene_file, Problem, Severity};
use fyrox_ui::{
    button::{Button, ButtonBuilder, ButtonMessage},
    message::UiMessage,
    BuildContext, UserInterface,
};
use fyroxed_base::Editor;
use std::{collections::HashMap, path::Path};

/// In pixels. It leaves room in the panel for a scroll bar.
const ROW_WIDTH: f32 = 340.0;
const ERROR_COLOR: Color = Color::opaque(255, 140, 140);
const WARNING_COLOR: Color = Color::opaque(255, 225, 140);

pub(crate) struct Problems {
    pub slot: Slot,
    rows: Vec<ProblemRow>,
    /// The scripts that each open scene lost as it loaded.
    dropped_scripts: HashMap<Handle<Scene>, Vec<Problem>>,
}

struct ProblemRow {
    problem: Problem,
    button: Handle<Button>,
}

impl Problems {
    pub fn new(context: &mut BuildContext) -> Self {
        Self { slot: Slot::new(context), rows: Vec::new(), dropped_scripts: HashMap::new() }
    }

    /// Returns whether a scene has just turned out to have lost scripts, which must not go unseen.
    pub fn sync(&mut self, scene: Option<InspectedScene>, editor: &mut Editor) -> bool {
        let mut problems = Vec::new();
        let mut has_lost_scripts = false;
        if let Some(scene) = scene {
            // Only when the scene is first seen: after an edit or a save, the file no longer shows what was lost.
            let dropped = self.dropped_scripts.entry(scene.active.scene).or_insert_with(|| {
                let dropped = report_dropped_scripts(scene.active, editor);
                has_lost_scripts = !dropped.is_empty();
                dropped
            });
            problems.clone_from(dropped);
            problems.extend(scene.scene_inspector.problems(scene.graph(editor)));
        }
        let is_up_to_date = problems.iter().eq(self.rows.iter().map(|row| &row.problem));
        if !is_up_to_date {
            self.rebuild(problems, editor.engine.user_interfaces.first_mut());
        }
        has_lost_scripts
    }

    fn rebuild(&mut self, problems: Vec<Problem>, ui: &mut UserInterface) {
        let context = &mut ui.build_ctx();
        self.rows = problems.into_iter().map(|problem| ProblemRow::new(problem, context)).collect();
        let mut widgets = Vec::new();
        if !self.rows.is_empty() {
            widgets.push(heading("Problems", context));
        }
        widgets.extend(self.rows.iter().map(|row| row.button.transmute()));
        self.slot.fill(widgets, ui);
    }

    pub fn handle_ui_message(&self, message: &UiMessage, editor: &Editor) {
        let Some(ButtonMessage::Click) = message.data() else { return };
        let Some(row) = self.rows.iter().find(|row| message.is_from(row.button)) else { return };
        let Some(active_scene) = ActiveScene::of(editor) else { return };
        if active_scene.graph(editor).is_valid_handle(row.problem.node) {
            editor.message_sender.do_command(select(row.problem.node));
        }
    }
}

impl ProblemRow {
    fn new(problem: Problem, context: &mut BuildContext) -> Self {
        let color = if problem.severity == Severity::Error { ERROR_COLOR } else { WARNING_COLOR };
        let words = text(&problem.to_string(), color, context);
        let widget = spaced().with_name("Problem").with_width(ROW_WIDTH);
        let button = ButtonBuilder::new(widget).with_content(words).build(context);
        Self { problem, button }
    }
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
