//! Loose props: pulling and blowing those that are awake, and only glancing at those that are not.

use super::{draw::LastPoses, SceneState};
use crate::{
    base::{enabled_node, NodeHandle, NodeMap, Round},
    math::{box_at, Pose},
    physics::{self, Rest},
};
use fyrox::{graph::SceneGraph, scene::graph::Graph};
use parry3d::bounding_volume::BoundingVolume;

/// Further than this from every camera, in metres, a prop's first few steps need not be drawn smoothly.
const NEAR_CAMERA: f32 = 60.0;

/// The props that are asleep or disabled.
#[derive(Default)]
pub(super) struct Sleepers {
    props: NodeMap<Sleeper>,
    round: Round,
}

struct Sleeper {
    rest: Rest,
    pose: Pose,
    /// See [`Prop::is_pulled`](crate::physics::Prop::is_pulled).
    is_pulled: bool,
    /// It is its turn to be looked at, wherever it is.
    is_due: bool,
}

impl SceneState {
    /// Brings back each sleeper that has stirred, or that gravity or wind has changed for.
    pub(super) fn wake_props(&mut self, graph: &Graph) {
        for index in self.sleepers.round.next(self.sleepers.props.len()) {
            self.sleepers.props[index].is_due = true;
        }
        // With no field and no wind, all that a prop needs is to be drawn.
        let may_push = !self.scene.gravity.is_uniform() || !self.winds.nodes.is_empty();
        let cameras = self.rigs.values().filter_map(|rig| Some(rig.output?.pose.position));
        let round_cameras = cameras.map(box_at).reduce(|a, b| a.merged(&b)).map(|it| it.loosened(NEAR_CAMERA));

        // From the end, because the last takes the place of one that is removed.
        for index in (0..self.sleepers.props.len()).rev() {
            let Some((&node, sleeper)) = self.sleepers.props.get_index_mut(index) else { continue };
            let place = box_at(sleeper.pose.position);
            // A game keeps disabled props anywhere, and brings them out anywhere.
            let may_be_seen = !sleeper.rest.is_enabled || round_cameras.is_none_or(|near| near.intersects(&place));
            let is_due = std::mem::take(&mut sleeper.is_due);
            if !(is_due || may_push || may_be_seen) {
                continue;
            }
            let is_disturbed = self.scene.gravity.has_changed_in(&place) || self.winds.has_changed_in(&place);
            if !is_disturbed && Rest::of(graph, node) == Some(sleeper.rest) {
                continue;
            }
            let poses = LastPoses::still_at(sleeper.pose);
            self.sleepers.props.swap_remove_index(index);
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
                self.sleepers.props.insert(node, Sleeper { rest, pose, is_pulled: prop.is_pulled(), is_due: false });
                self.movers.swap_remove_index(index);
            }
        }
    }

    /// Passes each orbiter's change of velocity on to the props in its field.
    pub(super) fn carry_props(&mut self, graph: &mut Graph) {
        if self.scene.orbits.nodes.is_empty() {
            return;
        }
        for &node in self.movers.keys() {
            let Some(prop) = self.props.get(&node).filter(|_| enabled_node(graph, node).is_some()) else { continue };
            let Some(position) = physics::position_of(graph, node) else { continue };
            let carriage = self.scene.gravity.on(node, position).carriage;
            self.scene.orbits.pass_on(carriage, node, prop.is_new(), graph);
        }
    }

    pub(super) fn pull_props(&mut self, graph: &mut Graph, dt: f32) {
        if self.scene.gravity.is_uniform() {
            return;
        }
        for (node, _) in self.sleepers.props.iter().filter(|(_, sleeper)| sleeper.is_pulled) {
            if let Some(prop) = self.props.get_mut(node).filter(|_| !self.movers.contains_key(node)) {
                prop.pull_as_before(graph, *node);
            }
        }
        for &node in self.movers.keys() {
            if let Some(prop) = self.props.get_mut(&node) {
                self.scene.gravity.pull_prop(graph, node, prop, dt);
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
