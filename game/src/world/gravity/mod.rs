//! The gravity of a scene: its fields as they are in this tick, and their pull at any point.

mod attractor;
mod field;
mod overlap;
mod prediction;
mod script;

pub(crate) use field::LocalGravity;
pub(crate) use prediction::Coasting;
pub use script::{Falloff, GravityField, Pull};

use super::{Orbits, Rails, Volume, VolumeIndex};
use crate::{
    base::{enabled_node, is_on_or_under, script_on, self_and_ancestors, NodeHandle, NodeMap},
    math::{box_at, Pose, Vec3},
    physics::{self, BodyShape},
};
use attractor::{Attractor, Shared};
use field::{Field, Strength};
use fyrox::scene::graph::Graph;
use overlap::Overlap;
use parry3d::{bounding_volume::Aabb, math::Vector, shape::Polyline};
use std::{cell::RefCell, rc::Rc};

/// The shape that a field pulls toward, kept because it is slow to make.
#[derive(Default)]
pub(crate) struct ShapeCache {
    body: RefCell<Option<Rc<BodyShape>>>,
    curve: RefCell<Option<Rc<Polyline>>>,
}

impl ShapeCache {
    fn body(&self, body: NodeHandle, graph: &Graph) -> Option<(Attractor, Pose)> {
        let mut kept = self.body.borrow_mut();
        kept.take_if(|shape| shape.is_outdated(graph, body));
        let shape = kept.get_or_insert_with(|| BodyShape::of(graph, body).into()).clone();
        let origin = physics::pose_of(graph, body).filter(|_| !shape.is_empty())?;
        Some((Attractor::Body(Shared(shape)), origin))
    }

    fn curve(&self, rail: NodeHandle, rails: &Rails) -> Option<(Attractor, Pose)> {
        let (spline, origin) = rails.way_through(rail).filter(|(spline, _)| spline.is_usable())?;
        let points = || spline.stations().iter().map(|station| Vector::from(station.pose.position));
        let mut kept = self.curve.borrow_mut();
        kept.take_if(|curve| !curve.vertices().iter().copied().eq(points()));
        let curve = kept.get_or_insert_with(|| Polyline::new(points().collect(), None).into()).clone();
        Some((Attractor::Curve(Shared(curve)), origin))
    }
}

#[derive(Default)]
pub(crate) struct Gravity {
    pub nodes: NodeMap<ShapeCache>,
    fields: VolumeIndex<Field>,
    of_scene: Vec3,
    /// As of the last refresh but one.
    of_scene_before: Vec3,
}

impl Gravity {
    /// Reads the fields where they now are.
    pub fn refresh(&mut self, graph: &Graph, rails: &Rails, orbits: &Orbits) {
        self.of_scene_before = std::mem::replace(&mut self.of_scene, physics::scene_gravity(graph));
        let placed = |(&node, cache): (&NodeHandle, &ShapeCache)| {
            let (volume, field) = read_field(node, cache, graph, rails)?;
            Some((volume, Field { carriage: orbits.carriage_of(node, graph), ..field }))
        };
        self.fields.refresh(self.nodes.iter().filter_map(placed));
    }

    /// One field as it is at this moment, for checks and gizmos.
    fn field_of(&self, node: NodeHandle, graph: &Graph, rails: &Rails) -> Option<(Volume, Field)> {
        read_field(node, self.nodes.get(&node).unwrap_or(&ShapeCache::default()), graph, rails)
    }

    /// Whether there is no field, and the last refresh did not take one away either.
    pub fn is_uniform(&self) -> bool {
        self.nodes.is_empty() && !self.fields.has_changed()
    }

    /// False only if the last refresh changed nothing there.
    pub fn has_changed_in(&self, bounds: &Aabb) -> bool {
        self.of_scene != self.of_scene_before || self.fields.has_changed_in(bounds)
    }

    pub fn at(&self, point: Vec3) -> Vec3 {
        self.on(NodeHandle::NONE, point).pull
    }

    /// The gravity on a body that is at a point. It is not pulled by a field of its own.
    pub fn on(&self, body: NodeHandle, point: Vec3) -> LocalGravity {
        self.among(|field| field.body != Some(body), point)
    }

    /// The same, leaving out every field that is on or under `node`.
    pub fn round(&self, node: NodeHandle, point: Vec3, graph: &Graph) -> LocalGravity {
        self.among(|field| !is_on_or_under(graph, field.node, node), point)
    }

    fn among(&self, counts: impl Fn(&Field) -> bool, point: Vec3) -> LocalGravity {
        if self.fields.is_empty() {
            return self.outside_fields();
        }
        let mut overlap = Overlap::default();
        self.add_fields(&mut overlap, counts, point);
        overlap.gravity().unwrap_or_else(|| self.outside_fields())
    }

    fn add_fields(&self, overlap: &mut Overlap, counts: impl Fn(&Field) -> bool, point: Vec3) {
        for (volume, field) in self.fields.near(box_at(point)).filter(|(_, field)| counts(field)) {
            overlap.add(point, volume, field);
        }
    }

    fn outside_fields(&self) -> LocalGravity {
        LocalGravity { pull: self.of_scene, ..LocalGravity::default() }
    }

    /// The physics gives props the scene's gravity already, so they get only the difference.
    pub fn pull_prop(&self, graph: &mut Graph, node: NodeHandle, prop: &mut physics::Prop, dt: f32) {
        let Some(pose) = enabled_node(graph, node).and_then(|_| physics::pose_of(graph, node)) else {
            *prop = physics::Prop::default();
            return;
        };
        let mut gravity = self.on(node, pose.position);
        if gravity.escape_speed > 0.0 {
            let velocity = physics::motion_of(graph, node).unwrap_or_default().velocity - gravity.carriage.velocity;
            gravity = self.on(node, pose.position + velocity * physics::force_lead(graph, dt));
        }
        prop.pull(graph, node, gravity.pull - self.of_scene);
    }
}

/// A field that lacks its colliders or its rail pulls toward its node.
fn read_field(node: NodeHandle, cache: &ShapeCache, graph: &Graph, rails: &Rails) -> Option<(Volume, Field)> {
    let script = script_on::<GravityField>(graph, node)?;
    let pose = physics::pose_of(graph, node)?;
    let body = || self_and_ancestors(graph, node).find(|&above| physics::rigid_body(graph, above).is_some());
    let half_length = if *script.length > 0.0 { *script.length / 2.0 } else { f32::INFINITY };
    let placed = match *script.pull {
        Pull::Point => Some((Attractor::Point, pose)),
        Pull::Directional => Some((Attractor::Plane, pose)),
        Pull::None => Some((Attractor::Nothing, pose)),
        Pull::Collider => body().and_then(|body| cache.body(body, graph)),
        Pull::Line => Some((Attractor::Line { half_length }, pose)),
        Pull::Ring => Some((Attractor::Ring { radius: *script.ring_radius }, pose)),
        Pull::Rail => cache.curve(script.rail_of(node), rails),
    };
    let (attractor, origin) = placed.unwrap_or((Attractor::Point, pose));
    // A plain field does pull the body that it is on, which is how a game gives one a gravity of its own.
    let spares_body = attractor.is_shaped() || *script.falloff != Falloff::None;
    let field = Field {
        node,
        body: spares_body.then(body).flatten(),
        attractor,
        origin,
        is_inverted: *script.inverted,
        strength: Strength::of(script),
        priority: *script.priority,
        blend_distance: *script.blend_distance,
        carriage: Default::default(),
    };
    Some((script.volume(pose), field))
}
