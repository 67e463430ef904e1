//! Where an actor goes when it respawns: its checkpoint, or else the last firm ground, or else where it began.
//!
//! An actor leaves a short trail of footholds as it walks, which costs no cast. Which of them is firm is decided only
//! when one is needed, so a floor that has gone since, or a zone that has become deadly, is allowed for.

use crate::{
    base::{Footing, NodeHandle},
    math::{Frame, Pose, Vec3, Vec3Ext},
    movement::Drive,
    physics,
    world::{Body, World},
};
use fyrox::scene::rigidbody::RigidBodyType;
use serde::{Deserialize, Serialize};

/// Between footholds, in metres.
const SPACING: f32 = 0.5;
const TRAIL_LENGTH: usize = 32;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct RespawnPoints {
    pub checkpoint: Option<NodeHandle>,
    /// That the actor kept to when it reached the checkpoint.
    checkpoint_plane: Option<Plane>,
    on_still_ground: Trail,
    /// Or in a wind. It is for a level that has no other.
    on_moving_ground: Trail,
    /// Where the last foothold was made, in the world or in the space of the orbiter that it was on.
    last_step: Option<Vec3>,
    /// Of the actor's node.
    start: Option<Pose>,
}

/// One that a mode has taken from the actor's own pose, and would take afresh from any other.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Plane {
    anchor: Pose,
    normal: Vec3,
}

