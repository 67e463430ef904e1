//! A run through the platformer, to its end.

use crate::recorder::{Input, Recorder};
use fyrox_tether::{Vec2, Vec3};
use fyrox_tether_kit::v;
use std::error::Error;

const PATH: &str = "data/platformer.ron";
/// A leg of the run that takes more steps than this is stuck.
const MOST_STEPS: usize = 100;
const JUMP: Option<&str> = Some("jump");

struct Runner(Recorder);

impl Runner {
    fn feet(&self) -> Vec3 {
        self.0.actor().body.position
    }

    fn is_grounded(&self) -> bool {
        self.0.actor().status.grounded
    }

    /// One step with the stick toward a point, and eased off in the last metre.
    fn toward(&mut self, point: Vec3, hold: Option<&'static str>) {
        let view = self.0.simulation.snapshot().camera.expect("the level has a camera").raw.frame;
        let way = view.levelled(Vec3::y()).to_own(point - self.feet());
        self.0.step(Input { stick: way.xz().cap_magnitude(1.0), hold, ..Input::default() });
    }

    fn steps(&mut self, count: usize, point: Vec3, hold: Option<&'static str>) {
        (0..count).for_each(|_| self.toward(point, hold));
    }

    fn until(&mut self, point: Vec3, is_done: impl Fn(&Self) -> bool) -> Result<(), String> {
        for _ in 0..MOST_STEPS {
            if is_done(self) {
                return Ok(());
            }
            self.toward(point, None);
        }
        Err(format!("the run is stuck at {:?} on its way to {point:?}", self.feet()))
    }

    /// Until it stands within half a metre of a point.
    fn reach(&mut self, point: Vec3) -> Result<(), String> {
        self.until(point, |run| run.is_grounded() && (run.feet() - point).norm() < 0.5)
    }

    /// Runs at `landing`, and holds jump from `along` on.
    fn leap(&mut self, along: f32, landing: Vec3) -> Result<(), String> {
        self.until(landing, |run| run.feet().z > along)?;
        self.steps(4, landing, JUMP);
        Ok(())
    }

    fn climb_shaft(&mut self) -> Result<(), String> {
        /// The actor is at a wall when it is this far from the middle, in metres.
        const AT_WALL: f32 = 0.75;
        /// From here it can grab the top.
        const HIGH_ENOUGH: f32 = 9.3;

        self.reach(v(0.0, 4.0, 44.5))?;
        let mut side = 1.0;
        self.steps(3, v(5.0, 0.0, 44.5), JUMP);
        while self.feet().y < HIGH_ENOUGH {
            self.until(v(5.0 * side, 0.0, 44.5), |run| run.feet().x * side > AT_WALL)?;
            self.toward(v(5.0 * side, 0.0, 44.5), None);
            if self.is_grounded() {
                return Err("the run fell down the shaft".into());
            }
            side = -side;
            self.steps(2, v(5.0 * side, 0.0, 44.5), JUMP);
        }
        self.reach(v(2.2 * side, 12.0, 44.5))?;
        self.reach(v(2.2 * side, 12.0, 48.0))
    }

    fn play(&mut self) -> Result<(), String> {
        self.0.remark("The opening, and then a double jump.");
        self.0.hold(3.2, Vec2::zeros(), None);
        let stone = v(0.0, 1.0, 14.0);
        self.leap(5.4, stone)?;
        self.toward(stone, None);
        self.steps(4, stone, JUMP);
        self.reach(stone)?;

        self.0.remark("A dash, a cliff and the shaft.");
        let foothill = v(0.0, 1.0, 30.0);
        self.leap(18.4, foothill)?;
        self.toward(foothill, Some("dash"));
        self.reach(foothill)?;
        self.leap(34.0, v(0.0, 4.0, 39.0))?;
        self.climb_shaft()?;

        self.0.remark("Open the gate, and ride the ferry.");
        self.reach(v(-1.5, 12.0, 53.0))?;
        self.0.hold(0.1, Vec2::zeros(), Some("interact"));
        self.0.hold(0.9, Vec2::zeros(), None);
        self.reach(v(0.0, 12.0, 58.5))?;
        for _ in 0..MOST_STEPS {
            if self.feet().z > 71.0 {
                break;
            }
            self.0.hold(0.1, Vec2::zeros(), None);
        }
        self.reach(v(0.0, 12.0, 77.0))?;

        self.0.remark("The conveyor, the lava, the ice and the crumbling tiles.");
        let beyond_lava = v(0.0, 12.0, 104.0);
        self.leap(85.5, beyond_lava)?;
        self.toward(beyond_lava, Some("dash"));
        self.reach(beyond_lava)?;

        self.0.remark("Bounce up through the deck, climb the ladder, and be launched.");
        self.reach(v(0.0, 17.0, 109.0))?;
        self.leap(110.0, v(0.0, 18.1, 111.6))?;
        self.until(v(0.0, 23.1, 120.0), |run| run.feet().z > 117.0)?;
        self.0.hold(3.6, Vec2::zeros(), None);

        self.0.remark("Ride the updraught to the ring, which leads on to the showcase.");
        self.until(v(-14.0, 10.0, 159.0), |run| run.feet().y > 16.0)?;
        self.until(v(-14.0, 19.0, 170.0), |run| run.feet().z > 166.5)?;
        let level = self.0.simulation.scene_handle();
        self.0.hold(3.0, Vec2::zeros(), None);
        (self.0.simulation.scene_handle() != level).then_some(()).ok_or("the ring has led nowhere".into())
    }
}

pub fn write() -> Result<(), Box<dyn Error>> {
    let mut runner = Runner(Recorder::start("data/levels/platformer.rgs", "A run")?);
    // What there is of a run that gets stuck is written too, so that it can be watched.
    let played = runner.play();
    runner.0.finish(PATH)?;
    Ok(played?)
}
