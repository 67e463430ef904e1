//! A game's own ability: holding jump in a fall glides. Put it under a player, as one of Tether's own.

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*},
    engine::executor::Executor,
    script::ScriptTrait,
};
use fyrox_tether::{Ability, AbilityContext, Button, Tether};

/// Slows a fall while jump is held.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "3a6f1d28-9c47-4e0b-b8d5-72e4c0a9f613")]
#[visit(optional)] // Without this, adding a field later would drop the script from saved scenes.
pub struct Glide {
    /// How fast it sinks, in metres a second.
    #[reflect(min_value = 0.0, max_value = 50.0, tag = "unit: m/s")]
    sink_speed: InheritableVariable<f32>,
}

impl Default for Glide {
    fn default() -> Self {
        Self { sink_speed: 1.5.into() }
    }
}

impl ScriptTrait for Glide {}

impl Ability for Glide {
    type Memory = ();

    fn wants_to_run(&self, _: &mut (), context: &AbilityContext) -> bool {
        let is_falling = !context.drive.grounded && context.drive.velocity.dot(&context.body.up) < 0.0;
        context.walker.is_some() && is_falling && context.intent.held(Button::Jump)
    }

    fn run(&self, _: &mut (), context: &mut AbilityContext) {
        let up = context.body.up;
        let fall_speed = -context.drive.velocity.dot(&up);
        context.drive.velocity += up * (fall_speed - *self.sink_speed).max(0.0);
        context.show("glide");
    }
}

/// Give this to the editor too, and Glide is in its Create menu.
pub fn tether() -> Tether {
    Tether::new().with_ability::<Glide>("Glide")
}

fn main() {
    tether().install(&mut Executor::new(None));
    println!("Glide is registered. In a game, add your own plugin here and run the executor.");
}
