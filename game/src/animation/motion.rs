//! What a clip does to a character: how far it takes it, how it steps, and when it is off the floor.

use super::{least, level, mean, most, stride::SoleTrack, Anatomy, Stride};
use crate::math::{clamp, is_sane, Vec3};
use fyrox::scene::animation::Animation;

const SAMPLES_PER_SECOND: f32 = 60.0;
const LEAST_SAMPLES: f32 = 48.0;
const MOST_SAMPLES: f32 = 900.0;

// As shares of the character's height:
/// A clip that ends nearer than this to where it began stays in place.
const LEAST_TRAVEL: f32 = 0.04;
/// Soles that are higher than this are off the floor.
const CLEARANCE: f32 = 0.025;

/// Times are in seconds from the clip's start.
#[derive(Clone, Debug, Default)]
pub struct ClipMotion {
    pub length: f32,
    /// Whether it ends much as it began.
    pub loops: bool,
    /// `None` unless it is a walk or a run of some kind.
    pub stride: Option<Stride>,
    /// The mean height of the hips, as a share of that at rest.
    pub stature: f32,
    /// The same for the lowest that they go.
    pub lowest_stature: f32,
    /// How far the feet wander along the floor, as a share of the legs' length.
    pub footwork: f32,
    /// Where the feet are on average, from where the hips begin, at the height of the lowest sole.
    pub stance: Vec3,
    /// The bone that carries the character along, if it travels.
    pub(crate) traveller: Option<usize>,
    /// The rest are samples, evenly spaced from start to end.
    path: Vec<Vec3>,
    /// Of the hips, over their height at rest.
    rises: Vec<f32>,
    is_airborne: Vec<bool>,
}

/// The clip at one time.
struct Sample {
    /// The joints from the hips up to the root.
    trunk: Vec<Vec3>,
    /// The heel and the toe of each foot.
    soles: Option<[[Vec3; 2]; 2]>,
    /// The height of the tops of the legs.
    hip_height: f32,
}

impl ClipMotion {
    /// `likely_direction` decides for a stride that looks the same forward and backward, as stiff legs do.
    pub fn measure(clip: &Animation, anatomy: &Anatomy, likely_direction: Vec3) -> Self {
        let length = clip.length();
        let unmeasured = Self { length, loops: true, stature: 1.0, lowest_stature: 1.0, ..Self::default() };
        let Some(hips) = anatomy.hips else { return unmeasured };
        let samples = sample(clip, anatomy, hips);
        if !samples
            .iter()
            .all(|sample| sample.trunk.iter().chain(sample.soles.iter().flatten().flatten()).all(|&at| is_sane(at)))
        {
            return unmeasured;
        }

        let mut motion = unmeasured;
        motion.find_travel(&samples, anatomy, hips);
        motion.find_heights(&samples, anatomy, hips);
        let travel = motion.travel(length);
        let sole_track = |side: usize| {
            let soles = samples.iter().map(|sample| Some(sample.soles?[side])).collect::<Option<_>>()?;
            Some(SoleTrack::in_place(soles, travel))
        };
        match sole_track(0).zip(sole_track(1)) {
            Some((left, right)) => motion.find_steps([left, right], anatomy, likely_direction),
            None => motion.stride = motion.glide(),
        }
        motion
    }

    /// The highest bone that ends up somewhere else is the one that travels. The rest only sway about it.
    fn find_travel(&mut self, samples: &[Sample], anatomy: &Anatomy, hips: usize) {
        let trunk: Vec<_> = anatomy.skeleton.lineage(hips).collect();
        for (depth, &bone) in trunk.iter().enumerate().rev() {
            let path: Vec<_> =
                samples.iter().map(|sample| level(sample.trunk[depth] - samples[0].trunk[depth])).collect();
            if path.last().is_some_and(|end| end.norm() > LEAST_TRAVEL * anatomy.height) {
                self.traveller = Some(bone);
                self.path = path;
                return;
            }
        }
    }

    fn find_heights(&mut self, samples: &[Sample], anatomy: &Anatomy, hips: usize) {
        let top_of_legs = anatomy.legs.map_or(hips, |[left, _]| left.bones.hip);
        let at_rest = anatomy.skeleton.bones[top_of_legs].joint().y;
        self.rises = samples.iter().map(|sample| sample.hip_height - at_rest).collect();
        self.stature = 1.0 + mean(self.rises.iter().copied()) / anatomy.leg_length();
        self.lowest_stature = 1.0 + least(self.rises.iter().copied()) / anatomy.leg_length();

        let lift = |(sample, &rise): (&Sample, &f32)| {
            sample.soles.map_or(rise, |soles| least(soles.as_flattened().iter().map(|point| point.y)) - anatomy.floor)
        };
        let lifts = || samples.iter().zip(&self.rises).map(lift);
        self.is_airborne = lifts().map(|lift| lift > CLEARANCE * anatomy.height).collect();
        self.stance = Vec3::y() * anatomy.floor;
        if anatomy.has_legs() {
            self.stance += Vec3::y() * least(lifts()) - level(samples[0].trunk[0]);
        }
    }

