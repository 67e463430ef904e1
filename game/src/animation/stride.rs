//! Measuring a walk from its feet.
//!
//! In a clip that stays in place, a planted foot slides backward at the speed that the clip is meant for. So the feet
//! swing to and fro along the way of travel, and pass their middle higher when they go forward than when they go back.
//!
//! An animator's planted foot seldom slides evenly. So a stride also has a timetable, which hurries the clip where its
//! foot dawdles, and holds it back where that rushes.

use super::{least, level, mean, most, Anatomy};
use crate::math::{clamp, Vec3, Vec3Ext};

/// How a clip walks.
#[derive(Clone, Debug)]
pub struct Stride {
    /// What the body must move at for a planted foot to stand still, in metres a second.
    pub velocity: Vec3,
    /// Whether the clip itself shows that it goes this way, and not the opposite one.
    pub is_direction_sure: bool,
    /// Whether the feet take turns, each with a like step. Footwork in a fight does not.
    pub is_even: bool,
    /// How many steps the clip has.
    steps: f32,
    /// How many of them are done at each sample, from the clip's start to its end.
    timetable: Vec<f32>,
    /// How many are done as the left foot first passes under the body.
    first_pass: f32,
    /// In seconds.
    pub(crate) step_time: f32,
    /// How long before it passes under the body a foot lands, in steps.
    pub(crate) landing_lead: f32,
}

/// The heel and the toe of one foot in each sample of a clip. The last sample is the end of the clip.
pub(super) struct SoleTrack(Vec<[Vec3; 2]>);

/// A foot from one sample to the next.
struct Move {
    /// Of its lower end, which is the one that it stands on.
    height: f32,
    shift: Vec3,
    /// From its mean place to its middle.
    place: Vec3,
}

impl SoleTrack {
    /// Takes a steady `travel` out of the samples.
    pub fn in_place(mut samples: Vec<[Vec3; 2]>, travel: Vec3) -> Self {
        let last = samples.len().max(2) - 1;
        for (index, sole) in samples.iter_mut().enumerate() {
            *sole = sole.map(|point| point - travel * (index as f32 / last as f32));
        }
        Self(samples)
    }

    fn places(&self) -> impl Iterator<Item = Vec3> + '_ {
        self.0.iter().map(|[heel, toe]| level(heel + toe) / 2.0)
    }

    pub fn middle(&self) -> Vec3 {
        self.places().sum::<Vec3>() / self.0.len() as f32
    }

    /// From where it begins to where it ends.
    pub fn gap(&self) -> f32 {
        self.0.first().zip(self.0.last()).map_or(0.0, |(first, last)| (first[0] - last[0]).norm())
    }

    /// The furthest that it goes from its middle.
    pub fn wander(&self) -> f32 {
        let middle = self.middle();
        most(self.places().map(|place| (place - middle).norm()))
    }

    fn moves(&self) -> Vec<Move> {
        let middle = self.middle();
        let between = |(pair, place): (&[[Vec3; 2]], Vec3)| {
            let height_of = |end: usize| (pair[0][end].y + pair[1][end].y) / 2.0;
            let lower = usize::from(height_of(1) < height_of(0));
            Move { height: height_of(lower), shift: level(pair[1][lower] - pair[0][lower]), place: place - middle }
        };
        self.0.windows(2).zip(self.places()).map(between).collect()
    }
}

/// One foot's part in a stride.
struct Footwork {
    /// The samples at which it passes under the body.
    passes: Vec<usize>,
    /// From its furthest back to its furthest ahead, in metres.
    swing: f32,
    /// Its shift in each sample in which it is planted.
    slides: Vec<Option<Vec3>>,
}

