//! Tether's own character: a jointed figure 1.8 m tall. Its clips are chosen and measured as any model's are.

mod actions;
mod keys;
mod posture;
mod strides;

use crate::{
    character::add_animator,
    models::{colors, Paint, Solid},
    nodes::{attach, empty, v},
};
use fyrox::{
    core::color::Color,
    scene::{animation::prelude::*, base::BaseBuilder, graph::Graph},
};
use fyrox_tether::{scripts::ClipChoice, NodeHandle, Vec3};
use posture::{Joint, ANKLE_HEIGHT, BONE_LENGTH, HIP_HEIGHT, HIP_SPACING};
use strum::EnumCount;

const TROUSERS: Color = Color::opaque(78, 98, 150);

/// The node of each `Joint`, by its index.
type Joints = [NodeHandle; Joint::COUNT];

pub(crate) fn figure(graph: &mut Graph, actor: NodeHandle) {
    let model = empty(graph, actor, "Model", Vec3::zeros());
    let joints = skeleton(graph, model);
    let mut clips = AnimationContainer::new();
    let mut table = Vec::new();
    for sketch in actions::STANDING.iter().chain(&strides::ALL).chain(&actions::OTHERS) {
        let clip = sketch.keyed(&joints);
        table.extend(sketch.state.map(|state| ClipChoice::new(state, clip.name())));
        clips.add(clip);
    }
    let player = AnimationPlayerBuilder::new(BaseBuilder::new()).with_animations(clips).build_node();
    let player = attach(graph, model, "Clips", Vec3::zeros(), player);
    add_animator(graph, model, player, table);
}

fn skeleton(graph: &mut Graph, model: NodeHandle) -> Joints {
    let jacket = Paint::matte(colors::WHITE);
    let trousers = Paint::matte(TROUSERS);
    let trim = Paint::matte(colors::ORANGE);
    let dark = Paint::matte(colors::NAVY);
    let mut joints = [NodeHandle::NONE; Joint::COUNT];
    let mut joint = |graph: &mut Graph, joint: Joint, parent, position| {
        joints[joint as usize] = empty(graph, parent, joint.as_ref(), position);
        joints[joint as usize]
    };
    let root = joint(graph, Joint::Root, model, Vec3::zeros());
    let hips = joint(graph, Joint::Hips, root, v(0.0, HIP_HEIGHT, 0.0));
    trousers.solid(graph, hips, "Pelvis", Solid::Ball, v(0.0, 0.02, 0.0), v(0.38, 0.3, 0.27));
    let spine = joint(graph, Joint::Spine, hips, v(0.0, 0.08, 0.0));
    trim.solid(graph, spine, "Belt", Solid::Cylinder, Vec3::zeros(), v(0.36, 0.07, 0.27));
    jacket.solid(graph, spine, "Chest", Solid::Ball, v(0.0, 0.26, 0.0), v(0.46, 0.6, 0.32));
    trim.solid(graph, spine, "Pack", Solid::Cube, v(0.0, 0.31, -0.18), v(0.3, 0.34, 0.14));
    let head = joint(graph, Joint::Head, spine, v(0.0, 0.54, 0.0));
    jacket.solid(graph, head, "Helmet", Solid::Ball, v(0.0, 0.12, 0.01), Vec3::repeat(0.32));
    Paint::glowing(colors::CYAN).solid(graph, head, "Visor", Solid::Ball, v(0.0, 0.13, 0.09), v(0.24, 0.15, 0.2));
    for (side, [shoulder, elbow, hip, knee, ankle]) in [(1.0, Joint::LEFT), (-1.0, Joint::RIGHT)] {
        let shoulder = joint(graph, shoulder, spine, v(side * 0.24, 0.43, 0.0));
        jacket.solid(graph, shoulder, "Arm", Solid::Ball, v(0.0, -0.11, 0.0), v(0.16, 0.42, 0.16));
        let elbow = joint(graph, elbow, shoulder, v(0.0, -0.28, 0.0));
        jacket.solid(graph, elbow, "Forearm", Solid::Ball, v(0.0, -0.11, 0.0), v(0.125, 0.34, 0.125));
        trim.solid(graph, elbow, "Glove", Solid::Ball, v(0.0, -0.27, 0.0), v(0.12, 0.16, 0.13));
        let hip = joint(graph, hip, hips, v(side * HIP_SPACING, 0.0, 0.0));
        trousers.solid(graph, hip, "Thigh", Solid::Ball, v(0.0, -0.19, 0.0), v(0.2, 0.58, 0.22));
        let knee = joint(graph, knee, hip, v(0.0, -BONE_LENGTH, 0.0));
        trousers.solid(graph, knee, "Shin", Solid::Ball, v(0.0, -0.18, 0.0), v(0.165, 0.52, 0.175));
        let ankle = joint(graph, ankle, knee, v(0.0, -BONE_LENGTH, 0.0));
        trim.solid(graph, ankle, "Boot", Solid::Ball, v(0.0, 0.0, 0.03), v(0.15, 0.15, 0.25));
        dark.solid(graph, ankle, "Sole", Solid::Cube, v(0.0, 0.02 - ANKLE_HEIGHT, 0.035), v(0.125, 0.04, 0.23));
    }
    joints
}
