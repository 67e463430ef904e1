//! What game code has asked for since the last tick.

use super::SceneState;
use crate::{
    base::{non_empty, Blend, Easing, Intent, NodeHandle, NodeMap},
    math::{is_sane, Frame, Pose, Vec3, Vec3Ext},
    physics::{self, Motion},
    runtime::{possession, ClaimRank, Control, Cue, ModeOverride, ModeOverrides, Seat, SourcedShake},
};
use fyrox::scene::graph::Graph;
use serde::{Deserialize, Serialize};

/// Modes to put in place of an actor's own. The default imposes none, and so undoes a switch.
///
/// ```
/// use fyrox_tether::{Director, Easing, NodeHandle, Switch};
///
/// fn take_off(director: &mut Director, hero: NodeHandle, flight: NodeHandle, orbit: NodeHandle) {
///     director.switch(hero, Switch::default().movement(flight).camera(orbit).blend(0.5, Easing::Out));
/// }
/// ```
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[must_use]
#[serde(default)]
pub struct Switch {
    movement: NodeHandle,
    camera: NodeHandle,
    blend: Option<Blend>,
}

impl Switch {
    /// Imposes the movement mode on this node.
    pub fn movement(self, movement: NodeHandle) -> Self {
        Self { movement, ..self }
    }

    /// Imposes the camera mode on this node.
    pub fn camera(self, camera: NodeHandle) -> Self {
        Self { camera, ..self }
    }

    /// Changes the camera over this many seconds, and not over the rig's own time. Zero is a cut.
    pub fn blend(self, seconds: f32, easing: Easing) -> Self {
        Self { blend: Some(Blend::new(seconds, easing)), ..self }
    }

