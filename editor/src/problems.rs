//! The panel's list of problems. A click on one selects its node.

use crate::{
    active_scene::{select, ActiveScene},
    widgets::{heading, spaced, text, Slot},
};
use fyrox::{
    core::{color::Color, log::Log, pool::Handle},
    graph::SceneGraph,
    scene::Scene,
};
use fyrox_tether::{
    internal::{scene_file, SceneInspector},
    Problem, Severity,
};
use fyrox_ui::{
    button::{Button, ButtonBuilder, ButtonMessage},
    message::UiMessage,
    BuildContext,
};
use fyroxed_base::Editor;
use std::{collections::HashMap, path::Path};

pub(crate) struct Problems {
    pub slot: Slot,
    shown: Vec<(Problem, Handle<Button>)>,
    /// The scripts that each open scene lost as it loaded.
    dropped: HashMap<Handle<Scene>, Vec<Problem>>,
}

impl Problems {
    pub fn new(context: &mut BuildContext) -> Self {
        Self { slot: Slot::new(context), shown: Vec::new(), dropped: HashMap::new() }
    }

    /// Returns whether a scene has just turned out to have lost scripts, which must not go unseen.
    pub fn sync(&mut self, scene: Option<(ActiveScene, &SceneInspector)>, editor: &mut Editor) -> bool {
        let (mut problems, mut is_urgent) = (Vec::new(), false);
        if let Some((active_scene, inspector)) = scene {
            let path = editor.scenes.current_scene_entry_ref().path.as_deref();
            problems.clone_from(self.dropped.entry(active_scene.scene).or_insert_with(|| {
                let dropped = path
                    .map(|path| keep_safe(path, scene_file::dropped_scripts(path, active_scene.graph(editor))))
                    .unwrap_or_default();
                is_urgent = !dropped.is_empty();
                dropped
            }));
            problems.extend(inspector.problems(active_scene.graph(editor)));
        }
        if !problems.iter().eq(self.shown.iter().map(|(problem, _)| problem)) {
            let ui = editor.engine.user_interfaces.first_mut();
            let context = &mut ui.build_ctx();
            self.shown = problems.into_iter().map(|problem| (problem.clone(), row(&problem, context))).collect();
            let title = (!self.shown.is_empty()).then(|| heading("Problems", context));
            self.slot.fill(title.into_iter().chain(self.shown.iter().map(|(_, row)| row.transmute())).collect(), ui);
        }
        is_urgent
    }

    pub fn hear(&self, message: &UiMessage, editor: &Editor) -> Option<()> {
        let ButtonMessage::Click = message.data()? else { return None };
        let (problem, _) = self.shown.iter().find(|(_, row)| message.is_from(*row))?;
        ActiveScene::of(editor)?
            .graph(editor)
            .is_valid_handle(problem.node)
            .then(|| editor.message_sender.do_command(select(problem.node)))
    }
}

fn row(problem: &Problem, context: &mut BuildContext) -> Handle<Button> {
    let color =
        if problem.severity == Severity::Error { Color::opaque(255, 140, 140) } else { Color::opaque(255, 225, 140) };
    let words = text(&problem.to_string(), color, context);
    ButtonBuilder::new(spaced().with_name("Problem").with_width(340.0)).with_content(words).build(context)
}

/// Play saves without asking, so a scene that has lost scripts is copied before that can happen.
fn keep_safe(path: &Path, mut dropped: Vec<Problem>) -> Vec<Problem> {
    let backup = path.with_extension("rgs.backup");
    if !dropped.is_empty() && std::fs::copy(path, &backup).is_ok() {
        dropped.iter_mut().for_each(|it| it.message += &format!(" The scene as it was is in {}.", backup.display()));
    }
    dropped.iter().for_each(|it| Log::err(format!("Tether: {it}")));
    dropped
}
