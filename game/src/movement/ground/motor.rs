//! One tick on or above the ground.
//!
//! The actor's velocity has three parts. The ground's is kept by `ride`. The actor's *own* is
//! relative to that, and is what the stick, gravity and blows change. The third is the work of the
//! legs: the spring over a step, catching up with a platform, being eased out from under a press.
//! That moves the body but is never momentum, so it is taken off again at the start of each tick.
//!
//! A tick feels what the world did in the last step, probes for the ground, then walks or flies.

use super::{
    crush::Crush,
    edge::Edge,
    gait::Stride,
    posture::Posture,
    probe::{Ground, SMOOTH},
    ride::Ride,
    sensors::raise_for_sensors,
    support::Support,
    Tuning,
};
use crate::{
    base::{Button, NodeHandle},
    math::{axis_angle, clamp, rotation_between, Frame, Vec2, Vec3, Vec3Ext},
    movement::{ControlScheme, Drive, Handling, MoveContext},
    physics::{contacts_of, Contact, Contacts, PlatformMotion, Stance},
};

/// The fastest that the body rights itself, in radians a second.
const RIGHTING: f32 = 9.0;
/// A smaller change of velocity from outside is only rounding, in metres a second.
pub(super) const FELT: f32 = 0.01;
/// A contact whose normal is within this sine of level is a plain wall.
pub(super) const UPRIGHT_WALL: f32 = 0.05;

/// What the mode asks of the motor.
#[derive(Clone, Copy, Debug)]
pub(crate) enum MoveRequest {
    /// `stick` lies across up. Without `facing`, the actor keeps its own.
    Toward { stick: Vec3, facing: Option<Vec3> },
    /// The stick's right turns and its up accelerates.
    Heading { stick: Vec2, grip: f32, drag: f32 },
}

/// How the actor stood in the last tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct GroundContact {
    /// Where the floor will be if it runs on as it is.
    pub expected_gap: f32,
    /// The floor under the feet.
    pub sole: Vec3,
    pub normal: Vec3,
    /// The speed along up that only follows the slope.
    pub climb: f32,
    /// How far the present slope has raised or lowered the actor.
    pub climbed: f32,
    /// The speed of the legs' spring, along up.
    pub flex: f32,
    /// The work of the legs, which is in the body's velocity but is not momentum.
    pub legwork: Vec3,
    pub is_by_wall: bool,
}

impl GroundContact {
    /// The speed along up that stays with the actor when it leaves the ground. For a walker, a
    /// slope that is lower than a step is only a bump.
    pub fn momentum(&self, tick: &Tick) -> f32 {
        match tick.course {
            MoveRequest::Toward { .. } if self.climbed.abs() <= tick.tuning.step_height => 0.0,
            _ => self.climb,
        }
    }
}

#[derive(Debug, Default)]
pub struct Motor {
    pub(super) footing: Option<GroundContact>,
    /// The edge that the actor stands still on.
    pub(super) planted: Option<Edge>,
    /// The ground where the actor last meant to step.
    pub(super) foreseen: Option<Ground>,
    pub(super) ride: Ride,
    pub(super) crush: Option<Crush>,
    /// In a jump that letting go can still cut short.
    pub(super) is_jumping: bool,
    /// The time left until the footing is back after a blow.
    pub(super) reeling: f32,
    /// A contact held the actor up or back in the last tick, and may do so again without a push.
    pub(super) is_leaning: bool,
    /// The velocity asked for in the last tick. Any difference now is the world's doing.
    pub(super) asked: Option<Vec3>,
    /// The part of a fall that was kept out of it, so that the body stopped at an edge and not in it.
    pub(super) withheld: Vec3,
    /// Where the body was then.
    pub(super) last_centre: Option<Vec3>,
    heading: Option<Frame>,
    pub(super) grace: Option<f32>,
    pub(super) buffered: Option<f32>,
    tuck: f32,
    pub(super) stride: Stride,
}

/// What one tick's parts share.
pub(super) struct Tick<'a> {
    pub context: &'a MoveContext<'a>,
    pub tuning: &'a Tuning,
    pub course: MoveRequest,
    pub posture: Posture,
    pub ahead: Vec3,
    /// What the world did to the velocity in the last step.
    pub shove: Vec3,
    /// What the capsule touched in it. A plain wall that does not move may be left out.
    pub contacts: Contacts,
}

impl Tick<'_> {
    pub fn top_speed(&self) -> f32 {
        match (self.posture.crouched, self.context.intent.held(Button::Sprint)) {
            (true, _) => self.tuning.crouch_speed.min(self.tuning.top_speed),
            (false, true) => self.tuning.sprint_speed.max(self.tuning.top_speed),
            (false, false) => self.tuning.top_speed,
        }
    }

    /// Where the actor is told to go, across up, with a length of up to 1.
    pub fn stick(&self) -> Vec3 {
        match self.course {
            MoveRequest::Toward { stick, .. } => stick,
            MoveRequest::Heading { stick, .. } => self.ahead * stick.y.max(0.0),
        }
    }

    pub fn motion_of(&self, body: NodeHandle, point: Vec3) -> PlatformMotion {
        let world = &self.context.world;
        world.scene.platforms.motion_at(world.graph(), body, point, self.context.body.up)
    }

    /// Whether what the capsule touches is a prop or an actor that pushing could move.
    pub fn is_light(&self, contact: &Contact) -> bool {
        /// In times the actor's mass.
        const PUSHABLE: f32 = 4.0;
        let loose = self.motion_of(contact.body, contact.point).loose;
        loose.is_some_and(|loose| loose.mass < PUSHABLE * self.context.body.mass)
    }

    /// The height under a level ceiling that keeps the legs from lifting the actor on to a step.
    fn room_to_stoop(&self, floor: &Ground) -> Option<f32> {
        /// The cosine of a ceiling that is level. One that slopes is a wall.
        const LEVEL: f32 = 0.99;
        let up = self.context.body.up;
        let ceiling = self.contacts.iter().find(|it| it.normal.dot(&up) < -LEVEL && !self.is_light(it))?;
        (floor.gap < -SMOOTH).then(|| (ceiling.point - self.posture.feet).dot(&up) + floor.gap)
    }

    /// The contacts with the capsule's lower end.
    pub fn contacts_below(&self) -> impl Iterator<Item = &Contact> {
        self.contacts.iter().filter(|contact| contact.normal.dot(&self.context.body.up) > UPRIGHT_WALL)
    }

    pub fn is_touched_from_below(&self) -> bool {
        self.contacts_below().next().is_some()
    }
}

