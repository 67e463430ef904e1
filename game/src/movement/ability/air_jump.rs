use super::{Ability, AbilityContext, Precedence, Walker};
use crate::{
    base::{script, MemoryFormat},
    math::Vec3Ext,
};
use serde::{Deserialize, Serialize};

script! {
    /// Lets a walker jump again in the air: a double jump. The ground, a wall jump or a ladder refills it.
    pub struct AirJump("7d3e91a4-26c8-4f0b-b5d2-9a41e6c07f53") {
        /// How many jumps it has in the air, from 0 to 100.
        #[reflect(min_value = 0.0, max_value = 100.0)]
        count: i32 = 1,
        /// How high a held air jump lifts the feet, in metres. Letting go cuts it short, as it does a jump.
        #[reflect(min_value = 0.0, max_value = 200.0, step = 0.1, tag = "unit: m")]
        height: f32 = 1.0,
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AirJumpMemory {
    used: i32,
}

impl Ability for AirJump {
    type Memory = AirJumpMemory;

    fn wants_to_run(&self, memory: &mut AirJumpMemory, context: &AbilityContext) -> bool {
        if context.are_jumps_refilled {
            memory.used = 0;
        }
        let Some((walker, time_left)) = context.walker.zip(context.jump_press()) else { return false };
        let speed = walker.jump_speed(*self.height, context.dt);
        // An actor that rises faster already would only be slowed.
        let would_help = speed > context.own_velocity().dot(&context.body.up).max(0.0);
        memory.used < *self.count && would_help && !context.drive.grounded && !lands_within(time_left, walker, context)
    }

    fn run(&self, memory: &mut AirJumpMemory, context: &mut AbilityContext) {
        memory.used += 1;
        context.jump(*self.height);
        context.show("air_jump");
    }

    fn precedence(&self) -> Precedence {
        Precedence::Additive
    }

    fn memory_format(&self) -> MemoryFormat<AirJumpMemory> {
        MemoryFormat::serde()
    }
}

/// Whether a press can wait for the ground. It is asked again in every tick, so one that waits in vain is still used.
fn lands_within(time: f32, walker: Walker, context: &AbilityContext) -> bool {
    /// How much further down a floor is looked for, in case it is rising, in metres.
    const LIFT_TRAVEL: f32 = 2.0;

    let up = context.body.up;
    let feet = context.body.feet();
    let fall = -context.drive.velocity.dot(&up) * time + walker.falling_gravity * time * time / 2.0;
    let drift = context.own_velocity().project_on_plane(up) * time;
    let floor_from =
        |height: f32| context.floor_under(feet + drift + up * height, height + fall.max(0.0) + LIFT_TRAVEL);
    // The legs would lift the actor on to a step, but not on to a one-way floor that is over its feet.
    let floor = floor_from(walker.step_height).filter(|floor| !context.is_one_way(floor)).or_else(|| floor_from(0.0));
    floor.is_some_and(|floor| {
        let floor_rise = context.velocity_of(floor.body, floor.point).dot(&up) * time;
        let closing = fall + floor_rise;
        closing > 0.0 && (feet - floor.point).dot(&up) <= closing
    })
}
