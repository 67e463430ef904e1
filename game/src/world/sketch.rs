//! Gizmos as plain lines, drawn from the same geometry that the game runs on.

use super::{Body, World};
use crate::{
    base::NodeHandle,
    math::{axis_angle, is_sane, Pose, Vec3, Vec3Ext},
};
use std::f32::consts::TAU;

/// Enough for a circle that fills the viewport to look round.
const CIRCLE_SIDES: usize = 48;
/// In metres.
const SAME_POINT: f32 = 0.01;

/// What a gizmo's line means, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[doc(alias("colour", "color"))]
pub enum Ink {
    /// Where the actor goes.
    Good,
    /// Where it may not.
    Limit,
    /// The camera and its arm.
    Camera,
    /// A physics query.
    Probe,
    /// A rail.
    Rail,
    /// A zone.
    Zone,
    /// A gravity field.
    Gravity,
}

/// A point that drags one number in the editor's viewport.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "public only through `internal`")]
pub struct DragHandle {
    pub node: NodeHandle,
    /// Among the node's scripts.
    pub script: usize,
    pub field: String,
    pub value: f32,
    /// For a face of a box. The field is then the box's size, and the value is one of its sides.
    pub face: Option<BoxFace>,
    path: HandlePath,
}

#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "public only through `internal`")]
pub struct BoxFace {
    pub axis: usize,
    /// How far the node must move for each metre that the side grows, so that the opposite face stays where it is.
    pub node_shift: Vec3,
}

/// Where a handle goes as its number changes.
#[derive(Clone, Copy, Debug)]
pub(crate) enum HandlePath {
    /// For a length in metres, at `along` for each metre.
    Straight { origin: Vec3, along: Vec3 },
    /// For an angle in degrees from a unit `axis`. `aside` is the way to 90°, and is as long as the arc's radius.
    Arc { apex: Vec3, axis: Vec3, aside: Vec3 },
}

impl HandlePath {
    pub fn point_at(&self, value: f32) -> Vec3 {
        match *self {
            Self::Straight { origin, along } => origin + along * value,
            Self::Arc { apex, axis, aside } => {
                let angle = value.to_radians();
                apex + axis * aside.norm() * angle.cos() + aside * angle.sin()
            }
        }
    }
}

impl DragHandle {
    /// Where the handle is when the field has this value.
    pub fn point_at(&self, value: f32) -> Vec3 {
        self.path.point_at(value)
    }

    /// The value that puts the handle nearest to a ray from the viewer.
    pub fn value_under(&self, eye: Vec3, direction: Vec3) -> Option<f32> {
        /// An arc seen edge on has two points under the ray. This picks the one nearer the present value.
        const MISS_PER_DEGREE: f32 = 1e-4;
        /// The sine of the least angle between the ray and a line that can be dragged along.
        const END_ON: f32 = 0.05;
        /// A dragged length is rounded to centimetres, so that the field holds a tidy number.
        const STEPS_PER_METRE: f32 = 100.0;

        let direction = direction.direction()?;
        match self.path {
            HandlePath::Arc { .. } => {
                let miss = |degrees: &f32| {
                    let off_ray = (self.point_at(*degrees) - eye).angle_to(direction);
                    off_ray + (degrees - self.value).abs() * MISS_PER_DEGREE
                };
                (0..=180).map(|degrees| degrees as f32).min_by(|a, b| miss(a).total_cmp(&miss(b)))
            }
            HandlePath::Straight { origin, along } => {
                let seen = along.project_on_plane(direction);
                let metres = (eye - origin).dot(&seen) / seen.norm_squared();
                (seen.norm() > END_ON).then(|| (metres * STEPS_PER_METRE).round() / STEPS_PER_METRE)
            }
        }
    }
}

#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "public only through `internal`")]
pub struct Line {
    pub from: Vec3,
    pub to: Vec3,
    pub ink: Ink,
}

/// All that some scripts have sketched.
#[derive(Clone, Debug, Default)]
#[allow(missing_docs, reason = "public only through `internal`")]
pub struct Drawing {
    pub lines: Vec<Line>,
    pub handles: Vec<DragHandle>,
}

/// Where a script draws its gizmos, for the editor's viewport and the game's gizmo key alike.
#[doc(alias("gizmo", "debug draw"))]
pub struct Sketch<'a> {
    /// The node that holds the script.
    pub node: NodeHandle,
    /// That node's pose.
    pub pose: Pose,
    /// The actor that the script is most likely to act on.
    pub body: Body,
    /// The rest of the scene.
    pub world: World<'a>,
    /// Which of the node's scripts is drawing.
    pub(crate) script: usize,
    drawing: &'a mut Drawing,
}

impl<'a> Sketch<'a> {
    pub(crate) fn new(node: NodeHandle, body: Body, world: World<'a>, drawing: &'a mut Drawing) -> Self {
        Self { node, pose: world.pose(node).unwrap_or_default(), body, world, script: 0, drawing }
    }

    /// Draws a line.
    pub fn line(&mut self, from: Vec3, to: Vec3, ink: Ink) {
        if is_sane(from) && is_sane(to) {
            self.drawing.lines.push(Line { from, to, ink });
        }
    }

