//! Choosing a clip for each state. What a clip does counts first, and its name settles what that leaves open.

use super::clip_name::ClipName;
use fyrox::scene::animation::prelude::{Animation, AnimationContainer, Track, TrackValue};
use fyrox_tether::{
    internal::{Anatomy, ClipMotion},
    scripts::{ClipChoice, ClipState as State},
    Vec3,
};

const GOING: &[&str] = &["walk", "jog", "run", "sprint", "strafe", "sneak", "move"];
const UPRIGHT: &[&str] = &["idle", "walk", "jog", "run", "sprint"];
const CROUCHING: &[&str] = &["crouch", "sneak", "duck"];
/// A clip with one of these is no plain walk or idle, however it moves.
const BUSY: &[&str] = &[
    "attack", "melee", "punch", "kick", "reload", "spell", "throw", "block", "hit", "death", "die", "dead", "dying",
    "sit", "lie", "lying", "dodge", "roll", "dash", "jump", "fall", "land", "swim", "fly", "climb", "ladder", "hang",
    "wall", "crawl", "slide", "turn", "start", "stop", "dance", "cheer", "standup",
];

/// Hips that are lower than this share of their usual height are crouched.
const CROUCHED: f32 = 0.76;
/// Hips that are lower than this share of their height at rest are sitting or lying.
const SEATED: f32 = 0.3;
/// A shorter clip is a pose, such as the T that the model was built in. In seconds.
const SHORTEST: f32 = 0.25;
/// Feet that wander less than this share of the legs' length stand still.
const STILL: f32 = 0.1;

/// The states that go one way, slowest first.
struct Way {
    direction: Vec3,
    standing: &'static [State],
    crouched: State,
}

const WAYS: [Way; 4] = [
    Way {
        direction: Vec3::new(0.0, 0.0, 1.0),
        standing: &[State::Walk, State::Jog, State::Run],
        crouched: State::CrouchWalk,
    },
    Way {
        direction: Vec3::new(0.0, 0.0, -1.0),
        standing: &[State::WalkBack, State::RunBack],
        crouched: State::CrouchBack,
    },
    Way {
        direction: Vec3::new(1.0, 0.0, 0.0),
        standing: &[State::WalkLeft, State::RunLeft],
        crouched: State::CrouchLeft,
    },
    Way {
        direction: Vec3::new(-1.0, 0.0, 0.0),
        standing: &[State::WalkRight, State::RunRight],
        crouched: State::CrouchRight,
    },
];

/// States that only a name can tell, each with its keywords, best first. No clip is taken twice, so the particular
/// come before the general.
const NAMED: [(State, &[&str]); 12] = [
    (State::AirJump, &["airjump", "doublejump", "jumpdouble", "flip", "somersault"]),
    (State::WallJump, &["walljump", "jumpwall", "wallkick"]),
    (State::WallSlide, &["wallslide", "slidewall", "wallcling"]),
    (State::Hang, &["hangidle", "hangingidle", "ledgeidle", "hang", "ledgegrab"]),
    (State::Ladder, &["ladder", "climbingladder"]),
    (State::Mantle, &["mantle", "ledgeclimb", "climbledge", "climbup", "vault", "pullup"]),
    (State::Dash, &["dash", "dodgeforward"]),
    (State::Launch, &["launch"]),
    (State::Fly, &["fly", "hover", "swim"]),
    (State::Land, &["land"]),
    (
        State::Fall,
        &["fallidle", "fallingidle", "fallloop", "jumpidle", "jumploop", "airborne", "midair", "inair", "fall"],
    ),
    (State::Jump, &["jumpstart", "jumpup", "jumpingup", "takeoff", "jump"]),
];

struct Candidate<'a> {
    clip: &'a str,
    name: ClipName,
    motion: ClipMotion,
    /// Its hips are well under where the character's other clips have them.
    is_low: bool,
    /// See [`liveliness`].
    liveliness: f32,
}

