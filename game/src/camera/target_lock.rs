//! The lock-on camera, which keeps the actor and its target both on screen.
//!
//! It works out two poses, a free look and a locked one, and eases between them as the lock comes
//! and goes. The locked pose is found in three steps:
//!
//! 1. The *bearing*, the level direction from actor to target, is followed at a limited rate.
//! 2. The *sight line*, from camera to actor, is that bearing turned aside until the actor does not hide
//!    the target, and pitched toward the target's height.
//! 3. The camera backs off along the sight line until both fit. Each is taken for a ball, and the view
//!    aims down the middle of the narrowest cone that holds the two. That cone narrows with
//!    distance, so a bisection finds the least distance at which it fits the lens.
//!
//! While locked, the free look is led round after the locked pose, so that letting go does not
//! swing the view back to where it was before.

use super::{
    level_view::{LevelView, PitchRange},
    mode::camera_script,
    swing::Swing,
    CameraContext, CameraMode, CameraPose, Look,
};
use crate::{
    base::{MemoryFormat, NodeHandle},
    math::{axis_angle, bisect, clamp, decay, Frame, Turn, Vec3, Vec3Ext},
    movement::FocusKind,
};
use serde::{Deserialize, Serialize};

/// The share of the screen, from its middle, that actor and target are kept within.
const SAFE_AREA: f32 = 0.9;

// The least and the most that the view points up without a lock, in degrees.
const MIN_FREE_PITCH: f32 = -75.0;
const MAX_FREE_PITCH: f32 = 55.0;

// The same for the sight line with a lock, in radians (-69° to 6°).
// Much above level, the camera would be in the ground.
const MIN_LOCKED_PITCH: f32 = -1.2;
const MAX_LOCKED_PITCH: f32 = 0.1;

/// The share of the target's elevation that the sight line pitches by.
const ELEVATION_SHARE: f32 = 0.6;
/// The fastest that the view swings as the actor passes under or through the target, in radians a second.
const MAX_SWING_SPEED: f32 = 8.0;
/// How far apart actor and target are kept across the view, as a factor on the sum of their radii.
const SEPARATION: f32 = 1.3;
/// The share of the angle that the separation subtends at the camera that is added to the side angle.
/// A near camera sees the actor wider, and so has to stand further aside.
const PERSPECTIVE_SHARE: f32 = 0.6;
/// The furthest aside that the camera stands, in radians: about side on.
const MAX_SIDE_ANGLE: f32 = 1.6;
/// The furthest that the camera backs off, as a factor on the distance to the target plus their separation.
const MAX_BACK_OFF: f32 = 8.0;
/// Enough to find the distance to a millionth of that, so that the camera does not visibly step.
const BISECTIONS: usize = 20;
/// Below this weight, a lock that was let go is over.
const LEAST_LOCK_WEIGHT: f32 = 1e-4;

