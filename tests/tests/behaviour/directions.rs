//! Every mode takes the stick as the screen shows it, however the camera is turned.

use tests::*;

const STICKS: [Vec2; 4] = [Vec2::new(0.0, 1.0), Vec2::new(0.0, -1.0), Vec2::new(1.0, 0.0), Vec2::new(-1.0, 0.0)];

/// Yaw, pitch and roll, in degrees.
type Orientation = [f32; 3];
const UNTURNED: Orientation = [0.0; 3];
const UPSIDE_DOWN: Orientation = [0.0, 0.0, 180.0];
const ANY: [Orientation; 5] = [UNTURNED, [20.0, -10.0, 0.0], [-15.0, 0.0, 40.0], UPSIDE_DOWN, [10.0, 5.0, -140.0]];

/// Turns the mode's own camera, holds each stick for a moment, and compares the motion with
/// `expected`, which is given the camera's frame and the stick.
fn check(stage: impl Fn() -> Stage, orientations: &[Orientation], expected: impl Fn(&Moment, Frame, Vec2) -> Vec3) {
    for &[yaw, pitch, roll] in orientations {
        for stick in STICKS {
            let mut stage = stage();
            stage.run(0.5);
            stage.flick(yaw, pitch);
            // Two seconds at the default `roll_speed` are 180°.
            stage.intent.roll = roll / 180.0;
            stage.run(2.0);
            let before = stage.release().run(0.5).now();
            let after = stage.stick(stick.x, stick.y).run(0.25).now();

            let moved = after.body.position - before.body.position;
            let expected = expected(&before, before.camera.shown.frame, stick);
            let is_right = if expected.norm() > 1e-3 {
                moved.norm() > 0.3 && degrees(moved, expected) < 12.0
            } else {
                moved.norm() < 0.01
            };
            assert!(is_right, "stick {stick:?} at {yaw}, {pitch}, {roll}: went {moved:?}, not {expected:?}");
        }
    }
}

/// The part of a vector that is at right angles to `normal`.
fn across(vector: Vec3, normal: Vec3) -> Vec3 {
    vector - normal * vector.dot(&normal) / normal.norm_squared()
}

fn toward_target(now: &Moment) -> Vec3 {
    now.target.unwrap() - now.body.centre
}

fn on_the_ground(now: &Moment, screen: Frame, stick: Vec2) -> Vec3 {
    across(screen.right() * stick.x + screen.forward() * stick.y, now.body.up)
}

fn through(camera: CameraKind, movement: MovementKind) -> Stage {
    let mut stage = Stage::ready(movement);
    stage.use_camera(camera);
    stage
}

#[test]
fn free() {
    let orientations = [&ANY[..], &[[130.0, 70.0, 0.0], [0.0, 180.0, 0.0]]].concat();
    for camera in [CameraKind::FreeOrbit, CameraKind::HardOffset, CameraKind::Stationary] {
        let expected = |_: &Moment, screen: Frame, stick: Vec2| screen.right() * stick.x + screen.forward() * stick.y;
        check(|| through(camera, MovementKind::Free), &orientations, expected);
    }
}

#[test]
fn grounded() {
    check(Stage::walker, &[UNTURNED, [100.0, -50.0, 0.0], [-160.0, 40.0, 0.0]], on_the_ground);
    check(|| Stage::walker().tilted(turn(Vec3::z(), 180.0)), &[[50.0, 0.0, 0.0]], on_the_ground);
    check(|| through(CameraKind::Stationary, MovementKind::Grounded), &[UPSIDE_DOWN], on_the_ground);
}

#[test]
fn grounded_from_straight_above() {
    let expected = |_: &Moment, screen: Frame, stick: Vec2| screen.right() * stick.x + screen.up() * stick.y;
    let orientations = [[0.0, -90.0, 0.0], [0.0, -90.0, 70.0], [0.0, -90.0, 180.0]];
    check(|| through(CameraKind::Stationary, MovementKind::Grounded), &orientations, expected);
}

#[test]
fn object_orbit() {
    let expected = |now: &Moment, screen: Frame, stick: Vec2| {
        across(screen.right() * stick.x + screen.up() * stick.y, toward_target(now))
    };
    check(|| Stage::ready(MovementKind::ObjectOrbit), &ANY, expected);
}

#[test]
fn chase_orbit() {
    let expected = |now: &Moment, screen: Frame, stick: Vec2| {
        across(screen.right(), toward_target(now)) * stick.x + toward_target(now) * stick.y
    };
    check(|| Stage::ready(MovementKind::ChaseOrbit), &ANY, expected);
}

#[test]
fn rail_orbit() {
    let expected = |_: &Moment, screen: Frame, stick: Vec2| {
        v(screen.right().x.signum() * stick.x, 0.0, screen.forward().z.signum() * stick.y)
    };
    check(|| Stage::ready(MovementKind::RailOrbit), &ANY, expected);
    check(|| through(CameraKind::FreeOrbit, MovementKind::RailOrbit), &[[180.0, 0.0, 0.0]], expected);
}

#[test]
fn target_lock() {
    let expected = |now: &Moment, screen: Frame, stick: Vec2| {
        let toward = across(toward_target(now), now.body.up);
        across(across(screen.right(), now.body.up), toward) * stick.x + toward * stick.y
    };
    check(|| Stage::ready(MovementKind::TargetLock), &[UNTURNED], expected);
    check(|| Stage::ready(MovementKind::TargetLock).tilted(turn(Vec3::z(), 180.0)), &[UNTURNED], expected);
    check(|| through(CameraKind::Stationary, MovementKind::TargetLock), &[[170.0, 0.0, 0.0], UPSIDE_DOWN], expected);
}

#[test]
fn planar_side_on() {
    let expected = |_: &Moment, screen: Frame, stick: Vec2| screen.right() * stick.x;
    check(|| Stage::ready(MovementKind::Planar), &[UNTURNED], expected);
    let orientations = [[90.0, 0.0, 0.0], [-90.0, 0.0, 0.0], [90.0, 0.0, 180.0]];
    check(|| through(CameraKind::Stationary, MovementKind::Planar), &orientations, expected);
}

#[test]
fn planar_top_down() {
    let top_down = |camera| {
        let mut stage = through(camera, MovementKind::Planar);
        *stage.movement::<Planar>().view = PlanarView::TopDown;
        stage
    };
    let expected = |_: &Moment, screen: Frame, stick: Vec2| screen.right() * stick.x + screen.up() * stick.y;
    check(|| top_down(CameraKind::Planar), &[UNTURNED], expected);
    check(|| top_down(CameraKind::Stationary), &[[0.0, -90.0, 60.0], [0.0, -90.0, 180.0], [0.0, 90.0, 0.0]], expected);
}

#[test]
fn turret() {
    for tilt in [Quat::identity(), turn(v(1.0, 2.0, 0.5), 70.0), turn(Vec3::z(), 180.0)] {
        for stick in STICKS {
            let mut stage = Stage::ready(MovementKind::Turret).tilted(tilt);
            let screen = stage.run(0.2).now().camera.shown.frame;
            stage.stick(stick.x, stick.y).run(0.2);
            let barrel = screen.to_own(stage.now().body.frame.forward());
            assert_under((barrel.xy().normalize() - stick).norm(), 0.02);
        }
    }
}
