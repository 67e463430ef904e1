//! Choosing the walks and runs that suit a velocity.
//!
//! Clips of different ways are not mixed, because that crosses the legs and shortens the stride. The nearest way is
//! played alone, and the hips are turned by the rest of the angle. Within a way, two clips are blended by speed.

use crate::{
    animation::{ClipMotion, ClipState, Stature, Stride, Way},
    math::{clamp, Vec3, Vec3Ext},
};
use serde::{Deserialize, Serialize};
use strum::IntoEnumIterator;

/// A clip that goes somewhere, in two steps or more.
pub(super) struct Cycle {
    pub slot: usize,
    pub stride: Stride,
    /// If not, its stride is a guess, and it plays at its own rate.
    pub is_measured: bool,
    stature: Stature,
    way: Way,
}

impl Cycle {
    pub fn new(state: ClipState, slot: usize, motion: &ClipMotion) -> Option<Self> {
        let (stature, way) = state.going().filter(|_| motion.length > 0.0)?;
        let guess = Stride::even(way.direction() * usual_speed(state), motion.length);
        Some(Self {
            slot,
            stride: motion.stride.clone().unwrap_or(guess),
            is_measured: motion.stride.is_some(),
            stature,
            way,
        })
    }

    /// The most that it can show without sliding, in metres a second.
    fn top_speed(&self, fastest_rate: f32) -> f32 {
        if self.is_measured {
            self.stride.speed() * fastest_rate
        } else {
            f32::INFINITY
        }
    }

    /// In metres.
    pub fn step_length(&self, speed: f32) -> f32 {
        self.stride.step_time * if self.is_measured { self.stride.speed() } else { speed }
    }
}

/// In metres a second.
fn usual_speed(state: ClipState) -> f32 {
    match state {
        ClipState::Run | ClipState::RunBack | ClipState::RunLeft | ClipState::RunRight => 6.0,
        ClipState::Jog => 3.5,
        _ => 1.5,
    }
}

/// The clips of one way or, with `is_reversed`, the forward ones played backward.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Family {
    pub way: Way,
    pub is_reversed: bool,
}

impl Family {
    fn all() -> impl Iterator<Item = Self> {
        Way::iter().map(|way| Self { way, is_reversed: false }).chain([Self { way: Way::Forward, is_reversed: true }])
    }

    /// The way that time runs in its clips.
    pub fn sign(self) -> f32 {
        if self.is_reversed {
            -1.0
        } else {
            1.0
        }
    }
}

/// What to play for one velocity.
#[derive(Clone, Copy)]
pub(super) struct Mix<'a> {
    pub family: Family,
    /// Each with its weight. What they lack of 1 goes to standing still, which shortens the stride.
    pub cycles: [(&'a Cycle, f32); 2],
    /// From the way that the clips go to the way that the actor does, to the left, in radians.
    pub twist: f32,
    /// See [`Cycle::top_speed`].
    pub top_speed: f32,
}

/// The cycles to choose from, slowest first.
#[derive(Clone, Copy)]
pub(super) struct Mixer<'a> {
    pub cycles: &'a [Cycle],
    pub stature: Stature,
    pub fastest_rate: f32,
}

impl<'a> Mixer<'a> {
    fn of_way(&self, way: Way) -> impl DoubleEndedIterator<Item = &'a Cycle> + '_ {
        self.cycles.iter().filter(move |cycle| cycle.stature == self.stature && cycle.way == way)
    }

    pub fn has_any(&self) -> bool {
        self.cycles.iter().any(|cycle| cycle.stature == self.stature)
    }

    pub fn has(&self, way: Way) -> bool {
        self.of_way(way).next().is_some()
    }

    /// The most that any of them can show, going one way.
    pub fn top_speed(&self, way: Way) -> Option<f32> {
        /// Faster than any clip, in metres a second.
        const FLAT_OUT: f32 = 1000.0;

        let mixes = Family::all().filter_map(|family| self.mix_of(family, way.direction() * FLAT_OUT));
        mixes.filter(Mix::is_within_reach).map(|mix| mix.top_speed).reduce(f32::max)
    }

