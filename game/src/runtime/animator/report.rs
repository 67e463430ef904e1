//! Telling a designer what an animator plays, and what it lacks.

use super::{cycles::Mixer, repertoire::Repertoire, Animator, Wiring};
use crate::{
    animation::{clip_named, machine, ClipState, Stature, Way},
    base::{fields, NodeHandle},
    registry::ScriptWorld,
    runtime::Actor,
};
use fyrox::scene::animation::{absm::AnimationBlendingStateMachine, AnimationContainer, AnimationPlayer};
use strum::IntoEnumIterator;

/// What the editor's panel shows of an animator.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct ClipTable {
    /// One for every state.
    pub rows: Vec<ClipRow>,
    /// The names of all the model's clips.
    pub clips: Vec<String>,
    /// Sentences on what the clips can and cannot show.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClipRow {
    pub state: ClipState,
    pub clip: Option<String>,
    /// For a clip that walks or runs, in metres a second.
    pub speed: Option<f32>,
}

/// An animator that has been measured, in its scene.
struct Review<'a> {
    node: NodeHandle,
    animator: &'a Animator,
    wiring: Wiring,
    repertoire: &'a Repertoire,
    clips: &'a AnimationContainer,
    world: &'a ScriptWorld<'a>,
}

/// Reports what a running animator lacks.
pub(super) fn check(node: NodeHandle, wiring: Wiring, repertoire: &Repertoire, world: &ScriptWorld) {
    if let Some(review) = Review::new(node, wiring, repertoire, world) {
        review.check();
    }
}

impl Animator {
    /// Measures the model, and reports what it lacks.
    pub(crate) fn review(node: NodeHandle, world: &ScriptWorld) -> Option<ClipTable> {
        let animator = world.script::<Self>(node)?;
        let wiring = Wiring::of(node, world)?;
        let repertoire = Repertoire::measure(animator, wiring, world.graph())?;
        let review = Review::new(node, wiring, &repertoire, world)?;
        review.check();
        Some(review.table())
    }
}

impl<'a> Review<'a> {
    fn new(node: NodeHandle, wiring: Wiring, repertoire: &'a Repertoire, world: &'a ScriptWorld<'a>) -> Option<Self> {
        let clips = world.graph()[wiring.player].cast::<AnimationPlayer>()?.animations();
        Some(Self { node, animator: world.script(node)?, wiring, repertoire, clips, world })
    }

