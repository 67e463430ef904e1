//! Writing what an actor is doing to a Fyrox animation state machine.

use crate::{
    control::ActorState,
    director::Roster,
    script::{filled, prelude::*},
    world::Surroundings,
    Actor, Gait, Status,
};
use fyrox::{
    graph::SceneGraph,
    scene::{
        animation::absm::prelude::{AnimationBlendingStateMachine as Machine, Parameter},
        graph::Graph,
    },
};
use std::mem::discriminant;

script! {
    /// Writes an actor's gait and velocity to the parameters of an animation state machine. An empty name is not written.
    pub struct AnimationDriver("c81941f6-95e9-4e55-8f5e-88a207ad464a") {
        /// The state machine's node. Empty means this node.
        machine: NodeHandle = NodeHandle::NONE,
        /// The actor to show. Empty means the one that this node is on or under.
        actor: NodeHandle = NodeHandle::NONE,
        /// An Index parameter: 0 idle, 1 walk, 2 sprint, 3 crouch, 4 jump, 5 fall, 6 land, 7 fly.
        gait_index: String = "gait",
        /// An Index parameter for the way it moves: 0 forward, 1 back, 2 left, 3 right.
        direction_index: String = "",
        /// A Sampling Point parameter for a blend space: its velocity to its own right and forward, in metres a second.
        velocity_point: String = "",
        /// A Weight parameter: its speed, in metres a second.
        speed_weight: String = "",
        /// A Weight parameter: its speed as a share of its top speed, from 0 to 1.
        pace_weight: String = "",
        /// A Weight parameter: its speed along its own up, in metres a second.
        rise_weight: String = "",
        /// A Rule parameter that is on while it stands on something.
        grounded_rule: String = "",
        /// A Rule parameter that is on while it is idle.
        idle_rule: String = "",
        /// A Rule parameter that is on while it walks.
        walk_rule: String = "",
        /// A Rule parameter that is on while it sprints.
        sprint_rule: String = "",
        /// A Rule parameter that is on while it crouches.
        crouch_rule: String = "",
        /// A Rule parameter that is on while it rises through the air.
        jump_rule: String = "",
        /// A Rule parameter that is on while it falls.
        fall_rule: String = "",
        /// A Rule parameter that is on for a moment after it lands.
        land_rule: String = "",
        /// A Rule parameter that is on while it flies.
        fly_rule: String = "",
    }
}

impl AnimationDriver {
    /// Each field that names a parameter, that name, and its value.
    fn parameters(&self, status: &Status, top_speed: f32) -> impl Iterator<Item = (&'static str, &str, Parameter)> {
        let is = |gait| Parameter::Rule(status.gait == gait);
        let all = [
            ("gait_index", &self.gait_index, Parameter::Index(status.gait as u32)),
            ("direction_index", &self.direction_index, Parameter::Index(status.direction() as u32)),
            ("velocity_point", &self.velocity_point, Parameter::SamplingPoint(status.velocity.xz())),
            ("speed_weight", &self.speed_weight, Parameter::Weight(status.speed())),
            (
                "pace_weight",
                &self.pace_weight,
                Parameter::Weight(between(status.speed() / top_speed.max(0.01), 0.0, 1.0)),
            ),
            ("rise_weight", &self.rise_weight, Parameter::Weight(status.velocity.y)),
            ("grounded_rule", &self.grounded_rule, Parameter::Rule(status.grounded)),
            ("idle_rule", &self.idle_rule, is(Gait::Idle)),
            ("walk_rule", &self.walk_rule, is(Gait::Walk)),
            ("sprint_rule", &self.sprint_rule, is(Gait::Sprint)),
            ("crouch_rule", &self.crouch_rule, is(Gait::Crouch)),
            ("jump_rule", &self.jump_rule, is(Gait::Jump)),
            ("fall_rule", &self.fall_rule, is(Gait::Fall)),
            ("land_rule", &self.land_rule, is(Gait::Land)),
            ("fly_rule", &self.fly_rule, is(Gait::Fly)),
        ];
        all.into_iter()
            .filter(|(_, name, _)| !name.is_empty())
            .map(|(field, name, value)| (field, name.as_str(), value))
    }

    fn wiring(&self, node: NodeHandle, world: &World) -> Option<(NodeHandle, NodeHandle)> {
        let machine = filled(*self.machine).unwrap_or(node);
        if world.graph().try_get_of_type::<Machine>(machine).is_err() {
            world.warn(node, "has no state machine. Set `machine` to an Animation Blending State Machine node.");
            return None;
        }
        let is_actor = |&node: &NodeHandle| world.script::<Actor>(node).is_some();
        let actor = filled(*self.actor).or_else(|| filled(world.actor_over(node))).filter(is_actor);
        if actor.is_none() {
            world.advise(node, "has no actor to show. Put it under one, or set `actor`.");
        }
        Some((machine, actor?))
    }

    pub(crate) fn drive_all(
        drivers: &Roster<()>,
        actors: &Roster<ActorState>,
        around: &Surroundings,
        graph: &mut Graph,
    ) {
        for &node in drivers.keys() {
            let world = around.world(graph);
            let Some((machine, actor)) = world.script::<Self>(node).and_then(|it| it.wiring(node, &world)) else {
                continue;
            };
            let Some(actor) = actors.get(&actor) else { continue };
            // The machine is taken out while it is written, because the driver is in the same graph.
            let Ok(holder) = graph.try_get_mut_of_type::<Machine>(machine) else { continue };
            let mut parameters = std::mem::take(holder.machine_mut().get_value_mut_silent().parameters_mut());
            let driver = around.world(graph).script::<Self>(node);
            for (_, name, value) in
                driver.into_iter().flat_map(|it| it.parameters(&actor.status, actor.handling.top_speed))
            {
                // Setting a misspelt name would silently create it.
                if let Some(parameter) = parameters.get_mut(name).filter(|it| discriminant(*it) == discriminant(&value))
                {
                    *parameter = value;
                }
            }
            if let Ok(holder) = graph.try_get_mut_of_type::<Machine>(machine) {
                *holder.machine_mut().get_value_mut_silent().parameters_mut() = parameters;
            }
        }
    }
}

impl Part for AnimationDriver {
    fn check(&self, node: NodeHandle, world: &World) {
        self.wiring(node, world);
        let Ok(machine) = world.graph().try_get_of_type::<Machine>(filled(*self.machine).unwrap_or(node)) else {
            return;
        };
        for (field, name, value) in self.parameters(&Status::IDLE, 1.0) {
            if machine.machine().parameters().get(name).map(discriminant) != Some(discriminant(&value)) {
                let kind = value.as_ref();
                world.warn(node, &format!("writes `{field}` to \"{name}\", but the state machine has no {kind} parameter of that name. Add one, or correct the name."));
            }
        }
    }
}
