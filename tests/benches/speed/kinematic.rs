//! The same crowd on rapier's `KinematicCharacterController`, in a world with no Fyrox around it.

use crate::{crowd::Terrain, microseconds, DT, SPEED};
use rapier3d::{
    control::{CharacterAutostep, CharacterLength, KinematicCharacterController},
    prelude::*,
};

#[derive(Default)]
pub struct Crowd {
    pipeline: PhysicsPipeline,
    islands: IslandManager,
    broad_phase: DefaultBroadPhase,
    narrow_phase: NarrowPhase,
    bodies: RigidBodySet,
    colliders: ColliderSet,
    ccd: CCDSolver,
    /// With its start, its heading and the speed at which it falls.
    members: Vec<(RigidBodyHandle, Vector, Vector, f32)>,
}

fn mesh(terrain: Terrain) -> ColliderBuilder {
    let cells = Terrain::MESH_CELLS;
    let along = |line: u32| (line as f32 / cells as f32 - 0.5) * Terrain::MESH_SIDE;
    let corners = (0..(cells + 1).pow(2)).map(|index| (along(index % (cells + 1)), along(index / (cells + 1))));
    let near_corners = (0..cells * (cells + 1)).filter(|index| index % (cells + 1) < cells);
    let triangles =
        near_corners.flat_map(|it| [[it, it + cells + 1, it + 1], [it + 1, it + cells + 1, it + cells + 2]]);
    let vertices = corners.map(|(x, z)| Vector::new(x, terrain.height(x, z), z));
    ColliderBuilder::trimesh(vertices.collect(), triangles.collect()).unwrap()
}

impl Crowd {
    pub fn new(terrain: Terrain, count: usize) -> Self {
        let mut crowd = Self::default();
        for slab in terrain.slabs() {
            let half = slab.size / 2.0;
            crowd.colliders.insert(ColliderBuilder::cuboid(half.x, half.y, half.z).translation(slab.centre.into()));
        }
        if let Terrain::Mesh = terrain {
            crowd.colliders.insert(mesh(terrain));
        }
        for start in terrain.starts(count) {
            let centre = Vector::from(start.position) + Vector::Y * 0.9;
            let body = RigidBodyBuilder::kinematic_position_based().translation(centre);
            let body = crowd.bodies.insert(body.rotation(start.frame.0.scaled_axis().into()));
            crowd.colliders.insert_with_parent(ColliderBuilder::capsule_y(0.6, 0.3), body, &mut crowd.bodies);
            crowd.members.push((body, centre, start.frame.forward().into(), 0.0));
        }
        crowd.step();
        crowd
    }

    fn step(&mut self) {
        self.pipeline.step(
            Vector::ZERO,
            &IntegrationParameters::default(),
            &mut self.islands,
            &mut self.broad_phase,
            &mut self.narrow_phase,
            &mut self.bodies,
            &mut self.colliders,
            &mut ImpulseJointSet::new(),
            &mut MultibodyJointSet::new(),
            &mut self.ccd,
            &(),
            &(),
        );
    }

    fn walk(&mut self) {
        let (max_height, min_width) = (CharacterLength::Absolute(0.35), CharacterLength::Absolute(0.2));
        let autostep = Some(CharacterAutostep { max_height, min_width, include_dynamic_bodies: false });
        let (controller, shape) =
            (KinematicCharacterController { autostep, ..Default::default() }, Capsule::new_y(0.6, 0.3));
        for (body, _, heading, fall) in &mut self.members {
            let filter = QueryFilter::default().exclude_rigid_body(*body);
            let dispatcher = self.narrow_phase.query_dispatcher();
            let queries = self.broad_phase.as_query_pipeline(dispatcher, &self.bodies, &self.colliders, filter);
            let pose = *self.bodies[*body].position();
            *fall += 9.81 * DT;
            let moved =
                controller.move_shape(DT, &queries, &shape, &pose, (*heading * SPEED - Vector::Y * *fall) * DT, |_| {});
            *fall = if moved.grounded { 0.0 } else { *fall };
            self.bodies[*body].set_next_kinematic_translation(pose.translation + moved.translation);
        }
    }

    pub fn tick(&mut self) -> f64 {
        microseconds(|| {
            self.walk();
            self.step();
        })
    }

    pub fn distances(&self) -> impl Iterator<Item = f32> + '_ {
        self.members.iter().map(|(body, start, ..)| (self.bodies[*body].translation() - *start).with_y(0.0).length())
    }
}
