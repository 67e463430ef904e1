//! A gun that aims. It keeps a yaw and a pitch from its *rest pose*, which is fixed to its mount, and
//! drives the body to that pose in every tick. So it is still a dynamic body, which can be struck.

use super::{
    circling::{Pursuit, VelocityMatcher},
    ControlScheme, Drive, Handling, MoveContext, MovementMode, PlayerPreset,
};
use crate::{
    base::{script, Gait, MemoryFormat, NodeHandle},
    math::{clamp, Frame, Pose, Turn, Vec2, Vec3, Vec3Ext},
    physics::MovingBase,
    world::{Ink, Sketch, World},
};
use serde::{Deserialize, Serialize};
use std::f32::consts::{PI, TAU};

const NO_MOUNT: &str = "has lost its `mount`, so the turret stays where it is. Pick another node, or clear the field.";

/// How far the mouse may get ahead of the barrel, in seconds of turning.
const MOST_LEAD_TIME: f32 = 1.0;
/// How a struck turret returns to its place.
const RETURN: Pursuit = Pursuit { top_speed: 50.0, acceleration: 400.0 };
/// The fastest that the body is turned to its aim, in radians a second, so that a teleported mount does not whirl it.
const MOST_SPIN: f32 = 5.0 * TAU;

script! {
    /// A gun that stays put and aims. The actor's body is the part that turns; its base is scenery.
    pub struct Turret("1a987390-c4f3-483b-b658-927cf46f5e55") {
        /// A node to ride on, such as a vehicle. Empty keeps the turret where it is.
        #[reflect(tag = "points at: node")]
        mount: NodeHandle = NodeHandle::NONE,
        /// How far it traverses each way from where it first faces, in degrees. 180 is all the way round.
        #[reflect(min_value = 0.0, max_value = 180.0, step = 1.0, tag = "unit: °")]
        yaw_limit: f32 = 120.0,
        /// How far the barrel goes down, in degrees from level.
        #[reflect(min_value = -89.0, max_value = 89.0, step = 1.0, tag = "unit: °")]
        min_pitch: f32 = -15.0,
        /// How far the barrel goes up, in degrees from level.
        #[reflect(min_value = -89.0, max_value = 89.0, step = 1.0, tag = "unit: °")]
        max_pitch: f32 = 60.0,
        /// The fastest that it traverses, in degrees a second.
        #[reflect(min_value = 0.0, max_value = 1440.0, step = 5.0, tag = "unit: °/s")]
        yaw_speed: f32 = 90.0,
        /// The fastest that the barrel rises or sinks, in degrees a second.
        #[reflect(min_value = 0.0, max_value = 1440.0, step = 5.0, tag = "unit: °/s")]
        pitch_speed: f32 = 60.0,
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct TurretMemory {
    seat: Option<Seat>,
    mount: MovingBase,
    matcher: VelocityMatcher,
    /// Yaw and pitch, in radians.
    aim: Vec2,
    /// Where `look` has asked for and the barrel has yet to go.
    lead: Vec2,
}

/// Where the turret sits.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Seat {
    mount: Option<NodeHandle>,
    /// The rest pose in that mount's space, or in the world's without one.
    rest: Pose,
}

/// Yaw comes first, so that the barrel pitches about a level axis.
fn aimed(rest: Frame, aim: Vec2) -> Frame {
    rest.turned(Turn { yaw: aim.x, ..Turn::default() }).turned(Turn { pitch: aim.y, ..Turn::default() })
}

impl Turret {
    fn mount_of(&self, node: NodeHandle, actor: NodeHandle, world: &World) -> Option<NodeHandle> {
        world.optional(node, *self.mount, NO_MOUNT)?;
        world.is_apart(node, *self.mount, actor).then_some(*self.mount)
    }

    fn within_limits(&self, aim: Vec2) -> Vec2 {
        let yaw_limit = self.yaw_limit.to_radians();
        Vec2::new(
            if *self.yaw_limit >= 180.0 { aim.x } else { clamp(aim.x, -yaw_limit, yaw_limit) },
            clamp(aim.y, self.min_pitch.to_radians(), self.max_pitch.to_radians()),
        )
    }

    /// Turns the aim as far toward `look` and the stick as one tick allows.
    fn update_aim(&self, memory: &mut TurretMemory, context: &MoveContext) {
        let rates = Vec2::new(self.yaw_speed.to_radians(), self.pitch_speed.to_radians());
        let within_time =
            |angles: Vec2, time: f32| angles.zip_map(&rates, |angle, rate| clamp(angle, -rate * time, rate * time));
        let by_look = Vec2::new(context.turn.yaw, context.turn.pitch);
        let by_stick = context.intent.movement.component_mul(&rates) * context.dt;
        let requested = within_time(memory.lead + by_look + by_stick, MOST_LEAD_TIME);
        let wanted = self.within_limits(memory.aim + requested) - memory.aim;
        let step = within_time(wanted, context.dt);
        // Only the mouse may run ahead: a stick that is let go stops the barrel.
        memory.lead = if context.intent.look == Vec2::zeros() { wanted - step } else { Vec2::zeros() };
        memory.aim += step;
        // A turret that goes all the way round keeps its yaw within half a turn.
        memory.aim.x = (memory.aim.x + PI).rem_euclid(TAU) - PI;
    }

    /// The rest pose in the world. On a new mount the turret takes its seat where it is, so that it does not jump.
    fn rest_pose(&self, memory: &mut TurretMemory, context: &MoveContext) -> Pose {
        let MoveContext { body, dt, world, .. } = *context;
        let named_mount = self.mount_of(context.node, body.node, &world);
        let mount = named_mount.or(body.field.carriage.orbiter);
        let mount_pose = world.track(&mut memory.mount, mount.unwrap_or_default(), dt).unwrap_or_default();
        let seat = match memory.seat {
            Some(seat) if seat.mount == mount => seat,
            _ => {
                let up = if named_mount.is_some() { mount_pose.frame.up() } else { body.up };
                // The rest pose is level, so any tilt that the body has becomes its pitch.
                memory.aim = Vec2::y() * (PI / 2.0 - body.frame.forward().angle_to(up));
                Seat { mount, rest: mount_pose.inverse().then(Pose::new(body.centre, body.frame.levelled(up))) }
            }
        };
        memory.seat = Some(seat);
        mount_pose.then(seat.rest)
    }
}

impl MovementMode for Turret {
    type Memory = TurretMemory;

    fn memory_format(&self) -> MemoryFormat<TurretMemory> {
        MemoryFormat::serde()
    }

    fn drive(&self, memory: &mut TurretMemory, context: &MoveContext) -> Drive {
        let MoveContext { body, dt, .. } = *context;
        let rest = self.rest_pose(memory, context);
        self.update_aim(memory, context);

        // Both goals allow for the mount's coming step, or the turret would trail it by a tick.
        let mount_velocity = memory.mount.velocity_at(rest.position, dt);
        let goal = aimed(rest.frame, memory.aim).rotated(memory.mount.turn);
        Drive {
            velocity: memory.matcher.pursue(body, mount_velocity, rest.position - body.centre, RETURN, dt),
            spin: (body.frame.error_to(goal) / dt).clamp_length(MOST_SPIN),
            gait: Gait::Idle,
            reported_velocity: Some(Vec3::zeros()),
            handling: Handling { controls: ControlScheme::Aim, is_guess: false, ..Handling::default() },
            ..Drive::coasting(body)
        }
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.mount_of(node, world.actor_over(node), world);
        if *self.min_pitch > *self.max_pitch {
            world.warn(node, "has a `min_pitch` above its `max_pitch`. Swap them.");
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        /// The radius of the fans that show the limits, in metres.
        const FAN_RADIUS: f32 = 3.0;
        /// The lines in each half of a fan.
        const SEGMENTS: i32 = 16;

        let centre = sketch.body.centre;
        let rest = sketch.body.frame.levelled(sketch.body.up);
        let tip = |yaw: f32, pitch: f32| {
            centre + aimed(rest, Vec2::new(yaw, pitch).map(f32::to_radians)).forward() * FAN_RADIUS
        };
        for pitch in [*self.min_pitch, *self.max_pitch] {
            let sweep = (-SEGMENTS..=SEGMENTS).map(|step| tip(*self.yaw_limit * step as f32 / SEGMENTS as f32, pitch));
            sketch.path([centre].into_iter().chain(sweep).chain([centre]), Ink::Limit);
        }
    }

    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::turret()
    }
}
