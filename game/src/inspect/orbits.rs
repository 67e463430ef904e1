//! What it takes to put a body in a circular orbit.

use super::{inspector::body_of, SceneInspector};
use crate::{
    base::{script_on, self_and_ancestors, NodeHandle},
    math::{Vec3, Vec3Ext},
    movement::free::Free,
    physics,
    world::{Coasting, Drawing, GravityField, Ink, Orbiter, Pull, Sketch, World},
};
use fyrox::scene::graph::Graph;

/// The changes that make one.
#[derive(Clone, Debug, PartialEq)]
pub enum CircularOrbit {
    /// Gravity carries a dynamic body round, once it has this velocity. An actor's `Free` mode must let it coast.
    Coasting { body: NodeHandle, velocity: Vec3, flight: Option<(NodeHandle, Free)> },
    /// Any other needs this script, in place of any `Orbiter` that it has.
    Carried { node: NodeHandle, orbiter: Orbiter },
}

impl SceneInspector {
    /// For the body that a selected node is or belongs to. `None` if that has nothing to go round, or cannot fly.
    pub fn circular_orbit(&self, graph: &Graph, selected: NodeHandle) -> Option<CircularOrbit> {
        let world = *self.world(graph);
        let is_body = |&node: &NodeHandle| {
            physics::rigid_body(graph, node).is_some() || script_on::<Orbiter>(graph, node).is_some()
        };
        let actor = || self.owner(graph, selected).filter(|&owner| world.is_actor(owner));
        let node = self_and_ancestors(graph, selected).find(is_body).or_else(actor)?;

        let orbiter = script_on::<Orbiter>(graph, node);
        if orbiter.is_none() && physics::is_dynamic(graph, node) {
            return self.coasting_orbit(node, &world);
        }
        let mut orbiter = orbiter.cloned().unwrap_or_default();
        if world.pose(*orbiter.primary).is_none() {
            *orbiter.primary = attraction_on(node, world.pose(node)?.position, &world)?.field;
        }
        *orbiter.eccentricity = 0.0;
        Some(CircularOrbit::Carried { node, orbiter })
    }

    /// It sets off the way that it faces, or as near to that as is level.
    fn coasting_orbit(&self, node: NodeHandle, world: &World) -> Option<CircularOrbit> {
        let graph = world.graph();
        let flight = match self.starting_modes(graph, node).movement.filter(|_| world.is_actor(node)) {
            Some(mode) => Some((mode, able_to_coast(script_on::<Free>(graph, mode)?))),
            None => None,
        };
        let body = body_of(node, world)?;
        let Attraction { offset, acceleration, .. } = attraction_on(node, body.centre, world)?;
        let own_scale = physics::rigid_body(graph, node)?.gravity_scale();
        let scale = flight.as_ref().map_or(own_scale, |(_, flight)| *flight.gravity_scale);
        let speed = Some(acceleration * scale * offset.norm()).filter(|square| *square > 0.0)?.sqrt();
        let velocity = body.frame.forward().tangent_to(offset.direction()?) * speed;
        Some(CircularOrbit::Coasting { body: node, velocity, flight })
    }

    /// The path of a selected prop that is in a field with orbits.
    pub fn sketch_prop(&self, graph: &Graph, selected: NodeHandle, drawing: &mut Drawing) -> Option<()> {
        /// In seconds.
        const PATH_TIME: f32 = 120.0;

        let world = *self.world(graph);
        let node = self_and_ancestors(graph, selected).find(|&node| physics::is_dynamic(graph, node))?;
        let has_orbits = world.scene.gravity.on(node, world.pose(node)?.position).escape_speed > 0.0;
        let body = (has_orbits && !world.is_actor(node)).then(|| body_of(node, &world))??;
        let gravity_scale = physics::rigid_body(graph, node)?.gravity_scale();
        let path =
            Coasting { body: &body, gravity_scale, dt: world.scene.motions.tick_length() }.path(PATH_TIME, &world);
        Sketch::new(node, body, world, drawing).path(path, Ink::Good);
        Some(())
    }
}

struct Attraction {
    field: NodeHandle,
    /// From that field's node.
    offset: Vec3,
    /// In metres a second squared.
    acceleration: f32,
}

/// Of the field at `place`, apart from a node's own, if that pulls toward a point.
fn attraction_on(node: NodeHandle, place: Vec3, world: &World) -> Option<Attraction> {
    let gravity = world.scene.gravity.round(node, place, world.graph());
    let field = gravity.field?;
    world.script::<GravityField>(field).filter(|field| *field.pull == Pull::Point)?;
    let offset = place - world.pose(field)?.position;
    let acceleration = -gravity.pull.dot(&offset.direction()?);
    (acceleration > 0.0).then_some(Attraction { field, offset, acceleration })
}

fn able_to_coast(flight: &Free) -> Free {
    let mut flight = flight.clone();
    *flight.braking = 0.0;
    if *flight.gravity_scale == 0.0 {
        *flight.gravity_scale = 1.0;
    }
    flight
}
