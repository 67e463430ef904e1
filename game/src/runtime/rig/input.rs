//! What a rig is given in one tick, and what it gives back.

use crate::{
    base::Button,
    camera::Subject,
    math::{Frame, Pose, Turn, Vec3},
    runtime::{ActorState, ComfortInForce, Contest, ControllerState},
    world::World,
};

/// How fast the zoom axis zooms, in wheel notches a second.
const ZOOM_RATE: f32 = 8.0;

/// All that a rig needs of the controller that it follows, and of that controller's actor.
/// The default is that of a rig with nobody to follow.
#[derive(Clone, Copy, Default)]
pub(crate) struct RigInput {
    pub(super) has_actor: bool,
    /// `None` also for an actor that is disabled.
    pub(super) subject: Option<Subject>,
    pub(super) was_teleported: bool,
    pub(super) contest: Contest,
    /// Whether a cutscene has the view.
    pub(super) cutscene_has_view: bool,
    pub(super) turn: Turn,
    /// The mouse's part of `turn`.
    pub(super) mouse_turn: Turn,
    /// In wheel notches.
    pub(super) zoom: f32,
    pub(super) recenter: bool,
    pub(super) comfort: ComfortInForce,
    /// Where code has asked the view to point.
    pub(super) wanted_view: Option<Frame>,
}

/// What the controller needs of the rig that follows it.
#[derive(Clone, Copy)]
pub(crate) struct RigView {
    /// What the sticks are relative to. It is the active mode's own, so blending, collision and shake never steer.
    pub frame: Frame,
    /// Where the picture is drawn from.
    pub eye: Pose,
    /// The mode or the actor changed in this tick, so a stick that is held should keep its direction.
    pub is_new_shot: bool,
    /// The camera stays as it is while shaped gravity turns the actor, so a held stick must be turned for it.
    pub ignores_up: bool,
    /// The subject's.
    pub up: Vec3,
    pub is_upright: bool,
}

impl RigInput {
    pub fn new(controller: &ControllerState, actor: Option<&ActorState>, world: &World, dt: f32) -> Self {
        let actor_contest = actor.map(ActorState::contest).unwrap_or_default();
        Self {
            has_actor: actor.is_some(),
            subject: actor.and_then(|actor| actor.subject(world)),
            was_teleported: actor.is_some_and(|actor| actor.was_teleported),
            contest: Contest { cutscene: controller.cutscene_overrides, ..actor_contest },
            cutscene_has_view: controller.cutscene_has_view(),
            turn: controller.turn,
            mouse_turn: controller.mouse_turn,
            zoom: controller.intent.zoom * ZOOM_RATE * dt + controller.intent.zoom_delta,
            recenter: controller.intent.pressed(Button::Recenter),
            comfort: controller.comfort,
            wanted_view: controller.wanted_view,
        }
    }
}
