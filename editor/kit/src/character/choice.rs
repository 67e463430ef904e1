//! Choosing a clip for each state. What a clip does counts first, and its name settles what that leaves open.

use super::candidate::{candidates, Candidate, BUSY, CROUCHED, CROUCHING, GOING, SEATED, SHORTEST};
use fyrox::scene::animation::AnimationContainer;
use fyrox_tether::{
    internal::{Anatomy, ClipMotion},
    scripts::{ClipChoice, ClipState as State},
    Vec3,
};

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

struct Chooser<'a> {
    /// The plainest first.
    candidates: &'a [Candidate<'a>],
    anatomy: &'a Anatomy,
    table: Vec<ClipChoice>,
}

pub(super) fn table(clips: &AnimationContainer, anatomy: &Anatomy) -> Vec<ClipChoice> {
    let candidates = candidates(clips, anatomy);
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
