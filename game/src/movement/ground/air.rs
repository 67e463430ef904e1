//! Falling, steering in the air, and sliding down steep faces.

use super::{
    motor::{Tick, UPRIGHT_WALL},
    probe::Ground,
    slope::Walls,
    walk::spring,
    Motor, MoveRequest,
};
use crate::{
    base::{Button, NodeHandle},
    math::{clamp, Vec3, Vec3Ext},
    physics::{raycast, sphere_cast, Hit},
};

/// Feet this near a steep face are on it, in metres.
const ON_FACE: f32 = 0.05;
/// The fastest that the legs push out of a steep face that they are in, in metres a second.
const PUSH_OUT: f32 = 0.5;
/// The swept ball is this much slimmer than the capsule, in metres, so that a wall at its side does not stop it.
const SKIN: f32 = 0.01;

impl Motor {
    pub(super) fn fly(&mut self, own: Vec3, steep: Option<Ground>, tick: &Tick) -> Vec3 {
        let (context, body, tuning) = (tick.context, tick.context.body, tick.tuning);
        let (up, dt) = (body.up, context.dt);
        let mut rise = self.footing.take().map_or(own.dot(&up), |footing| footing.momentum(tick));
        if self.is_jumping && !(context.intent.held(Button::Jump) && rise > 0.0) {
            rise -= rise.max(0.0) * tuning.jump_cut;
            self.is_jumping = false;
        }
        // The jump's pace is relative to the ground that it left, so that it is as high on a lift.
        let spare = (rise + self.ride.velocity.dot(&up) + tuning.max_fall_speed).max(0.0);
        // A fall that was stopped at an edge meets it with the speed that it had then.
        if self.withheld == Vec3::zeros() {
            rise -= (tuning.gravity(body, rise) * dt).min(spare);
        }

        let mut faces = Walls::default();
        faces.extend(tick.contacts_below().map(|contact| contact.normal));
        faces.extend(steep.filter(|face| face.gap < ON_FACE).map(|face| face.normal));
        self.is_leaning = !faces.is_empty();
        let level = self.steer_in_air(own.project_on_plane(up), &faces, tick);
        self.ride.steer_in_air(level - own.project_on_plane(up), up);

        let level = self.crush.and_then(|crush| crush.imposed_velocity()).unwrap_or(level);

        let velocity = self.ride.velocity + level + up * rise;
        let ledge = self.ledge_ahead(velocity, tick);
        let velocity = ledge.map_or(velocity, |ledge| self.clear_of(&ledge, velocity, tick));
        let velocity = steep.map_or(velocity, |face| self.slide(velocity, &face, tick));
        let is_first_touch = faces.is_empty() && self.withheld == Vec3::zeros();
        self.withheld =
            ledge.filter(|_| is_first_touch).map_or(Vec3::zeros(), |it| self.overshoot(&it, velocity, tick));
        self.is_leaning |= self.withheld != Vec3::zeros();
        velocity - self.withheld
    }

    /// A neutral stick keeps the momentum, and no stick takes speed from the way it points.
    fn steer_in_air(&self, level: Vec3, faces: &Walls, tick: &Tick) -> Vec3 {
        let (tuning, up) = (tick.tuning, tick.context.body.up);
        let stick = faces.stop(tick.stick(), up, up);
        let Some(way) = stick.direction().filter(|_| stick.norm() > 1e-3) else { return level };
        let step = tuning.acceleration() * tuning.air_control * self.traction(tuning) * tick.context.dt;
        let gain = (stick.norm() * tick.top_speed() - level.dot(&way)).max(0.0);
        if faces.is_empty() {
            level.moved_toward(way * (level.dot(&way) + gain), step)
        } else {
            // Braking the slide would let the actor hang on the face.
            (level + way * gain.min(step)).clamp_length(level.norm().max(tick.top_speed()))
        }
    }

