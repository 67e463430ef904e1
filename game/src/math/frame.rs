//! Orientations and poses, in the screen's terms: right, up and forward.

use super::{
    axis_angle, is_sane, rotation_between, rotation_by, smoothstep, vector::SMALL_HALF_ANGLE_SQUARED, Quat, Vec2, Vec3,
    Vec3Ext,
};
use fyrox::core::algebra::{Matrix3, Matrix4, Rotation3};
use serde::{Deserialize, Serialize};

/// Forward, right and up, as someone sees them.
///
/// ```
/// use fyrox_tether::{Frame, Vec3};
///
/// let frame = Frame::facing(Vec3::z(), Vec3::y());
/// assert_eq!(frame.right(), -Vec3::x()); // Fyrox's +X points to the screen's left.
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[doc(alias("basis", "reference frame"))]
pub struct Frame(pub Quat);

/// How far a view turns in one tick, in radians.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Turn {
    /// To the right.
    pub yaw: f32,
    /// Upward.
    pub pitch: f32,
    /// Clockwise.
    pub roll: f32,
}

impl Turn {
    /// Whether the player is turning at all.
    pub fn is_zero(&self) -> bool {
        *self == Self::default()
    }
}

impl Frame {
    /// Faces `forward` exactly, with its up as near to `up` as that allows.
    pub fn facing(forward: Vec3, up: Vec3) -> Self {
        let forward = forward.direction().unwrap_or_else(|| Vec3::z().tangent_to(up));
        let up = up.tangent_to(forward);
        Self::from_axes(up.cross(&forward), up, forward)
    }

    /// Stands along the unit vector `up` exactly, heading the way this frame does.
    pub fn levelled(self, up: Vec3) -> Self {
        let (_, ahead) = self.laid_on(up);
        Self::facing(ahead, up)
    }

    /// Stood up along the unit vector `up` by the least rotation. For a level view that takes out just its pitch, even
    /// one of straight down.
    pub(crate) fn heading(self, up: Vec3) -> Self {
        self.rotated(rotation_between(self.up(), up))
    }

    fn from_axes(x: Vec3, y: Vec3, z: Vec3) -> Self {
        let matrix = Rotation3::from_matrix_unchecked(Matrix3::from_columns(&[x, y, z]));
        Self(Quat::new_normalize(Quat::from_rotation_matrix(&matrix).into_inner()))
    }

    /// Into the screen.
    pub fn forward(self) -> Vec3 {
        self.0 * Vec3::z()
    }

    /// The screen's right.
    pub fn right(self) -> Vec3 {
        self.0 * -Vec3::x()
    }

    /// The screen's up.
    pub fn up(self) -> Vec3 {
        self.0 * Vec3::y()
    }

    /// The world vector for (right, up, forward) amounts.
    pub fn to_world(self, amounts: Vec3) -> Vec3 {
        self.0 * Vec3::new(-amounts.x, amounts.y, amounts.z)
    }

    /// A world vector as (right, up, forward) amounts.
    pub fn to_own(self, vector: Vec3) -> Vec3 {
        let local = self.0.inverse_transform_vector(&vector);
        Vec3::new(-local.x, local.y, local.z)
    }

    /// This frame after a rotation given in world space.
    pub fn rotated(self, by: Quat) -> Self {
        Self::renormalized(by * self.0)
    }

    /// Takes out a product's rounding, which would build up over a long game.
    fn renormalized(mut product: Quat) -> Self {
        product.renormalize_fast();
        Self(product)
    }

    /// This frame after a turn about its own axes. There are no poles.
    #[inline]
    pub fn turned(self, turn: Turn) -> Self {
        let swung = self.0 * rotation_by(Vec3::new(-turn.pitch, -turn.yaw, 0.0));
        Self::renormalized(if turn.roll == 0.0 { swung } else { swung * axis_angle(Vec3::z(), turn.roll) })
    }

    /// What stick right and stick up mean on a surface with this unit normal.
    pub fn laid_on(self, normal: Vec3) -> (Vec3, Vec3) {
        /// The sine of the angle within which the frame looks straight at the surface.
        const STRAIGHT_AT: f32 = 0.1;

        let flat_forward = self.forward().project_on_plane(normal);
        let ahead = if flat_forward.norm() > STRAIGHT_AT {
            flat_forward.normalize()
        } else {
            // Forward has no direction on the surface, so use where it would go as the view tips toward level.
            (self.up() * -self.forward().dot(&normal)).tangent_to(normal)
        };
        // Stick right means the screen's right, even for a view that is upside down.
        let right = ahead.cross(&normal);
        let is_upside_down = right.dot(&self.right()) < -STRAIGHT_AT;
        let right = if is_upside_down { -right } else { right };
        (right, ahead)
    }

    /// Where a stick points on a surface with this unit normal.
    pub fn stick_on(self, normal: Vec3, stick: Vec2) -> Vec3 {
        let (right, ahead) = self.laid_on(normal);
        right * stick.x + ahead * stick.y
    }

    /// This frame carried by the least rotation that makes it face a unit direction.
    pub(crate) fn carried_to(self, forward: Vec3) -> Self {
        self.rotated(rotation_between(self.forward(), forward))
    }

