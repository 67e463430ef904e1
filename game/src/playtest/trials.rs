//! Trying moves from a bookmark: finding a way to make a leap, and measuring how hard it is.

use super::{
    athlete::{Athlete, Pace, Style},
    bot::{ticks_in, Bot, Interruption},
    leap::{Landing, Leap, Rendezvous},
    lookout::Lookout,
    map::SAME_SPOT,
    moves::{Ending, Headway, Move},
    place::Place,
    report::Jump,
    switches::Facts,
};
use crate::{
    base::NodeHandle,
    director::Bookmark,
    math::{Vec3, Vec3Ext},
};
use std::sync::Arc;

/// In seconds.
const WIDEST_WINDOW: f32 = Jump::WIDEST_WINDOW as f32 / 1000.0;

/// A spot and its target may be this much further apart than the gap between them is wide, in metres.
pub(super) const FROM_EDGES: f32 = 2.4;

/// Where the player has come to rest.
pub(super) struct Stop {
    pub place: Place,
    /// The body that it stands on.
    pub floor: Option<NodeHandle>,
    pub facts: Facts,
    pub bookmark: Arc<Bookmark>,
    pub lookout: Lookout,
}

/// A move that has been played.
pub(super) struct Outcome {
    pub played: Move,
    pub ending: Ending,
    /// `None` unless it has stopped somewhere other than where it began.
    pub stop: Option<Box<Stop>>,
    pub visited: Vec<NodeHandle>,
}

/// A leap that is worth trying.
#[derive(Clone, Copy)]
pub(super) struct Challenge {
    pub target: Place,
    pub region: Option<NodeHandle>,
    /// Where the target is when it is nearest, in the space of the ground that the leap is from.
    pub nearest: Place,
    /// Whether one of the two has to come to the other.
    pub waits: bool,
    /// See [`Lookout::boost`].
    pub boost: f32,
    /// See [`Lookout::shaft`].
    pub shaft: Option<Vec3>,
}

