//! One tick on or above the ground: sense, choose between walking and air, jump, and face.

use super::{
    gait::Stride,
    posture::Posture,
    probe::{Ground, Probe, Underfoot},
    Tuning,
};
use crate::{
    math::*,
    movement::{Controls, Drive, Handling, MoveContext},
    physics::Carrier,
    Button, Event,
};

/// A change of velocity from outside that adds more than this is a blow, in metres a second.
const BLOW: f32 = 1.5;
/// The fastest that the body rights itself, in radians a second.
const RIGHTING: f32 = 9.0;

/// What the mode asks of the motor.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Course {
    /// `stick` lies across up. Without `facing`, the actor keeps its own.
    Toward { stick: Vec3, facing: Option<Vec3> },
    /// The stick's right turns and its up accelerates.
    Heading { stick: Vec2, grip: f32, drag: f32 },
}

/// How the actor stood in the last tick.
#[derive(Clone, Copy, Debug)]
pub(super) struct Footing {
    /// Where the floor will be if it runs on as it is.
    pub expected_gap: f32,
    /// The part of the speed along up that only follows the slope.
    pub climb: f32,
}

#[derive(Debug, Default)]
pub struct Motor {
    pub(super) footing: Option<Footing>,
    pub(super) platform: Carrier,
    /// The velocity of what the actor stands on, or last stood on.
    pub(super) carried: Vec3,
    /// In a jump that letting go can still cut short.
    pub(super) is_jumping: bool,
    /// The time left until the footing is back after a blow.
    pub(super) reeling: f32,
    pub(super) wedge: super::air::Wedge,
    /// The velocity asked for in the last tick. Any difference now is the world's doing.
    asked: Option<Vec3>,
    heading: Option<Frame>,
    grace: Option<f32>,
    buffered: Option<f32>,
    tuck: f32,
    stride: Stride,
}

/// What one tick's parts share.
pub(super) struct Tick<'a> {
    pub context: &'a MoveContext<'a>,
    pub tuning: &'a Tuning,
    pub course: Course,
    pub posture: Posture,
    pub ahead: Vec3,
    /// What the world did to the velocity in the last step.
    pub shove: Vec3,
    pub steep: Option<Ground>,
}

impl Tick<'_> {
    pub fn top_speed(&self) -> f32 {
        match (self.posture.crouched, self.context.intent.held(Button::Sprint)) {
            (true, _) => self.tuning.crouch_speed.min(self.tuning.top_speed),
            (false, true) => self.tuning.sprint_speed.max(self.tuning.top_speed),
            (false, false) => self.tuning.top_speed,
        }
    }
}

impl Motor {
    pub(crate) fn drive(&mut self, tuning: &Tuning, course: Course, context: &MoveContext) -> Drive {
        let (body, dt) = (context.body, context.dt);
        let is_first = self.asked.is_none();
        let shove = body.velocity - self.asked.unwrap_or(body.velocity);
        self.take_blow(shove, tuning, context);
        let posture = Posture::choose(tuning, self.tuck, context);
        let under = self.probe(tuning, &posture, context);
        let heading = self.heading.unwrap_or(body.frame);
        let heading = heading.rotated(arc(heading.up(), body.up));
        let tick = Tick { context, tuning, course, posture, ahead: heading.forward(), shove, steep: under.steep };

        let floor = under.floor.filter(|floor| self.holds(floor, is_first, &tick));
        let mut velocity = match floor {
            Some(floor) => {
                if self.footing.is_none() && !is_first {
                    let impact_speed = (self.carried - body.velocity).dot(&floor.normal).max(0.0);
                    self.stride.land(impact_speed);
                    context.world.emit(Event::Landed { actor: body.node, impact_speed });
                }
                self.walk(floor, &tick)
            }
            None => self.fly(&tick),
        };
        let is_supported = floor.is_some() || self.wedge.is_stuck();
        let jumped = self.wants_jump(is_supported, &tick);
        if jumped {
            velocity = self.jump(velocity, floor, &tick);
        }
        self.asked = Some(velocity);
        self.tuck = match floor.filter(|_| !jumped) {
            // The legs come down only as fast as the body rises off them.
            Some(floor) => between(-floor.gap, 0.0, self.tuck),
            None if self.is_jumping => tuning.jump_tuck,
            None => self.tuck,
        };

        let grounded = is_supported && !jumped;
        let heading = self.turn(heading, grounded, &tick);
        let own_velocity = velocity - self.carried;
        let stride_velocity = match self.footing {
            Some(footing) => (body.velocity - self.carried).across(body.up) + body.up * footing.climb,
            None => own_velocity,
        };
        Drive {
            velocity,
            spin: (body.frame.error_to(heading) / dt).at_most(RIGHTING + tuning.turn_speed.to_radians()),
            gait: self.stride.gait(grounded, stride_velocity, &tick),
            grounded,
            stance: posture.stance,
            own_velocity: Some(stride_velocity),
            weighs_on: floor.map(|floor| (floor.body, posture.feet)),
            handling: Handling {
                controls: if matches!(course, Course::Heading { .. }) { Controls::Heading } else { Controls::Walk },
                top_speed: tuning.top_speed,
                braking: tuning.braking().min(tuning.acceleration()),
            },
        }
    }

    /// For a mode that has changed the motor's velocity, which is no blow.
    pub(crate) fn amend(&mut self, velocity: Vec3) {
        self.asked = Some(velocity);
    }

