use crate::cameras::assert_finite;
use tests::*;

/// Deletes a node and fills its slot with one that is far away.
fn replace(stage: &mut Stage, node: NodeHandle) {
    stage.run(0.5);
    stage.graph().remove_node(node);
    let reuses_slot = |_| stage.add::<LockTarget>(v(900.0, 900.0, 0.0), |_| {}).index() == node.index();
    assert!((0..20).any(reuses_slot));
}

#[test]
fn a_deleted_target_or_rail_gives_one_warning_and_its_slots_new_node_is_ignored() {
    type Needed = fn(&mut Stage) -> NodeHandle;
    let cases: [(MovementKind, Needed); 4] = [
        (MovementKind::ObjectOrbit, |stage| *stage.movement::<ObjectOrbit>().target),
        (MovementKind::ChaseOrbit, |stage| *stage.movement::<ChaseOrbit>().target),
        (MovementKind::RailOrbit, |stage| *stage.movement::<RailOrbit>().rail),
        (MovementKind::TargetLock, |stage| *stage.movement::<TargetLock>().target),
    ];
    for (movement, needed) in cases {
        let mut stage = Stage::ready(movement);
        let node = needed(&mut stage);
        replace(&mut stage, node);
        let now = stage.run(2.0).now();
        assert!(now.target.is_none() && now.position.norm() < 0.1, "{now:?}");
        stage.stick(0.0, 1.0).run(1.0);
        assert_over(stage.now().position.norm(), 3.0);
        stage.assert_one_warning(&[movement.as_ref()]);
    }
}

#[test]
fn an_actor_whose_platform_is_deleted_falls_with_the_momentum_it_had() {
    let mut stage = Stage::void(MovementKind::Grounded);
    let ferry = stage.block(v(0.0, -0.5, 0.0), v(6.0, 1.0, 6.0));
    stage.send(ferry, &[v(0.0, -0.5, 0.0), v(100.0, -0.5, 0.0)], false, 3.0);
    stage.run(2.0);
    replace(&mut stage, ferry);
    let now = stage.run(1.0).now();
    assert_eq!(now.status.gait, Gait::Fall);
    assert_near(now.velocity.x, 3.0, 0.01);
}

#[test]
fn an_actor_whose_controller_is_deleted_stops_with_one_warning() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    let controller = stage.player.controller;
    stage.stick(0.0, 1.0);
    replace(&mut stage, controller);
    stage.run(1.0);
    assert_under(stage.body_of(actor).velocity.norm(), 0.01);
    stage.assert_one_warning(&["Player", "controller"]);
}

#[test]
fn a_player_whose_actor_is_deleted_goes_back_to_the_one_before() {
    let mut stage = Stage::walker();
    let (ship, _) = stage.actor(v(5.0, 2.0, 0.0), MovementKind::Free);
    stage.simulation.director_mut().possess(stage.player.controller, ship);
    replace(&mut stage, ship);
    for now in stage.step().watch(1.0) {
        assert_finite(&now);
    }
    assert_eq!(stage.now().body.node, stage.player.actor);
}

#[test]
fn an_actor_spawned_as_a_moving_one_is_removed_starts_where_it_was_put() {
    let mut stage = Stage::walker();
    let old = stage.other_walker(v(5.0, 0.0, 0.0));
    stage.brain::<Timed>(old, |_| {});
    stage.run(0.5);
    stage.graph().remove_node(old);
    let new = stage.other_walker(v(9.0, 0.0, 9.0));
    stage.run(1.0);
    assert_under((stage.body_of(new).position - v(9.0, 0.0, 9.0)).norm(), 0.01);
}