impl Candidate<'_> {
    fn is_crouched(&self) -> bool {
        // Some characters run low, or wait with their knees bent, and the clip is then simply called that.
        let is_called_upright = self.name.oddness() == 0 && self.name.has_any(UPRIGHT) && !self.name.has_any(CROUCHING);
        (self.is_low && !is_called_upright) || self.name.has("crouch")
    }

    /// As a death or a fall flat on the face does.
    fn ends_on_the_floor(&self, anatomy: &Anatomy) -> bool {
        anatomy.has_legs() && 1.0 + self.motion.rise(self.motion.length) / anatomy.leg_length() < SEATED
    }

    fn sits(&self, anatomy: &Anatomy) -> bool {
        /// How far out its feet then are, as a share of the legs' length.
        const LEAST_LEAD: f32 = 0.4;

        self.motion.stance.xz().norm() > LEAST_LEAD * anatomy.leg_length()
    }

    /// A step in an attack is no walk, so one that is not called a walk must be like one in every way.
    fn is_stride(&self) -> bool {
        self.motion.loops && self.motion.stride.as_ref().is_some_and(|it| it.is_even || self.name.has_any(GOING))
    }

    fn speed(&self) -> f32 {
        self.motion.stride.as_ref().map_or(0.0, |stride| stride.speed())
    }

    /// The cosine between a direction and the one that it goes in.
    fn alignment(&self, direction: Vec3) -> f32 {
        self.motion.stride.as_ref().map_or(self.name.direction(), |stride| stride.velocity.normalize()).dot(&direction)
    }

    fn stands_still(&self) -> bool {
        self.motion.loops && self.motion.footwork < STILL && self.motion.travel(self.motion.length) == Vec3::zeros()
    }
}

struct Chooser<'a> {
    /// The plainest first.
    candidates: &'a [Candidate<'a>],
    anatomy: &'a Anatomy,
    table: Vec<ClipChoice>,
}

/// Whether a name is that of something that a character does.
pub(super) fn is_a_move(name: &str) -> bool {
    let name = ClipName::new(name);
    name.oddness() == 0 || name.has_any(BUSY)
}

