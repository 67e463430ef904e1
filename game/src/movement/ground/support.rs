//! Deciding whether the actor is grounded, and on what.
//!
//! A walker that stood in the last tick sticks to any floor within the probe's reach, or it would
//! hop down slopes and stairs. An actor in the air lands only when its feet arrive. Steep faces
//! hold it up too, if together they leave it nowhere to slide: otherwise it would fall for ever in a ditch.

use super::{
    motor::GroundContact,
    orbiting::carried_point,
    probe::{Ground, GroundProbe, ProbeResult, HEIGHT_TOLERANCE},
    slope::Walls,
    tick::{Tick, VELOCITY_NOISE},
    Motor, MoveRequest,
};
use crate::{
    base::Event,
    math::{clamp, Vec3, Vec3Ext},
    physics::Contact,
};

/// Feet this near the ground touch it, in metres.
pub(super) const TOUCHING_GAP: f32 = 0.02;

/// What holds the actor up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Support {
    /// The feet are on a floor.
    Floor(Ground),
    /// The feet are on a steep face, and a wall keeps them from sliding down it.
    Propped { ground: Ground, face_normal: Vec3 },
    /// The capsule itself is caught between steep faces, and the feet reach nothing.
    Wedged(Ground),
}

impl Support {
    pub fn ground(self) -> Ground {
        let (Self::Floor(ground) | Self::Propped { ground, .. } | Self::Wedged(ground)) = self;
        ground
    }
}

impl Motor {
    pub(super) fn probe_ground(&mut self, own_velocity: Vec3, tick: &Tick) -> ProbeResult {
        let descent = steepest_descent(own_velocity, tick);
        let travel = predicted_travel(own_velocity, tick);
        let is_still = self.ground_contact.is_some() && travel == Vec3::zeros();
        let one_way_reach = self.one_way_reach(own_velocity, tick);
        let probe = GroundProbe {
            context: tick.context,
            tuning: tick.tuning,
            posture: &tick.posture,
            reach: self.probe_reach(descent, tick),
            one_way_reach,
            crusher: self.crush.map(|crush| crush.crusher),
            standing_edge: self.standing_edge.filter(|_| is_still),
        };
        let mut found = match &self.ground_contact {
            Some(contact) => probe.follow_ground(contact, travel, &mut self.ground_ahead),
            None => {
                self.ground_ahead = None;
                probe.find_landing(2.0 * descent)
            }
        };
        if let Some((floor, contact)) = found.floor.zip(self.ground_contact) {
            let floor = stair_in_the_way(&probe, &floor, tick).unwrap_or(floor);
            let is_at_rest = is_still && self.platform.velocity == Vec3::zeros() && self.platform.loose.is_none();
            found.floor = Some(if is_at_rest { without_jitter(floor, &contact, tick) } else { floor });
        }
        self.standing_edge = found.edge.filter(|_| is_still);
        found
    }

    /// How far below the feet a floor is stuck to: a step, and all that the actor can rise or descend meanwhile.
    fn probe_reach(&self, descent: f32, tick: &Tick) -> f32 {
        let above_floor = self.ground_contact.map_or(0.0, |contact| contact.expected_gap.max(0.0));
        // A lift that has stopped dead has left the actor a tick's travel above it.
        let overshoot = self.platform_rise(tick).max(0.0) * tick.dt();
        above_floor + tick.tuning.step_height + descent + overshoot
    }

    pub(super) fn find_support(&self, found: &ProbeResult, own_velocity: Vec3, tick: &Tick) -> Option<Support> {
        let floor = found.floor.filter(|floor| self.stands_on(floor, own_velocity, tick));
        match floor {
            Some(floor) if floor.gap <= TOUCHING_GAP => Some(Support::Floor(floor)),
            // A wedge may be what keeps the feet from the floor, so it comes first.
            _ => self.find_wedge(found, own_velocity, tick).or(floor.map(Support::Floor)),
        }
    }

    pub(super) fn is_new(&self) -> bool {
        self.requested_velocity.is_none()
    }

    /// Whether the actor stands on a floor that is within reach.
    fn stands_on(&self, floor: &Ground, own_velocity: Vec3, tick: &Tick) -> bool {
        /// A skater that moves away from the ground faster than this takes off, in metres a second.
        const SKATER_TAKE_OFF_SPEED: f32 = 1.2;

        let up = tick.up();
        match (self.ground_contact, tick.request) {
            (Some(contact), MoveRequest::Heading(_)) => {
                let along_last_slope = own_velocity.project_on_plane(up) + up * contact.climb_speed;
                along_last_slope.dot(&floor.normal) < SKATER_TAKE_OFF_SPEED
            }
            (Some(_), MoveRequest::Toward { .. }) => true,
            // A change of mode starts a new motor, which must not drop an actor that was standing.
            (None, _) if self.is_new() && tick.context.status.grounded && !tick.context.upsets.was_launched => true,
            (None, _) if floor.gap <= TOUCHING_GAP && self.starts_aboard(floor, own_velocity, tick) => true,
            (None, _) => self.lands_on(floor, own_velocity, tick),
        }
    }

    /// Whether an actor in the air meets a floor in the coming physics step.
    fn lands_on(&self, floor: &Ground, own_velocity: Vec3, tick: &Tick) -> bool {
        /// Feet deeper than this, in metres, are in a step and not just short of leaving it.
        const BURIED_DEPTH: f32 = 0.05;

        let relative = own_velocity + self.platform.velocity - tick.motion_of(floor.body, floor.point).velocity;
        let rise = relative.dot(&floor.normal) / floor.normal.dot(&tick.up());
        let arrives = rise <= VELOCITY_NOISE && floor.gap + rise * tick.dt() <= TOUCHING_GAP;
        // A jump that will not get the feet out of a ledge ends there, and the legs do the rest.
        arrives || (floor.gap < -BURIED_DEPTH && rise < tick.tuning.launch_speed(tick.context.body, -floor.gap))
    }

