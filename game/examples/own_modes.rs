//! A game's own movement mode and camera mode, played with no window.
//!
//! `cargo run -p fyrox-tether --example own_modes`

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*},
    scene::{
        base::BaseBuilder,
        camera::CameraBuilder,
        collider::{ColliderBuilder, ColliderShape},
        rigidbody::RigidBodyBuilder,
        Scene,
    },
    script::ScriptTrait,
};
use fyrox_tether::{scripts::*, *};

/// Drifts with the wind. The stick pushes it across the wind, and lift takes it up and down.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "584e6602-a827-4a92-a1e3-19c7f58cf12d")]
#[visit(optional)] // Without this, adding a field later would drop the script from saved scenes.
struct Balloon {
    /// The wind, in metres a second.
    #[reflect(tag = "unit: m/s")]
    wind: InheritableVariable<Vec3>,
}

impl Default for Balloon {
    fn default() -> Self {
        Self { wind: Vec3::new(2.0, 0.0, 0.0).into() }
    }
}

impl ScriptTrait for Balloon {}

impl MovementMode for Balloon {
    type Memory = ();

    fn drive(&self, _: &mut (), context: &MoveContext) -> Drive {
        /// In metres a second squared.
        const ACCELERATION: f32 = 3.0;
        /// In degrees a second.
        const TURN_SPEED: f32 = 45.0;

        let MoveContext { body, intent, .. } = context;
        let wanted = *self.wind + context.frame.stick_on(body.up, intent.movement) + body.up * intent.lift;
        let mut drive = Drive::coasting(body).turning_to(context.frame.levelled(body.up), TURN_SPEED, context);
        drive.velocity += (wanted - body.velocity).cap_magnitude(ACCELERATION * context.dt);
        drive
    }

    /// What **Create > Tether > Balloon Player** makes. Without this, it is a ship with the `FreeOrbit` camera.
    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::ship().with_camera("MapView")
    }
}

/// Looks straight down on the actor. Look turns the map.
#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "a255bec2-9087-456c-a4e4-185cfea2e518")]
#[visit(optional)]
struct MapView {
    /// How far above the actor the camera is, in metres.
    #[reflect(min_value = 1.0, max_value = 500.0, tag = "unit: m, drags: camera arm")]
    height: InheritableVariable<f32>,
}

impl Default for MapView {
    fn default() -> Self {
        Self { height: 20.0.into() }
    }
}

impl ScriptTrait for MapView {}

impl CameraMode for MapView {
    /// The heading that is up on the screen.
    type Memory = Frame;

    fn start(&self, context: &CameraContext) -> Frame {
        context.body.frame
    }

    fn pose(&self, heading: &mut Frame, context: &CameraContext) -> CameraPose {
        let up = context.body.up;
        *heading = heading.levelled(up).turned(Turn { yaw: context.turn.yaw, ..Turn::default() });
        CameraPose::orbiting(context.body.centre, Frame::facing(-up, heading.forward()), *self.height)
    }
}

/// A designer would do this in the editor.
fn level() -> Scene {
    let mut scene = Scene::new();
    let collider =
        ColliderBuilder::new(BaseBuilder::new()).with_shape(ColliderShape::ball(1.0)).build(&mut scene.graph);
    let actor = BaseBuilder::new().with_child(collider).with_script(Actor::default()).with_script(Balloon::default());
    let player = actor.with_script(Controller::default()).with_script(PlayerBrain::default());
    RigidBodyBuilder::new(player).build(&mut scene.graph);
    let rig = BaseBuilder::new().with_script(CameraRig::default()).with_script(MapView::default());
    CameraBuilder::new(rig).build(&mut scene.graph);
    scene
}

fn main() {
    // A game gives this same value to its executor and to its editor.
    let tether = Tether::new().with_movement::<Balloon>("Balloon").with_camera::<MapView>("MapView");

    let mut simulation = Simulation::new(tether, level());
    let mut intent = Intent::default();
    intent.movement = Vec2::y();
    simulation.give(Some(intent));
    for _ in 0..180 {
        simulation.step(1.0 / 60.0);
    }

    let snapshot = simulation.snapshot();
    let actor = snapshot.actor.unwrap();
    let camera = snapshot.camera.unwrap();
    println!("The balloon drifts at {:.1} m/s, seen through {}.", actor.status.speed(), camera.mode);
    assert!((actor.body.velocity - Vec3::new(2.0, 0.0, 1.0)).norm() < 0.01);
    assert!((camera.shown.position - actor.body.centre - Vec3::y() * 20.0).norm() < 0.01);
}

#[test]
fn it_runs() {
    main();
}
