//! One binary, because each one takes a while to link.

mod abilities;
mod action_clips;
mod air_jumps;
mod allocations;
mod animation;
mod animators;
mod art;
mod bad_values;
mod blends;
mod borrowing;
mod brains;
mod calls;
mod cameras;
mod characters;
mod checks;
mod cinema;
mod coasting;
mod collision;
mod courses;
mod crowds;
mod crushing;
mod cutscenes;
mod damaged_files;
mod dashes;
mod deletions;
mod devices;
mod directions;
mod dollies;
mod effects;
mod extensions;
mod fading;
mod feet;
mod fixtures;
mod flight;
mod gizmos;
mod ground;
mod groups;
mod imports;
mod input;
mod jumps;
mod ladders;
mod large_levels;
mod late_starts;
mod launchers;
mod layers;
mod lenses;
mod loading;
mod lock;
mod loose_ground;
mod manifests;
mod mantles;
mod menus;
mod moving_ground;
mod one_ways;
mod orbiters;
mod orbits;
mod own_game;
mod parts;
mod planes_and_turrets;
mod platformer;
mod platforms;
mod playtests;
mod possession;
mod preferences;
mod rails;
mod reference;
mod registration;
mod released_api;
mod respawns;
mod rough_games;
mod samplers;
mod saves;
mod scenes;
mod seats;
mod shaped_gravity;
mod sight;
mod sleepers;
mod smoothness;
mod steep_ground;
mod subnormals;
mod surfaces;
mod thresholds;
mod time;
mod triggers;
mod wall_jumps;
mod whens;
mod whips;
mod winds;
mod zones;

/// Seeded, so that a failure comes back, and few, so that it is quick.
fn property_config(cases: u32) -> proptest::test_runner::Config {
    let rng_seed = proptest::test_runner::RngSeed::Fixed(7);
    proptest::test_runner::Config { cases, rng_seed, failure_persistence: None, ..Default::default() }
}

/// Plays a case with each of the first seeds. `SEEDS=100..5000` in the environment tries others.
fn for_seeds(count: u64, case: fn(&mut tests::StdRng)) {
    let fails = |seed: &u64| {
        println!("seed {seed}");
        std::panic::catch_unwind(|| case(&mut tests::SeedableRng::seed_from_u64(*seed))).is_err()
    };
    let failed: Vec<_> = tests::seeds(count).filter(fails).collect();
    assert!(failed.is_empty(), "these seeds fail: {failed:?}");
}
