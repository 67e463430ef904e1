//! One binary, because each one takes a while to link.

mod allocations;
mod animation;
mod bad_values;
mod blends;
mod brains;
mod cameras;
mod checks;
mod collision;
mod courses;
mod cutscenes;
mod deletions;
mod directions;
mod fading;
mod flight;
mod ground;
mod input;
mod jumps;
mod lock;
mod orbits;
mod planes_and_turrets;
mod platforms;
mod possession;
mod rails;
mod reference;
mod scenes;
mod smoothness;
mod thresholds;
mod zones;

/// Seeded, so that a failure comes back, and few, so that it is quick.
fn property_config(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}
