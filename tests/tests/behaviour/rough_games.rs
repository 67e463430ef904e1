//! A game that does everything to its actor that games do, at random ticks and from any place in the frame.

use crate::for_seeds;
use fyrox::scene::{graph::Graph, Scene};
use tests::{defaults::*, *};

type Deed = Box<dyn FnOnce(&mut Scene) + Send>;

fn collider_of(graph: &Graph, actor: NodeHandle) -> NodeHandle {
    *graph[actor].children().iter().find(|&&child| graph[child].is_collider()).unwrap()
}

/// Something that a script or a plugin can do, and what undoes it where the actor could not walk otherwise.
fn any_deed(random: &mut StdRng, player: kit::Player) -> (Deed, Option<Deed>) {
    let actor = player.actor;
    let share: f32 = random.gen();
    let vector = any_vector(random, 1.0);
    let set_enabled =
        |node: NodeHandle, on: bool| -> Deed { Box::new(move |scene| _ = scene.graph[node].set_enabled(on)) };
    let set_physics = |on: bool| -> Deed { Box::new(move |scene| *scene.graph.physics.enabled = on) };
    let set_type = |body_type: RigidBodyType| -> Deed {
        Box::new(move |scene| _ = scene.graph[actor].as_rigid_body_mut().set_body_type(body_type))
    };
    let once = |deed: Deed| (deed, None);
    let kind = random.gen_range(0..11);
    println!("deed {kind}");
    match kind {
        0 => (set_physics(false), Some(set_physics(true))),
        1 => {
            let node = [actor, player.movement, player.controller, player.rig][random.gen_range(0..4)];
            (set_enabled(node, false), Some(set_enabled(node, true)))
        }
        2 => (set_type(RigidBodyType::KinematicPositionBased), Some(set_type(RigidBodyType::Dynamic))),
        3 => (
            Box::new(move |scene| scene.graph[actor].remove_all_scripts()),
            Some(Box::new(move |scene| scene.graph[actor].add_script(Actor::default()))),
        ),
        4 => once(Box::new(move |scene| {
            let (copy, _) = scene.graph.copy_node_inplace(actor, &mut |_, _| true);
            scene.graph[copy].set_name("Copy");
            scene.graph[copy].set_position(v(100.0, 0.5, -100.0) + vector.component_mul(&v(40.0, 0.0, 40.0)));
        })),
        5 => once(Box::new(move |scene| _ = scene.graph[actor].as_rigid_body_mut().set_mass(5.0 + 500.0 * share))),
        6 => once(Box::new(move |scene| {
            let radius = 0.2 + 0.2 * share;
            let top = 1.8 + 0.4 * vector.x;
            let collider = collider_of(&scene.graph, actor);
            let collider = scene.graph[collider].as_collider_mut();
            let lowest = Vec3::y() * (radius - collider.local_transform().position().y);
            collider.set_shape(ColliderShape::capsule(lowest, lowest + Vec3::y() * (top - 2.0 * radius), radius));
        })),
        7 => once(Box::new(move |scene| {
            let is_paused = !*scene.graph.physics.enabled;
            let body = scene.graph[actor].as_rigid_body_mut();
            // Fyrox gives a body that was enabled in a pause no mass until it steps, with or without Tether.
            let speed = if is_paused { 0.0 } else { 8.0 };
            body.apply_impulse(vector * speed * body.mass());
        })),
        8 => once(Box::new(move |scene| _ = scene.graph[actor].as_rigid_body_mut().set_lin_vel(vector * 10.0))),
        9 => once(Box::new(move |scene| {
            scene.graph[actor].set_position(v(vector.x * 20.0, 1.0 + share, vector.z * 20.0));
        })),
        _ => once(Box::new(move |scene| {
            let body = scene.graph[actor].as_rigid_body_mut();
            body.set_gravity_scale(2.0 * share);
            body.set_lin_damping(share);
            // Fyrox throws a plain body that spins with its rotation locked, as soon as that touches the ground.
            body.set_ang_vel(Vec3::zeros());
            body.lock_rotations(share > 0.5);
        })),
    }
}

fn do_deed(stage: &mut Stage, random: &mut StdRng, deed: Deed) {
    if random.gen() {
        println!("  by a script");
        stage.step_with_script(deed);
    } else {
        deed(stage.simulation.scene_mut());
    }
    stage.fidget(random).run(random.gen_range(0.0..0.3));
}

fn any_call(stage: &mut Stage, random: &mut StdRng) {
    let actor = stage.player.actor;
    let place = Pose::new(v(0.0, 0.5, 0.0), Frame(turn(Vec3::y(), random.gen_range(0.0..360.0))));
    let kind = random.gen_range(0..12);
    println!("call {kind}");
    match kind {
        0 => stage.director().teleport(actor, place),
        1 => stage.director().launch(actor, any_vector(random, 8.0)),
        2 => stage.director().suspend(actor),
        3 => stage.director().resume(actor),
        4 => stage.director().set_time_scale([0.0, 0.3, 1.0][random.gen_range(0..3)]),
        5 => _ = stage.reload(),
        _ => {}
    }
}

#[test]
fn after_whatever_a_game_does_the_actor_still_walks_and_jumps_as_tuned() {
    for_seeds(20, |random| {
        let mut stage = Stage::walker();
        let actor = stage.player.actor;
        for _ in 0..25 {
            let (deed, undo) = any_deed(random, stage.player);
            do_deed(&mut stage, random, deed);
            if let Some(undo) = undo {
                do_deed(&mut stage, random, undo);
            }
            if stage.step().graph()[actor].has_script::<Actor>() {
                any_call(&mut stage, random);
            }
        }

        stage.director().resume(actor);
        stage.director().set_time_scale(1.0);
        stage.intent = Intent::default();
        let settled = stage.run(4.0).now();
        assert_near(settled.body.feet().y, 0.0, 0.01);
        assert_near(settled.position.y, 0.0, 0.01);
        assert_under(degrees(settled.body.frame.up(), Vec3::y()), 0.1);
        assert_near(stage.stick(0.0, 1.0).run(1.0).now().velocity.norm(), TOP_SPEED, 0.01);
        assert_near(stage.jump_height(), JUMP_HEIGHT, 0.02);
        for (copy, _) in stage.simulation.graph().pair_iter().filter(|(_, node)| node.name() == "Copy") {
            assert_near(stage.body_of(copy).position.y, 0.0, 0.01);
        }
    });
}
