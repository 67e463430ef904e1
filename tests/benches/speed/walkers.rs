//! Crowds of actors that have no model.

use crate::{
    crowd::{assert_covered_the_distance, mean_percent_of_the_way, Crowd, Layout, Terrain},
    kinematic, race, row, Figures, CROWD, TICKS,
};

pub fn whole_ticks() {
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
        let work = format!("A walker with no model, {terrain:?}");
        row(&work, "µs", Figures { ours: tether, theirs: bare }, "bare engine");
        row(&work, "µs", Figures { ours: tether, theirs: rapier }, "rapier's controller");
        row(&format!("Distance covered, {terrain:?}"), "%", covered, "rapier's controller");
    }
}

pub fn standing() {
    let mut standing = Crowd::of_standing_actors(CROWD);
    let mut bare = Crowd::of_bodies(Terrain::Box, CROWD);
    // The physics lets a body sleep only after two seconds of rest.
    for _ in 0..TICKS {
        standing.whole_time();
    }
    let [ours, theirs] = race([&mut || standing.whole_time(), &mut || bare.push_and_step()]);
    row("A standing actor", "µs", Figures { ours, theirs }.each(CROWD), "a bare moving body");
}

/// What scripts on child nodes add.
pub fn layout() {
    let mut usual = Crowd::of_actors(Terrain::Box, CROWD, Layout::Children);
    let mut lean = Crowd::of_actors(Terrain::Box, CROWD, Layout::OneNode);
    let [ours, theirs] = race([&mut || usual.whole_time(), &mut || lean.whole_time()]);
    row("A walker with its scripts on two children", "µs", Figures { ours, theirs }.each(CROWD), "on the body");
}

pub fn scaling() {
    let mut few = Crowd::of_actors(Terrain::Box, CROWD, Layout::OneNode);
    let mut many = Crowd::of_actors(Terrain::Box, 10 * CROWD, Layout::OneNode);
    let [few_time, many_time] = race([&mut || few.own_time(), &mut || many.own_time()]);
    assert_covered_the_distance("the 10,000", many.distances());
    let each = Figures { ours: many_time / 10.0, theirs: few_time }.each(CROWD);
    row("Own time an actor, of 10,000", "µs", each, "of 1,000");
}
