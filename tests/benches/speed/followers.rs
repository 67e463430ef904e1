//! Crowds that plan their way over a navmesh.

use crate::{
    crowd::{mean_percent_of_the_way, Crowd, Layout, Terrain},
    median, row, take_turns, worst, Figures, CROWD, TICKS, WARM_UP_TICKS,
};
use tests::*;

/// By the mean and the worst tick, since plans are not made in every one.
pub fn chase() {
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
    row("Own time a follower on a navmesh, mean tick", "µs", each(mean), "without");
    row("The same, worst tick", "µs", each(|ticks| worst(&ticks[WARM_UP_TICKS..])), "without");
    row("Distance covered, on a navmesh", "%", covered, "without");
}

/// A crowd is sent, all in one tick, to a spot behind a wall that has a way round only at its far ends.
pub fn round_a_wall() {
    const WALL_Z: f32 = 40.0;
    const WALL_HALF_LENGTH: f32 = 62.0;

    let mut crowd = Crowd::of_actors(Terrain::Box, CROWD, Layout::OneNode);
    let is_wall = |cell: Vec3| (cell.z - WALL_Z).abs() < 1.0 && cell.x.abs() < WALL_HALF_LENGTH;
    navmesh_of_cells(crowd.graph(), Terrain::MESH_SIDE, Terrain::MESH_CELLS, |cell| !is_wall(cell));
    let target = kit::empty(crowd.graph(), NodeHandle::NONE, "Target", v(0.0, 0.0, WALL_Z + 10.0));
    crowd.follow(target);
    // They land and start their scripts first, which is no part of planning.
    crowd.graph()[target].set_enabled(false);
    for _ in 0..WARM_UP_TICKS {
        crowd.whole_time();
    }
    crowd.graph()[target].set_enabled(true);

    let mut ticks = Vec::new();
    let mut last_start = 0;
    for tick in 0..TICKS {
        ticks.push(crowd.whole_time() / 1e3);
        if last_start == 0 && crowd.have_all_moved() {
            last_start = tick;
        }
    }
    assert!(last_start > 0, "some followers never set off");
    let usual = median(ticks.clone());
    row(
        "Worst tick as 1,000 followers plan round a wall",
        "ms",
        Figures { ours: worst(&ticks), theirs: usual },
        "usual",
    );
    println!("| The last of them sets off after | {last_start} ticks | | |");
}
