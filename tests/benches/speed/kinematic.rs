//! The same crowd on rapier's `KinematicCharacterController`, in a world with no Fyrox around it.

use crate::{crowd::Terrain, microseconds, DT, SPEED};
use rapier3d::{
    control::{CharacterAutostep, CharacterLength, KinematicCharacterController},
    prelude::*,
};

use tests::defaults::{GRAVITY, STEP_HEIGHT, WALKER_RADIUS};

/// From the middle of the walker's capsule to the middle of either round end, in metres.
const HALF_SPINE: f32 = 0.6;
/// From its feet to its middle, in metres.
const HALF_HEIGHT: f32 = 0.9;
/// The shallowest tread that rapier may step on to, in metres.
const LEAST_TREAD: f32 = 0.2;

struct Member {
    body: RigidBodyHandle,
    start: Vector,
    heading: Vector,
    fall_speed: f32,
}

#[derive(Default)]
pub struct Crowd {
    pipeline: PhysicsPipeline,
    islands: IslandManager,
    broad_phase: DefaultBroadPhase,
    narrow_phase: NarrowPhase,
    bodies: RigidBodySet,
    colliders: ColliderSet,
    ccd: CCDSolver,
    members: Vec<Member>,
}

fn mesh(terrain: Terrain) -> ColliderBuilder {
    let cells = Terrain::MESH_CELLS;
    let along = |line: u32| (line as f32 / cells as f32 - 0.5) * Terrain::MESH_SIDE;
    let row = cells + 1;
    let vertex = |index: u32| {
        let x = along(index % row);
        let z = along(index / row);
        Vector::new(x, terrain.height(x, z), z)
    };
    let vertices = (0..row * row).map(vertex);
    let near_corners = (0..cells * row).filter(|index| index % row < cells);
    let triangles = near_corners.flat_map(|near| {
        let far = near + row;
        [[near, far, near + 1], [near + 1, far, far + 1]]
    });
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
            let centre = Vector::from(start.position) + Vector::Y * HALF_HEIGHT;
            let body = RigidBodyBuilder::kinematic_position_based().translation(centre);
            let body = crowd.bodies.insert(body.rotation(start.frame.0.scaled_axis().into()));
            let capsule = ColliderBuilder::capsule_y(HALF_SPINE, WALKER_RADIUS);
            crowd.colliders.insert_with_parent(capsule, body, &mut crowd.bodies);
            crowd.members.push(Member { body, start: centre, heading: start.frame.forward().into(), fall_speed: 0.0 });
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
        let autostep = CharacterAutostep {
            max_height: CharacterLength::Absolute(STEP_HEIGHT),
            min_width: CharacterLength::Absolute(LEAST_TREAD),
            include_dynamic_bodies: false,
        };
        let controller = KinematicCharacterController { autostep: Some(autostep), ..Default::default() };
        let shape = Capsule::new_y(HALF_SPINE, WALKER_RADIUS);
        for Member { body, heading, fall_speed, .. } in &mut self.members {
            let filter = QueryFilter::default().exclude_rigid_body(*body);
            let dispatcher = self.narrow_phase.query_dispatcher();
            let queries = self.broad_phase.as_query_pipeline(dispatcher, &self.bodies, &self.colliders, filter);
            let pose = *self.bodies[*body].position();
            *fall_speed += GRAVITY * DT;
            let wanted = (*heading * SPEED - Vector::Y * *fall_speed) * DT;
            let moved = controller.move_shape(DT, &queries, &shape, &pose, wanted, |_| {});
            if moved.grounded {
                *fall_speed = 0.0;
            }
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
        self.members.iter().map(|member| (self.bodies[member.body].translation() - member.start).with_y(0.0).length())
    }
}
