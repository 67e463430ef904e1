//! Writing what an actor is doing to a Fyrox animation state machine.

use super::ActorState;
use crate::{
    base::{is_switched_off, non_empty, script, script_on, Gait, NodeHandle, NodeMap, Status},
    math::clamp,
    registry::{Component, ScriptWorld},
    world::{SceneContext, World},
};
use fyrox::{
    graph::SceneGraph,
    scene::{
        animation::absm::prelude::{AnimationBlendingStateMachine as Machine, Parameter, ParameterContainer},
        graph::Graph,
    },
};
use std::mem::discriminant;

script! {
    /// Writes an actor's gait and velocity to the parameters of an animation state machine. An empty name is not written. While an ability shows a pose, such as dash, a Rule parameter of that name is on, if there is one.
    pub struct AnimationDriver("c81941f6-95e9-4e55-8f5e-88a207ad464a") {
        /// The state machine's node. Empty means this node.
        #[reflect(tag = "points at: node")]
        machine: NodeHandle = NodeHandle::NONE,
        /// The actor to show. Empty means the one that this node is on or under.
        #[reflect(tag = "points at: Actor")]
        actor: NodeHandle = NodeHandle::NONE,
        /// An Index parameter: 0 idle, 1 walk, 2 sprint, 3 crouch, 4 jump, 5 fall, 6 land, 7 fly.
        gait_index: String = "gait",
        /// An Index parameter for the way it moves: 0 forward, 1 back, 2 left, 3 right.
        direction_index: String = "",
        /// A Sampling Point parameter for a blend space: its velocity to its own right and forward, in metres a second.
        #[reflect(tag = "group: Weights")]
        velocity_point: String = "",
        /// A Weight parameter: its speed, in metres a second.
        #[reflect(tag = "group: Weights")]
        speed_weight: String = "",
        /// A Weight parameter: its speed as a share of its top speed, from 0 to 1.
        #[reflect(tag = "group: Weights")]
        pace_weight: String = "",
        /// A Weight parameter: its speed along its own up, in metres a second.
        #[reflect(tag = "group: Weights")]
        rise_weight: String = "",
        /// A Rule parameter that is on while it stands on something.
        #[reflect(tag = "group: Rules")]
        grounded_rule: String = "",
        /// A Rule parameter that is on while it is idle.
        #[reflect(tag = "group: Rules")]
        idle_rule: String = "",
        /// A Rule parameter that is on while it walks.
        #[reflect(tag = "group: Rules")]
        walk_rule: String = "",
        /// A Rule parameter that is on while it sprints.
        #[reflect(tag = "group: Rules")]
        sprint_rule: String = "",
        /// A Rule parameter that is on while it crouches.
        #[reflect(tag = "group: Rules")]
        crouch_rule: String = "",
        /// A Rule parameter that is on while it rises through the air.
        #[reflect(tag = "group: Rules")]
        jump_rule: String = "",
        /// A Rule parameter that is on while it falls.
        #[reflect(tag = "group: Rules")]
        fall_rule: String = "",
        /// A Rule parameter that is on for a moment after it lands.
        #[reflect(tag = "group: Rules")]
        land_rule: String = "",
        /// A Rule parameter that is on while it flies.
        #[reflect(tag = "group: Rules")]
        fly_rule: String = "",
    }
}

/// A value for one of the state machine's parameters.
struct Output<'a> {
    /// The driver's field that names the parameter.
    field: &'static str,
    parameter: &'a str,
    value: Parameter,
}

/// The two nodes that a driver joins.
struct Wiring {
    machine: NodeHandle,
    actor: NodeHandle,
}

impl AnimationDriver {
    /// A value for each field that names a parameter.
    fn outputs(&self, status: &Status, top_speed: f32) -> impl Iterator<Item = Output<'_>> {
        /// Keeps the pace of an actor that cannot move finite, in metres a second.
        const LEAST_TOP_SPEED: f32 = 0.01;

