use kit::{colors, Paint, Solid};
use tests::*;

fn material_key(stage: &mut Stage, mesh: NodeHandle) -> u64 {
    stage.graph()[mesh].as_mesh().surfaces()[0].material().key()
}

/// Three crates with one material and no colliders. The middle one hides the actor.
struct Yard {
    stage: Stage,
    crates: [NodeHandle; 3],
    /// The key of the material that they start with.
    shared: u64,
}

fn yard() -> Yard {
    let mut stage = Stage::walker();
    let paint = Paint::matte(colors::YELLOW);
    let size = v(1.0, 3.0, 1.0);
    let crates = [-8.0, 0.0, 8.0].map(|x| {
        let mesh = paint.solid(stage.graph(), NodeHandle::NONE, "Crate", Solid::Cube, v(x, 1.5, -2.0), size);
        stage.edit::<Fadeable>(mesh);
        mesh
    });
    Yard { stage, crates, shared: paint.0.key() }
}

#[test]
fn only_the_crate_that_hides_the_actor_fades_and_it_does_so_gradually() {
    let Yard { mut stage, crates, shared } = yard();
    // Half of the default `fade_time`, so half way from 1 to 0.25.
    stage.run(0.125);
    assert_near(stage.director().opacity(crates[1]), 0.625, 0.05);
    stage.run(0.5);
    assert_eq!(crates.map(|mesh| stage.director().opacity(mesh)), [1.0, 0.25, 1.0]);
    assert_eq!(crates.map(|mesh| material_key(&mut stage, mesh) == shared), [true, false, true]);
}

#[test]
fn a_faded_crate_is_restored_when_it_is_clear_or_the_camera_is_removed() {
    let walk_aside: fn(&mut Stage) = |stage| _ = stage.stick(0.5, 0.0);
    let remove_the_camera: fn(&mut Stage) = |stage| stage.simulation.graph_mut().remove_node(stage.player.rig);
    for end in [walk_aside, remove_the_camera] {
        let Yard { mut stage, crates, shared } = yard();
        stage.run(0.5);
        end(&mut stage);
        stage.run(1.2);
        assert_eq!(stage.director().opacity(crates[1]), 1.0);
        assert_eq!(material_key(&mut stage, crates[1]), shared);
    }
}

#[test]
fn the_actor_fades_when_the_camera_is_almost_inside_it() {
    let mut stage = Stage::walker();
    let actor = stage.player.actor;
    stage.step();
    assert_eq!(stage.director().opacity(actor), 1.0);
    stage.block(v(0.0, 3.0, -0.9), v(4.0, 6.0, 1.0));
    stage.run(0.2);
    assert_under(stage.director().opacity(actor), 0.5);
}

#[test]
fn check_says_why_a_mesh_cannot_fade() {
    use fyrox::scene::mesh::{BatchingMode, RenderPath};

    let Yard { mut stage, crates, .. } = yard();
    assert_eq!(stage.checked(), [""; 0]);
    stage.graph()[crates[0]].as_mesh_mut().set_render_path(RenderPath::Forward);
    let batch = Paint::matte(colors::GREEN).solid(
        stage.graph(),
        NodeHandle::NONE,
        "Batch",
        Solid::Cube,
        Vec3::zeros(),
        v(1.0, 1.0, 1.0),
    );
    stage.graph()[batch].as_mesh_mut().set_batching_mode(BatchingMode::Static);
    stage.graph().link_nodes(crates[2], batch);
    let problems = stage.checked();
    assert!(
        problems.len() == 2 && problems[0].contains("forward path") && problems[1].contains("static batch"),
        "{problems:?}"
    );
}
