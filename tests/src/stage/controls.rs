//! The player's hands. A stick or a button stays as it is put, and only `once`, `tap` and `flick` take a tick.

use crate::{any_vector, input, Button, Intent, Rng, Stage, StdRng, Switch, Vec2};

impl Stage {
    pub fn switch(&mut self, switch: Switch) -> &mut Self {
        self.simulation.director_mut().switch(self.player.actor, switch);
        self
    }

    pub fn stick(&mut self, right: f32, up: f32) -> &mut Self {
        self.intent.movement = Vec2::new(right, up);
        self
    }

    pub fn look(&mut self, right: f32, up: f32) -> &mut Self {
        self.intent.look = Vec2::new(right, up);
        self
    }

    pub fn hold(&mut self, button: Button) -> &mut Self {
        self.intent.hold(button);
        self
    }

    /// Lets go of every button, and keeps the sticks.
    pub fn release(&mut self) -> &mut Self {
        let before = std::mem::take(&mut self.intent);
        self.intent.movement = before.movement;
        self.intent.look = before.look;
        self
    }

    /// One tick with an addition to the intent.
    pub fn once(&mut self, add: impl FnOnce(&mut Intent)) -> &mut Self {
        let usual = self.intent.clone();
        add(&mut self.intent);
        self.step();
        self.intent = usual;
        self
    }

    pub fn tap(&mut self, button: Button) -> &mut Self {
        self.once(|intent| intent.press(button))
    }

    /// One tick of mouse motion, in degrees.
    pub fn flick(&mut self, right: f32, up: f32) -> &mut Self {
        self.once(|intent| intent.look_delta = Vec2::new(right, up))
    }

    /// Works every stick and some buttons at random.
    pub fn fidget(&mut self, random: &mut StdRng) -> &mut Self {
        // Beyond a stick's travel, so that the limit on movement is tried too.
        let movement = any_vector(random, 1.5);
        let look = any_vector(random, 1.0);
        self.intent = Intent::default();
        self.intent.movement = movement.xy();
        self.intent.lift = movement.z;
        self.intent.look = look.xy();
        self.intent.roll = look.z;
        self.intent.zoom = random.gen_range(-1.0..1.0);
        for button in [Button::Jump, Button::Crouch, Button::Sprint, Button::Lock, Button::Recenter] {
            if random.gen_bool(0.25) {
                self.intent.hold(button);
            }
        }
        self
    }

    /// From now on the player's intent comes from device events.
    pub fn hear(&mut self, event: input::DeviceEvent) -> &mut Self {
        self.hears_devices = true;
        self.simulation.tether().hear(event);
        self
    }
}
