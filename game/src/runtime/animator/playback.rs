//! A weight and a time for each clip.
//!
//! All walks and runs share one phase, which counts steps: the left foot is under the body at each even number. It
//! advances by the distance that the actor covers, over the length of a step. That is what stops the feet sliding.

use super::{
    cycles::{Cycle, Family, Mix, Mixer},
    repertoire::Repertoire,
    Animator,
};
use crate::{
    animation::{level, ClipMotion, ClipState, Stature},
    base::{Foot, Gait, ShortName, Status},
    math::{clamp, decay, Vec3},
};
use serde::{Deserialize, Serialize};

/// Slower than this, in metres a second, an actor stands still.
const STANDING_SPEED: f32 = 0.1;

/// What an actor is doing in one tick.
#[derive(Clone, Copy)]
pub(super) struct Activity {
    pub status: Status,
    /// The state that an ability shows.
    pub pose: Option<ClipState>,
    /// The slot of a clip that an ability has named, and the time to show if it has given one.
    pub named_clip: Option<(usize, Option<f32>)>,
    /// How fast it goes up over its ground, in metres a second. On stairs, its status has it going level.
    pub climb: f32,
    pub dt: f32,
}

impl Activity {
    /// Along the floor, in the actor's own space. It is zero unless the actor is on its feet and going somewhere.
    pub fn velocity(&self) -> Vec3 {
        let velocity = level(Vec3::new(-self.status.velocity.x, 0.0, self.status.velocity.z));
        let is_on_foot = matches!(self.status.gait, Gait::Walk | Gait::Sprint | Gait::Crouch | Gait::Land);
        if is_on_foot && velocity.norm() > STANDING_SPEED {
            velocity
        } else {
            Vec3::zeros()
        }
    }
}

/// What the clips have the feet doing.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) enum Tread {
    /// At a velocity over the ground that the clips can show.
    Stepping(Vec3),
    Standing {
        seconds: f32,
    },
    /// Anything else, such as rolling. They are not to be held.
    #[default]
    Free,
}

impl Tread {
    fn standing_time(self) -> f32 {
        match self {
            Self::Standing { seconds } => seconds,
            _ => 0.0,
        }
    }
}