    fn find_steps(&mut self, feet: [SoleTrack; 2], anatomy: &Anatomy, likely_direction: Vec3) {
        /// Some clips leave out their last frame, so a loop need not close exactly. As a share of the legs' length.
        const MOST_GAP: f32 = 0.3;

        let leg_length = anatomy.leg_length();
        let rise = self.rise(self.length) - self.rise(0.0);
        self.loops = most(feet.iter().map(SoleTrack::gap)).max(rise.abs()) < MOST_GAP * leg_length;
        self.footwork = most(feet.iter().map(SoleTrack::wander)) / leg_length;
        self.stance += (feet[0].middle() + feet[1].middle()) / 2.0;
        self.stride = Stride::of(&feet, self.length, self.travel(self.length), anatomy, likely_direction);
    }

    /// The stride of something with no legs that travels steadily.
    fn glide(&self) -> Option<Stride> {
        /// As a share of the whole way.
        const MOST_UNEVENNESS: f32 = 0.15;

        let travel = self.travel(self.length);
        let last = self.path.len().checked_sub(1)? as f32;
        let unevenness = |(index, &at): (usize, &Vec3)| (at - travel * (index as f32 / last)).norm();
        let is_steady = most(self.path.iter().enumerate().map(unevenness)) < MOST_UNEVENNESS * travel.norm();
        is_steady.then(|| Stride::even(travel / self.length, self.length))
    }

    /// How far it has taken the character along the floor.
    pub fn travel(&self, time: f32) -> Vec3 {
        self.between(&self.path, time).map(|(before, after, share)| before.lerp(&after, share)).unwrap_or_default()
    }

    /// How far the hips are above their height at rest.
    pub fn rise(&self, time: f32) -> f32 {
        self.between(&self.rises, time).map_or(0.0, |(before, after, share)| before + (after - before) * share)
    }

    /// The samples on either side of a time, and how far that is from one to the other.
    fn between<T: Copy>(&self, samples: &[T], time: f32) -> Option<(T, T, f32)> {
        let last = samples.len().checked_sub(1)?;
        let place = clamp(time / self.length, 0.0, 1.0) * last as f32;
        Some((samples[place as usize], samples[(place as usize + 1).min(last)], place.fract()))
    }

    fn time_of(&self, sample: usize) -> f32 {
        self.length * sample as f32 / (self.is_airborne.len().max(2) - 1) as f32
    }

    /// When both feet are first off the floor.
    pub fn take_off(&self) -> Option<f32> {
        self.is_airborne.iter().position(|&is_airborne| is_airborne).map(|sample| self.time_of(sample))
    }

    /// When a foot is first on the floor again.
    pub fn touch_down(&self) -> Option<f32> {
        let take_off = self.is_airborne.iter().position(|&is_airborne| is_airborne)?;
        (take_off..self.is_airborne.len()).find(|&sample| !self.is_airborne[sample]).map(|sample| self.time_of(sample))
    }

    pub fn ends_in_air(&self) -> bool {
        self.is_airborne.last() == Some(&true)
    }

    /// The most that the hips are above their height at rest.
    pub fn highest_rise(&self) -> f32 {
        most(self.rises.iter().copied())
    }

    /// For a jump that goes on to land, the middle of its flight.
    pub(crate) fn apex(&self) -> Option<f32> {
        Some((self.take_off()? + self.touch_down()?) / 2.0)
    }
}

fn sample(clip: &Animation, anatomy: &Anatomy, hips: usize) -> Vec<Sample> {
    let skeleton = &anatomy.skeleton;
    let gaps = clamp((clip.length() * SAMPLES_PER_SECOND).ceil(), LEAST_SAMPLES, MOST_SAMPLES);
    let times = (0..=gaps as usize).map(|index| clip.time_slice().start + clip.length() * index as f32 / gaps);
    let soles = anatomy.legs.iter().flatten().flat_map(|leg| leg.sole).map(|point| point.bone);
    let tips: Vec<_> = soles.chain(anatomy.legs.iter().flatten().map(|leg| leg.bones.hip)).chain([hips]).collect();

    let mut samples = Vec::new();
    skeleton.sample(clip, &tips, times, |matrices| {
        let joint = |bone: usize| skeleton.bones[bone].joint_under(&matrices[bone]);
        samples.push(Sample {
            trunk: skeleton.lineage(hips).map(joint).collect(),
            soles: anatomy.legs.map(|legs| legs.map(|leg| leg.sole.map(|point| point.under(matrices)))),
            hip_height: anatomy.legs.map_or(joint(hips).y, |legs| mean(legs.map(|leg| joint(leg.bones.hip).y))),
        });
    });
    samples
}
