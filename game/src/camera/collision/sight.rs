//! Keeping the actor in sight, which a clear arm does not: a low wall can hide the body under it.
//!
//! Once the head and the chest have both been hidden for a moment, the second leg eases in to the
//! first place that sees one of them with room to spare. It then goes back out only as far as such
//! places run on without a gap, so that it never swings to and fro.

use super::{Leg, Probe, SpringArm};
use crate::{
    camera::CameraPose,
    math::{bisect, clamp, decay, smoothstep, Turn, Vec2, Vec3, Vec3Ext},
};
use serde::{Deserialize, Serialize};

/// How long the actor is hidden before the camera moves, in seconds.
const PATIENCE: f32 = 0.2;
/// How hard the camera speeds up and slows down on its way in, in legs a second squared. A whole leg takes 0.41 s.
const ACCELERATION: f32 = 24.0;

/// The room to spare round the head or the chest, as a share of the actor's radius.
const SPARE_ROOM: f32 = 0.35;

/// The leg is searched in this many steps, and the last of them is then halved this many times.
const STEPS: f32 = 16.0;
const BISECTIONS: usize = 5;

/// The most that a camera that has come in or ducked turns to keep the actor on the screen, in radians.
const MOST_TURN: f32 = 1.2;
/// In radians a second.
const TURN_SPEED: f32 = 2.5;
/// In seconds.
const TURN_HALF_LIFE: f32 = 0.08;
/// For a walker it turns fully from this far from the head, and not at all from half as far, where the actor fades.
/// In metres.
const TURNING_DISTANCE: f32 = 1.4;

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Sight {
    /// In seconds.
    hidden_time: f32,
    /// Whether it is holding the camera in.
    is_holding: bool,
    /// Inward, in legs a second.
    speed: f32,
    /// To the right and up, in radians.
    turn: Vec2,
}

/// The places on the second leg, and what must be seen from them.
struct Viewpoints<'a> {
    leg: Leg,
    /// The head and the chest.
    points: [Vec3; 2],
    /// In metres.
    spare_room: f32,
    probe: &'a Probe<'a>,
}

impl Viewpoints<'_> {
    fn is_clear(&self, share: f32, point: Vec3) -> bool {
        self.probe.ray(point, self.leg.at(share) - point).is_none()
    }

    fn sees(&self, share: f32) -> bool {
        self.points.iter().any(|&point| self.is_clear(share, point))
    }

    fn sees_well(&self, share: f32) -> bool {
        self.points.iter().any(|&point| {
            let line = (self.leg.at(share) - point).direction().unwrap_or_else(Vec3::z);
            let up = self.probe.up().tangent_to(line) * self.spare_room;
            let aside = up.cross(&line);
            [-up, up, aside, -aside, Vec3::zeros()].into_iter().all(|offset| self.is_clear(share, point + offset))
        })
    }

    /// The furthest place that is nearer than `share`, and sees.
    fn first_inward(&self, share: f32) -> Option<f32> {
        edge(share, 0.0, |share| self.sees_well(share)).or_else(|| edge(share, 0.0, |share| self.sees(share)))
    }

    /// Where the places that see well end, going out from `share`. `None` if they run to the leg's end.
    fn last_outward(&self, share: f32) -> Option<f32> {
        edge(share, 1.0, |share| !self.sees_well(share))
    }
}

/// The first share on the way from one to another at which `holds` does.
fn edge(from: f32, to: f32, holds: impl Fn(f32) -> bool) -> Option<f32> {
    let steps = ((to - from).abs() * STEPS).ceil().max(1.0);
    let at = |step: usize| from + (to - from) * step as f32 / steps;
    let first = (0..=steps as usize).find(|&step| holds(at(step)))?;
    let Some(before) = first.checked_sub(1) else { return Some(from) };
    Some(bisect(at(before), at(first), BISECTIONS, holds))
}

/// How an arm has changed in one tick.
#[derive(Clone, Copy)]
pub(crate) struct ArmStep {
    pub before: SpringArm,
    /// The share of what it had lost that it was given back.
    pub ease_out: f32,
    pub dt: f32,
}

