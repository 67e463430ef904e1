//! The modes that a rig is running: the present one, over those that it is still blending from.

use super::{Blend, CameraContext, CameraPose, Controls, Subject};
use crate::{control::ActorState, director::Roster, math::*, memory::Memory, physics, world::World, NodeHandle};

/// Past this many unfinished blends, the oldest are frozen into one pose.
const MOST_SHOTS: usize = 8;

pub(super) struct Shot {
    pub mode: NodeHandle,
    pub name: &'static str,
    pub subject: Subject,
    pub pose: CameraPose,
    home: Pose,
    memory: Memory,
    previous: Option<Frame>,
    blend: Blend,
    elapsed: f32,
    way: Quat,
}

/// The view that a new shot begins with.
pub(super) enum Opening {
    /// Near that of the shot before.
    Continued,
    /// At rest, behind the actor.
    Behind,
    /// As a shot of the same mode once was.
    Resumed(Memory),
}

impl Shot {
    pub fn copy_memory(&self, world: &World) -> Memory {
        world.registry().camera(world.graph(), self.mode).map(|it| it.script.copy(&self.memory)).unwrap_or_default()
    }
}

#[derive(Default)]
pub(super) struct Shots(Vec<Shot>);

impl Shots {
    pub fn top(&self) -> Option<&Shot> {
        self.0.last()
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }

    pub fn is_alone(&self) -> bool {
        self.0.len() == 1
    }

    pub fn shows(&self, actor: NodeHandle) -> bool {
        self.0.iter().any(|shot| shot.subject.body.node == actor)
    }

    /// Starts a blend to `mode`. The shots below keep running, so an interrupted blend is continuous.
    pub fn push(
        &mut self,
        mode: NodeHandle,
        subject: Subject,
        blend: Blend,
        opening: Opening,
        (rig, rig_home): (NodeHandle, Pose),
        world: &World,
    ) {
        let Some(found) = world.registry().camera(world.graph(), mode) else { return };
        let twin = self.0.iter().rev().find(|shot| shot.mode == mode && shot.subject.body.node == subject.body.node);
        let under_rig = physics::pose_within(world.graph(), mode, rig).map(|pose| rig_home.then(pose));
        let previous = self.top().map(|top| top.pose.frame).filter(|_| matches!(opening, Opening::Continued));
        let memory = match opening {
            Opening::Continued => twin.map(|twin| twin.copy_memory(world)).unwrap_or_default(),
            Opening::Behind => Memory::default(),
            Opening::Resumed(memory) => memory,
        };
        let shot = Shot {
            mode,
            name: found.name,
            subject,
            pose: self.top().map_or(CameraPose::fixed(rig_home), |top| top.pose),
            home: under_rig.or_else(|| world.pose(mode)).unwrap_or(rig_home),
            memory,
            previous,
            blend,
            elapsed: 0.0,
            way: Quat::identity(),
        };
        if self.0.len() >= MOST_SHOTS {
            let oldest = self.0.remove(0);
            let next = &mut self.0[0];
            next.pose = oldest.pose.blended(&next.pose, next.blend.weight(next.elapsed), &mut next.way);
            next.mode = NodeHandle::NONE;
        }
        self.0.push(shot);
    }

    /// Runs every shot, and returns their blend. A shot whose mode is gone holds its last pose.
    pub fn run(&mut self, actors: &Roster<ActorState>, controls: Controls, world: World) -> Option<CameraPose> {
        let top_mode = self.top().map(|top| (top.mode, top.subject.body.node))?;
        for shot in &mut self.0 {
            let now = actors.get(&shot.subject.body.node).and_then(Subject::of).unwrap_or(shot.subject);
            // An outgoing shot keeps the focus that it had: the actor has moved on to another.
            let focus = if (shot.mode, shot.subject.body.node) == top_mode { now.focus } else { shot.subject.focus };
            shot.subject = Subject { focus, ..now };
            shot.elapsed += controls.dt;
            let Some(mode) = world.registry().camera(world.graph(), shot.mode) else { continue };
            let context = CameraContext {
                previous: shot.previous,
                ..CameraContext::new(shot.mode, shot.home, &shot.subject, controls, world)
            };
            match mode.script.pose(&mut shot.memory, &context) {
                pose if pose.is_sane() => shot.pose = pose,
                _ => {
                    shot.memory = Memory::default();
                    world.warn(
                        shot.mode,
                        "gave an impossible camera pose, which was ignored. Bring its settings back into their ranges.",
                    );
                }
            }
        }
        let covering = self.0.iter().rposition(|shot| shot.blend.weight(shot.elapsed) >= 1.0);
        self.0.drain(..covering.unwrap_or(0));
        let (first, rest) = self.0.split_first_mut()?;
        Some(
            rest.iter_mut().fold(first.pose, |below, shot| {
                below.blended(&shot.pose, shot.blend.weight(shot.elapsed), &mut shot.way)
            }),
        )
    }

    /// `pose` as it would be after `turn`, with no time passing.
    pub fn turned(&self, pose: CameraPose, turn: Turn, controls: Controls, world: World) -> CameraPose {
        let preview = |turn| {
            let shot = self.top()?;
            let controls = Controls { turn, dt: 0.0, zoom: 0.0, recenter: false, ..controls };
            let context = CameraContext::new(shot.mode, shot.home, &shot.subject, controls, world);
            world
                .registry()
                .camera(world.graph(), shot.mode)?
                .script
                .preview(&shot.memory, &context)
                .filter(CameraPose::is_sane)
        };
        let both = (!turn.is_zero()).then(|| preview(Turn::default()).zip(preview(turn))).flatten();
        both.map_or(pose, |(from, to)| pose.shifted(&from, &to))
    }
}
