//! Playtesting a stage, and checking what comes of that without the playtest's help.

use crate::{internal::*, *};
use fyrox::scene::Scene;

/// A level that has had no tick.
pub struct Course {
    scene: Scene,
}

/// What an input file does.
pub struct Run {
    /// Of the feet, in each tick.
    pub trail: Vec<Vec3>,
    pub simulation: Simulation,
}

impl Course {
    pub fn of(stage: &mut Stage) -> Self {
        Self { scene: stage.simulation.scene_mut().clone() }
    }

    pub fn playtest(&self) -> Playtest {
        Playtest::new(&registry(&Tether::new()), self.scene.clone())
    }

    /// It also checks that each replay does what it claims.
    #[track_caller]
    pub fn report(&self) -> Report {
        let report = self.playtest().run(&Progress::default()).unwrap();
        let doubts: Vec<_> = report.not_tried.iter().filter(|it| it.contains("second time")).collect();
        assert!(report.is_complete && doubts.is_empty(), "{doubts:?}");
        for finding in &report.findings {
            assert_eq!(finding.replay.is_none(), finding.kind == FindingKind::Unreachable);
            if let Some(replay) = &finding.replay {
                self.play(replay).assert_shows(finding);
            }
        }
        for goal in &report.goals {
            self.play(&goal.replay).assert_touches(goal.node);
        }
        for jump in &report.jumps {
            let run = self.play(&jump.replay);
            assert_under(least(run.trail.iter().map(|feet| (feet - jump.from()).norm())), 0.01);
            assert_under((run.end() - jump.to()).norm(), 0.2);
        }
        report
    }

    pub fn play(&self, replay: &Replay) -> Run {
        let folder = tempfile::TempDir::new().unwrap();
        let path = folder.path().join("input.ron");
        std::fs::write(&path, &replay.input).unwrap();
        let mut simulation = Simulation::new(Tether::new(), self.scene.clone());
        let ticks = give_input_file(&mut simulation, &path, 1.0 / 60.0).unwrap();
        let step = |_| {
            simulation.step(1.0 / 60.0);
            simulation.snapshot().actor.unwrap().body.feet()
        };
        Run { trail: (0..ticks).map(step).collect(), simulation }
    }
}

impl Run {
    pub fn end(&self) -> Vec3 {
        self.trail[self.trail.len() - 1]
    }

    #[track_caller]
    fn assert_touches(&self, goal: NodeHandle) {
        let node = &self.simulation.graph()[goal];
        let size = *node.try_get_script::<Goal>().unwrap().size;
        let to_goal = node.global_transform().try_inverse().unwrap();
        let is_inside = |feet: &Vec3| {
            let feet = to_goal.transform_point(&(*feet).into());
            feet.x.abs() <= size.x / 2.0 && feet.z.abs() <= size.z / 2.0 && (-0.91..=size.y).contains(&feet.y)
        };
        assert!(self.trail.iter().any(is_inside), "it ends at {:?}", self.end());
    }

    #[track_caller]
    fn assert_shows(&self, finding: &Finding) {
        let Snapshot { actor, camera, .. } = self.simulation.snapshot();
        let body = actor.unwrap().body;
        match finding.kind {
            FindingKind::Unreachable => {}
            FindingKind::Forbidden => self.assert_touches(finding.node),
            FindingKind::EndlessFall => assert_over((finding.position - self.end()).dot(&body.up), 100.0),
            FindingKind::Trap => assert_under((self.end() - finding.position).norm(), 0.1),
            FindingKind::Camera => {
                assert_under((self.end() - finding.position).norm(), 0.1);
                let CameraSnapshot { raw, shown, .. } = camera.unwrap();
                let is_squeezed = (shown.position - body.centre).norm() < 0.5 * (raw.position - body.centre).norm();
                assert_eq!(is_squeezed, finding.message.contains("squeezed"));
            }
        }
    }
}
