//! Lock-on movement. Each tick first decides which target is locked: a press takes the one nearest
//! the middle of the view, a flick of `look` the next to that side, and distance or cover breaks the
//! lock. The stick then means "round" and "toward", and the ground motor does the walking.

use super::{
    circling::{DirectionLatch, NEUTRAL_STICK},
    ground::{ground_script, Motor, MoveRequest, Tuning},
    grounded::follow_stick,
    mode::DEFAULT_TARGET_RADIUS,
    Drive, Focus, FocusKind, MoveContext, MovementMode, PlayerPreset,
};
use crate::{
    base::{is_on_or_under, non_empty, script, Button, Event, MemoryFormat, NodeHandle},
    math::{clamp, decay, Pose, Vec3, Vec3Ext},
    world::{Ink, LockTarget, Sketch, World},
};
use fyrox::graph::SceneGraph;
use serde::{Deserialize, Serialize};

const NO_TARGET: &str = "has lost its `target`, so the actor starts unlocked. Pick another node, or clear the field.";
const TARGET_GONE: &str =
    "was locked on a target that was deleted, so the lock broke. Disable a target first to break it quietly.";

/// How far from the middle of the screen a target can be taken, in degrees.
const LOCK_CONE: f32 = 60.0;
/// A quick look of this many degrees is a flick.
const FLICK_ANGLE: f32 = 8.0;
/// Look older than about this, in seconds, no longer counts toward a flick.
const FLICK_HALF_LIFE: f32 = 0.1;
/// How fast a circling actor returns to its distance, per second.
const DISTANCE_GAIN: f32 = 12.0;

ground_script! {
    /// Walks while facing a locked target, and circles it. With no lock it walks as Grounded does.
    pub struct TargetLock("4e9fe1da-3693-4e5f-8a66-271c96a8b5d3") {
        /// A node to be locked on from the start. Empty waits for the lock button.
        #[reflect(tag = "points at: LockTarget")]
        target: NodeHandle = NodeHandle::NONE,
        /// How near a LockTarget must be to be taken, in metres.
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.5, tag = "unit: m")]
        lock_range: f32 = 25.0,
        /// How far away the lock breaks, in metres.
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.5, tag = "unit: m, group: Lock")]
        break_range: f32 = 35.0,
        /// How long the target may be out of the actor's sight before the lock breaks, in seconds.
        #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1, tag = "unit: s, group: Lock")]
        sight_grace: f32 = 2.0,
        /// The nearest that the actor walks to the target, in metres.
        #[reflect(min_value = 0.1, max_value = 1000.0, step = 0.1, tag = "unit: m, group: Lock")]
        min_distance: f32 = 1.2,
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TargetLockMemory {
    motor: Motor,
    /// The `target` field has been read, which happens only once.
    has_started: bool,
    target: Option<NodeHandle>,
    /// How long the target has been out of sight, in seconds.
    hidden_time: f32,
    flick: FlickDetector,
    round_latch: DirectionLatch,
    /// The radius that the actor keeps while it only circles.
    held_distance: Option<f32>,
}

/// Notices a quick sideways look, whether from a mouse or a stick.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
struct FlickDetector {
    /// Recent sideways look, in degrees.
    recent_yaw: f32,
    /// This flick has been reported. Without this, one long flick would run through every target.
    is_spent: bool,
}

impl FlickDetector {
    /// The side to which `look` has just been flicked, as 1 or -1, once for each flick.
    fn update(&mut self, context: &MoveContext) -> Option<f32> {
        self.recent_yaw += context.turn.yaw.to_degrees() - self.recent_yaw * decay(FLICK_HALF_LIFE, context.dt);
        self.is_spent &= self.recent_yaw.abs() > FLICK_ANGLE / 2.0;
        let is_new_flick = self.recent_yaw.abs() > FLICK_ANGLE && !self.is_spent;
        self.is_spent |= is_new_flick;
        is_new_flick.then(|| self.recent_yaw.signum())
    }
}

struct Candidate {
    node: NodeHandle,
    cost: f32,
}

