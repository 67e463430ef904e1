//! The moves that the search is made of. Each begins at rest, steers by what it sees, and ends at rest.

use super::{
    athlete::{abilities, Athlete, Pace},
    bot::{ticks_in, Bot, Controls, Interruption, DT},
    leap::Leap,
    place::Place,
};
use crate::{
    base::{Button, NodeHandle},
    math::{pursuit_speed, Vec3, Vec3Ext},
    movement::ability::respawn::Respawn,
    physics,
    runtime::Zone,
};

/// Nothing is waited for longer, in seconds.
pub(super) const LONGEST_WAIT: f32 = 60.0;
/// A walk has got there when it is this near, in metres.
const NEAR_ENOUGH: f32 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Posture {
    Upright,
    Crouched,
}

#[derive(Clone, Debug)]
pub(super) enum Move {
    Walk(Place, Posture),
    Leap(Leap),
    ClimbUp(NodeHandle),
    ClimbDown(NodeHandle),
    /// An updraught, to its top.
    Ride(NodeHandle),
    DropThrough,
    Press(String),
    /// Until the level changes by itself.
    Wait,
}

/// How a move has ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Ending {
    /// At rest, or else wedged, hovering in a wind or bouncing.
    Stopped,
    EndlessFall,
    /// See [`Interruption::Exit`].
    Exit,
    /// See [`Interruption::NotWalking`].
    NotWalking(Option<NodeHandle>),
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
            Move::Leap(leap) => self.leap(leap).map(drop),
            Move::ClimbUp(ladder) => self.take_ladder(*ladder, 1.0),
            Move::ClimbDown(ladder) => self.take_ladder(*ladder, -1.0),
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
                return self.climb(way);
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

    /// `sign` is 1 to go up, and -1 to go down.
    fn take_ladder(&mut self, ladder: NodeHandle, sign: f32) -> Result<(), Interruption> {
        /// The stick is pushed this long without a hold, in seconds.
        const PATIENCE: f32 = 0.6;

        let graph = self.graph();
        let Some(pose) = physics::pose_of(graph, ladder) else { return Ok(()) };
        let middle = pose.point(Vec3::y() * pose.locate(self.feet()).y);
        let way = pose.frame.forward() * sign;
        let is_side_on = self.athlete().is_some_and(|athlete| athlete.plane.is_some());
        // From the top, the middle is over the drop.
        let back = if sign < 0.0 && !is_side_on { (middle - self.feet()).dot(&way) } else { 0.0 };
        self.walk_to(Place::new(middle - way * back, Some(ladder), graph), Posture::Upright, NEAR_ENOUGH)?;
        for _ in 0..ticks_in(PATIENCE) {
            self.tick(Controls::toward(way))?;
            if self.shows("ladder") {
                return self.climb(way);
            }
        }
        Ok(())
    }

    /// Goes on along the ladder that the stick `way` has taken hold of, and lets go if that leads nowhere.
    pub fn climb(&mut self, way: Vec3) -> Result<(), Interruption> {
        /// A ladder that takes the climber further than this is moving, in metres.
        const LONGEST_CLIMB: f32 = 500.0;

        let start = self.feet();
        let mut headway = Headway::new();
        let mut is_stuck = false;
        while self.shows("ladder") && !is_stuck {
            let ladder = self.notes.ladder.and_then(|ladder| physics::pose_of(self.graph(), ladder));
            let forward = ladder.map_or(way, |pose| pose.frame.forward());
            self.tick(Controls::toward(forward * forward.dot(&way).signum()))?;
            is_stuck =
                headway.has_stalled(-(self.feet() - start).norm()) || (self.feet() - start).norm() > LONGEST_CLIMB;
        }
        if is_stuck {
            self.tick(Controls { hold: [Some(Button::Crouch), None], ..Controls::default() })?;
        }
        Ok(())
    }

    /// Keeps to its middle, until the player has stopped rising.
    fn ride(&mut self, wind: NodeHandle) -> Result<(), Interruption> {
        /// The speed toward the middle for each metre away from it, per second.
        const CENTRING: f32 = 3.0;
        /// In seconds.
        const PATIENCE: f32 = 2.0;

        let middle = Place { carrier: Some(wind), offset: Vec3::zeros() };
        let start = self.feet();
        let mut headway = Headway::new();
        for _ in 0..ticks_in(LONGEST_WAIT) {
            if headway.has_waited(-(self.feet() - start).dot(&self.up()), PATIENCE) {
                break;
            }
            let correction = self.across_to(middle) * CENTRING - self.velocity().project_on_plane(self.up());
            self.tick(Controls::toward(correction.clamp_length(1.0)))?;
        }
        Ok(())
    }

    fn drop_through(&mut self) -> Result<(), Interruption> {
        /// In seconds.
        const HELD_FOR: f32 = 0.2;

        self.tick(Controls { hold: [Some(Button::Crouch), None], ..Controls::default() })?;
        for _ in 0..ticks_in(HELD_FOR) {
            self.tick(Controls { hold: [Some(Button::Crouch), Some(Button::Jump)], ..Controls::default() })?;
        }
        Ok(())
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

    /// Lets go of everything, and waits for whatever comes of that.
    pub fn settle(&mut self) -> Ending {
        /// A cutscene is watched for this long, in seconds.
        const LONGEST_CUTSCENE: f32 = 600.0;
        /// One that comes back this often without standing anywhere has nowhere to come back to.
        const MOST_RESPAWNS: u32 = 3;

        let bounces = self.notes.bounces;
        let mut rest = Rest::default();
        let mut respawns = 0;
        for _ in 0..ticks_in(LONGEST_CUTSCENE) {
            match self.idle() {
                Err(Interruption::Exit) => return Ending::Exit,
                Err(Interruption::NotWalking(mode)) if !self.is_in_cutscene() => return Ending::NotWalking(mode),
                Err(interruption) => {
                    respawns += u32::from(interruption == Interruption::Respawned);
                    rest = Rest::default();
                }
                Ok(()) if rest.has_come(self) || self.notes.bounces > bounces => return Ending::Stopped,
                Ok(()) => {}
            }
            if respawns == MOST_RESPAWNS || self.is_lost(rest.ticks_in_air) {
                return Ending::EndlessFall;
            }
        }
        Ending::Stopped
    }

    /// Whether it has been in the air for so long that nothing more can be expected.
    fn is_lost(&self, ticks_in_air: u32) -> bool {
        /// In seconds.
        const LONG_FALL: f32 = 8.0;
        /// In metres.
        const FURTHEST_GROUND: f32 = 5000.0;

        if ticks_in_air == 0 || !ticks_in_air.is_multiple_of(ticks_in(LONG_FALL)) {
            return false;
        }
        let world = self.world();
        let ahead = self.velocity().direction().unwrap_or_default() * FURTHEST_GROUND;
        let zones =
            self.state().zones.nodes.keys().filter_map(|&it| Some(world.script::<Zone>(it)?.volume(world.pose(it)?)));
        let may_be_caught = abilities::<Respawn>(self.state(), *world).next().is_some()
            || self.ground().is_some_and(|ground| ground.ray(self.feet(), ahead).is_some())
            || zones.into_iter().any(|zone| zone.is_crossed(self.feet(), self.feet() + ahead, 0.0));
        !may_be_caught || ticks_in_air >= ticks_in(LONGEST_WAIT)
    }
}

