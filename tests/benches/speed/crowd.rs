//! Crowds that walk straight out from the middle, so that every heading occurs and nobody collides.

use crate::{microseconds, own_time, CROWD, DT, SPEED, TICKS, WARM_UP_TICKS};
use fyrox::scene::{graph::Graph, Scene};
use tests::{
    defaults::{WALKER_MASS, WALKER_RADIUS},
    *,
};

/// The height of a stair, in metres. Each is 1 m deep, so this is also their slope.
const RISE: f32 = 0.2;
/// Enough that nobody reaches the top.
const STAIRS: usize = 60;
/// Between neighbours at the start, in metres.
const SPACING: f32 = 2.0;
/// How far above the ground each one starts, in metres.
const DROP: f32 = 0.25;

#[derive(Clone, Copy, Debug)]
pub enum Terrain {
    Box,
    /// Bumpy, of 32,258 triangles.
    Mesh,
    /// A square pit whose sides are steps of 0.2 m by 1 m.
    Stairs,
}

impl Terrain {
    pub const MESH_SIDE: f32 = 140.0;
    pub const MESH_CELLS: u32 = 127;

    pub fn height(self, x: f32, z: f32) -> f32 {
        match self {
            Self::Box => 0.0,
            Self::Mesh => 0.25 * (x * 0.9).sin() * (z * 0.8).cos(),
            Self::Stairs => RISE * x.abs().max(z.abs()).floor(),
        }
    }

    pub fn slabs(self) -> Vec<Slab> {
        let floor = Slab::new(v(0.0, -1.0, 0.0), v(400.0, 2.0, 400.0));
        let ring = |step: usize| {
            let out = step as f32 + 0.5;
            let length = 2.0 * step as f32 + 2.0;
            // Each slab is two stairs thick, so its middle is one stair below its top.
            let middle = RISE * step as f32 - RISE;
            let sides = move |out| {
                [
                    Slab::new(v(out, middle, 0.0), v(1.0, 2.0 * RISE, length)),
                    Slab::new(v(0.0, middle, out), v(length, 2.0 * RISE, 1.0)),
                ]
            };
            [out, -out].into_iter().flat_map(sides)
        };
        match self {
            Self::Box => vec![floor],
            Self::Mesh => Vec::new(),
            Self::Stairs => (0..STAIRS).flat_map(ring).collect(),
        }
    }

    /// Each one's feet and heading.
    pub fn starts(self, count: usize) -> impl Iterator<Item = Pose> {
        let side = (count as f32).sqrt().ceil() as usize;
        // A quarter of a place off the middle, where "straight out" would be no direction.
        let along = move |line: usize| (line as f32 - side as f32 / 2.0 + 0.25) * SPACING;
        (0..count).map(move |index| {
            let x = along(index % side);
            let z = along(index / side);
            Pose::new(v(x, self.height(x, z) + DROP, z), Frame::facing(v(x, 0.0, z), Vec3::y()))
        })
    }

    fn scene(self) -> Scene {
        let mut scene = Scene::new();
        for slab in self.slabs() {
            kit::fixed_box(&mut scene.graph, NodeHandle::NONE, "Slab", slab.centre, slab.size);
        }
        if let Self::Mesh = self {
            mesh_ground(&mut scene.graph, Self::MESH_SIDE, Self::MESH_CELLS, |x, z| self.height(x, z));
        }
        scene
    }
}

/// Where an actor's movement, controller and brain are.
#[derive(Clone, Copy)]
pub enum Layout {
    /// On the body, which makes the same nodes as a bare body has.
    OneNode,
    Children,
}

struct Member {
    node: NodeHandle,
    start: Pose,
}

pub struct Crowd {
    simulation: Simulation,
    members: Vec<Member>,
}

impl Crowd {
    fn new(terrain: Terrain, count: usize, add: impl Fn(&mut Graph, Pose) -> NodeHandle) -> Self {
        let mut scene = terrain.scene();
        let members = terrain.starts(count).map(|start| Member { node: add(&mut scene.graph, start), start }).collect();
        Self { simulation: Simulation::new(Tether::new(), scene), members }
    }

    pub fn of_actors(terrain: Terrain, count: usize, layout: Layout) -> Self {
        Self::new(terrain, count, |graph, start| {
            let (actor, mut movement) =
                kit::actor(graph, NodeHandle::NONE, "Walker", Build::Walker, MovementKind::Grounded);
            graph[actor].local_transform_mut().set_position(start.position).set_rotation(start.frame.0);
            let controller = match layout {
                Layout::Children => kit::empty(graph, actor, "Controller", Vec3::zeros()),
                Layout::OneNode => {
                    graph.remove_node(movement);
                    movement = actor;
                    actor
                }
            };
            *kit::edit::<Actor>(graph, actor).movement = movement;
            // `edit` adds a script that the node lacks.
            kit::edit::<Grounded>(graph, movement);
            kit::edit::<Controller>(graph, controller);
            kit::edit::<Timed>(graph, controller).action.clear();
            actor
        })
    }

