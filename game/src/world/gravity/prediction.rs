//! Where a coasting body will go.
//!
//! The flight is stepped ahead through the same fields that will pull it, each where its `Orbiter` will have taken it
//! by then. The path is given relative to the field that the body is in now, so an orbit round a moving planet is a
//! closed curve round where that planet is.

use super::{field::Field, overlap::Overlap, LocalGravity};
use crate::{
    base::NodeHandle,
    math::{clamp, Vec3, Vec3Ext},
    physics,
    world::{Body, Forecast, World},
};
use std::f32::consts::TAU;

/// Bounds the work of one frame.
const MOST_STEPS: usize = 2000;
/// The angle that an orbit turns by in one step, in radians. It keeps a lap within a tenth of a percent.
const TURN_PER_STEP: f32 = 0.025;
/// In seconds.
const LONGEST_STEP: f32 = 0.25;
/// For a body that is nearly at rest, in seconds.
const SHORT_STEP: f32 = 0.02;

/// A body that is left to gravity.
#[derive(Clone, Copy)]
pub(crate) struct Coasting<'a> {
    pub body: &'a Body,
    pub gravity_scale: f32,
    /// The length of the game's tick, in seconds.
    pub dt: f32,
}

/// The body at one moment to come.
#[derive(Clone, Copy)]
struct Moment {
    /// From now, in seconds.
    time: f32,
    position: Vec3,
    velocity: Vec3,
    /// From its field's pull alone.
    fall: Vec3,
    field: Option<NodeHandle>,
    /// Of that field.
    carried: Forecast,
}

impl Moment {
    /// Relative to its field.
    fn own_velocity(&self) -> Vec3 {
        self.velocity - self.carried.velocity
    }

    fn step_length(&self) -> f32 {
        clamp(TURN_PER_STEP * self.own_velocity().norm() / self.fall.norm(), SHORT_STEP, LONGEST_STEP)
    }
}

impl Coasting<'_> {
    /// Points along its way, until it hits something, has gone once round, or `seconds` are up.
    pub fn path(&self, seconds: f32, world: &World) -> Vec<Vec3> {
        let start = self.start(world);
        let centre = start.field.and_then(|field| world.pose(field)).map(|pose| pose.position);
        let mut swept_angle = 0.0;
        let mut points = vec![start.position];
        let mut now = start;
        while now.time < seconds && points.len() < MOST_STEPS && swept_angle < TAU {
            let mut next = self.after(now, now.step_length().min(seconds - now.time).max(self.dt), world);
            // The pull leaps at the edge of a field, so that is found to within a tick.
            while next.field != now.field && next.time - now.time > 2.0 * self.dt {
                next = self.after(now, (next.time - now.time) / 2.0, world);
            }
            let shift = world.scene.orbits.forecast(self.body.field.carriage.orbiter, next.time).shift;
            let from = points[points.len() - 1];
            let to = next.position - shift;
            if let Some(share) = self.share_before_impact(now, next, world) {
                points.push(from.lerp(&to, share));
                break;
            }
            if let Some(centre) = centre.filter(|_| next.field == start.field) {
                swept_angle += (from - centre).angle_to(to - centre);
            }
            points.push(to);
            now = next;
        }
        points
    }

    fn start(&self, world: &World) -> Moment {
        let body = self.body;
        let start = self.moment(0.0, body.centre, world);
        // A body's velocity is that of the middle of its last step.
        let own_velocity = body.velocity - body.carried_velocity() + start.fall * self.dt / 2.0;
        Moment { velocity: own_velocity + start.carried.velocity, ..start }
    }

    /// One step of velocity Verlet, which keeps an orbit's energy as the game's own steps do. It is relative
    /// to the field, whose own motion is known exactly.
    fn after(&self, now: Moment, step: f32, world: &World) -> Moment {
        let carried = world.scene.orbits.forecast(now.carried.orbiter, now.time + step);
        let midway_velocity = now.own_velocity() + now.fall * step / 2.0;
        let position = now.position + midway_velocity * step + (carried.shift - now.carried.shift);
        let next = self.moment(now.time + step, position, world);
        Moment { velocity: carried.velocity + midway_velocity + next.fall * step / 2.0, ..next }
    }

    /// It has yet to be given its velocity.
    fn moment(&self, time: f32, position: Vec3, world: &World) -> Moment {
        let gravity = self.gravity_at(time, position, world);
        Moment {
            time,
            position,
            velocity: Vec3::zeros(),
            fall: gravity.pull * self.gravity_scale,
            field: gravity.field,
            carried: world.scene.orbits.forecast(gravity.carriage.orbiter, time),
        }
    }

    fn gravity_at(&self, time: f32, position: Vec3, world: &World) -> LocalGravity {
        let orbits = &world.scene.orbits;
        let gravity = &world.scene.gravity;
        let mut overlap = Overlap::default();
        // Moving the point back is the same as moving the fields on.
        for orbiter in std::iter::once(None).chain(orbits.nodes.keys().copied().map(Some)) {
            let point = position - orbits.forecast(orbiter, time).shift;
            let counts = |field: &Field| field.carriage.orbiter == orbiter && field.body != Some(self.body.node);
            gravity.add_fields(&mut overlap, counts, point);
        }
        overlap.gravity().unwrap_or_else(|| gravity.outside_fields())
    }

    /// The step is tried against the solids as they are now, relative to the field that it ends in.
    fn share_before_impact(&self, now: Moment, next: Moment, world: &World) -> Option<f32> {
        let to = next.position - next.carried.shift;
        let from = now.position - world.scene.orbits.forecast(next.carried.orbiter, now.time).shift;
        let hit = self.body.cast(|filter| physics::raycast(world.graph(), from, to - from, filter))?;
        // A moon that is in the way now will have gone by then.
        let is_in_step = world.scene.orbits.carriage_of(hit.body, world.graph()).orbiter == next.carried.orbiter;
        is_in_step.then(|| hit.distance / (to - from).norm())
    }
}
