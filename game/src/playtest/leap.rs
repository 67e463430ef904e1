//! Playing one leap: a run-up, a take-off at a given tick, and steering through the air to the target.

use super::{
    athlete::{abilities, Athlete, Pace, Style},
    bot::{ticks_in, Bot, Controls, Interruption, DT},
    moves::{Headway, Posture, LONGEST_WAIT},
    place::Place,
};
use crate::{
    base::{Button, NodeHandle},
    math::{Vec3, Vec3Ext},
    movement::ability::dash::Dash,
};

/// A leap has got there when it stands this near, in metres.
const NEAR_ENOUGH: f32 = 0.3;

#[derive(Clone, Copy, Debug)]
pub(super) struct Leap {
    /// Where the run begins. `None` is wherever the player is.
    pub start: Option<Place>,
    pub wait: Option<Rendezvous>,
    pub target: Place,
    /// The end of a wall that it goes round.
    pub via: Option<Place>,
    /// In the air.
    pub posture: Posture,
    /// A goal, a zone or a level piece that it is enough to touch.
    pub region: Option<NodeHandle>,
    pub style: Style,
    pub pace: Pace,
    /// The ticks of running before jump is pressed.
    pub take_off: u32,
}

/// Waiting for ground that moves.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rendezvous {
    pub from: Place,
    /// The run begins when the target has come this near to `from`, in metres.
    pub distance: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Landing {
    Arrived,
    /// By this much at its nearest, in metres.
    Missed(f32),
}

/// The state of one flight.
struct Flight {
    athlete: Athlete,
    air_jumps_left: u32,
    /// The way to the wall that it will jump from next.
    next_wall: Option<Vec3>,
    /// The end of a wall that it has yet to pass.
    via: Option<Place>,
    /// From the feet to the target, a tick ago.
    last_offset: Vec3,
}

impl Leap {
    /// With no run-up and no jump.
    pub fn sprint_to(target: Place) -> Self {
        Self {
            start: None,
            wait: None,
            target,
            via: None,
            posture: Posture::Upright,
            region: None,
            style: Style::Walk,
            pace: Pace::Sprint,
            take_off: 0,
        }
    }

    /// What the run is toward.
    pub fn first_aim(&self) -> Place {
        self.via.unwrap_or(self.target)
    }

    fn sprint(&self) -> Option<Button> {
        (self.pace == Pace::Sprint).then_some(Button::Sprint)
    }
}

