//! What a playtest of a cluttered level of 60 by 60 m takes.

use super::{microseconds, row, Figures};
use std::num::NonZero;
use tests::{internal::Progress, *};

const SIDE: f32 = 60.0;
const BLOCKS: usize = 80;

/// An open floor with blocks of every height, two moving platforms, and a player with every ability.
fn level() -> Stage {
    let mut stage = Stage::void(MovementKind::Grounded);
    stage.block(v(0.0, -1.0, 0.0), v(SIDE, 2.0, SIDE));
    let random = &mut StdRng::seed_from_u64(1);
    for _ in 0..BLOCKS {
        let size = v(random.gen_range(1.0..6.0), random.gen_range(0.3..7.0), random.gen_range(1.0..6.0));
        let away = turn(Vec3::y(), random.gen_range(0.0..360.0)) * Vec3::z() * random.gen_range(6.0..SIDE / 2.0);
        stage.block(away + Vec3::y() * size.y / 2.0, size);
    }
    for berths in [[v(-26.0, 0.2, 26.0), v(-26.0, 8.0, 26.0)], [v(-20.0, 8.0, 26.0), v(20.0, 8.0, 26.0)]] {
        let platform = stage.block(berths[0], v(3.0, 0.4, 3.0));
        stage.send(platform, &berths, false, 3.0);
    }
    stage.ability::<Respawn>(|_| {});
    stage.ability::<AirJump>(|_| {});
    stage.ability::<Dash>(|_| {});
    stage.ability::<Mantle>(|_| {});
    stage.ability::<WallJump>(|_| {});
    stage
}

pub fn square() {
    let course = Course::of(&mut level());
    let [ours, theirs] = [2, 1].map(|threads| {
        let mut playtest = course.playtest();
        playtest.threads = NonZero::new(threads).unwrap();
        let run = || {
            let report = playtest.run(&Progress::default()).unwrap();
            assert!(report.is_complete && report.reached_area() > 0.8 * SIDE * SIDE);
            eprintln!("{} {} ticks.", report.summary(), report.ticks);
        };
        microseconds(run) / 1e6
    });
    row("A playtest of a 60 m square, on two cores", "s", Figures { ours, theirs }, "on one");
}
