use super::{free_look::LevelView, CameraContext, CameraMode, CameraPose};
use crate::{
    base::{script, NodeHandle},
    math::{axis_angle, clamp, decay, Frame, Quat, Turn, Vec3, Vec3Ext},
    movement::FocusKind,
};

/// The share of the screen, from its middle, that actor and target are kept within.
const SAFE_AREA: f32 = 0.9;
/// The least and the most that the view points up without a lock, in degrees.
const FREE_PITCH: (f32, f32) = (-75.0, 55.0);

script! {
    /// Keeps the actor and its locked target both on screen. With no lock it looks freely.
    pub struct GroundedTargetLock("36d803d5-eb65-425c-b5c8-84a289aa0b78") {
        /// How far the camera is from the actor, in metres. It backs off further when both would not fit.
        #[reflect(min_value = 0.5, max_value = 1000.0, step = 0.25, tag = "unit: m, drags: camera arm")]
        camera_distance: f32 = 4.5,
        /// Without a lock, how high the look-at point is above the actor's feet, in metres.
        #[reflect(min_value = -100.0, max_value = 100.0, step = 0.05, tag = "unit: m")]
        look_at_height: f32 = 1.9,
        /// How far the camera stands to the right of the line from target to actor, in degrees. It swings wider up close.
        #[reflect(min_value = -90.0, max_value = 90.0, step = 1.0, tag = "unit: °")]
        side_angle: f32 = 22.0,
        /// Where the view points with a level target, in degrees above level.
        #[reflect(min_value = -60.0, max_value = 30.0, step = 1.0, tag = "unit: °")]
        rest_pitch: f32 = -15.0,
        /// The time in which the view goes half way to a new target, or back to free look, in seconds.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s")]
        lock_half_life: f32 = 0.12,
        /// Keeps the camera out of solids.
        collides: bool = true,
    }
}

#[derive(Clone, Debug)]
pub struct LockView {
    free: LevelView,
    /// How far the view has gone from free to locked.
    lock: f32,
    /// The last target's node, point and radius.
    target: Option<(NodeHandle, Vec3, f32)>,
    /// What is left of the jump from the target before.
    slide: Vec3,
    /// The level direction to the target.
    bearing: Frame,
}

fn target_of(context: &CameraContext) -> Option<(NodeHandle, Vec3, f32)> {
    let focus = context.focus?;
    let FocusKind::Target { node, radius } = focus.kind else { return None };
    Some((node, focus.point, radius))
}

impl GroundedTargetLock {
    fn frame_both(&self, view: &mut LockView, target: Vec3, target_radius: f32, context: &CameraContext) -> CameraPose {
        /// The fastest that the view swings as the actor passes under or through the target, in radians a second.
        const SWING: f32 = 8.0;
        let (body, up) = (context.body, view.free.heading.up());
        let (actor, offset) = (body.centre, target - body.centre);
        let level = offset.project_on_plane(up);
        let bearing = view.bearing.levelled(up);
        let swing = clamp(bearing.forward().angle_about(offset, up), -SWING * context.dt, SWING * context.dt);
        view.bearing = bearing.rotated(axis_angle(up, swing));

        // The side angle at which the line of sight past the actor clears the target.
        let abreast = 1.3 * (body.hull.radius + target_radius);
        let clearing =
            (abreast / level.norm().max(abreast)).asin() + (abreast / *self.camera_distance).min(1.0).asin() * 0.6;
        let side = self.side_angle.abs().to_radians().max(clearing).min(1.6).copysign(*self.side_angle);
        let elevation = offset.dot(&up).atan2(level.norm() + *self.camera_distance);
        let pitch = clamp(self.rest_pitch.to_radians() + elevation * 0.6, -1.2, 0.1);
        let arm = view
            .bearing
            .turned(Turn { yaw: -side, ..Turn::default() })
            .turned(Turn { pitch, ..Turn::default() })
            .forward();

        let room = context.lens.narrowest_half_angle() * SAFE_AREA;
        let view_from = |distance: f32| {
            let position = actor - arm * distance;
            let (to_target, range) = ((target - position).direction().unwrap_or(arm), (target - position).norm());
            let sizes = [body.hull.half_height / distance, target_radius / range].map(|sine| sine.min(1.0).asin());
            let apart = arm.angle_to(to_target);
            let half_spread = ((apart + sizes[0] + sizes[1]) / 2.0).max(sizes[0]).max(sizes[1]);
            let middle =
                axis_angle(arm.cross(&to_target).tangent_to(arm), clamp(half_spread - sizes[0], 0.0, apart)) * arm;
            (position, middle, half_spread <= room)
        };
        let (mut near, mut far) = (*self.camera_distance, *self.camera_distance + 8.0 * (offset.norm() + abreast));
        if view_from(near).2 {
            far = near;
        }
        for _ in 0..20 {
            let middle = (near + far) / 2.0;
            *(if view_from(middle).2 { &mut far } else { &mut near }) = middle;
        }
        let (position, middle, _) = view_from(far);
        CameraPose {
            position,
            look_at: position + middle * far,
            ..CameraPose::orbiting(actor, Frame::facing(middle, up), 0.0)
        }
    }
}

impl CameraMode for GroundedTargetLock {
    type Memory = LockView;

    fn start(&self, context: &CameraContext) -> LockView {
        let (free, target, body) = (LevelView::start(context, *self.rest_pitch), target_of(context), context.body);
        let bearing = target
            .map_or(free.heading, |(_, point, _)| Frame::facing((point - body.centre).tangent_to(body.up), body.up));
        LockView { free, lock: f32::from(u8::from(target.is_some())), target, slide: Vec3::zeros(), bearing }
    }

    fn pose(&self, view: &mut LockView, context: &CameraContext) -> CameraPose {
        let (target, share) = (target_of(context), decay(*self.lock_half_life, context.dt));
        // While locked, look belongs to switching targets.
        let turn = if target.is_some() { Turn::default() } else { context.turn };
        view.free.look(&CameraContext { turn, ..*context }, [FREE_PITCH.0, *self.rest_pitch, FREE_PITCH.1]);
        if let Some(((node, point, _), (before, was_at, _))) = target.zip(view.target) {
            view.slide += if node == before { Vec3::zeros() } else { was_at - point };
        }
        view.slide *= 1.0 - share;
        view.lock += (f32::from(u8::from(target.is_some())) - view.lock) * share;
        view.target = target.or(view.target.filter(|_| view.lock > 1e-4));

        let look_at = context.body.feet() + view.free.heading.up() * *self.look_at_height;
        let free = CameraPose::orbiting(look_at, view.free.frame(), *self.camera_distance);
        let Some((_, point, radius)) = view.target else {
            view.bearing = view.free.heading;
            return free.colliding(*self.collides);
        };
        let locked = self.frame_both(view, point + view.slide, radius, context);
        if target.is_some() {
            view.free.heading = view.free.heading.eased_to(locked.frame.levelled(view.free.heading.up()), share);
        }
        free.blended(&locked, view.lock, &mut Quat::identity()).colliding(*self.collides)
    }
}
