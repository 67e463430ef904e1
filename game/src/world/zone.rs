use super::{Bounds, Shape, Volume};
use crate::{
    camera::{Blend, Easing},
    director::Roster,
    script::{filled, prelude::*},
    Actor, Body, Intent,
};

/// An actor must get this far outside to leave, so that an edge does not flicker, in metres.
const EXIT_MARGIN: f32 = 0.2;

script! {
    /// Switches the movement, the camera or both while an actor is inside a volume.
    pub struct Zone("ee37b3a5-534f-4812-9f31-b8fcb26c5615") {
        /// The node with the movement mode to impose. Empty leaves movement alone.
        movement: NodeHandle = NodeHandle::NONE,
        /// The node with the camera mode to impose. Empty leaves the camera alone.
        camera: NodeHandle = NodeHandle::NONE,
        /// Whether the volume is a sphere of Radius or a box of Size.
        shape: Shape = Shape::Box,
        /// The reach of a sphere, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5)]
        radius: f32 = 5.0,
        /// The sides of a box, in metres.
        #[reflect(min_value = 0.01, max_value = 100000.0, step = 0.5)]
        size: Vec3 = Vec3::new(10.0, 6.0, 10.0),
        /// Where zones overlap, the highest rank wins, for movement and for the camera apart.
        #[reflect(min_value = -1000.0, max_value = 1000.0)]
        priority: i32 = 0,
        /// How long the camera takes to change on the way in and out, in seconds. 0 is a cut.
        #[reflect(min_value = 0.0, max_value = 60.0, step = 0.1)]
        blend_time: f32 = 1.0,
        /// How that change starts and ends.
        easing: Easing = Easing::Smooth,
        /// The one actor that the zone acts on. Empty means all of them.
        only_actor: NodeHandle = NodeHandle::NONE,
        /// An action, such as jump, that frees an actor until it has left: the way out of an orbit.
        exit_action: String = "",
    }
}

impl Zone {
    pub(crate) fn volume(&self, pose: Pose) -> Volume {
        Volume::new(pose, &self.shape, *self.radius, *self.size)
    }
}

impl Part for Zone {
    fn check(&self, node: NodeHandle, world: &World) {
        let (graph, registry) = (world.graph(), world.registry());
        if self.movement.is_some() && registry.movement(graph, *self.movement).is_none() {
            world.warn(node, "names a `movement` that has no movement mode. Pick a node with one, or clear the field.");
        }
        if self.camera.is_some() && registry.camera(graph, *self.camera).is_none() {
            world.warn(node, "names a `camera` that has no camera mode. Pick a node with one, or clear the field.");
        }
        if self.only_actor.is_some() && world.script::<Actor>(*self.only_actor).is_none() {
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

/// A mode that something puts in place of the default.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Imposed {
    pub mode: NodeHandle,
    /// For the way in and the way out. `None` leaves it to the rig.
    pub blend: Option<Blend>,
}

/// The part of an actor that zones notice: its middle and, for one that stands, down to its feet.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Presence {
    centre: Vec3,
    lowest: Vec3,
    speed: f32,
}

impl Presence {
    /// So that a zone which ends at a floor does not act on those who walk above it, in metres.
    const SOLE: f32 = 0.03;
    /// The legs' path is tested at this many heights below the middle.
    const HEIGHTS: usize = 4;

    pub fn of(body: &Body, is_upright: bool) -> Self {
        let lowest = if is_upright { body.feet() + body.up * Self::SOLE } else { body.centre };
        Self { centre: body.centre, lowest, speed: body.velocity.norm() }
    }

    fn is_in(&self, volume: &Volume, margin: f32) -> bool {
        volume.is_crossed(self.centre, self.lowest, margin)
    }