        let pace = clamp(status.speed() / top_speed.max(LEAST_TOP_SPEED), 0.0, 1.0);
        let is = |gait| Parameter::Rule(status.gait == gait);
        let all = [
            ("gait_index", &self.gait_index, Parameter::Index(status.gait as u32)),
            ("direction_index", &self.direction_index, Parameter::Index(status.direction() as u32)),
            ("velocity_point", &self.velocity_point, Parameter::SamplingPoint(status.velocity.xz())),
            ("speed_weight", &self.speed_weight, Parameter::Weight(status.speed())),
            ("pace_weight", &self.pace_weight, Parameter::Weight(pace)),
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
            .map(|(field, parameter, value)| Output { field, parameter, value })
            .filter(|output| !output.parameter.is_empty())
    }

    fn wiring(&self, node: NodeHandle, world: &World) -> Option<Wiring> {
        let machine = non_empty(*self.machine).unwrap_or(node);
        if world.graph().try_get_of_type::<Machine>(machine).is_err() {
            world.warn(node, "has no state machine. Set `machine` to an Animation Blending State Machine node.");
            return None;
        }
        let actor =
            non_empty(*self.actor).or_else(|| non_empty(world.actor_over(node))).filter(|&actor| world.is_actor(actor));
        if actor.is_none() && !is_switched_off(world.graph(), node) {
            world.advise(node, "has no actor to show. Put it under one, or set `actor`.");
        }
        Some(Wiring { machine, actor: actor? })
    }

    /// Writes the parameters of the driver on `node`.
    pub(crate) fn write(node: NodeHandle, actors: &NodeMap<ActorState>, scene: &SceneContext, graph: &mut Graph) {
        let world = scene.world(graph);
        let Some(wiring) = world.script::<Self>(node).and_then(|driver| driver.wiring(node, &world)) else { return };
        let Some(actor) = actors.get(&wiring.actor) else { return };

        // The parameters are taken out while they are written, because the driver is in the same graph.
        let Some(mut parameters) = parameters_of(graph, wiring.machine).map(std::mem::take) else { return };
        if let Some(driver) = script_on::<Self>(graph, node) {
            for output in driver.outputs(&actor.status, actor.handling.top_speed) {
                // Setting a misspelt name would silently create it.
                if let Some(parameter) = parameters.get_mut(output.parameter).filter(|found| output.fits(found)) {
                    *parameter = output.value;
                }
            }
        }
        for (pose, is_on) in [(actor.abilities.shown_pose, false), (actor.abilities.requests.pose, true)] {
            if let Some(Parameter::Rule(rule)) = pose.and_then(|pose| parameters.get_mut(&pose)) {
                *rule = is_on;
            }
        }
        if let Some(place) = parameters_of(graph, wiring.machine) {
            *place = parameters;
        }
    }
}

impl Output<'_> {
    fn fits(&self, parameter: &Parameter) -> bool {
        discriminant(parameter) == discriminant(&self.value)
    }
}

/// Writing through this does not count as overriding the machine's prefab.
fn parameters_of(graph: &mut Graph, machine: NodeHandle) -> Option<&mut ParameterContainer> {
    let machine = graph.try_get_mut_of_type::<Machine>(machine).ok()?;
    Some(machine.machine_mut().get_value_mut_silent().parameters_mut())
}

impl Component for AnimationDriver {
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
        self.wiring(node, world);
        let Ok(machine) = world.graph().try_get_of_type::<Machine>(non_empty(*self.machine).unwrap_or(node)) else {
            return;
        };
        let parameters = machine.machine().parameters();
        for output in self.outputs(&Status::IDLE, 1.0) {
            if !parameters.get(output.parameter).is_some_and(|found| output.fits(found)) {
                let Output { field, parameter, value } = output;
                let kind = value.as_ref();
                let message = format!(
                    "writes `{field}` to \"{parameter}\", but the state machine has no {kind} parameter of that name. \
                     Add one, or correct the name."
                );
                world.warn(node, &message);
            }
        }
    }
}
