//! What the steps of one motor tick share: the mode's request, the capsule's shape and its contacts.

use super::{posture::Posture, Tuning};
use crate::{
    base::{Button, NodeHandle},
    math::{Vec2, Vec3},
    movement::{Current, MoveContext},
    physics::{Contact, Contacts, PlatformMotion},
    world::Underfoot,
};

/// A smaller change of velocity than this is only rounding, in metres a second.
pub(super) const VELOCITY_NOISE: f32 = 0.01;
/// A contact whose normal is within this sine of level is a vertical wall, which neither lifts nor presses down.
pub(super) const VERTICAL_WALL_SINE: f32 = 0.05;

/// What the mode asks of the motor.
#[derive(Clone, Copy, Debug)]
pub(crate) enum MoveRequest {
    /// Walk where `stick` points, across up. Without `facing`, the actor keeps its own.
    Toward { stick: Vec3, facing: Option<Vec3> },
    /// Steer like a skater or a vehicle.
    Heading(HeadingRequest),
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct HeadingRequest {
    /// Its right turns, its up accelerates and its down brakes.
    pub stick: Vec2,
    /// How fast momentum bends toward the facing, per second.
    pub grip: f32,
    /// How fast a coasting actor slows, in metres a second squared.
    pub drag: f32,
}

pub(super) struct Tick<'a> {
    pub context: &'a MoveContext<'a>,
    pub tuning: &'a Tuning,
    pub request: MoveRequest,
    pub posture: Posture,
    /// The way that the actor heads, across up.
    pub forward: Vec3,
    /// What collisions and forces added to the velocity in the last physics step.
    pub external_velocity: Vec3,
    /// What the capsule touched in that step. A vertical wall that does not move may be left out.
    pub contacts: Contacts,
    /// Whether that was knockback.
    pub is_struck: bool,
    /// Plain until the floor has been found, and in the air.
    pub underfoot: Underfoot,
}

impl Tick<'_> {
    pub fn up(&self) -> Vec3 {
        self.context.body.up
    }

    pub fn dt(&self) -> f32 {
        self.context.dt
    }

    /// The speed at full stick, as the actor now crouches, sprints or walks.
    pub fn top_speed(&self) -> f32 {
        let speed = if self.posture.is_crouched {
            self.tuning.crouch_speed.min(self.tuning.top_speed)
        } else if self.context.intent.held(Button::Sprint) {
            self.tuning.fastest_speed()
        } else {
            self.tuning.top_speed
        };
        speed * self.underfoot.speed
    }

    /// Whether an ability keeps the actor from standing or landing.
    pub fn is_held_aloft(&self) -> bool {
        self.context.upsets.amendment.is_some_and(|amendment| amendment.lift_off.is_some())
    }

    /// Whether an ability makes a press of jump, or a bounce, wait.
    pub fn is_jump_held_back(&self) -> bool {
        self.context.upsets.was_controlled()
    }

    /// The wind that an ability has put the actor in. With none, it is still.
    pub fn current(&self) -> Current {
        self.context.upsets.amendment.and_then(|amendment| amendment.current).unwrap_or_default()
    }

    /// Where the actor is told to go, across up, with a length of up to 1.
    pub fn stick(&self) -> Vec3 {
        match self.request {
            MoveRequest::Toward { stick, .. } => stick,
            MoveRequest::Heading(request) => self.forward * request.stick.y.max(0.0),
        }
    }

    /// How a point of another body will move in the coming physics step.
    pub fn motion_of(&self, body: NodeHandle, point: Vec3) -> PlatformMotion {
        let world = &self.context.world;
        world.scene.platforms.motion_at(world.graph(), body, point, self.up())
    }

    /// Whether what the capsule touches is a prop or an actor that pushing could move.
    pub fn is_pushable(&self, contact: &Contact) -> bool {
        /// In times the actor's mass. A heavier body blocks and crushes as scenery does.
        const HEAVIEST_PUSHABLE: f32 = 4.0;

        let loose = self.motion_of(contact.body, contact.point).loose;
        loose.is_some_and(|loose| loose.mass < HEAVIEST_PUSHABLE * self.context.body.mass)
    }

    /// The contacts with the capsule's lower end.
    pub fn contacts_below(&self) -> impl Iterator<Item = &Contact> {
        self.contacts.iter().filter(|contact| contact.normal.dot(&self.up()) > VERTICAL_WALL_SINE)
    }

    pub fn is_touched_from_below(&self) -> bool {
        self.contacts_below().next().is_some()
    }
}
