//! A camera that rides a rail and faces a subject.
//!
//! To stay near the actor it keeps a *mark*: the nearest place on the stretch of rail that it is
//! already by. The mark goes to another stretch only once that is clearly nearer, and the camera
//! always gets there along the rail, so it never jumps between the arms of a U.

use super::{
    mode::{camera_script, LOST_TARGET},
    pan_tilt::PanTilt,
    CameraContext, CameraMode, CameraPose,
};
use crate::{
    base::{choice, Blend, Easing, MemoryFormat, NodeHandle},
    math::{clamp, decay, Frame, Pose, Vec3},
    world::{rail_follower::AtEnd, Track, World},
};
use serde::{Deserialize, Serialize};

/// How far along the rail the mark is looked for, in metres.
const MARK_REACH: f32 = 2.0;
/// Another stretch takes the mark once it is within this share of the mark's distance from the actor.
const CLEARLY_NEARER: f32 = 0.6;
/// The time from rest to `max_speed`, and back, in seconds.
const TIME_TO_MAX_SPEED: f32 = 0.4;

choice! {
    /// What moves a dolly along its rail.
    pub enum Travel("8f0c5b7e-41d3-4a6f-9e28-c7b1d4a35f60") {
        /// It stays by the actor.
        #[default]
        NearActor,
        /// It goes from end to end in `duration`, from when its shot begins.
        ByTime,
    }
}

