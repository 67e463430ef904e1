use super::{Foot, Gait, NodeHandle, ShortName};
use crate::math::Vec3;
use fyrox::script::ScriptMessagePayload;

/// Something that happened in a tick. The plugin sends each one to every subscribed script.
///
/// ```
/// use fyrox::script::{ScriptContext, ScriptMessagePayload};
/// use fyrox_tether::Event;
///
/// fn on_start(context: &mut ScriptContext) {
///     context.message_dispatcher.subscribe_to::<Event>(context.handle);
/// }
///
/// fn on_message(message: &mut dyn ScriptMessagePayload) {
///     if let Some(Event::Landed { impact_speed, .. }) = message.downcast_ref() {
///         println!("landed at {impact_speed} m/s");
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are the nodes that each variant's line names")]
pub enum Event {
    /// A controller began to drive an actor.
    Possessed { controller: NodeHandle, actor: NodeHandle },
    /// A controller stopped driving an actor, or was suspended.
    Released { controller: NodeHandle, actor: NodeHandle },
    /// An actor changed to the movement mode on the node `mode`.
    MovementChanged { actor: NodeHandle, mode: NodeHandle },
    /// An actor jumped: from the ground or, with an ability, in the air or off a wall or a ladder.
    Jumped { actor: NodeHandle },
    /// An actor met the ground, at a speed in metres a second.
    Landed { actor: NodeHandle, impact_speed: f32 },
    /// An actor's gait changed.
    GaitChanged { actor: NodeHandle, gait: Gait },
    /// An actor locked on to a target, or lost it.
    LockChanged { actor: NodeHandle, target: Option<NodeHandle> },
    /// An actor came to rest where a brain sent it.
    Arrived { actor: NodeHandle, spot: NodeHandle },
    /// An actor cannot get where a brain sent it.
    Unreachable { actor: NodeHandle, spot: NodeHandle },
    /// A cutscene began.
    CutsceneStarted { cutscene: NodeHandle },
    /// A cutscene finished or was skipped, and handed its channels back.
    CutsceneEnded { cutscene: NodeHandle },
    /// The body `by` closed on an actor that could neither duck nor get out of its way in time.
    #[non_exhaustive]
    Crushed { actor: NodeHandle, by: NodeHandle },
    /// An actor came into a zone, or began in one.
    #[non_exhaustive]
    ZoneEntered { actor: NodeHandle, zone: NodeHandle },
    /// An actor left a zone, or one of the two was disabled or deleted.
    #[non_exhaustive]
    ZoneLeft { actor: NodeHandle, zone: NodeHandle },
    /// The ability on the node `ability`, which is registered as `name`, began to run for an actor.
    #[non_exhaustive]
    AbilityStarted { actor: NodeHandle, ability: NodeHandle, name: ShortName },
    /// It stopped, for whatever reason.
    #[non_exhaustive]
    AbilityEnded { actor: NodeHandle, ability: NodeHandle, name: ShortName },
    /// A `Surface` threw an actor up.
    #[non_exhaustive]
    Bounced { actor: NodeHandle, surface: NodeHandle },
    /// An actor reached another checkpoint than its last.
    #[non_exhaustive]
    CheckpointReached { actor: NodeHandle, checkpoint: NodeHandle },
    /// An actor was put back, at a checkpoint if there is one.
    #[non_exhaustive]
    Respawned { actor: NodeHandle, checkpoint: Option<NodeHandle> },
    /// A trigger, a cutscene or an ability on the node `sender` sent a signal, because of `actor`. From game code,
    /// `sender` is empty.
    #[non_exhaustive]
    Signal { name: ShortName, sender: NodeHandle, actor: Option<NodeHandle> },
    /// An actor with an `Animator` took a step, and put a foot down at `point`, on the rigid body `ground`.
    #[non_exhaustive]
    Footstep { actor: NodeHandle, foot: Foot, ground: NodeHandle, point: Vec3 },
}

impl ScriptMessagePayload for Event {}
