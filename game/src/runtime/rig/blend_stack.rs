//! The modes that a rig is running: the present one, over those that it is still blending from.

use super::shot::{Shot, ShotContext};
use crate::{
    base::{Blend, Memory, NodeHandle},
    camera::{CameraPose, CameraStage, Probe, Subject},
    math::{rotation_by, Vec3},
    registry::{ActiveMode, ScriptWorld},
};
use serde::{Deserialize, Serialize};

/// Past this many unfinished blends, the oldest are frozen into one pose.
pub(super) const MOST_SHOTS: usize = 8;

/// A shot that is about to begin.
pub(super) struct NewShot {
    pub mode: ActiveMode,
    pub subject: Subject,
    pub blend: Blend,
    pub start: ShotStart,
    /// See [`Shot::age`].
    pub age: f32,
}

/// The view that a new shot begins with.
pub(super) enum ShotStart {
    /// Near that of the shot before.
    Continued,
    /// At rest, behind the actor.
    Behind,
    /// As a shot of the same mode once was.
    Resumed(Memory),
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct BlendStack {
    /// The oldest is first.
    shots: Vec<Shot>,
}

impl BlendStack {
    pub fn top(&self) -> Option<&Shot> {
        self.shots.last()
    }

    pub fn top_mut(&mut self) -> Option<&mut Shot> {
        self.shots.last_mut()
    }

    /// Makes a shot that has just been pushed face what the one before it did.
    pub fn keep_aim(&mut self, context: &ShotContext, probe: &Probe) {
        if let [.., before, top] = &mut self.shots[..] {
            top.aim_as(before, context, probe);
        }
    }

    pub fn clear(&mut self) {
        self.shots.clear();
    }

    pub fn is_blending(&self) -> bool {
        self.shots.len() > 1
    }

    /// Whether every shot is of one actor, and collides.
    pub fn has_one_arm(&self) -> bool {
        self.shots.iter().all(|shot| shot.framed.collides() && shot.actor() == self.shots[0].actor())
    }

    /// Any places that are left over are empty.
    pub fn actors(&self) -> [NodeHandle; MOST_SHOTS] {
        std::array::from_fn(|index| self.shots.get(index).map(Shot::actor).unwrap_or_default())
    }

    pub fn memories(&mut self) -> impl Iterator<Item = &mut Memory> {
        self.shots.iter_mut().flat_map(|shot| shot.extensions.memories().chain([&mut shot.memory]))
    }

    pub fn find_names(&mut self, world: &ScriptWorld) {
        for shot in &mut self.shots {
            shot.mode.find_name(world.camera(shot.mode.node));
        }
    }

    /// Starts a blend to a new shot. The shots below keep running, so an interrupted blend is continuous.
    pub fn push(&mut self, new: NewShot, context: &ShotContext) {
        let NewShot { mode, subject, blend, start, age } = new;
        let actor = subject.body.node;
        let first_pose = self.top().map_or(CameraPose::fixed(context.home.pose), |top| top.pose);
        let mut shot = Shot::new(mode, subject, first_pose, blend, context);
        match start {
            ShotStart::Continued => {
                shot.previous = self.top().map(|top| top.handover(actor)).unwrap_or_default();
                // Going back to a shot that is still fading out carries on from where it is.
                let same_shot = self.shots.iter().rev().find(|shot| shot.is_of(mode.node, actor));
                shot.memory = same_shot.map(|shot| shot.copy_memory(&context.world)).unwrap_or_default();
            }
            ShotStart::Behind => {}
            ShotStart::Resumed(memory) => shot.memory = memory,
        }
        shot.previous.age = age;
        if self.shots.len() >= MOST_SHOTS {
            self.freeze_oldest();
        }
        self.shots.push(shot);
    }

    /// Merges the two oldest shots into one that has no mode, and so holds its pose.
    fn freeze_oldest(&mut self) {
        self.shots.remove(0);
        let next = &mut self.shots[0];
        next.framed = next.blended;
        next.mode.node = NodeHandle::NONE;
    }

    /// Runs every shot, and returns their blend. A shot whose actor is gone keeps the last that it saw of it.
    pub fn run(
        &mut self,
        subject_of: impl Fn(NodeHandle) -> Option<Subject>,
        context: &ShotContext,
        probe: &Probe,
    ) -> Option<CameraPose> {
        let top_mode = self.top()?.mode.node;
        let top_actor = self.top()?.actor();
        for shot in &mut self.shots {
            let mut subject = subject_of(shot.actor()).unwrap_or(shot.subject);
            // An outgoing shot keeps the focus that it had: the actor has moved on to another.
            if !shot.is_of(top_mode, top_actor) {
                subject.focus = shot.subject.focus;
            }
            shot.subject = subject;
            shot.advance(context);
        }

        // Nothing shows through a shot whose blend is over.
        let hidden = self.shots.iter().rposition(|shot| shot.weight() >= 1.0).unwrap_or(0);
        self.shots.drain(..hidden);

        let (bottom, above) = self.shots.split_first_mut()?;
        Some(above.iter_mut().fold(bottom.framed, |below, shot| shot.blended_over(below, probe, context.input.dt)))
    }

    /// `pose` after the modes' extensions of a stage that follows collision, each by as much as its shot shows.
    pub fn extend(&mut self, stage: CameraStage, pose: CameraPose, context: &ShotContext) -> CameraPose {
        let mut rotation = Vec3::zeros();
        let mut position = pose.position;
        let mut lens_scale = pose.lens_scale;
        for (index, shot) in self.shots.iter_mut().enumerate() {
            let extended = shot.extend(stage, pose, context);
            let weight = if index == 0 { 1.0 } else { shot.weight() };
            let own_rotation =
                if extended.frame == pose.frame { Vec3::zeros() } else { pose.frame.error_to(extended.frame) };
            rotation = rotation.lerp(&own_rotation, weight);
            position += (extended.position - position) * weight;
            lens_scale += (extended.lens_scale - lens_scale) * weight;
        }
        if rotation == Vec3::zeros() && position == pose.position {
            return CameraPose { lens_scale, ..pose };
        }
        CameraPose { lens_scale, ..pose.placed(position, pose.frame.rotated(rotation_by(rotation))) }
    }
}
