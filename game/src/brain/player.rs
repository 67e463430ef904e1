use super::{Brain, BrainContext};
use crate::{
    base::{script, Axis, Button, Intent, NodeHandle},
    input::{Action, Binding, Devices, PlayerInput, Source, PRESSED},
    math::Vec2,
    world::World,
};
use fyrox::gui::key::KeyBinding;

script! {
    /// Writes its controller from the keyboard, the mouse and any gamepad.
    pub struct PlayerBrain("fe3e10cf-2cd1-47cd-ab9c-8f13ea413525") {
        /// What the player can do, and with which keys, buttons and sticks. Add your game's own actions here.
        actions: Vec<Action> = Action::defaults(),
        /// How far one count of mouse motion turns the view, sideways and up, in degrees.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: °")]
        mouse_speed: Vec2 = Vec2::repeat(0.1),
        /// The share of a stick's or a trigger's travel that does nothing, from 0 to 0.9. Raise it if a stick drifts.
        #[reflect(min_value = 0.0, max_value = 0.9, step = 0.01)]
        dead_zone: f32 = 0.15,
        /// The power that a stick's travel is raised to. 1 is linear; more gives finer control near the middle.
        #[reflect(min_value = 0.2, max_value = 5.0, step = 0.1)]
        response_curve: f32 = 1.3,
    }
}

/// All the bindings of one action, added up.
#[derive(Default)]
struct Reading {
    rate: Vec2,
    displacement: Vec2,
    held: bool,
    pressed: bool,
}

impl PlayerBrain {
    pub(crate) fn action(&self, name: &str) -> Option<&Action> {
        self.actions.iter().find(|action| action.name == name)
    }

    fn shape(&self, stick: Vec2) -> Vec2 {
        let travel = ((stick.norm().min(1.0) - *self.dead_zone) / (1.0 - *self.dead_zone)).max(0.0);
        stick.try_normalize(1e-6).unwrap_or_default() * travel.powf(*self.response_curve)
    }

    fn read(&self, action: &Action, devices: &Devices) -> Reading {
        let mut reading = Reading::default();
        for Binding { source, push } in &action.bindings {
            let (level, tapped) = (devices.level(source), devices.was_tapped(source));
            reading.held |= level.norm() > PRESSED;
            reading.pressed |= tapped;
            match source {
                Source::LeftStick | Source::RightStick => reading.rate += self.shape(level),
                Source::MouseMotion => reading.displacement += devices.motion.component_mul(&self.mouse_speed),
                Source::Wheel => {
                    reading.displacement += push.vector() * devices.wheel;
                    reading.pressed |= push.vector().sum() * devices.wheel > 0.0;
                }
                // A tap between two ticks still counts for one.
                _ if tapped && level.x == 0.0 => reading.rate += push.vector(),
                _ => reading.rate += push.vector() * self.shape(level).x,
            }
        }
        reading.rate = reading.rate.cap_magnitude(1.0);
        reading
    }

    /// The mouse look that no tick has used yet, in degrees.
    pub(crate) fn pending_look(&self, devices: &Devices) -> Vec2 {
        self.action(Axis::Look.as_ref()).map(|look| self.read(look, devices).displacement).unwrap_or_default()
    }

    fn write(&self, devices: &Devices, intent: &mut Intent) {
        for action in self.actions.iter() {
            let Reading { rate, displacement, held, pressed } = self.read(action, devices);
            match action.name.parse() {
                Ok(Axis::Move) => intent.movement = rate,
                Ok(Axis::Look) => (intent.look, intent.look_delta) = (rate, displacement),
                Ok(Axis::Roll) => intent.roll = rate.sum(),
                Ok(Axis::Lift) => intent.lift = rate.sum(),
                Ok(Axis::Zoom) => (intent.zoom, intent.zoom_delta) = (rate.sum(), displacement.sum()),
                Err(_) => {
                    if action.name.parse::<Button>().is_err() {
                        intent.set_axis(&action.name, rate + displacement);
                    }
                    if held {
                        intent.hold(&action.name);
                    }
                    if pressed {
                        intent.press(&action.name);
                    }
                }
            }
        }
    }
}

impl Brain for PlayerBrain {
    type Memory = ();

    fn think(&self, _: &mut (), context: &BrainContext, intent: &mut Intent) {
        match context.player_input {
            PlayerInput::Devices(devices) => self.write(devices, intent),
            PlayerInput::Given(given) => intent.copy_from(given),
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        for name in world.scene.required_actions.iter().filter(|name| self.action(name).is_none()) {
            world.warn(node, &format!("lacks the action `{name}`, which the game's code reads. Add it to `actions`."));
        }
        for (index, action) in self.actions.iter().enumerate() {
            let (name, earlier) = (&action.name, &self.actions[..index]);
            if name.is_empty() {
                world.warn(node, &format!("has no name for action {index}. Name it or remove it."));
            } else if earlier.iter().any(|other| other.name == *name) {
                world.warn(node, &format!("has two actions called `{name}`. Merge their bindings."));
            }
            for Binding { source, push } in &action.bindings {
                let clashes = |other: &&Action| {
                    let same = |it: &Binding| it.source == *source && (*source != Source::Wheel || it.push == *push);
                    other.bindings.iter().any(same)
                };
                if *source == Source::Key(KeyBinding::NotSet) {
                    world.warn(node, &format!("binds `{name}` to no key. Pick a key or remove the binding."));
                } else if let Some(other) = earlier.iter().find(clashes) {
                    let (source, other) = (source.label(), &other.name);
                    world.advise(
                        node,
                        &format!("binds {source} to both `{other}` and `{name}`. Give one of them another binding."),
                    );
                }
            }
        }
    }
}
