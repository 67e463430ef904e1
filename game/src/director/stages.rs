//! The stages of a tick. Each hands the right state to the scripts that need it.

use super::{
    commands::{Command, ControllerCommand},
    SceneState,
};
use crate::{
    base::{non_empty, Intent, NodeHandle},
    runtime::{
        possession, AnimationDriver, Attention, CameraRig, Cue, Cutscene, Effect, Player, RigContext, RigInput, When,
        WhenOverrides, ZoneProbe,
    },
    world::{Orbits, RailFollower},
};
use fyrox::scene::graph::Graph;

impl SceneState {
    /// Brings up to date all that an actor may stand on, ride or fall toward.
    pub(super) fn move_scenery(&mut self, graph: &mut Graph, dt: f32) {
        for navmesh in self.scene.navmeshes.values_mut() {
            navmesh.get_mut().begin_tick();
        }
        self.scene.plan_budget.get_mut().begin_tick(self.actors.len());
        self.scene.rails.refresh(graph);
        self.scene.motions.advance(graph, dt);
        Orbits::plan(&mut self.scene, graph, dt);
        self.scene.orbits.carry(&self.scene.platforms, graph);
        RailFollower::advance_all(&mut self.followers, &self.scene, graph, dt);
        self.scene.platforms.advance(graph, dt);
        self.scene.refresh_gravity(graph);
        self.winds.refresh(graph);
        self.wake_props(graph);
        self.carry_props(graph);
        self.pull_props(graph, dt);
        self.blow_props(graph, dt);
    }

    /// Puts seated actors where their seats now are.
    pub(super) fn carry_riders(&mut self, graph: &mut Graph, dt: f32) {
        self.scene.carriers.clear();
        for (&node, actor) in &mut self.actors {
            actor.ride(node, &self.scene, graph, dt);
            if let Some(carrier) = actor.seat.and_then(|seat| seat.carrier(graph)) {
                self.scene.carriers.insert(node, carrier);
            }
        }
    }

    /// Reads each actor's body, once, for every later stage.
    pub(super) fn sense_bodies(&mut self, graph: &mut Graph, dt: f32) {
        for (&node, actor) in &mut self.actors {
            actor.sense(node, &self.scene, graph);
            actor.go_with_field(node, &mut self.scene.orbits, graph);
            actor.when = WhenOverrides::default();
            if let Some(body) = &actor.body {
                self.scene.hulls.insert(node, body.hull);
            }
            if !actor.is_borrowed() && !self.props.contains_key(&node) {
                actor.pull_if_loose(node, &self.scene, graph, dt);
            }
        }
        for (&node, rig) in &mut self.rigs {
            rig.hold_camera(node, graph);
        }
        self.remember_poses(graph);
        self.let_props_sleep(graph);
    }

    pub(super) fn pair_controllers(&mut self, graph: &Graph) {
        possession::pair(&mut self.controllers, &mut self.actors, &self.scene.world(graph));
    }

    /// Brains write their controllers, and cutscenes then overwrite the channels that they hold.
    pub(super) fn think(&mut self, graph: &Graph, mut player: Player, dt: f32) {
        if self.ignores_held_buttons.get() && player.attention == Attention::Game {
            player.attention = Attention::Returning;
        }
        let world = self.registry.world(&self.scene, graph);
        for (&node, controller) in &mut self.controllers {
            let actor = controller.actor.and_then(|actor| self.actors.get(&actor));
            controller.think(node, actor, player, world, dt);
        }
        if self.ignores_held_buttons.get() && self.player().is_some() {
            self.ignores_held_buttons.set(false);
        }
        self.play_cutscenes(graph, dt);

        let world = self.scene.world(graph);
        for (&node, controller) in &mut self.controllers {
            controller.finish_intent(node, player, &world, dt);
            let picked = possession::picked_by_button(node, controller, &self.actors, &world);
            if let Some(actor) = picked.or_else(|| possession::left_to(node, controller, &world)) {
                self.commands.borrow_mut().push(Command::Controller(node, ControllerCommand::Possess(Some(actor))));
            }
        }
    }

    fn play_cutscenes(&mut self, graph: &Graph, dt: f32) {
        if self.cutscenes.is_empty() {
            return;
        }
        let world = self.registry.world(&self.scene, graph);
        let player = self.player();
        for (&node, state) in &mut self.cutscenes {
            let cutscene = world.script::<Cutscene>(node);
            let borrowed = cutscene.and_then(|cutscene| non_empty(*cutscene.controller).or(player));
            let controller = borrowed.and_then(|borrowed| self.controllers.get_mut(&borrowed));
            let actor = controller.as_ref().and_then(|controller| self.actors.get(&controller.actor?));
            match (cutscene, controller, actor) {
                (Some(cutscene), Some(controller), Some(actor)) => {
                    cutscene.play(node, state, controller, actor, world, dt);
                }
                (Some(cutscene), ..) => cutscene.cut_short(node, state, &world, dt),
                (None, ..) => state.stop(node, &world),
            }
            for cue in state.cues.drain(..) {
                self.effects.push(cue, &world);
            }
        }
    }