fn focus_on(node: NodeHandle, world: &World) -> Option<Focus> {
    let script = world.script::<LockTarget>(node);
    let offset = script.map_or(Vec3::zeros(), |target| *target.offset);
    let radius = script.map_or(DEFAULT_TARGET_RADIUS, |target| *target.radius);
    Some(Focus { point: world.pose(node)?.point(offset), kind: FocusKind::Target { node, radius } })
}

/// Whether a raycast from the actor's eyes reaches `point` on the target `node`.
fn is_in_sight(node: NodeHandle, point: Vec3, context: &MoveContext) -> bool {
    /// In half heights above the body's centre.
    const EYE_HEIGHT: f32 = 0.7;

    let body = context.body;
    let eyes = body.centre + body.up * body.hull.half_height * EYE_HEIGHT;
    let graph = context.world.graph();
    // The target's own body does not hide it, whether that is above or below it in the tree.
    let blocker = context.world.first_solid(eyes, point, &[body.node]);
    blocker.is_none_or(|hit| is_on_or_under(graph, node, hit.body) || is_on_or_under(graph, hit.body, node))
}

/// Where targets are picked from: the camera, or else the actor.
fn viewpoint(context: &MoveContext) -> Pose {
    context.eye.unwrap_or(Pose::new(context.body.centre, context.frame))
}

impl TargetLock {
    /// The visible target in range with the least cost. `cost_of` is given a target's place in the
    /// view, and returns `None` to rule it out.
    fn best_target(
        &self,
        context: &MoveContext,
        cost_of: impl Fn(NodeHandle, Vec3) -> Option<f32>,
    ) -> Option<NodeHandle> {
        let MoveContext { body, world, .. } = *context;
        let view = viewpoint(context);
        let candidates = world.scene.lock_targets.keys().filter_map(|&node| {
            let point = focus_on(node, &world)?.point;
            let is_own = is_on_or_under(world.graph(), node, body.node);
            let is_in_range = (point - body.centre).norm() <= *self.lock_range;
            let cost = cost_of(node, view.locate(point))?;
            // Sight comes last, as it costs a raycast.
            (!is_own && is_in_range && is_in_sight(node, point, context)).then_some(Candidate { node, cost })
        });
        candidates.min_by(|a, b| a.cost.total_cmp(&b.cost)).map(|best| best.node)
    }

    fn target_nearest_middle(&self, context: &MoveContext) -> Option<NodeHandle> {
        self.best_target(context, |_, in_view| {
            let angle = in_view.angle_to(Vec3::z()).to_degrees();
            (angle < LOCK_CONE).then_some(angle)
        })
    }

    /// The next target in front of the view, to one `side` of the `locked` one at `point`.
    fn target_beside(&self, locked: NodeHandle, point: Vec3, side: f32, context: &MoveContext) -> Option<NodeHandle> {
        let bearing = |in_view: Vec3| in_view.x.atan2(in_view.z);
        let locked_bearing = bearing(viewpoint(context).locate(point));
        self.best_target(context, |node, in_view| {
            let angle = (bearing(in_view) - locked_bearing) * side;
            (angle > 0.0 && node != locked && in_view.z > 0.0).then_some(angle)
        })
    }

    /// The target for this tick: it takes, keeps, switches or breaks the lock.
    fn choose_target(&self, memory: &mut TargetLockMemory, context: &MoveContext) -> Option<NodeHandle> {
        let world = &context.world;
        let is_pressed = context.intent.pressed(Button::Lock);
        let flick = memory.flick.update(context);
        let Some(target) = memory.target else {
            return if is_pressed { self.target_nearest_middle(context) } else { None };
        };
        let Some(Focus { point, .. }) = focus_on(target, world) else {
            if !world.graph().is_valid_handle(target) {
                world.advise(context.node, TARGET_GONE);
            }
            return None;
        };
        memory.hidden_time = if is_in_sight(target, point, context) { 0.0 } else { memory.hidden_time + context.dt };
        let is_too_far = (point - context.body.centre).norm() > *self.break_range;
        if is_pressed || memory.hidden_time > *self.sight_grace || is_too_far {
            return None;
        }
        flick.and_then(|side| self.target_beside(target, point, side, context)).or(Some(target))
    }

