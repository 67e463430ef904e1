use super::{
    circling::{Sense, NEUTRAL},
    ground::{ground_script, Motor, MoveRequest, Tuning},
    grounded::follow_stick,
    Drive, Focus, FocusKind, MoveContext, MovementMode, PlayerPreset,
};
use crate::{
    base::{non_empty, script, self_and_ancestors, Button, Event, NodeHandle},
    math::{clamp, decay, Pose, Vec3, Vec3Ext},
    world::{Ink, LockTarget, Sketch, World},
};

const NO_TARGET: &str = "has lost its `target`, so the actor starts unlocked. Pick another node, or clear the field.";
const TARGET_GONE: &str =
    "was locked on a target that was deleted, so the lock broke. Disable a target first to break it quietly.";

/// How far from the middle of the screen a target can be taken, in degrees.
const LOCK_CONE: f32 = 60.0;
/// A quick look of this many degrees is a flick.
const FLICK: f32 = 8.0;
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
        #[reflect(min_value = 0.0, max_value = 10000.0, step = 0.5, tag = "unit: m")]
        break_range: f32 = 35.0,
        /// How long the target may be out of the actor's sight before the lock breaks, in seconds.
        #[reflect(min_value = 0.0, max_value = 600.0, step = 0.1, tag = "unit: s")]
        sight_grace: f32 = 2.0,
        /// The nearest that the actor walks to the target, in metres.
        #[reflect(min_value = 0.1, max_value = 1000.0, step = 0.1, tag = "unit: m")]
        min_distance: f32 = 1.2,
    }
}

#[derive(Debug, Default)]
pub struct Lock {
    motor: Motor,
    has_started: bool,
    target: Option<NodeHandle>,
    hidden_for: f32,
    /// Recent sideways look, in degrees.
    flick: f32,
    flick_is_spent: bool,
    round: Sense,
    kept_distance: Option<f32>,
}

fn focus_on(node: NodeHandle, world: &World) -> Option<Focus> {
    let (offset, radius) = world.script::<LockTarget>(node).map_or((Vec3::zeros(), 0.5), |it| (*it.offset, *it.radius));
    Some(Focus { point: world.pose(node)?.point(offset), kind: FocusKind::Target { node, radius } })
}

fn is_in_sight(node: NodeHandle, point: Vec3, context: &MoveContext) -> bool {
    let (body, graph) = (context.body, context.world.graph());
    let eyes = body.centre + body.up * body.hull.half_height * 0.7;
    let is_target = |solid| {
        self_and_ancestors(graph, node).any(|it| it == solid) || self_and_ancestors(graph, solid).any(|it| it == node)
    };
    context.world.first_solid(eyes, point, &[body.node]).is_none_or(|hit| is_target(hit.body))
}

