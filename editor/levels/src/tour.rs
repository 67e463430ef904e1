//! Plays the showcase as a player would, a tenth of a second at a time, and writes that as an input file.

use crate::showcase::{on_planet, COMET_LAP, MOON, PIER, PLANET, RAIL_START};
use fyrox::graph::SceneGraph;
use fyrox_tether::{ActorSnapshot, Intent, Simulation, Tether, Vec2, Vec3};
use fyrox_tether_kit::v;
use std::error::Error;

const PATH: &str = "data/tour.ron";
/// Input changes only from one step to the next.
const STEPS_PER_SECOND: f32 = 10.0;
const TICKS_PER_STEP: usize = 6;
/// The tick of `executor simulate` at its default rate, in seconds.
const DT: f32 = 1.0 / 60.0;
/// A leg of the tour that takes more steps than this is stuck.
const MOST_STEPS: usize = 400;
/// The look stick has this many positions each way, which keeps the file short and readable.
const LOOK_NOTCHES: f32 = 20.0;
/// How far the look stick is pushed for each radian to a goal.
const LOOK_GAIN: f32 = 1.5;
/// The tour moves toward a goal that is within this angle of the view, in radians.
const AHEAD: f32 = 0.5;
/// It possesses an actor that is within this angle of the view, in radians.
const AIMED: f32 = 0.05;

const FORWARD: Vec2 = Vec2::new(0.0, 1.0);
const RIGHT: Vec2 = Vec2::new(1.0, 0.0);

/// What the player does in one step.
#[derive(Clone, Copy, Default, PartialEq)]
struct Input {
    stick: Vec2,
    look: Vec2,
    hold: Option<&'static str>,
}

/// Steps in a row with the same input, which make one line of the file.
#[derive(Default)]
struct Line {
    input: Input,
    steps: usize,
}

impl Line {
    fn text(&self) -> String {
        let mut text = format!("seconds: {:.1}", self.steps as f32 / STEPS_PER_SECOND);
        for (name, stick) in [("move", self.input.stick), ("look", self.input.look)] {
            if stick != Vec2::zeros() {
                text += &format!(", {name}: ({:?}, {:?})", stick.x, stick.y);
            }
        }
        if let Some(button) = self.input.hold {
            text += &format!(", hold: [\"{button}\"]");
        }
        format!("    ({text}),\n")
    }
}

/// Plays, and writes down what it does.
struct TourRecorder {
    simulation: Simulation,
    text: String,
    unwritten: Line,
}

impl TourRecorder {
    fn step(&mut self, mut input: Input) {
        // The game is given the rounded value too, so that the file replays exactly. Adding 0 turns -0 into 0.
        input.look = input.look.map(|part| (part.clamp(-1.0, 1.0) * LOOK_NOTCHES).round() / LOOK_NOTCHES + 0.0);
        if input != self.unwritten.input {
            self.flush();
        }
        self.unwritten.input = input;
        self.unwritten.steps += 1;

        let mut intent = Intent::default();
        intent.movement = input.stick;
        intent.look = input.look;
        if let Some(button) = input.hold {
            intent.hold(button);
        }
        self.simulation.give(Some(intent));
        for _ in 0..TICKS_PER_STEP {
            self.simulation.step(DT);
        }
    }

    fn flush(&mut self) {
        let line = std::mem::take(&mut self.unwritten);
        if line.steps > 0 {
            self.text += &line.text();
        }
    }

    fn remark(&mut self, remark: &str) {
        self.flush();
        self.text += &format!("    // {remark}\n");
    }

    fn hold(&mut self, seconds: f32, stick: Vec2, hold: Option<&'static str>) {
        for _ in 0..(seconds * STEPS_PER_SECOND).round() as usize {
            self.step(Input { stick, hold, ..Input::default() });
        }
    }

    /// Presses a button for one step, and waits for what that starts.
    fn tap(&mut self, button: &'static str) {
        self.hold(0.1, Vec2::zeros(), Some(button));
        self.hold(1.4, Vec2::zeros(), None);
    }

    fn actor(&self) -> ActorSnapshot {
        self.simulation.snapshot().actor.expect("the player always has an actor")
    }

    fn position_of(&self, name: &str) -> Vec3 {
        self.simulation.graph().find_by_name_from_root(name).expect("the showcase has that node").1.global_position()
    }

    /// The yaw and pitch from the view to a point, in radians.
    fn bearing(&self, point: Vec3) -> Vec2 {
        let actor = self.actor();
        let view = self.simulation.snapshot().camera.expect("the showcase has a camera").raw.frame;
        let offset = point - actor.body.centre;
        if actor.status.grounded {
            // On the ground only the heading matters.
            let seen = view.levelled(actor.body.up).to_own(offset);
            Vec2::new(seen.x.atan2(seen.z), 0.0)
        } else {
            let seen = view.to_own(offset);
            Vec2::new(seen.x.atan2(seen.z), seen.y.atan2(seen.x.hypot(seen.z)))
        }
    }

