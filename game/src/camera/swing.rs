//! The way from one frame to another that keeps the horizon level.
//!
//! A slerp between two level views that face apart turns about a slanted axis, and so rolls on the
//! way. Here each frame is split into a *heading* about a hinge, which is up, and a *tilt* from that
//! heading, and the two are mixed apart. The split has no pole straight up or down. It has one upside
//! down, so the hinge gives way to a frame that comes near that.

use crate::math::{axis_angle, rotation_by, turned_toward, wrap_angle, Frame, Vec3, Vec3Ext};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// The furthest that the hinge is from either frame's up, in radians: 110°.
const HINGE_LIMIT: f32 = 1.92;
/// How fast the hinge follows a change of up, in radians a second.
const HINGE_SPEED: f32 = 3.0;

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Swing {
    hinge: Vec3,
    from: Split,
    to: Split,
    /// From one heading to the other, in radians. It may be the longer way round.
    pub pan: f32,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Split {
    heading: Frame,
    /// In the heading's own space, as an axis times an angle.
    tilt: Vec3,
}

impl Split {
    fn of(frame: Frame, hinge: Vec3) -> Self {
        let heading = frame.heading(hinge);
        Self { heading, tilt: (heading.0.inverse() * frame.0).scaled_axis() }
    }
}

impl Swing {
    pub fn shortest(from: Frame, to: Frame, up: Vec3) -> Self {
        let is_usable = [from, to].iter().all(|frame| frame.up().angle_to(up) <= HINGE_LIMIT);
        let between_ups = || (from.up() + to.up()).direction().unwrap_or(from.forward());
        Self::about(if is_usable { up } else { between_ups() }, from, to, 0.0)
    }

    /// The same swing a tick later. It keeps its way round, even once that is the longer, and so never flips.
    pub fn followed(&self, from: Frame, to: Frame, up: Vec3, dt: f32) -> Self {
        let hinge = turned_toward(self.hinge, up, HINGE_SPEED * dt);
        let give_way = |hinge: Vec3, frame: Frame| {
            turned_toward(hinge, frame.up(), (hinge.angle_to(frame.up()) - HINGE_LIMIT).max(0.0))
        };
        Self::about(give_way(give_way(hinge, from), to), from, to, self.pan)
    }

    fn about(hinge: Vec3, from: Frame, to: Frame, near_pan: f32) -> Self {
        let from = Split::of(from, hinge);
        let to = Split::of(to, hinge);
        let pan = from.heading.forward().angle_about(to.heading.forward(), hinge);
        Self { hinge, from, to, pan: near_pan + wrap_angle(pan - near_pan) }
    }

    pub fn other_way_round(self) -> Self {
        Self { pan: self.pan - TAU.copysign(self.pan), ..self }
    }

    /// How far the view turns on the whole way, in radians.
    pub fn angle(&self) -> f32 {
        self.pan.hypot((self.to.tilt - self.from.tilt).norm())
    }

    pub fn frame_at(&self, share: f32) -> Frame {
        let heading = self.from.heading.rotated(axis_angle(self.hinge, self.pan * share));
        Frame(rotation_by(self.from.tilt.lerp(&self.to.tilt, share))).rotated(heading.0)
    }
}