    /// A fast actor can be on one side of a thin zone in one tick, and on the other in the next.
    fn has_crossed(&self, before: &Self, volume: &Volume) -> bool {
        let at = |it: &Self, index: usize| it.centre.lerp(&it.lowest, index as f32 / Self::HEIGHTS as f32);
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
#[derive(Debug, Default)]
pub(crate) struct Occupancy {
    /// By falling priority.
    inside: Vec<NodeHandle>,
    /// Those left by their exit action, while the actor is still within them.
    escaped: Vec<NodeHandle>,
    before: Vec<NodeHandle>,
    now: Option<Presence>,
    came_from: Option<Presence>,
    pub movement: Option<NodeHandle>,
    pub camera: Option<Imposed>,
}

impl Occupancy {
    /// Notes where the actor is in this tick.
    pub fn move_to(&mut self, now: Option<Presence>, dt: f32) {
        let before = std::mem::replace(&mut self.now, now);
        self.came_from = before.filter(|before| now.is_some_and(|now| now.follows(before, dt)));
    }

    /// The corners of all that it has swept since the last.
    pub fn corners(&self) -> impl Iterator<Item = Vec3> {
        self.now.into_iter().chain(self.came_from).flat_map(|it| [it.centre, it.lowest])
    }

    pub fn is_in(&self, zone: NodeHandle) -> bool {
        self.inside.contains(&zone) && !self.escaped.contains(&zone)
    }
}

#[derive(Default)]
pub(crate) struct Zones {
    pub nodes: Roster<()>,
    near: Vec<(i32, NodeHandle, Volume)>,
}

impl Zones {
    /// Finds the zones that any actor might be in.
    pub fn survey(&mut self, world: &World, actors: impl Iterator<Item = Vec3>) {
        self.near.clear();
        let Some(bounds) = (!self.nodes.is_empty()).then(|| Bounds::around(actors)).flatten() else {
            return;
        };
        self.near.extend(self.nodes.keys().filter_map(|&node| {
            let zone = world.script::<Zone>(node)?;
            // Where it is settles most zones, without working out which way it faces.
            let position = crate::physics::position_of(world.graph(), node)?;
            zone.volume(Pose::new(position, Frame::default())).is_near(&bounds, EXIT_MARGIN).then_some(())?;
            Some((*zone.priority, node, zone.volume(world.pose(node)?)))
        }));
        self.near.sort_unstable_by_key(|(priority, node, _)| (-i64::from(*priority), node.index()));
    }

    pub fn place(&self, world: &World, actor: NodeHandle, intent: &Intent, at: &mut Occupancy) {
        let Some(now) = at.now else { return };
        std::mem::swap(&mut at.inside, &mut at.before);
        at.inside.clear();
        (at.movement, at.camera) = (None, None);
        for &(_, node, volume) in &self.near {
            let was_inside = at.before.contains(&node);
            let is_inside = match was_inside {
                true => now.is_in(&volume, EXIT_MARGIN),
                false => now.is_in(&volume, 0.0) || at.came_from.is_some_and(|it| now.has_crossed(&it, &volume)),
            };
            if !is_inside {
                continue;
            }
            let acts = |zone: &&Zone| filled(*zone.only_actor).is_none_or(|only| only == actor);
            let Some(zone) = world.script::<Zone>(node).filter(acts) else { continue };
            at.inside.push(node);
            if was_inside && intent.pressed(&*zone.exit_action) && !at.escaped.contains(&node) {
                at.escaped.push(node);
            }
            if at.escaped.contains(&node) {
                continue;
            }
            zone.check(node, world);
            let (graph, registry) = (world.graph(), world.registry());
            at.movement = at.movement.or(registry.movement(graph, *zone.movement).map(|it| it.node));
            let blend = Some(Blend::new(*zone.blend_time, *zone.easing));
            let camera = registry.camera(graph, *zone.camera);
            at.camera = at.camera.or(camera.map(|it| Imposed { mode: it.node, blend }));
        }
        at.escaped.retain(|zone| at.inside.contains(zone));
    }
}