    /// Looks toward a point, and goes there once it is ahead, until `is_done`.
    fn head_for(&mut self, point: Vec3, stick: Vec2, is_done: impl Fn(&Self) -> bool) -> Result<(), String> {
        for _ in 0..MOST_STEPS {
            if is_done(self) {
                return Ok(());
            }
            let bearing = self.bearing(point);
            let stick = if bearing.norm() < AHEAD { stick } else { Vec2::zeros() };
            self.step(Input { stick, look: bearing * LOOK_GAIN, hold: None });
        }
        Err(format!("the tour is stuck at {:?} on its way to {point:?}", self.actor()))
    }

    fn go_to(&mut self, point: Vec3, within: f32) -> Result<(), String> {
        self.head_for(point, FORWARD, |tour| (tour.actor().body.position - point).norm() < within)
    }

    /// Heads for a point until a zone there has changed the movement to `mode`.
    fn enter(&mut self, point: Vec3, mode: &str) -> Result<(), String> {
        self.remark(&format!("On to {mode}."));
        self.head_for(point, FORWARD, |tour| tour.actor().mode == Some(mode))?;
        self.hold(2.0, Vec2::zeros(), None);
        Ok(())
    }

    fn possess(&mut self, name: &str) -> Result<(), String> {
        self.remark(&format!("Possess the {name}."));
        let point = self.position_of(name);
        self.head_for(point, Vec2::zeros(), |tour| tour.bearing(point).norm() < AIMED)?;
        self.tap("possess");
        if self.actor().name != name {
            return Err(format!("the tour could not possess the {name} from {:?}", self.actor()));
        }
        Ok(())
    }

    /// Runs along the pier, to this many metres past its middle.
    fn run_to(&mut self, along: f32, hold: Option<&'static str>) -> Result<(), String> {
        for _ in 0..MOST_STEPS {
            if self.actor().body.position.z > PIER.z + along {
                return Ok(());
            }
            self.hold(0.1, RIGHT, hold);
        }
        Err(format!("the tour is stuck on the pier at {:?}", self.actor()))
    }

    fn play(&mut self) -> Result<(), String> {
        self.remark("The opening cutscene, then out of the station.");
        self.hold(5.0, Vec2::zeros(), None);
        self.go_to(v(0.0, 0.0, 11.0), 1.0)?;
        self.possess("Ship")?;
        self.enter(MOON, "ObjectOrbit")?;
        self.hold(4.0, -RIGHT, None);
        self.tap("jump");
        self.enter(COMET_LAP, "ChaseOrbit")?;
        self.hold(4.0, FORWARD, None);
        self.hold(2.0, RIGHT, None);
        self.tap("jump");
        self.enter(RAIL_START, "RailOrbit")?;
        self.hold(2.7, RIGHT, None);
        self.remark("Ride to the end, and land.");
        while self.actor().mode == Some("RailOrbit") {
            self.hold(0.1, FORWARD, None);
        }
        self.enter(PLANET + Vec3::y() * 20.0, "Grounded")?;
        self.go_to(self.position_of("Explorer"), 6.0)?;
        self.possess("Explorer")?;
        self.enter(on_planet(0.0, 15.0, 0.0), "TargetLock")?;
        self.tap("lock");
        self.hold(1.0, RIGHT, None);
        self.tap("lock");
        self.go_to(self.position_of("Turret"), 5.0)?;
        self.possess("Turret")?;
        self.possess("Runner")?;
        self.remark("Cross the pier.");
        for (take_off, landing) in [(-11.3, -8.6), (-8.0, -5.0), (3.6, 6.5)] {
            self.run_to(take_off, None)?;
            self.run_to(landing, Some("jump"))?;
            self.hold(0.4, Vec2::zeros(), None);
        }
        self.run_to(12.5, None)?;
        self.run_to(19.0, Some("crouch"))?;
        self.run_to(27.0, None)?;
        self.hold(1.0, Vec2::zeros(), None);
        Ok(())
    }
}

pub fn write() -> Result<(), Box<dyn Error>> {
    let text = "// A tour of data/scene.rgs, for `executor --replay` and `executor simulate`.\n[\n".into();
    let simulation = Simulation::open(Tether::new(), "data/scene.rgs")?;
    let mut recorder = TourRecorder { simulation, text, unwritten: Line::default() };
    recorder.play()?;
    recorder.flush();
    Ok(std::fs::write(PATH, recorder.text + "]\n")?)
}
