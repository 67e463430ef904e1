use super::{dither::Dither, CameraRig, RigState};
use crate::{director::Roster, script::prelude::*, world::Surroundings, Body};
use fyrox::{
    core::math::{aabb::AxisAlignedBoundingBox, ray::Ray},
    graph::SceneGraph,
    scene::{graph::Graph, mesh::Mesh, node::NodeTrait},
};

script! {
    /// Marks a node and all under it as something that fades while it hides the actor, and does not push the camera.
    pub struct Fadeable("de43efe3-ed95-4b77-8f1f-ebf908debdf6") {
        /// How much of it still shows when faded, from 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        opacity: f32 = 0.25,
        /// How long fading out or back takes, in seconds.
        #[reflect(min_value = 0.0, max_value = 30.0, step = 0.05)]
        fade_time: f32 = 0.25,
    }
}

impl Part for Fadeable {}

/// The opacity of everything that a camera may fade.
#[derive(Default)]
pub(crate) struct Fades {
    pub nodes: Roster<()>,
    /// Only what is not wholly opaque.
    opacities: Roster<f32>,
    pub dither: Dither,
}

impl Fades {
    pub fn opacity(&self, node: NodeHandle) -> f32 {
        self.opacities.get(&node).copied().unwrap_or(1.0)
    }

    pub fn update(&mut self, rigs: &Roster<RigState>, around: &Surroundings, graph: &mut Graph, dt: f32) {
        let world = around.world(graph);
        let views = || {
            rigs.iter().filter_map(|(&node, state)| {
                Some((world.script::<CameraRig>(node)?, state.picture?.pose.position, state.subject()?.body))
            })
        };
        for (node, opacity) in &mut self.opacities {
            // What is no longer fadeable, or no longer watched, goes back at once.
            if world.script::<Fadeable>(*node).is_none() {
                *opacity = 1.0;
            }
        }
        for &node in self.nodes.keys() {
            let Some(fadeable) = world.script::<Fadeable>(node) else { continue };
            let hides = views().any(|(_, eye, body)| body.node != node && hides(graph, node, eye, &body));
            let (now, faded) =
                (self.opacities.get(&node).copied().unwrap_or(1.0), between(*fadeable.opacity, 0.0, 1.0));
            let step = between((1.0 - faded) * dt / *fadeable.fade_time, 1e-3, 1.0);
            if hides || now < 1.0 {
                self.opacities.insert(node, if hides { (now - step).max(faded) } else { (now + step).min(1.0) });
            }
        }
        for (rig, eye, body) in views() {
            let opacity = between(gap_to(&body, eye) / *rig.actor_fade_distance, 0.0, 1.0);
            if opacity < 1.0 && *rig.actor_fade_distance > 0.0 && body.node.is_some() {
                self.opacities.insert(body.node, opacity);
            }
        }
        self.opacities.retain(|_, opacity| *opacity < 1.0);
        self.dither.show(&self.opacities, graph);
    }
}

/// From a point to the capsule that stands in for the actor.
fn gap_to(body: &Body, point: Vec3) -> f32 {
    let (offset, spine) = (point - body.centre, (body.hull.half_height - body.hull.radius).max(0.0));
    (offset - body.frame.up() * between(offset.dot(&body.frame.up()), -spine, spine)).norm() - body.hull.radius
}

/// Goes by the meshes' own boxes, so that a collider is not needed.
fn hides(graph: &Graph, node: NodeHandle, eye: Vec3, body: &Body) -> bool {
    let Ok(node) = graph.try_get_node(node) else { return false };
    let covers = |mesh: &Mesh| {
        let inward = mesh.global_transform().try_inverse()?;
        let bounds = NodeTrait::local_bounding_box(mesh);
        let padding = Vec3::from_fn(|axis, _| inward.fixed_view::<1, 3>(axis, 0).norm()) * body.hull.radius / 2.0;
        let bounds = AxisAlignedBoundingBox::from_min_max(bounds.min - padding, bounds.max + padding);
        let local = |point: Vec3| inward.transform_point(&point.into()).coords;
        let mut parts =
            [-0.5, 0.0, 0.7].into_iter().map(|height| body.centre + body.up * body.hull.half_height * height);
        let is_behind = |part| Ray::from_two_points(local(eye), local(part)).aabb_intersection(&bounds).is_some();
        Some(bounds.is_contains_point(local(eye)) || parts.any(is_behind))
    };
    node.cast::<Mesh>().and_then(covers).unwrap_or(false)
        || node.children().iter().any(|&child| hides(graph, child, eye, body))
}