impl Bot<'_> {
    pub fn leap(&mut self, leap: &Leap) -> Result<(), Interruption> {
        self.get_set(leap)?;
        self.go(leap)?;
        match leap.region {
            Some(region) if self.is_updraught(region) => self.ride(region),
            _ => Ok(()),
        }
    }

    pub fn bound(&mut self, leap: &Leap) -> Result<(), Interruption> {
        let start = self.athlete().and_then(|athlete| self.run_up_for(leap.target, athlete.run_up(leap.pace)));
        self.get_set(&Leap { start, ..*leap })?;
        self.approach(leap)?;
        // It is in the ledge grace, or at a wall.
        if leap.style != Style::Walk && !self.is_grounded() {
            self.run_at(leap, Some(Button::Jump))?;
        }
        self.go(leap).map(drop)
    }

    /// As far back from the target as the ground allows, up to `length` metres.
    pub fn run_up_for(&self, target: Place, length: f32) -> Option<Place> {
        let away = -self.across_to(target).direction()?;
        let way = self.ground().filter(|_| self.is_grounded())?.trace(self.feet(), away, length);
        Some(Place::new(way.last, self.place().carrier, self.graph()))
    }

    /// Runs with no jump, up to the edge, a wall or the target. Returns the metres that were left in each tick.
    pub fn approach(&mut self, leap: &Leap) -> Result<Vec<f32>, Interruption> {
        let mut distances = Vec::new();
        let mut headway = Headway::new();
        loop {
            let distance = self.across_to(leap.first_aim()).norm();
            if headway.has_stalled(distance) {
                distances.truncate(distances.len().saturating_sub(headway.idle_ticks() as usize) + 1);
                return Ok(distances);
            }
            match self.run_at(leap, None) {
                // Lava is an edge like any other.
                Err(Interruption::Respawned) => return Ok(distances),
                ticked => ticked?,
            }
            if !self.is_grounded() {
                return Ok(distances);
            }
            distances.push(distance);
        }
    }

    /// Walks back to where the run begins, and waits for the moment.
    pub fn get_set(&mut self, leap: &Leap) -> Result<(), Interruption> {
        /// So that the same tick is the same take-off, however the player has come. In metres.
        const ON_THE_MARK: f32 = 0.02;

        if let Some(recording) = &mut self.recording {
            recording.take_off = None;
        }
        if let Some(start) = leap.start {
            self.walk_to(start, Posture::Upright, ON_THE_MARK)?;
            self.idle()?;
        }
        let Some(wait) = leap.wait else { return Ok(()) };
        let distance = |bot: &Self| (leap.target.point(bot.graph()) - wait.from.point(bot.graph())).norm();
        for _ in 0..ticks_in(LONGEST_WAIT) {
            let before = distance(self);
            self.idle()?;
            if distance(self) <= wait.distance.min(before) {
                break;
            }
        }
        Ok(())
    }

    /// One tick of the run.
    pub fn run_at(&mut self, leap: &Leap, jump: Option<Button>) -> Result<(), Interruption> {
        let way = match leap.style {
            Style::WallJumps(wall) => wall,
            _ => self.across_to(leap.first_aim()).direction().unwrap_or_default(),
        };
        self.tick(Controls { hold: [leap.sprint(), jump], ..Controls::toward(way) })
    }

    /// From the beginning of the run.
    pub fn go(&mut self, leap: &Leap) -> Result<Landing, Interruption> {
        /// In seconds.
        const LONGEST_FLIGHT: f32 = 20.0;
        /// In the air with no gain, as in a wind.
        const LONGEST_HOVER: f32 = 2.0;

        let Some(athlete) = self.athlete() else { return Ok(Landing::Missed(f32::INFINITY)) };
        let boards = leap.target.carrier.is_some() && leap.target.carrier != self.place().carrier;
        if leap.style != Style::Walk && self.is_grounded() {
            for _ in 0..leap.take_off {
                self.run_at(leap, None)?;
            }
            if let Some(recording) = &mut self.recording {
                recording.take_off = recording.trail.len().checked_sub(1);
            }
            self.run_at(leap, Some(Button::Jump))?;
        }
        let offset_of = |bot: &Self| leap.target.point(bot.graph()) - bot.feet();
        let mut flight = Flight {
            athlete,
            air_jumps_left: if leap.style.has_air_jumps() { athlete.air_jumps } else { 0 },
            next_wall: if let Style::WallJumps(wall) = leap.style { Some(wall) } else { None },
            via: leap.via,
            last_offset: offset_of(self) + self.velocity() * DT,
        };
        let bounces = self.notes.bounces;
        self.notes.air_dashes = 0;
        let mut headway = Headway::new();
        let mut ground_headway = Headway::new();
        let mut nearest = f32::INFINITY;
        for _ in 0..ticks_in(LONGEST_FLIGHT) {
            let offset = offset_of(self);
            let velocity = (std::mem::replace(&mut flight.last_offset, offset) - offset) / DT;
            let distance = offset.norm() / athlete.scale();
            nearest = nearest.min(distance);
            let is_in_region = leap.region.is_some_and(|region| self.notes.visited.contains(&region));
            let is_level = offset.dot(&self.up()).abs() < athlete.tuning.step_height;
            // A platform or a crate is small, and may give way.
            let has_boarded = || boards && is_level && self.place().carrier == leap.target.carrier;
            let stands_there = self.is_grounded() && leap.region.is_none() && (distance < NEAR_ENOUGH || has_boarded());
            if is_in_region || stands_there || (self.notes.bounces > bounces && is_level) {
                return Ok(Landing::Arrived);
            }
            if self.shows("ladder") {
                self.climb(offset, None)?;
            } else if self.is_grounded() {
                if ground_headway.has_stalled(distance) {
                    break;
                }
                let way = self.stick_to_stop(offset.project_on_plane(self.up()), leap.pace, &athlete);
                self.tick(Controls { hold: [leap.sprint(), None], ..Controls::toward(way) })?;
            } else if flight.is_hopeless(offset, velocity, self) || headway.has_waited(distance, LONGEST_HOVER) {
                break;
            } else {
                ground_headway = Headway::new();
                self.fly(leap, &mut flight, velocity)?;
            }
        }
        Ok(Landing::Missed(nearest))
    }

    fn fly(&mut self, leap: &Leap, flight: &mut Flight, velocity: Vec3) -> Result<(), Interruption> {
        /// A dash is used while more than this share of one is left to go.
        const WORTH_A_DASH: f32 = 0.6;
        /// In seconds.
        const TURNING_TIME: f32 = 0.12;

        let athlete = flight.athlete;
        let up = self.up();
        let rise = flight.last_offset.dot(&up);
        let across = flight.last_offset.project_on_plane(up);
        let climb_speed = velocity.dot(&up);
        let crouch = (leap.posture == Posture::Crouched).then_some(Button::Crouch);
        let jump = (leap.style != Style::Walk).then_some(Button::Jump);
        let mut controls = Controls { hold: [crouch.or(leap.sprint()), jump], ..Controls::default() };

        flight.next_wall.take_if(|_| athlete.height_left(climb_speed) + athlete.tuning.step_height > rise);
        if let Some(wall) = flight.next_wall {
            let is_sliding = self.shows("wall_slide");
            flight.next_wall = Some(if is_sliding { -wall } else { wall });
            return self.tick(Controls { way: wall, press: is_sliding.then_some(Button::Jump.as_ref()), ..controls });
        }

        // A dash ends at the speed that the stick asks for, whatever its own was.
        let lasting_velocity = if self.shows("dash") { Vec3::zeros() } else { velocity };
        controls.way = flight.steer(across, lasting_velocity, up, athlete.speed(leap.pace));
        // It turns early enough to be going across by the time that it is there.
        let is_there = |via: &mut Place| {
            self.across_to(*via).dot(&velocity) < velocity.project_on_plane(up).norm_squared() * TURNING_TIME
        };
        flight.via.take_if(is_there);
        if let Some(via) = flight.via {
            controls.way = self.across_to(via).direction().unwrap_or_default();
        }
        let wants_dash = leap.style.has_dash()
            && self.notes.air_dashes < athlete.air_dashes
            && across.norm() > athlete.dash_distance * WORTH_A_DASH;
        let mut dash = None;
        if self.shows("mantle") || self.shows("hang") {
            controls.way = across.direction().unwrap_or_default();
        } else if flight.is_time_to_jump(rise, climb_speed) {
            flight.air_jumps_left -= 1;
            controls.press = Some(Button::Jump.as_ref());
        } else if wants_dash && flight.air_jumps_left == 0 && climb_speed <= 0.0 {
            dash = abilities::<Dash>(self.state(), *self.world()).next().map(|dash| (*dash.action).clone());
            controls.way = across.normalize();
        }
        self.tick(Controls { press: dash.as_deref().or(controls.press), ..controls })
    }
}

