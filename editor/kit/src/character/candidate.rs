//! What is known of one clip, from its name and from what it does.

use super::clip_name::ClipName;
use fyrox::scene::animation::prelude::{Animation, AnimationContainer, Track, TrackValue};
use fyrox_tether::{
    internal::{Anatomy, ClipMotion},
    Vec3,
};

pub(super) const GOING: &[&str] = &["walk", "jog", "run", "sprint", "strafe", "sneak", "move"];
const UPRIGHT: &[&str] = &["idle", "walk", "jog", "run", "sprint"];
pub(super) const CROUCHING: &[&str] = &["crouch", "sneak", "duck"];
/// A clip with one of these is no plain walk or idle, however it moves.
pub(super) const BUSY: &[&str] = &[
    "attack", "melee", "punch", "kick", "reload", "spell", "throw", "block", "hit", "death", "die", "dead", "dying",
    "sit", "lie", "lying", "dodge", "roll", "dash", "jump", "fall", "land", "swim", "fly", "climb", "ladder", "hang",
    "wall", "crawl", "slide", "turn", "start", "stop", "dance", "cheer", "standup",
];

/// Hips that are lower than this share of their usual height are crouched.
pub(super) const CROUCHED: f32 = 0.76;
/// Hips that are lower than this share of their height at rest are sitting or lying.
pub(super) const SEATED: f32 = 0.3;
/// A shorter clip is a pose, such as the T that the model was built in. In seconds.
pub(super) const SHORTEST: f32 = 0.25;
/// Feet that wander less than this share of the legs' length stand still.
const STILL: f32 = 0.1;

pub(super) struct Candidate<'a> {
    pub clip: &'a str,
    pub name: ClipName,
    pub motion: ClipMotion,
    /// Its hips are well under where the character's other clips have them.
    is_low: bool,
    /// See [`liveliness`].
    pub liveliness: f32,
}

impl Candidate<'_> {
    pub fn is_crouched(&self) -> bool {
        // Some characters run low, or wait with their knees bent, and the clip is then simply called that.
        let is_called_upright = self.name.oddness() == 0 && self.name.has_any(UPRIGHT) && !self.name.has_any(CROUCHING);
        (self.is_low && !is_called_upright) || self.name.has("crouch")
    }

    /// As a death or a fall flat on the face does.
    pub fn ends_on_the_floor(&self, anatomy: &Anatomy) -> bool {
        anatomy.has_legs() && 1.0 + self.motion.rise(self.motion.length) / anatomy.leg_length() < SEATED
    }

    pub fn sits(&self, anatomy: &Anatomy) -> bool {
        /// How far out its feet then are, as a share of the legs' length.
        const LEAST_LEAD: f32 = 0.4;

        self.motion.stance.xz().norm() > LEAST_LEAD * anatomy.leg_length()
    }

    /// A step in an attack is no walk, so one that is not called a walk must be like one in every way.
    pub fn is_stride(&self) -> bool {
        self.motion.loops && self.motion.stride.as_ref().is_some_and(|it| it.is_even || self.name.has_any(GOING))
    }

    pub fn speed(&self) -> f32 {
        self.motion.stride.as_ref().map_or(0.0, |stride| stride.speed())
    }

    /// The cosine between a direction and the one that it goes in.
    pub fn alignment(&self, direction: Vec3) -> f32 {
        self.motion.stride.as_ref().map_or(self.name.direction(), |stride| stride.velocity.normalize()).dot(&direction)
    }

    pub fn stands_still(&self) -> bool {
        self.motion.loops && self.motion.footwork < STILL && self.motion.travel(self.motion.length) == Vec3::zeros()
    }
}

/// The plainest first.
pub(super) fn candidates<'a>(clips: &'a AnimationContainer, anatomy: &Anatomy) -> Vec<Candidate<'a>> {
    let mut candidates = Vec::new();
    for (clip, name) in clips.iter().zip(ClipName::of_all(clips.iter().map(|clip| clip.name()))) {
        let motion = ClipMotion::measure(clip, anatomy, name.direction());
        candidates.push(Candidate { clip: clip.name(), motion, name, is_low: false, liveliness: liveliness(clip) });
    }
    let on_foot = candidates.iter().filter(|it| it.motion.length > SHORTEST && it.motion.take_off().is_none());
    let usual_stature = on_foot.map(|it| it.motion.stature).reduce(f32::max).unwrap_or(1.0).min(1.0);
    for candidate in &mut candidates {
        candidate.is_low = candidate.motion.stature < CROUCHED * usual_stature;
    }
    candidates.sort_by_key(|candidate| candidate.name.plainness());
    candidates
}

/// Whether a name is that of something that a character does.
pub(super) fn is_a_move(name: &str) -> bool {
    let name = ClipName::new(name);
    name.oddness() == 0 || name.has_any(BUSY)
}

/// How far its bones turn from where they begin, all added up, in radians.
fn liveliness(clip: &Animation) -> f32 {
    const SAMPLES: u8 = 8;

    let sweep = |track: &Track| {
        let times =
            (0..SAMPLES).map(|index| clip.time_slice().start + clip.length() * f32::from(index) / f32::from(SAMPLES));
        let mut rotations = times.filter_map(|time| match track.data_container().fetch(time)? {
            TrackValue::UnitQuaternion(rotation) => Some(rotation),
            _ => None,
        });
        let first = rotations.next()?;
        rotations.map(|rotation| rotation.angle_to(&first)).reduce(f32::max)
    };
    let data = clip.tracks_data().state();
    data.data_ref().into_iter().flat_map(|data| data.tracks()).filter_map(sweep).sum()
}
