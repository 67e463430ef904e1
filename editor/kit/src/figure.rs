//! Tether's own character: a jointed figure 1.8 m tall, with its clips and its state machine.

use crate::{
    clips::{self, Joint, Motion, Posture, HIP_HEIGHT},
    machine::{gait_machine, GAIT_COUNT, VELOCITY_PARAMETER},
    models::{colors, Paint, Solid},
    nodes::{attach, empty, v},
};
use fyrox::{
    core::{
        math::curve::{Curve, CurveKey, CurveKeyKind},
        pool::Handle,
    },
    generic_animation::track::TrackBinding,
    scene::{
        animation::{absm::prelude::*, prelude::*},
        base::BaseBuilder,
        graph::Graph,
    },
};
use fyrox_tether::{NodeHandle, Vec2, Vec3};
use std::f32::consts::TAU;
use strum::{EnumCount, IntoEnumIterator};

/// How many straight pieces each clip's curves are made of.
const KEYS_PER_CYCLE: usize = 8;

/// The node of each `Joint`, by its index.
type Joints = [NodeHandle; Joint::COUNT];

pub(crate) fn figure(graph: &mut Graph, actor: NodeHandle) {
    let model = empty(graph, actor, "Model", Vec3::zeros());
    let joints = skeleton(graph, model);
    let mut builder = PoseBuilder { joints, animations: AnimationContainer::new(), layer: MachineLayer::new() };
    let poses = builder.poses();
    let player = AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(builder.animations).build_node();
    let player = attach(graph, model, "Clips", Vec3::zeros(), player);
    gait_machine(graph, player, builder.layer, poses);
}

fn skeleton(graph: &mut Graph, model: NodeHandle) -> Joints {
    let suit = Paint::matte(colors::WHITE);
    let trim = Paint::matte(colors::ORANGE);
    let dark = Paint::matte(colors::NAVY);
    let mut joints = [NodeHandle::NONE; Joint::COUNT];
    let mut joint = |graph: &mut Graph, joint: Joint, parent, position| {
        joints[joint as usize] = empty(graph, parent, joint.as_ref(), position);
        joints[joint as usize]
    };
    let hips = joint(graph, Joint::Hips, model, v(0.0, HIP_HEIGHT, 0.0));
    dark.solid(graph, hips, "Pelvis", Solid::Ball, v(0.0, 0.03, 0.0), v(0.36, 0.26, 0.26));
    let spine = joint(graph, Joint::Spine, hips, v(0.0, 0.08, 0.0));
    suit.solid(graph, spine, "Chest", Solid::Ball, v(0.0, 0.27, 0.0), v(0.46, 0.58, 0.32));
    trim.solid(graph, spine, "Pack", Solid::Cube, v(0.0, 0.3, -0.19), v(0.3, 0.36, 0.14));
    suit.solid(graph, spine, "Helmet", Solid::Ball, v(0.0, 0.66, 0.01), Vec3::repeat(0.32));
    Paint::glowing(colors::CYAN).solid(graph, spine, "Visor", Solid::Ball, v(0.0, 0.67, 0.09), v(0.24, 0.15, 0.2));
    let sides = [
        (1.0, [Joint::LeftShoulder, Joint::LeftElbow, Joint::LeftHip, Joint::LeftKnee]),
        (-1.0, [Joint::RightShoulder, Joint::RightElbow, Joint::RightHip, Joint::RightKnee]),
    ];
    for (side, [shoulder, elbow, hip, knee]) in sides {
        let shoulder = joint(graph, shoulder, spine, v(side * 0.26, 0.44, 0.0));
        suit.solid(graph, shoulder, "Arm", Solid::Ball, v(0.0, -0.13, 0.0), v(0.15, 0.4, 0.15));
        let elbow = joint(graph, elbow, shoulder, v(0.0, -0.28, 0.0));
        trim.solid(graph, elbow, "Forearm", Solid::Ball, v(0.0, -0.14, 0.0), v(0.13, 0.38, 0.13));
        let hip = joint(graph, hip, hips, v(side * 0.11, 0.0, 0.0));
        suit.solid(graph, hip, "Thigh", Solid::Ball, v(0.0, -0.22, 0.0), v(0.19, 0.56, 0.2));
        let knee = joint(graph, knee, hip, v(0.0, -HIP_HEIGHT / 2.0, 0.0));
        suit.solid(graph, knee, "Shin", Solid::Ball, v(0.0, -0.19, 0.0), v(0.16, 0.5, 0.16));
        trim.solid(graph, knee, "Boot", Solid::Cube, v(0.0, -0.4, 0.04), v(0.14, 0.1, 0.26));
    }
    joints
}

