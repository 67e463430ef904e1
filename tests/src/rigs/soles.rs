//! Putting a model on a stage, and watching its feet.

use super::{Part, Rig};
use crate::*;
use fyrox::{
    core::futures::executor::block_on,
    resource::model::{Model, ModelResourceExtension},
};

/// The heel and the toe of each foot, left first, each as a bone and a point in that bone's own space.
#[derive(Clone, Copy)]
pub struct Soles([[(NodeHandle, Vec3); 2]; 2]);

impl Stage {
    /// Does what Character From Selected Model does, with a file of the project that has been entered.
    pub fn wear_file(&mut self, path: &str) -> kit::Character {
        let engine = internal::headless_engine(Tether::new());
        let resources = &engine.resource_manager;
        resources.update_or_load_registry();
        let model = block_on(resources.request::<Model>(path)).unwrap().instantiate(self.simulation.scene_mut());
        let files = kit::clip_files(resources, &self.graph()[model]);
        let character = kit::character(self.simulation.graph_mut(), self.player.actor, model, &files);
        character.finish(self.graph());
        character
    }

    /// The stage must not have been stepped.
    pub fn wear(&mut self, rig: &Rig) -> Soles {
        let project = Project::empty();
        project.write("data/hero.glb", rig.glb());
        self.wear_file("data/hero.glb");
        self.soles_of(rig)
    }

    pub fn soles_of(&mut self, rig: &Rig) -> Soles {
        self.soles(
            [1.0, -1.0].map(|side| rig.name(Part::Foot(side))).each_ref().map(String::as_str),
            rig.ankle_height(),
            rig.sole(),
        )
    }

    pub fn wear_figure(&mut self) -> Soles {
        Build::Walker.dress(self.simulation.graph_mut(), self.player.actor);
        self.soles(["LeftAnkle", "RightAnkle"], 0.08, [-0.08, 0.15])
    }

    /// Of a model at rest. `ends` is how far ahead of each ankle the heel and the toe are.
    pub fn soles(&mut self, ankles: [&str; 2], ankle_height: f32, ends: [f32; 2]) -> Soles {
        let actor = self.player.actor;
        Soles(ankles.map(|name| {
            let bone = self.named(name);
            self.graph().update_hierarchical_data();
            let graph = self.graph();
            let into_bone = graph[bone].global_transform().try_inverse().unwrap() * graph[actor].global_transform();
            let ankle = into_bone.try_inverse().unwrap().column(3).xyz();
            ends.map(|ahead| (bone, into_bone.transform_point(&(ankle + v(0.0, -ankle_height, ahead)).into()).coords))
        }))
    }

    #[track_caller]
    pub fn named(&mut self, name: &str) -> NodeHandle {
        let actor = self.player.actor;
        self.graph().find_by_name(actor, name).unwrap_or_else(|| panic!("there is no {name}")).0
    }

    /// Where a point of a node is after the last step, as on a stage that is not tilted.
    pub fn point_on(&mut self, node: NodeHandle, point: Vec3) -> Vec3 {
        let graph = self.simulation.graph();
        let lineage =
            std::iter::successors(Some(node), |&node| Some(graph[node].parent()).filter(|&it| it != self.root));
        lineage.fold(point, |point, node| graph[node].local_transform().matrix().transform_point(&point.into()).coords)
    }
}

impl Soles {
    pub fn now(&self, stage: &mut Stage) -> [[Vec3; 2]; 2] {
        self.0.map(|sole| sole.map(|(bone, point)| stage.point_on(bone, point)))
    }

    /// The mean speed of a sole that is on a floor at y = 0, as a share of the body's, over `seconds`.
    #[track_caller]
    pub fn slip(&self, stage: &mut Stage, seconds: f32) -> f32 {
        self.slip_on(stage, seconds, |_| Vec3::zeros())
    }

    /// The same, for a level floor that moves.
    #[track_caller]
    pub fn slip_on(&self, stage: &mut Stage, seconds: f32, floor_at: impl Fn(&mut Stage) -> Vec3) -> f32 {
        /// In metres.
        const ON_FLOOR: f32 = 0.012;

        let on_floor = |stage: &mut Stage| self.now(stage).map(|sole| sole.map(|end| end - floor_at(stage)));
        let mut before = on_floor(stage);
        let mut slips = Vec::new();
        for _ in stage.ticks(seconds) {
            let speed = stage.step().now().status.velocity.xz().norm();
            let now = on_floor(stage);
            // Of a foot that skims the floor beside a planted one, only the planted one counts.
            let ends = before.as_flattened().iter().zip(now.as_flattened());
            let planted = ends.filter(|(before, now)| before.y.max(now.y) < ON_FLOOR);
            slips.extend(planted.map(|(before, now)| (now - before).xz().norm() / stage.dt / speed).reduce(f32::min));
            before = now;
        }
        assert!(slips.len() > stage.ticks(seconds).len() / 20, "its feet were hardly ever on the floor");
        slips.iter().sum::<f32>() / slips.len() as f32
    }
}