impl Motor {
    pub(crate) fn drive(&mut self, tuning: &Tuning, course: MoveRequest, context: &MoveContext) -> Drive {
        let (body, dt) = (context.body, context.dt);
        let heading = self.heading.unwrap_or(body.frame);
        let heading = heading.rotated(rotation_between(heading.up(), body.up));
        let mut tick = Tick {
            context,
            tuning,
            course,
            posture: Posture::choose(tuning, self.tuck, self.crush.and_then(|it| it.headroom()), context),
            ahead: heading.forward(),
            shove: body.velocity - self.asked.unwrap_or(body.velocity),
            contacts: Contacts::new(),
        };
        if self.has_cause_to_feel(&tick) {
            tick.contacts = contacts_of(context.world.graph(), body.node);
        }
        self.last_centre = Some(body.centre);
        let legwork = self.footing.map(|footing| footing.legwork).unwrap_or_default();
        let mut own = body.velocity + self.withheld - self.ride.velocity - legwork;
        self.take_shove(&mut own, &tick);

        let under = self.probe(own, &tick);
        let support = self.find_support(&under, own, &tick);
        let floor = support.map(Support::ground);
        if let Some(floor) = &floor {
            own += self.touch_down(floor, own, &tick);
        }
        self.crush = Crush::watch(self.crush, floor, self.ride.velocity, &tick);
        let headroom = self.crush.and_then(|crush| crush.headroom());
        if let Some(headroom) = headroom.or_else(|| floor.and_then(|floor| tick.room_to_stoop(&floor))) {
            tick.posture = Posture::choose(tuning, self.tuck, Some(headroom), context);
        }

        let mut velocity = match support {
            Some(support) => self.walk(support, own, under.walls, &tick),
            None => self.fly(own, under.steep, &tick),
        };
        let jumped = self.wants_jump(floor.is_some(), &tick);
        if jumped {
            velocity = self.jump(velocity, floor, &tick);
        }
        self.asked = Some(velocity);
        self.tuck = match floor.filter(|_| !jumped) {
            // The legs come down only as fast as the body rises off them.
            Some(floor) => clamp(-floor.gap, 0.0, self.tuck),
            None if self.is_jumping => tuning.jump_tuck,
            None => self.tuck,
        };

        let grounded = floor.is_some() && !jumped;
        let heading = self.turn(heading, grounded, &tick);
        let stride_velocity = match self.footing {
            Some(footing) => own.project_on_plane(body.up) + body.up * footing.climb,
            None => velocity - self.ride.velocity,
        };
        let raise = raise_for_sensors(tick.posture.stance.raise, (velocity - self.ride.velocity) * dt, &tick);
        Drive {
            velocity,
            spin: (body.frame.error_to(heading) / dt).clamp_length(RIGHTING + tuning.turn_speed.to_radians()),
            gait: self.stride.gait(grounded, stride_velocity, &tick),
            grounded,
            stance: Stance { raise, ..tick.posture.stance },
            own_velocity: Some(stride_velocity),
            load: floor.and_then(|floor| self.ride.push_back(velocity, floor.point, &tick)),
            is_passable: self.crush.is_some_and(|crush| crush.is_pinned),
            handling: Handling {
                controls: if matches!(course, MoveRequest::Heading { .. }) {
                    ControlScheme::Heading
                } else {
                    ControlScheme::Walk
                },
                top_speed: tuning.top_speed,
                braking: tuning.braking().min(tuning.acceleration()),
            },
        }
    }

    /// For a mode that has changed the motor's velocity, which is no blow.
    pub(crate) fn amend(&mut self, velocity: Vec3) {
        self.asked = Some(velocity);
    }

    fn turn(&mut self, heading: Frame, grounded: bool, tick: &Tick) -> Frame {
        let (up, tuning, dt) = (tick.context.body.up, tick.tuning, tick.context.dt);
        let most = tuning.turn_speed.to_radians() * dt * if grounded { 1.0 } else { tuning.air_turn_factor };
        let with_platform = if self.footing.is_some() { self.ride.spin.dot(&up) * dt } else { 0.0 };
        let angle = match tick.course {
            MoveRequest::Toward { facing: Some(facing), .. } => {
                clamp(heading.forward().angle_about(facing, up), -most, most)
            }
            MoveRequest::Toward { facing: None, .. } => with_platform,
            MoveRequest::Heading { stick, .. } => with_platform - stick.x * most,
        };
        *self.heading.insert(heading.rotated(axis_angle(up, angle)))
    }
}
