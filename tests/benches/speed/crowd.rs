//! Crowds that walk straight out from the middle, so that every heading occurs and nobody collides.

use crate::{microseconds, DT, SPEED};
use fyrox::scene::{graph::Graph, Scene};
use tests::*;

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
            Self::Stairs => 0.2 * x.abs().max(z.abs()).floor(),
        }
    }

    pub fn slabs(self) -> Vec<Slab> {
        let floor = Slab::new(v(0.0, -1.0, 0.0), v(400.0, 2.0, 400.0));
        let ring = |step: usize| {
            let (out, top, long) = (step as f32 + 0.5, 0.2 * step as f32 - 0.2, 2.0 * step as f32 + 2.0);
            let sides = move |out| [(v(out, top, 0.0), v(1.0, 0.4, long)), (v(0.0, top, out), v(long, 0.4, 1.0))];
            [out, -out].into_iter().flat_map(sides).map(|(centre, size)| Slab::new(centre, size))
        };
        match self {
            Self::Box => vec![floor],
            Self::Mesh => Vec::new(),
            Self::Stairs => (0..60).flat_map(ring).collect(),
        }
    }

    /// Each one's feet and heading.
    pub fn starts(self, count: usize) -> impl Iterator<Item = Pose> {
        let side = (count as f32).sqrt().ceil() as usize;
        (0..count).map(move |index| {
            let [x, z] = [index % side, index / side].map(|line| (line as f32 - side as f32 / 2.0 + 0.25) * 2.0);
            Pose::new(v(x, self.height(x, z) + 0.25, z), Frame::facing(v(x, 0.0, z), Vec3::y()))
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

pub struct Crowd {
    simulation: Simulation,
    members: Vec<(NodeHandle, Pose)>,
}

impl Crowd {
    fn new(terrain: Terrain, count: usize, add: impl Fn(&mut Graph, Pose) -> NodeHandle) -> Self {
        let mut scene = terrain.scene();
        let members = terrain.starts(count).map(|start| (add(&mut scene.graph, start), start)).collect();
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
                    graph.remove_node(std::mem::replace(&mut movement, actor));
                    actor
                }
            };
            *kit::edit::<Actor>(graph, actor).movement = movement;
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
            (*it.rail, *it.speed) = (rail, 1.5 * SPEED);
        });
        for &(actor, _) in &crowd.members {
            let brain = graph[actor].scripts().position(|it| it.cast::<Timed>().is_some()).unwrap();
            graph[actor].remove_script(brain);
            *kit::edit::<Follow>(graph, actor).target = target;
        }
        crowd
    }

    /// The same capsules with no scripts, gliding clear of the ground, which is the cheapest that the engine can do.
    pub fn of_bodies(terrain: Terrain, count: usize) -> Self {
        Self::new(terrain, count, |graph, start| {
            let capsule = ColliderShape::capsule(v(0.0, 0.65, 0.0), v(0.0, 1.5, 0.0), 0.3);
            let node = kit::body(graph, NodeHandle::NONE, "Body", start.position, RigidBodyType::Dynamic, capsule);
            let climb = if let Terrain::Stairs = terrain { 0.2 } else { 0.0 };
            let body = graph[node].as_rigid_body_mut();
            body.set_rotation(start.frame.0);
            body.set_mass(80.0);
            body.set_gravity_scale(0.0);
            body.set_lin_vel((start.frame.forward() + Vec3::y() * climb) * SPEED);
            node
        })
    }

    pub fn graph(&mut self) -> &mut Graph {
        self.simulation.graph_mut()
    }

    /// Tether's own time, and the engine's.
    pub fn tick(&mut self) -> [f64; 2] {
        let start = std::time::Instant::now();
        let cost = internal::metered_step(&mut self.simulation, DT, || start.elapsed().as_secs_f64() * 1e6);
        [cost.tether, cost.engine]
    }

    pub fn push_and_step(&mut self) -> f64 {
        microseconds(|| {
            for (node, start) in &self.members {
                self.simulation.graph_mut()[*node].as_rigid_body_mut().apply_force(start.frame.forward());
            }
            internal::step_engine(&mut self.simulation, DT);
        })
    }

    pub fn distances(&self) -> impl Iterator<Item = f32> + '_ {
        let position = |node: NodeHandle| self.simulation.graph()[node].global_position();
        self.members.iter().map(move |(node, start)| (position(*node) - start.position).xz().norm())
    }

    /// What dropping the director frees.
    pub fn own_bytes(mut self) -> f64 {
        let before = heap::bytes();
        drop(std::mem::take(self.simulation.director_mut()));
        (before - heap::bytes()) as f64
    }
}