impl TargetLock {
    /// The target with the least `cost`, which is given its direction in the view.
    fn best(&self, context: &MoveContext, cost: impl Fn(NodeHandle, Vec3) -> Option<f32>) -> Option<NodeHandle> {
        let (world, body) = (&context.world, context.body);
        let eye = context.eye.unwrap_or(Pose::new(body.centre, context.frame));
        let candidates = world.scene.lock_targets.keys().filter_map(|&node| {
            let point = focus_on(node, world)?.point;
            let is_own = self_and_ancestors(world.graph(), node).any(|it| it == body.node);
            let cost = cost(node, eye.locate(point))
                .filter(|_| !is_own && (point - body.centre).norm() <= *self.lock_range)?;
            is_in_sight(node, point, context).then_some((node, cost))
        });
        candidates.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(node, _)| node)
    }

    /// The side to which `look` has just been flicked, once for each flick.
    fn flick(lock: &mut Lock, context: &MoveContext) -> Option<f32> {
        lock.flick += context.turn.yaw.to_degrees() - lock.flick * decay(FLICK_HALF_LIFE, context.dt);
        lock.flick_is_spent &= lock.flick.abs() > FLICK / 2.0;
        (lock.flick.abs() > FLICK && !std::mem::replace(&mut lock.flick_is_spent, true)).then(|| lock.flick.signum())
    }

    fn choose(&self, lock: &mut Lock, context: &MoveContext) -> Option<NodeHandle> {
        let (world, pressed) = (&context.world, context.intent.pressed(Button::Lock));
        let flick = Self::flick(lock, context);
        let Some(target) = lock.target else {
            let off_middle =
                |_, seen: Vec3| Some(seen.angle_to(Vec3::z()).to_degrees()).filter(|angle| *angle < LOCK_CONE);
            return pressed.then(|| self.best(context, off_middle))?;
        };
        let Some(Focus { point, .. }) = focus_on(target, world) else {
            if !fyrox::graph::SceneGraph::is_valid_handle(world.graph(), target) {
                world.advise(context.node, TARGET_GONE);
            }
            return None;
        };
        lock.hidden_for = if is_in_sight(target, point, context) { 0.0 } else { lock.hidden_for + context.dt };
        if pressed || lock.hidden_for > *self.sight_grace || (point - context.body.centre).norm() > *self.break_range {
            return None;
        }
        let bearing = |seen: Vec3| seen.x.atan2(seen.z);
        let now = bearing(context.eye.unwrap_or(Pose::new(context.body.centre, context.frame)).locate(point));
        let next_to = |side: f32| {
            self.best(context, |node, seen| {
                Some((bearing(seen) - now) * side).filter(|by| *by > 0.0 && node != target && seen.z > 0.0)
            })
        };
        flick.and_then(next_to).or(Some(target))
    }

    fn start(&self, lock: &mut Lock, context: &MoveContext) {
        if !std::mem::replace(&mut lock.has_started, true) {
            lock.target = non_empty(*self.target)
                .filter(|&target| context.world.needed(context.node, target, NO_TARGET).is_some());
        }
    }

    fn circle(&self, lock: &mut Lock, point: Vec3, context: &MoveContext) -> MoveRequest {
        let (body, stick) = (context.body, context.intent.movement);
        let offset = (point - body.centre).project_on_plane(body.up);
        let toward = offset.direction().unwrap_or_else(|| body.frame.laid_on(body.up).1);
        let right = toward.cross(&body.up);
        let round = right * lock.round.apply(stick.x, right.dot(&context.frame.right()));

        let distance = offset.norm();
        let only_circles = stick.x.abs() > NEUTRAL && stick.y.abs() <= NEUTRAL;
        // The distance is taken once the actor has stopped closing in, so that it does not spring back.
        let has_settled = context.status.velocity.z.abs() < 0.3;
        lock.kept_distance = lock.kept_distance.or(has_settled.then_some(distance)).filter(|_| only_circles);
        let closing = |to: f32| clamp((distance - to) * DISTANCE_GAIN / self.top_speed.max(0.1), -1.0, 1.0);
        let inward = lock.kept_distance.map_or(stick.y, closing).min(closing(*self.min_distance).max(0.0));
        MoveRequest::Toward { stick: (round + toward * inward).clamp_length(1.0), facing: Some(toward) }
    }
}

impl MovementMode for TargetLock {
    type Memory = Lock;

    fn drive(&self, lock: &mut Lock, context: &MoveContext) -> Drive {
        self.start(lock, context);
        let target = self.choose(lock, context);
        if target != lock.target {
            (lock.target, lock.hidden_for, lock.kept_distance) = (target, 0.0, None);
            context.world.emit(Event::LockChanged { actor: context.body.node, target });
        }
        let request = match target.and_then(|target| focus_on(target, &context.world)) {
            Some(focus) => self.circle(lock, focus.point, context),
            None => follow_stick(context),
        };
        lock.motor.drive(&self.tuning(), request, context)
    }

    fn focus(&self, lock: &mut Lock, context: &MoveContext) -> Option<Focus> {
        self.start(lock, context);
        focus_on(lock.target?, &context.world)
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
        let (feet, up) = (sketch.body.feet(), sketch.body.up);
        let (right, ahead) = sketch.body.frame.laid_on(up);
        self.tuning().sketch(sketch, ahead);
        for (field, range, ink) in
            [("lock_range", *self.lock_range, Ink::Good), ("break_range", *self.break_range, Ink::Limit)]
        {
            sketch.circle(feet, up, range, ink);
            sketch.length_handle(field, feet, right, range);
        }
    }

    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::walker().with_camera("GroundedTargetLock").with_target(Vec3::new(0.0, 1.2, 8.0), 1.0)
    }
}