    pub(super) fn overrides(self) -> ModeOverrides {
        ModeOverrides {
            movement: non_empty(self.movement).map(ModeOverride::to),
            // Kept even with no camera, because its blend is then the way back from the last one.
            camera: Some(ModeOverride { blend: self.blend, ..ModeOverride::to(self.camera) }),
        }
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum Command {
    Actor(NodeHandle, ActorCommand),
    Controller(NodeHandle, ControllerCommand),
    StartCutscene(NodeHandle),
    SkipCutscene(NodeHandle),
    Shake(f32),
    ShakeAt(SourcedShake),
    /// It waits for a tick, as a trigger's does, so that triggers hear what it leads to.
    Effect(Cue),
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum ActorCommand {
    Impose { source: NodeHandle, switch: Switch },
    Teleport(Pose),
    Launch(Vec3),
    Face(Vec3),
    ScaleSpeed(f32),
    Block(Control),
    Unblock(Control),
    Suspend,
    Resume,
    Seat(NodeHandle),
    Unseat,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) enum ControllerCommand {
    /// With no actor, it lets go.
    Possess(Option<NodeHandle>),
    Steer(Intent),
    SetView(Frame),
}

/// Why a command could not be applied, or not wholly.
struct Refusal {
    node: NodeHandle,
    message: &'static str,
}

const NO_ACTOR: &str = "was given to code as an actor, but has no Actor script. Pass the rigid body that has one.";
const NO_CONTROLLER: &str =
    "was given to code as a controller, but has no Controller script. Pass the node that has one.";
const NO_CUTSCENE: &str = "was given to code as a cutscene, but has no Cutscene script. Pass the node that has one.";
const NO_MODE: &str =
    "was given to `switch` or `impose`, but has no mode of that kind. Pass the node that has the mode's script.";
const IMPOSSIBLE_PLACE: &str = "was teleported to an impossible place, and stays where it is. Pass a finite pose.";
const IMPOSSIBLE_LAUNCH: &str = "was launched at an impossible speed, which was ignored. Pass a finite velocity.";
const NO_DIRECTION: &str = "was told to face no direction, which was ignored. Pass a finite vector that is not zero.";
const IMPOSSIBLE_SCALE: &str = "was given an impossible speed scale, which was ignored. Pass one from 0 to 100.";
const IMPOSSIBLE_VIEW: &str = "was given an impossible view, which was ignored. Pass a finite frame.";
const NO_SEAT: &str = "was seated at a node that is missing or disabled, which was ignored. Pass an enabled node.";
const OWN_SEAT: &str = "was seated on itself or on its own rider, which was ignored. Pass a node on another body.";
const IMPOSSIBLE_SHAKE: &str =
    "was given an impossible shake, which was ignored. Pass a finite point, and a strength and a radius of 0 or more.";
const BAD_SIGNAL: &str = "was sent a signal with no name or a long one, which was ignored. Pass 1 to 64 bytes.";

const HIGHEST_SPEED_SCALE: f32 = 100.0;

/// The state of a node, or the refusal for one that has none.
fn state_of<'a, T>(map: &'a mut NodeMap<T>, node: NodeHandle, message: &'static str) -> Result<&'a mut T, Refusal> {
    map.get_mut(&node).ok_or(Refusal { node, message })
}

fn require(is_met: bool, node: NodeHandle, message: &'static str) -> Result<(), Refusal> {
    is_met.then_some(()).ok_or(Refusal { node, message })
}

impl SceneState {
    /// Finds the scripts that code has just added to old nodes, if a command needs them before they have started.
    pub(super) fn reindex_for_commands(&mut self) {
        for command in self.commands.get_mut().iter() {
            let mut need = |node: NodeHandle, is_listed: bool| self.unindexed.extend((!is_listed).then_some(node));
            match *command {
                Command::Actor(actor, _) => need(actor, self.actors.contains_key(&actor)),
                Command::Controller(controller, ref command) => {
                    need(controller, self.controllers.contains_key(&controller));
                    if let ControllerCommand::Possess(Some(actor)) = *command {
                        need(actor, self.actors.contains_key(&actor));
                    }
                }
                Command::StartCutscene(node) | Command::SkipCutscene(node) => {
                    need(node, self.cutscenes.contains_key(&node));
                }
                Command::Shake(_) | Command::ShakeAt(_) | Command::Effect(_) => {}
            }
        }
    }

    pub(super) fn apply_commands(&mut self, graph: &mut Graph) {
        let mut commands = self.commands.take();
        for command in commands.drain(..) {
            self.obey(command, graph);
        }
        // The emptied list goes back, so that it need not be allocated again.
        *self.commands.get_mut() = commands;
    }

    /// Applies a command, or warns of why it cannot.
    pub(super) fn obey(&mut self, command: Command, graph: &mut Graph) {
        if let Err(Refusal { node, message }) = self.apply(command, graph) {
            self.scene.world(graph).warn(node, message);
        }
    }

    fn apply(&mut self, command: Command, graph: &mut Graph) -> Result<(), Refusal> {
        match command {
            Command::Actor(node, command) => self.apply_to_actor(node, command, graph)?,
            Command::Controller(node, command) => self.apply_to_controller(node, command)?,
            Command::StartCutscene(node) => state_of(&mut self.cutscenes, node, NO_CUTSCENE)?.cue(),
            Command::SkipCutscene(node) => state_of(&mut self.cutscenes, node, NO_CUTSCENE)?.is_skipped = true,
            Command::Effect(cue) => {
                if let Some(actor) = cue.actor {
                    state_of(&mut self.actors, actor, NO_ACTOR)?;
                }
                require(cue.effect.fault(&self.world(graph)).is_none(), graph.get_root(), BAD_SIGNAL)?;
                self.effects.push(cue, &self.scene.world(graph));
            }
            Command::Shake(strength) => {
                for rig in self.rigs.values_mut() {
                    rig.new_shakes.add(strength);
                }
            }
            Command::ShakeAt(shake) => {
                let SourcedShake { source, strength, radius } = shake;
                require(is_sane(source) && strength >= 0.0 && radius >= 0.0, graph.get_root(), IMPOSSIBLE_SHAKE)?;
                for rig in self.rigs.values_mut() {
                    rig.new_shakes.add_sourced(shake);
                }
            }
        }
        Ok(())
    }

    fn apply_to_controller(&mut self, node: NodeHandle, command: ControllerCommand) -> Result<(), Refusal> {
        if let ControllerCommand::Possess(Some(actor)) = command {
            state_of(&mut self.actors, actor, NO_ACTOR)?;
        }
        let controller = state_of(&mut self.controllers, node, NO_CONTROLLER)?;
        match command {
            ControllerCommand::Possess(actor) => {
                possession::claim(controller, actor, ClaimRank::InPlay(self.claims_made));
                self.claims_made += 1;
            }
            ControllerCommand::Steer(intent) => controller.given = Some(intent),
            ControllerCommand::SetView(frame) => {
                require(frame.is_sane(), node, IMPOSSIBLE_VIEW)?;
                controller.wanted_view = Some(frame);
            }
        }
        Ok(())
    }

    fn apply_to_actor(&mut self, node: NodeHandle, command: ActorCommand, graph: &mut Graph) -> Result<(), Refusal> {
        let actor = state_of(&mut self.actors, node, NO_ACTOR)?;
        match command {
            ActorCommand::Impose { source, switch } => {
                actor.orders.impose(source, switch.overrides());
                self.check_switch(switch, graph)?;
            }
            ActorCommand::Teleport(pose) => {
                require(pose.is_sane(), node, IMPOSSIBLE_PLACE)?;
                actor.teleport(node, pose, &self.scene, graph);
                // No frame may be drawn on the way there.
                self.movers.insert(node, None);
            }
            ActorCommand::Launch(velocity) => {
                require(Motion { velocity, ..Motion::default() }.is_possible(), node, IMPOSSIBLE_LAUNCH)?;
                actor.unseat(node, &self.scene, graph);
                actor.launch(node, velocity, graph);
            }
            ActorCommand::Face(direction) => {
                let direction = direction.direction().ok_or(Refusal { node, message: NO_DIRECTION })?;
                actor.face(node, direction, &self.scene, graph);
            }
            ActorCommand::ScaleSpeed(scale) => {
                require((0.0..=HIGHEST_SPEED_SCALE).contains(&scale), node, IMPOSSIBLE_SCALE)?;
                actor.orders.speed_scale = scale;
            }
            ActorCommand::Block(control) => actor.orders.block(control),
            ActorCommand::Unblock(control) => actor.orders.unblock(control),
            ActorCommand::Suspend => {
                actor.unseat(node, &self.scene, graph);
                actor.orders.is_suspended = true;
            }
            ActorCommand::Resume => actor.orders.is_suspended = false,
            ActorCommand::Seat(seat) => self.apply_seat(node, seat, graph)?,
            ActorCommand::Unseat => actor.unseat(node, &self.scene, graph),
        }
        Ok(())
    }

    fn check_switch(&self, switch: Switch, graph: &Graph) -> Result<(), Refusal> {
        let world = self.world(graph);
        require(switch.movement.is_none() || world.movement(switch.movement).is_some(), switch.movement, NO_MODE)?;
        require(switch.camera.is_none() || world.camera(switch.camera).is_some(), switch.camera, NO_MODE)
    }

    fn apply_seat(&mut self, node: NodeHandle, seat: NodeHandle, graph: &Graph) -> Result<(), Refusal> {
        let world = self.scene.world(graph);
        require(world.pose(seat).is_some(), node, NO_SEAT)?;
        // Actors that carried each other would chase each other away.
        let seat_below = |&seat: &NodeHandle| Some(self.actors.get(&world.actor_over(seat))?.seat?.node);
        let mut seats = std::iter::successors(Some(seat), seat_below).take(self.actors.len());
        require(!seats.any(|seat| physics::is_part_of(graph, seat, node)), node, OWN_SEAT)?;

        let actor = state_of(&mut self.actors, node, NO_ACTOR)?;
        if actor.seat.is_none_or(|present| present.node != seat) {
            actor.stop(node, &world);
            actor.orders.is_suspended = false;
            actor.seat = Some(Seat::on(seat));
        }
        Ok(())
    }
}
