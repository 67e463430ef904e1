//! A game's own modes get all that the built-in ones do, from one registration.

use crate::*;
use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*},
    script::ScriptTrait,
};
use fyrox_tether::internal::Drawing;

const KITE_TARGET: Vec3 = Vec3::new(0.0, 9.0, 30.0);
const CRANE_REACH: f32 = 7.0;

/// Flies to its anchor. No field's name or tooltip says what its tag does.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0a0e4c0e-6f0b-4f0c-9d55-1d3c2f7a9b01")]
#[visit(optional)]
struct Kite {
    /// Die Windstärke.
    #[reflect(tag = "unit: kn")]
    wind: InheritableVariable<f32>,
    #[reflect(tag = "points at: node")]
    anchor: InheritableVariable<NodeHandle>,
    #[reflect(tag = "points at: Rail")]
    route: InheritableVariable<NodeHandle>,
}

impl ScriptTrait for Kite {}

impl MovementMode for Kite {
    type Memory = ();

    fn drive(&self, _: &mut (), context: &MoveContext) -> Drive {
        let mut drive = Drive::coasting(context.body);
        drive.velocity = context.world.pose(*self.anchor).unwrap().position - context.body.position;
        drive
    }

    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::ship().with_camera("Crane").with_target(KITE_TARGET, 2.0)
    }
}

#[derive(Clone, Debug, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0a0e4c0e-6f0b-4f0c-9d55-1d3c2f7a9b02")]
#[visit(optional)]
struct Crane {
    #[reflect(tag = "unit: m, drags: camera arm")]
    reach: InheritableVariable<f32>,
}

impl Default for Crane {
    fn default() -> Self {
        Self { reach: CRANE_REACH.into() }
    }
}

impl ScriptTrait for Crane {}

impl CameraMode for Crane {
    type Memory = ();

    fn start(&self, _: &CameraContext) {}

    fn pose(&self, _: &mut (), context: &CameraContext) -> CameraPose {
        CameraPose::orbiting(context.body.centre, context.body.frame, *self.reach)
    }
}

fn game() -> Tether {
    Tether::new().with_movement::<Kite>("Kite").with_camera::<Crane>("Crane")
}

#[test]
fn an_own_movement_mode_is_created_with_its_preset_and_plays() {
    let project = Project::enter();
    let mut session = Session::default();
    session.send(Message::NewScene).look_at(Vec3::zeros()).choose("Kite Player").then(|editor| {
        let kite = graph(editor)[node(editor, "Kite Movement")].try_get_script::<Kite>().unwrap();
        assert_eq!(*kite.anchor, node(editor, "Target"));
        assert_eq!(*kite.route, node(editor, "Rail"));
        assert_eq!(problem_count(editor), 0);
        assert!(shows(editor, "Wind (kn)") && shows(editor, "Reach (m)"));
    });
    session.save("data/kite.rgs").run_with(game(), &project);

    let mut simulation = Simulation::open(game(), "data/kite.rgs").unwrap();
    for _ in 0..600 {
        simulation.step(DT);
    }
    let snapshot = simulation.snapshot();
    assert_eq!(snapshot.camera.unwrap().mode, "Crane");
    assert_under((snapshot.actor.unwrap().body.position - KITE_TARGET).norm(), 0.1);
}

#[test]
fn an_own_camera_mode_is_created_and_has_a_handle_on_its_arm() {
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Free Player").choose("Crane Camera").then(|editor| {
        let scene_inspector = internal::SceneInspector::new(internal::registry(&game()), graph(editor));
        let player = node(editor, "Player");
        let mut drawing = Drawing::default();
        scene_inspector.sketch(graph(editor), player, &mut drawing);

        let handle = drawing.handles.iter().find(|handle| handle.field == "reach").unwrap();
        let behind_player = graph(editor)[player].global_position() - Vec3::z() * CRANE_REACH;
        assert_eq!(handle.node, node(editor, "Crane Camera"));
        assert_under((handle.point_at(handle.value) - behind_player).norm(), 1e-4);
    });
    session.run_with(game(), &Project::enter());
}

#[test]
fn a_preset_that_names_an_unregistered_camera_creates_nothing() {
    let mut session = Session::default();
    session.send(Message::NewScene).choose("Kite Player").then(|editor| assert_eq!(content(editor), [""; 0]));
    session.run_with(Tether::new().with_movement::<Kite>("Kite"), &Project::enter());
}
