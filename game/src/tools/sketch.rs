//! Gizmos as plain lines, drawn from the same geometry that the game runs on.

use crate::{camera::Picture, math::*, world::World, Body, CameraPose, Director, NodeHandle};
use fyrox::scene::graph::Graph;
use std::f32::consts::TAU;

const CIRCLE_SIDES: usize = 48;

/// What a gizmo's line means, which decides its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// Where the actor goes.
    Good,
    /// Where it may not.
    Limit,
    /// The camera and its arm.
    Camera,
    /// A physics query.
    Probe,
    /// A rail.
    Rail,
    /// A zone.
    Zone,
    /// A gravity field.
    Gravity,
}

/// A point that drags one number in the editor's viewport.
#[derive(Clone, Copy, Debug)]
pub struct Handle {
    pub node: NodeHandle,
    pub field: &'static str,
    pub value: f32,
    origin: Vec3,
    along: Vec3,
    /// For an angle: the direction of 90°, as long as the handle's arm.
    turning_to: Option<Vec3>,
}

impl Handle {
    /// Where the handle is when the field has this value.
    pub fn point_at(&self, value: f32) -> Vec3 {
        match self.turning_to {
            None => self.origin + self.along * value,
            Some(aside) => {
                self.origin + self.along * aside.norm() * value.to_radians().cos() + aside * value.to_radians().sin()
            }
        }
    }

    /// The value that puts the handle nearest to a ray from the viewer.
    pub fn value_under(&self, eye: Vec3, direction: Vec3) -> Option<f32> {
        let direction = direction.direction()?;
        if self.turning_to.is_some() {
            let miss = |degrees: &f32| {
                (self.point_at(*degrees) - eye).angle_to(direction) + (degrees - self.value).abs() * 1e-4
            };
            return (0..=180).map(|degrees| degrees as f32).min_by(|a, b| miss(a).total_cmp(&miss(b)));
        }
        let seen = self.along.across(direction);
        (seen.norm() > 0.05).then(|| ((eye - self.origin).dot(&seen) / seen.norm_squared() * 100.0).round() / 100.0)
    }
}

#[derive(Clone, Debug, Default)]
pub struct Drawing {
    pub lines: Vec<(Vec3, Vec3, Ink)>,
    pub handles: Vec<Handle>,
}

/// Where a script draws its gizmos, for the editor's viewport and the game's gizmo key alike.
pub struct Sketch<'a> {
    /// The node that holds the script.
    pub node: NodeHandle,
    /// That node's pose.
    pub pose: Pose,
    /// The actor that the script is most likely to act on.
    pub body: Body,
    /// The rest of the scene.
    pub world: World<'a>,
    drawing: &'a mut Drawing,
}

impl<'a> Sketch<'a> {
    pub(crate) fn new(node: NodeHandle, body: Body, world: World<'a>, drawing: &'a mut Drawing) -> Self {
        Self { node, pose: world.pose(node).unwrap_or_default(), body, world, drawing }
    }

    /// Draws a line.
    pub fn line(&mut self, from: Vec3, to: Vec3, ink: Ink) {
        if is_sane(from) && is_sane(to) {
            self.drawing.lines.push((from, to, ink));
        }
    }

    /// Draws lines from each point to the next.
    pub fn path(&mut self, points: impl IntoIterator<Item = Vec3>, ink: Ink) {
        points.into_iter().reduce(|from, to| {
            self.line(from, to, ink);
            to
        });
    }

    /// Draws a circle about a unit normal.
    pub fn circle(&mut self, centre: Vec3, normal: Vec3, radius: f32, ink: Ink) {
        let spoke = Vec3::x().tangent_to(normal) * radius;
        self.path(
            (0..=CIRCLE_SIDES).map(|side| centre + rotation(normal, TAU * side as f32 / CIRCLE_SIDES as f32) * spoke),
            ink,
        );
    }

    /// Lets the designer drag the number `field`, whose handle is `value` metres from `origin` along a unit direction.
    pub fn length_handle(&mut self, field: &'static str, origin: Vec3, along: Vec3, value: f32) {
        self.drawing.handles.push(Handle { node: self.node, field, value, origin, along, turning_to: None });
    }

    pub(crate) fn sphere(&mut self, centre: Vec3, radius: f32, ink: Ink) {
        for axis in [Vec3::x(), Vec3::y(), Vec3::z()] {
            self.circle(centre, axis, radius, ink);
        }
    }

