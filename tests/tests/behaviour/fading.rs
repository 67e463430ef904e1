use kit::{colors, Paint, Solid};
use tests::*;

fn material_key(stage: &mut Stage, mesh: NodeHandle) -> u64 {
    stage.graph()[mesh].as_mesh().surfaces()[0].material().key()
}

/// Three crates with one material and no colliders. The middle one hides the actor.
fn crates() -> (Stage, [NodeHandle; 3], u64) {
    let (mut stage, paint) = (Stage::walker(), Paint::matte(colors::YELLOW));
    let crates = [-8.0, 0.0, 8.0].map(|x| {
        let mesh =
            paint.solid(stage.graph(), NodeHandle::NONE, "Crate", Solid::Cube, v(x, 1.5, -2.0), v(1.0, 3.0, 1.0));
        stage.edit::<Fadeable>(mesh);
        mesh
    });
    (stage, crates, paint.0.key())
}

#[test]
fn only_the_crate_that_hides_the_actor_fades_and_it_does_so_gradually() {
    let (mut stage, crates, shared) = crates();
    assert_near(stage.run(0.125).director().opacity(crates[1]), 0.625, 0.05);
    stage.run(0.5);
    assert_eq!(crates.map(|it| stage.director().opacity(it)), [1.0, 0.25, 1.0]);
    assert_eq!(crates.map(|it| material_key(&mut stage, it) == shared), [true, false, true]);
}

#[test]
fn a_faded_crate_is_restored_when_it_is_clear_or_the_camera_is_removed() {
    let endings: [fn(&mut Stage); 2] =
        [|stage| _ = stage.stick(0.5, 0.0), |stage| stage.simulation.graph_mut().remove_node(stage.player.rig)];
    for end in endings {
        let (mut stage, crates, shared) = crates();
        end(stage.run(0.5));
        assert_eq!(stage.run(1.2).director().opacity(crates[1]), 1.0);
        assert_eq!(material_key(&mut stage, crates[1]), shared);
    }
}

#[test]
fn the_actor_fades_when_the_camera_is_almost_inside_it() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    assert_eq!(stage.step().director().opacity(actor), 1.0);
    stage.block(v(0.0, 3.0, -0.9), v(4.0, 6.0, 1.0));
    assert_under(stage.run(0.2).director().opacity(actor), 0.5);
}
