//! Where an actor goes when it respawns: its checkpoint, or else the last firm ground, or else where it began.
//!
//! An actor leaves a short trail of footholds as it walks, which costs no cast. Which of them is firm is decided only
//! when one is needed, so a floor that has gone since, or a zone that has become deadly, is allowed for.

use crate::{
    base::{Footing, NodeHandle},
    math::{Frame, Pose, Vec3, Vec3Ext},
    physics,
    world::{Body, World},
};
use fyrox::scene::rigidbody::RigidBodyType;
use serde::{Deserialize, Serialize};

/// Between footholds, in metres.
const SPACING: f32 = 0.5;
const TRAIL_LENGTH: usize = 32;
/// So that a long floor which then crumbles does not push the one before it off the trail.
const MOST_ON_ONE_GROUND: usize = 12;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RespawnPoints {
    pub checkpoint: Option<NodeHandle>,
    on_still_ground: Trail,
    /// For a level that has no other.
    on_moving_ground: Trail,
    /// Where the last foothold was made, in the world.
    last_step: Option<Vec3>,
    /// Of the actor's node.
    start: Option<Pose>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Foothold {
    ground: NodeHandle,
    /// In the ground's own space.
    feet: Pose,
}

/// The latest is last.
#[derive(Default, Serialize, Deserialize)]
struct Trail(Vec<Foothold>);

impl Trail {
    fn add(&mut self, foothold: Foothold) {
        let is_on_same_ground = |other: &Foothold| other.ground == foothold.ground;
        let is_crowded = self.0.iter().filter(|other| is_on_same_ground(other)).count() >= MOST_ON_ONE_GROUND;
        if let Some(oldest) = self.0.iter().position(is_on_same_ground).filter(|_| is_crowded) {
            self.0.remove(oldest);
        } else if self.0.len() >= TRAIL_LENGTH {
            self.0.remove(0);
        }
        // All at once, so that a steady walk does not allocate.
        self.0.reserve_exact(TRAIL_LENGTH.saturating_sub(self.0.len()));
        self.0.push(foothold);
    }

    /// The pose of the feet on the latest foothold that is still safe.
    fn choose(&self, body: &Body, world: &World, is_deadly: impl Fn(Pose) -> bool) -> Option<Pose> {
        let latest_first = || {
            let poses = self.0.iter().rev().filter_map(|it| Some(world.pose(it.ground)?.then(it.feet)));
            poses.filter(|&feet| has_ground_at(feet, Vec3::zeros(), body, world) && !is_deadly(feet))
        };
        // On a narrow beam, no place has room all round.
        latest_first().find(|&feet| has_room(feet, body, world)).or_else(|| latest_first().next())
    }
}

/// Where an actor respawns.
pub(crate) enum RespawnPoint {
    Checkpoint(NodeHandle, Pose),
    /// The pose of its feet.
    Ground(Pose),
    /// The pose of its node.
    Start(Pose),
}

impl RespawnPoints {
    pub(super) fn note(&mut self, body: &Body, footing: Option<Footing>, world: &World) {
        self.start.get_or_insert(body.pose());
        let feet = body.feet();
        let has_moved_on = self.last_step.is_none_or(|last| (feet - last).norm_squared() > SPACING * SPACING);
        let Some(footing) = footing.filter(|_| has_moved_on) else { return };
        let Some(ground) = world.pose(footing.body) else { return };
        self.last_step = Some(feet);

        let foothold = Foothold { ground: footing.body, feet: ground.inverse().then(Pose::new(feet, body.frame)) };
        match physics::rigid_body(world.graph(), footing.body).map(|ground| ground.body_type()) {
            Some(RigidBodyType::Static) if footing.velocity == Vec3::zeros() => self.on_still_ground.add(foothold),
            Some(RigidBodyType::Dynamic) | None => {}
            Some(_) => self.on_moving_ground.add(foothold),
        }
    }

    /// `is_deadly` says whether an actor whose feet are at a pose would respawn again.
    pub fn choose(&self, body: &Body, world: &World, is_deadly: impl Fn(Pose) -> bool) -> Option<RespawnPoint> {
        let checkpoint = self.checkpoint.and_then(|node| Some(RespawnPoint::Checkpoint(node, world.pose(node)?)));
        let trails = [&self.on_still_ground, &self.on_moving_ground];
        let ground = || trails.into_iter().find_map(|trail| trail.choose(body, world, &is_deadly));
        checkpoint.or_else(|| ground().map(RespawnPoint::Ground)).or(self.start.map(RespawnPoint::Start))
    }
}

/// Whether there is ground all round, so that a stick which is still held does not run straight off the edge.
fn has_room(feet: Pose, body: &Body, world: &World) -> bool {
    /// In the actor's radii.
    const ROOM: f32 = 3.0;

    let ways = [Vec3::x(), -Vec3::x(), Vec3::z(), -Vec3::z()];
    ways.into_iter().all(|way| has_ground_at(feet, way * body.radius() * ROOM, body, world))
}

/// A trampoline is none. `offset` is to the right, up and forward of the feet.
fn has_ground_at(feet: Pose, offset: Vec3, body: &Body, world: &World) -> bool {
    let up = world.up_at(feet);
    let reach = body.height() / 2.0;
    let body = Body { up, ..*body };
    let from = feet.position + Frame::levelled(feet.frame, up).to_world(offset).project_on_plane(up) + up * reach;
    let ground = body.ground_under(from, 2.0 * reach, world);
    ground.is_some_and(|ground| world.underfoot(ground.collider, ground.normal).bounce <= 0.0)
}