    /// The turn about its own axes, with no roll, that makes it face a direction.
    pub(crate) fn swing_to(self, direction: Vec3) -> Turn {
        let way = self.to_own(direction).xy().try_normalize(f32::MIN_POSITIVE).unwrap_or(Vec2::x());
        let swing = way * self.forward().angle_to(direction);
        Turn { yaw: swing.x, pitch: swing.y, roll: 0.0 }
    }

    /// The turn about its own axes that leads to `goal`.
    pub(crate) fn turn_to(self, goal: Frame) -> Turn {
        let swing = self.swing_to(goal.forward());
        Turn { roll: self.turned(swing).roll_to_level(goal.up()), ..swing }
    }

    pub(crate) fn rolled(self, roll: f32) -> Self {
        self.turned(Turn { roll, ..Turn::default() })
    }

    /// The roll that brings its up nearest to `up`.
    pub(crate) fn roll_to_level(self, up: Vec3) -> f32 {
        self.up().angle_about(up, self.forward())
    }

    /// How much being level means for it, from 0 to 1. It fades out toward straight up and down, which have no horizon.
    pub(crate) fn levelness(self, up: Vec3) -> f32 {
        /// The sine of the angle from the vertical at which that begins.
        const NEARLY_VERTICAL: f32 = 0.25;

        smoothstep(self.forward().project_on_plane(up).norm() / NEARLY_VERTICAL)
    }

    /// Whether its horizon is level, and not upside down.
    pub(crate) fn is_level(self, up: Vec3) -> bool {
        /// The sine of about a degree.
        const SLACK: f32 = 0.02;

        self.right().dot(&up).abs() < SLACK && self.up().dot(&up) > -SLACK
    }

    /// The shortest rotation to `goal`, as its axis times its angle.
    pub(crate) fn error_to(self, goal: Frame) -> Vec3 {
        let turn = goal.0 * self.0.inverse();
        let square = turn.imag().norm_squared();
        if square < SMALL_HALF_ANGLE_SQUARED {
            // The series of twice the arc sine. The sign of `w` picks the shorter way round.
            turn.imag() * (2.0 + square * (1.0 / 3.0 + square * 0.15)).copysign(turn.w)
        } else {
            turn.scaled_axis()
        }
    }

    /// This frame `share` of the shortest way to `goal`: a slerp.
    pub(crate) fn eased_to(self, goal: Frame, share: f32) -> Self {
        self.rotated(rotation_by(self.error_to(goal) * share))
    }

    pub(crate) fn is_sane(self) -> bool {
        /// How far from 1 the square of a rotation's length may be. Rounding stays far inside it.
        const TOLERANCE: f32 = 0.01;

        (self.0.coords.norm_squared() - 1.0).abs() < TOLERANCE
    }
}

/// A position and an orientation.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Pose {
    /// In metres.
    pub position: Vec3,
    /// Which way it faces.
    pub frame: Frame,
}

impl Pose {
    /// A pose from its parts.
    pub fn new(position: Vec3, frame: Frame) -> Self {
        Self { position, frame }
    }

    /// The world point at (right, up, forward) amounts from here.
    pub fn point(&self, amounts: Vec3) -> Vec3 {
        self.position + self.frame.to_world(amounts)
    }

    /// A world point as (right, up, forward) amounts from here.
    pub fn locate(&self, point: Vec3) -> Vec3 {
        self.frame.to_own(point - self.position)
    }

    /// A world point along this pose's own X, Y and Z.
    pub(crate) fn to_local(self, point: Vec3) -> Vec3 {
        self.frame.0.inverse_transform_vector(&(point - self.position))
    }

    /// The reverse of [`Self::to_local`].
    pub(crate) fn to_world(self, point: Vec3) -> Vec3 {
        self.position + self.frame.0 * point
    }

    /// Drops any scale.
    pub(crate) fn from_matrix(matrix: &Matrix4<f32>) -> Self {
        let column = |index| matrix.fixed_view::<3, 1>(0, index).into_owned();
        let up = column(1);
        let forward = column(2);
        let position = column(3);
        // Most of a level is not turned at all.
        let is_unturned = up == Vec3::y() && forward == Vec3::z();
        Self::new(position, if is_unturned { Frame::default() } else { Frame::facing(forward, up) })
    }

    pub(crate) fn matrix(&self) -> Matrix4<f32> {
        self.frame.0.to_homogeneous().append_translation(&self.position)
    }

    /// Takes `inner`, which is given relative to this pose, out into the space that this pose is given in.
    pub(crate) fn then(&self, inner: Pose) -> Self {
        Self::new(self.to_world(inner.position), inner.frame.rotated(self.frame.0))
    }

    pub(crate) fn inverse(&self) -> Self {
        let back = self.frame.0.inverse();
        Self::new(back * -self.position, Frame(back))
    }

    pub(crate) fn eased_to(&self, goal: Pose, share: f32) -> Self {
        Self::new(self.position.lerp(&goal.position, share), self.frame.eased_to(goal.frame, share))
    }

    pub(crate) fn is_sane(&self) -> bool {
        is_sane(self.position) && self.frame.is_sane()
    }
}
