//! The moves that the search is made of. Each begins at rest, steers by what it sees, and ends at rest.

use super::{
    athlete::{Athlete, Pace},
    bot::{ticks_in, Bot, Controls, Interruption, DT},
    leap::Leap,
    pieces::Climb,
    place::Place,
    settling::Ending,
};
use crate::{
    base::{Button, NodeHandle},
    math::{pursuit_speed, Vec3, Vec3Ext},
};

/// Nothing is waited for longer, in seconds.
pub(super) const LONGEST_WAIT: f32 = 60.0;
/// A walk has got there when it is this near, in metres.
pub(super) const NEAR_ENOUGH: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Posture {
    Upright,
    Crouched,
}

#[derive(Clone, Debug)]
pub(super) enum Move {
    Walk(Place, Posture),
    /// A long way over open ground, for a race against a timer.
    Sprint(Place),
    Leap(Leap),
    /// Toward a point in the air, with the jump at the edge or the wall, to see where that ends.
    Bound(Leap),
    Ladder(NodeHandle, Climb),
    /// An updraught, to its top.
    Ride(NodeHandle),
    DropThrough,
    Press(String),
    /// Until the level changes by itself.
    Wait,
}

/// Tells a walker that is stuck from one that is slow.
pub(super) struct Headway {
    best: f32,
    ticks_since: u32,
}

impl Headway {
    pub fn new() -> Self {
        Self { best: f32::INFINITY, ticks_since: 0 }
    }

    /// Since it last got nearer.
    pub fn idle_ticks(&self) -> u32 {
        self.ticks_since
    }

    /// Takes this tick's distance to go, in metres.
    pub fn has_stalled(&mut self, distance: f32) -> bool {
        /// In seconds.
        const PATIENCE: f32 = 0.25;

        self.has_waited(distance, PATIENCE)
    }

    /// The same, for a walker that may take this many seconds to get nearer.
    pub fn has_waited(&mut self, distance: f32, patience: f32) -> bool {
        /// In metres.
        const LEAST_GAIN: f32 = 0.02;

        self.ticks_since += 1;
        if distance < self.best - LEAST_GAIN {
            *self = Self { best: distance, ticks_since: 0 };
        }
        self.ticks_since > ticks_in(patience)
    }
}

impl Bot<'_> {
    pub fn play(&mut self, step: &Move) -> Ending {
        // Whatever interrupts it is met again while settling, if it lasts.
        match step {
            Move::Walk(target, posture) => self.walk_to(*target, *posture, NEAR_ENOUGH),
            Move::Sprint(target) => self.go(&Leap::sprint_to(*target)).map(drop),
            Move::Leap(leap) => self.leap(leap),
            Move::Bound(leap) => self.bound(leap),
            Move::Ladder(ladder, climb) => self.take_ladder(*ladder, *climb),
            Move::Ride(wind) => self.ride(*wind),
            Move::DropThrough => self.drop_through(),
            Move::Press(action) => self.tick(Controls { press: Some(action), ..Controls::default() }),
            Move::Wait => self.wait_for_change(),
        }
        .ok();
        self.settle()
    }

    /// The way to a place, along the ground.
    pub fn across_to(&self, target: Place) -> Vec3 {
        (target.point(self.graph()) - self.feet()).project_on_plane(self.up())
    }

    /// The stick that brings the player to rest at the end of `across`, also on a belt or in a wind.
    pub fn stick_to_stop(&self, across: Vec3, pace: Pace, athlete: &Athlete) -> Vec3 {
        /// It brakes this much more gently than it could.
        const CAUTION: f32 = 0.7;

        let speed = pursuit_speed(across.norm(), athlete.tuning.braking() * CAUTION, DT).min(athlete.speed(pace));
        let drift = self.actor().map(|actor| actor.drift).unwrap_or_default();
        ((across.direction().unwrap_or_default() * speed - drift) / athlete.speed(pace)).clamp_length(1.0)
    }

    /// Slows down so as to stop there. `near` is in metres, for the usual walker.
    pub fn walk_to(&mut self, target: Place, posture: Posture, near: f32) -> Result<(), Interruption> {
        let Some(athlete) = self.athlete() else { return Ok(()) };
        let crouch = (posture == Posture::Crouched).then_some(Button::Crouch);
        let mut headway = Headway::new();
        loop {
            let across = self.across_to(target);
            if across.norm() < near * athlete.scale() || headway.has_stalled(across.norm() / athlete.scale()) {
                return Ok(());
            }
            let way = self.stick_to_stop(across, Pace::Run, &athlete);
            self.tick(Controls { hold: [crouch, None], ..Controls::toward(way) })?;
            if self.shows("ladder") {
                return self.climb(way, None);
            }
        }
    }

    /// Keeps the stick at full tilt, and only passes by.
    pub fn run_past(&mut self, target: Place) -> Result<(), Interruption> {
        /// In metres.
        const NEAR: f32 = 0.4;

        let scale = self.athlete().map_or(1.0, |athlete| athlete.scale());
        let mut headway = Headway::new();
        loop {
            let across = self.across_to(target) / scale;
            if across.norm() < NEAR || headway.has_stalled(across.norm()) {
                return Ok(());
            }
            self.tick(Controls::toward(across.normalize()))?;
        }
    }

    fn wait_for_change(&mut self) -> Result<(), Interruption> {
        self.idle()?;
        let facts = self.facts();
        for _ in 0..ticks_in(LONGEST_WAIT) {
            if !facts.iter().any(|fact| fact.passes()) || self.facts() != facts {
                break;
            }
            self.idle()?;
        }
        Ok(())
    }
}
