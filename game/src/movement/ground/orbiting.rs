//! Walking on something that an `Orbiter` carries.
//!
//! On the ground it is a platform like any other. In the air the platform's velocity goes on changing as the orbiter's
//! does, so a jump comes down where it would on a world that stood still.

use super::{
    probe::Ground,
    tick::{Tick, VELOCITY_NOISE},
    Motor,
};
use crate::{
    base::is_on_or_under,
    math::{Vec3, Vec3Ext},
    world::Body,
};

impl Motor {
    /// Takes the change of velocity that an orbiter has given the body for its own, so that it is no push.
    pub(super) fn go_with_field(&mut self, body: &Body) {
        let carriage = body.field.carriage;
        let is_new_orbiter = std::mem::replace(&mut self.orbiter, carriage.orbiter) != carriage.orbiter;
        if carriage.orbiter.is_none() {
            return;
        }
        if let Some(requested) = &mut self.requested_velocity {
            *requested += carriage.change;
        }
        if is_new_orbiter && self.ground_contact.is_none() {
            self.platform.let_go_at(carriage.velocity);
        } else {
            self.platform.velocity += carriage.change;
        }
    }

    /// The platform's speed along up, apart from that of the orbiter which carries both.
    pub(super) fn platform_rise(&self, tick: &Tick) -> f32 {
        (self.platform.velocity - tick.context.body.carried_velocity()).dot(&tick.up())
    }

    /// Whether it has just been put on such ground at rest, and so is to begin with that ground's velocity.
    pub(super) fn starts_aboard(&self, floor: &Ground, own_velocity: Vec3, tick: &Tick) -> bool {
        self.is_new() && own_velocity.norm() < VELOCITY_NOISE && is_carried(floor, tick)
    }

    /// What the legs add to keep an idle actor on its spot. Far from the origin, rounding would move it a centimetre a
    /// minute. `level` is its own velocity across up.
    pub(super) fn hold_spot(&mut self, level: Vec3, floor: &Ground, tick: &Tick) -> Vec3 {
        /// An actor that is further off than this has been pushed, and has a new spot. In metres.
        const MOST_ROUNDING: f32 = 0.005;
        /// Of the way back, in each tick.
        const SHARE: f32 = 0.5;

        let is_idle = level == Vec3::zeros() && tick.underfoot.conveyor == Vec3::zeros() && is_carried(floor, tick);
        let centre = tick.context.body.centre;
        let Some(ground) = is_idle.then(|| tick.context.world.pose(floor.body)).flatten() else {
            self.spot = None;
            return Vec3::zeros();
        };
        let way_back = self.spot.map(|spot| (ground.to_world(spot) - centre).project_on_plane(tick.up()));
        let way_back = way_back.filter(|way| way.norm() < MOST_ROUNDING);
        if way_back.is_none() {
            self.spot = Some(ground.to_local(centre));
        }
        way_back.unwrap_or_default() * SHARE / tick.dt()
    }
}

/// The point of the actor that keeps pace with the ground. That is its feet on a seesaw, where it stays upright, but
/// its middle on a world that turns its up with it.
pub(super) fn carried_point(floor: &Ground, tick: &Tick) -> Vec3 {
    let body = tick.context.body;
    let is_in_carried_field = body.field.carriage.orbiter.is_some() && is_carried(floor, tick);
    let holds_field = |field| is_on_or_under(tick.context.world.graph(), field, floor.body);
    let turns_field = body.field.field.is_some_and(holds_field);
    if is_in_carried_field || turns_field {
        body.centre
    } else {
        tick.posture.feet
    }
}

fn is_carried(floor: &Ground, tick: &Tick) -> bool {
    let world = &tick.context.world;
    world.scene.orbits.velocity_of(floor.body, world.graph()).is_some()
}
