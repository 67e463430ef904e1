//! Prints the table in `docs/performance.md`. An argument picks the parts whose name has it.

mod camera;
mod checks;
mod crowd;
mod kinematic;
mod opening;

use crowd::{Crowd, Layout, Terrain};
use std::{alloc::System, time::Instant};
use tests::*;

#[global_allocator]
static ALLOCATOR: heap::Counting = heap::Counting(System);

const DT: f32 = 1.0 / 60.0;
/// Left out of the figures, while crowds land, get up to speed and fill their buffers.
const WARM_UP_TICKS: usize = 30;
const TICKS: usize = 180;
/// What every crowd walks at, in metres a second.
const SPEED: f32 = defaults::TOP_SPEED;
const CROWD: usize = 1000;

/// Tether's figure, and the one that it is set against.
#[derive(Clone, Copy)]
struct Figures {
    ours: f64,
    theirs: f64,
}

fn microseconds(work: impl FnOnce()) -> f64 {
    let start = Instant::now();
    work();
    start.elapsed().as_secs_f64() * 1e6
}

fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// Every tick of each. They take turns, ten ticks at a time, so a busy machine slows them alike.
fn take_turns<const N: usize>(mut ticks: [&mut dyn FnMut() -> f64; N]) -> [Vec<f64>; N] {
    const TURN: usize = 10;
    let mut times = std::array::from_fn(|_| Vec::new());
    for _ in 0..(WARM_UP_TICKS + TICKS) / TURN {
        for (tick, times) in ticks.iter_mut().zip(&mut times) {
            times.extend((0..TURN).map(|_| tick()));
        }
    }
    times
}

/// The median tick of each.
fn race<const N: usize>(ticks: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    take_turns(ticks).map(|times| median(times[WARM_UP_TICKS..].into()))
}

/// Of the distance that a race covers at full speed.
fn share_of_the_way(distance: f32) -> f32 {
    distance / (SPEED * DT * (WARM_UP_TICKS + TICKS) as f32)
}

fn mean_percent_of_the_way(distances: impl Iterator<Item = f32>) -> f64 {
    f64::from(share_of_the_way(distances.sum())) * 100.0 / CROWD as f64
}

/// Fails a crowd that did not do the work.
fn assert_covered_the_distance(who: &str, distances: impl Iterator<Item = f32>) {
    let shortest = share_of_the_way(least(distances));
    assert!(shortest > 0.8, "one of {who} went only {shortest} of the way");
}

fn row(work: &str, unit: &str, figures: Figures, against: &str) {
    let Figures { ours, theirs } = figures;
    println!("| {work} | {ours:.2} {unit} | {theirs:.2} {unit}, {against} | {:.2} |", ours / theirs);
}

fn whole_ticks() {
    for terrain in [Terrain::Box, Terrain::Mesh, Terrain::Stairs] {
        let mut tether = Crowd::of_actors(terrain, CROWD, Layout::OneNode);
        let mut bare = Crowd::of_bodies(terrain, CROWD);
        let mut rapier = kinematic::Crowd::new(terrain, CROWD);
        let times = race([&mut || tether.whole_time(), &mut || bare.push_and_step(), &mut || rapier.tick()]);
        assert_covered_the_distance("Tether's actors", tether.distances());
        assert_covered_the_distance("the bare bodies", bare.distances());
        // Some of rapier's characters snag, so how far they get is shown and not required.
        let covered = Figures {
            ours: mean_percent_of_the_way(tether.distances()),
            theirs: mean_percent_of_the_way(rapier.distances()),
        };
        let [tether, bare, rapier] = times.map(|time| time / CROWD as f64);
        let work = format!("Whole tick an actor, {terrain:?}");
        row(&work, "µs", Figures { ours: tether, theirs: bare }, "bare engine");
        row(&work, "µs", Figures { ours: tether, theirs: rapier }, "rapier's controller");
        row(&format!("Distance covered, {terrain:?}"), "%", covered, "rapier's controller");
    }
}

/// Where the time goes, and what scripts on child nodes add.
fn shares() {
    let mut lean = Crowd::of_actors(Terrain::Box, CROWD, Layout::OneNode);
    let mut usual = Crowd::of_actors(Terrain::Box, CROWD, Layout::Children);
    // A race takes one figure from each crowd, so the lean one's whole tick comes from its twin.
    let mut twin = Crowd::of_actors(Terrain::Box, CROWD, Layout::OneNode);
    let mut bare = Crowd::of_bodies(Terrain::Box, CROWD);
    let mut engine_time = || lean.engine_time();
    let mut bare_time = || bare.push_and_step();
    let mut usual_time = || usual.whole_time();
    let mut lean_time = || twin.whole_time();
    let times = race([&mut engine_time, &mut bare_time, &mut usual_time, &mut lean_time]);
    let [engine, bare, usual, lean] = times.map(|time| time / CROWD as f64);
    row("The engine's share of that, Box", "µs", Figures { ours: engine, theirs: bare }, "bare engine");
    row("Whole tick an actor, scripts on two children", "µs", Figures { ours: usual, theirs: lean }, "on the body");
}