/// How a clip's time passes. One that is fading out goes on as it was.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(super) enum Timing {
    #[default]
    Still,
    Looped,
    /// By the shared phase.
    Stride,
    /// As that state's clip.
    State(ClipState),
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Playing {
    pub name: ShortName,
    pub weight: f32,
    /// In seconds from the clip's start.
    pub time: f32,
    /// How far that moved in this tick.
    pub advance: f32,
    pub timing: Timing,
    #[serde(skip)]
    wanted_weight: f32,
    /// The time that this tick is to show, whatever the timing.
    #[serde(skip)]
    wanted_time: Option<f32>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Playback {
    /// One for each slot.
    pub clips: Vec<Playing>,
    /// See [`Mix::twist`].
    pub twist: f32,
    /// How far it is bent into a crouch that it has no clip for, from 0 to 1.
    pub improvised_crouch: f32,
    pub tread: Tread,
    /// [`Activity::climb`], evened out over a few stairs.
    climb: f32,
    /// Along the floor, in metres a second.
    last_speed: f32,
    phase: f64,
    /// The number of the last step that landed.
    landed: i64,
    family: Family,
    /// The state other than walking or standing that is being shown.
    state: Option<ClipState>,
    last_pose: Option<ClipState>,
}

/// A foot that has just come down.
pub(super) struct Step {
    pub foot: Foot,
    /// How far from under its hip it did so, in the actor's own space.
    pub lead: Vec3,
}

impl Playback {
    /// Gives each slot its entry, and keeps what was known of it.
    pub fn align(&mut self, repertoire: &Repertoire) {
        let earlier = std::mem::take(&mut self.clips);
        for slot in &repertoire.slots {
            let known = earlier.iter().find(|playing| playing.name == slot.name);
            self.clips.push(known.copied().unwrap_or(Playing { name: slot.name, ..Playing::default() }));
        }
    }

    pub fn advance(&mut self, activity: &Activity, repertoire: &Repertoire, animator: &Animator) -> Option<Step> {
        /// A blend is all but done after this many half-lives.
        const HALF_LIVES: f32 = 4.0;
        /// In seconds.
        const CLIMB_HALF_LIFE: f32 = 0.12;

        let is_first_tick =
            self.clips.iter().all(|playing| playing.weight == 0.0) && repertoire.resting_slot().is_some();
        let easing = if is_first_tick { 1.0 } else { decay(*animator.blend_time / HALF_LIVES, activity.dt) };
        for playing in &mut self.clips {
            playing.wanted_weight = 0.0;
            playing.wanted_time = None;
        }

        let on_foot = 1.0 - self.want_special(activity, repertoire);
        let mut mixer =
            Mixer { cycles: &repertoire.cycles, stature: Stature::Crouched, fastest_rate: animator.rate_limit() };
        let velocity = activity.velocity();
        let is_moving = velocity != Vec3::zeros();
        let is_crouched = activity.status.gait == Gait::Crouch && on_foot > 0.0;
        let has_crouch = if is_moving { mixer.has_any() } else { repertoire.slot_of(ClipState::CrouchIdle).is_some() };
        if !(is_crouched && has_crouch) {
            mixer.stature = Stature::Standing;
        }
        self.climb = eased(self.climb, activity.climb, decay(CLIMB_HALF_LIFE, activity.dt));
        let mix = (is_moving && on_foot > 0.0).then(|| mixer.mix(velocity, self.family)).flatten();
        let mix = mix.map(|mix| mix.climbing(self.climb, velocity.norm(), animator.rate_limit()));
        self.want_on_foot(on_foot, mix, mixer.stature, repertoire);

        let most_twist = Mix::MOST_TWIST.to_radians();
        let twist = mix.filter(|_| repertoire.clips.anatomy.has_legs()).map_or(0.0, |mix| mix.twist);
        self.twist = eased(self.twist, clamp(twist, -most_twist, most_twist), easing);
        self.improvised_crouch = eased(self.improvised_crouch, f32::from(is_crouched && !has_crouch), easing);
        self.note_tread(mix, on_foot, activity);
        self.fade(easing);

        let phase_before = self.phase;
        let step = match mix {
            Some(mix) => self.stride(&mix, activity, repertoire, animator),
            None => self.settle(easing, repertoire),
        };
        self.pass_time(phase_before, activity, repertoire);
        step
    }

    fn note_tread(&mut self, mix: Option<Mix>, on_foot: f32, activity: &Activity) {
        // Under this speed, and braking harder than this, it has taken its last step. In metres and seconds.
        const HALTING_SPEED: f32 = 1.0;
        const HARD_BRAKING: f32 = 5.0;

        let speed = activity.status.velocity.xz().norm();
        let is_halting = speed < HALTING_SPEED && speed < self.last_speed - HARD_BRAKING * activity.dt;
        self.last_speed = speed;
        self.tread = if on_foot == 1.0 && (speed <= STANDING_SPEED || is_halting) {
            Tread::Standing { seconds: self.tread.standing_time() + activity.dt }
        } else if mix.is_some_and(|mix| mix.keeps_up_with(activity.velocity())) {
            Tread::Stepping(activity.velocity())
        } else {
            Tread::Free
        };
    }

    fn want(&mut self, slot: usize, weight: f32, timing: Timing) {
        let playing = &mut self.clips[slot];
        if weight > playing.wanted_weight {
            playing.timing = timing;
        }
        playing.wanted_weight += weight;
    }

    /// Asks for the clip of an ability, a jump or a landing. Returns its weight.
    fn want_special(&mut self, activity: &Activity, repertoire: &Repertoire) -> f32 {
        /// At this speed, in metres a second, it runs through a landing with only the least of its clip.
        const RUNNING_LANDING: f32 = 3.0;
        const LEAST_LANDING: f32 = 0.2;

        let is_new_jump =
            matches!(activity.pose, Some(ClipState::AirJump | ClipState::WallJump)) && activity.pose != self.last_pose;
        self.last_pose = activity.pose;
        let state_before = self.state;
        self.state = self.state_to_show(activity, repertoire).filter(|_| activity.named_clip.is_none());

        if let Some((slot, time)) = activity.named_clip {
            let is_starting = self.clips[slot].weight == 0.0;
            self.want(slot, 1.0, if time.is_some() { Timing::Still } else { Timing::Looped });
            self.clips[slot].wanted_time = time.or(is_starting.then_some(0.0));
            return 1.0;
        }
        let Some((state, slot)) = self.state.and_then(|state| Some((state, repertoire.slot_of(state)?))) else {
            return 0.0;
        };
        let weight = match state {
            ClipState::Land => (1.0 - activity.velocity().norm() / RUNNING_LANDING).max(LEAST_LANDING),
            _ => 1.0,
        };
        self.want(slot, weight, Timing::State(state));
        let goes_on_looping = !plays_once(state) && self.clips[slot].weight > 0.0;
        if (self.state != state_before || is_new_jump) && !goes_on_looping {
            self.clips[slot].wanted_time = Some(0.0);
        }
        weight
    }

    fn state_to_show(&self, activity: &Activity, repertoire: &Repertoire) -> Option<ClipState> {
        use ClipState::{AirJump, Fall, Fly, Jump, Land, WallJump};

        let first_with_clip =
            |states: &[ClipState]| states.iter().copied().find(|&it| repertoire.slot_of(it).is_some());
        let is_unfinished = |&state: &ClipState| {
            repertoire.slot_of(state).is_some_and(|slot| self.clips[slot].time < repertoire.slots[slot].clip.length())
        };
        let unfinished = self.state.filter(is_unfinished);
        let jump_is_fall = repertoire.slot_of(Jump) == repertoire.slot_of(Fall);
        first_with_clip(activity.pose.as_slice()).or(match (activity.status.gait, unfinished) {
            (Gait::Jump | Gait::Fall, Some(AirJump | WallJump)) | (Gait::Idle, Some(Land)) => unfinished,
            (Gait::Jump, _) => first_with_clip(&[Jump, Fall]),
            (Gait::Fall, _) if jump_is_fall => first_with_clip(&[Jump]),
            (Gait::Fall, _) => first_with_clip(&[Fall, Jump]),
            (Gait::Land, _) => first_with_clip(&[Land]),
            (Gait::Fly, _) => first_with_clip(&[Fly, Fall]),
            _ => None,
        })
    }

    /// Shares `weight` between standing and stepping.
    fn want_on_foot(&mut self, weight: f32, mix: Option<Mix>, stature: Stature, repertoire: &Repertoire) {
        let crouch_idle = repertoire.slot_of(ClipState::CrouchIdle).filter(|_| stature == Stature::Crouched);
        let idle = crouch_idle.or(repertoire.slot_of(ClipState::Idle).filter(|_| stature == Stature::Standing));
        let idle = idle.filter(|&slot| repertoire.cycle_in(slot).is_none());
        // With nothing to blend toward, the stride cannot be shortened.
        let stride_share = mix.map_or(0.0, |mix| if idle.is_some() { mix.stride_share() } else { 1.0 });
        if let Some(mix) = mix {
            self.family = mix.family;
            for (cycle, share) in mix.cycles {
                self.want(cycle.slot, weight * stride_share * share / mix.stride_share(), Timing::Stride);
            }
        }
        let standing = weight * (1.0 - stride_share);
        if let Some(slot) = idle {
            self.want(slot, standing, Timing::Looped);
        } else if let Some(slot) = repertoire.resting_slot().filter(|_| standing > 0.0) {
            let is_cycle = repertoire.cycle_in(slot).is_some();
            self.want(slot, standing, if is_cycle { Timing::Stride } else { Timing::Still });
            self.clips[slot].wanted_time = (!is_cycle).then_some(0.0);
        }
    }

    fn fade(&mut self, easing: f32) {
        /// A clip that has faded to this is no longer sampled.
        const LEAST_WEIGHT: f32 = 0.005;

        for playing in &mut self.clips {
            playing.weight += (playing.wanted_weight - playing.weight) * easing;
            if playing.weight < LEAST_WEIGHT && playing.wanted_weight == 0.0 {
                playing.weight = 0.0;
            }
        }
    }

    /// Advances the phase by the distance covered.
    fn stride(&mut self, mix: &Mix, activity: &Activity, repertoire: &Repertoire, animator: &Animator) -> Option<Step> {
        let velocity = activity.velocity();
        let weighted = || repertoire.cycles.iter().map(|cycle| (cycle, self.clips[cycle.slot].weight));
        let total: f32 = weighted().map(|(_, weight)| weight).sum();
        if total <= 0.0 {
            return None;
        }
        let mean =
            |of: &dyn Fn(&Cycle) -> f32| weighted().map(|(cycle, weight)| of(cycle) * weight).sum::<f32>() / total;
        let is_shortened = self.clips.iter().any(|it| it.wanted_weight > 0.0 && it.timing == Timing::Looped);
        let stride_share = if is_shortened { mix.stride_share() } else { 1.0 };
        let step_length = mean(&|cycle| cycle.step_length(velocity.norm() / stride_share)) * stride_share;
        let most_steps_a_second = animator.rate_limit() / mean(&|cycle| cycle.stride.step_time);
        let landing_lead = mean(&|cycle| cycle.stride.landing_lead);

        let sign = f64::from(self.family.sign());
        self.phase += sign * f64::from((velocity.norm() / step_length).min(most_steps_a_second) * activity.dt);
        let landed = (sign * (sign * self.phase + f64::from(landing_lead)).floor()) as i64;
        if (landed - self.landed).signum() != sign as i64 {
            return None;
        }
        self.landed = landed;
        let foot = if landed.rem_euclid(2) == 0 { Foot::Left } else { Foot::Right };
        Some(Step { foot, lead: velocity.normalize() * landing_lead * step_length })
    }

    /// Brings one foot under the body, so that the next walk starts from a planted foot.
    fn settle(&mut self, easing: f32, repertoire: &Repertoire) -> Option<Step> {
        /// After a shorter stop, in seconds, it goes on with the step that it was in. Taps of the stick then add up.
        const PAUSE: f32 = 0.6;

        let is_seen = repertoire.cycles.iter().any(|cycle| self.clips[cycle.slot].weight > 0.0);
        let stands_in_cycle = repertoire.cycles.iter().any(|cycle| self.clips[cycle.slot].wanted_weight > 0.0);
        let is_pausing = matches!(self.tread, Tread::Standing { seconds } if seconds < PAUSE);
        if !(is_seen || is_pausing) || stands_in_cycle {
            self.phase += (self.phase.round() - self.phase) * if is_seen { f64::from(easing) } else { 1.0 };
            self.landed = self.phase.round() as i64;
        }
        None
    }

    fn pass_time(&mut self, phase_before: f64, activity: &Activity, repertoire: &Repertoire) {
        for (slot, playing) in self.clips.iter_mut().enumerate().filter(|(_, playing)| playing.weight > 0.0) {
            let motion = &repertoire.slots[slot].clip.motion;
            let stride = repertoire.cycle_in(slot).map(|cycle| &cycle.stride);
            let mut time = playing.time;
            match (playing.wanted_time, playing.timing, stride) {
                (Some(wanted), ..) => {
                    time = clamp(wanted, 0.0, motion.length);
                    playing.advance = if time >= playing.time { time - playing.time } else { time };
                }
                (None, Timing::Stride, Some(stride)) => {
                    time = stride.time_at(self.phase);
                    let way = (self.phase - phase_before).signum() as f32;
                    playing.advance = way * (way * (time - stride.time_at(phase_before))).rem_euclid(motion.length);
                }
                (None, Timing::State(state), _) if plays_once(state) => {
                    playing.advance = one_shot_advance(state, time, motion, activity.dt);
                    time += playing.advance;
                }
                (None, Timing::Looped | Timing::State(_), _) if motion.length > 0.0 => {
                    playing.advance = activity.dt * loop_rate(playing.timing, activity.status);
                    time = (time + playing.advance).rem_euclid(motion.length);
                }
                _ => playing.advance = 0.0,
            }
            playing.time = time;
        }
    }
}

/// It arrives exactly, so that the model comes to rest.
pub(super) fn eased(value: f32, goal: f32, easing: f32) -> f32 {
    const ARRIVED: f32 = 1e-4;

    if (goal - value).abs() < ARRIVED {
        goal
    } else {
        value + (goal - value) * easing
    }
}

fn plays_once(state: ClipState) -> bool {
    use ClipState::{AirJump, Dash, Jump, Land, Mantle, WallJump};
    matches!(state, Jump | Land | AirJump | Dash | Mantle | WallJump)
}

fn loop_rate(timing: Timing, status: Status) -> f32 {
    /// The speed of climbing at which a ladder's clip plays at its own rate, in metres a second.
    const CLIMBING_SPEED: f32 = 2.0;

    if timing == Timing::State(ClipState::Ladder) {
        status.velocity.y / CLIMBING_SPEED
    } else {
        1.0
    }
}

/// The body has already left the ground, or met it, so the part of the clip that leads up to that is hurried.
/// A jump that goes on to land waits at its top.
fn one_shot_advance(state: ClipState, time: f32, motion: &ClipMotion, dt: f32) -> f32 {
    /// In seconds.
    const LEAD_IN_TIME: f32 = 0.08;

    let (lead_in, end) = match state {
        ClipState::Jump => (motion.take_off(), motion.apex()),
        ClipState::Land if motion.take_off() == Some(0.0) => (motion.touch_down(), None),
        _ => (None, None),
    };
    let rate = lead_in.filter(|&lead_in| time < lead_in).map_or(1.0, |lead_in| (lead_in / LEAD_IN_TIME).max(1.0));
    clamp(end.unwrap_or(motion.length) - time, 0.0, rate * dt)
}
