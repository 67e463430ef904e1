use super::{LocalGravity, World};
use crate::{
    base::NodeHandle,
    math::{is_sane, Frame, Pose, Vec3, Vec3Ext},
    physics::{self, CharacterBody, Groups, Hull, Meets, Stance},
};
use serde::{Deserialize, Serialize};

/// An actor's rigid body at the start of a tick, in world space.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Body {
    /// The actor's node.
    pub node: NodeHandle,
    /// The node's origin.
    pub position: Vec3,
    /// The middle of its colliders, which it turns about.
    pub centre: Vec3,
    /// Which way it faces.
    pub frame: Frame,
    /// In metres a second.
    pub velocity: Vec3,
    /// The axis of rotation times its rate, in radians a second.
    pub spin: Vec3,
    /// The gravity here, in metres a second squared. Only a mode's [`Drive`](crate::Drive) applies it.
    pub gravity: Vec3,
    /// Against gravity; without gravity, the last up that the actor had.
    pub up: Vec3,
    /// All that is known of `gravity`.
    #[serde(skip)]
    pub(crate) field: LocalGravity,
    pub(crate) hull: Hull,
    pub(crate) stance: Stance,
    #[serde(skip)]
    pub(crate) groups: Groups,
    /// In kilograms, colliders included.
    pub(crate) mass: f32,
}

impl Body {
    /// A stand-in at rest, for a camera without an actor.
    pub(crate) fn at(pose: Pose) -> Self {
        Self {
            node: NodeHandle::NONE,
            position: pose.position,
            centre: pose.position,
            frame: pose.frame,
            velocity: Vec3::zeros(),
            spin: Vec3::zeros(),
            gravity: Vec3::zeros(),
            up: pose.frame.up(),
            field: LocalGravity::default(),
            hull: Hull::default(),
            stance: Stance::default(),
            groups: Groups::default(),
            mass: 1.0,
        }
    }

    /// Reads a body from the scene. `None` if it is disabled, or its motion is no number.
    pub(crate) fn sense(
        node: NodeHandle,
        character: &CharacterBody,
        earlier_up: Option<Vec3>,
        world: &World,
    ) -> Option<Self> {
        let pose = world.pose(node)?;
        let body = physics::rigid_body(world.graph(), node)?;
        let centre = pose.position + pose.frame.0 * character.hull.centre;
        let field = world.scene.gravity.on(node, centre);
        let gravity = field.pull;
        let sensed = Self {
            node,
            position: pose.position,
            centre,
            frame: pose.frame,
            velocity: body.lin_vel(),
            spin: body.ang_vel(),
            gravity,
            up: (-gravity).direction().or(earlier_up).unwrap_or_else(|| pose.frame.up()),
            field,
            hull: character.hull,
            stance: character.stance,
            groups: character.groups(world.graph()),
            mass: character.mass(),
        };
        (is_sane(sensed.velocity) && is_sane(sensed.spin)).then_some(sensed)
    }

    /// The bottom of its colliders when it stands upright.
    pub fn feet(&self) -> Vec3 {
        self.centre - self.up * self.hull.half_height
    }

    /// The velocity of the `Orbiter` whose gravity field it is in, or else zero. At this velocity it is at rest there.
    pub fn carried_velocity(&self) -> Vec3 {
        self.field.carriage.velocity
    }

    /// Half the width of its colliders, in metres.
    pub fn radius(&self) -> f32 {
        self.hull.radius
    }

    /// The height of its colliders when it stands, in metres.
    pub fn height(&self) -> f32 {
        2.0 * self.hull.half_height
    }

    /// What a ray down from a point meets within `depth`, one-way floors included. From inside a solid it meets nothing.
    pub(crate) fn ground_under(&self, point: Vec3, depth: f32, world: &World) -> Option<physics::Hit> {
        let graph = world.graph();
        let ray = |filter: physics::Filter| physics::raycast(graph, point, -self.up * depth.max(0.0), filter);
        let hit = self.cast(|filter| physics::cast_for_floor(graph, filter, self.up, ray, |_| true));
        hit.filter(|hit| hit.distance > 0.0)
    }

    /// The middle of the collider as it now is, which is never inside a solid.
    pub(crate) fn collider_centre(&self) -> Vec3 {
        self.centre + self.frame.up() * (self.stance.raise - self.stance.lower) / 2.0
    }

    /// The point on its axis at this share of its present height, from 0 at the bottom to 1 at the top.
    pub(crate) fn at_height(&self, share: f32) -> Vec3 {
        let height = self.height() - self.stance.raise - self.stance.lower;
        self.collider_centre() + self.frame.up() * height * (share - 0.5)
    }

    /// Runs a cast that meets what this body would, and passes through the body itself.
    pub(crate) fn cast(&self, cast: impl FnOnce(physics::Filter) -> Option<physics::Hit>) -> Option<physics::Hit> {
        cast(self.filter(&|_, _| false))
    }

    /// Meets what this body would, but for itself, its parts and what `ignores` says.
    pub(crate) fn filter<'a>(&self, ignores: &'a dyn Fn(NodeHandle, NodeHandle) -> bool) -> physics::Filter<'a> {
        let meets = Meets::SolidsFor(self.groups.solver);
        physics::Filter { groups: self.groups.collision, meets, actor: self.node, ignores }
    }

    /// The middle of the collider's round lower end, when it is drawn up by `raise`.
    pub(crate) fn lower_end(&self, raise: f32) -> Vec3 {
        self.feet() + self.up * (raise + self.hull.end_radius())
    }

    pub(crate) fn pose(&self) -> Pose {
        Pose::new(self.position, self.frame)
    }
}
