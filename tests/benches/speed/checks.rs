//! What the editor's list of problems, and `executor check`, cost in a large level.

use super::{median, microseconds, row, Figures};
use tests::*;

/// A level with this many each of actors, camera zones, pits, checkpoints that send a signal, and teleporters.
fn level(count: usize) -> Stage {
    let mut stage = Stage::walker();
    for index in 0..count {
        let place = v((index % 50) as f32 * 40.0, 0.0, (index / 50) as f32 * 40.0 + 100.0);
        let walker = stage.other_walker(place);
        stage.brain::<Timed>(walker, |_| {});
        let zone = stage.add::<Zone>(place, |_| {});
        *stage.edit::<Zone>(zone).camera = CameraKind::FreeOrbit.add(stage.graph(), zone);
        stage.trigger(place - Vec3::y() * 10.0, Vec3::repeat(4.0), [Effect::Respawn]);
        let checkpoint = stage.add::<Checkpoint>(place, |_| {});
        stage.trigger(place, Vec3::repeat(2.0), [Effect::Signal("reached".into())]);
        stage.trigger(place + Vec3::x() * 10.0, Vec3::repeat(2.0), [Effect::Teleport(checkpoint)]);
    }
    stage
}

fn milliseconds_to_check(stage: &Stage) -> f64 {
    let check = || assert_eq!(internal::inspect(&stage.simulation).problems(stage.simulation.graph()), []);
    median((0..3).map(|_| microseconds(check) / 1e3).collect())
}

pub fn scaling() {
    let [few, many] = [1000, 4000].map(|count| milliseconds_to_check(&level(count)));
    row("Checking a level of 4,000 actors, zones and more", "ms", Figures { ours: many, theirs: few }, "of 1,000");
}
