//! Trying moves from a bookmark: playing one, and finding a way to make a leap.

use super::{
    athlete::{Athlete, Pace, Style},
    bot::{ticks_in, Bot, Interruption},
    leap::{Landing, Leap, Rendezvous},
    lookout::Lookout,
    map::SAME_SPOT,
    moves::{Move, Posture},
    place::Place,
    settling::Ending,
    switches::Facts,
};
use crate::{
    base::NodeHandle,
    director::Bookmark,
    math::{Vec3, Vec3Ext},
};
use std::sync::Arc;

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

/// A leap that is worth trying. Its first fields are those of a [`Leap`].
#[derive(Clone, Copy)]
pub(super) struct Challenge {
    pub target: Place,
    pub via: Option<Place>,
    pub posture: Posture,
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
        // An updraught is not done with until it has been ridden.
        let is_ride = matches!(step, Move::Ride(_) | Move::Leap(Leap { region: Some(_), .. }));
        let visited = self.notes.visited.iter().copied().filter(|&node| is_ride || !self.is_updraught(node)).collect();
        Outcome { played: step, ending, stop, visited }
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
        let Challenge { target, via, posture, region, .. } = challenge;
        let plain = Leap { via, posture, region, pace: Pace::Run, ..Leap::sprint_to(target) };

        let mut leaps = Vec::new();
        for style in Style::OVER_GAPS {
            let is_in_range =
                |&&pace: &&Pace| athlete.range(style, pace, rise, challenge.boost).is_some_and(|it| it > gap);
            for &pace in athlete.paces().iter().filter(is_in_range) {
                let is_step = style == Style::Walk && pace == Pace::Run;
                let start = (!is_step)
                    .then(|| self.run_up_for(via.unwrap_or(challenge.nearest), athlete.run_up(pace)))
                    .flatten();
                leaps.push(Leap { start, style, pace, ..plain });
                // Round a wall, any speed at the take-off has to be turned back.
                leaps.extend((via.is_some() && pace == Pace::Run && !is_step).then_some(Leap { style, ..plain }));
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

    /// The same leap, with a take-off that works.
    pub fn find_take_off(&mut self, from: &Bookmark, leap: Leap) -> Option<Leap> {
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

    pub fn attempt(&mut self, on_the_mark: &Bookmark, leap: &Leap) -> Landing {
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
        // One that something takes over from is tried as it is.
        let distances = self.approach(leap).unwrap_or_default();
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
}

/// Of a plain jump that comes down `rise` metres higher, or up to its apex.
fn natural_length(athlete: &Athlete, pace: Pace, rise: f32) -> f32 {
    athlete.speed(pace) * athlete.time_to(rise, athlete.launch_speed(athlete.tuning.jump_height))
}
