//! From a blended pose to a picture: extensions, collision, sight and shake, in that order.
//!
//! Pictures are rendered between ticks. The rig keeps its last two samples as they were before
//! collision, and collides the pose between them afresh, because the way between two clear poses may
//! cut a corner. What follows collision cannot move a perspective camera, and so is only mixed.

use super::{extensions::Owner, obstacles::Obstacles, CameraRig, Crosshair, RigState, ShotContext};
use crate::{
    camera::{
        unscaled, AnyExtension, ArmStep, CameraOutput, CameraPose, CameraStage, Correction, Lens, SpringArm, Subject,
        ViewInput,
    },
    math::{decay, Frame, Turn, Vec3},
    registry::ScriptWorld,
    world::World,
};
use serde::{Deserialize, Serialize};

/// A pose before collision, with the corrections that go with it.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct CameraSample {
    pub pose: CameraPose,
    arm: SpringArm,
    /// The view after every correction, relative to the pose's.
    #[serde(alias = "shake")]
    turn: Frame,
    /// The same for the field of view, as a factor.
    #[serde(default = "unscaled")]
    widening: f32,
    /// How far an orthographic camera is moved after collision.
    #[serde(default)]
    slide: Vec3,
    #[serde(default)]
    is_blending: bool,
}

/// The last two ticks, for pictures to be rendered between.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Samples {
    before: CameraSample,
    pub now: CameraSample,
}

impl Samples {
    pub fn between(&self, share: f32) -> CameraSample {
        let Self { before, now } = self;
        CameraSample {
            pose: before.pose.eased_to(&now.pose, share),
            arm: before.arm.toward(now.arm, share),
            turn: before.turn.eased_to(now.turn, share),
            widening: before.widening + (now.widening - before.widening) * share,
            slide: before.slide.lerp(&now.slide, share),
            is_blending: before.is_blending || now.is_blending,
        }
    }
}

