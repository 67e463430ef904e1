//! Modes that are imposed for as long as an action is held, or a gait lasts.

use super::{ActorState, ControllerState, ModeOverride, ModeOverrides};
use crate::{
    base::{choice, enabled_node, script, Blend, Easing, Gait, Intent, NodeHandle, NodeMap, NodeSet},
    movement::PresetBody,
    registry::{Component, ScriptWorld},
};

const NO_ACTOR: &str = "has a When script but belongs to no actor. Move it under one.";

choice! {
    /// What a `When` lasts for.
    pub enum During("a35e8c07-19bd-4f62-8d4a-60c7f2e9b1d3") {
        /// While its `action` is held.
        #[default]
        ActionHeld,
        /// While the actor stands still.
        Idle,
        /// While it walks.
        Walk,
        /// While it sprints.
        Sprint,
        /// While it crouches.
        Crouch,
        /// While it rises in a jump.
        Jump,
        /// While it falls.
        Fall,
        /// While it does either of those.
        InAir,
        /// While it recovers from a landing.
        Land,
        /// While it flies.
        Fly,
    }
}

script! {
    /// Imposes a camera, a movement or both on the actor that it is under, while an action is held or a gait lasts. Zones rank above it.
    pub struct When("f0b62d94-3e7a-45c8-a19f-8d5c3b07e6a1") {
        /// Whether it waits for its Action, or for a gait.
        during: During = During::ActionHeld,
        /// With ActionHeld, the action's name.
        #[reflect(tag = "only if: during is ActionHeld")]
        action: String = "aim",
        /// The node with the movement mode to impose. Empty leaves movement alone.
        #[reflect(tag = "points at: movement")]
        movement: NodeHandle = NodeHandle::NONE,
        /// The node with the camera mode to impose. Empty leaves the camera alone.
        #[reflect(tag = "points at: camera")]
        camera: NodeHandle = NodeHandle::NONE,
        /// Where several hold at once, the highest rank wins, for movement and for the camera apart.
        #[reflect(min_value = -1000.0, max_value = 1000.0)]
        priority: i32 = 0,
        /// How long the camera takes to change on the way in and out, in seconds. 0 is a cut.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.05, tag = "unit: s")]
        blend_time: f32 = 0.25,
        /// How that change starts and ends.
        easing: Easing = Easing::Smooth,
        /// With ActionHeld, keeps the same point under the crosshair as the camera changes, if the player aims both.
        #[reflect(tag = "only if: during is ActionHeld")]
        keeps_aim: bool = true,
    }
}

/// What an actor's `When` scripts ask for in this tick.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct WhenOverrides {
    pub modes: ModeOverrides,
    /// Of the scripts that those came from.
    movement_priority: i32,
    camera_priority: i32,
}

impl WhenOverrides {
    /// On a tie, the one that came first stands.
    fn add(&mut self, asked: ModeOverrides, priority: i32) {
        if asked.movement.is_some() && (self.modes.movement.is_none() || priority > self.movement_priority) {
            self.modes.movement = asked.movement;
            self.movement_priority = priority;
        }
        if asked.camera.is_some() && (self.modes.camera.is_none() || priority > self.camera_priority) {
            self.modes.camera = asked.camera;
            self.camera_priority = priority;
        }
    }
}

impl When {
    /// The action that it reads.
    pub(crate) fn read_action(&self) -> Option<&str> {
        (*self.during == During::ActionHeld).then_some(&self.action)
    }

    /// The modes that it names, where those are modes.
    pub(crate) fn overrides(&self, world: &ScriptWorld) -> ModeOverrides {
        let blend = Some(Blend::new(*self.blend_time, *self.easing));
        let keeps_aim = *self.keeps_aim && *self.during == During::ActionHeld;
        ModeOverrides {
            movement: world.movement(*self.movement).map(|mode| ModeOverride::to(mode.node)),
            camera: world.camera(*self.camera).map(|mode| ModeOverride { mode: mode.node, blend, keeps_aim }),
        }
    }

    /// Whether it waits for a walker's gait and imposes flight, or the reverse.
    fn ends_own_gait(&self, world: &ScriptWorld) -> bool {
        let scripts = enabled_node(world.graph(), *self.movement).into_iter().flat_map(|node| node.scripts());
        let Some(preset) = scripts.filter_map(|script| world.registry.kind_of(script)?.preset()).next() else {
            return false;
        };
        *self.during != During::ActionHeld && (preset.body == PresetBody::Ship) != (*self.during == During::Fly)
    }

    fn holds(&self, intent: Option<&Intent>, gait: Gait) -> bool {
        match *self.during {
            During::ActionHeld => intent.is_some_and(|intent| intent.held(&*self.action)),
            During::Idle => gait == Gait::Idle,
            During::Walk => gait == Gait::Walk,
            During::Sprint => gait == Gait::Sprint,
            During::Crouch => gait == Gait::Crouch,
            During::Jump => gait == Gait::Jump,
            During::Fall => gait == Gait::Fall,
            During::InAir => matches!(gait, Gait::Jump | Gait::Fall),
            During::Land => gait == Gait::Land,
            During::Fly => gait == Gait::Fly,
        }
    }

    /// Works out what those on `nodes` ask of every actor.
    pub(crate) fn impose_all(
        nodes: &NodeSet,
        actors: &mut NodeMap<ActorState>,
        controllers: &NodeMap<ControllerState>,
        world: &ScriptWorld,
    ) {
        for &node in nodes.keys() {
            let Some(actor) = actors.get_mut(&world.actor_over(node)) else { continue };
            let intent = actor.controller.and_then(|controller| Some(&controllers.get(&controller)?.intent));
            for when in world.scripts::<Self>(node).filter(|when| when.holds(intent, actor.status.gait)) {
                // Its modes may have been deleted since the start.
                ModeOverrides::check_named(*when.movement, *when.camera, node, world);
                actor.when.add(when.overrides(world), *when.priority);
            }
        }
    }
}

impl Component for When {
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
        if world.actor_over(node).is_none() {
            world.warn(node, NO_ACTOR);
        }
        if self.movement.is_none() && self.camera.is_none() {
            world.warn(node, "has a When script that imposes nothing. Set its `camera`, its `movement` or both.");
        }
        if self.read_action() == Some("") {
            world.warn(node, "has a When script with no `action`. Name one, or choose a gait in `during`.");
        }
        if self.ends_own_gait(world) {
            let message =
                "has a When script whose `movement` ends the gait that it waits for, so the two would flicker. \
                           Wait for an action, or switch modes with a trigger.";
            world.advise(node, message);
        }
        ModeOverrides::check_named(*self.movement, *self.camera, node, world);
    }
}
