use fyrox::{core::reflect::Reflect, scene::rigidbody::RigidBody};
use strum::IntoEnumIterator;
use tests::*;

const BAD: [f32; 6] = [f32::NAN, f32::INFINITY, f32::NEG_INFINITY, 0.0, -5.0, 1e30];

/// Every script at work: the player's pair of modes, and around it all that is no mode.
fn busy_stage(movement: MovementKind, camera: CameraKind) -> Stage {
    let mut stage = Stage::ready(movement);
    stage.simulation.graph_mut().remove_node(stage.player.camera);
    stage.use_camera(camera);
    let (player, platform) = (stage.player.actor, stage.block(v(4.0, 0.2, 0.0), Vec3::repeat(1.0)));
    stage.send(platform, &[v(4.0, 0.2, 0.0), v(4.0, 0.2, 9.0)], false, 2.0);
    stage.edit::<Fadeable>(platform);
    stage.edit::<LockTarget>(platform);
    let prop = stage.block(v(-20.0, 0.5, 0.0), Vec3::repeat(1.0));
    stage.body(prop).set_body_type(RigidBodyType::Dynamic);
    stage.add(v(-20.0, 0.0, 5.0), |it: &mut GravityField| *it.radius = 8.0);
    let (mode, route) = (stage.player.camera, *stage.edit::<RailFollower>(platform).rail);
    stage.add(Vec3::zeros(), |it: &mut Zone| *it.camera = mode);
    stage.add::<Caption>(Vec3::zeros(), |_| {});
    stage.add(Vec3::zeros(), |it: &mut Cutscene| *it.steps = vec![Step::Camera(mode), Step::Wait(0.1)]);
    let others = [0.0, 1.0, 2.0, 3.0, 4.0].map(|z| stage.actor(v(-18.0, 0.0, z), MovementKind::Grounded).0);
    stage.brain(others[0], |it: &mut MoveTo| *it.target = platform);
    stage.brain(others[1], |it: &mut Patrol| *it.route = route);
    stage.brain(others[2], |it: &mut Follow| *it.target = player);
    stage.brain(others[3], |it: &mut AimAt| *it.target = player);
    stage.brain::<Timed>(others[4], |_| {});
    stage
}

fn pairs() -> impl Iterator<Item = (MovementKind, CameraKind)> {
    let others = [CameraKind::Stationary, CameraKind::HardOffset].map(|camera| (MovementKind::Free, camera));
    MovementKind::iter().map(|it| (it, it.camera())).chain(others)
}

fn play_and_look_for_nan(stage: &mut Stage, random: &mut StdRng, case: &str) {
    for _ in 0..4 {
        stage.fidget(random).run(0.1).simulation.draw(0.5, SCREEN);
    }
    internal::inspect(&stage.simulation).problems(stage.simulation.graph());
    for node in stage.simulation.graph().linear_iter() {
        let speeds = node.cast::<RigidBody>().map_or(0.0, |body| body.lin_vel().norm() + body.ang_vel().norm());
        assert!((node.global_transform().sum() + speeds).is_finite(), "{case} ruined {}", node.name());
    }
}

/// Each node's script, with the name and the size of each of its numeric fields.
fn numeric_fields(stage: &Stage) -> Vec<(NodeHandle, usize, String, usize)> {
    let mut found = Vec::new();
    for (handle, node) in stage.simulation.graph().pair_iter() {
        for (index, script) in (0..node.script_count()).filter_map(|index| Some((index, node.script(index)?))) {
            script.fields_ref(&mut |fields| {
                let sized = fields
                    .iter()
                    .filter_map(|it| Some((it.name, internal::fields::numbers(it.value.field_value_as_reflect())?)));
                found.extend(sized.map(|(name, parts)| (handle, index, name.to_owned(), parts.len())));
            });
        }
    }
    found
}

