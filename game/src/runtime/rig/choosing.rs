//! Starting a shot when the winning mode or the actor changes.

use super::{
    blend_stack::{NewShot, ShotStart},
    saved_view::SavedView,
    script::NO_MODE,
    CameraRig, Home, RigInput, RigState, Shot, ShotContext,
};
use crate::{
    base::Blend,
    camera::Subject,
    registry::ScriptWorld,
    runtime::{Contest, ModeSlot, ModeSource, Winner},
    world::Body,
};

/// How the shot of this tick came to be.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ShotChange {
    None,
    New,
    /// It is new, and must keep the point under the crosshair.
    NewKeepingAim,
}

impl RigState {
    /// Starts a shot of the winning mode, unless that is showing already.
    pub(super) fn choose_shot(&mut self, rig: &CameraRig, input: &RigInput, context: &ShotContext) -> ShotChange {
        let Home { rig: node, pose: home, .. } = context.home;
        let world = &context.world;
        // With no actor, it stays on the last one that it saw, or else where it was placed.
        let subject = input.subject.or(self.subject().copied()).unwrap_or(Subject::still(Body::at(home)));
        let actor = subject.body.node;
        let contest = Contest { actor, rig: node, ..input.contest };
        let Some(winner) = contest.winning_mode(ModeSlot::Camera, world) else {
            world.warn(node, NO_MODE);
            return ShotChange::None;
        };
        let same_shot = self.shots.top().filter(|top| top.is_of(winner.mode.node, actor));
        let age = same_shot.filter(|_| input.was_teleported).map_or(0.0, Shot::age);
        if input.was_teleported {
            self.shots.clear();
        }
        let last_winner = self.last_winner.replace(winner);
        let restored_view = self.save_or_restore_view(winner, last_winner, input, &subject.body, world);

        let top = self.shots.top();
        // A cutscene that moved the actor has left the player's view behind, even if the mode is the same.
        let is_left_behind = restored_view.as_ref().is_some_and(|view| view.has_moved(&subject.body));
        let is_showing = top.is_some_and(|top| top.is_of(winner.mode.node, actor)) && !is_left_behind;
        if is_showing || (!input.has_actor && top.is_some()) {
            return ShotChange::None;
        }

        // Whatever imposed a mode also says how to leave it.
        let is_same_actor = top.is_some_and(|top| top.actor() == actor);
        let ended_override = last_winner.filter(|last| is_same_actor && last.source < winner.source);
        let leaving_blend = ended_override.and_then(|last| {
            let latest_request = contest.request_of(last.source, ModeSlot::Camera, world);
            latest_request.and_then(|request| request.blend).or(last.blend)
        });
        let blend = match top {
            Some(_) => leaving_blend.or(winner.blend).unwrap_or(Blend::new(*rig.blend_time, *rig.easing)),
            None => Blend::CUT,
        };
        // The camera that aims and the one that it hands back to both keep the crosshair where it is.
        let is_aimed = is_same_actor && top.is_some_and(|top| top.pose.look.pitch.is_some());
        let keeps_aim = is_aimed && ended_override.unwrap_or(winner).keeps_aim;
        let start = restored_view.map_or(ShotStart::Continued, |view| view.give_back(winner.mode.node, &subject.body));
        self.shots.push(NewShot { mode: winner.mode, subject, blend, start, age }, context);
        if keeps_aim {
            ShotChange::NewKeepingAim
        } else {
            ShotChange::New
        }
    }

    /// Saves the player's view as a cutscene takes it, and returns it as the cutscene lets go. A cutscene has the
    /// view if it has a camera of its own, or takes both the look and the movement.
    fn save_or_restore_view(
        &mut self,
        winner: Winner,
        last_winner: Option<Winner>,
        input: &RigInput,
        body: &Body,
        world: &ScriptWorld,
    ) -> Option<SavedView> {
        let is_from_cutscene = |winner: Winner| winner.source == ModeSource::Cutscene;
        let is_let_go =
            !is_from_cutscene(winner) && (last_winner.is_some_and(is_from_cutscene) || !input.cutscene_has_view);
        if is_let_go && self.saved_view.is_some() {
            return self.saved_view.take();
        }
        if input.cutscene_has_view && self.saved_view.is_none() {
            self.saved_view = Some(SavedView::keep(self.shots.top(), body, world));
        }
        None
    }
}
