//! The ground motor: a floating-capsule character controller for a dynamic rigid body.
//!
//! The motor never places the body. In each tick it works out the velocity that the body should
//! start the physics step with, and leaves walls and props to the solver. The capsule does not touch
//! the ground: it floats a step's height above the feet, on a spring (the *legs*) whose length a
//! raycast measures. So kerbs and seams pass under it, and stairs only bend the spring.
//!
//! The velocity is the sum of three parts, which are kept apart:
//!
//! - The *platform's* is that of the ground which the actor stands on, or last stood on.
//! - The actor's *own* is relative to that. The stick, gravity and knockback change it.
//! - The *legs'* corrects the position: the spring over a step, catching up with a platform, being
//!   eased out of a crush. It is taken off again at the start of the next tick. If it were kept as
//!   momentum, every stair would launch the actor.
//!
//! The motor remembers the velocity that it requested. Any difference after the physics step is
//! *external velocity*: a collision, an explosion or a game's own force. That is how an actor can be pushed
//! without the motor being told.
//!
//! [`Motor::drive`] lists the phases. In these files, *level* means across the actor's up, a *floor*
//! is ground that is gentle enough to stand on, and a *loose* body is a dynamic one.

use super::{
    crush::Crush,
    edge::Edge,
    gait::GaitTracker,
    one_way::Descent,
    platform::Platform,
    posture::{headroom_over_step, Posture},
    probe::Ground,
    sensors::raise_for_sensors,
    shaped::Curve,
    support::Support,
    tick::Tick,
    MoveRequest, Tuning,
};
use crate::{
    base::{Footing, NodeHandle},
    math::{axis_angle, clamp, rotation_between, Frame, Vec3, Vec3Ext},
    movement::{ControlScheme, Drive, MoveContext},
    physics::{contacts_of, Contacts, Stance},
    world::{Body, Underfoot},
};
use serde::{Deserialize, Serialize};
use std::f32::consts::PI;

/// The spin that is allowed beyond the turn speed, so that a tipped body rights itself, in radians a second.
const RIGHTING_SPEED: f32 = 9.0;

/// How the actor stood in the last tick.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct GroundContact {
    /// How far below the feet the floor will be, if it runs on as it is.
    pub expected_gap: f32,
    /// The floor straight under the feet.
    pub floor_point: Vec3,
    pub normal: Vec3,
    /// The speed along up that only follows the slope.
    pub climb_speed: f32,
    /// How far the present slope has raised or lowered the actor.
    pub climbed_height: f32,
    /// The speed of the legs' spring, along up.
    pub spring_speed: f32,
    /// The part of the body's velocity that only corrects its position, and is not momentum.
    pub leg_velocity: Vec3,
    /// The probe found a face by the feet that is too steep and too high to walk up.
    pub is_by_wall: bool,
}

impl GroundContact {
    /// The speed along up that stays with the actor when it leaves the ground. For a walker, a
    /// slope that is lower than a step is only a bump, which must not throw it into the air.
    pub fn take_off_speed(&self, tick: &Tick) -> f32 {
        match tick.request {
            MoveRequest::Toward { .. } if self.climbed_height.abs() <= tick.tuning.step_height => 0.0,
            _ => self.climb_speed,
        }
    }
}

/// What the motor remembers between ticks.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Motor {
    /// `None` in the air.
    pub(super) ground_contact: Option<GroundContact>,
    /// The edge that the actor stands still on.
    pub(super) standing_edge: Option<Edge>,
    /// The ground where the actor last meant to step, which can save the next tick a raycast.
    pub(super) ground_ahead: Option<Ground>,
    pub(super) platform: Platform,
    /// The one whose gravity field it is in.
    pub(super) orbiter: Option<NodeHandle>,
    /// Where it stands idle on something that an orbiter carries, in that body's own space.
    pub(super) spot: Option<Vec3>,
    pub(super) crush: Option<Crush>,

    /// In a jump that letting go can still cut short.
    pub(super) is_jumping: bool,
    /// How much longer a jump works after leaving the ground, in seconds.
    pub(super) coyote_time_left: Option<f32>,
    /// How much longer a press of jump is remembered, in seconds.
    pub(super) jump_buffer_left: Option<f32>,
    /// How far the feet are drawn up, in metres.
    tuck: f32,
    /// How high the surface that the actor has just landed on will throw it back, in metres.
    pub(super) rebound_height: f32,
    /// Through a one-way floor, until the feet are clear of it.
    pub(super) descent: Option<Descent>,

    /// The velocity that the last tick requested. `None` in the first tick.
    pub(super) requested_velocity: Option<Vec3>,
    /// The part of a fall that was kept out of that request, so that the body stopped at an edge and not in it.
    pub(super) withheld_fall: Vec3,
    /// Where the body was in the last tick.
    pub(super) last_centre: Option<Vec3>,
    /// A contact held the actor up or back in the last tick, and may do so again with no external velocity to show it.
    pub(super) has_resting_contact: bool,
    /// The time left until full control is back after knockback, in seconds.
    pub(super) stun_time: f32,

    /// The way that the body should face. It is kept apart from the body's, so that a collision does not steer.
    pub(super) heading: Option<Frame>,
    pub(super) gait: GaitTracker,
}

