use super::{circling::Escort, ControlScheme, Drive, Handling, MoveContext, MovementMode, PlayerPreset};
use crate::{
    base::{script, Gait, NodeHandle},
    math::{clamp, Frame, Pose, Turn, Vec2, Vec3, Vec3Ext},
    physics::MovingBase,
    world::{Ink, Sketch, World},
};
use std::f32::consts::{PI, TAU};

const NO_MOUNT: &str = "has lost its `mount`, so the turret stays where it is. Pick another node, or clear the field.";

/// How far the mouse may get ahead of the barrel, in seconds of turning.
const LEAD: f32 = 1.0;
/// The top speed and the acceleration with which a struck turret returns to its place.
const HOLD: (f32, f32) = (50.0, 400.0);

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

#[derive(Debug, Default)]
pub struct Emplacement {
    /// The mount, and the turret's rest pose in that mount's space.
    seat: Option<(Option<NodeHandle>, Pose)>,
    mount: MovingBase,
    escort: Escort,
    /// Yaw and pitch, in radians.
    aim: Vec2,
    /// Where `look` has asked for and the barrel has yet to go.
    lead: Vec2,
}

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

    fn aim(&self, memory: &mut Emplacement, context: &MoveContext) {
        let rates = Vec2::new(self.yaw_speed.to_radians(), self.pitch_speed.to_radians());
        let limit =
            |angles: Vec2, time: f32| angles.zip_map(&rates, |angle, rate| clamp(angle, -rate * time, rate * time));
        let by_stick = context.intent.movement.component_mul(&rates) * context.dt;
        let asked = limit(memory.lead + Vec2::new(context.turn.yaw, context.turn.pitch) + by_stick, LEAD);
        let wanted = self.within_limits(memory.aim + asked) - memory.aim;
        let step = limit(wanted, context.dt);
        // Only the mouse may run ahead: a stick that is let go stops the barrel.
        memory.lead = if context.intent.look == Vec2::zeros() { wanted - step } else { Vec2::zeros() };
        memory.aim += step;
        memory.aim.x = (memory.aim.x + PI).rem_euclid(TAU) - PI;
    }
}

impl MovementMode for Turret {
    type Memory = Emplacement;

    fn drive(&self, memory: &mut Emplacement, context: &MoveContext) -> Drive {
        let (body, dt, world) = (context.body, context.dt, &context.world);
        let mount_node = self.mount_of(context.node, body.node, world);
        let mount = memory.mount.track(world.graph(), mount_node.unwrap_or_default(), dt).unwrap_or_default();
        let seat = match memory.seat {
            Some((on, seat)) if on == mount_node => seat,
            _ => {
                let up = if mount_node.is_some() { mount.frame.up() } else { body.up };
                memory.aim = Vec2::y() * (PI / 2.0 - body.frame.forward().angle_to(up));
                mount.inverse().then(Pose::new(body.centre, body.frame.levelled(up)))
            }
        };
        memory.seat = Some((mount_node, seat));
        let rest = mount.then(seat);
        self.aim(memory, context);

        let mut drive = Drive::coasting(body);
        let base = memory.mount.velocity_at(rest.position, dt);
        drive.velocity = memory.escort.close(body.velocity, base, rest.position - body.centre, HOLD, dt);
        drive.spin = (body.frame.error_to(aimed(rest.frame, memory.aim).rotated(memory.mount.turn)) / dt)
            .clamp_length(5.0 * TAU);
        (drive.gait, drive.own_velocity) = (Gait::Idle, Some(Vec3::zeros()));
        drive.handling = Handling { controls: ControlScheme::Aim, ..Handling::default() };
        drive
    }

    fn check(&self, node: NodeHandle, world: &World) {
        self.mount_of(node, world.actor_over(node), world);
        if *self.min_pitch > *self.max_pitch {
            world.warn(node, "has a `min_pitch` above its `max_pitch`. Swap them.");
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        let (centre, rest) = (sketch.body.centre, sketch.body.frame.levelled(sketch.body.up));
        let tip =
            |yaw: f32, pitch: f32| centre + aimed(rest, Vec2::new(yaw, pitch).map(f32::to_radians)).forward() * 3.0;
        for pitch in [*self.min_pitch, *self.max_pitch] {
            let sweep = (-16..=16).map(|step| tip(*self.yaw_limit * step as f32 / 16.0, pitch));
            sketch.path([centre].into_iter().chain(sweep).chain([centre]), Ink::Limit);
        }
    }

    fn player_preset(&self) -> PlayerPreset {
        PlayerPreset::turret()
    }
}
