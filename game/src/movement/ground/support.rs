//! Deciding what, of all that is underfoot, holds the actor up.

use super::{
    motor::{GroundContact, Tick, FELT},
    probe::{Ground, Probe, Underfoot, SMOOTH},
    slope::Walls,
    Motor, MoveRequest,
};
use crate::{
    base::Event,
    math::{clamp, Vec3, Vec3Ext},
    physics::Contact,
};

/// Feet this near the ground touch it, in metres.
const TOUCHING: f32 = 0.02;

/// What holds the actor up.
#[derive(Clone, Copy, Debug)]
pub(super) enum Support {
    Legs(Ground),
    /// The feet are on a steep face, which has this normal, and a wall keeps them from sliding down it.
    Propped(Ground, Vec3),
    /// The capsule itself is caught between steep faces, and the feet reach nothing.
    Wedge(Ground),
}

impl Support {
    pub fn ground(self) -> Ground {
        let (Self::Legs(ground) | Self::Propped(ground, _) | Self::Wedge(ground)) = self;
        ground
    }
}

impl Motor {
    pub(super) fn probe(&mut self, own: Vec3, tick: &Tick) -> Underfoot {
        /// The steepest descent that the feet keep to in one step, in degrees.
        const LEAST_DESCENT: f32 = 45.0;
        const MOST_DESCENT: f32 = 60.0;
        let (context, tuning, dt) = (tick.context, tick.tuning, tick.context.dt);
        let descent = own.norm() * dt * clamp(tuning.slope_limit, LEAST_DESCENT, MOST_DESCENT).to_radians().tan();
        let above_floor = self.footing.map_or(0.0, |footing| footing.expected_gap.max(0.0));
        // A lift that has stopped dead has left the actor a step's travel above it.
        let overshoot = self.ride.velocity.dot(&context.body.up).max(0.0) * dt;
        let reach = above_floor + tuning.step_height + descent + overshoot;
        let level = own.project_on_plane(context.body.up);
        let stride = level.moved_toward(tick.stick() * tick.top_speed(), tuning.acceleration() * dt) * dt;
        let is_still = self.footing.is_some() && stride == Vec3::zeros();
        let probe = Probe {
            context,
            tuning,
            posture: &tick.posture,
            reach,
            ignores: self.crush.map(|crush| crush.by),
            planted: self.planted.filter(|_| is_still),
        };
        let mut under = match &self.footing {
            Some(footing) => probe.follow(footing, stride, &mut self.foreseen),
            None => {
                self.foreseen = None;
                probe.search(2.0 * descent)
            }
        };
        if let Some((floor, footing)) = under.floor.zip(self.footing) {
            let floor = stair_in_the_way(&probe, &floor, tick).unwrap_or(floor);
            let is_at_rest = is_still && self.ride.velocity == Vec3::zeros() && self.ride.loose.is_none();
            under.floor = Some(if is_at_rest { steadied(floor, &footing, tick) } else { floor });
        }
        self.planted = under.edge.filter(|_| is_still);
        under
    }

    pub(super) fn find_support(&self, under: &Underfoot, own: Vec3, tick: &Tick) -> Option<Support> {
        let legs = under.floor.filter(|floor| self.keeps_to(floor, own, tick));
        match legs {
            Some(floor) if floor.gap <= TOUCHING => Some(Support::Legs(floor)),
            _ => self.wedge(under, own, tick).or(legs.map(Support::Legs)),
        }
    }

    /// Whether the actor stands on a floor that is within reach.
    fn keeps_to(&self, floor: &Ground, own: Vec3, tick: &Tick) -> bool {
        /// A skater that moves away from the ground faster than this takes off, in metres a second.
        const TAKE_OFF: f32 = 1.2;
        /// Feet deeper than this, in metres, are in a step and not just short of leaving it.
        const BURIED: f32 = 0.05;
        let (body, dt) = (tick.context.body, tick.context.dt);
        match (self.footing, tick.course) {
            (Some(footing), MoveRequest::Heading { .. }) => {
                (own.project_on_plane(body.up) + body.up * footing.climb).dot(&floor.normal) < TAKE_OFF
            }
            (Some(_), MoveRequest::Toward { .. }) => true,
            (None, _) if self.asked.is_none() && tick.context.status.grounded => true,
            (None, _) => {
                let relative = own + self.ride.velocity - tick.motion_of(floor.body, floor.point).velocity;
                let rise = relative.dot(&floor.normal) / floor.normal.dot(&body.up);
                let arrives = rise <= FELT && floor.gap + rise * dt <= TOUCHING;
                arrives || (floor.gap < -BURIED && rise < tick.tuning.launch_speed(body, -floor.gap))
            }
        }
    }

