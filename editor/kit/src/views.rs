//! The set-ups for aiming and for first person.

use crate::{
    nodes::{edit, scripted, v},
    CameraKind, MovementKind, Player,
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use fyrox_tether::{
    input::{Action, MouseButton, PadButton, Push, Source},
    scripts::{Actor, CameraRig, Facing, Grounded, GroundedFreeLook, HardOffset, PlayerBrain, When},
    NodeHandle, Vec3,
};

/// In metres a second.
const AIMING_SPEED: f32 = 2.5;
/// Of a 1.8 m walker, from its feet.
const EYE: Vec3 = v(0.0, 1.65, 0.0);

/// Over-the-shoulder aiming for a walker. Returns the `When`, which has its camera and its movement under it.
pub fn shoulder_aim(graph: &mut Graph, actor: NodeHandle) -> NodeHandle {
    let own_mode = graph[actor].try_get_script::<Actor>().map(|actor| *actor.movement).unwrap_or_default();
    let own_walk = graph.try_get_node(own_mode).ok().and_then(|it| it.try_get_script::<Grounded>()).cloned();
    let when = scripted::<When>(graph, actor, "Shoulder Aim", |_| {});

    let camera = CameraKind::GroundedFreeLook.add(graph, when);
    let view = edit::<GroundedFreeLook>(graph, camera);
    *view.camera_distance = 1.8;
    *view.look_at_height = 1.65;
    *view.shoulder_offset = 0.6;
    *view.min_zoom = 1.0;
    *view.max_zoom = 1.0;
    *view.follows_crouch = true;
    *view.field_of_view = 50.0;

    // It jumps and climbs as the actor otherwise does.
    let movement = MovementKind::Grounded.add(graph, when);
    let walk = edit::<Grounded>(graph, movement);
    *walk = own_walk.unwrap_or_default();
    *walk.facing = Facing::Frame;
    *walk.top_speed = walk.top_speed.min(AIMING_SPEED);
    *walk.sprint_speed = *walk.top_speed;

    let script = edit::<When>(graph, when);
    *script.camera = camera;
    *script.movement = movement;
    when
}

/// Gives a player the action that a new `When` waits for, unless it has one. A gamepad has no button to spare, so this
/// takes the left trigger from `roll`, which walkers do not use.
pub fn bind_aim(brain: &mut PlayerBrain) {
    let name = When::default().action.take();
    if brain.actions.iter().any(|action| action.name == name) {
        return;
    }
    let trigger = Source::Pad(PadButton::LeftTrigger);
    for roll in brain.actions.iter_mut().filter(|action| action.name == "roll") {
        roll.bindings.retain(|binding| binding.source != trigger);
    }
    let aim = Action::new(name).bind(Source::Mouse(MouseButton::Right), Push::Positive).bind(trigger, Push::Positive);
    brain.actions.push(aim);
}

/// Makes a `HardOffset` camera mode the eye of a 1.8 m walker.
pub fn eye(graph: &mut Graph, mode: NodeHandle) {
    let eye = edit::<HardOffset>(graph, mode);
    *eye.offset = EYE;
    *eye.faces_aim = true;
    *eye.collides = true;
}

/// For a `Grounded` player whose camera mode is `HardOffset`.
pub fn first_person(graph: &mut Graph, player: &Player) {
    eye(graph, player.camera);
    *edit::<Grounded>(graph, player.movement).facing = Facing::Frame;
    *edit::<CameraRig>(graph, player.rig).field_of_view = 70.0;
}
