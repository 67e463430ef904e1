use super::{trigger::has_script, Actor, ModeOverride, ModeOverrides};
use crate::{
    base::{non_empty, script, Blend, Easing, Event, Intent, NodeHandle, NodeSet},
    math::{Pose, Vec3},
    physics,
    registry::{Component, ScriptWorld},
    world::{Body, Ink, Shape, Sketch, Volume, VolumeIndex, World},
};
use parry3d::bounding_volume::Aabb;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// An actor must get this far outside to leave, so that an edge does not flicker, in metres.
const EXIT_MARGIN: f32 = 0.2;

script! {
    /// A volume that notices actors, for triggers. It can also switch the movement, the camera or both while one is inside.
    pub struct Zone("ee37b3a5-534f-4812-9f31-b8fcb26c5615") {
        /// The node with the movement mode to impose. Empty leaves movement alone.
        #[reflect(tag = "points at: movement")]
        movement: NodeHandle = NodeHandle::NONE,
        /// The node with the camera mode to impose. Empty leaves the camera alone.
        #[reflect(tag = "points at: camera")]
        camera: NodeHandle = NodeHandle::NONE,
        /// Whether the volume is a sphere of Radius or a box of Size.
        shape: Shape = Shape::Box,
        /// The reach of a sphere, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5, tag = "unit: m, only if: shape is Sphere")]
        radius: f32 = 5.0,
        /// The sides of a box, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5, tag = "unit: m, only if: shape is Box")]
        size: Vec3 = Vec3::new(10.0, 6.0, 10.0),
        /// Where zones overlap, the highest rank wins, for movement and for the camera apart.
        #[reflect(min_value = -1000.0, max_value = 1000.0, tag = "group: Rules")]
        priority: i32 = 0,
        /// How long the camera takes to change on the way in and out, in seconds. 0 is a cut.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1, tag = "unit: s")]
        blend_time: f32 = 1.0,
        /// How that change starts and ends.
        easing: Easing = Easing::Smooth,
        /// The one actor that the zone acts on. Empty means all of them.
        #[reflect(tag = "points at: Actor, group: Rules")]
        only_actor: NodeHandle = NodeHandle::NONE,
        /// An action, such as jump, that frees an actor until it has left: the way out of an orbit.
        #[reflect(tag = "group: Rules")]
        exit_action: String = "",
    }
}

impl Zone {
    pub(crate) fn volume(&self, pose: Pose) -> Volume {
        Volume::new(pose, &self.shape, *self.radius, *self.size)
    }

    /// The modes that it names, where those are modes.
    pub(crate) fn overrides(&self, world: &ScriptWorld) -> ModeOverrides {
        let blend = Some(Blend::new(*self.blend_time, *self.easing));
        ModeOverrides {
            movement: world.movement(*self.movement).map(|mode| ModeOverride::to(mode.node)),
            camera: world.camera(*self.camera).map(|mode| ModeOverride { blend, ..ModeOverride::to(mode.node) }),
        }
    }

    pub(crate) fn acts_on(&self, actor: NodeHandle) -> bool {
        non_empty(*self.only_actor).is_none_or(|only| only == actor)
    }
}

impl Component for Zone {
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
        ModeOverrides::check_named(*self.movement, *self.camera, node, world);
        if self.only_actor.is_some() && !has_script::<Actor>(*self.only_actor, world) {
            world.warn(
                node,
                "names an `only_actor` that is no actor. Pick a node with an Actor script, or clear the field.",
            );
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        self.volume(sketch.pose).sketch(sketch, Ink::Zone);
    }
}

/// The part of an actor that zones notice: its middle and, for one that stands, down to its feet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct ZoneProbe {
    centre: Vec3,
    lowest: Vec3,
    speed: f32,
}

impl ZoneProbe {
    /// So that a zone which ends at a floor does not act on those who walk above it, in metres.
    pub const SOLE: f32 = 0.03;
    /// The legs' path is tested at this many heights below the middle.
    const HEIGHTS: usize = 4;

    pub fn of(body: &Body, is_upright: bool) -> Self {
        let lowest = if is_upright { body.feet() + body.up * Self::SOLE } else { body.centre };
        Self { centre: body.centre, lowest, speed: body.velocity.norm() }
    }

    pub fn is_in(&self, volume: &Volume, margin: f32) -> bool {
        volume.is_crossed(self.centre, self.lowest, margin)
    }

    /// A fast actor can be on one side of a thin zone in one tick, and on the other in the next.
    fn has_crossed(&self, before: &Self, volume: &Volume) -> bool {
        let at = |probe: &Self, index: usize| probe.centre.lerp(&probe.lowest, index as f32 / Self::HEIGHTS as f32);
        (0..=Self::HEIGHTS).any(|index| volume.is_crossed(at(before, index), at(self, index), 0.0))
    }

    /// Whether it got here by moving. One that was put here has crossed nothing on the way.
    fn follows(&self, before: &Self, dt: f32) -> bool {
        /// Room for what the solver adds, and for a speed that began and ended within the step.
        const SLACK: f32 = 1.0;
        (self.centre - before.centre).norm() <= (self.speed + before.speed) * dt + SLACK
    }
}