impl Sight {
    /// Shortens an arm that collision has already cleared for `pose`, and returns whether it did.
    pub fn keep(&mut self, arm: &mut SpringArm, step: ArmStep, pose: &CameraPose, probe: &Probe) -> bool {
        let body = &probe.subject.body;
        let points = probe.subject.head_and_chest();
        let leg = arm.second_leg(pose, probe);
        let allowed = probe.out_of(body.collider_centre(), |probe| {
            let places = Viewpoints { leg, points, spare_room: body.hull.end_radius() * SPARE_ROOM, probe };
            self.allowed_share(arm.to_camera, step, &places)
        });

        let wanted_turn = self.wanted_turn(leg.at(allowed), arm.duck > 0.0, pose, probe);
        self.ease_turn(wanted_turn, step.dt);
        std::mem::replace(&mut arm.to_camera, allowed) != allowed
    }

    /// For a tick in which there is no one actor to keep in sight.
    pub fn let_go(&mut self, dt: f32) {
        *self = Self { turn: self.turn, ..Self::default() };
        self.ease_turn(Vec2::zeros(), dt);
    }

    /// What keeps the actor on the screen, for a camera that faces a point away from it.
    pub fn turn(&self) -> Turn {
        Turn { yaw: self.turn.x, pitch: self.turn.y, roll: 0.0 }
    }

    fn wanted_turn(&self, position: Vec3, is_ducked: bool, pose: &CameraPose, probe: &Probe) -> Vec2 {
        let [head, chest] = probe.subject.head_and_chest();
        if pose.is_rigid {
            return Vec2::zeros();
        }
        // A flier's camera swings about a point well away from it, so any wall takes it off the screen.
        if !probe.subject.is_upright {
            return turn_to_show(chest, position, pose, probe);
        }
        // A walker's is only tilted. Panning to an actor that is seen over its shoulder would spoil the aim.
        let tilt = turn_to_show(head, position, pose, probe).y;
        if self.is_holding {
            Vec2::y() * tilt * smoothstep(2.0 * (head - position).norm() / TURNING_DISTANCE - 1.0)
        } else if is_ducked {
            Vec2::y() * tilt.max(0.0)
        } else {
            Vec2::zeros()
        }
    }

    fn ease_turn(&mut self, goal: Vec2, dt: f32) {
        /// In radians.
        const ARRIVED: f32 = 1e-5;

        let eased = self.turn + ((goal - self.turn) * decay(TURN_HALF_LIFE, dt)).cap_magnitude(TURN_SPEED * dt);
        self.turn = if (eased - goal).norm() < ARRIVED { goal } else { eased };
    }

    /// `clear` is the share of the leg that the camera would have without this.
    fn allowed_share(&mut self, clear: f32, step: ArmStep, places: &Viewpoints) -> f32 {
        let held = clear.min(step.before.to_camera);
        let is_seen = places.sees(if self.is_holding { held } else { clear });
        self.hidden_time = if is_seen { 0.0 } else { self.hidden_time + step.dt };

        let is_coming_in = self.speed > 0.0 || self.hidden_time >= PATIENCE;
        if let Some(goal) = is_coming_in.then(|| places.first_inward(held)).flatten() {
            self.is_holding = true;
            return self.come_in(held, goal, step.dt);
        }
        self.speed = 0.0;
        let limit = self.is_holding.then(|| places.last_outward(held)).flatten();
        self.is_holding = limit.is_some();
        limit.map_or(clear, |limit| clear.min(held + (limit - held) * step.ease_out))
    }

    fn come_in(&mut self, from: f32, goal: f32, dt: f32) -> f32 {
        let gap = from - goal;
        let stoppable = (2.0 * ACCELERATION * gap).sqrt();
        self.speed = (self.speed + ACCELERATION * dt).min(stoppable);
        (from - self.speed * dt).max(goal)
    }
}

/// The turn that makes up for what coming in to `position` has done to a point's place on the screen.
fn turn_to_show(point: Vec3, position: Vec3, pose: &CameraPose, probe: &Probe) -> Vec2 {
    let angles_from = |eye: Vec3| {
        let seen = pose.frame.to_own(point - eye);
        seen.xy().map(|aside| aside.atan2(seen.z))
    };
    let allowed = probe.lens.safe_angles().sup(&angles_from(pose.position).abs());
    let excess = angles_from(position).zip_map(&allowed, |angle, most| angle - clamp(angle, -most, most));
    excess.cap_magnitude(MOST_TURN)
}
