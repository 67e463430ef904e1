//! Numbers near 1e-38 make many processors crawl, and no count of instructions shows it.

use strum::IntoEnumIterator;
use tests::*;

/// Fyrox multiplies the parts of a rotation together, so one under this would make subnormals there.
const LEAST_TO_SQUARE: f32 = 1e-18;

/// Whether a body's rotation is free of such parts. Fails if anything in the body is itself subnormal.
fn is_quick_to_read(stage: &mut Stage, node: NodeHandle) -> bool {
    let pose = stage.pose_of(node);
    let body = stage.body(node);
    let vectors = [pose.position, body.lin_vel(), body.ang_vel()];
    let rotation = pose.frame.0.coords;
    assert!(!vectors.iter().flatten().chain(&rotation).any(|part| part.is_subnormal()), "{vectors:?} {rotation:?}");
    rotation.iter().all(|&part| part == 0.0 || part.abs() > LEAST_TO_SQUARE)
}

#[test]
fn no_mode_leaves_them_in_a_body_that_cruises_or_comes_to_rest() {
    crate::for_seeds(2, |random| {
        for movement in MovementKind::iter() {
            println!("{movement:?}");
            let mut stage = Stage::ready(movement);
            let actor = stage.player.actor;
            stage.prop(v(0.3, 0.5, 3.0), Vec3::repeat(1.0), 30.0);
            for _ in stage.ticks(2.0) {
                is_quick_to_read(stage.fidget(random).step(), actor);
            }
            // Long enough for anything that dies away by a share in each tick to get there.
            for (stick, seconds) in [(Vec2::new(0.3, 0.7), 8.0), (Vec2::zeros(), 20.0)] {
                stage.intent = Intent::default();
                stage.intent.movement = stick;
                for _ in stage.ticks(seconds) {
                    is_quick_to_read(stage.step(), actor);
                }
            }
        }
    });
}

#[test]
fn walkers_of_every_heading_have_rotations_that_make_none() {
    const COUNT: usize = 24;

    let mut stage = Stage::walker();
    let mut walkers = Vec::new();
    for index in 0..COUNT {
        let heading = turn(Vec3::y(), index as f32 * 360.0 / COUNT as f32 + 1.0);
        let walker = stage.other_walker(heading * v(0.0, 0.25, 10.0));
        stage.graph()[walker].set_rotation(heading);
        // Every other one first turns to its right.
        stage.brain(walker, |brain: &mut Timed| brain.direction.x = (index % 2) as f32);
        walkers.push(walker);
    }
    for _ in stage.ticks(4.0) {
        stage.step();
        assert!(walkers.iter().all(|&walker| is_quick_to_read(&mut stage, walker)));
    }
}
