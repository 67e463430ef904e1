//! What is at rest costs little, and still answers at once.

use tests::{defaults::*, *};

/// A crate of 10 kg that has fallen asleep, after `build` has had its say.
fn sleeping_crate(position: Vec3, build: impl FnOnce(&mut Stage) -> NodeHandle) -> (Stage, NodeHandle, NodeHandle) {
    let mut stage = Stage::walker();
    let prop = stage.loose_crate(position);
    let built = build(&mut stage);
    assert!(stage.run(4.0).body(prop).is_sleeping());
    (stage, prop, built)
}

const DT: f32 = 1.0 / 60.0;
const ON_FLOOR: Vec3 = v(20.0, 0.5, 0.0);
const FAR_OFF: Vec3 = v(-100.0, 0.5, 0.0);

/// It pulls upward, as hard as the scene's gravity pulls down.
fn lifting_field(stage: &mut Stage, position: Vec3) -> NodeHandle {
    stage.add(position, |field: &mut GravityField| {
        *field.pull = Pull::Directional;
        *field.strength = -GRAVITY;
        *field.radius = 10.0;
    })
}

#[test]
fn a_sleeping_prop_rises_in_the_tick_in_which_a_field_reaches_it() {
    let changes: [fn(&mut Stage, NodeHandle, NodeHandle); 4] = [
        |stage, _, field| stage.graph()[field].set_position(ON_FLOOR),
        |stage, _, field| *stage.edit::<GravityField>(field).radius = 500.0,
        |stage, _, _| _ = lifting_field(stage, ON_FLOOR),
        |stage, prop, _| stage.graph()[prop].set_position(FAR_OFF),
    ];
    for change in changes {
        let (mut stage, prop, field) = sleeping_crate(ON_FLOOR, |stage| lifting_field(stage, FAR_OFF));
        change(&mut stage, prop, field);
        assert_about(stage.step().body(prop).lin_vel().y, GRAVITY * DT);
        assert_about(stage.run(0.5).body(prop).lin_vel().y, GRAVITY * (0.5 + DT));
    }
}

fn floating_crate() -> (Stage, NodeHandle, NodeHandle) {
    let place = v(20.0, 10.0, 0.0);
    sleeping_crate(place, |stage| {
        stage.add(place, |field: &mut GravityField| {
            *field.pull = Pull::None;
            *field.radius = 8.0;
        })
    })
}

#[test]
fn a_prop_that_sleeps_in_no_gravity_floats_on_when_it_is_woken() {
    let wakers: [fn(&mut Stage, NodeHandle); 3] = [
        |stage, prop| stage.body(prop).wake_up(),
        |stage, prop| _ = stage.body(prop).set_lin_vel(Vec3::z()),
        |stage, prop| {
            let place = stage.pose_of(prop).position - Vec3::z() * 2.0;
            let thrown = stage.loose_crate(place);
            stage.body(thrown).set_gravity_scale(0.0);
            stage.body(thrown).set_lin_vel(Vec3::z() * 3.0);
        },
    ];
    for wake in wakers {
        let (mut stage, prop, _) = floating_crate();
        let height = stage.pose_of(prop).position.y;
        wake(&mut stage, prop);
        assert!(!stage.run(1.0).body(prop).is_sleeping());
        // One step under the scene's gravity would leave it sinking at 16 cm a second.
        assert_near(stage.pose_of(prop).position.y, height, 0.001);
    }
}

#[test]
fn a_prop_that_sleeps_in_no_gravity_falls_when_its_field_goes() {
    for is_deleted in [false, true] {
        let (mut stage, prop, field) = floating_crate();
        stage.graph()[field].set_enabled(false);
        if is_deleted {
            stage.graph().remove_node(field);
        }
        assert_about(stage.run(0.5).body(prop).lin_vel().y, -GRAVITY * 0.5);
    }
}

