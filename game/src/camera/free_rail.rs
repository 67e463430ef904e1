use super::{
    half_orbit::{Arm, HalfOrbit, Perch},
    CameraContext, CameraMode, CameraPose,
};
use crate::{
    base::{script, NodeHandle},
    math::{Frame, Pose, Turn, Vec3, Vec3Ext},
    movement::FocusKind,
};

script! {
    /// Orbits the actor's centre point on a rail, and faces a point further along.
    pub struct FreeRail("adf8de16-5324-49fc-92a4-7d2e3211bc59") {
        /// How far the camera is from the centre point, in metres.
        #[reflect(min_value = 0.1, max_value = 10000.0, step = 0.25, tag = "unit: m, drags: camera arm")]
        camera_distance: f32 = 11.0,
        /// How far along the rail the camera looks, in metres. A negative value looks back.
        #[reflect(min_value = -1000.0, max_value = 1000.0, step = 0.5, tag = "unit: m")]
        look_ahead: f32 = 8.0,
        /// The least angle between the camera and that point, seen from the centre, in degrees. More keeps the actor on screen.
        #[reflect(min_value = 90.0, max_value = 179.0, step = 1.0, tag = "unit: °, drags: angle limit")]
        angle_threshold: f32 = 150.0,
        /// That same angle at rest, in degrees. Less lifts the camera off the rail.
        #[reflect(min_value = 90.0, max_value = 180.0, step = 1.0, tag = "unit: °")]
        rest_angle: f32 = 168.0,
        /// Keeps the camera out of solids.
        collides: bool = true,
    }
}

#[derive(Clone, Debug)]
pub struct RailView {
    perch: Perch,
    /// About the rail, in radians.
    roll: f32,
    off_rail: HalfOrbit,
}

impl FreeRail {
    fn arm(&self) -> Arm {
        Arm { distance: *self.camera_distance, threshold: *self.angle_threshold, rest_angle: *self.rest_angle }
    }

    /// The centre point, facing the point ahead, and that point.
    fn on_rail(&self, context: &CameraContext) -> Option<(Pose, Vec3)> {
        let FocusKind::Rail { rail, distance } = context.focus?.kind else { return None };
        let track = context.world.rail(context.node, rail)?;
        let centre = track.at(distance);
        let ahead = track.at(distance + self.look_ahead.abs().max(0.1).copysign(*self.look_ahead)).position;
        let along = Frame::facing(centre.frame.forward() * self.look_ahead.signum(), centre.frame.up());
        Some((
            Pose::new(
                centre.position,
                along.carried_to((ahead - centre.position).direction().unwrap_or(along.forward())),
            ),
            ahead,
        ))
    }
}

impl CameraMode for FreeRail {
    type Memory = RailView;

    fn start(&self, context: &CameraContext) -> RailView {
        let rolled = |((base, _), previous): ((Pose, _), Frame)| {
            base.frame.up().angle_about(previous.up(), base.frame.forward())
        };
        let roll = self.on_rail(context).zip(context.previous).map_or(0.0, rolled);
        RailView { perch: self.arm().start(), roll, off_rail: HalfOrbit::new(self.arm(), context) }
    }

    fn pose(&self, view: &mut RailView, context: &CameraContext) -> CameraPose {
        let Some((mut base, ahead)) = self.on_rail(context) else {
            return view
                .off_rail
                .pose(self.arm(), context.body.position, NodeHandle::NONE, context)
                .colliding(*self.collides);
        };
        view.roll = (view.roll + context.turn.roll) % std::f32::consts::TAU;
        base.frame = base.frame.turned(Turn { roll: view.roll, ..Turn::default() });
        view.off_rail = HalfOrbit::new(self.arm(), &CameraContext { previous: Some(base.frame), ..*context });
        self.arm().pose(&mut view.perch, base, ahead, context).colliding(*self.collides)
    }
}
