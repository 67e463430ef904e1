//! Finding the `Fadeable`s near a line of sight, without looking at every one in every tick.

use crate::{
    base::{NodeHandle, NodeMap, Round},
    math::{box_at, Vec3},
    world::Body,
};
use fyrox::{
    graph::SceneGraph,
    scene::{graph::Graph, mesh::Mesh, node::NodeTrait},
};
use parry3d::bounding_volume::{Aabb, BoundingVolume};

/// One that starts to move can come this far before it is next looked at, and still fade on time. In metres.
const SLACK: f32 = 5.0;

/// Where the meshes on and under a node are.
#[derive(Clone, Copy, Default)]
pub(crate) enum Whereabouts {
    /// It is new, so it may be anywhere.
    #[default]
    Unknown,
    /// No two looks in a row have agreed, so it may be anywhere by now.
    Moving(Aabb),
    Still(Aabb),
}

#[derive(Default)]
pub(crate) struct Occluders {
    pub nodes: NodeMap<Whereabouts>,
    round: Round,
}

impl Occluders {
    /// Looks again at those whose turn it is.
    pub fn review(&mut self, graph: &Graph) {
        for index in self.round.next(self.nodes.len()) {
            let Some((&node, whereabouts)) = self.nodes.get_index_mut(index) else { continue };
            let bounds = bounds_of(graph, node);
            *whereabouts = match *whereabouts {
                Whereabouts::Moving(known) | Whereabouts::Still(known) if known == bounds => Whereabouts::Still(bounds),
                // One look is not enough, because Fyrox may not have placed a new mesh yet.
                _ => Whereabouts::Moving(bounds),
            };
        }
    }

    /// Those that may come between an eye and a body.
    pub fn near(&self, eye: Vec3, body: &Body) -> impl Iterator<Item = NodeHandle> + '_ {
        let sight = box_at(eye).merged(&box_at(body.centre)).loosened(body.hull.reach() + SLACK);
        let may_be_near = move |(_, whereabouts): &(_, &Whereabouts)| match whereabouts {
            Whereabouts::Still(bounds) => bounds.intersects(&sight),
            Whereabouts::Unknown | Whereabouts::Moving(_) => true,
        };
        self.nodes.iter().filter(may_be_near).map(|(&node, _)| node)
    }
}

fn bounds_of(graph: &Graph, node: NodeHandle) -> Aabb {
    let Ok(node) = graph.try_get_node(node) else { return Aabb::new_invalid() };
    let own = node.cast::<Mesh>().map_or_else(Aabb::new_invalid, |mesh| {
        let bounds = NodeTrait::local_bounding_box(mesh).transform(&mesh.global_transform());
        Aabb::new(bounds.min.into(), bounds.max.into())
    });
    node.children().iter().fold(own, |bounds, &child| bounds.merged(&bounds_of(graph, child)))
}