camera_script! {
    /// Keeps the actor and its locked target both on screen. With no lock it looks freely.
    pub struct GroundedTargetLock("36d803d5-eb65-425c-b5c8-84a289aa0b78") {
        /// How far the camera is from the actor, in metres. It backs off further when both would not fit.
        #[reflect(min_value = 0.5, max_value = 1000.0, step = 0.25, tag = "unit: m, drags: camera arm")]
        camera_distance: f32 = 4.5,
        /// Without a lock, how high the look-at point is above the actor's feet, in metres.
        #[reflect(min_value = -100.0, max_value = 100.0, step = 0.05, tag = "unit: m")]
        look_at_height: f32 = 1.9,
        /// How far the camera stands to the right of the line from target to actor, in degrees. It swings wider up close.
        #[reflect(min_value = -90.0, max_value = 90.0, step = 1.0, tag = "unit: °")]
        side_angle: f32 = 22.0,
        /// Where the view points with a level target, in degrees above level.
        #[reflect(min_value = -60.0, max_value = 30.0, step = 1.0, tag = "unit: °")]
        rest_pitch: f32 = -15.0,
        /// The time in which the view goes half way to a new target, or back to free look, in seconds.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s")]
        lock_half_life: f32 = 0.12,
        /// Keeps the camera out of solids.
        collides: bool = true,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LockView {
    free: LevelView,
    /// How far the view has gone from free to locked, from 0 to 1.
    lock_weight: f32,
    /// The latest target. It is kept after the lock is let go, while the view eases back.
    target: Option<Target>,
    /// What is left of the jump from the target before.
    switch_offset: Vec3,
    /// The level direction to the target.
    bearing: Frame,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Target {
    node: NodeHandle,
    point: Vec3,
    radius: f32,
}

impl Target {
    /// What the actor is locked on, if anything.
    fn of(context: &CameraContext) -> Option<Self> {
        let focus = context.focus?;
        let FocusKind::Target { node, radius } = focus.kind else { return None };
        Some(Self { node, point: focus.point, radius })
    }
}

impl LockView {
    /// Goes `share` of the way to showing `target`, or to free look if there is none.
    fn ease_toward(&mut self, target: Option<Target>, share: f32) {
        if let (Some(new), Some(old)) = (target, self.target) {
            // On a switch the framed point starts where it was, and so the view does not jump.
            self.switch_offset += if new.node == old.node { Vec3::zeros() } else { old.point - new.point };
        }
        self.switch_offset *= 1.0 - share;
        self.lock_weight += (full_lock_weight(target) - self.lock_weight) * share;
        let is_easing_out = self.lock_weight > LEAST_LOCK_WEIGHT;
        if target.is_some() || !is_easing_out {
            self.target = target;
        }
    }

    fn swing_bearing(&mut self, to_target: Vec3, up: Vec3, dt: f32) {
        let bearing = self.bearing.levelled(up);
        let max_swing = MAX_SWING_SPEED * dt;
        let swing = clamp(bearing.forward().angle_about(to_target, up), -max_swing, max_swing);
        self.bearing = bearing.rotated(axis_angle(up, swing));
    }
}

/// The weight that the lock settles at.
fn full_lock_weight(target: Option<Target>) -> f32 {
    if target.is_some() {
        1.0
    } else {
        0.0
    }
}

/// Two balls to be shown from somewhere along a sight line.
struct PairFraming {
    actor: Vec3,
    actor_radius: f32,
    target: Target,
    /// The unit direction from the camera to the actor.
    sight_line: Vec3,
    /// The half angle of the widest cone that fits on the screen, in radians.
    max_half_angle: f32,
}

/// The best view of a [`PairFraming`] from one distance.
struct Framing {
    position: Vec3,
    forward: Vec3,
    shows_both: bool,
}

impl PairFraming {
    fn framing_at(&self, distance: f32) -> Framing {
        let position = self.actor - self.sight_line * distance;
        let to_target = self.target.point - position;
        let target_direction = to_target.direction().unwrap_or(self.sight_line);

        // All of these are angles, as the camera sees them.
        let actor_size = asin_up_to_one(self.actor_radius / distance);
        let target_size = asin_up_to_one(self.target.radius / to_target.norm());
        let apart = self.sight_line.angle_to(target_direction);
        // The cone reaches from the far side of one to that of the other, unless one alone covers both.
        let half_angle = ((apart + actor_size + target_size) / 2.0).max(actor_size).max(target_size);
        let actor_to_middle = clamp(half_angle - actor_size, 0.0, apart);

        let axis = self.sight_line.cross(&target_direction).tangent_to(self.sight_line);
        let forward = axis_angle(axis, actor_to_middle) * self.sight_line;
        Framing { position, forward, shows_both: half_angle <= self.max_half_angle }
    }

    /// The least distance between these two that shows both, or `far` if none does.
    fn least_distance(&self, near: f32, far: f32) -> f32 {
        let shows_both = |distance| self.framing_at(distance).shows_both;
        if shows_both(near) {
            return near;
        }
        bisect(near, far, BISECTIONS, shows_both)
    }
}

/// A ball that the eye is inside has a "sine" above 1. It counts as reaching a right angle.
fn asin_up_to_one(sine: f32) -> f32 {
    sine.min(1.0).asin()
}

impl GroundedTargetLock {
    fn locked_pose(&self, view: &mut LockView, target: Target, context: &CameraContext) -> CameraPose {
        let body = context.body;
        let up = view.free.heading.up();
        let to_target = target.point - body.centre;
        view.swing_bearing(to_target, up, context.dt);

        let separation = SEPARATION * (body.hull.radius + target.radius);
        let pair = PairFraming {
            actor: body.centre,
            // The ball that holds the actor from head to foot.
            actor_radius: body.hull.half_height,
            target,
            sight_line: self.sight_line(view.bearing, to_target, up, separation),
            max_half_angle: context.lens.narrowest_half_angle() * SAFE_AREA,
        };
        let furthest = *self.camera_distance + MAX_BACK_OFF * (to_target.norm() + separation);
        let distance = pair.least_distance(*self.camera_distance, furthest);
        let Framing { position, forward, .. } = pair.framing_at(distance);
        CameraPose {
            position,
            look_at: position + forward * distance,
            flat_scale: distance / *self.camera_distance,
            ..CameraPose::orbiting(body.centre, Frame::facing(forward, up), 0.0)
        }
    }

    /// The unit direction from the camera to the actor.
    fn sight_line(&self, bearing: Frame, to_target: Vec3, up: Vec3, separation: f32) -> Vec3 {
        let level_distance = to_target.project_on_plane(up).norm();

        // The side angle at which the line of sight past the actor clears the target.
        let clearing_angle = (separation / level_distance.max(separation)).asin()
            + asin_up_to_one(separation / *self.camera_distance) * PERSPECTIVE_SHARE;
        let side_angle = self.side_angle.abs().to_radians().max(clearing_angle).min(MAX_SIDE_ANGLE);
        // For the camera to stand on the right, the sight line points to the left.
        let yaw = -side_angle.copysign(*self.side_angle);

        // Seen from about where the camera is. From the actor, a target overhead would be straight up.
        let elevation = to_target.dot(&up).atan2(level_distance + *self.camera_distance);
        let pitch =
            clamp(self.rest_pitch.to_radians() + elevation * ELEVATION_SHARE, MIN_LOCKED_PITCH, MAX_LOCKED_PITCH);

        // One turn after the other, since both at once would be a single turn about a slanted axis.
        let turned_aside = bearing.turned(Turn { yaw, ..Turn::default() });
        turned_aside.turned(Turn { pitch, ..Turn::default() }).forward()
    }
}

impl CameraMode for GroundedTargetLock {
    type Memory = LockView;

    fn field_of_view(&self) -> Option<f32> {
        self.own_field_of_view()
    }

    fn memory_format(&self) -> MemoryFormat<LockView> {
        MemoryFormat::serde()
    }

    fn start(&self, context: &CameraContext) -> LockView {
        let body = context.body;
        let free = LevelView::start(context, *self.rest_pitch);
        let target = Target::of(context);
        let bearing = match target {
            Some(target) => Frame::facing((target.point - body.centre).tangent_to(body.up), body.up),
            None => free.heading,
        };
        LockView { free, lock_weight: full_lock_weight(target), target, switch_offset: Vec3::zeros(), bearing }
    }

    fn pose(&self, view: &mut LockView, context: &CameraContext) -> CameraPose {
        let target = Target::of(context);
        let is_locked = target.is_some();
        let share = decay(*self.lock_half_life, context.dt);

        // While locked, look belongs to switching targets.
        let turn = if is_locked { Turn::default() } else { context.turn };
        let pitches = PitchRange { min: MIN_FREE_PITCH, rest: *self.rest_pitch, max: MAX_FREE_PITCH };
        view.free.look(&CameraContext { turn, ..*context }, pitches);
        view.ease_toward(target, share);

        let up = view.free.heading.up();
        let look_at = context.body.feet() + view.free.shown_heading().up() * *self.look_at_height;
        let free = CameraPose::orbiting(look_at, view.free.frame(), *self.camera_distance);
        let Some(shown) = view.target else {
            // The next lock swings round from where the player is looking.
            view.bearing = view.free.heading;
            let look = Look { pitch: Some(view.free.pitch(*self.rest_pitch)), zoom: None };
            return CameraPose { look, input_frame: view.free.stick_frame(), ..free }.colliding(*self.collides);
        };
        let locked = self.locked_pose(view, Target { point: shown.point + view.switch_offset, ..shown }, context);
        if is_locked {
            view.free.heading = view.free.heading.eased_to(locked.frame.levelled(up), share);
        }
        let frame = Swing::shortest(free.frame, locked.frame, up).frame_at(view.lock_weight);
        free.blended(&locked, view.lock_weight, frame).colliding(*self.collides)
    }
}
