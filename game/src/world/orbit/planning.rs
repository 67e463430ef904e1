//! Working out where each orbiter goes in the coming step.

use super::{
    script::{DEEPEST, IN_LOOP, NO_PRIMARY},
    Orbiter, Orbits, Stride, Trajectory,
};
use crate::{
    base::NodeHandle,
    math::{Pose, Vec3},
    world::{SceneContext, World},
};
use fyrox::scene::graph::Graph;

/// A node that is this far from where it was expected has been put somewhere else, in metres.
const LEAP: f32 = 2.0;

impl Orbits {
    /// Works out each orbiter's coming step, and moves nothing. With a `dt` of zero, it only lays their courses.
    pub fn plan(scene: &mut SceneContext, graph: &Graph, dt: f32) {
        if scene.orbits.nodes.is_empty() {
            return;
        }
        let mut orbits = std::mem::take(&mut scene.orbits);
        for progress in orbits.nodes.values_mut() {
            progress.is_planned = false;
        }
        for index in 0..orbits.nodes.len() {
            orbits.plan_one(index, DEEPEST, &scene.world(graph), dt);
        }
        scene.orbits = orbits;
    }

    /// An orbiter's leader is planned before it.
    fn plan_one(&mut self, index: usize, depth_left: usize, world: &World, dt: f32) {
        let Some((&node, progress)) = self.nodes.get_index_mut(index) else { return };
        if std::mem::replace(&mut progress.is_planned, true) {
            return;
        }
        let leader = world.script::<Orbiter>(node).and_then(|orbiter| orbiter.leader(world));
        if let Some(leader) = leader.and_then(|leader| self.nodes.get_index_of(&leader)).filter(|_| depth_left > 0) {
            self.plan_one(leader, depth_left - 1, world, dt);
        }
        let (course, stride) = self.next_step(node, leader, world, dt).unzip();
        let progress = &mut self.nodes[index];
        progress.course = course;
        progress.stride = stride;
        progress.last_velocity = progress.velocity;
        progress.velocity = stride.map(|stride| stride.velocity_at(stride.from)).unwrap_or_default();
    }

    /// `None` for one that stays put.
    fn next_step(
        &self,
        node: NodeHandle,
        leader: Option<NodeHandle>,
        world: &World,
        dt: f32,
    ) -> Option<(Trajectory, Stride)> {
        let orbiter = world.script::<Orbiter>(node)?;
        let pose = world.pose(node)?;
        if orbiter.is_in_loop(node, world) {
            world.warn(node, IN_LOOP);
            return None;
        }
        let progress = &self.nodes[&node];
        let last = progress.course.zip(progress.stride).filter(|(course, _)| course.layout == orbiter.layout());

        // With its primary gone, it goes on round where that was.
        let primary = world.needed(node, *orbiter.primary, NO_PRIMARY);
        let centre = primary.map(|primary| primary.position).or(last.map(|(course, _)| course.centre))?;
        let is_leap = last.is_some_and(|(course, _)| (course.centre - centre).norm() > LEAP);
        // One that has itself been put somewhere else starts afresh from there.
        let last = last.filter(|(_, stride)| is_leap || (stride.to.position - pose.position).norm() <= LEAP);

        let mut course = match last {
            Some((course, stride)) => Trajectory { phase: course.phase_after(stride.dt).fract(), ..course },
            None => orbiter.new_course(node, pose, centre, world)?,
        };
        course.period = orbiter.period_on(&course.ellipse, world).unwrap_or(course.period);
        course.leader = leader;
        course.centre =
            primary.map_or(centre, |primary| self.position_after_step(*orbiter.primary, primary, world, dt));

        // The frame is its own of the last tick, because Fyrox rounds the node's.
        let frame = last.map_or(pose.frame, |(_, stride)| stride.to.frame);
        let from = Pose::new(if is_leap { centre + course.state_after(0.0).position } else { pose.position }, frame);
        let to = Pose::new(course.centre + course.state_after(dt).position, orbiter.spun(frame, dt));
        to.is_sane().then_some((course, Stride { from, to, dt, is_leap }))
    }

    fn position_after_step(&self, node: NodeHandle, pose: Pose, world: &World, dt: f32) -> Vec3 {
        match self.stride_over(node, world.graph()) {
            Some((orbiter, stride)) if orbiter == node => stride.to.position,
            Some((_, stride)) => stride.carry(pose).position,
            None => pose.position + world.scene.motions.velocity_of(node, world.graph()) * dt,
        }
    }
}
