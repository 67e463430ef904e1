//! Loose props: pulling and blowing those that are awake, and only glancing at those that are not.

use super::{draw::LastPoses, SceneState};
use crate::{
    base::NodeHandle,
    math::{box_at, Pose},
    physics::Rest,
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};

pub(super) struct Sleeper {
    rest: Rest,
    pose: Pose,
    /// See [`Prop::is_pulled`](crate::physics::Prop::is_pulled).
    is_pulled: bool,
}

impl SceneState {
    /// Brings back each sleeper that has stirred, or that gravity or wind has changed for.
    pub(super) fn wake_props(&mut self, graph: &Graph) {
        // From the end, because the last takes the place of one that is removed.
        for index in (0..self.sleepers.len()).rev() {
            let Some((&node, sleeper)) = self.sleepers.get_index(index) else { continue };
            let place = box_at(sleeper.pose.position);
            let is_disturbed = self.scene.gravity.has_changed_in(&place) || self.winds.has_changed_in(&place);
            if !is_disturbed && Rest::of(graph, node) == Some(sleeper.rest) {
                continue;
            }
            let poses = LastPoses::still_at(sleeper.pose);
            self.sleepers.swap_remove_index(index);
            if let Ok(body) = graph.try_get_node(node) {
                self.movers.insert(node, Some(poses));
                self.relist_body(node, body);
            }
        }
    }

    /// Comes after [`Self::remember_poses`], so that a prop is drawn all the way to where it stops.
    pub(super) fn let_props_sleep(&mut self, graph: &Graph) {
        if self.props.is_empty() {
            return;
        }
        for index in (0..self.movers.len()).rev() {
            let Some((&node, Some(poses))) = self.movers.get_index(index) else { continue };
            let Some(pose) = poses.still_pose() else { continue };
            let Some(prop) = self.props.get(&node) else { continue };
            if let Some(rest) = Rest::of(graph, node) {
                self.sleepers.insert(node, Sleeper { rest, pose, is_pulled: prop.is_pulled() });
                self.movers.swap_remove_index(index);
            }
        }
    }

    pub(super) fn pull_props(&mut self, graph: &mut Graph) {
        if self.scene.gravity.is_uniform() {
            return;
        }
        for (node, _) in self.sleepers.iter().filter(|(_, sleeper)| sleeper.is_pulled) {
            if let Some(prop) = self.props.get_mut(node).filter(|_| !self.movers.contains_key(node)) {
                prop.pull_as_before(graph, *node);
            }
        }
        for &node in self.movers.keys() {
            if let Some(prop) = self.props.get_mut(&node) {
                self.scene.gravity.pull_prop(graph, node, prop);
            }
        }
    }

    pub(super) fn blow_props(&self, graph: &mut Graph, dt: f32) {
        if self.winds.nodes.is_empty() {
            return;
        }
        let is_prop = |node: &&NodeHandle| self.props.contains_key(*node);
        for &node in self.movers.keys().filter(is_prop) {
            self.winds.blow(node, &self.scene.gravity, graph, dt);
        }
    }
}
