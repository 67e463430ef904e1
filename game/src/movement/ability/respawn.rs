use super::{Ability, AbilityContext, Precedence};
use crate::{
    base::{script, Gait, MemoryFormat},
    math::Vec3,
};
use serde::{Deserialize, Serialize};

script! {
    /// Brings back an actor that has fallen too far: to its last Checkpoint or, with none, to the last firm ground.
    pub struct Respawn("16f8d4b2-7a90-4c5e-83b1-e95c20a7d36f") {
        /// How far below its last footing an actor must fall, in metres.
        #[reflect(min_value = 0.1, max_value = 100000.0, step = 1.0, tag = "unit: m")]
        fall_distance: f32 = 50.0,
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct RespawnMemory {
    /// It is added up tick by tick, because up may turn on the way down.
    depth: f32,
    /// Of the last tick, moved on as far as an orbiter was about to carry it.
    last_centre: Option<Vec3>,
    /// Since it began, or was last put somewhere.
    has_stood: bool,
}

impl Ability for Respawn {
    type Memory = RespawnMemory;

    fn wants_to_run(&self, memory: &mut RespawnMemory, context: &AbilityContext) -> bool {
        /// In metres.
        const DEEPEST_GROUND: f32 = 10_000.0;

        let body = context.body;
        let carried_centre = body.centre + body.carried_velocity() * context.dt;
        let drop = (memory.last_centre.replace(carried_centre).unwrap_or(body.centre) - body.centre).dot(&body.up);
        let is_falling = !context.has_footing && matches!(context.drive.gait, Gait::Jump | Gait::Fall);
        memory.has_stood |= context.has_footing;
        if !is_falling {
            memory.depth = 0.0;
        } else if !context.is_controlled() {
            // A launcher may have a long way down in mind.
            memory.depth += drop;
        }
        // One that begins high over the level would only be put back up there.
        let is_arriving = || !memory.has_stood && context.floor_under(body.feet(), DEEPEST_GROUND).is_some();
        memory.depth > *self.fall_distance && !is_arriving()
    }

    fn run(&self, _: &mut RespawnMemory, context: &mut AbilityContext) {
        context.respawn();
    }

    fn precedence(&self) -> Precedence {
        Precedence::Additive
    }

    fn memory_format(&self) -> MemoryFormat<RespawnMemory> {
        MemoryFormat::serde()
    }
}