    fn mixer(&self, stature: Stature) -> Mixer<'_> {
        Mixer { cycles: &self.repertoire.cycles, stature, fastest_rate: self.animator.rate_limit() }
    }

    /// A speed of the actor's usual mode, if that is one that walks.
    fn mode_speed(&self, field: &str) -> Option<f32> {
        let actor = self.wiring.actor;
        let mode = self.world.script::<Actor>(actor)?.default_mode(actor, self.world)?;
        let walks = |script: &&_| fields::numbers_of(script, "step_height").is_some();
        let script = self.world.graph()[mode].scripts().find(walks)?;
        fields::numbers_of(script, field)?.first().copied()
    }

    /// Such as "`top_speed` (5.0 m/s), where its clips reach 2.8". `None` if they cover it.
    fn uncovered(&self, field: &str, stature: Stature, way: Way) -> Option<String> {
        /// Speeds are shown to this, in metres a second.
        const PRECISION: f32 = 0.1;

        let covered = self.mixer(stature).top_speed(way)?;
        let speed = self.mode_speed(field).filter(|&speed| speed > covered + PRECISION)?;
        Some(format!("`{field}` ({speed:.1} m/s, where its clips reach {covered:.1})"))
    }

    fn check(&self) {
        let is_absent = |name: &str| !name.is_empty() && clip_named(self.clips, name).is_none();
        for choice in self.animator.clips.iter().filter(|choice| is_absent(&choice.clip)) {
            let (clip, state) = (&choice.clip, choice.state.as_ref());
            let message = format!(
                "names the clip \"{clip}\" for {state}, which the model lacks. Choose another in the Tether panel."
            );
            self.world.warn(self.node, &message);
        }
        let anatomy = &self.repertoire.clips.anatomy;
        for (field, foot) in [("left_foot", *self.animator.left_foot), ("right_foot", *self.animator.right_foot)] {
            if foot.is_some() && !(anatomy.has_legs() && anatomy.skeleton.index_of(foot).is_some()) {
                let message =
                    format!("names a `{field}` that ends no leg of its model. Pick each ankle, or clear both.");
                self.world.warn(self.node, &message);
            }
        }
        let lacks = self.lacks();
        if !lacks.is_empty() {
            self.world.advise(self.node, &format!("works, but lacks {}", lacks.join(" It also lacks ")));
        }
    }

    /// Each with its remedy.
    fn lacks(&self) -> Vec<String> {
        let has = |state| self.repertoire.slot_of(state).is_some();
        let wants = [
            (has(ClipState::Idle), "Idle"),
            (self.mixer(Stature::Standing).has_any(), "Walk or Run"),
            (has(ClipState::Jump) || has(ClipState::Fall), "Jump or Fall"),
        ];
        let missing: Vec<_> = wants.into_iter().filter(|&(has, _)| !has).map(|(_, state)| state).collect();
        let machine = self.world.graph()[self.node].cast::<AnimationBlendingStateMachine>();
        let has_own_states = machine.is_some_and(|node| machine::has_own_states(node.machine()));

        let mut lacks = Vec::new();
        if self.clips.alive_count() == 0 {
            lacks.push(
                "clips, so the model keeps its rest pose. Export it with some, or put their files beside it.".into(),
            );
        } else if !missing.is_empty() && !has_own_states {
            lacks.push(format!("a clip for {}. Choose in the Tether panel.", missing.join(", for ")));
        }
        if let Some(speed) = self.uncovered("top_speed", Stature::Standing, Way::Forward) {
            lacks.push(format!("a clip that covers {speed}, so the feet slide. Add a faster one, lower that speed or raise `fastest_rate`."));
        }
        let has_overrides = self.animator.foot_overrides() != Default::default();
        if !self.repertoire.clips.anatomy.has_legs() && *self.animator.foot_placement && !has_overrides {
            lacks.push(
                "legs that Tether can find. Set `left_foot` and `right_foot`, or turn `foot_placement` off.".into(),
            );
        }
        lacks
    }

    fn table(&self) -> ClipTable {
        let row = |state: ClipState| {
            let slot = self.repertoire.slot_of(state);
            let cycle = slot.and_then(|slot| self.repertoire.cycle_in(slot)).filter(|_| state.going().is_some());
            ClipRow {
                state,
                clip: slot.map(|slot| self.clips[self.repertoire.slots[slot].clip.handle].name().into()),
                speed: cycle.filter(|cycle| cycle.is_measured).map(|cycle| cycle.stride.speed()),
            }
        };
        let rows: Vec<_> = ClipState::iter().map(row).collect();
        ClipTable { notes: self.notes(&rows), rows, clips: self.clips.iter().map(|clip| clip.name().into()).collect() }
    }

    fn notes(&self, rows: &[ClipRow]) -> Vec<String> {
        let standing = self.mixer(Stature::Standing);
        let crouched = if self.mixer(Stature::Crouched).has_any() { Stature::Crouched } else { Stature::Standing };
        let mut notes = Vec::new();
        if let Some(speed) = standing.top_speed(Way::Forward).filter(|speed| speed.is_finite()) {
            notes.push(format!("Its feet stay planted at up to {speed:.1} m/s."));
        }
        let speeds =
            [("top_speed", Stature::Standing), ("sprint_speed", Stature::Standing), ("crouch_speed", crouched)];
        let uncovered = speeds.into_iter().filter_map(|(field, stature)| self.uncovered(field, stature, Way::Forward));
        notes.extend(uncovered.map(|speed| format!("They slide at {speed}.")));

        let unmeasured =
            rows.iter().filter(|row| row.state.going().is_some() && row.clip.is_some() && row.speed.is_none());
        notes.extend(
            unmeasured.map(|row| {
                format!("{} shows no steps, so it plays at its own rate and may slide.", row.state.as_ref())
            }),
        );
        if !self.repertoire.clips.anatomy.has_legs() || !standing.has_any() {
            return notes;
        }
        if !standing.has(Way::Left) || !standing.has(Way::Right) {
            notes.push("With no clip to one side, it strafes by turning its hips.".into());
        }
        if !standing.has(Way::Back) {
            notes.push("With no clip for going back, it plays the forward ones in reverse.".into());
        }
        if crouched == Stature::Standing || self.repertoire.slot_of(ClipState::CrouchIdle).is_none() {
            notes.push("With no clip for a crouch, it bends its knees and its back.".into());
        }
        notes
    }
}
