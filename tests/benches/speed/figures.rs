//! Crowds of the Create menu's AI Actor: an animated figure that patrols a triangle, with a player looking on.

use crate::{
    crowd::{Crowd, Terrain},
    draw_time, median, race, row, timed_step, Figures, CROWD, WARM_UP_TICKS,
};
use tests::*;

/// A square of them that is `side` metres across, and has its middle at `middle`.
fn figures(count: usize, side: f32, middle: Vec3) -> Stage {
    let mut stage = Stage::walker();
    let columns = (count as f32).sqrt().ceil() as usize;
    let along = |line: usize| ((line as f32 + 0.5) / columns as f32 - 0.5) * side;
    for index in 0..count {
        stage.ai_actor(middle + v(along(index % columns), 0.0, along(index / columns)));
    }
    stage
}

fn against_bare_bodies(work: &str, count: usize, mut stage: Stage) {
    let simulation = &mut stage.simulation;
    let mut bare = Crowd::of_bodies(Terrain::Box, CROWD);
    let mut engine_times = Vec::new();
    let mut tick_and_draw = || {
        let cost = timed_step(simulation);
        engine_times.push(cost.engine);
        cost.tether + cost.engine + cost.after_step + draw_time(simulation)
    };
    let [ours, theirs] = race([&mut tick_and_draw, &mut || bare.push_and_step()]);
    assert_eq!(stage.warnings(), [""; 0]);
    let each = |ours: f64| Figures { ours: ours / count as f64, theirs: theirs / CROWD as f64 };
    row(work, "µs", each(ours), "a bare body");
    row("The engine's part of that", "µs", each(median(engine_times.split_off(WARM_UP_TICKS))), "a bare body");
}

/// All are in view and within their `detail_distance`, wherever they are on their routes.
pub fn near() {
    const COUNT: usize = 100;

    against_bare_bodies("An AI Actor, of 100 near the camera", COUNT, figures(COUNT, 11.0, v(-3.0, 0.0, 7.0)));
}

pub fn spread() {
    against_bare_bodies("An AI Actor, of 1,000 over 200 m", CROWD, figures(CROWD, 200.0, Vec3::zeros()));
}
