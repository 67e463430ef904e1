//! What an ability knows, and what it can do besides changing the `Drive`. Its casts are in `casts.rs`.

use super::{Amendment, Current, LiftOff, Walker};
use crate::{
    animation::Clip,
    base::{Button, Event, Footing, Gait, Intent, NodeHandle, ShortName},
    math::{axis_angle, clamp, Frame, Vec3, Vec3Ext},
    movement::{flight::flight_stick, ControlScheme, Drive, Handling, MoveContext},
    world::{Body, World},
};
use serde::{Deserialize, Serialize};

/// What an ability knows in one tick, and what it changes.
pub struct AbilityContext<'a> {
    /// The node that holds the ability's script.
    pub node: NodeHandle,
    /// The length of the tick, in seconds.
    pub dt: f32,
    /// The actor to move.
    pub body: &'a Body,
    /// What its controller wants.
    pub intent: &'a Intent,
    /// The frame that the intent is relative to.
    pub frame: Frame,
    /// The rest of the scene.
    pub world: World<'a>,
    /// What the mode has asked for, and any ability before this one. The mode never takes a change to it for a blow.
    pub drive: Drive,
    /// `None` for an actor that flies or aims.
    pub walker: Option<Walker>,
    /// The way that the stick tells the actor to go, in the world, with a length of up to 1.
    pub stick: Vec3,
    /// The speed at full stick, in metres a second. It is 0 while the game keeps the actor from moving.
    pub top_speed: f32,
    /// A factor that the game has put on the actor's speeds. It is 0 while the game keeps the actor from moving.
    pub speed_scale: f32,
    /// What collisions and forces added to the velocity in the last physics step.
    pub external_velocity: Vec3,
    /// Whether the actor has just been struck, launched or teleported. That ends an exclusive ability.
    pub is_interrupted: bool,
    /// Whether it is on the ground, or an ability has called [`Self::hold_on`].
    pub has_footing: bool,
    /// The same, or an ability has called [`Self::refill_jumps`].
    pub are_jumps_refilled: bool,
    /// Whether this ability ran in the last tick.
    pub is_running: bool,
    /// Whether the actor is in this ability's volume.
    pub is_inside: bool,
    pub(crate) jump_press: Option<f32>,
    pub(crate) amendment: Amendment,
    pub(crate) requests: Requests,
    /// As the mode gave it.
    mode_velocity: Vec3,
    /// Of the last tick's current.
    earlier_current: Vec3,
    /// Of those that it has been put in so far, in metres a second.
    fastest_current: f32,
}

/// What abilities have asked of their actor in one tick.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Requests {
    pub holds_on: bool,
    pub refills_jumps: bool,
    pub gives_way: bool,
    pub current: Option<Current>,
    pub pose: Option<ShortName>,
    /// With this, the pose is the name of a clip.
    pub clip_time: Option<f32>,
    pub checkpoint: Option<NodeHandle>,
    pub respawns: bool,
}

impl<'a> AbilityContext<'a> {
    /// `earlier` is what abilities asked for in the last tick.
    pub(crate) fn after_mode(mode: &MoveContext<'a>, drive: Drive, handling: Handling, earlier: Requests) -> Self {
        let MoveContext { body, intent, frame, .. } = *mode;
        let motor = drive.motor;
        let is_own_walker = handling.is_guess && handling.is_upright();
        let ground_velocity = || drive.footing.map(|footing| footing.velocity).unwrap_or_default();
        let stick_without_motor = || match handling.controls {
            ControlScheme::Flight { .. } => {
                drive.station.map_or_else(|| frame.to_world(flight_stick(intent)), |station| station.stick)
            }
            ControlScheme::Walk | ControlScheme::Heading => {
                frame.stick_on(drive.plane.unwrap_or(body.up), intent.movement)
            }
            ControlScheme::Aim => Vec3::zeros(),
        };
        let has_footing = motor.map_or(drive.grounded, |motor| motor.has_floor) || earlier.holds_on;
        let is_spare_press = intent.pressed(Button::Jump) && !mode.status.grounded && !drive.grounded;
        Self {
            node: NodeHandle::NONE,
            dt: mode.dt,
            body,
            intent,
            frame,
            world: mode.world,
            drive,
            walker: motor
                .map(|it| it.walker)
                .or_else(|| is_own_walker.then(|| Walker::guessed(body, ground_velocity()))),
            stick: motor.map_or_else(stick_without_motor, |motor| motor.stick),
            top_speed: motor.map_or(handling.top_speed, |motor| motor.top_speed),
            speed_scale: mode.speed_scale,
            external_velocity: Vec3::zeros(),
            is_interrupted: mode.upsets.was_launched || motor.is_some_and(|motor| motor.was_struck),
            has_footing,
            are_jumps_refilled: has_footing || earlier.refills_jumps,
            is_running: false,
            is_inside: false,
            jump_press: motor.map_or(is_spare_press.then_some(0.0), |motor| motor.spare_jump_press),
            amendment: Amendment::default(),
            requests: Requests::default(),
            mode_velocity: drive.velocity,
            earlier_current: earlier.current.unwrap_or_default().velocity,
            fastest_current: 0.0,
        }
    }

