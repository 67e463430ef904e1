//! The order of one tick. It only schedules: behaviour lives in the scripts.

use super::Director;
use crate::{input::PlayerInput, physics, runtime::Actor};
use fyrox::scene::graph::Graph;

impl Director {
    /// Runs before Fyrox steps the physics. `docs/architecture.md` explains each stage under its name.
    pub(crate) fn tick(&mut self, graph: &mut Graph, input: PlayerInput, dt: f32) {
        self.time += f64::from(dt);
        self.scene.events.get_mut().clear();

        self.update_index(graph);
        self.apply_commands(graph);
        self.move_scenery(graph, dt);
        self.sense_bodies(graph);
        self.pair_controllers(graph);
        self.think(graph, input, dt);
        self.choose_modes(graph, dt);
        self.aim_cameras(graph, dt);
        self.move_actors(graph, dt);
        self.present(graph, dt);
    }

    /// Runs straight after that step, before anything else can have turned a body.
    pub(crate) fn finish_tick(&self, graph: &mut Graph, dt: f32) {
        for &node in self.movers.keys() {
            physics::repair_step(graph, node, Actor::is_on, dt);
        }
    }
}
