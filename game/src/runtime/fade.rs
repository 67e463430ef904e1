use super::{is_bystander, occluders::Occluders, ActorState, CameraRig, RigState};
use crate::{
    base::{script, NodeHandle, NodeMap},
    camera::Dither,
    math::{clamp, Vec3},
    registry::{Component, ScriptWorld},
    world::{Body, SceneContext, World},
};
use fyrox::{
    core::math::{aabb::AxisAlignedBoundingBox, ray::Ray},
    graph::SceneGraph,
    scene::{graph::Graph, mesh::Mesh, node::NodeTrait},
};
use parry3d::{query::PointQuery, shape::Segment};

script! {
    /// Marks a node and all under it as something that fades while it hides the actor, and does not push the camera.
    pub struct Fadeable("de43efe3-ed95-4b77-8f1f-ebf908debdf6") {
        /// How much of it still shows when faded, from 0 to 1.
        #[reflect(min_value = 0.0, max_value = 1.0, step = 0.05)]
        opacity: f32 = 0.25,
        /// How long fading out or back takes, in seconds.
        #[reflect(min_value = 0.0, max_value = 30.0, step = 0.05, tag = "unit: s")]
        fade_time: f32 = 0.25,
    }
}

impl Fadeable {
    fn faded(&self) -> f32 {
        clamp(*self.opacity, 0.0, 1.0)
    }

    /// How far its opacity changes in one tick.
    fn step(&self, dt: f32) -> f32 {
        /// So that a fade of nothing, or a very slow one, still ends.
        const LEAST_STEP: f32 = 1e-3;

        clamp((1.0 - self.faded()) * dt / *self.fade_time, LEAST_STEP, 1.0)
    }
}

impl Component for Fadeable {
    fn check(&self, node: NodeHandle, world: &ScriptWorld) {
        for (mesh, fault) in Dither::faults(world.graph(), node) {
            world.advise(node, &format!("cannot fade the mesh \"{}\", which {fault}", world.name(mesh)));
        }
    }
}

/// How much shows of another actor that is right in the way.
const BYSTANDER_OPACITY: f32 = 0.3;
/// It starts to fade this far from the line of sight, in metres.
const BYSTANDER_MARGIN: f32 = 0.2;

/// The opacity of everything that a camera may fade.
#[derive(Default)]
pub(crate) struct Fades {
    pub occluders: Occluders,
    /// The `Fadeable`s that are in the way in this tick.
    in_the_way: Vec<NodeHandle>,
    /// Only what is not wholly opaque.
    pub opacities: NodeMap<f32>,
    pub dither: Dither,
}

impl Fades {
    pub fn opacity(&self, node: NodeHandle) -> f32 {
        self.opacities.get(&node).copied().unwrap_or(1.0)
    }

    pub fn update(
        &mut self,
        rigs: &NodeMap<RigState>,
        actors: &NodeMap<ActorState>,
        scene: &SceneContext,
        graph: &mut Graph,
        dt: f32,
    ) {
        let world = scene.world(graph);
        self.fade_occluders(rigs, world, dt);
        self.fade_bystanders(rigs, actors, world);
        self.fade_close_actors(rigs, world);
        self.opacities.retain(|_, opacity| *opacity < 1.0);
        self.dither.show(&self.opacities, graph);
    }

    /// Fades out what comes between a camera and its actor, and fades the rest back in.
    fn fade_occluders(&mut self, rigs: &NodeMap<RigState>, world: World, dt: f32) {
        self.occluders.review(world.graph());
        self.in_the_way.clear();
        for sight in sight_lines(rigs, world) {
            let is_in_the_way = |&node: &NodeHandle| {
                let is_fadeable = node != sight.body.node && world.script::<Fadeable>(node).is_some();
                is_fadeable && hides(world.graph(), node, sight.eye, &sight.body)
            };
            self.in_the_way.extend(self.occluders.near(sight.eye, &sight.body).filter(is_in_the_way));
        }
        for &node in &self.in_the_way {
            self.opacities.entry(node).or_insert(1.0);
        }
        for (node, opacity) in &mut self.opacities {
            // What is no longer fadeable, or no longer watched, goes back at once.
            *opacity = world.script::<Fadeable>(*node).map_or(1.0, |fadeable| {
                if self.in_the_way.contains(node) {
                    (*opacity - fadeable.step(dt)).max(fadeable.faded())
                } else {
                    (*opacity + fadeable.step(dt)).min(1.0)
                }
            });
        }
    }

    /// Fades the other actors that a camera passes through or behind, since they do not push it.
    fn fade_bystanders(&mut self, rigs: &NodeMap<RigState>, actors: &NodeMap<ActorState>, world: World) {
        for sight in sight_lines(rigs, world).filter(|sight| sight.collides) {
            let reach = (sight.body.centre - sight.eye).norm() + *sight.rig.actor_fade_distance;
            let is_near = |other: &&Body| (other.centre - sight.eye).norm() < reach + other.height() + other.radius();
            let others = actors.values().filter_map(|actor| actor.body.as_ref()).filter(is_near);
            for other in others.filter(|it| is_bystander(&it.hull) && !world.counts_as(it.node, sight.body.node)) {
                self.fade_to(other.node, sight.opacity_up_close(other).min(sight.opacity_in_the_way(other)));
            }
        }
    }

