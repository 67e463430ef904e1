//! Running an actor's abilities on its mode's `Drive`: the one exclusive ability that wins, then the additive ones.

use super::ActorState;
use crate::{
    base::{enabled_node, Event, Memory, NodeHandle, ShortName},
    math::Vec3,
    movement::{AbilityContext, Amendment, AnyAbility, ControlScheme, Drive, Precedence, Requests},
    registry::ScriptWorld,
    runtime::{AbilityIndex, ControllerState, ScriptPlace},
    world::World,
};
use serde::{Deserialize, Serialize};

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Abilities {
    slots: Vec<Slot>,
    /// What they asked for in the last tick.
    pub requests: Requests,
    /// The pose that animation was last given.
    pub shown_pose: Option<ShortName>,
    /// What the last tick pushed the body to.
    pushed_velocity: Option<Vec3>,
    /// The actor has been somewhere else, or out of Tether's hands, since they last ran.
    is_restarting: bool,
}

/// One ability, as one actor has it.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Slot {
    place: ScriptPlace,
    name: ShortName,
    memory: Memory,
    run: Run,
    #[serde(skip)]
    offer: Offer,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Run {
    #[default]
    Idle,
    Running,
    /// Its end has been announced, but it has yet to be told.
    CutOff,
}

/// Why an actor has an ability in this tick.
#[derive(Clone, Copy, Default, PartialEq)]
enum Offer {
    #[default]
    Withdrawn,
    /// It is under the actor or its mode.
    Owned,
    /// The actor is in its volume.
    Inside,
}

impl Slot {
    /// It is found on a disabled node too, so that it can be told that it has ended.
    fn script<'a>(&self, world: &ScriptWorld<'a>) -> Option<&'a dyn AnyAbility> {
        world
            .ability(self.place.node, self.place.index)
            .filter(|it| self.name == ShortName::new(it.name))
            .map(|it| it.script)
    }

    fn precedence(&self, world: &ScriptWorld) -> Option<Precedence> {
        self.script(world).map(|script| script.precedence())
    }

    fn introduce(&self, context: &mut AbilityContext) {
        context.node = self.place.node;
        context.is_running = self.run == Run::Running;
        context.is_inside = self.offer == Offer::Inside;
    }

    fn wants_to_run(&mut self, world: &ScriptWorld, context: &mut AbilityContext) -> bool {
        let Some(script) = self.script(world) else { return false };
        let outlasts_volume = || {
            self.run == Run::Running
                && script.volume().is_some()
                && enabled_node(world.graph(), self.place.node).is_some()
        };
        self.introduce(context);
        (self.offer != Offer::Withdrawn || outlasts_volume()) && script.wants_to_run(&mut self.memory, context)
    }

    fn run(&mut self, world: &ScriptWorld, context: &mut AbilityContext) {
        let Some(script) = self.script(world) else { return };
        self.introduce(context);
        if std::mem::replace(&mut self.run, Run::Running) != Run::Running {
            world.emit(Event::AbilityStarted { actor: context.body.node, ability: self.place.node, name: self.name });
        }
        script.run(&mut self.memory, context);
    }

    fn cut_off(&mut self, actor: NodeHandle, world: &World) {
        if self.run == Run::Running {
            self.run = Run::CutOff;
            world.emit(Event::AbilityEnded { actor, ability: self.place.node, name: self.name });
        }
    }

    fn end(&mut self, world: &ScriptWorld, context: &mut AbilityContext) {
        if self.run == Run::Idle {
            return;
        }
        self.introduce(context);
        self.cut_off(context.body.node, world);
        self.run = Run::Idle;
        if let Some(script) = self.script(world) {
            script.end(&mut self.memory, context);
        }
    }
}

impl Abilities {
    /// Takes in which abilities the actor has in this tick. Returns whether there is anything to run.
    fn take_offers(&mut self, offers: impl Iterator<Item = (ScriptPlace, Offer)>, world: &ScriptWorld) -> bool {
        for slot in &mut self.slots {
            slot.offer = Offer::Withdrawn;
        }
        for (place, offer) in offers {
            let Some(name) = world.ability(place.node, place.index).map(|it| ShortName::new(it.name)) else { continue };
            match self.slots.iter_mut().find(|slot| slot.place == place && slot.name == name) {
                Some(slot) => slot.offer = offer,
                None => self.slots.push(Slot { place, name, offer, ..Slot::default() }),
            }
        }
        let has_leftovers = self.pushed_velocity.is_some() || self.is_restarting;
        if self.slots.is_empty() && has_leftovers {
            *self = Self { slots: std::mem::take(&mut self.slots), shown_pose: self.shown_pose, ..Self::default() };
        }
        !self.slots.is_empty()
    }

