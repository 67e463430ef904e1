//! Plays a level as a player would, a tenth of a second at a time, and writes that as an input file.

use fyrox::graph::SceneGraph;
use fyrox_tether::{ActorSnapshot, Intent, Simulation, Tether, Vec2, Vec3};
use std::error::Error;

/// Input changes only from one step to the next.
const STEPS_PER_SECOND: f32 = 10.0;
const TICKS_PER_STEP: usize = 6;
/// The tick of `executor simulate` at its default rate, in seconds.
const DT: f32 = 1.0 / 60.0;
/// A stick has this many positions each way, which keeps the file short and readable.
const NOTCHES: f32 = 20.0;

/// What the player does in one step.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Input {
    pub stick: Vec2,
    pub look: Vec2,
    pub hold: Option<&'static str>,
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
pub struct Recorder {
    pub simulation: Simulation,
    text: String,
    unwritten: Line,
}

impl Recorder {
    /// `title` is the file's first line.
    pub fn start(level: &str, title: &str) -> Result<Self, Box<dyn Error>> {
        let text = format!("// {title} of {level}, for `executor --replay` and `executor simulate`.\n[\n");
        Ok(Self { simulation: Simulation::open(Tether::new(), level)?, text, unwritten: Line::default() })
    }

    pub fn finish(mut self, path: &str) -> Result<(), Box<dyn Error>> {
        self.flush();
        Ok(std::fs::write(path, self.text + "]\n")?)
    }

    pub fn step(&mut self, mut input: Input) {
        // The game is given the rounded value too, so that the file replays exactly. Adding 0 turns -0 into 0.
        let notched = |part: f32| (part.clamp(-1.0, 1.0) * NOTCHES).round() / NOTCHES + 0.0;
        input.stick = input.stick.map(notched);
        input.look = input.look.map(notched);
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

    pub fn remark(&mut self, remark: &str) {
        self.flush();
        self.text += &format!("    // {remark}\n");
    }

    pub fn hold(&mut self, seconds: f32, stick: Vec2, hold: Option<&'static str>) {
        for _ in 0..(seconds * STEPS_PER_SECOND).round() as usize {
            self.step(Input { stick, hold, ..Input::default() });
        }
    }

    pub fn actor(&self) -> ActorSnapshot {
        self.simulation.snapshot().actor.expect("the player always has an actor")
    }

    pub fn position_of(&self, name: &str) -> Vec3 {
        self.simulation.graph().find_by_name_from_root(name).expect("the level has that node").1.global_position()
    }
}
