//! The tour of the showcase.

use crate::{
    recorder::{Input, Recorder},
    showcase::{on_planet, COMET_LAP, FLY_IN_TIME, MOON, PIER, PLANET, RAIL_START},
};
use fyrox_tether::{Vec2, Vec3};
use fyrox_tether_kit::v;
use std::error::Error;

const PATH: &str = "data/tour.ron";
/// A leg of the tour that takes more steps than this is stuck.
const MOST_STEPS: usize = 400;
/// How far the look stick is pushed for each radian to a goal.
const LOOK_GAIN: f32 = 1.5;
/// The tour moves toward a goal that is within this angle of the view, in radians.
const AHEAD: f32 = 0.5;
/// It possesses an actor that is within this angle of the view, in radians.
const AIMED: f32 = 0.05;

const FORWARD: Vec2 = Vec2::new(0.0, 1.0);
const RIGHT: Vec2 = Vec2::new(1.0, 0.0);

impl Recorder {
    /// Presses a button for one step, and waits for what that starts.
    fn tap(&mut self, button: &'static str) {
        self.hold(0.1, Vec2::zeros(), Some(button));
        self.hold(1.4, Vec2::zeros(), None);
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
        self.hold(FLY_IN_TIME + 4.0, Vec2::zeros(), None);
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
    let mut recorder = Recorder::start("data/scene.rgs", "A tour")?;
    recorder.play()?;
    recorder.finish(PATH)
}
