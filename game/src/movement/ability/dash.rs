//! A dash is a distance, and not a speed and a time, so that it is as long at any tick rate.
//!
//! At 20 m/s a tick is longer than a stair, and the legs' spring would lag. So each tick's path is traced over the
//! floor in short strides, and the body is swept along it to see whether anything is in the way.

use super::{Ability, AbilityContext, Precedence, Walker};
use crate::{
    base::{script, Button, Gait, MemoryFormat, NodeHandle},
    math::{Pose, Vec3, Vec3Ext},
    world::{Ink, Sketch, World},
};
use serde::{Deserialize, Serialize};

/// Something whose face is within this cosine of straight ahead blocks the dash. It slides along anything else.
const HEAD_ON_COSINE: f32 = 0.5;
/// A dash with less than this to go is over, in metres.
const ARRIVED: f32 = 1e-3;

script! {
    /// A short burst of speed, the way that the stick points or else the actor faces. It suits walkers and fliers.
    pub struct Dash("e81b5c07-94af-4c62-8d3e-2f70a5b9d146") {
        /// The action that starts it.
        action: String = Button::Dash.as_ref(),
        /// How far it goes, in metres.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.25, tag = "unit: m")]
        distance: f32 = 4.0,
        /// How long that takes, in seconds.
        #[reflect(min_value = 0.02, max_value = 10.0, step = 0.01, tag = "unit: s")]
        duration: f32 = 0.2,
        /// The time from the end of one dash until the next can start, in seconds.
        #[reflect(min_value = 0.0, max_value = 600.0, step = 0.05, tag = "unit: s")]
        cooldown: f32 = 0.5,
        /// How many a walker has in the air, from 0 to 100. The ground or a ladder refills them.
        #[reflect(min_value = 0.0, max_value = 100.0)]
        air_count: i32 = 1,
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct DashMemory {
    direction: Vec3,
    distance_left: f32,
    cooldown_left: f32,
    used_in_air: i32,
}

impl Dash {
    fn speed(&self) -> f32 {
        *self.distance / *self.duration
    }

    fn may_start(&self, memory: &DashMemory, context: &AbilityContext) -> bool {
        let has_one_left = !is_in_air(context) || memory.used_in_air < *self.air_count;
        let can_move = context.top_speed > 0.0 && self.speed() > 0.0;
        memory.cooldown_left <= context.dt / 2.0 && has_one_left && can_move
    }
}

impl Ability for Dash {
    type Memory = DashMemory;

    fn wants_to_run(&self, memory: &mut DashMemory, context: &AbilityContext) -> bool {
        memory.cooldown_left = (memory.cooldown_left - context.dt).max(0.0);
        if context.has_footing {
            memory.used_in_air = 0;
        }
        if context.is_running {
            // The sweep can miss what only the solver then stops, such as a wing.
            let is_stopped = -context.external_velocity.dot(&memory.direction) > self.speed() * HEAD_ON_COSINE;
            memory.distance_left > ARRIVED && !is_stopped && context.top_speed > 0.0
        } else {
            context.intent.pressed(&*self.action) && self.may_start(memory, context)
        }
    }

    fn run(&self, memory: &mut DashMemory, context: &mut AbilityContext) {
        if !context.is_running {
            memory.direction = context.ahead();
            memory.distance_left = *self.distance;
            memory.used_in_air += i32::from(is_in_air(context));
        }
        let length = (self.speed() * context.dt).min(memory.distance_left);
        memory.distance_left -= length;

        let mut step = match context.walker {
            Some(walker) => {
                // On a planet, up turns under the dash.
                memory.direction = memory.direction.tangent_to(context.body.up);
                trace_floor(memory.direction, length, walker, context)
            }
            None => memory.direction * length,
        };
        if let Some(hit) = context.sweep(context.body.feet(), step) {
            let clear = step.clamp_length(hit.distance);
            let face = if context.walker.is_some() { hit.normal.project_on_plane(context.body.up) } else { hit.normal };
            match face.direction().filter(|face| -face.dot(&memory.direction) < HEAD_ON_COSINE) {
                Some(face) => step = clear + (step - clear).project_on_plane(face),
                None => {
                    step = clear;
                    memory.distance_left = 0.0;
                }
            }
        }

        if context.walker.is_some() {
            step += lean_over(step, context);
        }
        context.set_own_velocity(step / context.dt);
        context.take_control();
        context.show("dash");
        if context.drive.grounded && context.drive.gait != Gait::Crouch {
            context.drive.gait = Gait::Sprint;
        }
    }

    fn end(&self, memory: &mut DashMemory, context: &mut AbilityContext) {
        memory.cooldown_left = *self.cooldown;
        if !context.is_interrupted {
            let velocity = context.stick * context.top_speed;
            let along_floor = context.footing().map(|footing| velocity.project_on_plane(footing.normal));
            context.set_own_velocity(along_floor.unwrap_or(velocity));
        }
    }

    fn precedence(&self) -> Precedence {
        Precedence::Exclusive(20)
    }

    fn action(&self) -> Option<&str> {
        Some(&self.action)
    }

    fn memory_format(&self) -> MemoryFormat<DashMemory> {
        MemoryFormat::serde()
    }

    fn check(&self, node: NodeHandle, world: &World) {
        if self.action.is_empty() {
            world.warn(node, "has no `action`, so nothing starts it. Name one, such as dash.");
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        let from = sketch.body.centre;
        let forward = sketch.body.frame.forward();
        sketch.line(from, from + forward * *self.distance, Ink::Good);
        sketch.length_handle("distance", from, forward, *self.distance);
    }
}

fn is_in_air(context: &AbilityContext) -> bool {
    context.walker.is_some() && !context.drive.grounded
}

/// How much further than its feet the middle of a walker goes in a step round a planet.
fn lean_over(step: Vec3, context: &AbilityContext) -> Vec3 {
    /// Up turns by more than this in a step only at the border of a gravity field, in radians.
    const MOST_TURN: f32 = 0.3;

    let body = context.body;
    let turn = context.world.up_at(Pose::new(body.feet() + step, body.frame.levelled(body.up))) - body.up;
    let is_gradual = turn.norm() < MOST_TURN;
    if is_gradual {
        turn * body.height() / 2.0
    } else {
        Vec3::zeros()
    }
}

/// How far the feet move in going `length` along the floor. Where there is none, they keep their height.
fn trace_floor(direction: Vec3, length: f32, walker: Walker, context: &AbilityContext) -> Vec3 {
    /// Shorter than a stair's tread, in metres.
    const STRIDE: f32 = 0.2;
    /// Each costs a ray.
    const MOST_STRIDES: f32 = 16.0;
    /// Feet that are this little under a one-way floor are on it, in metres.
    const TOLERANCE: f32 = 0.02;

    let up = context.body.up;
    let gradient_of = |normal: Vec3| -direction.dot(&normal) / normal.dot(&up);
    let strides = (length / STRIDE).ceil().clamp(1.0, MOST_STRIDES);
    let start = context.body.feet();
    let mut feet = start;
    // `None` in the air.
    let mut gradient = context.footing().map(|footing| gradient_of(footing.normal));
    for _ in 0..strides as usize {
        let level = length / strides / gradient.unwrap_or(0.0).hypot(1.0);
        let reach = walker.step_height + level * walker.slope_limit.to_radians().tan();
        feet += direction * level;
        let floor = context.floor_under(feet + up * reach, 2.0 * reach).filter(|floor| {
            let rise = (floor.point - feet).dot(&up);
            let most = walker.step_height + level * gradient_of(floor.normal).abs();
            // A dash in the air is lifted over ground that it meets, but is not pulled down to any.
            let was_under_it = rise - level * gradient_of(floor.normal) > TOLERANCE;
            match gradient {
                Some(_) => rise.abs() <= most,
                None => (0.0..=most).contains(&rise) && !(was_under_it && context.is_one_way(floor)),
            }
        });
        feet = floor.map_or(feet, |floor| floor.point);
        gradient = floor.map(|floor| gradient_of(floor.normal));
    }
    feet - start
}