#[test]
fn no_value_in_any_field_panics_or_reaches_the_physics_as_nan() {
    let (mut random, mut tried) = (StdRng::seed_from_u64(1), std::collections::HashSet::new());
    for (movement, camera) in pairs() {
        for (node, index, name, parts) in numeric_fields(&busy_stage(movement, camera)) {
            let kind = busy_stage(movement, camera).graph()[node].script(index).unwrap().id();
            if !tried.insert((kind, name.clone())) {
                continue;
            }
            // A value in the scene is repaired as it loads. One that code sets later is not.
            for (value, delay) in BAD.into_iter().flat_map(|value| [(value, 0.0), (value, 0.2)]) {
                let mut stage = busy_stage(movement, camera);
                let holder = &mut stage.run(delay).graph()[node];
                let case = format!("{value} in {}.{name} after {delay} s", holder.name());
                let script = holder.script_mut(index).unwrap();
                script
                    .field_mut(&name, &mut |field| internal::fields::put_numbers(field.unwrap(), &vec![value; parts]));
                play_and_look_for_nan(&mut stage, &mut random, &case);
            }
        }
    }
    for (label, script) in internal::all_scripts(&Tether::new()) {
        script.fields_ref(&mut |fields| {
            for field in
                fields.iter().filter(|it| internal::fields::numbers(it.value.field_value_as_reflect()).is_some())
            {
                assert!(tried.contains(&(script.id(), field.name.into())), "put a {label} on the busy stage");
            }
        });
    }
}

#[test]
fn no_value_in_an_intent_or_an_order_panics_or_reaches_the_physics_as_nan() {
    let mut random = StdRng::seed_from_u64(2);
    for ((movement, camera), value) in pairs().flat_map(|pair| BAD.map(|value| (pair, value))) {
        let (mut stage, both) = (busy_stage(movement, camera), Vec2::repeat(value));
        stage.run(0.3).once(|it| {
            (it.movement, it.look, it.look_delta) = (both, both, both);
            (it.roll, it.lift, it.zoom, it.zoom_delta) = (value, value, value, value);
            it.frame = Some(Frame(Quat::new_unchecked([value; 4].into())));
        });
        let actor = stage.player.actor;
        stage.director().teleport(actor, Pose::new(Vec3::repeat(value), Frame::default()));
        stage.director().teleport(actor, Pose::new(Vec3::y(), Frame(Quat::new_unchecked([value; 4].into()))));
        stage.director().shake(value);
        stage.switch(Switch::default().blend(value, Easing::In)).simulation.step(value.min(0.0));
        play_and_look_for_nan(&mut stage, &mut random, &format!("{value} for {movement:?}"));
    }
}

#[test]
fn no_value_in_a_body_or_a_collider_panics_or_ruins_another_body() {
    let mut random = StdRng::seed_from_u64(3);
    for (value, is_mass) in BAD.into_iter().flat_map(|value| [(value, true), (value, false)]) {
        let mut stage = Stage::walker();
        let (other, _) = stage.actor(v(0.5, 0.0, 3.0), MovementKind::Grounded);
        let collider = stage.graph()[other].children()[0];
        match is_mass {
            true => _ = stage.body(other).set_mass(value),
            false => _ = stage.graph()[collider].as_collider_mut().set_shape(ColliderShape::capsule_y(0.5, value)),
        }
        play_and_look_for_nan(&mut stage, &mut random, &format!("{value}, mass {is_mass}"));
        assert_over(stage.now().position.y, -0.2);
    }
}

#[test]
fn any_node_can_be_deleted_or_disabled_at_any_tick() {
    let mut random = StdRng::seed_from_u64(4);
    for (movement, camera) in pairs() {
        let nodes: Vec<_> = busy_stage(movement, camera).graph().pair_iter().skip(1).map(|(node, _)| node).collect();
        for (node, deletes) in nodes.into_iter().flat_map(|node| [(node, true), (node, false)]) {
            let mut stage = busy_stage(movement, camera);
            let case = format!("losing {} with {movement:?}", stage.graph()[node].name());
            stage.fidget(&mut random).run(random.gen_range(0.0..0.3));
            match deletes {
                true => stage.graph().remove_node(node),
                false => _ = stage.graph()[node].set_enabled(false),
            }
            play_and_look_for_nan(&mut stage, &mut random, &case);
        }
    }
}