impl Flight {
    fn height_in_hand(&self) -> f32 {
        self.air_jumps_left as f32 * self.athlete.air_jump_height
    }

    /// A flight is longest when each of its falls is as deep as the others.
    fn is_time_to_jump(&self, rise: f32, climb_speed: f32) -> bool {
        let fallen = climb_speed.powi(2) / (2.0 * self.athlete.falling_gravity());
        let left_to_fall = self.height_in_hand() - rise;
        self.air_jumps_left > 0 && climb_speed <= 0.0 && fallen * self.air_jumps_left as f32 >= left_to_fall
    }

    /// The stick that brings it down on the target.
    fn steer(&self, across: Vec3, velocity: Vec3, up: Vec3, top_speed: f32) -> Vec3 {
        /// In seconds.
        const SHORTEST_TIME: f32 = 0.05;
        /// It brakes when it is this much too fast, in metres a second.
        const TOO_FAST: f32 = 0.3;

        let athlete = &self.athlete;
        let Some(direction) = across.direction() else { return Vec3::zeros() };
        let rise = self.last_offset.dot(&up);
        let climb_speed = velocity.dot(&up);
        // A ledge that it will only just get hold of must be pushed at.
        if athlete.height_left(climb_speed) + self.height_in_hand() < rise {
            return direction;
        }
        let time_left = athlete.time_to(rise - self.height_in_hand(), climb_speed).max(SHORTEST_TIME);
        let wanted_speed = across.norm() / time_left;
        let speed = velocity.dot(&direction);
        // In the air, only the opposite stick slows a walker.
        if speed > wanted_speed + TOO_FAST {
            -velocity.project_on_plane(up).normalize()
        } else if speed < wanted_speed - TOO_FAST {
            direction
        } else {
            direction * (wanted_speed / top_speed).min(1.0)
        }
    }

    fn is_hopeless(&self, offset: Vec3, velocity: Vec3, bot: &Bot) -> bool {
        /// In metres.
        const MARGIN: f32 = 0.5;

        let up = bot.up();
        let is_too_low = offset.dot(&up) > self.height_in_hand() + self.athlete.grab + MARGIN * self.athlete.scale();
        let is_helped = self.next_wall.is_some() || bot.is_in_piece();
        is_too_low && velocity.dot(&up) < 0.0 && !is_helped
    }
}
