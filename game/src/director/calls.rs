//! The calls that game code makes on a scene.

use super::{
    commands::{ActorCommand, Command, ControllerCommand},
    SceneState, Switch,
};
use crate::{
    base::{Event, Footing, Intent, NodeHandle, Problem, ShortName, Status},
    math::{Frame, Pose, Vec3},
    registry::Registry,
    runtime::{Control, Crosshair, Cue, Effect, SourcedShake},
};
use std::rc::Rc;

/// Runs the Tether scripts of one scene. Scripts hold only settings. What Tether remembers of them
/// from tick to tick is here, and where things are and how they move is in the scene.
///
/// Calls that change something take effect at the start of the next tick, so they also work on a
/// node that was spawned a moment ago. A plugin gets a director from its [`Link`](crate::Link).
///
/// ```
/// use fyrox::script::ScriptContext;
/// use fyrox_tether::{NodeHandle, Tether};
///
/// fn board(ship: NodeHandle, context: &mut ScriptContext) {
///     let director = context.plugins.get_mut::<Tether>().director(context.scene_handle);
///     if let Some(player) = director.player() {
///         director.possess(player, ship);
///     }
/// }
/// ```
#[doc(alias("manager", "subsystem"))]
pub struct Director {
    /// Between ticks, the plugin and any link share it. For a tick, the plugin is the only holder.
    pub(crate) state: Rc<SceneState>,
}

impl Director {
    pub(crate) fn new(registry: Rc<Registry>) -> Self {
        Self { state: Rc::new(SceneState::new(registry)) }
    }

    /// Another director of the same scene.
    pub(crate) fn twin(&self) -> Self {
        Self { state: self.state.clone() }
    }

    fn command(&mut self, command: Command) {
        self.state.commands.borrow_mut().push(command);
    }

    fn tell_actor(&mut self, actor: NodeHandle, command: ActorCommand) {
        self.command(Command::Actor(actor, command));
    }
}

/// Possession and intent.
impl Director {
    /// Makes a controller drive an actor. It lets go of its last one, and the actor's own
    /// controller is suspended until it is released.
    pub fn possess(&mut self, controller: NodeHandle, actor: NodeHandle) {
        self.command(Command::Controller(controller, ControllerCommand::Possess(Some(actor))));
    }

    /// Makes a controller let go of its actor, which goes back to the controller it had before.
    pub fn release(&mut self, controller: NodeHandle) {
        self.command(Command::Controller(controller, ControllerCommand::Possess(None)));
    }

    /// Gives a controller its intent for the next tick, in place of its brain's. It needs no brain. Call this in
    /// every `on_update` for as long as the script is in charge.
    #[doc(alias("drive", "set_intent"))]
    pub fn steer(&mut self, controller: NodeHandle, intent: Intent) {
        self.command(Command::Controller(controller, ControllerCommand::Steer(intent)));
    }

    /// Points a controller's view as near to `frame` as its camera mode allows. That is a cut, unless the mode is still
    /// blending in.
    pub fn set_view(&mut self, controller: NodeHandle, frame: Frame) {
        self.command(Command::Controller(controller, ControllerCommand::SetView(frame)));
    }

    /// Where a controller looks from, and which way, before blending and shake. With no camera, that is from the
    /// middle of its actor.
    #[doc(alias("aim", "look direction"))]
    pub fn view(&self, controller: NodeHandle) -> Option<Pose> {
        let controller = self.state.controllers.get(&controller)?;
        controller.viewpoint(controller.actor.and_then(|actor| self.state.actors.get(&actor)?.body.as_ref()))
    }

    /// What is under the middle of the screen, for the camera that follows a controller, as of the last tick.
    pub fn crosshair(&self, controller: NodeHandle) -> Option<Crosshair> {
        self.state.rigs.values().find(|rig| rig.controller == Some(controller))?.crosshair
    }

    /// The first controller with a player's brain.
    pub fn player(&self) -> Option<NodeHandle> {
        self.state.player()
    }

    /// The actor that a controller drives. A suspended controller has none.
    pub fn actor_of(&self, controller: NodeHandle) -> Option<NodeHandle> {
        self.state.controllers.get(&controller)?.actor
    }