    /// Fades an actor as its camera comes near, so that it never fills the screen.
    fn fade_close_actors(&mut self, rigs: &NodeMap<RigState>, world: World) {
        for sight in sight_lines(rigs, world).filter(|sight| sight.body.node.is_some()) {
            self.fade_to(sight.body.node, sight.opacity_up_close(&sight.body));
        }
    }

    /// Leaves a node that has faded further already.
    fn fade_to(&mut self, node: NodeHandle, opacity: f32) {
        if opacity < self.opacity(node) {
            self.opacities.insert(node, opacity);
        }
    }
}

/// From a camera to the actor that it shows.
struct SightLine<'a> {
    rig: &'a CameraRig,
    eye: Vec3,
    body: Body,
    chest: Vec3,
    collides: bool,
}

impl SightLine<'_> {
    fn opacity_up_close(&self, actor: &Body) -> f32 {
        let distance = *self.rig.actor_fade_distance;
        if distance > 0.0 {
            clamp(gap_to(actor, self.eye) / distance, 0.0, 1.0)
        } else {
            1.0
        }
    }

    fn opacity_in_the_way(&self, other: &Body) -> f32 {
        /// Going to and fro between two lines soon finds where they are nearest.
        const ROUNDS: usize = 3;

        let chest = self.chest;
        let line = Segment::new(chest.into(), self.eye.into());
        let nearest_to = |point: Vec3| line.project_local_point(point.into(), true).point.into();
        let nearest = (0..ROUNDS).fold(nearest_to(other.centre), |point, _| nearest_to(on_spine(other, point)));
        let cover = 1.0 - clamp(gap_to(other, nearest) / BYSTANDER_MARGIN, 0.0, 1.0);
        // One that stands beside the actor or beyond it hides nothing, however near it is.
        let in_front = clamp((nearest - chest).norm() / self.body.radius(), 0.0, 1.0);
        1.0 - (1.0 - BYSTANDER_OPACITY) * cover * in_front
    }
}

fn sight_lines<'a>(rigs: &'a NodeMap<RigState>, world: World<'a>) -> impl Iterator<Item = SightLine<'a>> {
    rigs.iter().filter_map(move |(&node, state)| {
        let pose = state.output?.pose;
        let subject = state.subject()?;
        let [_, chest] = subject.head_and_chest();
        Some(SightLine {
            rig: world.script(node)?,
            eye: pose.position,
            body: subject.body,
            chest,
            collides: pose.collides(),
        })
    })
}

/// From a point to the capsule that stands in for the actor.
pub(crate) fn gap_to(body: &Body, point: Vec3) -> f32 {
    (point - on_spine(body, point)).norm() - body.hull.radius
}

/// The nearest place to a point on that capsule's axis.
fn on_spine(body: &Body, point: Vec3) -> Vec3 {
    let half_spine = (body.hull.half_height - body.hull.radius).max(0.0);
    body.centre + body.frame.up() * clamp((point - body.centre).dot(&body.frame.up()), -half_spine, half_spine)
}

/// Whether a node or any under it hides the body. It goes by meshes, so that a collider is not needed.
fn hides(graph: &Graph, node: NodeHandle, eye: Vec3, body: &Body) -> bool {
    let Ok(node) = graph.try_get_node(node) else { return false };
    node.cast::<Mesh>().is_some_and(|mesh| mesh_hides(mesh, eye, body))
        || node.children().iter().any(|&child| hides(graph, child, eye, body))
}

/// Tests the mesh's own box, in its own space, where that box is tight however the mesh is turned.
fn mesh_hides(mesh: &Mesh, eye: Vec3, body: &Body) -> bool {
    /// The knees, the waist and the head, in half heights above the centre.
    const WATCHED_HEIGHTS: [f32; 3] = [-0.5, 0.0, 0.7];

    let Some(inward) = mesh.global_transform().try_inverse() else { return false };
    let local = |point: Vec3| inward.transform_point(&point.into()).coords;

    // The box grows by half the body's radius, so that it fades before it covers the middle.
    let units_per_metre = Vec3::from_fn(|axis, _| inward.fixed_view::<1, 3>(axis, 0).norm());
    let padding = units_per_metre * body.hull.radius / 2.0;
    let bounds = NodeTrait::local_bounding_box(mesh);
    let bounds = AxisAlignedBoundingBox::from_min_max(bounds.min - padding, bounds.max + padding);

    let is_hidden = |height: f32| {
        let part = body.centre + body.up * body.hull.half_height * height;
        Ray::from_two_points(local(eye), local(part)).aabb_intersection(&bounds).is_some()
    };
    bounds.is_contains_point(local(eye)) || WATCHED_HEIGHTS.into_iter().any(is_hidden)
}