    /// A wall only takes speed away. What adds speed in its own direction is a blow.
    fn take_blow(&mut self, shove: Vec3, tuning: &Tuning, context: &MoveContext) {
        let body = context.body;
        self.reeling = (self.reeling - context.dt).max(0.0);
        let relative = body.velocity - self.carried;
        if shove.norm() > BLOW && relative.dot(&shove) > BLOW * shove.norm() {
            self.reeling = tuning.recovery_time;
            if shove.dot(&body.up) > BLOW {
                (self.footing, self.is_jumping, self.grace) = (None, false, None);
            }
        }
    }

    fn probe(&self, tuning: &Tuning, posture: &Posture, context: &MoveContext) -> Underfoot {
        let travel = (context.body.velocity - self.carried).norm() * context.dt;
        let expected_gap = self.footing.map(|footing| footing.expected_gap);
        let descent = travel * between(tuning.slope_limit, 45.0, 60.0).to_radians().tan();
        let reach = expected_gap.unwrap_or(0.0).max(0.0) + tuning.step_height + descent;
        Probe { context, tuning, feet: posture.feet, lift: posture.lift, clearance: posture.clearance, reach }
            .look(expected_gap)
    }

    /// Whether the actor stands on a floor that is within reach.
    fn holds(&mut self, floor: &Ground, is_first: bool, tick: &Tick) -> bool {
        /// A skater that moves away from the ground faster than this takes off, in metres a second.
        const TAKE_OFF: f32 = 1.2;
        const TOUCHING: f32 = 0.02;
        let (body, dt) = (tick.context.body, tick.context.dt);
        let mut platform = self.platform;
        platform.track(tick.context.world.graph(), floor.body, dt);
        let carried = platform.velocity_at(tick.posture.feet, dt);
        let relative = body.velocity - carried;
        let leaving = relative.dot(&floor.normal);
        let holds = match (self.footing, tick.course) {
            (Some(footing), Course::Heading { .. }) => {
                (relative.across(body.up) + body.up * footing.climb).dot(&floor.normal) < TAKE_OFF
            }
            (Some(_), Course::Toward { .. }) => true,
            (None, _) if is_first && tick.context.status.grounded => true,
            (None, _) => leaving <= 1e-3 && floor.gap + leaving / floor.normal.dot(&body.up) * dt <= TOUCHING,
        };
        self.platform = platform;
        if holds {
            self.carried = carried;
        }
        holds
    }

    fn wants_jump(&mut self, is_supported: bool, tick: &Tick) -> bool {
        let (context, tuning) = (tick.context, tick.tuning);
        let count_down = |left: Option<f32>| left.map(|left| left - context.dt).filter(|left| *left > -1e-4);
        self.grace = if is_supported { Some(tuning.ledge_grace) } else { count_down(self.grace) };
        self.buffered = match context.intent.pressed(Button::Jump) {
            true => Some(tuning.jump_buffer),
            false => count_down(self.buffered).filter(|_| !context.changed_hands),
        };
        self.grace.is_some() && self.buffered.is_some() && tuning.launch_speed(context.body, tuning.jump_height) > 0.0
    }

    fn jump(&mut self, velocity: Vec3, floor: Option<Ground>, tick: &Tick) -> Vec3 {
        let (context, body, tuning) = (tick.context, tick.context.body, tick.tuning);
        let above_floor = floor.map_or(0.0, |floor| between(floor.gap, -tuning.step_height, tuning.jump_height / 2.0));
        // Half a tick of gravity puts every later tick exactly on the parabola, at any tick rate.
        let launch =
            tuning.launch_speed(body, tuning.jump_height - above_floor) - tuning.gravity(body, 1.0) * context.dt / 2.0;
        let climb = self.footing.map_or(0.0, |footing| footing.climb.max(0.0));
        let rise = match tick.course {
            Course::Heading { .. } => launch + climb,
            Course::Toward { .. } => launch.max(climb + launch / 3.0),
        };
        (self.footing, self.grace, self.buffered, self.is_jumping) = (None, None, None, true);
        self.wedge = Default::default();
        context.world.emit(Event::Jumped { actor: body.node });
        velocity.across(body.up) + body.up * (rise + self.carried.dot(&body.up))
    }

    fn turn(&mut self, heading: Frame, grounded: bool, tick: &Tick) -> Frame {
        let (up, tuning) = (tick.context.body.up, tick.tuning);
        let most =
            tuning.turn_speed.to_radians() * tick.context.dt * if grounded { 1.0 } else { tuning.air_turn_factor };
        let with_platform = if self.footing.is_some() { self.platform.turn.scaled_axis().dot(&up) } else { 0.0 };
        let angle = match tick.course {
            Course::Toward { facing: Some(facing), .. } => {
                between(heading.forward().angle_about(facing, up), -most, most)
            }
            Course::Toward { facing: None, .. } => with_platform,
            Course::Heading { stick, .. } => with_platform - stick.x * most,
        };
        *self.heading.insert(heading.rotated(rotation(up, angle)))
    }

    /// The share of its acceleration that the actor has, which a blow takes away for a while.
    pub(super) fn traction(&self, tuning: &Tuning) -> f32 {
        if self.reeling > 0.0 {
            (1.0 - self.reeling / tuning.recovery_time).powi(2).max(0.05)
        } else {
            1.0
        }
    }
}