    /// The controller that drives an actor.
    pub fn controller_of(&self, actor: NodeHandle) -> Option<NodeHandle> {
        self.state.actors.get(&actor)?.controller
    }

    /// What an actor is being told in this tick, whichever brain tells it. In a pause, that is nothing.
    pub fn intent(&self, actor: NodeHandle) -> Option<&Intent> {
        Some(&self.state.controllers.get(&self.controller_of(actor)?)?.intent)
    }
}

/// Actors.
impl Director {
    /// Overrides an actor's movement, its camera or both, above any zone, until the next switch.
    #[doc(alias = "override")]
    pub fn switch(&mut self, actor: NodeHandle, switch: Switch) {
        self.impose(actor, NodeHandle::NONE, switch);
    }

    /// As [`Self::switch`], on behalf of the node `source`, such as the calling script's own.
    ///
    /// A call replaces only what the same source imposed before, so one script can hold the movement while another
    /// holds the camera. Where two name the same kind of mode, the later wins until it lets go. A source lets go by
    /// imposing `Switch::default()`, by being deleted, or for as long as it is disabled.
    pub fn impose(&mut self, actor: NodeHandle, source: NodeHandle, switch: Switch) {
        self.tell_actor(actor, ActorCommand::Impose { source, switch });
    }

    /// Puts an actor somewhere else, at rest, with its camera settled behind it.
    #[doc(alias = "warp")]
    pub fn teleport(&mut self, actor: NodeHandle, pose: Pose) {
        self.tell_actor(actor, ActorCommand::Teleport(pose));
    }

    /// Teleports an actor to its last checkpoint or, with none, to the last firm ground or where it began.
    pub fn respawn(&mut self, actor: NodeHandle) {
        self.command(Command::Effect(Cue { effect: Effect::Respawn, actor: Some(actor), ..Cue::default() }));
    }

    /// Gives an actor this velocity in the world, in metres a second, whatever it had. A walker that is sent upward
    /// leaves the ground, and letting go of jump does not cut its flight short.
    #[doc(alias("knockback", "bounce", "impulse"))]
    pub fn launch(&mut self, actor: NodeHandle, velocity: Vec3) {
        self.tell_actor(actor, ActorCommand::Launch(velocity));
    }

    /// Turns an actor to a direction at once, and leaves its velocity and its camera alone. A walker stays upright.
    /// A mode that steers its own facing, as flight and strafing do, turns back afterward.
    pub fn face(&mut self, actor: NodeHandle, direction: Vec3) {
        self.tell_actor(actor, ActorCommand::Face(direction));
    }

    /// Multiplies an actor's speeds of travel by a factor from 0 to 100, until the next call. Jumps keep their height,
    /// and turns their rate.
    pub fn set_speed_scale(&mut self, actor: NodeHandle, scale: f32) {
        self.tell_actor(actor, ActorCommand::ScaleSpeed(scale));
    }

    /// Keeps an actor from moving or from jumping. [`Self::intent`] still says what it is told.
    #[doc(alias("stun", "root", "freeze"))]
    pub fn block(&mut self, actor: NodeHandle, control: Control) {
        self.tell_actor(actor, ActorCommand::Block(control));
    }

    /// Undoes [`Self::block`].
    pub fn unblock(&mut self, actor: NodeHandle, control: Control) {
        self.tell_actor(actor, ActorCommand::Unblock(control));
    }

    /// Gives an actor's body back, with its own settings, for the game or plain physics to move. It keeps its
    /// controller and its camera.
    pub fn suspend(&mut self, actor: NodeHandle) {
        self.tell_actor(actor, ActorCommand::Suspend);
    }

    /// Undoes [`Self::suspend`]. The actor goes on from where the body is, as it then moves.
    pub fn resume(&mut self, actor: NodeHandle) {
        self.tell_actor(actor, ActorCommand::Resume);
    }

    /// Holds an actor's origin at the node `seat`, which is on or under another body. It touches nothing meanwhile,
    /// and keeps its controller. It keeps the seat while it is disabled, which is how to hide a driver.
    #[doc(alias("mount", "attach", "vehicle"))]
    pub fn seat(&mut self, actor: NodeHandle, seat: NodeHandle) {
        self.tell_actor(actor, ActorCommand::Seat(seat));
    }