impl Plane {
    /// A spot moved on to an upright plane, and turned so that the mode finds the same plane again.
    fn align(&self, spot: Pose, up: Vec3) -> Pose {
        let across = self.normal.project_on_plane(up);
        Pose::new(spot.position + across * (self.anchor.position - spot.position).dot(&across), self.anchor.frame)
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
struct Foothold {
    ground: NodeHandle,
    /// In the ground's own space.
    feet: Pose,
    /// How many came before it on its trail.
    number: u32,
    /// The actor could not step sideways from it.
    is_on_plane: bool,
}

/// The latest is last. It is thinned with age, so that it leads back out of a long stretch of lava.
#[derive(Default, Serialize, Deserialize)]
struct Trail(Vec<Foothold>);

impl Trail {
    fn add(&mut self, foothold: Foothold) {
        let number = self.0.last().map_or(0, |last| last.number.saturating_add(1));
        let is_full = self.0.len() >= TRAIL_LENGTH;
        if let Some(index) = is_full.then(|| self.least_missed(number)).flatten() {
            self.0.remove(index);
        }
        // All at once, so that a steady walk does not allocate.
        self.0.reserve_exact(TRAIL_LENGTH.saturating_sub(self.0.len()));
        self.0.push(Foothold { number, ..foothold });
    }

    /// The foothold that would leave the smallest gap for its age.
    fn least_missed(&self, now: u32) -> Option<usize> {
        /// The last on its ground is worth this many others, because the next ground may crumble.
        const LAST_ON_GROUND: f32 = 4.0;

        let worth = |index: usize| {
            let [before, foothold, after] = [index - 1, index, index + 1].map(|index| self.0[index]);
            let gap = after.number.abs_diff(before.number) as f32 / now.abs_diff(foothold.number) as f32;
            gap * if foothold.ground == after.ground { 1.0 } else { LAST_ON_GROUND }
        };
        (1..self.0.len().saturating_sub(1)).min_by(|&a, &b| worth(a).total_cmp(&worth(b)))
    }

    /// The pose of the feet on the latest foothold that is still safe.
    fn choose(&self, body: &Body, world: &World, is_deadly: impl Fn(Pose) -> bool) -> Option<Pose> {
        /// On a narrow beam no place has room all round, so only this many are tried for one that has.
        const MOST_TRIED: usize = 12;

        let latest_first = || {
            let poses = self.0.iter().rev().filter_map(|it| Some((world.pose(it.ground)?.then(it.feet), it)));
            poses.filter(|&(feet, _)| has_ground_at(feet, Vec3::zeros(), body, world) && !is_deadly(feet))
        };
        let in_the_open = || latest_first().filter(|&(feet, _)| has_headroom(feet, Vec3::zeros(), body, world));
        let roomy = in_the_open().take(MOST_TRIED).find(|&(feet, it)| has_room(feet, it.is_on_plane, body, world));
        roomy.or_else(|| in_the_open().next()).or_else(|| latest_first().next()).map(|(feet, _)| feet)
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
    pub(super) fn reach(&mut self, checkpoint: NodeHandle, drive: &Drive) {
        self.checkpoint = Some(checkpoint);
        self.checkpoint_plane = drive.anchor.zip(drive.plane).map(|(anchor, normal)| Plane { anchor, normal });
    }

    pub(super) fn note(&mut self, body: &Body, footing: Option<Footing>, drive: &Drive, drift: Vec3, world: &World) {
        /// A wind that is faster than this would soon blow the actor off again, in metres a second.
        const BREEZE: f32 = 1.0;

        self.start.get_or_insert(body.pose());
        let feet = body.feet();
        let orbiter = body.field.carriage.orbiter.and_then(|orbiter| world.pose(orbiter));
        let step = orbiter.map_or(feet, |orbiter| orbiter.to_local(feet));
        let has_moved_on = self.last_step.is_none_or(|last| (step - last).norm_squared() > SPACING * SPACING);
        let Some(footing) = footing.filter(|_| has_moved_on) else { return };
        let Some(ground) = world.pose(footing.body) else { return };
        self.last_step = Some(step);

        let frame = drive.anchor.map_or(body.frame, |anchor| anchor.frame);
        let feet = ground.inverse().then(Pose::new(feet, frame));
        let foothold = Foothold { ground: footing.body, feet, number: 0, is_on_plane: drive.plane.is_some() };
        let is_calm = footing.velocity == Vec3::zeros() && drift.norm() <= BREEZE;
        // A world that takes its gravity with it is as firm as one that stands still.
        let is_world = orbiter.is_some() && world.scene.orbits.velocity_of(footing.body, world.graph()).is_some();
        match physics::rigid_body(world.graph(), footing.body).map(|ground| ground.body_type()) {
            Some(_) if is_world && drift.norm() <= BREEZE => self.on_still_ground.add(foothold),
            Some(RigidBodyType::Static) if is_calm => self.on_still_ground.add(foothold),
            Some(RigidBodyType::Dynamic) | None => {}
            Some(_) => self.on_moving_ground.add(foothold),
        }
    }

    /// `is_deadly` says whether an actor whose feet are at a pose would respawn again.
    pub fn choose(&self, body: &Body, world: &World, is_deadly: impl Fn(Pose) -> bool) -> Option<RespawnPoint> {
        let aligned = |spot: Pose| self.checkpoint_plane.map_or(spot, |plane| plane.align(spot, world.up_at(spot)));
        let checkpoint =
            self.checkpoint.and_then(|node| Some(RespawnPoint::Checkpoint(node, aligned(world.pose(node)?))));
        let trails = [&self.on_still_ground, &self.on_moving_ground];
        let ground = || trails.into_iter().find_map(|trail| trail.choose(body, world, &is_deadly));
        checkpoint.or_else(|| ground().map(RespawnPoint::Ground)).or(self.start.map(RespawnPoint::Start))
    }
}

/// Whether there is room all round, so that a stick which is still held does not run straight off the edge.
fn has_room(feet: Pose, is_on_plane: bool, body: &Body, world: &World) -> bool {
    /// In the actor's radii.
    const ROOM: f32 = 3.0;

    let ways = [Vec3::z(), -Vec3::z(), Vec3::x(), -Vec3::x()].into_iter().take(if is_on_plane { 2 } else { 4 });
    let mut offsets = ways.map(|way| way * body.radius() * ROOM);
    offsets.all(|offset| has_ground_at(feet, offset, body, world) && has_headroom(feet, offset, body, world))
}

/// There is none under what has just crushed the actor.
fn has_headroom(feet: Pose, offset: Vec3, body: &Body, world: &World) -> bool {
    let half = world.up_at(feet) * body.height() / 2.0;
    body.cast(|filter| physics::raycast(world.graph(), feet.point(offset) + half, half, filter)).is_none()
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