    /// All after one target, which circles them faster than they can run.
    pub fn of_followers(count: usize) -> Self {
        let mut crowd = Self::of_actors(Terrain::Box, count, Layout::OneNode);
        let graph = crowd.simulation.graph_mut();
        let circle = [v(60.0, 0.0, 0.0), v(0.0, 0.0, 60.0), v(-60.0, 0.0, 0.0), v(0.0, 0.0, -60.0)];
        let rail = kit::rail(graph, NodeHandle::NONE, "Rail", &circle, true);
        let target = kit::scripted(graph, NodeHandle::NONE, "Target", |it: &mut RailFollower| {
            *it.rail = rail;
            *it.speed = 1.5 * SPEED;
        });
        crowd.follow(target);
        crowd
    }

    /// Each has a controller and a brain, which ask for nothing.
    pub fn of_standing_actors(count: usize) -> Self {
        let mut crowd = Self::of_actors(Terrain::Box, count, Layout::OneNode);
        for member in &crowd.members {
            *kit::edit::<Timed>(crowd.simulation.graph_mut(), member.node).direction = Vec2::zeros();
        }
        crowd
    }

    /// Gives each a `Follow` brain in place of its own.
    pub fn follow(&mut self, target: NodeHandle) {
        let graph = self.simulation.graph_mut();
        for &Member { node: actor, .. } in &self.members {
            let brain = graph[actor].scripts().position(|script| script.cast::<Timed>().is_some()).unwrap();
            graph[actor].remove_script(brain);
            *kit::edit::<Follow>(graph, actor).target = target;
        }
    }

    /// The same capsules with no scripts, gliding clear of the ground, which is the cheapest that the engine can do.
    pub fn of_bodies(terrain: Terrain, count: usize) -> Self {
        Self::new(terrain, count, |graph, start| {
            // The walker's capsule as the ground motor shortens it, to float a step above the feet.
            let capsule = ColliderShape::capsule(v(0.0, 0.65, 0.0), v(0.0, 1.5, 0.0), WALKER_RADIUS);
            let node = kit::body(graph, NodeHandle::NONE, "Body", start.position, RigidBodyType::Dynamic, capsule);
            let climb = if let Terrain::Stairs = terrain { RISE } else { 0.0 };
            let body = graph[node].as_rigid_body_mut();
            body.set_rotation(start.frame.0);
            body.set_mass(WALKER_MASS);
            body.set_gravity_scale(0.0);
            body.set_lin_vel((start.frame.forward() + Vec3::y() * climb) * SPEED);
            node
        })
    }

    pub fn graph(&mut self) -> &mut Graph {
        self.simulation.graph_mut()
    }

    pub fn own_time(&mut self) -> f64 {
        own_time(&mut self.simulation)
    }

    /// Ticks, and returns the time of Tether and the engine, in microseconds.
    pub fn whole_time(&mut self) -> f64 {
        microseconds(|| self.simulation.step(DT))
    }

    pub fn push_and_step(&mut self) -> f64 {
        microseconds(|| {
            for Member { node, start } in &self.members {
                self.simulation.graph_mut()[*node].as_rigid_body_mut().apply_force(start.frame.forward());
            }
            internal::step_engine(&mut self.simulation, DT);
        })
    }

    pub fn distances(&self) -> impl Iterator<Item = f32> + '_ {
        let position = |node: NodeHandle| self.simulation.graph()[node].global_position();
        self.members.iter().map(move |member| (position(member.node) - member.start.position).xz().norm())
    }

    pub fn have_all_moved(&self) -> bool {
        /// In metres.
        const A_START: f32 = 0.05;

        self.distances().all(|distance| distance > A_START)
    }
}

/// Of the distance that a race covers at full speed.
fn share_of_the_way(distance: f32) -> f32 {
    distance / (SPEED * DT * (WARM_UP_TICKS + TICKS) as f32)
}

pub fn mean_percent_of_the_way(distances: impl Iterator<Item = f32>) -> f64 {
    f64::from(share_of_the_way(distances.sum())) * 100.0 / CROWD as f64
}

/// Fails a crowd that did not do the work.
pub fn assert_covered_the_distance(who: &str, distances: impl Iterator<Item = f32>) {
    let shortest = share_of_the_way(least(distances));
    assert!(shortest > 0.8, "one of {who} went only {shortest} of the way");
}