pub(super) fn table(clips: &AnimationContainer, anatomy: &Anatomy) -> Vec<ClipChoice> {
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

    let mut chooser = Chooser { candidates: &candidates, anatomy, table: Vec::new() };
    for way in &WAYS {
        chooser.choose_strides(way);
    }
    chooser.choose_by_name();
    chooser.choose_idles();
    chooser.choose_jumps();
    chooser.table.sort_by_key(|choice| choice.state as usize);
    chooser.table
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

impl<'a> Chooser<'a> {
    fn has(&self, state: State) -> bool {
        self.table.iter().any(|choice| choice.state == state)
    }

    fn free(&self) -> Vec<&'a Candidate<'a>> {
        self.candidates.iter().filter(|it| self.table.iter().all(|choice| choice.clip != it.clip)).collect()
    }

    /// A state keeps the first clip that it is given.
    fn take(&mut self, state: State, candidate: Option<&Candidate>) {
        if let Some(candidate) = candidate.filter(|_| !self.has(state)) {
            self.table.push(ClipChoice::new(state, candidate.clip));
        }
    }

    fn take_first(&mut self, state: State, suits: impl Fn(&Candidate) -> bool) {
        self.take(state, self.free().into_iter().find(|candidate| suits(candidate)));
    }

    /// One that does not move at all is a pose, and comes last.
    fn take_calmest(&mut self, state: State, suits: impl Fn(&Candidate) -> bool) {
        /// In radians.
        const LIFELESS: f32 = 0.02;

        let rank = |it: &Candidate| if it.liveliness < LIFELESS { f32::INFINITY } else { it.liveliness };
        let suited = self.free().into_iter().filter(|candidate| suits(candidate));
        self.take(state, suited.min_by(|one, other| rank(one).total_cmp(&rank(other))));
    }

    fn choose_strides(&mut self, way: &Way) {
        /// The cosine of 45°.
        const NEAREST_WAY: f32 = 0.707;
        /// Of several that go much the same way, a diagonal one gives way to one that is this much truer.
        const TRUER: f32 = 0.15;

        let goes_there = |it: &&Candidate| !it.name.has_any(BUSY) && it.alignment(way.direction) > NEAREST_WAY;
        let (crouched, standing): (Vec<_>, Vec<_>) =
            self.free().into_iter().filter(goes_there).partition(|it| it.is_crouched());
        for (clips, states) in [(standing, way.standing), (crouched, &[way.crouched])] {
            let is_named = |it: &Candidate| it.name.has_any(GOING);
            let mut strides: Vec<_> = clips.iter().copied().filter(|it| it.is_stride()).collect();
            let truest = strides.iter().map(|it| it.alignment(way.direction)).fold(0.0, f32::max);
            strides.retain(|it| it.alignment(way.direction) > truest - TRUER);
            strides.sort_by_key(|it| !is_named(it));
            self.choose_by_speed(&strides, states);

            // Where no steps can be seen, the name has to do.
            let paces: [(&[&str], Option<&State>); 2] =
                [(&["sprint", "run", "jog"], states.last()), (GOING, states.first())];
            for (keywords, state) in paces {
                let is_free = |it: &Candidate| self.table.iter().all(|choice| choice.clip != it.clip);
                let named = clips
                    .iter()
                    .copied()
                    .find(|it| it.motion.stride.is_none() && it.name.has_any(keywords) && is_free(it));
                self.take(
                    state.copied().unwrap_or_default(),
                    named.filter(|it| strides.is_empty() || it.name.oddness() == 0),
                );
            }
        }
    }

    /// `strides` has the best first. It gives the slowest state a walk, the fastest a run, and any between a jog.
    fn choose_by_speed(&mut self, strides: &[&Candidate], states: &[State]) {
        /// Clips are different paces if one is this many times as fast.
        const FASTER: f32 = 1.3;
        /// An animal breaks into a run at about this speed, over the root of its legs' length in metres.
        const FASTEST_WALK: f32 = 2.3;

        let ([walk_state, .., run_state], Some(best)) = (states, strides.first()) else {
            self.take(states[0], strides.first().copied());
            return;
        };
        let is_walk = |it: &&Candidate| it.speed() < FASTEST_WALK * self.anatomy.leg_length().sqrt();
        // Of those that are as plain as each other, the ends of the range cover most.
        let rank = |it: &Candidate| (!it.name.has_any(GOING), it.name.oddness());
        let by_rank = |one: &Candidate, other: &Candidate| rank(one).cmp(&rank(other));
        let is_known = |it: &Candidate| it.name.has("walk");
        let walk = strides.iter().copied().filter(is_walk).min_by(|one, other| {
            let slower = if is_known(one) { std::cmp::Ordering::Equal } else { one.speed().total_cmp(&other.speed()) };
            by_rank(one, other).then(is_known(other).cmp(&is_known(one))).then(slower)
        });
        let runs = strides.iter().copied().filter(|it| it.speed() > FASTER * walk.map_or(0.0, Candidate::speed));
        let run = runs.clone().min_by(|one, other| by_rank(one, other).then(other.speed().total_cmp(&one.speed())));
        let jog = runs
            .filter(|it| FASTER * it.speed() < run.unwrap_or(best).speed())
            // It can do without a jog, so a clip with some other name is not worth the risk.
            .filter(|it| it.name.has_any(GOING) || !best.name.has_any(GOING))
            .min_by(|one, other| by_rank(one, other));

        self.take(*walk_state, walk);
        self.take(*run_state, run);
        self.take(states[states.len() - 2], jog);
    }

    fn choose_by_name(&mut self) {
        /// Falling over is not falling, and a jump that attacks is no plain one.
        const FIGHTING: &[&str] =
            &["attack", "hit", "death", "dead", "die", "dying", "kick", "knee", "punch", "slash", "launcher"];

        let anatomy = self.anatomy;
        for (state, keywords) in NAMED {
            for keyword in keywords {
                let is_peaceful =
                    |it: &Candidate| FIGHTING.iter().all(|word| keyword.contains(word) || !it.name.has(word));
                // A swimmer's hips may be anywhere.
                let stays_up = |it: &Candidate| it.motion.loops || !it.ends_on_the_floor(anatomy);
                self.take_first(state, |it| it.name.has(keyword) && is_peaceful(it) && stays_up(it));
            }
        }
    }

    fn choose_idles(&mut self) {
        /// An idle's hips sink less than this share of the legs' length as it breathes.
        const BREATH: f32 = 0.08;

        let is_calm = |it: &Candidate| it.motion.stride.is_none() && !it.name.has_any(BUSY);
        let looks_idle = |it: &Candidate| {
            let motion = &it.motion;
            let is_steady = motion.stature - motion.lowest_stature < BREATH && motion.stature > SEATED;
            is_calm(it) && it.stands_still() && is_steady && motion.take_off().is_none() && motion.length > SHORTEST
        };
        let anatomy = self.anatomy;
        self.take_first(State::CrouchIdle, |it| is_calm(it) && it.name.has_any(CROUCHING) && it.name.has("idle"));
        self.take_first(State::CrouchIdle, |it| looks_idle(it) && it.name.has_any(CROUCHING));
        for keyword in ["idle", "stand", "breath"] {
            self.take_first(State::Idle, |it| is_calm(it) && !it.is_crouched() && it.name.has(keyword));
        }
        self.take_first(State::Idle, |it| is_calm(it) && it.name.has("idle"));
        self.take_calmest(State::Idle, |it| {
            looks_idle(it) && !it.is_crouched() && !it.name.has_any(&["pose", "tpose"])
        });
        self.take_calmest(State::CrouchIdle, |it| looks_idle(it) && it.is_crouched() && !it.sits(anatomy));
        if self.table.is_empty() {
            self.take_first(State::Idle, |it| it.motion.loops);
        }
    }

    /// For clips whose names say nothing.
    fn choose_jumps(&mut self) {
        /// The hips of a landing sink by at least this share of the legs' length.
        const DIP: f32 = 0.1;
        /// Those of a jump rise by this.
        const LEAP: f32 = 0.2;

        let is_unknown =
            |it: &Candidate| it.motion.stride.is_none() && !it.name.has_any(BUSY) && !it.name.has_any(GOING);
        if !self.anatomy.has_legs() || self.candidates.iter().any(|it| it.name.has_any(&["jump", "fall"])) {
            return;
        }
        let anatomy = self.anatomy;
        let leg_length = anatomy.leg_length();
        let starts_in_air = |motion: &ClipMotion| motion.take_off() == Some(0.0);
        let falls = |motion: &ClipMotion| {
            let stays_up = motion.touch_down().is_none() && motion.stature > CROUCHED;
            starts_in_air(motion) && stays_up && motion.loops && motion.length > SHORTEST
        };
        let jumps = |motion: &ClipMotion| {
            let leaps = motion.take_off().is_some() && motion.highest_rise() > LEAP * leg_length;
            leaps && !starts_in_air(motion) && motion.travel(motion.length) == Vec3::zeros()
        };
        let lands = |motion: &ClipMotion| {
            let dips = motion.rise(motion.length) / leg_length + 1.0 - motion.lowest_stature > DIP;
            dips && starts_in_air(motion) && !motion.ends_in_air()
        };
        self.take_calmest(State::Fall, |it| is_unknown(it) && falls(&it.motion) && !it.sits(anatomy));
        self.take_calmest(State::Jump, |it| is_unknown(it) && jumps(&it.motion));
        self.take_calmest(State::Land, |it| is_unknown(it) && lands(&it.motion));
    }
}
