//! Falling, air control, and sliding down steep faces.
//!
//! Gravity and the stick give a velocity, which is then limited by what it is about to meet. Left
//! to the solver, the capsule's round end would glance off a ledge and turn speed into height. The
//! solver does not see a steep face under the floating capsule at all, so the legs push out of that.

use super::{
    probe::Ground,
    slope::Walls,
    tick::{Tick, VERTICAL_WALL_SINE},
    walk::step_spring,
    Motor, MoveRequest,
};
use crate::{
    base::{Button, NodeHandle},
    math::{clamp, Vec3, Vec3Ext},
    movement::Current,
    physics::{raycast, sphere_cast, Hit},
};

/// The swept sphere is this much slimmer than the capsule, in metres, so that a wall at its side does not stop it.
const SKIN: f32 = 0.01;

impl Motor {
    /// The body's whole velocity in the air. `steep` is a face under the feet that cannot be stood on.
    pub(super) fn move_in_air(&mut self, own_velocity: Vec3, steep: Option<Ground>, tick: &Tick) -> Vec3 {
        /// Feet this near a steep face are on it, in metres.
        const ON_FACE_GAP: f32 = 0.05;

        let up = tick.up();
        let rise = self.ground_contact.take().map_or(own_velocity.dot(&up), |contact| contact.take_off_speed(tick));
        let rise = self.cut_jump(rise, tick);
        let rise = self.apply_gravity(rise, tick);

        let mut faces = Walls::default();
        faces.extend(tick.contacts_below().map(|contact| contact.normal));
        faces.extend(steep.filter(|face| face.gap < ON_FACE_GAP).map(|face| face.normal));
        let level_before = own_velocity.project_on_plane(up);
        let steered = self.apply_air_control(level_before, &faces, tick);
        self.platform.owe_for_air_control(steered - level_before, up);
        let wind = Current { velocity: faces.clip_velocity(tick.current().velocity, up, up), ..tick.current() };
        let blown = wind.push(steered, tick.stick() * tick.top_speed(), tick.dt());
        let level = self.crush.and_then(|crush| crush.imposed_velocity()).unwrap_or(blown);

        let mut velocity = self.platform.velocity + level + up * rise;
        let ledge = self.ledge_ahead(velocity, tick);
        if let Some(ledge) = &ledge {
            velocity = self.brake_for_ledge(velocity, ledge, tick);
        }
        if let Some(face) = &steep {
            velocity = self.slide_down_face(velocity, face, tick);
        }

        // Only the first touch is held back. After it the solver has the contact, and the fall goes on.
        let is_first_touch = faces.is_empty() && self.withheld_fall == Vec3::zeros();
        self.withheld_fall = match &ledge {
            Some(ledge) if is_first_touch => self.fall_past_ledge(velocity, ledge, tick),
            _ => Vec3::zeros(),
        };
        self.has_resting_contact = !faces.is_empty() || self.withheld_fall != Vec3::zeros();
        velocity - self.withheld_fall
    }

    /// Variable jump height: letting go on the way up takes away a share of the rising speed, once.
    fn cut_jump(&mut self, rise: f32, tick: &Tick) -> f32 {
        let is_held_and_rising = tick.context.intent.held(Button::Jump) && rise > 0.0;
        if !self.is_jumping || is_held_and_rising {
            return rise;
        }
        self.is_jumping = false;
        rise - rise.max(0.0) * tick.tuning.jump_cut
    }

    /// `rise` is relative to the ground that the actor left, so that a jump is as high on a lift.
    fn apply_gravity(&self, rise: f32, tick: &Tick) -> f32 {
        // A fall that was stopped at an edge meets it with the speed that it had then.
        if self.withheld_fall != Vec3::zeros() {
            return rise;
        }
        // The limit is on the fall through the world, and only stops gravity: it never slows a faster fall.
        let left_to_max_fall = (rise + self.platform_rise(tick) + tick.tuning.max_fall_speed).max(0.0);
        rise - (tick.tuning.gravity(tick.context.body, rise) * tick.dt()).min(left_to_max_fall)
    }

    /// A neutral stick keeps the momentum, and no stick takes speed from the way it points.
    fn apply_air_control(&self, level: Vec3, faces: &Walls, tick: &Tick) -> Vec3 {
        /// A shorter stick, of a full 1, is only the rounding that is left of pushing straight at a face.
        const LEAST_STICK: f32 = 1e-3;

        let tuning = tick.tuning;
        // Steering into a steep face would climb it.
        let stick = faces.clip_velocity(tick.stick(), tick.up(), tick.up());
        let Some(direction) = stick.direction().filter(|_| stick.norm() > LEAST_STICK) else { return level };
        let max_change = tuning.acceleration() * tuning.air_control * self.traction(tuning) * tick.dt();
        let gain = (stick.norm() * tick.top_speed() - level.dot(&direction)).max(0.0);
        if faces.is_empty() {
            level.moved_toward(direction * (level.dot(&direction) + gain), max_change)
        } else {
            // Braking the slide would let the actor hang on the face.
            (level + direction * gain.min(max_change)).clamp_length(level.norm().max(tick.top_speed()))
        }
    }

