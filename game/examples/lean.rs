//! A game's own camera extension: the view leans into sideways motion. Put it under a camera mode, or under the rig.

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*},
    engine::executor::Executor,
    script::ScriptTrait,
};
use fyrox_tether::{CameraExtension, CameraStage, Correction, ExtensionContext, MemoryFormat, Tether, Turn};

/// The time in which the lean goes half way to a new angle, in seconds.
const HALF_LIFE: f32 = 0.15;

/// Rolls the view toward the side that the actor is moving to.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "c85e27f1-04b9-4d6a-93c8-5b1f7a2e60d4")]
#[visit(optional)] // Without this, adding a field later would drop the script from saved scenes.
pub struct Lean {
    /// How far it leans, in degrees for each metre a second.
    #[reflect(min_value = 0.0, max_value = 5.0, tag = "unit: °·s/m")]
    amount: InheritableVariable<f32>,
}

impl Default for Lean {
    fn default() -> Self {
        Self { amount: 0.6.into() }
    }
}

impl ScriptTrait for Lean {}

impl CameraExtension for Lean {
    /// The lean so far, in radians.
    type Memory = f32;

    /// In this stage it leaves the crosshair alone, and a player who turns shake off is spared it.
    fn stage(&self) -> CameraStage {
        CameraStage::Noise
    }

    fn correct(&self, roll: &mut f32, context: &ExtensionContext) -> Correction {
        let wanted = self.amount.to_radians() * context.velocity.dot(&context.pose.frame.right());
        *roll = wanted + (*roll - wanted) * 0.5f32.powf(context.dt / HALF_LIFE);
        Correction::default().turned(Turn { roll: *roll, ..Turn::default() })
    }

    fn memory_format(&self) -> MemoryFormat<f32> {
        MemoryFormat::serde()
    }
}

/// Give this to the editor too, and Lean is in its Create menu.
pub fn tether() -> Tether {
    Tether::new().with_extension::<Lean>("Lean")
}

fn main() {
    tether().install(&mut Executor::new(None));
    println!("Lean is registered. In a game, add your own plugin here and run the executor.");
}