    /// The drive to push the body with, and what the mode must hear of it.
    pub(crate) fn commit(mut self) -> (Drive, Amendment) {
        match self.requests.current {
            Some(current) if self.drive.motor.is_none() => {
                self.drive.velocity = current.push(self.drive.velocity, self.stick * self.top_speed, self.dt);
                self.amendment.drift = Some(current.velocity);
            }
            current => self.amendment.current = current,
        }
        // A mode that keeps to a plane has the last word across it.
        if let Some(normal) = self.drive.plane {
            self.drive.velocity += normal * (self.mode_velocity - self.drive.velocity).dot(&normal);
        }
        if self.drive.velocity != self.mode_velocity && self.drive.reported_velocity.is_some() {
            let own_velocity = self.own_velocity();
            let along_floor = self.drive.footing.map(|footing| own_velocity.project_on_plane(footing.normal));
            self.drive.reported_velocity = along_floor.or(Some(own_velocity));
        }
        (self.drive, Amendment { velocity: self.drive.velocity, ..self.amendment })
    }
}

/// What it knows.
impl AbilityContext<'_> {
    /// What the actor stands on, in one of Tether's own modes.
    #[doc(alias = "ground contact")]
    pub fn footing(&self) -> Option<Footing> {
        self.drive.footing
    }

    /// The drive's velocity, relative to what the actor stands on or last stood on, or to its target or rail.
    pub fn own_velocity(&self) -> Vec3 {
        let station = self.drive.station.map(|station| station.velocity);
        let ground = self.walker.map(|walker| walker.ground_velocity);
        self.drive.velocity - ground.or(station).unwrap_or(self.body.carried_velocity())
    }

    /// The part of a vector that the actor can move along. That is all of it, unless its mode keeps it on a plane.
    pub fn within_plane(&self, vector: Vec3) -> Vec3 {
        self.drive.plane.map_or(vector, |normal| vector.project_on_plane(normal))
    }

    /// The unit direction of the stick or, if that is let go, the way that the actor faces.
    pub fn ahead(&self) -> Vec3 {
        /// Of a full 1.
        const LEAST_STICK: f32 = 0.05;

        let way = if self.stick.norm() > LEAST_STICK { self.stick } else { self.body.frame.forward() };
        let way = if self.walker.is_some() { way.project_on_plane(self.body.up) } else { way };
        self.within_plane(way).direction().unwrap_or_else(|| self.body.frame.right())
    }

    /// A press of jump that nothing has used, as the seconds for which it is still remembered. A press on the ground or
    /// in the ledge grace is the mode's own, and never shows here.
    #[doc(alias = "jump buffer")]
    pub fn jump_press(&self) -> Option<f32> {
        self.jump_press.filter(|_| !self.is_controlled())
    }

    /// The clip of this name in the actor's model. `None` if there is none, or the actor has no `Animator`.
    #[doc(alias("animation", "root motion"))]
    pub fn clip(&self, name: &str) -> Option<Clip> {
        self.world.scene.clips.get(&self.body.node)?.get(self.world.graph(), name, Vec3::z())
    }

    /// Whether an ability has called [`Self::take_control`] in this tick.
    pub fn is_controlled(&self) -> bool {
        self.amendment.has_control
    }
}