impl Motor {
    /// Works out one tick, on the ground or in the air.
    pub(crate) fn drive(&mut self, tuning: &Tuning, request: MoveRequest, context: &MoveContext) -> Drive {
        if self.is_new() {
            self.coyote_time_left = context.jump_timers.coyote_time_left;
            self.jump_buffer_left = context.jump_timers.buffer_left;
        }
        if let Some(amendment) = &context.upsets.amendment {
            self.accept_amendment(amendment, context.body.up);
        }
        self.go_with_field(context.body);
        self.heading.take_if(|_| context.upsets.was_turned);
        let heading = self.upright_heading(context.body);
        let mut tick = self.begin_tick(tuning, request, heading, context);

        // This comes before the probe, because a push from below ends the ground contact.
        let mut own_velocity = self.own_velocity(context.body);
        if context.upsets.was_launched {
            own_velocity = self.accept_launch(&tick);
        } else {
            tick.is_struck = self.apply_external_velocity(&mut own_velocity, &tick);
        }
        own_velocity = self.follow_curve(own_velocity, &tick);

        let found = self.probe_ground(own_velocity, &tick);
        let support = self.find_support(&found, own_velocity, &tick).filter(|_| !tick.is_held_aloft());
        let drops = support.is_some_and(|support| self.drop_through(&support.ground(), &tick));
        let support = support.filter(|_| !drops);
        let floor = support.map(Support::ground);
        if let Some(floor) = &floor {
            tick.underfoot = context.world.underfoot(floor.collider, floor.normal);
            own_velocity += self.attach_to_ground(floor, own_velocity, &tick);
        }

        // Without these, the solver would force the capsule through whatever it is caught between.
        self.crush = Crush::update(self.crush, floor, self.platform.velocity, &tick);
        self.duck_under_ceiling(floor, &mut tick);

        let mut velocity = match support {
            Some(support) => self.move_on_ground(support, own_velocity, found.walls, &tick),
            None => self.move_in_air(own_velocity, found.steep, &tick),
        };
        self.update_jump_timers(floor.is_some(), &tick);
        if drops {
            self.spend_jump_timers();
        }
        let take_off = self.jump_or_bounce(velocity, floor, &tick);
        let jumps = take_off.is_some();
        velocity = take_off.unwrap_or(velocity);
        let curve = Curve::ahead(velocity, &tick);
        velocity += self.keep_to_curve(&curve, &tick);
        self.requested_velocity = Some(velocity);

        let floor_after_jump = floor.filter(|_| !jumps);
        self.update_tuck(floor_after_jump, tuning);
        let heading = self.turn(heading, floor_after_jump.is_some(), &tick);
        self.finish_tick(Outcome { velocity, own_velocity, heading, curve, floor, jumps }, &tick)
    }

    /// For a mode that has changed the motor's velocity. Otherwise the next tick takes the change for a push.
    pub(crate) fn set_requested_velocity(&mut self, velocity: Vec3) {
        self.requested_velocity = Some(velocity);
    }

    /// The last heading, tilted to the present up. On a planet, up changes with every step.
    fn upright_heading(&self, body: &Body) -> Frame {
        let heading = self.heading.unwrap_or(body.frame);
        heading.rotated(rotation_between(heading.up(), body.up))
    }

