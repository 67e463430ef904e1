//! The gizmo that every camera mode shares. It is drawn from the pose that the mode gives.

use super::{pose::AngleLimit, CameraOutput, CameraPose};
use crate::{
    base::CameraPart,
    math::{axis_angle, Vec3, Vec3Ext},
    world::{HandlePath, Ink, Sketch},
};
use std::f32::consts::TAU;

// In metres.
const LOOK_AT_RADIUS: f32 = 0.08;
const FRUSTUM_DEPTH: f32 = 0.8;

/// The lines from the apex to the rim of a threshold's cone.
const CONE_RIBS: usize = 8;

impl Sketch<'_> {
    /// The arm, the frustum and the collision probes.
    pub(crate) fn camera(&mut self, output: &CameraOutput) {
        let CameraOutput { pose, lens } = output;
        self.camera_limits(pose);
        self.line(pose.pivot, pose.position, Ink::Camera);

        let half = lens.half_size();
        // The first corner comes again, to close the outline.
        let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 1.0)]
            .map(|(x, y)| pose.pose().point(Vec3::new(half.x * x, half.y * y, 1.0) * FRUSTUM_DEPTH));
        self.path(corners, Ink::Camera);
        for corner in corners {
            self.line(pose.position, corner, Ink::Camera);
        }

        if pose.collides() {
            self.sphere(pose.pivot, lens.pivot_probe_radius(), Ink::Probe);
            self.sphere(pose.position, lens.camera_probe_radius(), Ink::Probe);
            self.line(pose.anchor.unwrap_or(pose.pivot), pose.pivot, Ink::Probe);
        }
    }

    /// The look-at point and the threshold's cone: what also makes sense seen from the camera itself.
    pub(crate) fn camera_limits(&mut self, pose: &CameraPose) {
        self.sphere(pose.look_at, LOOK_AT_RADIUS, Ink::Camera);
        self.line(self.body.position, pose.pivot, Ink::Camera);

        let Some(limit) = pose.limit else { return };
        let length = cone_length(&limit, pose);
        let angle = limit.threshold.to_radians();
        self.circle(limit.apex + limit.axis * length * angle.cos(), limit.axis, length * angle.sin(), Ink::Limit);
        let first_rib = cone_arc(&limit, pose).point_at(limit.threshold) - limit.apex;
        for rib in 0..CONE_RIBS {
            let rib = axis_angle(limit.axis, TAU * rib as f32 / CONE_RIBS as f32) * first_rib;
            self.line(limit.apex, limit.apex + rib, Ink::Limit);
        }
    }

    /// Lets the designer drag the number `field` on a part of the gizmo, if this pose has that part.
    pub(crate) fn camera_handle(&mut self, pose: &CameraPose, part: CameraPart, field: &str, value: f32) {
        let has_arm = pose.collides() || pose.pivot != pose.position;
        let arm = |origin: Vec3, end: Vec3| {
            let along = (end - origin).direction().filter(|_| has_arm)?;
            Some(HandlePath::Straight { origin, along })
        };
        let path = match part {
            CameraPart::CameraArm => arm(pose.pivot, pose.position),
            CameraPart::PivotArm => arm(self.body.position, pose.pivot),
            CameraPart::AngleLimit => pose.limit.map(|limit| cone_arc(&limit, pose)),
        };
        if let Some(path) = path {
            self.handle(field, path, value);
        }
    }
}

/// The cone reaches half way to the camera.
fn cone_length(limit: &AngleLimit, pose: &CameraPose) -> f32 {
    (pose.position - limit.apex).norm() / 2.0
}

/// Where the cone's rim goes as the threshold changes, on the camera's side.
fn cone_arc(limit: &AngleLimit, pose: &CameraPose) -> HandlePath {
    let aside = (pose.position - limit.apex).tangent_to(limit.axis) * cone_length(limit, pose);
    HandlePath::Arc { apex: limit.apex, axis: limit.axis, aside }
}
