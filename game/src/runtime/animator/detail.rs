//! How often a character is posed, by how well it can be seen.

use crate::{camera::CameraOutput, math::Pose, world::Body};

/// Where a camera looks from. The window's shape is left out, so that a replay is the same in any window.
#[derive(Clone, Copy)]
pub(crate) struct Viewpoint {
    pose: Pose,
    /// The tangent of half the vertical field of view.
    spread: f32,
}

impl From<CameraOutput> for Viewpoint {
    fn from(output: CameraOutput) -> Self {
        Self { pose: output.pose.pose(), spread: output.lens.half_size().y }
    }
}

/// The most comes first.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Detail {
    #[default]
    Full,
    Far,
    VeryFar,
    Unseen,
}

impl Detail {
    pub fn of(body: &Body, from: Viewpoint, detail_distance: f32) -> Self {
        /// That of the widest screens.
        const WIDEST_ASPECT: f32 = 32.0 / 9.0;
        /// Its shadow shows, and it soon comes into view, within this many of its heights of the picture's edge.
        const MARGIN: f32 = 2.0;
        /// The tangent of half of 60°. A narrower lens brings things nearer.
        const USUAL_SPREAD: f32 = 0.577;

        let place = from.pose.locate(body.centre);
        let margin = MARGIN * body.height();
        let half_height = from.spread * (place.z + margin) + margin;
        let is_seen = place.z > -margin && place.y.abs() < half_height && place.x.abs() < WIDEST_ASPECT * half_height;
        match place.norm() * (from.spread / USUAL_SPREAD).min(1.0) / detail_distance {
            _ if !is_seen => Self::Unseen,
            ..=1.0 => Self::Full,
            ..=2.0 => Self::Far,
            _ => Self::VeryFar,
        }
    }

    pub fn ticks_between_poses(self) -> u32 {
        match self {
            Self::Full => 1,
            Self::Far => 2,
            Self::VeryFar => 4,
            Self::Unseen => 8,
        }
    }
}
