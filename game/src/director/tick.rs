//! The order of one tick. It only schedules: behaviour lives in the scripts.

use super::Director;
use crate::{
    control::possession,
    input::PlayerInput,
    physics,
    script::filled,
    world::{Presence, RailFollower},
    AnimationDriver, Button, Cutscene, Intent,
};
use fyrox::scene::graph::Graph;

impl Director {
    /// Runs before Fyrox steps the physics.
    pub(crate) fn tick(&mut self, graph: &mut Graph, input: PlayerInput, dt: f32) {
        self.time += f64::from(dt);
        self.around.events.get_mut().clear();
        self.enrol(graph);

        self.carry_out_orders(graph);

        self.around.navmeshes.values_mut().for_each(|chart| chart.get_mut().doubt());
        self.around.rails.survey(graph);
        RailFollower::advance_all(&mut self.followers, &self.around, graph, dt);
        self.around.bases.advance(graph, dt);
        self.around.gravity.survey(graph);
        self.around.gravity.pull_props(graph, &mut self.props);
        self.sense_bodies(graph);

        possession::pair(&mut self.controllers, &mut self.actors, &self.around.world(graph));
        self.think(graph, input, dt);
        self.choose_modes(graph, dt);
        self.aim_cameras(graph, dt);
        self.move_actors(graph, dt);

        self.fades.update(&self.rigs, &self.around, graph, dt);
        AnimationDriver::drive_all(&self.drivers, &self.actors, &self.around, graph);
    }

    /// Runs straight after that step, before anything else can have turned a body.
    pub(crate) fn finish_tick(&self, graph: &mut Graph, dt: f32) {
        for &node in self.movers.keys() {
            physics::repair_step(graph, node, dt);
        }
    }

    fn sense_bodies(&mut self, graph: &mut Graph) {
        for (&node, actor) in &mut self.actors {
            actor.sense(node, &self.around, graph);
        }
        self.remember_poses(graph);
    }

    /// Brains write their controllers, and cutscenes then overwrite the channels that they hold.
    fn think(&mut self, graph: &Graph, input: PlayerInput, dt: f32) {
        let world = self.around.world(graph);
        for (&node, controller) in &mut self.controllers {
            controller.think(node, controller.actor.and_then(|actor| self.actors.get(&actor)), input, world, dt);
        }
        let player = self.player();
        for (&node, performance) in &mut self.cutscenes {
            let cast = world.script::<Cutscene>(node).and_then(|cutscene| {
                let controller = self.controllers.get_mut(&filled(*cutscene.controller).or(player)?)?;
                let actor = self.actors.get(&controller.actor?)?;
                Some((cutscene, (controller, actor)))
            });
            match cast {
                Some((cutscene, cast)) => cutscene.perform(node, performance, cast, world, dt),
                None => performance.stop(node, &world),
            }
        }
        for (&node, controller) in &mut self.controllers {
            controller.settle(node, &world, dt);
            let view = controller.eye.filter(|_| controller.intent.pressed(Button::Possess));
            if let Some(actor) =
                view.and_then(|view| possession::in_sights((node, controller), view, &self.actors, &world))
            {
                self.orders.push(super::Order::Possess { controller: node, actor: Some(actor) });
            }
        }
    }

    fn choose_modes(&mut self, graph: &Graph, dt: f32) {
        let (world, idle) = (self.around.world(graph), Intent::default());
        if !self.zones.nodes.is_empty() {
            for actor in self.actors.values_mut() {
                let presence = actor.body.as_ref().map(|body| Presence::of(body, actor.handling.is_upright()));
                actor.zones.move_to(presence, dt);
            }
        }
        self.zones.survey(&world, self.actors.values().flat_map(|actor| actor.zones.corners()));
        for (&node, actor) in self.actors.iter_mut().filter(|(_, actor)| actor.body.is_some()) {
            let intent = actor.controller.and_then(|it| self.controllers.get(&it)).map_or(&idle, |it| &it.intent);
            self.zones.place(&world, node, intent, &mut actor.zones);
            actor.choose_mode(node, &world);
        }
    }

    /// Each rig runs its modes, then blends, collides and shakes.
    fn aim_cameras(&mut self, graph: &Graph, dt: f32) {
        let (world, aspect) = (self.around.world(graph), self.aspect.unwrap_or(16.0 / 9.0));
        for (&node, rig) in &mut self.rigs {
            if rig.aim(node, (&mut self.controllers, &mut self.actors), aspect, world, dt).is_none() {
                rig.controller = None;
            }
        }
        for (&node, controller) in self.controllers.iter_mut().filter(|(_, it)| it.view.is_some()) {
            if self.rigs.values().all(|rig| rig.controller != Some(node)) {
                controller.lose_view();
            }
        }
    }

    fn move_actors(&mut self, graph: &mut Graph, dt: f32) {
        for actor in self.actors.values_mut() {
            actor.drive(actor.controller.and_then(|it| self.controllers.get(&it)), &self.around, graph, dt);
        }
        for (&node, rig) in &mut self.rigs {
            rig.feel_landings(node, &self.around.world(graph));
        }
    }
}
