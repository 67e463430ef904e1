//! The side-on or top-down camera.
//!
//! It looks at the middle of a dead zone, which the actor drags along only by its edges. A lead
//! in the direction of travel is added to that, and the sum is smoothed.

use super::{mode::camera_script, CameraContext, CameraMode, CameraPose};
use crate::{
    base::MemoryFormat,
    math::{clamp, decay, Follower, Frame, Vec2, Vec3, Vec3Ext},
    movement::FocusKind,
};
use serde::{Deserialize, Serialize};

/// The time in which the look-ahead goes half way to the actor's present velocity, in seconds.
const LEAD_HALF_LIFE: f32 = 0.4;
/// The most that the view leads, as a share of the camera's distance, so that a fast actor stays on screen.
const MAX_LEAD: f32 = 0.35;
/// The same for how far it lags.
const MAX_LAG: f32 = 0.15;

camera_script! {
    /// Faces the actor's plane along its normal: side-on or top-down.
    pub struct PlanarCamera("d091e51b-eb7b-4ab5-a771-9581444c91c1") {
        /// How far the camera is from the plane, in metres.
        #[reflect(min_value = 0.1, max_value = 10000.0, step = 0.25, tag = "unit: m, drags: camera arm")]
        camera_distance: f32 = 11.0,
        /// How far the actor moves from the middle, sideways and up, before the camera follows, in metres.
        #[reflect(min_value = 0.0, max_value = 1000.0, step = 0.1, tag = "unit: m")]
        dead_zone: Vec2 = Vec2::new(0.8, 1.5),
        /// How far ahead of a moving actor the camera looks, in seconds of travel.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.05, tag = "unit: s")]
        look_ahead: f32 = 0.5,
        /// How far the view is moved right and up, in metres.
        #[reflect(min_value = -1000.0, max_value = 1000.0, step = 0.1, tag = "unit: m")]
        offset: Vec2 = Vec2::new(0.0, 1.0),
        /// The time in which the camera closes half its lag, in seconds. 0 has no lag.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s")]
        follow_half_life: f32 = 0.08,
        /// Keeps the camera out of solids.
        collides: bool = false,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct PlaneView {
    frame: Frame,
    dead_zone_centre: Vec3,
    /// How far ahead of that the camera looks.
    lead: Vec3,
    follower: Follower,
}

impl CameraMode for PlanarCamera {
    type Memory = PlaneView;

    fn field_of_view(&self) -> Option<f32> {
        self.own_field_of_view()
    }

    fn memory_format(&self) -> MemoryFormat<PlaneView> {
        MemoryFormat::serde()
    }

    /// Without a plane, it watches the actor from its right.
    fn start(&self, context: &CameraContext) -> PlaneView {
        let body = context.body;
        let (right, _) = body.frame.laid_on(body.up);
        let frame = Frame::facing(-right, body.up);
        PlaneView { frame, dead_zone_centre: body.centre, lead: Vec3::zeros(), follower: Follower::at(body.centre) }
    }

    fn pose(&self, view: &mut PlaneView, context: &CameraContext) -> CameraPose {
        let body = context.body;
        if let Some(FocusKind::Plane(frame)) = context.focus.map(|focus| focus.kind) {
            view.frame = frame;
        }
        context.carry(&mut view.follower);
        view.dead_zone_centre += context.carried_velocity() * context.dt;
        // The dead zone has no depth, so the camera keeps its distance from the actor.
        let half_size = Vec3::new(self.dead_zone.x, self.dead_zone.y, 0.0);
        let offset = view.frame.to_own(body.centre - view.dead_zone_centre);
        let allowed_offset = offset.zip_map(&half_size, |amount, limit| clamp(amount, -limit, limit));
        view.dead_zone_centre = body.centre - view.frame.to_world(allowed_offset);

        // Leading a jump would only make the picture bob.
        let travel = context.subject.velocity.project_on_plane(body.up).project_on_plane(view.frame.forward());
        let lead = (travel * *self.look_ahead).clamp_length(*self.camera_distance * MAX_LEAD);
        view.lead = view.lead.lerp(&lead, decay(LEAD_HALF_LIFE, context.dt));

        let goal = view.dead_zone_centre + view.lead;
        let middle = view.follower.follow(goal, *self.follow_half_life, *self.camera_distance * MAX_LAG, context.dt);
        let look_at = middle + view.frame.to_world(self.offset.push(0.0));
        CameraPose::orbiting(look_at, view.frame, *self.camera_distance).colliding(*self.collides)
    }
}