    /// Lets a seated actor off with its momentum. If the seat is inside the body that carries it, the actor is put at
    /// the first free side: left, right, back, front or top. A teleport or a launch lets it off too.
    #[doc(alias = "dismount")]
    pub fn unseat(&mut self, actor: NodeHandle) {
        self.tell_actor(actor, ActorCommand::Unseat);
    }

    /// The node that an actor is seated at.
    pub fn seat_of(&self, actor: NodeHandle) -> Option<NodeHandle> {
        Some(self.state.actors.get(&actor)?.seat?.node)
    }

    /// What an actor is doing.
    pub fn status(&self, actor: NodeHandle) -> Option<Status> {
        Some(self.state.actors.get(&actor)?.status)
    }

    /// What an ability has named for animation, such as `dash` or `ladder`.
    pub fn ability_pose(&self, actor: NodeHandle) -> Option<ShortName> {
        self.state.actors.get(&actor)?.abilities.requests.pose
    }

    /// What an actor stands on. `None` in the air, and in a mode that does not stand.
    pub fn footing(&self, actor: NodeHandle) -> Option<Footing> {
        self.state.actors.get(&actor)?.footing
    }
}

/// The whole scene.
impl Director {
    /// Sets how fast the scene's time runs, from 0 to 10: 0 is a pause, 0.25 is slow motion, and 1 is as usual.
    ///
    /// It governs Tether, the physics and animation players. Scripts go on running with the usual `dt`, so one can end
    /// the pause. Buttons that the player presses in a pause do nothing afterward.
    #[doc(alias("pause", "slow motion"))]
    pub fn set_time_scale(&mut self, scale: f32) {
        self.state.clock.set_scale(scale);
    }

    /// What [`Self::set_time_scale`] has set.
    pub fn time_scale(&self) -> f32 {
        self.state.clock.scale()
    }

    /// Shakes every camera, with a strength from 0 to 1.
    pub fn shake(&mut self, strength: f32) {
        self.command(Command::Shake(strength));
    }

    /// Shakes the cameras near a point. The strength, from 0 to 1, fades to nothing at `radius` metres from it, as
    /// measured to a camera or to its actor, whichever is nearer. These do not add up, so calling it in every tick
    /// makes a steady rumble.
    #[doc(alias("explosion", "impulse source"))]
    pub fn shake_at(&mut self, source: Vec3, strength: f32, radius: f32) {
        self.command(Command::ShakeAt(SourcedShake { source, strength, radius }));
    }

    /// Sends a named signal, of up to 64 bytes, to triggers and as an [`Event::Signal`].
    pub fn signal(&mut self, name: &str) {
        self.command(Command::Effect(Cue { effect: Effect::Signal(name.into()), ..Cue::default() }));
    }

    /// Starts a cutscene, unless it is playing.
    pub fn start_cutscene(&mut self, cutscene: NodeHandle) {
        self.command(Command::StartCutscene(cutscene));
    }

    /// Ends a cutscene at once, whether or not the player may skip it.
    pub fn skip_cutscene(&mut self, cutscene: NodeHandle) {
        self.command(Command::SkipCutscene(cutscene));
    }

    /// Whether a cutscene is playing.
    pub fn is_playing(&self, cutscene: NodeHandle) -> bool {
        self.state.is_playing(cutscene)
    }

    /// How much of a fadeable node or an actor shows, from 0 to 1.
    pub fn opacity(&self, node: NodeHandle) -> f32 {
        self.state.fades.opacity(node)
    }

    /// What happened in the last tick, for a plugin, which cannot subscribe to script messages.
    pub fn events(&self) -> Vec<Event> {
        self.state.scene.events.borrow().clone()
    }

    /// The set-up mistakes met so far. Each has also gone to Fyrox's log, once. One message is kept for at most 20
    /// nodes, and at most 100 different ones are kept.
    pub fn problems(&self) -> Vec<Problem> {
        self.state.problems()
    }
}