    /// Chooses the capsule's shape, and reads what the last physics step did to the body.
    fn begin_tick<'a>(
        &mut self,
        tuning: &'a Tuning,
        request: MoveRequest,
        heading: Frame,
        context: &'a MoveContext<'a>,
    ) -> Tick<'a> {
        let body = context.body;
        let mut tick = Tick {
            context,
            tuning,
            request,
            posture: Posture::choose(tuning, self.tuck, self.crush_headroom(), context),
            forward: heading.forward(),
            external_velocity: body.velocity - self.requested_velocity.unwrap_or(body.velocity),
            contacts: Contacts::new(),
            is_struck: false,
            underfoot: Underfoot::PLAIN,
        };
        if self.needs_contacts(&tick) {
            tick.contacts = contacts_of(context.world.graph(), body.node);
        }
        self.last_centre = Some(body.centre);
        tick
    }

    /// The body's velocity without the platform's and the legs'.
    fn own_velocity(&self, body: &Body) -> Vec3 {
        let leg_velocity = self.ground_contact.map(|contact| contact.leg_velocity).unwrap_or_default();
        body.velocity + self.withheld_fall - self.platform.velocity - leg_velocity
    }

    fn crush_headroom(&self) -> Option<f32> {
        self.crush.and_then(|crush| crush.headroom())
    }

    /// Shortens the capsule under something that comes down, or under a ceiling that keeps it off a step.
    fn duck_under_ceiling(&self, floor: Option<Ground>, tick: &mut Tick) {
        let headroom = self.crush_headroom().or_else(|| headroom_over_step(&floor?, tick));
        if headroom.is_some() {
            tick.posture = Posture::choose(tick.tuning, self.tuck, headroom, tick.context);
        }
    }

    fn update_tuck(&mut self, floor: Option<Ground>, tuning: &Tuning) {
        self.tuck = match floor {
            // The legs come down only as fast as the body rises off them, or the capsule would grow into the floor.
            Some(floor) => clamp(-floor.gap, 0.0, self.tuck),
            None if self.is_jumping => tuning.jump_tuck,
            None => self.tuck,
        };
    }

    fn turn(&mut self, heading: Frame, is_grounded: bool, tick: &Tick) -> Frame {
        let up = tick.up();
        let turn_factor = if is_grounded { 1.0 } else { tick.tuning.air_turn_factor };
        let max_turn = tick.tuning.turn_speed.to_radians() * tick.dt() * turn_factor;
        // An actor on a turntable turns with it, unless it is told where to face.
        let platform_turn = if self.ground_contact.is_some() { self.platform.spin.dot(&up) * tick.dt() } else { 0.0 };
        let angle = match tick.request {
            // A game that turns the actor in every tick has the last word.
            _ if tick.context.upsets.was_turned => 0.0,
            MoveRequest::Toward { facing: Some(facing), .. } => {
                clamp(settle_about_turn(heading.forward().angle_about(facing, up)), -max_turn, max_turn)
            }
            MoveRequest::Toward { facing: None, .. } => platform_turn,
            MoveRequest::Heading(request) => platform_turn - request.stick.x * max_turn,
        };
        *self.heading.insert(heading.rotated(axis_angle(up, angle)))
    }

    /// Adds what follows from the motion: the spin, the gait, the capsule's shape and the load on the ground.
    fn finish_tick(&mut self, outcome: Outcome, tick: &Tick) -> Drive {
        let Outcome { velocity, own_velocity, heading, curve, floor, jumps } = outcome;
        let body = tick.context.body;
        let is_grounded = floor.is_some() && !jumps;
        // The legs' part is left out, or an actor that stands on a bending spring would be animated as walking.
        let shown_velocity = match self.ground_contact {
            Some(contact) => own_velocity.project_on_plane(body.up) + body.up * contact.climb_speed,
            None => velocity - self.platform.velocity,
        };
        let travel = (velocity - self.platform.velocity) * tick.dt();
        let raise = raise_for_sensors(tick.posture.stance.raise, travel, tick);
        let max_spin = RIGHTING_SPEED + tick.tuning.turn_speed.to_radians();
        let controls = match tick.request {
            MoveRequest::Toward { .. } => ControlScheme::Walk,
            MoveRequest::Heading(_) => ControlScheme::Heading,
        };
        Drive {
            velocity,
            spin: curve.spin_to(heading, max_spin, tick),
            gait: self.gait.update(is_grounded, shown_velocity, tick),
            grounded: is_grounded,
            footing: floor.filter(|_| is_grounded).map(|floor| Footing {
                body: floor.body,
                point: floor.point,
                normal: floor.normal,
                velocity: self.platform.velocity,
            }),
            lock: None,
            matched: None,
            stance: Stance { raise, ..tick.posture.stance },
            reported_velocity: Some(shown_velocity),
            load: floor.and_then(|floor| self.platform.reaction_load(velocity, floor.point, tick)),
            is_passable: self.crush.is_some_and(|crush| crush.is_pinned),
            handling: tick.tuning.handling(controls),
            top_speed: tick.tuning.top_speed,
            motor: Some(self.report(floor.is_some(), tick)),
            plane: None,
            anchor: None,
            station: None,
        }
    }
}

/// What the steps of a tick have decided.
struct Outcome {
    /// All three parts, for the coming physics step.
    velocity: Vec3,
    /// As the last physics step left it, so that it shows when a wall has stopped the actor.
    own_velocity: Vec3,
    heading: Frame,
    curve: Curve,
    /// What held the actor up. A jump pushes off it too.
    floor: Option<Ground>,
    jumps: bool,
}

/// An about-turn always goes the same way round. Rounding would otherwise choose, and a loaded game might differ.
fn settle_about_turn(angle: f32) -> f32 {
    /// In radians. It is well over the hair by which a body is kept from a half turn.
    const TIE: f32 = 0.005;

    if angle < TIE - PI {
        PI
    } else {
        angle
    }
}
