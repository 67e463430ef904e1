//! The `Orbiter` script: its settings, checks and gizmo.

use super::{Layout, Trajectory};
use crate::{
    base::{script, self_and_ancestors, self_and_children, NodeHandle},
    math::{axis_angle, Ellipse, Frame, Pose, Vec3},
    world::{Fixture, GravityField, Ink, RailFollower, Sketch, World},
};
use std::f32::consts::TAU;

pub(super) const NO_PRIMARY: &str = "has no `primary`, or it was deleted. Set it to the node to go round.";
const ON_PRIMARY: &str = "is at the same place as its `primary`, and so stays there. Move it out to its orbit.";
const NO_PERIOD: &str = "has no `period`, and its `primary` has no gravity that pulls there, so it stays put. \
                                    Set `period`, or give the primary a GravityField.";
pub(super) const IN_LOOP: &str = "has a `primary` that it carries itself, so it stays put. \
                                  For a pair, make both go round an empty node between them.";

/// Orbits within orbits go no deeper than this.
pub(super) const DEEPEST: usize = 32;

script! {
    /// Carries a planet, a moon or a station round another node, on an ellipse through where it is placed and across its own up.
    pub struct Orbiter("c41f8e6d-03b7-4d52-a9e8-6f1b5d27c390") {
        /// The node that it goes round, which may move.
        #[reflect(tag = "points at: node")]
        primary: NodeHandle = NodeHandle::NONE,
        /// The time of one lap, in seconds. 0 takes it from the primary's gravity, as for a ship that coasts beside it.
        #[reflect(min_value = 0.0, max_value = 1000000.0, step = 1.0, tag = "unit: s")]
        period: f32 = 0.0,
        /// How long the ellipse is, from 0 for a circle to 0.95, with the primary near one end.
        #[reflect(min_value = 0.0, max_value = 0.95, step = 0.05)]
        eccentricity: f32 = 0.0,
        /// How far it starts past its nearest approach, in degrees. At 180, it is placed at its furthest.
        #[reflect(min_value = -180.0, max_value = 180.0, step = 5.0, tag = "unit: °")]
        start_angle: f32 = 0.0,
        /// Goes round clockwise, as seen from above.
        clockwise: bool = false,
        /// How fast it turns about its own up, in degrees a second. Positive is anticlockwise from above.
        #[reflect(min_value = -360.0, max_value = 360.0, step = 0.5, tag = "unit: °/s")]
        spin: f32 = 0.0,
    }
}

impl Orbiter {
    /// Its ellipse and its phase, if it is at `pose` and its primary at `centre`.
    fn ellipse(&self, pose: Pose, centre: Vec3) -> Option<(Ellipse, f64)> {
        let axis = if *self.clockwise { -pose.frame.up() } else { pose.frame.up() };
        Ellipse::through(pose.position - centre, axis, *self.eccentricity, self.start_angle.to_radians())
    }

    pub(super) fn layout(&self) -> Layout {
        Layout {
            primary: *self.primary,
            eccentricity: *self.eccentricity,
            start_angle: *self.start_angle,
            clockwise: *self.clockwise,
        }
    }

    /// From where it is, or a warning.
    pub(super) fn new_course(&self, node: NodeHandle, pose: Pose, centre: Vec3, world: &World) -> Option<Trajectory> {
        let Some((ellipse, phase)) = self.ellipse(pose, centre) else {
            world.warn(node, ON_PRIMARY);
            return None;
        };
        let Some(period) = self.period_on(&ellipse, world) else {
            world.warn(node, NO_PERIOD);
            return None;
        };
        Some(Trajectory { layout: self.layout(), ellipse, phase, period, centre, leader: None })
    }

    /// Its frame after `dt` seconds. With no spin, not even rounding changes that.
    pub(super) fn spun(&self, frame: Frame, dt: f32) -> Frame {
        if *self.spin == 0.0 {
            return frame;
        }
        frame.rotated(axis_angle(frame.up(), self.spin.to_radians() * dt))
    }

    /// In seconds.
    pub(super) fn period_on(&self, ellipse: &Ellipse, world: &World) -> Option<f32> {
        /// A shorter lap would be a few leaps.
        const SHORTEST: f32 = 0.5;

        let by_gravity = || {
            let fields = self_and_children(world.graph(), *self.primary);
            let is_own = |node: &NodeHandle| *node == *self.primary || world.script::<Self>(*node).is_none();
            let field = fields.filter(is_own).find_map(|node| world.script::<GravityField>(node))?;
            Some(TAU * (ellipse.mean_radius / field.attraction_at(ellipse.mean_radius)?).sqrt())
        };
        Some(*self.period).filter(|period| *period > 0.0).or_else(by_gravity).map(|period| period.max(SHORTEST))
    }

    /// The orbiter that its primary is on or under.
    pub(super) fn leader(&self, world: &World) -> Option<NodeHandle> {
        self_and_ancestors(world.graph(), *self.primary).find(|&above| world.script::<Self>(above).is_some())
    }

    /// Whether following primaries leads back to `node`.
    pub(super) fn is_in_loop(&self, node: NodeHandle, world: &World) -> bool {
        let leaders = std::iter::successors(self.leader(world), |&it| world.script::<Self>(it)?.leader(world));
        leaders.take(DEEPEST).any(|leader| leader == node)
    }
}

impl Fixture for Orbiter {
    fn check(&self, node: NodeHandle, world: &World) {
        const TWO_MOVERS: &str = "has both an Orbiter and a RailFollower, which would each move it. Remove one.";

        let Some(pose) = world.pose(node) else { return };
        let Some(primary) = world.needed(node, *self.primary, NO_PRIMARY) else { return };
        if world.script::<RailFollower>(node).is_some() {
            world.warn(node, TWO_MOVERS);
        }
        if self.is_in_loop(node, world) {
            world.warn(node, IN_LOOP);
        } else {
            self.new_course(node, pose, primary.position, world);
        }
    }

    fn sketch(&self, sketch: &mut Sketch) {
        const SIDES: usize = 128;
        /// The arrow that shows the way round, as a share of the orbit's radius.
        const ARROW_SHARE: f32 = 0.25;

        let Some(centre) = sketch.world.pose(*self.primary).map(|primary| primary.position) else { return };
        let under_way = sketch.world.scene.orbits.ellipse_of(sketch.node);
        let Some((ellipse, phase)) = under_way.or_else(|| self.ellipse(sketch.pose, centre)) else { return };
        let corner = |side: usize| centre + ellipse.point(std::f64::consts::TAU * side as f64 / SIDES as f64);
        sketch.path((0..=SIDES).map(corner), Ink::Rail);
        let onward = ellipse.state_at(phase, 1.0).velocity.normalize() * ellipse.mean_radius * ARROW_SHARE;
        sketch.arrow(sketch.pose.position, sketch.pose.position + onward, Ink::Rail);
    }
}
