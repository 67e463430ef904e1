//! Raycasts, sphere casts and capsule casts. Each goes from `from` to `from + along`, and gives the nearest hit.
//! Fyrox's own filters are broken, so every query filters by hand.

use super::{is_part_of, one_way::ONE_WAY_GROUP, LARGEST_SHAPE};
use crate::{
    base::NodeHandle,
    math::{is_sane, Vec3, Vec3Ext},
};
use fyrox::{
    core::algebra::Isometry3,
    graph::SceneGraph,
    scene::{
        collider::{BitMask, Collider, InteractionGroups},
        graph::{
            physics::{Intersection, QueryFilter, QueryResultsStorage, RayCastOptions},
            Graph,
        },
    },
};
use parry3d::shape::{Ball, Capsule, Shape};
use std::{cell::Cell, cmp::Ordering};

/// Fyrox has no overlap query, so that is a cast that goes next to nowhere. In metres.
pub(crate) const NO_WAY: f32 = 1e-3;

thread_local! {
    static CASTS: Cell<usize> = const { Cell::new(0) };
}

/// How many rays and shapes this thread has cast. They are most of what a tick costs.
pub fn casts() -> usize {
    CASTS.get()
}

fn count_cast() {
    CASTS.set(casts().wrapping_add(1));
}

/// Where a cast met something solid.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Hit {
    /// How far the cast went, in metres. Zero if it began inside.
    pub distance: f32,
    /// The point of contact.
    pub point: Vec3,
    /// Out of the surface, against the cast.
    pub normal: Vec3,
    /// The collider's node.
    pub collider: NodeHandle,
    /// The rigid body that the collider belongs to.
    pub body: NodeHandle,
}

/// What a body obeys. It is stopped only by what it shares both kinds of group with.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Groups {
    pub collision: InteractionGroups,
    pub solver: InteractionGroups,
}

/// Whether each is a member of a group that the other's filter lets in.
pub(super) fn interact(a: InteractionGroups, b: InteractionGroups) -> bool {
    a.memberships.0 & b.filter.0 != 0 && b.memberships.0 & a.filter.0 != 0
}

/// The kind of collider that stops a cast.
#[derive(Clone, Copy)]
pub(crate) enum Meets {
    Solids,
    /// Solids that would stop a body with these solver groups.
    SolidsFor(InteractionGroups),
    /// Those, and one-way floors.
    FloorsFor(InteractionGroups),
    Sensors,
}

/// What a cast can hit.
#[derive(Clone, Copy)]
pub(crate) struct Filter<'a> {
    pub groups: InteractionGroups,
    pub meets: Meets,
    /// The actor that the cast is for. It passes through that, and through the actor's other bodies.
    pub actor: NodeHandle,
    /// Given a collider's node and its body's, says whether the cast passes through.
    pub ignores: &'a dyn Fn(NodeHandle, NodeHandle) -> bool,
}

impl<'a> Filter<'a> {
    /// Hits every solid but those that `ignores` picks.
    pub fn ignoring(ignores: &'a dyn Fn(NodeHandle, NodeHandle) -> bool) -> Self {
        let groups = InteractionGroups::new(BitMask::all(), BitMask::all());
        Self { groups, meets: Meets::Solids, actor: NodeHandle::NONE, ignores }
    }

    fn accepts(&self, graph: &Graph, node: NodeHandle, collider: &Collider) -> bool {
        // The ray under a walker's feet starts at the tip of its own capsule.
        if collider.parent() == self.actor {
            return false;
        }
        let is_met = match self.meets {
            Meets::Solids => !collider.is_sensor(),
            Meets::SolidsFor(groups) => !collider.is_sensor() && interact(groups, collider.solver_groups()),
            Meets::FloorsFor(mut groups) => {
                if collider.solver_groups().memberships.0 == ONE_WAY_GROUP {
                    groups.filter.0 |= ONE_WAY_GROUP;
                }
                !collider.is_sensor() && interact(groups, collider.solver_groups())
            }
            Meets::Sensors => collider.is_sensor(),
        };
        is_met && !(self.ignores)(node, collider.parent()) && !is_part_of(graph, collider.parent(), self.actor)
    }
}

/// Whether a cast with this filter would stop at a collider.
pub(crate) fn is_met(graph: &Graph, node: NodeHandle, filter: Filter) -> bool {
    let is_met = |it: &Collider| interact(filter.groups, it.collision_groups()) && filter.accepts(graph, node, it);
    graph.try_get_of_type::<Collider>(node).is_ok_and(is_met)
}

/// Keeps the nearest hit as they come, so that a ray needs no buffer.
struct NearestHit<'a> {
    graph: &'a Graph,
    filter: Filter<'a>,
    direction: Vec3,
    hit: Option<Hit>,
}

