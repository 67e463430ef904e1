//! The modes that a rig is running: the present one, over those that it is still blending from.

use crate::{
    base::{Blend, Memory, NodeHandle},
    camera::{CameraContext, CameraPose, Subject, ViewInput},
    math::{Frame, Pose, Quat, Turn},
    physics,
    registry::{ActiveMode, ScriptWorld},
};
use serde::{Deserialize, Serialize};

/// Past this many unfinished blends, the oldest are frozen into one pose.
const MOST_SHOTS: usize = 8;

const IMPOSSIBLE_POSE: &str =
    "gave an impossible camera pose, which was ignored. Bring its settings back into their ranges.";

/// One mode running on one subject.
#[derive(Serialize, Deserialize)]
pub(super) struct Shot {
    pub mode: ActiveMode,
    pub subject: Subject,
    /// As the mode last gave it.
    pub pose: CameraPose,
    /// Where the designer put the mode's node.
    home: Pose,
    memory: Memory,
    /// The frame of the shot before, for the mode to start near.
    previous: Option<Frame>,
    blend: Blend,
    elapsed: f32,
    /// The turn from the pose below as of the last tick, so that the blend keeps going the same way round.
    last_turn: Quat,
}

/// A shot that is about to begin.
pub(super) struct NewShot {
    pub mode: ActiveMode,
    pub subject: Subject,
    pub blend: Blend,
    pub start: ShotStart,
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

impl Shot {
    pub fn actor(&self) -> NodeHandle {
        self.subject.body.node
    }

    pub fn is_of(&self, mode: NodeHandle, actor: NodeHandle) -> bool {
        self.mode.node == mode && self.actor() == actor
    }

    pub fn copy_memory(&self, world: &ScriptWorld) -> Memory {
        world.camera(self.mode.node).map(|mode| mode.script.copy(&self.memory)).unwrap_or_default()
    }

    fn weight(&self) -> f32 {
        self.blend.weight(self.elapsed)
    }

    fn blended_over(&mut self, below: CameraPose) -> CameraPose {
        below.blended(&self.pose, self.weight(), &mut self.last_turn)
    }

    /// Runs its mode. If that is gone, it holds its last pose.
    pub(super) fn run(&mut self, input: ViewInput, world: ScriptWorld) {
        self.elapsed += input.dt;
        let Some(mode) = world.camera(self.mode.node) else { return };
        let context = CameraContext {
            previous: self.previous,
            ..CameraContext::new(mode.node, self.home, &self.subject, input, *world)
        };
        let pose = mode.script.pose(&mut self.memory, &context);
        if pose.is_sane() {
            self.pose = pose;
        } else {
            self.memory = Memory::default();
            world.warn(mode.node, IMPOSSIBLE_POSE);
        }
    }

    /// The pose that its mode would give after `turn`, with no time passing and nothing remembered.
    pub(super) fn preview(&self, turn: Turn, input: ViewInput, world: ScriptWorld) -> Option<CameraPose> {
        let input = ViewInput { turn, dt: 0.0, zoom: 0.0, recenter: false, ..input };
        let mode = world.camera(self.mode.node)?;
        let context = CameraContext::new(mode.node, self.home, &self.subject, input, *world);
        mode.script.preview(&self.memory, &context).filter(CameraPose::is_sane)
    }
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

    pub fn clear(&mut self) {
        self.shots.clear();
    }

    pub fn is_blending(&self) -> bool {
        self.shots.len() > 1
    }

    pub fn actors(&self) -> impl Iterator<Item = NodeHandle> + '_ {
        self.shots.iter().map(Shot::actor)
    }

    pub fn memories(&mut self) -> impl Iterator<Item = &mut Memory> {
        self.shots.iter_mut().map(|shot| &mut shot.memory)
    }

    pub fn find_names(&mut self, world: &ScriptWorld) {
        for shot in &mut self.shots {
            shot.mode.find_name(world.camera(shot.mode.node));
        }
    }

    pub fn turn_to(&mut self, goal: Frame, input: ViewInput, world: ScriptWorld) {
        if let Some(top) = self.shots.last_mut() {
            top.turn_to(goal, input, world);
        }
    }

    /// Starts a blend to a new shot. The shots below keep running, so an interrupted blend is continuous.
    pub fn push(&mut self, new: NewShot, rig: NodeHandle, rig_home: Pose, world: &ScriptWorld) {
        let NewShot { mode, subject, blend, start } = new;
        let previous = self.top().map(|top| top.pose.frame).filter(|_| matches!(start, ShotStart::Continued));
        let memory = match start {
            // Going back to a shot that is still fading out carries on from where it is.
            ShotStart::Continued => {
                let same_shot = self.shots.iter().rev().find(|shot| shot.is_of(mode.node, subject.body.node));
                same_shot.map(|shot| shot.copy_memory(world)).unwrap_or_default()
            }
            ShotStart::Behind => Memory::default(),
            ShotStart::Resumed(memory) => memory,
        };
        // A mode's node under the rig has moved with the camera, so its place is worked out from the rig's home.
        let home_under_rig = physics::pose_within(world.graph(), mode.node, rig).map(|pose| rig_home.then(pose));
        let shot = Shot {
            mode,
            subject,
            pose: self.top().map_or(CameraPose::fixed(rig_home), |top| top.pose),
            home: home_under_rig.or_else(|| world.pose(mode.node)).unwrap_or(rig_home),
            memory,
            previous,
            blend,
            elapsed: 0.0,
            last_turn: Quat::identity(),
        };
        if self.shots.len() >= MOST_SHOTS {
            self.freeze_oldest();
        }
        self.shots.push(shot);
    }

    /// Merges the two oldest shots into one that has no mode, and so holds its pose.
    fn freeze_oldest(&mut self) {
        let oldest = self.shots.remove(0);
        let next = &mut self.shots[0];
        next.pose = next.blended_over(oldest.pose);
        next.mode.node = NodeHandle::NONE;
    }

    /// Runs every shot, and returns their blend. A shot whose actor is gone keeps the last that it saw of it.
    pub fn run(
        &mut self,
        subject_of: impl Fn(NodeHandle) -> Option<Subject>,
        input: ViewInput,
        world: ScriptWorld,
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
            shot.run(input, world);
        }

        // Nothing shows through a shot whose blend is over.
        let hidden = self.shots.iter().rposition(|shot| shot.weight() >= 1.0).unwrap_or(0);
        self.shots.drain(..hidden);

        let (bottom, above) = self.shots.split_first_mut()?;
        Some(above.iter_mut().fold(bottom.pose, |below, shot| shot.blended_over(below)))
    }

    /// `pose` as it would be after `turn`, with no time passing.
    pub fn turned(&self, pose: CameraPose, turn: Turn, input: ViewInput, world: ScriptWorld) -> CameraPose {
        let Some(top) = self.top().filter(|_| !turn.is_zero()) else { return pose };
        let unturned = top.preview(Turn::default(), input, world);
        let turned = top.preview(turn, input, world);
        unturned.zip(turned).map_or(pose, |(from, to)| pose.shifted(&from, &to))
    }
}
