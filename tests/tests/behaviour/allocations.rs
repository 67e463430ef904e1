use std::alloc::System;
use strum::IntoEnumIterator;
use tests::*;

#[global_allocator]
static ALLOCATOR: heap::Counting = heap::Counting(System);

/// A stage on which everything that a tick visits is at work.
fn busy_stage(movement: MovementKind) -> Stage {
    let mut stage = Stage::ready(movement);
    movement.build().dress(stage.simulation.graph_mut(), stage.player.actor);

    let spot = stage.block(v(30.0, 0.0, 60.0), Vec3::repeat(1.0));
    stage.send(spot, &[v(30.0, 0.0, 60.0), v(60.0, 0.0, 60.0)], false, 2.0);
    // A gap lies between the follower and the spot, with a way round at one end.
    navmesh_of_cells(stage.graph(), 160.0, 40, |cell| (cell.z - 30.0).abs() > 1.0 || cell.x > 48.0);
    stage.add::<Zone>(Vec3::zeros(), |it| *it.size = Vec3::repeat(500.0));
    stage.add::<GravityField>(v(0.0, 200.0, 0.0), |_| {});

    let root = stage.root;
    let paint = kit::Paint::matte(kit::colors::GREEN);
    let fog = paint.solid(stage.graph(), root, "Fog", kit::Solid::Cube, Vec3::zeros(), Vec3::repeat(400.0));
    stage.edit::<Fadeable>(fog);

    let camera = stage.player.camera;
    let rig = stage.player.rig;
    stage.extend::<Composer>(camera, |_| {});
    stage.extend::<Confiner>(camera, |_| {});
    stage.extend::<Noise>(rig, |_| {});
    stage.extend::<SpeedZoom>(rig, |_| {});
    stage.ability(|it: &mut When| {
        *it.during = During::Walk;
        *it.camera = camera;
    });

    stage.ability::<AirJump>(|_| {});
    stage.ability::<Dash>(|_| {});
    stage.ability::<Mantle>(|_| {});
    stage.ability::<WallJump>(|_| {});
    stage.ability::<Respawn>(|_| {});
    stage.add(-Vec3::y(), |it: &mut Checkpoint| *it.size = Vec3::repeat(500.0));
    stage.trigger(Vec3::zeros(), Vec3::repeat(500.0), [Effect::Shake(0.1)]);
    stage.edit::<OneWay>(spot);
    stage.edit::<Surface>(spot);

    let jumper = stage.other_walker(v(30.0, 0.0, 0.0));
    let follower = stage.other_walker(v(40.0, 0.0, 0.0));
    stage.brain(jumper, |it: &mut Timed| *it.interval = 1.0);
    stage.brain(follower, |it: &mut Follow| *it.target = spot);

    stage.loose_crate(v(-30.0, 0.5, 0.0));
    stage.add::<Wind>(v(-40.0, 0.0, 0.0), |_| {});
    *stage.edit::<GravityField>(spot).radius = 0.5;
    stage.edit::<Zone>(spot);
    stage
}

#[test]
fn a_steady_tick_allocates_nothing() {
    for movement in MovementKind::iter() {
        let mut stage = busy_stage(movement);
        stage.hear(input::DeviceEvent::PadStick(input::PadId(0), input::Stick::Left, Vec2::x())).run(4.0);

        let mut steady = Vec::new();
        let mut after_steps = 0;
        for _ in 0..180 {
            stage.hear(input::DeviceEvent::MouseMotion(Vec2::x()));
            let allocations = internal::metered_step(&mut stage.simulation, stage.dt, || heap::allocations() as f64);
            // Fyrox takes each script message in a box.
            if stage.simulation.events().is_empty() {
                steady.push(allocations.tether as usize);
                after_steps += allocations.after_step as usize;
            }
        }
        assert!(steady.len() > 150 && steady.iter().all(|&count| count == 0), "{movement:?}: {steady:?}");
        // Fyrox's queue takes a block for each 31 nodes that are moved, and the figure has 9 bones to adjust.
        assert!(after_steps < steady.len() / 3, "{movement:?}: {after_steps}");
    }
}

/// Fyrox queues a message for each node that is moved, and takes a block for each so many.
const MOVES_PER_BLOCK: usize = 31;

#[test]
fn a_steady_frame_allocates_nothing_of_its_own() {
    const FRAMES: usize = 10 * MOVES_PER_BLOCK;
    /// The camera's, and two for the player's model.
    const MOVES_PER_FRAME: usize = 4;

    for movement in MovementKind::iter() {
        let mut stage = busy_stage(movement);
        stage.stick(1.0, 0.0).look(0.2, 0.0).run(4.0).simulation.draw(0.5, SCREEN);
        let mut allocations = 0;
        for _ in 0..FRAMES {
            stage.step();
            let before = heap::allocations();
            stage.simulation.draw(0.5, SCREEN);
            allocations += heap::allocations() - before;
        }
        assert!(allocations <= 2 * FRAMES * MOVES_PER_FRAME / MOVES_PER_BLOCK, "{movement:?}: {allocations}");
    }
}

#[test]
fn posing_a_crowd_allocates_nothing_of_its_own() {
    const FIGURES: usize = 5;
    /// Its 14 joints are posed, and then 9 are adjusted.
    const MOVES_PER_FIGURE: usize = 23;

    let mut stage = Stage::walker();
    for index in 0..FIGURES {
        stage.ai_actor(v(index as f32 * 2.0 - 4.0, 0.0, 5.0));
    }
    stage.run(12.0);
    for _ in 0..120 {
        let allocations = internal::metered_step(&mut stage.simulation, stage.dt, || heap::allocations() as f64);
        assert!(allocations.tether == 0.0 || !stage.simulation.events().is_empty());
        assert!(allocations.after_step as usize <= (FIGURES * MOVES_PER_FIGURE).div_ceil(MOVES_PER_BLOCK));
    }
}
