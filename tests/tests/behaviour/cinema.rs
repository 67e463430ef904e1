use tests::*;

#[test]
fn a_walk_up_the_cinemas_street_sees_each_camera_and_never_whips() {
    let _project = Project::enter();
    let mut game = Simulation::open(Tether::new(), "data/levels/cinema.rgs").unwrap();
    let mut intent = Intent::default();
    intent.frame = Some(Frame::default());
    intent.movement = Vec2::y();

    let mut modes = Vec::new();
    let mut frames = Vec::new();
    for _ in 0..60 * 54 {
        game.give(Some(intent.clone()));
        game.step(1.0 / 60.0);
        let Snapshot { actor, camera, .. } = game.snapshot();
        modes.push(camera.unwrap().mode);
        frames.push(camera.unwrap().shown.frame);
        if actor.unwrap().body.position.z > 92.0 {
            intent.hold(Button::Crouch);
        }
    }
    modes.dedup();
    let free_look = "GroundedFreeLook";
    let expected =
        ["Dolly", free_look, "Stationary", "Dolly", "Group", free_look, "Stationary", free_look, "HardOffset"];
    assert_eq!(modes, expected);
    assert_over(game.snapshot().actor.unwrap().body.position.z, 101.0);
    assert_under(most(frames.windows(2).map(|pair| degrees_apart(pair[0], pair[1]))), 6.0);
    assert_eq!(game.director().problems(), []);
}
