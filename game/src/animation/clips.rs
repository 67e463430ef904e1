//! An actor's clips, each measured when it is first asked for.

use super::{Anatomy, ClipMotion, FootOverrides, Matrix, Skeleton, Skin};
use crate::{
    base::{NodeHandle, ShortName},
    math::Vec3,
};
use fyrox::{
    core::pool::Handle,
    graph::SceneGraph,
    scene::{
        animation::{Animation, AnimationContainer, AnimationPlayer},
        graph::Graph,
    },
};
use std::{cell::RefCell, rc::Rc};

/// One of an actor's animation clips, as [`AbilityContext::clip`](crate::AbilityContext::clip) gives it.
#[derive(Clone, Debug)]
pub struct Clip {
    pub(crate) handle: Handle<Animation>,
    pub(crate) motion: Rc<ClipMotion>,
}

impl Clip {
    /// In seconds.
    pub fn length(&self) -> f32 {
        self.motion.length
    }

    /// How far its root has gone along the floor after `time` seconds, as metres to the actor's right, up and forward.
    /// It is zero for a clip that stays in place.
    #[doc(alias = "root motion")]
    pub fn travel(&self, time: f32) -> Vec3 {
        let travel = self.motion.travel(time);
        Vec3::new(-travel.x, travel.y, travel.z)
    }
}

pub struct Clips {
    pub anatomy: Anatomy,
    /// The animation player that has them.
    pub player: NodeHandle,
    measured: RefCell<Vec<(Vec3, Clip)>>,
}

impl Clips {
    pub(crate) fn of(graph: &Graph, actor: NodeHandle, player: NodeHandle, feet: FootOverrides) -> Option<Self> {
        let space = Matrix::new_nonuniform_scaling(graph.try_get_node(actor).ok()?.local_transform().scale());
        let skeleton = Skeleton::of(graph, actor, space, container(graph, player)?);
        let skin = Skin::of(graph, &skeleton);
        Some(Self { anatomy: Anatomy::of(skeleton, &skin, feet), player, measured: RefCell::default() })
    }

    pub(crate) fn get(&self, graph: &Graph, name: &str, likely_direction: Vec3) -> Option<Clip> {
        let (handle, animation) = clip_named(container(graph, self.player)?, name)?;
        let mut measured = self.measured.borrow_mut();
        let known = measured.iter().find(|(direction, clip)| clip.handle == handle && *direction == likely_direction);
        if let Some((_, clip)) = known {
            return Some(clip.clone());
        }
        let clip = Clip { handle, motion: Rc::new(ClipMotion::measure(animation, &self.anatomy, likely_direction)) };
        measured.push((likely_direction, clip.clone()));
        Some(clip)
    }
}

fn container(graph: &Graph, player: NodeHandle) -> Option<&AnimationContainer> {
    Some(graph.try_get_of_type::<AnimationPlayer>(player).ok()?.animations())
}

/// The clip of exactly that name or, failing that, one that differs in case or has been cut to a [`ShortName`].
pub fn clip_named<'a>(clips: &'a AnimationContainer, name: &str) -> Option<(Handle<Animation>, &'a Animation)> {
    let is_alike = |(_, clip): &(_, &Animation)| ShortName::new(clip.name()).eq_ignore_ascii_case(name);
    clips.find_by_name_ref(name).or_else(|| clips.pair_iter().find(is_alike))
}
