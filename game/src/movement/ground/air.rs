//! Falling, steering in the air, and sliding down steep faces.

use super::{
    motor::Tick,
    walk::{spring, stopped_by},
    Course, Motor,
};
use crate::{math::*, Button};

/// Notices an actor that is held up by something that is no floor, such as a crevice. It then
/// counts as standing, and can jump out.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Wedge {
    /// Along up, since the count began.
    sunk: f32,
    time: f32,
    was_touched: bool,
}

impl Wedge {
    const STILL: f32 = 0.03;
    const LONG_ENOUGH: f32 = 0.2;

    fn watch(&mut self, rise: f32, is_touched: bool, dt: f32) {
        *self = Self { sunk: self.sunk - rise * dt, time: self.time + dt, was_touched: self.was_touched || is_touched };
        if self.sunk.abs() > Self::STILL {
            *self = Self::default();
        }
    }

    pub fn is_stuck(&self) -> bool {
        self.was_touched && self.time > Self::LONG_ENOUGH
    }
}

impl Motor {
    pub(super) fn fly(&mut self, tick: &Tick) -> Vec3 {
        let (context, body, tuning) = (tick.context, tick.context.body, tick.tuning);
        let (up, dt) = (body.up, context.dt);
        let relative = body.velocity - self.carried;
        let mut rise = relative.dot(&up);
        if let Some(footing) = self.footing.take() {
            // What the legs were doing on the last step is not momentum.
            rise = footing.climb;
        }
        let is_on_steep = tick.steep.is_some_and(|steep| steep.gap < 0.05);
        self.wedge.watch(rise, is_on_steep || tick.shove.dot(&up) > 1e-3, dt);
        if self.is_jumping && !(context.intent.held(Button::Jump) && rise > 0.0) {
            rise -= rise.max(0.0) * tuning.jump_cut;
            self.is_jumping = false;
        }
        let carried_rise = self.carried.dot(&up);
        let spare = (rise + carried_rise + tuning.max_fall_speed).max(0.0);
        rise -= (tuning.gravity(body, rise + carried_rise) * dt).min(spare);

        let wall = tick.steep.and_then(|steep| steep.normal.across(up).direction());
        let mut velocity = self.steer_in_air(relative.across(up), wall, tick) + up * rise;
        if let Some(steep) = tick.steep {
            // The legs push only straight out of the face, so gravity slides the actor down it.
            let (depth, leaving) = (steep.gap * steep.normal.dot(&up), velocity.dot(&steep.normal));
            let least = if depth > 0.0 { -depth / dt } else { spring(depth, leaving, tick).min(0.5) };
            velocity += steep.normal * (least - leaving).max(0.0);
        }
        self.carried + velocity
    }

    /// A neutral stick keeps the momentum, and no stick takes speed from the way it points.
    fn steer_in_air(&self, level: Vec3, wall: Option<Vec3>, tick: &Tick) -> Vec3 {
        let stick = match tick.course {
            Course::Toward { stick, .. } => stick,
            Course::Heading { stick, .. } => tick.ahead * stick.y.max(0.0),
        };
        let stick = stopped_by(wall, stick);
        let Some(way) = stick.direction().filter(|_| stick.norm() > 1e-3) else { return level };
        let control = if self.wedge.is_stuck() { 1.0 } else { tick.tuning.air_control };
        let step = tick.tuning.acceleration() * control * self.traction(tick.tuning) * tick.context.dt;
        let gain = (stick.norm() * tick.top_speed() - level.dot(&way)).max(0.0);
        match wall {
            // Braking the slide would let the actor hang on the face.
            Some(_) => (level + way * gain.min(step)).at_most(level.norm().max(tick.top_speed())),
            None => level.moved_toward(way * (level.dot(&way) + gain), step),
        }
    }
}
