//! The order of one tick. It only schedules: behaviour lives in the scripts.
//!
//! Each tick prepares one physics step, and the two must alternate. A script can pause the game after
//! a tick and before its step. That step is then *owed*, and is taken with no new tick when the game goes on.

use super::{clock, SceneState};
use crate::{
    base::{enabled_node, AfterScripts, NodeHandle},
    physics,
    runtime::{Attention, Player},
};
use fyrox::scene::{graph::Graph, Scene};

/// Where the scene is in its round of a tick and a step.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Step {
    /// Each tick has had its step.
    #[default]
    Taken,
    /// The same, and time stands still.
    Paused,
    /// A tick of this many seconds is about to run.
    Planned(f32),
    /// A tick has run, and its step comes later in this frame.
    Due,
    /// A tick has run, and the game was paused before its step.
    Owed,
}

impl SceneState {
    /// Begins a frame of `real_dt` seconds, also in a pause. Returns whether it has a tick.
    pub fn prepare(&mut self, scene: &mut Scene, real_dt: f32) -> bool {
        self.scene.events.get_mut().clear();
        let mut dt = None;
        if *scene.enabled {
            let graph = &mut scene.graph;
            self.update_index(graph);
            self.clock.apply(graph, real_dt);
            dt = clock::step_length(graph, real_dt);
            self.apply_commands(graph);
        }
        self.step = match (self.step, dt) {
            (Step::Owed, Some(_)) => Step::Due,
            (Step::Owed, None) => Step::Owed,
            (_, Some(dt)) => Step::Planned(dt),
            (_, None) => Step::Paused,
        };
        matches!(self.step, Step::Planned(_))
    }

    /// Runs before Fyrox steps the physics. `docs/architecture.md` explains each stage under its name.
    /// Returns false if time stands still.
    pub fn tick(&mut self, graph: &mut Graph, player: Player) -> bool {
        let Step::Planned(dt) = self.step else {
            self.wait(graph, Player { attention: Attention::Pause, ..player });
            return false;
        };
        self.clock.time += f64::from(dt);

        self.do_effects(graph, dt);
        self.move_scenery(graph, dt);
        self.carry_riders(graph, dt);
        self.sense_bodies(graph, dt);
        self.measure_characters(graph);
        self.pair_controllers(graph);
        self.think(graph, player, dt);
        self.choose_modes(graph, dt);
        self.aim_cameras(graph, dt);
        self.move_actors(graph, dt);
        self.present(graph, dt);
        self.fire_triggers(graph);

        self.step = Step::Due;
        true
    }

    fn wait(&mut self, graph: &Graph, player: Player) {
        let world = self.registry.world(&self.scene, graph);
        for (&node, controller) in &mut self.controllers {
            controller.wait(node, player, world);
        }
        for (&node, actor) in &mut self.actors {
            actor.wait(node, graph);
        }
        for (&node, rig) in &mut self.rigs {
            if let Some(controller) = rig.controller.and_then(|controller| self.controllers.get(&controller)) {
                rig.widen_lens(node, controller.comfort.field_of_view, world);
            }
        }
    }

    /// What must be done after the game's scripts in this frame, and the node to send that to.
    pub fn after_scripts(&self, graph: &Graph) -> Option<(NodeHandle, AfterScripts)> {
        // A message is allocated, so none is sent while there is no event to act on and no script to act.
        let may_be_needed = self.has_game_scripts || !self.scene.events.borrow().is_empty();
        let message = may_be_needed.then(|| self.late_launches.message())??;
        let enabled = || self.scripted.keys().filter_map(|&node| Some((node, enabled_node(graph, node)?)));
        // Every script on a node gets its messages, and a game's own should not be bothered.
        let (node, _) = enabled()
            .find(|(_, node)| node.scripts().all(|script| self.registry.is_built_in(script)))
            .or_else(|| enabled().find(|(node, _)| self.actors.contains_key(node)))?;
        Some((node, message))
    }

    /// Runs straight after the physics has had its turn, before anything else can have turned a body.
    pub fn finish_tick(&mut self, scene: &mut Scene, real_dt: f32) {
        let graph = &mut scene.graph;
        let Some(dt) = clock::step_length(graph, real_dt).filter(|_| *scene.enabled) else {
            if self.step == Step::Due {
                self.step = Step::Owed;
            }
            return;
        };
        self.step = Step::Taken;
        for &node in self.movers.keys().filter(|&node| !self.actors.contains_key(node)) {
            physics::repair_step(graph, node, false, dt);
        }
        for (&node, actor) in &mut self.actors {
            physics::repair_step(graph, node, actor.is_borrowed(), dt);
            actor.finish_step(node, graph);
        }
        self.scene.orbits.finish_step(graph);
        self.adjust_poses(graph);
        self.late_launches.finish(|node| {
            if let Some(actor) = self.actors.get_mut(&node) {
                actor.upsets.was_launched = true;
            }
        });
    }

    /// Whether time stood still in the last frame.
    pub fn is_paused(&self) -> bool {
        matches!(self.step, Step::Paused | Step::Owed)
    }
}