/// What it does. Each call holds for one tick.
impl AbilityContext<'_> {
    /// Sets the drive's velocity, so that this is its [`Self::own_velocity`].
    pub fn set_own_velocity(&mut self, velocity: Vec3) {
        self.drive.velocity += velocity - self.own_velocity();
    }

    /// Makes the actor's own velocity relative to this one from now on, as for a moving wall that it pushes off.
    pub fn set_ground_velocity(&mut self, velocity: Vec3) {
        if let Some(walker) = &mut self.walker {
            walker.ground_velocity = velocity;
            self.amendment.ground_velocity = Some(velocity);
        }
    }

    /// Puts the actor in a current, which brings it to `velocity` at up to `strength` metres a second squared. It then
    /// moves relative to that. Of several, the fastest counts. A walker is carried only across up, and an actor that
    /// keeps by a target or a rail not at all.
    #[doc(alias("wind", "water"))]
    pub fn carry(&mut self, velocity: Vec3, strength: f32) {
        let velocity = self.walker.map_or(velocity, |_| velocity.project_on_plane(self.body.up));
        let velocity = self.within_plane(velocity);
        if velocity.norm() > self.fastest_current && self.drive.station.is_none() {
            self.fastest_current = velocity.norm();
            let velocity = self.earlier_current.moved_toward(velocity, strength * self.dt);
            self.requests.current = Some(Current { velocity, strength });
        }
    }

    /// Takes the actor off the ground, and keeps it from landing in the next tick. Without this, its legs hold it down.
    pub fn leave_ground(&mut self) {
        self.amendment.lift_off.get_or_insert(LiftOff::Plain);
        self.drive.grounded = false;
        self.drive.footing = None;
        self.drive.load = None;
        if self.walker.is_some() {
            self.drive.gait = if self.own_velocity().dot(&self.body.up) > 0.0 { Gait::Jump } else { Gait::Fall };
        }
    }

    /// Makes a walker jump by `height` metres from where it is. That uses the press, and letting go cuts it short.
    pub fn jump(&mut self, height: f32) {
        self.leap(height);
        self.amendment.lift_off = self.amendment.lift_off.and(Some(LiftOff::Jump));
    }

    /// The same, but always to its full height.
    pub fn leap(&mut self, height: f32) {
        let Some(walker) = self.walker else { return };
        let up = self.body.up;
        self.set_own_velocity(self.own_velocity().project_on_plane(up) + up * walker.jump_speed(height, self.dt));
        self.leave_ground();
        self.spend_jump_press();
        self.emit(Event::Jumped { actor: self.body.node });
    }

    /// Uses up a press of jump, so that neither the mode nor another ability does.
    pub fn spend_jump_press(&mut self) {
        self.jump_press = None;
        self.amendment.spends_jump = true;
    }

    /// Says that the ability alone moves the actor: a press of jump waits, and wind leaves it alone.
    pub fn take_control(&mut self) {
        self.amendment.has_control = true;
    }

    /// Lets another ability of the same rank take over in the next tick, as one ladder does from the one below it.
    pub fn give_way(&mut self) {
        self.requests.gives_way = true;
    }

    /// Says that the actor holds on to something, which refills its air moves as the ground does.
    pub fn hold_on(&mut self) {
        self.requests.holds_on = true;
    }

    /// Gives the actor its air jumps back.
    pub fn refill_jumps(&mut self) {
        self.requests.refills_jumps = true;
    }

    /// Turns a walker quickly toward a direction. It goes on facing that way until it is steered.
    pub fn face(&mut self, direction: Vec3) {
        /// In degrees a second.
        const TURN_SPEED: f32 = 1080.0;

        let up = self.body.up;
        let level = self.body.frame.levelled(up);
        let most = TURN_SPEED.to_radians() * self.dt;
        let heading = level.rotated(axis_angle(up, clamp(level.forward().angle_about(direction, up), -most, most)));
        self.drive.spin = self.body.frame.error_to(heading) / self.dt;
        self.amendment.heading = Some(heading);
    }

    /// Names what the actor is doing, for animation. An `Animator` loops the clip of that name, if there is one, and
    /// `AnimationDriver` turns on the Rule parameter of that name.
    #[doc(alias = "animation")]
    pub fn show(&mut self, pose: &str) {
        self.requests.pose = Some(ShortName::new(pose));
        self.requests.clip_time = None;
    }

    /// Has the actor's `Animator` show one of its clips, at `time` seconds from the clip's start.
    pub fn show_clip(&mut self, name: &str, time: f32) {
        self.show(name);
        self.requests.clip_time = Some(time);
    }

    /// Sends an event to game code and to triggers.
    pub fn emit(&self, event: Event) {
        self.world.emit(event);
    }

    /// Sends a named signal on the actor's behalf. A name is cut to 64 bytes.
    pub fn signal(&self, name: &str) {
        self.emit(Event::Signal { name: ShortName::new(name), sender: self.node, actor: Some(self.body.node) });
    }

    /// Makes a node the place where the actor respawns.
    pub fn set_checkpoint(&mut self, checkpoint: NodeHandle) {
        self.requests.checkpoint = Some(checkpoint);
    }

    /// Respawns the actor as the next tick begins.
    pub fn respawn(&mut self) {
        self.requests.respawns = true;
    }
}
