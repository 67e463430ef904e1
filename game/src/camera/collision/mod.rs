//! Camera collision: a spring arm that keeps the whole near plane out of solids.
//!
//! The arm has two legs. The first runs from a point inside the actor to the pivot, which may
//! itself be in a wall or above a low ceiling. The second runs on from there to the camera. Each
//! is shortened to where a sphere cast along it stops, with a sphere that holds the near plane
//! however the camera is turned. A leg shortens at once, so that no frame sees into a wall, and
//! the rig eases it back out.
//!
//! The second leg passes thin `posts`, and tries `ducking` before it will shorten. `sight` then
//! shortens it further, and slowly, while the actor is hidden.
//!
//! This corrects a pose and never feeds back into a mode.

mod ducking;
mod posts;
mod probe;
mod sight;

pub(crate) use probe::Probe;
pub(crate) use sight::{ArmStep, Sight};

use super::CameraPose;
use crate::math::{Vec3, Vec3Ext};
use ducking::Ducking;
use probe::Reach;
use serde::{Deserialize, Serialize};

/// How much of each leg there is.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct SpringArm {
    /// The share of the way from a walker's middle up to the pivot's height, from 0 to 1.
    to_height: f32,
    /// The same from there to the pivot.
    to_pivot: f32,
    /// The same from the pivot to the camera.
    to_camera: f32,
    /// How far the second leg's full end is lowered, in metres.
    duck: f32,
    /// The same before it last eased out.
    last_duck: f32,
}

/// A walker's goes up and then across, so that a wall beside it does not also lower the camera.
#[derive(Clone, Copy)]
struct FirstLeg {
    anchor: Vec3,
    rise: Vec3,
    aside: Vec3,
}

impl FirstLeg {
    fn end(self) -> Vec3 {
        self.anchor + self.rise + self.aside
    }
}

/// The second leg at its full length.
#[derive(Clone, Copy)]
struct Leg {
    from: Vec3,
    along: Vec3,
}

impl Leg {
    fn at(self, share: f32) -> Vec3 {
        self.from + self.along * share
    }
}

impl Default for SpringArm {
    fn default() -> Self {
        Self::FULL
    }
}

impl SpringArm {
    const FULL: Self = Self { to_height: 1.0, to_pivot: 1.0, to_camera: 1.0, duck: 0.0, last_duck: 0.0 };

    /// With `share` of what it has lost given back.
    pub fn eased_out(self, share: f32) -> Self {
        /// What has less than this to go gets all of it, which easing alone would never give.
        const NEARLY_NONE: f32 = 1e-4;

        let ease = |lost: f32| if lost < NEARLY_NONE { 0.0 } else { lost * (1.0 - share) };
        Self {
            to_height: 1.0 - ease(1.0 - self.to_height),
            to_pivot: 1.0 - ease(1.0 - self.to_pivot),
            to_camera: 1.0 - ease(1.0 - self.to_camera),
            duck: ease(self.duck),
            last_duck: self.duck,
        }
    }

    pub fn toward(self, other: Self, share: f32) -> Self {
        let lerp = |from: f32, to: f32| from + (to - from) * share;
        Self {
            to_height: lerp(self.to_height, other.to_height),
            to_pivot: lerp(self.to_pivot, other.to_pivot),
            to_camera: lerp(self.to_camera, other.to_camera),
            duck: lerp(self.duck, other.duck),
            last_duck: self.duck.max(other.duck),
        }
    }

    /// Shortens each leg to what is clear, and returns the pose that results.
    pub fn resolve(&mut self, pose: CameraPose, probe: &Probe) -> CameraPose {
        if !pose.collides() {
            *self = Self::FULL;
            return pose;
        }
        let anchor = pose.anchor.unwrap_or(pose.pivot);
        // Whatever the actor itself is inside cannot be avoided, and must not pin the camera to it.
        probe.out_of(anchor, |probe| {
            let FirstLeg { rise, aside, .. } = Self::FULL.first_leg(&pose, probe);
            self.to_height = self.to_height.min(probe.pivot_reach(anchor, rise).share);
            self.to_pivot = self.to_pivot.min(probe.pivot_reach(anchor + rise * self.to_height, aside).share);
            self.clear_second_leg(&pose, probe);
        });

        // With nothing in the way the pose stays exactly as it is, without the rounding of the sums.
        if *self == Self::FULL {
            return pose;
        }
        let leg = self.second_leg(&pose, probe);
        let pivot = pose.pivot.lerp(&leg.from, pose.collision_weight);
        let position = pose.position.lerp(&leg.at(self.to_camera), pose.collision_weight);
        // The camera is never turned, so what it looks at has to move with it.
        let look_at = if pose.look_at == pose.pivot {
            position + pose.frame.forward() * (pivot - position).dot(&pose.frame.forward())
        } else {
            pose.look_at + (position - pose.position)
        };
        CameraPose { position, pivot, look_at, ..pose }
    }

    fn first_leg(&self, pose: &CameraPose, probe: &Probe) -> FirstLeg {
        let anchor = pose.anchor.unwrap_or(pose.pivot);
        let whole = pose.pivot - anchor;
        let rise = if probe.subject.is_upright { probe.up() * whole.dot(&probe.up()) } else { Vec3::zeros() };
        FirstLeg { anchor, rise: rise * self.to_height, aside: (whole - rise) * self.to_pivot }
    }

    /// A leg that is ducked below level starts back along the first, so that it gets through a door that the pivot is
    /// above.
    fn second_leg(&self, pose: &CameraPose, probe: &Probe) -> Leg {
        let first = self.first_leg(pose, probe);
        let along = pose.position - pose.pivot;
        let below_level = (self.duck - along.dot(&probe.up()).max(0.0)).max(0.0);
        let aside = first.aside.moved_toward(Vec3::zeros(), below_level);
        let rise = first.rise.moved_toward(Vec3::zeros(), below_level - first.aside.norm());
        let from = first.anchor + rise + aside;
        Leg { from, along: along - probe.up() * self.duck + (first.end() - from) }
    }

    /// Only the whole leg is ever cast. Casts of different lengths disagree where they graze, and would make the
    /// camera ease out and snap in for ever.
    fn clear_second_leg(&mut self, pose: &CameraPose, probe: &Probe) {
        let mut reach = self.reach(pose, probe);
        if reach.share < 1.0 {
            let duck = Ducking { arm: *self, pose, probe }.needed(reach);
            if std::mem::replace(&mut self.duck, duck) != duck {
                reach = self.reach(pose, probe);
            }
        }
        self.to_camera = self.to_camera.min(reach.share);
        if self.duck > 0.0 {
            self.to_camera = self.to_camera.min(Ducking { arm: *self, pose, probe }.longest_that_shows_head());
        }

        // A leg that is not at its whole length may end in a post.
        let last_post = reach.posts.into_iter().flatten().rfind(|&share| share < self.to_camera);
        let end = self.second_leg(pose, probe).at(self.to_camera);
        let is_in_post = || self.to_camera < reach.share && !probe.fits(end, probe.lens.camera_probe_radius());
        self.to_camera = last_post.filter(|_| is_in_post()).unwrap_or(self.to_camera);
    }

    fn reach(&self, pose: &CameraPose, probe: &Probe) -> Reach {
        let leg = self.second_leg(pose, probe);
        probe.camera_reach(leg.from, leg.along)
    }
}