impl Footwork {
    fn of(moves: &[Move], direction: Vec3, anatomy: &Anatomy) -> Option<Self> {
        /// A foot that swings less than this share of the leg's length only shuffles.
        const LEAST_SWING: f32 = 0.2;
        /// A foot within this share of the character's height of its lowest is planted.
        const CONTACT: f32 = 0.012;
        /// One that slides at under this share of its usual speed is landing, or lifting.
        const TURNING: f32 = 0.6;

        let lead = |index: usize| moves[index % moves.len()].place.dot(&direction);
        let furthest_ahead = (0..moves.len()).max_by(|&one, &other| lead(one).total_cmp(&lead(other)))?;
        let swing = lead(furthest_ahead) - least((0..moves.len()).map(lead));
        if swing < LEAST_SWING * anatomy.leg_length() {
            return None;
        }

        // A foot must come well forward again before its next pass counts, so that a wobble is no step.
        let mut passes = Vec::new();
        let mut is_ahead = true;
        for index in furthest_ahead..furthest_ahead + moves.len() {
            if is_ahead && lead(index) <= 0.0 {
                passes.push(index % moves.len());
                is_ahead = false;
            }
            is_ahead |= lead(index) > lead(furthest_ahead) / 2.0;
        }

        let going_back = |it: &&Move| it.shift.dot(&direction) < 0.0;
        let lowest = least(moves.iter().filter(going_back).map(|it| it.height));
        let is_low = |it: &&Move| going_back(it) && it.height <= lowest.max(anatomy.floor) + CONTACT * anatomy.height;
        let mut lengths: Vec<_> = moves.iter().filter(is_low).map(|it| it.shift.norm()).collect();
        lengths.sort_by(f32::total_cmp);
        let median = *lengths.get(lengths.len() / 2)?;
        let slide_of = |it| Some(it).filter(|it| is_low(it) && it.shift.norm() > TURNING * median).map(|it| it.shift);
        (!passes.is_empty()).then(|| Self { passes, swing, slides: moves.iter().map(slide_of).collect() })
    }

    fn alternates_with(&self, other: &Self) -> bool {
        /// How far from the middle of this one's cycle the other may pass, as a share of that cycle.
        const MOST_LIMP: f32 = 0.15;
        /// Of the shorter swing to the longer.
        const LEAST_LIKENESS: f32 = 0.6;

        let cycle = self.slides.len() as f32 / self.passes.len() as f32;
        let delay = ((other.passes[0] as f32 - self.passes[0] as f32) / cycle).rem_euclid(1.0);
        (delay - 0.5).abs() < MOST_LIMP && self.swing.min(other.swing) > LEAST_LIKENESS * self.swing.max(other.swing)
    }

    /// In how many samples it is planted.
    fn planted(&self) -> f32 {
        self.slides.iter().flatten().count() as f32
    }

    fn mean_slide(&self) -> Vec3 {
        self.slides.iter().flatten().sum::<Vec3>() / self.planted()
    }
}

impl Stride {
    /// Two even steps in a clip of this length.
    pub(crate) fn even(velocity: Vec3, length: f32) -> Self {
        Self {
            velocity,
            is_direction_sure: true,
            is_even: true,
            steps: 2.0,
            timetable: vec![0.0, 2.0],
            first_pass: 0.0,
            step_time: length / 2.0,
            landing_lead: 0.5,
        }
    }

    /// `travel` is how far the clip's root goes, which says more than its feet do.
    pub(super) fn of(
        feet: &[SoleTrack; 2],
        length: f32,
        travel: Vec3,
        anatomy: &Anatomy,
        likely_direction: Vec3,
    ) -> Option<Self> {
        /// Feet that disagree by more than this share of the speed are turning, or fighting.
        const MOST_DISAGREEMENT: f32 = 0.7;
        /// As a share of the legs' length. Anything less is marching on the spot.
        const SHORTEST_STEP: f32 = 0.15;

        let moves = feet.each_ref().map(SoleTrack::moves);
        let axis = swing_axis(&moves);
        let shown_direction = travel.direction().or_else(|| shown_direction(&moves, axis));
        let direction = shown_direction.unwrap_or(axis * axis.dot(&likely_direction).signum());

        let left = Footwork::of(&moves[0], direction, anatomy)?;
        let right = Footwork::of(&moves[1], direction, anatomy)?;
        let slide = (left.mean_slide() + right.mean_slide()) / 2.0;
        let samples = moves[0].len() as f32;
        let steps = (left.passes.len() + right.passes.len()) as f32;
        let agree = (left.mean_slide() - right.mean_slide()).norm() < MOST_DISAGREEMENT * slide.norm();
        let travels = travel != Vec3::zeros();
        let goes_somewhere = travels || slide.norm() * samples / steps > SHORTEST_STEP * anatomy.leg_length();
        if !(agree && goes_somewhere && left.passes.len() == right.passes.len()) {
            return None;
        }

        let distances = distances(&left, &right, slide.norm());
        let whole_way = distances[distances.len() - 1];
        let timetable: Vec<_> = distances.iter().map(|distance| distance / whole_way * steps).collect();
        Some(Self {
            velocity: if travels { travel } else { -slide.normalize() * whole_way } / length,
            is_direction_sure: shown_direction.is_some(),
            is_even: left.alternates_with(&right),
            steps,
            first_pass: timetable[left.passes[0]],
            timetable,
            step_time: length / steps,
            landing_lead: (left.planted() + right.planted()) / samples / 2.0,
        })
    }

