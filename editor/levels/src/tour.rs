//! The tour of the showcase.

use crate::{
    recorder::{Input, Recorder},
    showcase::{GIANT, ISLANDS, OPENING_TIME, RAIL_START, RING_CENTRE},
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
/// It faces a goal that is within this angle of the view, in radians.
const AIMED: f32 = 0.05;

const FORWARD: Input = Input { stick: Vec2::new(0.0, 1.0), look: Vec2::new(0.0, 0.0), hold: None };

/// Where the tour is heading, which may move.
type Goal<'a> = &'a dyn Fn(&Recorder) -> Vec3;

impl Recorder {
    /// Presses a button for one step, and waits for what that starts.
    fn tap(&mut self, button: &'static str) {
        self.hold(0.1, Vec2::zeros(), Some(button));
        self.hold(1.2, Vec2::zeros(), None);
    }

    /// A place in the moon's own space, as it now is in the world.
    fn by_moon(&self, place: Vec3) -> Vec3 {
        self.position_of("Moon") + place
    }

    /// The actor's feet, in the moon's own space.
    fn place(&self) -> Vec3 {
        self.actor().body.position - self.position_of("Moon")
    }

    /// The yaw and pitch from the view to a point, in radians.
    fn bearing(&self, point: Vec3) -> Vec2 {
        let actor = self.actor();
        let view = self.simulation.snapshot().camera.expect("the showcase has a camera").raw.frame;
        let offset = point - actor.body.centre;
        if actor.mode == Some("Grounded") {
            // On the ground only the heading matters.
            let seen = view.levelled(actor.body.up).to_own(offset);
            Vec2::new(seen.x.atan2(seen.z), 0.0)
        } else {
            let seen = view.to_own(offset);
            Vec2::new(seen.x.atan2(seen.z), seen.y.atan2(seen.x.hypot(seen.z)))
        }
    }

    /// Takes the steps that `input` gives, until `is_done`.
    fn until(&mut self, input: impl Fn(&Self) -> Input, is_done: impl Fn(&Self) -> bool) -> Result<(), String> {
        for _ in 0..MOST_STEPS {
            if is_done(self) {
                return Ok(());
            }
            self.step(input(self));
        }
        Err(format!("the tour is stuck {:?} from the moon, as {:?}", self.place(), self.actor()))
    }

    /// Looks toward a goal, and gives `input` once that is ahead.
    fn head_for(&mut self, goal: Goal, input: Input, is_done: impl Fn(&Self) -> bool) -> Result<(), String> {
        let steer = |tour: &Self| {
            let bearing = tour.bearing(goal(tour));
            let input = if bearing.norm() < AHEAD { input } else { Input::default() };
            Input { look: bearing * LOOK_GAIN, ..input }
        };
        self.until(steer, is_done)
    }

    fn go_by_moon(&mut self, place: Vec3, is_done: impl Fn(&Self) -> bool) -> Result<(), String> {
        self.head_for(&|tour| tour.by_moon(place), FORWARD, is_done)
    }

    fn turn_by_moon(&mut self, place: Vec3) -> Result<(), String> {
        self.head_for(&|tour| tour.by_moon(place), Input::default(), |tour| {
            tour.bearing(tour.by_moon(place)).norm() < AIMED
        })
    }

    /// Walks on to a pad, and waits until it has landed.
    fn take_launcher(&mut self, pad: Vec3) -> Result<(), String> {
        self.go_by_moon(pad, |tour| !tour.actor().status.grounded)?;
        self.until(|_| Input::default(), |tour| tour.actor().status.grounded)
    }

    fn fly_to_the_moon(&mut self) -> Result<(), String> {
        self.remark("The opening, then out to the ship.");
        self.hold(OPENING_TIME + 0.6, Vec2::zeros(), None);
        self.until(|_| FORWARD, |tour| tour.actor().body.position.z > 11.0)?;
        self.tap("possess");
        self.remark("On to the rail, once round it, and off its end.");
        self.head_for(&|_| RAIL_START, FORWARD, |tour| tour.actor().mode == Some("RailOrbit"))?;
        self.hold(3.0, FORWARD.stick, None);
        self.hold(2.0, Vec2::new(0.7, 0.7), None);
        self.until(|_| FORWARD, |tour| tour.actor().mode == Some("Free"))?;
        self.remark("Coast in orbit.");
        self.hold(3.8, Vec2::zeros(), None);
        let along_orbit = |tour: &Self| GIANT + tour.actor().body.velocity * 4.0;
        self.head_for(&along_orbit, Input::default(), |tour| tour.bearing(along_orbit(tour)).norm() < 4.0 * AIMED)?;
        self.hold(2.5, Vec2::zeros(), None);
        self.remark("Match the moon's speed, fly there and land.");
        let matching = Input { hold: Some("match"), ..FORWARD };
        self.head_for(&|tour| tour.by_moon(Vec3::y() * 9.0), matching, |tour| tour.place().norm() < 58.0)?;
        self.go_by_moon(Vec3::y() * 9.0, |tour| tour.actor().mode == Some("Grounded"))?;
        self.hold(2.0, Vec2::zeros(), None);
        self.tap("interact");
        Ok(())
    }

    fn walk_to_the_end(&mut self) -> Result<(), String> {
        self.remark("Up to the cube, over its edges and up the post.");
        self.take_launcher(Vec3::y() * 16.0)?;
        self.hold(0.5, Vec2::zeros(), None);
        self.turn_by_moon(v(0.0, 60.0, 9.0))?;
        for (goal, within) in [
            (v(0.0, 43.0, 11.0), 1.5),
            (v(0.0, 43.0, 18.0), 1.5),
            (v(0.0, 38.0, 23.0), 1.5),
            (v(0.0, 38.0, 31.0), 1.5),
            (v(0.0, 47.0, 33.0), 1.5),
        ] {
            self.go_by_moon(goal, |tour| (tour.place() - goal).norm() < within)?;
        }
        self.until(|_| FORWARD, |tour| !tour.actor().status.grounded)?;
        self.until(|_| Input::default(), |tour| tour.actor().status.grounded)?;

        self.remark("An air jump, and then one with a dash.");
        for (index, pair) in ISLANDS.windows(2).enumerate() {
            self.turn_by_moon(pair[1])?;
            self.go_by_moon(pair[1], |tour| tour.place().z < pair[0].z - 2.4)?;
            for (seconds, button) in
                [(0.4, Some("jump")), (0.1, None), (0.4, Some("jump")), (0.1, Some("dash").filter(|_| index > 0))]
            {
                self.hold(seconds, FORWARD.stick, button);
            }
            self.until(|_| FORWARD, |tour| tour.actor().status.grounded)?;
        }
        self.take_launcher(ISLANDS[2] - Vec3::z() * 2.0)?;

        self.remark("Round the inside of the ring, and the ending.");
        let round_ring = |tour: &Self| {
            let outward = tour.place() - RING_CENTRE;
            tour.by_moon(RING_CENTRE + v(outward.x - 0.5 * outward.y, outward.y + 0.5 * outward.x, 0.0))
        };
        let camera = |tour: &Self| tour.simulation.snapshot().camera.map(|camera| camera.mode);
        self.head_for(&round_ring, FORWARD, |tour| camera(tour) == Some("Dolly"))?;
        self.until(|_| Input::default(), |tour| camera(tour) != Some("Dolly"))?;
        self.hold(1.5, Vec2::zeros(), None);
        Ok(())
    }
}

pub fn write() -> Result<(), Box<dyn Error>> {
    let mut recorder = Recorder::start("data/scene.rgs", "A tour")?;
    recorder.fly_to_the_moon()?;
    recorder.walk_to_the_end()?;
    recorder.finish(PATH)
}
