//! An actor's own bodies, such as hit boxes and a ragdoll's limbs, count as the actor.

use fyrox::scene::{
    base::BaseBuilder,
    ragdoll::{Limb, Ragdoll, RagdollBuilder},
};
use tests::{defaults::*, *};

/// A solid kinematic box under a node.
fn hit_box(stage: &mut Stage, parent: NodeHandle, centre: Vec3) -> NodeHandle {
    let body = kit::fixed_box(stage.graph(), parent, "Hit box", centre, Vec3::repeat(0.5));
    stage.body(body).set_body_type(RigidBodyType::KinematicPositionBased);
    body
}

/// A ragdoll beside the player in the tree, with one limb, at the hips.
fn ragdoll(stage: &mut Stage) -> NodeHandle {
    let actor = stage.player.actor;
    let hips = kit::empty(stage.graph(), actor, "Hips", v(0.0, 1.0, 0.0));
    let limb = hit_box(stage, NodeHandle::NONE, v(0.0, 1.0, 0.0));
    let ragdoll =
        RagdollBuilder::new(BaseBuilder::new()).with_active(false).with_character_rigid_body(actor.transmute());
    let ragdoll: NodeHandle = ragdoll.build(stage.graph()).transmute();
    stage.graph().link_nodes(limb, ragdoll);
    let root_limb = Limb { bone: hips, physical_bone: limb.transmute(), children: Vec::new() };
    *stage.graph()[ragdoll].cast_mut::<Ragdoll>().unwrap().root_limb = root_limb;
    ragdoll
}

#[test]
fn solid_bodies_of_its_own_push_neither_the_actor_nor_its_camera() {
    let add_parts: [fn(&mut Stage); 2] = [
        |stage| {
            for centre in [v(0.0, 1.9, -0.5), v(0.2, 1.0, 0.2), v(0.0, 0.2, 0.0)] {
                hit_box(stage, stage.player.actor, centre);
            }
        },
        |stage| _ = ragdoll(stage),
    ];
    for add in add_parts {
        let mut stage = Stage::walker();
        add(&mut stage);
        assert_under(stage.run(1.0).now().position.norm(), 0.01);
        let running = stage.stick(0.0, 1.0).run(1.0).now();
        assert_near(running.velocity.z, TOP_SPEED, 0.01);
        assert_near((running.camera.shown.position - running.camera.shown.look_at).norm(), 4.0, 0.001);
        assert_near(stage.jump_height(), JUMP_HEIGHT, 0.02);
    }
}

#[test]
fn a_sword_that_is_picked_up_and_dropped_is_solid_to_the_actor_again() {
    let mut stage = Stage::walker();
    let root = stage.root;
    let sword = hit_box(&mut stage, root, v(0.0, 1.0, 5.0));
    let actor = stage.player.actor;
    stage.run(0.2).graph().link_nodes(sword, actor);
    stage.graph()[sword].set_position(v(0.2, 1.0, 0.2));
    assert_under(stage.run(1.0).now().position.norm(), 0.01);

    stage.graph().link_nodes(sword, root);
    stage.graph()[sword].set_position(v(0.0, 1.0, 3.0));
    assert_near(stage.stick(0.0, 1.0).run(2.0).now().position.z, 3.0 - 0.25 - WALKER_RADIUS, 0.03);
}

#[test]
fn a_skeleton_that_holds_a_body_is_drawn_in_one_piece_and_drawing_never_moves_that_body() {
    let play = |draws: bool| {
        let mut stage = Stage::walker();
        let actor = stage.player.actor;
        let spine = kit::empty(stage.graph(), actor, "Spine", v(0.0, 1.0, 0.0));
        let head = kit::empty(stage.graph(), spine, "Head", v(0.0, 0.6, 0.0));
        let hand = kit::empty(stage.graph(), spine, "Hand", v(0.6, 0.0, 0.0));
        let sword = hit_box(&mut stage, hand, v(0.0, 0.0, 0.5));
        let blade = kit::empty(stage.graph(), sword, "Blade", Vec3::zeros());
        stage.stick(0.0, 1.0).run(0.5);
        for share in [0.1, 0.5, 0.9].into_iter().filter(|_| draws) {
            let placed = stage.graph()[sword].global_position();
            stage.simulation.draw(share, SCREEN);
            let graph = stage.simulation.graph();
            let from_head = |node: NodeHandle| graph[node].global_position() - graph[head].global_position();
            assert_under((from_head(hand) - v(0.6, -0.6, 0.0)).norm(), 1e-3);
            assert_under((from_head(blade) - v(0.6, -0.6, 0.5)).norm(), 1e-3);
            assert_under((graph[sword].global_position() - placed).norm(), 1e-4);
        }
        stage.run(0.5).pose_of(sword).position
    };
    assert_under((play(true) - play(false)).norm(), 1e-4);
}

#[test]
fn a_ragdoll_takes_the_body_over_with_no_error_and_the_camera_follows_it() {
    let mut stage = Stage::walker();
    let ragdoll = ragdoll(&mut stage);
    let set_active = |stage: &mut Stage, on| *stage.graph()[ragdoll].cast_mut::<Ragdoll>().unwrap().is_active = on;
    stage.stick(0.0, 1.0).run(1.0);
    let fell_at = stage.now().position;
    set_active(&mut stage, true);

    let fallen = stage.run(0.5).now();
    assert_over(fallen.position.z - fell_at.z, 1.0);
    assert_near(fallen.camera.shown.look_at.z, fallen.position.z, 0.01);
    assert_eq!(stage.player_body().gravity_scale(), 1.0);

    set_active(&mut stage, false);
    assert_near(stage.run(2.0).now().velocity.z, TOP_SPEED, 0.01);
    assert_eq!(stage.warnings(), [""; 0]);
}

#[test]
fn a_riders_hit_box_pushes_neither_its_carrier_nor_the_rider_afterward() {
    let mut stage = Stage::walker();
    let rider = stage.player.actor;
    hit_box(&mut stage, rider, v(0.2, 0.6, 0.2));
    let cart = stage.prop(v(6.0, 0.6, 0.0), v(2.0, 1.2, 4.0), 800.0);
    let seat = kit::empty(stage.graph(), cart, "Seat", v(0.0, -0.5, 0.0));
    stage.run(0.5).director().seat(rider, seat);
    assert_under((stage.run(2.0).pose_of(cart).position - v(6.0, 0.6, 0.0)).norm(), 0.01);
    stage.director().unseat(rider);
    assert_under(most(stage.watch(1.0).iter().map(|now| now.velocity.xz().norm())), 0.01);
    assert_under((stage.pose_of(cart).position - v(6.0, 0.6, 0.0)).norm(), 0.01);
}