    /// What the capsule's round end will meet from above in the coming physics step. Its distance is along its normal.
    fn ledge_ahead(&self, velocity: Vec3, tick: &Tick) -> Option<Hit> {
        // With less travel than these in a tick, across up and down, the sweep is saved. In metres.
        const LEAST_LEVEL_TRAVEL: f32 = SKIN / 10.0;
        const LEAST_FALL: f32 = 2.0 * SKIN;
        /// How far the sweep goes past the step's end, in skins, as the slimmer sphere touches later than the capsule.
        const EXTRA_SKINS: f32 = 3.0;

        let body = tick.context.body;
        let graph = tick.context.world.graph();
        let up = tick.up();
        let dt = tick.dt();
        let relative = velocity - self.platform.velocity;
        let is_moving =
            relative.project_on_plane(up).norm() * dt > LEAST_LEVEL_TRAVEL || relative.dot(&up) * dt < -LEAST_FALL;
        let direction = relative.direction().filter(|_| is_moving)?;

        let from = body.lower_end(tick.posture.stance.raise);
        let radius = body.hull.end_radius() - SKIN;
        let along = relative * dt + direction * EXTRA_SKINS * SKIN;
        let hit = body.cast(|filter| sphere_cast(graph, from, radius, along, filter))?;

        // A fast body sinks into a wall for a step. Just under the top, it would come out upward.
        let is_near_the_top = || {
            let above = hit.point + (hit.normal + up) * radius + up * relative.dot(&up).max(0.0) * dt;
            let wall = body.cast(|filter| raycast(graph, above, -hit.normal * 2.0 * radius, filter));
            wall.is_none() && tick.motion_of(hit.body, hit.point).loose.is_none()
        };
        let upward = hit.normal.dot(&up);
        let is_ledge = upward > VERTICAL_WALL_SINE || (upward > -VERTICAL_WALL_SINE && is_near_the_top());
        is_ledge.then(|| Hit { distance: hit.distance * -direction.dot(&hit.normal), ..hit })
    }

    /// Brakes before a ledge, which would turn speed into height.
    fn brake_for_ledge(&self, velocity: Vec3, ledge: &Hit, tick: &Tick) -> Vec3 {
        let ledge_velocity = self.obstacle_velocity(ledge.body, ledge.point, tick);
        let distance = (ledge.distance - SKIN).max(0.0);
        ledge_velocity + brake_before_face(velocity - ledge_velocity, ledge.normal, distance, tick)
    }

    /// The part of a fall that would take the capsule past its first touch of a ledge. The physics
    /// misses an edge that is only grazed, and would let it into a crack that is narrower than itself.
    fn fall_past_ledge(&self, velocity: Vec3, ledge: &Hit, tick: &Tick) -> Vec3 {
        let up = tick.up();
        let relative = velocity - self.obstacle_velocity(ledge.body, ledge.point, tick);
        let excess = -relative.dot(&ledge.normal) - ledge.distance / tick.dt();
        -up * clamp(excess / ledge.normal.dot(&up).max(VERTICAL_WALL_SINE), 0.0, -relative.dot(&up))
    }

    /// The legs push only straight out of a steep face, so gravity slides the actor down it.
    fn slide_down_face(&self, velocity: Vec3, face: &Ground, tick: &Tick) -> Vec3 {
        /// The fastest that the legs push out of a face that they are in, in metres a second. More would be a bounce.
        const PUSH_OUT_SPEED: f32 = 0.5;

        let face_velocity = self.obstacle_velocity(face.body, face.point, tick);
        let distance = face.gap * face.normal.dot(&tick.up());
        let relative = match tick.request {
            MoveRequest::Toward { .. } => {
                brake_before_face(velocity - face_velocity, face.normal, distance.max(0.0), tick)
            }
            // A skater's momentum carries it up a ramp of any steepness.
            MoveRequest::Heading(_) => velocity - face_velocity,
        };
        let outward_speed = relative.dot(&face.normal);
        let least_outward_speed = if distance > 0.0 {
            -distance / tick.dt()
        } else {
            step_spring(distance, outward_speed, tick).min(PUSH_OUT_SPEED)
        };
        face_velocity + relative + face.normal * (least_outward_speed - outward_speed).max(0.0)
    }

    /// A loose body counts as still, because the actor would move it and not the other way round.
    fn obstacle_velocity(&self, body: NodeHandle, point: Vec3, tick: &Tick) -> Vec3 {
        let motion = tick.motion_of(body, point);
        if motion.loose.is_some() {
            self.platform.velocity
        } else {
            motion.velocity
        }
    }
}

/// Takes away as much level speed as keeps a velocity from reaching a face that is `distance` away.
fn brake_before_face(velocity: Vec3, normal: Vec3, distance: f32, tick: &Tick) -> Vec3 {
    let level_normal = normal.project_on_plane(tick.up());
    let Some(outward) = level_normal.direction() else { return velocity };
    let excess = -velocity.dot(&normal) - distance / tick.dt();
    velocity + outward * clamp(excess / level_normal.norm(), 0.0, -velocity.dot(&outward))
}