    fn run(&mut self, world: &ScriptWorld, context: &mut AbilityContext) {
        if std::mem::take(&mut self.is_restarting) {
            context.is_interrupted = true;
            for slot in &mut self.slots {
                slot.end(world, context);
                slot.memory = Memory::default();
            }
        }
        self.run_exclusive(world, context);
        for slot in self.slots.iter_mut().filter(|slot| slot.precedence(world) == Some(Precedence::Additive)) {
            if slot.wants_to_run(world, context) {
                slot.run(world, context);
            } else {
                slot.end(world, context);
            }
        }
        self.requests = context.requests;

        // An ability of another mode is kept until the actor lands, or changing modes would give its air moves back.
        let is_kept_in_air = |slot: &Slot| slot.script(world).is_some_and(|script| script.volume().is_none());
        let has_footing = context.has_footing;
        self.slots.retain(|slot| {
            slot.offer != Offer::Withdrawn || slot.run != Run::Idle || (!has_footing && is_kept_in_air(slot))
        });
    }

    fn run_exclusive(&mut self, world: &ScriptWorld, context: &mut AbilityContext) {
        // The best claim so far, and whose it is. On a tie, the one that is running goes on, unless it has given way.
        let gives_way = self.requests.gives_way;
        let mut best: Option<((i32, bool), usize)> = None;
        for (index, slot) in self.slots.iter_mut().enumerate() {
            let Some(Precedence::Exclusive(rank)) = slot.precedence(world) else { continue };
            let is_running = slot.run == Run::Running;
            let wants_to_run = !(is_running && context.is_interrupted) && slot.wants_to_run(world, context);
            let claim = (rank, is_running != gives_way);
            if wants_to_run && best.is_none_or(|(best, _)| claim > best) {
                best = Some((claim, index));
            }
        }
        let winner = best.map(|(_, index)| index);
        for (index, slot) in self.slots.iter_mut().enumerate() {
            if Some(index) != winner && slot.precedence(world) != Some(Precedence::Additive) {
                slot.end(world, context);
            }
        }
        if let Some(winner) = winner {
            self.slots[winner].run(world, context);
        }
    }

    /// Ends them all at once. Each is told when the actor next moves by its mode, and then starts afresh.
    pub(super) fn cut_off(&mut self, actor: NodeHandle, world: &World) {
        for slot in &mut self.slots {
            slot.cut_off(actor, world);
        }
        self.is_restarting = true;
        self.requests = Requests::default();
        self.pushed_velocity = None;
    }

    pub fn memories(&mut self) -> impl Iterator<Item = &mut Memory> {
        self.slots.iter_mut().map(|slot| &mut slot.memory)
    }
}

impl ActorState {
    /// Runs its abilities on the mode's drive. `None` if it has none.
    pub(super) fn amend(
        &mut self,
        drive: Drive,
        controller: Option<&ControllerState>,
        index: &AbilityIndex,
        world: ScriptWorld,
        dt: f32,
    ) -> Option<(Drive, Amendment)> {
        let body = self.body?;
        let handling = drive.handling_after(self.handling);
        let mode = self.mode.map(|mode| mode.node).filter(|&mode| mode != body.node);
        let owned = std::iter::once(body.node).chain(mode).flat_map(|owner| index.owned_by(owner));
        // A turret stays on its mount, whatever is round it.
        let around = index.overlapping(&self.zones).filter(|_| handling.controls != ControlScheme::Aim);
        let offers = owned.map(|place| (place, Offer::Owned)).chain(around.map(|place| (place, Offer::Inside)));
        if !self.abilities.take_offers(offers, &world) {
            return None;
        }

        let is_held = self.is_held();
        let mut abilities = std::mem::take(&mut self.abilities);
        let amended = self.with_context(controller, *world, dt, |_, mode_context| {
            let mut context = AbilityContext::after_mode(mode_context, drive, handling, abilities.requests);
            let expected = abilities.pushed_velocity.map(|pushed| pushed + body.field.carriage.change);
            context.external_velocity = body.velocity - expected.unwrap_or(body.velocity);
            if is_held {
                context.top_speed = 0.0;
                context.speed_scale = 0.0;
            }
            abilities.run(&world, &mut context);
            context.commit()
        });
        abilities.pushed_velocity = amended.map(|(drive, _)| drive.velocity);
        self.abilities = abilities;

        let reached = self.abilities.requests.checkpoint.filter(|&it| self.respawn_points.checkpoint != Some(it));
        if let Some(checkpoint) = reached {
            self.respawn_points.reach(checkpoint, &drive);
            world.emit(Event::CheckpointReached { actor: body.node, checkpoint });
        }
        amended
    }
}