    /// `playing` is kept where another family would be only a little better, so that the choice does not flicker.
    pub fn mix(&self, velocity: Vec3, playing: Family) -> Option<Mix<'a>> {
        // Each is worth this much twist, in degrees.
        const CHANGING: f32 = 10.0;
        const REVERSING: f32 = 20.0;
        const SLIDING: f32 = 120.0;
        /// For each time that a stride is cut to a third or so. A run with tiny steps only skims the floor.
        const SHORTENING: f32 = 180.0;
        const OUT_OF_REACH: f32 = 360.0;
        /// Sliding counts in full at this share over a family's top speed.
        const FULL_SLIDE: f32 = 0.1;

        let cost = |mix: &Mix| {
            let slide = (velocity.norm() / mix.top_speed - 1.0).max(0.0);
            mix.twist.abs().to_degrees()
                + CHANGING * f32::from(mix.family != playing)
                + REVERSING * f32::from(mix.family.is_reversed)
                + SLIDING * (slide / FULL_SLIDE).min(1.0 + slide)
                - SHORTENING * mix.stride_share().ln()
                + OUT_OF_REACH * f32::from(!mix.is_within_reach())
        };
        let mixes = Family::all().filter_map(|family| self.mix_of(family, velocity));
        mixes.min_by(|one, other| cost(one).total_cmp(&cost(other)))
    }

    fn mix_of(&self, family: Family, velocity: Vec3) -> Option<Mix<'a>> {
        /// Slower than this share of its own speed, a clip takes shorter steps, or it would be in slow motion.
        const SLOWEST_RATE: f32 = 0.6;
        /// A clip plays alone for this share of the way to its neighbour, which saves sampling both.
        const PLATEAU: f32 = 0.12;

        let speed = velocity.norm();
        let fastest = self.of_way(family.way).next_back()?;
        let faster = self.of_way(family.way).find(|cycle| cycle.stride.speed() > speed).unwrap_or(fastest);
        let slower = self.of_way(family.way).rfind(|cycle| cycle.stride.speed() <= speed).unwrap_or(faster);

        let gap = faster.stride.speed() - slower.stride.speed();
        let place = if gap > 0.0 { (speed - slower.stride.speed()) / gap } else { 0.0 };
        let share = clamp((place - PLATEAU) / (1.0 - 2.0 * PLATEAU), 0.0, 1.0);
        let stride_share = (speed / (SLOWEST_RATE * slower.stride.speed())).sqrt().min(1.0);
        let going = slower.stride.velocity.lerp(&faster.stride.velocity, share) * family.sign();
        Some(Mix {
            family,
            cycles: [(slower, stride_share * (1.0 - share)), (faster, stride_share * share)],
            twist: going.angle_about(velocity, Vec3::y()),
            top_speed: fastest.top_speed(self.fastest_rate),
        })
    }
}

impl Mix<'_> {
    /// The hips turn no further than this, in degrees.
    pub const MOST_TWIST: f32 = 110.0;

    fn is_within_reach(&self) -> bool {
        self.twist.abs() <= Self::MOST_TWIST.to_radians()
    }

    /// Far over its top speed, a foot that is held would only be dragged.
    pub fn keeps_up_with(&self, velocity: Vec3) -> bool {
        const MOST_EXCESS: f32 = 1.5;

        self.cycles.iter().all(|(cycle, _)| cycle.is_measured) && velocity.norm() < MOST_EXCESS * self.top_speed
    }

    /// The same with shorter steps, as on stairs and hills. No leg could span a flat run's stride there.
    pub fn climbing(mut self, climb: f32, speed: f32, fastest_rate: f32) -> Self {
        /// Gentler ground than this changes nothing.
        const LEAST_GRADIENT: f32 = 0.1;

        let share = 1.0 / (1.0 + (climb.abs() / speed - LEAST_GRADIENT).clamp(0.0, 1.0));
        let own_speed: f32 = self.cycles.iter().map(|(cycle, weight)| cycle.stride.speed() * weight).sum();
        let share = clamp(speed / (fastest_rate * own_speed), share, 1.0);
        self.cycles = self.cycles.map(|(cycle, weight)| (cycle, weight * share));
        self
    }

    /// How much of a full stride it takes, from 0 to 1.
    pub fn stride_share(&self) -> f32 {
        self.cycles.iter().map(|(_, weight)| weight).sum()
    }
}