/// Makes the clips, and the state machine's pose nodes that play them.
struct PoseBuilder {
    joints: Joints,
    animations: AnimationContainer,
    layer: MachineLayer,
}

impl PoseBuilder {
    /// One for each gait, in the order of their indices.
    fn poses(&mut self) -> [Handle<PoseNode>; GAIT_COUNT] {
        let idle = self.clip("Idle", 3.0, clips::idle);
        let crouch = self.clip("Crouch", 3.0, clips::crouch);
        [
            idle,
            self.blend_space("Walk", clips::WALK, idle),
            self.blend_space("Sprint", clips::SPRINT, idle),
            self.blend_space("Sneak", clips::SNEAK, crouch),
            self.clip("Jump", 1.0, clips::jump),
            self.clip("Fall", 0.7, clips::fall),
            self.clip("Land", 1.0, clips::land),
            self.clip("Fly", 2.5, clips::fly),
        ]
    }

    /// Clips for four directions around one at rest, blended by the actor's velocity.
    fn blend_space(&mut self, name: &str, motion: Motion, rest: Handle<PoseNode>) -> Handle<PoseNode> {
        let mut points = vec![BlendSpacePoint { position: Vec2::zeros(), pose_source: rest }];
        let directions = [("Forward", Vec2::y()), ("Back", -Vec2::y()), ("Left", -Vec2::x()), ("Right", Vec2::x())];
        for (suffix, direction) in directions {
            let posture_at = |phase| motion.posture(direction, phase);
            let pose_source = self.clip(&format!("{name}{suffix}"), motion.cycle, posture_at);
            points.push(BlendSpacePoint { position: direction * motion.speed, pose_source });
        }
        let mut space = BlendSpace::default();
        space.set_max_values(Vec2::repeat(motion.speed));
        space.set_min_values(Vec2::repeat(-motion.speed));
        space.set_sampling_parameter(VELOCITY_PARAMETER.into());
        space.set_points(points);
        self.layer.add_node(PoseNode::BlendSpace(space))
    }

    /// Samples one cycle of `posture_at`, whose argument is the phase.
    fn clip(&mut self, name: &str, seconds: f32, posture_at: impl Fn(f32) -> Posture) -> Handle<PoseNode> {
        let shares = (0..=KEYS_PER_CYCLE).map(|key| key as f32 / KEYS_PER_CYCLE as f32);
        let keyframes: Vec<_> =
            shares.map(|share| Keyframe { time: share * seconds, posture: posture_at(share * TAU) }).collect();

        let binding = |joint: Joint| TrackBinding::new(self.joints[joint as usize]);
        let mut animation = Animation::default();
        let hip_position = |posture: &Posture| v(0.0, posture.hip_height, 0.0);
        animation.add_track_with_binding(binding(Joint::Hips), filled(Track::new_position(), &keyframes, hip_position));
        for joint in Joint::iter() {
            let rotation = |posture: &Posture| posture.angles[joint as usize].map(f32::to_radians);
            animation.add_track_with_binding(binding(joint), filled(Track::new_rotation(), &keyframes, rotation));
        }
        animation.set_name(name);
        animation.set_time_slice(0.0..seconds);
        self.layer.add_node(PoseNode::make_play_animation(self.animations.add(animation)))
    }
}

struct Keyframe {
    /// In seconds.
    time: f32,
    posture: Posture,
}

/// The track, with a curve for each axis of `value_of`.
fn filled(mut track: Track, keyframes: &[Keyframe], value_of: impl Fn(&Posture) -> Vec3) -> Track {
    for (axis, curve) in track.data_container_mut().curves_mut().iter_mut().enumerate() {
        let key_of = |frame: &Keyframe| CurveKey::new(frame.time, value_of(&frame.posture)[axis], CurveKeyKind::Linear);
        let mut keys: Vec<_> = keyframes.iter().map(key_of).collect();
        // Most axes never move, and one key each keeps the saved scene small.
        if keys.iter().all(|key| key.value == keys[0].value) {
            keys.truncate(1);
        }
        *curve = Curve::from(keys);
    }
    track
}