    /// Locks on the `target` field, once. The camera asks for the focus before the first drive, so both call this.
    fn start(&self, memory: &mut TargetLockMemory, context: &MoveContext) {
        if memory.has_started {
            return;
        }
        memory.has_started = true;
        memory.target =
            non_empty(*self.target).filter(|&target| context.world.needed(context.node, target, NO_TARGET).is_some());
    }

    /// Facing `point`, the stick's right circles it and its up closes in.
    fn circle(&self, memory: &mut TargetLockMemory, point: Vec3, context: &MoveContext) -> MoveRequest {
        /// An actor that closes in or backs off more slowly than this has stopped, in metres a second.
        const SETTLED_SPEED: f32 = 0.3;
        /// In metres a second, so that a top speed of zero does not divide by it.
        const LEAST_TOP_SPEED: f32 = 0.1;

        let body = context.body;
        let stick = context.intent.movement;
        let offset = (point - body.centre).project_on_plane(body.up);
        let toward = offset.direction().unwrap_or_else(|| {
            let (_, forward) = body.frame.laid_on(body.up);
            forward
        });
        let right = toward.cross(&body.up);
        let round = right * memory.round_latch.apply(stick.x, right.dot(&context.frame.right()));

        // Walking along the tangent would spiral out, so an actor that only circles holds its distance.
        // That is taken once it has stopped closing in, so that it does not spring back.
        let distance = offset.norm();
        let only_circles = stick.x.abs() > NEUTRAL_STICK && stick.y.abs() <= NEUTRAL_STICK;
        let has_settled = context.status.velocity.z.abs() < SETTLED_SPEED;
        memory.held_distance = memory.held_distance.or(has_settled.then_some(distance)).filter(|_| only_circles);

        let top_speed = (*self.top_speed * context.speed_scale).max(LEAST_TOP_SPEED);
        let stick_to_reach = |goal: f32| clamp((distance - goal) * DISTANCE_GAIN / top_speed, -1.0, 1.0);
        // The least distance stops the actor walking in, but never backs it away.
        let most_inward = stick_to_reach(*self.min_distance).max(0.0);
        let inward = memory.held_distance.map_or(stick.y, stick_to_reach).min(most_inward);
        MoveRequest::Toward { stick: (round + toward * inward).clamp_length(1.0), facing: Some(toward) }
    }
}

impl MovementMode for TargetLock {
    type Memory = TargetLockMemory;

    fn memory_format(&self) -> MemoryFormat<TargetLockMemory> {
        MemoryFormat::serde()
    }

    fn drive(&self, memory: &mut TargetLockMemory, context: &MoveContext) -> Drive {
        self.start(memory, context);
        let target = self.choose_target(memory, context);
        if target != memory.target {
            memory.target = target;
            memory.hidden_time = 0.0;
            memory.held_distance = None;
            context.world.emit(Event::LockChanged { actor: context.body.node, target });
        }
        let request = match target.and_then(|target| focus_on(target, &context.world)) {
            Some(focus) => self.circle(memory, focus.point, context),
            None => follow_stick(context),
        };
        Drive { lock: target, ..memory.motor.drive(&self.tuning().for_actor(context), request, context) }
    }

    fn focus(&self, memory: &mut TargetLockMemory, context: &MoveContext) -> Option<Focus> {
        self.start(memory, context);
        focus_on(memory.target?, &context.world)
    }

    fn check(&self, node: NodeHandle, world: &World) {
        world.optional(node, *self.target, NO_TARGET);
        if *self.lock_range > *self.break_range {
            world.warn(
                node,
                "has a `lock_range` above its `break_range`, so far locks break at once. Raise `break_range`.",
            );
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        let feet = sketch.body.feet();
        let up = sketch.body.up;
        let (right, forward) = sketch.body.frame.laid_on(up);
        self.tuning().sketch(sketch, forward);
        let mut draw_range = |field, range, ink| {
            sketch.circle(feet, up, range, ink);
            sketch.length_handle(field, feet, right, range);
        };
        draw_range("lock_range", *self.lock_range, Ink::Good);
        draw_range("break_range", *self.break_range, Ink::Limit);
    }

    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::walker().with_camera("GroundedTargetLock").with_target(Vec3::new(0.0, 1.2, 8.0), 1.0)
    }
}