    /// Finds what each actor's zones and `When` scripts ask for, and then its movement mode.
    pub(super) fn choose_modes(&mut self, graph: &Graph, dt: f32) {
        let world = self.registry.world(&self.scene, graph);
        if !self.zones.nodes.is_empty() || !self.abilities.nodes.is_empty() {
            for actor in self.actors.values_mut() {
                let probe = actor.body.as_ref().map(|body| ZoneProbe::of(body, actor.handling.is_surely_upright()));
                actor.zones.move_to(probe, dt);
            }
        }
        self.zones.refresh(&world);
        self.abilities.refresh(&world);

        let idle = Intent::default();
        When::impose_all(&self.whens, &mut self.actors, &self.controllers, &world);
        for (&node, actor) in self.actors.iter_mut().filter(|(_, actor)| actor.body.is_some()) {
            let controller = actor.controller.and_then(|controller| self.controllers.get(&controller));
            let intent = controller.map_or(&idle, |controller| &controller.intent);
            self.zones.update_overlaps(&world, node, intent, &mut actor.zones);
            actor.choose_mode(node, &world);
        }
        for (&node, actor) in &mut self.actors {
            actor.zones.announce(node, &world);
        }
    }

    /// Comes before actors move, because the sticks are relative to this tick's view.
    pub(super) fn aim_cameras(&mut self, graph: &Graph, dt: f32) {
        for index in 0..self.rigs.len() {
            self.rigs[index].controller = self.aim_camera(index, graph, dt);
        }
        for (&node, controller) in &mut self.controllers {
            if self.rigs.values().all(|rig| rig.controller != Some(node)) {
                controller.see_without_rig(controller.actor.and_then(|actor| self.actors.get(&actor)));
            }
        }
    }

    /// Gives one rig its subject, and hands its view on. Returns the controller that got the view.
    fn aim_camera(&mut self, index: usize, graph: &Graph, dt: f32) -> Option<NodeHandle> {
        let world = self.registry.world(&self.scene, graph);
        let (&node, _) = self.rigs.get_index(index)?;
        let named = world.script::<CameraRig>(node)?.named_controller(node, &self.controllers, &world);
        let followed = named.or_else(|| self.player());

        let mut input = RigInput::default();
        if let Some(followed) = followed {
            let controller = &self.controllers[&followed];
            let mut actor = controller.actor.and_then(|actor| self.actors.get_mut(&actor));
            if let Some(actor) = &mut actor {
                actor.find_focus(controller, world, dt);
            }
            input = RigInput::new(controller, actor.as_deref(), &world, dt);
        }

        let subject_of = |actor| self.actors.get(&actor)?.subject(&world);
        let view = self.rigs[index].aim(node, &input, subject_of, RigContext { world, screen: self.screen, dt })?;
        self.controllers[&followed?].see(view);
        followed
    }

    pub(super) fn move_actors(&mut self, graph: &mut Graph, dt: f32) {
        for (&node, actor) in &mut self.actors {
            let controller = actor.controller.and_then(|controller| self.controllers.get(&controller));
            let world = self.registry.world(&self.scene, graph);
            let Some(drive) = actor.plan(controller, &self.abilities, world, dt) else { continue };
            if actor.abilities.requests.respawns {
                self.effects.push(Cue { effect: Effect::Respawn, actor: Some(node), ..Cue::default() }, &world);
            }
            if let Some((push, body)) = actor.push(&drive, &self.scene, graph, dt).zip(actor.body.as_ref()) {
                self.late_launches.watch(push, body.up, actor.footing);
            }
        }
        self.keep_parts_apart(graph);
        self.keep_one_ways(graph);
    }

    /// What is only seen: shake, fades and animation.
    pub(super) fn present(&mut self, graph: &mut Graph, dt: f32) {
        for (&node, rig) in &mut self.rigs {
            rig.shake_for_landings(node, &self.scene.world(graph));
        }
        self.fades.update(&self.rigs, &self.actors, &self.scene, graph, dt);
        self.play_clips(graph, dt);
        for &driver in self.animation_drivers.keys() {
            AnimationDriver::write(driver, &self.actors, &self.scene, graph);
        }
        for actor in self.actors.values_mut() {
            actor.abilities.shown_pose = actor.abilities.requests.pose;
        }
    }
}
