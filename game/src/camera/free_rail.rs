//! A half orbit about the actor's centre point on a rail. Off the rail, it is one about the actor.

use super::{
    half_orbit::{Arm, HalfOrbit, OrbitPlace},
    mode::camera_script,
    CameraContext, CameraMode, CameraPose,
};
use crate::{
    base::{MemoryFormat, NodeHandle},
    math::{Frame, Pose, Vec3, Vec3Ext},
    movement::FocusKind,
};
use serde::{Deserialize, Serialize};
use std::f32::consts::TAU;

/// The camera looks at least this far along the rail, in metres, so that there is a direction to face.
const LEAST_LOOK_AHEAD: f32 = 0.1;

camera_script! {
    /// Orbits the actor's centre point on a rail, and faces a point further along.
    pub struct FreeRail("adf8de16-5324-49fc-92a4-7d2e3211bc59") {
        /// How far the camera is from the centre point, in metres.
        #[reflect(min_value = 0.1, max_value = 10000.0, step = 0.25, tag = "unit: m, drags: camera arm")]
        camera_distance: f32 = 11.0,
        /// How far along the rail the camera looks, in metres. A negative value looks back.
        #[reflect(min_value = -1000.0, max_value = 1000.0, step = 0.5, tag = "unit: m")]
        look_ahead: f32 = 8.0,
        /// The least angle between the camera and that point, seen from the centre, in degrees. More keeps the actor on screen.
        #[reflect(min_value = 1.0, max_value = 179.0, step = 1.0, tag = "unit: °, drags: angle limit")]
        angle_threshold: f32 = 150.0,
        /// That same angle at rest, in degrees. Less lifts the camera off the rail.
        #[reflect(min_value = 1.0, max_value = 180.0, step = 1.0, tag = "unit: °")]
        rest_angle: f32 = 168.0,
        /// Keeps the camera out of solids.
        collides: bool = true,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RailView {
    place: OrbitPlace,
    /// About the rail, in radians.
    roll: f32,
    /// What takes over while the actor is on no rail.
    off_rail: HalfOrbit,
}

/// The two points of the rail that the camera goes by.
struct RailPoints {
    /// The actor's centre point, facing `ahead`.
    base: Pose,
    ahead: Vec3,
    is_upright: bool,
}

impl FreeRail {
    fn arm(&self) -> Arm {
        Arm { distance: *self.camera_distance, threshold: *self.angle_threshold, rest_angle: *self.rest_angle }
    }

    /// `None` while the actor is on no rail.
    fn rail_points(&self, context: &CameraContext) -> Option<RailPoints> {
        let FocusKind::Rail { rail, distance } = context.focus?.kind else { return None };
        let track = context.world.rail(context.node, rail)?;
        let centre = track.at(distance);
        let look_ahead = self.look_ahead.abs().max(LEAST_LOOK_AHEAD).copysign(*self.look_ahead);
        let ahead = track.at(distance + look_ahead).position;
        // To look back, it turns about the rail's up first. The least rotation for a half turn could be any.
        let along = Frame::facing(centre.frame.forward() * self.look_ahead.signum(), centre.frame.up());
        let to_ahead = (ahead - centre.position).direction().unwrap_or(along.forward());
        let carried = along.carried_to(to_ahead);
        let frame = track.up.map_or(carried, |up| carried.rolled(carried.roll_to_level(up) * carried.levelness(up)));
        Some(RailPoints { base: Pose::new(centre.position, frame), ahead, is_upright: track.up.is_some() })
    }
}

impl CameraMode for FreeRail {
    type Memory = RailView;

    fn field_of_view(&self) -> Option<f32> {
        self.own_field_of_view()
    }

    fn memory_format(&self) -> MemoryFormat<RailView> {
        MemoryFormat::serde()
    }

    fn start(&self, context: &CameraContext) -> RailView {
        // It takes over the previous camera's roll, so that the picture does not spin on joining a rail.
        // An upright rail is meant to be seen level.
        let roll = match (self.rail_points(context), context.previous) {
            (Some(RailPoints { base, is_upright: false, .. }), Some(previous)) => {
                base.frame.roll_to_level(previous.up())
            }
            _ => 0.0,
        };
        RailView { place: self.arm().rest_place(), roll, off_rail: HalfOrbit::new(self.arm(), context) }
    }

    fn pose(&self, view: &mut RailView, context: &CameraContext) -> CameraPose {
        let Some(RailPoints { mut base, ahead, .. }) = self.rail_points(context) else {
            let pose = view.off_rail.pose(self.arm(), context.body.position, NodeHandle::NONE, context);
            return pose.colliding(*self.collides);
        };
        view.roll = (view.roll + context.turn.roll) % TAU;
        base.frame = base.frame.rolled(view.roll);
        // Kept facing the same way, for the tick in which the rail is lost.
        view.off_rail = HalfOrbit::new(self.arm(), &CameraContext { previous: Some(base.frame), ..*context });
        self.arm().pose(&mut view.place, base, ahead, context).colliding(*self.collides)
    }
}