fn scaling() {
    let mut few = Crowd::of_actors(Terrain::Box, CROWD, Layout::OneNode);
    let mut many = Crowd::of_actors(Terrain::Box, 10 * CROWD, Layout::OneNode);
    let [few_time, many_time] = race([&mut || few.own_time(), &mut || many.own_time()]);
    assert_covered_the_distance("the 10,000", many.distances());
    let each = |few: f64, many: f64| Figures { ours: many / 10.0 / CROWD as f64, theirs: few / CROWD as f64 };
    row("Own time an actor, of 10,000", "µs", each(few_time, many_time), "of 1,000");
    row("Own memory an actor, of 10,000", "kB", each(few.own_bytes() / 1e3, many.own_bytes() / 1e3), "of 1,000");
}

/// One crowd alone, one with far scenery and one with far zones.
fn cluttered_crowds() -> [Crowd; 3] {
    let [plain, mut scenic, mut zoned] =
        std::array::from_fn(|_| Crowd::of_actors(Terrain::Box, CROWD, Layout::OneNode));
    // Rows of 250, 20 m apart, that begin a kilometre from the crowd.
    let far = |index: usize| v(1000.0 + (index % 250) as f32 * 20.0, 0.0, (index / 250) as f32 * 20.0);
    for index in 0..50_000 {
        kit::empty(scenic.graph(), NodeHandle::NONE, "Scenery", far(index));
    }
    for index in 0..500 {
        let zone = kit::scripted::<Zone>(zoned.graph(), NodeHandle::NONE, "Zone", |_| {});
        zoned.graph()[zone].set_position(far(index));
    }
    [plain, scenic, zoned]
}

/// Of equal crowds, the first to tick stays several percent faster, so each leads one race.
fn clutter() {
    let races = [0, 1, 2].map(|leader| {
        let mut crowds = cluttered_crowds();
        crowds.rotate_left(leader);
        let [first, second, third] = &mut crowds;
        let mut times = race([&mut || first.own_time(), &mut || second.own_time(), &mut || third.own_time()]);
        times.rotate_right(leader);
        times
    });
    let mean = |crowd: usize| races.iter().map(|times| times[crowd]).sum::<f64>() / (races.len() * CROWD) as f64;
    let [plain, scenic, zoned] = [0, 1, 2].map(mean);
    row("Own time an actor, with 50,000 scenery nodes", "µs", Figures { ours: scenic, theirs: plain }, "without");
    row("Own time an actor, with 500 far zones", "µs", Figures { ours: zoned, theirs: plain }, "without");
}

/// By the mean and the worst tick, since plans are not made in every one.
fn chase() {
    let mut straight = Crowd::of_followers(CROWD);
    let mut planned = Crowd::of_followers(CROWD);
    // Pillars 2 m square, every 10 m.
    let is_pillar = |cell: Vec3| cell.xz().iter().all(|along| along.rem_euclid(10.0) < 2.0);
    navmesh_of_cells(planned.graph(), Terrain::MESH_SIDE, Terrain::MESH_CELLS, |cell| !is_pillar(cell));
    let times = take_turns([&mut || straight.own_time(), &mut || planned.own_time()]);
    // Followers curve, jostle and catch up, so how far they get is shown and not required.
    let covered = Figures {
        ours: mean_percent_of_the_way(planned.distances()),
        theirs: mean_percent_of_the_way(straight.distances()),
    };
    let [straight, planned] = times;
    let each = |time: fn(&[f64]) -> f64| Figures {
        ours: time(&planned) / CROWD as f64,
        theirs: time(&straight) / CROWD as f64,
    };
    let mean = |ticks: &[f64]| ticks[WARM_UP_TICKS..].iter().sum::<f64>() / TICKS as f64;
    fn worst(ticks: &[f64]) -> f64 {
        ticks.iter().copied().fold(0.0, f64::max)
    }
    row("Own time a follower on a navmesh, mean tick", "µs", each(mean), "without");
    row("The same, worst tick", "µs", each(|ticks| worst(&ticks[WARM_UP_TICKS..])), "without");
    row("The same, worst tick of the warm-up", "µs", each(|ticks| worst(&ticks[..WARM_UP_TICKS])), "without");
    row("Distance covered, on a navmesh", "%", covered, "without");
}

fn main() {
    fyrox::core::log::Log::enable_writing_to_stdout(false);
    let wanted = std::env::args().skip(1).find(|argument| !argument.starts_with('-')).unwrap_or_default();
    println!("| Work | Tether | Against | Ratio |\n| --- | --- | --- | --- |");
    let parts: [(&str, fn()); 8] = [
        ("ticks", whole_ticks),
        ("shares", shares),
        ("camera", camera::against_dolly),
        ("scaling", scaling),
        ("clutter", clutter),
        ("chase", chase),
        ("checks", checks::scaling),
        ("opening", opening::against_fyrox),
    ];
    for (name, run) in parts {
        if name.contains(&wanted) {
            run();
        }
    }
}