    /// The clip's time, in seconds, for a `phase` in steps since the left foot passed under the body.
    pub(crate) fn time_at(&self, phase: f64) -> f32 {
        let done = (phase + f64::from(self.first_pass)).rem_euclid(f64::from(self.steps)) as f32;
        let last = self.timetable.len() - 1;
        let after = self.timetable.partition_point(|&steps| steps <= done).clamp(1, last);
        let [from, to] = [after - 1, after].map(|sample| self.timetable[sample]);
        let sample = (after - 1) as f32 + (done - from) / (to - from);
        sample / last as f32 * self.steps * self.step_time
    }

    pub fn speed(&self) -> f32 {
        self.velocity.norm()
    }
}

/// How far the ground has gone by at each sample. With no foot on it, it goes on at the `usual` slide.
fn distances(left: &Footwork, right: &Footwork, usual: f32) -> Vec<f32> {
    /// A clip is never hurried or held back by more than this factor, which would show in the whole body.
    const MOST_RETIMING: f32 = 2.0;

    let mut distances = vec![0.0];
    for (left, right) in left.slides.iter().zip(&right.slides) {
        let slide = left.iter().chain(right).map(Vec3::norm).reduce(|one, other| (one + other) / 2.0).unwrap_or(usual);
        distances.push(distances[distances.len() - 1] + clamp(slide, usual / MOST_RETIMING, usual * MOST_RETIMING));
    }
    distances
}

/// The line along which the feet swing most: the principal axis of their places.
fn swing_axis(moves: &[Vec<Move>; 2]) -> Vec3 {
    let places = || moves.iter().flatten().map(|it| it.place);
    let covariance = mean(places().map(|place| place.x * place.z));
    let excess_ahead = mean(places().map(|place| place.z * place.z - place.x * place.x));
    let angle = (2.0 * covariance).atan2(excess_ahead) / 2.0;
    Vec3::new(angle.sin(), 0.0, angle.cos())
}

/// The way along `axis` in which the feet pass higher. `None` if they are as high both ways.
fn shown_direction(moves: &[Vec<Move>; 2], axis: Vec3) -> Option<Vec3> {
    /// How much of the swing counts as its middle.
    const MIDDLE_SHARE: f32 = 0.4;
    /// As a share of how far the feet rise and fall.
    const LEAST_DIFFERENCE: f32 = 0.1;

    let all = || moves.iter().flatten();
    let reach = most(all().map(|it| it.place.dot(&axis).abs()));
    let height_toward = |way: Vec3| {
        let passing = all().filter(|it| it.place.dot(&axis).abs() < MIDDLE_SHARE * reach && it.shift.dot(&way) > 0.0);
        mean(passing.map(|it| it.height))
    };
    let difference = height_toward(axis) - height_toward(-axis);
    let range = most(all().map(|it| it.height)) - least(all().map(|it| it.height));
    let is_clear = difference.abs() > LEAST_DIFFERENCE * range.max(MIDDLE_SHARE * reach);
    is_clear.then(|| axis * difference.signum())
}
