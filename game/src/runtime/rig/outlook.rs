//! Judging how well a rig shows its actor, for a playtest.

use super::{obstacles::Obstacles, RigState, ShotContext};
use crate::{
    camera::{CameraPose, Lens, Probe, SpringArm},
    math::{wrap_angle, Turn},
    registry::ScriptWorld,
};
use std::f32::consts::TAU;

/// A camera is squeezed when it has less than this share of the distance that its mode asks for,
const LEAST_SHARE: f32 = 0.4;
/// and is also nearer to the head than this many times the actor's height.
const LEAST_HEIGHTS: f32 = 1.2;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum CameraTrouble {
    Squeezed,
    /// The head and the chest are both behind something, or out of the picture.
    Hidden,
}

#[derive(Clone, Copy)]
pub(crate) struct BadView {
    pub trouble: CameraTrouble,
    /// The turn to the right that shows it, in radians.
    pub yaw: f32,
}

impl RigState {
    /// Trouble that the player cannot easily turn the view away from.
    pub fn bad_view(&self, world: ScriptWorld) -> Option<BadView> {
        const SIDES: usize = 12;
        /// The corner of a room leaves this many.
        const ENOUGH_SIDES: usize = 3;

        let pose = self.raw_pose()?;
        if !pose.collides() {
            let [head, _] = self.subject()?.head_and_chest();
            let trouble = self.trouble_after(Turn::default(), world)?;
            return self
                .trouble_after(pose.frame.swing_to(head - pose.position), world)
                .map(|_| BadView { trouble, yaw: 0.0 });
        }
        let mut first_bad = None;
        let mut good_sides = 0;
        for yaw in (0..SIDES).map(|side| wrap_angle(TAU * side as f32 / SIDES as f32)) {
            match self.trouble_after(Turn { yaw, ..Turn::default() }, world) {
                Some(trouble) => first_bad = first_bad.or(Some(BadView { trouble, yaw })),
                None => good_sides += 1,
            }
            if good_sides == ENOUGH_SIDES {
                return None;
            }
        }
        first_bad
    }

    /// What would be wrong if the player turned the view. A camera that cannot be turned stays as it is.
    fn trouble_after(&self, turn: Turn, world: ScriptWorld) -> Option<CameraTrouble> {
        let context = ShotContext::new(world, self.view_input, self.home?);
        let obstacles = self.own_obstacles(world)?;
        let unturned = if self.shots.is_blending() { self.shots.top()?.framed } else { self.samples?.now.pose };
        let wanted = self.turned(unturned, turn, &context);
        let lens = self.lens_for(&wanted, obstacles.subject);
        obstacles.probe(lens, |probe| {
            let shown = SpringArm::default().resolve(wanted, probe);
            // As `Sight` would, given a moment.
            if *obstacles.rig.keeps_in_sight && shown.collides() && is_covered(&shown, probe) {
                let [head, _] = probe.subject.head_and_chest();
                let cover = probe.ray(head, shown.position - head)?;
                return is_squeezed(&wanted, cover.distance, probe).then_some(CameraTrouble::Squeezed);
            }
            trouble_of(&wanted, &shown, lens, probe)
        })
    }

    /// What is wrong with the last tick's picture.
    pub fn trouble(&self, world: ScriptWorld) -> Option<CameraTrouble> {
        let wanted = self.samples?.now.pose;
        let shown = self.output?;
        self.own_obstacles(world)?.probe(shown.lens, |probe| trouble_of(&wanted, &shown.pose, shown.lens, probe))
    }

    fn own_obstacles<'a>(&'a self, world: ScriptWorld<'a>) -> Option<Obstacles<'a>> {
        Some(self.obstacles(world.script(self.home?.rig)?, self.subject()?, *world))
    }
}

fn trouble_of(wanted: &CameraPose, shown: &CameraPose, lens: Lens, probe: &Probe) -> Option<CameraTrouble> {
    let points = probe.subject.head_and_chest();
    let [head, _] = points;
    let is_first_person = (wanted.position - head).norm() < probe.subject.body.height() / 2.0;
    let is_in_picture = |&point| {
        let seen = shown.frame.to_own(point - shown.position);
        seen.z > 0.0 && (seen.xy().abs() - lens.half_size_at(seen.z)).max() <= 0.0
    };
    // A camera that collides turns to keep the actor in its picture.
    let is_out_of_picture = !shown.collides() && !points.iter().any(is_in_picture);
    if is_first_person {
        None
    } else if is_squeezed(wanted, (shown.position - head).norm(), probe) {
        Some(CameraTrouble::Squeezed)
    } else {
        (is_out_of_picture || is_covered(shown, probe)).then_some(CameraTrouble::Hidden)
    }
}

/// `distance` is from the head, in metres.
fn is_squeezed(wanted: &CameraPose, distance: f32, probe: &Probe) -> bool {
    let [head, _] = probe.subject.head_and_chest();
    distance < LEAST_SHARE * (wanted.position - head).norm() && distance < LEAST_HEIGHTS * probe.subject.body.height()
}

fn is_covered(shown: &CameraPose, probe: &Probe) -> bool {
    probe.subject.head_and_chest().iter().all(|&point| probe.ray(point, shown.position - point).is_some())
}
