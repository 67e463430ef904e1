//! Ground that follows a path, by each of the means that games use.

use crate::{v, Frame, NodeHandle, Pose, RigidBodyType, Stage, Vec3};
use fyrox::{
    core::{
        math::curve::{Curve, CurveKey, CurveKeyKind},
        reflect::prelude::*,
        type_traits::prelude::*,
        visitor::prelude::*,
    },
    generic_animation::{
        container::{TrackDataContainer, TrackValueKind},
        track::{Track, TrackBinding},
        value::ValueBinding,
    },
    plugin::error::GameResult,
    scene::{
        animation::{Animation, AnimationContainer, AnimationPlayerBuilder},
        base::BaseBuilder,
    },
    script::{ScriptContext, ScriptTrait},
};

/// What moves a platform.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mover {
    /// A kinematic body that is given velocities.
    Velocity,
    /// A kinematic body that a script places, which is after Tether's tick.
    Script,
    /// A kinematic body that a plugin places, before Tether's tick.
    Plugin,
    /// A static body that a script places.
    ScriptOnStatic,
}

impl Mover {
    pub const ALL: [Self; 4] = [Self::Velocity, Self::Script, Self::Plugin, Self::ScriptOnStatic];
}

/// Stands in for a game's script that places its node.
#[derive(Clone, Debug, Default, Reflect, Visit, TypeUuidProvider, ComponentProvider)]
#[type_uuid(id = "0b0d5a53-6f0c-4d0e-9a55-0c3b1f1d7e11")]
struct Placer {
    #[reflect(hidden)]
    #[visit(skip)]
    next: Option<Pose>,
}

impl ScriptTrait for Placer {
    fn on_update(&mut self, context: &mut ScriptContext) -> GameResult {
        if let Some(pose) = self.next.take() {
            let transform = context.scene.graph[context.handle].local_transform_mut();
            transform.set_position(pose.position).set_rotation(pose.frame.0);
        }
        Ok(())
    }
}

/// A box whose origin is the middle of its top.
pub struct Platform {
    pub node: NodeHandle,
    mover: Mover,
    path: Box<dyn Fn(f32) -> Pose>,
    time: f32,
}

impl Platform {
    /// `path` gives its pose on the stage at each time.
    pub fn new(stage: &mut Stage, size: Vec3, mover: Mover, path: impl Fn(f32) -> Pose + 'static) -> Self {
        let node = stage.block(path(0.0).position, size);
        stage.graph()[node].set_rotation(path(0.0).frame.0);
        let collider = stage.graph()[node].children()[0];
        stage.graph()[collider].set_position(v(0.0, -size.y / 2.0, 0.0));
        stage.body(node).set_body_type(match mover {
            Mover::Velocity => RigidBodyType::KinematicVelocityBased,
            Mover::Script | Mover::Plugin => RigidBodyType::KinematicPositionBased,
            Mover::ScriptOnStatic => RigidBodyType::Static,
        });
        Self { node, mover, path: Box::new(path), time: 0.0 }
    }

    /// A deck 16 m square that does not turn.
    pub fn deck(stage: &mut Stage, mover: Mover, path: impl Fn(f32) -> Vec3 + 'static) -> Self {
        Self::new(stage, v(16.0, 0.5, 16.0), mover, move |time| Pose::new(path(time), Frame::default()))
    }

    /// Steps the stage. Returns the player in the platform's own space, as both were when the tick began.
    pub fn step(&mut self, stage: &mut Stage) -> Vec3 {
        let now = stage.pose_of(self.node);
        let dt = stage.dt;
        self.time += dt;
        let next = (self.path)(self.time);
        match self.mover {
            Mover::Velocity => self.set_velocities(stage, now, next),
            Mover::Plugin => {
                stage.graph()[self.node].local_transform_mut().set_position(next.position).set_rotation(next.frame.0);
            }
            Mover::Script | Mover::ScriptOnStatic => stage.edit::<Placer>(self.node).next = Some(next),
        }
        now.locate(stage.step().now().position)
    }

    /// Gives the body the velocities that take it from `now` to `next` in one tick.
    fn set_velocities(&self, stage: &mut Stage, now: Pose, next: Pose) {
        let dt = stage.dt;
        let velocity = stage.tilt * (next.position - now.position) / dt;
        let spin = stage.tilt * (next.frame.0 * now.frame.0.inverse()).scaled_axis() / dt;
        // Fyrox turns a body about its centre of mass, which is below the origin.
        let centre = **stage.collider(self.node).local_transform().position();
        let swing = stage.tilt * (next.frame.0 * centre - now.frame.0 * centre) / dt;
        stage.body(self.node).set_lin_vel(velocity + swing);
        stage.body(self.node).set_ang_vel(spin);
    }

    /// Runs, and returns where the player was on the platform in every tick.
    pub fn carry(&mut self, stage: &mut Stage, seconds: f32) -> Vec<Vec3> {
        stage.ticks(seconds).map(|_| self.step(stage)).collect()
    }
}

/// Each adds a deck under the player that keeps up a velocity by itself, in the scene's own time.
pub const STEADY_DECKS: [fn(&mut Stage, Vec3) -> NodeHandle; 3] = [clip_deck, rail_deck, velocity_deck];

/// In seconds.
const TRAVEL_TIME: f32 = 60.0;

fn still_deck(stage: &mut Stage, mover: Mover) -> NodeHandle {
    Platform::deck(stage, mover, |_| Vec3::zeros()).node
}

fn clip_deck(stage: &mut Stage, velocity: Vec3) -> NodeHandle {
    let deck = still_deck(stage, Mover::Script);
    let mut positions = TrackDataContainer::new(TrackValueKind::Vector3);
    for (curve, speed) in positions.curves_mut().iter_mut().zip(&velocity) {
        let keys = [0.0, TRAVEL_TIME].map(|time| CurveKey::new(time, speed * time, CurveKeyKind::Linear));
        *curve = Curve::from(keys.to_vec());
    }
    let mut clip = Animation::default();
    clip.add_track_with_binding(TrackBinding::new(deck), Track::new(positions, ValueBinding::Position));
    clip.set_time_slice(0.0..TRAVEL_TIME);
    let mut clips = AnimationContainer::new();
    clips.add(clip);
    AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(clips).build(stage.graph());
    deck
}

fn rail_deck(stage: &mut Stage, velocity: Vec3) -> NodeHandle {
    let deck = still_deck(stage, Mover::Script);
    stage.send(deck, &[Vec3::zeros(), velocity * TRAVEL_TIME], false, velocity.norm());
    deck
}

fn velocity_deck(stage: &mut Stage, velocity: Vec3) -> NodeHandle {
    let deck = still_deck(stage, Mover::Velocity);
    stage.body(deck).set_lin_vel(velocity);
    deck
}
