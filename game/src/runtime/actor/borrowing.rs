//! When an actor's body is borrowed, and when it is given back.
//!
//! That is derived in every tick. The body is borrowed while it is enabled, dynamic, has its `Actor`
//! script and is not suspended. One that the game has suspended or made kinematic, as a ragdoll does,
//! is still watched, so that its camera and its zones go on working.

use super::{script::check_body, Actor, ActorState};
use crate::{
    base::{enabled_node, script_on, NodeHandle},
    physics::{self, CharacterBody, Prop},
    world::{Body, Orbits, SceneContext},
};
use fyrox::scene::graph::Graph;

impl ActorState {
    pub fn is_borrowed(&self) -> bool {
        self.character.as_ref().is_some_and(|character| character.is_borrowed)
    }

    /// Whether the body is in the physics. A new one takes two steps to get there.
    pub(super) fn is_ready(&self) -> bool {
        self.character.as_ref().is_some_and(CharacterBody::is_ready)
    }

    /// Reads the body, and first borrows it or gives it back if anything has changed.
    pub fn sense(&mut self, node: NodeHandle, scene: &SceneContext, graph: &mut Graph) {
        let is_actor = script_on::<Actor>(graph, node).is_some();
        let should_borrow = is_actor && !self.orders.is_suspended && physics::is_dynamic(graph, node);
        match &mut self.character {
            Some(character) if is_actor && character.is_borrowed == should_borrow && !character.is_outdated(graph) => {
                character.follow_mass(graph);
            }
            None if !is_actor => {}
            _ => self.renew(node, should_borrow, scene, graph),
        }
        let is_ready = self.is_ready();
        if let Some(velocity) = self.waiting_launch.take_if(|_| is_ready) {
            self.launch(node, velocity, graph);
        }

        let earlier_up = self.body.map(|body| body.up);
        self.body = self.character.as_ref().and_then(|it| Body::sense(node, it, earlier_up, &scene.world(graph)));
        if let Some((body, stepped_velocity)) = self.body.zip(self.stepped_velocity.take()) {
            self.upsets.was_launched |= physics::is_launch(stepped_velocity, body.velocity, body.up);
        }
    }

    fn renew(&mut self, node: NodeHandle, should_borrow: bool, scene: &SceneContext, graph: &mut Graph) {
        let was_borrowed = self.is_borrowed();
        let earlier = self.character.take();
        if let Some(earlier) = &earlier {
            earlier.give_back(graph);
        }
        if script_on::<Actor>(graph, node).is_some() {
            // A body that the game has taken for itself is no mistake.
            if should_borrow {
                check_body(node, &scene.world(graph));
            }
            physics::sanitize(graph, node);
            let measured = CharacterBody::measure(graph, node);
            self.character = if should_borrow { measured.and_then(|it| it.borrowed(graph)) } else { measured };
        }
        if let Some((character, earlier)) = self.character.as_mut().zip(earlier) {
            character.follow(&earlier, graph);
        }
        if let Some(character) = self.character.as_mut().filter(|it| it.is_borrowed && self.seat.is_some()) {
            character.set_passable(graph, true);
        }
        if was_borrowed && !self.is_borrowed() {
            physics::stop_locked_spin(graph, node);
            self.stop(node, &scene.world(graph));
            // A game may hide a driver by disabling it.
            self.seat.take_if(|_| enabled_node(graph, node).is_some());
            self.stance = Default::default();
            self.prop = Prop::default();
        }
    }

    /// Passes on the change of velocity of the orbiter whose field it is in.
    pub fn go_with_field(&mut self, node: NodeHandle, orbits: &mut Orbits, graph: &mut Graph) {
        let has_just_come = !std::mem::replace(&mut self.is_settled, self.body.is_some());
        let Some(body) = self.body.as_mut().filter(|_| self.seat.is_none()) else { return };
        let carriage = &mut body.field.carriage;
        carriage.change = orbits.pass_on(*carriage, node, has_just_come, graph);
        body.velocity += carriage.change;
    }

    /// Lets gravity fields pull a body that is left to the physics, as they do a prop.
    pub fn pull_if_loose(&mut self, node: NodeHandle, scene: &SceneContext, graph: &mut Graph, dt: f32) {
        let is_loose = enabled_node(graph, node).is_some() && physics::is_dynamic(graph, node);
        if is_loose && !scene.gravity.nodes.is_empty() {
            scene.gravity.pull_prop(graph, node, &mut self.prop, dt);
        }
    }

    /// Borrows the body of a scene that is about to enter the physics, in the shape that it was saved with.
    pub fn wake(&mut self, node: NodeHandle, scene: &SceneContext, graph: &mut Graph) {
        let stepped_velocity = self.stepped_velocity;
        self.sense(node, scene, graph);
        self.stepped_velocity = stepped_velocity;
        let Some(character) = &mut self.character else { return };
        character.skip_wait();
        if character.is_borrowed {
            character.reshape(graph, self.stance);
            character.set_passable(graph, self.seat.is_some());
        }
    }

    /// For a state that is about to take the place of another in a running scene.
    pub fn take_body_from(&mut self, other: &mut Self) {
        self.character = other.character.take();
    }

    /// A game that was saved between a tick and its step has lost that tick's impulses.
    pub fn repeat_push(&self, node: NodeHandle, graph: &mut Graph) {
        if let Some(motion) = self.pushed_to {
            physics::set_motion(graph, node, motion);
        }
    }

    /// A body that is disabled in a pause is made anew when it is enabled, and has no mass until the physics steps.
    pub fn wait(&mut self, node: NodeHandle, graph: &Graph) {
        if let Some(character) = self.character.as_mut().filter(|_| enabled_node(graph, node).is_none()) {
            character.wait_again();
        }
    }

    /// Runs straight after the physics step.
    pub fn finish_step(&mut self, node: NodeHandle, graph: &mut Graph) {
        let Some(character) = &mut self.character else { return };
        character.finish_step(graph);
        let was_pushed = self.pushed_to.take().is_some();
        self.stepped_velocity = physics::rigid_body(graph, node).filter(|_| was_pushed).map(|body| body.lin_vel());
    }
}
