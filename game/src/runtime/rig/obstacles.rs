//! What stops a camera, and what it goes through.

use super::{blend_stack::MOST_SHOTS, CameraRig};
use crate::{
    base::{self_and_ancestors, NodeHandle},
    camera::{Lens, Probe, Subject},
    physics::{Filter, Hull},
    runtime::Fadeable,
    world::{OneWay, World},
};

/// An actor that reaches further than this from its middle is scenery to a camera, in metres.
const LARGEST_BYSTANDER: f32 = 2.0;

/// Whether an actor of this size fades when it comes between a camera and its actor, and does not push it.
pub(crate) fn is_bystander(hull: &Hull) -> bool {
    hull.reach() <= LARGEST_BYSTANDER
}

#[derive(Clone, Copy)]
pub(super) struct Obstacles<'a> {
    pub rig: &'a CameraRig,
    pub world: World<'a>,
    /// The actors that the rig is showing.
    pub actors: [NodeHandle; MOST_SHOTS],
    /// The one that it is showing now.
    pub subject: &'a Subject,
}

impl Obstacles<'_> {
    /// Runs `work` with a probe for a camera that has this lens.
    pub fn probe<R>(&self, lens: Lens, work: impl FnOnce(&Probe) -> R) -> R {
        let ignores = |collider, body| self.is_passed(collider, body);
        let mut filter = Filter::ignoring(&ignores);
        filter.groups.filter = *self.rig.collides_with;
        work(&Probe { graph: self.world.graph(), filter, lens, subject: self.subject })
    }

    fn is_passed(&self, collider: NodeHandle, body: NodeHandle) -> bool {
        let world = &self.world;
        let is_marked = |node| world.script::<Fadeable>(node).is_some() || world.script::<OneWay>(node).is_some();
        self.actors.iter().any(|&actor| actor.is_some() && world.counts_as(body, actor))
            || world.hull_of(world.actor_over(body)).is_some_and(|hull| is_bystander(&hull))
            || self_and_ancestors(world.graph(), collider).any(is_marked)
    }
}