    /// The floor that steep faces make together, when they leave the actor nowhere to slide.
    fn wedge(&self, under: &Underfoot, own: Vec3, tick: &Tick) -> Option<Support> {
        /// An actor that rises from them faster than this is leaving, in metres a second.
        const LEAVING: f32 = 1.0;
        let up = tick.context.body.up;
        let contact = tick.contacts.iter().max_by(|a, b| a.normal.dot(&up).total_cmp(&b.normal.dot(&up)))?;
        let face = under.steep.filter(|face| face.gap <= TOUCHING);
        let mut faces = Walls::default();
        faces.extend(tick.contacts.iter().map(|contact| contact.normal).chain(face.map(|face| face.normal)));
        // One face alone is a ledge under the capsule's round end, which is higher than the actor may climb.
        let is_caught = tick.contacts.len() + usize::from(face.is_some()) >= 2;
        let normal = faces.joint_normal(up).filter(|normal| is_caught && tick.tuning.can_stand_on(*normal, up))?;
        if self.footing.is_none() && (own.dot(&normal) > LEAVING || (self.is_jumping && own.dot(&up) > 0.0)) {
            return None;
        }
        Some(match face {
            Some(face) => Support::Propped(Ground { normal, ..face }, face.normal),
            None => Support::Wedge(Ground { point: contact.point, gap: 0.0, normal, body: contact.body }),
        })
    }

    /// How fast the actor meets a floor that has the velocity `base`.
    fn impact_speed(&self, floor: &Ground, base: Vec3, own: Vec3, tick: &Tick) -> f32 {
        // A capsule that was caught has already lost the speed that it came with.
        if let Some(asked) = self.asked.filter(|_| tick.is_touched_from_below()) {
            return (base - asked - self.withheld).dot(&floor.normal).max(0.0);
        }
        let (body, dt) = (tick.context.body, tick.context.dt);
        let relative = own + self.ride.velocity - base;
        let fall = -relative.dot(&body.up);
        let gravity = tick.tuning.gravity(body, -1.0);
        // The velocity is that of the middle of the last step, and the feet have the gap still to fall.
        let at_impact = ((fall + gravity * dt / 2.0).powi(2) + 2.0 * gravity * floor.gap.max(0.0)).sqrt();
        let gained = if fall > 0.0 { (at_impact.min(tick.tuning.max_fall_speed) - fall).max(0.0) } else { 0.0 };
        (body.up * gained - relative).dot(&floor.normal).max(0.0)
    }

    /// Joins the ground's motion and reports a landing. Returns the change to the actor's own velocity.
    pub(super) fn touch_down(&mut self, floor: &Ground, own: Vec3, tick: &Tick) -> Vec3 {
        let base = tick.motion_of(floor.body, tick.posture.feet);
        if self.footing.is_none() && self.asked.is_some() {
            let impact_speed = self.impact_speed(floor, base.velocity, own, tick);
            self.stride.land(impact_speed);
            tick.context.world.emit(Event::Landed { actor: tick.context.body.node, impact_speed });
        }
        self.ride.follow(floor.body, base, self.footing.is_some(), tick)
    }
}

fn stair_in_the_way(probe: &Probe, floor: &Ground, tick: &Tick) -> Option<Ground> {
    let is_ahead = |contact: &&Contact| tick.stick().dot(&contact.normal) < 0.0;
    tick.contacts_below().filter(is_ahead).find_map(|contact| probe.stair_before(contact, floor))
}

/// On a large round shape a ray errs by up to a centimetre, and legs at rest would tremble with it.
fn steadied(floor: Ground, footing: &GroundContact, tick: &Tick) -> Ground {
    let known_gap = (tick.posture.feet - footing.sole).dot(&tick.context.body.up);
    if (floor.gap - known_gap).abs() < SMOOTH {
        Ground { gap: known_gap, ..floor }
    } else {
        floor
    }
}