    /// Draws lines from each point to the next.
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec3>, ink: Ink) {
        let mut points = points.into_iter();
        let Some(mut from) = points.next() else { return };
        for to in points {
            self.line(from, to, ink);
            from = to;
        }
    }

    /// Draws a circle about a unit normal.
    pub fn circle(&mut self, centre: Vec3, normal: Vec3, radius: f32, ink: Ink) {
        let spoke = Vec3::x().tangent_to(normal) * radius;
        let corner = |side: usize| centre + axis_angle(normal, TAU * side as f32 / CIRCLE_SIDES as f32) * spoke;
        self.path((0..=CIRCLE_SIDES).map(corner), ink);
    }

    /// Lets the designer drag the number `field`, whose handle is `value` metres from `origin` along a unit direction.
    pub fn length_handle(&mut self, field: &'static str, origin: Vec3, along: Vec3, value: f32) {
        self.handle(field, HandlePath::Straight { origin, along }, value);
    }

    pub(crate) fn handle(&mut self, field: &str, path: HandlePath, value: f32) {
        self.drawing.handles.push(DragHandle {
            node: self.node,
            script: self.script,
            field: field.into(),
            value,
            face: None,
            path,
        });
    }

    /// Lets the designer drag each face of a box about a pose, whose sides are the script's field `size`.
    pub fn size_handles(&mut self, centre: Pose, size: Vec3) {
        self.face_handles(centre, size, Vec3::zeros());
    }

    /// The same, for a box whose node is at `anchor`, as a share of each side from the middle.
    pub(crate) fn face_handles(&mut self, centre: Pose, size: Vec3, anchor: Vec3) {
        // To move a node that is a mesh or a body would move the level, so its box grows about it.
        let is_node_free = self.world.graph()[self.node].is_pivot()
            && (centre.point(anchor.component_mul(&size)) - self.pose.position).norm() < SAME_POINT;
        for axis in 0..3 {
            for side in [-0.5, 0.5] {
                // Each is a place along the axis, as a share of the side from the middle.
                let still = if is_node_free { -side } else { anchor[axis] };
                if still == side {
                    continue;
                }
                let direction = centre.point(Vec3::ith(axis, 1.0)) - centre.position;
                let origin = centre.position + direction * still * size[axis];
                self.drawing.handles.push(DragHandle {
                    node: self.node,
                    script: self.script,
                    field: "size".into(),
                    value: size[axis],
                    face: Some(BoxFace { axis, node_shift: direction * (anchor[axis] - still) }),
                    path: HandlePath::Straight { origin, along: direction * (side - still) },
                });
            }
        }
    }

    /// Draws a ball, as three circles.
    pub fn sphere(&mut self, centre: Vec3, radius: f32, ink: Ink) {
        for axis in [Vec3::x(), Vec3::y(), Vec3::z()] {
            self.circle(centre, axis, radius, ink);
        }
    }

    /// A sphere, with a handle on the actor's side.
    pub(crate) fn radius(&mut self, field: &'static str, centre: Vec3, radius: f32, ink: Ink) {
        /// Round from the actor, which would otherwise cover the handle, in radians.
        const BESIDE_ACTOR: f32 = 0.6;

        self.sphere(centre, radius, ink);
        let toward_actor = (self.body.centre - centre).tangent_to(self.body.up);
        self.length_handle(field, centre, axis_angle(self.body.up, BESIDE_ACTOR) * toward_actor, radius);
    }

    /// Draws a line with a head at `to`.
    pub fn arrow(&mut self, from: Vec3, to: Vec3, ink: Ink) {
        /// The head's length, as a share of the arrow's.
        const HEAD_SHARE: f32 = 0.25;

        let back = (from - to) * HEAD_SHARE;
        let aside = Vec3::x().tangent_to(back.direction().unwrap_or_else(Vec3::y)) * back.norm() / 2.0;
        self.line(from, to, ink);
        self.path([to + back + aside, to, to + back - aside], ink);
    }

    /// A line of any length, with a small head half way along it.
    pub(crate) fn link(&mut self, from: Vec3, to: Vec3, ink: Ink) {
        /// In metres.
        const ARROW_LENGTH: f32 = 1.2;

        let middle = from.lerp(&to, 0.5);
        if (to - from).norm() > SAME_POINT {
            self.line(from, to, ink);
            self.arrow(middle + (from - middle).cap_magnitude(ARROW_LENGTH), middle, ink);
        }
    }

    /// Draws a box about a pose. `half` is half of its sides.
    pub fn cuboid(&mut self, pose: Pose, half: Vec3, ink: Ink) {
        // Each of a corner's three bits says which side it is on, along one axis.
        let is_high = |corner: usize, axis: usize| corner >> axis & 1 == 1;
        let point =
            |corner| pose.point(Vec3::from_fn(|axis, _| if is_high(corner, axis) { half[axis] } else { -half[axis] }));
        for corner in 0..8 {
            for axis in (0..3).filter(|&axis| !is_high(corner, axis)) {
                self.line(point(corner), point(corner | 1 << axis), ink);
            }
        }
    }
}