impl RigState {
    pub(super) fn obstacles<'a>(&self, rig: &'a CameraRig, subject: &'a Subject, world: World<'a>) -> Obstacles<'a> {
        Obstacles { rig, world, actors: self.shots.actors(), subject }
    }

    /// The lens that collision keeps room for.
    pub(super) fn lens_for(&self, pose: &CameraPose, subject: &Subject) -> Lens {
        self.view_input.lens.scaled_for(pose).fitted(subject.body.hull.radius)
    }

    /// Works out the rest of a tick. `before` is the last tick's sample, unless this one is a cut.
    pub(super) fn correct(
        &mut self,
        blended: CameraPose,
        before: Option<CameraSample>,
        obstacles: &Obstacles,
        context: &ShotContext,
    ) -> CameraOutput {
        let subject = obstacles.subject;
        let owner = Owner { node: context.home.rig, subject };
        let dt = context.input.dt;
        let pose = self.extensions.run(CameraStage::Body, blended, owner, context);

        let step = ArmStep {
            before: before.map(|before| before.arm).unwrap_or_default(),
            ease_out: decay(*obstacles.rig.ease_out_half_life, dt),
            dt,
        };
        let is_blending = self.shots.is_blending();
        let arm = step.before.eased_out(step.ease_out);
        let mut now =
            CameraSample { pose, arm, turn: Frame::default(), widening: 1.0, slide: Vec3::zeros(), is_blending };
        let mut clear = self.collide(&mut now, obstacles);
        if self.keep_in_sight(&mut now, step, obstacles) {
            clear = self.collide(&mut now, obstacles);
        }

        let mut aimed = obstacles.probe(self.lens_for(&pose, subject), |probe| {
            self.shots.top_mut().map_or(clear, |top| top.hold_aim(clear, pose.position - blended.position, probe, dt))
        });
        aimed = Correction::default().turned(self.sight.turn()).applied_to(&aimed, &context.input.lens);
        aimed = self.shots.extend(CameraStage::Aim, aimed, context);
        aimed = self.extensions.run(CameraStage::Aim, aimed, owner, context);
        aimed.frame = self.extensions.limit.follow(blended.frame, aimed.frame, subject.body.up, &context.input);
        self.crosshair = Some(Crosshair::find(aimed.pose(), subject, &context.world));

        let shaken = self.add_noise(aimed, owner, obstacles.rig, context);
        if shaken.frame != clear.frame {
            now.turn = Frame(clear.frame.0.inverse() * shaken.frame.0);
        }
        if shaken.lens_scale != clear.lens_scale {
            now.widening = shaken.lens_scale / clear.lens_scale.max(f32::EPSILON);
        }
        now.slide = shaken.position - clear.position;
        self.samples = Some(Samples { before: before.unwrap_or(now), now });
        self.finish(clear, &now, obstacles)
    }

    /// Shortens the sample's arm to what is clear, and returns the pose that results.
    pub(super) fn collide(&self, sample: &mut CameraSample, obstacles: &Obstacles) -> CameraPose {
        let subject = obstacles.subject;
        obstacles.probe(self.lens_for(&sample.pose, subject), |probe| {
            let clear = sample.arm.resolve(sample.pose, probe);
            // A blend may have to cross a wall. The camera waits on one side until it can be on the other.
            let last = self.output.map(|last| last.pose.position).filter(|_| sample.is_blending);
            let sees_actor = || probe.ray(clear.position, subject.body.collider_centre() - clear.position).is_none();
            let is_in_wall = |last| {
                !probe.has_room_at(clear.position) || (probe.enters_shell(last, clear.position) && !sees_actor())
            };
            match last.filter(|&last| is_in_wall(last) && probe.has_room_at(last)) {
                Some(last) => clear.moved(last - clear.position),
                None => clear,
            }
        })
    }

    /// Returns whether it shortened the sample's arm.
    fn keep_in_sight(&mut self, sample: &mut CameraSample, step: ArmStep, obstacles: &Obstacles) -> bool {
        if !*obstacles.rig.keeps_in_sight || !self.shots.has_one_arm() {
            self.sight.let_go(step.dt);
            return false;
        }
        obstacles.probe(self.lens_for(&sample.pose, obstacles.subject), |probe| {
            self.sight.keep(&mut sample.arm, step, &sample.pose, probe)
        })
    }

    /// The last stage, scaled by the player's comfort.
    fn add_noise(&mut self, aimed: CameraPose, owner: Owner, rig: &CameraRig, context: &ShotContext) -> CameraPose {
        let mut noisy = self.shots.extend(CameraStage::Noise, aimed, context);
        noisy = self.extensions.run(CameraStage::Noise, noisy, owner, context);
        let shake = AnyExtension::correct(
            rig,
            &mut self.shake_memory,
            &context.for_extension(owner.node, noisy, owner.subject),
        );
        if shake.is_sane() {
            noisy = shake.applied_to(&noisy, &context.input.lens);
        }

        let comfort = self.shake_comfort;
        let frame = if noisy.frame == aimed.frame { aimed.frame } else { aimed.frame.eased_to(noisy.frame, comfort) };
        // More shake is a taste, but a wider lens than the designer asked for is not.
        let lens_scale = aimed.lens_scale + (noisy.lens_scale - aimed.lens_scale) * comfort.min(1.0);
        CameraPose { frame, lens_scale, ..aimed }
    }

    /// Gives a pose that collision has cleared the rest of its sample's corrections.
    pub(super) fn finish(&self, clear: CameraPose, sample: &CameraSample, obstacles: &Obstacles) -> CameraOutput {
        let mut probed = self.lens_for(&clear, obstacles.subject);
        if clear.collides() {
            probed = obstacles.probe(probed, |probe| probe.lens_that_fits_at(clear.position));
        }
        let mut lens = probed.scaled(sample.widening);
        // Collision kept room only for the near plane as it was.
        lens.near *= (probed.radius() / lens.radius()).min(1.0);
        let frame = sample.turn.rotated(clear.frame.0);
        CameraOutput {
            pose: CameraPose { frame, lens_scale: clear.lens_scale * sample.widening, ..clear.moved(sample.slide) },
            lens,
        }
    }

    /// Takes up another lens with no time passing, which a mode's own field of view and its framing follow.
    pub(super) fn change_lens(&mut self, lens: Lens, world: ScriptWorld) -> Option<()> {
        let before = std::mem::replace(&mut self.view_input.lens, lens);
        let pose_with = |lens| {
            let context = ShotContext::new(world, ViewInput { lens, ..self.view_input }, self.home?);
            self.shots.top()?.preview_framed(&context.instant(Turn::default()))
        };
        let (from, to) = pose_with(before).zip(pose_with(lens))?;
        let samples = self.samples.as_mut()?;
        for sample in [&mut samples.before, &mut samples.now] {
            let lens_scale = sample.pose.lens_scale * to.lens_scale / from.lens_scale.max(f32::EPSILON);
            sample.pose = CameraPose { lens_scale, ..sample.pose.shifted(&from, &to) };
        }
        Some(())
    }

    /// `pose` as it would be after `turn`, with no time passing.
    pub(super) fn turned(&self, pose: CameraPose, turn: Turn, context: &ShotContext) -> CameraPose {
        let Some(top) = self.shots.top().filter(|_| !turn.is_zero()) else { return pose };
        let after = |turn: Turn| {
            let instant = context.instant(turn);
            let owner = Owner { node: context.home.rig, subject: &top.subject };
            Some(self.extensions.preview(top.preview_framed(&instant)?, owner, &instant))
        };
        after(Turn::default()).zip(after(turn)).map_or(pose, |(from, to)| pose.shifted(&from, &to))
    }
}
