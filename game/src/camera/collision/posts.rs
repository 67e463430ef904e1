//! Telling a post or a bar, which a camera's arm may pass, from anything larger.
//!
//! It goes by rays and not by colliders, because a whole level may be one mesh. A thing is thin if
//! a square of four rays gets all the way round it, at the hit and a little further along both ways.

use super::probe::{Path, Probe};
use crate::{
    math::{Vec3, Vec3Ext},
    physics::Hit,
};
use std::f32::consts::FRAC_1_SQRT_2;

/// Half the sides of the squares that are tried, in metres. The small ones fit between the bars of a railing.
const SQUARES: [f32; 4] = [0.35, 0.2, 0.11, 0.055];
/// A square's middle is this share of that behind the surface, where the post's is.
const INSET: f32 = 0.45;
/// How far a post goes on as a post on each side of the hit, in metres. A corner of something large does not.
const POST_LENGTH: f32 = 0.3;
/// A post's side is at more than the angle with this cosine from its axis.
const ACROSS: f32 = 0.6;
/// The places beyond a hit where the camera's sphere is tried for room, in metres between it and the hit.
const LANDINGS: [f32; 4] = [0.2, 0.45, 0.7, 1.0];

impl Probe<'_> {
    /// What is left of a path on the far side of a hit, if that is on a post or a bar.
    pub(super) fn beyond_post(&self, path: Path, hit: &Hit) -> Option<Path> {
        let radius = self.lens.camera_probe_radius();
        let depth = (hit.point - path.from).dot(&path.direction);
        let mut landings =
            LANDINGS.into_iter().map(|gap| path.after(depth + gap + radius)).filter(|it| it.length > 0.0);
        let has_landing = landings.clone().next().is_some();
        if !has_landing || !self.is_thin(hit, path.direction) {
            return None;
        }
        let beyond = landings.find(|landing| self.fits(landing.from, radius))?;
        // Nothing solid may have been jumped on the way there.
        let jumped = self.ray(beyond.from, path.direction * (hit.distance - (path.length - beyond.length)));
        jumped.is_none_or(|jumped| self.is_thin(&jumped, path.direction)).then_some(beyond)
    }

    fn is_thin(&self, hit: &Hit, ahead: Vec3) -> bool {
        let level = self.up().cross(&ahead.tangent_to(self.up()));
        let axes = [self.up(), level, (self.up() + level) * FRAC_1_SQRT_2, (self.up() - level) * FRAC_1_SQRT_2];
        let is_thin_at = |point: Vec3, axis: Vec3| {
            SQUARES.into_iter().any(|half| self.is_ringed(point - hit.normal * half * INSET, half, ahead, axis))
        };
        // A small square further along could miss a large thing altogether, so its surface is looked for first.
        let is_post_at = |along: f32, axis: Vec3| {
            let outside = hit.point + axis * along + hit.normal * SQUARES[0];
            let found = self.ray(outside, -hit.normal * 2.0 * SQUARES[0]);
            is_thin_at(found.map_or(hit.point + axis * along, |found| found.point), axis)
        };
        let is_post_along =
            |axis: Vec3| is_thin_at(hit.point, axis) && is_post_at(POST_LENGTH, axis) && is_post_at(-POST_LENGTH, axis);
        axes.into_iter().filter(|axis| hit.normal.dot(axis).abs() < ACROSS).any(is_post_along)
    }

    /// Whether four rays get all the way round a square about `centre`, across `axis`.
    fn is_ringed(&self, centre: Vec3, half: f32, ahead: Vec3, axis: Vec3) -> bool {
        let ahead = ahead.tangent_to(axis);
        let aside = ahead.cross(&axis);
        let corners = [ahead + aside, aside - ahead, -ahead - aside, ahead - aside, ahead + aside];
        let corners = corners.map(|corner| centre + corner * half);
        corners.windows(2).all(|side| self.ray(side[0], side[1] - side[0]).is_none())
    }
}