camera_script! {
    /// Rides a rail, by time or staying near the actor, and faces a subject.
    pub struct Dolly("2c9a7e53-6b18-4f04-a3d7-5e80f1b6c942") {
        /// The node with the Rail script.
        #[reflect(tag = "points at: Rail")]
        rail: NodeHandle = NodeHandle::NONE,
        /// The node to face. Empty means the actor.
        #[reflect(tag = "points at: node")]
        target: NodeHandle = NodeHandle::NONE,
        /// NearActor keeps to the place on the rail that is nearest to the actor. ByTime goes from end to end.
        travel: Travel = Travel::NearActor,
        /// With NearActor, how far along the rail from that place it stays, in metres. A negative value trails.
        #[reflect(min_value = -1000.0, max_value = 1000.0, step = 0.5, tag = "unit: m, only if: travel is NearActor")]
        lead: f32 = 0.0,
        /// With NearActor, the fastest that it travels, in metres a second.
        #[reflect(min_value = 0.1, max_value = 1000.0, step = 0.5, tag = "unit: m/s, only if: travel is NearActor")]
        max_speed: f32 = 15.0,
        /// With ByTime, how long the whole rail takes, in seconds.
        #[reflect(min_value = 0.1, max_value = 3600.0, step = 0.5, tag = "unit: s, only if: travel is ByTime")]
        duration: f32 = 6.0,
        /// With ByTime, how it sets off and arrives. Round a closed rail it keeps one speed.
        #[reflect(tag = "only if: travel is ByTime")]
        easing: Easing = Easing::Smooth,
        /// With ByTime, what happens at the end of an open rail.
        #[reflect(tag = "only if: travel is ByTime")]
        at_end: AtEnd = AtEnd::Stop,
        /// The time in which it closes half its lag, along the rail and in facing, in seconds. 0 has the least lag.
        #[reflect(min_value = 0.0, max_value = 10.0, step = 0.01, tag = "unit: s")]
        follow_half_life: f32 = 0.1,
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Carriage {
    /// `None` until it is on a rail.
    place: Option<Place>,
    head: PanTilt,
}

/// Distances are along the rail, in metres.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Place {
    rail: NodeHandle,
    distance: f32,
    mark: f32,
    /// In metres a second.
    speed: f32,
    /// The share of the rail that time has taken it, which goes on past 1.
    progress: f64,
}

impl Dolly {
    fn first_place(&self, track: Track, context: &CameraContext) -> Place {
        let mark = track.nearest(context.body.centre);
        let distance = match *self.travel {
            Travel::NearActor => track.spline.confine(mark + *self.lead),
            Travel::ByTime => 0.0,
        };
        Place {
            rail: *self.rail,
            distance,
            mark,
            speed: 0.0,
            progress: f64::from(context.previous_time / *self.duration),
        }
    }

    fn go_by_time(&self, place: &mut Place, track: Track, dt: f32) {
        place.progress += f64::from(dt / *self.duration);
        let eased = |share: f64| Blend::new(1.0, *self.easing).weight(share as f32);
        let share = match *self.at_end {
            _ if track.spline.loops() => place.progress as f32,
            AtEnd::Stop => eased(place.progress),
            AtEnd::Restart => eased(place.progress.fract()),
            AtEnd::Reverse => eased(1.0 - (1.0 - place.progress % 2.0).abs()),
        };
        place.distance = track.spline.confine(share * track.spline.length());
    }

    fn go_near(&self, actor: Vec3, place: &mut Place, track: Track, dt: f32) {
        let gap_at = |distance: f32| (track.at(distance).position - actor).norm();
        let on_this_stretch = track.nearest_around(actor, place.mark, MARK_REACH);
        let anywhere = track.nearest(actor);
        let is_elsewhere = gap_at(anywhere) < CLEARLY_NEARER * gap_at(on_this_stretch);
        place.mark = if is_elsewhere { anywhere } else { on_this_stretch };

        let way = track.spline.way_between(place.distance, track.spline.confine(place.mark + *self.lead));
        let acceleration = *self.max_speed / TIME_TO_MAX_SPEED;
        // Planning with half of the braking leaves the rest for a mark that comes to meet it.
        let fastest = (acceleration * way.abs()).sqrt().min(*self.max_speed);
        let wanted = clamp(way * decay(*self.follow_half_life, dt) / dt, -fastest, fastest);
        place.speed += clamp(wanted - place.speed, -acceleration * dt, acceleration * dt);
        place.distance = track.spline.confine(place.distance + place.speed * dt);
    }

    fn jumps_at_end(&self, context: &CameraContext) -> bool {
        let is_open = || context.world.rail(context.node, *self.rail).is_some_and(|track| !track.spline.loops());
        *self.at_end == AtEnd::Restart && is_open()
    }

    /// Where on its rail it is after this tick. `None` without one.
    fn ride(&self, carriage: &mut Carriage, context: &CameraContext) -> Option<Pose> {
        let track = context.world.rail(context.node, *self.rail)?;
        let actor = context.body.centre;
        carriage.place.take_if(|place| place.rail != *self.rail);
        let place = carriage.place.get_or_insert_with(|| self.first_place(track, context));
        match *self.travel {
            _ if context.dt == 0.0 => {}
            Travel::NearActor => self.go_near(actor, place, track, context.dt),
            Travel::ByTime => self.go_by_time(place, track, context.dt),
        }
        let on_rail = track.at(place.distance);
        let up = track.up.unwrap_or_else(|| context.world.up_at(on_rail));
        Some(Pose::new(on_rail.position, Frame::default().heading(up)))
    }
}

impl CameraMode for Dolly {
    type Memory = Carriage;

    fn field_of_view(&self) -> Option<f32> {
        self.own_field_of_view()
    }

    fn memory_format(&self) -> MemoryFormat<Carriage> {
        MemoryFormat::serde()
    }

    fn start(&self, context: &CameraContext) -> Carriage {
        Carriage { place: None, head: PanTilt::at(context.home.frame) }
    }

    fn pose(&self, carriage: &mut Carriage, context: &CameraContext) -> CameraPose {
        let lap = |carriage: &Carriage| carriage.place.map(|place| place.progress.floor());
        let lap_before = lap(carriage);
        let mount = self.ride(carriage, context).unwrap_or(context.home);
        let has_restarted = lap_before.is_some() && lap(carriage) > lap_before && self.jumps_at_end(context);
        if has_restarted {
            carriage.head = PanTilt::at(carriage.head.frame);
        }
        let subject = context.target(*self.target).map(|pose| pose.position).unwrap_or(context.body.centre);
        carriage.head.track(mount, subject, *self.follow_half_life, context);
        let pose = Pose::new(mount.position, carriage.head.frame);
        let look_at = pose.point(Vec3::z() * (subject - pose.position).norm());
        CameraPose { look_at, is_cut: has_restarted, ..CameraPose::fixed(pose) }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        world.rail(node, *self.rail);
        world.optional(node, *self.target, LOST_TARGET);
    }
}