/// The zones that one actor is in.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct ZoneOverlaps {
    /// By falling priority.
    inside: Vec<NodeHandle>,
    /// Those left by their exit action, while the actor is still within them.
    escaped: Vec<NodeHandle>,
    /// `inside`, as of the last tick.
    was_inside: Vec<NodeHandle>,
    /// Those that game code has heard it enter, and not yet leave.
    entered: Vec<NodeHandle>,
    now: Option<ZoneProbe>,
    /// Where it was in the last tick, unless it has been put somewhere else since.
    came_from: Option<ZoneProbe>,
    /// What those zones ask for.
    pub overrides: ModeOverrides,
}

impl ZoneOverlaps {
    /// Notes where the actor is in this tick.
    pub fn move_to(&mut self, now: Option<ZoneProbe>, dt: f32) {
        let before = std::mem::replace(&mut self.now, now);
        self.came_from = before.filter(|before| now.is_some_and(|now| now.follows(before, dt)));
    }

    /// A box round all that it has swept since the last tick.
    pub fn bounds(&self) -> Option<Aabb> {
        let corners = |now| [now, self.came_from.unwrap_or(now)].map(|probe: ZoneProbe| [probe.centre, probe.lowest]);
        Some(Aabb::from_points(corners(self.now?).into_iter().flatten().map(Into::into)))
    }

    pub fn is_in(&self, zone: NodeHandle) -> bool {
        self.inside.contains(&zone) && !self.escaped.contains(&zone)
    }

    /// As [`Self::is_in`], but also after the zone's exit action.
    pub fn has_entered(&self, zone: NodeHandle) -> bool {
        self.entered.contains(&zone)
    }

    /// Whether the actor is in a volume, or has passed through it since the last tick.
    pub fn touches(&self, volume: &Volume) -> bool {
        self.now.is_some_and(|now| {
            now.is_in(volume, 0.0) || self.came_from.is_some_and(|from| now.has_crossed(&from, volume))
        })
    }

    /// All is forgotten but what has been announced, so that a zone which is left by a teleport says so.
    pub fn after_teleport(&mut self) -> Self {
        Self { entered: std::mem::take(&mut self.entered), ..Self::default() }
    }

    /// Sends an event for each zone that has been left, and then for each that has been entered.
    pub fn announce(&mut self, actor: NodeHandle, world: &World) {
        let inside = if self.now.is_some() { &self.inside[..] } else { &[] };
        for zone in self.entered.extract_if(.., |zone| !inside.contains(zone)) {
            world.emit(Event::ZoneLeft { actor, zone });
        }
        for &zone in inside {
            if !self.entered.contains(&zone) {
                self.entered.push(zone);
                world.emit(Event::ZoneEntered { actor, zone });
            }
        }
    }
}

/// A scene's zones.
#[derive(Default)]
pub(crate) struct Zones {
    pub nodes: NodeSet,
    /// The enabled ones, as of this tick.
    placed: VolumeIndex<NodeHandle>,
}

impl Zones {
    pub fn refresh(&mut self, world: &World) {
        self.placed.refresh(self.nodes.keys().filter_map(|&node| {
            Some((world.script::<Zone>(node)?.volume(physics::pose_of(world.graph(), node)?), node))
        }));
    }

    /// Works out which of them one actor is in, and what they ask for.
    pub fn update_overlaps(
        &self,
        world: &ScriptWorld,
        actor: NodeHandle,
        intent: &Intent,
        overlaps: &mut ZoneOverlaps,
    ) {
        let Some((probe, bounds)) = overlaps.now.zip(overlaps.bounds()) else { return };
        std::mem::swap(&mut overlaps.inside, &mut overlaps.was_inside);
        overlaps.inside.clear();
        overlaps.overrides = ModeOverrides::default();

        for &(volume, node) in self.placed.near(bounds) {
            let was_inside = overlaps.was_inside.contains(&node);
            let is_inside = if was_inside { probe.is_in(&volume, EXIT_MARGIN) } else { overlaps.touches(&volume) };
            if is_inside && world.script::<Zone>(node).is_some_and(|zone| zone.acts_on(actor)) {
                overlaps.inside.push(node);
            }
        }
        let priority = |node| world.script::<Zone>(node).map(|zone| *zone.priority);
        overlaps.inside.sort_unstable_by_key(|&node| (Reverse(priority(node)), node.index()));

        for &node in &overlaps.inside {
            let Some(zone) = world.script::<Zone>(node) else { continue };
            let was_inside = overlaps.was_inside.contains(&node);
            if was_inside && intent.pressed(&*zone.exit_action) && !overlaps.escaped.contains(&node) {
                overlaps.escaped.push(node);
            }
            if overlaps.escaped.contains(&node) {
                continue;
            }

            // Its modes may have been deleted since the start.
            zone.check(node, world);
            // Zones of higher priority have had their say already.
            let asked = zone.overrides(world);
            overlaps.overrides.movement = overlaps.overrides.movement.or(asked.movement);
            overlaps.overrides.camera = overlaps.overrides.camera.or(asked.camera);
        }
        overlaps.escaped.retain(|zone| overlaps.inside.contains(zone));
    }
}
