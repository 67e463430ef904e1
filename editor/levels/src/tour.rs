//! Plays the showcase as a player would, a tenth of a second at a time, and writes that as an input file.

use crate::showcase::{site, COMET_LAP, MOON, PIER, PLANET, RAIL_START};
use fyrox::graph::SceneGraph;
use fyrox_tether::{ActorSnapshot, Intent, Simulation, Tether, Vec2, Vec3};
use fyrox_tether_kit::v;
use std::{error::Error, fmt::Write};

const PATH: &str = "data/tour.ron";
const TICKS_PER_STEP: usize = 6;
const MOST_STEPS: usize = 400;

#[derive(Clone, Copy, Default, PartialEq)]
struct Hands {
    stick: Vec2,
    look: Vec2,
    hold: Option<&'static str>,
}

const FORWARD: Vec2 = Vec2::new(0.0, 1.0);
const RIGHT: Vec2 = Vec2::new(1.0, 0.0);

struct Tourist {
    simulation: Simulation,
    text: String,
    /// The step in progress, and how many tenths of a second it has lasted.
    open: (Hands, usize),
}

impl Tourist {
    fn step(&mut self, mut hands: Hands) {
        hands.look = hands.look.map(|part| (part.clamp(-1.0, 1.0) * 20.0).round() / 20.0 + 0.0);
        if hands != self.open.0 {
            self.flush();
        }
        self.open = (hands, self.open.1 + 1);
        let mut intent = Intent::default();
        (intent.movement, intent.look) = (hands.stick, hands.look);
        hands.hold.into_iter().for_each(|button| intent.hold(button));
        self.simulation.give(Some(intent));
        (0..TICKS_PER_STEP).for_each(|_| self.simulation.step(1.0 / 60.0));
    }

    fn flush(&mut self) {
        let (hands, tenths) = std::mem::take(&mut self.open);
        let stick = |name, at: Vec2| {
            if at == Vec2::zeros() {
                String::new()
            } else {
                format!(", {name}: ({:?}, {:?})", at.x, at.y)
            }
        };
        let hold = hands.hold.map(|button| format!(", hold: [\"{button}\"]")).unwrap_or_default();
        if tenths > 0 {
            writeln!(
                self.text,
                "    (seconds: {:.1}{}{}{hold}),",
                tenths as f32 / 10.0,
                stick("move", hands.stick),
                stick("look", hands.look)
            )
            .ok();
        }
    }

    fn remark(&mut self, remark: &str) {
        self.flush();
        writeln!(self.text, "    // {remark}").ok();
    }

    fn hold(&mut self, seconds: f32, stick: Vec2, hold: Option<&'static str>) {
        (0..(seconds * 10.0).round() as usize).for_each(|_| self.step(Hands { stick, hold, ..Hands::default() }));
    }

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
        let (actor, camera) = (self.actor(), self.simulation.snapshot().camera.expect("the showcase has a camera").raw);
        let frame = if actor.status.grounded { camera.frame.levelled(actor.body.up) } else { camera.frame };
        let seen = frame.to_own(point - actor.body.centre);
        Vec2::new(seen.x.atan2(seen.z), if actor.status.grounded { 0.0 } else { seen.y.atan2(seen.x.hypot(seen.z)) })
    }

    /// Looks toward a point, and goes there once it is ahead, until `is_done`.
    fn head_for(&mut self, point: Vec3, stick: Vec2, is_done: impl Fn(&Self) -> bool) -> Result<(), String> {
        for _ in 0..MOST_STEPS {
            if is_done(self) {
                return Ok(());
            }
            let bearing = self.bearing(point);
            self.step(Hands {
                stick: if bearing.norm() < 0.5 { stick } else { Vec2::zeros() },
                look: bearing * 1.5,
                hold: None,
            });
        }
        Err(format!("the tour is stuck at {:?} on its way to {point:?}", self.actor()))
    }

    fn go_to(&mut self, point: Vec3, within: f32) -> Result<(), String> {
        self.head_for(point, FORWARD, |it| (it.actor().body.position - point).norm() < within)
    }

    fn enter(&mut self, point: Vec3, mode: &str) -> Result<(), String> {
        self.remark(&format!("On to {mode}."));
        self.head_for(point, FORWARD, |it| it.actor().mode == Some(mode))?;
        self.hold(2.0, Vec2::zeros(), None);
        Ok(())
    }

    fn possess(&mut self, name: &str) -> Result<(), String> {
        self.remark(&format!("Possess the {name}."));
        let point = self.position_of(name);
        self.head_for(point, Vec2::zeros(), |it| it.bearing(point).norm() < 0.05)?;
        self.tap("possess");
        (self.actor().name == name)
            .then_some(())
            .ok_or_else(|| format!("the tour could not possess the {name} from {:?}", self.actor()))
    }

    fn run_to(&mut self, along: f32, hold: Option<&'static str>) -> Result<(), String> {
        for _ in 0..MOST_STEPS {
            if self.actor().body.position.z > PIER.z + along {
                return Ok(());
            }
            self.hold(0.1, RIGHT, hold);
        }
        Err(format!("the tour is stuck on the pier at {:?}", self.actor()))
    }

    fn tour(&mut self) -> Result<(), String> {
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
        self.enter(site(0.0, 15.0, 0.0), "TargetLock")?;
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
    let mut tourist =
        Tourist { simulation: Simulation::open(Tether::new(), "data/scene.rgs")?, text, open: Default::default() };
    tourist.tour()?;
    tourist.flush();
    Ok(std::fs::write(PATH, tourist.text + "]\n")?)
}