    /// A sphere, with a handle on the actor's side.
    pub(crate) fn radius(&mut self, field: &'static str, centre: Vec3, radius: f32, ink: Ink) {
        self.sphere(centre, radius, ink);
        let toward_actor = (self.body.centre - centre).tangent_to(self.body.up);
        self.length_handle(field, centre, rotation(self.body.up, 0.6) * toward_actor, radius);
    }

    pub(crate) fn arrow(&mut self, from: Vec3, to: Vec3, ink: Ink) {
        let back = (from - to) * 0.25;
        let aside = Vec3::x().tangent_to(back.direction().unwrap_or_else(Vec3::y)) * back.norm() * 0.5;
        self.line(from, to, ink);
        self.path([to + back + aside, to, to + back - aside], ink);
    }

    pub(crate) fn cuboid(&mut self, pose: Pose, half: Vec3, ink: Ink) {
        let corner = |bits: usize| {
            pose.point(Vec3::from_fn(|axis, _| if bits >> axis & 1 == 1 { half[axis] } else { -half[axis] }))
        };
        for (bits, axis) in (0..8).flat_map(|bits| (0..3).map(move |axis| (bits, axis))) {
            if bits >> axis & 1 == 0 {
                self.line(corner(bits), corner(bits | 1 << axis), ink);
            }
        }
    }

    /// The look-at point and the threshold's cone: what also makes sense seen from the camera itself.
    pub(crate) fn camera_limits(&mut self, pose: &CameraPose) {
        self.sphere(pose.look_at, 0.08, Ink::Camera);
        self.line(self.body.position, pose.pivot, Ink::Camera);
        let Some(limit) = pose.limit else { return };
        let (length, angle) = ((pose.position - limit.apex).norm() * 0.5, limit.threshold.to_radians());
        let aside = (pose.position - limit.apex).tangent_to(limit.axis) * length;
        let handle = Handle {
            node: self.node,
            field: "angle_threshold",
            value: limit.threshold,
            origin: limit.apex,
            along: limit.axis,
            turning_to: Some(aside),
        };
        self.circle(limit.apex + limit.axis * length * angle.cos(), limit.axis, length * angle.sin(), Ink::Limit);
        for rib in 0..8 {
            let edge = rotation(limit.axis, TAU * rib as f32 / 8.0) * (handle.point_at(limit.threshold) - limit.apex);
            self.line(limit.apex, limit.apex + edge, Ink::Limit);
        }
        self.drawing.handles.push(handle);
    }

    /// The arm, the frustum and the collision probes.
    pub(crate) fn camera(&mut self, Picture { pose, lens }: Picture) {
        self.camera_limits(&pose);
        self.line(pose.pivot, pose.position, Ink::Camera);
        let half = lens.half_size();
        let corners = [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0), (1.0, 1.0)]
            .map(|(x, y)| pose.pose().point(Vec3::new(half.x * x, half.y * y, 1.0) * 0.8));
        self.path(corners, Ink::Camera);
        corners.into_iter().for_each(|corner| self.line(pose.position, corner, Ink::Camera));
        if pose.solidity > 0.0 {
            for (end, radius) in [pose.pivot, pose.position].into_iter().zip(lens.probe_radii()) {
                self.sphere(end, radius, Ink::Probe);
            }
            self.line(pose.anchor.unwrap_or(pose.pivot), pose.pivot, Ink::Probe);
        }
    }

    pub(crate) fn scripts(&mut self) {
        let (world, node) = (self.world, self.node);
        for script in crate::script::live(world.graph(), node).into_iter().flat_map(|node| node.scripts()) {
            world.registry().kind(script).and_then(|kind| kind.sketch(script, self));
        }
    }
}

/// The gizmos of a running game: the level's furniture, and the player's present modes.
pub(crate) fn of_game(director: &Director, graph: &Graph) -> Drawing {
    let (world, mut drawing) = (director.around.world(graph), Drawing::default());
    let actor = director.player_actor();
    let body = actor.and_then(|actor| actor.body).unwrap_or(Body::at(Pose::default()));
    let mode = actor.and_then(|actor| actor.mode).map(|(node, _)| node);
    for &node in
        director.scripted.keys().filter(|&&node| Some(node) == mode || world.registry().movement(graph, node).is_none())
    {
        Sketch::new(node, body, world, &mut drawing).scripts();
    }
    if let Some((node, pose)) = director.main_rig().and_then(|(node, rig)| Some((node, rig.raw_pose()?))) {
        Sketch::new(node, body, world, &mut drawing).camera_limits(&pose);
    }
    drawing.handles.clear();
    drawing
}
