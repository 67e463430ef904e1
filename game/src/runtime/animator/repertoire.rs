//! The clips that one animator plays, measured.

use super::{cycles::Cycle, Animator, Wiring};
use crate::{
    animation::{Clip, ClipState, Clips},
    base::ShortName,
    math::Vec3,
};
use fyrox::scene::graph::Graph;
use std::rc::Rc;

/// One input of the machine's blend node. Several states may share it.
pub(super) struct Slot {
    pub name: ShortName,
    pub clip: Clip,
}

pub(super) struct Repertoire {
    pub clips: Rc<Clips>,
    pub slots: Vec<Slot>,
    /// The slowest first.
    pub cycles: Vec<Cycle>,
    /// The slot of each state that has a clip.
    states: Vec<(ClipState, usize)>,
}

impl Repertoire {
    pub fn measure(animator: &Animator, wiring: Wiring, graph: &Graph) -> Option<Self> {
        let clips = Rc::new(Clips::of(graph, wiring.actor, wiring.player, animator.foot_overrides())?);
        let mut repertoire = Self { clips, slots: Vec::new(), cycles: Vec::new(), states: Vec::new() };
        for choice in animator.clips.iter() {
            let clip = repertoire.clips.get(graph, &choice.clip, choice.state.likely_direction());
            let Some(clip) = clip.filter(|_| repertoire.slot_of(choice.state).is_none()) else { continue };
            let slot = repertoire.add(&choice.clip, clip.clone());
            repertoire.states.push((choice.state, slot));
            repertoire.cycles.extend(Cycle::new(choice.state, slot, &clip.motion));
        }
        repertoire.cycles.sort_by(|one, other| one.stride.speed().total_cmp(&other.stride.speed()));
        Some(repertoire)
    }

    fn add(&mut self, name: &str, clip: Clip) -> usize {
        self.slots.iter().position(|slot| slot.clip.handle == clip.handle).unwrap_or_else(|| {
            self.slots.push(Slot { name: ShortName::new(name), clip });
            self.slots.len() - 1
        })
    }

    /// The slot of the model's clip of that name, which is added if it has none yet.
    pub fn slot_named(&mut self, name: &str, graph: &Graph) -> Option<usize> {
        let known = self.slots.iter().position(|slot| slot.name == name);
        known.or_else(|| Some(self.add(name, self.clips.get(graph, name, Vec3::z())?)))
    }

    pub fn slot_of(&self, state: ClipState) -> Option<usize> {
        self.states.iter().find(|&&(known, _)| known == state).map(|&(_, slot)| slot)
    }

    /// With no idle, it holds still in its slowest walk or, failing that, in any clip.
    pub fn resting_slot(&self) -> Option<usize> {
        let any = self.states.first().map(|&(_, slot)| slot);
        self.slot_of(ClipState::Idle).or(self.cycles.first().map(|cycle| cycle.slot)).or(any)
    }

    pub fn cycle_in(&self, slot: usize) -> Option<&Cycle> {
        self.cycles.iter().find(|cycle| cycle.slot == slot)
    }

    /// The height that the clips take for the floor's.
    pub fn floor(&self) -> f32 {
        let idle = self.slot_of(ClipState::Idle).filter(|_| self.clips.anatomy.has_legs());
        idle.map_or(self.clips.anatomy.floor, |slot| self.slots[slot].clip.motion.stance.y)
    }
}