    /// The floor that steep faces make together, when they leave the actor nowhere to slide.
    fn find_wedge(&self, found: &ProbeResult, own_velocity: Vec3, tick: &Tick) -> Option<Support> {
        /// An actor that rises from them faster than this is leaving, in metres a second.
        const LEAVING_SPEED: f32 = 1.0;

        let up = tick.up();
        let lowest = tick.contacts.iter().max_by(|a, b| a.normal.dot(&up).total_cmp(&b.normal.dot(&up)))?;
        let face = found.steep.filter(|face| face.gap <= TOUCHING_GAP);
        let mut faces = Walls::default();
        faces.extend(tick.contacts.iter().map(|contact| contact.normal));
        faces.extend(face.map(|face| face.normal));
        // One face alone is a ledge under the capsule's round end, which is higher than the actor may climb.
        let is_caught = tick.contacts.len() + usize::from(face.is_some()) >= 2;
        let normal = faces.joint_normal(up).filter(|normal| is_caught && tick.tuning.can_stand_on(*normal, up))?;

        let is_leaving = own_velocity.dot(&normal) > LEAVING_SPEED || (self.is_jumping && own_velocity.dot(&up) > 0.0);
        if self.ground_contact.is_none() && is_leaving {
            return None;
        }
        Some(match face {
            Some(face) => Support::Propped { ground: Ground { normal, ..face }, face_normal: face.normal },
            None => {
                let body = lowest.body;
                Support::Wedged(Ground { point: lowest.point, gap: 0.0, normal, body, collider: body })
            }
        })
    }

    /// Joins the ground's motion and reports a landing. Returns the change to the actor's own velocity.
    pub(super) fn attach_to_ground(&mut self, floor: &Ground, own_velocity: Vec3, tick: &Tick) -> Vec3 {
        let mut motion = tick.motion_of(floor.body, carried_point(floor, tick));
        motion.velocity += tick.underfoot.conveyor;
        // An actor that starts on the ground has not landed.
        if self.ground_contact.is_none() && !self.is_new() {
            let impact_speed = self.impact_speed(floor, motion.velocity, own_velocity, tick);
            self.gait.land(impact_speed);
            self.note_rebound(impact_speed, tick);
            tick.context.world.emit(Event::Landed { actor: tick.context.body.node, impact_speed });
        }
        if self.starts_aboard(floor, own_velocity, tick) {
            self.platform.let_go_at(motion.velocity);
        }
        self.platform.follow(floor.body, motion, self.ground_contact.is_some(), tick)
    }

    /// How fast the actor meets a floor, along its normal.
    fn impact_speed(&self, floor: &Ground, floor_velocity: Vec3, own_velocity: Vec3, tick: &Tick) -> f32 {
        // A capsule that was caught has already lost the speed that it came with.
        if let Some(requested) = self.requested_velocity.filter(|_| tick.is_touched_from_below()) {
            return (floor_velocity - requested - self.withheld_fall).dot(&floor.normal).max(0.0);
        }
        let relative = own_velocity + self.platform.velocity - floor_velocity;
        let fall = -relative.dot(&tick.up());
        let gravity = tick.tuning.falling_gravity(tick.context.body);
        // The velocity is that of the middle of the last step, and the feet have the gap still to fall.
        let at_impact = ((fall + gravity * tick.dt() / 2.0).powi(2) + 2.0 * gravity * floor.gap.max(0.0)).sqrt();
        let gained = if fall > 0.0 { (at_impact.min(tick.tuning.max_fall_speed) - fall).max(0.0) } else { 0.0 };
        (tick.up() * gained - relative).dot(&floor.normal).max(0.0)
    }
}

/// How far a slope that the feet keep to can drop in one tick, in metres.
fn steepest_descent(own_velocity: Vec3, tick: &Tick) -> f32 {
    // The slope limit is held between these, in degrees. Its tangent has no bound, and the reach needs one.
    const LEAST_ANGLE: f32 = 45.0;
    const MOST_ANGLE: f32 = 60.0;

    let angle = clamp(tick.tuning.slope_limit, LEAST_ANGLE, MOST_ANGLE);
    own_velocity.norm() * tick.dt() * angle.to_radians().tan()
}

/// About how far the actor will move across up in the coming physics step. The true answer needs the ground first.
fn predicted_travel(own_velocity: Vec3, tick: &Tick) -> Vec3 {
    let level = own_velocity.project_on_plane(tick.up());
    level.moved_toward(tick.stick() * tick.top_speed(), tick.tuning.acceleration() * tick.dt()) * tick.dt()
}

/// The stair to step up on, when the capsule has walked into the one above it.
fn stair_in_the_way(probe: &GroundProbe, floor: &Ground, tick: &Tick) -> Option<Ground> {
    let is_ahead = |contact: &&Contact| tick.stick().dot(&contact.normal) < 0.0;
    tick.contacts_below().filter(is_ahead).find_map(|contact| probe.stair_before(contact, floor))
}

/// On a large round shape a ray errs by up to a centimetre, and legs at rest would tremble with it.
fn without_jitter(floor: Ground, contact: &GroundContact, tick: &Tick) -> Ground {
    let known_gap = (tick.posture.feet - contact.floor_point).dot(&tick.up());
    if (floor.gap - known_gap).abs() < HEIGHT_TOLERANCE {
        Ground { gap: known_gap, ..floor }
    } else {
        floor
    }
}