/// Watches for the end of a move.
#[derive(Default)]
struct Rest {
    ticks_on_ground: u32,
    ticks_in_air: u32,
    /// In the air.
    still_ticks: u32,
    apexes: u32,
    was_rising: bool,
    was_in_piece: bool,
}

impl Rest {
    fn has_come(&mut self, bot: &Bot) -> bool {
        /// In metres a second.
        const STILL: f32 = 0.15;
        /// A zone's effect comes two ticks after it is entered.
        const LEAST_TICKS: u32 = 3;
        /// On a belt or on ice it may never stop, in seconds.
        const LONGEST_SLIDE: f32 = 1.5;
        /// In seconds.
        const WEDGED: f32 = 0.5;
        /// Only a wind lifts a body again and again.
        const HOVERING_APEXES: u32 = 2;

        if bot.is_grounded() {
            self.ticks_on_ground += 1;
            self.ticks_in_air = 0;
            let speed = bot.actor().map_or(0.0, |actor| actor.status.speed());
            return (speed < STILL && self.ticks_on_ground >= LEAST_TICKS)
                || self.ticks_on_ground > ticks_in(LONGEST_SLIDE);
        }
        self.ticks_on_ground = 0;
        self.ticks_in_air += 1;
        self.still_ticks = if bot.velocity().norm() < STILL { self.still_ticks + 1 } else { 0 };
        let is_rising = bot.velocity().dot(&bot.up()) > 0.0;
        self.apexes += u32::from(std::mem::replace(&mut self.was_rising, is_rising) && !is_rising);
        self.was_in_piece |= bot.is_in_piece();
        self.still_ticks > ticks_in(WEDGED) || (self.apexes >= HOVERING_APEXES && self.was_in_piece)
    }
}
