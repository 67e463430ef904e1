use super::{Brain, BrainContext};
use crate::{
    base::{script, Axis, Button, Intent, NodeHandle},
    input::{Action, Binding, BoundDevices, PlayerInput, Source},
    math::Vec2,
    world::World,
};
use fyrox::gui::key::KeyBinding;
use strum::VariantNames;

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
        dead_zone: f32 = 0.27,
        /// The power that a stick's travel is raised to. 1 is linear; more gives finer control near the middle.
        #[reflect(min_value = 0.2, max_value = 5.0, step = 0.1)]
        response_curve: f32 = 1.3,
    }
}

/// All the bindings of one action, added up.
#[derive(Default)]
struct Reading {
    /// From sticks, keys and buttons, which act for as long as they are pushed. It is at most 1 long.
    rate: Vec2,
    /// From the mouse and its wheel, which have moved by this much since the last tick.
    displacement: Vec2,
    held: bool,
    pressed: bool,
}

impl PlayerBrain {
    pub(crate) fn action(&self, name: &str) -> Option<&Action> {
        self.actions.iter().find(|action| action.name == name)
    }

    /// Applies the dead zone and the response curve to a stick's length, and keeps its direction.
    fn apply_response(&self, stick: Vec2) -> Vec2 {
        /// A shorter stick has no direction, as a share of its travel.
        const CENTRED: f32 = 1e-6;

        // The travel starts again from 0 at the dead zone's edge, so that there is no jump there.
        let travel = ((stick.norm().min(1.0) - *self.dead_zone) / (1.0 - *self.dead_zone)).max(0.0);
        stick.try_normalize(CENTRED).unwrap_or_default() * travel.powf(*self.response_curve)
    }

    fn read(&self, action: &Action, devices: BoundDevices) -> Reading {
        let mut reading = Reading::default();
        let BoundDevices { devices, rebindings } = devices;
        for Binding { source, push } in rebindings.bindings_of(action) {
            let level = devices.level(source);
            let tapped = devices.was_tapped(source);
            reading.held |= devices.is_down(source);
            reading.pressed |= tapped;
            match source {
                Source::LeftStick | Source::RightStick => reading.rate += self.apply_response(level),
                Source::MouseMotion => reading.displacement += devices.mouse_motion.component_mul(&self.mouse_speed),
                Source::Wheel => {
                    reading.displacement += push.vector() * devices.wheel;
                    // A notch is a press only if it is in the binding's direction.
                    reading.pressed |= push.vector().sum() * devices.wheel > 0.0;
                }
                // A tap between two ticks still counts for one.
                _ if tapped && level.x == 0.0 => reading.rate += push.vector(),
                _ => reading.rate += push.vector() * self.apply_response(level).x,
            }
        }
        // Two keys at once, or a key and a stick, are no faster than one.
        reading.rate = reading.rate.cap_magnitude(1.0);
        reading
    }

    /// The mouse look that no tick has used yet, in degrees.
    pub(crate) fn pending_look(&self, devices: BoundDevices) -> Vec2 {
        self.action(Axis::Look.as_ref()).map(|look| self.read(look, devices).displacement).unwrap_or_default()
    }

    fn write(&self, devices: BoundDevices, intent: &mut Intent) {
        for action in self.actions.iter() {
            let reading = self.read(action, devices);
            match action.name.parse::<Axis>() {
                Ok(axis) => reading.write_axis(axis, intent),
                Err(_) => reading.write_named(&action.name, intent),
            }
        }
    }
}

impl Reading {
    fn write_axis(&self, axis: Axis, intent: &mut Intent) {
        // An action with one axis takes the sum of both, so a binding works whichever way it pushes.
        match axis {
            Axis::Move => intent.movement = self.rate,
            Axis::Look => {
                intent.look = self.rate;
                intent.look_delta = self.displacement;
            }
            Axis::Roll => intent.roll = self.rate.sum(),
            Axis::Lift => intent.lift = self.rate.sum(),
            Axis::Zoom => {
                intent.zoom = self.rate.sum();
                intent.zoom_delta = self.displacement.sum();
            }
        }
    }

    /// For one of Tether's buttons, or a game's own action, which the game may read as a button or as an axis.
    fn write_named(&self, name: &str, intent: &mut Intent) {
        let is_games_own = name.parse::<Button>().ok().is_none_or(Button::may_be_games_own);
        if is_games_own {
            intent.set_axis(name, self.rate + self.displacement);
        }
        if self.held {
            intent.hold(name);
        }
        if self.pressed {
            intent.press(name);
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
            let name = &action.name;
            let earlier_actions = &self.actions[..index];
            if name.is_empty() {
                world.warn(node, &format!("has no name for action {}. Name it or remove it.", index + 1));
            } else if earlier_actions.iter().any(|other| other.name == *name && !gives_way(other)) {
                world.warn(node, &format!("has two actions called `{name}`. Merge their bindings."));
            } else if let Some(meant) = own_name_like(name).filter(|meant| self.action(meant).is_none()) {
                world.advise(node, &format!("has an action `{name}`, and no `{meant}`. If that is meant, rename it."));
            }
            check_bindings(action, earlier_actions, node, world);
        }
    }
}

/// The action of Tether's whose name differs from this one at most by capitals and spaces.
fn own_name_like(name: &str) -> Option<&'static str> {
    Axis::VARIANTS.iter().chain(Button::VARIANTS).copied().find(|own| name.trim().eq_ignore_ascii_case(own))
}

/// Whether an action is an untouched default that a game's code may add a second of, under the same name.
fn gives_way(action: &Action) -> bool {
    action.name.parse().is_ok_and(Button::may_be_games_own) && Action::defaults().contains(action)
}

/// Only earlier actions are compared, so that each clash is reported once.
fn check_bindings(action: &Action, earlier_actions: &[Action], node: NodeHandle, world: &World) {
    let name = &action.name;
    for binding in &action.bindings {
        let has_clash =
            |other: &&Action| other.bindings.iter().any(|other_binding| binding.clashes_with(other_binding));
        let is_rival = |other: &&Action| other.name != *name && !Action::may_share(name, &other.name);
        if binding.source == Source::Key(KeyBinding::NotSet) {
            world.warn(node, &format!("binds `{name}` to no key. Pick a key or remove the binding."));
        } else if let Some(other_action) = earlier_actions.iter().filter(has_clash).find(is_rival) {
            let source = binding.source.label();
            let other = &other_action.name;
            let message = format!("binds {source} to both `{other}` and `{name}`. Give one of them another binding.");
            world.advise(node, &message);
        }
    }
}
