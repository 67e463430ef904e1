use super::{Ability, AbilityContext, Precedence};
use crate::{
    base::{script, MemoryFormat, NodeHandle},
    math::{Vec3, Vec3Ext},
};
use serde::{Deserialize, Serialize};

/// A wall this near the body can be jumped from, in metres.
const REACH: f32 = 0.15;
/// A face whose normal is within this sine of level is a wall.
const WALL_SINE: f32 = 0.35;
/// Two walls whose normals are within this cosine (78°) are one.
const SAME_WALL_COSINE: f32 = 0.2;
/// How far the stick must be pushed toward the wall to slide on it, of a full 1.
const LEAST_STICK: f32 = 0.3;
/// How fast the wall slows a fall, in metres a second squared.
const SLIDE_BRAKING: f32 = 100.0;

script! {
    /// Lets a walker slide down a wall that it pushes against, and jump off it. Two walls that face each other can be climbed, but one alone cannot.
    pub struct WallJump("39c6f2d8-5e17-4b90-a48c-d7025b1e6fa3") {
        /// How fast it slides down, in metres a second.
        #[reflect(min_value = 0.0, max_value = 100.0, step = 0.25, tag = "unit: m/s")]
        slide_speed: f32 = 2.0,
        /// How high the jump lifts the feet, in metres.
        #[reflect(min_value = 0.0, max_value = 200.0, step = 0.1, tag = "unit: m")]
        height: f32 = 1.2,
        /// How fast the jump leaves the wall, in metres a second.
        #[reflect(min_value = 0.0, max_value = 100.0, step = 0.25, tag = "unit: m/s")]
        push_speed: f32 = 5.0,
        /// How long the stick is ignored after the jump, in seconds, so that holding it toward the wall does not spoil it.
        #[reflect(min_value = 0.0, max_value = 2.0, step = 0.01, tag = "unit: s")]
        push_time: f32 = 0.25,
    }
}

#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct WallJumpMemory {
    /// The one that is within reach.
    wall: Option<Wall>,
    /// Since the actor last had a footing.
    last_jump: Option<TakeOff>,
    push: Option<Push>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Wall {
    body: NodeHandle,
    /// Across up.
    normal: Vec3,
    velocity: Vec3,
}

/// In the wall's own space, because it may move.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct TakeOff {
    body: NodeHandle,
    normal: Vec3,
    feet: Vec3,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Push {
    away: Vec3,
    time_left: f32,
}

impl WallJumpMemory {
    /// From the same wall again, a jump works only from no higher than before. An air jump therefore gains nothing.
    fn wall_to_jump_from(&self, context: &AbilityContext) -> Option<Wall> {
        let wall = self.wall.filter(|_| context.jump_press().is_some())?;
        let would_gain = |last: TakeOff| {
            let pose = context.world.pose(last.body)?;
            let is_same_wall = pose.frame.to_world(last.normal).dot(&wall.normal) > SAME_WALL_COSINE;
            Some(is_same_wall && (context.body.feet() - pose.point(last.feet)).dot(&context.body.up) > 0.0)
        };
        (self.last_jump.and_then(would_gain) != Some(true)).then_some(wall)
    }

    fn wall_to_slide_on(&self, context: &AbilityContext) -> Option<Wall> {
        let is_sinking = |wall: &Wall| (context.drive.velocity - wall.velocity).dot(&context.body.up) < 0.0;
        self.wall.filter(|wall| -context.stick.dot(&wall.normal) > LEAST_STICK).filter(is_sinking)
    }
}

impl WallJump {
    fn jump(&self, wall: Wall, memory: &mut WallJumpMemory, context: &mut AbilityContext) {
        context.set_ground_velocity(wall.velocity);
        context.leap(*self.height);
        context.refill_jumps();
        memory.push = Some(Push { away: wall.normal, time_left: *self.push_time });
        memory.last_jump = context.world.pose(wall.body).map(|pose| TakeOff {
            body: wall.body,
            normal: pose.frame.to_own(wall.normal),
            feet: pose.locate(context.body.feet()),
        });
    }

    fn push_off(&self, away: Vec3, context: &mut AbilityContext) {
        context.set_own_velocity(context.own_velocity().project_on_plane(away) + away * *self.push_speed);
        context.face(away);
        context.show("wall_jump");
    }

    fn slide(&self, wall: Wall, context: &mut AbilityContext) {
        let up = context.body.up;
        let excess = -(context.drive.velocity - wall.velocity).dot(&up) - *self.slide_speed;
        context.drive.velocity += up * excess.clamp(0.0, SLIDE_BRAKING * context.dt);
        context.face(-wall.normal);
        context.show("wall_slide");
    }
}

impl Ability for WallJump {
    type Memory = WallJumpMemory;

    fn wants_to_run(&self, memory: &mut WallJumpMemory, context: &AbilityContext) -> bool {
        /// A push that loses this much speed has met something, in metres a second.
        const STOPPED: f32 = 1.0;

        if context.has_footing || context.walker.is_none() {
            *memory = WallJumpMemory::default();
            return false;
        }
        let push = memory.push.map(|push| Push { time_left: push.time_left - context.dt, ..push });
        memory.push = push.filter(|push| push.time_left > 0.0 && -context.external_velocity.dot(&push.away) < STOPPED);

        // The last wall comes first, so that turning the stick away to jump does not lose it.
        let travel = context.own_velocity() - context.external_velocity;
        let ways = memory.wall.map(|wall| -wall.normal).into_iter().chain([context.stick, travel]);
        let is_being_left =
            |wall: &Wall| memory.push.is_some_and(|push| push.away.dot(&wall.normal) > SAME_WALL_COSINE);
        memory.wall = ways.filter_map(|way| wall_toward(way, context)).find(|wall| !is_being_left(wall));

        memory.push.is_some() || memory.wall_to_jump_from(context).or(memory.wall_to_slide_on(context)).is_some()
    }

    fn run(&self, memory: &mut WallJumpMemory, context: &mut AbilityContext) {
        if let Some(wall) = memory.wall_to_jump_from(context) {
            self.jump(wall, memory, context);
        }
        if let Some(push) = memory.push {
            self.push_off(push.away, context);
        } else if let Some(wall) = memory.wall {
            self.slide(wall, context);
        }
    }

    fn end(&self, memory: &mut WallJumpMemory, _: &mut AbilityContext) {
        memory.push = None;
    }

    fn precedence(&self) -> Precedence {
        Precedence::Exclusive(10)
    }

    fn memory_format(&self) -> MemoryFormat<WallJumpMemory> {
        MemoryFormat::serde()
    }
}

fn wall_toward(way: Vec3, context: &AbilityContext) -> Option<Wall> {
    /// In times the reach. A ray that meets a wall at a slant is longer than the way to it.
    const RAY_LENGTH: f32 = 3.0;

    let body = context.body;
    let reach = body.radius() + REACH;
    let hit = context.raycast(body.centre, way.project_on_plane(body.up).direction()? * reach * RAY_LENGTH)?;
    let is_near = (body.centre - hit.point).dot(&hit.normal) <= reach;
    let is_wall = hit.normal.dot(&body.up).abs() < WALL_SINE && !context.world.is_actor(hit.body);
    (is_near && is_wall).then(|| Wall {
        body: hit.body,
        normal: hit.normal.tangent_to(body.up),
        velocity: context.velocity_of(hit.body, hit.point),
    })
}
