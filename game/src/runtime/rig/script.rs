use crate::{
    base::{enabled_node, non_empty, script, self_and_ancestors, Easing, NodeHandle, NodeMap},
    camera::Lens,
    math::clamp,
    registry::{Component, Role, ScriptWorld},
    runtime::{Controller, ControllerState},
    world::World,
};
use fyrox::{
    graph::SceneGraph,
    scene::{camera::Camera, collider::BitMask},
};

pub(super) const NO_MODE: &str =
    "has no camera mode. Add a child with one, such as GroundedFreeLook Camera, or set `mode`.";
const NO_CONTROLLER: &str =
    "names a `controller` that is missing or is no controller. Pick a node with one, or clear the field.";

script! {
    /// Drives the Camera node that it is on: it follows a controller's actor through modes, blends, collision and shake.
    pub struct CameraRig("970a6aee-f325-41a5-8152-f2366078fa6e") {
        /// The node with the default camera mode. Empty means the first one on this node or its children.
        #[reflect(tag = "points at: camera")]
        mode: NodeHandle = NodeHandle::NONE,
        /// The controller to follow. Empty means the player's.
        #[reflect(tag = "points at: Controller, group: Following")]
        controller: NodeHandle = NodeHandle::NONE,
        /// The vertical field of view, in degrees. It replaces the Camera node's own, and a mode can have another.
        #[reflect(min_value = 5.0, max_value = 150.0, step = 1.0, tag = "unit: °")]
        field_of_view: f32 = 65.0,
        /// How long a change of mode or of actor takes, in seconds, unless a zone or code says otherwise. 0 is a cut.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1, tag = "unit: s")]
        blend_time: f32 = 0.8,
        /// How that change starts and ends.
        easing: Easing = Easing::Smooth,
        /// The collision groups that push the camera.
        #[reflect(tag = "group: Collision")]
        collides_with: BitMask = BitMask::all(),
        /// The time in which a pushed camera goes half way back out, in seconds.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05, tag = "unit: s, group: Collision")]
        ease_out_half_life: f32 = 0.2,
        /// The actor starts to fade when the camera is this near its body, in metres. 0 never fades it.
        #[reflect(min_value = 0.0, max_value = 100.0, step = 0.05, tag = "unit: m, group: Collision")]
        actor_fade_distance: f32 = 0.6,
        /// How far a full shake turns the view, in degrees.
        #[reflect(min_value = 0.0, max_value = 30.0, step = 0.25, tag = "unit: °, group: Shake")]
        shake_angle: f32 = 2.5,
        /// How long a full shake lasts, in seconds.
        #[reflect(min_value = 0.05, max_value = 30.0, step = 0.05, tag = "unit: s, group: Shake")]
        shake_time: f32 = 0.7,
        /// Landings faster than this shake the camera, in metres a second.
        #[reflect(min_value = 0.1, max_value = 1000.0, step = 0.5, tag = "unit: m/s, group: Shake")]
        hard_landing: f32 = 11.0,
        /// Eases a camera that collides in along its arm while the actor's head and chest are both hidden.
        #[reflect(tag = "group: Collision")]
        keeps_in_sight: bool = true,
        /// The fastest that a target can turn the view, in degrees a second. It never slows the player, or a blend.
        #[reflect(min_value = 1.0, max_value = 100000.0, step = 10.0, tag = "unit: °/s, group: Following")]
        max_turn_speed: f32 = 360.0,
        /// Turns the view along with a platform that the actor stands or sits on.
        #[reflect(tag = "group: Following")]
        turns_with_platforms: bool = true,
    }
}

impl CameraRig {
    /// The node with the camera mode that is used when nothing else asks for one.
    pub(crate) fn default_mode(&self, node: NodeHandle, world: &ScriptWorld) -> Option<NodeHandle> {
        world.named_or_near(*self.mode, node, ScriptWorld::camera).map(|mode| mode.node)
    }

    /// The controller that it names, if that is one of these.
    pub(crate) fn named_controller(
        &self,
        node: NodeHandle,
        controllers: &NodeMap<ControllerState>,
        world: &World,
    ) -> Option<NodeHandle> {
        let named = non_empty(*self.controller)?;
        if !controllers.contains_key(&named) {
            world.warn(node, NO_CONTROLLER);
            return None;
        }
        Some(named)
    }

    /// Warns of a camera extension that nothing would run.
    pub(crate) fn check_extensions_on(node: NodeHandle, world: &ScriptWorld) {
        const NO_OWNER: &str = "is an extension of no camera. Make it a child of a camera mode, or of the rig.";

        let graph = world.graph();
        let is_owner = |node| world.has_role(node, Role::Camera) || graph[node].has_script::<Self>();
        let is_extension = world.has_role(node, Role::Extension) && enabled_node(graph, node).is_some();
        if is_extension && !self_and_ancestors(graph, node).take(2).any(is_owner) {
            world.warn(node, NO_OWNER);
        }
    }

    /// In radians a second, and finite whatever code has set.
    pub(crate) fn turn_speed_limit(&self) -> f32 {
        clamp(*self.max_turn_speed, 1.0, 100000.0).to_radians()
    }

    /// `lens` with the rig's field of view, and the player's `widening` in degrees.
    pub(crate) fn lens(&self, widening: f32, lens: Lens) -> Lens {
        // An orthographic camera has its own size at the rig's own field of view.
        let own = Lens { widening: 0.0, ..lens }.chosen(*self.field_of_view);
        Lens { widening, flat_scale: 1.0, ..own }.chosen(*self.field_of_view)
    }
}

impl Component for CameraRig {
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
        if world.graph().try_get_of_type::<Camera>(node).is_err() {
            world.warn(node, "has a CameraRig script but is no camera. Move the script to a Camera node.");
        }
        match self.default_mode(node, world) {
            None => world.warn(node, NO_MODE),
            Some(mode) if self.mode.is_some() && mode != *self.mode => {
                world.warn(node, "names a `mode` that has no camera mode. Pick a node with one, or clear the field.");
            }
            Some(_) => {}
        }
        if self.controller.is_some() && world.script::<Controller>(*self.controller).is_none() {
            world.warn(node, NO_CONTROLLER);
        }
    }
}
