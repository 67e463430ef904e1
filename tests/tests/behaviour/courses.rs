use tests::{defaults::*, *};

const ROOM: Vec3 = v(24.0, 12.0, 24.0);

/// A closed room with boxes of any size and tilt, clear of the start.
pub fn cluttered_room(stage: &mut Stage, random: &mut StdRng) -> Vec<Slab> {
    let mut clutter = || Slab {
        centre: any_vector(random, 1.0).component_mul(&v(11.0, 1.2, 11.0)) + Vec3::y() * 0.6,
        size: any_vector(random, 2.0).add_scalar(2.1),
        rotation: if random.gen_bool(0.5) { Quat::from_scaled_axis(any_vector(random, 1.0)) } else { Quat::identity() },
    };
    let is_clear_of_the_start = |slab: &Slab| slab.distance_to(Vec3::y()) > 1.5;
    let clutter = std::iter::repeat_with(&mut clutter).filter(is_clear_of_the_start).take(40);
    let slabs: Vec<_> = Slab::room(ROOM).into_iter().chain(clutter).collect();
    for slab in &slabs {
        slab.build(stage);
    }
    slabs
}

#[test]
fn random_play_on_random_courses_never_ends_inside_a_solid_stuck_or_too_fast() {
    // A sprint, with all the energy of a fall of 5 m.
    let fastest = (SPRINT_SPEED.powi(2) + 2.0 * GRAVITY * FALL_GRAVITY_SCALE * 5.0).sqrt();
    for seed in 0..40 {
        let mut stage = Stage::void(MovementKind::Grounded);
        let mut random = StdRng::seed_from_u64(seed);
        let slabs = cluttered_room(&mut stage, &mut random);
        for _ in 0..6 {
            for _ in 0..10 {
                for now in stage.fidget(&mut random).watch(0.5) {
                    // The part of the capsule that is there in every posture.
                    let core = now.position + now.body.frame.up() * 0.72;
                    let depth = 0.3 - least(slabs.iter().map(|slab| slab.distance_to(core)));
                    assert!(depth < 0.15, "seed {seed}: {depth} m deep at {:?}", now.position);
                    assert!(now.velocity.norm() < fastest, "seed {seed}: {:?} at {:?}", now.velocity, now.position);
                }
            }
            let rest = stage.release().stick(0.0, 0.0).run(2.0).watch(0.5);
            let is_still = (rest[0].position - stage.now().position).norm() < 0.01;
            let is_stuck = is_still && rest.iter().any(|it| it.status.gait == Gait::Fall);
            assert!(!is_stuck, "seed {seed}: falling at rest at {:?}", rest[0].position);
        }
    }
}
