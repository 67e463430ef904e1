use fyrox::scene::collider::CapsuleShape;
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

/// The physics lets bodies at rest overlap by a millimetre or two. In metres.
const TOUCHING: f32 = 0.005;

/// Watches how far the player's whole capsule, in whatever posture, gets into any slab.
struct DepthGauge<'a> {
    slabs: &'a [Slab],
    /// Since the capsule was last out of every slab.
    seconds_inside: f32,
    /// How deep the worst tick since then could have taken it.
    excusable_depth: f32,
}

fn player_capsule(stage: &mut Stage) -> CapsuleShape {
    let collider = stage.collider(stage.player.actor);
    let ColliderShape::Capsule(capsule) = collider.shape() else { panic!("the walker has no capsule") };
    let offset = **collider.local_transform().position();
    CapsuleShape { begin: capsule.begin + offset, end: capsule.end + offset, radius: capsule.radius }
}

impl DepthGauge<'_> {
    fn depth(&self, stage: &mut Stage) -> f32 {
        const POINTS_ON_SPINE: usize = 20;

        let pose = stage.pose_of(stage.player.actor);
        let CapsuleShape { begin, end, radius } = player_capsule(stage);
        let spine = (0..=POINTS_ON_SPINE).map(|point| begin.lerp(&end, point as f32 / POINTS_ON_SPINE as f32));
        let gap_at = |point: Vec3| least(self.slabs.iter().map(|slab| slab.distance_to(point)));
        radius - least(spine.map(|point| gap_at(pose.point(point))))
    }

    /// The physics finds a contact only once it has happened, so an impact may go in by one tick's travel.
    /// It must go no further, and must soon be pushed out.
    fn step_and_check(&mut self, stage: &mut Stage) {
        /// The test for room to stand up ignores this much at the shoulders, so that a wall is no ceiling.
        const SHOULDER: f32 = 0.1 * WALKER_RADIUS;
        const CLEARLY_INSIDE: f32 = 0.02;
        const LONGEST_RECOVERY: f32 = 0.2;

        let actor = stage.player.actor;
        let top_before = player_capsule(stage).end.y;
        let position_before = stage.pose_of(actor).position;
        let position = stage.step().pose_of(actor).position;
        let has_stood_up = player_capsule(stage).end.y > top_before + TOUCHING;
        let excusable = (position - position_before).norm() + if has_stood_up { SHOULDER } else { 0.0 };

        let depth = self.depth(stage);
        self.excusable_depth = if depth > TOUCHING { self.excusable_depth.max(excusable) } else { 0.0 };
        self.seconds_inside = if depth > CLEARLY_INSIDE { self.seconds_inside + stage.dt } else { 0.0 };
        assert!(depth < self.excusable_depth + TOUCHING, "{depth} m deep at {position:?}");
        assert!(self.seconds_inside < LONGEST_RECOVERY, "still {depth} m deep at {position:?}");
    }
}

#[test]
fn random_play_on_random_courses_never_stays_inside_a_solid_sticks_or_goes_too_fast() {
    crate::for_seeds(40, |random| {
        // A sprint, with all the energy of a fall of 5 m.
        let fastest = (SPRINT_SPEED.powi(2) + 2.0 * GRAVITY * FALL_GRAVITY_SCALE * 5.0).sqrt();
        let mut stage = Stage::void(MovementKind::Grounded);
        let slabs = cluttered_room(&mut stage, random);
        let mut gauge = DepthGauge { slabs: &slabs, seconds_inside: 0.0, excusable_depth: 0.0 };
        for _ in 0..6 {
            for _ in 0..10 {
                for _ in stage.fidget(random).ticks(0.5) {
                    gauge.step_and_check(&mut stage);
                    assert_under(stage.now().velocity.norm(), fastest);
                }
            }
            let rest = stage.release().stick(0.0, 0.0).run(2.0).watch(0.5);
            let is_still = (rest[0].position - stage.now().position).norm() < 0.01;
            let is_stuck = is_still && rest.iter().any(|now| now.status.gait == Gait::Fall);
            assert!(!is_stuck, "falling at rest at {:?}", rest[0].position);
            assert_under(gauge.depth(&mut stage), TOUCHING);
        }
    });
}