impl NearestHit<'_> {
    fn keep_if_nearer(&mut self, found: Intersection) {
        let node = found.collider.transmute();
        let Ok(collider) = self.graph.try_get(found.collider) else { return };
        let is_nearer = self.hit.is_none_or(|hit| found.toi < hit.distance);
        if !is_nearer || !self.filter.accepts(self.graph, node, collider) {
            return;
        }
        // Callers rely on a unit normal that faces the ray, even for one that starts inside a solid.
        let normal = found.normal.direction().unwrap_or(-self.direction);
        self.hit = Some(Hit {
            distance: found.toi,
            point: found.position.coords,
            normal: if normal.dot(&self.direction) > 0.0 { -normal } else { normal },
            collider: node,
            body: collider.parent(),
        });
    }
}

impl QueryResultsStorage for NearestHit<'_> {
    fn push(&mut self, found: Intersection) -> bool {
        self.keep_if_nearer(found);
        // Hits come in no order, so ask for them all.
        true
    }

    fn clear(&mut self) {}

    fn sort_intersections_by<C: FnMut(&Intersection, &Intersection) -> Ordering>(&mut self, _: C) {}
}

/// Casts a ray. A solid that it starts in stops it at once.
pub(crate) fn raycast(graph: &Graph, from: Vec3, along: Vec3, filter: Filter) -> Option<Hit> {
    let direction = along.direction().filter(|_| is_sane(from) && is_sane(along))?;
    let options = RayCastOptions {
        ray_origin: from.into(),
        ray_direction: direction,
        max_len: along.norm(),
        groups: filter.groups,
        sort_results: false,
    };
    let mut nearest = NearestHit { graph, filter, direction, hit: None };
    count_cast();
    graph.physics.cast_ray(options, &mut nearest);
    nearest.hit
}

/// Sweeps a ball. Something that it starts in and is leaving does not stop it.
/// On large shapes the distance errs by centimetres, while the point's depth is exact.
pub(crate) fn sphere_cast(graph: &Graph, from: Vec3, radius: f32, along: Vec3, filter: Filter) -> Option<Hit> {
    cast_shape(graph, from, &Ball::new(radius), along, Overlap::StopsIfDeepening, filter)
}

/// Sweeps a ball that whatever it starts in stops at once.
pub(crate) fn sphere_cast_or_overlap(
    graph: &Graph,
    from: Vec3,
    radius: f32,
    along: Vec3,
    filter: Filter,
) -> Option<Hit> {
    cast_shape(graph, from, &Ball::new(radius), along, Overlap::Stops, filter)
}

/// As [`sphere_cast`], for a capsule whose ends are `spine` from its middle.
pub(crate) fn capsule_cast(
    graph: &Graph,
    from: Vec3,
    spine: Vec3,
    radius: f32,
    along: Vec3,
    filter: Filter,
) -> Option<Hit> {
    let capsule = Capsule::new((-spine).into(), spine.into(), radius);
    cast_shape(graph, from, &capsule, along, Overlap::StopsIfDeepening, filter)
}

/// Anything that such a capsule is in.
pub(crate) fn capsule_overlap(graph: &Graph, at: Vec3, spine: Vec3, radius: f32, filter: Filter) -> Option<Hit> {
    let capsule = Capsule::new((-spine).into(), spine.into(), radius);
    cast_shape(graph, at, &capsule, Vec3::y() * NO_WAY, Overlap::Stops, filter)
}

/// What becomes of a cast that starts inside something.
#[derive(PartialEq)]
enum Overlap {
    Stops,
    StopsIfDeepening,
}

fn cast_shape(
    graph: &Graph,
    from: Vec3,
    shape: &dyn Shape,
    along: Vec3,
    overlap: Overlap,
    filter: Filter,
) -> Option<Hit> {
    // For a ball or a capsule, this is its radius.
    let radius = shape.ccd_thickness();
    let is_usable = is_sane(from) && is_sane(along) && radius > 0.0 && radius < LARGEST_SHAPE;
    let direction = along.direction().filter(|_| is_usable)?;
    let accepts = |node, collider: &Collider| filter.accepts(graph, node, collider);
    count_cast();
    let (collider, found) = graph.physics.cast_shape(
        graph,
        shape,
        &Isometry3::translation(from.x, from.y, from.z),
        &direction,
        along.norm(),
        overlap == Overlap::Stops,
        QueryFilter { groups: Some(filter.groups), predicate: Some(&accepts), ..Default::default() },
    )?;
    let hit = Hit {
        distance: found.toi,
        point: found.witness1.coords,
        normal: found.normal1.into_inner().direction().unwrap_or(-direction),
        collider,
        body: graph.try_get_node(collider).ok()?.parent(),
    };
    is_sane(hit.point).then_some(hit)
}
