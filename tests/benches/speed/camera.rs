//! What a player's camera rig adds to a tick and a frame, with all its collision and line of sight.

use crate::{draw_time, microseconds, race, row, Figures, DT};
use tests::*;

/// A player who stands among these, and turns the view round and round.
fn looking_round(slabs: &[Slab]) -> Stage {
    let mut stage = Stage::walker();
    for slab in slabs {
        slab.build(&mut stage);
    }
    stage.look(0.5, 0.0).step();
    stage
}

pub fn rigs() {
    for (place, slabs) in [("in the open", Vec::new()), ("in a small room", Slab::room(v(5.0, 2.1, 5.0)))] {
        let mut with_rig = looking_round(&slabs);
        let mut without = looking_round(&slabs);
        let rig = without.player.rig;
        without.graph().remove_node(rig);
        let time = |stage: &mut Stage| microseconds(|| stage.simulation.step(DT)) + draw_time(&mut stage.simulation);
        let [ours, theirs] = race([&mut || time(&mut with_rig), &mut || time(&mut without)]);
        row(&format!("A player and its camera, {place}"), "µs", Figures { ours, theirs }, "with no camera");
    }
}
