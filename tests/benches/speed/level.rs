//! What a large level adds to Tether's part of a tick and a frame, beside a player who walks.

use crate::{draw_time, median, race, row, timed_step, Figures, DT, TICKS, WARM_UP_TICKS};
use tests::*;

/// Rows of 70, 20 m apart, that begin 300 m from the player.
fn far(index: usize) -> Vec3 {
    v(300.0 + (index % 70) as f32 * 20.0, 0.0, (index / 70) as f32 * 20.0)
}

/// The player goes round in a circle.
fn level(build: impl FnOnce(&mut Stage)) -> Stage {
    let mut stage = Stage::walker();
    build(&mut stage);
    stage.stick(0.0, 1.0).look(0.3, 0.0).step();
    stage
}

/// Tether's time, and the engine's.
fn tick_and_draw(stage: &mut Stage) -> Figures {
    let cost = timed_step(&mut stage.simulation);
    Figures { ours: cost.tether + cost.after_step + draw_time(&mut stage.simulation), theirs: cost.engine }
}

/// One way of 400 points with a platform on it, made of this many rails.
fn railway(stage: &mut Stage, rails: usize) {
    const POINTS: usize = 400;

    let points: Vec<_> = (0..POINTS).map(|index| v(50.0 + (index % 2) as f32, 5.0, index as f32 * 5.0)).collect();
    let rails: Vec<_> = points.chunks(POINTS / rails).map(|points| stage.rail(points, false)).collect();
    for pair in rails.windows(2) {
        *stage.edit::<Rail>(pair[0]).next = pair[1];
    }
    let platform = stage.block(points[0], Vec3::repeat(1.0));
    *stage.edit::<RailFollower>(platform).rail = rails[0];
}

pub fn rails() {
    let [mut joined, mut whole] = [100, 1].map(|rails| level(|stage| railway(stage, rails)));
    let [ours, theirs] = race([&mut || tick_and_draw(&mut joined).ours, &mut || tick_and_draw(&mut whole).ours]);
    row("100 rails joined by `next`", "µs", Figures { ours, theirs }, "as one rail");
}

fn scenery(stage: &mut Stage) {
    for index in 0..50_000 {
        stage.marker(far(index));
    }
}

fn fadeables(stage: &mut Stage) {
    let paint = kit::Paint::matte(kit::colors::GREEN);
    let root = stage.root;
    for index in 0..5000 {
        let tree = paint.solid(stage.graph(), root, "Tree", kit::Solid::Cube, far(index), v(1.0, 5.0, 1.0));
        stage.edit::<Fadeable>(tree);
    }
}

fn props(stage: &mut Stage) {
    stage.block(v(1000.0, -1.0, 750.0), v(1500.0, 2.0, 1600.0));
    let props: Vec<_> = (0..5000).map(|index| stage.loose_crate(far(index) + Vec3::y() * 0.5)).collect();
    stage.run(TICKS as f32 * DT);
    assert!(props.into_iter().all(|prop| stage.body(prop).is_sleeping()));
}

/// One prop in five is in a field, whose gravity is half of the scene's.
fn fields_and_props(stage: &mut Stage) {
    for index in 0..1000 {
        stage.add(far(5 * index), |field: &mut GravityField| {
            *field.pull = Pull::Directional;
            *field.strength = defaults::GRAVITY / 2.0;
            *field.radius = 8.0;
        });
    }
    props(stage);
}

fn triggers(stage: &mut Stage) {
    for index in 0..500 {
        stage.trigger(far(index), Vec3::repeat(4.0), [Effect::Shake(0.1)]);
    }
}

fn pieces(stage: &mut Stage) {
    props(stage);
    for index in 0..250 {
        stage.add::<Checkpoint>(far(index), |_| {});
        stage.add::<Wind>(far(index) + Vec3::y() * 50.0, |_| {});
    }
}

fn against_engine(work: &str, mut stage: Stage) {
    let ticks: Vec<_> = (0..WARM_UP_TICKS + TICKS).map(|_| tick_and_draw(&mut stage)).skip(WARM_UP_TICKS).collect();
    let part = |of: fn(&Figures) -> f64| median(ticks.iter().map(of).collect());
    row(work, "µs", Figures { ours: part(|tick| tick.ours), theirs: part(|tick| tick.theirs) }, "the engine's part");
}

pub fn clutter() {
    type Clutter = fn(&mut Stage);

    let kinds: [(&str, Clutter); 7] = [
        ("A player alone", |_| {}),
        ("50,000 scenery nodes", scenery),
        ("5,000 far `Fadeable`s", fadeables),
        ("5,000 sleeping props", props),
        ("1,000 gravity fields and 5,000 sleeping props", fields_and_props),
        ("500 far triggers, each with its zone", triggers),
        ("250 winds, 250 checkpoints and 5,000 sleeping props", pieces),
    ];
    for (work, build) in kinds {
        against_engine(work, level(build));
    }
}