#[test]
fn a_sleeping_prop_notices_a_scenes_first_field_and_one_that_changes_slowly() {
    let (mut stage, prop, _) = sleeping_crate(ON_FLOOR, |stage| stage.root);
    lifting_field(&mut stage, ON_FLOOR);
    assert_about(stage.run(0.5).body(prop).lin_vel().y, GRAVITY * 0.5);

    let (mut stage, prop, field) = sleeping_crate(ON_FLOOR, |stage| {
        let field = lifting_field(stage, ON_FLOOR);
        *stage.edit::<GravityField>(field).strength = 5.0;
        field
    });
    for _ in stage.ticks(1.0) {
        *stage.step().edit::<GravityField>(field).strength -= 0.2;
    }
    // For its last 35 ticks the pull is upward, and grows to 7 m/s².
    assert_near(stage.body(prop).lin_vel().y, 7.0 / 2.0 * 35.0 * DT, 0.2);
}

#[test]
fn a_wind_that_is_switched_on_blows_a_sleeping_prop_at_once() {
    let (mut stage, prop, wind) = sleeping_crate(ON_FLOOR, |stage| {
        stage.add(ON_FLOOR - Vec3::y(), |wind: &mut Wind| *wind.velocity = Vec3::zeros())
    });
    *stage.edit::<Wind>(wind).velocity = Vec3::z() * 5.0;
    assert_over(stage.step().body(prop).lin_vel().z, 0.3);
}

#[test]
fn a_prop_that_has_slept_or_been_disabled_is_drawn_between_ticks_again() {
    for is_pooled in [false, true] {
        let (mut stage, prop, model) = sleeping_crate(ON_FLOOR, |stage| stage.marker(Vec3::zeros()));
        stage.graph().link_nodes(model, prop);
        stage.graph()[prop].set_enabled(!is_pooled);
        stage.run(0.2).graph()[prop].set_enabled(true);
        stage.step().step().body(prop).apply_impulse(Vec3::y() * 120.0);
        stage.body(prop).wake_up();
        // Frames are a tick behind, so these are of its very first step.
        stage.step().step();
        let [early, late] = [0.0, 0.5].map(|share| {
            stage.simulation.draw(share, SCREEN);
            stage.graph()[model].global_position().y
        });
        assert_near(late - early, 12.0 * DT / 2.0, 0.01);
    }
}

#[test]
fn among_hundreds_of_sleeping_props_a_near_one_is_drawn_smoothly_at_once_and_a_far_one_soon() {
    let mut stage = Stage::walker();
    let place = |index: usize| v(100.0 + (index % 20) as f32 * 2.0, 0.5, (index / 20) as f32 * 2.0);
    let crates: Vec<_> = (0..1000).map(|index| stage.loose_crate(place(index))).collect();
    let near = stage.loose_crate(ON_FLOOR);
    assert!(stage.run(3.0).body(crates[500]).is_sleeping());
    for (prop, ticks) in [(near, 2), (crates[500], 10)] {
        let model = kit::empty(stage.graph(), prop, "Model", Vec3::zeros());
        stage.body(prop).apply_impulse(Vec3::y() * 120.0);
        stage.body(prop).wake_up();
        stage.run(ticks as f32 * DT);
        let [early, late] = [0.0, 0.5].map(|share| {
            stage.simulation.draw(share, SCREEN);
            stage.graph()[model].global_position().y
        });
        assert_near(late - early, stage.body(prop).lin_vel().y * DT / 2.0, 0.01);
    }
}

#[test]
fn an_actor_that_has_stood_for_long_answers_in_the_very_tick() {
    let disturbances: [fn(&mut Stage, NodeHandle); 5] = [
        |stage, _| _ = stage.stick(0.0, 1.0),
        |stage, _| stage.player_body().apply_impulse(Vec3::x() * WALKER_MASS),
        |stage, _| stage.player_body().apply_force(Vec3::x() * WALKER_MASS * 60.0),
        |stage, _| _ = lifting_field(stage, Vec3::zeros()),
        // The physics hears of this in one step, and the legs in the next.
        |stage, floor| {
            stage.graph()[floor].set_position(Vec3::y() * -3.0);
            stage.step();
        },
    ];
    for disturb in disturbances {
        let mut stage = Stage::void(MovementKind::Grounded);
        let floor = stage.floor();
        assert_under(stage.run(5.0).player_body().lin_vel().norm(), 1e-4);
        disturb(&mut stage, floor);
        assert_over(stage.step().player_body().lin_vel().norm(), 0.1);
    }
}