impl Bot<'_> {
    pub fn try_move(&mut self, from: &Bookmark, step: Move) -> Outcome {
        self.go_back_to(from);
        let start = self.place();
        let ending = self.play(&step);
        let is_walk = matches!(step, Move::Walk(..));
        let has_got_nowhere = is_walk && self.notes.visited.is_empty() && self.is_at(start);
        let stop = (ending == Ending::Stopped && !has_got_nowhere).then(|| self.stop()).flatten();
        Outcome { played: step, ending, stop, visited: self.notes.visited.clone() }
    }

    fn is_at(&self, place: Place) -> bool {
        let scale = self.athlete().map_or(1.0, |athlete| athlete.scale());
        (place.point(self.graph()) - self.feet()).norm() < SAME_SPOT * scale
    }

    pub fn stop(&self) -> Option<Box<Stop>> {
        Some(Box::new(Stop {
            place: self.place(),
            floor: self.actor()?.footing.map(|footing| footing.body),
            facts: self.facts(),
            bookmark: Arc::new(self.bookmark()),
            lookout: Lookout::of(self)?,
        }))
    }

    /// Tries each style that could do it, from the simplest on.
    pub fn try_leap(&mut self, from: &Bookmark, challenge: Challenge) -> Option<Outcome> {
        self.go_back_to(from);
        let leap = self.leaps_for(challenge)?.into_iter().find_map(|leap| self.find_take_off(from, leap))?;
        // As a replay will play it, with no bookmark on the way.
        Some(self.try_move(from, Move::Leap(leap)))
    }

    fn leaps_for(&self, challenge: Challenge) -> Option<Vec<Leap>> {
        /// A run for ground that moves begins this much before it is nearest, in metres.
        const HEAD_STARTS: [f32; 2] = [0.3, 2.0];

        let athlete = self.athlete()?;
        let offset = challenge.nearest.point(self.graph()) - self.feet();
        let rise = offset.dot(&self.up());
        let gap = offset.project_on_plane(self.up()).norm() - FROM_EDGES * athlete.scale();
        let plain = Leap { region: challenge.region, pace: Pace::Run, ..Leap::sprint_to(challenge.target) };

        let mut leaps = Vec::new();
        for style in Style::OVER_GAPS {
            let is_in_range =
                |&&pace: &&Pace| athlete.range(style, pace, rise, challenge.boost).is_some_and(|it| it > gap);
            for &pace in athlete.paces().iter().filter(is_in_range) {
                let is_step = style == Style::Walk && pace == Pace::Run;
                let start = (!is_step).then(|| self.run_up_for(challenge.nearest, athlete.run_up(pace))).flatten();
                leaps.push(Leap { start, style, pace, ..plain });
            }
        }
        leaps
            .extend(challenge.shaft.filter(|_| rise > 0.0).map(|wall| Leap { style: Style::WallJumps(wall), ..plain }));
        if !challenge.waits {
            return Some(leaps);
        }
        let waits = HEAD_STARTS.map(|early| Rendezvous { from: self.place(), distance: offset.norm() + early });
        Some(leaps.into_iter().flat_map(|leap| waits.map(|wait| Leap { wait: Some(wait), ..leap })).collect())
    }

    /// As far back from the target as the ground allows, up to `length` metres.
    fn run_up_for(&self, target: Place, length: f32) -> Option<Place> {
        let away = -self.across_to(target).direction()?;
        let way = self.ground().filter(|_| self.is_grounded())?.trace(self.feet(), away, length);
        Some(Place::new(way.last, self.place().carrier, self.graph()))
    }

    /// The same leap, with a take-off that works.
    fn find_take_off(&mut self, from: &Bookmark, leap: Leap) -> Option<Leap> {
        /// After this many take-offs, the rest are tried only if one has come near,
        const FIRST_TRIES: usize = 3;
        /// which is this many metres.
        const NEAR_MISS: f32 = 1.5;

        self.go_back_to(from);
        self.get_set(&leap).ok()?;
        let on_the_mark = self.bookmark();
        let mut nearest = f32::INFINITY;
        for (tried, take_off) in self.take_offs(&leap)?.into_iter().enumerate() {
            if tried >= FIRST_TRIES && nearest > NEAR_MISS {
                break;
            }
            let leap = Leap { take_off, ..leap };
            match self.attempt(&on_the_mark, &leap) {
                Landing::Arrived => return Some(leap),
                Landing::Missed(distance) => nearest = nearest.min(distance),
            }
        }
        None
    }

    fn attempt(&mut self, on_the_mark: &Bookmark, leap: &Leap) -> Landing {
        self.go_back_to(on_the_mark);
        match self.go(leap) {
            Ok(landing) => landing,
            Err(Interruption::Respawned) => Landing::Missed(f32::INFINITY),
            // It has led somewhere.
            Err(_) => Landing::Arrived,
        }
    }

    /// Those that are worth trying, with the likeliest first.
    fn take_offs(&mut self, leap: &Leap) -> Option<Vec<u32>> {
        if matches!(leap.style, Style::Walk | Style::WallJumps(_)) || !self.is_grounded() {
            return Some(vec![0]);
        }
        let athlete = self.athlete()?;
        let rise = (leap.target.point(self.graph()) - self.feet()).dot(&self.up());
        let distances = self.approach(leap);
        let edge = distances.len() as u32;
        let last = edge + ticks_in(athlete.tuning.ledge_grace);
        let tick_at = |distance: f32| distances.iter().position(|&left| left <= distance).map(|it| it as u32);
        let ideal = tick_at(natural_length(&athlete, leap.pace, rise)).unwrap_or(edge.saturating_sub(1));
        let at_apex = tick_at(natural_length(&athlete, leap.pace, f32::INFINITY)).unwrap_or(edge);

        let mut take_offs = Vec::new();
        for take_off in [ideal, last.saturating_sub(2), at_apex, 0].into_iter().chain(edge.saturating_sub(2)..=last) {
            if !take_offs.contains(&take_off) {
                take_offs.push(take_off);
            }
        }
        Some(take_offs)
    }

    /// Runs with no jump, and returns the metres that were left in each tick.
    /// It ends at the edge, at a wall, at the target, or where something takes over.
    fn approach(&mut self, leap: &Leap) -> Vec<f32> {
        let mut distances = Vec::new();
        let mut headway = Headway::new();
        loop {
            let distance = self.across_to(leap.target).norm();
            if headway.has_stalled(distance) {
                distances.truncate(distances.len().saturating_sub(headway.idle_ticks() as usize) + 1);
                return distances;
            }
            if self.run_at(leap, None).is_err() || !self.is_grounded() {
                return distances;
            }
            distances.push(distance);
        }
    }

    /// How many ticks a press of jump can come in, with a good run at the better pace.
    pub fn timing_window(&mut self, from: &Bookmark, leap: Leap) -> u32 {
        let widest = ticks_in(WIDEST_WINDOW);
        self.go_back_to(from);
        let Some(athlete) = self.athlete() else { return 1 };
        let mut window = 0;
        for &pace in athlete.paces() {
            self.go_back_to(from);
            let length = athlete.run_up(pace) + athlete.speed(pace) * WIDEST_WINDOW;
            // On ground that moves, the moment was chosen for the run that it has.
            let start = if leap.wait.is_some() { leap.start } else { self.run_up_for(leap.target, length) };
            if let Some(found) =
                (window < widest).then(|| self.find_take_off(from, Leap { start, pace, ..leap })).flatten()
            {
                window = window.max(self.window_round(from, found));
            }
        }
        if window == 0 {
            window = self.window_round(from, leap);
        }
        window.min(widest)
    }

    /// Of a leap that works.
    fn window_round(&mut self, from: &Bookmark, leap: Leap) -> u32 {
        /// In seconds.
        const NARROW: f32 = 0.12;

        let widest = ticks_in(WIDEST_WINDOW);
        self.go_back_to(from);
        self.get_set(&leap).ok();
        let on_the_mark = self.bookmark();
        let mut works = |take_off| self.attempt(&on_the_mark, &Leap { take_off, ..leap }) == Landing::Arrived;
        let later = most_that_works(widest, |ticks| works(leap.take_off + ticks));
        let earlier = most_that_works(leap.take_off.min(widest - later), |ticks| works(leap.take_off - ticks));
        // One that works from a standstill can be made at leisure.
        if earlier == leap.take_off && leap.wait.is_none() {
            return widest;
        }
        let window = earlier + 1 + later;
        if window >= ticks_in(NARROW) {
            return window;
        }
        // There may be others on either side of a tick that fails, as when a landing knocks a crate away.
        let round_it = leap.take_off.saturating_sub(widest / 2)..leap.take_off + widest / 2;
        window.max(round_it.filter(|&take_off| works(take_off)).count() as u32)
    }
}

/// Of a plain jump that comes down `rise` metres higher, or up to its apex.
fn natural_length(athlete: &Athlete, pace: Pace, rise: f32) -> f32 {
    athlete.speed(pace) * athlete.time_to(rise, athlete.launch_speed(athlete.tuning.jump_height))
}

/// Up to `most`. Zero is known to work, and so is taken to do every number under one that does.
fn most_that_works(most: u32, mut works: impl FnMut(u32) -> bool) -> u32 {
    let numbers: Vec<_> = (1..=most).collect();
    numbers.partition_point(|&number| works(number)) as u32
}