    /// What the capsule's round end will meet from above in the coming step. Its distance is along its normal.
    fn ledge_ahead(&self, velocity: Vec3, tick: &Tick) -> Option<Hit> {
        let (body, dt) = (tick.context.body, tick.context.dt);
        let own = velocity - self.ride.velocity;
        let is_moving = own.project_on_plane(body.up).norm() * dt > SKIN / 10.0 || own.dot(&body.up) * dt < -2.0 * SKIN;
        let way = own.direction().filter(|_| is_moving)?;
        let from = body.lower_end(tick.posture.stance.raise);
        let radius = body.hull.end_radius() - SKIN;
        let along = own * dt + way * 3.0 * SKIN;
        let hit = body.cast(|filter| sphere_cast(tick.context.world.graph(), from, radius, along, filter));
        // A fast body sinks into a wall for a step. Just under the top, it would come out upward.
        let is_near_the_top = |hit: &Hit| {
            let above = hit.point + (hit.normal + body.up) * radius + body.up * own.dot(&body.up).max(0.0) * dt;
            let wall = body.cast(|it| raycast(tick.context.world.graph(), above, -hit.normal * 2.0 * radius, it));
            wall.is_none() && tick.motion_of(hit.body, hit.point).loose.is_none()
        };
        let is_ledge = |hit: &Hit| match hit.normal.dot(&body.up) {
            rise if rise > UPRIGHT_WALL => true,
            rise => rise > -UPRIGHT_WALL && is_near_the_top(hit),
        };
        hit.filter(is_ledge).map(|hit| Hit { distance: hit.distance * -way.dot(&hit.normal), ..hit })
    }

    /// Brakes before a ledge, which would turn speed into height.
    fn clear_of(&self, ledge: &Hit, velocity: Vec3, tick: &Tick) -> Vec3 {
        let base = self.velocity_of(ledge.body, ledge.point, tick);
        base + braked(velocity - base, ledge.normal, (ledge.distance - SKIN).max(0.0), tick)
    }

    /// The part of a fall that would take the capsule past its first touch of a ledge. The physics
    /// misses an edge that is only grazed, and would let it into a crack that is narrower than itself.
    fn overshoot(&self, ledge: &Hit, velocity: Vec3, tick: &Tick) -> Vec3 {
        let up = tick.context.body.up;
        let own = velocity - self.velocity_of(ledge.body, ledge.point, tick);
        let excess = -own.dot(&ledge.normal) - ledge.distance / tick.context.dt;
        -up * clamp(excess / ledge.normal.dot(&up).max(UPRIGHT_WALL), 0.0, -own.dot(&up))
    }

    /// The legs push only straight out of a steep face, so gravity slides the actor down it.
    fn slide(&self, velocity: Vec3, face: &Ground, tick: &Tick) -> Vec3 {
        let base = self.velocity_of(face.body, face.point, tick);
        let distance = face.gap * face.normal.dot(&tick.context.body.up);
        let relative = match tick.course {
            MoveRequest::Toward { .. } => braked(velocity - base, face.normal, distance.max(0.0), tick),
            // A skater's momentum carries it up a ramp of any steepness.
            MoveRequest::Heading { .. } => velocity - base,
        };
        let leaving = relative.dot(&face.normal);
        let least =
            if distance > 0.0 { -distance / tick.context.dt } else { spring(distance, leaving, tick).min(PUSH_OUT) };
        base + relative + face.normal * (least - leaving).max(0.0)
    }

    /// A loose body counts as still, because the actor would move it and not the other way round.
    fn velocity_of(&self, body: NodeHandle, point: Vec3, tick: &Tick) -> Vec3 {
        let motion = tick.motion_of(body, point);
        motion.loose.map_or(motion.velocity, |_| self.ride.velocity)
    }
}

/// Takes away as much level speed as keeps a velocity from reaching a face that is `distance` away.
fn braked(velocity: Vec3, normal: Vec3, distance: f32, tick: &Tick) -> Vec3 {
    let level_normal = normal.project_on_plane(tick.context.body.up);
    let Some(outward) = level_normal.direction() else { return velocity };
    let excess = -velocity.dot(&normal) - distance / tick.context.dt;
    velocity + outward * clamp(excess / level_normal.norm(), 0.0, -velocity.dot(&outward))
}
