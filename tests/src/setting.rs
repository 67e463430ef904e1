//! One case in every setting that its figures must hold in: three tick rates, a tilted stage and a moving platform.

use crate::{kit, v, ColliderShape, MovementKind, NodeHandle, RigidBodyType, Stage, Vec3};
use fyrox::{
    graph::SceneGraph,
    scene::{base::BaseBuilder, collider::ColliderBuilder},
    script::ScriptTrait,
};
use std::ops::{Deref, DerefMut};

/// A stage whose floor and walls are one body, which may be moving. Positions are relative to that.
pub struct Setting {
    stage: Stage,
    pub ground: NodeHandle,
    /// Where the ground was as the last tick began, which is also when the player was last seen.
    origin: Vec3,
}

impl Setting {
    /// The player stands in the middle of the floor, and has settled there.
    pub fn each(mut case: impl FnMut(Self)) {
        Stage::every_way(|stage| case(Self::on(stage, None)));
        for hertz in [30.0, 60.0, 144.0] {
            println!("{hertz} Hz, on a moving platform");
            case(Self::on(Stage::void(MovementKind::Grounded).at_rate(hertz), Some(v(2.0, 1.0, -1.5))));
        }
    }

    fn on(mut stage: Stage, velocity: Option<Vec3>) -> Self {
        let root = stage.root;
        let shape = ColliderShape::cuboid(30.0, 1.0, 30.0);
        let ground = kit::body(stage.graph(), root, "Ground", Vec3::zeros(), RigidBodyType::Static, shape);
        stage.collider(ground).set_position(-Vec3::y());
        if let Some(velocity) = velocity {
            stage.send(ground, &[Vec3::zeros(), velocity * 100.0], false, velocity.norm());
        }
        let mut setting = Self { stage, ground, origin: Vec3::zeros() };
        setting.path(1.5);
        setting
    }

    /// Adds a box to the ground, and returns its collider. It is there to be met after two ticks.
    pub fn wall(&mut self, centre: Vec3, size: Vec3) -> NodeHandle {
        let shape = ColliderShape::cuboid(size.x / 2.0, size.y / 2.0, size.z / 2.0);
        let mut node = ColliderBuilder::new(BaseBuilder::new()).with_shape(shape).build_node();
        node.set_position(centre);
        let collider = self.stage.graph().add_node(node);
        self.stage.graph().link_nodes(collider, self.ground);
        collider
    }

    /// Adds a node with a script to the ground.
    pub fn piece<T: ScriptTrait + Default>(&mut self, position: Vec3, set: impl FnOnce(&mut T)) -> NodeHandle {
        let node = self.stage.add(position, set);
        self.stage.graph().link_nodes(node, self.ground);
        node
    }

    /// Where the player's feet were in the last tick.
    pub fn feet(&self) -> Vec3 {
        self.stage.now().position - self.origin
    }

    pub fn tick(&mut self) -> Vec3 {
        self.origin = self.stage.pose_of(self.ground).position;
        self.stage.step();
        self.feet()
    }

    /// Runs, and returns where the feet were in every tick.
    pub fn path(&mut self, seconds: f32) -> Vec<Vec3> {
        self.stage.ticks(seconds).map(|_| self.tick()).collect()
    }

    /// Runs, and returns where the feet end.
    pub fn after(&mut self, seconds: f32) -> Vec3 {
        self.path(seconds);
        self.feet()
    }

    /// Runs, and returns the greatest height.
    pub fn apex(&mut self, seconds: f32) -> f32 {
        crate::most(self.path(seconds).iter().map(|feet| feet.y))
    }

    /// Runs until something holds, and returns where the feet then are.
    #[track_caller]
    pub fn till(&mut self, holds: impl Fn(&Self) -> bool) -> Vec3 {
        let has_held = self.stage.ticks(20.0).any(|_| {
            self.tick();
            holds(self)
        });
        assert!(has_held, "it did not happen: {:?} at {}", self.now().status, self.feet());
        self.feet()
    }
}

impl Deref for Setting {
    type Target = Stage;

    fn deref(&self) -> &Stage {
        &self.stage
    }
}

impl DerefMut for Setting {
    fn deref_mut(&mut self) -> &mut Stage {
        &mut self.stage
    }
}
