//! A game's own brain and its own actions, played with no window.
//!
//! `cargo run -p fyrox-tether --example own_brain`

use fyrox::{
    core::{reflect::prelude::*, type_traits::prelude::*, variable::InheritableVariable, visitor::prelude::*},
    scene::{
        base::BaseBuilder,
        collider::{ColliderBuilder, ColliderShape},
        pivot::PivotBuilder,
        rigidbody::RigidBodyBuilder,
        Scene,
    },
    script::ScriptTrait,
};
use fyrox_tether::{scripts::*, *};

/// How near the hunter comes before it fires, in metres.
const FIRING_RANGE: f32 = 5.0;
/// The share of its top speed that it flies at.
const FULL_PACE: f32 = 1.0;
/// How far from the hunter the prey is at the start, in metres.
const PREY_DISTANCE: f32 = 30.0;

/// The designer adds an action called `fire` to the player's brain, and binds it.
#[derive(Clone, Copy, strum_macros::AsRefStr, strum_macros::VariantNames)]
#[strum(serialize_all = "snake_case")]
enum GameAction {
    Fire,
}

/// Closes on its prey, turns to it and fires.
#[derive(Clone, Debug, Default, Visit, Reflect, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "020af0df-8024-4775-b9af-8712aebe544c")]
#[visit(optional)] // Without this, adding a field later would drop the script from saved scenes.
struct Hunter {
    /// The node to hunt.
    prey: InheritableVariable<NodeHandle>,
}

impl ScriptTrait for Hunter {}

impl Brain for Hunter {
    type Memory = Pilot;

    fn think(&self, pilot: &mut Pilot, context: &BrainContext, intent: &mut Intent) {
        let Some(prey) = context.world.pose(*self.prey) else { return };
        let is_in_range = pilot.go_to(context, prey.position, FIRING_RANGE, FULL_PACE, intent) == Journey::Arrived;
        if is_in_range && Pilot::face(context, prey.position, intent) {
            intent.hold(GameAction::Fire);
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        if world.pose(*self.prey).is_none() {
            world.warn(node, "has no `prey`. Set it to a node.");
        }
    }
}

/// A designer would do this in the editor. Returns the hunter's actor too.
fn level() -> (Scene, NodeHandle) {
    let mut scene = Scene::new();
    let prey: NodeHandle = PivotBuilder::new(BaseBuilder::new()).build(&mut scene.graph).transmute();
    scene.graph[prey].set_position(Vec3::new(PREY_DISTANCE, 0.0, 0.0));
    let collider =
        ColliderBuilder::new(BaseBuilder::new()).with_shape(ColliderShape::ball(1.0)).build(&mut scene.graph);
    let ship = BaseBuilder::new().with_child(collider).with_script(Actor::default()).with_script(Free::default());
    let hunter = ship.with_script(Controller::default()).with_script(Hunter { prey: prey.into() });
    let actor = RigidBodyBuilder::new(hunter).build(&mut scene.graph).transmute();
    (scene, actor)
}

fn main() {
    const TICKS_PER_SECOND: u32 = 60;
    /// In seconds.
    const TIME_LIMIT: u32 = 10;
    /// The pilot stops a little way from the exact spot, in metres.
    const TOLERANCE: f32 = 0.2;

    let tether = Tether::new().with_brain::<Hunter>("Hunter").with_actions::<GameAction>();
    let (scene, actor) = level();
    let mut simulation = Simulation::new(tether, scene);

    // A gun's script would ask this, and never know whether a player or a brain pulls the trigger.
    let fires = |director: &Director| director.intent(actor).is_some_and(|intent| intent.pressed(GameAction::Fire));
    let mut tick = 0;
    loop {
        simulation.step(1.0 / TICKS_PER_SECOND as f32);
        if fires(simulation.director()) {
            break;
        }
        tick += 1;
        assert!(tick < TIME_LIMIT * TICKS_PER_SECOND, "the hunter never fired");
    }

    let range = PREY_DISTANCE - simulation.actor(actor).unwrap().body.position.x;
    println!("The hunter fired in tick {tick}, from {range:.1} m.");
    assert!((range - FIRING_RANGE).abs() < TOLERANCE);
}

#[test]
fn it_runs() {
    main();
}
